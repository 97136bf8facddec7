//! The layout that kernels work on: eight independent strings, side by side, word by word.

use crate::prelude::{array_at, array_at_mut, load_le32, store_le32};

/// How many strings a kernel takes at once.
pub const LANE_COUNT: usize = 8;

/// One little-endian word of each string.
pub type Lanes = [u32; LANE_COUNT];

/// Makes `bytes` the start of the string in `lane`.
#[hax_lib::requires(lane < LANE_COUNT && bytes.len() % 4 == 0 && bytes.len() / 4 <= words.len())]
#[inline]
pub fn lane_put(words: &mut [Lanes], lane: usize, bytes: &[u8]) {
    for w in 0..bytes.len() / 4 {
        words[w][lane] = load_le32(array_at(bytes, 4 * w));
    }
}

/// Fills `bytes` with the start of the string in `lane`.
#[hax_lib::requires(lane < LANE_COUNT && bytes.len() % 4 == 0 && bytes.len() / 4 <= words.len())]
#[inline]
pub fn lane_get(bytes: &mut [u8], words: &[Lanes], lane: usize) {
    for w in 0..bytes.len() / 4 {
        store_le32(array_at_mut(bytes, 4 * w), words[w][lane]);
    }
}

/// Makes `bytes` the start of the string in every lane.
#[hax_lib::requires(bytes.len() % 4 == 0 && bytes.len() / 4 <= words.len())]
#[inline]
pub fn lanes_fill(words: &mut [Lanes], bytes: &[u8]) {
    for w in 0..bytes.len() / 4 {
        let word = load_le32(array_at(bytes, 4 * w));
        for lane in 0..LANE_COUNT {
            words[w][lane] = word;
        }
    }
}

/// Sets the string in each lane to the bytes from its place in `starts` on. Idle lanes may read
/// anywhere, so that the inner loop has a fixed length and unrolls.
#[hax_lib::requires(hax_lib::forall(|k: usize| k >= LANE_COUNT
    || starts[k] + 4 * words.len() <= bytes.len()))]
#[inline]
pub fn lanes_gather(words: &mut [Lanes], bytes: &[u8], starts: &[usize; LANE_COUNT]) {
    for w in 0..words.len() {
        for lane in 0..LANE_COUNT {
            words[w][lane] = load_le32(array_at(bytes, starts[lane] + 4 * w));
        }
    }
}

/// Writes the string in each of the first `count` lanes to its place in `starts`.
#[hax_lib::requires(hax_lib::forall(|k: usize| k >= LANE_COUNT
    || starts[k] + 4 * words.len() <= bytes.len()))]
#[inline]
pub fn lanes_scatter(
    bytes: &mut [u8],
    words: &[Lanes],
    starts: &[usize; LANE_COUNT],
    count: usize,
) {
    for w in 0..words.len() {
        for lane in 0..LANE_COUNT {
            if lane < count {
                store_le32(array_at_mut(bytes, starts[lane] + 4 * w), words[w][lane]);
            }
        }
    }
}
