//! The parameter sets of the five classic schemes. `docs/schemes/classics.md` works out their security.

use crate::hors::{LAMPORT_BYTES, LAMPORT_KEY_BYTES};
use crate::horst::{HORST_BYTES, HORST_DIGEST_BYTES};

/// The length of a node, of R, and of each third of a seed.
pub const CLASSIC_N: usize = 32;
/// The length of a seed: SK.seed ‖ SK.prf ‖ PK.seed.
pub const CLASSIC_SEED_BYTES: usize = 3 * CLASSIC_N;
/// The length of BE32(index) ‖ R, with which a signature starts.
pub const CLASSIC_PREFIX_BYTES: usize = 4 + CLASSIC_N;
/// The longest digest.
pub const CLASSIC_MAX_DIGEST_BYTES: usize = 80;
/// The longest public key.
pub const CLASSIC_MAX_KEY_BYTES: usize = CLASSIC_N + 32768;

/// The number of chains of WOTS+.
pub const CLASSIC_CHAINS: usize = 67;
/// The height of the Merkle scheme's tree.
pub const CLASSIC_MERKLE_HEIGHT: u32 = 10;
/// The length of its path, with which its signature ends.
pub const CLASSIC_PATH_BYTES: usize = CLASSIC_N * CLASSIC_MERKLE_HEIGHT as usize;
/// lg t, where HORS has t secrets.
pub const CLASSIC_HORS_BITS: usize = 10;
/// The number of those that a signature shows.
pub const CLASSIC_HORS_K: usize = 64;

/// The schemes, by the code that keeps their hashes apart from each other's and the standards'.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Classic {
    /// Lamport's one-time signature.
    Lamport = 0x81,
    /// WOTS+, as in RFC 8391.
    Wots = 0x82,
    /// A Merkle tree of Lamport keys.
    Merkle = 0x83,
    /// HORS.
    Hors = 0x84,
    /// HORST, as in SPHINCS-256.
    Horst = 0x85,
}

/// A parameter set.
#[hax_lib::attributes]
pub struct ClassicSet {
    /// Its name.
    pub name: &'static str,
    /// Its scheme.
    #[hax_lib::refine(scheme == Classic::Lamport || scheme == Classic::Wots || scheme == Classic::Merkle
        || scheme == Classic::Hors || scheme == Classic::Horst)]
    pub scheme: Classic,
    /// How many signatures a key may make.
    pub signatures: u32,
    /// The length of the digest that it signs.
    #[hax_lib::refine(scheme == Classic::Hors || scheme == Classic::Horst || digest_bytes == CLASSIC_N)]
    #[hax_lib::refine(scheme != Classic::Hors || digest_bytes == CLASSIC_HORS_K * CLASSIC_HORS_BITS / 8)]
    #[hax_lib::refine(scheme != Classic::Horst || digest_bytes == HORST_DIGEST_BYTES)]
    pub digest_bytes: usize,
    /// The length of a public key, after PK.seed.
    #[hax_lib::refine(scheme != Classic::Lamport || key_body_bytes == LAMPORT_KEY_BYTES)]
    #[hax_lib::refine(scheme != Classic::Wots || key_body_bytes == CLASSIC_N * CLASSIC_CHAINS)]
    #[hax_lib::refine(scheme != Classic::Hors || key_body_bytes == CLASSIC_N << CLASSIC_HORS_BITS)]
    #[hax_lib::refine((scheme != Classic::Merkle && scheme != Classic::Horst) || key_body_bytes == CLASSIC_N)]
    pub key_body_bytes: usize,
    /// The length of a signature, after its prefix.
    #[hax_lib::refine(scheme != Classic::Lamport || body_bytes == LAMPORT_BYTES)]
    #[hax_lib::refine(scheme != Classic::Wots || body_bytes == CLASSIC_N * CLASSIC_CHAINS)]
    #[hax_lib::refine(scheme != Classic::Merkle || body_bytes == 2 * LAMPORT_BYTES + CLASSIC_PATH_BYTES)]
    #[hax_lib::refine(scheme != Classic::Hors || body_bytes == CLASSIC_N * CLASSIC_HORS_K)]
    #[hax_lib::refine(scheme != Classic::Horst || body_bytes == HORST_BYTES)]
    pub body_bytes: usize,
}

/// The number of parameter sets.
pub const CLASSIC_SET_COUNT: usize = 5;

/// The parameter sets.
#[rustfmt::skip]
pub const CLASSIC_SETS: [ClassicSet; CLASSIC_SET_COUNT] = [
    ClassicSet { name: "Lamport-SHA256", scheme: Classic::Lamport, signatures: 1, digest_bytes: 32, key_body_bytes: LAMPORT_KEY_BYTES, body_bytes: LAMPORT_BYTES },
    ClassicSet { name: "WOTSP-SHA256-W16", scheme: Classic::Wots, signatures: 1, digest_bytes: 32, key_body_bytes: CLASSIC_N * CLASSIC_CHAINS, body_bytes: CLASSIC_N * CLASSIC_CHAINS },
    ClassicSet { name: "Merkle-SHA256-H10", scheme: Classic::Merkle, signatures: 1 << CLASSIC_MERKLE_HEIGHT, digest_bytes: 32, key_body_bytes: CLASSIC_N, body_bytes: 2 * LAMPORT_BYTES + CLASSIC_PATH_BYTES },
    ClassicSet { name: "HORS-SHA256-T10-K64", scheme: Classic::Hors, signatures: 4, digest_bytes: CLASSIC_HORS_K * CLASSIC_HORS_BITS / 8, key_body_bytes: CLASSIC_N << CLASSIC_HORS_BITS, body_bytes: CLASSIC_N * CLASSIC_HORS_K },
    ClassicSet { name: "HORST-SHA256-T16-K32", scheme: Classic::Horst, signatures: 128, digest_bytes: HORST_DIGEST_BYTES, key_body_bytes: CLASSIC_N, body_bytes: HORST_BYTES },
];

/// The length of a public key.
pub fn classic_key_bytes(set: &ClassicSet) -> usize {
    CLASSIC_N + set.key_body_bytes
}

/// The length of a signature.
pub fn classic_signature_bytes(set: &ClassicSet) -> usize {
    CLASSIC_PREFIX_BYTES + set.body_bytes
}
