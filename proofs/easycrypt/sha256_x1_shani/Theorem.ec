(* For every input the kernel terminates, and gives the specification's sha256_compress. `old` is
   what the result's buffer held before. *)
require import AllCore List.
require import Model Spec Lanes Blocks.

lemma sha256_x1_shani_equals_spec (state0 : BArray32.t) (block0 : BArray64.t) :
  phoare [M.hg_shani_sha256_x1 : state = state0 /\ block = block0 ==> forall old, size old = 32 =>
    byte_string (BArray32.get8 res) 0 32 =
    sha256_compress old (byte_string (BArray32.get8 state0) 0 32)
      (byte_string (BArray64.get8 block0) 0 64)] = 1%r.
proof.
proc; call (blocks_correct state0 block0); auto => &m [-> ->] /= result each old /each ->.
by rewrite /Rust.loop rangeS.
qed.
