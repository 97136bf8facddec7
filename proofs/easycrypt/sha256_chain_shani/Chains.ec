(* The routine for chains leaves the end of its chain in each lane. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model Params Spec Lanes Vector128 ShaNi ShaNiBytes ShaNiSpec ShaNiChainSpec.
require import Streams Steps.

(* The block of which these are words 4 to 15. *)
op block_ending (words : BArray48.t) : block =
  (W128.zero, BArray48.get128 words 0, BArray48.get128 words 1, BArray48.get128 words 2).

lemma load_mask_correct mask0 :
  phoare [Steps.load_mask : mask = mask0 ==>
    block_ending res = replaced AT (pair_at (BArray32.get128d mask0) 0)] = 1%r.
proof.
proc; inline *; do 2! unroll for ^while; auto => &m ->.
by rewrite /replaced /reverse_both /reverse; cbv block_ending placed pair_at.
qed.

op state_at (states : BArray256.t) (at : int) : pair =
  state_in (pair_at (BArray256.get128d states) at).

op first_at (firsts : BArray512.t) (at : int) : block =
  block_at (BArray512.get128d firsts) (2 * at).

lemma load_correct states0 firsts0 r at0 :
  phoare [Steps.load : states = states0 /\ firsts = firsts0 /\ block_ending replaced = r /\
    at = at0 ==>
    forall s, 0 <= s < STREAMS =>
      let v = state_at states0 (W64.to_uint at0 + 32 * s) in
      let b = first_at firsts0 (W64.to_uint at0 + 32 * s) in
      variables_of res.`2 s = v /\ variables_of res.`3 s = four_rounds v b.`1 0 /\
      block_of res.`4 s = b /\ block_of res.`5 s = cleared r b] = 1%r.
proof.
proc; do 9! unroll for ^while; inline *; wp; skip => &m [# -> -> <- ->].
have := constants_correct 0 _; first done.
move: sHA256_K => table /= constants; apply each_below.
cbv state_at first_at state_in reverse_both reverse block_at reverse_words four_rounds cleared
  variables_of block_of block_ending pair_at regroup.
by rewrite constants mulzDr.
qed.

lemma compress_correct (start : int -> pair) (b : int -> block) :
  phoare [Steps.compress : forall s, 0 <= s < STREAMS => variables_of before s = start s /\
      variables_of shared s = four_rounds (start s) (b s).`1 0 /\ block_of w s = b s ==>
    forall s, 0 <= s < STREAMS => variables_of res.`1 s = compress (start s) (b s)] = 1%r.
proof.
proc; do 2! cfold ^count<-; do 2! unroll for ^while; wp; ecall (rounds_correct v w 1).
auto => &m given /= result each s s_in; rewrite -compress_resumes.
have [# start_ <- <-] := given s s_in; rewrite -start_; clear start_.
move: s s_in; apply each_below.
by have := each 1; have := each 0; cbv variables_of add => <- <-.
qed.

lemma next_blocks_correct r v0 kept0 :
  phoare [Steps.next_blocks : replaced = r /\ v = v0 /\ kept = kept0 ==>
    forall s, 0 <= s < STREAMS =>
      block_of res.`2 s = stepped AT (block_of kept0 s) /\
      block_of res.`1 s =
        filled AT (block_ending r) (variables_of v0 s) (stepped AT (block_of kept0 s))] = 1%r.
proof.
proc; inline *; do 5! unroll for ^while; wp; skip => &m [# -> -> ->] /=; apply each_below.
by rewrite /filled /stepped; cbv variables_of block_of block_ending placed regroup.
qed.

lemma store_correct ends0 (lane : int -> pair) at0 :
  phoare [Steps.store : ends = ends0 /\ at = at0 /\ variables_of v 0 = lane (W64.to_uint at0) /\
    variables_of v 1 = lane (W64.to_uint at0 + 32) ==>
    res = with_two ends0 lane (W64.to_uint at0)] = 1%r.
proof.
rewrite /with_two; proc; inline *; unroll for ^while; wp; skip => &m [# -> -> <- <-].
by cbv with_state state_out reverse_both reverse variables_of regroup.
qed.

op lane (states : BArray256.t) (firsts : BArray512.t) (mask : pair) (at : int) : pair =
  chain AT mask (state_at states at) (first_at firsts at).

lemma two_chains_correct mask ends0 states0 firsts0 at0 :
  phoare [Steps.two_chains : ends = ends0 /\ states = states0 /\ firsts = firsts0 /\ at = at0 /\
    block_ending replaced = ShaNi.replaced AT mask ==>
    res.`1 = with_two ends0 (lane states0 firsts0 mask) (W64.to_uint at0)] = 1%r.
proof.
pose start s := state_at states0 (W64.to_uint at0 + 32 * s).
pose b n s := chain_block AT mask (start s) (first_at firsts0 (W64.to_uint at0 + 32 * s)) n.
proc; call (store_correct ends0 (lane states0 firsts0 mask) at0).
while (block_ending replaced = ShaNi.replaced AT mask /\ 1 <= W64.to_uint step <= 15 /\
  forall s, 0 <= s < STREAMS => variables_of before s = start s /\
    variables_of shared s = four_rounds (start s) (b (W64.to_uint step - 1) s).`1 0 /\
    variables_of v s = compress (start s) (b (W64.to_uint step - 1) s) /\
    block_of kept s = cleared (ShaNi.replaced AT mask) (b (W64.to_uint step - 1) s))
  (15 - W64.to_uint step).
+ move=> z; wp; call (compress_correct start (b (15 - z))).
  ecall (next_blocks_correct replaced v kept).
  auto => &m [# -> begun _ so_far]; rewrite W64.ultE /= => more <- blocks blocks_.
  rewrite W64.to_uintD_small /= 1:/# (: 15 - (15 - W64.to_uint step{m}) = W64.to_uint step{m}) 1:/#.
  have next : forall s, b (W64.to_uint step{m}) s = next_block AT mask
    (compress (start s) (b (W64.to_uint step{m} - 1) s)) (b (W64.to_uint step{m} - 1) s).
  + by move=> s; rewrite /b -chain_blockS 1:/#.
  split=> [s s_in|_ sums sums_].
  + have [_ ->] := blocks_ s s_in; have [# -> -> -> ->] := so_far s s_in.
    by rewrite next next_keeps_first_words.
  split; last by clear; smt().
  split=> [|s s_in]; first by move: begun more; clear; smt().
  have [-> _] := blocks_ s s_in; have [# -> -> _ ->] := so_far s s_in.
  by rewrite sums_ 1:// /= next next_keeps_first_words cleared_next.
wp; call (compress_correct start (b 0)).
wp; call (load_correct states0 firsts0 (ShaNi.replaced AT mask) at0).
auto => &m [# -> -> -> -> ->] /= loaded loaded_; split=> [s /loaded_|_ sums sums_].
+ by rewrite /b chain_block0.
split=> [s s_in|kept step v].
+ by have := loaded_ s s_in; rewrite sums_ 1:// /b chain_block0.
rewrite W64.ultE /=; split=> [|over [step_in each]]; first by clear; smt().
have := each 1; have := each 0; rewrite (: W64.to_uint step = 15) /=.
+ by move: over step_in; clear; smt().
by move=> [# _ _ -> _] [# _ _ -> _].
qed.

lemma steps_correct states0 firsts0 mask0 :
  phoare [Steps.chains : states = states0 /\ firsts = firsts0 /\ mask = mask0 ==>
    written res (lane states0 firsts0 (pair_at (BArray32.get128d mask0) 0)) 256] = 1%r.
proof.
proc; while (states = states0 /\ firsts = firsts0 /\
  block_ending replaced = ShaNi.replaced AT (pair_at (BArray32.get128d mask0) 0) /\
  W64.to_uint at <= 256 /\ W64.to_uint at %% 64 = 0 /\
  written ends (lane states0 firsts0 (pair_at (BArray32.get128d mask0) 0)) (W64.to_uint at))
  (256 - W64.to_uint at).
+ move=> z; wp.
  ecall (two_chains_correct (pair_at (BArray32.get128d mask0) 0) ends states firsts at).
  auto => &m [# -> -> -> _ aligned so_far]; rewrite W64.uleE /= => more <- result ->.
  have ? := W64.to_uint_cmp at{m}.
  by rewrite W64.to_uintD_small /= 1:/# written_two /#.
exlim ends => ends0; wp.
call (two_chains_correct (pair_at (BArray32.get128d mask0) 0) ends0 states0 firsts0 W64.zero).
wp; call (load_mask_correct mask0); auto => &m [# <- -> -> ->] /= r -> /= result ->.
rewrite (written_two _ _ 0) ?written_none //= => at out.
by rewrite W64.uleE /= /#.
qed.

lemma chains_correct states0 firsts0 mask0 :
  phoare [M.sha256_chain_x8 : states = states0 /\ firsts = firsts0 /\ mask = mask0 ==>
    written res (lane states0 firsts0 (pair_at (BArray32.get128d mask0) 0)) 256] = 1%r.
proof.
conseq steps_are_the_kernel (steps_correct states0 firsts0 mask0) => // &m given.
by exists arg{m}.
qed.

lemma written_equals_spec ends states firsts mask :
  written ends (lane states firsts (pair_at (BArray32.get128d mask) 0)) 256 =>
  forall l old, 0 <= l < 8 => size old = 32 =>
    byte_string (BArray256.get8 ends) (32 * l) 32 =
    sha256_chain old (byte_string (BArray256.get8 states) (32 * l) 32)
      (byte_string (BArray512.get8 firsts) (64 * l) 64) (byte_string (BArray32.get8 mask) 0 32) AT.
proof.
move=> complete l old l_in size_old; rewrite (string_of_pair _ _ BArray256.get128d_byte states).
rewrite (string_of_block _ _ BArray512.get128d_byte).
rewrite (string_of_mask _ _ BArray32.get128d_byte mask) chain_equals_spec 1,2://.
apply (string_of_state _ _ BArray256.get128d_byte).
by rewrite (written_all _ _ _ complete l_in) /lane /first_at -mulzA.
qed.
