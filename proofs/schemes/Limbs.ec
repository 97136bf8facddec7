(* constant_sum.rs computes with numbers in limbs of 48 bits. *)
require import AllCore IntDiv List StdOrder Rust Slices Bits Schemes.
import IntOrder.

abbrev [-printing] limb_base = 281474976710656.

(* What is left of v without its k lowest limbs. *)
op [opaque smt_opaque] upper (v k : int) = v %/ 2 ^ (48 * k).

op limb_of (limbs v k : int) = if k + 1 < limbs then upper v k %% limb_base else upper v k.

(* x is a Count for v in this many limbs, the highest of which may be wider. *)
op [opaque smt_opaque] is_count (limbs : int) (x : int list) (v : int) =
  size x = 6 /\ forall k, 0 <= k < limbs => get x k = limb_of limbs v k.

op in_limbs (limbs v : int) = 0 <= v < 2 ^ (48 * limbs).

lemma pow_48 : 2 ^ 48 = limb_base by ring.

lemma and_limb a : bit_and a 281474976710655 = a %% limb_base.
proof. by have := and_mask a 48; rewrite pow_48. qed.

lemma div_same (a b d : int) : a = b => a %/ d = b %/ d by move=> ->.

lemma upper_0 v : upper v 0 = v by rewrite /upper.

lemma upper_next v k : 0 <= k => upper v (k + 1) = upper v k %/ limb_base.
proof. by move=> h; rewrite /upper -pow_48 shift_twice 1:/# // mulzDr. qed.

lemma upper_none limbs v : in_limbs limbs v => upper v limbs = 0.
proof. by move=> h; rewrite /upper pdiv_small. qed.

lemma limb_of_fitting limbs v k :
  in_limbs limbs v => 0 <= k < limbs => limb_of limbs v k = upper v k %% limb_base.
proof.
move=> /upper_none + hk; rewrite /limb_of; case (k + 1 < limbs) => // top.
by rewrite (: limbs = k + 1) 1:/# upper_next /#.
qed.

lemma is_count_fewer limbs fewer x v :
  fewer <= limbs => in_limbs fewer v => is_count limbs x v => is_count fewer x v.
proof.
move=> le fits; rewrite /is_count => -[-> e] /= k hk; rewrite e 1:/# (limb_of_fitting fewer) //.
by have := limb_of_fitting fewer v k fits hk; clear -le hk; smt().
qed.

lemma is_count_small limbs v : limbs <= 6 => 0 <= v < limb_base =>
  is_count limbs [v; 0; 0; 0; 0; 0] v.
proof.
move=> hl hv; rewrite /is_count /= => k hk; rewrite /limb_of; case (k = 0) => [->|ne].
+ by rewrite upper_0 /get /= /#.
rewrite upper_none; last by rewrite /get /= /#.
by have := pow_le 48 (48 * k); rewrite pow_48 /in_limbs; move: (2 ^ _) => /#.
qed.

lemma repeat_zero_count : repeat 0 6 = [0; 0; 0; 0; 0; 0].
proof. by apply same_items => //= j hj; rewrite get_repeat // /get /= /#. qed.

(* The bits of a digit below w. *)
op digit_bits (w : int) =
  b2i (1 < w) + b2i (2 < w) + b2i (4 < w) + b2i (8 < w) + b2i (16 < w) + b2i (32 < w) +
  b2i (64 < w) + b2i (128 < w).

lemma small_powers : 2 ^ 2 = 4 /\ 2 ^ 3 = 8 /\ 2 ^ 5 = 32 /\ 2 ^ 6 = 64 /\ 2 ^ 7 = 128.
proof. by do! split; ring. qed.

lemma digit_bits_suffice w : w <= 256 => 0 <= digit_bits w /\ w <= 2 ^ digit_bits w.
proof.
have [# p2 p3 p5 p6 p7] := small_powers; move=> h; split; first by smt().
pose enough bits := w <= 2 ^ bits; rewrite -/(enough _).
have : forall bits, bits = 0 /\ w <= 1 \/ bits = 1 /\ w <= 2 \/ bits = 2 /\ w <= 4 \/
  bits = 3 /\ w <= 8 \/ bits = 4 /\ w <= 16 \/ bits = 5 /\ w <= 32 \/ bits = 6 /\ w <= 64 \/
  bits = 7 /\ w <= 128 \/ bits = 8 => enough bits.
+ by move=> bits; do 8! (case=> [[->]|]; first by rewrite /enough /= ?p2 ?p3 ?pow_4 ?p5 ?p6 ?p7);
    move=> ->; rewrite /enough pow_8.
by apply; clear -h; smt().
qed.

lemma count_limbs_is w r : count_limbs w r = digit_bits w * (r - 1) %/ 48 + 1.
proof.
rewrite /count_limbs /loop /=; do 8! rewrite range_ltn 1:// /=.
by have [# -> -> -> -> ->] := small_powers; rewrite range_geq //= pow_4.
qed.

lemma count_combine_is u v t limbs x y z (a b c : int) :
  0 < limbs <= 6 => 0 <= b < 65536 => is_count limbs x u => is_count limbs y v =>
  is_count limbs z t =>
  is_count limbs (count_combine x limbs [a; b; c] y z) (a * u - b * v + c * t).
proof.
move=> hl hb; rewrite /is_count => -[zx ex] [_ ey] [_ ez]; rewrite /count_combine.
have [# -> -> ->] : get [a; b; c] 0 = a /\ get [a; b; c] 1 = b /\ get [a; b; c] 2 = c
  by rewrite /get.
rewrite /= pow_48 /= (pmod_small (b * _)); first by clear -hb; smt().
pose sum := a * u - b * v + c * t; pose r := loop _ _ _ _.
suff : holds (fun k (r : int list * int) => size r.`1 = 6 /\
  (forall j, 0 <= j < limbs => get r.`1 j = if j < k then limb_of limbs sum j else get x j) /\
  (k < limbs => upper sum k = r.`2 - b + a * upper u k - b * upper v k + c * upper t k)) limbs r.
+ by rewrite /holds; case: r => x' _ /= [-> e] /= k ^ hk [_ lt]; rewrite e // lt.
apply loop_ind => /=; clear r; [by clear -hl; smt() | by rewrite zx !upper_0 /=; clear; smt() |].
move=> k [x' carry] ^ hk [k0 k1] /= [# zx' e]; rewrite k1 zx' /= e //= ex // ey // ez // => above.
pose total := carry + _.
suff [-> ->] : (if k + 1 < limbs then bit_and total 281474976710655 else total - b * limb_base) =
  limb_of limbs sum k /\ (k + 1 < limbs => upper sum (k + 1) =
  total %/ limb_base - b + a * upper u (k + 1) - b * upper v (k + 1) + c * upper t (k + 1)) = true.
+ by move=> /= j hj; rewrite get_set 2:e //; clear -hj hl zx'; smt().
rewrite /total /limb_of; case (k + 1 < limbs) => _ /=; last by rewrite above; ring.
rewrite and_limb !upper_next //; pose low := carry + _.
have -> : upper sum k = (a * (upper u k %/ limb_base) - b * (upper v k %/ limb_base) +
  c * (upper t k %/ limb_base) - b) * limb_base + low by rewrite above /low !modzE; ring.
by rewrite modzMDl divzMDl //= eqT; ring.
qed.

lemma count_less_is limbs x y u v : 0 <= limbs => in_limbs limbs u => in_limbs limbs v =>
  is_count limbs x u => is_count limbs y v => count_less limbs x y = (u < v).
proof.
move=> hl fu fv; rewrite /is_count => -[_ ex] [_ ey]; rewrite /count_less.
apply (leavable_loop_ind (fun k _ => upper u (limbs - k) = upper v (limbs - k))) => //=.
+ by rewrite !upper_none.
+ move=> k next hk; rewrite (: limbs - (k + 1) = limbs - 1 - k) 1:#ring.
  rewrite (: limbs - k = limbs - 1 - k + 1) 1:#ring.
  have : 0 <= limbs - 1 - k < limbs by clear -hk; smt().
  move: (limbs - 1 - k) => d ^ hd [d0 _]; rewrite ex // ey // !limb_of_fitting // !upper_next //.
  have order : forall a b, a <= b => upper a d <= upper b d.
  - by move=> a b le; rewrite /upper leq_div2r // ltrW pow_positive.
  by have := order u v; have := order v u; clear; smt().
by rewrite !upper_0 => ->.
qed.

(* ---- Exact division ---- *)

op is_divisor (ready : Divisor) (d : int) =
  0 <= ready.`Divisor_twos <= 48 /\ d = ready.`Divisor_odd * 2 ^ ready.`Divisor_twos /\
  limb_base %| (1 - ready.`Divisor_odd * ready.`Divisor_inverse).

lemma modzBmr (a b m : int) : (a - b %% m) %% m = (a - b) %% m.
proof. by rewrite -modzDmr modzNm modzDmr. qed.

lemma newton_step (m word odd inverse : int) : m * m %| word => m %| (1 - odd * inverse) =>
  m * m %| (1 - odd * (inverse * ((2 - odd * inverse %% word) %% word) %% word)).
proof.
move=> divides near; rewrite modzBmr modzMmr modzE; move: (_ %/ word) => q.
have -> : 1 - odd * (inverse * (2 - odd * inverse) - q * word) =
  (1 - odd * inverse) * (1 - odd * inverse) + odd * q * word by ring.
by apply dvdzD; [apply dvdz_mul | apply dvdz_mull].
qed.

lemma count_divisor_is d : 0 < d < 16384 => is_divisor (count_divisor d) d.
proof.
move=> hd; rewrite /count_divisor.
apply (leavable_loop_gives (fun k _ => d = d %/ 2 ^ k * 2 ^ k) (fun r => is_divisor r d)) => //=;
  last by rewrite (: 2 ^ 14 = 16384); [ring | smt()].
move=> k next [k0 k1]; rewrite shift_next // pow_next //; move: (d %/ 2 ^ k) => odd e go.
case (odd %% 2 = 1) => parity; last first.
+ by apply go; rewrite -mulzA (: odd %/ 2 * 2 = odd) //; clear -parity; smt().
rewrite /is_divisor /= -e /=; split; first by clear -k0 k1; smt().
rewrite /loop; do 4! rewrite range_ltn 1:// /=.
rewrite range_geq //=; apply (newton_step 16777216) => //; apply (newton_step 4096) => //.
apply (newton_step 64) => //; apply (newton_step 8) => //; rewrite dvdzE -modzBmr -modzMm.
have : odd %% 8 = 1 \/ odd %% 8 = 3 \/ odd %% 8 = 5 \/ odd %% 8 = 7 by clear -parity; smt().
by case=> [|[|[|]]] ->.
qed.

(* A limb of v / 2^twos, from two limbs of v. *)
lemma halved_limb limbs v k twos : 0 <= k => 0 <= twos <= 48 =>
  bit_or (limb_of limbs v k %/ 2 ^ twos)
    ((if k + 1 < limbs then limb_of limbs v (k + 1) else 0) * 2 ^ (48 - twos) %%
    18446744073709551616)
    %% limb_base = upper (v %/ 2 ^ twos) k %% limb_base.
proof.
move=> hk ht; have -> : upper (v %/ 2 ^ twos) k = upper v k %/ 2 ^ twos.
+ by rewrite /upper !shift_twice 1..4:/# addzC.
rewrite {1}/limb_of; case (k + 1 < limbs) => _ /=; last first.
+ by rewrite /bit_or (bitwise_keeps false) //= pow_64 modz_dvd.
have base : limb_base = 2 ^ (48 - twos) * 2 ^ twos by rewrite -pow_add 1,2:/# -pow_48; congr; ring.
have p := pow_positive twos; rewrite (or_add (48 - twos)); 1,3: by clear -ht; smt().
+ by rewrite modz_dvd 2:modzMl // -pow_64 dvdz_exp2l; clear -ht; smt().
+ by rewrite divz_ge0 // ltz_divLR // -base; clear; smt().
rewrite -modzDmr modz_dvd // -modzMml.
have -> : limb_of limbs v (k + 1) %% limb_base = upper v k %/ limb_base %% limb_base.
+ by rewrite /limb_of upper_next //; case (k + 1 + 1 < limbs) => _ //; rewrite modz_mod.
rewrite modzMml modzDmr; apply mod_same; rewrite addzC -divzMDl 1:gtr_eqF //.
by rewrite mulzA -base -divz_eq.
qed.

lemma count_divide_is q limbs x ready d :
  0 < limbs <= 6 => is_divisor ready d => in_limbs limbs q => is_count limbs x (q * d) =>
  is_count limbs (count_divide x limbs ready) q.
proof.
move=> hl [ht [-> inverts]] fits; rewrite /is_count => -[zx ex]; rewrite /count_divide /= pow_48 /=.
move: (Divisor_twos ready) (Divisor_odd ready) (Divisor_inverse ready) ht inverts ex =>
  twos odd inverse ht inverts ex; pose r := loop _ _ _ _.
suff : holds (fun k (r : int list * int) => size r.`1 = 6 /\
  (forall j, 0 <= j < limbs => get r.`1 j = if j < k then limb_of limbs q j else get x j) /\
  upper (q * odd) k = upper q k * odd + r.`2) limbs r.
+ by rewrite /holds; case: r => x' c /= [# -> e _] /= k ^ hk [_ lt]; rewrite e // lt.
apply loop_ind => /=; clear r; [by clear -hl; smt() | by rewrite zx !upper_0 /=; clear; smt() |].
move=> k [x' carry] ^ hk [k0 k1] /= [# zx' e above]; rewrite zx' /= e //= ex //.
have -> : (if k + 1 < limbs then get x' (k + 1) else 0) =
  if k + 1 < limbs then limb_of limbs (q * (odd * 2 ^ twos)) (k + 1) else 0.
+ by case (k + 1 < limbs) => // lt; rewrite e 2:ifF 3:ex //; clear -k0 lt; smt().
have := halved_limb limbs (q * (odd * 2 ^ twos)) k twos k0 ht; move: (bit_or _ _) => halved.
rewrite -mulzA mulzK 1:gtr_eqF 1:pow_positive // above => low.
have -> : bit_and ((halved - carry) %% 18446744073709551616 * inverse %% 18446744073709551616)
  281474976710655 = upper q k %% limb_base.
+ rewrite and_limb modzMml modz_dvd // -modzMml -modzDml low modzDml modzMml -eqz_mod_dvd.
  rewrite (: (upper q k * odd + carry - carry) * inverse - upper q k =
    (- upper q k) * (1 - odd * inverse)) 1:#ring.
  by apply dvdz_mull.
split.
+ by move=> j hj; rewrite -(limb_of_fitting limbs) // get_set 2:e //; clear -hj hl zx'; smt().
rewrite get_set /=; first by clear -hk hl zx'; smt().
by rewrite !upper_next // above -divzMDl //; apply div_same; rewrite modzE; ring.
qed.
