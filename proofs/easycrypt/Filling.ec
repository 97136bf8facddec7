(* Loops of the generated specification that fill a list from its start. *)
require import AllCore List.
require import Spec.

lemma loop_from ['a] (holds : int -> 'a -> bool) lo hi body (start : 'a) :
  lo <= hi => holds lo start =>
  (forall k s, lo <= k < hi => holds k s => holds (k + 1) (body s k)) =>
  holds hi (Rust.loop lo hi body start).
proof.
move=> ordered at_start step; rewrite /Rust.loop (: hi = lo + (hi - lo)) 1:/#.
have : hi - lo <= hi - lo by done.
have : 0 <= hi - lo by smt().
elim: {1 2 4 5}(hi - lo) => [|n n_ge0 so_far] fits; first by rewrite range_geq.
by rewrite addzA rangeSr 1:/# foldl_rcons; apply step; [smt() | apply so_far => /#].
qed.

(* A list of this length whose first `count` items are those of f. *)
op filled (f : int -> int) (length count : int) (items : int list) : bool =
  size items = length /\ forall i, 0 <= i < count => Rust.get items i = f i.

lemma filled_nothing f length items : size items = length => filled f length 0 items.
proof. by rewrite /filled /#. qed.

lemma filled_whole f length items : filled f length length items => items = mkseq f length.
proof.
move=> [<- each]; apply (eq_from_nth 0); first by rewrite size_mkseq; smt(size_ge0).
by move=> i i_in; rewrite nth_mkseq // -each.
qed.

lemma filled_set f length count items item : filled f length count items =>
  0 <= count < length => item = f count => filled f length (count + 1) (Rust.set items count item).
proof.
rewrite /filled /Rust.set /Rust.get size_put => -[size_items each] count_in ->; split => // i i_in.
by rewrite nth_put; smt().
qed.

lemma filled_set_part f length count items (g : int -> int) n : filled f length count items =>
  0 <= count => 0 <= n => count + n <= length => (forall k, 0 <= k < n => g k = f (count + k)) =>
  filled f length (count + n) (Rust.set_part items count n (mkseq g n)).
proof.
rewrite /filled /Rust.set_part /Rust.get => -[size_items each] count_ge0 n_ge0 fits same.
have size_head : size (take count items) = count by rewrite size_take /#.
split => [|i i_in]; first by rewrite !size_cat size_head size_mkseq size_drop /#.
rewrite !nth_cat size_cat size_head size_mkseq ifT 1:/#.
by case (i < count) => side; [rewrite nth_take /# | rewrite nth_mkseq 1:/# same /#].
qed.
