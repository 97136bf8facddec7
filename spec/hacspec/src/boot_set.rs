//! The one parameter set of the verifier for boot loaders.
//!
//! These constants are the parameters of its extracted C, where BOOT_X is the build's HG_BOOT_X.
//! The values here are those of SLH-DSA-SHA2-128s. A constant that a scheme does not have is 0.

use crate::hash::HASH_SHA256;
use crate::instance::Suite;

/// The hash functions, and with them the scheme.
pub const BOOT_SUITE: Suite = Suite::SlhSha2;
/// The row of HASH_FUNCTIONS that the suite is built on.
pub const BOOT_HASH: usize = HASH_SHA256;
/// The length of a node.
pub const BOOT_N: usize = 16;
/// The type code of XMSS or XMSS^MT. Those of LMS are arguments, since each level has its own.
pub const BOOT_CODE: u32 = 0;
/// The bits of a Winternitz digit.
pub const BOOT_LOG_W: usize = 4;
/// The height of one tree.
pub const BOOT_HEIGHT: usize = 9;
/// The number of layers of SLH-DSA or XMSS^MT.
pub const BOOT_D: usize = 7;
/// The height of a FORS tree.
pub const BOOT_A: usize = 12;
/// The number of FORS trees.
pub const BOOT_K: usize = 14;
/// The length of the number that starts a signature: the count of HSS, or the index of XMSS.
pub const BOOT_LEAD_BYTES: usize = 0;
/// The length of a public key.
pub const BOOT_KEY_BYTES: usize = 32;
/// The length of a signature.
pub const BOOT_SIGNATURE_BYTES: usize = 7856;
/// The length of a hash's state: 32 for SHA-256 alone, 64 with SHA-512, and 200 for SHAKE.
pub const BOOT_STATE_BYTES: usize = 32;
/// The length of its buffer: 64 for SHA-256 alone, 128 with SHA-512, and 1, unused, for SHAKE.
pub const BOOT_BLOCK_BYTES: usize = 64;
/// Whether the build has its own hash in the place of `boot_hash`. That one is never copied.
pub const BOOT_HOOKED: bool = false;
