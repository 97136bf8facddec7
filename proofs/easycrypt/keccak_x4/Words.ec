(* The vector kernel's words, and what the four operations of its rounds do in each lane. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model Spec Constants.

abbrev [-printing] LANES = 4.

op [opaque smt_opaque] lane (l : int) (word : W256.t) : W64.t = word \bits64 l.

abbrev state_at (a : BArray800.t) (w : int) = BArray800.get256 a w.
abbrev row_at (c : BArray160.t) (x : int) = BArray160.get256 c x.
abbrev set_state a w word = BArray800.set256 a w word.
abbrev set_row c x word = BArray160.set256 c x word.

lemma state_at_set a w word w' :
  0 <= w < 25 => state_at (set_state a w word) w' = if w = w' then word else state_at a w'.
proof. by move=> w_in; rewrite BArray800.get_set256E /#. qed.

lemma row_at_set c x word x' :
  0 <= x < 5 => row_at (set_row c x word) x' = if x = x' then word else row_at c x'.
proof. by move=> x_in; rewrite BArray160.get_set256E /#. qed.

lemma lane_xor l u v : lane l (u `^` v) = lane l u `^` lane l v.
proof. by rewrite /lane. qed.

lemma rotation_moves_bytes (word : W64.t) count k :
  0 <= k < 8 => W64.rol word (8 * count) \bits8 k = word \bits8 ((k - count) %% 8).
proof.
move=> k_in; apply W8.wordP => j j_in.
by rewrite !W8u8.bits8iE 1,2:// W64.rolwE ifT 1:/#; congr => /#.
qed.

(* For a constant of the model, the premise is decided by evaluation. *)
lemma shuffle_rotates count order v l : 0 <= l < 4 =>
  all (fun j => order %/ 256 ^ j %% 256 = j %/ 8 %% 2 * 8 + (j - count) %% 8) (iotared 0 32) =>
  VPSHUFB_256 v (W256.of_int order) \bits64 l = W64.rol (v \bits64 l) (8 * count).
proof.
rewrite iotaredE List.allP => l_in sources; apply W8u8.wordP => k k_in.
have /= source := sources (8 * l + k) _; first by rewrite mem_iota /#.
rewrite rotation_moves_bytes 1:// !W256_bits64_bits8 1,2:/#.
have split_at : 8 * l + k = 16 * (l %/ 2) + (8 * (l %% 2) + k) by smt().
rewrite split_at -W256_bits128_bits8 1:/# /VPSHUFB_256 W2u128.map2bE 1:/#.
rewrite /VPSHUFB_128 W16u8.mapbE 1:/# W256_bits128_bits8 1:/# -split_at /VPSHUFB_128_B.
rewrite W32u8.of_int_bits8_div 1:/# W8.of_uintK Ring.IntID.exprM pow2_8 source /=.
by rewrite ifF 1:/# W256_bits128_bits8 1:/#; congr; clear sources source => /#.
qed.

lemma rotate_left_correct l v bits0 :
  hoare [M.rotate_left : arg = (v, bits0) /\ 0 <= l < LANES /\ 0 <= bits0 < 64 ==>
    lane l res = W64.rol (lane l v) bits0].
proof.
proc; auto => &m [[-> ->] [l_in bits_in]]; rewrite /lane.
case (bits0 = 0) => [->|_]; first by apply W64.wordP => k k_in; rewrite W64.rolwE k_in /#.
case (bits0 = 8) => [->|_]; first by rewrite (shuffle_rotates 1) 1://; cbv.
case (bits0 = 56) => [->|_]; first by rewrite (shuffle_rotates 7) 1://; cbv.
cbv; rewrite /VPSLL_4u64 /VPSRL_4u64 !W4u64.mapbE 1,2:// /=.
by rewrite !W128.to_uint_small 1,2:/# !W64.to_uint_small 1,2:/# W64.rol_xor.
qed.

lemma xor_word_correct l v a0 w0 :
  hoare [M.xor_word : arg = (v, a0, w0) ==> lane l res = lane l (state_at a0 w0) `^` lane l v].
proof. by proc; auto => />; rewrite lane_xor W64.xorwC. qed.

lemma and_not_correct l u v :
  hoare [M.and_not : arg = (u, v) /\ 0 <= l < LANES ==> lane l res = invw (lane l u) `&` lane l v].
proof. by proc; auto => /> 2?; rewrite /lane W4u64.andb64E W4u64.invw64E. qed.

lemma constant_correct l i :
  hoare [M.constant : W64.to_uint number + k = i /\ 0 <= l < LANES /\ 0 <= i < 24 ==>
    lane l res = W64.of_int (Rust.get KECCAK_RC i)].
proof.
proc; auto => &m [-> [l_in i_in]]; rewrite -round_constant 1:// /lane /VPBROADCAST_4u64.
by rewrite W4u64.get_pack4 ?size_map ?size_iota 1:// (nth_map 0) ?size_iota.
qed.
