//! What sets one hash function apart from another: how a block changes its state, and its padding.

use crate::ascon::ascon_step;
use crate::blake::{blake256_compress, blake512_compress};
use crate::bytes::{store_be64, xor_bytes};
use crate::chacha12::chacha12_step;
use crate::keccak_kernels::keccak_x1;
use crate::keccak_permutation::{KECCAK_BYTES, SHA3_SUFFIX, SHAKE_SUFFIX};
use crate::lsh::{lsh256_compress, lsh512_compress};
use crate::prelude::{Secret, array_at, array_at_mut};
use crate::sha2::{sha2_blocks, sha2_padding};
use crate::tandem_dm::{tandem_dm_cham, tandem_dm_lea};

/// The length of the longest block, and of the longest padding.
pub const HASH_MAX_BLOCK_BYTES: usize = 256;

/// How a hash function is built. Where a family has two widths, the length of a block tells them apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HashFamily {
    /// FIPS 180-4.
    Sha2,
    /// FIPS 202, with a fixed length of output.
    Sha3,
    /// FIPS 202, with any length of output.
    Shake,
    /// The sponge of Ascon-Hash v1.2, with any length of output.
    Ascon,
    /// The sponge of SPHINCS-256's F and H. It has no padding.
    ChaCha12,
    /// LSH-256-256 and LSH-512-512.
    Lsh,
    /// Tandem-DM on CHAM-128/256.
    TandemCham,
    /// Tandem-DM on LEA-256.
    TandemLea,
    /// BLAKE-256 and BLAKE-512.
    Blake,
}

/// A state, in as many of these bytes as its family needs.
pub type HashState = [u8; KECCAK_BYTES];

/// Whether a family is built on Keccak.
#[inline]
pub fn is_keccak(family: HashFamily) -> bool {
    family == HashFamily::Sha3 || family == HashFamily::Shake
}

/// Whether a family's output may have any length.
#[inline]
pub fn is_sponge(family: HashFamily) -> bool {
    is_keccak(family) || family == HashFamily::Ascon
}

/// Whether a family can take blocks of this size.
pub fn has_block(family: HashFamily, size: usize) -> bool {
    match family {
        HashFamily::Sha3 => size > 0 && size <= KECCAK_BYTES,
        HashFamily::Shake => size > 0 && size <= KECCAK_BYTES,
        HashFamily::Ascon => size == 8,
        HashFamily::ChaCha12 => size == 32,
        HashFamily::Lsh => size == 128 || size == 256,
        HashFamily::TandemCham => size == 16,
        HashFamily::TandemLea => size == 16,
        _ => size == 64 || size == 128,
    }
}

/// What `length` bytes leave over whole blocks, if their size is a power of two up to 128, and else
/// `length`. Contracts use it, since a solver is slow to divide by a variable.
pub fn block_rest(size: usize, length: u64) -> u64 {
    if size == 8 {
        return length % 8;
    }
    if size == 16 || size == 32 {
        return if size == 16 { length % 16 } else { length % 32 };
    }
    if size == 64 || size == 128 {
        return if size == 64 { length % 64 } else { length % 128 };
    }
    length
}

/// Takes `before` through one block, to `next`. This may change `before`. Only BLAKE reads `bits`.
#[hax_lib::requires(family != HashFamily::Sha2)]
#[hax_lib::requires(has_block(family, block.len()))]
fn compress(
    next: &mut HashState,
    before: &mut HashState,
    family: HashFamily,
    block: &[u8],
    bits: u64,
) {
    if is_keccak(family) {
        xor_bytes(&mut before[..block.len()], block);
        keccak_x1(next, before);
    } else if family == HashFamily::Ascon {
        ascon_step(array_at_mut(next, 0), array_at(before, 0), array_at(block, 0));
    } else if family == HashFamily::ChaCha12 {
        chacha12_step(array_at_mut(next, 0), array_at(before, 0), array_at(block, 0));
    } else if family == HashFamily::TandemCham {
        tandem_dm_cham(array_at_mut(next, 0), array_at(before, 0), array_at(block, 0));
    } else if family == HashFamily::TandemLea {
        tandem_dm_lea(array_at_mut(next, 0), array_at(before, 0), array_at(block, 0));
    } else if family == HashFamily::Lsh && block.len() == 128 {
        lsh256_compress(array_at_mut(next, 0), array_at(before, 0), array_at(block, 0));
    } else if family == HashFamily::Lsh {
        lsh512_compress(array_at_mut(next, 0), array_at(before, 0), array_at(block, 0));
    } else if block.len() == 64 {
        blake256_compress(array_at_mut(next, 0), array_at(before, 0), array_at(block, 0), bits);
    } else {
        blake512_compress(array_at_mut(next, 0), array_at(before, 0), array_at(block, 0), bits);
    }
}

/// Takes `state` through whole blocks of `size` bytes. They start at byte `start` of a padded message,
/// of which the first `length` bytes are no padding.
#[hax_lib::requires(size > 0 && blocks.len() % size == 0)]
#[hax_lib::requires(has_block(family, size))]
pub fn compress_blocks(
    state: &mut HashState,
    family: HashFamily,
    size: usize,
    blocks: &[u8],
    start: u64,
    length: u64,
) {
    if family == HashFamily::Sha2 {
        sha2_blocks(array_at_mut(state, 0), size, blocks);
        return;
    }
    let mut before: Secret<HashState> = Secret([0; KECCAK_BYTES]);
    for k in 0..blocks.len() / size {
        // BLAKE counts the message's bits up to the end of a block, or none if the block has none.
        let first = start + (size * k) as u64;
        let end = if first + size as u64 > length { length } else { first + size as u64 };
        let bits: u64 = if first < length { 8 * end } else { 0 };
        before.0 = *state;
        compress(state, &mut before, family, &blocks[size * k..size * k + size], bits);
    }
}

/// Turns zeros into the padding of a message of `length` bytes, whose last block has `filled` of its
/// `size`, and gives its length. Tandem-DM's authors define none, and this one is ours.
#[hax_lib::requires(filled < size && size <= HASH_MAX_BLOCK_BYTES)]
#[hax_lib::requires(has_block(family, size))]
#[hax_lib::ensures(|result| result <= HASH_MAX_BLOCK_BYTES)]
#[hax_lib::ensures(|result| result <= size + 16)]
#[hax_lib::ensures(|result| result == size - filled || (!is_keccak(family) && family != HashFamily::Lsh))]
#[hax_lib::ensures(|result| filled + result == size || filled + result == 2 * size
    || (family == HashFamily::Sha2 || family == HashFamily::Blake) && filled as u64 != block_rest(size, length))]
#[inline]
pub fn hash_padding(
    zeros: &mut [u8; HASH_MAX_BLOCK_BYTES],
    family: HashFamily,
    size: usize,
    filled: usize,
    length: u64,
) -> usize {
    if family == HashFamily::Sha2 || family == HashFamily::Blake {
        let end = sha2_padding(zeros, size, length);
        zeros[end - size / 8 - 1] |= (family == HashFamily::Blake) as u8;
        return end;
    }
    let mut count = size - filled;
    zeros[0] = 0x80;
    if is_keccak(family) {
        zeros[0] = if family == HashFamily::Shake { SHAKE_SUFFIX } else { SHA3_SUFFIX };
        zeros[count - 1] ^= 0x80;
    } else if family == HashFamily::TandemCham || family == HashFamily::TandemLea {
        count += size * (count <= 8) as usize;
        store_be64(zeros, count - 8, 8 * length);
    }
    count
}
