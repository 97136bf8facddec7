(* The exported function adds up the rows under the key without overflow, and reduces the sums. *)
require import AllCore IntDiv List StdBigop StdOrder.
from Jasmin require import JModel_x86.
require import BArray128 BArray256 BArray1024 BArray2048.
require import Model Spec SwifftSum Vector16 Reduce Weights Row.
import Bigint BIA.

op key_entry (a : BArray2048.t) (k : int) : int = W16.to_uint (BArray2048.get16 a k).

(* Output i over the first `rows` rows, before its reduction. *)
op total (a : BArray2048.t) (x : BArray1024.t) (i rows : int) : int =
  bigi predT (fun r => key_entry a (64 * r + i) * row_sum x r i 64) 0 rows.

(* Each row moves a lane by at most 2 ^ 25 from SUM_START, so it never wraps around. *)
op [smt_opaque] holds_total (a : BArray2048.t) (x : BArray1024.t) (sums : BArray256.t)
    (n rows : int) : bool =
  forall l, 0 <= l < 8 => exists sum,
    BArray256.get256 sums n \bits32 l = W32.of_int sum /\
    `|sum - 257 * 4194304| <= rows * 33554432 /\ sum %% 257 = total a x (output n l) rows %% 257.

(* The key entries of row r for the outputs of vector n, as the kernel loads them. *)
op key_vector (a : BArray2048.t) (r n : int) : W256.t =
  let both = BArray2048.get256d a (2 * (64 * r) + 32 * (n %/ 2)) in
  if n %% 2 = 0 then both `&` lOW_HALVES else VPSRL_8u32 both (W128.of_int 16).

lemma low_halves_lane l : 0 <= l < 8 => lOW_HALVES \bits32 l = W32.of_int (2 ^ 16 - 1).
proof. by move: l; apply each_below. qed.

lemma loaded_half a at h : 0 <= h < 16 =>
  u16 (BArray2048.get256d a (2 * at)) h = key_entry a (at + h).
proof.
move=> h_in; rewrite /u16 /key_entry; congr; apply W2u8.wordP => k k_in.
rewrite W256_bits16_bits8 // BArray2048.get256d_byte 1:/# BArray2048.get16d_byte //.
by congr; ring.
qed.

lemma key_vector_lane a r n l : 0 <= l < 8 =>
  u32 (key_vector a r n) l = key_entry a (64 * r + output n l).
proof.
move=> l_in; rewrite /key_vector /output.
rewrite (: 2 * (64 * r) + 32 * (n %/ 2) = 2 * (64 * r + 16 * (n %/ 2))) 1:/#.
rewrite -(addzA _ (2 * l)) (addzA (64 * r)).
rewrite -loaded_half 1:/#; move: (BArray2048.get256d _ _) => both /=.
case: (n %% 2 = 0) => [->|odd].
+ rewrite /u32 W8u32.andb32E low_halves_lane // W32.to_uint_and_mod // -/(u32 both l) u32_halves /=.
  by rewrite (mulzC 65536) modzMDr pmod_small 1:u16_range.
rewrite u32_halves /u16 !shr32_half 1,2:/# modzMr.
by rewrite (: (2 * l + 1) %% 2 = 1) 1:/# (: n %% 2 = 1) 1:/#.
qed.

lemma start_total a x sums n : BArray256.get256 sums n = sUM_START => holds_total a x sums n 0.
proof.
move=> start l l_in; exists (257 * 4194304).
by rewrite start sum_start_lane // /total big_geq.
qed.

lemma product_bound (folded key : int) : -510 <= folded <= 510 => 0 <= key < 65536 =>
  `|folded * key| <= 33554432.
proof.
move=> folded_in key_in; rewrite IntOrder.normrM.
apply (IntOrder.ler_trans (512 * 65536)) => //; apply IntOrder.ler_pmul => /#.
qed.

lemma of_signed (w : W32.t) : W32.of_int (W32.to_sint w) = w.
proof.
rewrite W32.to_sintE /W32.smod; case: (2 ^ (32 - 1) <= W32.to_uint w) => _ //.
by rewrite -W32.of_int_mod -(modzDr _ W32.modulus) Ring.IntID.subrK W32.of_int_mod.
qed.

(* What fold_correct promises. *)
op [smt_opaque] is_fold (v folded : W256.t) : bool =
  forall l, 0 <= l < 8 => -510 <= W32.to_sint (folded \bits32 l) <= 510 /\
    W32.to_sint (folded \bits32 l) %% 257 = W32.to_uint (v \bits32 l) %% 257.

lemma add_row a x r n row sums (term : W256.t) : 0 <= r < 16 => 0 <= n < 8 =>
  holds_row x r row n 64 => is_fold (BArray256.get256 row n) term =>
  holds_total a x sums n r =>
  holds_total a x (BArray256.set256 sums n
    (VPADD_8u32 (VPMULL_8u32 term (key_vector a r n)) (BArray256.get256 sums n))) n (r + 1).
proof.
move=> r_in n_in values folds before l l_in; have [sum [# sum_is near congruent]] := before l l_in.
have row_in : 0 <= row_sum x r (output n l) 64 <= 65280 * 64.
+ by apply (row_range (fun p => input x (64 * r + p))) => // p _; apply input_range.
have := folds l l_in; rewrite values // W32.to_uint_small; first by clear folds => /=; smt().
pose folded := W32.to_sint _; pose key := key_entry a (64 * r + output n l).
move=> [folded_in same].
exists (folded * key + sum); split; last split.
+ rewrite BArray256.get_set256E 1,2:/# /= add32_lane // /VPMULL_8u32 W8u32.map2bE // sum_is.
  by rewrite W32.of_intD -W32.of_intM /key -key_vector_lane // /u32 W32.to_uintK /folded of_signed.
+ have := product_bound folded key folded_in _; first by rewrite /key -pow2_16 W16.to_uint_cmp.
  by move: (folded * key) near; clear => /#.
rewrite /total big_int_recr; first by case: r_in.
by rewrite /= -modzDm -modzMml same congruent modzMml modzDm addzC mulzC.
qed.

lemma other_totals_stay a x sums n k rows v : 0 <= n < 8 => n <> k =>
  holds_total a x sums k rows => holds_total a x (BArray256.set256 sums n v) k rows.
proof. by move=> n_in other; rewrite /holds_total BArray256.get_set256E 1,2:/# other. qed.

lemma final_total a x sums n l : 0 <= l < 8 => holds_total a x sums n 16 =>
  W32.to_uint (BArray256.get256 sums n \bits32 l) %% 257 =
  swifft_sum (key_entry a) (input x) 16 (output n l).
proof.
move=> l_in /(_ l l_in) [sum [# -> near congruent]].
by rewrite W32.to_uint_small; [clear congruent => /= /# | rewrite congruent].
qed.

(* The first `count` vectors of z hold their outputs. *)
op [smt_opaque] holds_outputs (a : BArray2048.t) (x : BArray1024.t) (z : BArray128.t)
    (count : int) : bool =
  forall i, 0 <= i < 16 * count =>
    W16.to_uint (BArray128.get16 z i) = swifft_sum (key_entry a) (input x) 16 i.

lemma stored_half z i : BArray128.get16 z i = BArray128.get256 z (i %/ 16) \bits16 (i %% 16).
proof.
apply W2u8.wordP => k k_in.
rewrite W256_bits16_bits8 // BArray128.get256d_byte 1:/# BArray128.get16d_byte //.
by congr => /#.
qed.

lemma store_outputs a x sums z n (term : W256.t) : 0 <= n < 4 =>
  holds_total a x sums (2 * n) 16 => holds_total a x sums (2 * n + 1) 16 =>
  (forall l, 0 <= l < 8 =>
    W16.to_uint (term \bits16 (2 * l)) =
      W32.to_uint (BArray256.get256 sums (2 * n) \bits32 l) %% 257 /\
    W16.to_uint (term \bits16 (2 * l + 1)) =
      W32.to_uint (BArray256.get256 sums (2 * n + 1) \bits32 l) %% 257) =>
  holds_outputs a x z n => holds_outputs a x (BArray128.set256 z n term) (n + 1).
proof.
move=> n_in even odd reduced before i i_in; have l_in : 0 <= i %% 16 %/ 2 < 8 by clear => /#.
have [] := reduced _ l_in; clear reduced.
rewrite (final_total _ _ _ _ _ l_in even) (final_total _ _ _ _ _ l_in odd) => lower upper.
rewrite stored_half BArray128.get_set256E 1,2:/#.
case: (n = i %/ 16) => here; last by rewrite -stored_half before; clear lower upper => /#.
case: (i %% 2 = 0) => parity.
+ have -> : i %% 16 = 2 * (i %% 16 %/ 2) by move: parity; clear => /#.
  by rewrite lower; congr; move: here parity; clear => /#.
have -> : i %% 16 = 2 * (i %% 16 %/ 2) + 1 by move: parity; clear => /#.
by rewrite upper; congr; move: here parity; clear => /#.
qed.

lemma gswifft16_is_sum (a0 : BArray2048.t) (x0 : BArray1024.t) :
  phoare [M.hg_avx2_gswifft16 : a = a0 /\ x = x0 ==> holds_outputs a0 x0 res 4] = 1%r.
proof.
proc.
while (0 <= n <= 4 /\ (forall k, 0 <= k < 8 => holds_total a0 x0 sums k 16) /\
       holds_outputs a0 x0 z n) (4 - n).
+ move=> bound; wp; sp; exlim lower, upper => lower0 upper0.
  call (reduce_pair_correct lower0 upper0).
  skip => &m [#] -> -> lower_is upper_is n_ge0 _ totals before n_lt <- /= term.
  rewrite lower_is upper_is => reduced; split; last by clear => /#.
  split; first by move: n_ge0 n_lt; clear => /#.
  split=> //.
  by apply (store_outputs _ _ sums{m}) => //; apply totals; move: n_ge0 n_lt; clear => /#.
wp; while (a = a0 /\ x = x0 /\ exists r, 0 <= r <= 16 /\ W64.to_uint start = 64 * r /\
             forall k, 0 <= k < 8 => holds_total a0 x0 sums k r) (1024 - W64.to_uint start).
+ move=> bound; exlim (W64.to_uint start %/ 64) => r.
  wp; while (0 <= n <= 8 /\ 0 <= r < 16 /\ a = a0 /\ W64.to_uint start = 64 * r /\
             (forall k, 0 <= k < 8 => holds_row x0 r row k 64) /\
             forall k, 0 <= k < 8 => holds_total a0 x0 sums k (if k < n then r + 1 else r)) (8 - n).
  + move=> inner; wp; exlim (BArray256.get256 row n) => values; call (fold_correct values).
    wp; skip => &m [#] -> n_ge0 _ r_ge0 r_lt -> -> rows before n_lt <-.
    have step : forall term, is_fold (BArray256.get256 row{m} n{m}) term => forall k, 0 <= k < 8 =>
      holds_total a0 x0 (BArray256.set256 sums{m} n{m}
        (VPADD_8u32 (VPMULL_8u32 term (key_vector a0 r n{m})) (BArray256.get256 sums{m} n{m})))
        k (if k < n{m} + 1 then r + 1 else r).
    + move=> term folded k k_in; have := before k k_in; case: (n{m} = k) => [<-|other].
      + by rewrite ltzS /=; apply (add_row _ _ _ _ row{m}) => //; apply rows.
      by rewrite (: (k < n{m} + 1) = (k < n{m})) 1:/#; apply other_totals_stay.
    have [next_in nearer] : 0 <= n{m} + 1 <= 8 /\ 8 - (n{m} + 1) < 8 - n{m} by clear step => /#.
    move: step; rewrite /key_vector /= next_in nearer r_ge0 r_lt /=.
    by case: (n{m} %% 2 = 0) => _ step term /step.
  wp; call (evaluate_row_correct x0 r).
  skip => &m [#] r_is -> -> [r' [#] r_ge0 r_le start_is before].
  rewrite W64.ultE /= => start_lt <-; have same : r' = r by smt().
  move: same => ->> {r_is}; have r_in : 0 <= r < 16 by smt().
  rewrite W64.to_uintD_small /= 1:/# start_is r_in /= => row rows.
  split; first by split=> // k k_in; rewrite (: !k < 0) 1:/#; apply before.
  move=> n sums; split=> [_ /#|n_ge [#] _ _ _ after]; split; last smt().
  exists (r + 1); split; first smt().
  by split=> [/#|k k_in]; have := after k k_in; rewrite (: k < n) 1:/#.
wp; while (0 <= n <= 8 /\ forall k, 0 <= k < n => BArray256.get256 sums k = term) (8 - n).
+ move=> bound; wp; skip => &m [#] n_ge0 _ before n_lt <- /=; split; last smt().
  by split=> [/#|k k_in]; rewrite BArray256.get_set256E /#.
wp; skip => &m [-> ->]; move: sUM_START (start_total a0 x0) => sum_start starts /=.
split=> [/#|n sums]; split=> [/#|n_ge [_ filled]]; split.
+ by exists 0 => /= k k_in; apply/starts/filled => /#.
move=> final start; rewrite W64.ultE /=; split=> [/#|start_ge [r [#] _ r_le start_is totals]].
split; last by move=> m z; split=> [_ /#|m_ge [#] _ m_le _]; rewrite (: m = 4) 1:/#.
by split=> [|i /#]; rewrite (: 16 = r) 1:/#.
qed.

lemma outputs_are_gswifft a x z :
  holds_outputs a x z 4 <=>
  mkseq (fun i => W16.to_uint (BArray128.get16 z i)) 64 =
  gswifft (mkseq (key_entry a) 1024) (mkseq (input x) 1024).
proof.
rewrite (gswifft_is_sum _ _ 16) 1:size_mkseq //.
+ by move=> k k_in; rewrite nth_mkseq // input_range.
rewrite (eq_in_mkseq (swifft_sum _ _ _) (swifft_sum (key_entry a) (input x) 16)).
+ by move=> i i_in; apply eq_swifft_sum => // k k_in; rewrite nth_mkseq.
split=> [outputs|same i i_in]; first exact eq_in_mkseq.
by rewrite -(nth_mkseq 0 (swifft_sum _ _ _) 64) // -same nth_mkseq.
qed.
