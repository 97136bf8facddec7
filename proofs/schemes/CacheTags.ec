(* What `tells_apart` asks of the hash: that it has no collision in some finite sets of inputs. *)
require import AllCore IntDiv List Rust Slices Items Bits Schemes Bytes Batch Treehash CacheSlots Cache.

(* 32 bytes of the hash in a row of HASH_FUNCTIONS, of a message in pieces, by these three functions. *)
op hash_by (start : int -> Hash) (absorb : Hash -> int list -> Hash) (finish : int -> Hash -> int list * Hash)
    (row : int) (pieces : int list list) =
  bytes 32 (finish 32 (foldl absorb (start row) pieces)).`1.

(* The specification's hash. *)
op suite_hash = hash_by hash_start' hash_absorb' hash_finish'.

op [opaque smt_opaque] le32 value = store_le32 [] value.
op [opaque smt_opaque] le64 value = le32 (value %% 4294967296) ++ le32 (value %/ 4294967296 %% 4294967296).

op [smt_opaque] tag_address (tree : Tree) (id : NodeId) =
  le32 tree.`Tree_layer ++ le64 tree.`Tree_number ++ le32 id.`NodeId_level ++ le64 id.`NodeId_position.

op tag_input signer id (node : int list) = [signer.`Signer_cache_key; tag_address signer.`Signer_tree id; node].

(* Take any one node of the tree, and put each of the tree's addresses before it in turn. The hash has
   no collision among those inputs, which are fewer than 2^(h + 1). *)
op [smt_opaque] has_no_collision (hash : int -> int list list -> int list) signer (node : NodeId -> int list) =
  forall id a b, in_tree (key_of signer) id => in_tree (key_of signer) a => in_tree (key_of signer) b =>
    hash (key_of signer).`Instance_hash (tag_input signer a (node id)) =
      hash (key_of signer).`Instance_hash (tag_input signer b (node id)) =>
    tag_input signer a (node id) = tag_input signer b (node id).

lemma size_le32 value : size (le32 value) = 4 by rewrite /le32 size_store_le32.

lemma size_le64 value : size (le64 value) = 8 by rewrite /le64 size_cat !size_le32.

lemma size_tag_address tree id : size (tag_address tree id) = 24.
proof. by rewrite /tag_address; do 3! rewrite size_cat ?size_le64 ?size_le32. qed.

lemma store_le32_is s value : store_le32 s value = le32 value by rewrite /le32 /store_le32.

lemma store_le64_is s value : size s = 8 => store_le64 s value = le64 value.
proof.
move=> zs; rewrite /store_le64 /le64 /= !store_le32_is.
have := size_le32 (value %% 4294967296); have := size_le32 (value %/ 4294967296 %% 4294967296).
by move: (le32 _) (le32 _) => a b za zb; apply same_items; smt(@Get).
qed.

lemma cache_tag_hashes signer id node :
  cache_tag signer id node = suite_hash (key_of signer).`Instance_hash (tag_input signer id node).
proof.
rewrite /cache_tag /= !store_le64_is //; pose address := set_part _ 16 8 _.
suff -> : address = tag_address signer.`Signer_tree id.
+ by rewrite /suite_hash /hash_by /tag_input /hash_finish /hash_absorb /hash_start /= (: max 0 32 = 32) //;
    case: (hash_finish' _ _).
rewrite /address /tag_address; clear address.
rewrite !store_le32_is; have := size_le32 signer.`Signer_tree.`Tree_layer; have := size_le32 id.`NodeId_level.
have := size_le64 signer.`Signer_tree.`Tree_number; have := size_le64 id.`NodeId_position.
by move: (le32 _) (le32 _) (le64 _) (le64 _); clear => a b c d *; apply same_items; smt(@Get).
qed.

lemma le32_injective x y : 0 <= x < 4294967296 => 0 <= y < 4294967296 => le32 x = le32 y => x = y.
proof. by move=> hx hy @/le32 e; rewrite -(load_store_le32 [] x) // e load_store_le32. qed.

lemma addresses_differ key tree a b : levels key <= MAX_HEIGHT => in_tree key a => in_tree key b =>
  tag_address tree a = tag_address tree b => a = b.
proof.
case: a b => l p [m q] low [/= hl hp] [/= hm hq].
have [_ few_p] := pow_small (levels key - l) _; [by clear -low hl; smt() | have [_ few_q] := pow_small (levels key - m) _].
+ by clear -low hm; smt().
have [word_p word_q] : 0 <= p < 4294967296 /\ 0 <= q < 4294967296 by move: (2 ^ _) (2 ^ _) hp hq few_p few_q; clear; smt().
rewrite /tag_address /= -!(catA (_ ++ _)) eqseq_cat //= eqseq_cat ?size_le32 // /le64 eqseq_cat ?size_le32 //.
rewrite (pmod_small p) // (pmod_small q) // => -[# e f _].
by rewrite (le32_injective p q) // (le32_injective l m) //; clear -low hl hm; smt().
qed.

(* ---- The theorem ---- *)

lemma tags_tell_nodes_apart signer node : levels (key_of signer) <= MAX_HEIGHT =>
  has_no_collision suite_hash signer node => tells_apart (key_of signer) node (cache_tag signer).
proof.
move=> low free id other inside also ne _; rewrite !cache_tag_hashes; apply: contra ne.
move=> /(free id other id inside also inside); rewrite /tag_input /= => e.
by rewrite (addresses_differ _ _ _ _ low also inside e).
qed.

(* ---- An instance ---- *)

lemma is_bytes_le32 value : is_bytes (le32 value).
proof. by rewrite /is_bytes /le32 /store_le32 /get /= /#. qed.

lemma is_bytes_tag_address tree id : is_bytes (tag_address tree id).
proof. by rewrite /tag_address /le64; do! apply is_bytes_join; apply is_bytes_le32. qed.

(* Three functions in the place of the hash's have no such collision, for all signers at once and whatever
   their nodes are. They give out the last piece but one, which is the address. *)
lemma tags_instance : exists start absorb finish, forall signer node,
  has_no_collision (hash_by start absorb finish) signer node.
proof.
exists (fun _ => witness) (fun (h : Hash) piece => {| h with Hash_state = h.`Hash_block; Hash_block = piece |})
  (fun _ (h : Hash) => (h.`Hash_state, h)) => signer node id a b _ _ _; rewrite /hash_by /tag_input /=.
have := size_tag_address signer.`Signer_tree; have := is_bytes_tag_address signer.`Signer_tree.
move: (tag_address _) => address byte length e; apply same_items; rewrite !length // => j hj.
have : get (bytes 32 (address a)) j = get (bytes 32 (address b)) j by rewrite e.
rewrite /bytes !get_mkseq /=; 1,2: by clear -hj; smt().
by rewrite !pmod_small //; apply byte; rewrite length.
qed.
