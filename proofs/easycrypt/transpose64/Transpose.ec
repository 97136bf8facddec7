(* `transpose` exchanges the two off-diagonal words in each half of a pair of vectors. *)
require import AllCore IntDiv List.
from Jasmin require import JModel_x86.
require import Model.

op transposed (rows columns : BArray64.t) : bool =
  forall r l, 0 <= r < 2 => 0 <= l < 4 =>
    BArray64.get256 columns r \bits64 l = BArray64.get256 rows (l %% 2) \bits64 (l - l %% 2 + r).

lemma transpose_correct rows0 : hoare [M.transpose : rows = rows0 ==> transposed rows0 res].
proof.
proc; auto => &m -> r l r_in l_in.
have cases : l = 0 \/ l = 1 \/ l = 2 \/ l = 3 by smt().
have [] -> : r = 0 \/ r = 1 by smt().
+ by case: cases => [|[|[|]]] ->; cbv VPUNPCKL_4u64 VPUNPCKL_2u64 interleave_gen get_lo_2u64.
by case: cases => [|[|[|]]] ->; cbv VPUNPCKH_4u64 VPUNPCKH_2u64 interleave_gen get_hi_2u64.
qed.

lemma transpose_terminates : islossless M.transpose.
proof. by islossless. qed.
