(* ChaCha20's block function on vectors, a whole round at a time. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Spec Vector32.

(* Words 0 to 15 of a block, and the four words of a quarter-round. *)
type state = int -> W256.t.
type quad = W256.t * W256.t * W256.t * W256.t.

op pick (q : quad) (row : int) : W256.t =
  if row = 0 then q.`1 else if row = 1 then q.`2 else if row = 2 then q.`3 else q.`4.

(* RFC 8439, 2.1. *)
op [opaque smt_opaque] quarter (q : quad) : quad =
  let a = VPADD_8u32 q.`1 q.`2 in let d = rotate_left (q.`4 `^` a) 16 in
  let c = VPADD_8u32 q.`3 d in let b = rotate_left (q.`2 `^` c) 12 in
  let a = VPADD_8u32 a b in let d = rotate_left (d `^` a) 8 in
  let c = VPADD_8u32 c d in let b = rotate_left (b `^` c) 7 in
  (a, b, c, d).

(* The word that quarter-round n %% 4 takes from `row`, in a column round (diagonal = 0) or a
   diagonal round (diagonal = 1). *)
op word (n row diagonal : int) : int = 4 * row + (n + diagonal * row) %% 4.

(* The quarter-round that takes word w. *)
op owner (w diagonal : int) : int = (w - diagonal * (w %/ 4)) %% 4.

op gather (s : state) (n diagonal : int) : quad =
  (s (word n 0 diagonal), s (word n 1 diagonal), s (word n 2 diagonal), s (word n 3 diagonal)).

op [opaque smt_opaque] round (diagonal : int) (s : state) (w : int) : W256.t =
  pick (quarter (gather s (owner w diagonal) diagonal)) (w %/ 4).

op [opaque smt_opaque] double_rounds (count : int) (s : state) : state =
  iter count (fun s => round 1 (round 0 s)) s.

op [opaque smt_opaque] initial (input : int -> W256.t) (ahead w : int) : W256.t =
  if w < 4 then splat (nth 0 CHACHA20_CONSTANTS w)
  else if w = 12 then VPADD_8u32 (input 8) (splat ahead)
  else input (w - 4).

op [opaque smt_opaque] block (input : int -> W256.t) (ahead w : int) : W256.t =
  VPADD_8u32 (double_rounds 10 (initial input ahead) w) (initial input ahead w).

lemma word_range n row diagonal : 0 <= row < 4 => 0 <= word n row diagonal < 16.
proof. by rewrite /word; move: (n + _) => m /#. qed.

lemma owner_range w diagonal : 0 <= owner w diagonal < 4.
proof. by rewrite /owner; move: (w - _) => m /#. qed.

lemma word_row n row diagonal : word n row diagonal %/ 4 = row.
proof. by rewrite /word; move: (n + _) => m /#. qed.

lemma word_mod n row diagonal : word (n %% 4) row diagonal = word n row diagonal.
proof. by rewrite /word modzDml. qed.

lemma owner_word n row diagonal : owner (word n row diagonal) diagonal = n %% 4.
proof. by rewrite /owner word_row /word; move: (diagonal * row) => m /#. qed.

lemma word_owner w diagonal : word (owner w diagonal) (w %/ 4) diagonal = w.
proof. by rewrite /owner word_mod /word; move: (diagonal * _) => m /#. qed.

lemma gather_mod s n diagonal : gather s (n %% 4) diagonal = gather s n diagonal.
proof. by rewrite /gather !word_mod. qed.

lemma pick_gather s n row diagonal :
  0 <= row < 4 => pick (gather s n diagonal) row = s (word n row diagonal).
proof. by move=> row_in; have [|[|[|]]] -> : row = 0 \/ row = 1 \/ row = 2 \/ row = 3 by smt(). qed.

lemma gather_same (s t : state) n diagonal :
  (forall w, 0 <= w < 16 => s w = t w) => gather s n diagonal = gather t n diagonal.
proof. by move=> same; rewrite /gather !same ?word_range. qed.

lemma round_same (s t : state) diagonal w :
  (forall u, 0 <= u < 16 => s u = t u) => round diagonal s w = round diagonal t w.
proof. by move=> same; rewrite /round (gather_same s t). qed.

lemma round_word s n row diagonal :
  round diagonal s (word n row diagonal) = pick (quarter (gather s n diagonal)) row.
proof. by rewrite /round owner_word word_row gather_mod. qed.

lemma double_rounds0 s : double_rounds 0 s = s.
proof. by rewrite /double_rounds iter0. qed.

lemma double_roundsS count s :
  0 <= count => double_rounds (count + 1) s = round 1 (round 0 (double_rounds count s)).
proof. by move=> ge0_count; rewrite /double_rounds iterS. qed.

(* A column round keeps the columns apart. *)
lemma round_column (s t : state) w :
  (forall u, 0 <= u < 16 => u %% 4 = w %% 4 => s u = t u) => round 0 s w = round 0 t w.
proof. by move=> same; rewrite /round /gather /owner /word /= !same //#. qed.

lemma initial_shared input ahead w : w <> 12 => initial input ahead w = initial input 0 w.
proof. by rewrite /initial => ->. qed.

lemma initial_counter input ahead :
  VPADD_8u32 (initial input ahead 12) (splat 1) = initial input (ahead + 1) 12.
proof. by rewrite /initial /= add_splats. qed.
