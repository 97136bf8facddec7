(* An authentication path leads to the root, in every kind of tree and for any hash. *)
require import AllCore IntDiv List Rust Slices Bits Schemes Batch Merkle Treehash Ksn K2sn Wots.

abbrev [-printing] secret_seed (signer : Signer) =
  part signer.`Signer_sk 0 (node_bytes (key_of signer)).

op fors_secret_at key sk (tree : Tree) (index : int) =
  tweakable key tree (secret_tweak tree.`Tree_key_pair index) sk.

(* The nodes of a tree of FORS or of Winternitz keys. *)
op [opaque smt_opaque] nodes_of key sk (tree : Tree) : nodes = tree_over key tree (fun i =>
  if tree.`Tree_kind = TreeKind_Fors then
    tweakable key tree (node_tweak tree.`Tree_key_pair 0 i) (fors_secret_at key sk tree i)
  else wots_leaf key sk tree i).

lemma nodes_of_is_tree key sk tree : is_plain key => is_tree key tree (nodes_of key sk tree).
proof.
move=> plain; rewrite /nodes_of; apply tree_over_is_tree => // p /=.
by case (tree.`Tree_kind = TreeKind_Fors) => _; [apply size_tweakable | apply size_wots_leaf].
qed.

lemma size_nodes_of key sk tree level p : is_plain key => size (nodes_of key sk tree level p) =
  node_bytes key.
proof. by move=> /(nodes_of_is_tree key sk tree) [+ _]; apply. qed.

lemma fors_leaves_is count leaves key sk tree first_ :
  is_plain key => 0 < count <= 4294967296 => size leaves = node_bytes key * count =>
    size leaves <= 4096 =>
  fors_leaves leaves key sk tree first_ = table (node_bytes key) count (fun k =>
    tweakable key tree (node_tweak tree.`Tree_key_pair 0 (first_ + k)) (fors_secret_at key sk tree
      (first_ + k))).
proof.
move=> ^ plain [_ [hn _]] ^ hc [c0 _] zl small; have z0 := size_ge0 leaves.
have length : max 0 (node_bytes key * count) = node_bytes key * count by rewrite -zl; clear -z0;
  smt().
rewrite /fors_leaves /= zl mulKz 1:/# (hash_runs_is count 0 (part _ _ _)) // 1:/secret_tweak //.
rewrite part_written //=; first by rewrite -zl.
rewrite (hash_runs_is count (node_bytes key)) //; apply eq_table => // k h /=.
rewrite item_table //= 1:size_tweakable // pdiv_small // pmod_small //.
by rewrite /fors_secret_at /run_tweak /node_tweak /secret_tweak.
qed.

lemma wots_grows signer :
  is_wots (key_of signer) =>
    grows signer (nodes_of (key_of signer) (secret_seed signer) signer.`Signer_tree).
proof.
move=> ^ wots [plain [suite _]]; split => //; split; first by apply nodes_of_is_tree.
move=> buffer first_ count c0 f0 f1 zb small; rewrite /tree_leaves suite /nodes_of tree_over_leaves
  /=.
have hc : 0 < count <= 4294967296 by clear -c0 f0 f1; smt().
rewrite (: (key_of signer).`Instance_encoding <> Encoding_Lamport) /=; first by clear -wots; smt().
by case (signer.`Signer_tree.`Tree_kind = TreeKind_Fors) => _;
  [apply fors_leaves_is | apply wots_leaves_is].
qed.

(* ---- The theorem ---- *)

lemma path_leads_to_root (leaf root path : int list) signer index h :
  is_k2sn (key_of signer) \/ is_wots (key_of signer) =>
  0 <= index < 4294967296 => 0 <= h <= 32 =>
  size leaf = node_bytes (key_of signer) => size root = size leaf => size path = size leaf * h =>
  merkle_climb (tree_leaves leaf signer index) (key_of signer) signer.`Signer_tree index
    (tree_path path signer index) =
  tree_node root signer (merkle_ancestor index h).
proof.
move=> suite hi hh zl; rewrite zl => zr zp.
have [N ^ gr [plain [^ tr [sizes _] leaves]]] : exists N, grows signer N.
+ by case: suite => [/k2sn_grows|/wots_grows] gr;
    [exists (k2sn_nodes signer) | exists (nodes_of (key_of signer) (secret_seed signer)
    signer.`Signer_tree)].
have hn : 0 < node_bytes (key_of signer) <= 72 by clear -plain; smt().
rewrite (leaves _ _ 1) //; 1..3: by clear -hi hn zl; smt().
rewrite table_one /= ?sizes //; first by case: hn.
rewrite (tree_path_is N h) // merkle_climb_path //; first by clear -hh; smt().
by rewrite /merkle_ancestor (tree_node_is N) // ancestor_is_node.
qed.

(* Keys of both kinds exist. They serve as instances for chains and one-time signatures too. *)
lemma keys_instance :
  is_k2sn (k2sn_instance (get K2SN_SETS 0) Form_Definition []) /\
  is_wots (thash_instance Suite_Xmss Form_Definition 0 32 4 10 []) /\
  no_earlier [3] [0] /\ no_earlier [15] [3].
proof.
rewrite /is_k2sn /is_wots /is_plain /k2sn_instance /thash_instance /=.
by rewrite /no_earlier /get /Winternitz.is_winternitz /= /#.
qed.

(* So do keys in each encoding: XMSS's, one that is made as SPHINCS-256's is, and a row's of SPHINCS-alpha. *)
lemma encodings_instance encoding : encoding <> Encoding_Lamport =>
  exists key, is_wots key /\ key.`Instance_encoding = encoding.
proof.
case: encoding => //=.
+ by exists (thash_instance Suite_Xmss Form_Definition 0 32 4 10 []); have [_ [-> _]] := keys_instance;
    rewrite /thash_instance.
+ have /hasP [s [_ /= [alpha [suite [n [w len]]]]]] : has (fun s => s.`SlhSet_variant = SlhVariant_Alpha /\
    s.`SlhSet_suite = Suite_SlhSha2 /\ s.`SlhSet_n = 16 /\ (0 < s.`SlhSet_w <= 256) /\ 0 < s.`SlhSet_len <= 256)
    SLH_RELATIVES by rewrite /SLH_RELATIVES.
  by exists (slh_instance s Form_Definition []); rewrite /is_wots /is_plain /slh_instance /thash_instance alpha /= suite n w len.
exists {| (thash_instance Suite_Sphincs256 Form_Definition 19 32 4 5 []) with
  Instance_encoding = Encoding_ChecksumLowFirst |}.
by rewrite /is_wots /is_plain /thash_instance /Winternitz.is_winternitz.
qed.
