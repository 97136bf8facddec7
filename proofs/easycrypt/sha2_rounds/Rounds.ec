(* In each lane, sha2_rounds.jinc computes the standard's schedule and rounds. Lane l starts from
   the state `h l`, and its block has the words `m l`. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model Sha2 Params.

(* The working variables before round t. *)
op [opaque smt_opaque] before_round h m (t : int) v : bool =
  forall l, 0 <= l < LANES =>
    Sha.rotated (fun x => x) (fun j => lane l (variable v j)) (Sha.rounds (h l) (m l) t) t.

(* The 16 words of the schedule that come before word t. *)
op [opaque smt_opaque] window m (t : int) w : bool =
  forall l i, 0 <= l < LANES => t - 16 <= i < t => lane l (scheduled w (i %% 16)) = Sha.W (m l) i.

lemma window_at m t w l i j : window m t w => 0 <= l < LANES => t - 16 <= i < t /\ j = i %% 16 =>
  lane l (scheduled w j) = Sha.W (m l) i.
proof. by rewrite /window => each l_in [i_in ->]; apply each. qed.

lemma sigma_lanes x0 (c : int * int * int) is_upper :
  hoare [M.sigma : x = x0 /\ c = (first_0, second, last_0) /\ is_upper = (upper = 1) /\
      0 < c.`1 < 8 * BYTES /\ 0 < c.`2 < 8 * BYTES /\ 0 < c.`3 < 8 * BYTES ==>
    forall l, 0 <= l < LANES => lane l res =
      if is_upper then Sha.upper_sigma c (lane l x0) else Sha.lower_sigma c (lane l x0)].
proof.
proc; seq 3 : (#pre /\ forall l, 0 <= l < LANES =>
  lane l sum = Word.ror (lane l x0) c.`1 `^` Word.ror (lane l x0) c.`2).
+ wp; call (rotate_right_lanes x0 c.`2); call (rotate_right_lanes x0 c.`1); auto => |>.
  smt(lane_xor).
wp; if; [call (rotate_right_lanes x0 c.`3) | call (shift_right_lanes x0 c.`3)];
  auto; rewrite /upper_sigma /lower_sigma; smt(lane_xor).
qed.

lemma choice (e f g : Word.t) : ((f `^` g) `&` e) `^` g = Sha.ch e f g.
proof.
by apply Word.wordP => i i_in; rewrite /ch /= i_in; case e.[i]; case f.[i]; case g.[i].
qed.

lemma majority (a b c : Word.t) : ((a `^` b) `&` c) `^` (a `&` b) = Sha.maj a b c.
proof. by rewrite /maj Word.andwDl Word.xorwC Word.xorwA. qed.

lemma round_lanes h0 m w n :
  hoare [M.round : 0 <= k < 16 /\ W64.to_uint t = n - k /\ n %% 16 = k /\ 0 <= n < ROUNDS /\
      before_round h0 m n v /\ window m (n - k + 16) w /\ word = scheduled w k ==>
    before_round h0 m (n + 1) res].
proof.
proc; inline M.add M.and M.xor M.constant.
wp; ecall (sigma_lanes (variable v a) UPPER0 true); wp.
ecall (sigma_lanes (variable v e) UPPER1 true); auto => &m [# k_ge0 k_lt at_t at_k n_ge0 n_lt].
move=> so_far words ->; rewrite at_t;
  move: (k{m}) (v{m}) k_ge0 k_lt at_k so_far words => {at_t} k v.
move=> k_ge0 k_lt at_k + words;
  rewrite /before_round => so_far /= upper1 is_upper1 upper0 is_upper0 l l_in.
have [# a b c d e f g h] := Sha.rotated_places _ _ _ _ 16 k (so_far l l_in) _; first by move: at_k;
  clear; smt().
rewrite (Sha.roundsS _ _ _ n_ge0); apply (Sha.rotated_round _ _ _ _ _ _ _ (so_far l l_in)) => j _.
have := is_upper0 l l_in; have := is_upper1 l l_in; move: a b c d e f g h.
have := window_at _ _ _ l n k words l_in _; first by move: k_ge0 k_lt at_k; clear; smt().
clear so_far words is_upper0 is_upper1; move: (Sha.rounds _ _ _) (Sha.W _ _) => s x.
have [# ad bd cd -> ->] : (19 - k) %% 8 <> (16 - k) %% 8 /\ (19 - k) %% 8 <> (17 - k) %% 8 /\
  (19 - k) %% 8 <> (18 - k) %% 8 /\ (7 - n) %% 8 = (23 - k) %% 8 /\
  (3 - n) %% 8 = (19 - k) %% 8 by smt().
have place : forall i, 0 <= i %% 8 < 8 by smt().
rewrite /= !(variable_set _ _ _ _ (place _)) ad bd cd /=.
move=> is_x a b c d e f g h is_upper1 is_upper0.
rewrite (eq_sym j) (eq_sym j) !(fun_if (lane l)) !(lane_add l l_in) !(lane_xor, lane_and).
rewrite (: n - k + k = n) 1:/# (lane_constant l n l_in) 1:/#.
rewrite is_upper0 is_upper1 is_x a b c d e f g h choice majority /T1 /T2;
  move: (Sha.K n) => constant.
by congr; [ring | congr; ring].
qed.

lemma next_word_lanes m n :
  hoare [M.next_word : 16 <= n /\ k = n %% 16 /\ window m n w ==>
    forall l, 0 <= l < LANES => lane l res = Sha.W (m l) n].
proof.
proc; inline M.add; wp; ecall (sigma_lanes part LOWER1 false); wp.
ecall (sigma_lanes part LOWER0 false); auto => &m [# n_ge -> words] /= lower0 is0 lower1 is1 l l_in.
rewrite !(lane_add l l_in) (is0 l l_in) (is1 l l_in) (Sha.W_next _ n n_ge) /next_word;
  clear is0 is1.
rewrite (window_at _ _ _ l (n - 15) _ words l_in) 1:/#.
rewrite (window_at _ _ _ l (n - 16) _ words l_in) 1:/#.
rewrite (window_at _ _ _ l (n - 7) _ words l_in) 1:/#.
rewrite (window_at _ _ _ l (n - 2) _ words l_in) 1:/#.
by ring.
qed.

lemma window_slides m n w x w' : window m n w =>
  (forall l, 0 <= l < LANES => lane l x = Sha.W (m l) n) =>
  (forall j, scheduled w' j = if n %% 16 = j then x else scheduled w j) => window m (n + 1) w'.
proof.
rewrite /window => old new changed l i l_in i_in; rewrite changed; clear changed.
case (i = n) => [-> /=|other]; first exact new.
by rewrite ifF 2:old 1..3:/#.
qed.

lemma sha2_rounds_lanes h m :
  hoare [M.sha2_rounds :
    (forall l i, 0 <= l < LANES => 0 <= i < 8 => lane l (variable v i) = Sha.item (h l) i) /\
    (forall l i, 0 <= l < LANES => 0 <= i < 16 => lane l (scheduled w i) = m l i) ==>
    forall l i, 0 <= l < LANES => 0 <= i < 8 =>
      lane l (variable res.`1 i) = Sha.item (Sha.rounds (h l) (m l) ROUNDS) i].
proof.
proc; seq 0 : (before_round h m 0 v /\ window m 16 w).
+ auto => &m [state block]; rewrite /before_round /window;
    split => [l l_in i i_in|l i l_in /= i_in].
  + by rewrite /= Sha.rounds0 (modz_small i 8) 1:/# (state l i l_in i_in).
  by rewrite (modz_small i 16) 1:/# (block l i l_in i_in) (Sha.W_first _ i i_in).
conseq (_ : _ ==> before_round h m ROUNDS v).
+ move=> &m _ v w; rewrite /before_round /= => each l i l_in i_in.
  by have /= <- := each l l_in i i_in; rewrite (: (i - ROUNDS) %% 8 = i) 1:/#.
while (W64.to_uint t %% 16 = 0 /\ 16 <= W64.to_uint t <= ROUNDS /\
  before_round h m (W64.to_uint t) v /\ window m (W64.to_uint t) w).
+ wp; while (W64.to_uint t %% 16 = 0 /\ 16 <= W64.to_uint t < ROUNDS /\ 0 <= k <= 16 /\
    before_round h m (W64.to_uint t + k) v /\ window m (W64.to_uint t + 16) w).
  + by wp; ecall (round_lanes h m w (W64.to_uint t + k)); auto => /#.
  wp; while (W64.to_uint t %% 16 = 0 /\ 16 <= W64.to_uint t /\ 0 <= k <= 16 /\
    window m (W64.to_uint t + k) w).
  + wp; ecall (next_word_lanes m (W64.to_uint t + k));
      auto => |> &m aligned t_ge k_ge0 _ words k_lt.
    split => [/#|_ at_k x is_x]; split; first smt().
    by rewrite addzA; apply (window_slides _ _ _ x _ words is_x) => j; rewrite -at_k scheduled_set.
  auto => &m; rewrite W64.uleE /= => pre; rewrite W64.to_uintD_small /=; smt().
wp; while (t = W64.zero /\ 0 <= k <= 16 /\ before_round h m k v /\ window m 16 w).
+ by wp; ecall (round_lanes h m w k); auto => |> /#.
auto => |> &m _ _ k v *; split => [/#|v' t w]; rewrite W64.uleE /= /#.
qed.

lemma round_terminates : islossless M.round.
proof. by islossless. qed.

lemma next_word_terminates : islossless M.next_word.
proof. by islossless. qed.

lemma sha2_rounds_terminates : islossless M.sha2_rounds.
proof.
proc; while true (ROUNDS - W64.to_uint t).
+ move=> z; wp; while true (16 - k); first by move=> y; wp; call round_terminates; auto => /#.
  wp; while true (16 - k); first by move=> y; wp; call next_word_terminates; auto => /#.
  by auto => &m; rewrite W64.uleE W64.to_uintD /=; smt(W64.to_uint_cmp).
wp; while true (16 - k); first by move=> y; wp; call round_terminates; auto => /#.
by auto => |> k; split => [/#|_ t]; rewrite W64.uleE /= /#.
qed.
