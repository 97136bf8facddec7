(* What the loops of the generated specification compute. *)
require import AllCore IntDiv List StdBigop.
require import Spec Filling.
import Bigint BIA.

lemma loop_invariant ['a] (holds : int -> 'a -> bool) n body (start : 'a) :
  0 <= n => holds 0 start =>
  (forall k s, 0 <= k < n => holds k s => holds (k + 1) (body s k)) =>
  holds n (Rust.loop 0 n body start).
proof. exact (loop_from holds 0 n body start). qed.

lemma loop_fills_prefix (f : int -> int) n items : 0 <= n <= size items =>
  Rust.loop 0 n (fun s k => Rust.set s k (f k)) items = mkseq f n ++ drop n items.
proof.
move=> n_in; apply (loop_invariant (fun k s => s = mkseq f k ++ drop k items)) => /=.
+ smt().
+ by rewrite mkseq0 drop0.
move=> k s k_in ->; rewrite /Rust.set put_cat size_mkseq (: max 0 k = k) 1:/# /=.
by rewrite (drop_nth 0 k) 1:/# put_cons0 mkseqS 1:/# cat_rcons.
qed.

lemma loop_fills (f : int -> int) n items : size items = n =>
  Rust.loop 0 n (fun s k => Rust.set s k (f k)) items = mkseq f n.
proof. by move=> <-; rewrite loop_fills_prefix 1:size_ge0 // drop_size cats0. qed.

lemma loop_sums (f : int -> int) n : 0 <= n =>
  Rust.loop 0 n (fun s k => s + f k) 0 = bigi predT f 0 n.
proof.
move=> n_ge0; apply (loop_invariant (fun k s => s = bigi predT f 0 k)) => //=.
+ by rewrite big_geq.
by move=> k s [k_ge0 _] ->; rewrite big_int_recr.
qed.

lemma loop_sums_modulo (f : int -> int) n d : 0 <= n =>
  Rust.loop 0 n (fun s k => (s + f k) %% d) 0 = bigi predT f 0 n %% d.
proof.
move=> n_ge0; apply (loop_invariant (fun k s => s = bigi predT f 0 k %% d)) => //=.
+ by rewrite big_geq.
by move=> k s [k_ge0 _] ->; rewrite big_int_recr // modzDml.
qed.
