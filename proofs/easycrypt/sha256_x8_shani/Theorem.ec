(* For every input the kernel terminates, and each lane holds the specification's sha256_compress.
   `old` is what the result's buffer held before. *)
require import AllCore List.
require import Model Spec Lanes ShaNiSpec Streams TwoLanes.

lemma sha256_x8_shani_equals_spec (states0 : BArray256.t) (blocks0 : BArray512.t) :
  phoare [M.hg_shani_sha256_x8 : states = states0 /\ blocks = blocks0 ==>
    forall l old, 0 <= l < 8 => size old = 32 =>
      byte_string (BArray256.get8 res) (32 * l) 32 =
      sha256_compress old (byte_string (BArray256.get8 states0) (32 * l) 32)
        (byte_string (BArray512.get8 blocks0) (64 * l) 64)] = 1%r.
proof.
proc; call (lanes_correct states0 blocks0); auto => &m [-> ->] /= result all_ l old l_in size_old.
rewrite (string_of_pair _ _ BArray256.get128d_byte states0).
rewrite (string_of_block _ _ BArray512.get128d_byte) compress_equals_spec 1://.
apply (string_of_state _ _ BArray256.get128d_byte).
by rewrite (written_all _ _ _ all_ l_in) /lane -mulzA.
qed.
