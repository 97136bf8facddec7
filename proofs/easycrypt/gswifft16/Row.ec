(* The routine evaluate_row gives the inner sums of the definition exactly. *)
require import AllCore IntDiv List StdBigop.
from Jasmin require import JModel_x86.
require import BArray64 BArray256 BArray1024 BArray8192 Model SwifftSum Vector16 Weights.
import Bigint BIA.

op input (x : BArray1024.t) (k : int) : int = W8.to_uint (BArray1024.get8 x k).

(* What the first `count` positions of row r contribute to output i. *)
op row_sum (x : BArray1024.t) (r i count : int) : int =
  bigi predT (fun p => input x (64 * r + p) * weight i p) 0 count.

(* Vector n of `row` has taken in `count` positions. *)
op [smt_opaque] holds_row (x : BArray1024.t) (r : int) (row : BArray256.t) (n count : int) : bool =
  forall l, 0 <= l < 8 =>
    BArray256.get256 row n \bits32 l = W32.of_int (row_sum x r (output n l) count).

(* Every 32-bit lane holds inputs k and k + 1 in its halves. *)
op [smt_opaque] holds_pair (x : BArray1024.t) (k : int) (pair : W256.t) : bool =
  forall l half, 0 <= l < 8 => 0 <= half < 2 => s16 pair (2 * l + half) = input x (k + half).

lemma input_range x k : 0 <= input x k < 256.
proof. by have /= := W8.to_uint_cmp (BArray1024.get8 x k). qed.

lemma first_mask_widens : widens (BArray64.get256 wIDEN 0) 0.
proof. by rewrite BArray64.get256_of_list256 // /widens /u8; cbv nth. qed.

lemma broadcast16_byte (w : W16.t) i : 0 <= i < 32 =>
  VPBROADCAST_16u16 w \bits8 i = w \bits8 (i %% 2).
proof.
move=> i_in; rewrite {1}(divz_eq i 2) mulzC -W256_bits16_bits8 1:/# /VPBROADCAST_16u16.
by rewrite W16u16.get_pack16 1:size_map 1:size_iota // (nth_map 0) 1:size_iota 1:/#.
qed.

lemma load_pair x k :
  holds_pair x k
    (VPSHUFB_256 (VPBROADCAST_16u16 (BArray1024.get16d x k)) (BArray64.get256 wIDEN 0)).
proof.
move: (BArray64.get256 wIDEN 0) first_mask_widens => mask widening l half l_in half_in.
apply s16_of_int; last by have := input_range x (k + half) => /#.
rewrite (shuffle_widens _ _ 0) 1:/# // /u8 broadcast16_byte 1:/# BArray1024.get16d_byte 1:/#.
by rewrite /input; do 3!congr; smt().
qed.

lemma add_pair x r t n row pair table : 0 <= t < 32 => 0 <= n < 8 =>
  holds_weights table => holds_pair x (64 * r + 2 * t) pair => holds_row x r row n (2 * t) =>
  holds_row x r (BArray256.set256 row n (VPADD_8u32 (BArray256.get256 row n)
    (VPMADDWD_256 pair (BArray8192.get256d table (256 * t + 32 * n))))) n (2 * t + 2).
proof.
move=> t_in n_in weights inputs before l l_in.
rewrite BArray256.get_set256E 1,2:/# /= add32_lane // maddwd_lane // before //.
have /= -> := inputs l 0 l_in; have /= -> := weights t n l 0 t_in n_in l_in.
rewrite inputs // weights // /row_sum (big_int_recr (2 * t + 1)) 1:/# big_int_recr 1:/# /=.
by congr; rewrite !addzA.
qed.

lemma other_rows_stay x r row n k count v : 0 <= n < 8 => n <> k =>
  holds_row x r row k count => holds_row x r (BArray256.set256 row n v) k count.
proof. by move=> n_in other; rewrite /holds_row BArray256.get_set256E 1,2:/# other. qed.

lemma evaluate_row_correct x0 r :
  phoare [M.evaluate_row : x = x0 /\ 0 <= r < 16 /\ W64.to_uint start = 64 * r ==>
    forall n, 0 <= n < 8 => holds_row x0 r res n 64] = 1%r.
proof.
proc.
while (x = x0 /\ 0 <= r < 16 /\ W64.to_uint start = 64 * r /\ holds_weights weights /\
       exists t, 0 <= t <= 32 /\ W64.to_uint p = 2 * t /\
         forall k, 0 <= k < 8 => holds_row x0 r row k (2 * t)) (64 - W64.to_uint p).
+ move=> bound; exlim (W64.to_uint p %/ 2) => t; wp.
  while (0 <= n <= 8 /\ 0 <= t < 32 /\ W64.to_uint at = 256 * t /\ holds_weights weights /\
         holds_pair x0 (64 * r + 2 * t) pair /\
         forall k, 0 <= k < 8 => holds_row x0 r row k (if k < n then 2 * t + 2 else 2 * t)) (8 - n).
  + move=> inner; wp; skip => &m [#] n_ge0 _ t_ge0 t_lt -> weights inputs before n_lt <- /=.
    rewrite weights inputs t_ge0 t_lt /=; split; last smt().
    split=> [/#|k k_in]; have := before k k_in; case: (n{m} = k) => [<-|other].
    + by rewrite ltzS /=; apply add_pair.
    by rewrite (: (k < n{m} + 1) = (k < n{m})) 1:/#; apply other_rows_stay.
  wp; skip => &m [#] t_is -> r_ge0 r_lt start_is weights [t' [#] t_ge0 t_le p_is before].
  rewrite W64.ultE /= => p_lt <-; have same : t' = t by smt().
  move: same => ->> {t_is}.
  rewrite !W64.to_uintD_small ?W64.to_uintM_small /= 1..3:/# start_is p_is load_pair weights /=.
  split; first smt().
  move=> n row; split=> [/#|n_ge [#] _ _ _ _ _ after]; split; last smt().
  split=> //; exists (t + 1); split; first smt().
  split=> [/#|k k_in]; have := after k k_in.
  by rewrite (: k < n) 1:/# mulzDr.
wp; while (0 <= n <= 8 /\ forall k, 0 <= k < n => BArray256.get256 row k = W256.zero) (8 - n).
+ move=> bound; wp; skip => &m [#] n_ge0 _ before n_lt <- /=; split; last smt().
  by split=> [/#|k k_in]; rewrite BArray256.get_set256E /#.
wp; skip => &m [-> [r_in start_is]].
move: pOSITION_WEIGHTS position_weights_correct => table weights /=.
split=> [/#|n row]; split=> [/#|n_ge [_ zeros]]; split.
+ rewrite r_in start_is weights /=; exists 0 => /= k k_in l l_in.
  by rewrite zeros 1:/# W8u32.get_zero /row_sum big_geq.
move=> p final; rewrite W64.ultE /=; split=> [_ /#|p_ge [#] _ _ _ _ [t [#] _ t_le p_is after]].
by rewrite (: 64 = 2 * t) 1:/#.
qed.
