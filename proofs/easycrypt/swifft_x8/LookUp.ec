(* The routine look_up gives u[j][b] for each byte of two rows. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import BArray32 BArray256 BArray1024 Model Params Vector16 Split Tables Transform.

abbrev weights_of (j : int) = VPBROADCAST_8u32 (BArray32.get32 nIBBLE_WEIGHTS j).

lemma shuffle_looks_up (table : W128.t) (nibbles : W256.t) i : 0 <= i < 32 => u8 nibbles i < 16 =>
  u8 (VPSHUFB_256 (VPBROADCAST_2u128 table) nibbles) i = W8.to_uint (table \bits8 u8 nibbles i).
proof.
move=> ? ?; have ? := u8_range nibbles i.
by rewrite {1}/u8 shuffle_byte // ifF 1:/# broadcast128_byte 1:/#; do 2!congr; smt().
qed.

lemma weights_of_lane j i : 0 <= j < 8 => 0 <= i < 16 =>
  s8 (weights_of j) (2 * i) = nibble_weight j 0 /\
  s8 (weights_of j) (2 * i + 1) = nibble_weight j 1.
proof.
move=> /nibble_weights_listed [<- [same0 same1]] ?.
rewrite /s8 !broadcast32_byte 1,2:/# -!/(nibble_weight j _).
have : 2 * i %% 4 = 0 /\ (2 * i + 1) %% 4 = 1 \/ 2 * i %% 4 = 2 /\ (2 * i + 1) %% 4 = 3.
+ by clear => /#.
by case=> -[-> ->].
qed.

lemma look_up_lane (nibbles : W256.t) y j b i :
  0 <= j < 8 => 0 <= i < 16 => 0 <= y i < 256 => holds_nibbles nibbles y =>
  VPMADDUBSW_256
    (VPSHUFB_256 (VPBROADCAST_2u128 (BArray1024.get128 nIBBLE_VALUES (8 * j + b))) nibbles)
    (weights_of j) \bits16 i = W16.of_int (looked_up j b (y i)).
proof.
move=> output lane ? /(_ i lane) [lower upper]; have [c0 c1] := weights_of_lane j i output lane.
have range := looked_up_range j b (y i) output.
have ? : -4590 <= lowest j <= -2295 by rewrite /lowest; case (j = 1).
rewrite (maddubsw_lane _ _ i lane) !shuffle_looks_up ?lower ?upper ?c0 ?c1;
  1..4,6..9: by move=> {c0 c1 range} /#.
+ by rewrite -!/(table_entry j b _) -/(looked_up j b _) => {c0 c1} /#.
by rewrite /looked_up /table_entry.
qed.

lemma source_byte_range x n i : 0 <= source_byte x n i < 256.
proof. exact W8.to_uint_cmp. qed.

lemma look_up_correct (x : Input.t) (j p : int) :
  hoare [M.look_up :
    0 <= j < 8 /\ 0 <= 2 * p < ROWS /\ split_below nibbles x (4 * ROWS) /\
    W64.to_uint pair = 256 * p /\ W64.to_uint table = 128 * j /\ weights = weights_of j ==>
    carries res (fun i b => looked_up j b (source_byte x (8 * p + b) i))].
proof.
proc => /=; while (#pre /\ values = nIBBLE_VALUES /\ 0 <= b <= 8 /\
  forall i, 0 <= i < 16 => forall k, 0 <= k < b =>
    BArray256.get256 u k \bits16 i = W16.of_int (looked_up j k (source_byte x (8 * p + k) i)));
  last first.
+ wp; skip => &m before; split; first by rewrite before /= /#.
  by move=> b u ? [#] _ _ _ _ _ _ _ _ _ _ _ lanes i ? k ?; apply lanes => /#.
wp; skip => &m [[before [->> [? lanes]]] ?]; split; first by [].
move: before => [output [? [nibbles_hold [at_pair [at_table ->]]]]].
split; first by []. split; first by smt().
move=> i lane k ?; rewrite BArray256.get_set256E 1,2:/#.
case (b{m} = k) => [<- | ?]; last first.
+ by rewrite !BArray256.get_set256E_neq //; apply lanes => /#.
rewrite !(BArray256.get_set256E_eq _ b{m} b{m}); 1..6: smt().
have -> : W64.to_uint table{m} + 16 * b{m} = 16 * (8 * j + b{m}) by rewrite at_table; ring.
have -> : W64.to_uint pair{m} + 32 * b{m} = 32 * (8 * p + b{m}) by rewrite at_pair; ring.
apply (look_up_lane _ (source_byte x (8 * p + b{m})) j b{m} i output lane).
+ exact source_byte_range.
by apply nibbles_hold => /#.
qed.
