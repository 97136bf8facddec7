(* The Winternitz code with a checksum: no codeword dominates another. *)
require import AllCore IntDiv List StdBigop Rust Slices Bits Schemes Bytes Batch.
import Bigint.BIA.

(* Messages of n bytes in digits of lg w bits. Every row of every table has such a pair. *)
op is_winternitz (n log_w : int) =
  0 < n /\ 8 * n %% log_w = 0 /\ (n <= 32 /\ (1 <= log_w <= 4 \/ log_w = 8) \/ n <= 64 /\ log_w =
    4).

lemma wots_chains_is n log_w : is_winternitz n log_w =>
  let count = 8 * n %/ log_w in let len = wots_chains n log_w in
  0 < count < len /\ len <= (if log_w = 1 then 265 else 133) /\ n * len <= 8480 /\
  count * (2 ^ log_w - 1) < 2 ^ (log_w * (len - count)).
proof.
move=> h; rewrite /wots_chains /= shift_one // 1:/#.
have [most [# m0 m1 c0 c1 c2 enough]] : exists most, 1 <= most < 16 /\ 0 < 8 * n %/ log_w /\
  8 * n %/ log_w + most <= (if log_w = 1 then 265 else 133) /\
    (32 < n => 8 * n %/ log_w + most <= 131) /\
  8 * n %/ log_w * (2 ^ log_w - 1) < 2 ^ (log_w * most).
+ have [# p2 p3 p9 p10 p12 p16] : 2 ^ 2 = 4 /\ 2 ^ 3 = 8 /\ 2 ^ 9 = 512 /\ 2 ^ 10 = 1024 /\ 2 ^ 12 =
    4096 /\ 2 ^ 16 = 65536.
  - by do! split; ring.
  have cases : log_w = 1 \/ log_w = 2 \/ log_w = 3 \/ log_w = 4 \/ log_w = 8 by smt().
  move: h; case: cases => [|[|[|[|]]]] -> h; [exists 9 | exists 5 | exists 4 | exists 3 | exists 2];
    by rewrite /= ?p2 ?p3 ?pow_4 ?pow_8 ?p9 ?p10 ?p12 ?p16; clear -h; smt().
have : 0 <= 8 * n %/ log_w * (2 ^ log_w - 1) by apply StdOrder.IntOrder.mulr_ge0; smt(pow_positive).
have small : 0 < n <= 64 by smt().
move: (8 * n %/ log_w) c0 c1 c2 enough => count c0 c1 c2; move: (count * _) =>
  greatest enough g0 {h}.
pose len := leavable_loop _ _ _ _ _.
pose good len := count < len <= count + most /\ greatest < 2 ^ (log_w * (len - count)).
suff : good len.
+ rewrite /good; move: len => len [a ->]; clear enough.
  by have := mul_le len n 32; have := mul_le len n 64; rewrite (mulzC len n); move: (n * len) => /#.
apply (leavable_loop_gives (fun k _ => k <= most) good) => //= [k next hk le go|/#].
rewrite -divz_eq0 1:pow_positive g0 /=; case (greatest < 2 ^ (log_w * k)) => h; last by apply go =>
  /#.
by rewrite /good (: count + k - count = k) 1:#ring h /#.
qed.

op checksum (message : int list) (log_w count : int) =
  bigi predT (fun c => 2 ^ log_w - 1 - digit_of message log_w c) 0 count.

lemma checksum_range message log_w count :
  0 <= log_w < 32 => 0 <= count => 0 <= checksum message log_w count <= count * (2 ^ log_w - 1).
proof.
move=> h; rewrite /checksum; elim: count => [|c hc]; first by rewrite big_geq.
rewrite big_int_recr //= mulzDl /=; have := digit_of_range message log_w c h.
by move: (bigi _ _ _ _) (c * _) => /#.
qed.

lemma byte_digit x log_w : 0 <= log_w <= 8 => 0 <= x < 2 ^ log_w => x %% 256 = x.
proof. by move=> h; have := pow_le log_w 8 h; rewrite pow_8; move: (2 ^ _) => /#. qed.

lemma wots_digits_is message log_w len c : let count = 8 * size message %/ log_w in
  0 < log_w <= 8 => 0 <= count <= len => len <= 265 => 0 <= c < len =>
  get (wots_digits message log_w len) c =
  if c < count then digit_of message log_w c
  else checksum message log_w count %/ 2 ^ (log_w * (len - 1 - c)) %% 2 ^ log_w.
proof.
rewrite /wots_digits /=; move: (8 * _ %/ _) => count hw hc hl hc'; rewrite shift_one // 1:/#;
  pose r := loop _ _ _ _.
have : holds (fun k (r : _ * _) => size r.`1 = 265 /\ r.`2 = checksum message log_w k /\
  forall j, 0 <= j < k => get r.`1 j = digit_of message log_w j) count r.
+ apply loop_ind => /=; clear r; [smt() | by rewrite /checksum big_geq /# |].
  move=> k [d sum] hk /= [# zd -> e]; rewrite (byte_digit _ log_w) 2:digit_of_range 1,2:/#.
  by rewrite /checksum big_int_recr 1:/# get_set 1:/# zd /=; smt(get_set).
rewrite /holds; case: r => d sum /= [# zd -> e]; move: (checksum _ _ _) => {sum} sum;
  pose r := loop _ _ _ _.
suff : holds (fun k r => size r = 265 /\ forall j, 0 <= j < k => get r j =
  if j < count then digit_of message log_w j else sum %/ 2 ^ (log_w * (len - 1 - j)) %% 2 ^ log_w)
    len r.
+ by rewrite /holds /= => -[_ ->].
apply loop_ind => /=; clear r; [smt() | by rewrite zd /= => j hj; rewrite e //; case: hj => _ -> |].
move=> k x hk [zx ex]; rewrite zx /= => j hj; rewrite get_set; first by clear ex; smt().
case (j = k) => [->|ne]; last by apply ex; clear ex; smt().
rewrite /wots_checksum_digit /= shift_one // 2:and_mask 3:(byte_digit _ log_w) 4:mod_pow 4:ifF //;
  by clear ex; smt().
qed.

lemma wots_digits_range message log_w c : is_winternitz (size message) log_w =>
  0 <= c < wots_chains (size message) log_w =>
  0 <= get (wots_digits message log_w (wots_chains (size message) log_w)) c < 2 ^ log_w.
proof.
move=> ^ h /wots_chains_is /= [# a b d _ _] hc; have /= -> := wots_digits_is message log_w _ c _ _ _
  hc; 1..3: by smt().
by case (c < 8 * size message %/ log_w) => _; [apply digit_of_range => /# | apply mod_pow].
qed.

(* In the order of SPHINCS-256, chain c shows this digit. *)
op low_first (count len c : int) = if c < count then c + 1 - 2 * (c %% 2) else count + len - 1 - c.

lemma wots_digits_low_first_is message len c : len <= 265 => 0 <= c < len =>
  get (wots_digits_low_first message len) c =
    get (wots_digits message 4 len) (low_first (2 * size message) len c).
proof.
move=> hl hc; rewrite /wots_digits_low_first /=.
rewrite (loop_set (fun c => get (wots_digits message 4 len) (low_first (2 * size message) len c)))
  /= 1:/#.
+ by move=> x k hk; rewrite xor_1 1:/#.
by rewrite get_set_part /= 1:/# hc get_mkseq.
qed.

(* What the chains of a one-time key show for a message. *)
op codeword (key : Instance) (message : int list) =
  part (wots_encode key message (wots_chain_count key)) 0 (wots_chain_count key).

(* ---- The theorems ---- *)

(* Each of `len` chains shows in b a step that is no earlier than in a: b can be computed from a. *)
op dominates (len : int) (b a : int list) = forall c, 0 <= c < len => get a c <= get b c.

lemma checksum_is_undominated n log_w a b :
  is_winternitz n log_w => size a = n => size b = n => is_bytes a => is_bytes b =>
  let len = wots_chains n log_w in
  dominates len (wots_digits b log_w len) (wots_digits a log_w len) => a = b.
proof.
move=> ^ h /wots_chains_is /= [# c0 c1 most _ room] za zb ba bb.
have hw : 0 < log_w <= 8 by clear room; smt().
have total : log_w * (8 * n %/ log_w) = 8 * n by rewrite mulzC divzK //; case: h => _ [].
have da := wots_digits_is a log_w (wots_chains n log_w);
  have db := wots_digits_is b log_w (wots_chains n log_w).
move: da db c0 c1 most room total; rewrite /= za zb; move: (wots_chains _ _) (8 * n %/ log_w) =>
  len count.
move=> da db c0 c1 most room total le {h}.
have {da db le} le : forall c, 0 <= c < len => if c < count then
  digit_of a log_w c <= digit_of b log_w c else
  checksum a log_w count %/ 2 ^ (log_w * (len - 1 - c)) %% 2 ^ log_w <=
  checksum b log_w count %/ 2 ^ (log_w * (len - 1 - c)) %% 2 ^ log_w.
+ by move=> c hc; have := le c hc; rewrite da // 3:db //; 1..4: (by clear -c0 c1 most; smt());
    case (c < count).
have up : checksum a log_w count <= checksum b log_w count.
+ have [ra ra'] := checksum_range a log_w count _ _; 1,2: by clear -hw c0; smt().
  have [rb _] := checksum_range b log_w count _ _; 1,2: by clear -hw c0; smt().
  apply (digits_order log_w (len - count)) => //; 1,2: by clear -hw c1; smt().
  - move=> j hj; have := le (len - 1 - j) _; first by clear -hj c0; smt().
    by rewrite (: !(len - 1 - j < count)) 2:(: len - 1 - (len - 1 - j) = j) //; clear -hj; smt().
  by rewrite ra /=; apply (StdOrder.IntOrder.ler_lt_trans _ _ _ ra' room).
have {le room} le : forall c, 0 <= c < count => digit_of a log_w c <= digit_of b log_w c.
+ by move=> c ^ hc [_ lt]; have := le c _; [clear -hc c1; smt() | rewrite lt].
apply (same_digits a b log_w count); rewrite ?za ?zb //.
suff : forall k, 0 <= k => k <= count => forall c, 0 <= c < k =>
  checksum b log_w k + digit_of b log_w c <= checksum a log_w k + digit_of a log_w c.
+ by move=> /(_ count) h c hc; have := h _ _ c hc; have := le c hc; clear -up c0; smt().
have down : forall k, 0 <= k => k <= count => checksum b log_w k <= checksum a log_w k.
+ by move=> k h0 h1; apply Bigint.ler_sum_seq => c /mem_range hc _ /=; have := le c; clear -hc h1;
    smt().
elim=> [/#|k hk ih lt c hc]; have := ih _ c; first by clear -lt; smt().
have := down k hk; have := le k.
by rewrite /checksum !big_int_recr //=; move: (bigi _ _ _ _) (bigi _ _ _ _); clear -hk lt hc; smt().
qed.

lemma low_first_is_undominated n a b :
  is_winternitz n 4 => size a = n => size b = n => is_bytes a => is_bytes b =>
  let len = wots_chains n 4 in
  dominates len (wots_digits_low_first b len) (wots_digits_low_first a len) => a = b.
proof.
move=> ^ h /wots_chains_is /= [# c0 c1 most _ _] za zb ba bb le.
apply (checksum_is_undominated n 4 a b) => // c hc; move: (wots_chains n 4) c1 most le hc =>
  len c1 most le hc.
have [there back] : 0 <= low_first (2 * n) len c < len /\
  low_first (2 * n) len (low_first (2 * n) len c) = c by smt().
by have := le _ there; rewrite !wots_digits_low_first_is // 1,2:/# za zb back.
qed.

lemma winternitz_instance : is_winternitz 32 4 /\ size (repeat 0 32) = 32 /\
  is_bytes (repeat 0 32) /\
  forall len digits, dominates len digits digits.
proof. by smt(@Get). qed.
