//! The sponge of SHA-3 and SHAKE (FIPS 202), for messages that arrive in pieces.

use crate::bytes::{min_length, xor_bytes};
use crate::keccak_kernels::keccak_x1;
use crate::keccak_permutation::KECCAK_BYTES;
use crate::prelude::Secret;

/// The bits that end a message for SHAKE, with the first bit of the padding.
pub const SHAKE_SUFFIX: u8 = 0x1f;
/// The same for SHA-3.
pub const SHA3_SUFFIX: u8 = 0x06;

/// A sponge that is still absorbing.
#[derive(Clone, Copy)]
pub struct Sponge {
    /// The state.
    pub state: [u8; KECCAK_BYTES],
    /// How many bytes of the current block it has absorbed.
    pub position: usize,
    /// The length of a block, at least 72.
    pub rate: usize,
}

/// The sponge that has absorbed nothing.
pub fn sponge_start(rate: usize) -> Sponge {
    Sponge { state: [0; KECCAK_BYTES], position: 0, rate }
}

/// Ends the current block.
fn sponge_permute(sponge: &mut Sponge) {
    let before = Secret(sponge.state);
    keccak_x1(&mut sponge.state, &before);
    sponge.position = 0;
}

/// Absorbs the next piece of the message.
#[hax_lib::requires(sponge.position < sponge.rate && sponge.rate >= 72)]
pub fn sponge_absorb(sponge: &mut Sponge, piece: &[u8]) {
    let mut done: usize = 0;
    for _turn in 0..piece.len() / 64 + 2 {
        let start = sponge.position;
        let count = min_length(sponge.rate - start, piece.len() - done);
        xor_bytes(&mut sponge.state[start..start + count], &piece[done..done + count]);
        sponge.position += count;
        done += count;
        if sponge.position < sponge.rate {
            return;
        }
        sponge_permute(sponge);
    }
}

/// Pads the message and fills `output` (sections 4 and 6). This uses the sponge up.
#[hax_lib::requires(sponge.position < sponge.rate && sponge.rate >= 72)]
pub fn sponge_finish(output: &mut [u8], sponge: &mut Sponge, suffix: u8) {
    sponge.state[sponge.position] ^= suffix;
    sponge.state[sponge.rate - 1] ^= 0x80;
    let mut done: usize = 0;
    for _turn in 0..output.len() / 64 + 1 {
        if done < output.len() {
            let count = min_length(sponge.rate, output.len() - done);
            sponge_permute(sponge);
            output[done..done + count].copy_from_slice(&sponge.state[..count]);
            done += count;
        }
    }
}
