(* The kernel moves four strings into lanes, permutes them, and moves them back. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model KeccakRound Transpose Words Rounds.

(* Word w of string l. *)
op string_word (buffer : BArray800.t) (l w : int) : W64.t =
  BArray800.get64d buffer (200 * l + 8 * w).

lemma get_pair buffer at r :
  0 <= r < 2 => BArray800.get128d buffer at \bits64 r = BArray800.get64d buffer (at + 8 * r).
proof.
move=> r_in; apply W8u8.wordP => k k_in.
by rewrite W128_bits64_bits8 1:// BArray800.get128d_byte 1:/# BArray800.get64d_byte 1:// addzA.
qed.

lemma set_pair l w buffer at pair l' w' :
  at = 200 * l + 8 * w => 0 <= l < 4 => 0 <= w < 24 => 0 <= w' < 25 =>
  string_word (BArray800.set128d buffer at pair) l' w' =
  if l' = l /\ w <= w' < w + 2 then pair \bits64 (w' - w) else string_word buffer l' w'.
proof.
move=> -> l_in w_in w'_in; apply W8u8.wordP => k k_in.
rewrite /string_word BArray800.get64d_byte 1:// BArray800.get8_set128dE.
case (l' = l /\ w <= w' < w + 2) => inside.
+ by rewrite ifT 1:/# W128_bits64_bits8 1://; congr => /#.
by rewrite ifF 1:/# BArray800.get64d_byte.
qed.

lemma halves_joined low high l : 0 <= l < 4 =>
  VINSERTI128 (VPBROADCAST_2u128 low) high W8.one \bits64 l =
  (if l < 2 then low else high) \bits64 (l %% 2).
proof.
move=> l_in; have : l = 0 \/ l = 1 \/ l = 2 \/ l = 3 by smt().
by rewrite /VINSERTI128 /VPBROADCAST_2u128 -iotaredE => -[|[|[|]]] ->.
qed.

lemma halves_taken v :
  VEXTRACTI128 v W8.zero = v \bits128 0 /\ VEXTRACTI128 v W8.one = v \bits128 1.
proof. by rewrite /VEXTRACTI128 W8.nth_one. qed.

(* String l of `next` is the permutation of string l of `states`. *)
op permuted (states next : BArray800.t) (l : int) : bool =
  forall w, 0 <= w < 25 => string_word next l w = rounds 24 (string_word states l) w.

lemma lane_correct states0 l :
  0 <= l < 4 => hoare [M.keccak_x4 : states = states0 ==> permuted states0 res l].
proof.
move=> l_in; pose s := string_word states0 l; proc => /=.
seq 4 : (state_holds l a s 25).
+ while (states = states0 /\ 0 <= pair <= 13 /\ state_holds l a s (min (2 * pair) 25));
    last by auto => /#.
  seq 1 : (#pre /\ w = min (2 * pair) 23); first by auto => /#.
  unroll for 5; unroll for 2; wp; ecall (transpose_correct rows).
  auto => &m [# -> ? ? so_far ? at] /= columns moved; split; first by clear moved => /#.
  move=> w' w'_in; rewrite !state_at_set 1,2:/#.
  have new : forall r, 0 <= r < 2 => lane l (BArray64.get256 columns r) = s (w{m} + r).
  + move=> r r_in; rewrite /lane moved 1,2:// /s /string_word; clear moved so_far.
    have [] side : l %% 2 = 0 \/ l %% 2 = 1 by smt().
    + rewrite side /= halves_joined 1:/#.
      by case (l + r < 2) => ?; rewrite get_pair 1:/#; congr => /#.
    rewrite side /= halves_joined 1:/#.
    by case (l - 1 + r < 2) => ?; rewrite get_pair 1:/#; congr => /#.
  by clear moved; have := new 0; have := new 1; smt().
seq 1 : (state_holds l a (rounds 24 s) 25); first by call (f1600_correct l s); auto.
while (#pre /\ 0 <= pair <= 13 /\
  forall w, 0 <= w < min (2 * pair) 25 => string_word next l w = rounds 24 s w); last by auto => /#.
seq 1 : (#pre /\ w = min (2 * pair) 23); first by auto => /#.
unroll for 5; unroll for 2; wp; ecall (transpose_correct rows).
auto => &m [# words ? ? so_far ? at] /= columns moved.
do 2! (split; first by clear moved => /#).
move=> w' w'_in; have w_in : 0 <= w{m} < 24 by clear moved => /#.
have w'_lt : 0 <= w' < 25 by clear moved => /#.
rewrite (set_pair 3 w{m}) 1..4:// (set_pair 1 w{m}) 1..4://.
rewrite (set_pair 2 w{m}) 1..4:// (set_pair 0 w{m}) 1..4://.
case (w{m} <= w' < w{m} + 2) => /= [inside|]; last by clear moved => /#.
have new : BArray64.get256 columns (l %% 2) \bits64 (l - l %% 2 + (w' - w{m})) = rounds 24 s w'.
+ rewrite moved 1,2:/# -words 1:/# /lane; clear moved so_far words.
  rewrite (: (l - l %% 2 + (w' - w{m})) %% 2 = w' - w{m}) 1:/#.
  have [] -> : w' = w{m} \/ w' = w{m} + 1 by smt().
  + by rewrite /=; congr => /#.
  by rewrite (: w{m} + 1 - w{m} = 1) 1:/# /=; congr => /#.
rewrite -new !halves_taken !W256_bits128_bits64 1..4:/#.
have : l = 0 \/ l = 1 \/ l = 2 \/ l = 3 by smt().
by move=> [|[|[|]]] ->.
qed.

lemma lanes_correct states0 count : 0 <= count => count <= 4 =>
  hoare [M.keccak_x4 : states = states0 ==> forall l, 0 <= l < count => permuted states0 res l].
proof.
elim: count => [|l l_ge0 so_far] fits; first by conseq (_ : true ==> true) => // /#.
by conseq (so_far _) (lane_correct states0 l _) => /#.
qed.

lemma keccak_x4_terminates : islossless M.keccak_x4.
proof.
proc; while true (13 - pair).
+ by move=> z; unroll for 6; unroll for 3; inline *; auto => /#.
wp; conseq (_ : _ ==> true) => [/#|]; call f1600_terminates.
while true (13 - pair); last by auto => /#.
by move=> z; unroll for 6; unroll for 3; inline *; auto => /#.
qed.
