(* For every input and mask the kernel terminates, and each lane holds the specification's
   sha256_chain. `old` is what the result's buffer held before. *)
require import AllCore List.
require import Model Spec Lanes Chains.

lemma sha256_chain23_x8_shani_equals_spec
    (states0 : BArray256.t) (firsts0 : BArray512.t) (mask0 : BArray32.t) :
  phoare [M.hg_shani_sha256_chain23_x8 : states = states0 /\ firsts = firsts0 /\ mask = mask0 ==>
    forall l old, 0 <= l < 8 => size old = 32 =>
      byte_string (BArray256.get8 res) (32 * l) 32 =
      sha256_chain old (byte_string (BArray256.get8 states0) (32 * l) 32)
        (byte_string (BArray512.get8 firsts0) (64 * l) 64)
        (byte_string (BArray32.get8 mask0) 0 32) 23] = 1%r.
proof.
proc; call (chains_correct states0 firsts0 mask0); auto => &m [# -> -> ->] /= ends.
exact written_equals_spec.
qed.
