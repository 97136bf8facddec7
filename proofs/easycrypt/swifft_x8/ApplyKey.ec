(* The routine apply_key adds two rows' values, times their key entries, to each sum. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import BArray64 BArray256 Model Params Lanes Vector16 SwifftConstants.

(* Entry n of lane l's key. *)
op key_entry (s : Key.t) (l n : int) : int = lane_byte (Key.get8 s) l (WIDTH * n).

(* A key of 16-bit entries has zeros in its odd bytes. *)
op [smt_opaque] is_key (s : Key.t) : bool =
  WIDTH <> 1 => forall n, 0 <= n < 1024 * ROWS => n %% 2 = 1 => Key.get8 s n = W8.zero.

lemma key_entry_range s l n : 0 <= key_entry s l n < 256.
proof. exact W8.to_uint_cmp. qed.

lemma widen_widens h : 0 <= h < 2 => widens (BArray64.get256 wIDEN h) h.
proof.
move=> half; rewrite BArray64.get256_of_list256; first by [].
rewrite /widens iotaredE; apply/List.allP => i /mem_iota; rewrite add0z => -[? ?]; beta.
rewrite !constant256_byte 1,2:/#; have : 0 <= i < 16 by done.
by clear -half; move: i; apply each_below; move: h half; apply each_below; cbv delta.
qed.

lemma key_offset_split h : 0 <= h < 256 =>
  let key = W64.of_int (16 * h) in
  W64.to_uint (key `&` W64.of_int 31) = 16 * (h %% 2) /\
  W64.to_uint (- (key `&` W64.of_int 31) + key) = 32 * (h %/ 2).
proof.
move=> ? key; have masked : key `&` W64.of_int 31 = W64.of_int (16 * (h %% 2)).
+ rewrite (_ : 31 = 2 ^ 5 - 1) // W64.and_mod // /key W64.to_uint_small 1:/#.
  by congr => /= /#.
by rewrite masked /key W64.of_intN' W64.of_intD' !W64.to_uint_small /= /#.
qed.

(* Entries n and n + 1 of a key of bytes, for n = 8 ROWS k + 2h. *)
lemma narrow_entries (s : Key.t) h k l t : 0 <= l < 8 => 0 <= t < 2 =>
  VPSHUFB_256 (Key.get256d s (32 * (h %/ 2) + 64 * ROWS * k)) (BArray64.get256 wIDEN (h %% 2))
    \bits16 (2 * l + t) =
  W16.of_int (lane_byte (Key.get8 s) l (8 * ROWS * k + 2 * h + t)).
proof.
move=> ? ?; rewrite (shuffle_widens _ _ (h %% 2)) 1,2:/#; first by apply widen_widens => /#.
by rewrite /u8 /lane_byte Key.get256d_byte 1:/#; do 3!congr; smt().
qed.

(* The same two entries of a key of 16-bit words. *)
lemma wide_entries (s : Key.t) h k l t : 0 <= l < 8 => 0 <= t < 2 =>
  Key.get8 s (32 * h + 128 * ROWS * k + (2 * (2 * l + t) + 1)) = W8.zero =>
  Key.get256d s (32 * h + 128 * ROWS * k) \bits16 (2 * l + t) =
  W16.of_int (lane_byte (Key.get8 s) l (2 * (8 * ROWS * k + 2 * h + t))).
proof.
move=> ? ? zero; pose v := Key.get256d s (32 * h + 128 * ROWS * k).
rewrite -(W16.to_uintK (v \bits16 (2 * l + t))) -/(u16 v _) u16_bytes /u8 /v.
rewrite !Key.get256d_byte 1,2:/#.
by rewrite zero W8.to_uint0 /lane_byte => {zero} /=; do 3!congr; smt().
qed.

(* The vector that v[k] is multiplied by. *)
op key_vector (s : Key.t) (h k : int) : W256.t =
  if WIDTH = 1
  then VPSHUFB_256 (Key.get256d s (32 * (h %/ 2) + 64 * ROWS * k)) (BArray64.get256 wIDEN (h %% 2))
  else Key.get256d s (32 * h + 128 * ROWS * k).

lemma key_vector_lane s h k l t :
  is_key s => 0 <= h < 4 * ROWS => 0 <= k < 8 => 0 <= l < 8 => 0 <= t < 2 =>
  s16 (key_vector s h k) (2 * l + t) = key_entry s l (8 * ROWS * k + 2 * h + t).
proof.
move=> zeros ? ? lane half; apply s16_of_int; last by smt(key_entry_range).
rewrite /key_vector /key_entry; case _: (WIDTH = 1) => width.
+ by rewrite (narrow_entries s h k l t lane half); do 2!congr; smt().
rewrite (wide_entries s h k l t lane half); first by apply zeros => /#.
by do 2!congr; smt().
qed.

(* What sums[k] gains in lane l. *)
op [smt_opaque] gain (v : BArray256.t) (s : Key.t) (h k l : int) : int =
  s16 (BArray256.get256 v k) (2 * l) * key_entry s l (8 * ROWS * k + 2 * h) +
  s16 (BArray256.get256 v k) (2 * l + 1) * key_entry s l (8 * ROWS * k + 2 * h + 1).

lemma apply_key_correct (sums0 v0 : BArray256.t) (s0 : Key.t) (h : int) :
  hoare [M.apply_key :
    sums = sums0 /\ v = v0 /\ s = s0 /\ key = W64.of_int (16 * WIDTH * h) /\
    is_key s0 /\ 0 <= h < 4 * ROWS ==>
    forall k l, 0 <= k < 8 => 0 <= l < 8 =>
      BArray256.get256 res k \bits32 l =
      W32.of_int (gain v0 s0 h k l) + (BArray256.get256 sums0 k \bits32 l)].
proof.
proc; while (v = v0 /\ s = s0 /\ is_key s0 /\ 0 <= h < 4 * ROWS /\
  (if WIDTH = 1 then W64.to_uint at = 32 * (h %/ 2) /\ widen = BArray64.get256 wIDEN (h %% 2)
   else W64.to_uint key = 32 * h) /\
  0 <= k <= 8 /\ forall n l, 0 <= n < 8 => 0 <= l < 8 =>
    BArray256.get256 sums n \bits32 l =
    if n < k then W32.of_int (gain v0 s0 h n l) + (BArray256.get256 sums0 n \bits32 l)
    else BArray256.get256 sums0 n \bits32 l).
+ seq 1 : (#pre /\ term = VPMADDWD_256 (BArray256.get256 v k) (key_vector s h k)).
  + wp; skip => &m before; rewrite before /key_vector.
    by case: before => -[_ [_ [_ [_ [+ _]]]]] _ => /= [#] -> // ->.
  wp; skip => &m [[[->> [->> [zeros [pair [place [? lanes]]]]]] ?] ->].
  do 5!(split; first by []); split; first by smt().
  move=> n l ? lane; rewrite BArray256.get_set256E 1,2:/#.
  case (k{m} = n) => [->> | ?]; last first.
  + by rewrite lanes // (_ : (n < k{m} + 1) = (n < k{m})) // => {lanes place zeros} /#.
  rewrite (add32_lane _ _ l lane) (maddwd_lane _ _ l lane) lanes // ltzS lezz ltzz.
  by rewrite (key_vector_lane _ _ _ l 1) // (key_vector_lane _ _ _ l 0).
wp; skip => &m [#] -> -> -> -> zeros ? ?; split; last by move=> k sums ? [#] *; smt().
do 4!(split; first by []); split; last by smt().
case _: (WIDTH = 1) => width; last by rewrite W64.to_uint_small /#.
have -> : 16 * WIDTH * h = 16 * h by smt().
have [-> ->] := key_offset_split h _; first by smt().
by split => //; congr; ring.
qed.
