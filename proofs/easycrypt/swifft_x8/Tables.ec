(* The tables of swifft_tables.jinc give each byte's value modulo 257, in a narrow interval. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import BArray32 BArray1024 Model Spec SwifftSum SwifftRow Vector16 SwifftConstants.

(* Byte t of NIBBLE_WEIGHTS[j], and byte n of NIBBLE_VALUES[8j + b]. *)
op [opaque] nibble_weight (j t : int) : int = W8.to_sint (BArray32.get32 nIBBLE_WEIGHTS j \bits8 t).
op [opaque] table_entry (j b n : int) : int =
  W8.to_uint (BArray1024.get128 nIBBLE_VALUES (8 * j + b) \bits8 n).

(* u[j][b], if byte b of the row is y. *)
op [smt_opaque] looked_up (j b y : int) : int =
  table_entry j b (y %% 16) * nibble_weight j 0 + table_entry j b (y %/ 16) * nibble_weight j 1.

(* Where the interval of the u[j][b] starts. *)
op lowest (j : int) : int = if j = 1 then -4590 else -2295.

(* (c0, c1) for each j. *)
op weights : (int * int) list =
  [(1, 2); (-2, -16); (8, -1); (2, -1); (1, -2); (1, -8); (8, 1); (2, 1)].

lemma nibble_weights_listed j : 0 <= j < 8 =>
  (nibble_weight j 0, nibble_weight j 1) = nth (0, 0) weights j /\
  (nibble_weight j 2, nibble_weight j 3) = nth (0, 0) weights j.
proof.
rewrite /nibble_weight !W8.to_sintE BArray32.get32_of_list32; first by [].
by move: j; apply each_below; cbv delta.
qed.

(* Modulo 257, c times entry n is the value of the nibble n under the given weights. *)
op table_fits (entries : int list) (c w0 w1 w2 w3 : int) : bool =
  all (fun n => nth 0 entries n * c %% 257 = nibble_value w0 w1 w2 w3 n %% 257) (iotared 0 16).

lemma table_fits_entry entries c w0 w1 w2 w3 n : table_fits entries c w0 w1 w2 w3 => 0 <= n < 16 =>
  nth 0 entries n * c %% 257 = nibble_value w0 w1 w2 w3 n %% 257.
proof. by move=> fits; move: n; apply each_below; exact fits. qed.

lemma tables_fit j b : 0 <= j < 8 => 0 <= b < 8 =>
  let table = W128.to_uint (BArray1024.get128 nIBBLE_VALUES (8 * j + b)) in
  let entries = digits 256 table (iotared 0 16) in
  table_fits entries (nth (0, 0) weights j).`1
    (weight j (8 * b)) (weight j (8 * b + 1)) (weight j (8 * b + 2)) (weight j (8 * b + 3)) /\
  table_fits entries (nth (0, 0) weights j).`2
    (weight j (8 * b + 4)) (weight j (8 * b + 5)) (weight j (8 * b + 6)) (weight j (8 * b + 7)).
proof.
move=> output byte; rewrite !weight_by_table 1..16:/#.
rewrite BArray1024.get128_of_list128; first by [].
move: b byte; apply each_below; move: j output; apply each_below.
by rewrite /powers; cbv delta.
qed.

lemma looked_up_congruent j b y : 0 <= j < 8 => 0 <= b < 8 => 0 <= y < 256 =>
  looked_up j b y %% 257 = byte_value j b y %% 257.
proof.
move=> output byte ?; have [listed _] := nibble_weights_listed j output.
have [low high] : 0 <= y %% 16 < 16 /\ 0 <= y %/ 16 < 16 by clear listed => /#.
rewrite /looked_up /table_entry (constant128_byte _ _ low) (constant128_byte _ _ high).
have := tables_fit j b output byte; rewrite -listed.
move: (BArray1024.get128 nIBBLE_VALUES (8 * j + b)) => table.
move=> [lower upper]; rewrite -modzDm (table_fits_entry _ _ _ _ _ _ _ lower low).
by rewrite (table_fits_entry _ _ _ _ _ _ _ upper high) modzDm (byte_value_by_nibbles j b y).
qed.

lemma looked_up_range j b y : 0 <= j < 8 => lowest j <= looked_up j b y <= lowest j + 4590.
proof.
move=> output; have [listed _] := nibble_weights_listed j output.
have bytes : forall n, 0 <= table_entry j b n < 256.
+ by move=> n; rewrite /table_entry; apply W8.to_uint_cmp.
rewrite /looked_up; move: (bytes (y %% 16)) (bytes (y %/ 16)) listed => {bytes}.
move: (table_entry j b (y %% 16)) (table_entry j b (y %/ 16)) => lower upper ? ?.
move: (nibble_weight j 0) (nibble_weight j 1) => c0 c1; move: j output; apply each_below.
by rewrite /weights /lowest /=; do !split; move=> [-> ->] /#.
qed.
