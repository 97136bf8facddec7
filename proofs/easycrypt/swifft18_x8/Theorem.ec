require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import BArray576 BArray1152 BArray9216 Model Spec Lanes Kernel.

(* For every key and input the kernel terminates, and each lane holds the specification's hash. *)
lemma swifft18_x8_equals_spec (s0 : BArray9216.t) (x0 : BArray1152.t) :
  phoare [M.hg_avx2_swifft18_x8 : s = s0 /\ x = x0 ==>
    forall l, 0 <= l < 8 =>
      lane_bytes (BArray576.get8 res) l 72 =
      swifft_packed (lane_bytes (BArray9216.get8 s0) l 1152)
                    (lane_bytes (BArray1152.get8 x0) l 144)] = 1%r.
proof.
proc; call (swifft_x8_equals_spec s0 x0); wp; skip => &m [-> ->].
by split => [| _ packed lanes]; [split | exact lanes].
qed.
