//! SHA-256 and SHA-512 on one string or on several at once. Each buffer holds one string for each lane, one
//! after the other.

use crate::prelude::{Secret, array_at, array_at_mut};
use crate::sha2_compress::{sha256_compress, sha512_compress};

/// The steps that a chain kernel takes: a whole chain for w = 16, and a seventeenth for w = 256.
pub const SHA256_CHAIN_STEPS: usize = 15;

/// One block.
#[cfg_attr(extract, kernel(shani))]
pub fn sha256_x1(next: &mut [u8; 32], state: &[u8; 32], block: &[u8; 64]) {
    sha256_compress(next, state, block);
}

/// Eight consecutive blocks of one message.
#[cfg_attr(extract, kernel(shani))]
pub fn sha256_blocks8_x1(next: &mut [u8; 32], state: &[u8; 32], blocks: &[u8; 512]) {
    let mut before = Secret(*state);
    for b in 0..8_usize {
        sha256_compress(next, &before, array_at(blocks, 64 * b));
        before.0 = *next;
    }
}

/// One block.
#[cfg_attr(extract, kernel(avx2))]
pub fn sha512_x1(next: &mut [u8; 64], state: &[u8; 64], block: &[u8; 128]) {
    sha512_compress(next, state, block);
}

/// One block in each of eight lanes.
#[cfg_attr(extract, kernel(avx2, shani))]
pub fn sha256_x8(next: &mut [u8; 256], states: &[u8; 256], blocks: &[u8; 512]) {
    for lane in 0..8_usize {
        let own: &mut [u8; 32] = array_at_mut(next, 32 * lane);
        sha256_compress(own, array_at(states, 32 * lane), array_at(blocks, 64 * lane));
    }
}

/// One block in each of four lanes.
#[cfg_attr(extract, kernel(avx2))]
pub fn sha512_x4(next: &mut [u8; 256], states: &[u8; 256], blocks: &[u8; 512]) {
    for lane in 0..4_usize {
        let own: &mut [u8; 64] = array_at_mut(next, 64 * lane);
        sha512_compress(own, array_at(states, 64 * lane), array_at(blocks, 128 * lane));
    }
}

/// Turns the block of one step of a chain into that of the next. The step's number, in the byte
/// before `at`, grows by one. From `at` on, the bits that `mask` selects become the digest's.
#[hax_lib::requires(at > 0 && at <= 32)]
fn sha256_chain_block(block: &mut [u8; 64], digest: &[u8; 32], mask: &[u8; 32], at: usize) {
    block[at - 1] = block[at - 1].wrapping_add(1);
    for k in 0..32_usize {
        block[at + k] = (block[at + k] & !mask[k]) ^ (digest[k] & mask[k]);
    }
}

/// The digest of the last step of a chain, whose first step has the block `first`. Every step is
/// one block, compressed from `state`. This defines each lane of the chain kernels.
#[hax_lib::requires(at > 0 && at <= 32)]
#[cfg_attr(extract, easycrypt)]
pub fn sha256_chain(
    end: &mut [u8; 32],
    state: &[u8; 32],
    first: &[u8; 64],
    mask: &[u8; 32],
    at: usize,
) {
    let mut block = Secret(*first);
    for _step in 0..SHA256_CHAIN_STEPS {
        sha256_compress(end, state, &block);
        sha256_chain_block(&mut block, end, mask, at);
    }
}

/// sha256_chain in each of eight lanes, by way of the kernel for one block.
#[hax_lib::requires(at > 0 && at <= 32)]
fn sha256_chain_x8(
    ends: &mut [u8; 256],
    states: &[u8; 256],
    firsts: &[u8; 512],
    mask: &[u8; 32],
    at: usize,
) {
    let mut blocks = Secret(*firsts);
    for _step in 0..SHA256_CHAIN_STEPS {
        sha256_x8(ends, states, &blocks);
        for lane in 0..8_usize {
            sha256_chain_block(
                array_at_mut(&mut blocks.0, 64 * lane),
                array_at(ends, 32 * lane),
                mask,
                at,
            );
        }
    }
}

/// Eight chains whose values start at byte 22, as in SLH-DSA.
#[cfg_attr(extract, kernel(shani))]
pub fn sha256_chain22_x8(
    ends: &mut [u8; 256],
    states: &[u8; 256],
    firsts: &[u8; 512],
    mask: &[u8; 32],
) {
    sha256_chain_x8(ends, states, firsts, mask, 22);
}

/// Eight chains whose values start at byte 23, as in LMS.
#[cfg_attr(extract, kernel(shani))]
pub fn sha256_chain23_x8(
    ends: &mut [u8; 256],
    states: &[u8; 256],
    firsts: &[u8; 512],
    mask: &[u8; 32],
) {
    sha256_chain_x8(ends, states, firsts, mask, 23);
}
