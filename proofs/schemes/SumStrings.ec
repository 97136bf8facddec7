(* D(r, s), the number of strings of r digits below w that add up to s: its recurrences, which
   constant_sum.rs numbers (1) to (3), its bounds, and a formula that gives its value. *)
require import AllCore IntDiv List StdOrder StdBigop Binomial Rust Slices Bits Natural.
import IntOrder Bigint.BIA.

(* D(r, s). *)
op [opaque smt_opaque] strings (w r : int) : int -> int =
  iter r (fun shorter s => bigi predT (fun j => shorter (s - j)) 0 w) (fun s => b2i (s = 0)).

(* The strings of r + 1 digits with the sum s whose first digit is below j. *)
op [opaque smt_opaque] strings_before (w r s j : int) =
  bigi predT (fun i => strings w r (s - i)) 0 j.

lemma strings_0 w s : strings w 0 s = b2i (s = 0) by rewrite /strings iter0.

lemma strings_next w r s : 0 <= r => strings w (r + 1) s = strings_before w r s w.
proof. by move=> h; rewrite /strings_before /strings iterS. qed.

lemma strings_before_0 w r s : strings_before w r s 0 = 0 by rewrite /strings_before big_geq.

lemma strings_before_next w r s j :
  0 <= j => strings_before w r s (j + 1) = strings_before w r s j + strings w r (s - j).
proof. by move=> h; rewrite /strings_before big_int_recr. qed.

(* ---- Bounds ---- *)

lemma strings_nonnegative w r s : 0 <= r => 0 <= strings w r s.
proof.
move=> h; elim: r h s => [|r h ih] s; first by rewrite strings_0 /#.
by rewrite strings_next // /strings_before; apply Bigint.sumr_ge0 => j _ /=; apply ih.
qed.

lemma strings_none w r s : 0 <= r => s < 0 \/ r * (w - 1) < s => strings w r s = 0.
proof.
move=> h; elim: r h s => [|r h ih] s; first by rewrite strings_0 /#.
rewrite strings_next // /strings_before big_int mulzDl => out; rewrite big1 // => j /= hj.
by apply ih; move: (r * _) out; clear ih; smt().
qed.

lemma strings_grow w r s : 0 < w => 0 <= r => strings w r s <= strings w (r + 1) s.
proof.
move=> hw h; rewrite strings_next // /strings_before big_ltn //= ler_addl.
by apply Bigint.sumr_ge0 => j _ /=; apply strings_nonnegative.
qed.

lemma strings_at_most w bits r s :
  0 <= bits => 0 <= w <= 2 ^ bits => 0 <= r => strings w (r + 1) s <= 2 ^ (bits * r).
proof.
move=> hb [w0 w1] h; elim: r h s => [|r h ih] s.
+ rewrite strings_next //.
  suff /(_ w w0) : forall j, 0 <= j => strings_before w 0 s j = b2i (0 <= s < j) by rewrite /= /#.
  elim=> [|j hj e]; first by rewrite strings_before_0 /#.
  by rewrite strings_before_next // e strings_0 /#.
rewrite strings_next 1:/#.
have /(_ w w0) : forall j, 0 <= j => strings_before w (r + 1) s j <= 2 ^ (bits * r) * j.
+ elim=> [|j hj le]; first by rewrite strings_before_0.
  by rewrite strings_before_next // mulzDr /=; apply ler_add => //; apply ih.
move=> /ler_trans; apply; rewrite mulzDr /= pow_add // 1:mulr_ge0 //.
by rewrite ler_pmul2l // pow_positive.
qed.

(* ---- Recurrences ---- *)

lemma strings_third w r u : 0 <= w => 0 <= r =>
  strings w (r + 1) u = strings w (r + 1) (u - 1) + strings w r u - strings w r (u - w).
proof.
move=> hw h; rewrite !strings_next //.
suff /(_ w hw) // : forall j, 0 <= j =>
  strings_before w r u j = strings_before w r (u - 1) j + strings w r u - strings w r (u - j).
elim=> [|j hj e]; first by rewrite !strings_before_0.
by rewrite !strings_before_next // e (: u - 1 - j = u - (j + 1)) 1:#ring; ring.
qed.

lemma zero_throughout (f : int -> int) :
  (forall u, u < 0 => f u = 0) => (forall u, f u = f (u - 1)) => forall u, f u = 0.
proof.
move=> low same u; case (u < 0) => [/low //|/lerNgt].
by elim: u => [|u h ih]; rewrite same //= low.
qed.

(* The derivative of ((1 − z^w) / (1 − z))^r says that this is 0. *)
op slope_gap (w r u : int) =
  u * strings w r u - (u - 1 + r) * strings w r (u - 1) + r * w * strings w (r - 1) (u - w).

lemma no_slope_gap w r : 0 <= w => 0 <= r => forall u, slope_gap w r u = 0.
proof.
move=> hw; elim: r => [u|r h ih]; first by rewrite /slope_gap /= !strings_0 /#.
apply (zero_throughout (slope_gap w (r + 1))) => u.
+ by move=> low; rewrite /slope_gap /= !strings_none //; clear ih; smt().
suff : slope_gap w (r + 1) u =
  slope_gap w (r + 1) (u - 1) + slope_gap w r u - slope_gap w r (u - w).
+ by rewrite !ih.
rewrite /slope_gap (strings_third w r u) // (strings_third w r (u - 1)) // (: r + 1 - 1 = r) //.
rewrite (: u - 1 - w = u - w - 1) 1:#ring; case (r = 0) => [->|ne]; first by ring.
have /= -> := strings_third w (r - 1) (u - w) hw _; first by clear ih; smt().
by ring.
qed.

lemma strings_second w r u : 0 <= w => 0 < r =>
  (r * w - u) * strings w r u - (r * w - u + 1 - r) * strings w r (u - 1) =
  strings w (r - 1) u * (r * w).
proof.
move=> hw h; have gap := no_slope_gap w r hw _ u; first by smt().
rewrite -(addz0 (_ * (r * w))) -oppz0 -gap /slope_gap.
by have /= -> := strings_third w (r - 1) u hw _; [clear gap; smt() | ring].
qed.

lemma strings_first w r u : 0 <= w => 0 < r =>
  (r + u - 1) * strings w r (u - 1) - (r * w + w - u) * strings w r (u - w) +
    (r * w + w - u - r + 1) * strings w r (u - w - 1) = strings w r u * u.
proof.
move=> hw h; have gap := no_slope_gap w r hw _ u; first by smt().
rewrite -(addz0 (_ * u)) -oppz0 -gap /slope_gap (mulzC (r * w)) -strings_second //.
by ring.
qed.

(* ---- The value, by inclusion and exclusion ---- *)

(* `bin`, under a name that simplification works out. *)
op [opaque smt_opaque] choices (n k : int) = bin n k.

(* The strings of r + 1 digits of any size with the sum u. *)
op unbounded (r u : int) = if u < 0 then 0 else choices (u + r) r.

(* The terms in which fewer than `count` of t digits are made w or more. *)
op [opaque smt_opaque] sieve (w t r u count : int) =
  bigi predT (fun k => (1 - 2 * (k %% 2)) * choices t k * unbounded r (u - k * w)) 0 count.

lemma sieve_0 w t r u count : count <= 0 => sieve w t r u count = 0.
proof. by move=> h; rewrite /sieve big_geq. qed.

lemma sieve_last w t r u count : 0 < count => sieve w t r u count =
  sieve w t r u (count - 1) +
  (1 - 2 * ((count - 1) %% 2)) * choices t (count - 1) * unbounded r (u - (count - 1) * w).
proof. by move=> h; rewrite /sieve (big_int_recr (count - 1)) 1:/#. qed.

lemma sieve_pascal w t r u : 0 <= t =>
  sieve w (t + 1) r u (t + 2) = sieve w t r u (t + 1) - sieve w t r (u - w) (t + 1).
proof.
move=> ht; suff /(_ (t + 1) _) /= : forall k, 0 <= k =>
  sieve w (t + 1) r u (k + 1) = sieve w t r u (k + 1) - sieve w t r (u - w) k; first by smt().
+ by move=> ->; rewrite sieve_last 1:/# /= /choices bin_gt 1:/#.
elim=> [|k h ih]; first by rewrite !(sieve_last _ _ _ _ 1) //= !sieve_0 // /choices !bin0 /#.
rewrite !(sieve_last _ _ _ _ (k + 1 + 1)) 1,2:/# /= ih (sieve_last _ _ _ (u - w) (k + 1)) 1:/# /=.
rewrite /choices bin_pascal //= (: (k + 1) %% 2 = 1 - k %% 2); first by clear; smt().
by rewrite (: u - w - k * w = u - (k + 1) * w); ring.
qed.

lemma unbounded_next r u :
  0 <= r => unbounded (r + 1) u = unbounded (r + 1) (u - 1) + unbounded r u.
proof.
move=> h; rewrite /unbounded /choices; case (u < 0) => hu; first by smt().
rewrite addzA bin_pascal 1:/# /= (: u - 1 + (r + 1) = u + r) 1:#ring.
by case (u - 1 < 0) => // low; rewrite bin_gt /#.
qed.

lemma strings_by_sieve w r u : 0 <= w => 0 < r => strings w r u = sieve w r (r - 1) u (r + 1).
proof.
move=> hw hr; suff /(_ (r - 1) _ u) // : forall r, 0 <= r =>
  forall u, strings w (r + 1) u = sieve w (r + 1) r u (r + 2); first by smt().
clear r u hr; have none : forall t r u count, u < 0 => sieve w t r u count = 0.
+ move=> t r u count low; rewrite /sieve big_int big1 // => k /= hk.
  by rewrite /unbounded ifT //; have := mul_le k 0 w; smt().
have step : forall r, 0 <= r =>
  (forall u, sieve w (r + 1) r u (r + 2) - sieve w (r + 1) r (u - 1) (r + 2) =
     strings w r u - strings w r (u - w)) =>
  forall u, strings w (r + 1) u = sieve w (r + 1) r u (r + 2).
+ move=> r h e u; rewrite -Ring.IntID.subr_eq0; move: u.
  apply (zero_throughout (fun u => strings w (r + 1) u - sieve w (r + 1) r u (r + 2))) => u /=.
  - by move=> low; rewrite none // strings_none //; clear -h low; smt().
  by rewrite strings_third //; have := e u; clear; smt().
have one : forall u, unbounded 0 u = b2i (0 <= u)
  by move=> u; rewrite /unbounded /choices; smt(bin0).
elim=> [|r h ih]; apply step; clear none step => //.
+ move=> u; rewrite !sieve_pascal //= !(sieve_last _ _ _ _ 1) //= !sieve_0 //= /choices bin0 //=.
  by rewrite !one !strings_0; clear; smt().
+ by clear -h; smt().
have lower : forall u, sieve w (r + 1) (r + 1) u (r + 2) =
  sieve w (r + 1) (r + 1) (u - 1) (r + 2) + strings w (r + 1) u.
+ move=> u; rewrite ih /sieve -big_split; apply eq_big_int => k _ /=.
  by rewrite unbounded_next // (: u - 1 - k * w = u - k * w - 1); ring.
move=> u; rewrite !(sieve_pascal w (r + 1)) /=; 1,2: by clear -h; smt().
by rewrite (lower u) (lower (u - w)) (: u - 1 - w = u - w - 1); ring.
qed.

lemma choices_0 n k : k = 0 => 0 <= n => choices n k = 1 by move=> -> h; rewrite /choices bin0.

lemma choices_last n k : 0 < k => 0 < n => choices n k = choices (n - 1) (k - 1) * n %/ k.
proof.
move=> hk hn; have /= e := bin_with (n - 1) k _; first by smt().
by rewrite /choices -e mulzK /#.
qed.

hint simplify choices_0, choices_last, sieve_0, sieve_last.
