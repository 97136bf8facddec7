(* natural.rs computes with natural numbers. *)
require import AllCore IntDiv List StdOrder StdBigop Binomial Rust Slices Bits Schemes.
import IntOrder Bigint.BIA.

op [opaque smt_opaque] weight (d : int) = 2 ^ (32 * d).

(* What digits lo to hi − 1 add to a number. *)
op [opaque smt_opaque] span (a : int list) (lo hi : int) =
  bigi predT (fun d => get a d * weight d) lo hi.

op is_digits (a : int list) = size a = 9 /\ forall d, 0 <= d < 9 => 0 <= get a d < 4294967296.

(* `a` is the Natural for the number x. *)
op stands_for (a : int list) (x : int) = is_digits a /\ span a 0 9 = x.

(* The little-endian integer of a string. *)
op little_endian (s : int list) = bigi predT (fun k => get s k * 2 ^ (8 * k)) 0 (size s).

lemma weight_0 : weight 0 = 1 by rewrite /weight.
lemma weight_positive d : 0 < weight d by rewrite /weight pow_positive.

lemma weight_next d : 0 <= d => weight (d + 1) = 4294967296 * weight d.
proof. by move=> h; rewrite /weight mulzDr pow_add 1:/# //= pow_32 mulzC. qed.

lemma span_none a d : span a d d = 0 by rewrite /span big_geq.

lemma span_high a lo hi : lo <= hi => span a lo (hi + 1) = span a lo hi + get a hi * weight hi.
proof. by move=> h; rewrite /span big_int_recr. qed.

lemma span_low a lo hi : lo < hi => span a lo hi = get a lo * weight lo + span a (lo + 1) hi.
proof. by move=> h; rewrite /span big_ltn. qed.

lemma span_split mid a lo hi : lo <= mid <= hi => span a lo hi = span a lo mid + span a mid hi.
proof. by move=> h; rewrite /span (big_cat_int mid) /#. qed.

lemma span_set a d x lo hi :
  0 <= lo => hi <= size a => !(lo <= d < hi) => span (set a d x) lo hi = span a lo hi.
proof. by move=> *; rewrite /span; apply eq_big_int => j hj /=; rewrite get_set /#. qed.

lemma span_bound a d : is_digits a => 0 <= d => d <= 9 => 0 <= span a 0 d < weight d.
proof.
move=> [_ h]; elim: d => [|d ge ih le]; first by rewrite span_none weight_0.
have := item_fits (weight d) (get a d) 4294967296 _ _; 1,2: by smt(weight_positive).
by rewrite span_high // weight_next // !(mulzC (weight d)) /#.
qed.

lemma natural_range a x : stands_for a x => 0 <= x < weight 9.
proof. by move=> [h <-]; apply span_bound. qed.

lemma is_digits_set a d x : is_digits a => 0 <= x < 4294967296 => is_digits (set a d x).
proof. by smt(@Get). qed.

lemma natural_zero : stands_for (repeat 0 9) 0.
proof.
split; first by smt(@Get).
by rewrite /span big_int big1 // => d /= h; rewrite get_repeat.
qed.

lemma natural_one : stands_for (set (repeat 0 9) 0 1) 1.
proof.
have [h z] := natural_zero; split; first by apply is_digits_set.
by move: z; rewrite !(span_low _ 0) // span_set //= get_set // get_repeat // weight_0 /#.
qed.

lemma little_endian_cons b s : little_endian (b :: s) = b + 256 * little_endian s.
proof.
rewrite /little_endian /= addzC big_int_recl 1:size_ge0 /get /= mulr_sumr; congr.
by apply eq_big_int => k hk /=; rewrite ifF 1:/# mulzDr pow_add 1:/# //= pow_8; ring.
qed.

lemma is_bytes_cons b s : is_bytes (b :: s) => 0 <= b < 256 /\ is_bytes s.
proof.
rewrite /is_bytes /get /= => h; split; first by have := h 0; smt(size_ge0).
by move=> j hj; have := h (j + 1); smt().
qed.

lemma little_endian_injective s t :
  size s = size t => is_bytes s => is_bytes t => little_endian s = little_endian t => s = t.
proof.
elim: s t => [|a s ih] [|b t] //; 1,2: by smt(size_ge0).
move=> e /is_bytes_cons [ha hs] /is_bytes_cons [hb ht]; rewrite !little_endian_cons.
by have := ih t; move: (little_endian s) (little_endian t) e => /#.
qed.

lemma natural_from_bytes_is s :
  size s = 32 => is_bytes s =>
  stands_for (natural_from_bytes s) (little_endian s) /\ little_endian s < weight 8.
proof.
move=> hs hb; rewrite /natural_from_bytes /=.
rewrite (loop_set (fun d => load_le32 (part s (4 * d) 4))) //; pose a := set_part _ _ _ _.
have digit : forall d, 0 <= d < 9 => get a d = if d = 8 then 0 else
  get s (4 * d) + 256 * get s (4 * d + 1) + 65536 * get s (4 * d + 2) + 16777216 * get s
    (4 * d + 3).
+ move=> d hd; rewrite get_set_part //=; case (d = 8) => [->|ne]; first by rewrite /= get_repeat.
  by rewrite ifT 1:/# get_mkseq 1:/# /= /load_le32 !get_part.
have ha : is_digits a by split => [|d hd]; [rewrite /a | rewrite digit //; smt()].
suff <- : span a 0 8 = little_endian s.
+ by rewrite /stands_for (span_high a 0 8) // digit //=; have := span_bound a 8 ha.
rewrite /little_endian hs.
suff : forall d, 0 <= d => d <= 8 => span a 0 d = bigi predT (fun k => get s k * 2 ^ (8 * k)) 0
  (4 * d).
+ by move=> h; apply (h 8).
elim=> [|d ge ih le]; first by rewrite span_none big_geq.
rewrite span_high // ih 1:/# digit 1:/# ifF 1:/# (: 4 * (d + 1) = 4 * d + 1 + 1 + 1 + 1) 1:/#.
do 4! rewrite big_int_recr 1:/#.
by rewrite /= !mulzDr !pow_add //= 1..3:/# /weight (: 8 * (4 * d) = 32 * d) 1:/#;
  move: (2 ^ (32 * d)) => w; ring.
qed.

lemma natural_less_is a b x y : stands_for a x => stands_for b y => natural_less a b = (x < y).
proof.
move=> [ha <-] [hb <-]; rewrite /natural_less.
apply (leavable_loop_ind (fun k _ => span a (9 - k) 9 = span b (9 - k) 9)) => //=.
+ by rewrite !span_none.
+ move=> k next hk same go; rewrite (: 9 - (k + 1) = 8 - k) 1:/# in go.
  rewrite (: 9 - k = 8 - k + 1) 1:/# in same; have : 0 <= 8 - k < 9 by smt().
  move: (8 - k) same go => d same go hd; case (get a d = get b d) => /= [e|ne].
  - by apply go; rewrite !(span_low _ d) 1,2:/# e same.
  rewrite !(span_split d _ 0 9) 1,2:/# !(span_low _ d 9) 1,2:/# same !(mulzC _ (weight d)).
  have := span_bound a d ha; have := span_bound b d hb; have := weight_positive d.
  have := item_fits (weight d) (get a d) (get b d);
    have := item_fits (weight d) (get b d) (get a d).
  by move: (_ * get a d) (_ * get b d) => /#.
by move=> ->.
qed.

lemma natural_subtract_is a b x y :
  stands_for a x => stands_for b y => y <= x => stands_for (natural_subtract a b) (x - y).
proof.
move=> sa sb le; have rx := natural_range _ _ sa; have ry := natural_range _ _ sb.
case: sa sb => [ha ea] [hb eb]; rewrite /natural_subtract /=; pose r := loop _ _ _ _.
have : holds (fun d (r : _ * _) => is_digits r.`1 /\ (r.`2 = 0 \/ r.`2 = 1) /\
  (forall j, d <= j < 9 => get r.`1 j = get a j) /\
  span r.`1 0 d = span a 0 d - span b 0 d + r.`2 * weight d) 9 r.
+ apply loop_ind => //=; first by rewrite !span_none.
  move=> d [c borrow] hd /= [# hc hbo rest e]; rewrite rest 1:/#; pose t := (_ - _)%Int %% _.
  have [ht et] : (t %/ 9223372036854775808 = 0 \/ t %/ 9223372036854775808 = 1) /\
    t %% 4294967296 = get a d - get b d - borrow + 4294967296 * (t %/ 9223372036854775808) by smt().
  rewrite is_digits_set // 1:/# ht /=; split; first by smt(get_set).
  by rewrite !span_high 1..3:/# span_set 1..3:/# get_set 1:/# /= weight_next 1:/# e et; ring.
rewrite /holds; case: r => c borrow /= [# hc hbo _ e]; split => //.
by have := span_bound c 9 hc; case: hbo e => -> /#.
qed.

lemma natural_scale_is a x m q :
  stands_for a x => 0 <= m < 4294967296 => 0 < q < 4294967296 => x * m < weight 9 =>
  stands_for (natural_scale a m q) (x * m %/ q).
proof.
move=> [ha ea] hm hq fits; rewrite /natural_scale /=; pose r := loop _ _ _ _.
have : holds (fun d (r : _ * _) => is_digits r.`1 /\ 0 <= r.`2 /\
  (forall j, d <= j < 9 => get r.`1 j = get a j) /\
  span r.`1 0 d = span a 0 d * m - r.`2 * weight d) 9 r.
+ apply loop_ind => //=; first by rewrite !span_none.
  move=> d [c carry] hd /= [# hc hca rest e]; rewrite rest 1:/#.
  rewrite is_digits_set // 1:/# /=; split; first by have := mul_le m 0 (get a d); smt().
  split; first by smt(get_set).
  by rewrite !span_high 1,2:/# span_set 1..3:/# get_set 1:/# /= weight_next 1:/# e modzE; ring.
rewrite /holds; case: r => p carry /= [# hp hca _ e].
have <- : span p 0 9 = x * m.
+ have := span_bound p 9 hp; have := mul_le (weight 9) 1 carry; rewrite e ea.
  by case (carry = 0) => [-> //|]; rewrite (mulzC carry); move: (x * m) fits (_ * carry) => /#.
clear e fits; pose r := loop _ _ _ _.
have : holds (fun k (r : _ * _) => is_digits r.`1 /\ 0 <= r.`2 < q /\
  (forall j, 0 <= j < 9 - k => get r.`1 j = get p j) /\
  span p (9 - k) 9 = span r.`1 (9 - k) 9 * q + r.`2 * weight (9 - k)) 9 r.
+ apply loop_ind => //=; first by rewrite !span_none /#.
  move=> k [c rem] hk /=; rewrite (: 9 - (k + 1) = 8 - k) 1:/# (: 9 - k = 8 - k + 1) 1:/#.
  have : 0 <= 8 - k < 9 by smt().
  move: (8 - k) => d hd [# hc r0 r1 rest e]; rewrite (pmod_small (rem * _)) 1:/#.
  have := or_apart 32 rem (get c d); rewrite pow_32 => -> //; 1,2: by smt().
  pose t := rem * 4294967296 + get c d; have ht : 0 <= t %/ q < 4294967296.
  - by rewrite divz_ge0 1:/# ltz_divLR /#.
  rewrite (span_low p d) 1:/# e -rest 1:/# weight_next 1:/#; case (t = 0) => /= [z|nz].
  - have [-> z'] : rem = 0 /\ get c d = 0 by smt().
    by rewrite (span_low c d) 1:/# z' /#.
  rewrite (pmod_small (t %/ q)) // is_digits_set //=; split; first by smt().
  split; first by smt(get_set).
  by rewrite (span_low _ d) 1:/# span_set 1..3:/# get_set 1:/# /= modzE /t; ring.
rewrite /holds; case: r => c rem /= [# hc r0 r1 _ ->]; split => //.
by rewrite weight_0 edivz_eq /#.
qed.

(* ---- Binomial coefficients ---- *)

lemma bin_pascal n k : 0 <= n => bin (n + 1) k = bin n k + bin n (k - 1).
proof.
move=> hn; case (k < 0) => h; first by rewrite !bin_lt0r /#.
by case (k = 0) => [->|ne]; [rewrite !bin0 ?bin_lt0r /# | rewrite -(binSn n (k - 1)) /#].
qed.

lemma bin_right n : 0 <= n => forall k, bin n k * (n - k) = bin n (k + 1) * (k + 1).
proof.
elim: n => [|n h ih] k; first by rewrite !bin0n /#.
rewrite !bin_pascal //=; have e := ih k; have /= e' := ih (k - 1).
have -> : (bin n k + bin n (k - 1)) * (n + 1 - k) =
  bin n k * (n - k) + bin n (k - 1) * (n - (k - 1)) + bin n k by ring.
by rewrite e e'; ring.
qed.

lemma bin_without n k : 0 <= n => bin (n + 1) k * (n + 1 - k) = bin n k * (n + 1).
proof.
move=> h; have /= e := bin_right n h (k - 1).
by rewrite bin_pascal // mulzDl (: n + 1 - k = n - (k - 1)) 1:/# e; ring.
qed.

lemma bin_with n k : 0 <= n => bin (n + 1) k * k = bin n (k - 1) * (n + 1).
proof. by move=> h; rewrite bin_pascal // mulzDl; have /= <- := bin_right n h (k - 1); ring. qed.

lemma bin_fits n k m : 0 <= n <= 262 => 0 <= m <= 262 => bin n k * m < weight 9.
proof.
move=> hn hm; have bound : forall n, 0 <= n => forall k, bin n k <= 2 ^ n.
+ by elim=> [|j h ih] i; [rewrite bin0n /# | rewrite bin_pascal // pow_next /#].
have := mul_le (bin n k) m 262 (ge0_bin n k); have := bound n _ k; first by smt().
have := pow_le n 262; have := pow_positive 262; rewrite /weight /= (pow_add 262 26) //.
by rewrite (: 2 ^ 26 = 67108864); [ring | move: (2 ^ 262) (2 ^ n) (bin n k * m) => /#].
qed.

(* One coefficient from another, by an exact division. *)
lemma natural_scale_bin a n k m q y :
  stands_for a (bin n k) => 0 <= n <= 262 => 0 <= m <= 262 => 0 < q <= 262 => bin n k * m = y * q =>
  stands_for (natural_scale a m q) y.
proof.
move=> ha hn hm hq e; rewrite -(mulzK y q) 1:/# -e.
by apply natural_scale_is; rewrite ?bin_fits // /#.
qed.

lemma binomial_is n k : 0 <= n <= 262 => 0 <= k => stands_for (binomial n k) (bin n k).
proof.
move=> hn hk; rewrite /binomial /=; case (k <= n) => h; last by rewrite bin_gt 1:/# natural_zero.
apply (loop_ind (fun j c => stands_for c (bin n j))) => //=; first by rewrite bin0 1:/# natural_one.
by move=> j c hj hc; apply (natural_scale_bin _ n j) => //; 1,2: smt(); apply bin_right => /#.
qed.
