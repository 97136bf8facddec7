(* For every input the kernel terminates, and gives the specification's sha256_compress of the eight
   blocks in turn. `old` is what the result's buffer held before. *)
require import AllCore List.
require import Model Spec Lanes Blocks.

lemma sha256_blocks8_x1_shani_equals_spec (state0 : BArray32.t) (blocks0 : BArray512.t) :
  phoare [M.hg_shani_sha256_blocks8_x1 : state = state0 /\ blocks = blocks0 ==>
    forall old, size old = 32 =>
      byte_string (BArray32.get8 res) 0 32 =
      Rust.loop 0 8
        (fun before n =>
          sha256_compress old before (byte_string (BArray512.get8 blocks0) (64 * n) 64))
        (byte_string (BArray32.get8 state0) 0 32)] = 1%r.
proof. by proc; call (blocks_correct state0 blocks0); auto. qed.
