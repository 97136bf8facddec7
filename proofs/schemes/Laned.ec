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

abbrev [-printing] CHACHA12_BYTES : int = 64.

abbrev [-printing] SPHINCS256_N : int = 32.

abbrev [-printing] SPHINCS256_HORST_LAYER : int = 12.

op [opaque smt_opaque] store_le64 (bytes_ : int list) (value_ : int) : int list =
  let bytes_ = (Rust.set_part bytes_ 0 4 (Rust.store_le32 (Rust.part bytes_ 0 4) (value_ %% 4294967296))) in
  let bytes_ = (Rust.set_part bytes_ 4 4 (Rust.store_le32 (Rust.part bytes_ 4 4) ((value_ %/ 4294967296) %% 4294967296))) in
  bytes_.

op CHACHA20_CONSTANTS : int list = [1634760805; 857760878; 2036477234; 1797285236].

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

abbrev [-printing] HASH_CHACHA12 : int = 19.

abbrev [-printing] KECCAK_BYTES : int = 200.

abbrev [-printing] HASH_MAX_BLOCK_BYTES : int = 256.

op SHA384_START : int list = [14680500436340154072; 7105036623409894663; 10473403895298186519; 1526699215303891257; 7436329637833083697; 10282925794625328401; 15784041429090275239; 5167115440072839076].

op SHA512_START : int list = [7640891576956012808; 13503953896175478587; 4354685564936845355; 11912009170470909681; 5840696475078001361; 11170449401992604703; 2270897969802886507; 6620516959819538809].

op [opaque smt_opaque] store_be32 (bytes_ : int list) (at_ : int) (value_ : int) : int list =
  let swapped_ = (Rust.bit_or (Rust.bit_and (Rust.rotate_left 32 value_ 8) 16711935) (Rust.bit_and (Rust.rotate_left 32 value_ 24) 4278255360)) in
  let bytes_ = (Rust.set_part bytes_ at_ 4 (Rust.store_le32 (Rust.part bytes_ at_ 4) swapped_)) in
  bytes_.

op [opaque smt_opaque] store_be64 (bytes_ : int list) (at_ : int) (value_ : int) : int list =
  let bytes_ = (store_be32 bytes_ at_ ((value_ %/ 4294967296) %% 4294967296)) in
  let bytes_ = (store_be32 bytes_ (at_ + 4) (value_ %% 4294967296)) in
  bytes_.

op [opaque smt_opaque] sha2_padding (zeros_ : int list) (size_ : int) (length_ : int) : int list * int =
  let filled_ = (Rust.bit_and length_ (size_ - 1)) in
  let count_ = (if ((filled_ + (size_ %/ 8)) < size_) then (size_ - filled_) else ((2 * size_) - filled_)) in
  let zeros_ = (Rust.set zeros_ 0 128) in
  let zeros_ = (store_be64 zeros_ (count_ - 8) (8 * length_)) in
  (zeros_, count_).

op sha256_compress' : int -> int list -> int list -> int list.
op [opaque smt_opaque] sha256_compress (next_ : int list) (state_ : int list) (block_ : int list) : int list =
  let out'1 = (sha256_compress' (size next_) (Rust.bytes (size state_) state_) (Rust.bytes (size block_) block_)) in
  (Rust.bytes (size next_) out'1).

op [opaque smt_opaque] sha256_blocks8_x1 (next_ : int list) (state_ : int list) (blocks_ : int list) : int list =
  let before_ = state_ in
  let (next_, before_) = (Rust.loop 0 8 (next_, before_) (fun (state' : int list * int list) (b_ : int) =>
    let (next_, before_) = state' in
    let next_ = (sha256_compress next_ before_ (Rust.part blocks_ (64 * b_) 64)) in
    let before_ = next_ in
    (next_, before_))) in
  next_.

op [opaque smt_opaque] sha256_x1 (next_ : int list) (state_ : int list) (block_ : int list) : int list =
  let next_ = (sha256_compress next_ state_ block_) in
  next_.

op sha512_compress' : int -> int list -> int list -> int list.
op [opaque smt_opaque] sha512_compress (next_ : int list) (state_ : int list) (block_ : int list) : int list =
  let out'1 = (sha512_compress' (size next_) (Rust.bytes (size state_) state_) (Rust.bytes (size block_) block_)) in
  (Rust.bytes (size next_) out'1).

op [opaque smt_opaque] sha512_x1 (next_ : int list) (state_ : int list) (block_ : int list) : int list =
  let next_ = (sha512_compress next_ state_ block_) in
  next_.

op [opaque smt_opaque] sha2_blocks (state_ : int list) (size_ : int) (blocks_ : int list) : int list =
  let before_ = (Rust.repeat 0 64) in
  let (state_, before_) = (if (size_ = 64) then
    let (state_, before_) = (Rust.loop 0 ((size blocks_) %/ 512) (state_, before_) (fun (state' : int list * int list) (k_ : int) =>
      let (state_, before_) = state' in
      let before_ = state_ in
      let state_ = (Rust.set_part state_ 0 32 (sha256_blocks8_x1 (Rust.part state_ 0 32) (Rust.part before_ 0 32) (Rust.part blocks_ (512 * k_) 512))) in
      (state_, before_))) in
    let (state_, before_) = (Rust.loop (((size blocks_) %/ 512) * 8) ((size blocks_) %/ 64) (state_, before_) (fun (state' : int list * int list) (k_ : int) =>
      let (state_, before_) = state' in
      let before_ = state_ in
      let state_ = (Rust.set_part state_ 0 32 (sha256_x1 (Rust.part state_ 0 32) (Rust.part before_ 0 32) (Rust.part blocks_ (64 * k_) 64))) in
      (state_, before_))) in
    (state_, before_)
  else
    let (state_, before_) = (Rust.loop 0 ((size blocks_) %/ 128) (state_, before_) (fun (state' : int list * int list) (k_ : int) =>
      let (state_, before_) = state' in
      let before_ = state_ in
      let state_ = (sha512_x1 state_ before_ (Rust.part blocks_ (128 * k_) 128)) in
      (state_, before_))) in
    (state_, before_)) in
  state_.

op [opaque smt_opaque] sha2_start (state_ : int list) (block_bytes_ : int) (output_bytes_ : int) : int list =
  let state_ = (Rust.loop 0 8 state_ (fun (state_ : int list) (k_ : int) =>
    let state_ = (if (block_bytes_ = 64) then
      let word_ = (if (output_bytes_ = 28) then (Rust.get SHA384_START k_) else ((Rust.get SHA512_START k_) %/ 4294967296)) in
      let state_ = (store_be32 state_ (4 * k_) (word_ %% 4294967296)) in
      state_
    else
      let word_ = (if (output_bytes_ = 48) then (Rust.get SHA384_START k_) else (Rust.get SHA512_START k_)) in
      let state_ = (store_be64 state_ (8 * k_) word_) in
      state_) in
    state_)) in
  let state_ = (if ((block_bytes_ = 128) /\ (output_bytes_ < 48)) then
    let names_ = [83; 72; 65; 45; 53; 49; 50; 47; 50; 50; 52; 83; 72; 65; 45; 53; 49; 50; 47; 50; 53; 54] in
    let start_ = (if (output_bytes_ = 28) then 0 else 11) in
    let padded_ = (Rust.repeat 0 (11 + 144)) in
    let padded_ = (Rust.set_part padded_ 0 11 (Rust.part names_ start_ 11)) in
    let (out'1, result') = (sha2_padding (Rust.part padded_ 11 144) 128 11) in
    let padded_ = (Rust.set_part padded_ 11 144 out'1) in
    let count_ = result' in
    let state_ = (Rust.loop 0 64 state_ (fun (state_ : int list) (k_ : int) =>
      let state_ = (Rust.set state_ k_ (Rust.bit_xor (Rust.get state_ k_) 165)) in
      state_)) in
    let state_ = (sha2_blocks state_ 128 (Rust.part padded_ 0 (11 + count_))) in
    state_
  else
    state_) in
  state_.

abbrev [-printing] HASH_ASCON : int = 12.

op ASCON_HASH_START : int list = [238; 147; 152; 170; 219; 103; 240; 61; 139; 178; 24; 49; 198; 15; 16; 2; 180; 138; 146; 219; 152; 213; 218; 98; 67; 24; 153; 33; 184; 248; 227; 232; 52; 143; 165; 201; 213; 37; 225; 64].

abbrev [-printing] HASH_LSH256 : int = 13.

op LSH256_START : int list = [31; 15; 161; 70; 134; 228; 220; 253; 168; 67; 20; 180; 157; 107; 142; 25; 141; 56; 4; 51; 199; 163; 245; 176; 196; 97; 96; 179; 83; 213; 219; 122; 120; 83; 93; 16; 84; 222; 116; 47; 149; 45; 47; 92; 190; 63; 85; 242; 122; 53; 81; 128; 200; 104; 134; 19; 132; 68; 170; 71; 65; 251; 26; 224].

abbrev [-printing] HASH_LSH512 : int = 14.

op LSH512_START : int list = [78; 9; 7; 127; 60; 15; 213; 173; 79; 138; 65; 249; 232; 206; 243; 227; 233; 10; 61; 91; 222; 236; 39; 181; 1; 245; 118; 128; 198; 222; 246; 46; 22; 162; 172; 229; 202; 148; 185; 140; 199; 140; 164; 187; 228; 234; 185; 251; 234; 95; 114; 116; 97; 82; 10; 101; 133; 128; 141; 63; 167; 97; 154; 31; 155; 83; 59; 23; 120; 115; 96; 182; 237; 185; 192; 176; 83; 152; 201; 27; 71; 45; 24; 155; 193; 127; 114; 223; 87; 164; 147; 248; 12; 54; 239; 219; 128; 126; 20; 112; 229; 245; 129; 73; 48; 62; 125; 202; 144; 68; 12; 208; 236; 225; 74; 14; 12; 148; 115; 93; 25; 216; 178; 237; 226; 133; 64; 137].

abbrev [-printing] HASH_KXMSS_CHAM : int = 17.

abbrev [-printing] HASH_KXMSS_LEA : int = 18.

op TANDEM_DM_KXMSS_START : int list = [74; 58; 42; 26; 75; 59; 43; 27; 76; 60; 44; 28; 77; 61; 45; 29; 18; 35; 49; 18; 49; 32; 41; 41; 33; 3; 148; 40; 58; 45; 252; 42].

op CHACHA12_CAPACITY : int list = [101; 120; 112; 97; 110; 100; 32; 51; 50; 45; 98; 121; 116; 101; 32; 116; 111; 32; 54; 52; 45; 98; 121; 116; 101; 32; 115; 116; 97; 116; 101; 33].

op [opaque smt_opaque] hash_start (row_ : int) : Hash =
  let function_ = (Rust.get HASH_FUNCTIONS row_) in
  let hash_ = {| Hash_family = function_.`HashFunction_family; Hash_padded = (row_ <> HASH_CHACHA12); Hash_block_bytes = function_.`HashFunction_block_bytes; Hash_filled = 0; Hash_length = 0; Hash_state = (Rust.repeat 0 KECCAK_BYTES); Hash_block = (Rust.repeat 0 HASH_MAX_BLOCK_BYTES) |} in
  let hash_ = (if ((function_.`HashFunction_family = HashFamily_Sha2) \/ (function_.`HashFunction_family = HashFamily_Blake)) then
    let hash_ = {| hash_ with Hash_state = (Rust.set_part hash_.`Hash_state 0 64 (sha2_start (Rust.part hash_.`Hash_state 0 64) function_.`HashFunction_block_bytes function_.`HashFunction_output_bytes)) |} in
    hash_
  else
    let hash_ = (if (row_ = HASH_ASCON) then
      let hash_ = {| hash_ with Hash_state = (Rust.set_part hash_.`Hash_state 0 40 ASCON_HASH_START) |} in
      hash_
    else
      let hash_ = (if (row_ = HASH_LSH256) then
        let hash_ = {| hash_ with Hash_state = (Rust.set_part hash_.`Hash_state 0 64 LSH256_START) |} in
        hash_
      else
        let hash_ = (if (row_ = HASH_LSH512) then
          let hash_ = {| hash_ with Hash_state = (Rust.set_part hash_.`Hash_state 0 128 LSH512_START) |} in
          hash_
        else
          let hash_ = (if ((row_ = HASH_KXMSS_CHAM) \/ (row_ = HASH_KXMSS_LEA)) then
            let hash_ = {| hash_ with Hash_state = (Rust.set_part hash_.`Hash_state 0 32 TANDEM_DM_KXMSS_START) |} in
            hash_
          else
            let hash_ = (if (row_ = HASH_CHACHA12) then
              let hash_ = {| hash_ with Hash_state = (Rust.set_part hash_.`Hash_state 32 (64 - 32) CHACHA12_CAPACITY) |} in
              hash_
            else
              hash_) in
            hash_) in
          hash_) in
        hash_) in
      hash_) in
    hash_) in
  hash_.

abbrev [-printing] HASH_BLAKE256 : int = 20.

op [opaque smt_opaque] min_length (a_ : int) (b_ : int) : int =
  (if (a_ < b_) then
    a_
  else
    b_).

op [opaque smt_opaque] is_keccak (family_ : HashFamily) : bool =
  ((family_ = HashFamily_Sha3) \/ (family_ = HashFamily_Shake)).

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

op keccak_permute' : int -> int list -> int list.
op [opaque smt_opaque] keccak_permute (next_ : int list) (state_ : int list) : int list =
  let out'1 = (keccak_permute' (size next_) (Rust.bytes (size state_) state_)) in
  (Rust.bytes (size next_) out'1).

op [opaque smt_opaque] keccak_x1 (next_ : int list) (state_ : int list) : int list =
  let next_ = (keccak_permute next_ state_) in
  next_.

op ascon_step' : int -> int list -> int list -> int list.
op [opaque smt_opaque] ascon_step (next_ : int list) (state_ : int list) (block_ : int list) : int list =
  let out'1 = (ascon_step' (size next_) (Rust.bytes (size state_) state_) (Rust.bytes (size block_) block_)) in
  (Rust.bytes (size next_) out'1).

abbrev [-printing] ASCON_BYTES : int = 40.

abbrev [-printing] ASCON_BLOCK_BYTES : int = 8.

op chacha12_step' : int -> int list -> int list -> int list.
op [opaque smt_opaque] chacha12_step (next_ : int list) (state_ : int list) (block_ : int list) : int list =
  let out'1 = (chacha12_step' (size next_) (Rust.bytes (size state_) state_) (Rust.bytes (size block_) block_)) in
  (Rust.bytes (size next_) out'1).

abbrev [-printing] CHACHA12_BLOCK_BYTES : int = 32.

op tandem_dm_cham' : int -> int list -> int list -> int list.
op [opaque smt_opaque] tandem_dm_cham (next_ : int list) (state_ : int list) (block_ : int list) : int list =
  let out'1 = (tandem_dm_cham' (size next_) (Rust.bytes (size state_) state_) (Rust.bytes (size block_) block_)) in
  (Rust.bytes (size next_) out'1).

op tandem_dm_lea' : int -> int list -> int list -> int list.
op [opaque smt_opaque] tandem_dm_lea (next_ : int list) (state_ : int list) (block_ : int list) : int list =
  let out'1 = (tandem_dm_lea' (size next_) (Rust.bytes (size state_) state_) (Rust.bytes (size block_) block_)) in
  (Rust.bytes (size next_) out'1).

op lsh256_compress' : int -> int list -> int list -> int list.
op [opaque smt_opaque] lsh256_compress (next_ : int list) (state_ : int list) (block_ : int list) : int list =
  let out'1 = (lsh256_compress' (size next_) (Rust.bytes (size state_) state_) (Rust.bytes (size block_) block_)) in
  (Rust.bytes (size next_) out'1).

op lsh512_compress' : int -> int list -> int list -> int list.
op [opaque smt_opaque] lsh512_compress (next_ : int list) (state_ : int list) (block_ : int list) : int list =
  let out'1 = (lsh512_compress' (size next_) (Rust.bytes (size state_) state_) (Rust.bytes (size block_) block_)) in
  (Rust.bytes (size next_) out'1).

op blake256_compress' : int -> int list -> int list -> int -> int list.
op [opaque smt_opaque] blake256_compress (next_ : int list) (state_ : int list) (block_ : int list) (bits_ : int) : int list =
  let out'1 = (blake256_compress' (size next_) (Rust.bytes (size state_) state_) (Rust.bytes (size block_) block_) bits_) in
  (Rust.bytes (size next_) out'1).

op blake512_compress' : int -> int list -> int list -> int -> int list.
op [opaque smt_opaque] blake512_compress (next_ : int list) (state_ : int list) (block_ : int list) (bits_ : int) : int list =
  let out'1 = (blake512_compress' (size next_) (Rust.bytes (size state_) state_) (Rust.bytes (size block_) block_) bits_) in
  (Rust.bytes (size next_) out'1).

op [opaque smt_opaque] compress (next_ : int list) (before_ : int list) (family_ : HashFamily) (block_ : int list) (bits_ : int) : int list * int list =
  let (next_, before_) = (if (is_keccak family_) then
    let before_ = (Rust.set_part before_ 0 (size block_) (xor_bytes (Rust.part before_ 0 (size block_)) block_)) in
    let next_ = (keccak_x1 next_ before_) in
    (next_, before_)
  else
    let next_ = (if (family_ = HashFamily_Ascon) then
      let next_ = (Rust.set_part next_ 0 ASCON_BYTES (ascon_step (Rust.part next_ 0 ASCON_BYTES) (Rust.part before_ 0 ASCON_BYTES) (Rust.part block_ 0 ASCON_BLOCK_BYTES))) in
      next_
    else
      let next_ = (if (family_ = HashFamily_ChaCha12) then
        let next_ = (Rust.set_part next_ 0 CHACHA12_BYTES (chacha12_step (Rust.part next_ 0 CHACHA12_BYTES) (Rust.part before_ 0 CHACHA12_BYTES) (Rust.part block_ 0 CHACHA12_BLOCK_BYTES))) in
        next_
      else
        let next_ = (if (family_ = HashFamily_TandemCham) then
          let next_ = (Rust.set_part next_ 0 32 (tandem_dm_cham (Rust.part next_ 0 32) (Rust.part before_ 0 32) (Rust.part block_ 0 16))) in
          next_
        else
          let next_ = (if (family_ = HashFamily_TandemLea) then
            let next_ = (Rust.set_part next_ 0 32 (tandem_dm_lea (Rust.part next_ 0 32) (Rust.part before_ 0 32) (Rust.part block_ 0 16))) in
            next_
          else
            let next_ = (if ((family_ = HashFamily_Lsh) /\ ((size block_) = 128)) then
              let next_ = (Rust.set_part next_ 0 64 (lsh256_compress (Rust.part next_ 0 64) (Rust.part before_ 0 64) (Rust.part block_ 0 128))) in
              next_
            else
              let next_ = (if (family_ = HashFamily_Lsh) then
                let next_ = (Rust.set_part next_ 0 128 (lsh512_compress (Rust.part next_ 0 128) (Rust.part before_ 0 128) (Rust.part block_ 0 256))) in
                next_
              else
                let next_ = (if ((size block_) = 64) then
                  let next_ = (Rust.set_part next_ 0 32 (blake256_compress (Rust.part next_ 0 32) (Rust.part before_ 0 32) (Rust.part block_ 0 64) bits_)) in
                  next_
                else
                  let next_ = (Rust.set_part next_ 0 64 (blake512_compress (Rust.part next_ 0 64) (Rust.part before_ 0 64) (Rust.part block_ 0 128) bits_)) in
                  next_) in
                next_) in
              next_) in
            next_) in
          next_) in
        next_) in
      next_) in
    (next_, before_)) in
  (next_, before_).

op [opaque smt_opaque] compress_blocks (state_ : int list) (family_ : HashFamily) (size_ : int) (blocks_ : int list) (start_ : int) (length_ : int) : int list =
  (if (family_ = HashFamily_Sha2) then
    let state_ = (Rust.set_part state_ 0 64 (sha2_blocks (Rust.part state_ 0 64) size_ blocks_)) in
    state_
  else
    let before_ = (Rust.repeat 0 KECCAK_BYTES) in
    let (state_, before_) = (Rust.loop 0 ((size blocks_) %/ size_) (state_, before_) (fun (state' : int list * int list) (k_ : int) =>
      let (state_, before_) = state' in
      let first_ = (start_ + (size_ * k_)) in
      let end_ = (if (length_ < (first_ + size_)) then length_ else (first_ + size_)) in
      let bits_ = (if (first_ < length_) then (8 * end_) else 0) in
      let before_ = state_ in
      let (out'1, out'2) = (compress state_ before_ family_ (Rust.part blocks_ (size_ * k_) size_) bits_) in
      let state_ = out'1 in
      let before_ = out'2 in
      (state_, before_))) in
    state_).

op [opaque smt_opaque] hash_fill (hash_ : Hash) (piece_ : int list) (start_ : int) : Hash =
  let family_ = hash_.`Hash_family in
  let size_ = hash_.`Hash_block_bytes in
  let length_ = hash_.`Hash_length in
  let filled_ = hash_.`Hash_filled in
  let head_ = (min_length (size_ - filled_) (size piece_)) in
  let hash_ = {| hash_ with Hash_block = (Rust.set_part hash_.`Hash_block filled_ head_ (Rust.part piece_ 0 head_)) |} in
  let hash_ = {| hash_ with Hash_filled = (hash_.`Hash_filled + head_) |} in
  (if (hash_.`Hash_filled < size_) then
    hash_
  else
    let first_ = (start_ - filled_) in
    let hash_ = {| hash_ with Hash_state = (compress_blocks hash_.`Hash_state family_ size_ (Rust.part hash_.`Hash_block 0 size_) first_ length_) |} in
    let hash_ = {| hash_ with Hash_filled = 0 |} in
    let hash_ = (if (head_ < (size piece_)) then
      let tail_ = (((size piece_) - head_) %% size_) in
      let whole_ = (Rust.part piece_ head_ (((size piece_) - tail_) - head_)) in
      let hash_ = {| hash_ with Hash_state = (compress_blocks hash_.`Hash_state family_ size_ whole_ (start_ + head_) length_) |} in
      let hash_ = {| hash_ with Hash_block = (Rust.set_part hash_.`Hash_block 0 tail_ (Rust.part piece_ ((size piece_) - tail_) ((size piece_) - ((size piece_) - tail_)))) |} in
      let hash_ = {| hash_ with Hash_filled = tail_ |} in
      hash_
    else
      hash_) in
    hash_).

op [opaque smt_opaque] hash_absorb (hash_ : Hash) (piece_ : int list) : Hash =
  let start_ = hash_.`Hash_length in
  let hash_ = {| hash_ with Hash_length = (hash_.`Hash_length + (size piece_)) |} in
  let hash_ = (hash_fill hash_ piece_ start_) in
  hash_.

abbrev [-printing] SHAKE_SUFFIX : int = 31.

abbrev [-printing] SHA3_SUFFIX : int = 6.

op [opaque smt_opaque] hash_padding (zeros_ : int list) (family_ : HashFamily) (size_ : int) (filled_ : int) (length_ : int) : int list * int =
  (if ((family_ = HashFamily_Sha2) \/ (family_ = HashFamily_Blake)) then
    let (out'1, result') = (sha2_padding zeros_ size_ length_) in
    let zeros_ = out'1 in
    let end_ = result' in
    let zeros_ = (Rust.set zeros_ ((end_ - (size_ %/ 8)) - 1) (Rust.bit_or (Rust.get zeros_ ((end_ - (size_ %/ 8)) - 1)) (b2i (family_ = HashFamily_Blake)))) in
    (zeros_, end_)
  else
    let count_ = (size_ - filled_) in
    let zeros_ = (Rust.set zeros_ 0 128) in
    let (zeros_, count_) = (if (is_keccak family_) then
      let zeros_ = (Rust.set zeros_ 0 (if (family_ = HashFamily_Shake) then SHAKE_SUFFIX else SHA3_SUFFIX)) in
      let zeros_ = (Rust.set zeros_ (count_ - 1) (Rust.bit_xor (Rust.get zeros_ (count_ - 1)) 128)) in
      (zeros_, count_)
    else
      let (zeros_, count_) = (if ((family_ = HashFamily_TandemCham) \/ (family_ = HashFamily_TandemLea)) then
        let count_ = (count_ + (size_ * (b2i (count_ <= 8)))) in
        let zeros_ = (store_be64 zeros_ (count_ - 8) (8 * length_)) in
        (zeros_, count_)
      else
        (zeros_, count_)) in
      (zeros_, count_)) in
    (zeros_, count_)).

op [opaque smt_opaque] hash_squeeze (output_ : int list) (hash_ : Hash) : int list * Hash =
  let size_ = hash_.`Hash_block_bytes in
  let zeros_ = (Rust.repeat 0 KECCAK_BYTES) in
  let (output_, hash_) = (Rust.loop 0 ((((size output_) + size_) - 1) %/ size_) (output_, hash_) (fun (state' : int list * Hash) (k_ : int) =>
    let (output_, hash_) = state' in
    let hash_ = (if (0 < k_) then
      let hash_ = {| hash_ with Hash_state = (compress_blocks hash_.`Hash_state hash_.`Hash_family size_ (Rust.part zeros_ 0 size_) 0 0) |} in
      hash_
    else
      hash_) in
    let count_ = (min_length size_ ((size output_) - (size_ * k_))) in
    let output_ = (Rust.set_part output_ (size_ * k_) count_ (Rust.part hash_.`Hash_state 0 count_)) in
    (output_, hash_))) in
  (output_, hash_).

op [opaque smt_opaque] hash_finish (output_ : int list) (hash_ : Hash) : int list * Hash =
  let family_ = hash_.`Hash_family in
  let length_ = hash_.`Hash_length in
  let hash_ = (if hash_.`Hash_padded then
    let padding_ = (Rust.repeat 0 HASH_MAX_BLOCK_BYTES) in
    let (out'1, result') = (hash_padding padding_ family_ hash_.`Hash_block_bytes hash_.`Hash_filled length_) in
    let padding_ = out'1 in
    let count_ = result' in
    let hash_ = (hash_fill hash_ (Rust.part padding_ 0 count_) length_) in
    hash_
  else
    hash_) in
  (if ((is_keccak family_) \/ (family_ = HashFamily_Ascon)) then
    let (out'1, out'2) = (hash_squeeze output_ hash_) in
    let output_ = out'1 in
    let hash_ = out'2 in
    (output_, hash_)
  else
    let wanted_ = (size output_) in
    let output_ = (Rust.part hash_.`Hash_state 0 wanted_) in
    let output_ = (if (family_ = HashFamily_Lsh) then
      let half_ = (hash_.`Hash_block_bytes %/ 4) in
      let output_ = (xor_bytes output_ (Rust.part hash_.`Hash_state half_ wanted_)) in
      output_
    else
      output_) in
    (output_, hash_)).

op [opaque smt_opaque] sphincs256_stream (input_ : int list) (sk_ : int list) (tree_ : Tree) (key_pair_ : int) : int list =
  let layer_ = (if (tree_.`Tree_kind = TreeKind_Fors) then SPHINCS256_HORST_LAYER else tree_.`Tree_layer) in
  let address_ = (Rust.repeat 0 8) in
  let address_ = (store_le64 address_ (Rust.bit_or (Rust.bit_or layer_ ((tree_.`Tree_number * 16) %% 18446744073709551616)) ((key_pair_ * 576460752303423488) %% 18446744073709551616))) in
  let input_ = (Rust.repeat 0 CHACHA12_BYTES) in
  let input_ = (Rust.loop 0 4 input_ (fun (input_ : int list) (w_ : int) =>
    let input_ = (Rust.set_part input_ (4 * w_) 4 (Rust.store_le32 (Rust.part input_ (4 * w_) 4) (Rust.get CHACHA20_CONSTANTS w_))) in
    input_)) in
  let hash_ = (hash_start HASH_BLAKE256) in
  let hash_ = (hash_absorb hash_ sk_) in
  let hash_ = (hash_absorb hash_ address_) in
  let out'1'count_ = (48 - 16) in
  let (out'1, out'2) = (hash_finish (Rust.part input_ 16 (48 - 16)) hash_) in
  let input_ = (Rust.set_part input_ 16 out'1'count_ out'1) in
  let hash_ = out'2 in
  input_.

op [opaque smt_opaque] sphincs256_seek (input_ : int list) (block_ : int) : int list =
  let input_ = (Rust.set_part input_ 48 4 (Rust.store_le32 (Rust.part input_ 48 4) block_)) in
  input_.

op [opaque smt_opaque] chacha12_x8 (next_ : int list) (states_ : int list) (blocks_ : int list) : int list =
  let next_ = (Rust.loop 0 8 next_ (fun (next_ : int list) (lane_ : int) =>
    let next_ = (Rust.set_part next_ (CHACHA12_BYTES * lane_) CHACHA12_BYTES (chacha12_step (Rust.part next_ (CHACHA12_BYTES * lane_) CHACHA12_BYTES) (Rust.part states_ (CHACHA12_BYTES * lane_) CHACHA12_BYTES) (Rust.part blocks_ (CHACHA12_BLOCK_BYTES * lane_) CHACHA12_BLOCK_BYTES))) in
    next_)) in
  next_.

op [opaque smt_opaque] sphincs256_feed_forward (blocks_ : int list) (inputs_ : int list) : int list =
  let blocks_ = (Rust.loop 0 ((size inputs_) %/ 4) blocks_ (fun (blocks_ : int list) (w_ : int) =>
    let permuted_ = (Rust.load_le32 (Rust.part blocks_ (4 * w_) 4)) in
    let sum_ = ((permuted_ + (Rust.load_le32 (Rust.part inputs_ (4 * w_) 4))) %% 4294967296) in
    let blocks_ = (Rust.set_part blocks_ (4 * w_) 4 (Rust.store_le32 (Rust.part blocks_ (4 * w_) 4) sum_)) in
    blocks_)) in
  blocks_.

op [opaque smt_opaque] sphincs256_secrets_laned (outputs_ : int list) (tree_ : Tree) (first_ : Tweak) (width_ : int) (sk_ : int list) : int list =
  let zeros_ = (Rust.repeat 0 256) in
  let input_ = (Rust.repeat 0 CHACHA12_BYTES) in
  let inputs_ = (Rust.repeat 0 512) in
  let blocks_ = (Rust.repeat 0 512) in
  let length_ = (SPHINCS256_N * width_) in
  let unused_ = (SPHINCS256_N * (first_.`Tweak_position %% 2)) in
  let (outputs_, input_, inputs_, blocks_) = (Rust.loop 0 ((size outputs_) %/ length_) (outputs_, input_, inputs_, blocks_) (fun (state' : int list * int list * int list * int list) (run_ : int) =>
    let (outputs_, input_, inputs_, blocks_) = state' in
    let input_ = (sphincs256_stream input_ sk_ tree_ (first_.`Tweak_key_pair + (run_ %% 4294967296))) in
    let inputs_ = (Rust.loop 0 8 inputs_ (fun (inputs_ : int list) (lane_ : int) =>
      let inputs_ = (Rust.set_part inputs_ (CHACHA12_BYTES * lane_) ((CHACHA12_BYTES * (lane_ + 1)) - (CHACHA12_BYTES * lane_)) input_) in
      inputs_)) in
    let (outputs_, inputs_, blocks_) = (Rust.loop 0 (((unused_ + length_) + 511) %/ 512) (outputs_, inputs_, blocks_) (fun (state' : int list * int list * int list) (group_ : int) =>
      let (outputs_, inputs_, blocks_) = state' in
      let inputs_ = (Rust.loop 0 8 inputs_ (fun (inputs_ : int list) (lane_ : int) =>
        let block_ = ((first_.`Tweak_position %/ 2) + (((8 * group_) + lane_) %% 4294967296)) in
        let inputs_ = (Rust.set_part inputs_ (CHACHA12_BYTES * lane_) CHACHA12_BYTES (sphincs256_seek (Rust.part inputs_ (CHACHA12_BYTES * lane_) CHACHA12_BYTES) block_)) in
        inputs_)) in
      let blocks_ = (chacha12_x8 blocks_ inputs_ zeros_) in
      let blocks_ = (sphincs256_feed_forward blocks_ inputs_) in
      let from_ = (if (group_ = 0) then unused_ else 0) in
      let done_ = (((512 * group_) + from_) - unused_) in
      let count_ = (min_length (512 - from_) (length_ - done_)) in
      let at_ = ((length_ * run_) + done_) in
      let outputs_ = (Rust.set_part outputs_ at_ count_ (Rust.part blocks_ from_ count_)) in
      (outputs_, inputs_, blocks_))) in
    (outputs_, input_, inputs_, blocks_))) in
  outputs_.

op [opaque smt_opaque] hash_lanes (hash_ : Hash) : int =
  let widest_ = (if (hash_.`Hash_family = HashFamily_Lsh) then 128 else 64) in
  (if (hash_.`Hash_block_bytes <= widest_) then
    8
  else
    4).

op [opaque smt_opaque] lanes_pay (instance_ : Instance) (output_bytes_ : int) (input_bytes_ : int) : bool =
  let hash_ = (Rust.get instance_.`Instance_seeded (b2i (output_bytes_ < input_bytes_))) in
  let long_mask_ = (instance_.`Instance_robust /\ ((2 * output_bytes_) < input_bytes_)) in
  ((! long_mask_) /\ ((((hash_lanes hash_) %/ 4) * instance_.`Instance_node_bytes) < output_bytes_)).

op [opaque smt_opaque] item_bytes (first_ : Tweak) (input_bytes_ : int) (count_ : int) : int =
  (if (first_.`Tweak_role = Role_Secret) then
    input_bytes_
  else
    (input_bytes_ %/ count_)).

type Messages = {
  Messages_rows : int list;
  Messages_between : int list;
  Messages_start : int list;
  Messages_family : HashFamily;
  Messages_padded : bool;
  Messages_lanes : int;
  Messages_block_bytes : int;
  Messages_pitch : int;
  Messages_digest_pitch : int;
  Messages_output_bytes : int;
  Messages_offset : int;
  Messages_absorbed : int;
  Messages_blocks : int;
}.

type Masking = [Masking_Plain | Masking_Keyed | Masking_Robust | Masking_Listed].
op Masking'value (variant : Masking) : int =
  with variant = Masking_Plain => 0
  with variant = Masking_Keyed => 1
  with variant = Masking_Robust => 2
  with variant = Masking_Listed => 3.

type Hasher = {
  Hasher_addressed : Messages;
  Hasher_outer : Messages;
  Hasher_masks : int list;
  Hasher_masking : Masking;
  Hasher_fits : bool;
  Hasher_n : int;
  Hasher_size : int;
  Hasher_head : int;
  Hasher_key_pair_at : int;
  Hasher_position_at : int;
  Hasher_step_at : int;
  Hasher_key_and_mask_at : int;
  Hasher_mask_pitch : int;
  Hasher_words_at : int list;
  Hasher_position_base : int;
  Hasher_position_short : bool;
}.

abbrev [-printing] ROWS_BYTES : int = 2048.

abbrev [-printing] DIGESTS_BYTES : int = 800.

op [opaque smt_opaque] messages_empty : Messages =
  {| Messages_rows = (Rust.repeat 0 ROWS_BYTES); Messages_between = (Rust.repeat 0 DIGESTS_BYTES); Messages_start = (Rust.repeat 0 512); Messages_family = HashFamily_Sha2; Messages_padded = false; Messages_lanes = 0; Messages_block_bytes = 0; Messages_pitch = 0; Messages_digest_pitch = 0; Messages_output_bytes = 0; Messages_offset = 0; Messages_absorbed = 0; Messages_blocks = 0 |}.

op [opaque smt_opaque] hasher_empty : Hasher =
  {| Hasher_addressed = (messages_empty); Hasher_outer = (messages_empty); Hasher_masks = (Rust.repeat 0 DIGESTS_BYTES); Hasher_masking = Masking_Plain; Hasher_fits = true; Hasher_n = 0; Hasher_size = 0; Hasher_head = 0; Hasher_key_pair_at = 0; Hasher_position_at = 0; Hasher_step_at = 0; Hasher_key_and_mask_at = 0; Hasher_mask_pitch = 0; Hasher_words_at = (Rust.repeat 0 6); Hasher_position_base = 0; Hasher_position_short = false |}.

type Address = {
  Address_bytes : int list;
  Address_length : int;
  Address_key_pair_at : int;
  Address_position_at : int;
  Address_position_short : bool;
  Address_step_at : int;
}.

op [opaque smt_opaque] xmss_address (tree_ : Tree) (tweak_ : Tweak) : Address =
  let of_node_ = (tweak_.`Tweak_role = Role_Node) in
  let address_ = {| Address_bytes = (Rust.repeat 0 32); Address_length = 32; Address_key_pair_at = 16; Address_position_at = (if of_node_ then 24 else 20); Address_position_short = false; Address_step_at = 27 |} in
  let address_ = {| address_ with Address_bytes = (store_be32 address_.`Address_bytes 0 tree_.`Tree_layer) |} in
  let address_ = {| address_ with Address_bytes = (store_be64 address_.`Address_bytes 4 tree_.`Tree_number) |} in
  let address_ = {| address_ with Address_bytes = (store_be32 address_.`Address_bytes 16 tweak_.`Tweak_key_pair) |} in
  let address_ = (if of_node_ then
    let address_ = {| address_ with Address_bytes = (Rust.set address_.`Address_bytes 15 (if (tree_.`Tree_kind = TreeKind_LTree) then 1 else 2)) |} in
    let address_ = {| address_ with Address_bytes = (store_be32 address_.`Address_bytes 20 (tweak_.`Tweak_level - 1)) |} in
    address_
  else
    address_) in
  let address_ = {| address_ with Address_bytes = (Rust.set address_.`Address_bytes 27 tweak_.`Tweak_step) |} in
  let address_ = {| address_ with Address_bytes = (store_be32 address_.`Address_bytes address_.`Address_position_at tweak_.`Tweak_position) |} in
  address_.

abbrev [-printing] D_LEAF : int = 33410.

abbrev [-printing] D_INTR : int = 33667.

abbrev [-printing] D_PBLC : int = 32896.

abbrev [-printing] LMS_I_BYTES : int = 16.

op [opaque smt_opaque] lms_tree_address (id_ : int list) (height_ : int) (tweak_ : Tweak) : Address =
  let of_node_ = (tweak_.`Tweak_role = Role_Node) in
  let address_ = {| Address_bytes = (Rust.repeat 0 32); Address_length = (if (of_node_ \/ (tweak_.`Tweak_role = Role_PublicKey)) then 22 else 23); Address_key_pair_at = 16; Address_position_at = (if of_node_ then 16 else 20); Address_position_short = (! of_node_); Address_step_at = 22 |} in
  let r_ = (((1 * (2 ^ (height_ - tweak_.`Tweak_level))) %% 4294967296) + tweak_.`Tweak_position) in
  let tail_ = (((if (tweak_.`Tweak_level = 0) then D_LEAF else D_INTR) * 65536) %% 4294967296) in
  let tail_ = (if (tweak_.`Tweak_role = Role_Secret) then
    let tail_ = (Rust.bit_or ((tweak_.`Tweak_position * 65536) %% 4294967296) 65280) in
    tail_
  else
    let tail_ = (if (tweak_.`Tweak_role = Role_Chain) then
      let tail_ = (Rust.bit_or ((tweak_.`Tweak_position * 65536) %% 4294967296) ((tweak_.`Tweak_step * 256) %% 4294967296)) in
      tail_
    else
      let tail_ = (if (tweak_.`Tweak_role = Role_PublicKey) then
        let tail_ = ((D_PBLC * 65536) %% 4294967296) in
        tail_
      else
        tail_) in
      tail_) in
    tail_) in
  let address_ = {| address_ with Address_bytes = (Rust.set_part address_.`Address_bytes 0 LMS_I_BYTES (Rust.part id_ 0 LMS_I_BYTES)) |} in
  let address_ = {| address_ with Address_bytes = (store_be32 address_.`Address_bytes 16 (if of_node_ then r_ else tweak_.`Tweak_key_pair)) |} in
  let address_ = {| address_ with Address_bytes = (store_be32 address_.`Address_bytes 20 tail_) |} in
  address_.

op [opaque smt_opaque] lms_address (instance_ : Instance) (tweak_ : Tweak) : Address =
  (lms_tree_address instance_.`Instance_public_seed instance_.`Instance_height tweak_).

op [opaque smt_opaque] slh_type (suite_ : Suite) (tree_ : Tree) (role_ : Role) : int =
  let fors_ = (tree_.`Tree_kind = TreeKind_Fors) in
  (if ((suite_ = Suite_KSphincs) /\ (role_ = Role_Secret)) then
    (3 * (b2i fors_))
  else
    (if (role_ = Role_Secret) then
      (5 + (b2i fors_))
    else
      (if (role_ = Role_Chain) then
        0
      else
        (if (role_ = Role_PublicKey) then
          (1 + (3 * (b2i fors_)))
        else
          (2 + (b2i fors_)))))).

op [opaque smt_opaque] slh_address (suite_ : Suite) (tree_ : Tree) (tweak_ : Tweak) : Address =
  let compressed_ = (suite_ = Suite_SlhSha2) in
  let length_ = (if compressed_ then 22 else 32) in
  let of_chain_ = ((tree_.`Tree_kind <> TreeKind_Fors) /\ (tweak_.`Tweak_role <> Role_Node)) in
  let address_ = {| Address_bytes = (Rust.repeat 0 32); Address_length = length_; Address_key_pair_at = (length_ - 12); Address_position_at = (if of_chain_ then (length_ - 8) else (length_ - 4)); Address_position_short = false; Address_step_at = (length_ - 1) |} in
  let address_ = (if compressed_ then
    let address_ = {| address_ with Address_bytes = (Rust.set address_.`Address_bytes 0 (tree_.`Tree_layer %% 256)) |} in
    let address_ = {| address_ with Address_bytes = (store_be64 address_.`Address_bytes 1 tree_.`Tree_number) |} in
    address_
  else
    let address_ = {| address_ with Address_bytes = (store_be32 address_.`Address_bytes 0 tree_.`Tree_layer) |} in
    let address_ = {| address_ with Address_bytes = (store_be64 address_.`Address_bytes 8 tree_.`Tree_number) |} in
    address_) in
  let address_ = {| address_ with Address_bytes = (Rust.set address_.`Address_bytes (length_ - 13) (slh_type suite_ tree_ tweak_.`Tweak_role)) |} in
  let address_ = {| address_ with Address_bytes = (store_be32 address_.`Address_bytes (length_ - 12) tweak_.`Tweak_key_pair) |} in
  let address_ = {| address_ with Address_bytes = (store_be32 address_.`Address_bytes (length_ - 8) tweak_.`Tweak_level) |} in
  let address_ = {| address_ with Address_bytes = (Rust.set address_.`Address_bytes (length_ - 1) tweak_.`Tweak_step) |} in
  let address_ = {| address_ with Address_bytes = (store_be32 address_.`Address_bytes address_.`Address_position_at tweak_.`Tweak_position) |} in
  address_.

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

op [opaque smt_opaque] copy_items (to_ : int list) (to_pitch_ : int) (from_ : int list) (from_pitch_ : int) (size_ : int) (count_ : int) : int list =
  let to_ = (Rust.loop 0 count_ to_ (fun (to_ : int list) (k_ : int) =>
    let to_ = (copy_short to_ (to_pitch_ * k_) from_ (from_pitch_ * k_) size_) in
    to_)) in
  to_.

op [opaque smt_opaque] messages_start (m_ : Messages) (hash_ : Hash) (output_bytes_ : int) : Messages =
  let size_ = hash_.`Hash_block_bytes in
  let lanes_ = (hash_lanes hash_) in
  let pitch_ = (if (hash_.`Hash_family = HashFamily_Shake) then KECCAK_BYTES else size_) in
  let m_ = {| m_ with Messages_family = hash_.`Hash_family |} in
  let m_ = {| m_ with Messages_padded = hash_.`Hash_padded |} in
  let m_ = {| m_ with Messages_lanes = lanes_ |} in
  let m_ = {| m_ with Messages_block_bytes = size_ |} in
  let m_ = {| m_ with Messages_pitch = pitch_ |} in
  let m_ = {| m_ with Messages_output_bytes = output_bytes_ |} in
  let m_ = {| m_ with Messages_offset = hash_.`Hash_filled |} in
  let m_ = {| m_ with Messages_absorbed = hash_.`Hash_length |} in
  let m_ = (if (0 < hash_.`Hash_filled) then
    let m_ = {| m_ with Messages_rows = (copy_items m_.`Messages_rows pitch_ hash_.`Hash_block 0 hash_.`Hash_filled lanes_) |} in
    m_
  else
    m_) in
  let m_ = (if (hash_.`Hash_family = HashFamily_Shake) then
    let m_ = {| m_ with Messages_digest_pitch = KECCAK_BYTES |} in
    m_
  else
    let m_ = (if (hash_.`Hash_family = HashFamily_Ascon) then
      let m_ = {| m_ with Messages_digest_pitch = 64 |} in
      let m_ = (Rust.loop 0 5 m_ (fun (m_ : Messages) (word_ : int) =>
        let m_ = {| m_ with Messages_start = (Rust.set_part m_.`Messages_start (64 * word_) (512 - (64 * word_)) (copy_items (Rust.part m_.`Messages_start (64 * word_) (512 - (64 * word_))) 8 (Rust.part hash_.`Hash_state (8 * word_) (KECCAK_BYTES - (8 * word_))) 0 8 8)) |} in
        m_)) in
      m_
    else
      let state_bytes_ = (if (64 <= size_) then (size_ %/ 2) else (2 * size_)) in
      let m_ = {| m_ with Messages_digest_pitch = state_bytes_ |} in
      let m_ = {| m_ with Messages_start = (copy_items m_.`Messages_start state_bytes_ hash_.`Hash_state 0 state_bytes_ lanes_) |} in
      m_) in
    m_) in
  m_.

op [opaque smt_opaque] messages_block (m_ : Messages) (at_ : int) : int =
  let own_ = (m_.`Messages_offset + at_) in
  (if (own_ < (2 * m_.`Messages_block_bytes)) then
    (b2i (m_.`Messages_block_bytes <= own_))
  else
    (own_ %/ m_.`Messages_block_bytes)).

op [opaque smt_opaque] messages_put (m_ : Messages) (at_ : int) (size_ : int) (from_ : int list) (stride_ : int) (count_ : int) : Messages =
  let pitch_ = m_.`Messages_pitch in
  let block_bytes_ = m_.`Messages_block_bytes in
  (if (((m_.`Messages_offset + at_) + size_) <= block_bytes_) then
    let start_ = (m_.`Messages_offset + at_) in
    let m_ = {| m_ with Messages_rows = (Rust.set_part m_.`Messages_rows start_ (ROWS_BYTES - start_) (copy_items (Rust.part m_.`Messages_rows start_ (ROWS_BYTES - start_)) pitch_ from_ stride_ size_ count_)) |} in
    m_
  else
    let row_bytes_ = (m_.`Messages_lanes * pitch_) in
    let first_ = (messages_block m_ at_) in
    let within_ = ((m_.`Messages_offset + at_) - (block_bytes_ * first_)) in
    let done_ = 0 in
    (Rust.leavable_loop first_ (first_ + size_) (m_, within_, done_) (fun (state' : Messages * int * int) (block_ : int) next' =>
      let (m_, within_, done_) = state' in
      let piece_ = (min_length (size_ - done_) (block_bytes_ - within_)) in
      let place_ = ((row_bytes_ * block_) + within_) in
      let m_ = {| m_ with Messages_rows = (Rust.set_part m_.`Messages_rows place_ (ROWS_BYTES - place_) (copy_items (Rust.part m_.`Messages_rows place_ (ROWS_BYTES - place_)) pitch_ (Rust.part from_ done_ ((size from_) - done_)) stride_ piece_ count_)) |} in
      let done_ = (done_ + piece_) in
      let within_ = 0 in
      (if (done_ = size_) then
        m_
      else
        (next' (m_, within_, done_))))
    (fun (state' : Messages * int * int) =>
      let (m_, within_, done_) = state' in
      m_))).

op [opaque smt_opaque] messages_addressed (m_ : Messages) (hash_ : Hash) (before_ : int list) (address_ : Address) (output_bytes_ : int) : Messages * int =
  (if (hash_.`Hash_block_bytes < address_.`Address_length) then
    let longer_ = hash_ in
    let own_ = (Rust.part address_.`Address_bytes address_.`Address_key_pair_at (address_.`Address_length - address_.`Address_key_pair_at)) in
    let longer_ = (hash_absorb longer_ before_) in
    let longer_ = (hash_absorb longer_ (Rust.part address_.`Address_bytes 0 address_.`Address_key_pair_at)) in
    let m_ = (messages_start m_ longer_ output_bytes_) in
    let lanes_ = m_.`Messages_lanes in
    let m_ = (messages_put m_ 0 (size own_) own_ 0 lanes_) in
    (m_, (size own_))
  else
    let m_ = (messages_start m_ hash_ output_bytes_) in
    let lanes_ = m_.`Messages_lanes in
    let m_ = (messages_put m_ 0 (size before_) before_ 0 lanes_) in
    let m_ = (messages_put m_ (size before_) address_.`Address_length address_.`Address_bytes 0 lanes_) in
    (m_, ((size before_) + address_.`Address_length))).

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

abbrev [-printing] HASH_SHA256 : int = 0.

op [opaque smt_opaque] slh_mask_start (instance_ : Instance) (length_ : int) : Hash =
  let n_ = instance_.`Instance_node_bytes in
  (if (instance_.`Instance_suite <> Suite_SlhSha2) then
    (Rust.get instance_.`Instance_seeded 0)
  else
    let hash_ = (hash_start (if ((16 < n_) /\ (n_ < length_)) then HASH_SHA512 else HASH_SHA256)) in
    let hash_ = (hash_absorb hash_ (Rust.part instance_.`Instance_public_seed 0 n_)) in
    hash_).

op [opaque smt_opaque] hasher_start_addressed (h_ : Hasher) (instance_ : Instance) (address_ : Address) (secret_ : bool) (seed_ : int list) : Hasher * int =
  let n_ = h_.`Hasher_n in
  let size_ = h_.`Hasher_size in
  let robust_ = (h_.`Hasher_masking = Masking_Robust) in
  let m_ = h_.`Hasher_addressed in
  let none_ = (Rust.part seed_ 0 0) in
  (if (secret_ /\ (instance_.`Instance_suite = Suite_Xmss)) then
    let keyed_ = (xmss_keyed instance_.`Instance_hash n_ XmssFunction_PrfKeygen seed_) in
    let (out'1, result') = (messages_addressed m_ keyed_ (Rust.part instance_.`Instance_public_seed 0 n_) address_ n_) in
    let m_ = out'1 in
    let h_ = {| h_ with Hasher_addressed = m_ |} in
    (h_, result')
  else
    (if (secret_ /\ (instance_.`Instance_suite = Suite_KSphincs)) then
      let seeded_ = (slh_seeded instance_.`Instance_hash seed_) in
      let (out'1, result') = (messages_addressed m_ seeded_ none_ address_ n_) in
      let m_ = out'1 in
      let h_ = {| h_ with Hasher_addressed = m_ |} in
      (h_, result')
    else
      (if robust_ then
        let stream_ = (slh_mask_start instance_ size_) in
        let (out'1, result') = (messages_addressed m_ stream_ none_ address_ size_) in
        let m_ = out'1 in
        let h_ = {| h_ with Hasher_addressed = m_ |} in
        (h_, result')
      else
        let (out'1, result') = (messages_addressed m_ (Rust.get instance_.`Instance_seeded (b2i (n_ < size_))) none_ address_ n_) in
        let m_ = out'1 in
        let h_ = {| h_ with Hasher_addressed = m_ |} in
        (h_, result')))).

op [opaque smt_opaque] xmss_function (role_ : Role) : XmssFunction =
  (if (role_ = Role_Chain) then
    XmssFunction_F
  else
    XmssFunction_H).

op [opaque smt_opaque] messages_place (m_ : Messages) (at_ : int) : int =
  ((m_.`Messages_offset + at_) + ((messages_block m_ at_) * ((m_.`Messages_lanes * m_.`Messages_pitch) - m_.`Messages_block_bytes))).

abbrev [-printing] XMSS_KEY_AND_MASK_AT : int = 31.

abbrev [-printing] SPHINCS256_MASKS_BYTES : int = 1024.

abbrev [-printing] SPHINCS256_LTREE_HEIGHT : int = 7.

op [opaque smt_opaque] sphincs256_mask_at (tree_ : Tree) (tweak_ : Tweak) : int =
  (if (tweak_.`Tweak_role = Role_Chain) then
    (SPHINCS256_N * tweak_.`Tweak_step)
  else
    (if (tweak_.`Tweak_level = 0) then
      SPHINCS256_MASKS_BYTES
    else
      let below_ = (if (tree_.`Tree_kind = TreeKind_Merkle) then SPHINCS256_LTREE_HEIGHT else 0) in
      ((2 * SPHINCS256_N) * ((below_ + tweak_.`Tweak_level) - 1)))).

op [opaque smt_opaque] messages_padding (zeros_ : int list) (m_ : Messages) (length_ : int) : int list * int =
  (if (! m_.`Messages_padded) then
    (zeros_, 0)
  else
    let filled_ = ((m_.`Messages_offset + length_) - (m_.`Messages_block_bytes * (messages_block m_ length_))) in
    let (out'1, result') = (hash_padding zeros_ m_.`Messages_family m_.`Messages_block_bytes filled_ (m_.`Messages_absorbed + length_)) in
    let zeros_ = out'1 in
    (zeros_, result')).

op [opaque smt_opaque] messages_pad (m_ : Messages) (length_ : int) : Messages * bool =
  let padding_ = (Rust.repeat 0 HASH_MAX_BLOCK_BYTES) in
  let (out'1, result') = (messages_padding padding_ m_ length_) in
  let padding_ = out'1 in
  let count_ = result' in
  let lanes_ = m_.`Messages_lanes in
  let m_ = {| m_ with Messages_blocks = (messages_block m_ (length_ + count_)) |} in
  let fit_ = (((m_.`Messages_blocks * lanes_) * m_.`Messages_pitch) <= ROWS_BYTES) in
  let m_ = (if fit_ then
    let m_ = (messages_put m_ length_ count_ padding_ 0 lanes_) in
    m_
  else
    m_) in
  (m_, fit_).

op [opaque smt_opaque] load_be32 (bytes_ : int list) (at_ : int) : int =
  (Rust.bit_or (Rust.bit_or (Rust.bit_or (((Rust.get bytes_ at_) * 16777216) %% 4294967296) (((Rust.get bytes_ (at_ + 1)) * 65536) %% 4294967296)) (((Rust.get bytes_ (at_ + 2)) * 256) %% 4294967296)) (Rust.get bytes_ (at_ + 3))).

op [opaque smt_opaque] hasher_start (h_ : Hasher) (instance_ : Instance) (tree_ : Tree) (model_ : Tweak) (size_ : int) (seed_ : int list) : Hasher =
  let n_ = instance_.`Instance_node_bytes in
  let tweak_ = model_ in
  let tweak_ = {| tweak_ with Tweak_position = 0 |} in
  let address_ = (thash_address instance_ tree_ tweak_) in
  let secret_ = (model_.`Tweak_role = Role_Secret) in
  let h_ = {| h_ with Hasher_n = n_ |} in
  let h_ = {| h_ with Hasher_size = size_ |} in
  let h_ = (if ((! secret_) /\ (instance_.`Instance_suite = Suite_Xmss)) then
    let h_ = {| h_ with Hasher_masking = Masking_Keyed |} in
    h_
  else
    let h_ = (if ((! secret_) /\ instance_.`Instance_robust) then
      let h_ = {| h_ with Hasher_masking = Masking_Robust |} in
      h_
    else
      let h_ = (if (instance_.`Instance_suite = Suite_Sphincs256) then
        let h_ = {| h_ with Hasher_masking = Masking_Listed |} in
        h_
      else
        h_) in
      h_) in
    h_) in
  let (out'1, result') = (hasher_start_addressed h_ instance_ address_ secret_ seed_) in
  let h_ = out'1 in
  let end_ = result' in
  let length_ = end_ in
  let head_ = end_ in
  let (h_, tweak_, length_, head_) = (if (h_.`Hasher_masking = Masking_Keyed) then
    let unkeyed_ = (xmss_keyed instance_.`Instance_hash n_ (xmss_function model_.`Tweak_role) (Rust.part seed_ 0 0)) in
    let h_ = {| h_ with Hasher_outer = (messages_start h_.`Hasher_outer unkeyed_ n_) |} in
    let head_ = n_ in
    let h_ = {| h_ with Hasher_key_and_mask_at = (messages_place h_.`Hasher_addressed ((end_ + XMSS_KEY_AND_MASK_AT) - 32)) |} in
    (h_, tweak_, length_, head_)
  else
    let (h_, tweak_, length_, head_) = (if (h_.`Hasher_masking = Masking_Robust) then
      let hash_ = (Rust.get instance_.`Instance_seeded (b2i (n_ < size_))) in
      let (out'1, result') = (messages_addressed h_.`Hasher_outer hash_ (Rust.part seed_ 0 0) address_ n_) in
      let h_ = {| h_ with Hasher_outer = out'1 |} in
      let before_input_ = result' in
      let head_ = before_input_ in
      let h_ = (Rust.loop 0 3 h_ (fun (h_ : Hasher) (word_ : int) =>
        let h_ = {| h_ with Hasher_words_at = (Rust.set h_.`Hasher_words_at word_ (messages_place h_.`Hasher_addressed ((end_ + (4 * word_)) - 12))) |} in
        let h_ = {| h_ with Hasher_words_at = (Rust.set h_.`Hasher_words_at (3 + word_) (messages_place h_.`Hasher_outer ((head_ + (4 * word_)) - 12))) |} in
        h_)) in
      let length_ = (length_ + (4 * (b2i (instance_.`Instance_suite = Suite_SlhSha2)))) in
      (h_, tweak_, length_, head_)
    else
      let (h_, tweak_, length_, head_) = (if (h_.`Hasher_masking = Masking_Listed) then
        let tweak_ = {| tweak_ with Tweak_step = 0 |} in
        let h_ = {| h_ with Hasher_mask_pitch = (if (model_.`Tweak_role = Role_Chain) then n_ else 0) |} in
        let at_ = (sphincs256_mask_at tree_ tweak_) in
        let all_ = (size_ + (14 * h_.`Hasher_mask_pitch)) in
        let h_ = {| h_ with Hasher_masks = (Rust.set_part h_.`Hasher_masks 0 all_ (Rust.part instance_.`Instance_masks at_ all_)) |} in
        let h_ = {| h_ with Hasher_outer = (messages_start h_.`Hasher_outer (Rust.get instance_.`Instance_seeded 0) n_) |} in
        let head_ = 0 in
        (h_, tweak_, length_, head_)
      else
        let (h_, length_) = (if (! secret_) then
          let length_ = (length_ + size_) in
          (h_, length_)
        else
          let (h_, length_) = (if ((instance_.`Instance_suite <> Suite_Xmss) /\ (instance_.`Instance_suite <> Suite_KSphincs)) then
            let lanes_ = h_.`Hasher_addressed.`Messages_lanes in
            let h_ = {| h_ with Hasher_addressed = (messages_put h_.`Hasher_addressed end_ n_ seed_ 0 lanes_) |} in
            let length_ = (length_ + n_) in
            (h_, length_)
          else
            (h_, length_)) in
          (h_, length_)) in
        (h_, tweak_, length_, head_)) in
      (h_, tweak_, length_, head_)) in
    (h_, tweak_, length_, head_)) in
  let (out'1, result') = (messages_pad h_.`Hasher_addressed length_) in
  let h_ = {| h_ with Hasher_addressed = out'1 |} in
  let fit_ = result' in
  let h_ = {| h_ with Hasher_fits = fit_ |} in
  let h_ = (if (h_.`Hasher_masking <> Masking_Plain) then
    let (out'1, result') = (messages_pad h_.`Hasher_outer (head_ + size_)) in
    let h_ = {| h_ with Hasher_outer = out'1 |} in
    let outer_fit_ = result' in
    let h_ = {| h_ with Hasher_fits = (fit_ /\ outer_fit_) |} in
    h_
  else
    h_) in
  let h_ = {| h_ with Hasher_head = head_ |} in
  let h_ = {| h_ with Hasher_key_pair_at = (messages_place h_.`Hasher_addressed ((end_ + address_.`Address_key_pair_at) - address_.`Address_length)) |} in
  let h_ = {| h_ with Hasher_position_at = (messages_place h_.`Hasher_addressed ((end_ + address_.`Address_position_at) - address_.`Address_length)) |} in
  let h_ = {| h_ with Hasher_step_at = (messages_place h_.`Hasher_addressed ((end_ + address_.`Address_step_at) - address_.`Address_length)) |} in
  let word_ = (load_be32 address_.`Address_bytes address_.`Address_position_at) in
  let h_ = {| h_ with Hasher_position_base = (if address_.`Address_position_short then (word_ %/ 65536) else word_) |} in
  let h_ = {| h_ with Hasher_position_short = address_.`Address_position_short |} in
  h_.

abbrev [-printing] MAX_LANES : int = 8.

op [opaque smt_opaque] item_tweak (first_ : Tweak) (run_ : int) (k_ : int) (positions_ : int list) : Tweak =
  {| Tweak_role = first_.`Tweak_role; Tweak_key_pair = (first_.`Tweak_key_pair + (run_ %% 4294967296)); Tweak_level = first_.`Tweak_level; Tweak_position = (if (k_ < (size positions_)) then (Rust.get positions_ k_) else (first_.`Tweak_position + (k_ %% 4294967296))); Tweak_step = first_.`Tweak_step |}.

op [opaque smt_opaque] hasher_key_pairs (h_ : Hasher) (key_pairs_ : int list) : Hasher =
  let place_ = h_.`Hasher_key_pair_at in
  let pitch_ = h_.`Hasher_addressed.`Messages_pitch in
  let h_ = (Rust.loop 0 h_.`Hasher_addressed.`Messages_lanes h_ (fun (h_ : Hasher) (lane_ : int) =>
    let h_ = {| h_ with Hasher_addressed = {| h_.`Hasher_addressed with Messages_rows = (store_be32 h_.`Hasher_addressed.`Messages_rows (place_ + (pitch_ * lane_)) (Rust.get key_pairs_ lane_)) |} |} in
    h_)) in
  h_.

op [opaque smt_opaque] store_be (bytes_ : int list) (value_ : int) : int list =
  let bytes_ = (Rust.loop 0 (size bytes_) bytes_ (fun (bytes_ : int list) (k_ : int) =>
    let bytes_ = (Rust.set bytes_ k_ ((value_ %/ (2 ^ (8 * (((size bytes_) - 1) - k_)))) %% 256)) in
    bytes_)) in
  bytes_.

op [opaque smt_opaque] hasher_positions (h_ : Hasher) (positions_ : int list) : Hasher =
  let place_ = h_.`Hasher_position_at in
  let pitch_ = h_.`Hasher_addressed.`Messages_pitch in
  let base_ = h_.`Hasher_position_base in
  let is_short_ = h_.`Hasher_position_short in
  let h_ = (Rust.loop 0 h_.`Hasher_addressed.`Messages_lanes h_ (fun (h_ : Hasher) (lane_ : int) =>
    let start_ = (place_ + (pitch_ * lane_)) in
    let h_ = (if is_short_ then
      let h_ = {| h_ with Hasher_addressed = {| h_.`Hasher_addressed with Messages_rows = (Rust.set_part h_.`Hasher_addressed.`Messages_rows start_ 2 (store_be (Rust.part h_.`Hasher_addressed.`Messages_rows start_ 2) (base_ + (Rust.get positions_ lane_)))) |} |} in
      h_
    else
      let h_ = {| h_ with Hasher_addressed = {| h_.`Hasher_addressed with Messages_rows = (store_be32 h_.`Hasher_addressed.`Messages_rows start_ (base_ + (Rust.get positions_ lane_))) |} |} in
      h_) in
    h_)) in
  h_.

op [opaque smt_opaque] hasher_aim (h_ : Hasher) (next_ : int list) (count_ : int) (first_ : Tweak) (width_ : int) (positions_ : int list) : Hasher * int list =
  let key_pairs_ = (Rust.repeat 0 MAX_LANES) in
  let own_ = (Rust.repeat 0 MAX_LANES) in
  let (next_, key_pairs_, own_) = (Rust.loop 0 count_ (next_, key_pairs_, own_) (fun (state' : int list * int list * int list) (lane_ : int) =>
    let (next_, key_pairs_, own_) = state' in
    let tweak_ = (item_tweak first_ (Rust.get next_ 0) (Rust.get next_ 1) positions_) in
    let ended_ = (((Rust.get next_ 1) + 1) = width_) in
    let key_pairs_ = (Rust.set key_pairs_ lane_ tweak_.`Tweak_key_pair) in
    let own_ = (Rust.set own_ lane_ tweak_.`Tweak_position) in
    let next_ = (Rust.set next_ 0 ((Rust.get next_ 0) + (b2i ended_))) in
    let next_ = (Rust.set next_ 1 (if ended_ then 0 else ((Rust.get next_ 1) + 1))) in
    (next_, key_pairs_, own_))) in
  let h_ = (hasher_key_pairs h_ key_pairs_) in
  let h_ = (hasher_positions h_ own_) in
  (h_, next_).

op [opaque smt_opaque] keccak_x4 (next_ : int list) (states_ : int list) : int list =
  let next_ = (Rust.loop 0 4 next_ (fun (next_ : int list) (lane_ : int) =>
    let next_ = (Rust.set_part next_ (KECCAK_BYTES * lane_) KECCAK_BYTES (keccak_permute (Rust.part next_ (KECCAK_BYTES * lane_) KECCAK_BYTES) (Rust.part states_ (KECCAK_BYTES * lane_) KECCAK_BYTES))) in
    next_)) in
  next_.

op [opaque smt_opaque] keccak_lanes (next_ : int list) (states_ : int list) (row_ : int list) (first_ : bool) : int list * int list =
  let (next_, states_) = (if first_ then
    let next_ = (keccak_x4 next_ (Rust.part row_ 0 800)) in
    (next_, states_)
  else
    let states_ = (xor_bytes states_ (Rust.part row_ 0 DIGESTS_BYTES)) in
    let next_ = (keccak_x4 next_ states_) in
    (next_, states_)) in
  (next_, states_).

op [opaque smt_opaque] sha256_x8 (next_ : int list) (states_ : int list) (blocks_ : int list) : int list =
  let next_ = (Rust.loop 0 8 next_ (fun (next_ : int list) (lane_ : int) =>
    let own'at_ = (32 * lane_) in
    let own_ = (Rust.part next_ own'at_ 32) in
    let own_ = (sha256_compress own_ (Rust.part states_ (32 * lane_) 32) (Rust.part blocks_ (64 * lane_) 64)) in
    let next_ = (Rust.set_part next_ own'at_ 32 own_) in
    next_)) in
  next_.

op [opaque smt_opaque] sha512_x4 (next_ : int list) (states_ : int list) (blocks_ : int list) : int list =
  let next_ = (Rust.loop 0 4 next_ (fun (next_ : int list) (lane_ : int) =>
    let own'at_ = (64 * lane_) in
    let own_ = (Rust.part next_ own'at_ 64) in
    let own_ = (sha512_compress own_ (Rust.part states_ (64 * lane_) 64) (Rust.part blocks_ (128 * lane_) 128)) in
    let next_ = (Rust.set_part next_ own'at_ 64 own_) in
    next_)) in
  next_.

op [opaque smt_opaque] copy_item (to_ : int list) (k_ : int) (from_ : int list) (j_ : int) (size_ : int) : int list =
  let to_ = (Rust.set_part to_ (size_ * k_) size_ (Rust.part from_ (size_ * j_) size_)) in
  to_.

op [opaque smt_opaque] ascon_x8 (next_ : int list) (states_ : int list) (blocks_ : int list) : int list =
  let before_ = (Rust.repeat 0 ASCON_BYTES) in
  let after_ = (Rust.repeat 0 ASCON_BYTES) in
  let (next_, before_, after_) = (Rust.loop 0 8 (next_, before_, after_) (fun (state' : int list * int list * int list) (lane_ : int) =>
    let (next_, before_, after_) = state' in
    let before_ = (Rust.loop 0 5 before_ (fun (before_ : int list) (w_ : int) =>
      let before_ = (copy_item before_ w_ states_ ((8 * w_) + lane_) 8) in
      before_)) in
    let after_ = (ascon_step after_ before_ (Rust.part blocks_ (ASCON_BLOCK_BYTES * lane_) ASCON_BLOCK_BYTES)) in
    let next_ = (Rust.loop 0 5 next_ (fun (next_ : int list) (w_ : int) =>
      let next_ = (copy_item next_ ((8 * w_) + lane_) after_ w_ 8) in
      next_)) in
    (next_, before_, after_))) in
  next_.

op [opaque smt_opaque] tandem_dm_cham_x8 (next_ : int list) (states_ : int list) (blocks_ : int list) : int list =
  let next_ = (Rust.loop 0 8 next_ (fun (next_ : int list) (lane_ : int) =>
    let own'at_ = (32 * lane_) in
    let own_ = (Rust.part next_ own'at_ 32) in
    let own_ = (tandem_dm_cham own_ (Rust.part states_ (32 * lane_) 32) (Rust.part blocks_ (16 * lane_) 16)) in
    let next_ = (Rust.set_part next_ own'at_ 32 own_) in
    next_)) in
  next_.

op [opaque smt_opaque] tandem_dm_lea_x8 (next_ : int list) (states_ : int list) (blocks_ : int list) : int list =
  let next_ = (Rust.loop 0 8 next_ (fun (next_ : int list) (lane_ : int) =>
    let own'at_ = (32 * lane_) in
    let own_ = (Rust.part next_ own'at_ 32) in
    let own_ = (tandem_dm_lea own_ (Rust.part states_ (32 * lane_) 32) (Rust.part blocks_ (16 * lane_) 16)) in
    let next_ = (Rust.set_part next_ own'at_ 32 own_) in
    next_)) in
  next_.

op [opaque smt_opaque] lsh256_x8 (next_ : int list) (states_ : int list) (blocks_ : int list) : int list =
  let next_ = (Rust.loop 0 8 next_ (fun (next_ : int list) (lane_ : int) =>
    let own'at_ = (64 * lane_) in
    let own_ = (Rust.part next_ own'at_ 64) in
    let own_ = (lsh256_compress own_ (Rust.part states_ (64 * lane_) 64) (Rust.part blocks_ (128 * lane_) 128)) in
    let next_ = (Rust.set_part next_ own'at_ 64 own_) in
    next_)) in
  next_.

op [opaque smt_opaque] lsh512_x4 (next_ : int list) (states_ : int list) (blocks_ : int list) : int list =
  let next_ = (Rust.loop 0 4 next_ (fun (next_ : int list) (lane_ : int) =>
    let own'at_ = (128 * lane_) in
    let own_ = (Rust.part next_ own'at_ 128) in
    let own_ = (lsh512_compress own_ (Rust.part states_ (128 * lane_) 128) (Rust.part blocks_ (256 * lane_) 256)) in
    let next_ = (Rust.set_part next_ own'at_ 128 own_) in
    next_)) in
  next_.

op [opaque smt_opaque] compress_lanes (next_ : int list) (family_ : HashFamily) (size_ : int) (states_ : int list) (row_ : int list) : int list =
  let next_ = (if ((family_ = HashFamily_Sha2) /\ (size_ = 64)) then
    let next_ = (Rust.set_part next_ 0 256 (sha256_x8 (Rust.part next_ 0 256) (Rust.part states_ 0 256) (Rust.part row_ 0 512))) in
    next_
  else
    let next_ = (if (family_ = HashFamily_Sha2) then
      let next_ = (Rust.set_part next_ 0 256 (sha512_x4 (Rust.part next_ 0 256) (Rust.part states_ 0 256) (Rust.part row_ 0 512))) in
      next_
    else
      let next_ = (if (family_ = HashFamily_Ascon) then
        let next_ = (Rust.set_part next_ 0 320 (ascon_x8 (Rust.part next_ 0 320) (Rust.part states_ 0 320) (Rust.part row_ 0 64))) in
        next_
      else
        let next_ = (if (family_ = HashFamily_ChaCha12) then
          let next_ = (Rust.set_part next_ 0 512 (chacha12_x8 (Rust.part next_ 0 512) (Rust.part states_ 0 512) (Rust.part row_ 0 256))) in
          next_
        else
          let next_ = (if (family_ = HashFamily_TandemCham) then
            let next_ = (Rust.set_part next_ 0 256 (tandem_dm_cham_x8 (Rust.part next_ 0 256) (Rust.part states_ 0 256) (Rust.part row_ 0 128))) in
            next_
          else
            let next_ = (if (family_ = HashFamily_TandemLea) then
              let next_ = (Rust.set_part next_ 0 256 (tandem_dm_lea_x8 (Rust.part next_ 0 256) (Rust.part states_ 0 256) (Rust.part row_ 0 128))) in
              next_
            else
              let next_ = (if (size_ = 128) then
                let next_ = (Rust.set_part next_ 0 512 (lsh256_x8 (Rust.part next_ 0 512) (Rust.part states_ 0 512) (Rust.part row_ 0 1024))) in
                next_
              else
                let next_ = (Rust.set_part next_ 0 512 (lsh512_x4 (Rust.part next_ 0 512) (Rust.part states_ 0 512) (Rust.part row_ 0 1024))) in
                next_) in
              next_) in
            next_) in
          next_) in
        next_) in
      next_) in
    next_) in
  next_.

op [opaque smt_opaque] messages_compress (digests_ : int list) (m_ : Messages) (row_ : int) (b_ : int) (blocks_ : int) : int list * Messages =
  let family_ = m_.`Messages_family in
  let size_ = m_.`Messages_block_bytes in
  let own_ = (Rust.part m_.`Messages_rows ((m_.`Messages_lanes * m_.`Messages_pitch) * row_) (ROWS_BYTES - ((m_.`Messages_lanes * m_.`Messages_pitch) * row_))) in
  let (digests_, m_) = (if (((blocks_ - b_) %% 2) = 1) then
    let (digests_, m_) = (if (family_ = HashFamily_Shake) then
      let (out'1, out'2) = (keccak_lanes digests_ m_.`Messages_between own_ (b_ = 0)) in
      let digests_ = out'1 in
      let m_ = {| m_ with Messages_between = out'2 |} in
      (digests_, m_)
    else
      let digests_ = (if (b_ = 0) then
        let digests_ = (compress_lanes digests_ family_ size_ m_.`Messages_start own_) in
        digests_
      else
        let digests_ = (compress_lanes digests_ family_ size_ m_.`Messages_between own_) in
        digests_) in
      (digests_, m_)) in
    (digests_, m_)
  else
    let (digests_, m_) = (if (family_ = HashFamily_Shake) then
      let (out'1, out'2) = (keccak_lanes m_.`Messages_between digests_ own_ (b_ = 0)) in
      let m_ = {| m_ with Messages_between = out'1 |} in
      let digests_ = out'2 in
      (digests_, m_)
    else
      let m_ = (if (b_ = 0) then
        let m_ = {| m_ with Messages_between = (compress_lanes m_.`Messages_between family_ size_ m_.`Messages_start own_) |} in
        m_
      else
        let m_ = {| m_ with Messages_between = (compress_lanes m_.`Messages_between family_ size_ digests_ own_) |} in
        m_) in
      (digests_, m_)) in
    (digests_, m_)) in
  (digests_, m_).

abbrev [-printing] ASCON_LANES_BYTES : int = 320.

op [opaque smt_opaque] ascon_squeeze_lanes (digests_ : int list) (length_ : int) : int list =
  let zeros_ = (Rust.repeat 0 64) in
  let even_ = (Rust.part digests_ 0 ASCON_LANES_BYTES) in
  let odd_ = (Rust.repeat 0 ASCON_LANES_BYTES) in
  let (digests_, even_, odd_) = (Rust.loop 0 ((length_ + 7) %/ 8) (digests_, even_, odd_) (fun (state' : int list * int list * int list) (word_ : int) =>
    let (digests_, even_, odd_) = state' in
    let (digests_, even_, odd_) = (if ((word_ %% 2) = 1) then
      let odd_ = (ascon_x8 odd_ even_ zeros_) in
      let digests_ = (Rust.set_part digests_ (8 * word_) (DIGESTS_BYTES - (8 * word_)) (copy_items (Rust.part digests_ (8 * word_) (DIGESTS_BYTES - (8 * word_))) 64 odd_ 8 8 8)) in
      (digests_, even_, odd_)
    else
      let even_ = (if (0 < word_) then
        let even_ = (ascon_x8 even_ odd_ zeros_) in
        even_
      else
        even_) in
      let digests_ = (Rust.set_part digests_ (8 * word_) (DIGESTS_BYTES - (8 * word_)) (copy_items (Rust.part digests_ (8 * word_) (DIGESTS_BYTES - (8 * word_))) 64 even_ 8 8 8)) in
      (digests_, even_, odd_)) in
    (digests_, even_, odd_))) in
  digests_.

op [opaque smt_opaque] lsh_fold_lanes (digests_ : int list) (half_ : int) : int list =
  let upper_ = (Rust.repeat 0 32) in
  let (digests_, upper_) = (Rust.loop 0 8 (digests_, upper_) (fun (state' : int list * int list) (k_ : int) =>
    let (digests_, upper_) = state' in
    let at_ = ((64 * k_) - ((32 * (k_ %% 2)) * (half_ %/ 64))) in
    let upper_ = (copy_short upper_ 0 digests_ (at_ + half_) 32) in
    let digests_ = (Rust.set_part digests_ at_ 32 (xor_bytes (Rust.part digests_ at_ 32) upper_)) in
    (digests_, upper_))) in
  digests_.

op [opaque smt_opaque] messages_output (digests_ : int list) (m_ : Messages) : int list =
  let digests_ = (if (m_.`Messages_family = HashFamily_Ascon) then
    let digests_ = (ascon_squeeze_lanes digests_ m_.`Messages_output_bytes) in
    digests_
  else
    let digests_ = (if (m_.`Messages_family = HashFamily_Lsh) then
      let digests_ = (lsh_fold_lanes digests_ (m_.`Messages_digest_pitch %/ 2)) in
      digests_
    else
      digests_) in
    digests_) in
  digests_.

op [opaque smt_opaque] messages_hash (digests_ : int list) (m_ : Messages) : int list * Messages =
  let blocks_ = m_.`Messages_blocks in
  let (digests_, m_) = (Rust.loop 0 blocks_ (digests_, m_) (fun (state' : int list * Messages) (b_ : int) =>
    let (digests_, m_) = state' in
    let (out'1, out'2) = (messages_compress digests_ m_ b_ b_ blocks_) in
    let digests_ = out'1 in
    let m_ = out'2 in
    (digests_, m_))) in
  let digests_ = (messages_output digests_ m_) in
  (digests_, m_).

op [opaque smt_opaque] hasher_run (digests_ : int list) (h_ : Hasher) : int list * Hasher =
  let (digests_, h_) = (if (h_.`Hasher_masking = Masking_Plain) then
    let (out'1, out'2) = (messages_hash digests_ h_.`Hasher_addressed) in
    let digests_ = out'1 in
    let h_ = {| h_ with Hasher_addressed = out'2 |} in
    (digests_, h_)
  else
    let (out'1, out'2) = (messages_hash digests_ h_.`Hasher_outer) in
    let digests_ = out'1 in
    let h_ = {| h_ with Hasher_outer = out'2 |} in
    (digests_, h_)) in
  (digests_, h_).

op [opaque smt_opaque] hasher_mask (h_ : Hasher) (inputs_ : int list) (stride_ : int) (count_ : int) (at_ : int) (size_ : int) : Hasher =
  let pitch_ = h_.`Hasher_addressed.`Messages_digest_pitch in
  let h_ = (Rust.loop 0 count_ h_ (fun (h_ : Hasher) (lane_ : int) =>
    let input_ = (Rust.part inputs_ (stride_ * lane_) size_) in
    let h_ = {| h_ with Hasher_masks = (Rust.set_part h_.`Hasher_masks (pitch_ * lane_) size_ (xor_bytes (Rust.part h_.`Hasher_masks (pitch_ * lane_) size_) input_)) |} in
    h_)) in
  let h_ = {| h_ with Hasher_outer = (messages_put h_.`Hasher_outer at_ size_ h_.`Hasher_masks pitch_ count_) |} in
  h_.

op [opaque smt_opaque] hasher_load_keyed (h_ : Hasher) (inputs_ : int list) (stride_ : int) (count_ : int) : Hasher =
  let n_ = h_.`Hasher_n in
  let pitch_ = h_.`Hasher_addressed.`Messages_pitch in
  let digest_pitch_ = h_.`Hasher_addressed.`Messages_digest_pitch in
  let place_ = h_.`Hasher_key_and_mask_at in
  let parts_ = (if (n_ < h_.`Hasher_size) then 3 else 2) in
  let h_ = (Rust.loop 0 parts_ h_ (fun (h_ : Hasher) (which_ : int) =>
    let h_ = (Rust.loop 0 count_ h_ (fun (h_ : Hasher) (lane_ : int) =>
      let h_ = {| h_ with Hasher_addressed = {| h_.`Hasher_addressed with Messages_rows = (Rust.set h_.`Hasher_addressed.`Messages_rows (place_ + (pitch_ * lane_)) (which_ %% 256)) |} |} in
      h_)) in
    let (out'1, out'2) = (messages_hash h_.`Hasher_masks h_.`Hasher_addressed) in
    let h_ = {| h_ with Hasher_masks = out'1 |} in
    let h_ = {| h_ with Hasher_addressed = out'2 |} in
    let h_ = (if (which_ = 0) then
      let h_ = {| h_ with Hasher_outer = (messages_put h_.`Hasher_outer 0 n_ h_.`Hasher_masks digest_pitch_ count_) |} in
      h_
    else
      let h_ = (hasher_mask h_ (Rust.part inputs_ (n_ * (which_ - 1)) ((size inputs_) - (n_ * (which_ - 1)))) stride_ count_ (n_ * which_) n_) in
      h_) in
    h_)) in
  h_.

op [opaque smt_opaque] listed_block (block_ : int list) (node_ : int list) (mask_ : int list) : int list =
  let block_ = (Rust.loop 0 SPHINCS256_N block_ (fun (block_ : int list) (k_ : int) =>
    let block_ = (Rust.set block_ k_ (Rust.bit_xor (Rust.get node_ k_) (Rust.get mask_ k_))) in
    block_)) in
  block_.

op [opaque smt_opaque] hasher_load_listed (h_ : Hasher) (inputs_ : int list) (stride_ : int) (count_ : int) : Hasher =
  let n_ = SPHINCS256_N in
  let step_at_ = h_.`Hasher_step_at in
  let mask_pitch_ = h_.`Hasher_mask_pitch in
  let h_ = (Rust.loop 0 (h_.`Hasher_size %/ n_) h_ (fun (h_ : Hasher) (node_ : int) =>
    let h_ = (Rust.loop 0 count_ h_ (fun (h_ : Hasher) (lane_ : int) =>
      let step_ = ((Rust.get h_.`Hasher_addressed.`Messages_rows (step_at_ + (n_ * lane_))) %% 16) in
      let h_ = {| h_ with Hasher_outer = {| h_.`Hasher_outer with Messages_rows = (Rust.set_part h_.`Hasher_outer.`Messages_rows (n_ * ((MAX_LANES * node_) + lane_)) SPHINCS256_N (listed_block (Rust.part h_.`Hasher_outer.`Messages_rows (n_ * ((MAX_LANES * node_) + lane_)) SPHINCS256_N) (Rust.part inputs_ ((stride_ * lane_) + (n_ * node_)) ((size inputs_) - ((stride_ * lane_) + (n_ * node_)))) (Rust.part h_.`Hasher_masks ((mask_pitch_ * step_) + (n_ * node_)) (DIGESTS_BYTES - ((mask_pitch_ * step_) + (n_ * node_)))))) |} |} in
      h_)) in
    h_)) in
  h_.

op [opaque smt_opaque] hasher_load_robust (h_ : Hasher) (inputs_ : int list) (stride_ : int) (count_ : int) : Hasher =
  let pitch_ = h_.`Hasher_addressed.`Messages_pitch in
  let head_ = h_.`Hasher_head in
  let size_ = h_.`Hasher_size in
  let h_ = (Rust.loop 0 3 h_ (fun (h_ : Hasher) (word_ : int) =>
    let from_ = (Rust.part h_.`Hasher_addressed.`Messages_rows (Rust.get h_.`Hasher_words_at word_) (ROWS_BYTES - (Rust.get h_.`Hasher_words_at word_))) in
    let h_ = {| h_ with Hasher_outer = {| h_.`Hasher_outer with Messages_rows = (Rust.set_part h_.`Hasher_outer.`Messages_rows (Rust.get h_.`Hasher_words_at (3 + word_)) (ROWS_BYTES - (Rust.get h_.`Hasher_words_at (3 + word_))) (copy_items (Rust.part h_.`Hasher_outer.`Messages_rows (Rust.get h_.`Hasher_words_at (3 + word_)) (ROWS_BYTES - (Rust.get h_.`Hasher_words_at (3 + word_)))) pitch_ from_ pitch_ 4 count_)) |} |} in
    h_)) in
  let (out'1, out'2) = (messages_hash h_.`Hasher_masks h_.`Hasher_addressed) in
  let h_ = {| h_ with Hasher_masks = out'1 |} in
  let h_ = {| h_ with Hasher_addressed = out'2 |} in
  let h_ = (hasher_mask h_ inputs_ stride_ count_ head_ size_) in
  h_.

op [opaque smt_opaque] hasher_load (h_ : Hasher) (inputs_ : int list) (stride_ : int) (count_ : int) : Hasher =
  let h_ = (if (h_.`Hasher_masking = Masking_Plain) then
    let h_ = {| h_ with Hasher_addressed = (messages_put h_.`Hasher_addressed h_.`Hasher_head h_.`Hasher_size inputs_ stride_ count_) |} in
    h_
  else
    let h_ = (if (h_.`Hasher_masking = Masking_Keyed) then
      let h_ = (hasher_load_keyed h_ inputs_ stride_ count_) in
      h_
    else
      let h_ = (if (h_.`Hasher_masking = Masking_Listed) then
        let h_ = (hasher_load_listed h_ inputs_ stride_ count_) in
        h_
      else
        let h_ = (hasher_load_robust h_ inputs_ stride_ count_) in
        h_) in
      h_) in
    h_) in
  h_.

op [opaque smt_opaque] max_length (a_ : int) (b_ : int) : int =
  (if (b_ < a_) then
    a_
  else
    b_).

op [opaque smt_opaque] copy_overlap (to_ : int list) (to_start_ : int) (from_ : int list) (from_start_ : int) : int list =
  let start_ = (max_length to_start_ from_start_) in
  let end_ = (min_length (to_start_ + (size to_)) (from_start_ + (size from_))) in
  let to_ = (if (start_ < end_) then
    let to_ = (copy_short to_ (start_ - to_start_) from_ (start_ - from_start_) (end_ - start_)) in
    to_
  else
    to_) in
  to_.

op [opaque smt_opaque] messages_hash_long (digests_ : int list) (m_ : Messages) (head_ : int) (bodies_ : int list) (count_ : int) : int list * Messages =
  let size_ = ((size bodies_) %/ count_) in
  let padding_ = (Rust.repeat 0 HASH_MAX_BLOCK_BYTES) in
  let (out'1, result') = (messages_padding padding_ m_ (head_ + size_)) in
  let padding_ = out'1 in
  let padding_bytes_ = result' in
  let start_ = (m_.`Messages_offset + head_) in
  let block_bytes_ = m_.`Messages_block_bytes in
  let blocks_ = (messages_block m_ ((head_ + size_) + padding_bytes_)) in
  let free_row_ = ((messages_block m_ (head_ - 1)) + 1) in
  let (digests_, m_) = (Rust.loop 0 blocks_ (digests_, m_) (fun (state' : int list * Messages) (b_ : int) =>
    let (digests_, m_) = state' in
    let row_ = (min_length b_ free_row_) in
    let m_ = (Rust.loop 0 count_ m_ (fun (m_ : Messages) (lane_ : int) =>
      let place_ = (m_.`Messages_pitch * ((m_.`Messages_lanes * row_) + lane_)) in
      let block'at_ = place_ in
      let block'count_ = block_bytes_ in
      let block_ = (Rust.part m_.`Messages_rows block'at_ block'count_) in
      let block_ = (copy_overlap block_ (block_bytes_ * b_) (Rust.part bodies_ (size_ * lane_) size_) start_) in
      let m_ = {| m_ with Messages_rows = (Rust.set_part m_.`Messages_rows block'at_ block'count_ block_) |} in
      let block_ = (copy_overlap block_ (block_bytes_ * b_) (Rust.part padding_ 0 padding_bytes_) (start_ + size_)) in
      let m_ = {| m_ with Messages_rows = (Rust.set_part m_.`Messages_rows block'at_ block'count_ block_) |} in
      m_)) in
    let (out'1, out'2) = (messages_compress digests_ m_ row_ b_ blocks_) in
    let digests_ = out'1 in
    let m_ = out'2 in
    (digests_, m_))) in
  let digests_ = (messages_output digests_ m_) in
  (digests_, m_).

op [opaque smt_opaque] hash_items_laned (outputs_ : int list) (instance_ : Instance) (tree_ : Tree) (first_ : Tweak) (width_ : int) (positions_ : int list) (inputs_ : int list) : int list =
  let n_ = instance_.`Instance_node_bytes in
  let total_ = ((size outputs_) %/ n_) in
  let size_ = (item_bytes first_ (size inputs_) total_) in
  let h_ = (hasher_empty) in
  let digests_ = (Rust.repeat 0 DIGESTS_BYTES) in
  let h_ = (hasher_start h_ instance_ tree_ first_ size_ inputs_) in
  let lanes_ = h_.`Hasher_addressed.`Messages_lanes in
  let digest_pitch_ = h_.`Hasher_addressed.`Messages_digest_pitch in
  let head_ = h_.`Hasher_head in
  let next_ = (Rust.repeat 0 2) in
  let (outputs_, h_, digests_, next_) = (Rust.loop 0 (((total_ + lanes_) - 1) %/ lanes_) (outputs_, h_, digests_, next_) (fun (state' : int list * Hasher * int list * int list) (group_ : int) =>
    let (outputs_, h_, digests_, next_) = state' in
    let done_ = (lanes_ * group_) in
    let count_ = (min_length lanes_ (total_ - done_)) in
    let (out'1, out'2) = (hasher_aim h_ next_ count_ first_ width_ positions_) in
    let h_ = out'1 in
    let next_ = out'2 in
    let (h_, digests_) = (if (first_.`Tweak_role = Role_Secret) then
      let (out'1, out'2) = (hasher_run digests_ h_) in
      let digests_ = out'1 in
      let h_ = out'2 in
      (h_, digests_)
    else
      let (h_, digests_) = (if h_.`Hasher_fits then
        let h_ = (hasher_load h_ (Rust.part inputs_ (size_ * done_) ((size inputs_) - (size_ * done_))) size_ count_) in
        let (out'1, out'2) = (hasher_run digests_ h_) in
        let digests_ = out'1 in
        let h_ = out'2 in
        (h_, digests_)
      else
        let (out'1, out'2) = (messages_hash_long digests_ h_.`Hasher_addressed head_ (Rust.part inputs_ (size_ * done_) ((size_ * (done_ + count_)) - (size_ * done_))) count_) in
        let digests_ = out'1 in
        let h_ = {| h_ with Hasher_addressed = out'2 |} in
        (h_, digests_)) in
      (h_, digests_)) in
    let outputs_ = (Rust.set_part outputs_ (n_ * done_) ((size outputs_) - (n_ * done_)) (copy_items (Rust.part outputs_ (n_ * done_) ((size outputs_) - (n_ * done_))) n_ digests_ digest_pitch_ n_ count_)) in
    (outputs_, h_, digests_, next_))) in
  outputs_.

op [opaque smt_opaque] xmss_secret (output_ : int list) (instance_ : Instance) (address_ : Address) (sk_ : int list) : int list =
  let n_ = instance_.`Instance_node_bytes in
  let hash_ = (xmss_keyed instance_.`Instance_hash n_ XmssFunction_PrfKeygen sk_) in
  let hash_ = (hash_absorb hash_ (Rust.part instance_.`Instance_public_seed 0 n_)) in
  let hash_ = (hash_absorb hash_ address_.`Address_bytes) in
  let (out'1, out'2) = (hash_finish output_ hash_) in
  let output_ = out'1 in
  let hash_ = out'2 in
  output_.

op [opaque smt_opaque] xmss_key_or_mask (output_ : int list) (instance_ : Instance) (address_ : Address) (which_ : int) : int list =
  let adrs_ = address_.`Address_bytes in
  let adrs_ = (Rust.set adrs_ XMSS_KEY_AND_MASK_AT (which_ %% 256)) in
  let hash_ = (Rust.get instance_.`Instance_seeded 0) in
  let hash_ = (hash_absorb hash_ adrs_) in
  let (out'1, out'2) = (hash_finish output_ hash_) in
  let output_ = out'1 in
  let hash_ = out'2 in
  output_.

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

op [opaque smt_opaque] slh_secret_30 (output_ : int list) (instance_ : Instance) (address_ : Address) (sk_seed_ : int list) : int list =
  let hash_ = (slh_seeded instance_.`Instance_hash sk_seed_) in
  let hash_ = (hash_absorb hash_ (Rust.part address_.`Address_bytes 0 address_.`Address_length)) in
  let (out'1, out'2) = (hash_finish output_ hash_) in
  let output_ = out'1 in
  let hash_ = out'2 in
  output_.

op [opaque smt_opaque] sphincs256_secret (output_ : int list) (tree_ : Tree) (tweak_ : Tweak) (sk_ : int list) : int list =
  let zeros_ = (Rust.repeat 0 CHACHA12_BLOCK_BYTES) in
  let input_ = (Rust.repeat 0 CHACHA12_BYTES) in
  let block_ = (Rust.repeat 0 CHACHA12_BYTES) in
  let input_ = (sphincs256_stream input_ sk_ tree_ tweak_.`Tweak_key_pair) in
  let input_ = (sphincs256_seek input_ (tweak_.`Tweak_position %/ 2)) in
  let block_ = (chacha12_step block_ input_ zeros_) in
  let block_ = (sphincs256_feed_forward block_ input_) in
  let half_ = (SPHINCS256_N * (tweak_.`Tweak_position %% 2)) in
  let output_ = (Rust.part block_ half_ SPHINCS256_N) in
  output_.

op [opaque smt_opaque] sphincs256_masked (output_ : int list) (instance_ : Instance) (tree_ : Tree) (tweak_ : Tweak) (input_ : int list) : int list =
  let at_ = (sphincs256_mask_at tree_ tweak_) in
  let buffer_ = (Rust.repeat 0 (2 * SPHINCS256_N)) in
  let masked'count_ = (size input_) in
  let masked_ = (Rust.part buffer_ 0 masked'count_) in
  let masked_ = input_ in
  let buffer_ = (Rust.set_part buffer_ 0 masked'count_ masked_) in
  let masked_ = (xor_bytes masked_ (Rust.part instance_.`Instance_masks at_ (size input_))) in
  let buffer_ = (Rust.set_part buffer_ 0 masked'count_ masked_) in
  let hash_ = (hash_start HASH_CHACHA12) in
  let hash_ = (hash_absorb hash_ masked_) in
  let (out'1, out'2) = (hash_finish output_ hash_) in
  let output_ = out'1 in
  let hash_ = out'2 in
  output_.

abbrev [-printing] SLH_MAX_MASK_BYTES : int = (67 * 32).

op [opaque smt_opaque] mgf1_expand (mask_ : int list) (seeded_ : Hash) (length_ : int) : int list =
  let counter_ = (Rust.repeat 0 4) in
  let (mask_, counter_) = (Rust.loop 0 ((((size mask_) + length_) - 1) %/ length_) (mask_, counter_) (fun (state' : int list * int list) (k_ : int) =>
    let (mask_, counter_) = state' in
    let counter_ = (store_be counter_ k_) in
    let end_ = (min_length (length_ * (k_ + 1)) (size mask_)) in
    let hash_ = seeded_ in
    let hash_ = (hash_absorb hash_ counter_) in
    let out'1'at_ = (length_ * k_) in
    let out'1'count_ = (end_ - (length_ * k_)) in
    let (out'1, out'2) = (hash_finish (Rust.part mask_ (length_ * k_) (end_ - (length_ * k_))) hash_) in
    let mask_ = (Rust.set_part mask_ out'1'at_ out'1'count_ out'1) in
    let hash_ = out'2 in
    (mask_, counter_))) in
  mask_.

op [opaque smt_opaque] slh_mask (mask_ : int list) (instance_ : Instance) (address_ : Address) : int list =
  let hash_ = (slh_mask_start instance_ (size mask_)) in
  let hash_ = (hash_absorb hash_ (Rust.part address_.`Address_bytes 0 address_.`Address_length)) in
  let (mask_, hash_) = (if (instance_.`Instance_suite = Suite_SlhSha2) then
    let mask_ = (mgf1_expand mask_ hash_ (hash_.`Hash_block_bytes %/ 2)) in
    (mask_, hash_)
  else
    let (out'1, out'2) = (hash_finish mask_ hash_) in
    let mask_ = out'1 in
    let hash_ = out'2 in
    (mask_, hash_)) in
  mask_.

op [opaque smt_opaque] thash_simple (output_ : int list) (instance_ : Instance) (address_ : Address) (input_ : int list) : int list =
  let hash_ = (Rust.get instance_.`Instance_seeded (b2i ((size output_) < (size input_)))) in
  let hash_ = (hash_absorb hash_ (Rust.part address_.`Address_bytes 0 address_.`Address_length)) in
  let hash_ = (hash_absorb hash_ input_) in
  let (out'1, out'2) = (hash_finish output_ hash_) in
  let output_ = out'1 in
  let hash_ = out'2 in
  output_.

op [opaque smt_opaque] thash_robust (output_ : int list) (instance_ : Instance) (address_ : Address) (input_ : int list) : int list =
  let buffer_ = (Rust.repeat 0 SLH_MAX_MASK_BYTES) in
  let masked'count_ = (size input_) in
  let masked_ = (Rust.part buffer_ 0 masked'count_) in
  let masked_ = (slh_mask masked_ instance_ address_) in
  let buffer_ = (Rust.set_part buffer_ 0 masked'count_ masked_) in
  let masked_ = (xor_bytes masked_ input_) in
  let buffer_ = (Rust.set_part buffer_ 0 masked'count_ masked_) in
  let output_ = (thash_simple output_ instance_ address_ masked_) in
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

op [opaque smt_opaque] chain_tweak (key_pair_ : int) (chain_ : int) (step_ : int) : Tweak =
  {| Tweak_role = Role_Chain; Tweak_key_pair = key_pair_; Tweak_level = 0; Tweak_position = chain_; Tweak_step = step_ |}.

abbrev [-printing] SHA256_CHAIN_STEPS : int = 15.

op [opaque smt_opaque] hasher_steps (h_ : Hasher) (steps_ : int list) : Hasher =
  let place_ = h_.`Hasher_step_at in
  let pitch_ = h_.`Hasher_addressed.`Messages_pitch in
  let h_ = (Rust.loop 0 h_.`Hasher_addressed.`Messages_lanes h_ (fun (h_ : Hasher) (lane_ : int) =>
    let h_ = {| h_ with Hasher_addressed = {| h_.`Hasher_addressed with Messages_rows = (Rust.set h_.`Hasher_addressed.`Messages_rows (place_ + (pitch_ * lane_)) (Rust.get steps_ lane_)) |} |} in
    h_)) in
  h_.

op [opaque smt_opaque] sha256_chain_block (block_ : int list) (digest_ : int list) (mask_ : int list) (at_ : int) : int list =
  let block_ = (Rust.set block_ (at_ - 1) (((Rust.get block_ (at_ - 1)) + 1) %% 256)) in
  let block_ = (Rust.loop 0 32 block_ (fun (block_ : int list) (k_ : int) =>
    let block_ = (Rust.set block_ (at_ + k_) (Rust.bit_xor (Rust.bit_and (Rust.get block_ (at_ + k_)) (255 - (Rust.get mask_ k_))) (Rust.bit_and (Rust.get digest_ k_) (Rust.get mask_ k_)))) in
    block_)) in
  block_.

op [opaque smt_opaque] sha256_chain_x8 (ends_ : int list) (states_ : int list) (firsts_ : int list) (mask_ : int list) (at_ : int) : int list =
  let blocks_ = firsts_ in
  let (ends_, blocks_) = (Rust.loop 0 SHA256_CHAIN_STEPS (ends_, blocks_) (fun (state' : int list * int list) (_step_ : int) =>
    let (ends_, blocks_) = state' in
    let ends_ = (sha256_x8 ends_ states_ blocks_) in
    let blocks_ = (Rust.loop 0 8 blocks_ (fun (blocks_ : int list) (lane_ : int) =>
      let blocks_ = (Rust.set_part blocks_ (64 * lane_) 64 (sha256_chain_block (Rust.part blocks_ (64 * lane_) 64) (Rust.part ends_ (32 * lane_) 32) mask_ at_)) in
      blocks_)) in
    (ends_, blocks_))) in
  ends_.

op [opaque smt_opaque] sha256_chain22_x8 (ends_ : int list) (states_ : int list) (firsts_ : int list) (mask_ : int list) : int list =
  let ends_ = (sha256_chain_x8 ends_ states_ firsts_ mask_ 22) in
  ends_.

op [opaque smt_opaque] sha256_chain23_x8 (ends_ : int list) (states_ : int list) (firsts_ : int list) (mask_ : int list) : int list =
  let ends_ = (sha256_chain_x8 ends_ states_ firsts_ mask_ 23) in
  ends_.

op [opaque smt_opaque] chains_advance (digests_ : int list) (h_ : Hasher) (mask_ : int list) (from_ : int) (to_ : int) : int list * Hasher =
  let lanes_ = h_.`Hasher_addressed.`Messages_lanes in
  let digest_pitch_ = h_.`Hasher_addressed.`Messages_digest_pitch in
  let plain_ = (h_.`Hasher_masking = Masking_Plain) in
  let fusable_ = ((plain_ /\ (h_.`Hasher_addressed.`Messages_family = HashFamily_Sha2)) /\ (h_.`Hasher_addressed.`Messages_block_bytes = 64)) in
  let fused_ = (if fusable_ then ((to_ - from_) %/ SHA256_CHAIN_STEPS) else 0) in
  let step_ = from_ in
  let (digests_, h_, step_) = (Rust.loop 0 ((to_ - from_) - (fused_ * (SHA256_CHAIN_STEPS - 1))) (digests_, h_, step_) (fun (state' : int list * Hasher * int) (turn_ : int) =>
    let (digests_, h_, step_) = state' in
    let steps_ = (Rust.repeat (step_ %% 256) MAX_LANES) in
    let h_ = (hasher_steps h_ steps_) in
    let h_ = (hasher_load h_ digests_ digest_pitch_ lanes_) in
    let step_ = (step_ + (if (turn_ < fused_) then SHA256_CHAIN_STEPS else 1)) in
    let (digests_, h_) = (if (fused_ <= turn_) then
      let (out'1, out'2) = (hasher_run digests_ h_) in
      let digests_ = out'1 in
      let h_ = out'2 in
      (digests_, h_)
    else
      let digests_ = (if (h_.`Hasher_head = 22) then
        let digests_ = (Rust.set_part digests_ 0 256 (sha256_chain22_x8 (Rust.part digests_ 0 256) (Rust.part h_.`Hasher_addressed.`Messages_start 0 256) (Rust.part h_.`Hasher_addressed.`Messages_rows 0 512) mask_)) in
        digests_
      else
        let digests_ = (Rust.set_part digests_ 0 256 (sha256_chain23_x8 (Rust.part digests_ 0 256) (Rust.part h_.`Hasher_addressed.`Messages_start 0 256) (Rust.part h_.`Hasher_addressed.`Messages_rows 0 512) mask_)) in
        digests_) in
      (digests_, h_)) in
    (digests_, h_, step_))) in
  (digests_, h_).

op [opaque smt_opaque] chains_even (values_ : int list) (h_ : Hasher) (first_ : Tweak) (len_ : int) (to_ : int) : int list * Hasher =
  let n_ = h_.`Hasher_n in
  let total_ = ((size values_) %/ n_) in
  let lanes_ = h_.`Hasher_addressed.`Messages_lanes in
  let digest_pitch_ = h_.`Hasher_addressed.`Messages_digest_pitch in
  let none_ = [0] in
  let mask_ = (Rust.repeat 0 32) in
  let mask_ = (Rust.loop 0 (min_length n_ 32) mask_ (fun (mask_ : int list) (k_ : int) =>
    let mask_ = (Rust.set mask_ k_ 255) in
    mask_)) in
  let digests_ = (Rust.repeat 0 DIGESTS_BYTES) in
  let next_ = (Rust.repeat 0 2) in
  let (values_, h_, digests_, next_) = (Rust.loop 0 (((total_ + lanes_) - 1) %/ lanes_) (values_, h_, digests_, next_) (fun (state' : int list * Hasher * int list * int list) (group_ : int) =>
    let (values_, h_, digests_, next_) = state' in
    let done_ = (lanes_ * group_) in
    let count_ = (min_length lanes_ (total_ - done_)) in
    let (out'1, out'2) = (hasher_aim h_ next_ count_ first_ len_ (Rust.part none_ 0 0)) in
    let h_ = out'1 in
    let next_ = out'2 in
    let digests_ = (copy_items digests_ digest_pitch_ (Rust.part values_ (n_ * done_) ((size values_) - (n_ * done_))) n_ n_ count_) in
    let (out'1, out'2) = (chains_advance digests_ h_ mask_ first_.`Tweak_step to_) in
    let digests_ = out'1 in
    let h_ = out'2 in
    let values_ = (Rust.set_part values_ (n_ * done_) ((size values_) - (n_ * done_)) (copy_items (Rust.part values_ (n_ * done_) ((size values_) - (n_ * done_))) n_ digests_ digest_pitch_ n_ count_)) in
    (values_, h_, digests_, next_))) in
  (values_, h_).

abbrev [-printing] MAX_CHAINS : int = 265.

op [opaque smt_opaque] chains_uneven (values_ : int list) (h_ : Hasher) (from_ : int list) (to_ : int list) : int list * Hasher =
  let n_ = h_.`Hasher_n in
  let lanes_ = h_.`Hasher_addressed.`Messages_lanes in
  let digest_pitch_ = h_.`Hasher_addressed.`Messages_digest_pitch in
  let chains_ = (Rust.repeat 0 (MAX_CHAINS + 1)) in
  let ends_ = (Rust.repeat 0 (MAX_CHAINS + 1)) in
  let reached_ = (Rust.repeat 0 MAX_CHAINS) in
  let moving_ = 0 in
  let total_ = 0 in
  let share_ = 0 in
  let (chains_, ends_, reached_, moving_, total_, share_) = (Rust.loop 0 (size from_) (chains_, ends_, reached_, moving_, total_, share_) (fun (state' : int list * int list * int list * int * int * int) (c_ : int) =>
    let (chains_, ends_, reached_, moving_, total_, share_) = state' in
    let length_ = ((Rust.get to_ c_) - (Rust.get from_ c_)) in
    let total_ = (total_ + length_) in
    let share_ = (max_length share_ length_) in
    let chains_ = (Rust.set chains_ moving_ (c_ %% 65536)) in
    let ends_ = (Rust.set ends_ moving_ (total_ %% 65536)) in
    let reached_ = (Rust.set reached_ c_ (Rust.get from_ c_)) in
    let moving_ = (moving_ + (b2i (0 < length_))) in
    (chains_, ends_, reached_, moving_, total_, share_))) in
  let share_ = (max_length share_ (((total_ + lanes_) - 1) %/ lanes_)) in
  let cursors_ = (Rust.repeat 0 MAX_LANES) in
  let cursors_ = (Rust.loop 1 lanes_ cursors_ (fun (cursors_ : int list) (lane_ : int) =>
    let start_ = ((min_length (share_ * lane_) total_) %% 65536) in
    let passed_ = 0 in
    let passed_ = (Rust.loop 0 moving_ passed_ (fun (passed_ : int) (k_ : int) =>
      let passed_ = (passed_ + (b2i ((Rust.get ends_ k_) <= start_))) in
      passed_)) in
    let cursors_ = (Rust.set cursors_ lane_ passed_) in
    cursors_)) in
  let digests_ = (Rust.repeat 0 DIGESTS_BYTES) in
  let positions_ = (Rust.repeat 0 MAX_LANES) in
  let steps_ = (Rust.repeat 0 MAX_LANES) in
  let count_ = lanes_ in
  let (values_, h_, reached_, cursors_, digests_, positions_, steps_, count_) = (Rust.loop 0 share_ (values_, h_, reached_, cursors_, digests_, positions_, steps_, count_) (fun (state' : int list * Hasher * int list * int list * int list * int list * int list * int) (time_ : int) =>
    let (values_, h_, reached_, cursors_, digests_, positions_, steps_, count_) = state' in
    let count_ = (if (total_ <= ((share_ * (count_ - 1)) + time_)) then
      let count_ = ((((total_ - time_) + share_) - 1) %/ share_) in
      count_
    else
      count_) in
    let (reached_, cursors_, digests_, positions_, steps_) = (Rust.loop 0 count_ (reached_, cursors_, digests_, positions_, steps_) (fun (state' : int list * int list * int list * int list * int list) (lane_ : int) =>
      let (reached_, cursors_, digests_, positions_, steps_) = state' in
      let c_ = (Rust.get chains_ (Rust.get cursors_ lane_)) in
      let cursors_ = (Rust.set cursors_ lane_ ((Rust.get cursors_ lane_) + (b2i ((Rust.get ends_ (Rust.get cursors_ lane_)) = (((share_ * lane_) + time_) + 1))))) in
      let positions_ = (Rust.set positions_ lane_ (c_ %% 4294967296)) in
      let steps_ = (Rust.set steps_ lane_ (Rust.get reached_ c_)) in
      let reached_ = (Rust.set reached_ c_ ((Rust.get reached_ c_) + 1)) in
      let digests_ = (copy_short digests_ (digest_pitch_ * lane_) values_ (n_ * c_) n_) in
      (reached_, cursors_, digests_, positions_, steps_))) in
    let h_ = (hasher_positions h_ positions_) in
    let h_ = (hasher_steps h_ steps_) in
    let h_ = (hasher_load h_ digests_ digest_pitch_ count_) in
    let (out'1, out'2) = (hasher_run digests_ h_) in
    let digests_ = out'1 in
    let h_ = out'2 in
    let values_ = (Rust.loop 0 count_ values_ (fun (values_ : int list) (lane_ : int) =>
      let values_ = (copy_short values_ (n_ * (Rust.get positions_ lane_)) digests_ (digest_pitch_ * lane_) n_) in
      values_)) in
    (values_, h_, reached_, cursors_, digests_, positions_, steps_, count_))) in
  (values_, h_).

op [opaque smt_opaque] hash_chains_laned (values_ : int list) (instance_ : Instance) (tree_ : Tree) (key_pair_ : int) (from_ : int list) (to_ : int list) : int list =
  let n_ = instance_.`Instance_node_bytes in
  let h_ = (hasher_empty) in
  let first_ = (chain_tweak key_pair_ 0 (Rust.get from_ 0)) in
  let h_ = (hasher_start h_ instance_ tree_ first_ n_ (Rust.part from_ 0 0)) in
  let spread_ = 0 in
  let spread_ = (Rust.loop 0 (size from_) spread_ (fun (spread_ : int) (c_ : int) =>
    let spread_ = (Rust.bit_or spread_ (Rust.bit_or (Rust.bit_xor (Rust.get from_ c_) (Rust.get from_ 0)) (Rust.bit_xor (Rust.get to_ c_) (Rust.get to_ 0)))) in
    spread_)) in
  (if (spread_ = 0) then
    let (out'1, out'2) = (chains_even values_ h_ first_ (size from_) (Rust.get to_ 0)) in
    let values_ = out'1 in
    let h_ = out'2 in
    values_
  else
    let length_ = (n_ * (size from_)) in
    let (values_, h_) = (Rust.loop 0 ((size values_) %/ length_) (values_, h_) (fun (state' : int list * Hasher) (key_ : int) =>
      let (values_, h_) = state' in
      let key_pairs_ = (Rust.repeat (key_pair_ + (key_ %% 4294967296)) MAX_LANES) in
      let h_ = (hasher_key_pairs h_ key_pairs_) in
      let out'1'at_ = (length_ * key_) in
      let out'1'count_ = ((length_ * (key_ + 1)) - (length_ * key_)) in
      let (out'1, out'2) = (chains_uneven (Rust.part values_ (length_ * key_) ((length_ * (key_ + 1)) - (length_ * key_))) h_ from_ to_) in
      let values_ = (Rust.set_part values_ out'1'at_ out'1'count_ out'1) in
      let h_ = out'2 in
      (values_, h_))) in
    values_).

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

op NO_CONSTANT_SUM : ConstantSum = {| ConstantSum_w = 0; ConstantSum_len = 0 |}.

abbrev [-printing] MASKS_BYTES : int = (SPHINCS256_MASKS_BYTES + 32).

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
