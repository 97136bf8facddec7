(* The vectors of ShaNi.ec as the strings of bytes for which they stand. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Vector128 ShaNi.

(* Zero outside 0 to 31. *)
op pair_byte (p : pair) (k : int) : W8.t = if k < 16 then p.`1 \bits8 k else p.`2 \bits8 (k - 16).

op state_byte (v : pair) : int -> W8.t = pair_byte (state_out v).

op quarter (b : block) (q : int) : W128.t =
  if q = 0 then b.`1 else if q = 1 then b.`2 else if q = 2 then b.`3 else b.`4.

op block_byte (b : block) (k : int) : W8.t = reverse_words (quarter b (k %/ 16)) \bits8 (k %% 16).

lemma block_bytes_decide b c : (forall k, 0 <= k < 64 => block_byte b k = block_byte c k) => b = c.
proof.
move=> same; suff each : forall q, 0 <= q < 4 => quarter b q = quarter c q.
+ by have := each 0; have := each 1; have := each 2; have := each 3; rewrite /quarter /= /#.
move=> q q_in; rewrite -reverse_words_twice -(reverse_words_twice (quarter c q)); congr.
apply W16u8.wordP => k k_in; have := same (16 * q + k) _; first smt().
by rewrite /block_byte (: (16 * q + k) %/ 16 = q) 1:/# (: (16 * q + k) %% 16 = k) 1:/#.
qed.

lemma regroup_twice p : regroup (regroup p) = p.
proof.
case: p => u v; rewrite /regroup /= !unpack_low_words !unpack_high_words /=.
by split; apply W4u32.allP.
qed.

lemma state_out_in p : state_out (state_in p) = p.
proof. by rewrite /state_out /state_in regroup_twice /reverse_both /= !reverse_twice; case: p. qed.

(* Every array theory has the premise of these two, as `get128d_byte`. *)
lemma pair_at_byte vector (byte : int -> W8.t) at k :
  (forall i j, 0 <= j < 16 => W16u8.(\bits8) (vector i) j = byte (i + j)) =>
  0 <= k < 32 => pair_byte (pair_at vector at) k = byte (at + k).
proof.
by move=> reads k_in; rewrite /pair_byte /pair_at /=; case (k < 16) => ?; rewrite reads /#.
qed.

lemma block_at_byte vector (byte : int -> W8.t) at k :
  (forall i j, 0 <= j < 16 => W16u8.(\bits8) (vector i) j = byte (i + j)) =>
  0 <= k < 64 => block_byte (block_at vector at) k = byte (at + k).
proof.
move=> reads k_in; rewrite /block_byte.
have -> : quarter (block_at vector at) (k %/ 16) = reverse_words (vector (at + 16 * (k %/ 16))).
+ by rewrite /quarter /block_at /#.
by rewrite reverse_words_twice reads /#.
qed.

lemma placed_byte at p k : at = 22 \/ at = 23 => 0 <= k < 64 =>
  block_byte (placed at p) k = pair_byte (reverse_both p) (k - at).
proof.
move=> at_in k_in; have : 0 <= k %% 16 < 16 by smt().
have reversed : forall v j, reverse v \bits8 j = v \bits8 (15 - j).
+ move=> v j; case (0 <= j < 16) => j_in; first exact reverse_byte.
  by rewrite !W16u8.get_out /#.
rewrite /block_byte /pair_byte /reverse_both /= !reversed /quarter /placed /=.
have : k %/ 16 = 0 \/ k %/ 16 = 1 \/ k %/ 16 = 2 \/ k %/ 16 = 3 by smt().
case=> [|[|[|]]] q; rewrite q /= ?shuffle_reverses ?reversed => j_in.
+ by rewrite reverse_words_byte 1:// W16u8.get_zero ifT 1:/# W16u8.get_out /#.
+ by rewrite shift_right_byte 1,2:/# ifT 1:/#; congr; smt().
+ by rewrite align_byte /#.
by rewrite shift_left_byte 1,2:/# ifF 1:/#; congr; smt().
qed.

lemma replaced_byte at mask k : at = 22 \/ at = 23 => 0 <= k < 64 =>
  block_byte (replaced at mask) k = pair_byte mask (k - at).
proof. by move=> *; rewrite /replaced placed_byte // /reverse_both /= !reverse_twice. qed.

lemma pair_byte_out p k : !(0 <= k < 32) => pair_byte p k = W8.zero.
proof. by move=> k_out; rewrite /pair_byte; case (k < 16) => ?; rewrite W16u8.get_out /#. qed.

lemma cleared_byte (r : block) b k : r.`1 = W128.zero => 0 <= k < 64 =>
  block_byte (cleared r b) k = invw (block_byte r k) `&` block_byte b k.
proof.
move=> none k_in; rewrite /block_byte !reverse_words_byte 1..3:/#.
have -> : quarter (cleared r b) (k %/ 16) = invw (quarter r (k %/ 16)) `&` quarter b (k %/ 16).
+ have ones : invw W128.zero `&` b.`1 = b.`1 by apply W128.wordP => i i_in; rewrite /= i_in.
  by rewrite /quarter /cleared /= none; smt().
by rewrite W16u8.andb8E W16u8.invw8E 1:/#.
qed.

lemma filled_byte at (r : block) v kept k : r.`1 = W128.zero => 0 <= k < 64 =>
  block_byte (filled at r v kept) k =
  (block_byte (placed at (regroup v)) k `&` block_byte r k) `^` block_byte kept k.
proof.
move=> none k_in; rewrite /block_byte !reverse_words_byte 1..4:/# -W16u8.andb8E -W16u8.xorb8E.
congr; rewrite /filled; move: (placed at _) (k %/ 16) => d q; rewrite /quarter /= none.
by case (q = 0) => //; case (q = 1) => //; case (q = 2).
qed.

lemma stepped_byte at b k : at = 22 \/ at = 23 => 0 <= k < 64 =>
  block_byte (stepped at b) k = block_byte b k + W8.of_int (b2i (k = at - 1)).
proof.
move=> at_in k_in; rewrite /block_byte !reverse_words_byte 1,2:/# /stepped /quarter /=.
case (k %/ 16 = 1) => [q|q]; last by rewrite (: (k = at - 1) = false) 1:/# /b2i /=; smt().
rewrite q /= /VPADD_16u8 W16u8.map2bE 1:/#; congr; rewrite W8.to_uint_eq.
have [j [j_in ->]] : exists j, 0 <= j < 16 /\ k = 16 + j by exists (k - 16); smt().
by move: j j_in; apply each_below; case: at_in => ->; cbv b2i.
qed.

lemma next_block_byte at mask v b k : at = 22 \/ at = 23 => 0 <= k < 64 =>
  block_byte (next_block at mask v b) k =
  (state_byte v (k - at) `&` pair_byte mask (k - at)) `^`
  (invw (pair_byte mask (k - at)) `&` block_byte b k + W8.of_int (b2i (k = at - 1))).
proof.
move=> at_in k_in; have none : (replaced at mask).`1 = W128.zero by rewrite /replaced.
rewrite /next_block filled_byte // stepped_byte // cleared_byte // replaced_byte //.
by rewrite placed_byte // /state_byte /state_out.
qed.

(* So the kernel need not clear a block again: it counts in the one that it has kept. *)
lemma cleared_next at mask v b : at = 22 \/ at = 23 =>
  cleared (replaced at mask) (next_block at mask v b) = stepped at (cleared (replaced at mask) b).
proof.
move=> at_in; have none : (replaced at mask).`1 = W128.zero by rewrite /replaced.
apply block_bytes_decide => k k_in.
rewrite stepped_byte // !cleared_byte // next_block_byte // replaced_byte //.
case (k = at - 1) => [->|_].
+ by rewrite (pair_byte_out mask) 1:/#; apply W8.wordP => i i_in; rewrite /= i_in.
by rewrite /b2i /=; apply W8.wordP => i i_in; rewrite /= i_in /#.
qed.
