(* The rounds of Keccak-f on 64-bit words (FIPS 202, section 3.2). Word x + 5y is lane (x, y). *)
require import AllCore IntDiv List.
from Jasmin require import JWord.
require import Spec.

type state = int -> W64.t.

(* The sum of the first `rows` words of column x, for one row or more. *)
op [opaque smt_opaque] column_sum (a : state) (x rows : int) : W64.t =
  Rust.loop 1 rows (fun sum y => sum `^` a (x + 5 * y)) (a x).

(* What theta adds to column x. *)
op [opaque smt_opaque] theta_effect (a : state) (x : int) : W64.t =
  column_sum a ((x + 4) %% 5) 5 `^` W64.rol (column_sum a ((x + 1) %% 5) 5) 1.

(* Word (x, y) after theta, rho and pi. *)
op [opaque smt_opaque] moved (a : state) (x y : int) : W64.t =
  let column = (x + 3 * y) %% 5 in
  W64.rol (a (column + 5 * x) `^` theta_effect a column) (Rust.get KECCAK_RHO (column + 5 * x)).

op [opaque smt_opaque] chi (a : state) (x y : int) : W64.t =
  moved a x y `^` (invw (moved a ((x + 1) %% 5) y) `&` moved a ((x + 2) %% 5) y).

op [opaque smt_opaque] round (number : int) (a : state) : state = fun w =>
  if w = 0 then chi a 0 0 `^` W64.of_int (Rust.get KECCAK_RC number) else chi a (w %% 5) (w %/ 5).

op [opaque smt_opaque] rounds (count : int) (a : state) : state = iteri count round a.

lemma column_sum1 a x : column_sum a x 1 = a x.
proof. by rewrite /column_sum /Rust.loop range_geq. qed.

lemma column_sumS a x y : 1 <= y => column_sum a x (y + 1) = column_sum a x y `^` a (x + 5 * y).
proof. by move=> y_ge1; rewrite /column_sum /Rust.loop rangeSr // foldl_rcons. qed.

lemma round_word number a x y : 0 <= x < 5 => 0 <= y =>
  round number a (x + 5 * y) =
  if x + y = 0 then chi a x y `^` W64.of_int (Rust.get KECCAK_RC number) else chi a x y.
proof.
move=> x_in y_ge0; rewrite /round.
have [-> ->] : (x + 5 * y) %% 5 = x /\ (x + 5 * y) %/ 5 = y by smt().
by case (x + y = 0) => [?|?]; [have [-> ->] : x = 0 /\ y = 0 by smt() | rewrite ifF 1:/#].
qed.

lemma rounds0 a : rounds 0 a = a.
proof. by rewrite /rounds iteri0. qed.

lemma roundsS count a : 0 <= count => rounds (count + 1) a = round count (rounds count a).
proof. by move=> count_ge0; rewrite /rounds iteriS. qed.
