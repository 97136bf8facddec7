(* The compression function on vectors is the standard's, and so the specification's. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86 SHA.
require import Spec SpecLoops Lanes Sha2 Sha2Spec Vector128 ShaNi ShaNiBytes.

(* The working variables as SHA256RNDS2 takes them. *)
op packed (s : Sha256.state) : pair =
  (pack4 [s.`6; s.`5; s.`2; s.`1], pack4 [s.`8; s.`7; s.`4; s.`3]).

lemma round_regrouped (s : Sha256.state) k w :
  Sha256.round s k w =
  let t = SHA.ch s.`5 s.`6 s.`7 + sum1 s.`5 + (w + k) + s.`8 in
  (t + SHA.maj s.`1 s.`2 s.`3 + sum0 s.`1, s.`1, s.`2, s.`3, t + s.`4, s.`5, s.`6, s.`7).
proof.
rewrite /Sha256.round /Sha256.T1 /Sha256.T2 /Sha256.upper_sigma /Sha256.ch /Sha256.maj.
by rewrite /SHA.ch /SHA.maj /sum0 /sum1 /=; split; ring.
qed.

lemma two_rounds s (given : W128.t) k0 w0 k1 w1 :
  given \bits32 0 = w0 + k0 => given \bits32 1 = w1 + k1 =>
  packed (Sha256.round (Sha256.round s k0 w0) k1 w1) =
  (SHA256RNDS2 (packed s).`2 (packed s).`1 given, (packed s).`1).
proof. by move=> low high; rewrite !round_regrouped -low -high; cbv packed SHA256RNDS2 rnds2. qed.

lemma four_rounds_standard h m i : 0 <= i =>
  four_rounds (packed (Sha256.rounds h m (4 * i))) (four (Sha256.W m) i) i =
  packed (Sha256.rounds h m (4 * i + 4)).
proof.
move=> ge0_i; rewrite (Sha256.roundsS _ _ (4 * i + 3)) 1:/# (Sha256.roundsS _ _ (4 * i + 2)) 1:/#.
rewrite (Sha256.roundsS _ _ (4 * i + 1)) 1:/# (Sha256.roundsS _ _ (4 * i)) 1:/# /four_rounds.
move: Sha256.K (Sha256.W m) (Sha256.rounds h m (4 * i)) => k w s.
pose given := VPADD_4u32 _ _; rewrite (two_rounds _ (VPSHUFD_128 given (W8.of_int 14))).
+ by rewrite /given; cbv VPSHUFD_128 VPSHUFD_128_B VPADD_4u32 four.
+ by rewrite /given; cbv VPSHUFD_128 VPSHUFD_128_B VPADD_4u32 four.
by rewrite (two_rounds _ given) // /given; cbv VPADD_4u32 four.
qed.

lemma four_words_standard m i : 0 <= i =>
  four_words (four (Sha256.W m) i) (four (Sha256.W m) (i + 1)) (four (Sha256.W m) (i + 2))
    (four (Sha256.W m) (i + 3)) = four (Sha256.W m) (i + 4).
proof.
move=> ge0_i; have : forall t, 0 <= t => Sha256.W m t + sigma0 (Sha256.W m (t + 1)) +
  Sha256.W m (t + 9) + sigma1 (Sha256.W m (t + 14)) = Sha256.W m (t + 16).
+ move=> t ge0_t; rewrite (Sha256.W_next m (t + 16)) 1:/#.
  by rewrite /Sha256.next_word /Sha256.lower_sigma /sigma0 /sigma1 /=; ring.
move: (Sha256.W m) => w next; rewrite /four_words align_words /four !mulzDr.
cbv SHA256MSG1 SHA256MSG2 msg1 msg2 VPADD_4u32.
have /= -> := next (4 * i) _; first smt().
have /= -> := next (4 * i + 1) _; first smt().
have /= -> := next (4 * i + 2) _; first smt().
by have /= -> := next (4 * i + 3) _; first smt().
qed.

lemma block_word b t : 0 <= t < 16 =>
  Sha256.word_at (block_byte b) 0 t = quarter b (t %/ 4) \bits32 (t %% 4).
proof.
move=> t_in; apply W4u8.wordP => k k_in.
rewrite /Sha256.word_at /Sha256.pack W4u8.pack4bE 1:// W4u8.Pack.initiE 1:// /= /block_byte.
by rewrite reverse_words_byte 1:/# W128_bits32_bits8 1://; congr; [congr|]; smt().
qed.

lemma words_standard b i :
  0 <= i => words b i = four (Sha256.W (Sha256.word_at (block_byte b) 0)) i.
proof.
elim/sintind: i => i ge0_i so_far; case (i < 4) => early; last first.
+ by rewrite (: i = i - 4 + 4) 1:// later_words 1:/# !so_far 1..4:/# four_words_standard 1:/#.
rewrite /four !Sha256.W_first 1..4:/# !block_word 1..4:/#.
have [# w0 w1 w2 w3] : words b 0 = b.`1 /\ words b 1 = b.`2 /\ words b 2 = b.`3 /\ words b 3 = b.`4.
+ by rewrite -{2 4 6 8}(first_words b).
have : i = 0 \/ i = 1 \/ i = 2 \/ i = 3 by smt().
by case=> [|[|[|]]] ->; rewrite /quarter /= ?(w0, w1, w2, w3); apply W4u32.allP.
qed.

lemma compress_standard h b :
  compress (packed h) b = packed (Sha256.compress h (Sha256.word_at (block_byte b) 0)).
proof.
pose m := Sha256.word_at _ 0.
have each : forall i, 0 <= i => rounds b 0 i (packed h) = packed (Sha256.rounds h m (4 * i)).
+ elim=> [|i ge0_i so_far]; first by rewrite rounds0 Sha256.rounds0.
  by rewrite roundsS 1:// ge0_i /= so_far words_standard 1:// four_rounds_standard 1:// mulzDr.
rewrite /ShaNi.compress each 1:// /Sha256.compress /=; move: (Sha256.rounds h m 64) => s.
cbv add packed VPADD_4u32 Sha256.state_of Sha256.item.
by split; apply W4u32.allP => /=; do !split; ring.
qed.

op state_string (v : pair) : int list = byte_string (state_byte v) 0 32.
op block_string (b : block) : int list = byte_string (block_byte b) 0 64.

lemma packed_string s : state_string (packed s) = byte_string (Sha256.byte_of s) 0 32.
proof.
apply eq_in_mkseq => k k_in /=; congr; move: k k_in; apply each_below.
rewrite /state_byte /state_out /regroup unpack_low_words unpack_high_words.
by cbv pair_byte reverse_both reverse VPSHUFB_128 VPSHUFB_128_B packed Sha256.byte_of Sha256.item.
qed.

lemma state_at_bytes s : Sha256.state_at (Sha256.byte_of s) 0 = s.
proof.
case: s => a b c d e f g h; rewrite /Sha256.state_at /Sha256.state_of /=.
suff each : forall s i, 0 <= i < 8 => Sha256.word_at (Sha256.byte_of s) 0 i = Sha256.item s i.
+ by rewrite !each.
move=> s i i_in; apply W4u8.wordP => k k_in.
rewrite /Sha256.word_at /Sha256.pack W4u8.pack4bE 1:// W4u8.Pack.initiE 1:// /Sha256.byte_of /=.
by congr; [congr|]; smt().
qed.

lemma compress_equals_spec old v b : size old = 32 =>
  sha256_compress old (state_string v) (block_string b) = state_string (compress v b).
proof.
have [h ->] : exists h, v = packed h.
+ case: v => x y; exists (x \bits32 3, x \bits32 2, y \bits32 3, y \bits32 2,
    x \bits32 1, x \bits32 0, y \bits32 1, y \bits32 0).
  by rewrite /packed /=; split; apply W4u32.allP.
move=> size_old; rewrite compress_standard !packed_string /block_string.
by rewrite sha256_compress_standard 1:// state_at_bytes.
qed.

lemma size_state_string v : size (state_string v) = 32.
proof. by rewrite /state_string /byte_string size_mkseq. qed.

lemma blocks_equal_spec old v (string : int -> int list) vector count :
  size old = 32 => 0 <= count =>
  (forall at, string at = block_string (block_at vector at)) =>
  Rust.loop 0 count (fun before n => sha256_compress old before (string (64 * n)))
    (state_string v) =
  state_string (compress_blocks v vector count).
proof.
move=> size_old ge0_count reads; rewrite /compress_blocks.
pose after n := iteri n (fun n v => compress v (block_at vector (64 * n))) v.
apply (loop_invariant (fun n s => s = state_string (after n))) => //= [|n _ [ge0_n _] ->].
+ by rewrite /after iteri0.
by rewrite reads compress_equals_spec 1:// /after iteriS.
qed.

(* Strings in buffers. Every array theory has the first premise, as `get128d_byte`. *)
lemma string_of_state ['a] (byte : 'a -> int -> W8.t) (vector : 'a -> int -> W128.t) :
  (forall buffer at k, 0 <= k < 16 => vector buffer at \bits8 k = byte buffer (at + k)) =>
  forall buffer at v, pair_at (vector buffer) at = state_out v =>
    byte_string (byte buffer) at 32 = state_string v.
proof.
move=> reads buffer at v held; apply eq_in_mkseq => k k_in /=.
by rewrite /state_byte -held (pair_at_byte _ (byte buffer)) 2://; first exact reads.
qed.

lemma string_of_pair ['a] (byte : 'a -> int -> W8.t) (vector : 'a -> int -> W128.t) :
  (forall buffer at k, 0 <= k < 16 => vector buffer at \bits8 k = byte buffer (at + k)) =>
  forall buffer at,
    byte_string (byte buffer) at 32 = state_string (state_in (pair_at (vector buffer) at)).
proof. by move=> reads buffer at; apply (string_of_state _ _ reads); rewrite state_out_in. qed.

lemma string_of_block ['a] (byte : 'a -> int -> W8.t) (vector : 'a -> int -> W128.t) :
  (forall buffer at k, 0 <= k < 16 => vector buffer at \bits8 k = byte buffer (at + k)) =>
  forall buffer at, byte_string (byte buffer) at 64 = block_string (block_at (vector buffer) at).
proof.
move=> reads buffer at; apply eq_in_mkseq => k k_in /=.
by rewrite (block_at_byte _ (byte buffer)) 2://; first exact reads.
qed.
