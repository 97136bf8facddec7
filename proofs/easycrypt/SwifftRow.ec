(* The value of a row of input bits, split as the kernels compute it: by bytes, then by nibbles. *)
require import AllCore IntDiv List StdBigop.
from Jasmin require import JUtils.
require import Spec SwifftSum.
import Bigint BIA.

(* What the byte y, as byte b of a row, contributes to output i. *)
op byte_value (i b y : int) : int =
  bigi predT (fun t => y %/ 2 ^ t %% 2 * weight i (8 * b + t)) 0 8.

(* What the row with the bytes y 0 to y 7 contributes to output i. *)
op row_value (y : int -> int) (i : int) : int = bigi predT (fun b => byte_value i b (y b)) 0 8.

(* The sum of those weights that the bits of n select. *)
op nibble_value (w0 w1 w2 w3 n : int) : int =
  n %% 2 * w0 + n %/ 2 %% 2 * w1 + n %/ 4 %% 2 * w2 + n %/ 8 %% 2 * w3.

(* 4 ^ (k reverse3(b)) modulo 257. The reversal of b is swifft_e (8 b). *)
op twiddle (k b : int) : int = nth 0 [1; 4; 16; 64; -1; -4; -16; -64] (k * swifft_e (8 * b) %% 8).

lemma sum_of_eight (f : int -> int) :
  bigi predT f 0 8 = f 0 + f 1 + f 2 + f 3 + f 4 + f 5 + f 6 + f 7.
proof. by rewrite /range /= -iotaredE /= !big_consT big_nil; ring. qed.

lemma sums_congruent (f g : int -> int) n :
  (forall b, 0 <= b < n => f b %% 257 = g b %% 257) =>
  bigi predT f 0 n %% 257 = bigi predT g 0 n %% 257.
proof.
move=> each; have : forall b, b \in range 0 n => f b %% 257 = g b %% 257.
+ by move=> b /mem_range /each.
elim: (range 0 n) => // b rest IH same; rewrite !big_consT -modzDm same // IH ?modzDm //.
by move=> c inside; apply same; rewrite /= inside.
qed.

lemma byte_value_by_nibbles i b y :
  let w = fun t => weight i (8 * b + t) in
  byte_value i b y = nibble_value (w 0) (w 1) (w 2) (w 3) (y %% 16)
                   + nibble_value (w 4) (w 5) (w 6) (w 7) (y %/ 16).
proof.
rewrite /byte_value sum_of_eight /nibble_value /=.
have -> : y %% 16 %% 2 = y %% 2 by smt().
have -> : y %% 16 %/ 2 %% 2 = y %/ 2 %% 2 by smt().
have -> : y %% 16 %/ 4 %% 2 = y %/ 4 %% 2 by smt().
have -> : y %% 16 %/ 8 %% 2 = y %/ 8 %% 2 by smt().
have [-> [-> ->]] : y %/ 16 %/ 2 = y %/ 32 /\ y %/ 16 %/ 4 = y %/ 64 /\ y %/ 16 %/ 8 = y %/ 128.
+ by smt().
by rewrite !addzA.
qed.

lemma row_value_by_bits (y : int -> int) i :
  row_value y i = bigi predT (fun p => y (p %/ 8) %/ 2 ^ (p %% 8) %% 2 * weight i p) 0 64.
proof.
rewrite /row_value sum_of_eight /= /byte_value !sum_of_eight /range /= -iotaredE /=.
by rewrite !big_consT big_nil /=; ring.
qed.

lemma swifft_e_by_bytes b t : 0 <= b < 8 => 0 <= t < 8 =>
  0 <= swifft_e (8 * b + t) /\ swifft_e (8 * b + t) %% 8 = swifft_e (8 * b).
proof.
have : all (fun b => all (fun t =>
    0 <= swifft_e (8 * b + t) /\ swifft_e (8 * b + t) %% 8 = swifft_e (8 * b))
  (iotared 0 8)) (iotared 0 8) by cbv delta.
by rewrite iotaredE => /allP each /mem_range /each /allP each' /mem_range /each'.
qed.

lemma twiddle_is_power k b t : 0 <= k => 0 <= b < 8 => 0 <= t < 8 =>
  twiddle k b %% 257 = 42 ^ (16 * (k * swifft_e (8 * b + t))) %% 257.
proof.
move=> ? byte bit; have [? reversed] := swifft_e_by_bytes b t byte bit.
rewrite power_by_table 1:/# /twiddle -reversed modzMmr; move: (k * swifft_e (8 * b + t)) => n.
have -> : 16 * n %% 128 = 16 * (n %% 8) by smt().
have : n %% 8 \in iotared 0 8 by rewrite iotaredE mem_iota /#.
by move: (n %% 8); apply/allP; cbv powers.
qed.

lemma weight_by_twiddle k j b t : 0 <= k => 0 <= j => 0 <= b < 8 => 0 <= t < 8 =>
  weight (8 * k + j) (8 * b + t) %% 257 = twiddle k b * weight j (8 * b + t) %% 257.
proof.
move=> ? ? byte bit; have [? _] := swifft_e_by_bytes b t byte bit.
rewrite -modzMml (twiddle_is_power k b t) // /weight modzMm modz_mod -exprD_nneg 1,2:/#.
by do 3!congr; ring.
qed.

(* The row's value at output 8k + j is a transform of its bytes' values at output j. *)
lemma row_value_by_twiddles (y u : int -> int) k j : 0 <= k => 0 <= j =>
  (forall b, 0 <= b < 8 => u b %% 257 = byte_value j b (y b) %% 257) =>
  bigi predT (fun b => twiddle k b * u b) 0 8 %% 257 = row_value y (8 * k + j) %% 257.
proof.
move=> ? ? bytes; apply sums_congruent => b ? /=.
rewrite -modzMmr bytes // modzMmr /byte_value mulr_sumr; apply sums_congruent => t ? /=.
by rewrite eq_sym -modzMmr weight_by_twiddle // modzMmr; do 2!congr; ring.
qed.

(* Output i before its reduction, over the first n rows, for the key bytes s of m rows. *)
op rows_total (s x : int -> int) (m n i : int) : int =
  bigi predT (fun r => s (m * i + r) * row_value (fun b => x (8 * r + b)) i) 0 n.

lemma swifft_packed_by_rows (s x : int -> int) m : 0 < m <= 32 =>
  swifft_packed (mkseq s (64 * m)) (mkseq x (8 * m)) =
  pack9 (mkseq (fun i => rows_total s x m m i %% 257) 64).
proof.
move=> ?; rewrite (swifft_packed_is_sum _ _ m) ?size_mkseq 1..3:/#; congr.
apply eq_in_mkseq => i ? @/swifft_sum @/rows_total /=; do 2!congr; apply eq_big_int => r ? /=.
have [-> ->] : (64 * r + i) %% 64 = i /\ (64 * r + i) %/ 64 = r by smt().
rewrite nth_mkseq 1:/# row_value_by_bits; congr; apply eq_big_int => p ? /=.
have [-> ->] : (64 * r + p) %% 8 = p %% 8 /\ (64 * r + p) %/ 8 = 8 * r + p %/ 8 by smt().
by rewrite nth_mkseq 1:/#.
qed.
