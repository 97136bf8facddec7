//! The tag by which a signer knows that two readings of a message gave the same bytes.
//!
//! SLH-DSA derives R from the first reading and signs the second. If they could differ, whoever
//! supplies them could keep a known R and search for a message with a digest of their choice.
//!
//! Each block goes through NH (Black, Halevi, Krawczyk, Krovetz and Rogaway, CRYPTO 1999) twice,
//! under independent keys, and SHA-256 takes the results. For words of 32 bits, two different blocks
//! have the same NH under one key in 2^32. So two different readings have the same tag with a
//! probability of 2^-64, short of a collision in SHA-256. Neither key nor tag leaves the signer.

use crate::bytes::{bytes_equal, min_length, store_le64};
use crate::hash::{HASH_SHA256, Hash, hash_absorb, hash_finish, hash_start};
use crate::prelude::{Secret, array_at, array_at_mut, declassify, load_le32};
use crate::shake256::{shake256_absorb, shake256_finish, shake256_start};

/// The length of a block of NH.
pub const READING_BLOCK_BYTES: usize = 4096;
/// The length of the two keys of NH.
pub const READING_KEY_BYTES: usize = 2 * READING_BLOCK_BYTES;

const READING_LABEL: [u8; 21] = *b"hashgrove reading v1\0";

/// Derives the key for the readings of one signature. It is secret if either input is.
pub fn reading_key(key: &mut [u8; READING_KEY_BYTES], sk_prf: &[u8], random: &[u8]) {
    let mut sponge = Secret(shake256_start());
    shake256_absorb(&mut sponge, &READING_LABEL);
    shake256_absorb(&mut sponge, sk_prf);
    shake256_absorb(&mut sponge, random);
    shake256_finish(key, &mut sponge);
}

/// The tag of a reading that has not begun.
pub fn reading_start() -> Hash {
    hash_start(HASH_SHA256)
}

/// Absorbs both values of NH for a block, and the number of its bytes that are the message's.
#[inline]
pub fn reading_block(
    tag: &mut Hash,
    key: &[u8; READING_KEY_BYTES],
    block: &[u8; READING_BLOCK_BYTES],
    length: usize,
) {
    let half = READING_BLOCK_BYTES / 2;
    let mut first: u64 = 0;
    let mut second: u64 = 0;
    for k in 0..half / 4 {
        let x = load_le32(array_at(block, 4 * k));
        let y = load_le32(array_at(block, half + 4 * k));
        let x1 = x.wrapping_add(load_le32(array_at(key, 4 * k)));
        let y1 = y.wrapping_add(load_le32(array_at(key, half + 4 * k)));
        let x2 = x.wrapping_add(load_le32(array_at(key, 2 * half + 4 * k)));
        let y2 = y.wrapping_add(load_le32(array_at(key, 3 * half + 4 * k)));
        first = first.wrapping_add(x1 as u64 * y1 as u64);
        second = second.wrapping_add(x2 as u64 * y2 as u64);
    }
    let mut record: Secret<[u8; 24]> = Secret([0; 24]);
    store_le64(array_at_mut(&mut record.0, 0), first);
    store_le64(array_at_mut(&mut record.0, 8), second);
    store_le64(array_at_mut(&mut record.0, 16), length as u64);
    hash_absorb(tag, &record.0);
}

/// Absorbs the next piece. Both readings must be cut into pieces at the same places.
#[inline]
pub fn reading_absorb(tag: &mut Hash, key: &[u8; READING_KEY_BYTES], piece: &[u8]) {
    for k in 0..(piece.len() + READING_BLOCK_BYTES - 1) / READING_BLOCK_BYTES {
        let start = READING_BLOCK_BYTES * k;
        let length = min_length(READING_BLOCK_BYTES, piece.len() - start);
        if length == READING_BLOCK_BYTES {
            reading_block(tag, key, array_at(piece, start), length);
        } else {
            let mut padded: [u8; READING_BLOCK_BYTES] = [0; READING_BLOCK_BYTES];
            padded[..length].copy_from_slice(&piece[start..start + length]);
            reading_block(tag, key, &padded, length);
        }
    }
}

/// Whether two readings have the same tag. This uses both up.
pub fn readings_agree(first: &mut Hash, second: &mut Hash) -> bool {
    let mut a: Secret<[u8; 32]> = Secret([0; 32]);
    let mut b: Secret<[u8; 32]> = Secret([0; 32]);
    hash_finish(&mut a.0, first);
    hash_finish(&mut b.0, second);
    let same: [u8; 1] = [bytes_equal(&a.0, &b.0) as u8];
    declassify(&same);
    same[0] == 1
}
