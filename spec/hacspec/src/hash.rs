//! Every hash function behind one interface, for messages that arrive in pieces, and HMAC and MGF1.

use crate::ascon::ASCON_HASH_START;
use crate::bytes::{min_length, store_be, xor_bytes};
use crate::compression::{
    HASH_MAX_BLOCK_BYTES, HashFamily, HashState, block_rest, compress_blocks, hash_padding,
    is_keccak,
};
#[cfg(hax)]
use crate::compression::{has_block, is_sponge};
use crate::keccak_permutation::KECCAK_BYTES;
use crate::lsh::{LSH256_START, LSH512_START};
use crate::prelude::{Secret, array_at_mut};
use crate::sha2::sha2_start;
use crate::tandem_dm::TANDEM_DM_KXMSS_START;

/// The longest digest.
pub const HASH_MAX_BYTES: usize = 64;

/// The half of its first state that SPHINCS-256 never changes.
const CHACHA12_CAPACITY: [u8; 32] = *b"expand 32-byte to 64-byte state!";

/// A hash function.
pub struct HashFunction {
    /// Its name, which for a standard is that in NIST's test vectors.
    pub name: &'static str,
    /// How it is built.
    pub family: HashFamily,
    /// The length of a block.
    pub block_bytes: usize,
    /// The length of its digest. For SHAKE, that of a pre-hash.
    pub output_bytes: usize,
}

/// The number of hash functions.
pub const HASH_COUNT: usize = 22;
/// The number of those that FIPS 205 names. They come first.
pub const HASH_STANDARD_COUNT: usize = 12;
/// The row of SHA-256.
pub const HASH_SHA256: usize = 0;
/// The row of SHA-512.
pub const HASH_SHA512: usize = 2;
/// The row of SHAKE128.
pub const HASH_SHAKE128: usize = 10;
/// The row of SHAKE256.
pub const HASH_SHAKE256: usize = 11;
/// The row of Ascon-Hash v1.2.
pub const HASH_ASCON: usize = 12;
/// The row of LSH-256-256.
pub const HASH_LSH256: usize = 13;
/// The row of LSH-512-512.
pub const HASH_LSH512: usize = 14;
/// The row of Tandem-DM on CHAM that starts from zeros, as in K-SPHINCS+.
pub const HASH_TDM_CHAM: usize = 15;
/// The same on LEA.
pub const HASH_TDM_LEA: usize = 16;
/// The row of Tandem-DM on CHAM with the first state of K-XMSS.
pub const HASH_KXMSS_CHAM: usize = 17;
/// The same on LEA.
pub const HASH_KXMSS_LEA: usize = 18;
/// The row of SPHINCS-256's F, for 32 bytes, and H, for 64.
pub const HASH_CHACHA12: usize = 19;
/// The row of BLAKE-256.
pub const HASH_BLAKE256: usize = 20;
/// The row of BLAKE-512.
pub const HASH_BLAKE512: usize = 21;

/// The hash functions. A standard one in row k has the object identifier 2.16.840.1.101.3.4.2.(k + 1).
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
    HashFunction { name: "Ascon-v1.2", family: HashFamily::Ascon, block_bytes: 8, output_bytes: 32 },
    HashFunction { name: "LSH-256-256", family: HashFamily::Lsh, block_bytes: 128, output_bytes: 32 },
    HashFunction { name: "LSH-512-512", family: HashFamily::Lsh, block_bytes: 256, output_bytes: 64 },
    HashFunction { name: "TDM-CHAM", family: HashFamily::TandemCham, block_bytes: 16, output_bytes: 32 },
    HashFunction { name: "TDM-LEA", family: HashFamily::TandemLea, block_bytes: 16, output_bytes: 32 },
    HashFunction { name: "K-XMSS-TDM-CHAM", family: HashFamily::TandemCham, block_bytes: 16, output_bytes: 32 },
    HashFunction { name: "K-XMSS-TDM-LEA", family: HashFamily::TandemLea, block_bytes: 16, output_bytes: 32 },
    HashFunction { name: "SPHINCS-256-ChaCha12", family: HashFamily::ChaCha12, block_bytes: 32, output_bytes: 32 },
    HashFunction { name: "BLAKE-256", family: HashFamily::Blake, block_bytes: 64, output_bytes: 32 },
    HashFunction { name: "BLAKE-512", family: HashFamily::Blake, block_bytes: 128, output_bytes: 64 },
];

/// A hash that is still absorbing.
#[hax_lib::attributes]
#[derive(Clone, Copy)]
pub struct Hash {
    /// How it is built.
    pub family: HashFamily,
    /// Whether it pads its message. If not, it drops a last block that is not whole.
    pub padded: bool,
    /// The length of a block.
    #[hax_lib::refine(has_block(family, block_bytes) && (padded || block_bytes == 16 || block_bytes == 32))]
    pub block_bytes: usize,
    /// How many bytes of the current block have arrived.
    #[hax_lib::refine(filled < block_bytes)]
    pub filled: usize,
    /// How many bytes it has absorbed.
    pub length: u64,
    /// The state before the current block.
    pub state: HashState,
    /// The current block.
    pub block: [u8; HASH_MAX_BLOCK_BYTES],
}

/// Whether the current block has what `length` bytes leave over, as far as `block_rest` tells.
pub fn hash_leaves(hash: &Hash, length: u64) -> bool {
    let rest = block_rest(hash.block_bytes, length);
    rest == hash.filled as u64 || rest >= hash.block_bytes as u64
}

/// What contracts know of a row of HASH_FUNCTIONS: its family, and for those in trees the size of a block.
/// Z3 cannot see into so long a table.
pub fn is_row(row: usize, family: HashFamily, size: usize) -> bool {
    match family {
        HashFamily::Sha2 => row < 6 && row != if size == 64 { HASH_SHA512 } else { HASH_SHA256 },
        HashFamily::Sha3 => row >= 6 && row < HASH_SHAKE128,
        HashFamily::Shake => {
            (row == HASH_SHAKE128 && size == 168) || (row == HASH_SHAKE256 && size == 136)
        }
        HashFamily::Ascon => row == HASH_ASCON,
        HashFamily::ChaCha12 => row == HASH_CHACHA12,
        HashFamily::Lsh => row == if size == 128 { HASH_LSH256 } else { HASH_LSH512 },
        HashFamily::TandemCham => row == HASH_TDM_CHAM || row == HASH_KXMSS_CHAM,
        HashFamily::TandemLea => row == HASH_TDM_LEA || row == HASH_KXMSS_LEA,
        _ => family == HashFamily::Blake && row >= HASH_BLAKE256,
    }
}

/// Whether `hash` is the function in `row`, and has absorbed `length` bytes.
pub fn hash_is(hash: &Hash, row: usize, length: u64) -> bool {
    is_row(row, hash.family, hash.block_bytes) && hash.length == length && hash_leaves(hash, length)
}

/// The function in `row` of HASH_FUNCTIONS, before any input.
#[hax_lib::requires(row < HASH_COUNT)]
#[hax_lib::ensures(|result| hash_is(result, row, 0) && result.padded == (row != HASH_CHACHA12))]
#[hax_lib::ensures(|result| result.family == HASH_FUNCTIONS[row].family)]
#[hax_lib::ensures(|result| result.block_bytes == HASH_FUNCTIONS[row].block_bytes)]
#[cfg_attr(extract, opaque)]
pub fn hash_start(row: usize) -> Hash {
    let function = &HASH_FUNCTIONS[row];
    let mut hash = Hash {
        family: function.family,
        padded: row != HASH_CHACHA12,
        block_bytes: function.block_bytes,
        filled: 0,
        length: 0,
        state: [0; KECCAK_BYTES],
        block: [0; HASH_MAX_BLOCK_BYTES],
    };
    if function.family == HashFamily::Sha2 || function.family == HashFamily::Blake {
        sha2_start(array_at_mut(&mut hash.state, 0), function.block_bytes, function.output_bytes);
    } else if row == HASH_ASCON {
        hash.state[..40].copy_from_slice(&ASCON_HASH_START);
    } else if row == HASH_LSH256 {
        hash.state[..64].copy_from_slice(&LSH256_START);
    } else if row == HASH_LSH512 {
        hash.state[..128].copy_from_slice(&LSH512_START);
    } else if row == HASH_KXMSS_CHAM || row == HASH_KXMSS_LEA {
        hash.state[..32].copy_from_slice(&TANDEM_DM_KXMSS_START);
    } else if row == HASH_CHACHA12 {
        hash.state[32..64].copy_from_slice(&CHACHA12_CAPACITY);
    }
    hash
}

/// The same for inputs of one fixed length in whole blocks, which Tandem-DM does not pad.
#[hax_lib::requires(row < HASH_COUNT)]
#[hax_lib::ensures(|result| hash_is(result, row, 0))]
#[hax_lib::ensures(|result| result.family == HASH_FUNCTIONS[row].family)]
#[hax_lib::ensures(|result| result.block_bytes == HASH_FUNCTIONS[row].block_bytes)]
pub fn hash_start_unpadded(row: usize) -> Hash {
    let mut hash = hash_start(row);
    if hash.family == HashFamily::TandemCham || hash.family == HashFamily::TandemLea {
        hash.padded = false;
    }
    hash
}

/// Takes in the bytes of the padded message that start at byte `start`.
#[hax_lib::requires(hash.filled < hash.block_bytes && hash.block_bytes <= HASH_MAX_BLOCK_BYTES)]
#[hax_lib::ensures(|_| hash_leaves(future(hash), (hash.filled + piece.len()) as u64))]
fn hash_fill(hash: &mut Hash, piece: &[u8], start: u64) {
    let family = hash.family;
    let size = hash.block_bytes;
    let length = hash.length;
    let filled = hash.filled;
    let head = min_length(size - filled, piece.len());
    hash.block[filled..filled + head].copy_from_slice(&piece[..head]);
    hash.filled += head;
    if hash.filled < size {
        return;
    }
    let first = start - filled as u64;
    compress_blocks(&mut hash.state, family, size, &hash.block[..size], first, length);
    hash.filled = 0;
    if head < piece.len() {
        let tail = (piece.len() - head) % size;
        let whole = &piece[head..piece.len() - tail];
        compress_blocks(&mut hash.state, family, size, whole, start + head as u64, length);
        hash.block[..tail].copy_from_slice(&piece[piece.len() - tail..]);
        hash.filled = tail;
    }
}

/// Absorbs the next piece of the message.
#[hax_lib::ensures(|_| hash_leaves(future(hash), (hash.filled + piece.len()) as u64))]
#[hax_lib::ensures(|_| future(hash).length == hash.length.wrapping_add(piece.len() as u64))]
#[cfg_attr(extract, opaque)]
pub fn hash_absorb(hash: &mut Hash, piece: &[u8]) {
    let start = hash.length;
    hash.length += piece.len() as u64;
    hash_fill(hash, piece, start);
}

/// Fills `output` from a sponge that has absorbed its padding.
#[hax_lib::requires(is_sponge(hash.family))]
fn hash_squeeze(output: &mut [u8], hash: &mut Hash) {
    let size = hash.block_bytes;
    let zeros: [u8; KECCAK_BYTES] = [0; KECCAK_BYTES];
    for k in 0..(output.len() + size - 1) / size {
        if k > 0 {
            compress_blocks(&mut hash.state, hash.family, size, &zeros[..size], 0, 0);
        }
        let count = min_length(size, output.len() - size * k);
        output[size * k..size * k + count].copy_from_slice(&hash.state[..count]);
    }
}

/// Fills `output` with the digest, or with its start. This uses the hash up.
#[hax_lib::requires(output.len() <= HASH_MAX_BYTES || is_sponge(hash.family))]
#[cfg_attr(extract, opaque(fills))]
pub fn hash_finish(output: &mut [u8], hash: &mut Hash) {
    let family = hash.family;
    let length = hash.length;
    if hash.padded {
        let mut padding: [u8; HASH_MAX_BLOCK_BYTES] = [0; HASH_MAX_BLOCK_BYTES];
        let count = hash_padding(&mut padding, family, hash.block_bytes, hash.filled, length);
        hash_fill(hash, &padding[..count], length);
    }
    if is_keccak(family) || family == HashFamily::Ascon {
        hash_squeeze(output, hash);
        return;
    }
    let wanted = output.len();
    output.copy_from_slice(&hash.state[..wanted]);
    if family == HashFamily::Lsh {
        let half = hash.block_bytes / 4;
        xor_bytes(output, &hash.state[half..half + wanted]);
    }
}

/// Whether HMAC is defined here for this hash and a key of this length.
pub fn hmac_takes(row: usize, key_bytes: usize) -> bool {
    row < HASH_COUNT
        && HASH_FUNCTIONS[row].family == HashFamily::Sha2
        && key_bytes <= HASH_FUNCTIONS[row].block_bytes
}

/// The hash that has absorbed one block: `key`, filled up with zeros, ⊕ `pad`.
#[hax_lib::requires(hmac_takes(row, key.len()))]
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
#[hax_lib::requires(hmac_takes(row, key.len()))]
pub fn hmac_start(row: usize, key: &[u8]) -> Secret<Hash> {
    hmac_padded(row, key, 0x36)
}

/// Fills `output` with the start of the HMAC whose inner hash this is.
#[hax_lib::requires(hmac_takes(row, key.len()) && output.len() <= HASH_MAX_BYTES)]
pub fn hmac_finish(output: &mut [u8], row: usize, key: &[u8], inner: &mut Hash) {
    let length = HASH_FUNCTIONS[row].output_bytes;
    let mut digest: Secret<[u8; HASH_MAX_BYTES]> = Secret([0; HASH_MAX_BYTES]);
    hash_finish(&mut digest[..length], inner);
    let mut outer = hmac_padded(row, key, 0x5c);
    hash_absorb(&mut outer, &digest[..length]);
    hash_finish(output, &mut outer);
}

/// Fills `mask` with MGF1 (RFC 8017, B.2.1) of the seed that a hash has absorbed, whose digests have
/// this length.
#[hax_lib::requires(length > 0 && length <= HASH_MAX_BYTES)]
pub fn mgf1_expand(mask: &mut [u8], seeded: &Hash, length: usize) {
    let mut counter: [u8; 4] = [0; 4];
    for k in 0..(mask.len() + length - 1) / length {
        store_be(&mut counter, k as u64);
        let end = min_length(length * (k + 1), mask.len());
        let mut hash = *seeded;
        hash_absorb(&mut hash, &counter);
        hash_finish(&mut mask[length * k..end], &mut hash);
    }
}

/// Fills `mask` with MGF1(seed).
#[hax_lib::requires(row < HASH_COUNT)]
pub fn mgf1(mask: &mut [u8], row: usize, seed: &[u8]) {
    let mut hash = hash_start(row);
    hash_absorb(&mut hash, seed);
    mgf1_expand(mask, &hash, HASH_FUNCTIONS[row].output_bytes);
}
