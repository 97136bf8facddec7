(* The constant-sum code of SPHINCS-alpha: no codeword dominates another. *)
require import AllCore IntDiv List StdOrder StdBigop Rust Slices Items Bits Schemes Natural Limbs
  SumStrings Winternitz.
import IntOrder Bigint.BIA.

(* ---- The number of a message ---- *)

(* Byte k of the number, counted from the least significant, is this one of the message. *)
op mirrored (k : int) = k + 7 - 2 * (k %% 8).

op number_of (message : int list) =
  little_endian (mkseq (fun k => get message (mirrored k)) (size message)).

op is_message (n : int) (message : int list) = size message = n /\ is_bytes message.

lemma xor_7 k : 0 <= k < 32 => bit_xor k 7 = mirrored k.
proof.
move=> h; rewrite /bit_xor (bitwise_next _ 63) // (bitwise_next _ 62) // (bitwise_next _ 61) //=.
by rewrite (bitwise_keeps false) //= 1:/# (: 2 ^ 61 = 2305843009213693952); [ring | smt()].
qed.

lemma number_of_injective n a b :
  n %% 8 = 0 => is_message n a => is_message n b => number_of a = number_of b => a = b.
proof.
move=> hn [za ba] [zb bb]; rewrite /number_of za zb => same.
have {same} e := little_endian_injective _ _ _ _ _ same; first by rewrite !size_mkseq.
+ by move=> k; rewrite size_mkseq => hk; rewrite get_mkseq /= 2:ba; clear -hk hn za; smt().
+ by move=> k; rewrite size_mkseq => hk; rewrite get_mkseq /= 2:bb; clear -hk hn zb; smt().
apply same_items => [|k]; rewrite za ?zb // => hk.
have [there back] : 0 <= mirrored k < n /\ mirrored (mirrored k) = k by clear -hk hn; smt().
by have := congr1 (fun s => get s (mirrored k)) _ _ e; rewrite /= !get_mkseq //= back.
qed.

(* A byte above all the others goes into one limb. *)
lemma is_count_with_byte x v byte k : 0 <= k < 32 => 0 <= byte < 256 => 0 <= v < 2 ^ (8 * k) =>
  is_count 6 x v => is_count 6
    (set x (8 * k %/ 48)
      (bit_or (get x (8 * k %/ 48)) (byte * 2 ^ (8 * k %% 48) %% 18446744073709551616)))
    (v + byte * 2 ^ (8 * k)).
proof.
move=> hk hb; have : 0 <= 8 * k %/ 48 < 6 /\ 0 <= 8 * k %% 48 <= 40 by smt().
have : 8 * k = 48 * (8 * k %/ 48) + 8 * k %% 48 by smt().
move: (8 * k %/ 48) (8 * k %% 48) => d bit -> {k hk}.
move=> [hd hbit] hv; rewrite /is_count /= => -[zx ex]; rewrite zx /= => j hj;
  rewrite get_set 1:zx //.
have p := pow_positive (48 * d); have q := pow_positive bit.
have room : 2 ^ bit * 256 <= limb_base by rewrite -pow_8 -pow_48 -pow_add 3:pow_le; clear -hbit;
  smt().
have shifted : 0 <= byte * 2 ^ bit <= 255 * 2 ^ bit
  by rewrite mulr_ge0 3:ler_pmul2r //=; clear -hb q; smt().
have low : 0 <= upper v d < 2 ^ bit.
+ by rewrite /upper divz_ge0 // ltz_divLR // -pow_add 3:(addzC bit) //; clear -hd hbit; smt().
have at : forall j, 0 <= j <= d =>
  upper (v + byte * 2 ^ (48 * d + bit)) j = upper v j + byte * 2 ^ bit * 2 ^ (48 * (d - j)).
+ move=> i hi; rewrite /upper (addzC (v %/ _)) -divzMDl 1:gtr_eqF 1:pow_positive //; apply div_same.
  by rewrite (: 48 * d + bit = bit + 48 * (d - i) + 48 * i) 1:#ring !pow_add;
    1..4: (by clear -hi hbit; smt()); ring.
have /= here := at d _; first by clear -hd; smt().
case (j = d) => [->|ne].
+ have -> : get x d = upper v d by rewrite ex // /limb_of; move: (2 ^ bit) room low; clear; smt().
  rewrite pmod_small 2:(or_add bit) 3:modzMl // /limb_of ?here;
    by move: (byte * 2 ^ bit) shifted => y; move: (2 ^ bit) room low; clear -hbit; smt().
rewrite ex // /limb_of; case (j < d) => lt.
+ rewrite at 2:(: j + 1 < 6) /=; 1,2: by clear -hj hd lt; smt().
  rewrite (: 48 * (d - j) = 48 * (d - j - 1) + 48) 1:#ring pow_add //; first by clear -lt; smt().
  by rewrite pow_48 -mulzA modzMDr.
have above : forall u, 0 <= upper u d < limb_base => upper u j = 0.
+ move=> u hu; rewrite /upper (: 48 * j = 48 * d + 48 + 48 * (j - d - 1)) 1:#ring -!shift_twice //;
    1..3: by clear -hd lt ne; smt().
  by rewrite pow_48 (pdiv_small _ limb_base) 1:-/(upper u d).
by rewrite !above // ?here; move: (byte * 2 ^ bit) shifted => y; move: (2 ^ bit) room low; clear;
  smt().
qed.

lemma constant_sum_rank_is n message : n %% 8 = 0 => n <= 32 => is_message n message =>
  is_count 6 (constant_sum_rank message) (number_of message) /\
  0 <= number_of message < 2 ^ (8 * n).
proof.
move=> hn most [zm bm]; have n0 : 0 <= n by rewrite -zm size_ge0.
pose low k := bigi predT (fun k => get message (mirrored k) * 2 ^ (8 * k)) 0 k.
have -> : number_of message = low n.
+ rewrite /number_of /little_endian size_mkseq zm ler_maxr //.
  by apply eq_big_int => k hk /=; rewrite get_mkseq.
rewrite /constant_sum_rank /= zm.
apply (loop_ind (fun k x => is_count 6 x (low k) /\ 0 <= low k < 2 ^ (8 * k))) => //=.
+ by rewrite /low big_geq //= repeat_zero_count is_count_small.
move=> k x ^ hk [k0 _] [hx small]; have hk' : 0 <= k < 32 by clear -hk most; smt().
have hb := bm (mirrored k) _; first by clear -hk hn zm; smt().
have -> : low (k + 1) = low k + get message (mirrored k) * 2 ^ (8 * k) by rewrite /low big_int_recr.
rewrite xor_7 // is_count_with_byte //= Bytes.pow_bytes //.
have := item_fits (2 ^ (8 * k)) _ 256 _ hb; first by rewrite ltrW pow_positive.
by rewrite (mulzC (get _ _)); move: (2 ^ _ * get _ _) => y; move: (2 ^ _) (low k) small; clear;
  smt().
qed.

(* ---- The windows ---- *)

(* The first w + 1 items are D(r, s − i). *)
op is_window (limbs w r s : int) (window : int list list) =
  size window = 80 /\ forall i, 0 <= i <= w => is_count limbs (get window i) (strings w r (s - i)).

(* The limbs hold every D(r, ·), and the factors that go with r digits are small. *)
op has_room (limbs w r : int) =
  0 < limbs <= 6 /\ 0 < w <= 79 /\ 0 < r /\ r * w < 16384 /\
  forall s, in_limbs limbs (strings w r s).

lemma constant_sum_window_is limbs w r s : has_room limbs w r => 0 <= s <= r * w =>
  is_window limbs w r s (constant_sum_window (repeat (repeat 0 6) 80) limbs w r s).
proof.
move=> @/has_room [# l0 l1 w0 w1 r0 small fits] hs; rewrite /constant_sum_window /=;
  pose last_ := loop _ _ _ _.
pose age (here i : int) := if here <= i then i - here else i - here + w + 1.
suff : holds (fun u (state : int list list * int list * int) =>
  state.`3 = (s + 1 - u) %% (w + 1) /\ size state.`1 = 80 /\
  is_count limbs state.`2 (strings w r (u - 1)) /\ forall i, 0 <= i <= w =>
    is_count limbs (get state.`1 i) (strings w r (u - 1 - age state.`3 i))) (s + 1) last_.
+ rewrite /holds /is_window; case: last_ => window count here /= [# -> -> _ e] /= i ^ hi [i0 _].
  by have := e i hi; rewrite /age i0.
have place : forall u, 0 <= u %% (w + 1) <= w by clear -w0; smt().
apply loop_ind => /=; clear last_; first by clear -hs; smt().
+ have one : strings w r 0 = 1.
  - have := ltrW _ _ r0; elim: (r) => [|k h ih]; first by rewrite strings_0.
    by rewrite strings_third 1:ltrW //= ih !strings_none //; clear -h w0; smt().
  rewrite one is_count_small //=; move: (s %% _) (place s) => here hh i hi.
  rewrite at_set /=; first by clear -hi w1; smt().
  case (i = here) => [->|ne]; first by rewrite /age /= one is_count_small.
  by rewrite at_repeat 2:strings_none 4:repeat_zero_count 4:is_count_small // /age;
    clear -hi w1 r0 hh ne; smt().
move=> u [window count old] hu /= [# at zw hc e]; have ho : 0 <= old <= w by rewrite at place.
pose here := if old = 0 then w else old - 1; pose next := if here = 0 then w else here - 1.
have hh : 0 <= here <= w /\ 0 <= next <= w by clear -ho w0; smt().
pose fresh := count_divide _ _ _; have hf : is_count limbs fresh (strings w r u).
+ apply (count_divide_is _ _ _ _ u) => //; 2: exact fits.
  - by apply count_divisor_is; clear -hu hs small; smt().
  rewrite -strings_first 1:ltrW //; apply count_combine_is => //.
  - by move: (r * w) hs small; clear -hu w0 w1; smt().
  - by rewrite (: u - w = u - 1 - age old next) 2:e; clear -ho w0; smt().
  by rewrite (: u - w - 1 = u - 1 - age old here) 2:e; clear -ho w0; smt().
rewrite zw hf /=; split.
+ rewrite (: s + 1 - (u + 1) = s + 1 - u + (-1)) 1:#ring -modzDml -at /here.
  by case (old = 0) => e0; [rewrite -(modzDr _ (w + 1)) |]; rewrite pmod_small; clear -ho e0; smt().
move=> i hi; rewrite at_set; first by clear -hi w1 zw; smt().
case (i = here) => [->|ne]; first by rewrite /age.
by rewrite (: u - age here i = u - 1 - age old i) 2:e //; clear -ho hi ne; smt().
qed.

lemma constant_sum_choose_is limbs w r s x v (counts : int list list) :
  0 < limbs <= 6 => 0 < w => 0 <= r => size counts = w =>
  (forall u, in_limbs limbs (strings w r u)) =>
  (forall i, 0 <= i < w => is_count limbs (get counts i) (strings w r (s - i))) =>
  in_limbs limbs v => is_count limbs x v => v < strings w (r + 1) s =>
  let (x', j) = constant_sum_choose x limbs counts in
  0 <= j < w /\ is_count limbs x' (v - strings_before w r s j) /\
  0 <= v - strings_before w r s j < strings w r (s - j).
proof.
move=> hl w0 r0 zc fits hc fv hx; rewrite strings_next // => lt.
pose good (chosen : int list * int) := 0 <= chosen.`2 < w /\
  is_count limbs chosen.`1 (v - strings_before w r s chosen.`2) /\
  0 <= v - strings_before w r s chosen.`2 < strings w r (s - chosen.`2).
suff : good (constant_sum_choose x limbs counts).
+ by rewrite /good; case: (constant_sum_choose _ _ _).
rewrite /constant_sum_choose /= zc.
apply (leavable_loop_gives (fun j y => is_count limbs y (v - strings_before w r s j) /\
  in_limbs limbs (v - strings_before w r s j)) good) => /=.
+ by clear -w0; smt().
+ by rewrite strings_before_0.
+ move=> j y next hj [hy fy]; have hj' : 0 <= j < w by clear -hj; smt().
  rewrite strings_before_next; first by case: hj.
  rewrite Ring.IntID.opprD addzA; move=> go; have cj := hc j hj'.
  rewrite (count_less_is _ _ _ _ _ _ fy (fits _) hy cj); first by clear -hl; smt().
  case (v - strings_before w r s j < strings w r (s - j)) => less.
  - by rewrite /good /= hj' hy less; case: fy.
  apply go; split; first by have := count_combine_is _ _ _ _ _ _ _ 1 1 0 hl _ hy cj cj.
  by have := fits (s - j); move: fy less; rewrite /in_limbs; move: (2 ^ _); clear; smt().
move=> y [hy [y0 _]]; rewrite /good /= hy y0 /=.
by have /= := strings_before_next w r s (w - 1); clear -lt w0; smt().
qed.

(* The search is for entry v among the strings of r digits with the sum s. *)
op is_search (limbs w r s v : int) (state : SumSearch) =
  state.`SumSearch_s = s /\ 0 <= v < strings w r s /\ is_count limbs state.`SumSearch_x v /\
  is_window limbs w r s state.`SumSearch_window /\ size state.`SumSearch_fewer = 158.

(* What follows the choice of a digit. *)
op is_advanced (limbs w r s v : int) (after : SumSearch * int) =
  0 <= after.`2 < w /\
  is_search limbs w (r - 1) (s - after.`2) (v - strings_before w (r - 1) s after.`2) after.`1.

lemma constant_sum_step_is limbs w r s v state :
  has_room limbs w r => is_search limbs w r s v state =>
  is_advanced limbs w r s v (constant_sum_step state limbs w r).
proof.
move=> @/has_room [# l0 l1 w0 w1 r0 small fits]; case: state => x s' window room.
rewrite /is_search /is_window /= => -[# -> v0 v1 hx zw hw zr] {s'}.
have r1 : 0 <= r - 1 by clear -r0; smt().
have hs : 0 <= s <= r * w - r.
+ by have := strings_none w r s; rewrite Ring.IntID.mulrBr; move: (r * w); clear -v0 v1 r0; smt().
have fits' : forall u, in_limbs limbs (strings w (r - 1) u).
+ move=> u; have := fits u; have /= := strings_grow w _ u w0 r1;
    have := strings_nonnegative w _ u r1.
  by rewrite /in_limbs; move: (2 ^ _); clear; smt().
rewrite /constant_sum_step /=; pose lower := loop 0 w _ _.
have : holds (fun k (state : SumSearch * int list list) =>
  state.`1.`SumSearch_x = x /\ state.`1.`SumSearch_s = s /\ size state.`2 = 158 /\
  forall i, 0 <= i < w =>
    is_count limbs (get state.`2 i) (strings w (if i < k then r - 1 else r) (s - i))) w lower.
+ apply loop_ind => /=; clear lower; first by apply ltrW.
  - by rewrite zr /= => i hi; rewrite at_set_part 2:hi /= 2:at_part //= 2:ifF 3:hw; clear -hi w1 zr;
      smt().
  move=> k [state fewer] hk /= [# -> -> zf e]; rewrite zf /= => i hi.
  rewrite !at_set /=; 1..3: by clear -hi hk w1 zf; smt().
  case (i = k) => [->|ne]; last by rewrite (: (i < k + 1) = (i < k)) 2:e //; clear -ne; smt().
  rewrite ltzS /=; apply (count_divide_is _ _ _ _ (r * w)) => //; 2: exact fits'.
  - by apply count_divisor_is; rewrite small mulr_gt0.
  rewrite -strings_second 1:ltrW // (: r * w - (s - k) = r * w + k - s) 1:#ring.
  have /= := count_combine_is (strings w r (s - k)) (strings w r (s - k - 1)) (strings w r (s - k))
    limbs (get fewer k) (get window (k + 1)) (get window k)
    (r * w + k - s) (r * w + k - s + 1 - r) 0.
  apply => //; [by move: (r * w) hs small; clear -hk w1 r0; smt() | by have := e k hk | |].
  - by rewrite (: s - k - 1 = s - (k + 1)) 1:#ring hw; clear -hk; smt().
  by apply hw; clear -hk; smt().
rewrite /holds; case: lower => state fewer /= [# -> -> zf e].
have {e} hf : forall i, 0 <= i < w => is_count limbs (get fewer i) (strings w (r - 1) (s - i)).
+ by move=> i ^ /e + [_ lt]; rewrite lt.
have := constant_sum_choose_is limbs w (r - 1) s x v (part fewer 0 w) _ w0 r1 _ fits' _ _ hx _ =>
  //.
+ by rewrite /= ler_maxr // ltrW.
+ by move=> i hi; rewrite at_part //= hf.
+ by have := fits s; rewrite /in_limbs; move: (2 ^ _); clear -v0 v1; smt().
case: (constant_sum_choose _ _ _) => y j /= [hj [hy hv]]; pose further := loop _ _ _ _.
have : holds (fun k (state : SumSearch * int list list) =>
  state.`1.`SumSearch_x = y /\ state.`1.`SumSearch_s = s /\ size state.`2 = 158 /\
  (0 < k => state.`1.`SumSearch_fewer = state.`2) /\
  forall i, 0 <= i < w + k => is_count limbs (get state.`2 i) (strings w (r - 1) (s - i)))
  (j + 1) further.
+ apply loop_ind => //=; clear further; first by clear -hj; smt().
  move=> k [state' more] hk /= [# -> -> zm _ e]; rewrite zm /= => i hi.
  rewrite !at_set /=; 1..3: by clear -hi hk hj w1 zm; smt().
  case (i = w + k) => [->|ne]; last by apply e; clear -hi ne; smt().
  have -> : strings w (r - 1) (s - (w + k)) =
    1 * strings w (r - 1) (s - k) - 1 * strings w r (s - k) + 1 * strings w r (s - (k + 1)).
  - have /= -> := strings_third w _ (s - k) _ r1; first by apply ltrW.
    by rewrite (: s - k - w = s - (w + k)) 2:(: s - k - 1 = s - (k + 1)); ring.
  rewrite (: repeat 1 3 = [1; 1; 1]).
  - by apply same_items => //= m hm; rewrite get_repeat // /get /=; clear -hm; smt().
  by apply count_combine_is => //; [apply e | apply hw | apply hw]; clear -hk hj; smt().
rewrite /holds; case: further => state' more /= [# ex es zm same e].
rewrite /is_advanced /is_search /is_window /= ex es hj hv hy zw same ?zm /=; first by clear -hj;
  smt().
move=> i hi; rewrite at_set_part 2:ifT /= 3:at_part; 1..3: by clear -hi zw w1; smt().
by rewrite (: s - j - i = s - (j + i)) 1:#ring e; clear -hi hj; smt().
qed.

(* ---- The digits ---- *)

(* The side conditions on a code for messages of n bytes. The last: it has a string for each. *)
op is_sum_code (n w len : int) =
  n %% 8 = 0 /\ 0 <= n <= 32 /\ 0 < w <= CONSTANT_SUM_MAX_W /\ 0 < len <= MAX_CHAINS /\
  len * w < 16384 /\ count_limbs w len <= COUNT_LIMBS /\
  2 ^ (8 * n) <= strings w len (len * (w - 1) %/ 2).

lemma count_limbs_grow w r len : r <= len => count_limbs w r <= count_limbs w len.
proof.
move=> le; rewrite !count_limbs_is; have := mul_le (digit_bits w) (r - 1) (len - 1) _ _;
  1,2: by smt().
by move: (_ * (r - 1)) (_ * (len - 1)); clear; smt().
qed.

lemma count_limbs_have_room n w len r :
  is_sum_code n w len => 0 < r <= len => has_room (count_limbs w r) w r.
proof.
move=> @/is_sum_code [# _ _ _ w0 w1 _ _ small most _] [r0 r1].
have r2 : 0 <= r - 1 by clear -r0; smt().
have [b0 b1] := digit_bits_suffice w _; first by clear -w1; smt().
have := count_limbs_grow w r len r1; have := mulr_ge0 _ _ b0 r2.
have bound : forall s, 0 <= strings w r s <= 2 ^ (digit_bits w * (r - 1)).
+ move=> s; rewrite strings_nonnegative 1:ltrW //=.
  by have /= := strings_at_most w _ _ s b0 _ r2; first by rewrite b1 ltrW.
rewrite /has_room (count_limbs_is w r); move: (_ * (r - 1)) bound => bits bound h0 h1.
split; [by clear -h0 h1 most; smt() | rewrite w0 w1 r0 /=; split].
+ by apply (ler_lt_trans _ _ _ _ small); rewrite ler_pmul2r.
move=> s; have := pow_le (bits + 1) (48 * (bits %/ 48 + 1)) _; first by clear -h0; smt().
have := bound s; have := pow_positive bits; rewrite /in_limbs pow_next //.
by move: (2 ^ bits) (2 ^ (48 * _)); clear; smt().
qed.

lemma is_search_fewer limbs fewer w r s v state : fewer <= limbs => has_room fewer w r =>
  is_search limbs w r s v state => is_search fewer w r s v state.
proof.
move=> le @/has_room [# _ _ _ _ _ _ fits].
rewrite /is_search /is_window => -[-> [hv [hx [[-> hw] ->]]]].
rewrite hv /=; split => [|i /hw]; last by apply is_count_fewer => //; apply fits.
apply (is_count_fewer limbs) => //.
by have := fits s; rewrite /in_limbs; move: (2 ^ _); clear -hv; smt().
qed.

lemma constant_sum_next_is state w r :
  constant_sum_next state w r = constant_sum_step state (count_limbs w r) w r.
proof.
rewrite /constant_sum_next /=; move: (count_limbs w r) => limbs.
case (limbs = 1) => [->|_]; first by case: (constant_sum_step _ _ _ _).
case (limbs = 2) => [->|_]; first by case: (constant_sum_step _ _ _ _).
by case (limbs = 3) => [->|_]; case: (constant_sum_step _ _ _ _).
qed.

op digit_sum (digits : int list) : int =
  with digits = [] => 0
  with digits = j :: rest => j + digit_sum rest.

(* The strings of its length and sum that agree with this one up to a digit, and there are less. *)
op entry_of (w : int) (digits : int list) : int =
  with digits = [] => 0
  with digits = j :: rest => strings_before w (size rest) (j + digit_sum rest) j + entry_of w rest.

lemma constant_sum_digits_is n w len (buffer message : int list) :
  is_sum_code n w len => is_message n message => size buffer = len =>
  let digits = constant_sum_digits buffer {| ConstantSum_w = w; ConstantSum_len = len |} message in
  size digits = len /\ (forall c, 0 <= c < len => 0 <= get digits c < w) /\
  digit_sum digits = len * (w - 1) %/ 2 /\ entry_of w digits = number_of message.
proof.
move=> ^ /count_limbs_have_room room @/is_sum_code [# hn _ n1 w0 w1 l0 _ _ most enough] hm zb.
have [hx [x0 x1]] := constant_sum_rank_is n message hn n1 hm.
have {x1 enough} := ltr_le_trans _ _ _ x1 enough; have : 0 <= len * (w - 1) %/ 2 <= len * w.
+ by have := mul_le len 1 w; rewrite Ring.IntID.mulrBr; move: (len * w); clear -l0 w0; smt().
rewrite /constant_sum_digits /=; move: (_ %/ 2) (number_of message) hx x0 => total x hx x0 ht x1.
pose start := if _ then _ else _.
have hs : is_search (count_limbs w len) w len total x start.
+ have whole := room len _; first by rewrite l0.
  have hw := constant_sum_window_is _ _ _ _ whole ht.
  have {hx} hx : is_count (count_limbs w len) (constant_sum_rank message) x.
  - apply (is_count_fewer 6) => //; case: whole => _ [# _ _ _ _ /(_ total)].
    by rewrite /in_limbs; move: (2 ^ _); clear -x0 x1; smt().
  by rewrite /start /is_search; case (count_limbs w len = 3) => [<-|_] /=; rewrite x0 x1 hx hw.
move: start hs => start hs; pose last_ := loop _ _ _ _.
(* Any rest with the sum s completes the digits so far, to the entry x − v plus that of the rest. *)
suff : holds (fun c (state : int list * SumSearch) => size state.`1 = len /\
  (forall k, 0 <= k < c => 0 <= get state.`1 k < w) /\ exists limbs s v,
  count_limbs w (len - c) <= limbs /\ is_search limbs w (len - c) s v state.`2 /\
  forall rest, size rest = len - c => digit_sum rest = s =>
    digit_sum (take c state.`1 ++ rest) = total /\
    entry_of w (take c state.`1 ++ rest) = x - v + entry_of w rest) len last_.
+ rewrite /holds; case: last_ => digits state /= [zd [below [limbs s v [_ [[_ [hv _]] e]]]]].
  have [s0 v0] : s = 0 /\ v = 0 by move: hv; rewrite strings_0; clear; smt().
  by have := e []; rewrite s0 v0 /= cats0 -{1 2}zd take_size.
apply loop_ind => /=; clear last_; first by apply ltrW.
+ rewrite zb /=; split; first by clear; smt().
  by exists (count_limbs w len) total x; rewrite hs take0.
move=> c [digits state] hc /= [zd [below [limbs s v [le [searching e]]]]].
have here := room (len - c) _; first by clear -hc; smt().
have := constant_sum_step_is _ _ _ _ _ _ here (is_search_fewer _ _ _ _ _ _ _ le here searching).
rewrite constant_sum_next_is /is_advanced (: len - (c + 1) = len - c - 1) 1:#ring.
case: (constant_sum_step _ _ _ _) => after j /= [hj next].
rewrite zd (pmod_small j) /=; first by clear -hj w1; smt().
split; first by move=> k hk; rewrite get_set; clear -hk hc hj zd below; smt().
exists (count_limbs w (len - c)) (s - j) (v - strings_before w (len - c - 1) s j).
rewrite next count_limbs_grow /=; first by clear; smt().
move=> rest zr sum; have -> : take (c + 1) (set digits c j) ++ rest = take c digits ++ j :: rest.
+ rewrite -cat_rcons (take_nth witness) /= 1:zd // -/(get _ _); congr; congr.
  - apply (eq_from_nth witness) => [|k]; rewrite !size_take //=; 1..3: by case: hc.
    move=> hk; rewrite !nth_take; 1..4: by clear -hk hc zd; smt().
    by have := get_set digits c j k; rewrite /get; clear -hk hc zd; smt().
  by have := get_set digits c j c; rewrite /get zd hc.
have := e (j :: rest); rewrite /= zr sum (: j + (s - j) = s) 1:#ring; clear; smt().
qed.

lemma digit_sum_order len (a b : int list) : size a = len => size b = len => dominates len b a =>
  digit_sum a <= digit_sum b /\ (digit_sum a = digit_sum b => a = b).
proof.
move=> <-; elim: a b => [|i a ih] [|j b] //=; 1,2: by smt(size_ge0).
move=> z le; have := ih b _ _; first by clear -z; smt().
+ by move=> c hc; have := le (c + 1); rewrite /get /=; clear -hc; smt().
by have := le 0; rewrite /get /=; clear; smt(size_ge0).
qed.

lemma sum_code_is_undominated n w len (buffer a b : int list) :
  is_sum_code n w len => is_message n a => is_message n b => size buffer = len =>
  let code = {| ConstantSum_w = w; ConstantSum_len = len |} in
  dominates len (constant_sum_digits buffer code b) (constant_sum_digits buffer code a) => a = b.
proof.
move=> ^ code [hn _] ha hb zb /= le; apply (number_of_injective n) => //.
have /= [# za _ sa <-] := constant_sum_digits_is _ _ _ _ _ code ha zb.
have /= [# zb' _ sb <-] := constant_sum_digits_is _ _ _ _ _ code hb zb.
by have [_ ->] := digit_sum_order _ _ _ za zb' le; rewrite ?sa ?sb.
qed.

(* ---- The tables ---- *)

(* The number of messages of n bytes, under a name that simplification works out. *)
op [opaque smt_opaque] messages (n : int) = 2 ^ (8 * n).

lemma messages_0 n : n = 0 => messages n = 1 by move=> ->; rewrite /messages.

lemma messages_last n : 0 < n => messages n = messages (n - 1) * 256.
proof. by move=> h; rewrite /messages -Bytes.pow_bytes 1:/#. qed.

hint simplify messages_0, messages_last.

op is_alpha (s : SlhSet) = s \in SLH_SETS ++ SLH_RELATIVES /\ s.`SlhSet_variant = SlhVariant_Alpha.

lemma alpha_tables s : is_alpha s => is_sum_code s.`SlhSet_n s.`SlhSet_w s.`SlhSet_len.
proof.
pose good (n w len : int) := n %% 8 = 0 /\ 0 <= n <= 32 /\ 0 < w <= 79 /\ 0 < len <= 265 /\
  len * w < 16384 /\ digit_bits w * (len - 1) %/ 48 + 1 <= 6 /\
  messages n <= sieve w len (len - 1) (len * (w - 1) %/ 2) (len + 1).
have /allP tables : all (fun s => s.`SlhSet_variant = SlhVariant_Alpha =>
  good s.`SlhSet_n s.`SlhSet_w s.`SlhSet_len) (SLH_SETS ++ SLH_RELATIVES).
+ by rewrite /SLH_SETS /SLH_RELATIVES /= /good /digit_bits /b2i; cbv delta.
move=> [/tables /= h /h] {tables h}; rewrite /good /messages /is_sum_code count_limbs_is.
by move=> [# -> -> -> ^ w0 -> -> ^ l0 -> -> -> ->]; rewrite strings_by_sieve 1:ltrW.
qed.

lemma alpha_codeword_is s form seed message : is_alpha s => is_message s.`SlhSet_n message =>
  let key = slh_instance s form seed in
  wots_chain_count key = s.`SlhSet_len /\
  codeword key message = constant_sum_digits (repeat 0 s.`SlhSet_len)
    {| ConstantSum_w = s.`SlhSet_w; ConstantSum_len = s.`SlhSet_len |} message.
proof.
move=> ^ /alpha_tables ^ code @/is_sum_code [# _ _ _ _ _ l0 most _ _ _] [_ alpha] hm.
rewrite /codeword /wots_chain_count /wots_encode /slh_instance alpha /= part_repeat //.
have /= [z _] := constant_sum_digits_is _ _ _ (repeat 0 s.`SlhSet_len) _ code hm _.
+ by rewrite /= ler_maxr 1:ltrW.
by rewrite part_written.
qed.

(* ---- The theorems ---- *)

lemma constant_sum_is_constant s form seed message : is_alpha s => is_message s.`SlhSet_n message =>
  let digits = codeword (slh_instance s form seed) message in
  size digits = s.`SlhSet_len /\
  (forall c, 0 <= c < s.`SlhSet_len => 0 <= get digits c < s.`SlhSet_w) /\
  digit_sum digits = s.`SlhSet_len * (s.`SlhSet_w - 1) %/ 2.
proof.
move=> hs hm; have /= [_ ->] := alpha_codeword_is s form seed message hs hm.
have code := alpha_tables s hs.
have /= := constant_sum_digits_is _ _ _ (repeat 0 s.`SlhSet_len) _ code hm _; last by move=> [#].
by move: code => @/is_sum_code [# _ _ _ _ _ l0 *]; rewrite /= ler_maxr 1:ltrW.
qed.

lemma constant_sum_is_undominated s form seed a b :
  is_alpha s => is_message s.`SlhSet_n a => is_message s.`SlhSet_n b =>
  let key = slh_instance s form seed in
  dominates (wots_chain_count key) (codeword key b) (codeword key a) => a = b.
proof.
move=> hs ha hb; have /= [-> ->] := alpha_codeword_is s form seed a hs ha.
have /= [_ ->] := alpha_codeword_is s form seed b hs hb; have code := alpha_tables s hs.
have /= := sum_code_is_undominated _ _ _ (repeat 0 s.`SlhSet_len) _ _ code ha hb; apply.
by move: code => @/is_sum_code [# _ _ _ _ _ l0 *]; rewrite /= ler_maxr 1:ltrW.
qed.

lemma constant_sum_is_injective s form seed a b :
  is_alpha s => is_message s.`SlhSet_n a => is_message s.`SlhSet_n b =>
  codeword (slh_instance s form seed) a = codeword (slh_instance s form seed) b => a = b.
proof.
by move=> hs ha hb e; apply (constant_sum_is_undominated s form seed a b hs ha hb); rewrite e.
qed.

(* There is such a set, and it has two different messages. *)
lemma constant_sum_instance :
  exists s a b, is_alpha s /\ is_message s.`SlhSet_n a /\ is_message s.`SlhSet_n b /\ a <> b.
proof.
have /hasP [s [row [alpha n]]] :
  has (fun s => s.`SlhSet_variant = SlhVariant_Alpha /\ s.`SlhSet_n = 16)
  (SLH_SETS ++ SLH_RELATIVES) by rewrite /SLH_SETS /SLH_RELATIVES.
exists s (repeat 0 16) (repeat 1 16); rewrite /is_alpha row alpha n /=; clear.
by have := get_repeat 0 16 0; smt(@Get).
qed.
