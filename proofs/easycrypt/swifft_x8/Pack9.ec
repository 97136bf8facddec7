(* The routine pack9 writes each lane's 64 outputs as the specification's pack9 does. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import BArray576 BArray1024 Model Spec Lanes PackedBits.

(* The word holds the packed bits from `start` up to `stop`, and zeros above them. *)
op holds_bits (z : int -> int) (start stop : int) (w : W32.t) : bool =
  forall j, 0 <= j < 32 => w.[j] = (start + j < stop /\ packed_bit z (start + j)).

lemma field_bits (z : int -> int) f (w : W32.t) j :
  0 <= z (2 * f) < 512 => 0 <= z (2 * f + 1) < 512 =>
  W32.to_uint w = z (2 * f) + 512 * z (2 * f + 1) =>
  w.[j] = (0 <= j < 18 /\ packed_bit z (18 * f + j)).
proof.
move=> low_in high_in w_is; case: (0 <= j < 32) => j_in; last by rewrite W32.get_out // /#.
have low : W32.to_uint w %% 2 ^ 9 = z (2 * f) by rewrite /= /#.
have high : W32.to_uint w %/ 2 ^ 9 = z (2 * f + 1) by rewrite /= /#.
rewrite -bit_of_word //; case: (j < 9) => side.
+ by have := bit_mod (W32.to_uint w) 9 j _ => //; rewrite low bit_of_value_at // /#.
have := bit_div (W32.to_uint w) 9 (j - 9) _ _ => //; first smt().
by rewrite high bit_of_value_at // /#.
qed.

lemma shifted_lanes (v : W256.t) n l : 0 <= l < 8 => 0 <= n <= 32 =>
  VPSLL_8u32 v (W128.of_int n) \bits32 l = (v \bits32 l) `<<<` n /\
  VPSRL_8u32 v (W128.of_int n) \bits32 l = (v \bits32 l) `>>>` n.
proof.
move=> l_in n_in; rewrite /VPSLL_8u32 /VPSRL_8u32 !W8u32.mapbE //=.
by rewrite W128.to_uint_small /= 1:/# W64.to_uint_small /= 1:/#.
qed.

(* Field f goes on top of the word that is being filled, and what does not fit starts the next. *)
lemma append_field z f (filling part : W256.t) l : 0 <= l < 8 =>
  (forall j, (part \bits32 l).[j] = (0 <= j < 18 /\ packed_bit z (18 * f + j))) =>
  holds_bits z (32 * (18 * f %/ 32)) (18 * f) (filling \bits32 l) =>
  holds_bits z (32 * (18 * f %/ 32)) (18 * (f + 1))
    ((filling `|` VPSLL_8u32 part (W128.of_int (18 * f %% 32))) \bits32 l) /\
  holds_bits z (32 * (18 * f %/ 32 + 1)) (18 * (f + 1))
    (VPSRL_8u32 part (W128.of_int (32 - 18 * f %% 32)) \bits32 l).
proof.
move=> l_in bits filled; split=> j j_in.
+ have [+ _] := shifted_lanes part (18 * f %% 32) l l_in _; first smt().
  rewrite W8u32.orb32E W32.orwE => ->; rewrite W32.shlwE bits filled //.
  by rewrite (: 18 * f + (j - 18 * f %% 32) = 32 * (18 * f %/ 32) + j) /#.
have [_ ->] := shifted_lanes part (32 - 18 * f %% 32) l l_in _; first smt().
rewrite W32.shrwE bits.
by rewrite (: 18 * f + (j + (32 - 18 * f %% 32)) = 32 * (18 * f %/ 32 + 1) + j) /#.
qed.

(* The first `count` words of lane l are complete. *)
op holds_words (z : int -> int) (l count : int) (packed : BArray576.t) : bool =
  forall w j, 0 <= w < count => 0 <= j < 32 =>
    (BArray576.get256 packed w \bits32 l).[j] = packed_bit z (32 * w + j).

lemma append_word z l count stop packed (v : W256.t) :
  0 <= count < 18 => 32 * (count + 1) <= stop =>
  holds_words z l count packed => holds_bits z (32 * count) stop (v \bits32 l) =>
  holds_words z l (count + 1) (BArray576.set256 packed count v).
proof.
move=> count_in full before bits w j w_in j_in; rewrite BArray576.get_set256E 1,2:/#.
by case: (count = w) => [<-|?]; [rewrite bits // /# | apply before => /#].
qed.

lemma words_are_pack9 z l packed : 0 <= l < 8 => (forall i, 0 <= i < 64 => 0 <= z i < 512) =>
  holds_words z l 18 packed => lane_bytes (BArray576.get8 packed) l 72 = pack9 (mkseq z 64).
proof.
move=> l_in z_in words.
rewrite -(pack9_by_bits z (fun k => BArray576.get8 packed (32 * (k %/ 4) + 4 * l + k %% 4))) //.
move=> k j k_in j_in /=; rewrite -addzA -BArray576.get256d_byte 1:/#.
rewrite -W256_bits32_bits8 1:/# W4u8.bits8iE // words 1,2:/#.
by congr => /#.
qed.

lemma pack9_correct (z : int -> int -> int) :
  phoare [M.pack9 :
    (forall l i, 0 <= l < 8 => 0 <= i < 64 => 0 <= z l i <= 256) /\
    (forall l f, 0 <= l < 8 => 0 <= f < 32 =>
      W32.to_uint (BArray1024.get256 fields f \bits32 l) = z l (2 * f) + 512 * z l (2 * f + 1)) ==>
    forall l, 0 <= l < 8 => lane_bytes (BArray576.get8 res) l 72 = pack9 (mkseq (z l) 64)] = 1%r.
proof.
proc.
while (0 <= f <= 32 /\
       (forall l f j, 0 <= l < 8 => 0 <= f < 32 => (BArray1024.get256 fields f \bits32 l).[j] =
          (0 <= j < 18 /\ packed_bit (z l) (18 * f + j))) /\
       forall l, 0 <= l < 8 =>
         holds_words (z l) l (18 * f %/ 32) packed /\
         holds_bits (z l) (32 * (18 * f %/ 32)) (18 * f) (filling \bits32 l)) (32 - f).
+ move=> bound; auto => &m [#] f_ge0 _ bits before f_lt <-.
  move: (f{m}) f_ge0 f_lt before => f f_ge0 f_lt before.
  have part_bits : forall l, 0 <= l < 8 => forall j, (BArray1024.get256 fields{m} f \bits32 l).[j] =
    (0 <= j < 18 /\ packed_bit (z l) (18 * f + j)) by move=> l l_in j; apply bits.
  have [next_in nearer] : 0 <= f + 1 <= 32 /\ 32 - (f + 1) < 32 - f by smt().
  rewrite /= next_in nearer /=; case: (32 <= 18 * f %% 32 + 18) => full; split=> // l l_in;
    have [words filled] := before l l_in;
    have [low high] := append_field (z l) f _ _ l l_in (part_bits l l_in) filled.
  + rewrite (: 18 * (f + 1) %/ 32 = 18 * f %/ 32 + 1) 1:/#; split=> //.
    by apply (append_word _ _ _ (18 * (f + 1))) => //; clear bits part_bits before => /#.
  by rewrite (: 18 * (f + 1) %/ 32 = 18 * f %/ 32) 1:/#.
auto => &m [z_in fields_are]; split.
+ split=> //; split=> [l f j l_in f_in|l l_in]; last first.
  + by rewrite /holds_words /holds_bits W8u32.get_zero /= /#.
  by apply field_bits; [smt() | smt() | apply fields_are].
move=> f filling packed; split=> [_ /#|f_ge [#] _ f_le _ after l l_in].
have [+ _] := after l l_in; rewrite (: f = 32) 1:/# /=.
by apply words_are_pack9 => // /#.
qed.
