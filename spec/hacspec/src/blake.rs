//! The compression functions of BLAKE-256 and BLAKE-512, as in the last round of the SHA-3
//! competition, without a salt. A state is its eight words in big-endian bytes, as in SHA-2.

use crate::bytes::{load_be32, load_be64, store_be32, store_be64};
use crate::prelude::Secret;

/// The first 1024 bits of π after the point. BLAKE-256 cuts the first 512 into its 16 words.
const BLAKE_C: [u64; 16] = [
    0x243f_6a88_85a3_08d3,
    0x1319_8a2e_0370_7344,
    0xa409_3822_299f_31d0,
    0x082e_fa98_ec4e_6c89,
    0x4528_21e6_38d0_1377,
    0xbe54_66cf_34e9_0c6c,
    0xc0ac_29b7_c97c_50dd,
    0x3f84_d5b5_b547_0917,
    0x9216_d5d9_8979_fb1b,
    0xd131_0ba6_98df_b5ac,
    0x2ffd_72db_d01a_dfb7,
    0xb8e1_afed_6a26_7e96,
    0xba7c_9045_f12c_7f99,
    0x24a1_9947_b391_6cf7,
    0x0801_f2e2_858e_fc16,
    0x6369_20d8_7157_4e69,
];

/// The ten permutations σ, one after the other. Round r takes number r mod 10.
#[rustfmt::skip]
const BLAKE_SIGMA: [u8; 160] = [
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
    14, 10, 4, 8, 9, 15, 13, 6, 1, 12, 0, 2, 11, 7, 5, 3,
    11, 8, 12, 0, 5, 2, 15, 13, 10, 14, 3, 6, 7, 1, 9, 4,
    7, 9, 3, 1, 13, 12, 11, 14, 2, 6, 5, 10, 4, 0, 15, 8,
    9, 0, 5, 7, 2, 4, 10, 15, 14, 1, 11, 12, 6, 8, 3, 13,
    2, 12, 6, 10, 0, 11, 8, 3, 4, 13, 7, 5, 15, 14, 1, 9,
    12, 5, 1, 15, 14, 13, 4, 10, 0, 7, 6, 3, 9, 2, 8, 11,
    13, 11, 7, 14, 12, 1, 3, 9, 5, 0, 15, 4, 8, 6, 2, 10,
    6, 15, 14, 9, 11, 3, 0, 8, 12, 2, 13, 7, 1, 4, 10, 5,
    10, 2, 8, 4, 7, 6, 1, 5, 15, 11, 9, 14, 3, 12, 13, 0,
];

/// σ_round(k).
#[hax_lib::requires(k < 16)]
#[hax_lib::ensures(|result| result < 16)]
#[inline]
fn blake_sigma(round: usize, k: usize) -> usize {
    BLAKE_SIGMA[16 * (round % 10) + k] as usize
}

/// Where G_i finds its word of `row` in the state: G_0 to G_3 take columns, the others diagonals.
#[inline]
fn blake_word(i: usize, row: usize) -> usize {
    4 * row + (i + row * (i / 4)) % 4
}

/// BLAKE-256's constant c_k.
#[hax_lib::requires(k < 16)]
#[inline]
fn blake256_constant(k: usize) -> u32 {
    (BLAKE_C[k / 2] >> (32 - 32 * (k % 2))) as u32
}

/// G_i of BLAKE-256. Rotations are to the left, so by 32 minus BLAKE's.
#[hax_lib::requires(i < 8)]
#[inline]
fn blake256_g(v: &mut [u32; 16], m: &[u32; 16], round: usize, i: usize) {
    let a = blake_word(i, 0);
    let b = blake_word(i, 1);
    let c = blake_word(i, 2);
    let d = blake_word(i, 3);
    let first = blake_sigma(round, 2 * i);
    let second = blake_sigma(round, 2 * i + 1);
    v[a] = v[a].wrapping_add(m[first] ^ blake256_constant(second)).wrapping_add(v[b]);
    v[d] = (v[d] ^ v[a]).rotate_left(16);
    v[c] = v[c].wrapping_add(v[d]);
    v[b] = (v[b] ^ v[c]).rotate_left(20);
    v[a] = v[a].wrapping_add(m[second] ^ blake256_constant(first)).wrapping_add(v[b]);
    v[d] = (v[d] ^ v[a]).rotate_left(24);
    v[c] = v[c].wrapping_add(v[d]);
    v[b] = (v[b] ^ v[c]).rotate_left(25);
}

/// One block of BLAKE-256. `bits` is the counter t: the bits of the message up to the end of this
/// block, or 0 for a block of padding alone.
pub fn blake256_compress(next: &mut [u8; 32], state: &[u8; 32], block: &[u8; 64], bits: u64) {
    let mut m: Secret<[u32; 16]> = Secret([0; 16]);
    for k in 0..16_usize {
        m[k] = load_be32(block, 4 * k);
    }
    let mut v: Secret<[u32; 16]> = Secret([0; 16]);
    for k in 0..8_usize {
        v[k] = load_be32(state, 4 * k);
        v[8 + k] = blake256_constant(k);
    }
    for k in 0..4_usize {
        v[12 + k] ^= (bits >> (32 * (k / 2))) as u32;
    }
    for round in 0..14_usize {
        for i in 0..4_usize {
            blake256_g(&mut v, &m, round, i);
        }
        for i in 4..8_usize {
            blake256_g(&mut v, &m, round, i);
        }
    }
    for k in 0..8_usize {
        store_be32(next, 4 * k, load_be32(state, 4 * k) ^ v[k] ^ v[8 + k]);
    }
}

/// G_i of BLAKE-512.
#[hax_lib::requires(i < 8)]
#[inline]
fn blake512_g(v: &mut [u64; 16], m: &[u64; 16], round: usize, i: usize) {
    let a = blake_word(i, 0);
    let b = blake_word(i, 1);
    let c = blake_word(i, 2);
    let d = blake_word(i, 3);
    let first = blake_sigma(round, 2 * i);
    let second = blake_sigma(round, 2 * i + 1);
    v[a] = v[a].wrapping_add(m[first] ^ BLAKE_C[second]).wrapping_add(v[b]);
    v[d] = (v[d] ^ v[a]).rotate_left(32);
    v[c] = v[c].wrapping_add(v[d]);
    v[b] = (v[b] ^ v[c]).rotate_left(39);
    v[a] = v[a].wrapping_add(m[second] ^ BLAKE_C[first]).wrapping_add(v[b]);
    v[d] = (v[d] ^ v[a]).rotate_left(48);
    v[c] = v[c].wrapping_add(v[d]);
    v[b] = (v[b] ^ v[c]).rotate_left(53);
}

/// One block of BLAKE-512, arranged as blake256_compress is. The counter's upper word is zero.
pub fn blake512_compress(next: &mut [u8; 64], state: &[u8; 64], block: &[u8; 128], bits: u64) {
    let mut m: Secret<[u64; 16]> = Secret([0; 16]);
    for k in 0..16_usize {
        m[k] = load_be64(block, 8 * k);
    }
    let mut v: Secret<[u64; 16]> = Secret([0; 16]);
    for k in 0..8_usize {
        v[k] = load_be64(state, 8 * k);
        v[8 + k] = BLAKE_C[k];
    }
    v[12] ^= bits;
    v[13] ^= bits;
    for round in 0..16_usize {
        for i in 0..4_usize {
            blake512_g(&mut v, &m, round, i);
        }
        for i in 4..8_usize {
            blake512_g(&mut v, &m, round, i);
        }
    }
    for k in 0..8_usize {
        store_be64(next, 8 * k, load_be64(state, 8 * k) ^ v[k] ^ v[8 + k]);
    }
}
