(* The functions of stateful_kept.rs. A signer depends on the index only through its tree, and an upper
   layer's part only through its leaf. *)
require import AllCore IntDiv List Rust Slices Bits Schemes Bytes Batch Treehash Stateful Lms StatefulParts.
require import CacheSlots Cache.

op is_u64 (index : int) = 0 <= index < 18446744073709551616.

abbrev [-printing] number_at key index l = (place_at key index l).`Place_tree.`Tree_number.

lemma signing_is_u64 key index : is_signing key index => is_u64 index.
proof. by move=> [layered [_ /(index_range _ _ layered) []]]. qed.

(* ---- Places ---- *)

(* The tree and the leaf are the quotient and the remainder of one number. *)
lemma place_is_position s index l : is_layered s => is_u64 index => 0 <= l < layers_in s =>
  let position = index %/ 2 ^ hypertree_height s l in
  hypertree_place s index l = {| Place_leaf = position %% 2 ^ height_in s l; Place_tree =
    {| Tree_kind = TreeKind_Merkle; Tree_layer = l; Tree_number = position %/ 2 ^ height_in s l;
      Tree_key_pair = 0 |} |}.
proof.
move=> ^ layered [hd each] hi hl; have [hh _] := each l hl; clear each.
rewrite /hypertree_place /= (pmod_small l); first by clear -hl hd; smt().
have -> : index_above index (hypertree_height s l) = index %/ 2 ^ hypertree_height s l.
+ rewrite /index_above; case (hypertree_height s l < 64) => // big; rewrite pdiv_small //.
  by have := pow_le 64 (hypertree_height s l); rewrite pow_64; move: (2 ^ _); clear -hi big; smt().
have [+ _] := div_mod_within _ _ _ (pow_positive (hypertree_height s l)) hi; move: (index %/ _) => position range /=.
have := mod_pow position (height_in s l); have := pow_le (height_in s l) 32; rewrite pow_32.
have : 0 <= position %/ 2 ^ height_in s l * 2 ^ height_in s l.
+ by rewrite StdOrder.IntOrder.pmulr_lge0 2:divz_ge0 ?pow_positive; case: range.
rewrite divzE; move: (position %% _) => leaf; move: (2 ^ _) => leaves; clear -hh range => *.
by rewrite (pmod_small (position - leaf)) 2:pmod_small /#.
qed.

lemma same_place key i j l : is_layered (set_of key) => is_u64 i => is_u64 j => 0 <= l < layers_in (set_of key) =>
  (place_at key i l = place_at key j l <=> number_at key i l = number_at key j l /\
  leaf_at key i l = leaf_at key j l) /\
  (0 < l => (place_at key i l = place_at key j l <=> number_at key i (l - 1) = number_at key j (l - 1))).
proof.
move=> layered hi hj hl; have /= -> := place_is_position _ i l layered hi hl.
have /= -> /= := place_is_position _ j l layered hj hl; move=> l0;
  have hb : 0 <= l - 1 < layers_in (set_of key) by clear -hl l0; smt().
have [_ ->] := hypertree_place_is _ i _ layered hi hb; have [_ ->] /= := hypertree_place_is _ j _ layered hj hb.
move: (i %/ _) (j %/ _) (2 ^ height_in _ _) => a b leaves; split => [[q r]|-> //].
by rewrite (divz_eq a leaves) q r -divz_eq.
qed.

(* In HSS, the seed and the I of a tree come from the signer and the leaf above it, and so on up. *)
lemma same_signer key i j l : is_layered (set_of key) => is_u64 i => is_u64 j => 0 <= l < layers_in (set_of key) =>
  number_at key i l = number_at key j l => stateful_signer key i l = stateful_signer key j l.
proof.
move=> ^ layered [hd _] hi hj;
  pose correct depth (f : _ -> _ -> _ -> Signer) := forall l, layers_in (set_of key) - l <= depth =>
  0 <= l < layers_in (set_of key) => number_at key i l = number_at key j l => f key i l = f key j l.
suff ok : correct 64 stateful_signer by move=> hl; apply ok => //; clear -hd hl; smt().
rewrite /stateful_signer; apply recursion_ind => {l} [f l le hl|depth self _ ih l le hl number].
+ by have // : false by clear -le hl; smt().
have tree : (place_at key i l).`Place_tree = (place_at key j l).`Place_tree by move: number; rewrite /hypertree_place.
rewrite /stateful_signer'body /= tree; case (l + 1 < layers_in (set_of key)) => //= lt.
have above : 0 <= l + 1 < layers_in (set_of key) by clear -hl lt; smt().
have /= [_ same] := same_place key i j (l + 1) layered hi hj above.
have place : place_at key i (l + 1) = place_at key j (l + 1) by rewrite same //; clear -hl; smt().
by rewrite place (ih (l + 1)) ?place //; clear -le; smt().
qed.

lemma same_part key i j l : is_layered (set_of key) => is_u64 i => is_u64 j => 0 < l < layers_in (set_of key) =>
  place_at key i l = place_at key j l =>
  stateful_signer key i l = stateful_signer key j l /\ true_part key i l = true_part key j l.
proof.
move=> layered hi hj ^ upper [l0 _] place.
have [hl hb] : 0 <= l < layers_in (set_of key) /\ 0 <= l - 1 < layers_in (set_of key) by clear -upper; smt().
have own := same_signer key i j l layered hi hj hl _; first by rewrite place.
have below := same_signer key i j _ layered hi hj hb _; first by have [_ <-] := same_place key i j l layered hi hj hl.
by rewrite /true_part /before_path /after_path /lms_randomizer /key_at /identifier /layer_signature /layer_path
  /layer_root /layer_nodes own below place.
qed.

(* ---- The functions ---- *)

lemma stateful_follow_is key earlier index l : is_signing key index => is_u64 earlier =>
  0 <= l < layers_in (set_of key) =>
  (stateful_follow (stateful_signer key earlier l) key index).`1 = stateful_signer key index l.
proof.
move=> ^ /signing_is_u64 hi [layered [form _]] he hl; rewrite /stateful_follow /=.
have /= [-> _] := stateful_signer_is key earlier l layered form hl.
have -> : (place_at key earlier l).`Place_tree.`Tree_layer = l by have [_ ->] := hypertree_place_is _ _ l layered he hl.
by case (number_at key earlier l = number_at key index l) => //=; apply same_signer.
qed.

lemma stateful_part_serves_is key made_for index l : is_layered (set_of key) => is_u64 made_for => is_u64 index =>
  0 <= l < layers_in (set_of key) =>
  stateful_part_serves (set_of key) made_for index l <=> place_at key made_for l = place_at key index l.
proof. by move=> layered hm hi hl; have [-> _] := same_place key _ _ l layered hm hi hl;
  rewrite /stateful_part_serves. qed.

op part_in key l (parts : int list) = part parts (start_of key l) (length_of key l).

(* The tag is right for these bytes, under the address of the layer, the tree and the leaf of `index`. *)
op part_passes key index l (bytes_ tag : int list) =
  cache_authentic (stateful_signer key index l) (at CACHE_PART_LEVEL (leaf_at key index l)) bytes_ tag.

lemma stateful_part_authentic_is key index l parts tag : is_signing key index => 0 <= l < layers_in (set_of key) =>
  stateful_part_authentic (set_of key) (stateful_signer key index l) index parts tag =
    part_passes key index l (part_in key l parts) tag.
proof.
move=> ok hl; have /= [# _ _ _ _ _ layer _ _ _ _ _ _] := signer_facts key index l ok hl.
by rewrite /stateful_part_authentic /cache_part_authentic /= layer.
qed.

lemma stateful_part_seal_is tag key index l below root parts : let signer = stateful_signer key index l in
  is_signing key index => 0 <= l < layers_in (set_of key) =>
  stateful_upper_valid (set_of key) signer index below root parts =>
  exists sealed, stateful_part_seal tag (set_of key) signer index below root parts = (sealed, true) /\
    part_passes key index l (part_in key l parts) sealed.
proof.
move=> /= ok hl valid; have /= [# _ _ _ _ _ layer _ _ _ _ _ _] := signer_facts key index l ok hl.
rewrite /stateful_part_seal valid /= layer; pose sealed := cache_part_seal _ _ _; exists sealed.
by rewrite /sealed /part_passes /part_in /cache_part_seal /cache_seal cache_authentic_is /= bytes_equal_same.
qed.

lemma stateful_part_copy_is sig key l parts :
  stateful_part_copy sig (set_of key) l parts = set_part sig (start_of key l) (length_of key l) (part_in key l parts).
proof. by rewrite /stateful_part_copy. qed.
