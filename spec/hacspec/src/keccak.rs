//! The sponge of SHA-3 and SHAKE (FIPS 202), for messages that arrive in pieces.

use crate::bytes::{load_le64, min_length};
use crate::keccak_permutation::keccak_f1600;
use crate::prelude::array_at;

/// The bits that end a message for SHAKE, with the first bit of the padding.
pub const SHAKE_SUFFIX: u8 = 0x1f;
/// The same for SHA-3.
pub const SHA3_SUFFIX: u8 = 0x06;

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
