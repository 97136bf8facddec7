(* SHA-2 as FIPS 180-4 writes it, for either size of word. Sha2Spec.ec shows that the generated
   specification computes this. *)
require import AllCore IntDiv List.
from Jasmin require import JWord.
require import Spec Filling.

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

  lemma byte_of_item s i k :
    0 <= k < BYTES => byte_of s (BYTES * i + k) = item s i \bits8 (BYTES - 1 - k).
  proof. by move=> k_in; rewrite /byte_of (mulzC BYTES) edivz_eq 1:/# emodz_eq 1:/#. qed.

  lemma item_compress h m i :
    0 <= i < 8 => item (compress h m) i = item h i + item (rounds h m ROUNDS) i.
  proof. by move=> i_in; rewrite /compress item_state_of. qed.

  (* So that no variable moves, round t finds variable i in place (i - t) mod 8, seen through
     `view`, and changes two places. *)
  op rotated ['a] (view : word -> 'a) (place : int -> 'a) (s : state) (t : int) : bool =
    forall i, 0 <= i < 8 => place ((i - t) %% 8) = view (item s i).

  (* The places as code computes them, from some k that is t modulo 8. *)
  lemma rotated_places ['a] (view : word -> 'a) place s t base k :
    rotated view place s t => (base - k + t) %% 8 = 0 =>
    place ((base - k) %% 8) = view s.`1 /\ place ((base + 1 - k) %% 8) = view s.`2 /\
    place ((base + 2 - k) %% 8) = view s.`3 /\ place ((base + 3 - k) %% 8) = view s.`4 /\
    place ((base + 4 - k) %% 8) = view s.`5 /\ place ((base + 5 - k) %% 8) = view s.`6 /\
    place ((base + 6 - k) %% 8) = view s.`7 /\ place ((base + 7 - k) %% 8) = view s.`8.
  proof.
  move=> each aligned.
  have same : forall i, (base + i - k) %% 8 = (i - t) %% 8 by clear each; smt().
  by rewrite -{1}(addz0 base) !same !each.
  qed.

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

  (* The loops of sha2_compress.rs, given what their bodies do to words that are held as `value`. *)
  lemma schedule_loops (value : word -> int) m load extend : 16 <= ROUNDS =>
    (forall w t, 0 <= t < 16 => load w t = Rust.set w t (value (m t))) =>
    (forall w t w2 w7 w15 w16,
      Rust.get w (t - 2) = value w2 => Rust.get w (t - 7) = value w7 =>
      Rust.get w (t - 15) = value w15 => Rust.get w (t - 16) = value w16 =>
      extend w t = Rust.set w t (value (next_word w2 w7 w15 w16))) =>
    Rust.loop 16 ROUNDS extend (Rust.loop 0 16 load (Rust.repeat 0 ROUNDS)) =
    mkseq (fun t => value (W m t)) ROUNDS.
  proof.
  move=> enough loads extends; apply filled_whole.
  apply (loop_from (filled (fun t => value (W m t)) ROUNDS)) => //.
  + apply (loop_from (filled (fun t => value (W m t)) ROUNDS)) => //.
    + by apply filled_nothing; rewrite /Rust.repeat size_nseq /#.
    by move=> t w t_in so_far; rewrite loads //; apply filled_set => //=; [smt() | rewrite W_first].
  move=> t w t_in so_far; have [_ /= known] := so_far.
  rewrite (extends w t (W m (t - 2)) (W m (t - 7)) (W m (t - 15)) (W m (t - 16)));
    1..4: by apply known => /#.
  by rewrite -W_next 1:/#; apply filled_set => // /#.
  qed.

  op holds (value : word -> int) h m (t : int) (v : int list) : bool =
    size v = 8 /\ rotated value (Rust.get v) (rounds h m t) t.

  lemma eight_rounds (value : word -> int) h m n body v : 0 <= n => holds value h m (8 * n) v =>
    (forall v k (s : state), 0 <= k < 8 =>
      Rust.get v ((8 - k) %% 8) = value s.`1 => Rust.get v ((9 - k) %% 8) = value s.`2 =>
      Rust.get v ((10 - k) %% 8) = value s.`3 => Rust.get v ((11 - k) %% 8) = value s.`4 =>
      Rust.get v ((12 - k) %% 8) = value s.`5 => Rust.get v ((13 - k) %% 8) = value s.`6 =>
      Rust.get v ((14 - k) %% 8) = value s.`7 => Rust.get v (7 - k) = value s.`8 =>
      let t1 = T1 s (K (8 * n + k)) (W m (8 * n + k)) in
      body v k =
      Rust.set (Rust.set v ((11 - k) %% 8) (value (s.`4 + t1))) (7 - k) (value (t1 + T2 s))) =>
    holds value h m (8 * n + 8) (Rust.loop 0 8 body v).
  proof.
  move=> n_ge0 at_start step; apply (loop_from (fun k => holds value h m (8 * n + k))) => //=.
  move=> k u k_in [size_u each].
  have /= := rotated_places _ _ _ _ 8 k each _; first smt().
  rewrite (: (15 - k) %% 8 = 7 - k) 1:/# => -[# a b c d e f g h'].
  have /= -> := step u k _ k_in a b c d e f g h'; clear step at_start a b c d e f g h'.
  split; first by rewrite /Rust.set !size_put.
  rewrite addzA roundsS 1:/#; apply (rotated_round _ _ _ _ _ _ _ each) => j j_in.
  rewrite /Rust.get /Rust.set !nth_put ?size_put 1,2:/#.
  by rewrite (: (7 - (8 * n + k)) %% 8 = 7 - k) 1:/# (: (3 - (8 * n + k)) %% 8 = (11 - k) %% 8) /#.
  qed.

  lemma round_loops (value : word -> int) h m count body : 0 <= count =>
    (forall n v, 0 <= n < count =>
      holds value h m (8 * n) v => holds value h m (8 * n + 8) (body v n)) =>
    Rust.loop 0 count body (mkseq (fun i => value (item h i)) 8) =
    mkseq (fun i => value (item (rounds h m (8 * count)) i)) 8.
  proof.
  move=> count_ge0 step; pose v := Rust.loop _ _ _ _.
  suff [size_v each] : holds value h m (8 * count) v.
  + by apply filled_whole; split => // i i_in; rewrite /= -each //; congr => /#.
  apply (loop_from (fun n => holds value h m (8 * n))) => //=; last by move=> n u; rewrite mulzDr;
    apply step.
  rewrite /holds size_mkseq rounds0; split => // i i_in.
  by rewrite /= modz_small // /Rust.get nth_mkseq.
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
