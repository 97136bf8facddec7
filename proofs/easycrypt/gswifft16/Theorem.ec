require import AllCore List.
from Jasmin require import JModel_x86.
require import BArray128 BArray1024 BArray2048 Model Spec SwifftSum Row Sums.

(* For every key of 16-bit entries and all input bytes, the kernel terminates and gives gswifft. *)
lemma gswifft16_equals_spec (a0 : BArray2048.t) (x0 : BArray1024.t) :
  phoare [M.hg_avx2_gswifft16 : a = a0 /\ x = x0 ==>
    mkseq (fun i => W16.to_uint (BArray128.get16 res i)) 64 =
    gswifft (mkseq (fun k => W16.to_uint (BArray2048.get16 a0 k)) 1024)
            (mkseq (fun k => W8.to_uint (BArray1024.get8 x0 k)) 1024)] = 1%r.
proof.
conseq (gswifft16_is_sum a0 x0) => _ _ z.
by rewrite (outputs_are_gswifft a0 x0 z).
qed.
