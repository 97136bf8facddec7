(* The routine for chains cut into steps. The model writes out the body of a do-while loop twice;
   here it is one procedure, so that it is proved once. *)
require import AllCore IntDiv.
from Jasmin require import JModel_x86.
require import Model Params.

module Steps = {
  proc load_mask(mask : BArray32.t) : BArray48.t = {
    var replaced, high, low, words, k;
    replaced <- witness;
    high <- BArray32.get128d mask 0;
    high <- VPSHUFB_128 high rEVERSE;
    low <- BArray32.get128d mask 16;
    low <- VPSHUFB_128 low rEVERSE;
    words <@ M.placed(high, low);
    k <- 0;
    while (k < 3) { replaced <- BArray48.set128 replaced k (BArray48.get128 words k); k <- k + 1; }
    return replaced;
  }

  proc load(states : BArray256.t, firsts : BArray512.t, replaced : BArray48.t, at : W64.t,
      v before shared : Variables.t, w kept : Schedules.t)
      : Variables.t * Variables.t * Variables.t * Schedules.t * Schedules.t = {
    var s, k, low, high, abef, cdgh;
    s <- 0;
    while (s < STREAMS) {
      low <- BArray256.get128d states (W64.to_uint at + 32 * s);
      high <- BArray256.get128d states (W64.to_uint at + 32 * s + 16);
      (abef, cdgh) <@ M.state_in(low, high);
      v <- Variables.set128 v (2 * s) abef;
      v <- Variables.set128 v (2 * s + 1) cdgh;
      k <- 0;
      while (k < 2) {
        before <- Variables.set128 before (2 * s + k) (Variables.get128 v (2 * s + k));
        k <- k + 1;
      }
      k <- 0;
      while (k < 4) {
        w <- Schedules.set128 w (4 * s + k)
          (BArray512.get128d firsts (2 * W64.to_uint at + 64 * s + 16 * k));
        w <- Schedules.set128 w (4 * s + k)
          (VPSHUFB_128 (Schedules.get128 w (4 * s + k)) rEVERSE_WORDS);
        k <- k + 1;
      }
      kept <- Schedules.set128 kept (4 * s) (Schedules.get128 w (4 * s));
      k <- 0;
      while (k < 3) {
        low <- BArray48.get128 replaced k;
        low <- VPANDN_128 low (Schedules.get128 w (4 * s + 1 + k));
        kept <- Schedules.set128 kept (4 * s + 1 + k) low;
        k <- k + 1;
      }
      (abef, cdgh) <@ M.four_rounds(Variables.get128 v (2 * s), Variables.get128 v (2 * s + 1),
        Schedules.get128 w (4 * s), 0);
      v <- Variables.set128 v (2 * s) abef;
      v <- Variables.set128 v (2 * s + 1) cdgh;
      k <- 0;
      while (k < 2) {
        shared <- Variables.set128 shared (2 * s + k) (Variables.get128 v (2 * s + k));
        k <- k + 1;
      }
      s <- s + 1;
    }
    return (v, before, shared, w, kept);
  }

  proc compress(v before shared : Variables.t, w : Schedules.t) : Variables.t * Schedules.t = {
    var k, count;
    count <- 2 * STREAMS;
    k <- 0;
    while (k < count) { v <- Variables.set128 v k (Variables.get128 shared k); k <- k + 1; }
    (v, w) <@ M.rounds(v, w, 1);
    count <- 2 * STREAMS;
    k <- 0;
    while (k < count) {
      v <- Variables.set128 v k (VPADD_4u32 (Variables.get128 v k) (Variables.get128 before k));
      k <- k + 1;
    }
    return (v, w);
  }

  proc next_blocks(replaced : BArray48.t, v : Variables.t, w kept : Schedules.t)
      : Schedules.t * Schedules.t = {
    var s, k, low, high, words;
    s <- 0;
    while (s < STREAMS) {
      low <- Schedules.get128 kept (4 * s + 1);
      low <- VPADD_16u8 low nEXT_STEP;
      kept <- Schedules.set128 kept (4 * s + 1) low;
      (high, low) <@ M.state_halves(Variables.get128 v (2 * s), Variables.get128 v (2 * s + 1));
      words <@ M.placed(high, low);
      w <- Schedules.set128 w (4 * s) (Schedules.get128 kept (4 * s));
      k <- 0;
      while (k < 3) {
        w <- Schedules.set128 w (4 * s + 1 + k)
          (BArray48.get128 words k `&` BArray48.get128 replaced k);
        w <- Schedules.set128 w (4 * s + 1 + k)
          (Schedules.get128 w (4 * s + 1 + k) `^` Schedules.get128 kept (4 * s + 1 + k));
        k <- k + 1;
      }
      s <- s + 1;
    }
    return (w, kept);
  }

  proc store(ends : BArray256.t, at : W64.t, v : Variables.t) : BArray256.t = {
    var s, low, high;
    s <- 0;
    while (s < STREAMS) {
      (low, high) <@ M.state_out(Variables.get128 v (2 * s), Variables.get128 v (2 * s + 1));
      ends <- BArray256.set128d ends (W64.to_uint at + 32 * s) low;
      ends <- BArray256.set128d ends (W64.to_uint at + 32 * s + 16) high;
      s <- s + 1;
    }
    return ends;
  }

  proc two_chains(ends states : BArray256.t, firsts : BArray512.t, replaced : BArray48.t,
      at : W64.t, v before shared : Variables.t, w kept : Schedules.t)
      : BArray256.t * Variables.t * Variables.t * Variables.t * Schedules.t * Schedules.t = {
    var step;
    (v, before, shared, w, kept) <@ load(states, firsts, replaced, at, v, before, shared, w, kept);
    step <- W64.of_int 0;
    (v, w) <@ compress(v, before, shared, w);
    step <- step + W64.of_int 1;
    while (step \ult W64.of_int 15) {
      (w, kept) <@ next_blocks(replaced, v, w, kept);
      (v, w) <@ compress(v, before, shared, w);
      step <- step + W64.of_int 1;
    }
    ends <@ store(ends, at, v);
    return (ends, v, before, shared, w, kept);
  }

  proc chains(ends states : BArray256.t, firsts : BArray512.t, mask : BArray32.t) : BArray256.t = {
    var before, kept, shared, v, w, replaced, at;
    before <- witness;
    kept <- witness;
    shared <- witness;
    v <- witness;
    w <- witness;
    replaced <@ load_mask(mask);
    at <- W64.of_int 0;
    (ends, v, before, shared, w, kept) <@
      two_chains(ends, states, firsts, replaced, at, v, before, shared, w, kept);
    at <- at + W64.of_int (32 * STREAMS);
    while (at \ule W64.of_int (256 - 32 * STREAMS)) {
      (ends, v, before, shared, w, kept) <@
        two_chains(ends, states, firsts, replaced, at, v, before, shared, w, kept);
      at <- at + W64.of_int (32 * STREAMS);
    }
    return ends;
  }
}.

equiv steps_are_the_kernel : M.sha256_chain_x8 ~ Steps.chains : ={arg} ==> ={res}.
proof.
proc; inline Steps.two_chains Steps.load_mask Steps.load Steps.compress.
inline Steps.next_blocks Steps.store.
by swap{1} 3 3; sim.
qed.
