(* The kernel's main routine cut into steps. The model writes out the body of a do-while loop
   twice; here it is one procedure, so that it is proved once. *)
require import AllCore IntDiv.
from Jasmin require import JModel_x86.
require import Model Params.

module Steps = {
  proc load_input(input : BArray384.t) : State.t * Start.t = {
    var x, start, w, v;
    start <- witness;
    x <- witness;
    w <- 0;
    while (w < 16) {
      if (w < 4) { v <- BArray128.get256 cHACHA20_CONSTANTS w; }
      else { v <- BArray384.get256 input (w - 4); }
      start <- Start.set256 start w v;
      if (w %% 4 <> 0) { x <- State.set256 x (16 * GROUP + w) v; }
      w <- w + 1;
    }
    return (x, start);
  }

  proc load_columns(x : State.t, start : Start.t) : State.t * Start.t = {
    var v, g, w;
    v <- Start.get256 start 12;
    g <- 0;
    while (g < GROUP) {
      x <- State.set256 x (16 * g + 12) v;
      start <- Start.set256 start (16 + g) v;
      v <- VPADD_8u32 v oNE;
      g <- g + 1;
    }
    start <- Start.set256 start 12 v;
    w <- 0;
    while (w < 3) {
      v <- Start.get256 start (4 * w);
      g <- 0;
      while (g < GROUP) {
        x <- State.set256 x (16 * g + 4 * w) v;
        g <- g + 1;
      }
      w <- w + 1;
    }
    return (x, start);
  }

  proc rounds(x : State.t, rotate16 rotate8 : W256.t) : State.t = {
    var rounds;
    x <@ M.update(x, rotate16, rotate8, 0, 4, GROUP, 0, 0);
    x <@ M.round(x, rotate16, rotate8, 1, 1);
    rounds <- W64.of_int 2;
    x <@ M.round(x, rotate16, rotate8, 0, 0);
    rounds <- rounds + W64.of_int 2;
    while (rounds \ult W64.of_int 20) {
      x <@ M.round(x, rotate16, rotate8, 1, 0);
      x <@ M.round(x, rotate16, rotate8, 0, 0);
      rounds <- rounds + W64.of_int 2;
    }
    return x;
  }

  proc group(stream : Stream.t, offset : W64.t, x : State.t, start : Start.t,
      rotate16 rotate8 : W256.t) : Stream.t * State.t * Start.t = {
    (x, start) <@ load_columns(x, start);
    x <@ rounds(x, rotate16, rotate8);
    stream <@ M.last_round(stream, offset, x, start, rotate16, rotate8);
    return (stream, x, start);
  }

  proc blocks(stream : Stream.t, input : BArray384.t) : Stream.t = {
    var x, start, offset, rotate16, rotate8;
    rotate16 <- rOTATE16;
    rotate8 <- rOTATE8;
    (x, start) <@ load_input(input);
    x <@ M.update(x, rotate16, rotate8, 4 * GROUP + 1, 1, 3, 0, 0);
    offset <- W64.of_int 0;
    (stream, x, start) <@ group(stream, offset, x, start, rotate16, rotate8);
    offset <- offset + W64.of_int (512 * GROUP);
    while (offset \ult W64.of_int (512 * BLOCKS)) {
      (stream, x, start) <@ group(stream, offset, x, start, rotate16, rotate8);
      offset <- offset + W64.of_int (512 * GROUP);
    }
    return stream;
  }
}.

equiv steps_are_the_kernel : M.chacha20_blocks_x8 ~ Steps.blocks : ={arg} ==> ={res}.
proof.
proc; inline Steps.group Steps.rounds Steps.load_columns Steps.load_input.
swap{1} [3..4] -2; sim.
qed.
