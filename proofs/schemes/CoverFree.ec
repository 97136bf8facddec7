(* The cover-free encoding of K2SN-MSS. *)
require import AllCore IntDiv List StdBigop Binomial Rust Slices Bits Schemes Natural.
import Bigint.BIA.

op is_digest (digest : int list) = size digest = 32 /\ is_bytes digest.

(* The first `count` items ascend, and lie in 0..limit − 1. *)
op ascends (s : int list) (count limit : int) =
  (forall u, 0 <= u < count => 0 <= get s u < limit) /\
  (forall u v, 0 <= u < v < count => get s u < get s v).

(* 131 of the 262 positions, in ascending order. *)
op is_subset (s : int list) = size s = 131 /\ ascends s 131 262.

(* The subsets that agree with s up to some element among its first `count`, and there come later.
   *)
op [opaque smt_opaque] later (s : int list) (count : int) =
  bigi predT (fun u => bin (261 - get s u) (131 - u)) 0 count.

lemma later_0 s : later s 0 = 0 by rewrite /later big_geq.

lemma later_next s u : 0 <= u => later s (u + 1) = later s u + bin (261 - get s u) (131 - u).
proof. by move=> h; rewrite /later big_int_recr. qed.

lemma later_set s u c : u <= size s => later (set s u c) u = later s u.
proof. by move=> h; rewrite /later; apply eq_big_int => j hj /=; rewrite get_set /#. qed.

lemma later_grows s u v : 0 <= u <= v => later s u <= later s v.
proof.
move=> h; rewrite /later (big_cat_int u 0 v) 1,2:/# StdOrder.IntOrder.ler_addl.
by apply Bigint.sumr_ge0 => j _ /=; apply ge0_bin.
qed.

lemma with_zero : stands_for CFF_WITH_ZERO (bin 261 130) /\ weight 8 <= bin 261 130.
proof.
have -> : bin 261 130 = loop 0 130 1 (fun c j => c * (261 - j) %/ (j + 1)).
+ rewrite (loop_eq (bin 261)) //= 1:bin0 // => j hj.
  by rewrite bin_right // mulzK /#.
rewrite /loop; do 130! rewrite range_ltn 1:// /=.
rewrite range_geq //= /stands_for; do 9! rewrite span_low 1:// /=.
have w2 := weight_next.
rewrite span_none (w2 7) // (w2 6) // (w2 5) // (w2 4) // (w2 3) // (w2 2) // (w2 1) // (w2 0) //
  weight_0.
by rewrite /is_digits /get /CFF_WITH_ZERO /= /#.
qed.

(* The subset is as many places before the last as N is before C(262, 131) − 1. *)
lemma cff_unrank_is digest : is_digest digest =>
  is_subset (cff_unrank digest) /\
  little_endian digest = bin 262 131 - 1 - later (cff_unrank digest) 131.
proof.
move=> [hs hb]; have [start small] := natural_from_bytes_is digest hs hb.
move: (little_endian digest) start small => N start small.
rewrite /cff_unrank /=; pose r := loop _ _ _ _.
have : holds (fun c (r : _ * _ * _ * _) => let (n, subset, k, s) = r in
  0 <= k <= 131 /\ size subset = 131 /\ ascends subset (131 - k) c /\
  (0 < k => stands_for s (bin (261 - c) (k - 1))) /\
  exists x, stands_for n x /\ x < bin (262 - c) k /\
    N = bin 262 131 - later subset (131 - k) - bin (262 - c) k + x) 262 r.
+ apply loop_ind => //=.
  - have [zero big] := with_zero; do 2! (split; first by smt()).
    split; first by apply zero.
    exists N; rewrite start later_0 /= (bin_pascal 261) //=.
    by have := ge0_bin 261 131; move: (bin 261 131) (bin 261 130) big => /#.
  move=> c [n subset k s] hc /= [# k0 k1 hz up ss] [x [# sn lt e]].
  have x0 : 0 <= x by have := natural_range _ _ sn.
  rewrite (: 262 - (c + 1) = 261 - c) 1:/# (: 261 - (c + 1) = 260 - c) 1:/#.
  case (0 < k) => /= [more|none]; last first.
  - rewrite k0 k1 hz none /=; split; first by smt().
    by exists x; move: lt e; rewrite sn (: k = 0) 1:/# !bin0 /#.
  have {ss} ss := ss more; rewrite (natural_less_is _ _ _ _ sn ss).
  have room : k <= 262 - c by have := bin_gt (262 - c) k; smt().
  move: lt e; rewrite (: 262 - c = 261 - c + 1) 1:/# bin_pascal 1:/# => lt e.
  rewrite (: (x < bin (261 - c) (k - 1) \/ 261 - c < k) = (x < bin (261 - c) (k - 1))).
  - by have := bin_gt (261 - c) k; smt().
  case (x < bin (261 - c) (k - 1)) => /= taken.
  - rewrite (pmod_small c) 1:/# hz /=.
    split; [smt() | split; [smt(get_set) | split]].
    * move=> ^ left_ -> /=; rewrite !pmod_small 1,2:/#.
      apply (natural_scale_bin _ _ _ _ _ _ ss); 1..3: by smt().
      by rewrite (: 261 - c = 260 - c + 1) 1:/# bin_with /#.
    exists x; rewrite sn taken (: 131 - (k - 1) = 131 - k + 1) 1:/# later_next 1:/# later_set 1:/#
      get_set 1:/# /=.
    by rewrite (: 131 - (131 - k) = k) 1:/# e; ring.
  have room' : k <= 261 - c by have := bin_gt (261 - c) k; smt().
  rewrite k0 k1 hz more /=; split; [smt() | split].
  - rewrite !pmod_small 1,2:/#; apply (natural_scale_bin _ _ _ _ _ _ ss); 1..3: by smt().
    rewrite (: 261 - c + 1 - k = 260 - c + 1 - (k - 1)) 1:/# (: 261 - c = 260 - c + 1) 1:/#.
    by rewrite bin_without /#.
  exists (x - bin (261 - c) (k - 1)); rewrite natural_subtract_is // 1:/# e /=.
  by split; [smt() | ring].
rewrite /holds; case: r => n subset k s /= [# k0 k1 hz up _] [x [# /natural_range sn]].
rewrite bin0n => lt e; have [k_0 x_0] : k = 0 /\ x = 0 by smt().
by move: up e; rewrite k_0 x_0 /is_subset hz /b2i /= => -> -> /=; ring.
qed.

lemma cff_rank_is subset : is_subset subset => later subset 131 < bin 262 131 =>
  stands_for (cff_rank subset) (bin 262 131 - 1 - later subset 131).
proof.
move=> [hs [hr _]] lt; rewrite /cff_rank /=.
have : stands_for (binomial 262 131) (bin 262 131) by apply binomial_is.
move: (bin 262 131) lt => all_ lt ha.
apply (loop_ind (fun u r => stands_for r (all_ - 1 - later subset u))) => //=.
+ rewrite later_0 /=; apply natural_subtract_is; rewrite ?natural_one //.
  by have := later_grows subset 0 131; rewrite later_0 /#.
move=> u r hu sr; have := later_grows subset (u + 1) 131.
rewrite later_next 1:/# pmod_small 1:/# Ring.IntID.opprD addzA => le.
by apply natural_subtract_is => //; [apply binomial_is => /# | smt()].
qed.

(* ---- The theorems ---- *)

lemma cff_unrank_is_subset digest : is_digest digest => is_subset (cff_unrank digest).
proof. by move=> /cff_unrank_is []. qed.

lemma cff_rank_undoes_unrank digest :
  is_digest digest => stands_for (cff_rank (cff_unrank digest)) (little_endian digest).
proof.
move=> ^ [hs hb] /cff_unrank_is [h e]; rewrite e; apply cff_rank_is => //.
have [/natural_range + _] := natural_from_bytes_is digest hs hb.
by rewrite e; move: (bin 262 131) => /#.
qed.

lemma mem_get (s : int list) j : j \in s <=> exists u, 0 <= u < size s /\ get s u = j.
proof. by rewrite /get (nthP witness). qed.

(* An ascending list within another of its length is that list. *)
lemma subset_within s t : is_subset s => is_subset t => (forall j, j \in s => j \in t) => s = t.
proof.
move=> [zs [_ us]] [zt [_ ut]] within.
have at : forall u, 0 <= u < 131 => exists v, 0 <= v < 131 /\ get t v = get s u.
+ by move=> u hu; rewrite -zt -mem_get within mem_get; exists u => /#.
have low : forall u, 0 <= u => u < 131 => get t u <= get s u.
+ by elim=> [|u h ih lt]; [have := at 0; smt() | have := at (u + 1); have := us u (u + 1); smt()].
have high : forall d, 0 <= d => d < 131 => get s (130 - d) <= get t (130 - d).
+ elim=> [|d h ih lt]; first by have := at 130; smt().
  by have := at (130 - (d + 1)); have := us (130 - (d + 1)) (130 - d); smt().
by apply same_items => [/#|u hu]; have := low u; have := high (130 - u); smt().
qed.

lemma cff_is_cover_free a b : is_digest a => is_digest b => a <> b =>
  exists j, j \in cff_unrank a /\ !(j \in cff_unrank b).
proof.
move=> ha hb ne; have [sa ea] := cff_unrank_is a ha; have [sb eb] := cff_unrank_is b hb.
suff : cff_unrank a <> cff_unrank b by have := subset_within _ _ sa sb; smt().
apply/negP => e; apply ne; case: ha hb => [za ba] [zb bb].
by apply little_endian_injective; rewrite ?za ?zb // ea eb e.
qed.

(* There are two different digests. *)
lemma cff_instance : is_digest (repeat 0 32) /\ is_digest (repeat 1 32) /\
  repeat 0 32 <> repeat 1 32.
proof. by have := get_repeat 0 32 0; smt(@Get). qed.
