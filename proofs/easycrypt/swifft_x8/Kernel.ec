(* The routine swifft_x8 terminates, and gives swifft_packed in each lane. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import BArray256 BArray576 BArray1024 Model Params Spec Lanes Vector16 SwifftConstants.
require import SwifftRow Reduce Pack9 Split ApplyKey SumRows Termination.

op output (s : Key.t) (x : Input.t) (l i : int) : int = total s x l ROWS i %% 257.

(* Each lane of v holds outputs 2f and 2f + 1 as a field of 18 bits. *)
op [smt_opaque] holds_field (v : W256.t) (s : Key.t) (x : Input.t) (f : int) : bool =
  forall l, 0 <= l < 8 => u32 v l = output s x l (2 * f) + 512 * output s x l (2 * f + 1).

lemma join_lane (z : W256.t) l : 0 <= l < 8 => u16 z (2 * l) <= 256 => u16 z (2 * l + 1) <= 256 =>
  u32 (VPMADDWD_256 z jOIN) l = u16 z (2 * l) + 512 * u16 z (2 * l + 1).
proof.
move=> lane ? ?; have ? := u16_range z (2 * l); have ? := u16_range z (2 * l + 1).
have bytes : repeats jOIN [1; 0; 0; 2] by rewrite /repeats; cbv delta.
have [lower upper] : u16 jOIN (2 * l) = 1 /\ u16 jOIN (2 * l + 1) = 512.
+ by rewrite !u16_bytes !(repeats_byte _ _ _ bytes) /= /#.
have signed : forall v i, u16 v i < 32768 => s16 v i = u16 v i.
+ by move=> v i; rewrite /s16 /u16 W16.to_sintE /W16.smod /= /#.
rewrite /u32 maddwd_lane // !signed ?lower ?upper; 1..4: by move=> {lower upper} /#.
by rewrite W32.to_uint_small => {lower upper} /#.
qed.

lemma reduce_pair_lanes (lower0 upper0 : W256.t) :
  hoare [M.reduce_pair : lower = lower0 /\ upper = upper0 ==> forall l, 0 <= l < 8 =>
    u16 res (2 * l) = u32 lower0 l %% 257 /\ u16 res (2 * l + 1) = u32 upper0 l %% 257].
proof. by rewrite /u16 /u32; conseq (reduce_pair_correct lower0 upper0). qed.

lemma swifft_x8_correct (s0 : Key.t) (x0 : Input.t) :
  hoare [M.swifft_x8 : s = s0 /\ x = x0 /\ is_key s0 ==>
    forall l, 0 <= l < 8 =>
      lane_bytes (BArray576.get8 res) l 72 = pack9 (mkseq (output s0 x0 l) 64)].
proof.
proc => /=.
call (_ : (forall f, 0 <= f < 32 => holds_field (BArray1024.get256 fields f) s0 x0 f) ==>
  forall l, 0 <= l < 8 => lane_bytes (BArray576.get8 res) l 72 = pack9 (mkseq (output s0 x0 l) 64)).
+ conseq (pack9_correct (output s0 x0)) => // &m fields; split.
  + by move=> l i _ _; rewrite /output; move: (total _ _ _ _ _) => /#.
  by move=> l f lane /fields /(_ l lane).
while (s = s0 /\ is_key s0 /\ split_below nibbles x0 (4 * ROWS) /\
       exists n, 0 <= n <= 4 /\ j = W64.of_int (2 * n) /\
         forall f, 0 <= f < 32 => f %% 4 < n => holds_field (BArray1024.get256 fields f) s0 x0 f);
  last first.
+ wp; call (split_rows_correct x0); wp; skip => &m [same [-> zeros]]; split => // _ nibbles ?.
  split; first by do 3!(split; first by []); exists 0 => /= /#.
  move=> fields j ended [_ [_ [_ [n [? [count filled]]]]]]; split => // f ?.
  by apply filled => //; move: ended; rewrite count W64.ult_of_int /= => {filled} /#.
elim* => n.
seq 5 : (s = s0 /\ is_key s0 /\ split_below nibbles x0 (4 * ROWS) /\ 0 <= n < 4 /\
    j = W64.of_int (2 * n + 2) /\ W64.to_uint at = 32 * n /\
    (forall k l, 0 <= k < 8 => 0 <= l < 8 =>
       u32 (BArray256.get256 even k) l %% 257 = output s0 x0 l (8 * k + 2 * n) /\
       u32 (BArray256.get256 odd k) l %% 257 = output s0 x0 l (8 * k + (2 * n + 1))) /\
    forall f, 0 <= f < 32 => f %% 4 < n => holds_field (BArray1024.get256 fields f) s0 x0 f).
+ wp; call (sum_rows_correct s0 x0 (2 * n + 1)); wp; call (sum_rows_correct s0 x0 (2 * n)).
  wp; skip => &m [[same [zeros [nibbles_hold [? [->> earlier]]]]]].
  rewrite W64.ultE !W64.to_uint_small 1,2:/# => ?.
  rewrite same zeros nibbles_hold /=; split => [/# | _ even evens]; split => [/# | _ odd odds].
  split; first by smt().
  split; first by rewrite W64.to_uint_small /#.
  by split => // k l ? ?; rewrite evens // odds.
while (0 <= n < 4 /\ W64.to_uint at = 32 * n /\ 0 <= k <= 8 /\
    (forall k l, 0 <= k < 8 => 0 <= l < 8 =>
       u32 (BArray256.get256 even k) l %% 257 = output s0 x0 l (8 * k + 2 * n) /\
       u32 (BArray256.get256 odd k) l %% 257 = output s0 x0 l (8 * k + (2 * n + 1))) /\
    forall f, 0 <= f < 32 => f %% 4 < n \/ f %% 4 = n /\ f %/ 4 < k =>
      holds_field (BArray1024.get256 fields f) s0 x0 f); last first.
+ wp; skip => &m [? [? [? [? [-> [? [? earlier]]]]]]]; split.
  + by do 4!(split; first by []); move=> f ? ?; apply earlier => /#.
  move=> fields k ? [_ [_ [? [_ filled]]]]; do 3!(split; first by []); exists (n + 1).
  by split => [/# |]; split => [| f ? ?]; [congr; ring | apply filled => /#].
wp; ecall (reduce_pair_lanes lower upper); wp; skip => &m [[? [place [? [sums earlier]]]] ?].
split => // _ z reduced; do 2!(split; first by []); split; first by smt().
split => // f ? ?.
have -> : W64.to_uint at{m} + 128 * k{m} = 32 * (4 * k{m} + n) by rewrite place; ring.
rewrite BArray1024.get_set256E 1,2:/#.
case (4 * k{m} + n = f) => [<- l lane | ?]; last by apply earlier => /#.
have [lower upper] := reduced l lane; have [even odd] := sums k{m} l _ lane; first by smt().
rewrite join_lane // ?lower ?upper; 1,2: by move: (u32 _ _) => {lower upper even odd} /#.
by rewrite even odd; congr; [congr | congr; congr]; ring.
qed.

lemma swifft_x8_equals_spec (s0 : Key.t) (x0 : Input.t) :
  phoare [M.swifft_x8 : s = s0 /\ x = x0 /\ is_key s0 ==>
    forall l, 0 <= l < 8 =>
      lane_bytes (BArray576.get8 res) l 72 =
      swifft_packed (mkseq (key_entry s0 l) (64 * ROWS))
                    (lane_bytes (Input.get8 x0) l (8 * ROWS))] = 1%r.
proof.
conseq swifft_x8_terminates (swifft_x8_correct s0 x0) => // &m _ packed.
split => // -[_ lanes]; split => // l lane.
by rewrite (lanes l lane) /lane_bytes swifft_packed_by_rows.
qed.
