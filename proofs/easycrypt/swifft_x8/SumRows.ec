(* The routine sum_rows gives outputs j, 8 + j, ..., 56 + j modulo 257, and no sum wraps around. *)
require import AllCore IntDiv List StdBigop.
from Jasmin require import JModel_x86.
require import BArray256 Model Params Lanes Vector16 SwifftRow SwifftTransform.
require import Reduce Split Tables Transform LookUp ApplyKey.
import Bigint BIA.

(* Output i of lane l over the first n rows, before its reduction. *)
op [smt_opaque] total (s : Key.t) (x : Input.t) (l n i : int) : int =
  rows_total (key_entry s l) (lane_byte (Input.get8 x) l) ROWS n i.

(* The word w stands for `value` modulo 257, and has had n terms added since SUM_START. *)
op [smt_opaque] summed (w : W32.t) (n value : int) : bool =
  `|W32.to_uint w - 257 * 4194304| <= n * 255 * 32768 /\ W32.to_uint w %% 257 = value %% 257.

lemma summed_next w n value v a row : 0 <= n < ROWS => -32768 <= v <= 32767 => 0 <= a < 256 =>
  v %% 257 = row %% 257 => summed w n value =>
  summed (W32.of_int (v * a) + w) (n + 1) (value + a * row).
proof.
move=> ? ? ? congruent [near so_far]; have : -255 * 32768 <= v * a <= 255 * 32768 by smt().
have : v * a %% 257 = a * row %% 257 by rewrite -modzMml congruent modzMml mulzC.
move: (v * a) (a * row) => {congruent} term exact_term congruent ?.
rewrite /summed -(W32.to_uintK w) W32.of_intD' W32.to_uint_small /=.
+ by clear so_far congruent => /#.
split; first by clear so_far congruent => /#.
by rewrite -modzDm congruent so_far modzDm addzC.
qed.

(* Half t of lane l of the transform's result k is the value of row 2p + t at output 8k + j. *)
lemma transformed_row (v : BArray256.t) x j p k l t :
  carries v (fun i => transform (fun b => looked_up j b (source_byte x (8 * p + b) i))) =>
  0 <= j < 8 => 0 <= k < 8 => 0 <= l < 8 => 0 <= t < 2 =>
  s16 (get256 v k) (2 * l + t) %% 257 =
  row_value (fun b => lane_byte (Input.get8 x) l (8 * (2 * p + t) + b)) (8 * k + j) %% 257.
proof.
move=> lanes output result ? ?.
pose u := fun b => looked_up j b (source_byte x (8 * p + b) (2 * l + t)).
have [range congruent] := transform_correct u (lowest j) k _ _ result.
+ by rewrite /lowest; case (j = 1).
+ by move=> b _; apply looked_up_range.
rewrite (s16_of_int _ _ (transform u k) _ range); first by apply lanes => /#.
rewrite congruent => {range congruent}; apply row_value_by_twiddles; 1,2: smt().
move=> b byte; rewrite /u (looked_up_congruent j b _ output byte (source_byte_range _ _ _)).
by rewrite /source_byte /=; do 3!congr; congr; smt().
qed.

lemma total_next s x l n i : 0 <= n =>
  total s x l (n + 1) i = total s x l n i +
    key_entry s l (ROWS * i + n) * row_value (fun b => lane_byte (Input.get8 x) l (8 * n + b)) i.
proof. by move=> ?; rewrite /total /rows_total big_int_recr. qed.

lemma summed_pair (v : BArray256.t) w s x j p h k l :
  carries v (fun i => transform (fun b => looked_up j b (source_byte x (8 * p + b) i))) =>
  0 <= j < 8 => 0 <= k < 8 => 0 <= l < 8 => 0 <= 2 * p < ROWS => 2 * h = ROWS * j + 2 * p =>
  summed w (2 * p) (total s x l (2 * p) (8 * k + j)) =>
  summed (W32.of_int (gain v s h k l) + w) (2 * p + 2) (total s x l (2 * p + 2) (8 * k + j)).
proof.
move=> lanes output result lane ? place before.
have lower := transformed_row v x j p k l 0 lanes output result lane _; first by [].
have upper := transformed_row v x j p k l 1 lanes output result lane _; first by [].
rewrite /gain (addzC (s16 _ _ * key_entry _ _ _)) W32.of_intD -W32.WRingA.addrA.
have -> : 8 * ROWS * k + 2 * h = ROWS * (8 * k + j) + 2 * p by rewrite place; ring.
rewrite -(addzA _ (2 * p) 1) (addzA (2 * p) 1 1) 2?total_next 1,2:/#.
apply summed_next; [smt() | exact s16_range | exact key_entry_range | exact upper |].
by apply summed_next; [smt() | exact s16_range | exact key_entry_range | exact lower |].
qed.

lemma sum_rows_correct (s0 : Key.t) (x : Input.t) (j0 : int) :
  hoare [M.sum_rows :
    s = s0 /\ j = W64.of_int j0 /\ 0 <= j0 < 8 /\ is_key s0 /\ split_below nibbles x (4 * ROWS) ==>
    forall k l, 0 <= k < 8 => 0 <= l < 8 =>
      u32 (get256 res k) l %% 257 = total s0 x l ROWS (8 * k + j0) %% 257].
proof.
proc; seq 8 : (#pre /\ weights = weights_of j0 /\
               forall n, 0 <= n < 8 => get256 sums n = sUM_START).
+ while (start = sUM_START /\ 0 <= k <= 8 /\ forall n, 0 <= n < k => get256 sums n = start).
  + wp; skip => &m [[same [? filled]] ?]; split => //; split => [/# | n ?].
    by rewrite get_set256E 1,2:/#; case (k{m} = n) => // ?; apply filled => /#.
  wp; skip => &m before; split; first by smt().
  move=> k sums ? [_ [? filled]]; split => //; split; last by move=> n ?; apply filled => /#.
  by case: before => _ [-> [? _]]; rewrite W64.to_uint_small 1:/#.
while (s = s0 /\ 0 <= j0 < 8 /\ is_key s0 /\ split_below nibbles x (4 * ROWS) /\
       weights = weights_of j0 /\ W64.to_uint table = 128 * j0 /\
       exists p, 0 <= 2 * p <= ROWS /\ W64.to_uint pair = 256 * p /\
         key = W64.of_int (16 * WIDTH * (ROWS %/ 2 * j0 + p)) /\
         forall k l, 0 <= k < 8 => 0 <= l < 8 =>
           summed (get256 sums k \bits32 l) (2 * p) (total s0 x l (2 * p) (8 * k + j0))).
+ elim* => p.
  seq 2 : (#pre /\
    carries v (fun i => transform (fun b => looked_up j0 b (source_byte x (8 * p + b) i)))).
  + call (transform_carries (fun i b => looked_up j0 b (source_byte x (8 * p + b) i))).
    call (look_up_correct x j0 p); skip => &m before.
    split; last by move=> _ u looked; split => [| _ v]; [exact looked | rewrite before].
    case: before => -[_ [output [_ [nibbles_hold [at_weights [at_table [? [at_pair _]]]]]]]].
    rewrite W64.ultE at_pair W64.to_uint_small 1:// => ? /=.
    by rewrite output nibbles_hold at_weights at_table at_pair => {nibbles_hold at_weights} /#.
  wp; ecall (apply_key_correct sums v s0 (ROWS %/ 2 * j0 + p)); skip => &m [[before]].
  rewrite W64.ultE W64.to_uint_small 1:// => more lanes.
  case: before => same [output [zeros [nibbles_hold [at_weights [at_table counted]]]]].
  case: counted => ? [at_pair [at_key so_far]].
  split; first by rewrite same at_key zeros /= /#.
  move=> _ sums gained; do 6!(split; first by []); exists (p + 1).
  split; first by smt().
  split; first by rewrite W64.to_uintD_small /= /#.
  split; first by rewrite at_key W64.of_intD'; congr; ring.
  move=> k l result lane; rewrite (gained k l result lane) (_ : 2 * (p + 1) = 2 * p + 2) 1:/#.
  by apply (summed_pair _ _ _ _ _ _ _ _ _ lanes output result lane _ _ (so_far k l result lane));
    clear lanes so_far gained => /#.
wp; skip => &m [[same [-> [output [zeros nibbles_hold]]]] [at_weights started]]; split.
+ do 5!(split; first by []); split; first by rewrite W64.of_intM' W64.to_uint_small /#.
  exists 0; do 2!(split; first by []); split; first by rewrite W64.of_intM'; congr => /#.
  by move=> k l ? ?; rewrite started // sum_start_lane // /total /rows_total big_geq.
move=> key pair sums; rewrite W64.ultE W64.to_uint_small 1:// => ? [#] 7? [p [? [? [_ so_far]]]].
have all_rows : 2 * p = ROWS by smt().
by move=> k l result lane; have [_] := so_far k l result lane; rewrite all_rows.
qed.
