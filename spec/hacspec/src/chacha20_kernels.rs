//! ChaCha20 on eight lanes. Each lane has a key, a counter and a nonce of its own, and word w of
//! its block b, `stream[16b + w]`, is word w of `chacha20_block(input, b)`.

use crate::chacha20::{CHACHA20_INPUT_WORDS, chacha20_block};
use crate::lanes::{LANE_COUNT, Lanes};
use crate::prelude::Secret;

/// As many blocks in each lane as `stream` holds.
#[hax_lib::requires(stream.len() % 16 == 0)]
fn chacha20_blocks_x8(stream: &mut [Lanes], input: &[Lanes; CHACHA20_INPUT_WORDS]) {
    let mut words: Secret<[u32; CHACHA20_INPUT_WORDS]> = Secret([0; CHACHA20_INPUT_WORDS]);
    for lane in 0..LANE_COUNT {
        for w in 0..CHACHA20_INPUT_WORDS {
            words[w] = input[w][lane];
        }
        for b in 0..stream.len() / 16 {
            let block = Secret(chacha20_block(&words, b as u32));
            for w in 0..16_usize {
                stream[16 * b + w][lane] = block[w];
            }
        }
    }
}

/// Two blocks in each lane: a one-time secret.
#[cfg_attr(extract, kernel(avx2))]
pub fn chacha20_blocks2_x8(stream: &mut [Lanes; 32], input: &[Lanes; CHACHA20_INPUT_WORDS]) {
    chacha20_blocks_x8(stream, input);
}

/// Twenty-one blocks in each lane: the key and the mask of a tree node.
#[cfg_attr(extract, kernel(avx2))]
pub fn chacha20_blocks21_x8(stream: &mut [Lanes; 336], input: &[Lanes; CHACHA20_INPUT_WORDS]) {
    chacha20_blocks_x8(stream, input);
}
