//! The parameter sets of SLH-DSA (FIPS 205, table 2, and the draft of SP 800-230) and their sizes.

use crate::instance::{Status, Suite};
use crate::wots::wots_chains;

/// The longest n.
pub const SLH_MAX_N: usize = 32;
/// The longest message digest m.
pub const SLH_MAX_M: usize = 49;
/// The most signatures that a key of a draft set may make.
pub const SLH_DRAFT_SIGNATURES: u64 = 0x100_0000;

/// A parameter set. Its seed is SK.seed ‖ SK.prf ‖ PK.seed, its public key PK.seed ‖ PK.root, and
/// its private key the seed and then PK.root.
pub struct SlhSet {
    /// Its name.
    pub name: &'static str,
    /// Whether it is from the standard or from the draft.
    pub status: Status,
    /// Its hash functions.
    pub suite: Suite,
    /// The last arc of its object identifier, under 2.16.840.1.101.3.4.3. A draft has none, and 0.
    pub oid: u8,
    /// The length of a node, and of each part of a key.
    pub n: usize,
    /// The height of the hypertree.
    pub h: usize,
    /// The number of its layers.
    pub d: usize,
    /// The height of a FORS tree.
    pub a: usize,
    /// The number of FORS trees.
    pub k: usize,
    /// The bits of a Winternitz digit.
    pub log_w: usize,
}

/// The number of parameter sets.
pub const SLH_SET_COUNT: usize = 18;

/// The parameter sets.
#[rustfmt::skip]
pub const SLH_SETS: [SlhSet; SLH_SET_COUNT] = [
    SlhSet { name: "SLH-DSA-SHA2-128s", status: Status::Standard, suite: Suite::SlhSha2, oid: 20, n: 16, h: 63, d: 7, a: 12, k: 14, log_w: 4 },
    SlhSet { name: "SLH-DSA-SHA2-128f", status: Status::Standard, suite: Suite::SlhSha2, oid: 21, n: 16, h: 66, d: 22, a: 6, k: 33, log_w: 4 },
    SlhSet { name: "SLH-DSA-SHA2-192s", status: Status::Standard, suite: Suite::SlhSha2, oid: 22, n: 24, h: 63, d: 7, a: 14, k: 17, log_w: 4 },
    SlhSet { name: "SLH-DSA-SHA2-192f", status: Status::Standard, suite: Suite::SlhSha2, oid: 23, n: 24, h: 66, d: 22, a: 8, k: 33, log_w: 4 },
    SlhSet { name: "SLH-DSA-SHA2-256s", status: Status::Standard, suite: Suite::SlhSha2, oid: 24, n: 32, h: 64, d: 8, a: 14, k: 22, log_w: 4 },
    SlhSet { name: "SLH-DSA-SHA2-256f", status: Status::Standard, suite: Suite::SlhSha2, oid: 25, n: 32, h: 68, d: 17, a: 9, k: 35, log_w: 4 },
    SlhSet { name: "SLH-DSA-SHAKE-128s", status: Status::Standard, suite: Suite::SlhShake, oid: 26, n: 16, h: 63, d: 7, a: 12, k: 14, log_w: 4 },
    SlhSet { name: "SLH-DSA-SHAKE-128f", status: Status::Standard, suite: Suite::SlhShake, oid: 27, n: 16, h: 66, d: 22, a: 6, k: 33, log_w: 4 },
    SlhSet { name: "SLH-DSA-SHAKE-192s", status: Status::Standard, suite: Suite::SlhShake, oid: 28, n: 24, h: 63, d: 7, a: 14, k: 17, log_w: 4 },
    SlhSet { name: "SLH-DSA-SHAKE-192f", status: Status::Standard, suite: Suite::SlhShake, oid: 29, n: 24, h: 66, d: 22, a: 8, k: 33, log_w: 4 },
    SlhSet { name: "SLH-DSA-SHAKE-256s", status: Status::Standard, suite: Suite::SlhShake, oid: 30, n: 32, h: 64, d: 8, a: 14, k: 22, log_w: 4 },
    SlhSet { name: "SLH-DSA-SHAKE-256f", status: Status::Standard, suite: Suite::SlhShake, oid: 31, n: 32, h: 68, d: 17, a: 9, k: 35, log_w: 4 },
    SlhSet { name: "SLH-DSA-SHA2-128-24", status: Status::Draft, suite: Suite::SlhSha2, oid: 0, n: 16, h: 22, d: 1, a: 24, k: 6, log_w: 2 },
    SlhSet { name: "SLH-DSA-SHA2-192-24", status: Status::Draft, suite: Suite::SlhSha2, oid: 0, n: 24, h: 21, d: 1, a: 25, k: 9, log_w: 3 },
    SlhSet { name: "SLH-DSA-SHA2-256-24", status: Status::Draft, suite: Suite::SlhSha2, oid: 0, n: 32, h: 21, d: 1, a: 25, k: 12, log_w: 2 },
    SlhSet { name: "SLH-DSA-SHAKE-128-24", status: Status::Draft, suite: Suite::SlhShake, oid: 0, n: 16, h: 22, d: 1, a: 24, k: 6, log_w: 2 },
    SlhSet { name: "SLH-DSA-SHAKE-192-24", status: Status::Draft, suite: Suite::SlhShake, oid: 0, n: 24, h: 21, d: 1, a: 25, k: 9, log_w: 3 },
    SlhSet { name: "SLH-DSA-SHAKE-256-24", status: Status::Draft, suite: Suite::SlhShake, oid: 0, n: 32, h: 21, d: 1, a: 25, k: 12, log_w: 2 },
];

/// h′, the height of one tree of the hypertree.
pub fn slh_tree_height(set: &SlhSet) -> usize {
    set.h / set.d
}

/// m, the length of the message digest.
pub fn slh_digest_bytes(set: &SlhSet) -> usize {
    (set.k * set.a + 7) / 8
        + (set.h - slh_tree_height(set) + 7) / 8
        + (slh_tree_height(set) + 7) / 8
}

/// The length of a signature.
pub fn slh_signature_bytes(set: &SlhSet) -> usize {
    set.n * (1 + set.k * (1 + set.a) + set.h + set.d * wots_chains(set.n, set.log_w))
}
