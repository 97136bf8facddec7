(* Clearing the registers changes only variables of its own, so all there is to show is its end. *)
require import AllCore.
require import Model.

lemma clearing_terminates : islossless M.clear_registers.
proof.
proc; while true (9 - k); first by auto => /#.
by wp; while true (9 - k); auto => /#.
qed.
