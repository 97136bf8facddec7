(* A Winternitz signature recovers its leaf, in every encoding. *)
require import AllCore IntDiv List Rust Slices Bits Schemes Bytes Batch Winternitz WotsLeaf.

op last_step (key : Instance) =
  if key.`Instance_encoding = Encoding_ConstantSum then key.`Instance_constant_sum.`ConstantSum_w
    - 1
  else 2 ^ key.`Instance_log_w - 1.

(* The side conditions on one-time keys. *)
op is_wots (key : Instance) =
  is_plain key /\ key.`Instance_suite <> Suite_K2sn /\
  if key.`Instance_encoding = Encoding_ConstantSum then
    node_bytes key <= 32 /\ 0 < key.`Instance_constant_sum.`ConstantSum_w <= 256 /\
    0 < key.`Instance_constant_sum.`ConstantSum_len <= 256
  else
    is_winternitz (node_bytes key) key.`Instance_log_w /\ (has_ltree key =>
      key.`Instance_log_w <> 1) /\
    (key.`Instance_encoding = Encoding_Checksum \/
     key.`Instance_encoding = Encoding_ChecksumLowFirst /\ key.`Instance_log_w = 4).

lemma wots_facts key : is_wots key => let n = node_bytes key in let len = wots_chain_count key in
  0 < n <= 64 /\ 0 < len <= 265 /\ (has_ltree key => len <= 256) /\ 0 < n * len <= 8480 /\
    0 <= last_step key < 256 /\
  part (wots_ends key) 0 len = repeat (last_step key) len.
proof.
move=> [[_ [hn +]] [suite +]]; rewrite suite /wots_chain_count /wots_ends /last_step /= => short.
case (key.`Instance_encoding = Encoding_ConstantSum) => _ /=.
+ move: (ConstantSum_w _) (ConstantSum_len _) => w len h;
    rewrite pmod_small 1:/# part_repeat // 1:/#.
  by have := mul_le len 1 (node_bytes key); have := mul_le len (node_bytes key) 32; smt().
move=> [^ h /wots_chains_is /= [# a b c d _] [ltree_ _]].
have hw : 0 <= key.`Instance_log_w <= 8 by smt().
rewrite shift_one // 1:/#; have := pow_le _ 8 hw; have := pow_positive key.`Instance_log_w;
  rewrite pow_8.
move: (2 ^ _) (wots_chains _ _) (_ %/ _) a b c d => w len count *; clear h.
by rewrite pmod_small 1:/# part_repeat // 1:/#; have := mul_le len 1 (node_bytes key); smt().
qed.

lemma constant_sum_choose_range x limbs (counts : int list list) :
  0 < size counts => 0 <= (constant_sum_choose x limbs counts).`2 < size counts.
proof.
move=> h; rewrite /constant_sum_choose /=.
apply (leavable_loop_gives (fun _ _ => true) (fun (r : int list * int) => 0 <= r.`2 < size counts))
  => /#.
qed.

lemma constant_sum_step_range state limbs w r :
  0 < w => 0 <= (constant_sum_step state limbs w r).`2 < w.
proof.
move=> hw; rewrite /constant_sum_step /=; case: (loop 0 w _ _) => next fewer /=.
have := constant_sum_choose_range next.`SumSearch_x limbs (part fewer 0 w).
rewrite (: size (part fewer 0 w) = w) 1:/part 1:size_mkseq 1:/# hw /=.
by case: (constant_sum_choose _ _ _) => x j /=; case: (loop _ _ _ _).
qed.

lemma constant_sum_next_range state w r : 0 < w => 0 <= (constant_sum_next state w r).`2 < w.
proof.
move=> hw; have step := constant_sum_step_range state; rewrite /constant_sum_next /=.
move: (count_limbs w r) => limbs; have := step limbs w r hw.
case (limbs = 1) => [->|_]; first by case: (constant_sum_step _ _ _ _).
case (limbs = 2) => [->|_]; first by case: (constant_sum_step _ _ _ _).
by case (limbs = 3) => [->|_]; case: (constant_sum_step _ _ _ _).
qed.

lemma constant_sum_digits_range len (code : ConstantSum) message c :
  0 < code.`ConstantSum_w <= 256 => len = code.`ConstantSum_len => 0 <= c < len =>
  0 <= get (constant_sum_digits (repeat 0 len) code message) c < code.`ConstantSum_w.
proof.
move=> hw e hc; rewrite /constant_sum_digits /= -e; pose r := loop _ _ _ _.
suff : holds (fun _ (r : int list * SumSearch) =>
  size r.`1 = len /\ 0 <= get r.`1 c < code.`ConstantSum_w) len r.
+ by rewrite /holds; case: r => d state /= [].
apply loop_ind => /=; clear r; [smt() | by rewrite get_repeat /# |].
move=> k [d state] hk /= [zd hd].
have := constant_sum_next_range state code.`ConstantSum_w (len - k).
by case: (constant_sum_next _ _ _) => y j /=; rewrite get_set 1:zd // /#.
qed.

lemma wots_encode_range key message c : is_wots key => size message = node_bytes key =>
  0 <= c < wots_chain_count key => 0 <= get (wots_encode key message (wots_chain_count key)) c
    <= last_step key.
proof.
move=> ^ /wots_facts /= [# _ _ _ most _ _ _ _ _ _] [_ [_]] + zm; move: most.
rewrite /wots_encode /wots_chain_count /last_step /= -zm; case: (key.`Instance_encoding) =>
  //= most h hc.
+ by have := wots_digits_range message key.`Instance_log_w c _ hc; [case: h | move: (2 ^ _) => /#].
+ rewrite get_set_part /= 1:/# hc part_repeat //=.
  by have := constant_sum_digits_range _ key.`Instance_constant_sum message c _ _ hc => /#.
case: h => + [_ four]; move: most hc; rewrite four => most hc ^ h /wots_chains_is /= [# a b _ _ _].
rewrite wots_digits_low_first_is //; pose d := low_first _ _ _.
by have := wots_digits_range message 4 d h _; [smt() | rewrite pow_4 /#].
qed.

(* Step to[c] of each chain c of one key. *)
op steps key (sk : int list) tree (key_pair : int) (to_ : int list) =
  table (node_bytes key) (size to_)
    (fun c => chain key tree key_pair c 0 (get to_ c) (tweakable key tree (secret_tweak key_pair c)
      sk)).

lemma size_steps key sk tree key_pair to_ : is_plain key => size (steps key sk tree key_pair to_) =
  node_bytes key * size to_.
proof. by move=> [_ [hn _]]; have := mul_le (node_bytes key) 0 (size to_); rewrite /steps /=;
  smt(size_ge0). qed.

lemma wots_steps_is keys values key sk tree key_pair to_ :
  is_wots key => 0 < keys <= 8 => 0 < size to_ <= 265 => (forall c, 0 <= c < size to_ =>
    0 <= get to_ c) =>
  size values = node_bytes key * size to_ * keys =>
  wots_steps values key sk tree key_pair to_ =
  table (node_bytes key * size to_) keys (fun k => steps key sk tree (key_pair + k) to_).
proof.
move=> [^ plain [_ [hn _]] [suite _]] hk hl positive zv; rewrite /wots_steps /= part_repeat // 1:/#.
have total : 0 < size to_ * keys <= 4294967296 by have := mul_le keys 1 (size to_);
  have := mul_le keys (size to_) 265; smt().
rewrite (hash_runs_is (size to_ * keys) 0) // 1,2:/# 1:/secret_tweak //.
rewrite (hash_chains_is (size to_ * keys)) //= 1:/#; [smt(size_ge0) | smt() | smt(@Get) |].
rewrite (: max 0 (size to_) = size to_) 1:/# /steps; apply table_runs => //= [/#|/#|k c h hc].
have [a b] := item_fits (size to_) k keys _ h; first by smt().
rewrite item_table /= 1:/# 1:size_tweakable //; have [-> ->] := div_row _ k c hc.
by rewrite get_repeat // /run_tweak /secret_tweak.
qed.

op wots_leaf key sk tree key_pair = let len = wots_chain_count key in
  compressed key tree key_pair len (steps key sk tree key_pair (repeat (last_step key) len)).

lemma size_wots_leaf key sk tree key_pair : is_plain key => size (wots_leaf key sk tree key_pair) =
  node_bytes key.
proof. by rewrite /wots_leaf /=; apply size_compressed. qed.

lemma wots_leaves_is total leaves key sk tree first_ :
  is_wots key => 0 < total <= 4294967296 => size leaves = node_bytes key * total =>
  wots_leaves leaves key sk tree first_ = table (node_bytes key) total (fun k =>
    wots_leaf key sk tree (first_ + k)).
proof.
move=> ^ wots ^ [plain _] /wots_facts /= [# n0 n1 l0 l1 l2 r0 r1 s0 _ ends] ht zl.
rewrite /wots_leaves /= ends zl mulKz 1:/# !min_length_is; pose n := node_bytes key;
  pose len := wots_chain_count key.
have : 0 < min 8 (17152 %/ (n * len)) <= 8 /\ n * len * min 8 (17152 %/ (n * len)) <= 17152.
+ move: r0 r1; rewrite -/n -/len; move: (n * len) => m; clear; move=> m0 m1.
  have := lez_divRL 1 17152 m m0; have := lez_divRL (min 8 (17152 %/ m)) 17152 m m0.
  by rewrite (mulzC m); move: (17152 %/ m) => q; move: (min 8 q * m) => /#.
move: (min 8 _) => most [hm room]; pose r := loop _ _ _ _;
  pose f k := wots_leaf key sk tree (first_ + k).
have groups : forall g, g < (total + most - 1) %/ most <=> most * g < total.
+ by move=> g; rewrite ltzE lez_divRL; clear -hm; smt().
move: ((total + most - 1) %/ most) @r groups => count r groups.
suff : holds (fun g (r : _ * int list) => filled n total f leaves (most * g) r.`1) count r.
+ rewrite /holds; case: r => x _ /= [zx e]; apply is_table => // k h; rewrite e // ifT //.
  by have := groups count; clear -h; smt().
apply loop_ind => /=; clear r; [by have := groups 0; clear -ht; smt() | by rewrite /filled zl /=;
  clear; smt() |].
move=> g [x buffer] [g0 /groups g1] /= [zx e]; rewrite min_length_is (mulzDr most) /=.
have : 0 <= most * g by apply StdOrder.IntOrder.mulr_ge0 => //; clear -hm; smt().
move: (most * g) g1 e => done_ d1 e d0; clear groups; pose keys := min _ _.
have hk : 0 < keys <= 8 /\ keys <= most by clear -hm d1; smt().
have fit : 0 < n * keys /\ 0 < n * len * keys <= 17152.
+ by have := mul_le n 1 keys; have := mul_le (n * len) 1 keys; have := mul_le (n * len) keys most;
    clear -hk n0 r0 room; smt().
rewrite pmod_small; first by clear -d0 d1 ht; smt().
rewrite (: n * (done_ + keys) - n * done_ = n * keys) 1:#ring.
have zr : size (repeat (last_step key) len) = len by clear -l0; smt(size_repeat).
rewrite (wots_steps_is keys) ?zr //= -/n; [by case: hk | by move=> c hc;
  rewrite get_repeat | by clear -fit; smt() |].
pose values := table _ keys _.
have /= := wots_compress_is len keys (part x (n * done_) (n * keys)) values key tree
  (first_ + done_) plain n1 l0 l2 _ _ _ _;
  rewrite -/n; 1..4: by rewrite /values /=; clear -fit hk; smt().
case: (wots_compress _ _ _ _ _) => a b /= ->; split => //= j hj.
rewrite (item_set_part total done_ keys); first by clear -hj zx d0 n0; smt().
case (done_ <= j < done_ + keys) => h; last by rewrite e //; congr; clear -h hj hm; smt().
rewrite ifT 2:item_table /= 3:size_compressed // 3:item_table /= 4:size_steps ?zr //;
  1..3: by clear -h; smt().
by rewrite /f /wots_leaf /= (: first_ + done_ + (j - done_) = first_ + j) 1:#ring.
qed.

op wots_signature key sk tree key_pair message =
  steps key sk tree key_pair (part (wots_encode key message (wots_chain_count key)) 0
    (wots_chain_count key)).

lemma size_wots_signature key sk tree key_pair message :
  is_wots key => size (wots_signature key sk tree key_pair message) =
    node_bytes key * wots_chain_count key.
proof. by move=> ^ [plain _] /wots_facts /= [# _ _ l0 *]; rewrite size_steps //=; congr; clear -l0;
  smt(). qed.

lemma wots_sign_is sig key sk tree key_pair message :
  is_wots key => size message = node_bytes key => size sig = node_bytes key * wots_chain_count key
    =>
  wots_sign sig key sk tree key_pair message = wots_signature key sk tree key_pair message.
proof.
move=> ^ wots ^ [plain _] /wots_facts /= [# n0 _ l0 l1 _ r0 _ _ _ _] zm zs.
have len : max 0 (wots_chain_count key) = wots_chain_count key by clear -l0; smt().
rewrite /wots_sign /= zs zm mulKz 1:/# (wots_steps_is 1) //= ?len //.
+ by move=> c hc; rewrite get_part //=; have [] := wots_encode_range key message c wots zm hc.
by rewrite table_one //= size_steps //= len.
qed.

lemma wots_recover_is key sk tree key_pair message : is_wots key => size message = node_bytes key =>
  wots_recover message key tree key_pair (wots_signature key sk tree key_pair message) =
    wots_leaf key sk tree key_pair.
proof.
move=> ^ wots ^ [plain [suite _]] /wots_facts /= [# n0 n1 l0 l1 l2 r0 r1 _ _ ends] zm.
have range := wots_encode_range key message; rewrite /wots_recover /= size_wots_signature // zm
  mulKz 1:/# ends.
have len : max 0 (wots_chain_count key) = wots_chain_count key by clear -l0; smt().
pose values := hash_chains _ _ _ _ _ _.
have -> : values = steps key sk tree key_pair (repeat (last_step key) (wots_chain_count key)).
+ rewrite /values (hash_chains_is (wots_chain_count key)) ?size_wots_signature //= ?len //;
    first by clear -l0 l1; smt().
  - by split => //= c; rewrite len => hc; rewrite get_part // get_repeat //=;
      have [] := range c wots zm hc.
  rewrite /wots_signature /steps /= len; apply eq_table => // c hc /=;
    rewrite pdiv_small // pmod_small //=.
  rewrite item_table //= 1:size_chain // 1:size_tweakable // chain_on // get_part // get_repeat //=.
  by apply range.
pose all_ := steps _ _ _ _ _; have za : size all_ = node_bytes key * wots_chain_count key
  by rewrite size_steps //= len.
have /= := wots_compress_is _ 1 message all_ key tree key_pair plain n1 l0 l2 _ _ zm za => //;
  first by clear -r1; smt().
case: (wots_compress _ _ _ _ _) => a b /= ->.
by rewrite table_one //= 1:size_compressed // /item /= part_all.
qed.

(* ---- The theorems ---- *)

(* The theorems of Winternitz.ec hold of what a key with a checksum signs. *)
lemma checksum_codeword_is_undominated key a b :
  is_wots key => key.`Instance_encoding <> Encoding_ConstantSum =>
  size a = node_bytes key => size b = node_bytes key => is_bytes a => is_bytes b =>
  dominates (wots_chain_count key) (codeword key b) (codeword key a) => a = b.
proof.
move=> [_ [_ +]] sum za zb ba bb; rewrite sum /= => -[# code _ order] le.
have {le} : dominates (wots_chain_count key) (wots_encode key b (wots_chain_count key))
  (wots_encode key a (wots_chain_count key)).
+ by move=> c hc; have := le c hc; rewrite /codeword !get_part.
rewrite /wots_encode /wots_chain_count sum /=; case: order => [->|[-> four]] /=.
+ by apply (checksum_is_undominated _ _ a b code).
by move: code; rewrite four => code; apply (low_first_is_undominated _ a b code).
qed.

lemma wots_signature_recovers_leaf (sig leaf : int list) key sk tree key_pair message :
  is_wots key => size message = node_bytes key => size leaf = node_bytes key =>
  size sig = node_bytes key * wots_chain_count key =>
  wots_recover message key tree key_pair (wots_sign sig key sk tree key_pair message) =
  wots_leaves leaf key sk tree key_pair.
proof.
move=> ^ wots [^ plain [_ [hn _]] _] *.
by rewrite wots_sign_is // wots_recover_is // (wots_leaves_is 1) // table_one //= size_wots_leaf.
qed.
