(* For every input the kernel terminates, and each lane is the specification's keccak_permute. *)
require import AllCore List.
require import Model Spec Lanes KeccakSpec Kernel.

(* The specification overwrites all of `old`, which stands for a lane of `next` on entry. *)
lemma keccak_x4_equals_spec (states0 : BArray800.t) :
  phoare [M.hg_avx2_keccak_x4 : states = states0 ==>
    forall l old, 0 <= l < 4 => size old = 200 =>
      byte_string (BArray800.get8 res) (200 * l) 200 =
      keccak_permute old (byte_string (BArray800.get8 states0) (200 * l) 200)] = 1%r.
proof.
proc; call (_ : states = states0 ==> forall l, 0 <= l < 4 => permuted states0 res l).
+ by conseq keccak_x4_terminates (lanes_correct states0 4 _ _).
auto => &m -> /= next lanes l old l_in size_old.
rewrite (string_of_words (BArray800.get8 states0) _ (string_word states0 l)).
+ by move=> w k w_in k_in /=; rewrite /string_word BArray800.get64d_byte.
rewrite permute_rounds 1://; apply string_of_words => w k w_in k_in.
by rewrite -lanes 1,2:// /string_word BArray800.get64d_byte.
qed.
