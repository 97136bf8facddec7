(* `update` and `round` apply their quarter-rounds to the state in memory. *)
require import AllCore IntDiv.
from Jasmin require import JModel_x86.
require import Model Params Vector32 ChaChaRounds Layout QuarterRounds.

(* y is x after the quarter-rounds that are `chosen`. *)
op updated (x y : State.t) (diagonal shared : int) (chosen : int -> bool) : bool =
  forall n row, 0 <= row < 4 =>
    cell y diagonal n row =
    if chosen n then pick (quarter (operands x diagonal shared n)) row else cell x diagonal n row.

(* n is one of first, first + step, ..., `count` of them. *)
op [smt_opaque] among (first_ step count n : int) : bool =
  first_ <= n < first_ + step * count /\ (n - first_) %% step = 0.

lemma among_none first_ step n : !among first_ step 0 n.
proof. by rewrite /among /#. qed.

lemma among_next first_ step count n : step = 1 \/ step = 4 => 0 <= count =>
  among first_ step (count + 1) n <=> among first_ step count n \/ n = first_ + step * count.
proof. by rewrite /among => -[] -> /#. qed.

lemma update_correct x0 first0 step0 count0 diagonal0 shared0 :
  hoare [M.update :
    arg = (x0, ROTATE16, ROTATE8, first0, step0, count0, diagonal0, shared0) /\
    (step0 = 1 \/ step0 = 4) /\ 0 <= count0 <= 3 /\
    0 <= first0 /\ first0 + step0 * count0 <= 4 * GROUP + 4 ==>
    updated x0 res diagonal0 shared0 (among first0 step0 count0)].
proof.
proc; seq 2 : (x = x0 /\ first_0 = first0 /\ step = step0 /\ count = count0 /\
  diagonal = diagonal0 /\ #[/2:]pre /\ forall k, 0 <= k < 4 * count0 => BArray384.get256 v k =
  pick (quarter (operands x0 diagonal0 shared0 (first0 + step0 * (k %/ 4)))) (k %% 4)).
+ by call (quarter_rounds_correct x0 first0 step0 count0 diagonal0 shared0); auto.
while (#[/2:]pre /\ inc = 4 * count0 /\ 0 <= k <= inc /\ forall n row, 0 <= row < 4 =>
  cell x diagonal0 n row =
  if among first0 step0 (k %/ 4) n \/ (n = first0 + step0 * (k %/ 4) /\ row < k %% 4)
  then pick (quarter (operands x0 diagonal0 shared0 n)) row else cell x0 diagonal0 n row).
+ inline *; auto => /> &m steps 4? results 2? so_far more; split=> [/#|n row 2?].
  rewrite -/(word _ _ _) -/(place _ _ _) cell_set; [by case: steps => ->> /# | smt() | done |].
  rewrite results // so_far //; clear results so_far; case (k{m} %% 4 = 3) => last_row.
  + have [-> ->] : (k{m} + 1) %/ 4 = k{m} %/ 4 + 1 /\ (k{m} + 1) %% 4 = 0 by smt().
    by rewrite among_next // 1:/# last_row; move: (first0 + step0 * (k{m} %/ 4)) => current /#.
  have [-> ->] : (k{m} + 1) %/ 4 = k{m} %/ 4 /\ (k{m} + 1) %% 4 = k{m} %% 4 + 1 by smt().
  by move: (first0 + step0 * (k{m} %/ 4)) (k{m} %% 4) => current r /#.
auto => /> &m _ *; split=> [|k y *]; first smt(among_none).
by have ->> : k = 4 * count0; smt().
qed.

lemma round_updates x0 diagonal0 shared0 :
  hoare [M.round : arg = (x0, ROTATE16, ROTATE8, diagonal0, shared0) ==>
    updated x0 res diagonal0 shared0 (fun n => 0 <= n < 4 * GROUP)].
proof.
proc; while (rotate16 = ROTATE16 /\ rotate8 = ROTATE8 /\ diagonal = diagonal0 /\ shared = shared0 /\
  0 <= batch <= 4 /\ updated x0 x diagonal0 shared0 (fun n => 0 <= n < GROUP * batch));
  last by auto => /#.
wp; ecall (update_correct x (GROUP * batch) 1 GROUP diagonal shared).
auto => /> &m 2? so_far more; split=> [/#|_ _ y now]; split=> [/#|n row row_in].
rewrite now // so_far // /among /=.
case (GROUP * batch{m} <= n < GROUP * batch{m} + GROUP) => [fresh|/#].
by rewrite (operands_same x{m} x0) => [k r r_in which|/#]; rewrite so_far /#.
qed.

(* From quarter-rounds back to blocks. *)
lemma updated_words x y diagonal shared chosen g w :
  updated x y diagonal shared chosen => 0 <= w < 16 =>
  words y g w =
  if chosen (4 * g + owner w diagonal) then round diagonal (view x shared g) w else words x g w.
proof.
move=> now /(word_taken g _ diagonal) [n row [# 2? <- <-]].
by rewrite !words_cell now // owner_word round_word mulzC -divz_eq.
qed.

(* Block g of the group is `s g`, as a round with this `shared` reads it. *)
op holds (x : State.t) (shared : int) (s : int -> state) : bool =
  forall g w, 0 <= g < GROUP => 0 <= w < 16 => view x shared g w = s g w.

lemma round_correct s common diagonal0 shared0 :
  hoare [M.round :
    rotate16 = ROTATE16 /\ rotate8 = ROTATE8 /\ diagonal = diagonal0 /\ shared = shared0 /\
    holds x shared0 s /\ shares x common ==>
    holds res 0 (fun g => round diagonal0 (s g)) /\ shares res common].
proof.
exlim x => x0; conseq (round_updates x0 diagonal0 shared0) => [/#|/> &m _ _ before kept y now].
split=> [g w g_in w_in|w w_in column]; have ? := owner_range w diagonal0.
+ rewrite /view /= (updated_words _ _ _ _ _ _ _ now) //= ifT 1:/#.
  by apply round_same => u u_in; apply before.
by rewrite (updated_words _ _ _ _ _ _ _ now) //= ifF 1:/# kept.
qed.

(* Columns 1 to 3 after the first round are those of any block. *)
abbrev columns (input : int -> W256.t) : state = round 0 (initial input 0).

lemma update_shared_columns s :
  hoare [M.update :
    arg = (x, ROTATE16, ROTATE8, 4 * GROUP + 1, 1, 3, 0, 0) /\ shares x s ==>
    shares res (round 0 s)].
proof.
exlim x => x0; conseq (update_correct x0 (4 * GROUP + 1) 1 3 0 0) => [/#|].
move=> &m [<- [_ before]] y now w w_in column.
rewrite (updated_words _ _ _ _ _ _ _ now) // /among ifT 1:/#.
by apply round_column => u u_in same; rewrite /view /= before /#.
qed.

(* Column 0 of the first round, which completes that round. *)
lemma update_first_columns input ahead :
  hoare [M.update :
    arg = (x, ROTATE16, ROTATE8, 0, 4, GROUP, 0, 0) /\ shares x (columns input) /\
    (forall g w, 0 <= g < GROUP => 0 <= w < 16 => w %% 4 = 0 =>
      words x g w = initial input (ahead + g) w) ==>
    holds res 1 (fun g => round 0 (initial input (ahead + g))) /\
    shares res (columns input)].
proof.
exlim x => x0; conseq (update_correct x0 0 4 GROUP 0 0) => [/#|].
move=> &m [<- [_ [kept before]]] y now.
have still : shares y (columns input).
+ by move=> w w_in column; rewrite (updated_words _ _ _ _ _ _ _ now) // /among ifF 1:/# kept.
split=> // g w g_in w_in; rewrite /view /=; case (w %% 4 = 0) => column /=.
+ rewrite (updated_words _ _ _ _ _ _ _ now) // /among ifT 1:/#.
  by apply round_column => u u_in same; rewrite /view /= before /#.
by rewrite still //; apply round_column => u u_in same; rewrite (initial_shared _ (ahead + g)) /#.
qed.
