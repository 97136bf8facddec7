//! The laned form of hash_items for the secrets of SPHINCS-256.

use crate::bytes::min_length;
use crate::chacha12::CHACHA12_BYTES;
use crate::chacha12_kernels::chacha12_x8;
use crate::instance::Tree;
use crate::prelude::{Secret, array_at_mut};
use crate::sphincs256_hash::{
    SPHINCS256_N, sphincs256_feed_forward, sphincs256_seek, sphincs256_stream,
};
use crate::tweak::Tweak;

/// Runs of `width` secrets that stand side by side. Each run derives its seed once, and takes eight
/// blocks of its stream at a time.
#[hax_lib::requires(outputs.len() % (SPHINCS256_N * width) == 0)]
#[hax_lib::requires(sk.len() == SPHINCS256_N && tree.number >> 55 == 0)]
#[hax_lib::requires(first.key_pair as usize + (outputs.len() / SPHINCS256_N - 1) / width < 32)]
#[cfg_attr(extract, opaque)]
pub fn sphincs256_secrets_laned(
    outputs: &mut [u8],
    tree: &Tree,
    first: &Tweak,
    width: usize,
    sk: &[u8],
) {
    let zeros: [u8; 256] = [0; 256];
    let mut input: Secret<[u8; CHACHA12_BYTES]> = Secret([0; CHACHA12_BYTES]);
    let mut inputs: Secret<[u8; 512]> = Secret([0; 512]);
    let mut blocks: Secret<[u8; 512]> = Secret([0; 512]);
    let length = SPHINCS256_N * width;
    // A run that starts at an odd position leaves out half of its first block.
    let unused = SPHINCS256_N * (first.position % 2) as usize;
    for run in 0..outputs.len() / length {
        sphincs256_stream(&mut input, sk, tree, first.key_pair + run as u32);
        for lane in 0..8_usize {
            inputs[CHACHA12_BYTES * lane..CHACHA12_BYTES * (lane + 1)].copy_from_slice(&input.0);
        }
        for group in 0..(unused + length + 511) / 512 {
            for lane in 0..8_usize {
                let block = first.position / 2 + (8 * group + lane) as u32;
                sphincs256_seek(array_at_mut(&mut inputs.0, CHACHA12_BYTES * lane), block);
            }
            chacha12_x8(&mut blocks, &inputs, &zeros);
            sphincs256_feed_forward(&mut blocks.0, &inputs.0);
            let from: usize = if group == 0 { unused } else { 0 };
            let done = 512 * group + from - unused;
            let count = min_length(512 - from, length - done);
            let at = length * run + done;
            outputs[at..at + count].copy_from_slice(&blocks[from..from + count]);
        }
    }
}
