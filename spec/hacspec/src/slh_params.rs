//! The parameter sets of SLH-DSA (FIPS 205, table 2, and the draft of SP 800-230) and their sizes.

#[cfg(hax)]
use crate::compression::is_sponge;
#[cfg(hax)]
use crate::constant_sum::constant_sum_fits;
#[cfg(hax)]
use crate::hash::{HASH_COUNT, HASH_FUNCTIONS};
use crate::hash::{HASH_SHA256, HASH_SHAKE256};
#[cfg(hax)]
use crate::instance::{MAX_HEIGHT, has_digits, has_robust, is_suite};
use crate::instance::{Status, Suite};
use crate::wots::wots_chains;

/// The longest n.
pub const SLH_MAX_N: usize = 32;
/// The longest message digest m.
pub const SLH_MAX_M: usize = 49;
/// The most signatures that a key of a draft set may make.
pub const SLH_DRAFT_SIGNATURES: u64 = 0x100_0000;

/// Which scheme of the family a set belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SlhVariant {
    /// SLH-DSA.
    Fips205,
    /// Simple SPHINCS+, which reads its FORS indices from the lowest bit up and signs bare messages.
    Simple,
    /// That with masked inputs.
    Robust,
    /// SPHINCS-alpha: simple SPHINCS+ with the constant-sum encoding.
    Alpha,
}

/// A parameter set. Its seed is SK.seed ‖ SK.prf ‖ PK.seed, its public key PK.seed ‖ PK.root, and
/// its private key the seed and then PK.root.
#[hax_lib::attributes]
pub struct SlhSet {
    /// Its name.
    pub name: &'static str,
    /// How far it can be trusted.
    pub status: Status,
    /// Its scheme.
    pub variant: SlhVariant,
    /// Its hash functions.
    #[hax_lib::refine(suite != Suite::K2sn && suite != Suite::Xmss && suite != Suite::Lms && suite != Suite::Sphincs256)]
    #[hax_lib::refine(variant != SlhVariant::Robust || has_robust(suite))]
    pub suite: Suite,
    /// The row of HASH_FUNCTIONS that they are built on.
    pub hash: usize,
    /// The last arc of its object identifier, under 2.16.840.1.101.3.4.3, or 0 for none.
    pub oid: u8,
    /// The length of a node, and of each part of a key.
    #[hax_lib::refine((n == 16 || n == 24 || n == 32) && is_suite(suite, hash, n))]
    pub n: usize,
    /// The height of the hypertree.
    pub h: usize,
    /// The number of its layers.
    #[hax_lib::refine(d > 0 && d <= 22 && h % d == 0 && h / d >= 3 && h / d <= MAX_HEIGHT && h - h / d <= 64)]
    pub d: usize,
    /// The height of a FORS tree.
    #[hax_lib::refine(a > 0 && a <= MAX_HEIGHT)]
    pub a: usize,
    /// The number of FORS trees.
    #[hax_lib::refine(k > 0 && k <= 37 && (d > 1 || (k <= 12 && a >= 4 && h >= 4)))]
    #[hax_lib::refine((k * a + 7) / 8 + (h - h / d + 7) / 8 + (h / d + 7) / 8 <= SLH_MAX_M)]
    pub k: usize,
    /// With a checksum, the bits of a Winternitz digit.
    #[hax_lib::refine(variant == SlhVariant::Alpha || has_digits(n, log_w))]
    #[hax_lib::refine(variant != SlhVariant::Robust || log_w == 4)]
    pub log_w: usize,
    /// With a constant sum, the number of values of a digit.
    pub w: usize,
    /// With a constant sum, the number of digits.
    #[hax_lib::refine(variant != SlhVariant::Alpha || (len > 0 && constant_sum_fits(w, len)))]
    pub len: usize,
}

/// The number of parameter sets.
pub const SLH_SET_COUNT: usize = 18;

/// The parameter sets.
#[rustfmt::skip]
#[cfg_attr(extract, model)]
pub const SLH_SETS: [SlhSet; SLH_SET_COUNT] = [
    SlhSet { name: "SLH-DSA-SHA2-128s", status: Status::Standard, variant: SlhVariant::Fips205, suite: Suite::SlhSha2, hash: HASH_SHA256, oid: 20, n: 16, h: 63, d: 7, a: 12, k: 14, log_w: 4, w: 0, len: 0 },
    SlhSet { name: "SLH-DSA-SHA2-128f", status: Status::Standard, variant: SlhVariant::Fips205, suite: Suite::SlhSha2, hash: HASH_SHA256, oid: 21, n: 16, h: 66, d: 22, a: 6, k: 33, log_w: 4, w: 0, len: 0 },
    SlhSet { name: "SLH-DSA-SHA2-192s", status: Status::Standard, variant: SlhVariant::Fips205, suite: Suite::SlhSha2, hash: HASH_SHA256, oid: 22, n: 24, h: 63, d: 7, a: 14, k: 17, log_w: 4, w: 0, len: 0 },
    SlhSet { name: "SLH-DSA-SHA2-192f", status: Status::Standard, variant: SlhVariant::Fips205, suite: Suite::SlhSha2, hash: HASH_SHA256, oid: 23, n: 24, h: 66, d: 22, a: 8, k: 33, log_w: 4, w: 0, len: 0 },
    SlhSet { name: "SLH-DSA-SHA2-256s", status: Status::Standard, variant: SlhVariant::Fips205, suite: Suite::SlhSha2, hash: HASH_SHA256, oid: 24, n: 32, h: 64, d: 8, a: 14, k: 22, log_w: 4, w: 0, len: 0 },
    SlhSet { name: "SLH-DSA-SHA2-256f", status: Status::Standard, variant: SlhVariant::Fips205, suite: Suite::SlhSha2, hash: HASH_SHA256, oid: 25, n: 32, h: 68, d: 17, a: 9, k: 35, log_w: 4, w: 0, len: 0 },
    SlhSet { name: "SLH-DSA-SHAKE-128s", status: Status::Standard, variant: SlhVariant::Fips205, suite: Suite::SlhShake, hash: HASH_SHAKE256, oid: 26, n: 16, h: 63, d: 7, a: 12, k: 14, log_w: 4, w: 0, len: 0 },
    SlhSet { name: "SLH-DSA-SHAKE-128f", status: Status::Standard, variant: SlhVariant::Fips205, suite: Suite::SlhShake, hash: HASH_SHAKE256, oid: 27, n: 16, h: 66, d: 22, a: 6, k: 33, log_w: 4, w: 0, len: 0 },
    SlhSet { name: "SLH-DSA-SHAKE-192s", status: Status::Standard, variant: SlhVariant::Fips205, suite: Suite::SlhShake, hash: HASH_SHAKE256, oid: 28, n: 24, h: 63, d: 7, a: 14, k: 17, log_w: 4, w: 0, len: 0 },
    SlhSet { name: "SLH-DSA-SHAKE-192f", status: Status::Standard, variant: SlhVariant::Fips205, suite: Suite::SlhShake, hash: HASH_SHAKE256, oid: 29, n: 24, h: 66, d: 22, a: 8, k: 33, log_w: 4, w: 0, len: 0 },
    SlhSet { name: "SLH-DSA-SHAKE-256s", status: Status::Standard, variant: SlhVariant::Fips205, suite: Suite::SlhShake, hash: HASH_SHAKE256, oid: 30, n: 32, h: 64, d: 8, a: 14, k: 22, log_w: 4, w: 0, len: 0 },
    SlhSet { name: "SLH-DSA-SHAKE-256f", status: Status::Standard, variant: SlhVariant::Fips205, suite: Suite::SlhShake, hash: HASH_SHAKE256, oid: 31, n: 32, h: 68, d: 17, a: 9, k: 35, log_w: 4, w: 0, len: 0 },
    SlhSet { name: "SLH-DSA-SHA2-128-24", status: Status::Draft, variant: SlhVariant::Fips205, suite: Suite::SlhSha2, hash: HASH_SHA256, oid: 0, n: 16, h: 22, d: 1, a: 24, k: 6, log_w: 2, w: 0, len: 0 },
    SlhSet { name: "SLH-DSA-SHA2-192-24", status: Status::Draft, variant: SlhVariant::Fips205, suite: Suite::SlhSha2, hash: HASH_SHA256, oid: 0, n: 24, h: 21, d: 1, a: 25, k: 9, log_w: 3, w: 0, len: 0 },
    SlhSet { name: "SLH-DSA-SHA2-256-24", status: Status::Draft, variant: SlhVariant::Fips205, suite: Suite::SlhSha2, hash: HASH_SHA256, oid: 0, n: 32, h: 21, d: 1, a: 25, k: 12, log_w: 2, w: 0, len: 0 },
    SlhSet { name: "SLH-DSA-SHAKE-128-24", status: Status::Draft, variant: SlhVariant::Fips205, suite: Suite::SlhShake, hash: HASH_SHAKE256, oid: 0, n: 16, h: 22, d: 1, a: 24, k: 6, log_w: 2, w: 0, len: 0 },
    SlhSet { name: "SLH-DSA-SHAKE-192-24", status: Status::Draft, variant: SlhVariant::Fips205, suite: Suite::SlhShake, hash: HASH_SHAKE256, oid: 0, n: 24, h: 21, d: 1, a: 25, k: 9, log_w: 3, w: 0, len: 0 },
    SlhSet { name: "SLH-DSA-SHAKE-256-24", status: Status::Draft, variant: SlhVariant::Fips205, suite: Suite::SlhShake, hash: HASH_SHAKE256, oid: 0, n: 32, h: 21, d: 1, a: 25, k: 12, log_w: 2, w: 0, len: 0 },
];

/// h′, the height of one tree of the hypertree.
pub fn slh_tree_height(set: &SlhSet) -> usize {
    set.h / set.d
}

/// len, the number of chains of a one-time key.
#[hax_lib::ensures(|result| result
    == if set.variant == SlhVariant::Alpha { set.len } else { wots_chains(set.n, set.log_w) })]
pub fn slh_chains(set: &SlhSet) -> usize {
    if set.variant == SlhVariant::Alpha { set.len } else { wots_chains(set.n, set.log_w) }
}

/// m, the length of the message digest.
pub fn slh_digest_bytes(set: &SlhSet) -> usize {
    (set.k * set.a + 7) / 8
        + (set.h - slh_tree_height(set) + 7) / 8
        + (slh_tree_height(set) + 7) / 8
}

/// The length of the parts of d layers. Proofs take its several forms from here.
#[hax_lib::requires(n > 0 && n <= SLH_MAX_N && d <= 22 && len > 0 && len < 1 << 9 && height <= MAX_HEIGHT)]
#[hax_lib::ensures(|result| result == d * (n * len + n * height) && result == n * (d * height + d * len))]
#[hax_lib::ensures(|result| result % (n * len + n * height) == 0)]
pub fn slh_layers_bytes(n: usize, d: usize, len: usize, height: usize) -> usize {
    d * (n * len + n * height)
}

/// The length of a signature.
pub fn slh_signature_bytes(set: &SlhSet) -> usize {
    set.n * (1 + set.k * (1 + set.a) + set.h + set.d * slh_chains(set))
}
