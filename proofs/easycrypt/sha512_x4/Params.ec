(* The parameters of sha512_x4.jazz, and what its own routines do to each lane. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model Spec Sha2 Sha2Spec.
require export Transpose.

abbrev [-printing] LANES = 4.
abbrev [-printing] BYTES = 8.
abbrev [-printing] WORDS = 2.
abbrev [-printing] ROUNDS = 80.
abbrev [-printing] UPPER0 = (28, 34, 39).
abbrev [-printing] UPPER1 = (14, 18, 41).
abbrev [-printing] LOWER0 = (1, 8, 7).
abbrev [-printing] LOWER1 = (19, 61, 6).

theory Sha = Sha512.
theory Word = W64.
theory Bytes = W8u8.
theory Rows = BArray64.

abbrev variable v i = BArray256.get256 v i.
abbrev scheduled w i = BArray512.get256 w i.

lemma variable_set v i x j : 0 <= i < 8 =>
  variable (BArray256.set256 v i x) j = if i = j then x else variable v j.
proof. by move=> i_in; apply BArray256.get_set256E => /#. qed.

lemma scheduled_set w i x j : 0 <= i < 16 =>
  scheduled (BArray512.set256 w i x) j = if i = j then x else scheduled w j.
proof. by move=> i_in; apply BArray512.get_set256E => /#. qed.

op [opaque smt_opaque] lane (l : int) (v : W256.t) : W64.t = v \bits64 l.

lemma lane_byte l v k : 0 <= k < BYTES => lane l v \bits8 k = v \bits8 (BYTES * l + k).
proof. by rewrite /lane; apply W256_bits64_bits8. qed.

lemma pack_byte f k : 0 <= k < BYTES => Sha.pack f \bits8 k = f k.
proof. by move=> k_in; rewrite /pack W8u8.pack8bE 1:// W8u8.Pack.initiE. qed.

lemma lane_xor l x y : lane l (x `^` y) = lane l x `^` lane l y.
proof. by rewrite /lane W4u64.xorb64E. qed.

lemma lane_and l x y : lane l (x `&` y) = lane l x `&` lane l y.
proof. by rewrite /lane W4u64.andb64E. qed.

lemma lane_add l : 0 <= l < LANES => forall x y, lane l (VPADD_4u64 x y) = lane l x + lane l y.
proof. by move=> l_in x y; rewrite /lane /VPADD_4u64 W4u64.map2bE. qed.

lemma lane_constant l t : 0 <= l < LANES => 0 <= t < ROUNDS =>
  lane l (VPBROADCAST_4u64 (BArray640.get64 sHA512_K t)) = Sha.K t.
proof.
move=> l_in t_in; have -> : forall x, lane l (VPBROADCAST_4u64 x) = x.
+ by move=> x; rewrite /lane /VPBROADCAST_4u64 -iotaredE; move: l l_in; apply each_below.
rewrite BArray640.get64_of_list64 1://.
by move: t t_in; apply each_below; cbv Sha512.K Rust.get SHA2_K.
qed.

lemma shift_right_lanes x0 n : hoare [M.shift_right : x = x0 /\ bits = n /\ 0 < n < 8 * BYTES ==>
  forall l, 0 <= l < LANES => lane l res = lane l x0 `>>>` n].
proof.
proc; auto => |> *; rewrite /lane /VPSRL_4u64 W4u64.mapbE 1://.
by rewrite W128.to_uint_small 1:/# W64.to_uint_small 1:/#.
qed.

lemma rotate_right_lanes x0 n : hoare [M.rotate_right : x = x0 /\ bits = n /\ 0 < n < 8 * BYTES ==>
  forall l, 0 <= l < LANES => lane l res = Word.ror (lane l x0) n].
proof.
proc; inline *; auto => |> *; rewrite lane_xor /lane /VPSRL_4u64 /VPSLL_4u64 !W4u64.mapbE 1,2://.
rewrite !W128.to_uint_small 1,2:/# !W64.to_uint_small 1,2:/# /= W64.xorwC.
by rewrite W64.rol_xor_simplify 1..3:/# rol64; congr; ring.
qed.

lemma transposed_lanes rows columns r l :
  transposed rows columns => 0 <= r < WORDS => 0 <= l < LANES =>
  lane l (Rows.get256 columns r) = lane (l - l %% WORDS + r) (Rows.get256 rows (l %% WORDS)).
proof. by rewrite /lane; apply. qed.
