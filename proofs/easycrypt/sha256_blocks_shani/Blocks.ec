(* The routine for consecutive blocks compresses them in turn. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model Params Spec Lanes Vector128 ShaNi ShaNiSpec Streams.

(* The model writes out the body of a do-while loop twice; here it is one procedure. *)
module Steps = {
  proc block(v before : Variables.t, w : Schedules.t, blocks : Message.t, at : W64.t)
      : Variables.t * Variables.t * Schedules.t = {
    var k;
    k <- 0;
    while (k < 4) {
      w <- Schedules.set128 w k (Message.get128d blocks (W64.to_uint at + 16 * k));
      w <- Schedules.set128 w k (VPSHUFB_128 (Schedules.get128 w k) rEVERSE_WORDS);
      k <- k + 1;
    }
    k <- 0;
    while (k < 2) { before <- Variables.set128 before k (Variables.get128 v k); k <- k + 1; }
    (v, w) <@ M.rounds(v, w, 0);
    k <- 0;
    while (k < 2) {
      v <- Variables.set128 v k (VPADD_4u32 (Variables.get128 v k) (Variables.get128 before k));
      k <- k + 1;
    }
    return (v, before, w);
  }

  proc blocks(next state : BArray32.t, blocks : Message.t) : BArray32.t = {
    var before, v, w, k, at, low, high;
    before <- witness;
    v <- witness;
    w <- witness;
    k <- 0;
    while (k < 2) { before <- Variables.set128 before k (BArray32.get128 state k); k <- k + 1; }
    (low, high) <@ M.state_in(Variables.get128 before 0, Variables.get128 before 1);
    v <- Variables.set128 v 0 low;
    v <- Variables.set128 v 1 high;
    at <- W64.of_int 0;
    (v, before, w) <@ block(v, before, w, blocks, at);
    at <- at + W64.of_int 64;
    while (at \ule W64.of_int (64 * (BLOCKS - 1))) {
      (v, before, w) <@ block(v, before, w, blocks, at);
      at <- at + W64.of_int 64;
    }
    (low, high) <@ M.state_out(Variables.get128 v 0, Variables.get128 v 1);
    v <- Variables.set128 v 0 low;
    v <- Variables.set128 v 1 high;
    k <- 0;
    while (k < 2) { next <- BArray32.set128 next k (Variables.get128 v k); k <- k + 1; }
    return next;
  }
}.

equiv steps_are_the_kernel : M.sha256_blocks ~ Steps.blocks : ={arg} ==> ={res}.
proof. by proc; inline Steps.block; sim. qed.

lemma block_correct v0 blocks0 at0 :
  phoare [Steps.block : v = v0 /\ blocks = blocks0 /\ at = at0 ==>
    variables_of res.`1 0 =
    compress (variables_of v0 0) (block_at (Message.get128d blocks0) (W64.to_uint at0))] = 1%r.
proof.
proc; do 3! unroll for ^while; wp; ecall (rounds_correct v w 0); auto => &m [# -> -> ->] /= result.
move=> /(_ 0) /=; rewrite /compress /block_at /reverse_words /variables_of /block_of /= => <-.
by rewrite /add.
qed.

lemma steps_correct state0 blocks0 :
  phoare [Steps.blocks : state = state0 /\ blocks = blocks0 ==> forall old, size old = 32 =>
    byte_string (BArray32.get8 res) 0 32 =
    Rust.loop 0 BLOCKS
      (fun before n => sha256_compress old before (byte_string (Message.get8 blocks0) (64 * n) 64))
      (byte_string (BArray32.get8 state0) 0 32)] = 1%r.
proof.
pose start := state_in (pair_at (BArray32.get128d state0) 0).
proc; unroll for ^while{3}; unroll for ^while; inline M.state_in M.state_out M.state_halves; wp.
while (blocks = blocks0 /\ exists n, 0 <= n <= BLOCKS /\ W64.to_uint at = 64 * n /\
  variables_of v 0 = compress_blocks start (Message.get128d blocks0) n)
  (64 * BLOCKS - W64.to_uint at).
+ move=> z; wp; ecall (block_correct v blocks at).
  auto => &m [# -> [n [# ge0_n _ at now]]].
  rewrite W64.uleE W64.to_uintD at /= => more <- result ->.
  split=> [|/#]; exists (n + 1); do 2! (split; first smt()).
  by rewrite now /compress_blocks iteriS.
wp; ecall (block_correct v blocks at); auto => &m [# -> ->] /= result now; split.
+ exists 1; rewrite now /compress_blocks (iteriS 0) // iteri0 //=.
  by rewrite /start /state_in /reverse_both /reverse /variables_of.
move=> at v; rewrite W64.uleE /=; split=> [/#|over [n [# _ le_n at_ ended]] old size_old].
have ->> : n = BLOCKS by smt().
rewrite (string_of_pair _ _ BArray32.get128d_byte state0).
rewrite (blocks_equal_spec _ _ (fun at => byte_string (Message.get8 blocks0) at 64)
  (Message.get128d blocks0)) 1,2://; first exact (string_of_block _ _ Message.get128d_byte).
apply (string_of_state _ _ BArray32.get128d_byte).
by rewrite -ended /state_out /reverse_both /reverse /pair_at.
qed.

lemma blocks_correct state0 blocks0 :
  phoare [M.sha256_blocks : state = state0 /\ blocks = blocks0 ==> forall old, size old = 32 =>
    byte_string (BArray32.get8 res) 0 32 =
    Rust.loop 0 BLOCKS
      (fun before n => sha256_compress old before (byte_string (Message.get8 blocks0) (64 * n) 64))
      (byte_string (BArray32.get8 state0) 0 32)] = 1%r.
proof.
by conseq steps_are_the_kernel (steps_correct state0 blocks0) => // &m given; exists arg{m}.
qed.
