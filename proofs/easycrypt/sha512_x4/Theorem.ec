(* For every input the kernel terminates, and each lane holds the specification's next state,
   whatever the specification finds in its output. *)
require import AllCore List.
from Jasmin require import JWord.
require import Model Spec Lanes Sha2Spec Block.

lemma sha512_x4_equals_spec (states0 : BArray256.t) (blocks0 : BArray512.t) :
  phoare [M.hg_avx2_sha512_x4 : states = states0 /\ blocks = blocks0 ==>
    forall l old, 0 <= l < 4 => size old = 64 =>
      byte_string (BArray256.get8 res) (64 * l) 64 =
      sha512_compress old (byte_string (BArray256.get8 states0) (64 * l) 64)
        (byte_string (BArray512.get8 blocks0) (128 * l) 128)] = 1%r.
proof.
proc; call (sha2_lanes_total states0 blocks0); auto => &m [-> ->];
  split => [//|_ next each l old l_in size_old].
rewrite (sha512_compress_standard _ _ _ _ _ size_old); apply eq_in_mkseq => k k_in /=.
by have /= -> := each l k l_in k_in.
qed.
