(* In each lane, `keccak_f1600` applies the 24 rounds. A kernel's Words.ec says what a lane is. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model Spec KeccakRound Constants Words.

(* The first `count` words of lane l are those of s. *)
op state_holds l a (s : state) count =
  forall w, 0 <= w < count => lane l (state_at a w) = s w.

op row_holds l c (s : int -> W64.t) count =
  forall x, 0 <= x < count => lane l (row_at c x) = s x.

lemma state_grows l a s w word : 0 <= w < 25 => state_holds l a s w => lane l word = s w =>
  state_holds l (set_state a w word) s (w + 1).
proof. by move=> w_in so_far next w' w'_in; rewrite state_at_set /#. qed.

lemma row_grows l c s x word : 0 <= x < 5 => row_holds l c s x => lane l word = s x =>
  row_holds l (set_row c x word) s (x + 1).
proof. by move=> x_in so_far next x' x'_in; rewrite row_at_set /#. qed.

lemma round_correct l s i :
  hoare [M.round :
    0 <= l < LANES /\ 0 <= i < 24 /\ W64.to_uint number + k = i /\ state_holds l a s 25 ==>
    state_holds l res (round i s) 25].
proof.
proc => /=; seq 5 : (#pre /\ row_holds l c (fun x => column_sum s x 1) 5).
+ while (#{/~c}post /\ 0 <= x <= 5 /\ row_holds l c (fun x => column_sum s x 1) x).
  + auto => /> &m 4? words 2? so_far more; split=> [/#|].
    by apply row_grows => //=; rewrite column_sum1 words /#.
  by auto => /#.
seq 2 : (#{/~c}pre /\ row_holds l c (fun x => column_sum s x 5) 5).
+ while (#{/~c}pre /\ 1 <= y <= 5 /\ row_holds l c (fun x => column_sum s x y) 5);
    last by auto => /#.
  wp; while (state_holds l a s 25 /\ 1 <= y < 5 /\ 0 <= x <= 5 /\
    row_holds l c (fun x' => column_sum s x' (if x' < x then y + 1 else y)) 5);
    last by auto => />; rewrite /row_holds /= /#.
  auto => /> &m words 4? so_far more; split=> [/#|x' x'_in]; rewrite row_at_set //=.
  case (x{m} = x') => [<-|other]; last by rewrite so_far /#.
  by rewrite lane_xor so_far // words 1:/# /= ifT 1:/# column_sumS.
seq 2 : (#{/~c}pre /\ row_holds l d (theta_effect s) 5).
+ while (#pre /\ 0 <= x <= 5 /\ row_holds l d (theta_effect s) x); last by auto => /#.
  wp; ecall (rotate_left_correct l (row_at c ((x + 1) %% 5)) 1).
  auto => /> &m 5? sums 2? so_far more rotated is_rotated; split=> [/#|x' x'_in].
  rewrite !row_at_set //=; case (x{m} = x') => [<-|/#].
  by rewrite lane_xor is_rotated !sums 1,2:/# /theta_effect W64.xorwC.
while (#pre /\ 0 <= y <= 5 /\ state_holds l e (round i s) (5 * y)); last by auto => /#.
seq 2 : (#pre /\ row_holds l b (fun x => moved s x y) 5).
+ while (#pre /\ 0 <= x <= 5 /\ row_holds l b (fun x => moved s x y) x); last by auto => /#.
  wp; ecall (rotate_left_correct l word bits).
  ecall (xor_word_correct l (row_at d column) a (column + 5 * x)).
  ecall (rho_offset_correct (column + 5 * x)).
  auto => /> &m 4? words effects 6? so_far more; split=> [/#|4? sum is_sum rotated is_rotated].
  split=> [/#|]; apply row_grows => //=.
  by rewrite is_rotated is_sum words 1:/# effects 1:/# /moved.
wp; while (#{/~e}pre /\ 0 <= x <= 5 /\ state_holds l e (round i s) (x + 5 * y)); last by auto => /#.
seq 2 : (#pre /\ lane l word = chi s x y).
+ wp; ecall (and_not_correct l (row_at b ((x + 1) %% 5)) (row_at b ((x + 2) %% 5))).
  auto => /> &m 9? row 4? masked is_masked.
  by rewrite lane_xor is_masked !row 1..3:/# /chi W64.xorwC.
seq 1 : (#{/~word}pre /\ lane l word = round i s (x + 5 * y)).
+ conseq (_ : _ ==> lane l word =
    if x + y = 0 then chi s x y `^` W64.of_int (Rust.get KECCAK_RC i) else chi s x y).
  + by move=> /> &m *; rewrite round_word.
  if; last by auto => /#.
  by wp; call (constant_correct l i); auto => /> &m *; rewrite lane_xor /#.
auto => /> &m *; split=> [/#|]; rewrite (addzAC x{m}).
by apply state_grows => // /#.
qed.

lemma f1600_correct l s :
  hoare [M.keccak_f1600 : 0 <= l < LANES /\ state_holds l a s 25 ==>
    state_holds l res (rounds 24 s) 25].
proof.
proc; while (0 <= l < LANES /\ W64.to_uint number %% 2 = 0 /\ 0 <= W64.to_uint number <= 24 /\
  state_holds l a (rounds (W64.to_uint number) s) 25).
+ exlim (W64.to_uint number) => i.
  wp; call (round_correct l (rounds (i + 1) s) (i + 1)); call (round_correct l (rounds i s) i).
  auto => &m; rewrite W64.uleE /= => -[# ->> 7?].
  by rewrite W64.to_uintD_small /=; smt(roundsS).
wp; call (round_correct l (rounds 1 s) 1); call (round_correct l s 0).
have /= first_round := roundsS 0 s; have /= second_round := roundsS 1 s.
auto => /> &m 3?; rewrite second_round first_round rounds0 => /> 5? number.
by rewrite W64.uleE /= /#.
qed.

lemma round_terminates : islossless M.round.
proof.
proc; while true (5 - y).
+ move=> z; wp; while true (5 - x); first by move=> z'; inline *; auto => /#.
  wp; while true (5 - x); last by auto => /#.
  move=> z'; inline M.rotate_left M.xor_word; wp; call rho_offset_terminates; auto => /#.
wp; while true (5 - x); first by move=> z; inline *; auto => /#.
wp; while true (5 - y); first by move=> z; wp; while true (5 - x); auto => /#.
by wp; while true (5 - x); auto => /#.
qed.

lemma f1600_terminates : islossless M.keccak_f1600.
proof.
proc; while true (23 - W64.to_uint number).
+ move=> z; wp; do 2! call round_terminates; auto => /> &m.
  by rewrite W64.uleE W64.to_uintD /=; smt(W64.to_uint_cmp).
by wp; do 2! call round_terminates; auto => /> number; rewrite W64.uleE /= /#.
qed.
