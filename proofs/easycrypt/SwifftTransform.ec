(* The kernels' transform of length 8 on integers: its values modulo 257, and their size. *)
require import AllCore IntDiv List StdBigop.
from Jasmin require import JUtils.
require import Spec SwifftRow.
import Bigint BIA.

(* VPMADDUBSW with the bytes (c, -c), on the 16 bits that a lane keeps of n. *)
op [opaque] times (c n : int) : int = c * (n %% 65536 %% 256 - n %% 65536 %/ 256).

(* The steps, on eight values u 0 to u 7. *)
op lift (at : int) (u : int -> int) (k : int) : int = if k = at then u k + 9252 else u k.
op scale (at c : int) (u : int -> int) (k : int) : int = if k = at then times c (u k) else u k.
op butterflies (gap : int) (u : int -> int) (k : int) : int =
  if k %/ gap %% 2 = 0 then u k + u (k + gap) else u (k - gap) - u k.

op after_first (u : int -> int) = scale 7 16 (scale 3 16 (lift 7 (lift 3 u))).
op after_second (u : int -> int) = scale 7 64 (scale 5 4 (scale 6 16 u)).

op transform (u : int -> int) : int -> int =
  butterflies 4 (after_second (butterflies 2 (after_first (butterflies 1 (lift 4 u))))).

lemma times_correct c n : 0 <= c => 0 <= n < 65536 =>
  -255 * c <= times c n <= 255 * c /\ exists m, times c n = c * n + 257 * m.
proof.
move=> ? ?; rewrite /times (pmod_small n 65536) //; split.
+ have : -255 <= n %% 256 - n %/ 256 <= 255 by smt().
  by move: (n %% 256 - n %/ 256) => /#.
by exists (- c * (n %/ 256)); rewrite modzE; ring.
qed.

lemma transform_correct (u : int -> int) low k :
  -4590 <= low <= -2295 => (forall b, 0 <= b < 8 => low <= u b <= low + 4590) => 0 <= k < 8 =>
  -32768 <= transform u k <= 32767 /\
  transform u k %% 257 = bigi predT (fun b => twiddle k b * u b) 0 8 %% 257.
proof.
move=> ? inputs output.
have : all (fun b => low <= u b <= low + 4590) (iotared 0 8).
+ by rewrite iotaredE allP => b /mem_iota ? /=; apply inputs => /#.
move=> {inputs} /= inputs.
(* The five products, none of which wraps around. *)
pose t3 := times 16 (u 2 - u 3 + 9252); pose t7 := times 16 (u 6 - u 7 + 9252).
pose t6 := times 16 (u 4 + 9252 + u 5 - (u 6 + u 7)).
pose t5 := times 4 (u 4 + 9252 - u 5 + t7); pose t7' := times 64 (u 4 + 9252 - u 5 - t7).
have [] := times_correct 16 (u 2 - u 3 + 9252) _ _; 1,2: smt().
rewrite -/t3 => ? [m3 is3].
have [] := times_correct 16 (u 6 - u 7 + 9252) _ _; 1,2: smt().
rewrite -/t7 => ? [m7 is7].
have [] := times_correct 16 (u 4 + 9252 + u 5 - (u 6 + u 7)) _ _; 1,2: smt().
rewrite -/t6 => ? [m6 is6].
have [] := times_correct 4 (u 4 + 9252 - u 5 + t7) _ _; 1,2: smt().
rewrite -/t5 => ? [m5 is5].
have [] := times_correct 64 (u 4 + 9252 - u 5 - t7) _ _; 1,2: smt().
rewrite -/t7' => ? [m7' is7'].
(* The multiples of 257 by which the results differ from the sums. *)
pose e3 := 576 + m3; pose e6 := 576 + m6; pose e5 := 144 + 4 * (576 + m7) + m5.
pose e7 := 2304 - 64 * (576 + m7) + m7' - 4 * (u 6 - u 7).
pose multiples := [36; e3 + e5; e6; e7 - e3; -36; e3 - e5; - e6; - e7 - e3].
suff [-> ->] : -32768 <= transform u k <= 32767 /\
  transform u k = nth 0 multiples k * 257 + bigi predT (fun b => twiddle k b * u b) 0 8.
+ by rewrite modzMDl.
rewrite sum_of_eight /multiples /e3 /e5 /e6 /e7 => {multiples e3 e5 e6 e7}.
have : k \in iotared 0 8 by rewrite iotaredE mem_iota /#.
move=> {output}; move: k; apply/allP.
cbv transform butterflies after_first after_second scale lift twiddle swifft_e.
rewrite -/t3 -/t7 -/t6 -/t5 -/t7'.
by do !split; (by rewrite ?is5 ?is7' ?is3 ?is6 ?is7; ring) || smt().
qed.
