(* The scalar kernel's words, and the four operations on them that its rounds use. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model Spec Constants.

abbrev [-printing] LANES = 1.

op [opaque smt_opaque] lane (l : int) (word : W64.t) : W64.t = word.

abbrev state_at (a : BArray200.t) (w : int) = BArray200.get64 a w.
abbrev row_at (c : BArray40.t) (x : int) = BArray40.get64 c x.
abbrev set_state a w word = BArray200.set64 a w word.
abbrev set_row c x word = BArray40.set64 c x word.

lemma state_at_set a w word w' :
  0 <= w < 25 => state_at (set_state a w word) w' = if w = w' then word else state_at a w'.
proof. by move=> w_in; rewrite BArray200.get_set64E /#. qed.

lemma row_at_set c x word x' :
  0 <= x < 5 => row_at (set_row c x word) x' = if x = x' then word else row_at c x'.
proof. by move=> x_in; rewrite BArray40.get_set64E /#. qed.

lemma lane_xor l u v : lane l (u `^` v) = lane l u `^` lane l v.
proof. by rewrite /lane. qed.

lemma rotate_left_correct l v bits0 :
  hoare [M.rotate_left : arg = (v, bits0) /\ 0 <= l < LANES /\ 0 <= bits0 < 64 ==>
    lane l res = W64.rol (lane l v) bits0].
proof.
proc; auto => /> 4?; rewrite /lane /RORX_64 /shift_mask W8.of_uintK.
by split=> ?; apply W64.wordP => k k_in; rewrite ?W64.rorwE W64.rolwE k_in /=; congr => /#.
qed.

lemma xor_word_correct l v a0 w0 :
  hoare [M.xor_word : arg = (v, a0, w0) ==> lane l res = lane l (state_at a0 w0) `^` lane l v].
proof. by proc; auto => />; rewrite lane_xor. qed.

lemma and_not_correct l u v :
  hoare [M.and_not : arg = (u, v) /\ 0 <= l < LANES ==> lane l res = invw (lane l u) `&` lane l v].
proof. by proc; auto => />; rewrite /lane. qed.

lemma constant_correct l i :
  hoare [M.constant : W64.to_uint number + k = i /\ 0 <= l < LANES /\ 0 <= i < 24 ==>
    lane l res = W64.of_int (Rust.get KECCAK_RC i)].
proof. by proc; auto => &m [-> [_ i_in]]; rewrite -round_constant // /lane. qed.
