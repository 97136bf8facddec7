(* The kernel compresses the eight lanes, two at a time. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model Params Vector128 ShaNi Streams.

(* The model writes out the body of a do-while loop twice; here it is one procedure. *)
module Steps = {
  proc two_lanes(next states : BArray256.t, blocks : BArray512.t, at : W64.t,
      v before : Variables.t, w : Schedules.t)
      : BArray256.t * Variables.t * Variables.t * Schedules.t = {
    var s, k, count, low, high, abef, cdgh;
    s <- 0;
    while (s < STREAMS) {
      low <- BArray256.get128d states (W64.to_uint at + 32 * s);
      high <- BArray256.get128d states (W64.to_uint at + 32 * s + 16);
      (abef, cdgh) <@ M.state_in(low, high);
      v <- Variables.set128 v (2 * s) abef;
      v <- Variables.set128 v (2 * s + 1) cdgh;
      s <- s + 1;
    }
    count <- 2 * STREAMS;
    k <- 0;
    while (k < count) { before <- Variables.set128 before k (Variables.get128 v k); k <- k + 1; }
    count <- 4 * STREAMS;
    k <- 0;
    while (k < count) {
      w <- Schedules.set128 w k (BArray512.get128d blocks (2 * W64.to_uint at + 16 * k));
      w <- Schedules.set128 w k (VPSHUFB_128 (Schedules.get128 w k) rEVERSE_WORDS);
      k <- k + 1;
    }
    (v, w) <@ M.rounds(v, w, 0);
    count <- 2 * STREAMS;
    k <- 0;
    while (k < count) {
      v <- Variables.set128 v k (VPADD_4u32 (Variables.get128 v k) (Variables.get128 before k));
      k <- k + 1;
    }
    s <- 0;
    while (s < STREAMS) {
      (low, high) <@ M.state_out(Variables.get128 v (2 * s), Variables.get128 v (2 * s + 1));
      next <- BArray256.set128d next (W64.to_uint at + 32 * s) low;
      next <- BArray256.set128d next (W64.to_uint at + 32 * s + 16) high;
      s <- s + 1;
    }
    return (next, v, before, w);
  }

  proc lanes(next states : BArray256.t, blocks : BArray512.t) : BArray256.t = {
    var before, v, w, at;
    before <- witness;
    v <- witness;
    w <- witness;
    at <- W64.of_int 0;
    (next, v, before, w) <@ two_lanes(next, states, blocks, at, v, before, w);
    at <- at + W64.of_int (32 * STREAMS);
    while (at \ule W64.of_int (256 - 32 * STREAMS)) {
      (next, v, before, w) <@ two_lanes(next, states, blocks, at, v, before, w);
      at <- at + W64.of_int (32 * STREAMS);
    }
    return next;
  }
}.

equiv steps_are_the_kernel : M.sha256_x8 ~ Steps.lanes : ={arg} ==> ={res}.
proof. by proc; inline Steps.two_lanes; sim. qed.

op lane (states : BArray256.t) (blocks : BArray512.t) (at : int) : pair =
  compress (state_in (pair_at (BArray256.get128d states) at))
    (block_at (BArray512.get128d blocks) (2 * at)).

lemma two_lanes_correct next0 states0 blocks0 at0 :
  phoare [Steps.two_lanes : next = next0 /\ states = states0 /\ blocks = blocks0 /\ at = at0 ==>
    res.`1 = with_two next0 (lane states0 blocks0) (W64.to_uint at0)] = 1%r.
proof.
proc; do 3! cfold ^count<-; do 5! unroll for ^while.
inline M.state_in M.state_out M.state_halves.
wp; ecall (rounds_correct v w 0); auto => &m [# -> -> -> ->] /= result each.
have := each 1; have := each 0; clear each.
rewrite /with_two /with_state /lane /compress /state_in /state_out /reverse_both /reverse.
rewrite /block_at /reverse_words mulzDr.
by cbv variables_of block_of pair_at regroup add => <- <-.
qed.

lemma steps_correct states0 blocks0 :
  phoare [Steps.lanes : states = states0 /\ blocks = blocks0 ==>
    written res (lane states0 blocks0) 256] = 1%r.
proof.
proc; while (states = states0 /\ blocks = blocks0 /\ W64.to_uint at <= 256 /\
  W64.to_uint at %% 64 = 0 /\ written next (lane states0 blocks0) (W64.to_uint at))
  (256 - W64.to_uint at).
+ move=> z; wp; ecall (two_lanes_correct next states blocks at).
  auto => &m [# -> -> _ aligned so_far]; rewrite W64.uleE /= => more <- result ->.
  have ? := W64.to_uint_cmp at{m}.
  by rewrite W64.to_uintD_small /= 1:/# written_two /#.
wp; ecall (two_lanes_correct next states blocks at); auto => &m [# -> ->] /= result ->.
rewrite (written_two _ _ 0) ?written_none //= => at out.
by rewrite W64.uleE /= /#.
qed.

lemma lanes_correct states0 blocks0 :
  phoare [M.sha256_x8 : states = states0 /\ blocks = blocks0 ==>
    written res (lane states0 blocks0) 256] = 1%r.
proof.
by conseq steps_are_the_kernel (steps_correct states0 blocks0) => // &m given; exists arg{m}.
qed.
