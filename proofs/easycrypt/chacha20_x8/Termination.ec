(* Every routine of the kernel terminates. *)
require import AllCore IntDiv.
from Jasmin require import JModel_x86.
require import Model Params Steps.

lemma quarter_rounds_terminates : islossless M.quarter_rounds.
proof.
proc; do 13! (
  while true (inc - t); [move=> z; conseq (_ : _ ==> inc - t < z) => //; inline *; auto => /# |];
  wp; conseq (_ : _ ==> true) => [/#|]).
by auto.
qed.

lemma update_terminates : islossless M.update.
proof.
proc; while true (inc - k); first by move=> z; inline *; auto => /#.
by wp; call quarter_rounds_terminates; auto => /#.
qed.

lemma round_terminates : islossless M.round.
proof.
proc; while true (4 - batch); last by auto => /#.
by move=> z; wp; call update_terminates; auto => /#.
qed.

lemma last_round_terminates : islossless M.last_round.
proof.
proc; while true (4 - batch); last by auto => /#.
move=> z; wp; while true (inc - k); first by move=> y; inline *; auto => /#.
by wp; call quarter_rounds_terminates; auto => /#.
qed.

lemma load_input_terminates : islossless Steps.load_input.
proof. by proc; while true (16 - w); auto => /#. qed.

lemma load_columns_terminates : islossless Steps.load_columns.
proof.
proc; while true (3 - w); first by move=> z; wp; while true (GROUP - g); auto => /#.
by wp; while true (GROUP - g); auto => /#.
qed.

lemma rounds_terminates : islossless Steps.rounds.
proof.
proc; while true (20 - W64.to_uint rounds).
+ move=> z; wp; do 2! call round_terminates; auto => /> &m.
  by rewrite W64.ultE W64.to_uintD /=; smt(W64.to_uint_cmp).
wp; call round_terminates; wp; call round_terminates; call update_terminates.
by auto => /> rounds; rewrite W64.ultE /= /#.
qed.

lemma group_terminates : islossless Steps.group.
proof.
by proc; call last_round_terminates; call rounds_terminates; call load_columns_terminates.
qed.

lemma blocks_terminates : islossless Steps.blocks.
proof.
proc; while true (512 * BLOCKS - W64.to_uint offset).
+ move=> z; wp; call group_terminates; auto => /> &m.
  by rewrite W64.ultE W64.to_uintD /=; smt(W64.to_uint_cmp).
wp; call group_terminates; wp; call update_terminates; call load_input_terminates.
by auto => /> offset; rewrite W64.ultE /= /#.
qed.
