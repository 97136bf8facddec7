(* For every input the kernel terminates, and gives the specification's keccak_permute. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model Spec Lanes KeccakRound KeccakSpec Words Rounds Clearing.

lemma keccak_x1_terminates : islossless M.keccak_x1.
proof.
proc; while true (25 - w); first by auto => /#.
wp; conseq (_ : _ ==> true) => [/#|]; call f1600_terminates.
by while true (25 - w); auto => /#.
qed.

lemma keccak_x1_correct state0 :
  hoare [M.keccak_x1 : state = state0 ==>
    forall w, 0 <= w < 25 => BArray200.get64 res w = rounds 24 (BArray200.get64 state0) w].
proof.
proc; pose s := fun w => BArray200.get64 state0 w.
while (0 <= w <= 25 /\ state_holds 0 a (rounds 24 s) 25 /\ state_holds 0 next (rounds 24 s) w).
+ by auto => /> &m *; split=> [/#|]; apply state_grows => /#.
wp; call (f1600_correct 0 s); while (state = state0 /\ 0 <= w <= 25 /\ state_holds 0 a s w).
+ by auto => /> &m *; split=> [/#|]; apply state_grows => //; rewrite /lane.
by auto => />; rewrite /state_holds /lane /#.
qed.

(* The specification overwrites all of `old`, which stands for `next` on entry. *)
lemma keccak_x1_equals_spec (state0 : BArray200.t) :
  phoare [M.hg_avx2_keccak_x1 : state = state0 ==>
    forall old, size old = 200 =>
      byte_string (BArray200.get8 res) 0 200 =
      keccak_permute old (byte_string (BArray200.get8 state0) 0 200)] = 1%r.
proof.
proc; call clearing_terminates; call (_ : state = state0 ==>
  forall w, 0 <= w < 25 => BArray200.get64 res w = rounds 24 (BArray200.get64 state0) w).
+ by conseq keccak_x1_terminates (keccak_x1_correct state0).
auto => /> next permuted old size_old.
rewrite (string_of_words (BArray200.get8 state0) 0 (BArray200.get64 state0)).
+ by move=> w k w_in k_in /=; rewrite BArray200.get64d_byte.
rewrite permute_rounds 1://; apply string_of_words => w k w_in k_in.
by rewrite -permuted 1:// BArray200.get64d_byte.
qed.
