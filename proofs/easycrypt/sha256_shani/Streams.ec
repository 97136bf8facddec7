(* The routines that all these kernels share, and what they do to each stream. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model Params Spec Vector128 ShaNi.

op [smt_opaque] variables_of (v : Variables.t) (s : int) : pair =
  (Variables.get128 v (2 * s), Variables.get128 v (2 * s + 1)).

op [smt_opaque] block_of (w : Schedules.t) (s : int) : block =
  (Schedules.get128 w (4 * s), Schedules.get128 w (4 * s + 1),
   Schedules.get128 w (4 * s + 2), Schedules.get128 w (4 * s + 3)).

lemma constants_correct i :
  0 <= i < 16 => BArray256.get128d sHA256_K (16 * i) = four Sha2.Sha256.K i.
proof.
move=> i_in; apply W4u32.wordP => k k_in.
have -> : forall table,
  BArray256.get128d table (16 * i) \bits32 k = BArray256.get32 table (4 * i + k).
+ move=> table; apply W4u8.wordP => j j_in.
  by rewrite W128_bits32_bits8 // BArray256.get128d_byte 1:/# BArray256.get32d_byte //; congr; ring.
rewrite BArray256.get32_of_list32 1:// W32.to_uint_eq.
move: k k_in; apply each_below; move: i i_in; apply each_below.
by cbv four Sha2.Sha256.K Rust.get SHA2_K.
qed.

(* Stream s holds the sixteen words of b's schedule from word 4i on, as far as there are any. *)
op [opaque] window (w : Schedules.t) (s : int) (b : block) (i : int) : bool =
  forall j, i <= j < i + 4 => j < 16 => Schedules.get128 w (4 * s + j %% 4) = words b j.

lemma first_window w s : window w s (block_of w s) 0.
proof.
rewrite /window => j /= j_in _; move: j j_in; apply each_below.
by have := first_words (block_of w s); rewrite {5}/block_of /= => [# -> -> -> ->].
qed.

op extended (w : Schedules.t) (s i : int) : Schedules.t =
  Schedules.set128 w (4 * s + (i + 3) %% 4) (four_words
    (Schedules.get128 w (4 * s + (i + 3) %% 4)) (Schedules.get128 w (4 * s + i %% 4))
    (Schedules.get128 w (4 * s + (i + 1) %% 4)) (Schedules.get128 w (4 * s + (i + 2) %% 4))).

lemma window_slides w s b i : 0 <= s < STREAMS => 1 <= i =>
  window w s b (i - 1) => window (extended w s i) s b i.
proof.
rewrite /window /extended => s_in ge1_i held j j_in j_small; rewrite Schedules.get_set128E 1,2:/#.
case (j = i - 1 + 4) => [last_|old]; last by rewrite ifF 1:/# held /#.
by rewrite ifT 1:/# last_ later_words 1:/# (: (i + 3) %% 4 = (i - 1) %% 4) 1:/# !held 1..8:/#.
qed.

lemma window_stays w s b i : 0 <= i => !(1 <= i <= 12) =>
  window w s b (max 0 (i - 1)) => window w s b i.
proof. by rewrite /window => ge0_i idle held j *; apply held => /#. qed.

lemma window_apart w s i t b n : t <> s => window w t b n => window (extended w s i) t b n.
proof.
by rewrite /window /extended => apart held j *; rewrite Schedules.get_set128E_neq 1:/# held.
qed.

op with_variables (v : Variables.t) (s : int) (p : pair) : Variables.t =
  Variables.set128 (Variables.set128 v (2 * s) p.`1) (2 * s + 1) p.`2.

lemma variables_with v s p t : 0 <= s < STREAMS =>
  variables_of (with_variables v s p) t = if t = s then p else variables_of v t.
proof. by move=> s_in; rewrite /variables_of /with_variables !Variables.get_set128E /#. qed.

lemma rounds_correct v0 w0 start :
  phoare [M.rounds : v = v0 /\ w = w0 /\ first_0 = start ==> forall s, 0 <= s < STREAMS =>
    variables_of res.`1 s = rounds (block_of w0 s) start 16 (variables_of v0 s)] = 1%r.
proof.
proc; while (first_0 = start /\ 0 <= i <= 16 /\
  (forall t, 0 <= t < STREAMS =>
    variables_of v t = rounds (block_of w0 t) start i (variables_of v0 t)) /\
  forall t, 0 <= t < STREAMS => window w t (block_of w0 t) (max 0 (i - 1))) (16 - i); last first.
+ auto => &m [# -> -> ->] /=; split=> [|i v w].
  + by split=> t _; [rewrite rounds0 | apply first_window].
  by split=> [/#|over [# _ le_i now _] s /now ->]; congr; smt().
move=> z; wp; while (0 <= i < 16 /\ 0 <= s <= STREAMS /\ forall t, 0 <= t < STREAMS =>
  window w t (block_of w0 t) (if t < s then i else max 0 (i - 1))) (STREAMS - s).
+ move=> y; inline *; auto => &m [# ge0_i i_small ge0_s _ so_far more <-] /=.
  case (1 <= i{m} /\ i{m} <= 12) => busy; last by smt(window_stays).
  have := window_slides w{m} s{m} (block_of w0 s{m}) i{m}; have := window_apart w{m} s{m} i{m}.
  by rewrite /extended /four_words; move: (Schedules.set128d _ _ _) => w /#.
wp; while (first_0 = start /\ 0 <= i < 16 /\ 0 <= s <= STREAMS /\
  (forall t, 0 <= t < STREAMS => window w t (block_of w0 t) (max 0 (i - 1))) /\
  forall t, 0 <= t < STREAMS =>
    variables_of v t =
    rounds (block_of w0 t) start (if t < s then i + 1 else i) (variables_of v0 t))
  (STREAMS - s); last by auto => /#.
move=> y; inline *; auto => &m [# -> ge0_i i_small ge0_s _ held so_far more <-] /=.
have := roundsS (block_of w0 s{m}) start i{m} (variables_of v0 s{m}) ge0_i.
case (start <= i{m}) => _; last by smt().
have s_in : 0 <= s{m} < STREAMS by done.
have := held _ s_in; have := so_far _ s_in; rewrite {1}/window /= => <- now.
rewrite -now 1,2:/# => next.
have := variables_with v{m} s{m}
  (rounds (block_of w0 s{m}) start (i{m} + 1) (variables_of v0 s{m})).
rewrite {1}next /with_variables /four_rounds constants_correct 1:// /(variables_of v{m} s{m}) /=.
by move: (Variables.set128d _ _ _) => v; clear next; smt().
qed.

(* The kernels with eight lanes store two at a time. `lane` gives the result for an offset. *)
op with_state (out : BArray256.t) (at : int) (v : pair) : BArray256.t =
  BArray256.set128d (BArray256.set128d out at (state_out v).`1) (at + 16) (state_out v).`2.

op with_two (out : BArray256.t) (lane : int -> pair) (at : int) : BArray256.t =
  with_state (with_state out at (lane at)) (at + 32) (lane (at + 32)).

op [opaque smt_opaque] written (out : BArray256.t) (lane : int -> pair) (stop : int) : bool =
  forall l, 0 <= 32 * l < stop =>
    pair_at (BArray256.get128d out) (32 * l) = state_out (lane (32 * l)).

lemma written_none out lane : written out lane 0.
proof. by rewrite /written /#. qed.

lemma written_all out lane l : written out lane 256 => 0 <= l < 8 =>
  pair_at (BArray256.get128d out) (32 * l) = state_out (lane (32 * l)).
proof. by rewrite /written => each l_in; apply each => /#. qed.

lemma written_one out lane at : 0 <= at < 256 => at %% 32 = 0 => written out lane at =>
  written (with_state out at (lane at)) lane (at + 32).
proof.
rewrite /written /with_state /pair_at => at_in aligned so_far l l_in.
case (32 * l = at) => [->|other]; last by rewrite !BArray256.get_set128dE_neq 1..4:/# so_far /#.
by rewrite BArray256.get_set128dE_neq 1:/# !BArray256.get_set128dE_eq /#.
qed.

lemma written_two out lane at : 0 <= at <= 192 => at %% 64 = 0 => written out lane at =>
  written (with_two out lane at) lane (at + 64).
proof. by move=> *; apply (written_one _ _ (at + 32)); 3: apply written_one; smt(). qed.
