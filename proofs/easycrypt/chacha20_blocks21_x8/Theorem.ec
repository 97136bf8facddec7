(* For every input the kernel terminates, and each lane holds the specification's 21 blocks. *)
require import AllCore.
require import Model Spec Lanes Blocks.

lemma chacha20_blocks21_x8_equals_spec (input0 : BArray384.t) :
  phoare [M.hg_avx2_chacha20_blocks21_x8 : input = input0 ==>
    forall l b, 0 <= l < 8 => 0 <= b < 21 =>
      lane_words (BArray10752.get32 res) l (16 * b) 16 =
      chacha20_block (lane_words (BArray384.get32 input0) l 0 12) b] = 1%r.
proof. by proc; call (chacha20_blocks_x8_equals_spec input0); auto. qed.
