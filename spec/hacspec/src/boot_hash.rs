//! SHA-256, SHA-512 and SHAKE in as little memory as the set allows. A build may replace this module.

use crate::boot_set::{BOOT_BLOCK_BYTES, BOOT_HASH, BOOT_STATE_BYTES};
use crate::bytes::store_be32;
use crate::hash::{HASH_FUNCTIONS, HASH_SHA512};
use crate::keccak_kernels::keccak_permute;
use crate::keccak_permutation::{KECCAK_BYTES, SHAKE_SUFFIX};
use crate::prelude::{array_at, array_at_mut};
use crate::sha2::{SHA512_START, sha2_padding};
use crate::sha2_compress::{sha256_compress, sha512_compress};

/// A hash that is still absorbing. In C it is the hg_boot_hash of the public header.
#[derive(Clone, Copy)]
pub struct BootHash {
    /// The state.
    pub state: [u8; BOOT_STATE_BYTES],
    /// For SHA-2, the part of the current block that has arrived.
    pub block: [u8; BOOT_BLOCK_BYTES],
    /// Whether it is SHA-512.
    pub wide: bool,
    /// How many bytes of the current block it has absorbed.
    pub filled: usize,
    /// How many bytes it has absorbed in all.
    pub length: u64,
}

const BOOT_IS_SPONGE: bool = BOOT_STATE_BYTES == KECCAK_BYTES;
const BOOT_HAS_SHA512: bool = BOOT_BLOCK_BYTES == 128;

fn boot_is_sha512(hash: &BootHash) -> bool {
    BOOT_HASH == HASH_SHA512 || (BOOT_HAS_SHA512 && hash.wide)
}

fn boot_block_bytes(hash: &BootHash) -> usize {
    if boot_is_sha512(hash) { 128 } else { HASH_FUNCTIONS[BOOT_HASH].block_bytes }
}

/// Whether a hash has been started, whatever its memory held before. Only proofs ask.
pub fn boot_hash_is_started(hash: &BootHash) -> bool {
    hash.filled < boot_block_bytes(hash)
}

/// Starts the function in `row` of HASH_FUNCTIONS, which is one that the set uses.
#[hax_lib::ensures(|_| boot_hash_is_started(future(hash)))]
pub fn boot_hash_start(hash: &mut BootHash, row: usize) {
    hash.wide = row == HASH_SHA512;
    hash.filled = 0;
    hash.length = 0;
    if BOOT_IS_SPONGE {
        hash.state = [0; BOOT_STATE_BYTES];
        return;
    }
    let halves: usize = if boot_is_sha512(hash) { 2 } else { 1 };
    for k in 0..8 * halves {
        let word = SHA512_START[k >> (halves - 1)];
        let half = if k & (halves - 1) == 0 { word >> 32 } else { word };
        store_be32(&mut hash.state, 4 * k, half as u32);
    }
}

/// Ends the current block.
#[hax_lib::ensures(|_| future(hash).filled == 0)]
fn boot_hash_block(hash: &mut BootHash) {
    let before = hash.state;
    if BOOT_IS_SPONGE {
        keccak_permute(array_at_mut(&mut hash.state, 0), array_at(&before, 0));
    } else if BOOT_HAS_SHA512 && boot_is_sha512(hash) {
        sha512_compress(
            array_at_mut(&mut hash.state, 0),
            array_at(&before, 0),
            array_at(&hash.block, 0),
        );
    } else {
        sha256_compress(
            array_at_mut(&mut hash.state, 0),
            array_at(&before, 0),
            array_at(&hash.block, 0),
        );
    }
    hash.filled = 0;
}

/// Absorbs the next piece of the message.
#[hax_lib::requires(boot_hash_is_started(hash))]
#[hax_lib::ensures(|_| boot_hash_is_started(future(hash)))]
pub fn boot_hash_absorb(hash: &mut BootHash, piece: &[u8]) {
    hash.length += piece.len() as u64;
    for k in 0..piece.len() {
        hax_lib::loop_invariant!(|_| boot_hash_is_started(hash));
        if BOOT_IS_SPONGE {
            hash.state[hash.filled] ^= piece[k];
        } else {
            hash.block[hash.filled] = piece[k];
        }
        hash.filled += 1;
        if hash.filled == boot_block_bytes(hash) {
            boot_hash_block(hash);
        }
    }
}

/// Fills `output` with the digest, or with its start. This uses the hash up.
#[hax_lib::requires(output.len() <= 64 && output.len() <= BOOT_STATE_BYTES)]
#[hax_lib::requires(boot_hash_is_started(hash))]
#[hax_lib::ensures(|_| boot_hash_is_started(future(hash)))]
pub fn boot_hash_finish(hash: &mut BootHash, output: &mut [u8]) {
    let size = boot_block_bytes(hash);
    if BOOT_IS_SPONGE {
        hash.state[hash.filled] ^= SHAKE_SUFFIX;
        hash.state[size - 1] ^= 0x80;
        boot_hash_block(hash);
    } else {
        let mut padding: [u8; BOOT_BLOCK_BYTES * 9 / 8] = [0; BOOT_BLOCK_BYTES * 9 / 8];
        let count = sha2_padding(&mut padding, size, hash.length);
        boot_hash_absorb(hash, &padding[..count]);
    }
    let length = output.len();
    output.copy_from_slice(&hash.state[..length]);
}
