(* The specification's permutation is 24 rounds on the little-endian words of its string. *)
require import AllCore IntDiv List.
from Jasmin require import JUtils JWord.
require import Spec SpecLoops Lanes KeccakRound.

op words (a : state) : int list = mkseq (fun w => W64.to_uint (a w)) 25.

op word_bytes (word : W64.t) : int list = mkseq (fun k => W8.to_uint (word \bits8 k)) 8.

(* The first `count` words as a string. *)
op bytes (a : state) (count : int) : int list =
  mkseq (fun k => W8.to_uint (a (k %/ 8) \bits8 (k %% 8))) (8 * count).

(* Two nested loops that write every word. *)
lemma loops_scatter (a : state) (place value : int -> int -> int) items : size items = 25 =>
  (forall i j, 0 <= i < 5 => 0 <= j < 5 => value i j = W64.to_uint (a (place i j))) =>
  (forall w, 0 <= w < 25 => exists i j, 0 <= i < 5 /\ 0 <= j < 5 /\ place i j = w) =>
  Rust.loop 0 5 (fun s i => Rust.loop 0 5 (fun s j => Rust.set s (place i j) (value i j)) s) items =
  words a.
proof.
move=> size_items values onto.
pose written i j (s : int list) := size s = 25 /\ forall i' j', 0 <= i' < 5 => 0 <= j' < 5 =>
  i' < i \/ i' = i /\ j' < j => 0 <= place i' j' < 25 =>
  nth 0 s (place i' j') = W64.to_uint (a (place i' j')).
pose final := Rust.loop 0 5 _ _; suff [size_final all_written] : written 5 0 final.
+ apply (eq_from_nth 0); rewrite size_final ?size_mkseq // => w w_in.
  by have [i j [# 4? same]] := onto w w_in; rewrite nth_mkseq //= -same all_written /#.
apply (loop_invariant (fun i => written i 0)) => [//|/#|i s i_in so_far] /=; clear final onto.
pose row := Rust.loop 0 5 _ _; suff : written i 5 row by smt().
apply (loop_invariant (written i)) => [//|//|j t j_in [size_t before]] /=; clear row so_far.
rewrite /written /Rust.set size_put values //; split=> // i' j' 4?; clear values.
case (place i j = place i' j') => [->|other]; first by rewrite nth_put /#.
by case (0 <= place i j < size t) => ?; [rewrite nth_put | rewrite put_out]; smt().
qed.

lemma get_words a w : 0 <= w < 25 => Rust.get (words a) w = W64.to_uint (a w).
proof. by move=> w_in; rewrite /Rust.get nth_mkseq. qed.

lemma f1600_rounds a : keccak_f1600 (words a) = words (rounds 24 a).
proof.
rewrite /keccak_f1600 /=; pose final := Rust.loop 0 24 _ _.
suff : size final.`1 = 5 /\ size final.`2 = 25 /\ final.`3 = words (rounds 24 a) by case: final.
apply (loop_invariant (fun k (s : int list * int list * int list) =>
  size s.`1 = 5 /\ size s.`2 = 25 /\ s.`3 = words (rounds k a))); first done.
+ by rewrite /= rounds0 /Rust.repeat !size_nseq.
clear final => k [c b old] [k_ge0 _] /= [# size_c size_b ->].
rewrite roundsS 1://; move: (rounds k a) => s.
rewrite (loop_fills _ 5 c) 1:// (eq_in_mkseq _ (fun x => W64.to_uint (column_sum s x 5)) 5).
+ move=> x x_in /=; rewrite !get_words 1..5:/#.
  by rewrite /column_sum /Rust.loop /range -iotaredE.
rewrite (loops_scatter (fun w => moved s (w %% 5) (w %/ 5)) _ _ b) 1://.
+ move=> x y x_in y_in /=; rewrite get_words 1:/# {1 2}/Rust.get !nth_mkseq 1,2:/# /moved.
  have [-> ->] : (y + 5 * ((2 * x + 3 * y) %% 5)) %% 5 = y /\
    (y + 5 * ((2 * x + 3 * y) %% 5)) %/ 5 = (2 * x + 3 * y) %% 5 by smt().
  by rewrite (: (y + 3 * ((2 * x + 3 * y) %% 5)) %% 5 = x) 1:/# /theta_effect.
+ by move=> w w_in; exists ((w %% 5 + 3 * (w %/ 5)) %% 5) (w %% 5) => /#.
rewrite (loops_scatter (fun w => chi s (w %% 5) (w %/ 5))); first by rewrite size_mkseq.
+ move=> y x y_in x_in /=; rewrite !get_words 1..3:/# /= !(mulzC 5) !modzMDr !divzMDr 1..3://.
  by rewrite !modz_mod (modz_small x) 1:/# !(divz_small _ 5) 1..3:/# /chi.
+ by move=> w w_in; exists (w %/ 5) (w %% 5) => /#.
rewrite get_words 1:// /words !size_mkseq /max /=.
apply (eq_from_nth 0); rewrite size_put !size_mkseq // => w w_in.
rewrite nth_put ?size_mkseq 1:// !nth_mkseq 1,2:// /round /Rust.xor64 /= (eq_sym 0).
by case (w = 0).
qed.

lemma load_le32_bytes (word : W32.t) :
  Rust.load_le32 (mkseq (fun k => W8.to_uint (word \bits8 k)) 4) = W32.to_uint word.
proof.
rewrite /Rust.load_le32; congr; apply W4u8.wordP => k k_in.
by rewrite pack4bE // W4u8.Pack.initiE //= /Rust.get nth_mkseq.
qed.

lemma load_le64_bytes word : load_le64 (word_bytes word) = W64.to_uint word.
proof.
have half : forall h, h = 0 \/ h = 1 =>
  Rust.load_le32 (Rust.part (word_bytes word) (4 * h) 4) = W32.to_uint (word \bits32 h).
+ by move=> h [] ->; rewrite -load_le32_bytes /word_bytes /Rust.part /mkseq -iotaredE.
rewrite /load_le64 (half 0) // (half 1) // /Rust.or64; congr.
rewrite W64.of_int_mod -(W64.shlMP _ 32) // -!/(W2u32.zeroextu64 _).
apply W64.wordP => k k_in; rewrite W64.orwE W64.shlwE !W2u32.zeroextu64_bit k_in.
case (k < 32) => side.
+ by rewrite (W2u32.bits32iE word 0) /#.
by rewrite (W2u32.bits32iE word 1) /#.
qed.

lemma store_le64_bytes old word :
  size old = 8 => store_le64 old (W64.to_uint word) = word_bytes word.
proof.
move=> size_old; rewrite -(mkseq_nth 0 old) size_old.
rewrite /store_le64 /Rust.store_le32 !(W32.of_int_mod (W64.to_uint word)).
rewrite (W32.of_int_mod (_ %/ _)) -(W2u32.bits32_div word 1) //.
have /= <- := W2u32.bits32_div word 0.
by rewrite /word_bytes /Rust.set_part /mkseq -iotaredE.
qed.

lemma size_bytes a count : 0 <= count => size (bytes a count) = 8 * count.
proof. by rewrite size_mkseq /#. qed.

lemma bytesS a count : 0 <= count => bytes a (count + 1) = bytes a count ++ word_bytes (a count).
proof.
move=> count_ge0; rewrite /bytes mulzDr mkseq_add 1,2:/#; congr.
by apply eq_in_mkseq => k k_in /=; do 2! congr => /#.
qed.

lemma part_bytes a count w :
  0 <= w < count => Rust.part (bytes a count) (8 * w) 8 = word_bytes (a w).
proof.
move=> w_in; rewrite /Rust.part /bytes drop_mkseq 1:/# take_mkseq 1:/#.
by apply eq_in_mkseq => k k_in; rewrite /(\o) /=; do 2! congr => /#.
qed.

lemma permute_rounds next a :
  size next = 200 => keccak_permute next (bytes a 25) = bytes (rounds 24 a) 25.
proof.
move=> size_next; rewrite /keccak_permute /= loop_fills; first by rewrite size_nseq.
rewrite (eq_in_mkseq _ (fun w => W64.to_uint (a w))).
+ by move=> w w_in /=; rewrite part_bytes // load_le64_bytes.
rewrite -/(words a) f1600_rounds; move: (rounds 24 a) => e.
rewrite -(cats0 (bytes e 25)) -(drop_oversize (8 * 25) next) 1:/#.
apply (loop_invariant (fun w s => s = bytes e w ++ drop (8 * w) next)) => //=.
+ by rewrite /bytes mkseq0 drop0.
move=> w s w_in ->; have size_done := size_bytes e w _; first smt().
rewrite /Rust.get nth_mkseq //= store_le64_bytes.
+ by rewrite /Rust.part drop_size_cat // size_take // size_drop /#.
rewrite /Rust.set_part take_size_cat // bytesS 1:/#; congr.
by rewrite drop_cat size_done ifF 1:/# drop_drop 1,2:/#; congr => /#.
qed.

(* A buffer's bytes, given its words. *)
lemma string_of_words (byte : int -> W8.t) start (a : state) :
  (forall w k, 0 <= w < 25 => 0 <= k < 8 => a w \bits8 k = byte (start + 8 * w + k)) =>
  byte_string byte start 200 = bytes a 25.
proof. by move=> same; apply eq_in_mkseq => k k_in /=; rewrite same 1,2:/#; do 2! congr => /#. qed.
