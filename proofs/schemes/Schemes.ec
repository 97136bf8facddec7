(* Generated from spec/hacspec by `make extract`. Do not edit. *)
require import AllCore IntDiv List.
require Rust.

type Suite = [Suite_K2sn | Suite_SlhSha2 | Suite_SlhShake | Suite_Xmss | Suite_Lms | Suite_AsconSign | Suite_KSphincs | Suite_Sphincs256].
op Suite'value (variant : Suite) : int =
  with variant = Suite_K2sn => 1
  with variant = Suite_SlhSha2 => 2
  with variant = Suite_SlhShake => 3
  with variant = Suite_Xmss => 4
  with variant = Suite_Lms => 5
  with variant = Suite_AsconSign => 6
  with variant = Suite_KSphincs => 7
  with variant = Suite_Sphincs256 => 8.

type Form = [Form_Definition | Form_Laned].
op Form'value (variant : Form) : int =
  with variant = Form_Definition => 0
  with variant = Form_Laned => 1.

type Encoding = [Encoding_Checksum | Encoding_ConstantSum | Encoding_ChecksumLowFirst | Encoding_Lamport].
op Encoding'value (variant : Encoding) : int =
  with variant = Encoding_Checksum => 0
  with variant = Encoding_ConstantSum => 1
  with variant = Encoding_ChecksumLowFirst => 2
  with variant = Encoding_Lamport => 3.

type ConstantSum = {
  ConstantSum_w : int;
  ConstantSum_len : int;
}.

type HashFamily = [HashFamily_Sha2 | HashFamily_Sha3 | HashFamily_Shake | HashFamily_Ascon | HashFamily_ChaCha12 | HashFamily_Lsh | HashFamily_TandemCham | HashFamily_TandemLea | HashFamily_Blake].
op HashFamily'value (variant : HashFamily) : int =
  with variant = HashFamily_Sha2 => 0
  with variant = HashFamily_Sha3 => 1
  with variant = HashFamily_Shake => 2
  with variant = HashFamily_Ascon => 3
  with variant = HashFamily_ChaCha12 => 4
  with variant = HashFamily_Lsh => 5
  with variant = HashFamily_TandemCham => 6
  with variant = HashFamily_TandemLea => 7
  with variant = HashFamily_Blake => 8.

type Hash = {
  Hash_family : HashFamily;
  Hash_padded : bool;
  Hash_block_bytes : int;
  Hash_filled : int;
  Hash_length : int;
  Hash_state : int list;
  Hash_block : int list;
}.

type Instance = {
  Instance_suite : Suite;
  Instance_form : Form;
  Instance_mode : int;
  Instance_height : int;
  Instance_kept_level : int;
  Instance_node_bytes : int;
  Instance_encoding : Encoding;
  Instance_log_w : int;
  Instance_constant_sum : ConstantSum;
  Instance_robust : bool;
  Instance_hash : int;
  Instance_public_seed : int list;
  Instance_seeded : Hash list;
  Instance_masks : int list;
}.

op [opaque smt_opaque] cache_subtree_height (instance_ : Instance) : int =
  instance_.`Instance_kept_level.

op [opaque smt_opaque] cache_subtree_count (instance_ : Instance) : int =
  ((1 * (2 ^ (instance_.`Instance_height - (cache_subtree_height instance_)))) %% 4294967296).

op [opaque smt_opaque] cache_slot_count (instance_ : Instance) : int =
  let lower_ = ((4 * (2 ^ (cache_subtree_height instance_))) %% 18446744073709551616) in
  ((((2 * (cache_subtree_count instance_)) - 1) + lower_) - 4).

type TreeKind = [TreeKind_LTree | TreeKind_Merkle | TreeKind_Fors].
op TreeKind'value (variant : TreeKind) : int =
  with variant = TreeKind_LTree => 0
  with variant = TreeKind_Merkle => 1
  with variant = TreeKind_Fors => 2.

type Tree = {
  Tree_kind : TreeKind;
  Tree_layer : int;
  Tree_number : int;
  Tree_key_pair : int;
}.

type Signer = {
  Signer_instance : Instance;
  Signer_tree : Tree;
  Signer_sk : int list;
  Signer_cache_key : int list;
}.

type NodeId = {
  NodeId_level : int;
  NodeId_position : int;
}.

op [opaque smt_opaque] cache_keeps (instance_ : Instance) (index_ : int) (id_ : NodeId) : bool =
  let s_ = (cache_subtree_height instance_) in
  (if (s_ <= id_.`NodeId_level) then
    true
  else
    let subtree_ = (id_.`NodeId_position %/ (2 ^ (s_ - id_.`NodeId_level))) in
    ((subtree_ = (index_ %/ (2 ^ s_))) \/ (subtree_ = ((index_ %/ (2 ^ s_)) + 1)))).

abbrev [-printing] MAX_NODE_BYTES : int = 72.

abbrev [-printing] CACHE_TAG_BYTES : int = 32.

op [opaque smt_opaque] cache_record_bytes (instance_ : Instance) : int =
  (instance_.`Instance_node_bytes + CACHE_TAG_BYTES).

op [opaque smt_opaque] cache_slot (instance_ : Instance) (id_ : NodeId) : int =
  let s_ = (cache_subtree_height instance_) in
  (if (s_ <= id_.`NodeId_level) then
    let width_ = ((1 * (2 ^ (instance_.`Instance_height - id_.`NodeId_level))) %% 18446744073709551616) in
    ((width_ - 1) + id_.`NodeId_position)
  else
    let ring_ = ((2 * (2 ^ (s_ - id_.`NodeId_level))) %% 18446744073709551616) in
    (((((2 * (cache_subtree_count instance_)) - 1) + ring_) - 4) + (Rust.bit_and id_.`NodeId_position (ring_ - 1)))).

op [opaque smt_opaque] store_le64 (bytes_ : int list) (value_ : int) : int list =
  let bytes_ = (Rust.set_part bytes_ 0 4 (Rust.store_le32 (Rust.part bytes_ 0 4) (value_ %% 4294967296))) in
  let bytes_ = (Rust.set_part bytes_ 4 4 (Rust.store_le32 (Rust.part bytes_ 4 4) ((value_ %/ 4294967296) %% 4294967296))) in
  bytes_.

op hash_start' : int -> Hash.
op [opaque smt_opaque] hash_start (row_ : int) : Hash =
  let out'1 = (hash_start' row_) in
  out'1.

op hash_absorb' : Hash -> int list -> Hash.
op [opaque smt_opaque] hash_absorb (hash_ : Hash) (piece_ : int list) : Hash =
  let out'1 = (hash_absorb' hash_ piece_) in
  out'1.

op hash_finish' : int -> Hash -> int list * Hash.
op [opaque smt_opaque] hash_finish (output_ : int list) (hash_ : Hash) : int list * Hash =
  let (out'1, out'2) = (hash_finish' (size output_) hash_) in
  ((Rust.bytes (size output_) out'1), out'2).

op [opaque smt_opaque] cache_tag (signer_ : Signer) (id_ : NodeId) (node_ : int list) : int list =
  let address_ = (Rust.repeat 0 24) in
  let address_ = (Rust.set_part address_ 0 4 (Rust.store_le32 (Rust.part address_ 0 4) signer_.`Signer_tree.`Tree_layer)) in
  let address_ = (Rust.set_part address_ 4 8 (store_le64 (Rust.part address_ 4 8) signer_.`Signer_tree.`Tree_number)) in
  let address_ = (Rust.set_part address_ 12 4 (Rust.store_le32 (Rust.part address_ 12 4) id_.`NodeId_level)) in
  let address_ = (Rust.set_part address_ 16 8 (store_le64 (Rust.part address_ 16 8) id_.`NodeId_position)) in
  let hash_ = (hash_start signer_.`Signer_instance.`Instance_hash) in
  let hash_ = (hash_absorb hash_ signer_.`Signer_cache_key) in
  let hash_ = (hash_absorb hash_ address_) in
  let hash_ = (hash_absorb hash_ node_) in
  let tag_ = (Rust.repeat 0 CACHE_TAG_BYTES) in
  let (out'1, out'2) = (hash_finish tag_ hash_) in
  let tag_ = out'1 in
  let hash_ = out'2 in
  tag_.

op [opaque smt_opaque] bytes_equal (a_ : int list) (b_ : int list) : bool =
  let difference_ = 0 in
  let difference_ = (Rust.loop 0 (size a_) difference_ (fun (difference_ : int) (k_ : int) =>
    let difference_ = (Rust.bit_or difference_ (Rust.bit_xor (Rust.get a_ k_) (Rust.get b_ k_))) in
    difference_)) in
  (difference_ = 0).

op [opaque smt_opaque] cache_authentic (signer_ : Signer) (id_ : NodeId) (node_ : int list) (tag_ : int list) : bool =
  let expected_ = (cache_tag signer_ id_ node_) in
  let verdict_ = [(b2i (bytes_equal expected_ tag_))] in
  ((Rust.get verdict_ 0) = 1).

op [opaque smt_opaque] cache_load (node_ : int list) (cache_ : int list) (signer_ : Signer) (id_ : NodeId) : int list * bool =
  let length_ = (cache_record_bytes signer_.`Signer_instance) in
  let start_ = (length_ * (cache_slot signer_.`Signer_instance id_)) in
  let record_ = (Rust.part cache_ start_ length_) in
  let node_ = (Rust.part record_ 0 (length_ - CACHE_TAG_BYTES)) in
  (node_, (cache_authentic signer_ id_ node_ (Rust.part record_ (length_ - CACHE_TAG_BYTES) ((size record_) - (length_ - CACHE_TAG_BYTES))))).

abbrev [-printing] CACHE_GROUP : int = 8.

op [opaque smt_opaque] min_length (a_ : int) (b_ : int) : int =
  (if (a_ < b_) then
    a_
  else
    b_).

abbrev [-printing] CFF_T : int = 262.

abbrev [-printing] PACK9_BYTES : int = 72.

abbrev [-printing] K2SN_NODE_BYTES : int = PACK9_BYTES.

abbrev [-printing] KSN_Y_BYTES : int = (CFF_T * K2SN_NODE_BYTES).

abbrev [-printing] SEED_BYTES : int = 32.

abbrev [-printing] KSN_SEEDS_BYTES : int = (CFF_T * SEED_BYTES).

type K2snType = [K2snType_Seeds | K2snType_Randomizer | K2snType_OneTimeKey | K2snType_LTree | K2snType_MainTree | K2snType_Expansion].
op K2snType'value (variant : K2snType) : int =
  with variant = K2snType_Seeds => 0
  with variant = K2snType_Randomizer => 1
  with variant = K2snType_OneTimeKey => 2
  with variant = K2snType_LTree => 3
  with variant = K2snType_MainTree => 4
  with variant = K2snType_Expansion => 5.

op [opaque smt_opaque] k2sn_nonce (instance_ : Instance) (kind_ : K2snType) (l_ : int) (i_ : int) (u_ : int) : int list =
  let nonce_ = (Rust.repeat 0 12) in
  let nonce_ = (Rust.set nonce_ 0 ((K2snType'value kind_) %% 256)) in
  let nonce_ = (Rust.set nonce_ 1 instance_.`Instance_mode) in
  let nonce_ = (Rust.set nonce_ 2 (instance_.`Instance_height %% 256)) in
  let nonce_ = (Rust.set nonce_ 3 (l_ %% 256)) in
  let nonce_ = (Rust.set_part nonce_ 4 4 (Rust.store_le32 (Rust.part nonce_ 4 4) i_)) in
  let nonce_ = (Rust.set_part nonce_ 8 4 (Rust.store_le32 (Rust.part nonce_ 8 4) u_)) in
  nonce_.

op chacha20' : int -> int list -> int -> int list -> int list.
op [opaque smt_opaque] chacha20 (stream_ : int list) (key_ : int list) (counter_ : int) (nonce_ : int list) : int list =
  let out'1 = (chacha20' (size stream_) key_ counter_ nonce_) in
  (Rust.bytes (size stream_) out'1).

op key_stream_laned' : int list -> int list -> int list -> int list.
op [opaque smt_opaque] key_stream_laned (stream_ : int list) (key_ : int list) (nonce_ : int list) : int list =
  let out'1 = (key_stream_laned' stream_ key_ nonce_) in
  (Rust.bytes (size stream_) out'1).

op [opaque smt_opaque] key_stream (stream_ : int list) (form_ : Form) (key_ : int list) (nonce_ : int list) : int list =
  let stream_ = (if (form_ = Form_Definition) then
    let stream_ = (chacha20 stream_ key_ 0 nonce_) in
    stream_
  else
    let stream_ = (key_stream_laned stream_ key_ nonce_) in
    stream_) in
  stream_.

op [opaque smt_opaque] ksn_seeds (seeds_ : int list) (instance_ : Instance) (sk_ : int list) (i_ : int) : int list =
  let nonce_ = (k2sn_nonce instance_ K2snType_Seeds 0 i_ 0) in
  let seeds_ = (key_stream seeds_ instance_.`Instance_form (Rust.part sk_ 0 32) nonce_) in
  seeds_.

abbrev [-printing] KSN_X_BYTES : int = 128.

abbrev [-printing] KSN_SIGMA_BYTES : int = (8 * KSN_X_BYTES).

op [opaque smt_opaque] ksn_a (instance_ : Instance) (i_ : int) : int list =
  let nonce_ = (k2sn_nonce instance_ K2snType_OneTimeKey 0 i_ 0) in
  let a_ = (Rust.repeat 0 KSN_SIGMA_BYTES) in
  let a_ = (key_stream a_ instance_.`Instance_form (Rust.part instance_.`Instance_public_seed 0 32) nonce_) in
  a_.

op [opaque smt_opaque] ksn_x (instance_ : Instance) (s_ : int list) (i_ : int) (j_ : int) : int list =
  let nonce_ = (k2sn_nonce instance_ K2snType_Expansion 0 i_ j_) in
  let x_ = (Rust.repeat 0 KSN_X_BYTES) in
  let x_ = (chacha20 x_ s_ 0 nonce_) in
  x_.

abbrev [-printing] SWIFFT_N : int = 64.

abbrev [-printing] SWIFFT_MAX_ROWS : int = 32.

op [opaque smt_opaque] mat (a_ : int list) (s_ : int list) : int list =
  let m_ = ((size s_) %/ SWIFFT_N) in
  let a_ = (Rust.loop 0 (size s_) a_ (fun (a_ : int list) (k_ : int) =>
    let a_ = (Rust.set a_ k_ (Rust.get s_ ((m_ * (k_ %% SWIFFT_N)) + (k_ %/ SWIFFT_N)))) in
    a_)) in
  a_.

op [opaque smt_opaque] bit_of (s_ : int list) (p_ : int) : int =
  (Rust.bit_and ((Rust.get s_ (p_ %/ 8)) %/ (2 ^ (p_ %% 8))) 1).

abbrev [-printing] SWIFFT_OMEGA : int = 42.

abbrev [-printing] SWIFFT_Q : int = 257.

op [opaque smt_opaque] omega_powers : int list =
  let powers_ = (Rust.repeat 0 (2 * SWIFFT_N)) in
  let power_ = 1 in
  let (powers_, power_) = (Rust.loop 0 (2 * SWIFFT_N) (powers_, power_) (fun (state' : int list * int) (k_ : int) =>
    let (powers_, power_) = state' in
    let powers_ = (Rust.set powers_ k_ (power_ %% 65536)) in
    let power_ = ((power_ * SWIFFT_OMEGA) %% SWIFFT_Q) in
    (powers_, power_))) in
  powers_.

op [opaque smt_opaque] swifft_e (p_ : int) : int =
  ((((((32 * (p_ %% 2)) + (16 * ((p_ %/ 2) %% 2))) + (8 * ((p_ %/ 4) %% 2))) + (4 * ((p_ %/ 8) %% 2))) + (2 * ((p_ %/ 16) %% 2))) + (p_ %/ 32)).

op [opaque smt_opaque] gswifft (a_ : int list) (x_ : int list) : int list =
  let powers_ = (omega_powers) in
  let z_ = (Rust.repeat 0 SWIFFT_N) in
  let z_ = (Rust.loop 0 SWIFFT_N z_ (fun (z_ : int list) (i_ : int) =>
    let weight_ = (Rust.repeat 0 SWIFFT_N) in
    let weight_ = (Rust.loop 0 SWIFFT_N weight_ (fun (weight_ : int list) (p_ : int) =>
      let weight_ = (Rust.set weight_ p_ (Rust.get powers_ ((((2 * i_) + 1) * (swifft_e p_)) %% (2 * SWIFFT_N)))) in
      weight_)) in
    let sum_ = 0 in
    let sum_ = (Rust.loop 0 ((size x_) %/ SWIFFT_N) sum_ (fun (sum_ : int) (r_ : int) =>
      let row_ = 0 in
      let row_ = (Rust.loop 0 SWIFFT_N row_ (fun (row_ : int) (p_ : int) =>
        let row_ = ((row_ + ((Rust.get x_ ((SWIFFT_N * r_) + p_)) * (Rust.get weight_ p_))) %% 4294967296) in
        row_)) in
      let sum_ = (sum_ + ((Rust.get a_ ((SWIFFT_N * r_) + i_)) * (row_ %% SWIFFT_Q))) in
      sum_)) in
    let z_ = (Rust.set z_ i_ ((sum_ %% SWIFFT_Q) %% 65536)) in
    z_)) in
  z_.

op [opaque smt_opaque] swifft (a_ : int list) (s_ : int list) : int list =
  let x_ = (Rust.repeat 0 (SWIFFT_N * SWIFFT_MAX_ROWS)) in
  let x_ = (Rust.loop 0 (8 * (size s_)) x_ (fun (x_ : int list) (p_ : int) =>
    let x_ = (Rust.set x_ p_ (bit_of s_ p_)) in
    x_)) in
  (gswifft a_ (Rust.part x_ 0 (8 * (size s_)))).

op [opaque smt_opaque] pack9 (z_ : int list) : int list =
  let packed_ = (Rust.repeat 0 PACK9_BYTES) in
  let packed_ = (Rust.loop 0 SWIFFT_N packed_ (fun (packed_ : int list) (i_ : int) =>
    let field_ = (((Rust.get z_ i_) * (2 ^ (i_ %% 8))) %% 65536) in
    let packed_ = (Rust.set packed_ ((9 * i_) %/ 8) (Rust.bit_or (Rust.get packed_ ((9 * i_) %/ 8)) (field_ %% 256))) in
    let packed_ = (Rust.set packed_ (((9 * i_) %/ 8) + 1) ((field_ %/ 256) %% 256)) in
    packed_)) in
  packed_.

op [opaque smt_opaque] swifft_packed (s_ : int list) (x_ : int list) : int list =
  let a_ = (Rust.repeat 0 (SWIFFT_N * SWIFFT_MAX_ROWS)) in
  let a_ = (Rust.set_part a_ 0 (size s_) (mat (Rust.part a_ 0 (size s_)) s_)) in
  let z_ = (swifft (Rust.part a_ 0 (size s_)) x_) in
  (pack9 z_).

op [opaque smt_opaque] ksn_y (instance_ : Instance) (a_ : int list) (s_ : int list) (i_ : int) (j_ : int) : int list =
  let x_ = (ksn_x instance_ s_ i_ j_) in
  (swifft_packed a_ x_).

op ksn_public_values_laned' : int list -> Instance -> int list -> int list -> int -> int list -> int list.
op [opaque smt_opaque] ksn_public_values_laned (y_ : int list) (instance_ : Instance) (a_ : int list) (seeds_ : int list) (i_ : int) (positions_ : int list) : int list =
  let out'1 = (ksn_public_values_laned' y_ instance_ a_ seeds_ i_ positions_) in
  (Rust.bytes (size y_) out'1).

op [opaque smt_opaque] ksn_public_values (y_ : int list) (instance_ : Instance) (a_ : int list) (seeds_ : int list) (i_ : int) (positions_ : int list) : int list =
  let y_ = (if (instance_.`Instance_form = Form_Definition) then
    let y_ = (Rust.loop 0 (size positions_) y_ (fun (y_ : int list) (k_ : int) =>
      let j_ = (Rust.get positions_ k_) in
      let value_ = (ksn_y instance_ a_ (Rust.part seeds_ (SEED_BYTES * j_) SEED_BYTES) i_ (j_ %% 4294967296)) in
      let y_ = (Rust.set_part y_ (K2SN_NODE_BYTES * j_) ((K2SN_NODE_BYTES * (j_ + 1)) - (K2SN_NODE_BYTES * j_)) value_) in
      y_)) in
    y_
  else
    let y_ = (ksn_public_values_laned y_ instance_ a_ seeds_ i_ positions_) in
    y_) in
  y_.

op [opaque smt_opaque] ksn_hash_all (y_ : int list) (instance_ : Instance) (seeds_ : int list) (i_ : int) : int list =
  let a_ = (ksn_a instance_ i_) in
  let all_ = (Rust.repeat 0 CFF_T) in
  let all_ = (Rust.loop 0 CFF_T all_ (fun (all_ : int list) (j_ : int) =>
    let all_ = (Rust.set all_ j_ (j_ %% 65536)) in
    all_)) in
  let y_ = (ksn_public_values y_ instance_ a_ seeds_ i_ all_) in
  y_.

op [opaque smt_opaque] ksn_public_key (y_ : int list) (instance_ : Instance) (sk_ : int list) (i_ : int) : int list =
  let seeds_ = (Rust.repeat 0 KSN_SEEDS_BYTES) in
  let seeds_ = (ksn_seeds seeds_ instance_ sk_ i_) in
  let y_ = (ksn_hash_all y_ instance_ seeds_ i_) in
  y_.

abbrev [-printing] LTREE_SURPLUS_BYTES : int = ((CFF_T - 256) * K2SN_NODE_BYTES).

op k2sn_t' : Instance -> K2snType -> int -> int -> int -> int list -> int list.
op [opaque smt_opaque] k2sn_t (instance_ : Instance) (kind_ : K2snType) (l_ : int) (i_ : int) (u_ : int) (children_ : int list) : int list =
  let out'1 = (k2sn_t' instance_ kind_ l_ i_ u_ children_) in
  (Rust.bytes K2SN_NODE_BYTES out'1).

op k2sn_t_laned' : int list -> Instance -> K2snType -> int -> int -> int -> int list -> int list.
op [opaque smt_opaque] k2sn_t_laned (parents_ : int list) (instance_ : Instance) (kind_ : K2snType) (l_ : int) (i_ : int) (first_ : int) (children_ : int list) : int list =
  let out'1 = (k2sn_t_laned' parents_ instance_ kind_ l_ i_ first_ children_) in
  (Rust.bytes (size parents_) out'1).

op [opaque smt_opaque] k2sn_hash_level (parents_ : int list) (instance_ : Instance) (tree_ : Tree) (first_ : NodeId) (children_ : int list) : int list =
  let kind_ = (if (tree_.`Tree_kind = TreeKind_LTree) then K2snType_LTree else K2snType_MainTree) in
  let i_ = (tree_.`Tree_number %% 4294967296) in
  let parents_ = (if (instance_.`Instance_form = Form_Definition) then
    let parents_ = (Rust.loop 0 ((size parents_) %/ K2SN_NODE_BYTES) parents_ (fun (parents_ : int list) (k_ : int) =>
      let pair_ = (Rust.part children_ ((2 * K2SN_NODE_BYTES) * k_) (2 * K2SN_NODE_BYTES)) in
      let parent'at_ = (K2SN_NODE_BYTES * k_) in
      let parent_ = (Rust.part parents_ parent'at_ K2SN_NODE_BYTES) in
      let parent_ = (k2sn_t instance_ kind_ first_.`NodeId_level i_ (first_.`NodeId_position + (k_ %% 4294967296)) pair_) in
      let parents_ = (Rust.set_part parents_ parent'at_ K2SN_NODE_BYTES parent_) in
      parents_)) in
    parents_
  else
    let parents_ = (k2sn_t_laned parents_ instance_ kind_ first_.`NodeId_level i_ first_.`NodeId_position children_) in
    parents_) in
  parents_.

type Role = [Role_Secret | Role_Chain | Role_PublicKey | Role_Node].
op Role'value (variant : Role) : int =
  with variant = Role_Secret => 0
  with variant = Role_Chain => 1
  with variant = Role_PublicKey => 2
  with variant = Role_Node => 3.

type Tweak = {
  Tweak_role : Role;
  Tweak_key_pair : int;
  Tweak_level : int;
  Tweak_position : int;
  Tweak_step : int;
}.

op [opaque smt_opaque] node_tweak (key_pair_ : int) (level_ : int) (position_ : int) : Tweak =
  {| Tweak_role = Role_Node; Tweak_key_pair = key_pair_; Tweak_level = level_; Tweak_position = position_; Tweak_step = 0 |}.

op sphincs256_secrets_laned' : int list -> Tree -> Tweak -> int -> int list -> int list.
op [opaque smt_opaque] sphincs256_secrets_laned (outputs_ : int list) (tree_ : Tree) (first_ : Tweak) (width_ : int) (sk_ : int list) : int list =
  let out'1 = (sphincs256_secrets_laned' outputs_ tree_ first_ width_ sk_) in
  (Rust.bytes (size outputs_) out'1).

op lanes_pay' : Instance -> int -> int -> bool.
op [opaque smt_opaque] lanes_pay (instance_ : Instance) (output_bytes_ : int) (input_bytes_ : int) : bool =
  let out'1 = (lanes_pay' instance_ output_bytes_ input_bytes_) in
  out'1.

op hash_items_laned' : int list -> Instance -> Tree -> Tweak -> int -> int list -> int list -> int list.
op [opaque smt_opaque] hash_items_laned (outputs_ : int list) (instance_ : Instance) (tree_ : Tree) (first_ : Tweak) (width_ : int) (positions_ : int list) (inputs_ : int list) : int list =
  let out'1 = (hash_items_laned' outputs_ instance_ tree_ first_ width_ positions_ inputs_) in
  (Rust.bytes (size outputs_) out'1).

op [opaque smt_opaque] item_bytes (first_ : Tweak) (input_bytes_ : int) (count_ : int) : int =
  (if (first_.`Tweak_role = Role_Secret) then
    input_bytes_
  else
    (input_bytes_ %/ count_)).

op [opaque smt_opaque] item_tweak (first_ : Tweak) (run_ : int) (k_ : int) (positions_ : int list) : Tweak =
  {| Tweak_role = first_.`Tweak_role; Tweak_key_pair = (first_.`Tweak_key_pair + (run_ %% 4294967296)); Tweak_level = first_.`Tweak_level; Tweak_position = (if (k_ < (size positions_)) then (Rust.get positions_ k_) else (first_.`Tweak_position + (k_ %% 4294967296))); Tweak_step = first_.`Tweak_step |}.

type Address = {
  Address_bytes : int list;
  Address_length : int;
  Address_key_pair_at : int;
  Address_position_at : int;
  Address_position_short : bool;
  Address_step_at : int;
}.

op xmss_address' : Tree -> Tweak -> Address.
op [opaque smt_opaque] xmss_address (tree_ : Tree) (tweak_ : Tweak) : Address =
  let out'1 = (xmss_address' tree_ tweak_) in
  out'1.

op lms_tree_address' : int list -> int -> Tweak -> Address.
op [opaque smt_opaque] lms_tree_address (id_ : int list) (height_ : int) (tweak_ : Tweak) : Address =
  let out'1 = (lms_tree_address' id_ height_ tweak_) in
  out'1.

op [opaque smt_opaque] lms_address (instance_ : Instance) (tweak_ : Tweak) : Address =
  (lms_tree_address instance_.`Instance_public_seed instance_.`Instance_height tweak_).

op slh_address' : Suite -> Tree -> Tweak -> Address.
op [opaque smt_opaque] slh_address (suite_ : Suite) (tree_ : Tree) (tweak_ : Tweak) : Address =
  let out'1 = (slh_address' suite_ tree_ tweak_) in
  out'1.

op [opaque smt_opaque] thash_address (instance_ : Instance) (tree_ : Tree) (tweak_ : Tweak) : Address =
  (if (instance_.`Instance_suite = Suite_Xmss) then
    (xmss_address tree_ tweak_)
  else
    (if (instance_.`Instance_suite = Suite_Lms) then
      (lms_address instance_ tweak_)
    else
      (slh_address instance_.`Instance_suite tree_ tweak_))).

type XmssFunction = [XmssFunction_F | XmssFunction_H | XmssFunction_HMsg | XmssFunction_Prf | XmssFunction_PrfKeygen].
op XmssFunction'value (variant : XmssFunction) : int =
  with variant = XmssFunction_F => 0
  with variant = XmssFunction_H => 1
  with variant = XmssFunction_HMsg => 2
  with variant = XmssFunction_Prf => 3
  with variant = XmssFunction_PrfKeygen => 4.

op [opaque smt_opaque] xmss_number_bytes (n_ : int) : int =
  (if (n_ = 24) then
    4
  else
    n_).

abbrev [-printing] MAX_SEED_BYTES : int = 64.

op [opaque smt_opaque] hash_start_unpadded (row_ : int) : Hash =
  let hash_ = (hash_start row_) in
  let hash_ = (if ((hash_.`Hash_family = HashFamily_TandemCham) \/ (hash_.`Hash_family = HashFamily_TandemLea)) then
    let hash_ = {| hash_ with Hash_padded = false |} in
    hash_
  else
    hash_) in
  hash_.

op [opaque smt_opaque] xmss_keyed (row_ : int) (n_ : int) (function_ : XmssFunction) (key_ : int list) : Hash =
  let length_ = (xmss_number_bytes n_) in
  let number_ = (Rust.repeat 0 MAX_SEED_BYTES) in
  let number_ = (Rust.set number_ (length_ - 1) ((XmssFunction'value function_) %% 256)) in
  let hash_ = (hash_start_unpadded row_) in
  let hash_ = (if (function_ = XmssFunction_HMsg) then
    let hash_ = (hash_start row_) in
    hash_
  else
    hash_) in
  let hash_ = (hash_absorb hash_ (Rust.part number_ 0 length_)) in
  let hash_ = (hash_absorb hash_ key_) in
  hash_.

op [opaque smt_opaque] xmss_secret (output_ : int list) (instance_ : Instance) (address_ : Address) (sk_ : int list) : int list =
  let n_ = instance_.`Instance_node_bytes in
  let hash_ = (xmss_keyed instance_.`Instance_hash n_ XmssFunction_PrfKeygen sk_) in
  let hash_ = (hash_absorb hash_ (Rust.part instance_.`Instance_public_seed 0 n_)) in
  let hash_ = (hash_absorb hash_ address_.`Address_bytes) in
  let (out'1, out'2) = (hash_finish output_ hash_) in
  let output_ = out'1 in
  let hash_ = out'2 in
  output_.

abbrev [-printing] XMSS_KEY_AND_MASK_AT : int = 31.

op [opaque smt_opaque] xmss_key_or_mask (output_ : int list) (instance_ : Instance) (address_ : Address) (which_ : int) : int list =
  let adrs_ = address_.`Address_bytes in
  let adrs_ = (Rust.set adrs_ XMSS_KEY_AND_MASK_AT (which_ %% 256)) in
  let hash_ = (Rust.get instance_.`Instance_seeded 0) in
  let hash_ = (hash_absorb hash_ adrs_) in
  let (out'1, out'2) = (hash_finish output_ hash_) in
  let output_ = out'1 in
  let hash_ = out'2 in
  output_.

op [opaque smt_opaque] xmss_function (role_ : Role) : XmssFunction =
  (if (role_ = Role_Chain) then
    XmssFunction_F
  else
    XmssFunction_H).

op [opaque smt_opaque] xor_bytes (to_ : int list) (from_ : int list) : int list =
  let to_ = (if ((size to_) = 32) then
    let to_ = (Rust.loop 0 32 to_ (fun (to_ : int list) (k_ : int) =>
      let to_ = (Rust.set to_ k_ (Rust.bit_xor (Rust.get to_ k_) (Rust.get from_ k_))) in
      to_)) in
    to_
  else
    let to_ = (Rust.loop 0 (size to_) to_ (fun (to_ : int list) (k_ : int) =>
      let to_ = (Rust.set to_ k_ (Rust.bit_xor (Rust.get to_ k_) (Rust.get from_ k_))) in
      to_)) in
    to_) in
  to_.

op [opaque smt_opaque] xmss_masked (output_ : int list) (instance_ : Instance) (address_ : Address) (role_ : Role) (input_ : int list) : int list =
  let n_ = instance_.`Instance_node_bytes in
  let part_ = (Rust.repeat 0 MAX_SEED_BYTES) in
  let part_ = (Rust.set_part part_ 0 n_ (xmss_key_or_mask (Rust.part part_ 0 n_) instance_ address_ 0)) in
  let hash_ = (xmss_keyed instance_.`Instance_hash n_ (xmss_function role_) (Rust.part part_ 0 n_)) in
  let (part_, hash_) = (Rust.loop 0 ((size input_) %/ n_) (part_, hash_) (fun (state' : int list * Hash) (k_ : int) =>
    let (part_, hash_) = state' in
    let part_ = (Rust.set_part part_ 0 n_ (xmss_key_or_mask (Rust.part part_ 0 n_) instance_ address_ (k_ + 1))) in
    let part_ = (Rust.set_part part_ 0 n_ (xor_bytes (Rust.part part_ 0 n_) (Rust.part input_ (n_ * k_) n_))) in
    let hash_ = (hash_absorb hash_ (Rust.part part_ 0 n_)) in
    (part_, hash_))) in
  let (out'1, out'2) = (hash_finish output_ hash_) in
  let output_ = out'1 in
  let hash_ = out'2 in
  output_.

op slh_secret_30' : int -> Instance -> Address -> int list -> int list.
op [opaque smt_opaque] slh_secret_30 (output_ : int list) (instance_ : Instance) (address_ : Address) (sk_seed_ : int list) : int list =
  let out'1 = (slh_secret_30' (size output_) instance_ address_ sk_seed_) in
  (Rust.bytes (size output_) out'1).

op sphincs256_secret' : int -> Tree -> Tweak -> int list -> int list.
op [opaque smt_opaque] sphincs256_secret (output_ : int list) (tree_ : Tree) (tweak_ : Tweak) (sk_ : int list) : int list =
  let out'1 = (sphincs256_secret' (size output_) tree_ tweak_ sk_) in
  (Rust.bytes (size output_) out'1).

op sphincs256_masked' : int -> Instance -> Tree -> Tweak -> int list -> int list.
op [opaque smt_opaque] sphincs256_masked (output_ : int list) (instance_ : Instance) (tree_ : Tree) (tweak_ : Tweak) (input_ : int list) : int list =
  let out'1 = (sphincs256_masked' (size output_) instance_ tree_ tweak_ input_) in
  (Rust.bytes (size output_) out'1).

op thash_robust' : int -> Instance -> Address -> int list -> int list.
op [opaque smt_opaque] thash_robust (output_ : int list) (instance_ : Instance) (address_ : Address) (input_ : int list) : int list =
  let out'1 = (thash_robust' (size output_) instance_ address_ input_) in
  (Rust.bytes (size output_) out'1).

op [opaque smt_opaque] thash_simple (output_ : int list) (instance_ : Instance) (address_ : Address) (input_ : int list) : int list =
  let hash_ = (Rust.get instance_.`Instance_seeded (b2i ((size output_) < (size input_)))) in
  let hash_ = (hash_absorb hash_ (Rust.part address_.`Address_bytes 0 address_.`Address_length)) in
  let hash_ = (hash_absorb hash_ input_) in
  let (out'1, out'2) = (hash_finish output_ hash_) in
  let output_ = out'1 in
  let hash_ = out'2 in
  output_.

op [opaque smt_opaque] thash (output_ : int list) (instance_ : Instance) (tree_ : Tree) (tweak_ : Tweak) (input_ : int list) : int list =
  let address_ = (thash_address instance_ tree_ tweak_) in
  let secret_ = (tweak_.`Tweak_role = Role_Secret) in
  let output_ = (if ((instance_.`Instance_suite = Suite_Xmss) /\ secret_) then
    let output_ = (xmss_secret output_ instance_ address_ input_) in
    output_
  else
    let output_ = (if (instance_.`Instance_suite = Suite_Xmss) then
      let output_ = (xmss_masked output_ instance_ address_ tweak_.`Tweak_role input_) in
      output_
    else
      let output_ = (if ((instance_.`Instance_suite = Suite_KSphincs) /\ secret_) then
        let output_ = (slh_secret_30 output_ instance_ address_ input_) in
        output_
      else
        let output_ = (if ((instance_.`Instance_suite = Suite_Sphincs256) /\ secret_) then
          let output_ = (sphincs256_secret output_ tree_ tweak_ input_) in
          output_
        else
          let output_ = (if (instance_.`Instance_suite = Suite_Sphincs256) then
            let output_ = (sphincs256_masked output_ instance_ tree_ tweak_ input_) in
            output_
          else
            let output_ = (if (instance_.`Instance_robust /\ (! secret_)) then
              let output_ = (thash_robust output_ instance_ address_ input_) in
              output_
            else
              let output_ = (thash_simple output_ instance_ address_ input_) in
              output_) in
            output_) in
          output_) in
        output_) in
      output_) in
    output_) in
  output_.

op [opaque smt_opaque] hash_items (outputs_ : int list) (instance_ : Instance) (tree_ : Tree) (first_ : Tweak) (width_ : int) (positions_ : int list) (inputs_ : int list) : int list =
  let n_ = instance_.`Instance_node_bytes in
  let streamed_ = ((instance_.`Instance_suite = Suite_Sphincs256) /\ (first_.`Tweak_role = Role_Secret)) in
  (if (((instance_.`Instance_form = Form_Laned) /\ streamed_) /\ ((size positions_) < width_)) then
    let outputs_ = (sphincs256_secrets_laned outputs_ tree_ first_ width_ inputs_) in
    outputs_
  else
    (if (((instance_.`Instance_form = Form_Laned) /\ (! streamed_)) /\ (lanes_pay instance_ (size outputs_) (size inputs_))) then
      let outputs_ = (hash_items_laned outputs_ instance_ tree_ first_ width_ positions_ inputs_) in
      outputs_
    else
      let count_ = ((size outputs_) %/ n_) in
      let size_ = (item_bytes first_ (size inputs_) count_) in
      let outputs_ = (Rust.loop 0 count_ outputs_ (fun (outputs_ : int list) (k_ : int) =>
        let tweak_ = (item_tweak first_ (k_ %/ width_) (k_ %% width_) positions_) in
        let start_ = (if (first_.`Tweak_role = Role_Secret) then 0 else (size_ * k_)) in
        let outputs_ = (Rust.set_part outputs_ (n_ * k_) n_ (thash (Rust.part outputs_ (n_ * k_) n_) instance_ tree_ tweak_ (Rust.part inputs_ start_ size_))) in
        outputs_)) in
      outputs_)).

op [opaque smt_opaque] hash_runs (outputs_ : int list) (instance_ : Instance) (tree_ : Tree) (first_ : Tweak) (width_ : int) (inputs_ : int list) : int list =
  let none_ = [0] in
  let outputs_ = (hash_items outputs_ instance_ tree_ first_ width_ (Rust.part none_ 0 0) inputs_) in
  outputs_.

op [opaque smt_opaque] hash_level (parents_ : int list) (instance_ : Instance) (tree_ : Tree) (first_ : NodeId) (children_ : int list) : int list =
  let parents_ = (if (instance_.`Instance_suite = Suite_K2sn) then
    let parents_ = (k2sn_hash_level parents_ instance_ tree_ first_ children_) in
    parents_
  else
    let tweak_ = (node_tweak tree_.`Tree_key_pair first_.`NodeId_level first_.`NodeId_position) in
    let width_ = ((size parents_) %/ instance_.`Instance_node_bytes) in
    let parents_ = (hash_runs parents_ instance_ tree_ tweak_ width_ children_) in
    parents_) in
  parents_.

op [opaque smt_opaque] merkle_sibling (index_ : int) (level_ : int) : NodeId =
  {| NodeId_level = level_; NodeId_position = (Rust.bit_xor (index_ %/ (2 ^ level_)) 1) |}.

op [opaque smt_opaque] copy_short (to_ : int list) (at_ : int) (from_ : int list) (start_ : int) (size_ : int) : int list =
  let to_ = (if (size_ = 16) then
    let to_ = (Rust.set_part to_ at_ 16 (Rust.part from_ start_ 16)) in
    to_
  else
    let to_ = (if (size_ = 32) then
      let to_ = (Rust.set_part to_ at_ 32 (Rust.part from_ start_ 32)) in
      to_
    else
      let to_ = (if (size_ = 24) then
        let to_ = (Rust.set_part to_ at_ 24 (Rust.part from_ start_ 24)) in
        to_
      else
        let to_ = (if (size_ = 8) then
          let to_ = (Rust.set_part to_ at_ 8 (Rust.part from_ start_ 8)) in
          to_
        else
          let to_ = (Rust.set_part to_ at_ size_ (Rust.part from_ start_ size_)) in
          to_) in
        to_) in
      to_) in
    to_) in
  to_.

op [opaque smt_opaque] merkle_keep (path_ : int list) (n_ : int) (index_ : int) (first_ : NodeId) (nodes_ : int list) : int list =
  let sibling_ = (merkle_sibling index_ first_.`NodeId_level) in
  let at_ = (n_ * first_.`NodeId_level) in
  let path_ = (if ((at_ < (size path_)) /\ (first_.`NodeId_position <= sibling_.`NodeId_position)) then
    let k_ = (sibling_.`NodeId_position - first_.`NodeId_position) in
    let path_ = (if (k_ < ((size nodes_) %/ n_)) then
      let path_ = (copy_short path_ at_ nodes_ (n_ * k_) n_) in
      path_
    else
      path_) in
    path_
  else
    path_) in
  path_.

op [opaque smt_opaque] merkle_reduce_path (nodes_ : int list) (scratch_ : int list) (path_ : int list) (instance_ : Instance) (tree_ : Tree) (from_ : int) (top_ : NodeId) (index_ : int) : int list * int list * int list =
  let (nodes_, scratch_, path_) = (Rust.loop from_ top_.`NodeId_level (nodes_, scratch_, path_) (fun (state' : int list * int list * int list) (level_ : int) =>
    let (nodes_, scratch_, path_) = state' in
    let length_ = ((size nodes_) %/ (2 ^ ((level_ + 1) - from_))) in
    let below_ = {| NodeId_level = level_; NodeId_position = ((top_.`NodeId_position * (2 ^ (top_.`NodeId_level - level_))) %% 4294967296) |} in
    let first_ = {| NodeId_level = (level_ + 1); NodeId_position = (below_.`NodeId_position %/ 2) |} in
    let path_ = (merkle_keep path_ instance_.`Instance_node_bytes index_ below_ (Rust.part nodes_ 0 (2 * length_))) in
    let scratch_ = (Rust.set_part scratch_ 0 length_ (hash_level (Rust.part scratch_ 0 length_) instance_ tree_ first_ (Rust.part nodes_ 0 (2 * length_)))) in
    let nodes_ = (Rust.set_part nodes_ 0 length_ (Rust.part scratch_ 0 length_)) in
    (nodes_, scratch_, path_))) in
  (nodes_, scratch_, path_).

op [opaque smt_opaque] merkle_reduce (nodes_ : int list) (scratch_ : int list) (instance_ : Instance) (tree_ : Tree) (from_ : int) (to_ : int) : int list * int list =
  let none_ = [0] in
  let root_ = {| NodeId_level = to_; NodeId_position = 0 |} in
  let (out'1, out'2, out'3) = (merkle_reduce_path nodes_ scratch_ (Rust.part none_ 0 0) instance_ tree_ from_ root_ 0) in
  let nodes_ = out'1 in
  let scratch_ = out'2 in
  let none_ = (Rust.set_part none_ 0 0 out'3) in
  (nodes_, scratch_).

abbrev [-printing] LTREE_HEIGHT : int = 8.

op ltree_reduce_laned' : int list -> Instance -> int -> int list -> int list.
op [opaque smt_opaque] ltree_reduce_laned (leaf_ : int list) (instance_ : Instance) (i_ : int) (c_ : int list) : int list =
  let out'1 = (ltree_reduce_laned' leaf_ instance_ i_ c_) in
  (Rust.bytes (size leaf_) out'1).

op [opaque smt_opaque] ltree (leaf_ : int list) (instance_ : Instance) (i_ : int) (y_ : int list) : int list * int list =
  let tree_ = {| Tree_kind = TreeKind_LTree; Tree_layer = 0; Tree_number = i_; Tree_key_pair = 0 |} in
  let first_ = {| NodeId_level = 0; NodeId_position = 0 |} in
  let parents_ = (Rust.repeat 0 LTREE_SURPLUS_BYTES) in
  let parents_ = (hash_level parents_ instance_ tree_ first_ (Rust.part y_ 0 (2 * LTREE_SURPLUS_BYTES))) in
  let c'count_ = (KSN_Y_BYTES - LTREE_SURPLUS_BYTES) in
  let c_ = (Rust.part y_ LTREE_SURPLUS_BYTES c'count_) in
  let c_ = (Rust.set_part c_ 0 LTREE_SURPLUS_BYTES parents_) in
  let y_ = (Rust.set_part y_ LTREE_SURPLUS_BYTES c'count_ c_) in
  let (leaf_, y_, c_) = (if (instance_.`Instance_form = Form_Definition) then
    let scratch_ = (Rust.repeat 0 (128 * K2SN_NODE_BYTES)) in
    let (out'1, out'2) = (merkle_reduce c_ scratch_ instance_ tree_ 0 LTREE_HEIGHT) in
    let c_ = out'1 in
    let y_ = (Rust.set_part y_ LTREE_SURPLUS_BYTES c'count_ c_) in
    let scratch_ = out'2 in
    let leaf_ = (Rust.part c_ 0 K2SN_NODE_BYTES) in
    (leaf_, y_, c_)
  else
    let leaf_ = (ltree_reduce_laned leaf_ instance_ i_ c_) in
    (leaf_, y_, c_)) in
  (leaf_, y_).

abbrev [-printing] FORS_LEAVES_BYTES : int = 4096.

op [opaque smt_opaque] secret_tweak (key_pair_ : int) (position_ : int) : Tweak =
  {| Tweak_role = Role_Secret; Tweak_key_pair = key_pair_; Tweak_level = 0; Tweak_position = position_; Tweak_step = 0 |}.

op [opaque smt_opaque] fors_leaves (leaves_ : int list) (instance_ : Instance) (sk_ : int list) (tree_ : Tree) (first_ : int) : int list =
  let length_ = (size leaves_) in
  let count_ = (length_ %/ instance_.`Instance_node_bytes) in
  let secrets_ = (Rust.repeat 0 FORS_LEAVES_BYTES) in
  let secret_ = (secret_tweak tree_.`Tree_key_pair first_) in
  let secrets_ = (Rust.set_part secrets_ 0 length_ (hash_runs (Rust.part secrets_ 0 length_) instance_ tree_ secret_ count_ sk_)) in
  let leaf_ = (node_tweak tree_.`Tree_key_pair 0 first_) in
  let leaves_ = (hash_runs leaves_ instance_ tree_ leaf_ count_ (Rust.part secrets_ 0 length_)) in
  leaves_.

abbrev [-printing] HORS_N : int = 32.

abbrev [-printing] LAMPORT_BITS : int = 256.

abbrev [-printing] LAMPORT_BYTES : int = (HORS_N * LAMPORT_BITS).

abbrev [-printing] LAMPORT_KEY_BYTES : int = (2 * LAMPORT_BYTES).

op [opaque smt_opaque] lamport_key (tree_ : Tree) (leaf_ : int) : Tree =
  {| Tree_kind = TreeKind_Fors; Tree_layer = tree_.`Tree_layer; Tree_number = tree_.`Tree_number; Tree_key_pair = leaf_ |}.

abbrev [-printing] HORS_GROUP_BYTES : int = 4096.

op [opaque smt_opaque] hors_values (values_ : int list) (instance_ : Instance) (sk_ : int list) (key_ : Tree) : int list =
  let values_ = (Rust.loop 0 ((size values_) %/ HORS_GROUP_BYTES) values_ (fun (values_ : int list) (group_ : int) =>
    let start_ = (HORS_GROUP_BYTES * group_) in
    let first_ = ((start_ %/ HORS_N) %% 4294967296) in
    let values_ = (Rust.set_part values_ start_ HORS_GROUP_BYTES (fors_leaves (Rust.part values_ start_ HORS_GROUP_BYTES) instance_ sk_ key_ first_)) in
    values_)) in
  values_.

op [opaque smt_opaque] public_key_tweak (key_pair_ : int) : Tweak =
  {| Tweak_role = Role_PublicKey; Tweak_key_pair = key_pair_; Tweak_level = 0; Tweak_position = 0; Tweak_step = 0 |}.

op [opaque smt_opaque] fors_public_key (pk_ : int list) (instance_ : Instance) (tree_ : Tree) (roots_ : int list) : int list =
  let tweak_ = (public_key_tweak tree_.`Tree_key_pair) in
  let pk_ = (thash pk_ instance_ tree_ tweak_ roots_) in
  pk_.

op [opaque smt_opaque] lamport_leaves (leaves_ : int list) (instance_ : Instance) (sk_ : int list) (tree_ : Tree) (first_ : int) : int list =
  let values_ = (Rust.repeat 0 LAMPORT_KEY_BYTES) in
  let (leaves_, values_) = (Rust.loop 0 ((size leaves_) %/ HORS_N) (leaves_, values_) (fun (state' : int list * int list) (k_ : int) =>
    let (leaves_, values_) = state' in
    let key_ = (lamport_key tree_ (first_ + (k_ %% 4294967296))) in
    let values_ = (hors_values values_ instance_ sk_ key_) in
    let leaves_ = (Rust.set_part leaves_ (HORS_N * k_) ((HORS_N * (k_ + 1)) - (HORS_N * k_)) (fors_public_key (Rust.part leaves_ (HORS_N * k_) ((HORS_N * (k_ + 1)) - (HORS_N * k_))) instance_ key_ values_)) in
    (leaves_, values_))) in
  leaves_.

op [opaque smt_opaque] wots_chains (n_ : int) (log_w_ : int) : int =
  let digits_ = ((8 * n_) %/ log_w_) in
  let greatest_ = (digits_ * (((1 * (2 ^ log_w_)) %% 18446744073709551616) - 1)) in
  (Rust.leavable_loop 1 16 tt (fun (state' : unit) (checksum_digits_ : int) next' =>
    (if ((greatest_ %/ (2 ^ (log_w_ * checksum_digits_))) = 0) then
      (digits_ + checksum_digits_)
    else
      (next' tt)))
  (fun (state' : unit) =>
    0)).

op [opaque smt_opaque] wots_chain_count (instance_ : Instance) : int =
  (if (instance_.`Instance_encoding = Encoding_ConstantSum) then
    instance_.`Instance_constant_sum.`ConstantSum_len
  else
    (wots_chains instance_.`Instance_node_bytes instance_.`Instance_log_w)).

abbrev [-printing] MAX_CHAINS : int = 265.

op [opaque smt_opaque] wots_ends (instance_ : Instance) : int list =
  let of_sum_ = (instance_.`Instance_encoding = Encoding_ConstantSum) in
  let w_ = (if of_sum_ then instance_.`Instance_constant_sum.`ConstantSum_w else ((1 * (2 ^ instance_.`Instance_log_w)) %% 18446744073709551616)) in
  (Rust.repeat ((w_ - 1) %% 256) MAX_CHAINS).

abbrev [-printing] WOTS_GROUP_KEYS : int = 8.

abbrev [-printing] WOTS_GROUP_BYTES : int = ((WOTS_GROUP_KEYS * 67) * 32).

op hash_chains_laned' : int list -> Instance -> Tree -> int -> int list -> int list -> int list.
op [opaque smt_opaque] hash_chains_laned (values_ : int list) (instance_ : Instance) (tree_ : Tree) (key_pair_ : int) (from_ : int list) (to_ : int list) : int list =
  let out'1 = (hash_chains_laned' values_ instance_ tree_ key_pair_ from_ to_) in
  (Rust.bytes (size values_) out'1).

op [opaque smt_opaque] chain_tweak (key_pair_ : int) (chain_ : int) (step_ : int) : Tweak =
  {| Tweak_role = Role_Chain; Tweak_key_pair = key_pair_; Tweak_level = 0; Tweak_position = chain_; Tweak_step = step_ |}.

op [opaque smt_opaque] hash_chains (values_ : int list) (instance_ : Instance) (tree_ : Tree) (key_pair_ : int) (from_ : int list) (to_ : int list) : int list =
  (if (instance_.`Instance_form = Form_Laned) then
    let values_ = (hash_chains_laned values_ instance_ tree_ key_pair_ from_ to_) in
    values_
  else
    let n_ = instance_.`Instance_node_bytes in
    let before_ = (Rust.repeat 0 MAX_SEED_BYTES) in
    let (values_, before_) = (Rust.loop 0 ((size values_) %/ n_) (values_, before_) (fun (state' : int list * int list) (k_ : int) =>
      let (values_, before_) = state' in
      let c_ = (k_ %% (size from_)) in
      let value'at_ = (n_ * k_) in
      let value'count_ = n_ in
      let value_ = (Rust.part values_ value'at_ value'count_) in
      let (values_, before_, value_) = (Rust.loop (Rust.get from_ c_) (Rust.get to_ c_) (values_, before_, value_) (fun (state' : int list * int list * int list) (step_ : int) =>
        let (values_, before_, value_) = state' in
        let tweak_ = (chain_tweak (key_pair_ + ((k_ %/ (size from_)) %% 4294967296)) (c_ %% 4294967296) step_) in
        let before_ = (Rust.set_part before_ 0 n_ value_) in
        let value_ = (thash value_ instance_ tree_ tweak_ (Rust.part before_ 0 n_)) in
        let values_ = (Rust.set_part values_ value'at_ value'count_ value_) in
        (values_, before_, value_))) in
      (values_, before_))) in
    values_).

op [opaque smt_opaque] wots_steps (values_ : int list) (instance_ : Instance) (sk_ : int list) (tree_ : Tree) (key_pair_ : int) (to_ : int list) : int list =
  let first_ = (secret_tweak key_pair_ 0) in
  let values_ = (hash_runs values_ instance_ tree_ first_ (size to_) sk_) in
  let starts_ = (Rust.repeat 0 MAX_CHAINS) in
  let values_ = (hash_chains values_ instance_ tree_ key_pair_ (Rust.part starts_ 0 (size to_)) to_) in
  values_.

op [opaque smt_opaque] copy_item (to_ : int list) (k_ : int) (from_ : int list) (j_ : int) (size_ : int) : int list =
  let to_ = (Rust.set_part to_ (size_ * k_) size_ (Rust.part from_ (size_ * j_) size_)) in
  to_.

op [opaque smt_opaque] xmss_ltree (leaves_ : int list) (nodes_ : int list) (instance_ : Instance) (tree_ : Tree) (key_pair_ : int) : int list * int list =
  let n_ = instance_.`Instance_node_bytes in
  let keys_ = ((size leaves_) %/ n_) in
  let own_ = tree_ in
  let own_ = {| own_ with Tree_kind = TreeKind_LTree |} in
  let children_ = (Rust.repeat 0 WOTS_GROUP_BYTES) in
  let odd_ = (Rust.repeat 0 (WOTS_GROUP_KEYS * MAX_SEED_BYTES)) in
  let count_ = ((size nodes_) %/ (size leaves_)) in
  let has_odd_ = false in
  let (nodes_, children_, odd_, count_, has_odd_) = (Rust.loop 1 9 (nodes_, children_, odd_, count_, has_odd_) (fun (state' : int list * int list * int list * int * bool) (level_ : int) =>
    let (nodes_, children_, odd_, count_, has_odd_) = state' in
    let pairs_ = ((count_ + (b2i has_odd_)) %/ 2) in
    let (children_, odd_) = (Rust.loop 0 (keys_ * (b2i (0 < pairs_))) (children_, odd_) (fun (state' : int list * int list) (key_ : int) =>
      let (children_, odd_) = state' in
      let row'at_ = (((2 * n_) * pairs_) * key_) in
      let row'count_ = ((((2 * n_) * pairs_) * (key_ + 1)) - (((2 * n_) * pairs_) * key_)) in
      let row_ = (Rust.part children_ row'at_ row'count_) in
      let last_ = (((count_ * key_) + count_) - 1) in
      let row_ = (Rust.set_part row_ 0 (n_ * (count_ - (count_ %% 2))) (Rust.part nodes_ ((n_ * count_) * key_) ((n_ * ((last_ + 1) - (count_ %% 2))) - ((n_ * count_) * key_)))) in
      let children_ = (Rust.set_part children_ row'at_ row'count_ row_) in
      let (children_, odd_, row_) = (if (((count_ %% 2) = 1) /\ has_odd_) then
        let row_ = (copy_item row_ (count_ - 1) nodes_ last_ n_) in
        let children_ = (Rust.set_part children_ row'at_ row'count_ row_) in
        let row_ = (copy_item row_ count_ odd_ key_ n_) in
        let children_ = (Rust.set_part children_ row'at_ row'count_ row_) in
        (children_, odd_, row_)
      else
        let odd_ = (if ((count_ %% 2) = 1) then
          let odd_ = (copy_item odd_ key_ nodes_ last_ n_) in
          odd_
        else
          odd_) in
        (children_, odd_, row_)) in
      (children_, odd_))) in
    let (nodes_, count_, has_odd_) = (if (0 < pairs_) then
      let first_ = (node_tweak key_pair_ level_ 0) in
      let nodes_ = (Rust.set_part nodes_ 0 ((n_ * pairs_) * keys_) (hash_runs (Rust.part nodes_ 0 ((n_ * pairs_) * keys_)) instance_ own_ first_ pairs_ (Rust.part children_ 0 (((2 * n_) * pairs_) * keys_)))) in
      let has_odd_ = (((count_ + (b2i has_odd_)) %% 2) = 1) in
      let count_ = pairs_ in
      (nodes_, count_, has_odd_)
    else
      (nodes_, count_, has_odd_)) in
    (nodes_, children_, odd_, count_, has_odd_))) in
  let leaves_ = (Rust.part nodes_ 0 (n_ * keys_)) in
  (leaves_, nodes_).

op [opaque smt_opaque] wots_compress (leaves_ : int list) (ends_ : int list) (instance_ : Instance) (tree_ : Tree) (key_pair_ : int) : int list * int list =
  (if ((instance_.`Instance_suite = Suite_Xmss) \/ (instance_.`Instance_suite = Suite_Sphincs256)) then
    let (out'1, out'2) = (xmss_ltree leaves_ ends_ instance_ tree_ key_pair_) in
    let leaves_ = out'1 in
    let ends_ = out'2 in
    (leaves_, ends_)
  else
    let first_ = (public_key_tweak key_pair_) in
    let leaves_ = (hash_runs leaves_ instance_ tree_ first_ 1 ends_) in
    let (leaves_, ends_) = (if (instance_.`Instance_suite = Suite_Lms) then
      let length_ = (size leaves_) in
      let leaf_ = (node_tweak 0 0 key_pair_) in
      let ends_ = (Rust.set_part ends_ 0 length_ leaves_) in
      let leaves_ = (hash_runs leaves_ instance_ tree_ leaf_ (length_ %/ instance_.`Instance_node_bytes) (Rust.part ends_ 0 length_)) in
      (leaves_, ends_)
    else
      (leaves_, ends_)) in
    (leaves_, ends_)).

op [opaque smt_opaque] wots_leaves (leaves_ : int list) (instance_ : Instance) (sk_ : int list) (tree_ : Tree) (first_ : int) : int list =
  let n_ = instance_.`Instance_node_bytes in
  let len_ = (wots_chain_count instance_) in
  let ends_ = (wots_ends instance_) in
  let total_ = ((size leaves_) %/ n_) in
  let most_ = (min_length WOTS_GROUP_KEYS (WOTS_GROUP_BYTES %/ (n_ * len_))) in
  let buffer_ = (Rust.repeat 0 WOTS_GROUP_BYTES) in
  let (leaves_, buffer_) = (Rust.loop 0 (((total_ + most_) - 1) %/ most_) (leaves_, buffer_) (fun (state' : int list * int list) (group_ : int) =>
    let (leaves_, buffer_) = state' in
    let done_ = (most_ * group_) in
    let count_ = (min_length most_ (total_ - done_)) in
    let values'count_ = ((n_ * len_) * count_) in
    let values_ = (Rust.part buffer_ 0 values'count_) in
    let values_ = (wots_steps values_ instance_ sk_ tree_ (first_ + (done_ %% 4294967296)) (Rust.part ends_ 0 len_)) in
    let buffer_ = (Rust.set_part buffer_ 0 values'count_ values_) in
    let out'1'at_ = (n_ * done_) in
    let out'1'count_ = ((n_ * (done_ + count_)) - (n_ * done_)) in
    let (out'1, out'2) = (wots_compress (Rust.part leaves_ (n_ * done_) ((n_ * (done_ + count_)) - (n_ * done_))) values_ instance_ tree_ (first_ + (done_ %% 4294967296))) in
    let leaves_ = (Rust.set_part leaves_ out'1'at_ out'1'count_ out'1) in
    let values_ = out'2 in
    let buffer_ = (Rust.set_part buffer_ 0 values'count_ values_) in
    (leaves_, buffer_))) in
  leaves_.

op [opaque smt_opaque] tree_leaves (leaves_ : int list) (signer_ : Signer) (first_ : int) : int list =
  let n_ = signer_.`Signer_instance.`Instance_node_bytes in
  let leaves_ = (if (signer_.`Signer_instance.`Instance_suite = Suite_K2sn) then
    let leaves_ = (Rust.loop 0 ((size leaves_) %/ n_) leaves_ (fun (leaves_ : int list) (k_ : int) =>
      let y_ = (Rust.repeat 0 KSN_Y_BYTES) in
      let y_ = (ksn_public_key y_ signer_.`Signer_instance signer_.`Signer_sk (first_ + (k_ %% 4294967296))) in
      let out'1'at_ = (n_ * k_) in
      let out'1'count_ = n_ in
      let (out'1, out'2) = (ltree (Rust.part leaves_ (n_ * k_) n_) signer_.`Signer_instance (first_ + (k_ %% 4294967296)) y_) in
      let leaves_ = (Rust.set_part leaves_ out'1'at_ out'1'count_ out'1) in
      let y_ = out'2 in
      leaves_)) in
    leaves_
  else
    let leaves_ = (if (signer_.`Signer_tree.`Tree_kind = TreeKind_Fors) then
      let leaves_ = (fors_leaves leaves_ signer_.`Signer_instance (Rust.part signer_.`Signer_sk 0 n_) signer_.`Signer_tree first_) in
      leaves_
    else
      let leaves_ = (if (signer_.`Signer_instance.`Instance_encoding = Encoding_Lamport) then
        let leaves_ = (lamport_leaves leaves_ signer_.`Signer_instance (Rust.part signer_.`Signer_sk 0 n_) signer_.`Signer_tree first_) in
        leaves_
      else
        let leaves_ = (wots_leaves leaves_ signer_.`Signer_instance (Rust.part signer_.`Signer_sk 0 n_) signer_.`Signer_tree first_) in
        leaves_) in
      leaves_) in
    leaves_) in
  leaves_.

op [opaque smt_opaque] cache_seal (signer_ : Signer) (id_ : NodeId) (node_ : int list) : int list =
  let tag_ = (cache_tag signer_ id_ node_) in
  tag_.

op [opaque smt_opaque] cache_store (cache_ : int list) (signer_ : Signer) (id_ : NodeId) (node_ : int list) : int list =
  let length_ = (cache_record_bytes signer_.`Signer_instance) in
  let start_ = (length_ * (cache_slot signer_.`Signer_instance id_)) in
  let record'at_ = start_ in
  let record'count_ = length_ in
  let record_ = (Rust.part cache_ record'at_ record'count_) in
  let tag_ = (cache_seal signer_ id_ node_) in
  let record_ = (Rust.set_part record_ 0 (size node_) node_) in
  let cache_ = (Rust.set_part cache_ record'at_ record'count_ record_) in
  let record_ = (Rust.set_part record_ (size node_) ((size record_) - (size node_)) tag_) in
  let cache_ = (Rust.set_part cache_ record'at_ record'count_ record_) in
  cache_.

op [opaque smt_opaque] cache_ensure_leaves (cache_ : int list) (signer_ : Signer) (first_ : int) (end_ : int) : int list =
  let n_ = signer_.`Signer_instance.`Instance_node_bytes in
  let total_ = (end_ - first_) in
  let leaves_ = (Rust.repeat 0 (CACHE_GROUP * MAX_NODE_BYTES)) in
  let (cache_, leaves_) = (Rust.loop 0 (((total_ + CACHE_GROUP) - 1) %/ CACHE_GROUP) (cache_, leaves_) (fun (state' : int list * int list) (group_ : int) =>
    let (cache_, leaves_) = state' in
    let start_ = (first_ + ((CACHE_GROUP * group_) %% 4294967296)) in
    let count_ = (min_length CACHE_GROUP (total_ - (CACHE_GROUP * group_))) in
    let last_ = {| NodeId_level = 0; NodeId_position = ((start_ + (count_ %% 4294967296)) - 1) |} in
    let out'1'count_ = n_ in
    let (out'1, result') = (cache_load (Rust.part leaves_ 0 n_) cache_ signer_ last_) in
    let leaves_ = (Rust.set_part leaves_ 0 out'1'count_ out'1) in
    let found_ = result' in
    let (cache_, leaves_) = (if (! found_) then
      let leaves_ = (Rust.set_part leaves_ 0 (n_ * count_) (tree_leaves (Rust.part leaves_ 0 (n_ * count_)) signer_ start_)) in
      let cache_ = (Rust.loop 0 count_ cache_ (fun (cache_ : int list) (k_ : int) =>
        let id_ = {| NodeId_level = 0; NodeId_position = (start_ + (k_ %% 4294967296)) |} in
        let cache_ = (cache_store cache_ signer_ id_ (Rust.part leaves_ (n_ * k_) n_)) in
        cache_)) in
      (cache_, leaves_)
    else
      (cache_, leaves_)) in
    (cache_, leaves_))) in
  cache_.

abbrev [-printing] TREE_CHUNK_BYTES : int = 4096.

op [opaque smt_opaque] treehash_chunk (node_ : int list) (path_ : int list) (signer_ : Signer) (id_ : NodeId) (index_ : int) : int list * int list =
  let n_ = (size node_) in
  let chunk_ = (Rust.repeat 0 TREE_CHUNK_BYTES) in
  let scratch_ = (Rust.repeat 0 (TREE_CHUNK_BYTES %/ 2)) in
  let nodes'count_ = ((n_ * (2 ^ id_.`NodeId_level)) %% 18446744073709551616) in
  let nodes_ = (Rust.part chunk_ 0 nodes'count_) in
  let nodes_ = (tree_leaves nodes_ signer_ ((id_.`NodeId_position * (2 ^ id_.`NodeId_level)) %% 4294967296)) in
  let chunk_ = (Rust.set_part chunk_ 0 nodes'count_ nodes_) in
  let (out'1, out'2, out'3) = (merkle_reduce_path nodes_ scratch_ path_ signer_.`Signer_instance signer_.`Signer_tree 0 id_ index_) in
  let nodes_ = out'1 in
  let chunk_ = (Rust.set_part chunk_ 0 nodes'count_ nodes_) in
  let scratch_ = out'2 in
  let path_ = out'3 in
  let node_ = (Rust.part nodes_ 0 n_) in
  (node_, path_).

op [opaque smt_opaque] merkle_child (id_ : NodeId) (side_ : int) : NodeId =
  {| NodeId_level = (id_.`NodeId_level - 1); NodeId_position = ((2 * id_.`NodeId_position) + (side_ %% 4294967296)) |}.

op [opaque smt_opaque] treehash'body (self' : int list -> int list -> Signer -> NodeId -> int -> int list * int list) (node_ : int list) (path_ : int list) (signer_ : Signer) (id_ : NodeId) (index_ : int) : int list * int list =
  let n_ = (size node_) in
  (if (n_ <= (TREE_CHUNK_BYTES %/ (2 ^ id_.`NodeId_level))) then
    let (out'1, out'2) = (treehash_chunk node_ path_ signer_ id_ index_) in
    let node_ = out'1 in
    let path_ = out'2 in
    (node_, path_)
  else
    let pair_ = (Rust.repeat 0 (2 * MAX_NODE_BYTES)) in
    let (path_, pair_) = (Rust.loop 0 2 (path_, pair_) (fun (state' : int list * int list) (side_ : int) =>
      let (path_, pair_) = state' in
      let child_ = (merkle_child id_ side_) in
      let out'1'at_ = (n_ * side_) in
      let out'1'count_ = ((n_ * (side_ + 1)) - (n_ * side_)) in
      let (out'1, out'2) = (self' (Rust.part pair_ (n_ * side_) ((n_ * (side_ + 1)) - (n_ * side_))) path_ signer_ child_ index_) in
      let pair_ = (Rust.set_part pair_ out'1'at_ out'1'count_ out'1) in
      let path_ = out'2 in
      (path_, pair_))) in
    let left_ = (merkle_child id_ 0) in
    let path_ = (merkle_keep path_ n_ index_ left_ (Rust.part pair_ 0 (2 * n_))) in
    let node_ = (hash_level node_ signer_.`Signer_instance signer_.`Signer_tree id_ (Rust.part pair_ 0 (2 * n_))) in
    (node_, path_)).
op [opaque smt_opaque] treehash : int list -> int list -> Signer -> NodeId -> int -> int list * int list = (Rust.recursion treehash'body).

op [opaque smt_opaque] tree_node (node_ : int list) (signer_ : Signer) (id_ : NodeId) : int list =
  let none_ = [0] in
  let (out'1, out'2) = (treehash node_ (Rust.part none_ 0 0) signer_ id_ 0) in
  let node_ = out'1 in
  let none_ = (Rust.set_part none_ 0 0 out'2) in
  node_.

op [opaque smt_opaque] cache_node'body (self' : int list -> int list -> Signer -> int -> NodeId -> int list * int list) (node_ : int list) (cache_ : int list) (signer_ : Signer) (index_ : int) (id_ : NodeId) : int list * int list =
  (if (! (cache_keeps signer_.`Signer_instance index_ id_)) then
    let node_ = (tree_node node_ signer_ id_) in
    (node_, cache_)
  else
    let (out'1, result') = (cache_load node_ cache_ signer_ id_) in
    let node_ = out'1 in
    let found_ = result' in
    (if found_ then
      (node_, cache_)
    else
      let (node_, cache_) = (if (id_.`NodeId_level = 0) then
        let node_ = (tree_leaves node_ signer_ id_.`NodeId_position) in
        (node_, cache_)
      else
        let n_ = (size node_) in
        let pair_ = (Rust.repeat 0 (2 * MAX_NODE_BYTES)) in
        let (cache_, pair_) = (Rust.loop 0 2 (cache_, pair_) (fun (state' : int list * int list) (side_ : int) =>
          let (cache_, pair_) = state' in
          let child_ = (merkle_child id_ side_) in
          let out'1'at_ = (n_ * side_) in
          let out'1'count_ = ((n_ * (side_ + 1)) - (n_ * side_)) in
          let (out'1, out'2) = (self' (Rust.part pair_ (n_ * side_) ((n_ * (side_ + 1)) - (n_ * side_))) cache_ signer_ index_ child_) in
          let pair_ = (Rust.set_part pair_ out'1'at_ out'1'count_ out'1) in
          let cache_ = out'2 in
          (cache_, pair_))) in
        let node_ = (hash_level node_ signer_.`Signer_instance signer_.`Signer_tree id_ (Rust.part pair_ 0 (2 * n_))) in
        (node_, cache_)) in
      let cache_ = (cache_store cache_ signer_ id_ node_) in
      (node_, cache_))).
op [opaque smt_opaque] cache_node : int list -> int list -> Signer -> int -> NodeId -> int list * int list = (Rust.recursion cache_node'body).

op [opaque smt_opaque] cache_ensure (cache_ : int list) (signer_ : Signer) (index_ : int) (id_ : NodeId) : int list =
  let node_ = (Rust.repeat 0 MAX_NODE_BYTES) in
  let out'1'count_ = signer_.`Signer_instance.`Instance_node_bytes in
  let (out'1, out'2) = (cache_node (Rust.part node_ 0 signer_.`Signer_instance.`Instance_node_bytes) cache_ signer_ index_ id_) in
  let node_ = (Rust.set_part node_ 0 out'1'count_ out'1) in
  let cache_ = out'2 in
  cache_.

op [opaque smt_opaque] cache_build_subtree (cache_ : int list) (signer_ : Signer) (index_ : int) (subtree_ : int) : int list =
  let s_ = (cache_subtree_height signer_.`Signer_instance) in
  let root_ = {| NodeId_level = s_; NodeId_position = subtree_ |} in
  let leaf_ = {| NodeId_level = 0; NodeId_position = ((subtree_ * (2 ^ s_)) %% 4294967296) |} in
  let cache_ = (if (cache_keeps signer_.`Signer_instance index_ leaf_) then
    let node_ = (Rust.repeat 0 MAX_NODE_BYTES) in
    let out'1'count_ = signer_.`Signer_instance.`Instance_node_bytes in
    let (out'1, result') = (cache_load (Rust.part node_ 0 signer_.`Signer_instance.`Instance_node_bytes) cache_ signer_ root_) in
    let node_ = (Rust.set_part node_ 0 out'1'count_ out'1) in
    let found_ = result' in
    let cache_ = (if (! found_) then
      let cache_ = (cache_ensure_leaves cache_ signer_ ((subtree_ * (2 ^ s_)) %% 4294967296) (((subtree_ + 1) * (2 ^ s_)) %% 4294967296)) in
      cache_
    else
      cache_) in
    cache_
  else
    cache_) in
  let cache_ = (cache_ensure cache_ signer_ index_ root_) in
  cache_.

abbrev [-printing] MAX_HEIGHT : int = 25.

abbrev [-printing] CACHE_MAX_SLOTS : int = (MAX_HEIGHT + (MAX_HEIGHT %/ 2)).

op [opaque smt_opaque] cache_ahead (instance_ : Instance) (index_ : int) : int =
  (index_ + ((1 * (2 ^ (cache_subtree_height instance_))) %% 4294967296)).

op [opaque smt_opaque] cache_reads (ids_ : NodeId list) (instance_ : Instance) (index_ : int) : NodeId list * int =
  let count_ = 0 in
  let (ids_, count_) = (Rust.loop 0 instance_.`Instance_height (ids_, count_) (fun (state' : NodeId list * int) (level_ : int) =>
    let (ids_, count_) = state' in
    let ids_ = (Rust.set ids_ count_ (merkle_sibling index_ level_)) in
    let count_ = (count_ + 1) in
    (ids_, count_))) in
  let ahead_ = (cache_ahead instance_ index_) in
  let (ids_, count_) = (Rust.loop 0 (cache_subtree_height instance_) (ids_, count_) (fun (state' : NodeId list * int) (level_ : int) =>
    let (ids_, count_) = state' in
    let (ids_, count_) = (if (((ahead_ %/ (2 ^ instance_.`Instance_height)) = 0) /\ ((Rust.bit_and (ahead_ %/ (2 ^ level_)) 1) = 1)) then
      let ids_ = (Rust.set ids_ count_ (merkle_sibling ahead_ level_)) in
      let count_ = (count_ + 1) in
      (ids_, count_)
    else
      (ids_, count_)) in
    (ids_, count_))) in
  (ids_, count_).

op [opaque smt_opaque] cache_path (path_ : int list) (cache_ : int list) (signer_ : Signer) (index_ : int) : int list * bool =
  let n_ = signer_.`Signer_instance.`Instance_node_bytes in
  let ids_ = (Rust.repeat {| NodeId_level = 0; NodeId_position = 0 |} CACHE_MAX_SLOTS) in
  let (out'1, result') = (cache_reads ids_ signer_.`Signer_instance index_) in
  let ids_ = out'1 in
  let count_ = result' in
  let node_ = (Rust.repeat 0 MAX_NODE_BYTES) in
  (Rust.leavable_loop 0 count_ (path_, node_) (fun (state' : int list * int list) (k_ : int) next' =>
    let (path_, node_) = state' in
    let out'1'count_ = n_ in
    let (out'1, result') = (cache_load (Rust.part node_ 0 n_) cache_ signer_ (Rust.get ids_ k_)) in
    let node_ = (Rust.set_part node_ 0 out'1'count_ out'1) in
    let found_ = result' in
    (if (! found_) then
      (path_, false)
    else
      let path_ = (if (k_ < signer_.`Signer_instance.`Instance_height) then
        let path_ = (Rust.set_part path_ (n_ * k_) ((n_ * (k_ + 1)) - (n_ * k_)) (Rust.part node_ 0 n_)) in
        path_
      else
        path_) in
      (next' (path_, node_))))
  (fun (state' : int list * int list) =>
    let (path_, node_) = state' in
    (path_, true))).

op [opaque smt_opaque] cache_restore (cache_ : int list) (signer_ : Signer) (index_ : int) : int list =
  let s_ = (cache_subtree_height signer_.`Signer_instance) in
  let leaves_ = ((1 * (2 ^ signer_.`Signer_instance.`Instance_height)) %% 4294967296) in
  let ahead_ = (cache_ahead signer_.`Signer_instance index_) in
  let finished_ = (if (ahead_ < leaves_) then ahead_ else leaves_) in
  let cache_ = (cache_ensure_leaves cache_ signer_ (((index_ %/ (2 ^ s_)) * (2 ^ s_)) %% 4294967296) finished_) in
  let cache_ = (Rust.loop 0 (signer_.`Signer_instance.`Instance_height + 1) cache_ (fun (cache_ : int list) (level_ : int) =>
    let first_ = (if (level_ < s_) then (((index_ %/ (2 ^ s_)) * (2 ^ s_)) %% 4294967296) else 0) in
    let end_ = (if (level_ < s_) then finished_ else leaves_) in
    let cache_ = (Rust.loop (first_ %/ (2 ^ level_)) (end_ %/ (2 ^ level_)) cache_ (fun (cache_ : int list) (position_ : int) =>
      let id_ = {| NodeId_level = level_; NodeId_position = position_ |} in
      let cache_ = (cache_ensure cache_ signer_ index_ id_) in
      cache_)) in
    cache_)) in
  cache_.

op [opaque smt_opaque] merkle_ancestor (index_ : int) (level_ : int) : NodeId =
  {| NodeId_level = level_; NodeId_position = (index_ %/ (2 ^ level_)) |}.

op [opaque smt_opaque] cache_writes (ids_ : NodeId list) (instance_ : Instance) (index_ : int) : NodeId list * int =
  let count_ = 0 in
  let ahead_ = (cache_ahead instance_ index_) in
  let (ids_, count_) = (Rust.loop 0 (cache_subtree_height instance_) (ids_, count_) (fun (state' : NodeId list * int) (level_ : int) =>
    let (ids_, count_) = state' in
    let (ids_, count_) = (if (((ahead_ %/ (2 ^ instance_.`Instance_height)) = 0) /\ (((((ahead_ + 1) %/ (2 ^ level_)) * (2 ^ level_)) %% 4294967296) = (ahead_ + 1))) then
      let ids_ = (Rust.set ids_ count_ (merkle_ancestor ahead_ level_)) in
      let count_ = (count_ + 1) in
      (ids_, count_)
    else
      (ids_, count_)) in
    (ids_, count_))) in
  (ids_, count_).

op [opaque smt_opaque] cache_advance (cache_ : int list) (signer_ : Signer) (index_ : int) : int list =
  let ids_ = (Rust.repeat {| NodeId_level = 0; NodeId_position = 0 |} CACHE_MAX_SLOTS) in
  let (out'1, result') = (cache_writes ids_ signer_.`Signer_instance index_) in
  let ids_ = out'1 in
  let count_ = result' in
  let cache_ = (Rust.loop 0 count_ cache_ (fun (cache_ : int list) (k_ : int) =>
    let cache_ = (cache_ensure cache_ signer_ index_ (Rust.get ids_ k_)) in
    cache_)) in
  cache_.

op [opaque smt_opaque] cache_next_leaf (instance_ : Instance) (index_ : int) : int =
  (Rust.bit_and (index_ + ((1 * (2 ^ (cache_subtree_height instance_))) %% 4294967296)) (((1 * (2 ^ instance_.`Instance_height)) %% 4294967296) - 1)).

op [opaque smt_opaque] cache_next_top (instance_ : Instance) (index_ : int) : NodeId =
  let leaf_ = (cache_next_leaf instance_ index_) in
  let last_ = (((index_ + 1) %/ (2 ^ instance_.`Instance_height)) = 1) in
  let top_ = 0 in
  let top_ = (Rust.loop 1 (instance_.`Instance_height + 1) top_ (fun (top_ : int) (level_ : int) =>
    let ends_ = (((((leaf_ + 1) %/ (2 ^ level_)) * (2 ^ level_)) %% 4294967296) = (leaf_ + 1)) in
    let top_ = (if (last_ \/ (ends_ /\ ((level_ <= (cache_subtree_height instance_)) \/ (0 < (leaf_ %/ (2 ^ level_)))))) then
      let top_ = level_ in
      top_
    else
      top_) in
    top_)) in
  (merkle_ancestor leaf_ top_).

op [opaque smt_opaque] cache_next_reads (ids_ : NodeId list) (instance_ : Instance) (index_ : int) : NodeId list * int =
  let top_ = (cache_next_top instance_ index_) in
  let ids_ = (Rust.loop 0 top_.`NodeId_level ids_ (fun (ids_ : NodeId list) (level_ : int) =>
    let ids_ = (Rust.set ids_ level_ (merkle_sibling (cache_next_leaf instance_ index_) level_)) in
    ids_)) in
  let ids_ = (if (0 < index_) then
    let ids_ = (Rust.set ids_ top_.`NodeId_level (cache_next_top instance_ (index_ - 1))) in
    ids_
  else
    ids_) in
  (ids_, (top_.`NodeId_level + (b2i (0 < index_)))).

op [opaque smt_opaque] cache_next_ready (cache_ : int list) (signer_ : Signer) (index_ : int) : bool =
  let ids_ = (Rust.repeat {| NodeId_level = 0; NodeId_position = 0 |} CACHE_MAX_SLOTS) in
  let (out'1, result') = (cache_next_reads ids_ signer_.`Signer_instance index_) in
  let ids_ = out'1 in
  let count_ = result' in
  let node_ = (Rust.repeat 0 MAX_NODE_BYTES) in
  (Rust.leavable_loop 0 count_ node_ (fun (node_ : int list) (k_ : int) next' =>
    let out'1'count_ = signer_.`Signer_instance.`Instance_node_bytes in
    let (out'1, result') = (cache_load (Rust.part node_ 0 signer_.`Signer_instance.`Instance_node_bytes) cache_ signer_ (Rust.get ids_ k_)) in
    let node_ = (Rust.set_part node_ 0 out'1'count_ out'1) in
    let found_ = result' in
    (if (! found_) then
      false
    else
      (next' node_)))
  (fun (node_ : int list) =>
    true)).

op [opaque smt_opaque] cache_next_subtree_count (instance_ : Instance) (index_ : int) : int =
  (index_ %/ (2 ^ (cache_subtree_height instance_))).

op [opaque smt_opaque] cache_next_build_subtree (cache_ : int list) (signer_ : Signer) (index_ : int) (number_ : int) : int list =
  let cache_ = (cache_build_subtree cache_ signer_ (cache_next_leaf signer_.`Signer_instance index_) (number_ + 1)) in
  cache_.

op [opaque smt_opaque] cache_next_restore (cache_ : int list) (signer_ : Signer) (index_ : int) : int list =
  let s_ = (cache_subtree_height signer_.`Signer_instance) in
  let leaf_ = (cache_next_leaf signer_.`Signer_instance index_) in
  let cache_ = (cache_ensure_leaves cache_ signer_ (((leaf_ %/ (2 ^ s_)) * (2 ^ s_)) %% 4294967296) leaf_) in
  let cache_ = (Rust.loop 0 signer_.`Signer_instance.`Instance_height cache_ (fun (cache_ : int list) (level_ : int) =>
    let first_ = (if (level_ < s_) then (((leaf_ %/ (2 ^ s_)) * (2 ^ (s_ - level_))) %% 4294967296) else 1) in
    let end_ = (if (level_ < s_) then (leaf_ %/ (2 ^ level_)) else (((index_ %/ (2 ^ s_)) + 1) %/ (2 ^ (level_ - s_)))) in
    let cache_ = (Rust.loop first_ end_ cache_ (fun (cache_ : int list) (position_ : int) =>
      let id_ = {| NodeId_level = level_; NodeId_position = position_ |} in
      let cache_ = (cache_ensure cache_ signer_ leaf_ id_) in
      cache_)) in
    cache_)) in
  cache_.

op [opaque smt_opaque] cache_next_writes (ids_ : NodeId list) (instance_ : Instance) (index_ : int) : NodeId list * int =
  let top_ = (cache_next_top instance_ index_) in
  let ids_ = (Rust.loop 0 (top_.`NodeId_level + 1) ids_ (fun (ids_ : NodeId list) (level_ : int) =>
    let ids_ = (Rust.set ids_ level_ (merkle_ancestor (cache_next_leaf instance_ index_) level_)) in
    ids_)) in
  (ids_, (top_.`NodeId_level + 1)).

op [opaque smt_opaque] cache_next_advance (cache_ : int list) (signer_ : Signer) (index_ : int) : int list =
  let ids_ = (Rust.repeat {| NodeId_level = 0; NodeId_position = 0 |} CACHE_MAX_SLOTS) in
  let (out'1, result') = (cache_next_writes ids_ signer_.`Signer_instance index_) in
  let ids_ = out'1 in
  let count_ = result' in
  let cache_ = (Rust.loop 0 count_ cache_ (fun (cache_ : int list) (k_ : int) =>
    let cache_ = (cache_ensure cache_ signer_ (cache_next_leaf signer_.`Signer_instance index_) (Rust.get ids_ k_)) in
    cache_)) in
  cache_.

abbrev [-printing] CACHE_PART_LEVEL : int = 4294967295.

op [opaque smt_opaque] cache_part_seal (signer_ : Signer) (leaf_ : int) (part_ : int list) : int list =
  let id_ = {| NodeId_level = CACHE_PART_LEVEL; NodeId_position = leaf_ |} in
  (cache_seal signer_ id_ part_).

op [opaque smt_opaque] cache_part_authentic (signer_ : Signer) (leaf_ : int) (part_ : int list) (tag_ : int list) : bool =
  let id_ = {| NodeId_level = CACHE_PART_LEVEL; NodeId_position = leaf_ |} in
  (cache_authentic signer_ id_ part_ tag_).

abbrev [-printing] NATURAL_DIGITS : int = 9.

op [opaque smt_opaque] natural_scale (a_ : int list) (numerator_ : int) (denominator_ : int) : int list =
  let carry_ = 0 in
  let (a_, carry_) = (Rust.loop 0 NATURAL_DIGITS (a_, carry_) (fun (state' : int list * int) (d_ : int) =>
    let (a_, carry_) = state' in
    let product_ = (((Rust.get a_ d_) * numerator_) + carry_) in
    let a_ = (Rust.set a_ d_ (product_ %% 4294967296)) in
    let carry_ = (product_ %/ 4294967296) in
    (a_, carry_))) in
  let remainder_ = 0 in
  let (a_, remainder_) = (Rust.loop 0 NATURAL_DIGITS (a_, remainder_) (fun (state' : int list * int) (k_ : int) =>
    let (a_, remainder_) = state' in
    let d_ = ((NATURAL_DIGITS - 1) - k_) in
    let dividend_ = (Rust.bit_or ((remainder_ * 4294967296) %% 18446744073709551616) (Rust.get a_ d_)) in
    let (a_, remainder_) = (if (dividend_ <> 0) then
      let a_ = (Rust.set a_ d_ ((dividend_ %/ denominator_) %% 4294967296)) in
      let remainder_ = (dividend_ %% denominator_) in
      (a_, remainder_)
    else
      (a_, remainder_)) in
    (a_, remainder_))) in
  a_.

op [opaque smt_opaque] binomial (n_ : int) (k_ : int) : int list =
  let c_ = (Rust.repeat 0 NATURAL_DIGITS) in
  let c_ = (if (k_ <= n_) then
    let c_ = (Rust.set c_ 0 1) in
    let c_ = (Rust.loop 0 k_ c_ (fun (c_ : int list) (j_ : int) =>
      let c_ = (natural_scale c_ (n_ - j_) (j_ + 1)) in
      c_)) in
    c_
  else
    c_) in
  c_.

abbrev [-printing] CFF_W : int = 131.

op [opaque smt_opaque] natural_subtract (a_ : int list) (b_ : int list) : int list =
  let borrow_ = 0 in
  let (a_, borrow_) = (Rust.loop 0 NATURAL_DIGITS (a_, borrow_) (fun (state' : int list * int) (d_ : int) =>
    let (a_, borrow_) = state' in
    let difference_ = (((Rust.get a_ d_) - ((Rust.get b_ d_) + borrow_)) %% 18446744073709551616) in
    let a_ = (Rust.set a_ d_ (difference_ %% 4294967296)) in
    let borrow_ = (difference_ %/ 9223372036854775808) in
    (a_, borrow_))) in
  a_.

op [opaque smt_opaque] cff_rank (subset_ : int list) : int list =
  let rank_ = (binomial (CFF_T %% 4294967296) (CFF_W %% 4294967296)) in
  let one_ = (Rust.repeat 0 NATURAL_DIGITS) in
  let one_ = (Rust.set one_ 0 1) in
  let rank_ = (natural_subtract rank_ one_) in
  let rank_ = (Rust.loop 0 CFF_W rank_ (fun (rank_ : int list) (u_ : int) =>
    let later_ = (binomial (((CFF_T %% 4294967296) - 1) - (Rust.get subset_ u_)) ((CFF_W - u_) %% 4294967296)) in
    let rank_ = (natural_subtract rank_ later_) in
    rank_)) in
  rank_.

type Status = [Status_Standard | Status_Draft | Status_Research | Status_Broken].
op Status'value (variant : Status) : int =
  with variant = Status_Standard => 0
  with variant = Status_Draft => 1
  with variant = Status_Research => 2
  with variant = Status_Broken => 3.

type K2snSet = {
  K2snSet_name : unit;
  K2snSet_status : Status;
  K2snSet_mode : int;
  K2snSet_h : int;
}.

abbrev [-printing] HASH_SHAKE256 : int = 11.

op NO_CONSTANT_SUM : ConstantSum = {| ConstantSum_w = 0; ConstantSum_len = 0 |}.

abbrev [-printing] SPHINCS256_MASKS_BYTES : int = 1024.

abbrev [-printing] MASKS_BYTES : int = (SPHINCS256_MASKS_BYTES + 32).

op [opaque smt_opaque] k2sn_instance (set_ : K2snSet) (form_ : Form) (public_seed_ : int list) : Instance =
  let seed_ = (Rust.repeat 0 MAX_SEED_BYTES) in
  let seed_ = (Rust.set_part seed_ 0 SEED_BYTES public_seed_) in
  let unused_ = (hash_start HASH_SHAKE256) in
  {| Instance_suite = Suite_K2sn; Instance_form = form_; Instance_mode = set_.`K2snSet_mode; Instance_height = set_.`K2snSet_h; Instance_kept_level = (set_.`K2snSet_h %/ 2); Instance_node_bytes = K2SN_NODE_BYTES; Instance_encoding = Encoding_Checksum; Instance_log_w = 0; Instance_constant_sum = NO_CONSTANT_SUM; Instance_robust = false; Instance_hash = HASH_SHAKE256; Instance_public_seed = seed_; Instance_seeded = [unused_; unused_]; Instance_masks = (Rust.repeat 0 MASKS_BYTES) |}.

op cache_derive_key' : Instance -> int list -> int list.
op [opaque smt_opaque] cache_derive_key (instance_ : Instance) (sk_ : int list) : int list =
  let out'1 = (cache_derive_key' instance_ sk_) in
  (Rust.bytes 32 out'1).

op K2SN_TREE : Tree = {| Tree_kind = TreeKind_Merkle; Tree_layer = 0; Tree_number = 0; Tree_key_pair = 0 |}.

op [opaque smt_opaque] k2sn_signer (set_ : K2snSet) (form_ : Form) (seed_ : int list) : Signer =
  let instance_ = (k2sn_instance set_ form_ (Rust.part seed_ SEED_BYTES SEED_BYTES)) in
  let sk_ = (Rust.repeat 0 MAX_SEED_BYTES) in
  let sk_ = (Rust.set_part sk_ 0 SEED_BYTES (Rust.part seed_ 0 SEED_BYTES)) in
  let cache_key_ = (cache_derive_key instance_ sk_) in
  {| Signer_instance = instance_; Signer_tree = K2SN_TREE; Signer_sk = sk_; Signer_cache_key = cache_key_ |}.

abbrev [-printing] K2SN_PUBLIC_KEY_BYTES : int = ((2 + SEED_BYTES) + K2SN_NODE_BYTES).

op [opaque smt_opaque] k2sn_public_key (instance_ : Instance) (root_ : int list) : int list =
  let pk_ = (Rust.repeat 0 K2SN_PUBLIC_KEY_BYTES) in
  let pk_ = (Rust.set pk_ 0 instance_.`Instance_mode) in
  let pk_ = (Rust.set pk_ 1 (instance_.`Instance_height %% 256)) in
  let pk_ = (Rust.set_part pk_ 2 SEED_BYTES (Rust.part instance_.`Instance_public_seed 0 SEED_BYTES)) in
  let pk_ = (Rust.set_part pk_ (2 + SEED_BYTES) (K2SN_PUBLIC_KEY_BYTES - (2 + SEED_BYTES)) root_) in
  pk_.

op [opaque smt_opaque] k2sn_keygen (signer_ : Signer) : int list =
  let top_ = (merkle_ancestor 0 signer_.`Signer_instance.`Instance_height) in
  let root_ = (Rust.repeat 0 K2SN_NODE_BYTES) in
  let root_ = (tree_node root_ signer_ top_) in
  (k2sn_public_key signer_.`Signer_instance root_).

abbrev [-printing] K2SN_PREFIX_BYTES : int = (4 + 32).

op [opaque smt_opaque] k2sn_prefix (signer_ : Signer) (i_ : int) : int list =
  let nonce_ = (k2sn_nonce signer_.`Signer_instance K2snType_Randomizer 0 i_ 0) in
  let prefix_ = (Rust.repeat 0 K2SN_PREFIX_BYTES) in
  let prefix_ = (Rust.set_part prefix_ 0 4 (Rust.store_le32 (Rust.part prefix_ 0 4) i_)) in
  let prefix_ = (Rust.set_part prefix_ 4 (K2SN_PREFIX_BYTES - 4) (key_stream (Rust.part prefix_ 4 (K2SN_PREFIX_BYTES - 4)) signer_.`Signer_instance.`Instance_form (Rust.part signer_.`Signer_sk 0 32) nonce_)) in
  prefix_.

op k2sn_digest' : int list -> int list -> int list -> int list.
op [opaque smt_opaque] k2sn_digest (pk_ : int list) (prefix_ : int list) (message_ : int list) : int list =
  let out'1 = (k2sn_digest' pk_ prefix_ message_) in
  (Rust.bytes 32 out'1).

op [opaque smt_opaque] tree_path (path_ : int list) (signer_ : Signer) (index_ : int) : int list =
  let n_ = signer_.`Signer_instance.`Instance_node_bytes in
  let top_ = (merkle_ancestor index_ (((size path_) %/ n_) %% 4294967296)) in
  let node_ = (Rust.repeat 0 MAX_NODE_BYTES) in
  let out'1'count_ = n_ in
  let (out'1, out'2) = (treehash (Rust.part node_ 0 n_) path_ signer_ top_ index_) in
  let node_ = (Rust.set_part node_ 0 out'1'count_ out'1) in
  let path_ = out'2 in
  path_.

abbrev [-printing] K2SN_OPEN : int = 1.

op [opaque smt_opaque] ksn_body_bytes (mode_ : int) : int =
  (if (mode_ = K2SN_OPEN) then
    ((CFF_W * SEED_BYTES) + ((CFF_T - CFF_W) * K2SN_NODE_BYTES))
  else
    (KSN_SIGMA_BYTES + KSN_Y_BYTES)).

op [opaque smt_opaque] natural_from_bytes (bytes_ : int list) : int list =
  let n_ = (Rust.repeat 0 NATURAL_DIGITS) in
  let n_ = (Rust.loop 0 (NATURAL_DIGITS - 1) n_ (fun (n_ : int list) (d_ : int) =>
    let n_ = (Rust.set n_ d_ (Rust.load_le32 (Rust.part bytes_ (4 * d_) 4))) in
    n_)) in
  n_.

op CFF_WITH_ZERO : int list = [2303613884; 2935463689; 2497760392; 1675645029; 3167379068; 3807422837; 2795891774; 2473414570; 1].

op [opaque smt_opaque] natural_less (a_ : int list) (b_ : int list) : bool =
  (Rust.leavable_loop 0 NATURAL_DIGITS tt (fun (state' : unit) (k_ : int) next' =>
    let d_ = ((NATURAL_DIGITS - 1) - k_) in
    (if ((Rust.get a_ d_) <> (Rust.get b_ d_)) then
      ((Rust.get a_ d_) < (Rust.get b_ d_))
    else
      (next' tt)))
  (fun (state' : unit) =>
    false)).

op [opaque smt_opaque] cff_unrank (digest_ : int list) : int list =
  let n_ = (natural_from_bytes digest_) in
  let subset_ = (Rust.repeat 0 CFF_W) in
  let k_ = CFF_W in
  let s_ = CFF_WITH_ZERO in
  let (n_, subset_, k_, s_) = (Rust.loop 0 CFF_T (n_, subset_, k_, s_) (fun (state' : int list * int list * int * int list) (c_ : int) =>
    let (n_, subset_, k_, s_) = state' in
    let (n_, subset_, k_, s_) = (if (0 < k_) then
      let after_ = ((CFF_T - 1) - c_) in
      let taken_ = ((natural_less n_ s_) \/ (after_ < k_)) in
      let (n_, subset_, k_) = (if taken_ then
        let subset_ = (Rust.set subset_ (CFF_W - k_) (c_ %% 65536)) in
        let k_ = (k_ - 1) in
        (n_, subset_, k_)
      else
        let n_ = (natural_subtract n_ s_) in
        (n_, subset_, k_)) in
      let s_ = (if (0 < k_) then
        let numerator_ = (if taken_ then k_ else ((after_ + 1) - k_)) in
        let s_ = (natural_scale s_ (numerator_ %% 4294967296) (after_ %% 4294967296)) in
        s_
      else
        s_) in
      (n_, subset_, k_, s_)
    else
      (n_, subset_, k_, s_)) in
    (n_, subset_, k_, s_))) in
  subset_.

op [opaque smt_opaque] cff_complement (subset_ : int list) : int list =
  let others_ = (Rust.repeat 0 CFF_W) in
  let passed_ = 0 in
  let (others_, passed_) = (Rust.loop 0 CFF_T (others_, passed_) (fun (state' : int list * int) (c_ : int) =>
    let (others_, passed_) = state' in
    let (others_, passed_) = (if ((passed_ < CFF_W) /\ ((Rust.get subset_ passed_) = c_)) then
      let passed_ = (passed_ + 1) in
      (others_, passed_)
    else
      let others_ = (Rust.set others_ (c_ - passed_) (c_ %% 65536)) in
      (others_, passed_)) in
    (others_, passed_))) in
  others_.

abbrev [-printing] OPEN_Y_START : int = (CFF_W * SEED_BYTES).

op [opaque smt_opaque] ksn_sign_open (body_ : int list) (instance_ : Instance) (seeds_ : int list) (i_ : int) (subset_ : int list) : int list =
  let a_ = (ksn_a instance_ i_) in
  let others_ = (cff_complement subset_) in
  let y_ = (Rust.repeat 0 KSN_Y_BYTES) in
  let y_ = (ksn_public_values y_ instance_ a_ seeds_ i_ others_) in
  let body_ = (Rust.loop 0 CFF_W body_ (fun (body_ : int list) (k_ : int) =>
    let body_ = (copy_item body_ k_ seeds_ (Rust.get subset_ k_) SEED_BYTES) in
    let body_ = (Rust.set_part body_ OPEN_Y_START ((size body_) - OPEN_Y_START) (copy_item (Rust.part body_ OPEN_Y_START ((size body_) - OPEN_Y_START)) k_ y_ (Rust.get others_ k_) K2SN_NODE_BYTES)) in
    body_)) in
  body_.

op ksn_sigma_laned' : int list -> Instance -> int list -> int -> int list -> int list.
op [opaque smt_opaque] ksn_sigma_laned (sigma_ : int list) (instance_ : Instance) (seeds_ : int list) (i_ : int) (positions_ : int list) : int list =
  let out'1 = (ksn_sigma_laned' sigma_ instance_ seeds_ i_ positions_) in
  (Rust.bytes (size sigma_) out'1).

op [opaque smt_opaque] ksn_sigma (sigma_ : int list) (instance_ : Instance) (seeds_ : int list) (i_ : int) (positions_ : int list) : int list =
  let sigma_ = (if (instance_.`Instance_form = Form_Definition) then
    let sigma_ = (Rust.repeat 0 KSN_SIGMA_BYTES) in
    let sigma_ = (Rust.loop 0 (size positions_) sigma_ (fun (sigma_ : int list) (k_ : int) =>
      let j_ = (Rust.get positions_ k_) in
      let x_ = (ksn_x instance_ (Rust.part seeds_ (SEED_BYTES * j_) SEED_BYTES) i_ (j_ %% 4294967296)) in
      let sigma_ = (Rust.loop 0 KSN_SIGMA_BYTES sigma_ (fun (sigma_ : int list) (p_ : int) =>
        let sigma_ = (Rust.set sigma_ p_ ((Rust.get sigma_ p_) + (bit_of x_ p_))) in
        sigma_)) in
      sigma_)) in
    sigma_
  else
    let sigma_ = (ksn_sigma_laned sigma_ instance_ seeds_ i_ positions_) in
    sigma_) in
  sigma_.

op [opaque smt_opaque] ksn_sign (body_ : int list) (instance_ : Instance) (sk_ : int list) (i_ : int) (digest_ : int list) : int list =
  let subset_ = (cff_unrank digest_) in
  let seeds_ = (Rust.repeat 0 KSN_SEEDS_BYTES) in
  let seeds_ = (ksn_seeds seeds_ instance_ sk_ i_) in
  let body_ = (if (instance_.`Instance_mode = K2SN_OPEN) then
    let body_ = (ksn_sign_open body_ instance_ seeds_ i_ subset_) in
    body_
  else
    let body_ = (Rust.set_part body_ 0 KSN_SIGMA_BYTES (ksn_sigma (Rust.part body_ 0 KSN_SIGMA_BYTES) instance_ seeds_ i_ subset_)) in
    let body_ = (Rust.set_part body_ KSN_SIGMA_BYTES KSN_Y_BYTES (ksn_hash_all (Rust.part body_ KSN_SIGMA_BYTES KSN_Y_BYTES) instance_ seeds_ i_)) in
    body_) in
  body_.

op [opaque smt_opaque] k2sn_sign_digest (sig_ : int list) (signer_ : Signer) (i_ : int) (digest_ : int list) (path_ : int list) : int list =
  let prefix_ = (k2sn_prefix signer_ i_) in
  let end_ = (K2SN_PREFIX_BYTES + (ksn_body_bytes signer_.`Signer_instance.`Instance_mode)) in
  let sig_ = (Rust.set_part sig_ 0 K2SN_PREFIX_BYTES prefix_) in
  let sig_ = (Rust.set_part sig_ K2SN_PREFIX_BYTES (end_ - K2SN_PREFIX_BYTES) (ksn_sign (Rust.part sig_ K2SN_PREFIX_BYTES (end_ - K2SN_PREFIX_BYTES)) signer_.`Signer_instance signer_.`Signer_sk i_ digest_)) in
  let sig_ = (Rust.set_part sig_ end_ ((size sig_) - end_) path_) in
  sig_.

op [opaque smt_opaque] k2sn_sign (sig_ : int list) (signer_ : Signer) (pk_ : int list) (i_ : int) (message_ : int list) : int list =
  let prefix_ = (k2sn_prefix signer_ i_) in
  let digest_ = (k2sn_digest pk_ prefix_ message_) in
  let length_ = (K2SN_NODE_BYTES * signer_.`Signer_instance.`Instance_height) in
  let path_ = (Rust.repeat 0 (MAX_HEIGHT * K2SN_NODE_BYTES)) in
  let path_ = (Rust.set_part path_ 0 length_ (tree_path (Rust.part path_ 0 length_) signer_ i_)) in
  let sig_ = (k2sn_sign_digest sig_ signer_ i_ digest_ (Rust.part path_ 0 length_)) in
  sig_.

abbrev [-printing] K2SN_SET_COUNT : int = 8.

abbrev [-printing] K2SN_SUM : int = 2.

op K2SN_SETS : K2snSet list = [{| K2snSet_name = tt; K2snSet_status = Status_Research; K2snSet_mode = K2SN_OPEN; K2snSet_h = 4 |};
  {| K2snSet_name = tt; K2snSet_status = Status_Research; K2snSet_mode = K2SN_OPEN; K2snSet_h = 10 |};
  {| K2snSet_name = tt; K2snSet_status = Status_Research; K2snSet_mode = K2SN_OPEN; K2snSet_h = 16 |};
  {| K2snSet_name = tt; K2snSet_status = Status_Research; K2snSet_mode = K2SN_OPEN; K2snSet_h = 20 |};
  {| K2snSet_name = tt; K2snSet_status = Status_Broken; K2snSet_mode = K2SN_SUM; K2snSet_h = 4 |};
  {| K2snSet_name = tt; K2snSet_status = Status_Broken; K2snSet_mode = K2SN_SUM; K2snSet_h = 10 |};
  {| K2snSet_name = tt; K2snSet_status = Status_Broken; K2snSet_mode = K2SN_SUM; K2snSet_h = 16 |};
  {| K2snSet_name = tt; K2snSet_status = Status_Broken; K2snSet_mode = K2SN_SUM; K2snSet_h = 20 |}].

op [opaque smt_opaque] k2sn_find_set (pk_ : int list) : int =
  (Rust.leavable_loop 0 K2SN_SET_COUNT tt (fun (state' : unit) (row_ : int) next' =>
    (if ((((size pk_) = K2SN_PUBLIC_KEY_BYTES) /\ ((Rust.get pk_ 0) = (Rust.get K2SN_SETS row_).`K2snSet_mode)) /\ ((Rust.get pk_ 1) = (Rust.get K2SN_SETS row_).`K2snSet_h)) then
      row_
    else
      (next' tt)))
  (fun (state' : unit) =>
    K2SN_SET_COUNT)).

op [opaque smt_opaque] k2sn_signature_bytes (set_ : K2snSet) : int =
  ((K2SN_PREFIX_BYTES + (ksn_body_bytes set_.`K2snSet_mode)) + (set_.`K2snSet_h * K2SN_NODE_BYTES)).

op [opaque smt_opaque] k2sn_index (sig_ : int list) : int =
  (Rust.load_le32 (Rust.part sig_ 0 4)).

op [opaque smt_opaque] k2sn_well_formed (pk_ : int list) (sig_ : int list) : bool =
  let row_ = (k2sn_find_set pk_) in
  (((row_ < K2SN_SET_COUNT) /\ ((size sig_) = (k2sn_signature_bytes (Rust.get K2SN_SETS row_)))) /\ (((k2sn_index sig_) %/ (2 ^ (Rust.get K2SN_SETS row_).`K2snSet_h)) = 0)).

op [opaque smt_opaque] ksn_recover_open (y_ : int list) (instance_ : Instance) (i_ : int) (subset_ : int list) (body_ : int list) : int list =
  let a_ = (ksn_a instance_ i_) in
  let others_ = (cff_complement subset_) in
  let seeds_ = (Rust.repeat 0 KSN_SEEDS_BYTES) in
  let (y_, seeds_) = (Rust.loop 0 CFF_W (y_, seeds_) (fun (state' : int list * int list) (k_ : int) =>
    let (y_, seeds_) = state' in
    let seeds_ = (copy_item seeds_ (Rust.get subset_ k_) body_ k_ SEED_BYTES) in
    let y_ = (copy_item y_ (Rust.get others_ k_) (Rust.part body_ OPEN_Y_START ((size body_) - OPEN_Y_START)) k_ K2SN_NODE_BYTES) in
    (y_, seeds_))) in
  let y_ = (ksn_public_values y_ instance_ a_ seeds_ i_ subset_) in
  y_.

op [opaque smt_opaque] unpack9 (packed_ : int list) : int list =
  let z_ = (Rust.repeat 0 SWIFFT_N) in
  let z_ = (Rust.loop 0 SWIFFT_N z_ (fun (z_ : int list) (i_ : int) =>
    let pair_ = (Rust.bit_or (Rust.get packed_ ((9 * i_) %/ 8)) (((Rust.get packed_ (((9 * i_) %/ 8) + 1)) * 256) %% 65536)) in
    let z_ = (Rust.set z_ i_ (Rust.bit_and (pair_ %/ (2 ^ (i_ %% 8))) 511)) in
    z_)) in
  z_.

op gswifft16' : int list -> int list -> int list -> int list.
op [opaque smt_opaque] gswifft16 (z_ : int list) (a_ : int list) (x_ : int list) : int list =
  let out'1 = (gswifft16' z_ a_ x_) in
  out'1.

op [opaque smt_opaque] ksn_sum_holds (instance_ : Instance) (i_ : int) (subset_ : int list) (sigma_ : int list) (y_ : int list) : bool =
  (Rust.leavable_loop 0 KSN_SIGMA_BYTES tt (fun (state' : unit) (p_ : int) next' =>
    (if (CFF_W < (Rust.get sigma_ p_)) then
      false
    else
      (next' tt)))
  (fun (state' : unit) =>
    let sum_ = (Rust.repeat 0 SWIFFT_N) in
    let largest_ = 0 in
    let passed_ = 0 in
    let (sum_, largest_, passed_) = (Rust.loop 0 CFF_T (sum_, largest_, passed_) (fun (state' : int list * int * int) (j_ : int) =>
      let (sum_, largest_, passed_) = state' in
      let fields_ = (unpack9 (Rust.part y_ (K2SN_NODE_BYTES * j_) PACK9_BYTES)) in
      let largest_ = (Rust.loop 0 SWIFFT_N largest_ (fun (largest_ : int) (k_ : int) =>
        let largest_ = (if (largest_ < (Rust.get fields_ k_)) then (Rust.get fields_ k_) else largest_) in
        largest_)) in
      let (sum_, passed_) = (if ((passed_ < CFF_W) /\ ((Rust.get subset_ passed_) = j_)) then
        let passed_ = (passed_ + 1) in
        let sum_ = (Rust.loop 0 SWIFFT_N sum_ (fun (sum_ : int list) (k_ : int) =>
          let sum_ = (Rust.set sum_ k_ ((Rust.get sum_ k_) + (Rust.get fields_ k_))) in
          sum_)) in
        (sum_, passed_)
      else
        (sum_, passed_)) in
      (sum_, largest_, passed_))) in
    (if (SWIFFT_Q <= largest_) then
      false
    else
      let s_ = (ksn_a instance_ i_) in
      let a_ = (Rust.repeat 0 KSN_SIGMA_BYTES) in
      let a_ = (mat a_ s_) in
      let z_ = (Rust.repeat 0 SWIFFT_N) in
      let z_ = (if (instance_.`Instance_form = Form_Definition) then
        let z_ = (gswifft a_ sigma_) in
        z_
      else
        let z_ = (gswifft16 z_ a_ sigma_) in
        z_) in
      (Rust.leavable_loop 0 SWIFFT_N tt (fun (state' : unit) (k_ : int) next' =>
        (if ((Rust.get z_ k_) <> ((Rust.get sum_ k_) %% SWIFFT_Q)) then
          false
        else
          (next' tt)))
      (fun (state' : unit) =>
        true))))).

op [opaque smt_opaque] ksn_recover (y_ : int list) (instance_ : Instance) (i_ : int) (digest_ : int list) (body_ : int list) : int list * bool =
  let subset_ = (cff_unrank digest_) in
  (if (instance_.`Instance_mode = K2SN_OPEN) then
    let y_ = (ksn_recover_open y_ instance_ i_ subset_ body_) in
    (y_, true)
  else
    let y_ = (Rust.part body_ KSN_SIGMA_BYTES ((size body_) - KSN_SIGMA_BYTES)) in
    (y_, (ksn_sum_holds instance_ i_ subset_ (Rust.part body_ 0 KSN_SIGMA_BYTES) y_))).

op [opaque smt_opaque] merkle_pair (pair_ : int list) (node_ : int list) (path_ : int list) (index_ : int) (level_ : int) : int list =
  let n_ = (size node_) in
  let own_ = (n_ * (Rust.bit_and (index_ %/ (2 ^ level_)) 1)) in
  let pair_ = (copy_short pair_ own_ node_ 0 n_) in
  let pair_ = (copy_short pair_ (n_ - own_) path_ (n_ * level_) n_) in
  pair_.

op [opaque smt_opaque] merkle_climb (node_ : int list) (instance_ : Instance) (tree_ : Tree) (index_ : int) (path_ : int list) : int list =
  let n_ = instance_.`Instance_node_bytes in
  let pair_ = (Rust.repeat 0 (2 * MAX_NODE_BYTES)) in
  let (node_, pair_) = (Rust.loop 0 (((size path_) %/ n_) %% 4294967296) (node_, pair_) (fun (state' : int list * int list) (level_ : int) =>
    let (node_, pair_) = state' in
    let pair_ = (Rust.set_part pair_ 0 (2 * n_) (merkle_pair (Rust.part pair_ 0 (2 * n_)) node_ path_ index_ level_)) in
    let parent_ = (merkle_ancestor index_ (level_ + 1)) in
    let node_ = (hash_level node_ instance_ tree_ parent_ (Rust.part pair_ 0 (2 * n_))) in
    (node_, pair_))) in
  node_.

op [opaque smt_opaque] k2sn_verify_digest (form_ : Form) (pk_ : int list) (digest_ : int list) (sig_ : int list) : bool =
  (if (! (k2sn_well_formed pk_ sig_)) then
    false
  else
    let instance_ = (k2sn_instance (Rust.get K2SN_SETS (k2sn_find_set pk_)) form_ (Rust.part pk_ 2 SEED_BYTES)) in
    let i_ = (k2sn_index sig_) in
    let end_ = (K2SN_PREFIX_BYTES + (ksn_body_bytes instance_.`Instance_mode)) in
    let y_ = (Rust.repeat 0 KSN_Y_BYTES) in
    let (out'1, result') = (ksn_recover y_ instance_ i_ digest_ (Rust.part sig_ K2SN_PREFIX_BYTES (end_ - K2SN_PREFIX_BYTES))) in
    let y_ = out'1 in
    let recovered_ = result' in
    (if (! recovered_) then
      false
    else
      let node_ = (Rust.repeat 0 K2SN_NODE_BYTES) in
      let (out'1, out'2) = (ltree node_ instance_ i_ y_) in
      let node_ = out'1 in
      let y_ = out'2 in
      let node_ = (merkle_climb node_ instance_ K2SN_TREE i_ (Rust.part sig_ end_ ((size sig_) - end_))) in
      (bytes_equal node_ (Rust.part pk_ (2 + SEED_BYTES) ((size pk_) - (2 + SEED_BYTES)))))).

op [opaque smt_opaque] k2sn_verify (form_ : Form) (pk_ : int list) (message_ : int list) (sig_ : int list) : bool =
  (if (! (k2sn_well_formed pk_ sig_)) then
    false
  else
    let digest_ = (k2sn_digest (Rust.part pk_ 0 K2SN_PUBLIC_KEY_BYTES) (Rust.part sig_ 0 K2SN_PREFIX_BYTES) message_) in
    (k2sn_verify_digest form_ pk_ digest_ sig_)).

abbrev [-printing] LMS_HASH_COUNT : int = 4.

abbrev [-printing] LMS_PAIR_COUNT : int = ((LMS_HASH_COUNT * 5) * 4).

type Layer = {
  Layer_code : int;
  Layer_ots_code : int;
  Layer_hash : int;
  Layer_n : int;
  Layer_log_w : int;
  Layer_height : int;
}.

op [opaque smt_opaque] lms_hash_row (code_ : int) : int =
  (((code_ - 5) %% 4294967296) %/ 5).

op OPEN_LAYER : Layer = {| Layer_code = 0; Layer_ots_code = 0; Layer_hash = 0; Layer_n = 0; Layer_log_w = 0; Layer_height = 0 |}.

type LmsHash = {
  LmsHash_name : unit;
  LmsHash_row : int;
  LmsHash_n : int;
}.

abbrev [-printing] HASH_SHA256 : int = 0.

op LMS_HASHES : LmsHash list = [{| LmsHash_name = tt; LmsHash_row = HASH_SHA256; LmsHash_n = 32 |};
  {| LmsHash_name = tt; LmsHash_row = HASH_SHA256; LmsHash_n = 24 |};
  {| LmsHash_name = tt; LmsHash_row = HASH_SHAKE256; LmsHash_n = 32 |};
  {| LmsHash_name = tt; LmsHash_row = HASH_SHAKE256; LmsHash_n = 24 |}].

op [opaque smt_opaque] lms_layer (code_ : int) (ots_code_ : int) : Layer =
  let row_ = (lms_hash_row code_) in
  (if ((LMS_HASH_COUNT <= row_) \/ (row_ <> (((ots_code_ - 1) %% 4294967296) %/ 4))) then
    OPEN_LAYER
  else
    let hash_ = (Rust.get LMS_HASHES row_) in
    let log_w_ = ((1 * (2 ^ ((ots_code_ - 1) %% 4))) %% 18446744073709551616) in
    {| Layer_code = code_; Layer_ots_code = ots_code_; Layer_hash = hash_.`LmsHash_row; Layer_n = hash_.`LmsHash_n; Layer_log_w = log_w_; Layer_height = (5 * ((code_ %% 5) + 1)) |}).

op [opaque smt_opaque] lms_pair (number_ : int) : Layer =
  (lms_layer ((5 + (number_ %/ 4)) %% 4294967296) (((1 + ((number_ %/ 20) * 4)) + (number_ %% 4)) %% 4294967296)).

type SlhVariant = [SlhVariant_Fips205 | SlhVariant_Simple | SlhVariant_Robust | SlhVariant_Alpha].
op SlhVariant'value (variant : SlhVariant) : int =
  with variant = SlhVariant_Fips205 => 0
  with variant = SlhVariant_Simple => 1
  with variant = SlhVariant_Robust => 2
  with variant = SlhVariant_Alpha => 3.

type SlhSet = {
  SlhSet_name : unit;
  SlhSet_status : Status;
  SlhSet_variant : SlhVariant;
  SlhSet_suite : Suite;
  SlhSet_hash : int;
  SlhSet_oid : int;
  SlhSet_n : int;
  SlhSet_h : int;
  SlhSet_d : int;
  SlhSet_a : int;
  SlhSet_k : int;
  SlhSet_log_w : int;
  SlhSet_w : int;
  SlhSet_len : int;
}.

op [opaque smt_opaque] slh_tree_height (set_ : SlhSet) : int =
  (set_.`SlhSet_h %/ set_.`SlhSet_d).

type HashFunction = {
  HashFunction_name : unit;
  HashFunction_family : HashFamily;
  HashFunction_block_bytes : int;
  HashFunction_output_bytes : int;
}.

op HASH_FUNCTIONS : HashFunction list = [{| HashFunction_name = tt; HashFunction_family = HashFamily_Sha2; HashFunction_block_bytes = 64; HashFunction_output_bytes = 32 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_Sha2; HashFunction_block_bytes = 128; HashFunction_output_bytes = 48 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_Sha2; HashFunction_block_bytes = 128; HashFunction_output_bytes = 64 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_Sha2; HashFunction_block_bytes = 64; HashFunction_output_bytes = 28 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_Sha2; HashFunction_block_bytes = 128; HashFunction_output_bytes = 28 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_Sha2; HashFunction_block_bytes = 128; HashFunction_output_bytes = 32 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_Sha3; HashFunction_block_bytes = 144; HashFunction_output_bytes = 28 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_Sha3; HashFunction_block_bytes = 136; HashFunction_output_bytes = 32 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_Sha3; HashFunction_block_bytes = 104; HashFunction_output_bytes = 48 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_Sha3; HashFunction_block_bytes = 72; HashFunction_output_bytes = 64 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_Shake; HashFunction_block_bytes = 168; HashFunction_output_bytes = 32 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_Shake; HashFunction_block_bytes = 136; HashFunction_output_bytes = 64 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_Ascon; HashFunction_block_bytes = 8; HashFunction_output_bytes = 32 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_Lsh; HashFunction_block_bytes = 128; HashFunction_output_bytes = 32 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_Lsh; HashFunction_block_bytes = 256; HashFunction_output_bytes = 64 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_TandemCham; HashFunction_block_bytes = 16; HashFunction_output_bytes = 32 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_TandemLea; HashFunction_block_bytes = 16; HashFunction_output_bytes = 32 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_TandemCham; HashFunction_block_bytes = 16; HashFunction_output_bytes = 32 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_TandemLea; HashFunction_block_bytes = 16; HashFunction_output_bytes = 32 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_ChaCha12; HashFunction_block_bytes = 32; HashFunction_output_bytes = 32 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_Blake; HashFunction_block_bytes = 64; HashFunction_output_bytes = 32 |};
  {| HashFunction_name = tt; HashFunction_family = HashFamily_Blake; HashFunction_block_bytes = 128; HashFunction_output_bytes = 64 |}].

op [opaque smt_opaque] slh_seeded (row_ : int) (pk_seed_ : int list) : Hash =
  let hash_ = (hash_start_unpadded row_) in
  let hash_ = (hash_absorb hash_ pk_seed_) in
  let hash_ = (if ((Rust.get HASH_FUNCTIONS row_).`HashFunction_family = HashFamily_Sha2) then
    let zeros_ = (Rust.repeat 0 128) in
    let hash_ = (hash_absorb hash_ (Rust.part zeros_ (size pk_seed_) ((Rust.get HASH_FUNCTIONS row_).`HashFunction_block_bytes - (size pk_seed_)))) in
    hash_
  else
    hash_) in
  hash_.

abbrev [-printing] HASH_SHA512 : int = 2.

op [opaque smt_opaque] thash_instance (suite_ : Suite) (form_ : Form) (row_ : int) (n_ : int) (log_w_ : int) (height_ : int) (seed_ : int list) : Instance =
  let public_seed_ = (Rust.repeat 0 MAX_SEED_BYTES) in
  let public_seed_ = (Rust.set_part public_seed_ 0 (size seed_) seed_) in
  let narrow_ = (hash_start row_) in
  let narrow_ = (if (suite_ = Suite_Xmss) then
    let prf_ = (xmss_keyed row_ n_ XmssFunction_Prf seed_) in
    let narrow_ = prf_ in
    narrow_
  else
    let narrow_ = (if (suite_ <> Suite_Lms) then
      let narrow_ = (slh_seeded row_ seed_) in
      narrow_
    else
      narrow_) in
    narrow_) in
  let wide_ = narrow_ in
  let wide_ = (if (((suite_ = Suite_SlhSha2) /\ (row_ = HASH_SHA256)) /\ (16 < n_)) then
    let wide_ = (slh_seeded HASH_SHA512 seed_) in
    wide_
  else
    wide_) in
  {| Instance_suite = suite_; Instance_form = form_; Instance_mode = 0; Instance_height = height_; Instance_kept_level = (height_ %/ 2); Instance_node_bytes = n_; Instance_encoding = Encoding_Checksum; Instance_log_w = log_w_; Instance_constant_sum = NO_CONSTANT_SUM; Instance_robust = false; Instance_hash = row_; Instance_public_seed = public_seed_; Instance_seeded = [narrow_; wide_]; Instance_masks = (Rust.repeat 0 MASKS_BYTES) |}.

op [opaque smt_opaque] slh_instance (set_ : SlhSet) (form_ : Form) (pk_seed_ : int list) : Instance =
  let height_ = ((slh_tree_height set_) %% 4294967296) in
  let instance_ = (thash_instance set_.`SlhSet_suite form_ set_.`SlhSet_hash set_.`SlhSet_n set_.`SlhSet_log_w height_ pk_seed_) in
  let instance_ = {| instance_ with Instance_robust = (set_.`SlhSet_variant = SlhVariant_Robust) |} in
  let instance_ = (if (set_.`SlhSet_variant = SlhVariant_Alpha) then
    let instance_ = {| instance_ with Instance_encoding = Encoding_ConstantSum |} in
    let instance_ = {| instance_ with Instance_constant_sum = {| ConstantSum_w = set_.`SlhSet_w; ConstantSum_len = set_.`SlhSet_len |} |} in
    instance_
  else
    instance_) in
  instance_.

op [opaque smt_opaque] slh_signer (set_ : SlhSet) (form_ : Form) (seed_ : int list) : Signer =
  let sk_ = (Rust.repeat 0 MAX_SEED_BYTES) in
  let sk_ = (Rust.set_part sk_ 0 set_.`SlhSet_n (Rust.part seed_ 0 set_.`SlhSet_n)) in
  {| Signer_instance = (slh_instance set_ form_ (Rust.part seed_ (2 * set_.`SlhSet_n) ((size seed_) - (2 * set_.`SlhSet_n)))); Signer_tree = {| Tree_kind = TreeKind_Merkle; Tree_layer = ((set_.`SlhSet_d %% 4294967296) - 1); Tree_number = 0; Tree_key_pair = 0 |}; Signer_sk = sk_; Signer_cache_key = (Rust.repeat 0 32) |}.

abbrev [-printing] SLH_MAX_N : int = 32.

abbrev [-printing] SLH_MAX_PIECES : int = 208.

abbrev [-printing] SLH_MAX_CUT : int = 4.

op [opaque smt_opaque] slh_keygen_cut (instance_ : Instance) : int =
  (if (instance_.`Instance_height < (3 + SLH_MAX_CUT)) then
    (instance_.`Instance_height - 3)
  else
    SLH_MAX_CUT).

op [opaque smt_opaque] slh_keygen_pieces (signer_ : Signer) : int =
  ((1 * (2 ^ (slh_keygen_cut signer_.`Signer_instance))) %% 18446744073709551616).

op [opaque smt_opaque] slh_keygen_piece (roots_ : int list) (signer_ : Signer) (piece_ : int) : int list =
  let n_ = signer_.`Signer_instance.`Instance_node_bytes in
  let level_ = (signer_.`Signer_instance.`Instance_height - (slh_keygen_cut signer_.`Signer_instance)) in
  let id_ = {| NodeId_level = level_; NodeId_position = (piece_ %% 4294967296) |} in
  let roots_ = (Rust.set_part roots_ (n_ * piece_) n_ (tree_node (Rust.part roots_ (n_ * piece_) n_) signer_ id_)) in
  roots_.

op [opaque smt_opaque] slh_keygen_finish (pk_ : int list) (roots_ : int list) (signer_ : Signer) : int list * int list =
  let instance_ = signer_.`Signer_instance in
  let n_ = instance_.`Instance_node_bytes in
  let cut_ = (slh_keygen_cut instance_) in
  let scratch_ = (Rust.repeat 0 ((SLH_MAX_N * (2 ^ SLH_MAX_CUT)) %% 18446744073709551616)) in
  let out'1'count_ = ((n_ * (2 ^ cut_)) %% 18446744073709551616) in
  let (out'1, out'2) = (merkle_reduce (Rust.part roots_ 0 ((n_ * (2 ^ cut_)) %% 18446744073709551616)) scratch_ instance_ signer_.`Signer_tree (instance_.`Instance_height - cut_) instance_.`Instance_height) in
  let roots_ = (Rust.set_part roots_ 0 out'1'count_ out'1) in
  let scratch_ = out'2 in
  let pk_ = (Rust.set_part pk_ 0 n_ (Rust.part instance_.`Instance_public_seed 0 n_)) in
  let pk_ = (Rust.set_part pk_ n_ ((size pk_) - n_) (Rust.part roots_ 0 n_)) in
  (pk_, roots_).

op [opaque smt_opaque] slh_keygen_internal (pk_ : int list) (set_ : SlhSet) (seed_ : int list) : int list =
  let signer_ = (slh_signer set_ Form_Definition seed_) in
  let roots_ = (Rust.repeat 0 (SLH_MAX_N * SLH_MAX_PIECES)) in
  let roots_ = (Rust.loop 0 (slh_keygen_pieces signer_) roots_ (fun (roots_ : int list) (piece_ : int) =>
    let roots_ = (slh_keygen_piece roots_ signer_ piece_) in
    roots_)) in
  let (out'1, out'2) = (slh_keygen_finish pk_ roots_ signer_) in
  let pk_ = out'1 in
  let roots_ = out'2 in
  pk_.

op slh_prf_msg_start' : SlhSet -> int list -> int list -> Hash.
op [opaque smt_opaque] slh_prf_msg_start (set_ : SlhSet) (sk_prf_ : int list) (opt_rand_ : int list) : Hash =
  let out'1 = (slh_prf_msg_start' set_ sk_prf_ opt_rand_) in
  out'1.

op slh_prf_msg_finish' : int list -> SlhSet -> int list -> Hash -> int list * Hash.
op [opaque smt_opaque] slh_prf_msg_finish (r_ : int list) (set_ : SlhSet) (sk_prf_ : int list) (hash_ : Hash) : int list * Hash =
  let (out'1, out'2) = (slh_prf_msg_finish' r_ set_ sk_prf_ hash_) in
  ((Rust.bytes (size r_) out'1), out'2).

abbrev [-printing] SLH_MAX_M : int = 49.

op [opaque smt_opaque] slh_digest_bytes (set_ : SlhSet) : int =
  (((((set_.`SlhSet_k * set_.`SlhSet_a) + 7) %/ 8) + (((set_.`SlhSet_h - (slh_tree_height set_)) + 7) %/ 8)) + (((slh_tree_height set_) + 7) %/ 8)).

op slh_digest' : int list -> SlhSet -> int list -> int list -> int list -> int list.
op [opaque smt_opaque] slh_digest (digest_ : int list) (set_ : SlhSet) (r_ : int list) (pk_ : int list) (message_ : int list) : int list =
  let out'1 = (slh_digest' digest_ set_ r_ pk_ message_) in
  (Rust.bytes (size digest_) out'1).

op [opaque smt_opaque] slh_sign_cut (set_ : SlhSet) : int =
  (if (set_.`SlhSet_d = 1) then
    SLH_MAX_CUT
  else
    0).

op [opaque smt_opaque] slh_sign_pieces (set_ : SlhSet) : int =
  (((set_.`SlhSet_k + set_.`SlhSet_d) * (2 ^ (slh_sign_cut set_))) %% 18446744073709551616).

type SlhPart = {
  SlhPart_tree : Tree;
  SlhPart_index : int;
  SlhPart_start : int;
  SlhPart_path : int;
  SlhPart_end : int;
}.

op [opaque smt_opaque] low_bits (value_ : int) (bits_ : int) : int =
  (if (bits_ = 0) then
    0
  else
    (((value_ * (2 ^ (64 - bits_))) %% 18446744073709551616) %/ (2 ^ (64 - bits_)))).

op [opaque smt_opaque] load_be (bytes_ : int list) : int =
  let value_ = 0 in
  let value_ = (Rust.loop 0 (size bytes_) value_ (fun (value_ : int) (k_ : int) =>
    let value_ = (Rust.bit_or ((value_ * 256) %% 18446744073709551616) (Rust.get bytes_ k_)) in
    value_)) in
  value_.

op [opaque smt_opaque] digit_of (bytes_ : int list) (b_ : int) (k_ : int) : int =
  let end_ = (((b_ * (k_ + 1)) + 7) %/ 8) in
  let window_ = (load_be (Rust.part bytes_ ((b_ * k_) %/ 8) (end_ - ((b_ * k_) %/ 8)))) in
  ((Rust.bit_and (window_ %/ (2 ^ ((8 * end_) - (b_ * (k_ + 1))))) (((1 * (2 ^ b_)) %% 18446744073709551616) - 1)) %% 4294967296).

op [opaque smt_opaque] slh_fors_index (set_ : SlhSet) (digest_ : int list) (t_ : int) : int =
  let index_ = (((t_ %% 4294967296) * (2 ^ set_.`SlhSet_a)) %% 4294967296) in
  (if (set_.`SlhSet_variant = SlhVariant_Fips205) then
    (index_ + (digit_of digest_ set_.`SlhSet_a t_))
  else
    let index_ = (Rust.loop 0 set_.`SlhSet_a index_ (fun (index_ : int) (k_ : int) =>
      let bit_ = ((set_.`SlhSet_a * t_) + k_) in
      let index_ = (index_ + (((Rust.bit_and ((Rust.get digest_ (bit_ %/ 8)) %/ (2 ^ (bit_ %% 8))) 1) * (2 ^ k_)) %% 4294967296)) in
      index_)) in
    index_).

type Place = {
  Place_tree : Tree;
  Place_leaf : int;
}.

op [opaque smt_opaque] ht_place (few_ : Tree) (height_ : int) (layer_ : int) : Place =
  let number_ = few_.`Tree_number in
  let leaf_ = few_.`Tree_key_pair in
  let (number_, leaf_) = (Rust.loop 0 layer_ (number_, leaf_) (fun (state' : int * int) (_below_ : int) =>
    let (number_, leaf_) = state' in
    let leaf_ = ((number_ - (((number_ %/ (2 ^ height_)) * (2 ^ height_)) %% 18446744073709551616)) %% 4294967296) in
    let number_ = (number_ %/ (2 ^ height_)) in
    (number_, leaf_))) in
  {| Place_tree = {| Tree_kind = TreeKind_Merkle; Tree_layer = (layer_ %% 4294967296); Tree_number = number_; Tree_key_pair = 0 |}; Place_leaf = leaf_ |}.

op [opaque smt_opaque] slh_chains (set_ : SlhSet) : int =
  (if (set_.`SlhSet_variant = SlhVariant_Alpha) then
    set_.`SlhSet_len
  else
    (wots_chains set_.`SlhSet_n set_.`SlhSet_log_w)).

op [opaque smt_opaque] slh_part (set_ : SlhSet) (digest_ : int list) (part_ : int) : SlhPart =
  let height_ = (slh_tree_height set_) in
  let leaf_at_ = ((size digest_) - ((height_ + 7) %/ 8)) in
  let number_ = (low_bits (load_be (Rust.part digest_ (((set_.`SlhSet_k * set_.`SlhSet_a) + 7) %/ 8) (leaf_at_ - (((set_.`SlhSet_k * set_.`SlhSet_a) + 7) %/ 8)))) (set_.`SlhSet_h - height_)) in
  let key_pair_ = ((low_bits (load_be (Rust.part digest_ leaf_at_ ((size digest_) - leaf_at_))) height_) %% 4294967296) in
  let tree_ = {| Tree_kind = TreeKind_Fors; Tree_layer = 0; Tree_number = number_; Tree_key_pair = key_pair_ |} in
  (if (part_ < set_.`SlhSet_k) then
    let start_ = (set_.`SlhSet_n * (1 + (part_ * (1 + set_.`SlhSet_a)))) in
    let index_ = (slh_fors_index set_ digest_ part_) in
    {| SlhPart_tree = tree_; SlhPart_index = index_; SlhPart_start = start_; SlhPart_path = (start_ + set_.`SlhSet_n); SlhPart_end = (start_ + (set_.`SlhSet_n * (1 + set_.`SlhSet_a))) |}
  else
    let layer_ = (part_ - set_.`SlhSet_k) in
    let place_ = (ht_place tree_ (height_ %% 4294967296) layer_) in
    let len_ = (slh_chains set_) in
    let start_ = (set_.`SlhSet_n * ((1 + (set_.`SlhSet_k * (1 + set_.`SlhSet_a))) + (layer_ * (len_ + height_)))) in
    let path_ = (start_ + (set_.`SlhSet_n * len_)) in
    {| SlhPart_tree = place_.`Place_tree; SlhPart_index = place_.`Place_leaf; SlhPart_start = start_; SlhPart_path = path_; SlhPart_end = (path_ + (set_.`SlhSet_n * height_)) |}).

op [opaque smt_opaque] slh_top (set_ : SlhSet) (place_ : SlhPart) : NodeId =
  (merkle_ancestor place_.`SlhPart_index (((place_.`SlhPart_end - place_.`SlhPart_path) %/ set_.`SlhSet_n) %% 4294967296)).

op [opaque smt_opaque] signer_at (signer_ : Signer) (tree_ : Tree) : Signer =
  {| Signer_instance = signer_.`Signer_instance; Signer_tree = tree_; Signer_sk = signer_.`Signer_sk; Signer_cache_key = signer_.`Signer_cache_key |}.

op [opaque smt_opaque] slh_sign_piece (sig_ : int list) (roots_ : int list) (set_ : SlhSet) (signer_ : Signer) (digest_ : int list) (piece_ : int) : int list * int list =
  let cut_ = (slh_sign_cut set_) in
  let part_ = (piece_ %/ (2 ^ cut_)) in
  let place_ = (slh_part set_ digest_ part_) in
  let top_ = (slh_top set_ place_) in
  let position_ = (((top_.`NodeId_position * (2 ^ cut_)) %% 4294967296) + ((piece_ - ((part_ * (2 ^ cut_)) %% 18446744073709551616)) %% 4294967296)) in
  let id_ = {| NodeId_level = (top_.`NodeId_level - cut_); NodeId_position = position_ |} in
  let here_ = (signer_at signer_ place_.`SlhPart_tree) in
  let root'at_ = (set_.`SlhSet_n * piece_) in
  let root'count_ = set_.`SlhSet_n in
  let root_ = (Rust.part roots_ root'at_ root'count_) in
  let out'2'at_ = place_.`SlhPart_path in
  let out'2'count_ = (place_.`SlhPart_end - place_.`SlhPart_path) in
  let (out'1, out'2) = (treehash root_ (Rust.part sig_ place_.`SlhPart_path (place_.`SlhPart_end - place_.`SlhPart_path)) here_ id_ place_.`SlhPart_index) in
  let root_ = out'1 in
  let roots_ = (Rust.set_part roots_ root'at_ root'count_ root_) in
  let sig_ = (Rust.set_part sig_ out'2'at_ out'2'count_ out'2) in
  (sig_, roots_).

abbrev [-printing] FORS_MAX_K : int = 37.

abbrev [-printing] SLH_MAX_PARTS : int = (FORS_MAX_K + 22).

op [opaque smt_opaque] fors_secret (secret_ : int list) (instance_ : Instance) (sk_ : int list) (tree_ : Tree) (index_ : int) : int list =
  let tweak_ = (secret_tweak tree_.`Tree_key_pair index_) in
  let secret_ = (thash secret_ instance_ tree_ tweak_ sk_) in
  secret_.

op [opaque smt_opaque] ht_ots_bytes (instance_ : Instance) : int =
  (instance_.`Instance_node_bytes * (wots_chain_count instance_)).

op [opaque smt_opaque] ht_part_bytes (instance_ : Instance) : int =
  ((ht_ots_bytes instance_) + (instance_.`Instance_node_bytes * instance_.`Instance_height)).

op [opaque smt_opaque] wots_checksum_digit (checksum_ : int) (log_w_ : int) (len_ : int) (c_ : int) : int =
  (Rust.bit_and (checksum_ %/ (2 ^ (log_w_ * ((len_ - 1) - c_)))) (((1 * (2 ^ log_w_)) %% 4294967296) - 1)).

op [opaque smt_opaque] wots_digits (message_ : int list) (log_w_ : int) (len_ : int) : int list =
  let end_ = (((1 * (2 ^ log_w_)) %% 4294967296) - 1) in
  let count_ = ((8 * (size message_)) %/ log_w_) in
  let digits_ = (Rust.repeat 0 MAX_CHAINS) in
  let checksum_ = 0 in
  let (digits_, checksum_) = (Rust.loop 0 count_ (digits_, checksum_) (fun (state' : int list * int) (c_ : int) =>
    let (digits_, checksum_) = state' in
    let digits_ = (Rust.set digits_ c_ ((digit_of message_ log_w_ c_) %% 256)) in
    let checksum_ = (checksum_ + (end_ - (Rust.get digits_ c_))) in
    (digits_, checksum_))) in
  let digits_ = (Rust.loop count_ len_ digits_ (fun (digits_ : int list) (c_ : int) =>
    let digits_ = (Rust.set digits_ c_ ((wots_checksum_digit checksum_ log_w_ len_ c_) %% 256)) in
    digits_)) in
  digits_.

op [opaque smt_opaque] wots_digits_low_first (message_ : int list) (len_ : int) : int list =
  let count_ = (2 * (size message_)) in
  let high_first_ = (wots_digits message_ 4 len_) in
  let digits_ = (Rust.repeat 0 MAX_CHAINS) in
  let digits_ = (Rust.loop 0 len_ digits_ (fun (digits_ : int list) (c_ : int) =>
    let digits_ = (Rust.set digits_ c_ (Rust.get high_first_ (if (c_ < count_) then (Rust.bit_xor c_ 1) else (((count_ + len_) - 1) - c_)))) in
    digits_)) in
  digits_.

type SumSearch = {
  SumSearch_x : int list;
  SumSearch_s : int;
  SumSearch_window : int list list;
  SumSearch_fewer : int list list;
}.

abbrev [-printing] COUNT_LIMBS : int = 6.

abbrev [-printing] LIMB_BITS : int = 48.

op [opaque smt_opaque] constant_sum_rank (message_ : int list) : int list =
  let x_ = (Rust.repeat 0 COUNT_LIMBS) in
  let x_ = (Rust.loop 0 (size message_) x_ (fun (x_ : int list) (k_ : int) =>
    let x_ = (Rust.set x_ ((8 * k_) %/ LIMB_BITS) (Rust.bit_or (Rust.get x_ ((8 * k_) %/ LIMB_BITS)) (((Rust.get message_ (Rust.bit_xor k_ 7)) * (2 ^ ((8 * k_) %% LIMB_BITS))) %% 18446744073709551616))) in
    x_)) in
  x_.

abbrev [-printing] CONSTANT_SUM_MAX_W : int = 79.

op [opaque smt_opaque] count_limbs (w_ : int) (r_ : int) : int =
  let bits_ = 0 in
  let bits_ = (Rust.loop 0 8 bits_ (fun (bits_ : int) (k_ : int) =>
    let bits_ = (bits_ + (b2i (((1 * (2 ^ k_)) %% 18446744073709551616) < w_))) in
    bits_)) in
  (((bits_ * (r_ - 1)) %/ LIMB_BITS) + 1).

abbrev [-printing] LIMB_MASK : int = (((1 * (2 ^ LIMB_BITS)) %% 18446744073709551616) - 1).

op [opaque smt_opaque] count_combine (x_ : int list) (limbs_ : int) (factors_ : int list) (y_ : int list) (z_ : int list) : int list =
  let b_ = (Rust.get factors_ 1) in
  let carry_ = b_ in
  let (x_, carry_) = (Rust.loop 0 limbs_ (x_, carry_) (fun (state' : int list * int) (k_ : int) =>
    let (x_, carry_) = state' in
    let carry_ = (carry_ + ((((Rust.get factors_ 0) * (Rust.get x_ k_)) + (b_ * (LIMB_MASK - (Rust.get y_ k_)))) + ((Rust.get factors_ 2) * (Rust.get z_ k_)))) in
    let x_ = (Rust.set x_ k_ (if ((k_ + 1) < limbs_) then (Rust.bit_and carry_ LIMB_MASK) else (carry_ - ((b_ * (2 ^ LIMB_BITS)) %% 18446744073709551616)))) in
    let carry_ = (carry_ %/ (2 ^ LIMB_BITS)) in
    (x_, carry_))) in
  x_.

type Divisor = {
  Divisor_twos : int;
  Divisor_odd : int;
  Divisor_inverse : int;
}.

abbrev [-printing] FACTOR_BITS : int = 14.

op [opaque smt_opaque] count_divisor (d_ : int) : Divisor =
  (Rust.leavable_loop 0 FACTOR_BITS tt (fun (state' : unit) (twos_ : int) next' =>
    let odd_ = (d_ %/ (2 ^ twos_)) in
    (if ((odd_ %% 2) = 1) then
      let inverse_ = odd_ in
      let inverse_ = (Rust.loop 0 4 inverse_ (fun (inverse_ : int) (_step_ : int) =>
        let inverse_ = ((inverse_ * ((2 - ((odd_ * inverse_) %% 18446744073709551616)) %% 18446744073709551616)) %% 18446744073709551616) in
        inverse_)) in
      {| Divisor_twos = twos_; Divisor_odd = odd_; Divisor_inverse = inverse_ |}
    else
      (next' tt)))
  (fun (state' : unit) =>
    {| Divisor_twos = 0; Divisor_odd = 1; Divisor_inverse = 1 |})).

op [opaque smt_opaque] count_divide (x_ : int list) (limbs_ : int) (d_ : Divisor) : int list =
  let carry_ = 0 in
  let (x_, carry_) = (Rust.loop 0 limbs_ (x_, carry_) (fun (state' : int list * int) (k_ : int) =>
    let (x_, carry_) = state' in
    let above_ = (if ((k_ + 1) < limbs_) then (Rust.get x_ (k_ + 1)) else 0) in
    let halved_ = (Rust.bit_or ((Rust.get x_ k_) %/ (2 ^ d_.`Divisor_twos)) ((above_ * (2 ^ (LIMB_BITS - d_.`Divisor_twos))) %% 18446744073709551616)) in
    let x_ = (Rust.set x_ k_ (Rust.bit_and ((((halved_ - carry_) %% 18446744073709551616) * d_.`Divisor_inverse) %% 18446744073709551616) LIMB_MASK)) in
    let carry_ = ((((Rust.get x_ k_) * d_.`Divisor_odd) + carry_) %/ (2 ^ LIMB_BITS)) in
    (x_, carry_))) in
  x_.

op [opaque smt_opaque] constant_sum_window (window_ : int list list) (limbs_ : int) (w_ : int) (r_ : int) (s_ : int) : int list list =
  let count_ = [1; 0; 0; 0; 0; 0] in
  let here_ = (s_ %% (w_ + 1)) in
  let window_ = (Rust.set window_ here_ count_) in
  let (window_, count_, here_) = (Rust.loop 1 (s_ + 1) (window_, count_, here_) (fun (state' : int list list * int list * int) (u_ : int) =>
    let (window_, count_, here_) = state' in
    let here_ = (if (here_ = 0) then w_ else (here_ - 1)) in
    let next_ = (if (here_ = 0) then w_ else (here_ - 1)) in
    let factors_ = [((r_ + u_) - 1); (((r_ * w_) + w_) - u_); (((((r_ * w_) + w_) - u_) - r_) + 1)] in
    let count_ = (count_combine count_ limbs_ factors_ (Rust.get window_ next_) (Rust.get window_ here_)) in
    let divisor_ = (count_divisor u_) in
    let count_ = (count_divide count_ limbs_ divisor_) in
    let window_ = (Rust.set window_ here_ count_) in
    (window_, count_, here_))) in
  window_.

op [opaque smt_opaque] count_less (limbs_ : int) (x_ : int list) (y_ : int list) : bool =
  (Rust.leavable_loop 0 limbs_ tt (fun (state' : unit) (k_ : int) next' =>
    (if ((Rust.get x_ ((limbs_ - 1) - k_)) <> (Rust.get y_ ((limbs_ - 1) - k_))) then
      ((Rust.get x_ ((limbs_ - 1) - k_)) < (Rust.get y_ ((limbs_ - 1) - k_)))
    else
      (next' tt)))
  (fun (state' : unit) =>
    false)).

op [opaque smt_opaque] constant_sum_choose (x_ : int list) (limbs_ : int) (counts_ : int list list) : int list * int =
  let difference_ = [1; 1; 0] in
  (Rust.leavable_loop 0 ((size counts_) - 1) x_ (fun (x_ : int list) (j_ : int) next' =>
    (if (count_less limbs_ x_ (Rust.get counts_ j_)) then
      (x_, j_)
    else
      let x_ = (count_combine x_ limbs_ difference_ (Rust.get counts_ j_) (Rust.get counts_ j_)) in
      (next' x_)))
  (fun (x_ : int list) =>
    (x_, ((size counts_) - 1)))).

op [opaque smt_opaque] constant_sum_step (search_ : SumSearch) (limbs_ : int) (w_ : int) (r_ : int) : SumSearch * int =
  let s_ = search_.`SumSearch_s in
  let ones_ = (Rust.repeat 1 3) in
  let divisor_ = (count_divisor (r_ * w_)) in
  let window_ = search_.`SumSearch_window in
  let fewer_ = search_.`SumSearch_fewer in
  let fewer_ = (Rust.set_part fewer_ 0 w_ (Rust.part window_ 0 w_)) in
  let search_ = {| search_ with SumSearch_fewer = fewer_ |} in
  let (search_, fewer_) = (Rust.loop 0 w_ (search_, fewer_) (fun (state' : SumSearch * int list list) (i_ : int) =>
    let (search_, fewer_) = state' in
    let factors_ = [(((r_ * w_) + i_) - s_); (((((r_ * w_) + i_) - s_) + 1) - r_); 0] in
    let fewer_ = (Rust.set fewer_ i_ (count_combine (Rust.get fewer_ i_) limbs_ factors_ (Rust.get window_ (i_ + 1)) (Rust.get window_ i_))) in
    let search_ = {| search_ with SumSearch_fewer = fewer_ |} in
    let fewer_ = (Rust.set fewer_ i_ (count_divide (Rust.get fewer_ i_) limbs_ divisor_)) in
    let search_ = {| search_ with SumSearch_fewer = fewer_ |} in
    (search_, fewer_))) in
  let (out'1, result') = (constant_sum_choose search_.`SumSearch_x limbs_ (Rust.part fewer_ 0 w_)) in
  let search_ = {| search_ with SumSearch_x = out'1 |} in
  let j_ = result' in
  let (search_, fewer_) = (Rust.loop 0 (j_ + 1) (search_, fewer_) (fun (state' : SumSearch * int list list) (i_ : int) =>
    let (search_, fewer_) = state' in
    let fewer_ = (Rust.set fewer_ (w_ + i_) (Rust.get fewer_ i_)) in
    let search_ = {| search_ with SumSearch_fewer = fewer_ |} in
    let fewer_ = (Rust.set fewer_ (w_ + i_) (count_combine (Rust.get fewer_ (w_ + i_)) limbs_ ones_ (Rust.get window_ i_) (Rust.get window_ (i_ + 1)))) in
    let search_ = {| search_ with SumSearch_fewer = fewer_ |} in
    (search_, fewer_))) in
  let window_ = (Rust.set_part window_ 0 (w_ + 1) (Rust.part fewer_ j_ (((j_ + w_) + 1) - j_))) in
  let search_ = {| search_ with SumSearch_window = window_ |} in
  let search_ = {| search_ with SumSearch_s = (search_.`SumSearch_s - j_) |} in
  (search_, j_).

op [opaque smt_opaque] constant_sum_next (search_ : SumSearch) (w_ : int) (r_ : int) : SumSearch * int =
  let limbs_ = (count_limbs w_ r_) in
  (if (limbs_ = 1) then
    let (out'1, result') = (constant_sum_step search_ 1 w_ r_) in
    let search_ = out'1 in
    (search_, result')
  else
    (if (limbs_ = 2) then
      let (out'1, result') = (constant_sum_step search_ 2 w_ r_) in
      let search_ = out'1 in
      (search_, result')
    else
      (if (limbs_ = 3) then
        let (out'1, result') = (constant_sum_step search_ 3 w_ r_) in
        let search_ = out'1 in
        (search_, result')
      else
        let (out'1, result') = (constant_sum_step search_ limbs_ w_ r_) in
        let search_ = out'1 in
        (search_, result')))).

op [opaque smt_opaque] constant_sum_digits (digits_ : int list) (code_ : ConstantSum) (message_ : int list) : int list =
  let w_ = code_.`ConstantSum_w in
  let s_ = ((code_.`ConstantSum_len * (w_ - 1)) %/ 2) in
  let search_ = {| SumSearch_x = (constant_sum_rank message_); SumSearch_s = s_; SumSearch_window = (Rust.repeat (Rust.repeat 0 COUNT_LIMBS) (CONSTANT_SUM_MAX_W + 1)); SumSearch_fewer = (Rust.repeat (Rust.repeat 0 COUNT_LIMBS) (2 * CONSTANT_SUM_MAX_W)) |} in
  let limbs_ = (count_limbs w_ code_.`ConstantSum_len) in
  let search_ = (if (limbs_ = 3) then
    let search_ = {| search_ with SumSearch_window = (constant_sum_window search_.`SumSearch_window 3 w_ code_.`ConstantSum_len s_) |} in
    search_
  else
    let search_ = {| search_ with SumSearch_window = (constant_sum_window search_.`SumSearch_window limbs_ w_ code_.`ConstantSum_len s_) |} in
    search_) in
  let (digits_, search_) = (Rust.loop 0 code_.`ConstantSum_len (digits_, search_) (fun (state' : int list * SumSearch) (c_ : int) =>
    let (digits_, search_) = state' in
    let r_ = (code_.`ConstantSum_len - c_) in
    let (out'1, result') = (constant_sum_next search_ w_ r_) in
    let search_ = out'1 in
    let j_ = result' in
    let digits_ = (Rust.set digits_ c_ (j_ %% 256)) in
    (digits_, search_))) in
  digits_.

op [opaque smt_opaque] wots_encode (instance_ : Instance) (message_ : int list) (len_ : int) : int list =
  let digits_ = (Rust.repeat 0 MAX_CHAINS) in
  let digits_ = (if (instance_.`Instance_encoding = Encoding_Checksum) then
    let digits_ = (wots_digits message_ instance_.`Instance_log_w len_) in
    digits_
  else
    let digits_ = (if (instance_.`Instance_encoding = Encoding_ChecksumLowFirst) then
      let digits_ = (wots_digits_low_first message_ len_) in
      digits_
    else
      let digits_ = (if (instance_.`Instance_encoding = Encoding_Lamport) then
        digits_
      else
        let digits_ = (Rust.set_part digits_ 0 len_ (constant_sum_digits (Rust.part digits_ 0 len_) instance_.`Instance_constant_sum message_)) in
        digits_) in
      digits_) in
    digits_) in
  digits_.

op [opaque smt_opaque] wots_sign (sig_ : int list) (instance_ : Instance) (sk_ : int list) (tree_ : Tree) (key_pair_ : int) (message_ : int list) : int list =
  let len_ = ((size sig_) %/ (size message_)) in
  let digits_ = (wots_encode instance_ message_ len_) in
  let sig_ = (wots_steps sig_ instance_ sk_ tree_ key_pair_ (Rust.part digits_ 0 len_)) in
  sig_.

op [opaque smt_opaque] ht_sign (sig_ : int list) (signer_ : Signer) (few_ : Tree) (messages_ : int list) : int list =
  let instance_ = signer_.`Signer_instance in
  let n_ = instance_.`Instance_node_bytes in
  let size_ = (ht_part_bytes instance_) in
  let sig_ = (Rust.loop 0 ((size messages_) %/ n_) sig_ (fun (sig_ : int list) (layer_ : int) =>
    let place_ = (ht_place few_ instance_.`Instance_height layer_) in
    let ots'at_ = (size_ * layer_) in
    let ots'count_ = (ht_ots_bytes instance_) in
    let ots_ = (Rust.part sig_ ots'at_ ots'count_) in
    let message_ = (Rust.part messages_ (n_ * layer_) n_) in
    let ots_ = (wots_sign ots_ instance_ (Rust.part signer_.`Signer_sk 0 n_) place_.`Place_tree place_.`Place_leaf message_) in
    let sig_ = (Rust.set_part sig_ ots'at_ ots'count_ ots_) in
    sig_)) in
  sig_.

op [opaque smt_opaque] slh_sign_layers (sig_ : int list) (set_ : SlhSet) (signer_ : Signer) (last_ : SlhPart) (tops_ : int list) : int list =
  let messages_ = (Rust.part tops_ (set_.`SlhSet_n * (set_.`SlhSet_k - 1)) ((set_.`SlhSet_n * ((set_.`SlhSet_k - 1) + set_.`SlhSet_d)) - (set_.`SlhSet_n * (set_.`SlhSet_k - 1)))) in
  let sig_ = (Rust.set_part sig_ last_.`SlhPart_end ((size sig_) - last_.`SlhPart_end) (ht_sign (Rust.part sig_ last_.`SlhPart_end ((size sig_) - last_.`SlhPart_end)) signer_ last_.`SlhPart_tree messages_)) in
  sig_.

op [opaque smt_opaque] slh_sign_finish (sig_ : int list) (roots_ : int list) (set_ : SlhSet) (signer_ : Signer) (digest_ : int list) : int list * int list =
  let n_ = set_.`SlhSet_n in
  let instance_ = signer_.`Signer_instance in
  let cut_ = (slh_sign_cut set_) in
  let scratch_ = (Rust.repeat 0 ((SLH_MAX_N * (2 ^ SLH_MAX_CUT)) %% 18446744073709551616)) in
  let tops_ = (Rust.repeat 0 (SLH_MAX_N * SLH_MAX_PARTS)) in
  let (sig_, roots_, scratch_, tops_) = (Rust.loop 0 (set_.`SlhSet_k + set_.`SlhSet_d) (sig_, roots_, scratch_, tops_) (fun (state' : int list * int list * int list * int list) (part_ : int) =>
    let (sig_, roots_, scratch_, tops_) = state' in
    let place_ = (slh_part set_ digest_ part_) in
    let top_ = (slh_top set_ place_) in
    let nodes'at_ = (((n_ * part_) * (2 ^ cut_)) %% 18446744073709551616) in
    let nodes'count_ = ((((n_ * (part_ + 1)) * (2 ^ cut_)) %% 18446744073709551616) - (((n_ * part_) * (2 ^ cut_)) %% 18446744073709551616)) in
    let nodes_ = (Rust.part roots_ nodes'at_ nodes'count_) in
    let out'3'at_ = place_.`SlhPart_path in
    let out'3'count_ = (place_.`SlhPart_end - place_.`SlhPart_path) in
    let (out'1, out'2, out'3) = (merkle_reduce_path nodes_ scratch_ (Rust.part sig_ place_.`SlhPart_path (place_.`SlhPart_end - place_.`SlhPart_path)) instance_ place_.`SlhPart_tree (top_.`NodeId_level - cut_) top_ place_.`SlhPart_index) in
    let nodes_ = out'1 in
    let roots_ = (Rust.set_part roots_ nodes'at_ nodes'count_ nodes_) in
    let scratch_ = out'2 in
    let sig_ = (Rust.set_part sig_ out'3'at_ out'3'count_ out'3) in
    let tops_ = (copy_item tops_ part_ nodes_ 0 n_) in
    let sig_ = (if (part_ < set_.`SlhSet_k) then
      let opening'at_ = place_.`SlhPart_start in
      let opening'count_ = (place_.`SlhPart_path - place_.`SlhPart_start) in
      let opening_ = (Rust.part sig_ opening'at_ opening'count_) in
      let opening_ = (fors_secret opening_ instance_ (Rust.part signer_.`Signer_sk 0 n_) place_.`SlhPart_tree place_.`SlhPart_index) in
      let sig_ = (Rust.set_part sig_ opening'at_ opening'count_ opening_) in
      sig_
    else
      sig_) in
    (sig_, roots_, scratch_, tops_))) in
  let last_ = (slh_part set_ digest_ (set_.`SlhSet_k - 1)) in
  let fors_ = (Rust.repeat 0 SLH_MAX_N) in
  let fors_ = (Rust.set_part fors_ 0 n_ (fors_public_key (Rust.part fors_ 0 n_) instance_ last_.`SlhPart_tree (Rust.part tops_ 0 (n_ * set_.`SlhSet_k)))) in
  let tops_ = (copy_item tops_ (set_.`SlhSet_k - 1) fors_ 0 n_) in
  let sig_ = (slh_sign_layers sig_ set_ signer_ last_ tops_) in
  (sig_, roots_).

op [opaque smt_opaque] slh_sign_internal (sig_ : int list) (set_ : SlhSet) (sk_ : int list) (opt_rand_ : int list) (message_ : int list) : int list =
  let n_ = set_.`SlhSet_n in
  let prf_ = (slh_prf_msg_start set_ (Rust.part sk_ n_ ((2 * n_) - n_)) opt_rand_) in
  let prf_ = (hash_absorb prf_ message_) in
  let out'1'count_ = n_ in
  let (out'1, out'2) = (slh_prf_msg_finish (Rust.part sig_ 0 n_) set_ (Rust.part sk_ n_ ((2 * n_) - n_)) prf_) in
  let sig_ = (Rust.set_part sig_ 0 out'1'count_ out'1) in
  let prf_ = out'2 in
  let buffer_ = (Rust.repeat 0 SLH_MAX_M) in
  let digest'count_ = (slh_digest_bytes set_) in
  let digest_ = (Rust.part buffer_ 0 digest'count_) in
  let digest_ = (slh_digest digest_ set_ (Rust.part sig_ 0 n_) (Rust.part sk_ (2 * n_) ((size sk_) - (2 * n_))) message_) in
  let buffer_ = (Rust.set_part buffer_ 0 digest'count_ digest_) in
  let signer_ = (slh_signer set_ Form_Definition (Rust.part sk_ 0 (3 * n_))) in
  let roots_ = (Rust.repeat 0 (SLH_MAX_N * SLH_MAX_PIECES)) in
  let (sig_, roots_) = (Rust.loop 0 (slh_sign_pieces set_) (sig_, roots_) (fun (state' : int list * int list) (piece_ : int) =>
    let (sig_, roots_) = state' in
    let (out'1, out'2) = (slh_sign_piece sig_ roots_ set_ signer_ digest_ piece_) in
    let sig_ = out'1 in
    let roots_ = out'2 in
    (sig_, roots_))) in
  let (out'1, out'2) = (slh_sign_finish sig_ roots_ set_ signer_ digest_) in
  let sig_ = out'1 in
  let roots_ = out'2 in
  sig_.

op [opaque smt_opaque] slh_signature_bytes (set_ : SlhSet) : int =
  (set_.`SlhSet_n * (((1 + (set_.`SlhSet_k * (1 + set_.`SlhSet_a))) + set_.`SlhSet_h) + (set_.`SlhSet_d * (slh_chains set_)))).

op [opaque smt_opaque] fors_roots (roots_ : int list) (instance_ : Instance) (tree_ : Tree) (indices_ : int list) (sig_ : int list) : int list =
  let n_ = instance_.`Instance_node_bytes in
  let k_ = (size indices_) in
  let size_ = ((size sig_) %/ k_) in
  let inputs_ = (Rust.repeat 0 (64 * FORS_MAX_K)) in
  let positions_ = (Rust.repeat 0 FORS_MAX_K) in
  let (roots_, inputs_, positions_) = (Rust.loop 0 ((size_ %/ n_) %% 4294967296) (roots_, inputs_, positions_) (fun (state' : int list * int list * int list) (level_ : int) =>
    let (roots_, inputs_, positions_) = state' in
    let (inputs_, positions_) = (Rust.loop 0 k_ (inputs_, positions_) (fun (state' : int list * int list) (t_ : int) =>
      let (inputs_, positions_) = state' in
      let positions_ = (Rust.set positions_ t_ ((Rust.get indices_ t_) %/ (2 ^ level_))) in
      let inputs_ = (if (level_ = 0) then
        let inputs_ = (copy_short inputs_ (n_ * t_) sig_ (size_ * t_) n_) in
        inputs_
      else
        let path_ = (Rust.part sig_ ((size_ * t_) + n_) ((size_ * (t_ + 1)) - ((size_ * t_) + n_))) in
        let inputs_ = (Rust.set_part inputs_ ((2 * n_) * t_) (((2 * n_) * (t_ + 1)) - ((2 * n_) * t_)) (merkle_pair (Rust.part inputs_ ((2 * n_) * t_) (((2 * n_) * (t_ + 1)) - ((2 * n_) * t_))) (Rust.part roots_ (n_ * t_) n_) path_ (Rust.get indices_ t_) (level_ - 1))) in
        inputs_) in
      (inputs_, positions_))) in
    let first_ = (node_tweak tree_.`Tree_key_pair level_ 0) in
    let length_ = (if (level_ = 0) then (n_ * k_) else ((2 * n_) * k_)) in
    let roots_ = (hash_items roots_ instance_ tree_ first_ k_ (Rust.part positions_ 0 k_) (Rust.part inputs_ 0 length_)) in
    (roots_, inputs_, positions_))) in
  roots_.

op [opaque smt_opaque] slh_fors_roots (roots_ : int list) (set_ : SlhSet) (instance_ : Instance) (digest_ : int list) (sig_ : int list) : int list =
  let first_ = (slh_part set_ digest_ 0) in
  let indices_ = (Rust.repeat 0 FORS_MAX_K) in
  let indices_ = (Rust.loop 0 set_.`SlhSet_k indices_ (fun (indices_ : int list) (t_ : int) =>
    let indices_ = (Rust.set indices_ t_ (slh_fors_index set_ digest_ t_)) in
    indices_)) in
  let end_ = (first_.`SlhPart_start + (set_.`SlhSet_k * (first_.`SlhPart_end - first_.`SlhPart_start))) in
  let roots_ = (fors_roots roots_ instance_ first_.`SlhPart_tree (Rust.part indices_ 0 set_.`SlhSet_k) (Rust.part sig_ first_.`SlhPart_start (end_ - first_.`SlhPart_start))) in
  roots_.

abbrev [-printing] WOTS_MAX_BYTES : int = (32 * MAX_CHAINS).

op [opaque smt_opaque] wots_recover (node_ : int list) (instance_ : Instance) (tree_ : Tree) (key_pair_ : int) (sig_ : int list) : int list =
  let len_ = ((size sig_) %/ (size node_)) in
  let digits_ = (wots_encode instance_ node_ len_) in
  let ends_ = (wots_ends instance_) in
  let buffer_ = (Rust.repeat 0 WOTS_MAX_BYTES) in
  let values'count_ = (size sig_) in
  let values_ = (Rust.part buffer_ 0 values'count_) in
  let values_ = sig_ in
  let buffer_ = (Rust.set_part buffer_ 0 values'count_ values_) in
  let values_ = (hash_chains values_ instance_ tree_ key_pair_ (Rust.part digits_ 0 len_) (Rust.part ends_ 0 len_)) in
  let buffer_ = (Rust.set_part buffer_ 0 values'count_ values_) in
  let (out'1, out'2) = (wots_compress node_ values_ instance_ tree_ key_pair_) in
  let node_ = out'1 in
  let values_ = out'2 in
  let buffer_ = (Rust.set_part buffer_ 0 values'count_ values_) in
  node_.

op [opaque smt_opaque] hypertree_climb (node_ : int list) (instance_ : Instance) (tree_ : Tree) (leaf_ : int) (ots_ : int list) (path_ : int list) : int list =
  let node_ = (wots_recover node_ instance_ tree_ leaf_ ots_) in
  let node_ = (merkle_climb node_ instance_ tree_ leaf_ path_) in
  node_.

op [opaque smt_opaque] ht_root (node_ : int list) (instance_ : Instance) (few_ : Tree) (sig_ : int list) : int list =
  let size_ = (ht_part_bytes instance_) in
  let path_ = (ht_ots_bytes instance_) in
  let node_ = (Rust.loop 0 ((size sig_) %/ size_) node_ (fun (node_ : int list) (layer_ : int) =>
    let place_ = (ht_place few_ instance_.`Instance_height layer_) in
    let part_ = (Rust.part sig_ (size_ * layer_) ((size_ * (layer_ + 1)) - (size_ * layer_))) in
    let node_ = (hypertree_climb node_ instance_ place_.`Place_tree place_.`Place_leaf (Rust.part part_ 0 path_) (Rust.part part_ path_ ((size part_) - path_))) in
    node_)) in
  node_.

op [opaque smt_opaque] slh_verify_digest (set_ : SlhSet) (form_ : Form) (pk_ : int list) (digest_ : int list) (sig_ : int list) : bool =
  let n_ = set_.`SlhSet_n in
  let instance_ = (slh_instance set_ form_ (Rust.part pk_ 0 n_)) in
  let roots_ = (Rust.repeat 0 (SLH_MAX_N * FORS_MAX_K)) in
  let top_ = (Rust.repeat 0 SLH_MAX_N) in
  let node'count_ = n_ in
  let node_ = (Rust.part top_ 0 node'count_) in
  let last_ = (slh_part set_ digest_ (set_.`SlhSet_k - 1)) in
  let roots_ = (Rust.set_part roots_ 0 (n_ * set_.`SlhSet_k) (slh_fors_roots (Rust.part roots_ 0 (n_ * set_.`SlhSet_k)) set_ instance_ digest_ sig_)) in
  let node_ = (fors_public_key node_ instance_ last_.`SlhPart_tree (Rust.part roots_ 0 (n_ * set_.`SlhSet_k))) in
  let top_ = (Rust.set_part top_ 0 node'count_ node_) in
  let node_ = (ht_root node_ instance_ last_.`SlhPart_tree (Rust.part sig_ last_.`SlhPart_end ((size sig_) - last_.`SlhPart_end))) in
  let top_ = (Rust.set_part top_ 0 node'count_ node_) in
  (bytes_equal node_ (Rust.part pk_ n_ ((size pk_) - n_))).

op [opaque smt_opaque] slh_verify_internal (set_ : SlhSet) (pk_ : int list) (message_ : int list) (sig_ : int list) : bool =
  (if (((size pk_) <> (2 * set_.`SlhSet_n)) \/ ((size sig_) <> (slh_signature_bytes set_))) then
    false
  else
    let buffer_ = (Rust.repeat 0 SLH_MAX_M) in
    let digest'count_ = (slh_digest_bytes set_) in
    let digest_ = (Rust.part buffer_ 0 digest'count_) in
    let digest_ = (slh_digest digest_ set_ (Rust.part sig_ 0 set_.`SlhSet_n) pk_ message_) in
    let buffer_ = (Rust.set_part buffer_ 0 digest'count_ digest_) in
    (slh_verify_digest set_ Form_Definition pk_ digest_ sig_)).

op SLH_SETS : SlhSet list = [{| SlhSet_name = tt; SlhSet_status = Status_Standard; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 20; SlhSet_n = 16; SlhSet_h = 63; SlhSet_d = 7; SlhSet_a = 12; SlhSet_k = 14; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Standard; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 21; SlhSet_n = 16; SlhSet_h = 66; SlhSet_d = 22; SlhSet_a = 6; SlhSet_k = 33; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Standard; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 22; SlhSet_n = 24; SlhSet_h = 63; SlhSet_d = 7; SlhSet_a = 14; SlhSet_k = 17; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Standard; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 23; SlhSet_n = 24; SlhSet_h = 66; SlhSet_d = 22; SlhSet_a = 8; SlhSet_k = 33; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Standard; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 24; SlhSet_n = 32; SlhSet_h = 64; SlhSet_d = 8; SlhSet_a = 14; SlhSet_k = 22; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Standard; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 25; SlhSet_n = 32; SlhSet_h = 68; SlhSet_d = 17; SlhSet_a = 9; SlhSet_k = 35; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Standard; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 26; SlhSet_n = 16; SlhSet_h = 63; SlhSet_d = 7; SlhSet_a = 12; SlhSet_k = 14; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Standard; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 27; SlhSet_n = 16; SlhSet_h = 66; SlhSet_d = 22; SlhSet_a = 6; SlhSet_k = 33; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Standard; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 28; SlhSet_n = 24; SlhSet_h = 63; SlhSet_d = 7; SlhSet_a = 14; SlhSet_k = 17; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Standard; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 29; SlhSet_n = 24; SlhSet_h = 66; SlhSet_d = 22; SlhSet_a = 8; SlhSet_k = 33; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Standard; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 30; SlhSet_n = 32; SlhSet_h = 64; SlhSet_d = 8; SlhSet_a = 14; SlhSet_k = 22; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Standard; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 31; SlhSet_n = 32; SlhSet_h = 68; SlhSet_d = 17; SlhSet_a = 9; SlhSet_k = 35; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Draft; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 22; SlhSet_d = 1; SlhSet_a = 24; SlhSet_k = 6; SlhSet_log_w = 2; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Draft; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 21; SlhSet_d = 1; SlhSet_a = 25; SlhSet_k = 9; SlhSet_log_w = 3; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Draft; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 32; SlhSet_h = 21; SlhSet_d = 1; SlhSet_a = 25; SlhSet_k = 12; SlhSet_log_w = 2; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Draft; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 22; SlhSet_d = 1; SlhSet_a = 24; SlhSet_k = 6; SlhSet_log_w = 2; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Draft; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 21; SlhSet_d = 1; SlhSet_a = 25; SlhSet_k = 9; SlhSet_log_w = 3; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Draft; SlhSet_variant = SlhVariant_Fips205; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 32; SlhSet_h = 21; SlhSet_d = 1; SlhSet_a = 25; SlhSet_k = 12; SlhSet_log_w = 2; SlhSet_w = 0; SlhSet_len = 0 |}].

abbrev [-printing] HASH_ASCON : int = 12.

abbrev [-printing] HASH_LSH256 : int = 13.

abbrev [-printing] HASH_TDM_CHAM : int = 15.

abbrev [-printing] HASH_TDM_LEA : int = 16.

op SLH_RELATIVES : SlhSet list = [{| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 63; SlhSet_d = 7; SlhSet_a = 12; SlhSet_k = 14; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Robust; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 63; SlhSet_d = 7; SlhSet_a = 12; SlhSet_k = 14; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 66; SlhSet_d = 22; SlhSet_a = 6; SlhSet_k = 33; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Robust; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 66; SlhSet_d = 22; SlhSet_a = 6; SlhSet_k = 33; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 63; SlhSet_d = 7; SlhSet_a = 14; SlhSet_k = 17; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Robust; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 63; SlhSet_d = 7; SlhSet_a = 14; SlhSet_k = 17; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 66; SlhSet_d = 22; SlhSet_a = 8; SlhSet_k = 33; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Robust; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 66; SlhSet_d = 22; SlhSet_a = 8; SlhSet_k = 33; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 32; SlhSet_h = 64; SlhSet_d = 8; SlhSet_a = 14; SlhSet_k = 22; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Robust; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 32; SlhSet_h = 64; SlhSet_d = 8; SlhSet_a = 14; SlhSet_k = 22; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 32; SlhSet_h = 68; SlhSet_d = 17; SlhSet_a = 9; SlhSet_k = 35; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Robust; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 32; SlhSet_h = 68; SlhSet_d = 17; SlhSet_a = 9; SlhSet_k = 35; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 63; SlhSet_d = 7; SlhSet_a = 12; SlhSet_k = 14; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Robust; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 63; SlhSet_d = 7; SlhSet_a = 12; SlhSet_k = 14; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 66; SlhSet_d = 22; SlhSet_a = 6; SlhSet_k = 33; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Robust; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 66; SlhSet_d = 22; SlhSet_a = 6; SlhSet_k = 33; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 63; SlhSet_d = 7; SlhSet_a = 14; SlhSet_k = 17; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Robust; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 63; SlhSet_d = 7; SlhSet_a = 14; SlhSet_k = 17; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 66; SlhSet_d = 22; SlhSet_a = 8; SlhSet_k = 33; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Robust; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 66; SlhSet_d = 22; SlhSet_a = 8; SlhSet_k = 33; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 32; SlhSet_h = 64; SlhSet_d = 8; SlhSet_a = 14; SlhSet_k = 22; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Robust; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 32; SlhSet_h = 64; SlhSet_d = 8; SlhSet_a = 14; SlhSet_k = 22; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 32; SlhSet_h = 68; SlhSet_d = 17; SlhSet_a = 9; SlhSet_k = 35; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Robust; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 32; SlhSet_h = 68; SlhSet_d = 17; SlhSet_a = 9; SlhSet_k = 35; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_AsconSign; SlhSet_hash = HASH_ASCON; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 63; SlhSet_d = 7; SlhSet_a = 12; SlhSet_k = 14; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Robust; SlhSet_suite = Suite_AsconSign; SlhSet_hash = HASH_ASCON; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 63; SlhSet_d = 7; SlhSet_a = 12; SlhSet_k = 14; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_AsconSign; SlhSet_hash = HASH_ASCON; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 66; SlhSet_d = 22; SlhSet_a = 6; SlhSet_k = 33; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Robust; SlhSet_suite = Suite_AsconSign; SlhSet_hash = HASH_ASCON; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 66; SlhSet_d = 22; SlhSet_a = 6; SlhSet_k = 33; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_AsconSign; SlhSet_hash = HASH_ASCON; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 63; SlhSet_d = 7; SlhSet_a = 14; SlhSet_k = 17; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Robust; SlhSet_suite = Suite_AsconSign; SlhSet_hash = HASH_ASCON; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 63; SlhSet_d = 7; SlhSet_a = 14; SlhSet_k = 17; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_AsconSign; SlhSet_hash = HASH_ASCON; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 66; SlhSet_d = 22; SlhSet_a = 8; SlhSet_k = 33; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Robust; SlhSet_suite = Suite_AsconSign; SlhSet_hash = HASH_ASCON; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 66; SlhSet_d = 22; SlhSet_a = 8; SlhSet_k = 33; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Alpha; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 63; SlhSet_d = 9; SlhSet_a = 13; SlhSet_k = 12; SlhSet_log_w = 0; SlhSet_w = 73; SlhSet_len = 22 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Alpha; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 63; SlhSet_d = 21; SlhSet_a = 8; SlhSet_k = 25; SlhSet_log_w = 0; SlhSet_w = 14; SlhSet_len = 36 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Alpha; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 63; SlhSet_d = 9; SlhSet_a = 14; SlhSet_k = 17; SlhSet_log_w = 0; SlhSet_w = 77; SlhSet_len = 32 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Alpha; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 64; SlhSet_d = 16; SlhSet_a = 8; SlhSet_k = 37; SlhSet_log_w = 0; SlhSet_w = 8; SlhSet_len = 66 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Alpha; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 32; SlhSet_h = 66; SlhSet_d = 11; SlhSet_a = 13; SlhSet_k = 23; SlhSet_log_w = 0; SlhSet_w = 79; SlhSet_len = 42 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Alpha; SlhSet_suite = Suite_SlhSha2; SlhSet_hash = HASH_SHA256; SlhSet_oid = 0; SlhSet_n = 32; SlhSet_h = 68; SlhSet_d = 17; SlhSet_a = 9; SlhSet_k = 35; SlhSet_log_w = 0; SlhSet_w = 16; SlhSet_len = 66 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Alpha; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 63; SlhSet_d = 9; SlhSet_a = 13; SlhSet_k = 12; SlhSet_log_w = 0; SlhSet_w = 73; SlhSet_len = 22 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Alpha; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 16; SlhSet_h = 63; SlhSet_d = 21; SlhSet_a = 8; SlhSet_k = 25; SlhSet_log_w = 0; SlhSet_w = 14; SlhSet_len = 36 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Alpha; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 63; SlhSet_d = 9; SlhSet_a = 14; SlhSet_k = 17; SlhSet_log_w = 0; SlhSet_w = 77; SlhSet_len = 32 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Alpha; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 24; SlhSet_h = 64; SlhSet_d = 16; SlhSet_a = 8; SlhSet_k = 37; SlhSet_log_w = 0; SlhSet_w = 8; SlhSet_len = 66 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Alpha; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 32; SlhSet_h = 66; SlhSet_d = 11; SlhSet_a = 13; SlhSet_k = 23; SlhSet_log_w = 0; SlhSet_w = 79; SlhSet_len = 42 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Alpha; SlhSet_suite = Suite_SlhShake; SlhSet_hash = HASH_SHAKE256; SlhSet_oid = 0; SlhSet_n = 32; SlhSet_h = 68; SlhSet_d = 17; SlhSet_a = 9; SlhSet_k = 35; SlhSet_log_w = 0; SlhSet_w = 16; SlhSet_len = 66 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_KSphincs; SlhSet_hash = HASH_LSH256; SlhSet_oid = 0; SlhSet_n = 32; SlhSet_h = 68; SlhSet_d = 17; SlhSet_a = 9; SlhSet_k = 35; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_KSphincs; SlhSet_hash = HASH_TDM_CHAM; SlhSet_oid = 0; SlhSet_n = 32; SlhSet_h = 68; SlhSet_d = 17; SlhSet_a = 9; SlhSet_k = 35; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |};
  {| SlhSet_name = tt; SlhSet_status = Status_Research; SlhSet_variant = SlhVariant_Simple; SlhSet_suite = Suite_KSphincs; SlhSet_hash = HASH_TDM_LEA; SlhSet_oid = 0; SlhSet_n = 32; SlhSet_h = 68; SlhSet_d = 17; SlhSet_a = 9; SlhSet_k = 35; SlhSet_log_w = 4; SlhSet_w = 0; SlhSet_len = 0 |}].

type Scheme = [Scheme_Xmss | Scheme_XmssMt | Scheme_Lms | Scheme_Hss | Scheme_KXmss].
op Scheme'value (variant : Scheme) : int =
  with variant = Scheme_Xmss => 1
  with variant = Scheme_XmssMt => 2
  with variant = Scheme_Lms => 3
  with variant = Scheme_Hss => 4
  with variant = Scheme_KXmss => 5.

type Hypertree = {
  Hypertree_scheme : Scheme;
  Hypertree_d : int;
  Hypertree_layers : Layer list;
}.

op [opaque smt_opaque] hypertree_is_xmss (set_ : Hypertree) : bool =
  (((set_.`Hypertree_scheme = Scheme_Xmss) \/ (set_.`Hypertree_scheme = Scheme_XmssMt)) \/ (set_.`Hypertree_scheme = Scheme_KXmss)).

op [opaque smt_opaque] xmss_type_bytes (set_ : Hypertree) : int =
  (if (set_.`Hypertree_scheme = Scheme_KXmss) then
    0
  else
    4).

op [opaque smt_opaque] lms_count_bytes (scheme_ : Scheme) : int =
  (if (scheme_ = Scheme_Hss) then
    4
  else
    0).

abbrev [-printing] LMS_I_AT : int = 8.

abbrev [-printing] LMS_I_BYTES : int = 16.

abbrev [-printing] LMS_ROOT_AT : int = (LMS_I_AT + LMS_I_BYTES).

op [opaque smt_opaque] lms_key_bytes (layer_ : Layer) : int =
  (LMS_ROOT_AT + layer_.`Layer_n).

op [opaque smt_opaque] stateful_key_bytes (set_ : Hypertree) : int =
  let top_ = (Rust.get set_.`Hypertree_layers (set_.`Hypertree_d - 1)) in
  (if (hypertree_is_xmss set_) then
    ((xmss_type_bytes set_) + (2 * top_.`Layer_n))
  else
    ((lms_count_bytes set_.`Hypertree_scheme) + (lms_key_bytes top_))).

abbrev [-printing] MAX_LAYERS : int = 12.

op [opaque smt_opaque] hypertree_none (scheme_ : Scheme) : Hypertree =
  {| Hypertree_scheme = scheme_; Hypertree_d = 0; Hypertree_layers = (Rust.repeat OPEN_LAYER MAX_LAYERS) |}.

op [opaque smt_opaque] load_be32 (bytes_ : int list) (at_ : int) : int =
  (Rust.bit_or (Rust.bit_or (Rust.bit_or (((Rust.get bytes_ at_) * 16777216) %% 4294967296) (((Rust.get bytes_ (at_ + 1)) * 65536) %% 4294967296)) (((Rust.get bytes_ (at_ + 2)) * 256) %% 4294967296)) (Rust.get bytes_ (at_ + 3))).

abbrev [-printing] HSS_MAX_LEVELS : int = 8.

op [opaque smt_opaque] lms_key_set (scheme_ : Scheme) (pk_ : int list) : Hypertree =
  let set_ = (hypertree_none scheme_) in
  let at_ = (lms_count_bytes scheme_) in
  let set_ = (if ((at_ + LMS_I_AT) <= (size pk_)) then
    let levels_ = (if (at_ = 0) then 1 else (load_be32 pk_ 0)) in
    let top_ = (lms_layer (load_be32 pk_ at_) (load_be32 pk_ (at_ + 4))) in
    let known_ = (((top_.`Layer_code <> 0) /\ (1 <= levels_)) /\ (levels_ <= (HSS_MAX_LEVELS %% 4294967296))) in
    let set_ = (if (known_ /\ ((size pk_) = (at_ + (lms_key_bytes top_)))) then
      let set_ = {| set_ with Hypertree_d = levels_ |} in
      let set_ = {| set_ with Hypertree_layers = (Rust.set set_.`Hypertree_layers (levels_ - 1) top_) |} in
      set_
    else
      set_) in
    set_
  else
    set_) in
  set_.

abbrev [-printing] XMSS_SHAPE_COUNT : int = 3.

abbrev [-printing] XMSSMT_SHAPE_COUNT : int = 8.

op [opaque smt_opaque] xmss_shape_count (scheme_ : Scheme) : int =
  (if (scheme_ = Scheme_Xmss) then
    XMSS_SHAPE_COUNT
  else
    (if (scheme_ = Scheme_KXmss) then
      1
    else
      XMSSMT_SHAPE_COUNT)).

abbrev [-printing] KXMSS_SET_COUNT : int = 4.

abbrev [-printing] XMSS_STANDARD_HASH_COUNT : int = 7.

abbrev [-printing] XMSS_HASH_COUNT : int = (XMSS_STANDARD_HASH_COUNT + KXMSS_SET_COUNT).

op [opaque smt_opaque] xmss_hash_row (scheme_ : Scheme) (code_ : int) : int =
  let row_ = (((code_ - 1) %% 4294967296) %/ (xmss_shape_count scheme_)) in
  (if (scheme_ = Scheme_KXmss) then
    (if (row_ < KXMSS_SET_COUNT) then (XMSS_STANDARD_HASH_COUNT + row_) else XMSS_HASH_COUNT)
  else
    (if (row_ < XMSS_STANDARD_HASH_COUNT) then
      row_
    else
      XMSS_HASH_COUNT)).

type XmssHash = {
  XmssHash_name : unit;
  XmssHash_row : int;
  XmssHash_n : int;
}.

abbrev [-printing] HASH_SHAKE128 : int = 10.

abbrev [-printing] HASH_LSH512 : int = 14.

abbrev [-printing] HASH_KXMSS_CHAM : int = 17.

abbrev [-printing] HASH_KXMSS_LEA : int = 18.

op XMSS_HASHES : XmssHash list = [{| XmssHash_name = tt; XmssHash_row = HASH_SHA256; XmssHash_n = 32 |};
  {| XmssHash_name = tt; XmssHash_row = HASH_SHA512; XmssHash_n = 64 |};
  {| XmssHash_name = tt; XmssHash_row = HASH_SHAKE128; XmssHash_n = 32 |};
  {| XmssHash_name = tt; XmssHash_row = HASH_SHAKE256; XmssHash_n = 64 |};
  {| XmssHash_name = tt; XmssHash_row = HASH_SHA256; XmssHash_n = 24 |};
  {| XmssHash_name = tt; XmssHash_row = HASH_SHAKE256; XmssHash_n = 32 |};
  {| XmssHash_name = tt; XmssHash_row = HASH_SHAKE256; XmssHash_n = 24 |};
  {| XmssHash_name = tt; XmssHash_row = HASH_LSH256; XmssHash_n = 32 |};
  {| XmssHash_name = tt; XmssHash_row = HASH_LSH512; XmssHash_n = 64 |};
  {| XmssHash_name = tt; XmssHash_row = HASH_KXMSS_CHAM; XmssHash_n = 32 |};
  {| XmssHash_name = tt; XmssHash_row = HASH_KXMSS_LEA; XmssHash_n = 32 |}].

type XmssShape = {
  XmssShape_h : int;
  XmssShape_d : int;
}.

op XMSS_SHAPES : XmssShape list = [{| XmssShape_h = 10; XmssShape_d = 1 |};
  {| XmssShape_h = 16; XmssShape_d = 1 |};
  {| XmssShape_h = 20; XmssShape_d = 1 |};
  {| XmssShape_h = 20; XmssShape_d = 2 |};
  {| XmssShape_h = 20; XmssShape_d = 4 |};
  {| XmssShape_h = 40; XmssShape_d = 2 |};
  {| XmssShape_h = 40; XmssShape_d = 4 |};
  {| XmssShape_h = 40; XmssShape_d = 8 |};
  {| XmssShape_h = 60; XmssShape_d = 3 |};
  {| XmssShape_h = 60; XmssShape_d = 6 |};
  {| XmssShape_h = 60; XmssShape_d = 12 |}].

op [opaque smt_opaque] xmss_set (scheme_ : Scheme) (code_ : int) : Hypertree =
  let set_ = (hypertree_none scheme_) in
  let row_ = (xmss_hash_row scheme_ code_) in
  let set_ = (if (row_ < XMSS_HASH_COUNT) then
    let hash_ = (Rust.get XMSS_HASHES row_) in
    let first_ = (if (scheme_ = Scheme_XmssMt) then XMSS_SHAPE_COUNT else 0) in
    let shape_ = (Rust.get XMSS_SHAPES (first_ + ((code_ - 1) %% (xmss_shape_count scheme_)))) in
    let height_ = (shape_.`XmssShape_h %/ shape_.`XmssShape_d) in
    let set_ = {| set_ with Hypertree_d = shape_.`XmssShape_d |} in
    let set_ = (Rust.loop 0 shape_.`XmssShape_d set_ (fun (set_ : Hypertree) (layer_ : int) =>
      let set_ = {| set_ with Hypertree_layers = (Rust.set set_.`Hypertree_layers layer_ {| Layer_code = code_; Layer_ots_code = 0; Layer_hash = hash_.`XmssHash_row; Layer_n = hash_.`XmssHash_n; Layer_log_w = 4; Layer_height = height_ |}) |} in
      set_)) in
    set_
  else
    set_) in
  set_.

op [opaque smt_opaque] stateful_key_set (scheme_ : Scheme) (pk_ : int list) : Hypertree =
  (if ((scheme_ = Scheme_Lms) \/ (scheme_ = Scheme_Hss)) then
    (lms_key_set scheme_ pk_)
  else
    let set_ = (xmss_set scheme_ (if (4 <= (size pk_)) then (load_be32 pk_ 0) else 0)) in
    (if (((scheme_ <> Scheme_KXmss) /\ (0 < set_.`Hypertree_d)) /\ ((size pk_) = (stateful_key_bytes set_))) then
      set_
    else
      (hypertree_none scheme_))).

op [opaque smt_opaque] stateful_within (set_ : Hypertree) (wider_ : Hypertree) : bool =
  let within_ = (((0 < set_.`Hypertree_d) /\ (set_.`Hypertree_d = wider_.`Hypertree_d)) /\ (set_.`Hypertree_scheme = wider_.`Hypertree_scheme)) in
  let within_ = (Rust.loop 0 set_.`Hypertree_d within_ (fun (within_ : bool) (layer_ : int) =>
    let own_ = (Rust.get set_.`Hypertree_layers layer_) in
    let other_ = (Rust.get wider_.`Hypertree_layers layer_) in
    let within_ = (within_ /\ ((other_.`Layer_code = 0) \/ ((own_.`Layer_code = other_.`Layer_code) /\ (own_.`Layer_ots_code = other_.`Layer_ots_code)))) in
    within_)) in
  within_.

op [opaque smt_opaque] stateful_key_valid (set_ : Hypertree) (pk_ : int list) : bool =
  (if (set_.`Hypertree_scheme = Scheme_KXmss) then
    ((size pk_) = (stateful_key_bytes set_))
  else
    let named_ = (stateful_key_set set_.`Hypertree_scheme pk_) in
    (stateful_within set_ named_)).

abbrev [-printing] LMS_C_AT : int = 8.

type Part = {
  Part_start : int;
  Part_ots : int;
  Part_after_ots : int;
  Part_path : int;
  Part_after_path : int;
  Part_end : int;
}.

op [opaque smt_opaque] lms_part_at (layer_ : Layer) (start_ : int) : Part =
  let ots_ = ((start_ + LMS_C_AT) + layer_.`Layer_n) in
  let after_ots_ = (ots_ + (layer_.`Layer_n * (wots_chains layer_.`Layer_n layer_.`Layer_log_w))) in
  let end_ = ((after_ots_ + 4) + (layer_.`Layer_n * layer_.`Layer_height)) in
  {| Part_start = start_; Part_ots = ots_; Part_after_ots = after_ots_; Part_path = (after_ots_ + 4); Part_after_path = end_; Part_end = end_ |}.

op [opaque smt_opaque] lms_signature_layer (rest_ : int list) : Layer =
  (if ((size rest_) < LMS_C_AT) then
    OPEN_LAYER
  else
    let ots_code_ = (load_be32 rest_ 4) in
    let row_ = (((ots_code_ - 1) %% 4294967296) %/ 4) in
    (if ((LMS_HASH_COUNT %% 4294967296) <= row_) then
      OPEN_LAYER
    else
      let lowest_ = (lms_layer (5 + (5 * row_)) ots_code_) in
      let shortest_ = (lms_part_at lowest_ 0) in
      (if ((size rest_) < shortest_.`Part_end) then
        OPEN_LAYER
      else
        let layer_ = (lms_layer (load_be32 rest_ shortest_.`Part_after_ots) ots_code_) in
        (if (layer_.`Layer_code = 0) then
          OPEN_LAYER
        else
          let part_ = (lms_part_at layer_ 0) in
          (if (((size rest_) < part_.`Part_end) \/ (((load_be32 rest_ 0) %/ (2 ^ layer_.`Layer_height)) <> 0)) then
            OPEN_LAYER
          else
            layer_))))).

op [opaque smt_opaque] lms_signature_set (scheme_ : Scheme) (sig_ : int list) : Hypertree =
  let none_ = (hypertree_none scheme_) in
  let at_ = (lms_count_bytes scheme_) in
  (if (((size sig_) < at_) \/ ((0 < at_) /\ ((HSS_MAX_LEVELS %% 4294967296) <= (load_be32 sig_ 0)))) then
    none_
  else
    let d_ = (if (at_ = 0) then 1 else ((load_be32 sig_ 0) + 1)) in
    let set_ = none_ in
    (Rust.leavable_loop 0 d_ (at_, set_) (fun (state' : int * Hypertree) (level_ : int) next' =>
      let (at_, set_) = state' in
      let named_ = OPEN_LAYER in
      let (at_, named_) = (if ((0 < level_) /\ ((at_ + LMS_I_AT) <= (size sig_))) then
        let named_ = (lms_layer (load_be32 sig_ at_) (load_be32 sig_ (at_ + 4))) in
        let at_ = (at_ + (lms_key_bytes named_)) in
        (at_, named_)
      else
        (at_, named_)) in
      (if ((size sig_) < at_) then
        none_
      else
        let own_ = (lms_signature_layer (Rust.part sig_ at_ ((size sig_) - at_))) in
        let agrees_ = ((level_ = 0) \/ ((own_.`Layer_code = named_.`Layer_code) /\ (own_.`Layer_ots_code = named_.`Layer_ots_code))) in
        (if ((own_.`Layer_code = 0) \/ (! agrees_)) then
          none_
        else
          let part_ = (lms_part_at own_ at_) in
          let at_ = part_.`Part_end in
          let set_ = {| set_ with Hypertree_layers = (Rust.set set_.`Hypertree_layers ((d_ - 1) - level_) own_) |} in
          (next' (at_, set_)))))
    (fun (state' : int * Hypertree) =>
      let (at_, set_) = state' in
      let set_ = (if (at_ = (size sig_)) then
        let set_ = {| set_ with Hypertree_d = d_ |} in
        set_
      else
        set_) in
      set_))).

op [opaque smt_opaque] hypertree_height (set_ : Hypertree) (count_ : int) : int =
  let height_ = 0 in
  let height_ = (Rust.loop 0 count_ height_ (fun (height_ : int) (layer_ : int) =>
    let height_ = (height_ + (Rust.get set_.`Hypertree_layers layer_).`Layer_height) in
    height_)) in
  height_.

op [opaque smt_opaque] xmss_index_bytes (set_ : Hypertree) : int =
  (if (set_.`Hypertree_scheme = Scheme_XmssMt) then
    (((hypertree_height set_ set_.`Hypertree_d) + 7) %/ 8)
  else
    4).

op [opaque smt_opaque] xmss_part (set_ : Hypertree) (layer_ : int) : Part =
  let own_ = (Rust.get set_.`Hypertree_layers layer_) in
  let chains_ = (own_.`Layer_n * (wots_chains own_.`Layer_n own_.`Layer_log_w)) in
  let length_ = (chains_ + (own_.`Layer_n * own_.`Layer_height)) in
  let start_ = (((xmss_index_bytes set_) + own_.`Layer_n) + (length_ * layer_)) in
  let path_ = (start_ + chains_) in
  {| Part_start = start_; Part_ots = start_; Part_after_ots = path_; Part_path = path_; Part_after_path = (start_ + length_); Part_end = (start_ + length_) |}.

op [opaque smt_opaque] lms_part (set_ : Hypertree) (layer_ : int) : Part =
  let part_ = (lms_part_at (Rust.get set_.`Hypertree_layers (set_.`Hypertree_d - 1)) (lms_count_bytes set_.`Hypertree_scheme)) in
  let part_ = (Rust.loop 1 (set_.`Hypertree_d - layer_) part_ (fun (part_ : Part) (level_ : int) =>
    let own_ = (Rust.get set_.`Hypertree_layers ((set_.`Hypertree_d - 1) - level_)) in
    let start_ = (part_.`Part_end + (lms_key_bytes own_)) in
    let part_ = (lms_part_at own_ start_) in
    part_)) in
  let part_ = (if (0 < layer_) then
    let part_ = {| part_ with Part_end = (part_.`Part_end + (lms_key_bytes (Rust.get set_.`Hypertree_layers (layer_ - 1)))) |} in
    part_
  else
    part_) in
  part_.

op [opaque smt_opaque] stateful_part (set_ : Hypertree) (layer_ : int) : Part =
  (if (hypertree_is_xmss set_) then
    (xmss_part set_ layer_)
  else
    (lms_part set_ layer_)).

op [opaque smt_opaque] stateful_signature_bytes (set_ : Hypertree) : int =
  let last_ = (stateful_part set_ (if (hypertree_is_xmss set_) then (set_.`Hypertree_d - 1) else 0)) in
  last_.`Part_end.

op [opaque smt_opaque] xmss_index (set_ : Hypertree) (sig_ : int list) : int =
  (load_be (Rust.part sig_ 0 (xmss_index_bytes set_))).

op [opaque smt_opaque] hypertree_indices (set_ : Hypertree) : int =
  let height_ = (hypertree_height set_ set_.`Hypertree_d) in
  (if (height_ < 64) then
    ((1 * (2 ^ height_)) %% 18446744073709551616)
  else
    18446744073709551615).

op [opaque smt_opaque] stateful_signature_set (expected_ : Hypertree) (sig_ : int list) : Hypertree =
  (if (! (hypertree_is_xmss expected_)) then
    let named_ = (lms_signature_set expected_.`Hypertree_scheme sig_) in
    (if (stateful_within named_ expected_) then
      named_
    else
      (hypertree_none expected_.`Hypertree_scheme))
  else
    (if (((size sig_) = (stateful_signature_bytes expected_)) /\ ((xmss_index expected_ sig_) < (hypertree_indices expected_))) then
      expected_
    else
      (hypertree_none expected_.`Hypertree_scheme))).

op [opaque smt_opaque] store_be32 (bytes_ : int list) (at_ : int) (value_ : int) : int list =
  let swapped_ = (Rust.bit_or (Rust.bit_and (Rust.rotate_left 32 value_ 8) 16711935) (Rust.bit_and (Rust.rotate_left 32 value_ 24) 4278255360)) in
  let bytes_ = (Rust.set_part bytes_ at_ 4 (Rust.store_le32 (Rust.part bytes_ at_ 4) swapped_)) in
  bytes_.

op [opaque smt_opaque] store_be64 (bytes_ : int list) (at_ : int) (value_ : int) : int list =
  let bytes_ = (store_be32 bytes_ at_ ((value_ %/ 4294967296) %% 4294967296)) in
  let bytes_ = (store_be32 bytes_ (at_ + 4) (value_ %% 4294967296)) in
  bytes_.

op [opaque smt_opaque] xmss_digest_start (set_ : Hypertree) (pk_ : int list) (sig_ : int list) : Hash =
  let n_ = (Rust.get set_.`Hypertree_layers 0).`Layer_n in
  let r_ = (xmss_index_bytes set_) in
  let idx_ = (Rust.repeat 0 MAX_SEED_BYTES) in
  let idx_ = (store_be64 idx_ (n_ - 8) (xmss_index set_ sig_)) in
  let hash_ = (xmss_keyed (Rust.get set_.`Hypertree_layers 0).`Layer_hash n_ XmssFunction_HMsg (Rust.part sig_ r_ n_)) in
  let root_ = (xmss_type_bytes set_) in
  let hash_ = (hash_absorb hash_ (Rust.part pk_ root_ n_)) in
  let hash_ = (hash_absorb hash_ (Rust.part idx_ 0 n_)) in
  hash_.

op [opaque smt_opaque] stateful_identifier (set_ : Hypertree) (pk_ : int list) (sig_ : int list) (layer_ : int) : int list =
  let id_ = (Rust.repeat 0 LMS_I_BYTES) in
  let id_ = (if (layer_ = (set_.`Hypertree_d - 1)) then
    let at_ = (lms_count_bytes set_.`Hypertree_scheme) in
    let id_ = (Rust.part pk_ (at_ + LMS_I_AT) ((at_ + LMS_ROOT_AT) - (at_ + LMS_I_AT))) in
    id_
  else
    let above_ = (lms_part set_ (layer_ + 1)) in
    let id_ = (Rust.part sig_ (above_.`Part_after_path + LMS_I_AT) ((above_.`Part_after_path + LMS_ROOT_AT) - (above_.`Part_after_path + LMS_I_AT))) in
    id_) in
  id_.

abbrev [-printing] D_MESG : int = 129.

op [opaque smt_opaque] lms_digest_start (layer_ : Layer) (id_ : int list) (lms_sig_ : int list) : Hash =
  let separator_ = (Rust.repeat D_MESG 2) in
  let hash_ = (hash_start layer_.`Layer_hash) in
  let hash_ = (hash_absorb hash_ (Rust.part id_ 0 LMS_I_BYTES)) in
  let hash_ = (hash_absorb hash_ (Rust.part lms_sig_ 0 4)) in
  let hash_ = (hash_absorb hash_ separator_) in
  let hash_ = (hash_absorb hash_ (Rust.part lms_sig_ LMS_C_AT layer_.`Layer_n)) in
  hash_.

op [opaque smt_opaque] stateful_digest_start (set_ : Hypertree) (pk_ : int list) (sig_ : int list) : Hash =
  (if (hypertree_is_xmss set_) then
    (xmss_digest_start set_ pk_ sig_)
  else
    let id_ = (stateful_identifier set_ pk_ sig_ 0) in
    let part_ = (lms_part set_ 0) in
    (lms_digest_start (Rust.get set_.`Hypertree_layers 0) id_ (Rust.part sig_ part_.`Part_start ((size sig_) - part_.`Part_start)))).

op [opaque smt_opaque] stateful_digest_finish (set_ : Hypertree) (hash_ : Hash) : Hash * int list =
  let digest_ = (Rust.repeat 0 MAX_SEED_BYTES) in
  let out'1'count_ = (Rust.get set_.`Hypertree_layers 0).`Layer_n in
  let (out'1, out'2) = (hash_finish (Rust.part digest_ 0 (Rust.get set_.`Hypertree_layers 0).`Layer_n) hash_) in
  let digest_ = (Rust.set_part digest_ 0 out'1'count_ out'1) in
  let hash_ = out'2 in
  (hash_, digest_).

op [opaque smt_opaque] stateful_digest (set_ : Hypertree) (pk_ : int list) (sig_ : int list) (message_ : int list) : int list =
  let hash_ = (stateful_digest_start set_ pk_ sig_) in
  let hash_ = (hash_absorb hash_ message_) in
  let (out'1, result') = (stateful_digest_finish set_ hash_) in
  let hash_ = out'1 in
  result'.

op [opaque smt_opaque] stateful_instance (set_ : Hypertree) (form_ : Form) (layer_ : Layer) (seed_ : int list) : Instance =
  let xmss_ = (hypertree_is_xmss set_) in
  let suite_ = (if xmss_ then Suite_Xmss else Suite_Lms) in
  let length_ = (if xmss_ then layer_.`Layer_n else LMS_I_BYTES) in
  (thash_instance suite_ form_ layer_.`Layer_hash layer_.`Layer_n layer_.`Layer_log_w layer_.`Layer_height (Rust.part seed_ 0 length_)).

op [opaque smt_opaque] index_above (index_ : int) (bits_ : int) : int =
  (if (bits_ < 64) then
    (index_ %/ (2 ^ bits_))
  else
    0).

op [opaque smt_opaque] hypertree_place (set_ : Hypertree) (index_ : int) (layer_ : int) : Place =
  let height_ = (Rust.get set_.`Hypertree_layers layer_).`Layer_height in
  let position_ = (index_above index_ (hypertree_height set_ layer_)) in
  let number_ = (position_ %/ (2 ^ height_)) in
  {| Place_tree = {| Tree_kind = TreeKind_Merkle; Tree_layer = (layer_ %% 4294967296); Tree_number = number_; Tree_key_pair = 0 |}; Place_leaf = ((position_ - ((number_ * (2 ^ height_)) %% 18446744073709551616)) %% 4294967296) |}.

op [opaque smt_opaque] stateful_place (set_ : Hypertree) (sig_ : int list) (layer_ : int) : Place =
  (if (hypertree_is_xmss set_) then
    (hypertree_place set_ (xmss_index set_ sig_) layer_)
  else
    let part_ = (lms_part set_ layer_) in
    let place_ = (hypertree_place set_ 0 layer_) in
    let place_ = {| place_ with Place_leaf = (load_be32 sig_ part_.`Part_start) |} in
    place_).

op [opaque smt_opaque] stateful_layer_message (node_ : int list) (set_ : Hypertree) (instance_ : Instance) (layer_ : int) (sig_ : int list) : int list * bool =
  (if ((layer_ = 0) \/ (hypertree_is_xmss set_)) then
    (node_, true)
  else
    let part_ = (lms_part set_ layer_) in
    let key_ = (Rust.part sig_ part_.`Part_after_path (part_.`Part_end - part_.`Part_after_path)) in
    let holds_ = (bytes_equal (Rust.part key_ LMS_ROOT_AT ((size key_) - LMS_ROOT_AT)) (Rust.part node_ 0 (Rust.get set_.`Hypertree_layers (layer_ - 1)).`Layer_n)) in
    let hash_ = (lms_digest_start (Rust.get set_.`Hypertree_layers layer_) instance_.`Instance_public_seed (Rust.part sig_ part_.`Part_start ((size sig_) - part_.`Part_start))) in
    let hash_ = (hash_absorb hash_ key_) in
    let out'1'count_ = instance_.`Instance_node_bytes in
    let (out'1, out'2) = (hash_finish (Rust.part node_ 0 instance_.`Instance_node_bytes) hash_) in
    let node_ = (Rust.set_part node_ 0 out'1'count_ out'1) in
    let hash_ = out'2 in
    (node_, holds_)).

op [opaque smt_opaque] stateful_layer_root (node_ : int list) (set_ : Hypertree) (instance_ : Instance) (place_ : Place) (sig_ : int list) : int list * bool =
  let layer_ = place_.`Place_tree.`Tree_layer in
  let part_ = (stateful_part set_ layer_) in
  let (out'1, result') = (stateful_layer_message node_ set_ instance_ layer_ sig_) in
  let node_ = out'1 in
  let holds_ = result' in
  let node_ = (Rust.set_part node_ 0 instance_.`Instance_node_bytes (hypertree_climb (Rust.part node_ 0 instance_.`Instance_node_bytes) instance_ place_.`Place_tree place_.`Place_leaf (Rust.part sig_ part_.`Part_ots (part_.`Part_after_ots - part_.`Part_ots)) (Rust.part sig_ part_.`Part_path (part_.`Part_after_path - part_.`Part_path)))) in
  (node_, holds_).

op [opaque smt_opaque] stateful_verify_digest (set_ : Hypertree) (form_ : Form) (pk_ : int list) (digest_ : int list) (sig_ : int list) : bool =
  let top_ = (Rust.get set_.`Hypertree_layers (set_.`Hypertree_d - 1)) in
  let xmss_ = (hypertree_is_xmss set_) in
  let instance_ = (stateful_instance set_ form_ top_ (Rust.part pk_ ((size pk_) - top_.`Layer_n) ((size pk_) - ((size pk_) - top_.`Layer_n)))) in
  let node_ = digest_ in
  (Rust.leavable_loop 0 set_.`Hypertree_d (instance_, node_) (fun (state' : Instance * int list) (layer_ : int) next' =>
    let (instance_, node_) = state' in
    let instance_ = (if (! xmss_) then
      let id_ = (stateful_identifier set_ pk_ sig_ layer_) in
      let instance_ = (stateful_instance set_ form_ (Rust.get set_.`Hypertree_layers layer_) id_) in
      instance_
    else
      instance_) in
    let place_ = (stateful_place set_ sig_ layer_) in
    let (out'1, result') = (stateful_layer_root node_ set_ instance_ place_ sig_) in
    let node_ = out'1 in
    let holds_ = result' in
    (if (! holds_) then
      false
    else
      (next' (instance_, node_))))
  (fun (state' : Instance * int list) =>
    let (instance_, node_) = state' in
    let root_ = (if xmss_ then (xmss_type_bytes set_) else ((size pk_) - top_.`Layer_n)) in
    (bytes_equal (Rust.part node_ 0 top_.`Layer_n) (Rust.part pk_ root_ top_.`Layer_n)))).

op [opaque smt_opaque] stateful_verify_under (expected_ : Hypertree) (form_ : Form) (pk_ : int list) (message_ : int list) (sig_ : int list) : bool =
  let set_ = (stateful_signature_set expected_ sig_) in
  (if (set_.`Hypertree_d = 0) then
    false
  else
    let digest_ = (stateful_digest set_ pk_ sig_ message_) in
    (stateful_verify_digest set_ form_ pk_ digest_ sig_)).

op [opaque smt_opaque] stateful_verify (scheme_ : Scheme) (form_ : Form) (pk_ : int list) (message_ : int list) (sig_ : int list) : bool =
  let expected_ = (stateful_key_set scheme_ pk_) in
  (if (expected_.`Hypertree_d = 0) then
    false
  else
    (stateful_verify_under expected_ form_ pk_ message_ sig_)).

type StatefulKey = {
  StatefulKey_set : Hypertree;
  StatefulKey_form : Form;
  StatefulKey_seed : int list;
  StatefulKey_cache_key : int list;
}.

type LmsDerived = [LmsDerived_Randomizer | LmsDerived_ChildSeed | LmsDerived_ChildI].
op LmsDerived'value (variant : LmsDerived) : int =
  with variant = LmsDerived_Randomizer => 65533
  with variant = LmsDerived_ChildSeed => 65534
  with variant = LmsDerived_ChildI => 65535.

op [opaque smt_opaque] lms_derive (output_ : int list) (signer_ : Signer) (q_ : int) (what_ : LmsDerived) (fresh_ : int list) : int list =
  let tweak_ = (secret_tweak q_ (LmsDerived'value what_)) in
  let address_ = (lms_address signer_.`Signer_instance tweak_) in
  let hash_ = (hash_start signer_.`Signer_instance.`Instance_hash) in
  let hash_ = (hash_absorb hash_ (Rust.part address_.`Address_bytes 0 address_.`Address_length)) in
  let hash_ = (hash_absorb hash_ (Rust.part signer_.`Signer_sk 0 signer_.`Signer_instance.`Instance_node_bytes)) in
  let hash_ = (hash_absorb hash_ fresh_) in
  let (out'1, out'2) = (hash_finish output_ hash_) in
  let output_ = out'1 in
  let hash_ = out'2 in
  output_.

op [opaque smt_opaque] stateful_seed_bytes (set_ : Hypertree) : int =
  let n_ = (Rust.get set_.`Hypertree_layers (set_.`Hypertree_d - 1)).`Layer_n in
  (if (hypertree_is_xmss set_) then
    (3 * n_)
  else
    (n_ + LMS_I_BYTES)).

abbrev [-printing] STATEFUL_WHOLE_HEIGHT : int = 10.

op [opaque smt_opaque] stateful_signer'body (self' : StatefulKey -> int -> int -> Signer) (key_ : StatefulKey) (index_ : int) (layer_ : int) : Signer =
  let set_ = key_.`StatefulKey_set in
  let own_ = (Rust.get set_.`Hypertree_layers layer_) in
  let sk_ = (Rust.repeat 0 MAX_SEED_BYTES) in
  let public_seed_ = (Rust.repeat 0 MAX_SEED_BYTES) in
  let (sk_, public_seed_) = (if ((set_.`Hypertree_scheme = Scheme_Hss) /\ ((layer_ + 1) < set_.`Hypertree_d)) then
    let parent_ = (self' key_ index_ (layer_ + 1)) in
    let above_ = (hypertree_place set_ index_ (layer_ + 1)) in
    let none_ = [0] in
    let id_ = (Rust.part public_seed_ 0 LMS_I_BYTES) in
    let sk_ = (Rust.set_part sk_ 0 own_.`Layer_n (lms_derive (Rust.part sk_ 0 own_.`Layer_n) parent_ above_.`Place_leaf LmsDerived_ChildSeed (Rust.part none_ 0 0))) in
    let id_ = (lms_derive id_ parent_ above_.`Place_leaf LmsDerived_ChildI (Rust.part none_ 0 0)) in
    let public_seed_ = (Rust.set_part public_seed_ 0 LMS_I_BYTES id_) in
    (sk_, public_seed_)
  else
    let length_ = (if (hypertree_is_xmss set_) then own_.`Layer_n else LMS_I_BYTES) in
    let end_ = (stateful_seed_bytes set_) in
    let sk_ = (Rust.set_part sk_ 0 own_.`Layer_n (Rust.part key_.`StatefulKey_seed 0 own_.`Layer_n)) in
    let public_seed_ = (Rust.set_part public_seed_ 0 length_ (Rust.part key_.`StatefulKey_seed (end_ - length_) (end_ - (end_ - length_)))) in
    (sk_, public_seed_)) in
  let place_ = (hypertree_place set_ index_ layer_) in
  let instance_ = (stateful_instance set_ key_.`StatefulKey_form own_ public_seed_) in
  let instance_ = (if (((layer_ = 0) /\ (1 < set_.`Hypertree_d)) /\ (own_.`Layer_height <= STATEFUL_WHOLE_HEIGHT)) then
    let instance_ = {| instance_ with Instance_kept_level = 0 |} in
    instance_
  else
    instance_) in
  {| Signer_instance = instance_; Signer_tree = place_.`Place_tree; Signer_sk = sk_; Signer_cache_key = key_.`StatefulKey_cache_key |}.
op [opaque smt_opaque] stateful_signer : StatefulKey -> int -> int -> Signer = (Rust.recursion stateful_signer'body).

op [opaque smt_opaque] stateful_follow (signer_ : Signer) (key_ : StatefulKey) (index_ : int) : Signer * bool =
  let layer_ = signer_.`Signer_tree.`Tree_layer in
  let place_ = (hypertree_place key_.`StatefulKey_set index_ layer_) in
  (if (signer_.`Signer_tree.`Tree_number = place_.`Place_tree.`Tree_number) then
    (signer_, false)
  else
    let signer_ = (stateful_signer key_ index_ layer_) in
    (signer_, true)).

op [opaque smt_opaque] stateful_part_serves (set_ : Hypertree) (made_for_ : int) (index_ : int) (layer_ : int) : bool =
  let made_ = (hypertree_place set_ made_for_ layer_) in
  let wanted_ = (hypertree_place set_ index_ layer_) in
  ((made_.`Place_tree.`Tree_number = wanted_.`Place_tree.`Tree_number) /\ (made_.`Place_leaf = wanted_.`Place_leaf)).

op [opaque smt_opaque] stateful_upper_valid (set_ : Hypertree) (signer_ : Signer) (index_ : int) (below_ : int list) (root_ : int list) (sig_ : int list) : bool =
  let n_ = signer_.`Signer_instance.`Instance_node_bytes in
  let place_ = (hypertree_place set_ index_ signer_.`Signer_tree.`Tree_layer) in
  let node_ = below_ in
  let (out'1, result') = (stateful_layer_root node_ set_ signer_.`Signer_instance place_ sig_) in
  let node_ = out'1 in
  let holds_ = result' in
  (holds_ /\ (bytes_equal (Rust.part node_ 0 n_) (Rust.part root_ 0 n_))).

op [opaque smt_opaque] stateful_part_seal (tag_ : int list) (set_ : Hypertree) (signer_ : Signer) (index_ : int) (below_ : int list) (root_ : int list) (parts_ : int list) : int list * bool =
  (if (! (stateful_upper_valid set_ signer_ index_ below_ root_ parts_)) then
    (tag_, false)
  else
    let layer_ = signer_.`Signer_tree.`Tree_layer in
    let place_ = (hypertree_place set_ index_ layer_) in
    let part_ = (stateful_part set_ layer_) in
    let tag_ = (cache_part_seal signer_ place_.`Place_leaf (Rust.part parts_ part_.`Part_start (part_.`Part_end - part_.`Part_start))) in
    (tag_, true)).

op [opaque smt_opaque] stateful_part_authentic (set_ : Hypertree) (signer_ : Signer) (index_ : int) (parts_ : int list) (tag_ : int list) : bool =
  let layer_ = signer_.`Signer_tree.`Tree_layer in
  let place_ = (hypertree_place set_ index_ layer_) in
  let part_ = (stateful_part set_ layer_) in
  (cache_part_authentic signer_ place_.`Place_leaf (Rust.part parts_ part_.`Part_start (part_.`Part_end - part_.`Part_start)) tag_).

op [opaque smt_opaque] stateful_part_copy (sig_ : int list) (set_ : Hypertree) (layer_ : int) (parts_ : int list) : int list =
  let part_ = (stateful_part set_ layer_) in
  let sig_ = (Rust.set_part sig_ part_.`Part_start (part_.`Part_end - part_.`Part_start) (Rust.part parts_ part_.`Part_start (part_.`Part_end - part_.`Part_start))) in
  sig_.

abbrev [-printing] STATEFUL_MAX_SEED_BYTES : int = (3 * MAX_SEED_BYTES).

op shake256_start' : Hash.
op [opaque smt_opaque] shake256_start : Hash =
  let out'1 = (shake256_start' ) in
  out'1.

op shake256_absorb' : Hash -> int list -> Hash.
op [opaque smt_opaque] shake256_absorb (sponge_ : Hash) (piece_ : int list) : Hash =
  let out'1 = (shake256_absorb' sponge_ piece_) in
  out'1.

op STATEFUL_CACHE_LABEL : int list = [104; 97; 115; 104; 103; 114; 111; 118; 101; 32; 104; 121; 112; 101; 114; 116; 114; 101; 101; 32; 99; 97; 99; 104; 101; 32; 118; 49].

op shake256_finish' : int -> Hash -> int list * Hash.
op [opaque smt_opaque] shake256_finish (output_ : int list) (sponge_ : Hash) : int list * Hash =
  let (out'1, out'2) = (shake256_finish' (size output_) sponge_) in
  ((Rust.bytes (size output_) out'1), out'2).

op [opaque smt_opaque] stateful_key (set_ : Hypertree) (form_ : Form) (seed_ : int list) : StatefulKey =
  let key_ = {| StatefulKey_set = set_; StatefulKey_form = form_; StatefulKey_seed = (Rust.repeat 0 STATEFUL_MAX_SEED_BYTES); StatefulKey_cache_key = (Rust.repeat 0 32) |} in
  let key_ = {| key_ with StatefulKey_seed = (Rust.set_part key_.`StatefulKey_seed 0 (size seed_) seed_) |} in
  let shape_ = [((Scheme'value set_.`Hypertree_scheme) %% 256); (set_.`Hypertree_d %% 256)] in
  let sponge_ = (shake256_start) in
  let sponge_ = (shake256_absorb sponge_ STATEFUL_CACHE_LABEL) in
  let sponge_ = (shake256_absorb sponge_ shape_) in
  let sponge_ = (Rust.loop 0 set_.`Hypertree_d sponge_ (fun (sponge_ : Hash) (layer_ : int) =>
    let own_ = (Rust.get set_.`Hypertree_layers layer_) in
    let codes_ = [(own_.`Layer_code %% 256); (own_.`Layer_ots_code %% 256)] in
    let sizes_ = [(own_.`Layer_hash %% 256); (own_.`Layer_n %% 256); (own_.`Layer_log_w %% 256); (own_.`Layer_height %% 256)] in
    let sponge_ = (shake256_absorb sponge_ codes_) in
    let sponge_ = (shake256_absorb sponge_ sizes_) in
    sponge_)) in
  let sponge_ = (shake256_absorb sponge_ seed_) in
  let (out'1, out'2) = (shake256_finish key_.`StatefulKey_cache_key sponge_) in
  let key_ = {| key_ with StatefulKey_cache_key = out'1 |} in
  let sponge_ = out'2 in
  key_.

op [opaque smt_opaque] store_be (bytes_ : int list) (value_ : int) : int list =
  let bytes_ = (Rust.loop 0 (size bytes_) bytes_ (fun (bytes_ : int list) (k_ : int) =>
    let bytes_ = (Rust.set bytes_ k_ ((value_ %/ (2 ^ (8 * (((size bytes_) - 1) - k_)))) %% 256)) in
    bytes_)) in
  bytes_.

op [opaque smt_opaque] lms_write_key (key_ : int list) (layer_ : Layer) (id_ : int list) (root_ : int list) : int list =
  let key_ = (store_be32 key_ 0 layer_.`Layer_code) in
  let key_ = (store_be32 key_ 4 layer_.`Layer_ots_code) in
  let key_ = (Rust.set_part key_ LMS_I_AT (LMS_ROOT_AT - LMS_I_AT) id_) in
  let key_ = (Rust.set_part key_ LMS_ROOT_AT ((size key_) - LMS_ROOT_AT) root_) in
  key_.

op [opaque smt_opaque] stateful_public_key (pk_ : int list) (key_ : StatefulKey) (root_ : int list) : int list =
  let set_ = key_.`StatefulKey_set in
  let top_ = (Rust.get set_.`Hypertree_layers (set_.`Hypertree_d - 1)) in
  let n_ = top_.`Layer_n in
  let pk_ = (if (hypertree_is_xmss set_) then
    let at_ = (xmss_type_bytes set_) in
    let pk_ = (Rust.set_part pk_ 0 at_ (store_be (Rust.part pk_ 0 at_) top_.`Layer_code)) in
    let pk_ = (Rust.set_part pk_ at_ n_ (Rust.part root_ 0 n_)) in
    let pk_ = (Rust.set_part pk_ (at_ + n_) ((size pk_) - (at_ + n_)) (Rust.part key_.`StatefulKey_seed (2 * n_) ((3 * n_) - (2 * n_)))) in
    pk_
  else
    let at_ = (lms_count_bytes set_.`Hypertree_scheme) in
    let pk_ = (Rust.set_part pk_ 0 at_ (store_be (Rust.part pk_ 0 at_) set_.`Hypertree_d)) in
    let pk_ = (Rust.set_part pk_ at_ ((size pk_) - at_) (lms_write_key (Rust.part pk_ at_ ((size pk_) - at_)) top_ (Rust.part key_.`StatefulKey_seed n_ LMS_I_BYTES) (Rust.part root_ 0 n_))) in
    pk_) in
  pk_.

op [opaque smt_opaque] stateful_keygen (pk_ : int list) (key_ : StatefulKey) : int list =
  let signer_ = (stateful_signer key_ 0 (key_.`StatefulKey_set.`Hypertree_d - 1)) in
  let top_ = (merkle_ancestor 0 signer_.`Signer_instance.`Instance_height) in
  let root_ = (Rust.repeat 0 MAX_SEED_BYTES) in
  let root_ = (Rust.set_part root_ 0 signer_.`Signer_instance.`Instance_node_bytes (tree_node (Rust.part root_ 0 signer_.`Signer_instance.`Instance_node_bytes) signer_ top_)) in
  let pk_ = (stateful_public_key pk_ key_ root_) in
  pk_.

op [opaque smt_opaque] lms_write_frame (sig_ : int list) (set_ : Hypertree) (signer_ : Signer) (index_ : int) (fresh_ : int list) : int list =
  let layer_ = signer_.`Signer_tree.`Tree_layer in
  let place_ = (hypertree_place set_ index_ layer_) in
  let part_ = (lms_part set_ layer_) in
  let sig_ = (store_be32 sig_ part_.`Part_start place_.`Place_leaf) in
  let sig_ = (store_be32 sig_ (part_.`Part_start + 4) (Rust.get set_.`Hypertree_layers layer_).`Layer_ots_code) in
  let sig_ = (store_be32 sig_ part_.`Part_after_ots (Rust.get set_.`Hypertree_layers layer_).`Layer_code) in
  let c'at_ = (part_.`Part_start + LMS_C_AT) in
  let c'count_ = (part_.`Part_ots - (part_.`Part_start + LMS_C_AT)) in
  let c_ = (Rust.part sig_ c'at_ c'count_) in
  let c_ = (lms_derive c_ signer_ place_.`Place_leaf LmsDerived_Randomizer fresh_) in
  let sig_ = (Rust.set_part sig_ c'at_ c'count_ c_) in
  sig_.

op [opaque smt_opaque] stateful_sign_layer (sig_ : int list) (set_ : Hypertree) (signer_ : Signer) (index_ : int) (node_ : int list) : int list =
  let instance_ = signer_.`Signer_instance in
  let n_ = instance_.`Instance_node_bytes in
  let layer_ = signer_.`Signer_tree.`Tree_layer in
  let place_ = (hypertree_place set_ index_ layer_) in
  let part_ = (stateful_part set_ layer_) in
  let message_ = node_ in
  let (out'1, result') = (stateful_layer_message message_ set_ instance_ layer_ sig_) in
  let message_ = out'1 in
  let holds_ = result' in
  let sig_ = (if holds_ then
    let ots'at_ = part_.`Part_ots in
    let ots'count_ = (part_.`Part_after_ots - part_.`Part_ots) in
    let ots_ = (Rust.part sig_ ots'at_ ots'count_) in
    let ots_ = (wots_sign ots_ instance_ (Rust.part signer_.`Signer_sk 0 n_) place_.`Place_tree place_.`Place_leaf (Rust.part message_ 0 n_)) in
    let sig_ = (Rust.set_part sig_ ots'at_ ots'count_ ots_) in
    sig_
  else
    sig_) in
  sig_.

op [opaque smt_opaque] stateful_sign_upper (sig_ : int list) (key_ : StatefulKey) (index_ : int) (layer_ : int) (below_ : int list) : int list =
  let set_ = key_.`StatefulKey_set in
  let signer_ = (stateful_signer key_ index_ layer_) in
  let sig_ = (if (set_.`Hypertree_scheme = Scheme_Hss) then
    let child_ = (stateful_signer key_ index_ (layer_ - 1)) in
    let part_ = (lms_part set_ layer_) in
    let sig_ = (lms_write_frame sig_ set_ signer_ index_ (Rust.part below_ 0 0)) in
    let sig_ = (Rust.set_part sig_ part_.`Part_after_path (part_.`Part_end - part_.`Part_after_path) (lms_write_key (Rust.part sig_ part_.`Part_after_path (part_.`Part_end - part_.`Part_after_path)) (Rust.get set_.`Hypertree_layers (layer_ - 1)) (Rust.part child_.`Signer_instance.`Instance_public_seed 0 LMS_I_BYTES) (Rust.part below_ 0 child_.`Signer_instance.`Instance_node_bytes))) in
    sig_
  else
    sig_) in
  let sig_ = (stateful_sign_layer sig_ set_ signer_ index_ below_) in
  sig_.

op [opaque smt_opaque] xmss_randomizer (r_ : int list) (layer_ : Layer) (sk_prf_ : int list) (index_ : int) : int list =
  let idx_ = (Rust.repeat 0 32) in
  let idx_ = (store_be64 idx_ 24 index_) in
  let hash_ = (xmss_keyed layer_.`Layer_hash layer_.`Layer_n XmssFunction_Prf sk_prf_) in
  let hash_ = (hash_absorb hash_ idx_) in
  let (out'1, out'2) = (hash_finish r_ hash_) in
  let r_ = out'1 in
  let hash_ = out'2 in
  r_.

op [opaque smt_opaque] stateful_sign_start (sig_ : int list) (key_ : StatefulKey) (signer_ : Signer) (index_ : int) (fresh_ : int list) (as_given_ : bool) : int list =
  let set_ = key_.`StatefulKey_set in
  let n_ = (Rust.get set_.`Hypertree_layers 0).`Layer_n in
  (if (hypertree_is_xmss set_) then
    let r_ = (xmss_index_bytes set_) in
    let sig_ = (Rust.set_part sig_ 0 r_ (store_be (Rust.part sig_ 0 r_) index_)) in
    let sig_ = (Rust.set_part sig_ r_ n_ (xmss_randomizer (Rust.part sig_ r_ n_) (Rust.get set_.`Hypertree_layers 0) (Rust.part key_.`StatefulKey_seed n_ ((2 * n_) - n_)) index_)) in
    sig_
  else
    let sig_ = (Rust.set_part sig_ 0 (lms_count_bytes set_.`Hypertree_scheme) (store_be (Rust.part sig_ 0 (lms_count_bytes set_.`Hypertree_scheme)) (set_.`Hypertree_d - 1))) in
    let sig_ = (lms_write_frame sig_ set_ signer_ index_ fresh_) in
    let sig_ = (if as_given_ then
      let part_ = (lms_part set_ 0) in
      let sig_ = (Rust.set_part sig_ (part_.`Part_start + LMS_C_AT) (part_.`Part_ots - (part_.`Part_start + LMS_C_AT)) fresh_) in
      sig_
    else
      sig_) in
    sig_).

op [opaque smt_opaque] stateful_sign (sig_ : int list) (pk_ : int list) (key_ : StatefulKey) (index_ : int) (fresh_ : int list) (message_ : int list) : int list * int list =
  let set_ = key_.`StatefulKey_set in
  let root_ = (Rust.repeat 0 MAX_SEED_BYTES) in
  let (sig_, root_) = (Rust.loop 0 set_.`Hypertree_d (sig_, root_) (fun (state' : int list * int list) (layer_ : int) =>
    let (sig_, root_) = state' in
    let sig_ = (if (0 < layer_) then
      let sig_ = (stateful_sign_upper sig_ key_ index_ layer_ root_) in
      sig_
    else
      sig_) in
    let signer_ = (stateful_signer key_ index_ layer_) in
    let place_ = (hypertree_place set_ index_ layer_) in
    let part_ = (stateful_part set_ layer_) in
    let top_ = (merkle_ancestor place_.`Place_leaf signer_.`Signer_instance.`Instance_height) in
    let path'at_ = part_.`Part_path in
    let path'count_ = (part_.`Part_after_path - part_.`Part_path) in
    let path_ = (Rust.part sig_ path'at_ path'count_) in
    let out'1'count_ = signer_.`Signer_instance.`Instance_node_bytes in
    let (out'1, out'2) = (treehash (Rust.part root_ 0 signer_.`Signer_instance.`Instance_node_bytes) path_ signer_ top_ place_.`Place_leaf) in
    let root_ = (Rust.set_part root_ 0 out'1'count_ out'1) in
    let path_ = out'2 in
    let sig_ = (Rust.set_part sig_ path'at_ path'count_ path_) in
    (sig_, root_))) in
  let pk_ = (stateful_public_key pk_ key_ root_) in
  let bottom_ = (stateful_signer key_ index_ 0) in
  let sig_ = (stateful_sign_start sig_ key_ bottom_ index_ fresh_ false) in
  let digest_ = (stateful_digest set_ pk_ sig_ message_) in
  let sig_ = (stateful_sign_layer sig_ set_ bottom_ index_ digest_) in
  (sig_, pk_).
