(* Given a cache that it wrote itself, the cached signer gives what the definition does, at every index. *)
require import AllCore IntDiv List Rust Slices Bits Schemes Bytes Batch Merkle Treehash Ksn K2sn Wots Paths.
require import CacheSlots Cache CacheNext CacheTags.

(* One call of a function that writes to a cache, at any index. *)
op is_step signer (before after : int list) = exists index number, 0 <= index < 2 ^ levels (key_of signer) /\
  (after = cache_restore before signer index \/ after = cache_advance before signer index \/
   after = cache_next_restore before signer index \/ after = cache_next_advance before signer index \/
   0 <= number < cache_subtree_count (key_of signer) /\ after = cache_build_subtree before signer index number \/
   0 <= number < cache_next_subtree_count (key_of signer) index /\
     after = cache_next_build_subtree before signer index number).

(* A record that passes for no node of its slot. That is what the tags must make of one that is blank,
   torn, moved, forged or another tree's. *)
op is_foreign signer (slot : int) record =
  forall id, in_tree (key_of signer) id => cache_slot (key_of signer) id = slot => !passes signer id record.

(* Each cache comes from an earlier one by a step, or is put together from earlier ones, slot by slot,
   and from foreign records. *)
op is_history signer (caches : int -> int list) (last_ : int) = forall k, 0 <= k <= last_ =>
  (exists j, 0 <= j < k /\ is_step signer (caches j) (caches k)) \/
  let length = record_bytes (key_of signer) in
  size (caches k) = length * cache_slot_count (key_of signer) /\
  forall slot, 0 <= slot < cache_slot_count (key_of signer) =>
    is_foreign signer slot (item length (caches k) slot) \/
    exists j, 0 <= j < k /\ item length (caches k) slot = item length (caches j) slot.

op wrote signer cache = exists caches last_, 0 <= last_ /\ is_history signer caches last_ /\ cache = caches last_.

lemma ready_goes_on signer cache first_ index (path : int list) :
  can_cache signer => is_sound signer cache => is_ready signer cache first_ =>
  0 <= first_ <= index => index < 2 ^ levels (key_of signer) => size path =
    node_bytes (key_of signer) * levels (key_of signer) =>
  cache_path path (loop first_ index cache (fun c i => cache_advance c signer i)) signer index =
    (tree_path path signer index, true).
proof.
move=> can sound start [f0 f1] lt zp; pose advanced := loop _ _ _ _.
have : holds (fun i c => is_sound signer c /\ is_ready signer c i) index advanced.
+ apply loop_ind => //= i c hi [ok ready].
  by have [-> /(_ ready)] // := cache_advance_readies c signer i can ok _; clear -f0 hi lt; smt().
move=> [ok ready]; have := cache_path_is path _ _ index can ok _ zp; first by clear -f0 f1 lt; smt().
by case: (cache_path _ _ _ _) => read found /= [same /(_ ready) ^ /same -> ->].
qed.

(* ---- The theorems ---- *)

lemma cache_steps_keep_it_sound signer before after :
  can_cache signer => is_sound signer before => is_step signer before after => is_sound signer after.
proof.
move=> can sound [index number [hi]] [->|[->|[->|[->|[[hn ->]|[hn ->]]]]]].
+ by have [] := cache_restore_readies _ _ _ can sound hi.
+ by have [] := cache_advance_readies _ _ _ can sound hi.
+ by have [] := cache_next_restore_gains _ _ _ can sound hi.
+ by have /= [[]] := cache_next_advance_adds _ _ index can sound.
+ by have [] := cache_build_subtree_extends _ _ index _ can sound hn.
by apply cache_next_build_subtree_sound.
qed.

lemma own_cache_is_sound signer cache : can_cache signer => wrote signer cache => is_sound signer cache.
proof.
move=> ^ can [_ [h _]] [caches last_ [l0 [history ->]]].
suff : forall k, 0 <= k => k <= last_ => is_sound signer (caches k) by apply.
elim/sintind => k k0 ih le; have earlier : forall j, 0 <= j < k => is_sound signer (caches j).
+ by move=> j hj; apply ih => //; clear -hj le; smt().
have [[j [/earlier hj]]|/= [zc slots]] := history k _ => //; first by apply cache_steps_keep_it_sound.
split => // id inside; rewrite /has_node /record_of.
have [foreign|[j [/earlier [_ sound] ->]]] := slots _ (cache_slot_range _ _ h inside); last by apply sound.
by have := foreign id inside.
qed.

(* Whatever is read is the definition's, and after cache_restore all can be read. *)
lemma cached_tree_is_defined signer cache index (root path root_buffer path_buffer : int list) :
  can_cache signer => wrote signer cache => 0 <= index < 2 ^ levels (key_of signer) =>
  size root = node_bytes (key_of signer) => size path = size root * levels (key_of signer) =>
  size path_buffer = size path =>
  let top_ = merkle_ancestor index (levels (key_of signer)) in
  let defined = treehash root path signer top_ index in
  let restored = cache_restore cache signer index in
  (forall read, cache_load root_buffer cache signer top_ = (read, true) => read = defined.`1) /\
  (forall read, cache_path path_buffer cache signer index = (read, true) => read = defined.`2) /\
  cache_load root_buffer restored signer top_ = (defined.`1, true) /\
  cache_path path_buffer restored signer index = (defined.`2, true).
proof.
move=> ^ can [[N gr] [h _]] /(own_cache_is_sound _ _ can) sound hi zr zp zb /=.
have [_ small] := subtree_start _ _ h hi; have hl : 0 <= levels (key_of signer) <= 32 by clear -h; smt().
have word : 0 <= index < 4294967296 by clear -hi small; smt().
rewrite zp zr in zb; have inside := ancestor_in_tree _ _ (levels (key_of signer)) hi _; first by clear -hl; smt().
rewrite (treehash_whole N) //= -(true_node_is N signer) // zr -(tree_path_is N _ path_buffer) // !cache_load_is //
  /merkle_ancestor.
have [again ready] := cache_restore_readies _ _ _ can sound hi; split; last split; last split.
+ by move=> read /= [<- found]; have [_ ->] // := sound; rewrite found.
+ by move=> read e; have := cache_path_is _ _ _ _ can sound hi zb; rewrite e.
+ have found := ready (at (levels (key_of signer)) (index %/ 2 ^ levels (key_of signer))) _.
  - by split => //=; clear -h; smt().
  by have [_ ->] // := again; rewrite found.
by have := cache_path_is _ _ _ _ can again hi zb; case: (cache_path _ _ _ _) =>
  read found /= [same /(_ ready) ^ /same -> ->].
qed.

(* After one cache_restore, cache_advance alone brings the path of every later index. *)
lemma cache_advance_suffices signer cache first_ index (path : int list) :
  can_cache signer => wrote signer cache => 0 <= first_ <= index => index < 2 ^ levels (key_of signer) =>
  size path = node_bytes (key_of signer) * levels (key_of signer) =>
  let advanced = loop first_ index (cache_restore cache signer first_) (fun c i => cache_advance c signer i) in
  cache_path path advanced signer index = (tree_path path signer index, true).
proof.
move=> can /(own_cache_is_sound _ _ can) sound hf lt zp /=.
by have [ok ready] := cache_restore_readies cache signer first_ can sound _; [clear -hf lt; smt() | apply ready_goes_on].
qed.

(* After one cache_next_restore, cache_next_advance alone has the next tree ready for all its leaves. *)
lemma next_tree_is_ready_in_time signer cache first_ index (path : int list) :
  let leaves = 2 ^ levels (key_of signer) in
  can_cache signer => wrote signer cache => 0 <= first_ < leaves => 0 <= index < leaves =>
  size path = node_bytes (key_of signer) * levels (key_of signer) =>
  let grown = loop first_ leaves (cache_next_restore cache signer first_) (fun c i => cache_next_advance c signer i) in
  cache_path path (loop 0 index grown (fun c i => cache_advance c signer i)) signer index =
    (tree_path path signer index, true).
proof.
move=> leaves can /(own_cache_is_sound _ _ can) sound hf hi zp /=; rewrite (: leaves = leaves - 1 + 1) // loop_last;
  first by clear -hf; smt().
pose almost := loop first_ _ _ _; have : holds (fun i c => is_sound signer c /\ has_gained signer c i) (leaves - 1) almost.
+ apply loop_ind => /=; [by clear -hf; smt() | by apply cache_next_restore_gains |].
  move=> i c le [ok gained]; have /= [[-> _] _] /= := cache_next_advance_adds c signer i can ok.
  by apply cache_next_advance_gains => //; clear -hf le; smt().
move=> [ok gained] /=; have /= [[again _] _] := cache_next_advance_adds almost signer (leaves - 1) can ok.
by apply ready_goes_on => //; [apply cache_next_advance_readies | case: hi | case: hi].
qed.

(* Every tree of K2SN-MSS or of Winternitz keys will do, with either cut that the schemes choose. *)
lemma trees_can_be_cached signer :
  is_k2sn (key_of signer) \/ is_wots (key_of signer) => 0 <= levels (key_of signer) <= MAX_HEIGHT =>
  cut (key_of signer) = 0 \/
    cut (key_of signer) = levels (key_of signer) %/ 2 /\ tells_apart (key_of signer) (true_node signer) (cache_tag signer) =>
  can_cache signer.
proof.
move=> suite hl choice; have h : is_cut (key_of signer) by clear suite; smt().
split; first by case: suite => [/k2sn_grows|/wots_grows]; clear; smt().
split => //; case: choice => [whole|[]//] id other ^ a [[la _] _] ^ b [[lb _] _] ne same.
by have // := cache_slots_differ _ 0 id other h a b _ _ same; rewrite /cache_keeps /cache_subtree_height whole /= ?la ?lb.
qed.

lemma k2sn_cached_signature_is_defined row seed cache pk i message (sig buffer : int list) :
  0 <= row < K2SN_SET_COUNT =>
  let set_ = get K2SN_SETS row in
  let signer = k2sn_signer set_ Form_Definition seed in
  tells_apart (key_of signer) (true_node signer) (cache_tag signer) => wrote signer cache =>
  0 <= i < 2 ^ set_.`K2snSet_h => size buffer = 72 * set_.`K2snSet_h =>
  (cache_path buffer (cache_restore cache signer i) signer i).`2 /\
  forall path, cache_path buffer cache signer i = (path, true) \/
    cache_path buffer (cache_restore cache signer i) signer i = (path, true) =>
    k2sn_sign_digest sig signer i (k2sn_digest pk (k2sn_prefix signer i) message) path = k2sn_sign sig signer pk i message.
proof.
move=> hr /=; have /= [+ _] := k2sn_signer_is row seed hr; pose signer := k2sn_signer _ _ _.
have half : cut (key_of signer) = levels (key_of signer) %/ 2 by rewrite /signer /k2sn_signer /k2sn_instance.
move: signer half => signer half /key_facts [# k2sn h0 h1 <- _] apart own hi zb; have [_ n] := k2sn_facts _ k2sn.
have ^ can [_ [h _]] : can_cache signer by apply trees_can_be_cached; rewrite ?k2sn ?apart ?half //; clear -h0 h1; smt().
have [_ small] := subtree_start _ _ h hi; have ^ gr [_ [[sizes _] _]] := k2sn_grows signer k2sn.
have hl : 0 <= levels (key_of signer) <= 32 by clear -h0 h1; smt().
have word : 0 <= i < 4294967296 by clear -hi small; smt().
have /= := cached_tree_is_defined signer cache i (repeat 0 72) buffer [] buffer can own hi _ _ _; rewrite ?n //.
rewrite (treehash_whole _ _ _ _ _ _ gr) ?n //= => -[# _ read _ ->] /= path either.
have {either} -> : path = path_of 72 (levels (key_of signer)) (k2sn_nodes signer) i by case: either => [/read|<-].
rewrite /k2sn_sign /= (tree_path_is _ (levels (key_of signer)) _ _ _ gr) //= n; first by clear -hl; smt().
by rewrite part_written //= /path_of /=; clear -h0 h1; smt().
qed.

(* ---- Instances ---- *)

(* There are more tags than addresses, so some tag is right for none of them. *)
lemma some_wrong_tag signer (ids : NodeId list) node : size ids < 4294967296 =>
  exists tag, size tag = 32 /\ is_bytes tag /\ forall id, id \in ids => !cache_authentic signer id node tag.
proof.
move=> few; pose taken := map (fun id => load_le32 (cache_tag signer id node)) ids.
have /hasP [value [/mem_range word free]] : has (predC (mem taken)) (range 0 4294967296).
+ rewrite has_predC; apply/negP => /allP /(uniq_leq_size _ _ (range_uniq _ _));
    rewrite size_range size_map; clear -few; smt().
pose tag := store_le32 [] value ++ repeat 0 28; have zt : size tag = 32 by rewrite size_cat size_store_le32.
have bt : is_bytes tag.
+ by apply is_bytes_join; [rewrite /is_bytes /store_le32 /get /=; clear; smt() | move=> j /= hj; rewrite get_repeat].
exists tag; rewrite zt bt /= => id among; rewrite cache_authentic_is; move: free;
  rewrite /predC; apply: contra => equal; apply/mapP; exists id.
have [z b] := cache_tag_is signer id node; rewrite among /= (bytes_equal_is _ _ _ b bt equal) 1:z 1:zt //.
by rewrite -{1}(load_store_le32 [] value) // /load_le32 /tag !get_join size_store_le32.
qed.

lemma some_cache signer : can_cache signer => exists cache, is_bytes cache /\ wrote signer cache.
proof.
move=> /can_cache_facts [# _ h n0 _]; pose n := node_bytes (key_of signer);
  pose count := cache_slot_count (key_of signer).
have [tag [# zt bt wrong]] := some_wrong_tag signer (allpairs (fun l p =>
  at l p) (range 0 26) (range 0 33554432)) (repeat 0 n) _.
+ by rewrite size_allpairs !size_range.
have zn : size (repeat 0 n) = n by rewrite /=; clear -n0; smt().
pose cache := table (n + 32) count (fun _ => repeat 0 n ++ tag); exists cache; split.
+ move=> j; rewrite /cache /= => hj; rewrite /table get_mkseq /=; first by move: (_ * count) hj; clear; smt().
  apply (is_bytes_join (repeat 0 n) tag) => //; first by move=> k; rewrite zn => hk; rewrite get_repeat.
  by rewrite size_cat zn zt modz_ge0 2:ltz_pmod; clear -n0; smt().
exists (fun _ => cache) 0 => /= k _; right; split.
+ have := cache_slot_range _ _ h (leaf_in_tree _ 0 h _); rewrite ?pow_positive // /cache /= -/count -/n.
  by have := mul_le (n + 32) 0 count; move: (_ * count); clear -n0; smt().
move=> slot hs; left => -[l p] [/= hl hp] _; rewrite item_table //= 1:size_cat 1:zn 1:zt // /passes /node_in.
have [-> ->] := record_halves _ _ _ zn zt; apply/wrong/allpairsP; exists (l, p); rewrite /= !mem_range.
by have := pow_small (levels (key_of signer) - l); move: (2 ^ _) hp; clear -h hl; smt().
qed.

lemma wrote_step signer before after : wrote signer before => is_step signer before after => wrote signer after.
proof.
move=> [caches last_ [l0 [history ->]]] step; pose more k := if k <= last_ then caches k else after.
have old : forall k, k <= last_ => more k = caches k by move=> k @/more ->.
have new : more (last_ + 1) = after by rewrite /more ifF //; clear; smt().
exists more (last_ + 1); rewrite new /=; split => [|k hk]; first by clear -l0; smt().
case (k = last_ + 1) => [->|ne]; first by left; exists last_; rewrite new old // step; clear -l0; smt().
have le : k <= last_ by clear -hk ne; smt().
have before_ : forall j, 0 <= j < k => more j = caches j by move=> j hj; apply old; clear -hj le; smt().
rewrite (old k le); have [[j [hj made]]|/= [-> slots]] := history k _; first by clear -hk le; smt().
+ by left; exists j; rewrite before_.
by right => /= slot /slots [->//|[j [hj same]]]; right; exists j; rewrite before_.
qed.

(* For any hash, a tree that is kept whole meets every hypothesis, from a cache of foreign bytes on. *)
lemma cache_instance : exists signer cache,
  levels (key_of signer) = 10 /\ can_cache signer /\ is_bytes cache /\ wrote signer cache.
proof.
pose key := {| (thash_instance Suite_Xmss Form_Definition 0 32 4 10 []) with Instance_kept_level = 0 |}.
have [# wots whole ten n] : is_wots key /\ cut key = 0 /\ levels key = 10 /\ node_bytes key = 32.
+ by have [_ [+ _]] := keys_instance; rewrite /key /thash_instance /is_wots /is_plain /Winternitz.is_winternitz.
have [signer e] : exists signer, key_of signer = key.
+ by exists {| Signer_instance = key; Signer_tree = K2SN_TREE; Signer_sk = repeat 0 64; Signer_cache_key = repeat 0 32 |}.
move: wots whole ten n; rewrite -e => {e} wots whole ten n; clear key.
have can : can_cache signer by apply trees_can_be_cached; rewrite ?wots ?whole ?ten.
by have [cache own] := some_cache signer can; exists signer cache.
qed.

(* Every key of K2SN-MSS has a cut above 0, and two leaves that share a slot. If the hash has no collision
   among the inputs of its tags, it meets every hypothesis, with a cache from which a path can be read. *)
lemma ring_instance row seed : 0 <= row < K2SN_SET_COUNT =>
  let signer = k2sn_signer (get K2SN_SETS row) Form_Definition seed in let key = key_of signer in
  0 < cut key /\
  (exists a b, in_tree key a /\ in_tree key b /\ a <> b /\ cache_slot key a = cache_slot key b) /\
  (has_no_collision suite_hash signer (true_node signer) =>
    tells_apart key (true_node signer) (cache_tag signer) /\ can_cache signer /\
    exists cache, wrote signer cache /\ is_ready signer cache 0).
proof.
move=> hr /=; have /= [+ _] := k2sn_signer_is row seed hr; pose signer := k2sn_signer _ _ _.
have half : cut (key_of signer) = levels (key_of signer) %/ 2 by rewrite /signer /k2sn_signer /k2sn_instance.
have tall : 3 <= (get K2SN_SETS row).`K2snSet_h by rewrite /get /K2SN_SETS /=; clear -hr; smt().
move: signer half => signer half /key_facts [# k2sn _ low e _]; move: tall; rewrite -e => tall.
have [h [s0 s1]] : is_cut (key_of signer) /\ 0 < cut (key_of signer) /\ cut (key_of signer) + 1 < levels (key_of signer).
+ by clear -half tall low; smt().
rewrite s0 /=; split => [|/(tags_tell_nodes_apart _ _ low) apart].
+ exists (at 0 0) (at 0 (2 * 2 ^ cut (key_of signer))); have w := pow_positive (cut (key_of signer)).
  have := pow_less (cut (key_of signer) + 1) (levels (key_of signer)) _; first by clear -s0 s1; smt().
  rewrite pow_next 1:ltzW // /in_tree !cache_slot_is //= 1,2:/# (lezNgt (cut _)) s0 /= modzz.
  by move: (2 ^ cut _) (2 ^ levels _) w; clear -tall; smt().
have can : can_cache signer by apply trees_can_be_cached; rewrite ?k2sn ?apart ?half //; clear -tall low; smt().
have [blank [_ own]] := some_cache signer can; rewrite apart can /=; exists (cache_restore blank signer 0).
have [_ -> /=] := cache_restore_readies blank signer 0 can (own_cache_is_sound _ _ can own) _; first by rewrite pow_positive.
by apply (wrote_step _ blank) => //; exists 0 0; rewrite pow_positive.
qed.
