//! SWIFFT and gSWIFFT over Z_257[X]/(X^64 + 1), and the encoding of their outputs.
//!
//! A key with m rows is a matrix `a[r][i]`, stored by rows at `a[64r + i]`. Keys and outputs both
//! live in the evaluation domain, so the key is never transformed and nothing is transformed back.

use crate::prelude::Secret;

/// n, the degree of the ring.
pub const SWIFFT_N: usize = 64;
/// q, the modulus.
pub const SWIFFT_Q: u32 = 257;
/// ω, which has order 128 modulo q.
pub const SWIFFT_OMEGA: u32 = 42;
/// The most rows that a key may have.
pub const SWIFFT_MAX_ROWS: usize = 32;
/// The length of pack9's output.
pub const PACK9_BYTES: usize = 72;

/// `powers[k]` = ω^k mod q.
pub fn omega_powers() -> [u16; 2 * SWIFFT_N] {
    let mut powers: [u16; 2 * SWIFFT_N] = [0; 2 * SWIFFT_N];
    let mut power: u32 = 1;
    for k in 0..2 * SWIFFT_N {
        powers[k] = power as u16;
        power = power * SWIFFT_OMEGA % SWIFFT_Q;
    }
    powers
}

/// e(p), the power of X that input position p multiplies: the reversal of p's six bits.
#[hax_lib::requires(p < SWIFFT_N)]
pub fn swifft_e(p: usize) -> usize {
    32 * (p % 2) + 16 * (p / 2 % 2) + 8 * (p / 4 % 2) + 4 * (p / 8 % 2) + 2 * (p / 16 % 2) + p / 32
}

/// gSWIFFT: `G_a(x)[i] = Σ_r a[r][i] · Σ_p x[64r + p] · ω^((2i + 1)·e(p)) mod q`, in 0..=256.
#[hax_lib::requires(a.len() == x.len() && x.len() % SWIFFT_N == 0)]
#[hax_lib::requires(x.len() <= SWIFFT_N * SWIFFT_MAX_ROWS)]
#[cfg_attr(extract, easycrypt)]
pub fn gswifft(a: &[u16], x: &[u8]) -> [u16; SWIFFT_N] {
    let powers = omega_powers();
    let mut z: [u16; SWIFFT_N] = [0; SWIFFT_N];
    for i in 0..SWIFFT_N {
        let mut weight: [u16; SWIFFT_N] = [0; SWIFFT_N];
        for p in 0..SWIFFT_N {
            weight[p] = powers[(2 * i + 1) * swifft_e(p) % (2 * SWIFFT_N)];
        }
        let mut sum: u32 = 0;
        for r in 0..x.len() / SWIFFT_N {
            let mut row: u32 = 0;
            for p in 0..SWIFFT_N {
                // Below 2^22, so it never wraps. Saying so spares the innermost loop its check.
                row = row.wrapping_add(x[SWIFFT_N * r + p] as u32 * weight[p] as u32);
            }
            sum += a[SWIFFT_N * r + i] as u32 * (row % SWIFFT_Q);
        }
        z[i] = (sum % SWIFFT_Q) as u16;
    }
    z
}

/// Bit p of a byte string, counted from the least significant bit of its first byte.
#[hax_lib::requires(p / 8 < s.len())]
#[inline]
pub fn bit_of(s: &[u8], p: usize) -> u8 {
    (s[p / 8] >> (p % 8)) & 1
}

/// SWIFFT: `H_a(s) = G_a(bits(s))`, for a string of 8m bytes.
#[hax_lib::requires(a.len() == 8 * s.len() && s.len() % 8 == 0 && s.len() <= 8 * SWIFFT_MAX_ROWS)]
pub fn swifft(a: &[u16], s: &[u8]) -> [u16; SWIFFT_N] {
    let mut x: Secret<[u8; SWIFFT_N * SWIFFT_MAX_ROWS]> = Secret([0; SWIFFT_N * SWIFFT_MAX_ROWS]);
    for p in 0..8 * s.len() {
        x[p] = bit_of(s, p);
    }
    gswifft(a, &x[..8 * s.len()])
}

/// mat(s), the key that 64m bytes fill by columns: `a[r][i] = s[m·i + r]`.
#[hax_lib::requires(a.len() == s.len() && s.len() % SWIFFT_N == 0)]
pub fn mat(a: &mut [u16], s: &[u8]) {
    let m = s.len() / SWIFFT_N;
    for k in 0..s.len() {
        a[k] = s[m * (k % SWIFFT_N) + k / SWIFFT_N] as u16;
    }
}

/// pack9: the 72 little-endian bytes of `Σ z[i]·2^(9i)`, for fields below 512.
pub fn pack9(z: &[u16; SWIFFT_N]) -> [u8; PACK9_BYTES] {
    let mut packed: [u8; PACK9_BYTES] = [0; PACK9_BYTES];
    for i in 0..SWIFFT_N {
        let field = z[i] << (i % 8);
        packed[9 * i / 8] |= field as u8;
        packed[9 * i / 8 + 1] = (field >> 8) as u8;
    }
    packed
}

/// The inverse of pack9. Its fields lie in 0..=511, so not all are values of SWIFFT.
pub fn unpack9(packed: &[u8; PACK9_BYTES]) -> [u16; SWIFFT_N] {
    let mut z: [u16; SWIFFT_N] = [0; SWIFFT_N];
    for i in 0..SWIFFT_N {
        let pair = packed[9 * i / 8] as u16 | (packed[9 * i / 8 + 1] as u16) << 8;
        z[i] = (pair >> (i % 8)) & 511;
    }
    z
}

/// `pack9(H_mat(s)(x))`: SWIFFT from bytes to bytes, which each lane of a SWIFFT kernel computes.
#[hax_lib::requires(s.len() == 8 * x.len() && x.len() % 8 == 0 && x.len() <= 8 * SWIFFT_MAX_ROWS)]
#[cfg_attr(extract, easycrypt)]
pub fn swifft_packed(s: &[u8], x: &[u8]) -> [u8; PACK9_BYTES] {
    let mut a: [u16; SWIFFT_N * SWIFFT_MAX_ROWS] = [0; SWIFFT_N * SWIFFT_MAX_ROWS];
    mat(&mut a[..s.len()], s);
    let z = swifft(&a[..s.len()], x);
    pack9(&z)
}
