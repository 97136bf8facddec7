(* The reductions of mod257.jinc. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model Vector16.

lemma sum_start_lane l : 0 <= l < 8 => sUM_START \bits32 l = W32.of_int (257 * 4194304).
proof. by move: l; apply each_below. qed.

lemma half_of_constant n i : 0 <= i < 16 => W256.of_int n \bits16 i = W16.of_int (n %/ 65536 ^ i).
proof. by move=> i_in; rewrite W16u16.of_int_bits16_div // exprM. qed.

lemma constant_lanes i : 0 <= i < 16 =>
  s8 tIMES1 (2 * i) = 1 /\ s8 tIMES1 (2 * i + 1) = -1 /\ s16 oNES i = 1 /\
  q \bits16 i = W16.of_int 257 /\ tWO_Q \bits16 i = W16.of_int 514.
proof.
move=> i_in; rewrite /s8 /s16 -{1}(addz0 (2 * i)) -!W256_bits16_bits8 //.
suff [# -> -> -> ->] :
  tIMES1 \bits16 i = W16.of_int 65281 /\ oNES \bits16 i = W16.of_int 1 /\
  q \bits16 i = W16.of_int 257 /\ tWO_Q \bits16 i = W16.of_int 514.
+ by rewrite !W2u8.of_int_bits8_div // !W8.of_sintK W16.of_sintK /W8.smod /W16.smod.
by rewrite !half_of_constant //; move: i i_in; apply each_below.
qed.

(* The low byte less the high byte, which is the same modulo 257. *)
op [smt_opaque] shrink (n : int) : int = n %% 256 - n %/ 256.

lemma shrink_correct n : 0 <= n < 65536 => -255 <= shrink n <= 255 /\ (n - shrink n) %% 257 = 0.
proof.
move=> n_in; have -> : n - shrink n = n %/ 256 * 257 by rewrite /shrink /#.
by rewrite modzMl /shrink /#.
qed.

lemma times1_lane v i : 0 <= i < 16 =>
  VPMADDUBSW_256 v tIMES1 \bits16 i = W16.of_int (shrink (u16 v i)).
proof. by move=> ^ i_in /constant_lanes [#] low high _ _ _; rewrite (maddubsw_times _ _ 1). qed.

lemma fold_lane v l : 0 <= l < 8 => exists n,
  VPMADDWD_256 (VPMADDUBSW_256 v tIMES1) oNES \bits32 l = W32.of_int n /\
  -510 <= n <= 510 /\ n %% 257 = u32 v l %% 257.
proof.
move=> l_in; exists (shrink (u16 v (2 * l)) + shrink (u16 v (2 * l + 1))).
have half : forall i, 0 <= i < 16 =>
  s16 (VPMADDUBSW_256 v tIMES1) i * s16 oNES i = shrink (u16 v i).
+ move=> i ^ i_in /constant_lanes [#] _ _ -> _ _ /=; apply s16_of_int; first exact times1_lane.
  by have := shrink_correct _ (u16_range v i) => /#.
rewrite maddwd_lane // !half 1,2:/# u32_halves /=.
have := shrink_correct _ (u16_range v (2 * l)); have := shrink_correct _ (u16_range v (2 * l + 1)).
move: (u16 v (2 * l + 1)) (u16 v (2 * l)) => high low.
move=> [high_in /dvdzP [j high_is]] [low_in /dvdzP [k low_is]].
split; first smt().
have -> : low + 65536 * high =
  (k + 65536 * j + 255 * shrink high) * 257 + (shrink low + shrink high) by smt().
by rewrite modzMDl.
qed.

lemma fold_correct (v0 : W256.t) :
  phoare [M.fold : v = v0 ==> forall l, 0 <= l < 8 =>
    -510 <= W32.to_sint (res \bits32 l) <= 510 /\
    W32.to_sint (res \bits32 l) %% 257 = W32.to_uint (v0 \bits32 l) %% 257] = 1%r.
proof.
proc; wp; skip => &m -> /= l /(fold_lane v0) [n [-> [n_in congruent]]].
by rewrite W32.to_sintK_small /= 1:/#.
qed.

(* The steps of reduce_pair that follow the blend. *)
op finish (z : W256.t) : W256.t =
  let z = VPMADDUBSW_256 (VPADD_16u16 z tWO_Q) tIMES1 in VPMINU_16u16 z (VPADD_16u16 z q).

lemma min_lane (a b : W256.t) i : 0 <= i < 16 => u16 (VPMINU_16u16 a b) i = min (u16 a i) (u16 b i).
proof. by move=> i_in; rewrite /u16 /VPMINU_16u16 W16u16.map2bE // /#. qed.

lemma smaller_is_reduced n : -4 <= n <= 255 => min (n %% 65536) ((n + 257) %% 65536) = n %% 257.
proof.
move=> n_in; rewrite (pmod_small (n + 257)) 1:/#; case: (0 <= n) => sign.
+ by rewrite !pmod_small /#.
by rewrite -(modzDr n 65536) -(modzDr n 257) !pmod_small /#.
qed.

lemma finish_lane z n i : 0 <= i < 16 => -510 <= n <= 510 => z \bits16 i = W16.of_int n =>
  u16 (finish z) i = n %% 257.
proof.
move=> ^ i_in /constant_lanes [#] _ _ _ q_is two_q_is n_in z_is.
have raised : u16 (VPADD_16u16 z tWO_Q) i = n + 514.
+ by apply u16_of_int; [rewrite add16_lane // z_is two_q_is | smt()].
rewrite /finish /= min_lane // /u16 add16_lane // times1_lane // q_is raised /= !W16.of_uintK /=.
have -> : n %% 257 = shrink (n + 514) %% 257.
+ by rewrite (: shrink (n + 514) = (2 - (n + 514) %/ 256) * 257 + n) 1:/shrink 1:/# modzMDl.
have : -4 <= shrink (n + 514) <= 255 by move: n_in; clear; rewrite /shrink /#.
exact smaller_is_reduced.
qed.

lemma low_half_of_int (v : W256.t) l n : v \bits32 l = W32.of_int n =>
  v \bits16 (2 * l) = W16.of_int n.
proof. by move=> v_is; rewrite -(W256_bits32_bits16 v l 0) // v_is W2u16.of_int_bits16_div. qed.

lemma reduce_pair_correct (lower0 upper0 : W256.t) :
  phoare [M.reduce_pair : lower = lower0 /\ upper = upper0 ==> forall l, 0 <= l < 8 =>
    W16.to_uint (res \bits16 (2 * l)) = W32.to_uint (lower0 \bits32 l) %% 257 /\
    W16.to_uint (res \bits16 (2 * l + 1)) = W32.to_uint (upper0 \bits32 l) %% 257] = 1%r.
proof.
proc; inline M.fold; wp; skip => &m [-> ->] /= l l_in.
pose z := VPBLEND_16u16 _ _ _; split.
+ have [n [/low_half_of_int folded [n_in <-]]] := fold_lane lower0 l l_in.
  apply (finish_lane z n) => //; first smt().
  by rewrite /z blend_lane 1:/# modzMr.
have [n [/low_half_of_int folded [n_in <-]]] := fold_lane upper0 l l_in.
apply (finish_lane z n) => //; first smt().
by rewrite /z blend_lane 1:/# shl32_half 1:/# (: (2 * l + 1) %% 2 = 1) 1:/#.
qed.
