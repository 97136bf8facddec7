(* The chain on vectors is the specification's. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Spec SpecLoops Lanes Vector128 ShaNi ShaNiBytes ShaNiSpec.

op mask_string (mask : pair) : int list = byte_string (pair_byte mask) 0 32.

lemma get_string byte count k :
  0 <= k < count => Rust.get (byte_string byte 0 count) k = W8.to_uint (byte k).
proof. by move=> k_in; rewrite /Rust.get /byte_string nth_mkseq. qed.

lemma set_string byte byte' at x : 0 <= at < 64 =>
  (forall k, 0 <= k < 64 => byte' k = if k = at then x else byte k) =>
  Rust.set (byte_string byte 0 64) at (W8.to_uint x) = byte_string byte' 0 64.
proof.
rewrite /Rust.set /byte_string => at_in changed; apply (eq_from_nth 0);
  rewrite size_put !size_mkseq //.
by move=> k k_in; rewrite nth_put ?size_mkseq // !nth_mkseq //= changed /#.
qed.

lemma next_block_equals_spec at mask v b : at = 22 \/ at = 23 =>
  sha256_chain_block (block_string b) (state_string v) (mask_string mask) at =
  block_string (next_block at mask v b).
proof.
move=> at_in; have := next_block_byte at mask v b; move: (next_block _ _ _ _) => c.
rewrite /sha256_chain_block /block_string /state_string /mask_string /=.
move: (block_byte b) (block_byte c) (state_byte v) => old new digest /(_ _ at_in) each.
have outside : forall k, 0 <= k < 64 => !(at <= k < at + 32) =>
  new k = old k + W8.of_int (b2i (k = at - 1)).
+ move=> k k_in k_out; rewrite each 1:// pair_byte_out 1:/#.
  have -> : invw W8.zero `&` old k = old k by apply W8.wordP => i i_in; rewrite /= i_in.
  done.
have same : forall k, 0 <= k < 64 => !(at - 1 <= k < at + 32) => new k = old k.
+ by move=> k k_in k_out; rewrite outside 1,2:/# (: (k = at - 1) = false) 1:/#.
pose mixed n k := if k < at + n then new k else old k.
have -> : byte_string new 0 64 = byte_string (mixed 32) 0 64.
+ by apply eq_in_mkseq => k k_in; rewrite /mixed /=; case (k < at + 32) => // ?; rewrite same /#.
apply (loop_invariant (fun n items => items = byte_string (mixed n) 0 64)) => //= [|n _ n_in ->].
+ rewrite get_string 1:/# (: (W8.to_uint (old (at - 1)) + 1) %% 256 = W8.to_uint (new (at - 1))).
  + by rewrite outside 1,2:/# /b2i /= W8.to_uintD.
  by apply set_string => [/#|k k_in]; rewrite /mixed /=; clear each outside; smt().
rewrite !get_string 1..3:/# /Rust.xor8 /Rust.and8 /Rust.not8 !W8.to_uintK.
apply set_string => [/#|k k_in]; rewrite /mixed /=.
case (k = at + n) => [->|]; last by clear; smt().
rewrite ifT 1:/# each 1:/# (: at + n - at = n) 1:/# (: (at + n = at - 1) = false) 1:/# /b2i /=.
by rewrite W8.xorwC (W8.andwC (old _)).
qed.

lemma chain_equals_spec old at mask v b : size old = 32 => at = 22 \/ at = 23 =>
  sha256_chain old (state_string v) (block_string b) (mask_string mask) at =
  state_string (chain at mask v b).
proof.
move=> size_old at_in; rewrite /sha256_chain /SHA256_CHAIN_STEPS /=.
pose ended := Rust.loop _ _ _ _.
pose holds n (s : int list * int list) := size s.`1 = 32 /\
  s.`2 = block_string (chain_block at mask v b n) /\
  (0 < n => s.`1 = state_string (compress v (chain_block at mask v b (n - 1)))).
suff : holds 15 ended by case: ended => last_ block; rewrite /holds /= => [# _ _ ->].
apply loop_invariant => [//||n [digest block] [ge0_n _]]; rewrite /holds /=.
+ by rewrite chain_block0.
move=> [# size_digest -> _]; rewrite compress_equals_spec 1:// next_block_equals_spec 1://.
by rewrite size_state_string chain_blockS.
qed.

lemma string_of_mask ['a] (byte : 'a -> int -> W8.t) (vector : 'a -> int -> W128.t) :
  (forall buffer at k, 0 <= k < 16 => vector buffer at \bits8 k = byte buffer (at + k)) =>
  forall buffer, byte_string (byte buffer) 0 32 = mask_string (pair_at (vector buffer) 0).
proof.
move=> reads buffer; apply eq_in_mkseq => k k_in /=.
by rewrite (pair_at_byte _ (byte buffer)) 2://; first exact reads.
qed.
