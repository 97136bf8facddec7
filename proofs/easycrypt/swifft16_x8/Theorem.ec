require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import BArray576 BArray1024 BArray16384 Model Spec Lanes Kernel.

(* If the odd bytes of `wide` are zero the kernel terminates, and each lane holds the
   specification's hash under the key in the even bytes. *)
lemma swifft16_x8_equals_spec (wide0 : BArray16384.t) (x0 : BArray1024.t) :
  phoare [M.hg_avx2_swifft16_x8 :
    wide = wide0 /\ x = x0 /\
    (forall n, 0 <= n < 16384 => n %% 2 = 1 => BArray16384.get8 wide0 n = W8.zero) ==>
    forall l, 0 <= l < 8 =>
      lane_bytes (BArray576.get8 res) l 72 =
      swifft_packed (mkseq (fun k => lane_byte (BArray16384.get8 wide0) l (2 * k)) 1024)
                    (lane_bytes (BArray1024.get8 x0) l 128)] = 1%r.
proof.
proc; call (swifft_x8_equals_spec wide0 x0); wp; skip => &m [-> [-> zeros]].
by split => [| _ packed lanes]; [split | exact lanes].
qed.
