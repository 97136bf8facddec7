(* `last_round` appends the group's finished blocks to the stream. *)
require import AllCore IntDiv.
from Jasmin require import JModel_x86.
require import Model Params Vector32 ChaChaRounds Layout QuarterRounds Rounds.

(* The first `count` words of the stream are right, counted in the order that they are written. *)
op [opaque smt_opaque] written (stream : Stream.t) (input : int -> W256.t) (count : int) : bool =
  forall n row, 0 <= row < 4 => 0 <= 4 * n + row < count =>
    Stream.get256 stream (place n row 1) = block input (n %/ 4) (word n row 1).

lemma written_none stream input : written stream input 0.
proof. by rewrite /written /#. qed.

lemma written_next stream input n row : 0 <= n < 4 * BLOCKS => 0 <= row < 4 =>
  written stream input (4 * n + row) =>
  written (Stream.set256 stream (place n row 1) (block input (n %/ 4) (word n row 1))) input
    (4 * n + row + 1).
proof.
rewrite /written => n_in row_in so_far m r r_in earlier; have ? := place_range n row 1 row_in.
rewrite Stream.get_set256E 1,2:/#; case (place n row 1 = place m r 1) => [same|other].
+ by have [-> ->] := place_injective n row m r 1 row_in r_in same.
by rewrite so_far /#.
qed.

lemma written_all stream input b w :
  written stream input (16 * BLOCKS) => 0 <= b < BLOCKS => 0 <= w < 16 =>
  Stream.get256 stream (16 * b + w) = block input b w.
proof.
rewrite /written => all_ b_in /(word_taken b _ 1) [n row [# 2? ? <-]]; subst b.
by apply (all_ n row) => /#.
qed.

(* `start` has the starting state, with the counter of the block that is `ahead`. *)
op starts (start : Start.t) (input : int -> W256.t) (ahead : int) : bool =
  forall w, 0 <= w < 16 => Start.get256 start w = initial input ahead w.

(* It also has the counters of `count` blocks from that one on. *)
op counters (start : Start.t) (input : int -> W256.t) (ahead count : int) : bool =
  forall g, 0 <= g < count => Start.get256 start (16 + g) = initial input (ahead + g) 12.

(* Block g of a group after `count` double rounds and a column round. *)
op midway (input : int -> W256.t) (ahead count g : int) : state =
  round 0 (double_rounds count (initial input (ahead + g))).

lemma last_word x start input ahead n row :
  0 <= n < 4 * GROUP => 0 <= row < 4 => holds x 0 (midway input ahead 9) =>
  starts start input (ahead + GROUP) => counters start input ahead GROUP =>
  VPADD_8u32 (pick (quarter (operands x 1 0 n)) row)
    (Start.get256 start (if word n row 1 = 12 then 16 + n %/ 4 else word n row 1)) =
  block input (ahead + n %/ 4) (word n row 1).
proof.
move=> n_in row_in state_ start_ counter; rewrite /block (double_roundsS 9) //; congr.
+ rewrite round_word /operands; do 2! congr.
  by apply gather_same => w w_in; rewrite state_ 1:/#.
case (word n row 1 = 12) => [->|other]; first by rewrite counter 1:/#.
by rewrite start_ 1:word_range // (initial_shared _ (_ + GROUP)) // (initial_shared _ (_ + _ %/ 4)).
qed.

lemma last_round_correct input ahead :
  hoare [M.last_round :
    rotate16 = ROTATE16 /\ rotate8 = ROTATE8 /\
    0 <= ahead <= BLOCKS - GROUP /\ W64.to_uint offset = 512 * ahead /\
    holds x 0 (midway input ahead 9) /\
    starts start input (ahead + GROUP) /\ counters start input ahead GROUP /\
    written stream input (16 * ahead) ==>
    written res input (16 * (ahead + GROUP))].
proof.
proc; while (#[/:-2]pre /\ 0 <= batch <= 4 /\
  written stream input (16 * ahead + 4 * GROUP * batch)); last by auto => /#.
wp; while (#[/:-5]pre /\ 0 <= batch < 4 /\ inc = 4 * GROUP /\ 0 <= k <= inc /\
  (forall j, 0 <= j < 4 * GROUP => BArray384.get256 v j =
    pick (quarter (operands x 1 0 (GROUP * batch + j %/ 4))) (j %% 4)) /\
  written stream input (16 * ahead + 4 * GROUP * batch + k)).
+ inline *; auto => /> &m 2? at state_ start_ counter 4? results so_far more; split=> [/#|].
  rewrite results 1://; clear results.
  pose n := GROUP * batch{m} + k{m} %/ 4; pose row := k{m} %% 4.
  have [n_in [row_in count]] : 0 <= n < 4 * GROUP /\ 0 <= row < 4 /\
    16 * ahead + 4 * GROUP * batch{m} + k{m} = 4 * (4 * ahead + n) + row by smt().
  move: n row n_in row_in count => n row n_in row_in /= count.
  have := last_word _ _ _ _ n row n_in row_in state_ start_ counter; rewrite /word /= => ->.
  have := written_next stream{m} input (4 * ahead + n) row _ row_in _; 1,2: smt().
  have [same_block same_word] : (4 * ahead + n) %/ 4 = ahead + n %/ 4 /\
    (4 * ahead + n + row) %% 4 = (n + row) %% 4 by smt().
  by rewrite at (addzA _ k{m}) count /place /word /= same_block same_word /#.
by wp; ecall (quarter_rounds_correct x (GROUP * batch) 1 GROUP 1 0); auto => /> /#.
qed.
