(* The parameters of sha512_x1.jazz, and what its own routines do. A word is its own only lane. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model Spec Sha2 Sha2Spec.

abbrev [-printing] LANES = 1.
abbrev [-printing] BYTES = 8.
abbrev [-printing] ROUNDS = 80.
abbrev [-printing] UPPER0 = (28, 34, 39).
abbrev [-printing] UPPER1 = (14, 18, 41).
abbrev [-printing] LOWER0 = (1, 8, 7).
abbrev [-printing] LOWER1 = (19, 61, 6).

theory Sha = Sha512.
theory Word = W64.

abbrev variable v i = BArray64.get64 v i.
abbrev scheduled w i = BArray128.get64 w i.

lemma variable_set v i x j : 0 <= i < 8 =>
  variable (BArray64.set64 v i x) j = if i = j then x else variable v j.
proof. by move=> i_in; apply BArray64.get_set64E => /#. qed.

lemma scheduled_set w i x j : 0 <= i < 16 =>
  scheduled (BArray128.set64 w i x) j = if i = j then x else scheduled w j.
proof. by move=> i_in; apply BArray128.get_set64E => /#. qed.

op [opaque smt_opaque] lane (l : int) (x : W64.t) : W64.t = x.

lemma lane_xor l x y : lane l (x `^` y) = lane l x `^` lane l y.
proof. by rewrite /lane. qed.

lemma lane_and l x y : lane l (x `&` y) = lane l x `&` lane l y.
proof. by rewrite /lane. qed.

lemma lane_add l : 0 <= l < LANES => forall x y, lane l (x + y) = lane l x + lane l y.
proof. by rewrite /lane. qed.

lemma lane_constant l t : 0 <= l < LANES => 0 <= t < ROUNDS =>
  lane l (BArray640.get64 sHA512_K t) = Sha.K t.
proof.
move=> _ t_in; rewrite /lane BArray640.get64_of_list64 1://.
by move: t t_in; apply each_below; cbv Sha512.K Rust.get SHA2_K.
qed.

lemma shift_right_lanes x0 n : hoare [M.shift_right : x = x0 /\ bits = n /\ 0 < n < 8 * BYTES ==>
  forall l, 0 <= l < LANES => lane l res = lane l x0 `>>>` n].
proof. by proc; auto => |> *; rewrite /lane W64.shr_shrw 1:/#. qed.

lemma rotate_right_lanes x0 n : hoare [M.rotate_right : x = x0 /\ bits = n /\ 0 < n < 8 * BYTES ==>
  forall l, 0 <= l < LANES => lane l res = Word.ror (lane l x0) n].
proof.
proc; auto => |> *; rewrite /lane /RORX_64 /shift_mask W8.to_uint_small 1:/# /=.
by rewrite modz_small 1:/#.
qed.
