//! The twelve hash functions that FIPS 205 names, behind one interface, and HMAC and MGF1 on them.

use crate::bytes::{min_length, store_be};
use crate::keccak::{
    SHA3_SUFFIX, SHAKE_SUFFIX, Sponge, sponge_absorb, sponge_finish, sponge_start,
};
use crate::prelude::Secret;
use crate::sha2::{Sha2, sha2_absorb, sha2_finish, sha2_start};

/// The longest digest.
pub const HASH_MAX_BYTES: usize = 64;

/// How a hash function is built.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HashFamily {
    /// FIPS 180-4.
    Sha2,
    /// FIPS 202, with a fixed length of output.
    Sha3,
    /// FIPS 202, with any length of output.
    Shake,
}

/// A hash function.
pub struct HashFunction {
    /// Its name in NIST's test vectors.
    pub name: &'static str,
    /// How it is built.
    pub family: HashFamily,
    /// The length of a block.
    pub block_bytes: usize,
    /// The length of its digest. For SHAKE, that of a pre-hash.
    pub output_bytes: usize,
}

/// The number of hash functions.
pub const HASH_COUNT: usize = 12;
/// The row of SHA-256.
pub const HASH_SHA256: usize = 0;
/// The row of SHA-512.
pub const HASH_SHA512: usize = 2;
/// The row of SHAKE128.
pub const HASH_SHAKE128: usize = 10;
/// The row of SHAKE256.
pub const HASH_SHAKE256: usize = 11;

/// The hash functions. Row k has the object identifier 2.16.840.1.101.3.4.2.(k + 1).
#[rustfmt::skip]
pub const HASH_FUNCTIONS: [HashFunction; HASH_COUNT] = [
    HashFunction { name: "SHA2-256", family: HashFamily::Sha2, block_bytes: 64, output_bytes: 32 },
    HashFunction { name: "SHA2-384", family: HashFamily::Sha2, block_bytes: 128, output_bytes: 48 },
    HashFunction { name: "SHA2-512", family: HashFamily::Sha2, block_bytes: 128, output_bytes: 64 },
    HashFunction { name: "SHA2-224", family: HashFamily::Sha2, block_bytes: 64, output_bytes: 28 },
    HashFunction { name: "SHA2-512/224", family: HashFamily::Sha2, block_bytes: 128, output_bytes: 28 },
    HashFunction { name: "SHA2-512/256", family: HashFamily::Sha2, block_bytes: 128, output_bytes: 32 },
    HashFunction { name: "SHA3-224", family: HashFamily::Sha3, block_bytes: 144, output_bytes: 28 },
    HashFunction { name: "SHA3-256", family: HashFamily::Sha3, block_bytes: 136, output_bytes: 32 },
    HashFunction { name: "SHA3-384", family: HashFamily::Sha3, block_bytes: 104, output_bytes: 48 },
    HashFunction { name: "SHA3-512", family: HashFamily::Sha3, block_bytes: 72, output_bytes: 64 },
    HashFunction { name: "SHAKE-128", family: HashFamily::Shake, block_bytes: 168, output_bytes: 32 },
    HashFunction { name: "SHAKE-256", family: HashFamily::Shake, block_bytes: 136, output_bytes: 64 },
];

/// A hash that is still absorbing. Its family uses one of the two states.
#[derive(Clone, Copy)]
pub struct Hash {
    /// How it is built.
    pub family: HashFamily,
    /// The state of SHA-2.
    pub sha2: Sha2,
    /// The state of SHA-3 and SHAKE.
    pub sponge: Sponge,
}

/// The function in `row` of HASH_FUNCTIONS, before any input.
#[hax_lib::requires(row < HASH_COUNT)]
pub fn hash_start(row: usize) -> Hash {
    let function = &HASH_FUNCTIONS[row];
    Hash {
        family: function.family,
        sha2: sha2_start(
            function.block_bytes,
            if function.family == HashFamily::Sha2 { function.output_bytes } else { 64 },
        ),
        sponge: sponge_start(function.block_bytes),
    }
}

/// Absorbs the next piece of the message.
pub fn hash_absorb(hash: &mut Hash, piece: &[u8]) {
    match hash.family {
        HashFamily::Sha2 => sha2_absorb(&mut hash.sha2, piece),
        _ => sponge_absorb(&mut hash.sponge, piece),
    }
}

/// Fills `output` with the digest, or with its start. This uses the hash up.
pub fn hash_finish(output: &mut [u8], hash: &mut Hash) {
    match hash.family {
        HashFamily::Sha2 => sha2_finish(output, &mut hash.sha2),
        HashFamily::Sha3 => sponge_finish(output, &mut hash.sponge, SHA3_SUFFIX),
        HashFamily::Shake => sponge_finish(output, &mut hash.sponge, SHAKE_SUFFIX),
    }
}

/// The hash that has absorbed one block: `key`, filled up with zeros, ⊕ `pad`.
#[hax_lib::requires(key.len() <= HASH_FUNCTIONS[row].block_bytes && HASH_FUNCTIONS[row].family == HashFamily::Sha2)]
pub fn hmac_padded(row: usize, key: &[u8], pad: u8) -> Secret<Hash> {
    let mut block: Secret<[u8; 128]> = Secret([pad; 128]);
    for k in 0..key.len() {
        block[k] ^= key[k];
    }
    let mut hash = Secret(hash_start(row));
    hash_absorb(&mut hash, &block[..HASH_FUNCTIONS[row].block_bytes]);
    hash
}

/// The inner hash of HMAC (FIPS 198-1). The message comes next.
pub fn hmac_start(row: usize, key: &[u8]) -> Secret<Hash> {
    hmac_padded(row, key, 0x36)
}

/// Fills `output` with the start of the HMAC whose inner hash this is.
pub fn hmac_finish(output: &mut [u8], row: usize, key: &[u8], inner: &mut Hash) {
    let length = HASH_FUNCTIONS[row].output_bytes;
    let mut digest: Secret<[u8; HASH_MAX_BYTES]> = Secret([0; HASH_MAX_BYTES]);
    hash_finish(&mut digest[..length], inner);
    let mut outer = hmac_padded(row, key, 0x5c);
    hash_absorb(&mut outer, &digest[..length]);
    hash_finish(output, &mut outer);
}

/// Fills `mask` with MGF1(seed) (RFC 8017, B.2.1).
pub fn mgf1(mask: &mut [u8], row: usize, seed: &[u8]) {
    let length = HASH_FUNCTIONS[row].output_bytes;
    let mut counter: [u8; 4] = [0; 4];
    let mut digest: [u8; HASH_MAX_BYTES] = [0; HASH_MAX_BYTES];
    for k in 0..(mask.len() + length - 1) / length {
        store_be(&mut counter, k as u64);
        let mut hash = hash_start(row);
        hash_absorb(&mut hash, seed);
        hash_absorb(&mut hash, &counter);
        hash_finish(&mut digest[..length], &mut hash);
        let count = min_length(length, mask.len() - length * k);
        mask[length * k..length * k + count].copy_from_slice(&digest[..count]);
    }
}
