//! What a tree scheme must say of itself to use the shared constructions.

use crate::constant_sum::ConstantSum;
use crate::hash::{
    HASH_ASCON, HASH_CHACHA12, HASH_KXMSS_CHAM, HASH_KXMSS_LEA, HASH_LSH256, HASH_LSH512,
    HASH_SHA256, HASH_SHA512, HASH_SHAKE128, HASH_SHAKE256, HASH_TDM_CHAM, HASH_TDM_LEA, Hash,
    hash_is, hash_leaves,
};

/// The longest node of any suite.
pub const MAX_NODE_BYTES: usize = 72;
/// The height of the tallest tree that has a cache.
pub const MAX_HEIGHT: usize = 25;
/// The length of a seed of K2SN-MSS, which is a key of ChaCha20.
pub const SEED_BYTES: usize = 32;
/// The length of the longest secret or public seed. A shorter one is followed by zeros.
pub const MAX_SEED_BYTES: usize = 64;
/// The length of the 32 masks of SPHINCS-256.
pub const SPHINCS256_MASKS_BYTES: usize = 1024;
/// Room for those, and for one mask of zeros.
pub const MASKS_BYTES: usize = SPHINCS256_MASKS_BYTES + 32;

/// How far an algorithm can be trusted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// A published standard.
    Standard,
    /// A draft of a standard.
    Draft,
    /// Neither standardised nor known to be broken.
    Research,
    /// Known to be forgeable.
    Broken,
}

/// The family of hash functions that makes leaves and nodes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Suite {
    /// SWIFFT, under keys and masks from ChaCha20.
    K2sn = 1,
    /// SHA-256 and SHA-512, as in FIPS 205, section 11.2.
    SlhSha2 = 2,
    /// SHAKE256, as in FIPS 205, section 11.1.
    SlhShake = 3,
    /// One hash function, under keys and masks, as in RFC 8391 and SP 800-208.
    Xmss = 4,
    /// One hash function, as in RFC 8554 and RFC 9858.
    Lms = 5,
    /// Ascon-Hash of version 1.2, in the place of the SHAKE256 of `SlhShake`.
    AsconSign = 6,
    /// LSH-256 or Tandem-DM, with the addresses and the PRF of SPHINCS+ 3.0.
    KSphincs = 7,
    /// The ChaCha12 permutation, under masks from the public key.
    Sphincs256 = 8,
}

/// How a message becomes the steps that the chains of a one-time key show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    /// Its digits and then those of their checksum, each time the most significant first.
    Checksum,
    /// A string of digits with a fixed sum, which needs no checksum.
    ConstantSum,
    /// The digits of `Checksum`, with the lowest of each byte and of the checksum first.
    ChecksumLowFirst,
    /// No chains: each bit picks one of two secrets.
    Lamport,
}

/// How batch operations are computed. The results are the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// One at a time, by the definitions.
    Definition,
    /// Several at once, by the kernels.
    Laned,
}

/// Whether the schemes that hash through `thash` have nodes of this size.
pub fn is_node_size(n: usize) -> bool {
    n == 16 || n == 24 || n == 32 || n == 64
}

/// Whether nodes of n bytes split into digits of log_w bits, and few enough of those.
pub fn has_digits(n: usize, log_w: usize) -> bool {
    log_w == 4 || log_w == 8 || (n <= 32 && (log_w == 1 || log_w == 2)) || (n == 24 && log_w == 3)
}

/// Whether a suite is built on the hash in `row` with nodes of n bytes. A layer of a hypertree does not
/// know its suite, so LMS takes whatever XMSS does.
pub fn is_suite(suite: Suite, row: usize, n: usize) -> bool {
    let small = n == 16 || n == 24;
    let usual = (n == 24 || n == 32) && (row == HASH_SHA256 || row == HASH_SHAKE256);
    let korean = row == HASH_LSH256 || row == HASH_KXMSS_CHAM || row == HASH_KXMSS_LEA;
    let wide = row == HASH_SHA512 || row == HASH_SHAKE256 || row == HASH_LSH512;
    let rare = (n == 32 && (korean || row == HASH_SHAKE128)) || (n == 64 && wide);
    match suite {
        Suite::K2sn => row == HASH_SHAKE256 && n == MAX_NODE_BYTES,
        Suite::SlhSha2 => row == HASH_SHA256 && (small || n == 32),
        Suite::SlhShake => row == HASH_SHAKE256 && (small || n == 32),
        Suite::AsconSign => row == HASH_ASCON && small,
        Suite::KSphincs => {
            n == 32 && (row == HASH_LSH256 || row == HASH_TDM_CHAM || row == HASH_TDM_LEA)
        }
        Suite::Sphincs256 => row == HASH_CHACHA12 && n == 32,
        _ => (suite == Suite::Xmss || suite == Suite::Lms) && (usual || rare),
    }
}

/// Whether a suite has robust sets.
pub fn has_robust(suite: Suite) -> bool {
    suite == Suite::SlhSha2 || suite == Suite::SlhShake || suite == Suite::AsconSign
}

/// Whether these can be `Instance.seeded`. The second is like the first, or is the SHA-512 of SLH-DSA.
pub fn are_seeded(seeded: &[Hash; 2], suite: Suite, row: usize, n: usize) -> bool {
    let narrow = &seeded[0];
    let wide = &seeded[1];
    let widened = suite == Suite::SlhSha2 && n > 16 && wide.block_bytes == 128;
    hash_is(narrow, row, narrow.length)
        && hash_leaves(wide, wide.length)
        && narrow.length <= 128
        && wide.length <= 128
        && (suite == Suite::Xmss || (narrow.filled <= 32 && wide.filled <= 32))
        && wide.family == narrow.family
        && (widened || wide.block_bytes == narrow.block_bytes)
        && ((narrow.padded && wide.padded)
            || (suite != Suite::Lms && narrow.filled == 0 && wide.filled == 0))
}

/// The public inputs that every hash of one key shares.
#[hax_lib::attributes]
#[derive(Clone, Copy)]
pub struct Instance {
    /// The hash functions.
    pub suite: Suite,
    /// How they are computed.
    pub form: Form,
    /// The suite's own code for the variant of its scheme.
    pub mode: u8,
    /// The height of the scheme's tree, or of each tree of its hypertree.
    #[hax_lib::refine(height as usize <= MAX_HEIGHT)]
    pub height: u32,
    /// The level from which a cache keeps every node.
    #[hax_lib::refine(kept_level <= height / 2)]
    pub kept_level: u32,
    /// The length of a node.
    #[hax_lib::refine(if suite == Suite::K2sn { node_bytes == MAX_NODE_BYTES } else { is_node_size(node_bytes) })]
    pub node_bytes: usize,
    /// The encoding of the one-time keys.
    pub encoding: Encoding,
    /// With a checksum, the bits of a Winternitz digit: lg w, which RFC 8554 calls w.
    pub log_w: usize,
    /// With a constant sum, its code.
    pub constant_sum: ConstantSum,
    /// Whether F, H and T_l mask their inputs, as in the robust sets of SPHINCS+.
    #[hax_lib::refine(!robust || has_robust(suite))]
    pub robust: bool,
    /// The row of HASH_FUNCTIONS that the suite is built on.
    #[hax_lib::refine(is_suite(suite, hash, node_bytes))]
    pub hash: usize,
    /// The seed of the public keys and masks. For LMS, the identifier I.
    pub public_seed: [u8; MAX_SEED_BYTES],
    /// The hash that has absorbed all that comes before an address: for inputs of one node, and for
    /// longer ones.
    #[hax_lib::refine(are_seeded(seeded, suite, hash, node_bytes))]
    #[hax_lib::refine(!robust || suite != Suite::SlhSha2 || node_bytes == 16 || seeded[1].block_bytes == 128)]
    pub seeded: [Hash; 2],
    /// The masks of SPHINCS-256, and then zeros. Other suites have zeros alone.
    pub masks: [u8; MASKS_BYTES],
}

/// The length of a block of the hash that takes inputs of `size` bytes.
pub fn seeded_block_bytes(instance: &Instance, size: usize) -> usize {
    if size > instance.node_bytes {
        instance.seeded[1].block_bytes
    } else {
        instance.seeded[0].block_bytes
    }
}

/// What a tree is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TreeKind {
    /// It compresses a one-time public key to a leaf.
    LTree,
    /// Its leaves are one-time keys.
    Merkle,
    /// Its leaves are the secrets of a few-time key. The trees of one key stand side by side, and
    /// count their positions together.
    Fors,
}

/// Which of a key's trees a hash belongs to.
#[derive(Clone, Copy)]
pub struct Tree {
    /// What the tree is for.
    pub kind: TreeKind,
    /// Its layer in a hypertree. A lone tree is in layer 0.
    pub layer: u32,
    /// Its number within the layer. An L-tree of K2SN-MSS has the index of its leaf.
    pub number: u64,
    /// For FORS, the leaf of that tree which signs its public key.
    pub key_pair: u32,
}

/// A place in a tree.
#[derive(Clone, Copy)]
pub struct NodeId {
    /// The height above the leaves.
    pub level: u32,
    /// The count of nodes to its left.
    pub position: u32,
}
