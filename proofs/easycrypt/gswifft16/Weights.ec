(* The table POSITION_WEIGHTS holds the weights of the defining sum. Evaluation checks all 4096. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import BArray8192 Model Spec SwifftSum Vector16 Reduce.

(* The output that lane l of vector n stands for. *)
op output (n l : int) : int = 16 * (n %/ 2) + 2 * l + n %% 2.

(* 42 ^ k modulo 257 by the digits of k, which evaluates much faster than a walk of `powers`. *)
op power (k : int) : int =
  nth 0 [1; 42; 222; 72] (k %% 4) * nth 0 [1; 197; 2; 137] (k %/ 4 %% 4) *
  nth 0 [1; 4; 16; 64; -1; -4; -16; -64] (k %/ 16) %% 257.

lemma power_correct k : 0 <= k < 128 => power k = nth 0 powers k.
proof. by move: k; apply each_below; simplify; cbv power powers. qed.

(* What 16-bit lane h of the table's vector k should be. *)
op entry (k h : int) : int =
  power ((2 * output (k %% 8) (h %/ 2) + 1) * swifft_e (2 * (k %/ 8) + h %% 2) %% 128).

op vector_fits (k vector : int) (lanes : int list) : bool =
  with lanes = [] => true
  with lanes = h :: later => vector %% 65536 = entry k h /\ vector_fits k (vector %/ 65536) later.

op table_fits (k : int) (vectors : int list) : bool =
  with vectors = [] => true
  with vectors = vector :: later => vector_fits k vector (iotared 0 16) /\ table_fits (k + 1) later.

lemma vector_fits_nth k lanes : forall vector h, vector_fits k vector lanes =>
  0 <= h < size lanes => vector %/ 65536 ^ h %% 65536 = entry k (nth 0 lanes h).
proof.
elim: lanes => [/#|lane later ih] vector h /= [low high] h_in.
case: (h = 0) => [-> //|h_ne0].
by rewrite -(ih _ _ high) 1:/# -divz_mul // -exprS 1:/#.
qed.

lemma table_fits_nth vectors : forall k n, table_fits k vectors => 0 <= n < size vectors =>
  vector_fits (k + n) (nth 0 vectors n) (iotared 0 16).
proof.
elim: vectors => [/#|vector later ih] k n [here rest] n_in.
case: (n = 0) => [->|n_ne0]; first exact here.
by have := ih (k + 1) (n - 1) rest _; rewrite /= ?n_ne0 => /#.
qed.

lemma fitting_table vectors k h : 0 <= k < 256 => 0 <= h < 16 =>
  size vectors = 256 => table_fits 0 (map W256.to_uint vectors) =>
  u16 (BArray8192.get256 (BArray8192.of_list256 vectors) k) h = entry k h.
proof.
move=> k_in h_in size_is /table_fits_nth /(_ k _); first by rewrite size_map size_is.
rewrite iotaredE => /vector_fits_nth /(_ h _); first by rewrite size_iota.
rewrite nth_iota // (nth_map W256.zero) 1:size_is //= => <-.
rewrite BArray8192.get256_of_list256 1:size_is // /u16.
by rewrite -{1}(W256.to_uintK (nth _ _ _)) half_of_constant // W16.of_uintK.
qed.

lemma position_weights_entry k h : 0 <= k < 256 => 0 <= h < 16 =>
  u16 (BArray8192.get256 pOSITION_WEIGHTS k) h = entry k h.
proof.
move=> k_in h_in; apply (fitting_table _ k h k_in h_in); first by cbv.
by simplify; cbv delta.
qed.

(* The table as the kernel reads it, for the positions 2t and 2t + 1 of a row. *)
op [smt_opaque] holds_weights (table : BArray8192.t) : bool =
  forall t n l half, 0 <= t < 32 => 0 <= n < 8 => 0 <= l < 8 => 0 <= half < 2 =>
    s16 (BArray8192.get256d table (256 * t + 32 * n)) (2 * l + half) =
    weight (output n l) (2 * t + half).

lemma entries_are_weights table :
  (forall k h, 0 <= k < 256 => 0 <= h < 16 => u16 (BArray8192.get256 table k) h = entry k h) =>
  holds_weights table.
proof.
move=> entries t n l half t_in n_in l_in half_in.
apply s16_of_int; last by have := weight_range (output n l) (2 * t + half) => /#.
have := entries (8 * t + n) (2 * l + half) _ _; 1,2: smt().
rewrite (: 32 * (8 * t + n) = 256 * t + 32 * n) 1:/# /entry.
have [# -> -> -> ->] : (8 * t + n) %% 8 = n /\ (8 * t + n) %/ 8 = t /\
  (2 * l + half) %/ 2 = l /\ (2 * l + half) %% 2 = half by smt().
by rewrite power_correct 1:modz_cmp // -weight_by_table 1,2:/# => <-.
qed.

lemma position_weights_correct : holds_weights pOSITION_WEIGHTS.
proof. exact (entries_are_weights _ position_weights_entry). qed.
