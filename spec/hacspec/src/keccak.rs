//! The sponge of SHA-3 and SHAKE (FIPS 202), for messages that arrive in pieces.

use crate::bytes::{load_le64, min_length};
use crate::prelude::{Secret, array_at};

/// The bits that end a message for SHAKE, with the first bit of the padding.
pub const SHAKE_SUFFIX: u8 = 0x1f;
/// The same for SHA-3.
pub const SHA3_SUFFIX: u8 = 0x06;

/// The round constants of ι (section 3.2.5).
const KECCAK_RC: [u64; 24] = [
    0x0000_0000_0000_0001,
    0x0000_0000_0000_8082,
    0x8000_0000_0000_808a,
    0x8000_0000_8000_8000,
    0x0000_0000_0000_808b,
    0x0000_0000_8000_0001,
    0x8000_0000_8000_8081,
    0x8000_0000_0000_8009,
    0x0000_0000_0000_008a,
    0x0000_0000_0000_0088,
    0x0000_0000_8000_8009,
    0x0000_0000_8000_000a,
    0x0000_0000_8000_808b,
    0x8000_0000_0000_008b,
    0x8000_0000_0000_8089,
    0x8000_0000_0000_8003,
    0x8000_0000_0000_8002,
    0x8000_0000_0000_0080,
    0x0000_0000_0000_800a,
    0x8000_0000_8000_000a,
    0x8000_0000_8000_8081,
    0x8000_0000_0000_8080,
    0x0000_0000_8000_0001,
    0x8000_0000_8000_8008,
];

/// The offsets of ρ, for lane (x, y) at x + 5y (section 3.2.2).
const KECCAK_RHO: [u32; 25] =
    [0, 1, 62, 28, 27, 36, 44, 6, 55, 20, 3, 10, 43, 25, 39, 41, 45, 15, 21, 8, 18, 2, 61, 56, 14];

/// A sponge that is still absorbing.
#[derive(Clone, Copy)]
pub struct Sponge {
    /// The state, with lane (x, y) at x + 5y.
    pub a: [u64; 25],
    /// How many bytes of the current block it has absorbed.
    pub position: usize,
    /// The length of a block, a multiple of 8.
    pub rate: usize,
}

/// Keccak-f with 1600 bits (section 3.3).
pub fn keccak_f1600(a: &mut [u64; 25]) {
    let mut c: Secret<[u64; 5]> = Secret([0; 5]);
    let mut b: Secret<[u64; 25]> = Secret([0; 25]);
    for round in 0..24_usize {
        // θ, ρ and π.
        for x in 0..5_usize {
            c[x] = a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20];
        }
        for x in 0..5_usize {
            let d = c[(x + 4) % 5] ^ c[(x + 1) % 5].rotate_left(1);
            for y in 0..5_usize {
                b[y + 5 * ((2 * x + 3 * y) % 5)] =
                    (a[x + 5 * y] ^ d).rotate_left(KECCAK_RHO[x + 5 * y]);
            }
        }
        // χ and ι.
        for y in 0..5_usize {
            for x in 0..5_usize {
                a[x + 5 * y] = b[x + 5 * y] ^ (!b[(x + 1) % 5 + 5 * y] & b[(x + 2) % 5 + 5 * y]);
            }
        }
        a[0] ^= KECCAK_RC[round];
    }
}

/// The sponge that has absorbed nothing.
pub fn sponge_start(rate: usize) -> Sponge {
    Sponge { a: [0; 25], position: 0, rate }
}

/// Absorbs the `length` little-endian bytes of `value`, which lie within one lane.
#[hax_lib::requires(sponge.position < sponge.rate && sponge.position % 8 + length <= 8)]
fn sponge_absorb_lane(sponge: &mut Sponge, value: u64, length: usize) {
    sponge.a[sponge.position / 8] ^= value << (8 * (sponge.position % 8));
    sponge.position += length;
    if sponge.position == sponge.rate {
        keccak_f1600(&mut sponge.a);
        sponge.position = 0;
    }
}

/// Absorbs the next piece of the message.
#[hax_lib::requires(sponge.position < sponge.rate)]
pub fn sponge_absorb(sponge: &mut Sponge, piece: &[u8]) {
    let head = min_length(piece.len(), (8 - sponge.position % 8) % 8);
    let whole = (piece.len() - head) / 8;
    for k in 0..head {
        sponge_absorb_lane(sponge, piece[k] as u64, 1);
    }
    for k in 0..whole {
        sponge_absorb_lane(sponge, load_le64(array_at(piece, head + 8 * k)), 8);
    }
    for k in head + 8 * whole..piece.len() {
        sponge_absorb_lane(sponge, piece[k] as u64, 1);
    }
}

/// Pads the message and fills `output` (sections 4 and 6). This uses the sponge up.
#[hax_lib::requires(sponge.position < sponge.rate)]
pub fn sponge_finish(output: &mut [u8], sponge: &mut Sponge, suffix: u8) {
    sponge.a[sponge.position / 8] ^= (suffix as u64) << (8 * (sponge.position % 8));
    sponge.a[sponge.rate / 8 - 1] ^= 1 << 63;
    sponge.position = sponge.rate;
    for k in 0..output.len() {
        if sponge.position == sponge.rate {
            keccak_f1600(&mut sponge.a);
            sponge.position = 0;
        }
        output[k] = (sponge.a[sponge.position / 8] >> (8 * (k % 8))) as u8;
        sponge.position += 1;
    }
}
