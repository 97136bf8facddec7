(* SHA-256 and its chains on 128-bit vectors, as the kernels for the SHA extensions compute them in
   one stream. ShaNiSpec and ShaNiChainSpec show that these are the specification's functions. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Vector128.
require Sha2.

type pair = W128.t * W128.t.
type block = W128.t * W128.t * W128.t * W128.t.

op reverse_both (p : pair) : pair = (reverse p.`1, reverse p.`2).

(* Between the halves of a state, as big-endian numbers, and the working variables. *)
op regroup (p : pair) : pair = (VPUNPCKH_2u64 p.`2 p.`1, VPUNPCKL_2u64 p.`2 p.`1).

op [opaque smt_opaque] state_in (p : pair) : pair = regroup (reverse_both p).
op [opaque smt_opaque] state_out (v : pair) : pair = reverse_both (regroup v).

(* What a buffer holds from byte `at` on, given the vector at each of its bytes. *)
op pair_at (vector : int -> W128.t) (at : int) : pair = (vector at, vector (at + 16)).

op block_at (vector : int -> W128.t) (at : int) : block =
  (reverse_words (vector at), reverse_words (vector (at + 16)),
   reverse_words (vector (at + 32)), reverse_words (vector (at + 48))).

(* Items 4i to 4i + 3 of a sequence of words. *)
op four (item : int -> W32.t) (i : int) : W128.t =
  pack4 [item (4 * i); item (4 * i + 1); item (4 * i + 2); item (4 * i + 3)].

op [opaque smt_opaque] four_rounds (v : pair) (words : W128.t) (i : int) : pair =
  let given = VPADD_4u32 words (four Sha2.Sha256.K i) in
  let cdgh = SHA256RNDS2 v.`2 v.`1 given in
  (SHA256RNDS2 v.`1 cdgh (VPSHUFD_128 given (W8.of_int 14)), cdgh).

op [opaque smt_opaque] four_words (w0 w1 w2 w3 : W128.t) : W128.t =
  SHA256MSG2 (VPADD_4u32 (SHA256MSG1 w0 w1) (VPALIGNR_128 w3 w2 (W8.of_int 4))) w3.

op slide (b : block) : block = (b.`2, b.`3, b.`4, four_words b.`1 b.`2 b.`3 b.`4).

(* Words 4i to 4i + 3 of a block's schedule. *)
op [opaque smt_opaque] words (b : block) (i : int) : W128.t = (iter i slide b).`1.

lemma first_words b : (words b 0, words b 1, words b 2, words b 3) = b.
proof. by rewrite /words (iterS 2) // (iterS 1) // iter1 iter0 // /slide; case: b. qed.

lemma later_words b i : 0 <= i =>
  words b (i + 4) = four_words (words b i) (words b (i + 1)) (words b (i + 2)) (words b (i + 3)).
proof.
move=> ge0_i; rewrite /words (iterS (i + 3)) 1:/# (iterS (i + 2)) 1:/# (iterS (i + 1)) 1:/#.
by rewrite (iterS i) 1://; move: (iter i slide b) => c; cbv slide.
qed.

(* Rounds 4 start to 4 stop - 1. *)
op [opaque smt_opaque] rounds (b : block) (start stop : int) (v : pair) : pair =
  iteri stop (fun i v => if start <= i then four_rounds v (words b i) i else v) v.

lemma rounds0 b start v : rounds b start 0 v = v.
proof. by rewrite /rounds iteri0. qed.

lemma roundsS b start i v : 0 <= i =>
  rounds b start (i + 1) v =
  if start <= i then four_rounds (rounds b start i v) (words b i) i else rounds b start i v.
proof. by move=> ge0_i; rewrite /rounds iteriS. qed.

op add (u v : pair) : pair = (VPADD_4u32 u.`1 v.`1, VPADD_4u32 u.`2 v.`2).

op [opaque smt_opaque] compress (v : pair) (b : block) : pair = add (rounds b 0 16 v) v.

lemma compress_resumes v (b : block) : add (rounds b 1 16 (four_rounds v b.`1 0)) v = compress v b.
proof.
suff same : forall i, 0 <= i => rounds b 1 (i + 1) (four_rounds v b.`1 0) = rounds b 0 (i + 1) v.
+ by rewrite /compress (same 15).
elim=> [|i ge0_i so_far]; first by rewrite !roundsS // !rounds0 /= /words iter0.
by rewrite !(roundsS _ _ (i + 1)) 1,2:/# so_far !ifT 1,2:/#.
qed.

(* The first `count` blocks of a buffer, in turn. *)
op [opaque smt_opaque] compress_blocks (v : pair) (vector : int -> W128.t) (count : int) : pair =
  iteri count (fun n v => compress v (block_at vector (64 * n))) v.

(* The block that has two big-endian numbers from byte `at` on, and zeros elsewhere. *)
op placed (at : int) (p : pair) : block =
  (W128.zero,
   VPSHUFD_128 (VPSRLDQ_128 p.`1 (W8.of_int (at - 16))) (W8.of_int 27),
   VPSHUFD_128 (VPALIGNR_128 p.`1 p.`2 (W8.of_int (at - 16))) (W8.of_int 27),
   VPSHUFD_128 (VPSLLDQ_128 p.`2 (W8.of_int (32 - at))) (W8.of_int 27)).

(* The bits of a block that a digest replaces. *)
op [opaque smt_opaque] replaced (at : int) (mask : pair) : block = placed at (reverse_both mask).

op [opaque smt_opaque] cleared (r b : block) : block =
  (b.`1, invw r.`2 `&` b.`2, invw r.`3 `&` b.`3, invw r.`4 `&` b.`4).

op [opaque smt_opaque] stepped (at : int) (b : block) : block =
  (b.`1, VPADD_16u8 b.`2 (W128.of_int (2 ^ (32 + 8 * (24 - at)))), b.`3, b.`4).

op [opaque smt_opaque] filled (at : int) (r : block) (v : pair) (kept : block) : block =
  let d = placed at (regroup v) in
  (kept.`1, (d.`2 `&` r.`2) `^` kept.`2, (d.`3 `&` r.`3) `^` kept.`3, (d.`4 `&` r.`4) `^` kept.`4).

op next_block (at : int) (mask digest : pair) (b : block) : block =
  filled at (replaced at mask) digest (stepped at (cleared (replaced at mask) b)).

lemma next_keeps_first_words at mask digest b : (next_block at mask digest b).`1 = b.`1.
proof. by rewrite /next_block /filled /stepped /cleared. qed.

(* The block of step n of the chain that starts with block b. *)
op [opaque smt_opaque] chain_block (at : int) (mask v : pair) (b : block) (n : int) : block =
  iter n (fun b => next_block at mask (compress v b) b) b.

lemma chain_block0 at mask v b : chain_block at mask v b 0 = b.
proof. by rewrite /chain_block iter0. qed.

lemma chain_blockS at mask v b n : 0 <= n =>
  chain_block at mask v b (n + 1) =
  next_block at mask (compress v (chain_block at mask v b n)) (chain_block at mask v b n).
proof. by move=> ge0_n; rewrite /chain_block iterS. qed.

op chain (at : int) (mask v : pair) (b : block) : pair = compress v (chain_block at mask v b 14).
