(* Where the kernel keeps its words: by block, and by the quarter-round that takes them. *)
require import AllCore IntDiv.
from Jasmin require import JModel_x86.
require import Params ChaChaRounds.

(* Block g. Block GROUP holds the columns that all blocks share. *)
op words (x : State.t) (g w : int) : W256.t = State.get256 x (16 * g + w).

(* Block g as a round reads it. *)
op view (x : State.t) (shared g w : int) : W256.t =
  if shared = 1 /\ w %% 4 <> 0 then words x GROUP w else words x g w.

(* Quarter-round n is number n %% 4 of block n %/ 4. *)
op [smt_opaque] place (n row diagonal : int) : int = 16 * (n %/ 4) + word n row diagonal.

op operands (x : State.t) (diagonal shared n : int) : quad =
  gather (view x shared (n %/ 4)) n diagonal.

op cell (x : State.t) (diagonal n row : int) : W256.t = State.get256 x (place n row diagonal).

op shares (x : State.t) (s : state) : bool =
  forall w, 0 <= w < 16 => w %% 4 <> 0 => words x GROUP w = s w.

lemma place_range n row diagonal :
  0 <= row < 4 => 16 * (n %/ 4) <= place n row diagonal < 16 * (n %/ 4) + 16.
proof. by move=> /(word_range n row diagonal); rewrite /place; move: (word _ _ _) => w /#. qed.

lemma place_injective n row n' row' diagonal : 0 <= row < 4 => 0 <= row' < 4 =>
  place n row diagonal = place n' row' diagonal => n = n' /\ row = row'.
proof.
move=> /(word_range n _ diagonal) + /(word_range n' _ diagonal); rewrite /place => w_in w'_in same.
have [same_block same_word] : n %/ 4 = n' %/ 4 /\ word n row diagonal = word n' row' diagonal.
+ by move: (word n _ _) (word n' _ _) w_in w'_in same => w w' /#.
have := owner_word n row diagonal; have := word_row n row diagonal.
by rewrite same_word owner_word word_row /#.
qed.

(* Every word of a block belongs to one of its quarter-rounds. *)
lemma word_taken g w diagonal : 0 <= w < 16 =>
  exists n row, 0 <= row < 4 /\ n %/ 4 = g /\ word n row diagonal = w.
proof.
move=> w_in; exists (4 * g + owner w diagonal) (w %/ 4).
have owner_in := owner_range w diagonal.
rewrite -word_mod (_ : (4 * g + owner w diagonal) %% 4 = owner w diagonal) 2:word_owner;
  by move: (owner _ _) owner_in => m /#.
qed.

lemma words_cell x n row diagonal : words x (n %/ 4) (word n row diagonal) = cell x diagonal n row.
proof. by []. qed.

lemma words_set x g w v g' w' : 0 <= g <= GROUP => 0 <= w < 16 => 0 <= w' < 16 =>
  words (State.set256 x (16 * g + w) v) g' w' = if g' = g /\ w' = w then v else words x g' w'.
proof. by move=> *; rewrite /words State.get_set256E /#. qed.

lemma cell_set x diagonal n row v n' row' :
  0 <= n < 4 * GROUP + 4 => 0 <= row < 4 => 0 <= row' < 4 =>
  cell (State.set256 x (place n row diagonal) v) diagonal n' row' =
  if n' = n /\ row' = row then v else cell x diagonal n' row'.
proof.
move=> n_in row_in row'_in; have ? := place_range n row diagonal row_in.
by rewrite /cell State.get_set256E 1,2:/#; smt(place_injective).
qed.

(* What a quarter-round reads: its own cells and the shared block. *)
lemma operands_same x y diagonal shared n :
  (forall m row, 0 <= row < 4 => m = n \/ m %/ 4 = GROUP =>
    cell x diagonal m row = cell y diagonal m row) =>
  operands x diagonal shared n = operands y diagonal shared n.
proof.
move=> same; suff each : forall row, 0 <= row < 4 =>
  view x shared (n %/ 4) (word n row diagonal) = view y shared (n %/ 4) (word n row diagonal).
+ by rewrite /operands /gather !each.
move=> row row_in; rewrite /view !words_cell same //; congr.
have [m r [# r_ge r_lt block <-]] := word_taken GROUP _ diagonal (word_range n _ diagonal row_in).
by rewrite -block !words_cell same // block.
qed.
