//! The SWIFFT kernels. In those on eight lanes, each lane has a key `s` and an input `x` of its
//! own, and its 72 bytes of output are `swifft_packed(s, x)`.
//!
//! The code here is the portable back end. It replaces the definition's inner sum by a
//! number-theoretic transform, and has no branch, address or division that depends on `x`.

use crate::lanes::{LANE_COUNT, Lanes, lane_put};
use crate::prelude::Secret;
use crate::swifft::{SWIFFT_N, gswifft, omega_powers, pack9};

/// One residue modulo q in each lane, not always reduced.
type Residues = [u16; LANE_COUNT];

/// v mod q, from 256 ≡ −1.
fn swifft_reduce(v: u16) -> u16 {
    let difference = (v & 255).wrapping_sub(v >> 8);
    difference.wrapping_add(257 & (difference >> 15).wrapping_neg())
}

/// (u + wv, u − wv) modulo q, with u below 2^15 and w below 256.
fn swifft_butterfly(u: &mut Residues, v: &mut Residues, w: u16) {
    for lane in 0..LANE_COUNT {
        let product = swifft_reduce(swifft_reduce(v[lane]) * w);
        v[lane] = u[lane] + 257 - product;
        u[lane] += product;
    }
}

/// Replaces a row by its values at ω^(2i + 1). Since e reverses bits, the row is already in the
/// order that decimation in time needs.
fn swifft_transform(row: &mut [Residues; SWIFFT_N], powers: &[u16; 2 * SWIFFT_N]) {
    let mut v: Secret<Residues> = Secret([0; LANE_COUNT]);
    for stage in 0..6_usize {
        let half: usize = 1 << stage;
        let runs: usize = 32 >> stage;
        for run in 0..runs {
            for i in 0..half {
                let low = 2 * half * run + i;
                v.0 = row[low + half];
                swifft_butterfly(&mut row[low], &mut v, powers[runs * (2 * i + 1)]);
                row[low + half] = v.0;
            }
        }
    }
}

/// SWIFFT on eight lanes, with as many rows as `x` holds, and `width` bytes for each byte of key.
#[hax_lib::requires(s.len() == 8 * width * x.len() && x.len() % 2 == 0 && x.len() <= 64)]
#[hax_lib::requires(width == 1 || width == 2)]
fn swifft_x8(packed: &mut [Lanes; 18], s: &[Lanes], width: usize, x: &[Lanes]) {
    let m = x.len() / 2;
    let powers = omega_powers();
    let mut row: Secret<[Residues; SWIFFT_N]> = Secret([[0; LANE_COUNT]; SWIFFT_N]);
    let mut sum: Secret<[Residues; SWIFFT_N]> = Secret([[0; LANE_COUNT]; SWIFFT_N]);
    for r in 0..m {
        for p in 0..SWIFFT_N {
            for lane in 0..LANE_COUNT {
                row[p][lane] = ((x[2 * r + p / 32][lane] >> (p % 32)) & 1) as u16;
            }
        }
        swifft_transform(&mut row, &powers);
        for i in 0..SWIFFT_N {
            let k = width * (m * i + r);
            for lane in 0..LANE_COUNT {
                let a = ((s[k / 4][lane] >> (8 * (k % 4))) & 255) as u16;
                sum[i][lane] += swifft_reduce(a * swifft_reduce(row[i][lane]));
            }
        }
    }
    for lane in 0..LANE_COUNT {
        let mut z: [u16; SWIFFT_N] = [0; SWIFFT_N];
        for i in 0..SWIFFT_N {
            z[i] = swifft_reduce(sum[i][lane]);
        }
        let bytes = pack9(&z);
        lane_put(packed, lane, &bytes);
    }
}

/// Gives every lane the key `s`, with a zero byte after each of its bytes.
pub fn swifft16_widen(wide: &mut [Lanes; 512], s: &[u8; 1024]) {
    for w in 0..512_usize {
        let word = s[2 * w] as u32 | (s[2 * w + 1] as u32) << 16;
        for lane in 0..LANE_COUNT {
            wide[w][lane] = word;
        }
    }
}

/// SWIFFT with 16 rows on eight lanes: 128 bytes to 72. Such a key serves many inputs, so it comes
/// widened: every second byte of `wide` must be zero, and the others are `s`.
#[cfg_attr(extract, kernel(avx2))]
pub fn swifft16_x8(packed: &mut [Lanes; 18], wide: &[Lanes; 512], x: &[Lanes; 32]) {
    swifft_x8(packed, wide, 2, x);
}

/// SWIFFT with 18 rows on eight lanes: 144 bytes to 72.
#[cfg_attr(extract, kernel(avx2))]
pub fn swifft18_x8(packed: &mut [Lanes; 18], s: &[Lanes; 288], x: &[Lanes; 36]) {
    swifft_x8(packed, s, 1, x);
}

/// gSWIFFT with 16 rows, for any key entries and any bytes. Only verifiers call it.
#[cfg_attr(extract, kernel(avx2))]
#[cfg_attr(extract, opaque)]
pub fn gswifft16(z: &mut [u16; SWIFFT_N], a: &[u16; 1024], x: &[u8; 1024]) {
    *z = gswifft(a, x);
}
