(* SHA-2 as FIPS 180-4 writes it, for either size of word. Sha2Spec.ec shows that the generated
   specification computes this. *)
require import AllCore IntDiv List.
from Jasmin require import JWord.
require import Spec.

abstract theory Standard.
  type word.
  op BYTES : int.
  op ROUNDS : int.
  op K : int -> word.
  op UPPER0 : int * int * int.
  op UPPER1 : int * int * int.
  op LOWER0 : int * int * int.
  op LOWER1 : int * int * int.
  op ( + ) : word -> word -> word.
  op ( +^ ) : word -> word -> word.
  op andw : word -> word -> word.
  op invw : word -> word.
  op rotr : word -> int -> word.
  op shr : word -> int -> word.
  (* The bytes of a word, from the lowest, and the word with given bytes. *)
  op ( \bits8 ) : word -> int -> W8.t.
  op pack : (int -> W8.t) -> word.

  (* Section 4.1. *)
  op ch (x y z : word) : word = andw x y +^ andw (invw x) z.
  op maj (x y z : word) : word = andw x y +^ andw x z +^ andw y z.
  op upper_sigma (c : int * int * int) (x : word) = rotr x c.`1 +^ rotr x c.`2 +^ rotr x c.`3.
  op lower_sigma (c : int * int * int) (x : word) = rotr x c.`1 +^ rotr x c.`2 +^ shr x c.`3.

  (* The schedule of the block with words m 0 to m 15. W_first and W_next say what it is. *)
  op next_word (w2 w7 w15 w16 : word) : word =
    lower_sigma LOWER1 w2 + w7 + lower_sigma LOWER0 w15 + w16.

  op slide (w : int -> word) (j : int) : word =
    if j < 15 then w (j + 1) else next_word (w 14) (w 9) (w 1) (w 0).

  op [opaque smt_opaque] W (m : int -> word) (t : int) : word = iter t slide m 0.

  lemma slid m j : 0 <= j => j < 16 => forall t, 0 <= t => iter t slide m j = W m (t + j).
  proof.
  elim: j => [|j j_ge0 so_far] j_lt t t_ge0; first by rewrite /W.
  by rewrite (: t + (j + 1) = t + 1 + j) 1:/# -so_far 1,2:/# iterS // {2}/slide ifT 1:/#.
  qed.

  lemma W_first m t : 0 <= t < 16 => W m t = m t.
  proof. by move=> [t_ge0 t_lt]; have := slid m t t_ge0 t_lt 0; rewrite iter0 //= => ->. qed.

  lemma W_next m t : 16 <= t =>
    W m t = next_word (W m (t - 2)) (W m (t - 7)) (W m (t - 15)) (W m (t - 16)).
  proof.
  move=> t_ge; rewrite {1}(: t = t - 16 + 1 + 15) 1:/# -slid 1..3:/# iterS 1:/# {1}/slide /=.
  by rewrite !slid //= /#.
  qed.

  (* The working variables a to h. *)
  type state = word * word * word * word * word * word * word * word.

  op item (s : state) (i : int) : word =
    nth witness [s.`1; s.`2; s.`3; s.`4; s.`5; s.`6; s.`7; s.`8] i.

  op state_of (f : int -> word) : state = (f 0, f 1, f 2, f 3, f 4, f 5, f 6, f 7).

  lemma item_state_of f i : 0 <= i < 8 => item (state_of f) i = f i.
  proof. by rewrite /item /state_of /= /#. qed.

  (* Step 3 of sections 6.2.2 and 6.4.2. *)
  op T1 (s : state) (k w : word) : word =
    s.`8 + upper_sigma UPPER1 s.`5 + ch s.`5 s.`6 s.`7 + k + w.

  op T2 (s : state) : word = upper_sigma UPPER0 s.`1 + maj s.`1 s.`2 s.`3.

  op round (s : state) (k w : word) : state =
    (T1 s k w + T2 s, s.`1, s.`2, s.`3, s.`4 + T1 s k w, s.`5, s.`6, s.`7).

  op [opaque smt_opaque] rounds (h : state) (m : int -> word) (count : int) : state =
    iteri count (fun t s => round s (K t) (W m t)) h.

  lemma rounds0 h m : rounds h m 0 = h.
  proof. by rewrite /rounds iteri0. qed.

  lemma roundsS h m t : 0 <= t => rounds h m (t + 1) = round (rounds h m t) (K t) (W m t).
  proof. by move=> t_ge0; rewrite /rounds iteriS. qed.

  (* Step 4. *)
  op compress (h : state) (m : int -> word) : state =
    state_of (fun i => item h i + item (rounds h m ROUNDS) i).

  (* Big-endian word i of the string that starts at `start`, and byte k of a state's string. *)
  op word_at (byte : int -> W8.t) (start i : int) : word =
    pack (fun k => byte (start + BYTES * i + (BYTES - 1 - k))).

  op state_at (byte : int -> W8.t) (start : int) : state = state_of (word_at byte start).

  op byte_of (s : state) (k : int) : W8.t = item s (k %/ BYTES) \bits8 (BYTES - 1 - k %% BYTES).

  (* So that no variable moves, round t finds variable i in place (i - t) mod 8, seen through
     `view`, and changes two places. *)
  op rotated ['a] (view : word -> 'a) (place : int -> 'a) (s : state) (t : int) : bool =
    forall i, 0 <= i < 8 => place ((i - t) %% 8) = view (item s i).

  lemma rotated_at ['a] (view : word -> 'a) place s t i j :
    rotated view place s t => 0 <= i < 8 => j = (i - t) %% 8 => place j = view (item s i).
  proof. by move=> each i_in ->; apply each. qed.

  lemma rotated_round ['a] (view : word -> 'a) place place' s t k w :
    rotated view place s t =>
    (forall j, 0 <= j < 8 => place' j =
      if j = (7 - t) %% 8 then view (T1 s k w + T2 s)
      else if j = (3 - t) %% 8 then view (s.`4 + T1 s k w) else place j) =>
    rotated view place' (round s k w) (t + 1).
  proof.
  move=> each changed i i_in; rewrite changed 1:/#.
  have -> : ((i - (t + 1)) %% 8 = (7 - t) %% 8) = (i = 0) by clear each changed; smt().
  have -> : ((i - (t + 1)) %% 8 = (3 - t) %% 8) = (i = 4) by clear each changed; smt().
  case (i = 0) => [->//|not0]; case (i = 4) => [->//|not4].
  rewrite (: i - (t + 1) = i - 1 - t) 1:/# each 1:/#; congr; clear each changed.
  by have [|[|[|[|[|]]]]] -> : i = 1 \/ i = 2 \/ i = 3 \/ i = 5 \/ i = 6 \/ i = 7 by smt().
  qed.
end Standard.

clone Standard as Sha256 with
  type word <- W32.t, op BYTES <- 4, op ROUNDS <- 64,
  op K = fun t => W32.of_int (Rust.get SHA2_K t %/ 4294967296),
  op UPPER0 <- (2, 13, 22), op UPPER1 <- (6, 11, 25),
  op LOWER0 <- (7, 18, 3), op LOWER1 <- (17, 19, 10),
  op ( + ) <- W32.( + ), op ( +^ ) <- W32.( +^ ), op andw <- W32.andw, op invw <- W32.invw,
  op rotr <- W32.ror, op shr <- W32.( `>>>` ),
  op ( \bits8 ) <- W4u8.( \bits8 ), op pack = fun byte => W4u8.pack4_t (W4u8.Pack.init byte)
  proof *.

clone Standard as Sha512 with
  type word <- W64.t, op BYTES <- 8, op ROUNDS <- 80,
  op K = fun t => W64.of_int (Rust.get SHA2_K t),
  op UPPER0 <- (28, 34, 39), op UPPER1 <- (14, 18, 41),
  op LOWER0 <- (1, 8, 7), op LOWER1 <- (19, 61, 6),
  op ( + ) <- W64.( + ), op ( +^ ) <- W64.( +^ ), op andw <- W64.andw, op invw <- W64.invw,
  op rotr <- W64.ror, op shr <- W64.( `>>>` ),
  op ( \bits8 ) <- W8u8.( \bits8 ), op pack = fun byte => W8u8.pack8_t (W8u8.Pack.init byte)
  proof *.
