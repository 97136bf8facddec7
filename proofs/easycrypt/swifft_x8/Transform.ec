(* In every 16-bit lane, the routine transform follows the transform on integers. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import BArray256 Model Vector16 SwifftConstants SwifftTransform.

(* Lane i of v[k] is u i k, modulo 2^16. *)
op [smt_opaque] carries (v : BArray256.t) (u : int -> int -> int) : bool =
  forall i, 0 <= i < 16 => forall k, 0 <= k < 8 => get256 v k \bits16 i = W16.of_int (u i k).

lemma lift_carries v u at : 0 <= at < 8 => carries v u =>
  carries (set256 v at (VPADD_16u16 (get256 v at) lIFT)) (fun i => lift at (u i)).
proof.
move=> ? lanes i lane k ?; rewrite get_set256E 1,2:/# /lift (eq_sym at).
case (k = at) => [<- | _]; last by rewrite lanes.
have lift_bytes : repeats lIFT [36; 36] by rewrite /repeats; cbv delta.
by rewrite add16_lane // lanes // (repeats_word _ _ _ i lift_bytes lane).
qed.

(* Each 16-bit lane of m holds the signed bytes (c, -c). *)
op multiplies (m : W256.t) (c : int) : bool = 0 < c < 128 /\ repeats m [c; 256 - c].

lemma multipliers : multiplies tIMES4 4 /\ multiplies tIMES16 16 /\ multiplies tIMES64 64.
proof. by rewrite /multiplies /repeats; cbv delta. qed.

lemma scale_carries v u at m c : 0 <= at < 8 => multiplies m c => carries v u =>
  carries (set256 v at (VPMADDUBSW_256 (get256 v at) m)) (fun i => scale at c (u i)).
proof.
move=> ? [? bytes] lanes i lane k ?; rewrite get_set256E 1,2:/# /scale (eq_sym at).
case (k = at) => [<- | _]; last by rewrite lanes.
have [lower upper] := repeats_pair _ _ _ i bytes lane.
rewrite (maddubsw_times _ _ c) // 1:/#; last by rewrite /u16 lanes // W16.of_uintK /times.
+ by rewrite /s8 W8.to_sintE -/(u8 m _) lower /W8.smod /= /#.
by rewrite /s8 W8.to_sintE -/(u8 m _) upper /W8.smod /= /#.
qed.

(* v' is v after the four butterflies between elements that are `gap` apart. *)
op crossed (gap : int) (v v' : BArray256.t) : bool =
  all (fun k => get256 v' k =
         if k %/ gap %% 2 = 0 then VPADD_16u16 (get256 v k) (get256 v (k + gap))
         else VPSUB_16u16 (get256 v (k - gap)) (get256 v k))
      (iotared 0 8).

lemma butterflies_carries gap v v' u : gap = 1 \/ gap = 2 \/ gap = 4 =>
  carries v u => crossed gap v v' => carries v' (fun i => butterflies gap (u i)).
proof.
move=> gaps lanes @/crossed; rewrite iotaredE List.allP => after i lane k ?.
rewrite after 1:mem_iota 1:/# /butterflies => {after}; case (k %/ gap %% 2 = 0) => side.
+ have ? : 0 <= k + gap < 8 by move: side; case gaps => [|[|]] -> /#.
  by rewrite (add16_lane _ _ i lane) !lanes.
have ? : 0 <= k - gap < 8 by move: side; case gaps => [|[|]] -> /#.
by rewrite (sub16_lane _ _ i lane) !lanes.
qed.

lemma transform_carries (u : int -> int -> int) :
  hoare [M.transform : carries v u ==> carries res (fun i => transform (u i))].
proof.
have [times4 [times16 times64]] := multipliers.
pose u1 i := lift 4 (u i); pose u2 i := butterflies 1 (u1 i); pose u3 i := after_first (u2 i).
pose u4 i := butterflies 2 (u3 i); pose u5 i := after_second (u4 i).
proc; seq 1 : (carries v u1).
+ by wp; skip => &m; apply (lift_carries _ u 4).
seq 12 : (carries v u2).
+ inline; wp; skip => &m before /=.
  by apply (butterflies_carries 1 _ _ u1 _ before); last cbv crossed.
seq 4 : (carries v u3).
+ wp; skip => &m before.
  have lifted := lift_carries _ _ 7 _ (lift_carries _ _ 3 _ before); 1,2: by [].
  by apply (scale_carries _ _ 7 _ _ _ times16 (scale_carries _ _ 3 _ _ _ times16 lifted)).
seq 12 : (carries v u4).
+ inline; wp; skip => &m before /=.
  by apply (butterflies_carries 2 _ _ u3 _ before); last cbv crossed.
seq 3 : (carries v u5).
+ wp; skip => &m before.
  have scaled := scale_carries _ _ 6 _ _ _ times16 before; first by [].
  by apply (scale_carries _ _ 7 _ _ _ times64 (scale_carries _ _ 5 _ _ _ times4 scaled)).
inline; wp; skip => &m before /=.
by apply (butterflies_carries 4 _ _ u5 _ before); last cbv crossed.
qed.
