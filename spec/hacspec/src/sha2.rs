//! The SHA-2 family (FIPS 180-4): its first states, its blocks and its padding.

use crate::bytes::{store_be32, store_be64};
use crate::prelude::{Secret, array_at, array_at_mut};
use crate::sha2_kernels::{sha256_blocks8_x1, sha256_x1, sha512_x1};

/// SHA-512's first state (section 5.3.5). SHA-256 takes its upper halves.
pub const SHA512_START: [u64; 8] = [
    0x6a09_e667_f3bc_c908,
    0xbb67_ae85_84ca_a73b,
    0x3c6e_f372_fe94_f82b,
    0xa54f_f53a_5f1d_36f1,
    0x510e_527f_ade6_82d1,
    0x9b05_688c_2b3e_6c1f,
    0x1f83_d9ab_fb41_bd6b,
    0x5be0_cd19_137e_2179,
];

/// SHA-384's first state (section 5.3.4). SHA-224 takes its lower halves.
const SHA384_START: [u64; 8] = [
    0xcbbb_9d5d_c105_9ed8,
    0x629a_292a_367c_d507,
    0x9159_015a_3070_dd17,
    0x152f_ecd8_f70e_5939,
    0x6733_2667_ffc0_0b31,
    0x8eb4_4a87_6858_1511,
    0xdb0c_2e0d_64f9_8fa7,
    0x47b5_481d_befa_4fa4,
];

/// Takes `state` through whole blocks of `size` bytes.
#[hax_lib::requires((size == 64 || size == 128) && blocks.len() % size == 0)]
pub fn sha2_blocks(state: &mut [u8; 64], size: usize, blocks: &[u8]) {
    let mut before: Secret<[u8; 64]> = Secret([0; 64]);
    if size == 64 {
        for k in 0..blocks.len() / 512 {
            before.0 = *state;
            sha256_blocks8_x1(
                array_at_mut(state, 0),
                array_at(&before.0, 0),
                array_at(blocks, 512 * k),
            );
        }
        for k in blocks.len() / 512 * 8..blocks.len() / 64 {
            before.0 = *state;
            sha256_x1(array_at_mut(state, 0), array_at(&before.0, 0), array_at(blocks, 64 * k));
        }
    } else {
        for k in 0..blocks.len() / 128 {
            before.0 = *state;
            sha512_x1(state, &before, array_at(blocks, 128 * k));
        }
    }
}

/// Turns zeros into the padding of a message of `length` bytes (section 5.1), and gives its length.
#[hax_lib::requires((size == 64 || size == 128) && zeros.len() >= size + size / 8)]
#[hax_lib::ensures(|result| result > size / 8 && result <= size + size / 8)]
#[hax_lib::ensures(|result| (length % size as u64 + result as u64) % size as u64 == 0)]
#[hax_lib::ensures(|result| if size == 64 { (result + length as usize % 64) % 64 == 0 }
    else { (result + length as usize % 128) % 128 == 0 })]
#[inline]
pub fn sha2_padding(zeros: &mut [u8], size: usize, length: u64) -> usize {
    let filled = length as usize & (size - 1);
    let count = if filled + size / 8 < size { size - filled } else { 2 * size - filled };
    zeros[0] = 0x80;
    store_be64(zeros, count - 8, 8 * length);
    count
}

/// Sets the first state of the hash with this block size and this length of output. With blocks of
/// 128 bytes, outputs of 28 and 32 bytes are SHA-512/t, whose first state is derived (section 5.3.6).
pub fn sha2_start(state: &mut [u8; 64], block_bytes: usize, output_bytes: usize) {
    for k in 0..8_usize {
        if block_bytes == 64 {
            let word = if output_bytes == 28 { SHA384_START[k] } else { SHA512_START[k] >> 32 };
            store_be32(state, 4 * k, word as u32);
        } else {
            let word = if output_bytes == 48 { SHA384_START[k] } else { SHA512_START[k] };
            store_be64(state, 8 * k, word);
        }
    }
    if block_bytes == 128 && output_bytes < 48 {
        let names: [u8; 22] = *b"SHA-512/224SHA-512/256";
        let start: usize = if output_bytes == 28 { 0 } else { 11 };
        let mut padded: [u8; 11 + 144] = [0; 11 + 144];
        padded[..11].copy_from_slice(&names[start..start + 11]);
        let count = sha2_padding(&mut padded[11..], 128, 11);
        for k in 0..64_usize {
            state[k] ^= 0xa5;
        }
        sha2_blocks(state, 128, &padded[..11 + count]);
    }
}
