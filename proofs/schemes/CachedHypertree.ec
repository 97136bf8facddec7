(* The cached signer of XMSS, XMSS^MT, K-XMSS, LMS and HSS gives the signature of stateful_sign. *)
require import AllCore IntDiv List Rust Slices Items Bits Schemes Bytes Batch Treehash Stateful Xmss.
require import CacheSlots Cache CacheTags CachedSigner CachedSets StatefulParts StatefulKept.

(* ---- The calls that the library makes ----

   Each operator is written after its namesake in lib/tree_cache.c, lib/hypertree_cache.c or
   lib/hypertree_signing_scheme.c. `false` stands for HG_ERR_SELF_CHECK. *)

(* An hg_tree, as one call finds it: the index for which its signer was made, its records after
   `fetch`, and its records when `rebuild` comes to cache_restore. *)
type tree = { made_for : int; fetched : int list; rebuilt : int list }.

(* All that the work on one layer finds in the trees and in the file. *)
type finds = { for_path : tree; for_root : tree; for_below : tree; stored_part : int list; stored_tag : int list }.

(* An hg_hypertree, without its trees. A layer has a part_index if it has_part. *)
type memory = { parts : int list; part_index : int -> int option; part_tag : int -> int list }.

op give_root (root : int list) signer leaf (t : tree) =
  let top_ = merkle_ancestor leaf (levels (key_of signer)) in
  let (root, found) = cache_load root t.`fetched signer top_ in
  if found then (root, true) else cache_load root (cache_restore t.`rebuilt signer leaf) signer top_.

op give_path (path : int list) signer leaf (t : tree) =
  let (path, found) = cache_path path t.`fetched signer leaf in
  if found then (path, true) else cache_path path (cache_restore t.`rebuilt signer leaf) signer leaf.

op tree_at key index l (t : tree) = (stateful_follow (stateful_signer key t.`made_for l) key index).`1.

op use_leaf (sig : int list) key index l t =
  let p = stateful_part (set_of key) l in let length = p.`Part_after_path - p.`Part_path in
  let (path, ok) = give_path (part sig p.`Part_path length) (tree_at key index l t) (leaf_at key index l) t in
  (set_part sig p.`Part_path length path, ok).

op true_root key index l t =
  let signer = tree_at key index l t in let n = node_bytes (key_of signer) in
  let (root, ok) = give_root (repeat 0 n) signer (leaf_at key index l) t in
  (set_part (repeat 0 MAX_SEED_BYTES) 0 n root, ok).

op make_part (buffer tag : int list) key index l signer (f : finds) =
  let (below, has_below) = true_root key index (l - 1) f.`for_below in
  let (buffer, has_path) = use_leaf buffer key index l f.`for_path in
  let (root, has_root) = true_root key index l f.`for_root in
  let buffer = stateful_sign_upper buffer key index l below in
  let (tag, valid) = stateful_part_seal tag (set_of key) signer index below root buffer in
  (buffer, tag, has_below /\ has_path /\ has_root /\ valid).

op with_layer (m : memory) l buffer index tag =
  {| parts = buffer; part_index = fun k => if k = l then index else m.`part_index k;
     part_tag = fun k => if k = l then tag else m.`part_tag k |}.

op ensure_part (m : memory) key index l (f : finds) =
  if m.`part_index l <> None /\ stateful_part_serves (set_of key) (oget (m.`part_index l)) index l then (m, true) else
  let signer = tree_at key index l f.`for_path in
  let buffer = set_part m.`parts (start_of key l) (length_of key l) f.`stored_part in
  let (buffer, tag, ok) =
    if stateful_part_authentic (set_of key) signer index buffer f.`stored_tag then (buffer, f.`stored_tag, true)
    else make_part buffer f.`stored_tag key index l signer f in
  (with_layer m l buffer (if ok then Some index else None) tag, ok).

op hg_hypertree_prepare (sig : int list) (m : memory) key index (found : int -> finds) =
  let (sig, ok) = use_leaf sig key index 0 (found 0).`for_path in
  loop 1 (layers_in (set_of key)) (sig, m, ok) (fun (state : int list * memory * bool) l =>
    if !state.`3 then state else
    let (m, ok) = ensure_part state.`2 key index l (found l) in
    (stateful_part_copy state.`1 (set_of key) l m.`parts, m, ok)).

op sign (sig : int list) public_key key index fresh message =
  let bottom = stateful_signer key index 0 in
  let sig = stateful_sign_start sig key bottom index fresh false in
  let hash = hash_absorb (stateful_digest_start (set_of key) public_key sig) message in
  stateful_sign_layer sig (set_of key) bottom index (stateful_digest_finish (set_of key) hash).`2.

op generate (pk : int list) key t =
  let (root, ok) = true_root key 0 (layers_in (set_of key) - 1) t in (stateful_public_key pk key root, ok).

(* ---- The hypotheses ---- *)

op is_index key index = 0 <= index < hypertree_indices (set_of key).
op is_upper_layer key l = 0 < l < layers_in (set_of key).

op [smt_opaque] is_cacheable key =
  has_layout (set_of key) /\ key.`StatefulKey_form = Form_Definition /\
  forall index l, is_index key index => 0 <= l < layers_in (set_of key) => can_cache (stateful_signer key index l).

op is_own_tree key index l (t : tree) =
  is_u64 t.`made_for /\ wrote (stateful_signer key index l) t.`fetched /\
  wrote (stateful_signer key index l) t.`rebuilt.

(* The file may hold anything. But bytes that pass under the address of a leaf are those that a signer of
   this key, at some time in the past, held for that leaf. *)
op [smt_opaque] is_own_layer key (past : memory list) index l (f : finds) =
  is_own_tree key index l f.`for_path /\ is_own_tree key index l f.`for_root /\
  is_own_tree key index (l - 1) f.`for_below /\ size f.`stored_part = length_of key l /\
  (part_passes key index l f.`stored_part f.`stored_tag => exists m earlier, m \in past /\
    m.`part_index l = Some earlier /\ place_at key earlier l = place_at key index l /\
    f.`stored_part = part_in key l m.`parts).

op is_own key past index (found : int -> finds) =
  is_own_tree key index 0 (found 0).`for_path /\
  forall l, is_upper_layer key l => is_own_layer key past index l (found l).

(* A signer has just been opened; or one has ensured a part, for any index; or has failed in doing so. *)
op [smt_opaque] follows key (past : memory list) (m : memory) =
  size m.`parts = stateful_signature_bytes (set_of key) /\ (forall l, m.`part_index l = None) \/
  exists before l, before \in past /\ is_upper_layer key l /\
    ((exists index f, is_index key index /\ is_own_layer key past index l f /\
       m = (ensure_part before key index l f).`1) \/
     exists junk tag,
       m = with_layer before l (set_part before.`parts (start_of key l) (length_of key l) junk) None tag).

(* The memories that the signers of one key have had, the latest first. *)
op is_past key (past : memory list) =
  with past = [] => true
  with past = m :: earlier => follows key earlier m /\ is_past key earlier.

(* ---- Trees ---- *)

lemma cacheable_signs key index : is_cacheable key => is_index key index => is_signing key index.
proof. by rewrite /is_signing /is_index => -[/layout_is_layered -> [-> _]]. qed.

lemma size_cache_path (path : int list) cache signer leaf : size (cache_path path cache signer leaf).`1 = size path.
proof.
rewrite /cache_path /=; case: (cache_reads _ _ _) => ids count /=; case (0 <= count) => c0; last first.
+ by rewrite /leavable_loop range_geq //; clear -c0; smt().
apply (leavable_loop_gives (fun _ (x : int list * int list) => size x.`1 = size path)
  (fun (r : int list * bool) => size r.`1 = size path)) => //=; last by case.
move=> k [x node] next _ /= zx go; case: (cache_load _ _ _ _) => read [] //=.
by apply go => /=; case (k < levels (key_of signer)).
qed.

lemma own_tree_gives key index l t (root path : int list) : let signer = stateful_signer key index l in
  is_cacheable key => is_index key index => 0 <= l < layers_in (set_of key) => is_own_tree key index l t =>
  size path = path_bytes (layer_of (set_of key) l) =>
  tree_at key index l t = signer /\ give_root root signer (leaf_at key index l) t = (layer_root key index l, true) /\
  give_path path signer (leaf_at key index l) t = (layer_path key index l, true).
proof.
move=> signer ^ cacheable [_ [_ trees]] hi hl [word [first_ second]] zp; have ok := cacheable_signs _ _ cacheable hi.
rewrite /tree_at stateful_follow_is //=; have /= [# _ n h _ _ _ l0 l1 _ _ _ _] := signer_facts key index l ok hl.
have [# zr zq _ _] := layer_lengths key index l [] ok hl.
have [leaf [length height]] : 0 <= leaf_at key index l < 2 ^ levels (key_of signer) /\
  size (layer_root key index l) = node_bytes (key_of signer) /\
  size (layer_path key index l) =
    size (layer_root key index l) * levels (key_of signer) by rewrite n h zq zr /path_bytes.
have can := trees index l hi hl; have /= := cached_tree_is_defined _ _ _ _ _ root path can first_ leaf length height _.
+ by rewrite zp zq.
pose node := (cache_load root t.`fetched signer (merkle_ancestor (leaf_at key index l) (height_in (set_of key) l))).`1.
pose read := (cache_path path t.`fetched signer (leaf_at key index l)).`1.
have /= := cached_tree_is_defined _ _ _ _ _ node read can second leaf length height _;
  first by rewrite size_cache_path zp zq.
rewrite /give_root /give_path /node /read /= -/signer h layer_treehash //= => -[# _ _ + +] [# + + _ _]; clear.
by case: (cache_load root _ _ _) => a [] /=; case: (cache_path path _ _ _) => b [] /=; smt().
qed.

lemma use_leaf_is sig key index l t :
  is_cacheable key => is_index key index => 0 <= l < layers_in (set_of key) => is_own_tree key index l t =>
  use_leaf sig key index l t =
    (set_part sig (path_at key l) (path_bytes (layer_of (set_of key) l)) (layer_path key index l), true).
proof.
move=> ^ cacheable [laid _] hi hl own; rewrite /use_leaf /=; have /= [length within] := stateful_layout _ l laid hl.
rewrite length; pose path := part sig _ _.
by have /= [# -> _ ->] // := own_tree_gives key index l t [] path cacheable hi hl own _;
  rewrite /path /=; clear -length within; smt().
qed.

lemma true_root_is key index l t :
  is_cacheable key => is_index key index => 0 <= l < layers_in (set_of key) => is_own_tree key index l t =>
  exists root, true_root key index l t = (root, true) /\ holds_root key index l root.
proof.
move=> cacheable hi hl own; have ok := cacheable_signs _ _ cacheable hi;
  have [# _ zp _ _] := layer_lengths key index l [] ok hl.
have /= [# signer root _] := own_tree_gives key index l t (repeat 0 (n_in (set_of key) l)) _ cacheable hi hl own zp.
have /= [_ [n _]] := signer_facts key index l ok hl; rewrite /true_root /= signer n root /=.
by pose node := set_part _ _ _ _; exists node; rewrite /= root_is_held.
qed.

(* ---- Parts ---- *)

lemma part_in_written key l (x : int list) v : has_layout (set_of key) => is_upper_layer key l =>
  size x = stateful_signature_bytes (set_of key) => size v = length_of key l =>
  part_in key l (set_part x (start_of key l) (length_of key l) v) = v.
proof.
move=> laid upper zx zv; have /= within := stateful_layout _ l laid _; first by clear -upper; smt().
by rewrite /part_in part_written //; clear -within zx; smt().
qed.

lemma make_part_is (buffer : int list) tag key past index l f :
  is_cacheable key => is_index key index => is_upper_layer key l => is_own_layer key past index l f =>
  size buffer = stateful_signature_bytes (set_of key) =>
  exists sealed, make_part buffer tag key index l (stateful_signer key index l) f =
    (set_part buffer (start_of key l) (length_of key l) (true_part key index l), sealed, true) /\
  size (true_part key index l) = length_of key l /\ part_passes key index l (true_part key index l) sealed.
proof.
move=> ^ cacheable [laid _] hi upper [a [b [c _]]] zb; have ok := cacheable_signs _ _ cacheable hi.
have [hl hb] : 0 <= l < layers_in (set_of key) /\ 0 <= l - 1 < layers_in (set_of key) by clear -upper; smt().
rewrite /make_part use_leaf_is //; have [below [-> lower]] := true_root_is _ _ _ _ cacheable hi hb c.
have [root [-> own]] /= := true_root_is _ _ _ _ cacheable hi hl b.
have /= [# _ whole length path] := stateful_sign_upper_is key index l buffer below laid ok upper zb lower.
pose x := set_part buffer (path_at key l) _ _.
have /= valid := stateful_upper_is_valid key index l x below root laid ok upper _ lower own _;
  1,2: by rewrite /x ?whole.
have /= [sealed [->]] := stateful_part_seal_is tag key index l _ _ _ ok hl valid.
by rewrite whole part_in_written // => passes; exists sealed.
qed.

(* The invariant: a part that a signer holds is the definition's, for the index that it names. *)
op [smt_opaque] is_true key (m : memory) = size m.`parts = stateful_signature_bytes (set_of key) /\
  forall l index, is_upper_layer key l => m.`part_index l = Some index => is_index key index /\
    part_in key l m.`parts = true_part key index l /\ part_passes key index l (true_part key index l) (m.`part_tag l).

lemma with_layer_is_true key m l v held tag : has_layout (set_of key) => is_true key m => is_upper_layer key l =>
  (forall index, held = Some index =>
    is_index key index /\ size v = length_of key l /\ v = true_part key index l /\ part_passes key index l v tag) =>
  is_true key (with_layer m l (set_part m.`parts (start_of key l) (length_of key l) v) held tag).
proof.
move=> laid [zm each] upper new; rewrite /is_true /with_layer /= zm /= => k index other.
case (k = l) => [-> /new [# -> zv <- ->]|ne /(each k index other) [# -> <- ->]] /=; first by rewrite part_in_written.
have [hk hl] : 0 <= k < layers_in (set_of key) /\ 0 <= l < layers_in (set_of key) by clear -upper other; smt().
have /= within := stateful_layout _ k laid hk; have apart := stateful_parts_apart _ k l laid hk hl ne.
by rewrite /part_in part_outside //; clear -within apart zm; smt().
qed.

lemma held_part_serves key m earlier index l : is_cacheable key => is_true key m => is_index key index =>
  is_upper_layer key l =>
  m.`part_index l = Some earlier => place_at key earlier l = place_at key index l =>
  part_in key l m.`parts = true_part key index l /\ part_passes key index l (true_part key index l) (m.`part_tag l).
proof.
move=> cacheable [_ each] /(cacheable_signs _ _ cacheable) ^ /signing_is_u64 hi [layered _] upper /(each l _ upper).
move=> [# /(cacheable_signs _ _ cacheable) /signing_is_u64 he -> +] place; rewrite /part_passes.
by have [-> ->] := same_part key earlier index l layered he hi upper place; rewrite place.
qed.

lemma ensure_part_is key past m index l f :
  is_cacheable key => all (is_true key) past => is_true key m => is_index key index => is_upper_layer key l =>
  is_own_layer key past index l f =>
  exists after, ensure_part m key index l f = (after, true) /\ is_true key after /\
    part_in key l after.`parts = true_part key index l /\
    exists earlier, after.`part_index l = Some earlier /\ place_at key earlier l = place_at key index l.
proof.
move=> ^ cacheable [laid _] /allP before ^ now [zm each] hi upper ^ own [[word _] [_ [_ [zs passing]]]].
have ^ ok [layered _] := cacheable_signs _ _ cacheable hi;
  have hl : 0 <= l < layers_in (set_of key) by clear -upper; smt().
rewrite /ensure_part; pose serves := _ /\ stateful_part_serves _ _ _ _; case serves => /= [[/some_oget held]|_].
+ have [/(cacheable_signs _ _ cacheable) /signing_is_u64 he _] := each l _ upper held.
  rewrite stateful_part_serves_is // 1:(signing_is_u64 key) // => place; exists m; rewrite now /=.
  by have [-> _] /= := held_part_serves key m _ index l cacheable now hi upper held place;
    exists (oget (m.`part_index l)).
rewrite /tree_at stateful_follow_is // stateful_part_authentic_is // part_in_written //;
  pose outcome := if _ then _ else _.
have [tag [-> [length passes]]] /= : exists tag,
  outcome = (set_part m.`parts (start_of key l) (length_of key l) (true_part key index l), tag, true) /\
  size (true_part key index l) = length_of key l /\ part_passes key index l (true_part key index l) tag.
+ rewrite /outcome; case (part_passes key index l f.`stored_part f.`stored_tag) => [^ passes|_].
  - move=> /passing [other earlier [# /before then_ held place stored]]; exists f.`stored_tag.
    by have [<- _] := held_part_serves key other _ index l cacheable then_ hi upper held place; rewrite -stored.
  pose x := set_part _ _ _ f.`stored_part;
    have := make_part_is x f.`stored_tag key past index l f cacheable hi upper own _.
  - by rewrite /x.
  by rewrite set_twice.
pose after := with_layer _ _ _ _ _; exists after; rewrite /= with_layer_is_true //=.
by rewrite /after /with_layer /= part_in_written //=; exists index.
qed.

lemma past_is_true key past : is_cacheable key => is_past key past => all (is_true key) past.
proof.
move=> ^ cacheable [laid _]; elim: past => //= m past ih [step /ih ^ every ^ /allP each ->] /=.
case: step => [[zm blank]|[before l [# /each then_ upper [[index f [# hi own ->]]|[junk tag ->]]]]].
+ by split => // l index _; rewrite blank.
+ by have [after [->]] := ensure_part_is key past before index l f cacheable every then_ hi upper own.
by apply with_layer_is_true.
qed.

lemma is_own_layer_later key later past index l f : is_own_layer key past index l f =>
  is_own_layer key (later ++ past) index l f.
proof.
rewrite /is_own_layer => -[# -> -> -> -> passing] /= /passing [m earlier [known rest]].
by exists m earlier; rewrite mem_cat known.
qed.

lemma hypertree_prepare_is sig key past m index found :
  is_cacheable key => is_past key past => m \in past => is_index key index => is_own key past index found =>
  exists after later, hg_hypertree_prepare sig m key index found =
    (assembled key index sig (layers_in (set_of key)), after, true) /\
    is_past key (later ++ past) /\ after \in later ++ past.
proof.
move=> cacheable so_far known hi [bottom layers]; have [[[d0 _] _] _] := cacheable_signs _ _ cacheable hi.
rewrite /hg_hypertree_prepare use_leaf_is //=; apply (loop_ind (fun k state => exists after later,
  state = (assembled key index sig k, after, true) /\ is_past key (later ++ past) /\ after \in later ++ past)) => /=.
+ by clear -d0; smt().
+ by exists m []; rewrite /assembled loop_empty.
move=> l state hl [before later [# -> longer among]] /=; have upper : is_upper_layer key l by clear -hl; smt().
have own := is_own_layer_later _ later _ _ _ _ (layers l upper);
  have ^ every /allP each := past_is_true _ _ cacheable longer.
have [after [# ^ e -> _ whole _]] /= :=
  ensure_part_is key _ before index l _ cacheable every (each _ among) hi upper own.
exists after (after :: later);
  rewrite stateful_part_copy_is whole /assembled loop_last /= 2:longer /=; first by case: hl.
by rewrite /follows; right; exists before l; rewrite among upper /=; left; exists index (found l); rewrite e.
qed.

(* ---- The theorems ---- *)

lemma stateful_keys_are_cacheable s seed : let key = stateful_key s Form_Definition seed in
  is_stateful_set s =>
  (forall index l, 0 <= index < hypertree_indices s => 0 <= l < layers_in s =>
    let signer = stateful_signer key index l in
    cut (key_of signer) = 0 \/ tells_apart (key_of signer) (true_node signer) (cache_tag signer)) =>
  is_cacheable key.
proof.
move=> /= known tags; rewrite /is_cacheable /is_index; have [-> ->] /= := stateful_key_is s Form_Definition seed; split.
+ case: known => [hs|[scheme code [# which -> some]]]; [by right | left].
  by have /= /(_ some) [] := xmss_set_is scheme code which.
by move=> index l hi hl; have /= /(_ (tags index l hi hl)) [] :=
  stateful_trees_can_be_cached s seed index l known hi hl.
qed.

lemma hypertree_cached_key_is_defined pk key t :
  is_cacheable key => is_own_tree key 0 (layers_in (set_of key) - 1) t =>
  generate pk key t = (stateful_keygen pk key, true).
proof.
move=> cacheable own; have [/layout_is_layered ^ /some_index some [hd _] _] := cacheable;
  have hi : is_index key 0 by done.
rewrite /generate; have [root [-> held]] /= := true_root_is key 0 _ t cacheable hi _ own; first by clear -hd; smt().
by apply (stateful_public_key_is _ _ 0) => //; apply cacheable_signs.
qed.

(* No check fails, the signature is the definition's, and the memory is fit for the next one. *)
lemma hypertree_cached_signature_is_defined key past m found index fresh message (pk sig : int list) :
  is_cacheable key => is_past key past => m \in past => is_index key index => is_own key past index found =>
  size sig = stateful_signature_bytes (set_of key) =>
  let (prepared, after, ok) = hg_hypertree_prepare sig m key index found in
  ok /\
  sign prepared (stateful_keygen pk key) key index fresh message = (stateful_sign sig pk key index fresh message).`1 /\
  exists later, is_past key (later ++ past) /\ after \in later ++ past.
proof.
move=> ^ cacheable [laid _] so_far known hi own zs.
have [after later [-> goes_on]] /= := hypertree_prepare_is sig key past m index found cacheable so_far known hi own.
split; last by exists later.
have /= -> := stateful_sign_is sig pk key index fresh message laid (cacheable_signs _ _ cacheable hi) zs.
by rewrite /sign /stateful_digest /=; case: (stateful_digest_finish _ _).
qed.

(* What any signer has held passes at every index below the same leaf, so it is not made again. *)
lemma kept_part_is_found key past (m : memory) earlier index l (buffer : int list) :
  is_cacheable key => is_past key past => m \in past => is_index key index => is_upper_layer key l =>
  m.`part_index l = Some earlier => place_at key earlier l = place_at key index l =>
  part_in key l buffer = part_in key l m.`parts =>
  stateful_part_serves (set_of key) earlier index l /\
  stateful_part_authentic (set_of key) (stateful_signer key index l) index buffer (m.`part_tag l).
proof.
move=> cacheable /(past_is_true _ _ cacheable) /allP each /each then_ hi upper held place same.
rewrite /stateful_part_serves /= place /= stateful_part_authentic_is 1:cacheable_signs //; first by clear -upper; smt().
by rewrite same; have [->] := held_part_serves key m earlier index l cacheable then_ hi upper held place.
qed.

(* ---- Instances ---- *)

(* Caches and a file of which nothing passes. *)
lemma some_finds key past index : is_cacheable key => is_index key index => exists found, is_own key past index found.
proof.
move=> ^ cacheable [laid [_ trees]] hi; have [[[d0 _] _] _] := cacheable_signs _ _ cacheable hi.
have tree : forall l, 0 <= l < layers_in (set_of key) => exists t, is_own_tree key index l t.
+ by move=> l /(trees _ _ hi) /some_cache [cache [_ own]]; exists {| made_for = 0; fetched = cache; rebuilt = cache |}.
pose own l := choiceb (is_own_tree key index l) witness; pose blank l := repeat 0 (length_of key l).
pose wrong l := choiceb (fun tag => !part_passes key index l (blank l) tag) witness.
exists (fun l => {| for_path = own l; for_root = own l; for_below = own (l - 1); stored_part = blank l;
  stored_tag = wrong l |}).
split => /= [|l upper]; first by apply (choicebP (is_own_tree key index 0)); apply tree.
have [hl hb] : 0 <= l < layers_in (set_of key) /\ 0 <= l - 1 < layers_in (set_of key) by clear -upper; smt().
rewrite /is_own_layer /= !(choicebP (is_own_tree key index _)) ?tree //=; split.
+ by have /= := stateful_layout _ l laid hl; rewrite /blank /=; clear; smt().
have /= -> // := choicebP (fun tag => !part_passes key index l (blank l) tag) witness _.
have [tag [# _ _ fails]] := some_wrong_tag (stateful_signer key index l) [at CACHE_PART_LEVEL (leaf_at key index l)]
  (blank l) _ => //.
by exists tag; apply fails.
qed.

(* One signer makes a part. A new one finds it in the file at another index below the same leaf. *)
lemma reuse_instance key earlier index l : is_cacheable key => is_index key earlier => is_index key index =>
  is_upper_layer key l => place_at key earlier l = place_at key index l =>
  exists past m found, is_past key past /\ m \in past /\ is_own key past index found /\ m.`part_index l = None /\
    part_passes key index l (found l).`stored_part (found l).`stored_tag /\
    exists maker j, maker \in past /\ maker.`part_index l = Some j /\ place_at key j l = place_at key index l.
proof.
move=> ^ cacheable [laid _] he hi upper place;
  have /= within := stateful_layout _ l laid _; first by clear -upper; smt().
pose m := {| parts = repeat 0 (stateful_signature_bytes (set_of key)); part_index = fun _ => None; part_tag = fun _ =>
  [] |}.
have opened_ : is_past key [m] by rewrite /= /follows /m /=; clear -within; smt().
have [first_ [_ /(_ l upper) own]] := some_finds key [m] earlier cacheable he;
  have ^ every [now _] := past_is_true _ _ cacheable opened_.
have [after [# e then_ _ [j [held same]]]] := ensure_part_is key [m] m earlier l _ cacheable every now he upper own.
rewrite place in same; have [whole passes] := held_part_serves key after j index l cacheable then_ hi upper held same.
have [found [bottom layers]] := some_finds key [after; m] index cacheable hi.
exists [after; m] m (fun k => if k = l then
  {| (found l) with stored_part = part_in key l after.`parts; stored_tag = after.`part_tag l |} else found k).
split; first (split; last by exact opened_).
+ by rewrite /follows; right; exists m l; rewrite upper /=; left; exists earlier (first_ l); rewrite e.
split; first by rewrite /=.
split; last by rewrite /m /= whole passes /=; exists after j.
split => /= [|k other]; first by rewrite ifF //; clear -upper; smt().
case (k = l) => [->|_]; last by apply layers.
have := layers l upper; rewrite /is_own_layer /= => -[# -> -> -> _ _] /=.
by split => [|_]; [rewrite /part_in /=; clear -within; smt() | exists after j].
qed.

(* Two layers of trees with two leaves are cached whole, and so ask nothing of the tags. For any hash, this
   key meets the hypotheses of reuse_instance. *)
lemma cacheable_instance : exists key, is_cacheable key /\ is_index key 0 /\ is_index key 1 /\
  is_upper_layer key 1 /\ place_at key 0 1 = place_at key 1 1.
proof.
pose own := {| Layer_code = 1; Layer_ots_code = 0; Layer_hash = 0; Layer_n = 32; Layer_log_w = 4; Layer_height = 1 |}.
pose s := {| Hypertree_scheme = Scheme_XmssMt; Hypertree_d = 2; Hypertree_layers = repeat own 12 |}.
have each : forall l, 0 <= l < 2 => layer_of s l = own by move=> l hl; rewrite /s /= at_repeat //; clear -hl; smt().
have [d scheme] : layers_in s = 2 /\ s.`Hypertree_scheme = Scheme_XmssMt by rewrite /s.
have one : hypertree_height s 1 = 1 by rewrite (hypertree_height_next s 0) // hypertree_height_0 each // /own.
have two : hypertree_height s 2 = 2 by rewrite (hypertree_height_next s 1) // one each // /own.
have four : hypertree_indices s = 4 by rewrite /hypertree_indices /= d two (pow_next 1).
have layered : is_layered s by rewrite /is_layered d /= => l /each ->; rewrite /own /Winternitz.is_winternitz.
have [key [e form]] : exists key, set_of key = s /\ key.`StatefulKey_form = Form_Definition.
+ by exists (stateful_key s Form_Definition []); apply stateful_key_is.
exists key; rewrite /is_cacheable /is_index /is_upper_layer e form four d /=; split; last first.
+ by rewrite /hypertree_place /= one /index_above.
split; first by left; rewrite /is_xmss_set layered /hypertree_is_xmss /xmss_index_bytes scheme d two /= => l hl;
  rewrite !each.
move=> index l hi hl; have /= := signer_facts key index l _ _; [by rewrite /is_signing e four | by rewrite e d |].
rewrite e each // {2}/own /= => -[wots [_ [h _]]]; apply trees_can_be_cached; rewrite ?wots ?h //; left.
by have /= := stateful_cut key index l; rewrite h; case.
qed.

(* So does every key of every set, if the hash has no collision among the inputs of each tree's tags. *)
lemma stateful_keys_instance s seed : let key = stateful_key s Form_Definition seed in
  is_stateful_set s =>
  (forall index l, 0 <= index < hypertree_indices s => 0 <= l < layers_in s =>
    let signer = stateful_signer key index l in has_no_collision suite_hash signer (true_node signer)) =>
  is_cacheable key /\ is_index key 0.
proof.
move=> /= known free; have [e form] := stateful_key_is s Form_Definition seed; split.
+ apply stateful_keys_are_cacheable => // index l hi hl /=; right; apply tags_tell_nodes_apart; last by apply free.
  have [layered low] := stateful_heights s l known hl.
  have /= := signer_facts (stateful_key s Form_Definition seed) index l _ _; [by rewrite /is_signing e | by rewrite e | rewrite e].
  by move=> [# _ _ ->].
rewrite /is_index e /= some_index.
case: known => [/LmsLayout.lms_set_facts [] //|[scheme code [# which -> some]]].
by have /= /(_ some) [[]] := xmss_set_is scheme code which.
qed.
