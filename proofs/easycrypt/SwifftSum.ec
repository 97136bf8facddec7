(* The generated definitions of SWIFFT, which are loops, equal its defining sum. *)
require import AllCore IntDiv List StdBigop StdOrder.
from Jasmin require import JUtils JWord.
require import Spec SpecLoops.
import Bigint BIA.

(* What position p of a row contributes to output i. *)
op weight (i p : int) : int = 42 ^ ((2 * i + 1) * swifft_e p) %% 257.

(* Output i for the key entries a, the inputs x and m rows. *)
op swifft_sum (a x : int -> int) (m i : int) : int =
  bigi predT (fun r =>
    a (64 * r + i) * bigi predT (fun p => x (64 * r + p) * weight i p) 0 64) 0 m %% 257.

(* 42 ^ k %% 257 for k < 128. *)
op [opaque smt_opaque] powers : int list = [
  1; 42; 222; 72; 197; 50; 44; 49; 2; 84; 187; 144; 137; 100; 88; 98;
  4; 168; 117; 31; 17; 200; 176; 196; 8; 79; 234; 62; 34; 143; 95; 135;
  16; 158; 211; 124; 68; 29; 190; 13; 32; 59; 165; 248; 136; 58; 123; 26;
  64; 118; 73; 239; 15; 116; 246; 52; 128; 236; 146; 221; 30; 232; 235; 104;
  256; 215; 35; 185; 60; 207; 213; 208; 255; 173; 70; 113; 120; 157; 169; 159;
  253; 89; 140; 226; 240; 57; 81; 61; 249; 178; 23; 195; 223; 114; 162; 122;
  241; 99; 46; 133; 189; 228; 67; 244; 225; 198; 92; 9; 121; 199; 134; 231;
  193; 139; 184; 18; 242; 141; 11; 205; 129; 21; 111; 36; 227; 25; 22; 153].

lemma swifft_e_ge0 p : 0 <= p => 0 <= swifft_e p.
proof. by rewrite /swifft_e /#. qed.

lemma weight_range i p : 0 <= weight i p < 257.
proof. by rewrite /weight modz_ge0 // ltz_pmod. qed.

lemma powers_cycle k : 0 <= k < 128 => 42 * nth 0 powers k %% 257 = nth 0 powers ((k + 1) %% 128).
proof.
move=> k_in; have : k \in iotared 0 128 by rewrite iotaredE mem_iota /#.
by clear k_in; move: k; apply/List.allP; simplify; cbv powers.
qed.

lemma power_by_table k : 0 <= k => 42 ^ k %% 257 = nth 0 powers (k %% 128).
proof.
elim: k => [|k k_ge0 ih]; first by cbv powers.
by rewrite -modzDml -powers_cycle 1:modz_cmp 1:// -ih modzMmr exprS.
qed.

(* On numerals, `cbv powers swifft_e` evaluates the right side. *)
lemma weight_by_table i p : 0 <= i => 0 <= p =>
  weight i p = nth 0 powers ((2 * i + 1) * swifft_e p %% 128).
proof.
move=> i_ge0 /swifft_e_ge0 e_ge0; rewrite /weight.
by apply (power_by_table ((2 * i + 1) * swifft_e p)); apply IntOrder.mulr_ge0 => // /#.
qed.

lemma swifft_sum_range a x m i : 0 <= swifft_sum a x m i < 257.
proof. by rewrite /swifft_sum modz_ge0 // ltz_pmod. qed.

lemma eq_swifft_sum (a a' x x' : int -> int) m i :
  0 <= i < 64 => (forall k, 0 <= k < 64 * m => a k = a' k) =>
  (forall k, 0 <= k < 64 * m => x k = x' k) =>
  swifft_sum a x m i = swifft_sum a' x' m i.
proof.
move=> i_in same_a same_x; rewrite /swifft_sum; do 2!congr; apply eq_big_int => r r_in /=.
rewrite same_a 1:/#; congr; apply eq_big_int => p p_in /=.
by rewrite same_x 1:/#.
qed.

(* A row of bytes sums to less than 2 ^ 22, so 32 bits hold it. *)
lemma row_range (x : int -> int) i n : 0 <= n => (forall p, 0 <= p < n => 0 <= x p < 256) =>
  0 <= bigi predT (fun p => x p * weight i p) 0 n <= 65280 * n.
proof.
elim: n => [|n n_ge0 ih] bytes; first by rewrite big_geq.
have term_in : 0 <= x n * weight i n <= 255 * 256.
+ move: (weight i n) (weight_range i n) => w w_in.
  by split=> [|_]; [apply IntOrder.mulr_ge0 | apply IntOrder.ler_pmul] => /#.
rewrite big_int_recr //=; have := ih _; first by clear ih term_in => /#.
by move: (bigi _ _ 0 n) (x n * _) term_in; clear => /#.
qed.

lemma sum_congruent (f g : int -> int) n d : (forall k, 0 <= k < n => f k %% d = g k %% d) =>
  bigi predT f 0 n %% d = bigi predT g 0 n %% d.
proof.
elim/natind: n => [n n_le0|n n_ge0 ih] same; first by rewrite !big_geq.
by rewrite !big_int_recr // -modzDm ih 1:/# same 1:/# modzDm.
qed.

lemma omega_power k : 0 <= k < 128 => nth 0 omega_powers k = nth 0 powers k.
proof.
move=> k_in; rewrite /omega_powers /SWIFFT_N /SWIFFT_OMEGA /SWIFFT_Q /=.
pose holds n (s : int list * int) :=
  size s.`1 = 128 /\ s.`2 = 42 ^ n %% 257 /\ (k < n => nth 0 s.`1 k = 42 ^ k %% 257).
pose final := Rust.loop _ _ _ _; have : holds 128 final.
+ apply loop_invariant => //; first by rewrite /holds /= size_nseq /#.
  move=> n [items power] n_in; rewrite /holds /Rust.set /= => [#] size_items -> filled.
  rewrite size_put nth_put 1:size_items // modzMml exprSr; first by case: n_in.
  rewrite size_items /= => k_le.
  case: (n = k) => [->|?]; last by apply filled => /#.
  by rewrite pmod_small //; move: (42 ^ k); clear => /#.
move: final => [items power] [_ [_ /= filled]].
by rewrite filled 1:/# power_by_table 1:/# (pmod_small k 128 k_in).
qed.

lemma gswifft_is_sum (a x : int list) m :
  size x = 64 * m => (forall k, 0 <= k < 64 * m => 0 <= nth 0 x k < 256) =>
  gswifft a x = mkseq (swifft_sum (nth 0 a) (nth 0 x) m) 64.
proof.
move=> size_x bytes; have m_ge0 : 0 <= m by smt(size_ge0).
rewrite /gswifft /SWIFFT_N /SWIFFT_Q /Rust.length /Rust.repeat size_x mulKz //=.
rewrite loop_fills 1:size_nseq //; apply eq_in_mkseq => i i_in /=.
rewrite loop_fills 1:size_nseq // loop_sums // (pmod_small _ 65536) 1:/#.
apply sum_congruent => r r_in /=; rewrite modzMmr loop_sums_modulo // /Rust.get.
rewrite (eq_big_int _ _ _ (fun p => nth 0 x (64 * r + p) * weight i p)).
+ move=> p p_in /=; rewrite (nth_mkseq _ _ _ _ p_in) /= weight_by_table 1,2:/#.
  by rewrite /Rust.get omega_power 1:modz_cmp.
have /= := row_range (fun p => nth 0 x (64 * r + p)) i 64 _ _ => //; first smt().
by move=> row_in; rewrite (pmod_small _ 4294967296) 1:/#.
qed.

lemma bit_of_value s p : bit_of s p = nth 0 s (p %/ 8) %/ 2 ^ (p %% 8) %% 2.
proof.
by rewrite /bit_of /Rust.and8 (W8.to_uint_and_mod 1) // W8.of_uintK /= modz_dvd.
qed.

lemma swifft_is_sum (a s : int list) m : m <= 32 => size s = 8 * m =>
  swifft a s = mkseq (swifft_sum (nth 0 a) (bit_of s) m) 64.
proof.
move=> m_le size_s; have m_ge0 : 0 <= m by smt(size_ge0).
rewrite /swifft /SWIFFT_N /SWIFFT_MAX_ROWS /Rust.length /Rust.part /Rust.repeat size_s /=.
rewrite loop_fills_prefix 1:size_nseq 1:/# drop0 take_size_cat 1:size_mkseq 1:/#.
rewrite (gswifft_is_sum _ _ m) 1:size_mkseq 1:/#.
+ by move=> k k_in; rewrite nth_mkseq 1:/# /= bit_of_value /#.
by apply eq_in_mkseq => i i_in; apply eq_swifft_sum => // k k_in; rewrite nth_mkseq 1:/#.
qed.

lemma swifft_packed_is_sum (s x : int list) m :
  0 < m <= 32 => size s = 64 * m => size x = 8 * m =>
  swifft_packed s x =
  pack9 (mkseq (swifft_sum (fun k => nth 0 s (m * (k %% 64) + k %/ 64))
                           (fun p => nth 0 x (p %/ 8) %/ 2 ^ (p %% 8) %% 2) m) 64).
proof.
move=> m_in size_s size_x.
rewrite /swifft_packed /mat /SWIFFT_N /SWIFFT_MAX_ROWS /Rust.length /Rust.part /Rust.set_part.
rewrite /Rust.repeat size_s mulKz //= !drop0 take0 /= loop_fills.
+ by rewrite size_takel // size_nseq /#.
rewrite take_size_cat 1:size_mkseq 1:/# (swifft_is_sum _ _ m) 1:/# //.
congr; apply eq_in_mkseq => i i_in; apply eq_swifft_sum => // k k_in /=.
+ by rewrite nth_mkseq.
exact bit_of_value.
qed.
