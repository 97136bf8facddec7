(* Every loop of swifft_x8 ends, whatever the input. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model Params.

lemma split_rows_terminates : islossless M.split_rows.
proof.
proc; while true (ROWS - n); last by auto => /#.
move=> bound; wp; while true (2 - half); last by auto => /#.
by move=> inner; wp; conseq (_ : _ ==> true); [smt() | islossless].
qed.

lemma look_up_terminates : islossless M.look_up.
proof. by proc; while true (8 - b); auto => /#. qed.

lemma transform_terminates : islossless M.transform.
proof. by islossless. qed.

lemma apply_key_terminates : islossless M.apply_key.
proof. by proc; while true (8 - k); auto => /#. qed.

lemma sum_rows_terminates : islossless M.sum_rows.
proof.
proc; while true (128 * ROWS - W64.to_uint pair).
+ move=> bound; wp; call apply_key_terminates; call transform_terminates; call look_up_terminates.
  by skip => &m; rewrite W64.ultE /= => -[? <-]; rewrite W64.to_uintD_small /= /#.
wp; while true (8 - k); first by auto => /#.
by wp; skip => &m _ /= k; split => [/# | _ pair]; rewrite W64.ultE /= /#.
qed.

lemma pack9_terminates : islossless M.pack9.
proof. by proc; while true (32 - f); auto => /#. qed.

lemma swifft_x8_terminates : islossless M.swifft_x8.
proof.
proc; call pack9_terminates; while true (8 - W64.to_uint j).
+ move=> bound; while true (8 - k).
  + by move=> inner; wp; conseq (_ : _ ==> true); [smt() | islossless].
  wp; call sum_rows_terminates; wp; call sum_rows_terminates; wp; skip => &m.
  by rewrite W64.ultE /= => -[? <-] k; rewrite W64.to_uintD_small /= /#.
wp; call split_rows_terminates; wp; skip => &m _ /= j.
by rewrite W64.ultE /= /#.
qed.
