(* The routine split_rows spreads the input's nibbles over bytes, two rows to a 32-bit lane. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model Params Lanes Vector16 SwifftConstants.

(* The byte that 16-bit lane i of nibbles[n] stands for. *)
op source_byte (x : Input.t) (n i : int) : int =
  lane_byte (Input.get8 x) (i %/ 2) (16 * (n %/ 8) + 8 * (i %% 2) + n %% 8).

(* The two bytes of each 16-bit lane i are the nibbles of y i. *)
op [smt_opaque] holds_nibbles (v : W256.t) (y : int -> int) : bool =
  forall i, 0 <= i < 16 => u8 v (2 * i) = y i %% 16 /\ u8 v (2 * i + 1) = y i %/ 16.

op [smt_opaque] split_below (nibbles : Nibbles.t) (x : Input.t) (count : int) : bool =
  forall n, 0 <= n < count => holds_nibbles (Nibbles.get256 nibbles n) (source_byte x n).

op split_bytes (v : W256.t) : W256.t = (v `|` VPSLL_16u16 v (W128.of_int 4)) `&` lOW_NIBBLES.

lemma split_word (y : W8.t) :
  let w = W2u8.pack2 [y; W8.zero] in
  let nibbles = (w `|` (w `<<<` 4)) `&` W16.of_int 3855 in
  nibbles \bits8 0 = y `&` W8.of_int (2 ^ 4 - 1) /\ nibbles \bits8 1 = y `>>>` 4.
proof.
split; apply W8.wordP; apply each_below; rewrite /= !W16.of_intwE ?W8.of_intwE; cbv delta.
+ by rewrite !W16.get_out.
by rewrite !W8.get_out.
qed.

lemma split_bytes_correct (v : W256.t) (y : int -> int) :
  (forall i, 0 <= i < 16 => u8 v (2 * i) = y i /\ v \bits8 (2 * i + 1) = W8.zero) =>
  holds_nibbles (split_bytes v) y.
proof.
move=> bytes i lane; have [<- upper] := bytes i lane.
have mask : repeats lOW_NIBBLES [15; 15] by rewrite /repeats; cbv delta.
have word : v \bits16 i = W2u8.pack2 [v \bits8 (2 * i); W8.zero].
+ by apply W2u8.allP; rewrite /= upper.
rewrite /u8 -{1}(addz0 (2 * i)) -!(W256_bits16_bits8 (split_bytes v)) 1,2:/#.
rewrite /split_bytes W16u16.andb16E W16u16.orb16E shl16_lane 1,2:/#.
rewrite (repeats_word _ _ _ i mask lane) word.
have [-> ->] := split_word (v \bits8 (2 * i)).
by rewrite (W8.to_uint_and_mod 4) 1:/# (W8.to_uint_shr _ 4) 1:/# pow2_4.
qed.

lemma split_lower (v : W256.t) (y : int -> int) :
  (forall i, 0 <= i < 16 => u8 v (2 * i) = y i) => holds_nibbles (split_bytes (v `&` lOW_BYTES)) y.
proof.
move=> bytes; apply split_bytes_correct => i lane; rewrite -bytes // /u8 !W32u8.andb8E.
have mask : repeats lOW_BYTES [255; 0] by rewrite /repeats; cbv delta.
have [/(congr1 W8.of_int) lower /(congr1 W8.of_int) upper] := repeats_pair _ _ _ i mask lane.
have ones : W8.of_int 255 = W8.onew by rewrite W8.oneE.
by move: lower upper; rewrite /u8 !W8.to_uintK ones => -> ->.
qed.

lemma split_upper (v : W256.t) (y : int -> int) :
  (forall i, 0 <= i < 16 => u8 v (2 * i + 1) = y i) =>
  holds_nibbles (split_bytes (VPSRL_16u16 v (W128.of_int 8))) y.
proof.
move=> bytes; apply split_bytes_correct => i lane; rewrite -bytes //.
pose shifted := VPSRL_16u16 v (W128.of_int 8).
have : u16 shifted i = u16 v i %/ 256 by rewrite /u16 shr16_lane // W16.to_uint_shr.
rewrite W8.to_uint_eq W8.to_uint0 -/(u8 shifted _) !u16_bytes; move: shifted => shifted.
smt(u8_range).
qed.

(* The lower or the upper halves of the 32-bit lanes of two vectors, side by side. *)
op halves_of (even odd : W256.t) (half : int) : W256.t =
  if half = 0 then VPBLEND_16u16 even (VPSLL_8u32 odd (W128.of_int 16)) (W8.of_int 170)
  else VPBLEND_16u16 (VPSRL_8u32 even (W128.of_int 16)) odd (W8.of_int 170).

lemma halves_of_lane even odd half i : 0 <= half < 2 => 0 <= i < 16 =>
  halves_of even odd half \bits16 i =
  (if i %% 2 = 0 then even else odd) \bits16 (2 * (i %/ 2) + half).
proof.
move=> ? ?; rewrite /halves_of; case (half = 0) => ?.
+ by rewrite blend_lane // shl32_half //; case (i %% 2 = 0) => ?; congr => /#.
by rewrite blend_lane // shr32_half //; case (i %% 2 = 0) => ?; congr => /#.
qed.

lemma halves_of_rows (x : Input.t) n half t i : 0 <= half < 2 => 0 <= t < 2 => 0 <= i < 16 =>
  u8 (halves_of (Input.get256 x (4 * (n %/ 2) + n %% 2))
                (Input.get256 x (4 * (n %/ 2) + n %% 2 + 2)) half) (2 * i + t) =
  source_byte x (4 * n + 2 * half + t) i.
proof.
move=> ? ? ?; rewrite /u8 -W256_bits16_bits8 // halves_of_lane // W256_bits16_bits8 //.
rewrite /source_byte /lane_byte.
have [-> ->] : (4 * n + 2 * half + t) %/ 8 = n %/ 2 /\
               (4 * n + 2 * half + t) %% 8 = 4 * (n %% 2) + (2 * half + t) by smt().
have -> : 16 * (n %/ 2) + 8 * (i %% 2) + (4 * (n %% 2) + (2 * half + t)) =
          (4 * (n %/ 2) + 2 * (i %% 2) + n %% 2) * 4 + (2 * half + t) by ring.
rewrite edivz_eq 1:/# emodz_eq 1:/#.
by case (i %% 2 = 0) => ?; rewrite Input.get256d_byte 1:/#; do 2!congr; smt().
qed.

lemma split_below_next nibbles x n v : 0 <= n < 4 * ROWS =>
  split_below nibbles x n => holds_nibbles v (source_byte x n) =>
  split_below (Nibbles.set256 nibbles n v) x (n + 1).
proof.
move=> ? earlier ? m ?; rewrite Nibbles.get_set256E 1,2:/#.
by case (n = m) => [<- // | ?]; apply earlier => /#.
qed.

lemma split_rows_correct (x0 : Input.t) :
  hoare [M.split_rows : x = x0 ==> split_below res x0 (4 * ROWS)].
proof.
proc; while (#pre /\ low_bytes = lOW_BYTES /\ low_nibbles = lOW_NIBBLES /\
             0 <= n <= ROWS /\ split_below nibbles x0 (4 * n)); last first.
+ by wp; skip => &m -> /=; split => [n | nibbles n] /#.
wp; while (x = x0 /\ low_bytes = lOW_BYTES /\ low_nibbles = lOW_NIBBLES /\ 0 <= n < ROWS /\
           even = Input.get256 x (4 * (n %/ 2) + n %% 2) /\
           odd = Input.get256 x (4 * (n %/ 2) + n %% 2 + 2) /\
           0 <= half <= 2 /\ split_below nibbles x0 (4 * n + 2 * half)); last first.
+ by auto => /> /#.
seq 1 : (#pre /\ halves = halves_of even odd half).
+ by wp; skip => &m before; rewrite /halves_of; case (half{m} = 0).
inline; wp; skip => &m [#] ->> ->> ->> 2? ->> ->> 2? before ? ->> /=; split; first by smt().
split; first by smt().
have -> : 4 * n{m} + 2 * (half{m} + 1) = 4 * n{m} + 2 * half{m} + 1 + 1 by ring.
apply split_below_next; first by smt().
+ apply split_below_next => //; first by smt().
  by apply split_lower => i ?; apply (halves_of_rows x0 n{m} half{m} 0 i) => /#.
by apply split_upper => i ?; apply halves_of_rows => /#.
qed.
