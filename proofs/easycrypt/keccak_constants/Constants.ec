(* The kernels' rotation offsets and round constants are those of the specification. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model Spec.

(* Step t of FIPS 202's algorithm 2, which looks for the offset of one word. *)
op walk (word : int) (at : int * int * int) (t : int) : int * int * int =
  let (x, y, offset) = at in
  (y, (2 * x + 3 * y) %% 5, if word = x + 5 * y then (t + 1) * (t + 2) %/ 2 %% 64 else offset).

lemma walk_finds_offset w : 0 <= w < 25 =>
  (foldl (walk w) (1, 0, 0) (range 0 24)).`3 = Rust.get KECCAK_RHO w /\
  0 <= Rust.get KECCAK_RHO w < 64.
proof.
rewrite -mem_range; move: w; apply/List.allP.
by rewrite /range -iotaredE; cbv walk Rust.get KECCAK_RHO.
qed.

lemma rho_offset_correct w :
  hoare [M.rho_offset : word = w /\ 0 <= w < 25 ==> res = Rust.get KECCAK_RHO w /\ 0 <= res < 64].
proof.
proc; while (word = w /\ 0 <= t <= 24 /\ (x, y, offset) = foldl (walk w) (1, 0, 0) (range 0 t)).
+ auto => &m [# -> t_ge0 _ so_far more] /=.
  by rewrite rangeSr // foldl_rcons -so_far /walk /#.
auto => &m [-> /walk_finds_offset found]; split; first by rewrite range_geq.
move=> offset t x y ended [_ [t_in]]; have -> : t = 24 by clear found => /#.
by move=> final; move: found; rewrite -final.
qed.

lemma rho_offset_terminates : islossless M.rho_offset.
proof. by proc; while true (24 - t); auto => /#. qed.

lemma round_constant number : 0 <= number < 24 =>
  BArray192.get64 kECCAK_RC number = W64.of_int (Rust.get KECCAK_RC number).
proof.
move=> number_in; rewrite BArray192.get64_of_list64 1:// /Rust.get.
by rewrite -(nth_map 0 W64.zero W64.of_int) 1://; congr; cbv KECCAK_RC.
qed.
