(* The specification's pack9, bit by bit: it lays the 9 bits of each value end to end. *)
require import AllCore IntDiv List.
from Jasmin require import JUtils JWord.
require import Spec SpecLoops.

op [smt_opaque] bit (x j : int) : bool = 0 <= j /\ x %/ 2 ^ j %% 2 <> 0.

lemma bit_negative x j : j < 0 => !bit x j.
proof. by rewrite /bit ltzNge => ->. qed.

lemma bit_div x k j : 0 <= k => 0 <= j => bit (x %/ 2 ^ k) j = bit x (k + j).
proof.
by move=> k_ge0 j_ge0; rewrite /bit exprD_nneg // divz_mulp 1,2:gt0_pow2 addz_ge0 // j_ge0.
qed.

lemma bit_mul x k j : 0 <= k => bit (x * 2 ^ k) j = bit x (j - k).
proof.
move=> k_ge0.
have nonzero : 2 ^ k <> 0 /\ 2 ^ j <> 0 by rewrite !StdOrder.IntOrder.gtr_eqF ?gt0_pow2.
case: (j < 0) => [?|j_ge0]; first by rewrite !bit_negative /#.
case: (k <= j) => side.
+ by rewrite -{2}(mulzK x (2 ^ k)) 1:/# bit_div /#.
rewrite (bit_negative x) 1:/# /bit (: k = k - j - 1 + 1 + j) 1:/# exprD_nneg 1,2:/# exprSr 1:/#.
by rewrite -!mulzA mulzK 1:/# modzMl.
qed.

lemma bit_mod x k j : 0 <= k => bit (x %% 2 ^ k) j = (j < k /\ bit x j).
proof.
move=> k_ge0; case: (j < 0) => [?|j_ge0]; first by rewrite !bit_negative.
rewrite /bit; case: (j < k) => side.
+ by rewrite IntDiv.modz_pow2_div 1:/# modz_dvd // (dvdz_exp2l 2 1) /#.
rewrite pdiv_small //; have := StdOrder.IntOrder.ler_weexpn2l 2 _ k j _ => //; first smt().
by have := modz_cmp x (2 ^ k) (gt0_pow2 k) => /#.
qed.

lemma bit_above k x j : 0 <= k <= j => 0 <= x < 2 ^ k => !bit x j.
proof. by move=> k_in /pmod_small <-; rewrite bit_mod /#. qed.

lemma bit_of_byte (w : W8.t) j : 0 <= j < 8 => bit (W8.to_uint w) j = w.[j].
proof. by move=> j_in; rewrite W8.get_to_uint j_in /bit; case: j_in => ->. qed.

lemma bit_of_word (w : W32.t) j : 0 <= j < 32 => bit (W32.to_uint w) j = w.[j].
proof. by move=> j_in; rewrite W32.get_to_uint j_in /bit; case: j_in => ->. qed.

lemma byte_of_int x j : 0 <= j < 8 => (W8.of_int x).[j] = bit x j.
proof. by move=> j_in; rewrite -bit_of_byte // W8.of_uintK bit_mod /#. qed.

(* Bit n of the values z 0, z 1, ... laid end to end. *)
op [smt_opaque] packed_bit (z : int -> int) (n : int) : bool = bit (z (n %/ 9)) (n %% 9).

lemma bit_of_value_at (z : int -> int) i j : 0 <= z i < 512 =>
  bit (z i) j = (0 <= j < 9 /\ packed_bit z (9 * i + j)).
proof.
move=> z_in; case: (0 <= j < 9) => j_in /=.
+ by rewrite /packed_bit mulzC edivz_eq // emodz_eq.
by case: (j < 0) => ?; [rewrite bit_negative | rewrite (bit_above 9) /= /#].
qed.

(* The 72 bytes hold the first i values, and zeros after them. *)
op holds_values (z : int -> int) (i : int) (packed : int list) : bool =
  size packed = 72 /\ forall k, 0 <= k < 72 =>
    0 <= nth 0 packed k < 256 /\
    forall j, 0 <= j < 8 =>
      bit (nth 0 packed k) j = (8 * k + j < 9 * i /\ packed_bit z (8 * k + j)).

lemma pack9_bits (z : int -> int) : (forall i, 0 <= i < 64 => 0 <= z i < 512) =>
  holds_values z 64 (pack9 (mkseq z 64)).
proof.
move=> z_in; rewrite /pack9 /SWIFFT_N /PACK9_BYTES /Rust.repeat /Rust.set /Rust.get /=.
apply (loop_invariant (holds_values z)) => //.
+ rewrite /holds_values size_nseq /= => k k_in; rewrite nth_nseq //= => j j_in.
  by rewrite /bit (: !8 * k + j < 0) 1:/#.
move=> i packed i_in [size_is before] /=; rewrite nth_mkseq //.
pose placed := z i * _ %% _; pose b := 9 * i %/ 8.
have b_in : 0 <= b < 71 /\ 9 * i = 8 * b + i %% 8 by smt().
have field_bits : forall j, 0 <= j < 16 =>
  bit placed j = (9 * i <= 8 * b + j < 9 * i + 9 /\ packed_bit z (8 * b + j)).
+ move=> j j_in; rewrite /placed -pow2_16 bit_mod // bit_mul 1:/# bit_of_value_at 1:z_in //.
  by rewrite (: 9 * i + (j - i %% 8) = 8 * b + j) /#.
move: placed b b_in field_bits => placed b [b_in aligned] field_bits.
have offset_in := modz_cmp i 8 _ => //.
move: (i %% 8) offset_in aligned => offset offset_in aligned.
clear z_in; rewrite /holds_values !size_put size_is /= => k k_in.
rewrite nth_put 1:size_put 1:/# nth_put 1:/#; have [byte_in byte_bits] := before k k_in.
clear before.
case: (b + 1 = k) => [<-|not_next].
+ split=> [/#|j j_in]; rewrite -pow2_8 bit_mod // bit_div // 1:/# field_bits 1:/#.
  by rewrite (: 8 * (b + 1) + j = 8 * b + (8 + j)) /#.
case: (b = k) => [b_is|other]; last by split=> // j j_in; rewrite byte_bits // /#.
rewrite /Rust.or8 b_is; split=> [|j j_in]; first by rewrite -pow2_8 W8.to_uint_cmp.
rewrite bit_of_byte // W8.orwE !byte_of_int // -pow2_8 bit_mod // field_bits 1:/#.
by rewrite byte_bits // /#.
qed.

lemma pack9_by_bits (z : int -> int) (byte : int -> W8.t) :
  (forall i, 0 <= i < 64 => 0 <= z i < 512) =>
  (forall k j, 0 <= k < 72 => 0 <= j < 8 => (byte k).[j] = packed_bit z (8 * k + j)) =>
  mkseq (fun k => W8.to_uint (byte k)) 72 = pack9 (mkseq z 64).
proof.
move=> /pack9_bits; move: (pack9 _) => packed [size_is bytes] bits.
apply (eq_from_nth 0); rewrite size_mkseq ?size_is // (: max 0 72 = 72) //.
move=> k k_in; have [byte_in byte_bits] := bytes k k_in.
rewrite nth_mkseq //= -(W8.to_uint_small (nth _ _ _)) //; congr; apply W8.wordP => j j_in.
by rewrite bits // byte_of_int // byte_bits // (: 8 * k + j < 9 * 64) 1:/#.
qed.
