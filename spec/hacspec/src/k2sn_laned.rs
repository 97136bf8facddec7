//! The laned forms of K2SN-MSS's batch operations. The module `batch` has their definitions.
//!
//! Lanes hold different parts of one leaf, so a lone signature fills them as well as key
//! generation does. A node's key leaves the ChaCha20 kernel in the layout in which the SWIFFT
//! kernel reads it; only the much shorter inputs and outputs are moved between layouts.

use crate::bytes::min_length;
#[cfg(hax)]
use crate::cff::CFF_T;
use crate::chacha20::{
    CHACHA20_BLOCK_BYTES, CHACHA20_COUNTER, CHACHA20_INPUT_WORDS, chacha20_input,
};
use crate::chacha20_kernels::{chacha20_blocks2_x8, chacha20_blocks21_x8};
use crate::instance::{Instance, SEED_BYTES};
use crate::k2sn_hash::{K2SN_NODE_KEY_BYTES, K2SN_NODE_STREAM_BYTES, K2snType, k2sn_nonce};
use crate::k2sn_params::{K2SN_NODE_BYTES, KSN_SEEDS_BYTES, KSN_SIGMA_BYTES, KSN_Y_BYTES};
use crate::lanes::{
    LANE_COUNT, Lanes, lane_get, lane_put, lanes_fill, lanes_gather, lanes_scatter,
};
use crate::prelude::{Secret, array_at, array_at_mut};
use crate::swifft_kernels::{swifft16_widen, swifft16_x8, swifft18_x8};

/// Where u, the last word of the nonce, stands in a ChaCha20 input.
const INPUT_U: usize = CHACHA20_INPUT_WORDS - 1;
/// What one lane of chacha20_blocks2_x8 yields.
const TWO_BLOCKS: usize = 2 * CHACHA20_BLOCK_BYTES;
/// Up to this many nodes, it is cheaper to spread each one's stream over all lanes.
const FEW_NODES: usize = 4;

/// (l, u) of the L-tree's last seven nodes, and of an idle lane.
const LTREE_TOP: [[u32; 2]; LANE_COUNT] =
    [[6, 0], [6, 1], [6, 2], [6, 3], [7, 0], [7, 1], [8, 0], [8, 0]];

/// The same key and nonce in every lane, with the counter at 0.
fn chacha20_input_x8(input: &mut [Lanes; CHACHA20_INPUT_WORDS], key: &[u8; 32], nonce: &[u8; 12]) {
    let words = Secret(chacha20_input(key, 0, nonce));
    for w in 0..CHACHA20_INPUT_WORDS {
        input[w] = [words[w]; LANE_COUNT];
    }
}

/// One key stream, with each lane two blocks ahead of its neighbour.
#[hax_lib::requires(stream.len() % 4 == 0)]
#[cfg_attr(extract, opaque)]
pub fn key_stream_laned(stream: &mut [u8], key: &[u8; 32], nonce: &[u8; 12]) {
    let mut input: Secret<[Lanes; CHACHA20_INPUT_WORDS]> =
        Secret([[0; LANE_COUNT]; CHACHA20_INPUT_WORDS]);
    let mut blocks: Secret<[Lanes; 32]> = Secret([[0; LANE_COUNT]; 32]);
    chacha20_input_x8(&mut input, key, nonce);
    for piece in 0..(stream.len() + TWO_BLOCKS - 1) / TWO_BLOCKS {
        if piece % LANE_COUNT == 0 {
            for lane in 0..LANE_COUNT {
                input[CHACHA20_COUNTER][lane] = 2 * (piece + lane) as u32;
            }
            chacha20_blocks2_x8(&mut blocks, &input);
        }
        let start = TWO_BLOCKS * piece;
        let end = min_length(start + TWO_BLOCKS, stream.len());
        lane_get(&mut stream[start..end], &blocks.0, piece % LANE_COUNT);
    }
}

/// The input of ksn_x_x8 for key i, before it has seeds and positions.
fn ksn_x_input(input: &mut [Lanes; CHACHA20_INPUT_WORDS], instance: &Instance, i: u32) {
    let nonce = k2sn_nonce(instance, K2snType::Expansion, 0, i, 0);
    lanes_fill(&mut input[CHACHA20_COUNTER + 1..], &nonce);
}

/// The secrets x_ij for up to eight positions j, one in each lane.
#[hax_lib::requires(positions.len() <= LANE_COUNT)]
#[hax_lib::requires(hax_lib::forall(|k: usize| k >= LANE_COUNT
    || k >= positions.len() || (positions[k] as usize) < CFF_T))]
fn ksn_x_x8(
    x: &mut [Lanes; 32],
    input: &mut [Lanes; CHACHA20_INPUT_WORDS],
    seeds: &[u8; KSN_SEEDS_BYTES],
    positions: &[u16],
) {
    let mut starts: [usize; LANE_COUNT] = [0; LANE_COUNT];
    for lane in 0..positions.len() {
        hax_lib::loop_invariant!(|lane: usize| hax_lib::forall(
            |k: usize| k >= LANE_COUNT || starts[k] <= KSN_SEEDS_BYTES - SEED_BYTES
        ));
        starts[lane] = SEED_BYTES * positions[lane] as usize;
        input[INPUT_U][lane] = positions[lane] as u32;
    }
    lanes_gather(&mut input[..CHACHA20_COUNTER], seeds, &starts);
    chacha20_blocks2_x8(x, input);
}

/// The laned form of ksn_public_values.
#[hax_lib::requires(positions.len() <= CFF_T)]
#[hax_lib::requires(hax_lib::forall(|k: usize| k >= CFF_T
    || k >= positions.len() || (positions[k] as usize) < CFF_T))]
#[cfg_attr(extract, opaque)]
pub fn ksn_public_values_laned(
    y: &mut [u8; KSN_Y_BYTES],
    instance: &Instance,
    a: &[u8; KSN_SIGMA_BYTES],
    seeds: &[u8; KSN_SEEDS_BYTES],
    i: u32,
    positions: &[u16],
) {
    let mut key: [Lanes; 512] = [[0; LANE_COUNT]; 512];
    let mut input: Secret<[Lanes; CHACHA20_INPUT_WORDS]> =
        Secret([[0; LANE_COUNT]; CHACHA20_INPUT_WORDS]);
    ksn_x_input(&mut input, instance, i);
    let mut x: Secret<[Lanes; 32]> = Secret([[0; LANE_COUNT]; 32]);
    let mut packed: [Lanes; 18] = [[0; LANE_COUNT]; 18];
    swifft16_widen(&mut key, a);
    for group in 0..(positions.len() + LANE_COUNT - 1) / LANE_COUNT {
        let done = LANE_COUNT * group;
        let count = min_length(LANE_COUNT, positions.len() - done);
        ksn_x_x8(&mut x, &mut input, seeds, &positions[done..done + count]);
        swifft16_x8(&mut packed, &key, &x);
        let mut starts: [usize; LANE_COUNT] = [0; LANE_COUNT];
        for lane in 0..count {
            hax_lib::loop_invariant!(|lane: usize| hax_lib::forall(
                |k: usize| k >= LANE_COUNT || starts[k] <= KSN_Y_BYTES - K2SN_NODE_BYTES
            ));
            starts[lane] = K2SN_NODE_BYTES * positions[done + lane] as usize;
        }
        lanes_scatter(y, &packed, &starts, count);
    }
}

/// The laned form of ksn_sigma.
#[hax_lib::requires(positions.len() < 256)]
#[hax_lib::requires(hax_lib::forall(|k: usize| k >= CFF_T
    || k >= positions.len() || (positions[k] as usize) < CFF_T))]
#[cfg_attr(extract, opaque)]
pub fn ksn_sigma_laned(
    sigma: &mut [u8; KSN_SIGMA_BYTES],
    instance: &Instance,
    seeds: &[u8; KSN_SEEDS_BYTES],
    i: u32,
    positions: &[u16],
) {
    let mut input: Secret<[Lanes; CHACHA20_INPUT_WORDS]> =
        Secret([[0; LANE_COUNT]; CHACHA20_INPUT_WORDS]);
    ksn_x_input(&mut input, instance, i);
    let mut x: Secret<[Lanes; 32]> = Secret([[0; LANE_COUNT]; 32]);
    // In each lane, byte k of counts[8w + b] counts the secrets with bit b set in byte 4w + k.
    let mut counts: Secret<[Lanes; 256]> = Secret([[0; LANE_COUNT]; 256]);
    for group in 0..(positions.len() + LANE_COUNT - 1) / LANE_COUNT {
        let done = LANE_COUNT * group;
        let count = min_length(LANE_COUNT, positions.len() - done);
        ksn_x_x8(&mut x, &mut input, seeds, &positions[done..done + count]);
        // Idle lanes count nothing.
        let mut ones: Lanes = [0; LANE_COUNT];
        for lane in 0..count {
            ones[lane] = 0x0101_0101;
        }
        for p in 0..KSN_SIGMA_BYTES / 4 {
            for lane in 0..LANE_COUNT {
                counts[p][lane] += (x[p / 8][lane] >> (p % 8)) & ones[lane];
            }
        }
    }
    for p in 0..KSN_SIGMA_BYTES / 4 {
        let mut sum: u32 = 0;
        for lane in 0..LANE_COUNT {
            sum += counts[p][lane];
        }
        for k in 0..4_usize {
            sigma[32 * (p / 8) + 8 * k + p % 8] = (sum >> (8 * k)) as u8;
        }
    }
}

/// The streams of `count` nodes from u = `first` on, one in each lane.
#[hax_lib::requires(count <= LANE_COUNT)]
fn k2sn_node_streams(
    s: &mut [Lanes; 336],
    instance: &Instance,
    kind: K2snType,
    l: u32,
    i: u32,
    first: u32,
    count: usize,
) {
    if count <= FEW_NODES {
        let mut stream: [u8; K2SN_NODE_STREAM_BYTES] = [0; K2SN_NODE_STREAM_BYTES];
        for lane in 0..count {
            let nonce = k2sn_nonce(instance, kind, l, i, first + lane as u32);
            key_stream_laned(&mut stream, array_at(&instance.public_seed, 0), &nonce);
            lane_put(s, lane, &stream);
        }
    } else {
        let nonce = k2sn_nonce(instance, kind, l, i, first);
        let mut input: [Lanes; CHACHA20_INPUT_WORDS] = [[0; LANE_COUNT]; CHACHA20_INPUT_WORDS];
        chacha20_input_x8(&mut input, array_at(&instance.public_seed, 0), &nonce);
        for lane in 0..LANE_COUNT {
            input[INPUT_U][lane] = first + lane as u32;
        }
        chacha20_blocks21_x8(s, &input);
    }
}

/// T in each lane, given its stream. This leaves the children masked.
fn k2sn_t_x8(packed: &mut [Lanes; 18], s: &[Lanes; 336], children: &mut [Lanes; 36]) {
    for w in 0..2 * K2SN_NODE_BYTES / 4 {
        for lane in 0..LANE_COUNT {
            children[w][lane] ^= s[K2SN_NODE_KEY_BYTES / 4 + w][lane];
        }
    }
    swifft18_x8(packed, array_at(s, 0), children);
}

/// `T(type, l, i, first + k, ·, ·)` of pair k of `children`, for every k.
#[hax_lib::requires(children.len() == 2 * parents.len() && parents.len() % K2SN_NODE_BYTES == 0)]
#[cfg_attr(extract, opaque)]
pub fn k2sn_t_laned(
    parents: &mut [u8],
    instance: &Instance,
    kind: K2snType,
    l: u32,
    i: u32,
    first: u32,
    children: &[u8],
) {
    let total = parents.len() / K2SN_NODE_BYTES;
    let mut s: [Lanes; 336] = [[0; LANE_COUNT]; 336];
    let mut pair: [Lanes; 36] = [[0; LANE_COUNT]; 36];
    let mut packed: [Lanes; 18] = [[0; LANE_COUNT]; 18];
    for group in 0..(total + LANE_COUNT - 1) / LANE_COUNT {
        let done = LANE_COUNT * group;
        let count = min_length(LANE_COUNT, total - done);
        k2sn_node_streams(&mut s, instance, kind, l, i, first + done as u32, count);
        let mut pairs: [usize; LANE_COUNT] = [0; LANE_COUNT];
        let mut starts: [usize; LANE_COUNT] = [0; LANE_COUNT];
        for lane in 0..count {
            hax_lib::loop_invariant!(|lane: usize| hax_lib::forall(|k: usize| k >= LANE_COUNT
                || starts[k] + K2SN_NODE_BYTES <= parents.len() && pairs[k] == 2 * starts[k]));
            starts[lane] = K2SN_NODE_BYTES * (done + lane);
            pairs[lane] = 2 * starts[lane];
        }
        lanes_gather(&mut pair, children, &pairs);
        k2sn_t_x8(&mut packed, &s, &mut pair);
        lanes_scatter(parents, &packed, &starts, count);
    }
}

/// Levels 1 to 8 of L-tree i, over the 256 values `c`: the laned form of merkle_reduce there.
#[hax_lib::requires(leaf.len() == K2SN_NODE_BYTES && c.len() == 256 * K2SN_NODE_BYTES)]
#[cfg_attr(extract, opaque)]
pub fn ltree_reduce_laned(leaf: &mut [u8], instance: &Instance, i: u32, c: &[u8]) {
    let mut input: [Lanes; CHACHA20_INPUT_WORDS] = [[0; LANE_COUNT]; CHACHA20_INPUT_WORDS];
    let mut s: [Lanes; 336] = [[0; LANE_COUNT]; 336];
    let mut packed: [Lanes; 18] = [[0; LANE_COUNT]; 18];
    let mut starts: [usize; LANE_COUNT] = [0; LANE_COUNT];

    // Up to level 5 each lane has an eighth of the tree to itself, so no node changes lanes.
    let mut nodes: [Lanes; 32 * 18] = [[0; LANE_COUNT]; 32 * 18];
    for lane in 0..LANE_COUNT {
        hax_lib::loop_invariant!(|lane: usize| hax_lib::forall(
            |k: usize| k >= LANE_COUNT || starts[k] <= 7 * 32 * K2SN_NODE_BYTES
        ));
        starts[lane] = 32 * K2SN_NODE_BYTES * lane;
    }
    lanes_gather(&mut nodes, c, &starts);
    for l in 1..6_u32 {
        let nonce = k2sn_nonce(instance, K2snType::LTree, l, i, 0);
        chacha20_input_x8(&mut input, array_at(&instance.public_seed, 0), &nonce);
        let width: usize = 32 >> l;
        for u in 0..width {
            for lane in 0..LANE_COUNT {
                input[INPUT_U][lane] = (width * lane + u) as u32;
            }
            chacha20_blocks21_x8(&mut s, &input);
            k2sn_t_x8(&mut packed, &s, array_at_mut(&mut nodes, 36 * u));
            nodes[18 * u..18 * u + 18].copy_from_slice(&packed);
        }
    }

    // The seven nodes above share one run of ChaCha20. In `top`, lane k hashes nodes 2k and 2k + 1
    // to node 8 + k, and each pass gets one more level right.
    let mut top: [u8; 16 * K2SN_NODE_BYTES] = [0; 16 * K2SN_NODE_BYTES];
    let mut pairs: [usize; LANE_COUNT] = [0; LANE_COUNT];
    for lane in 0..LANE_COUNT {
        hax_lib::loop_invariant!(|lane: usize| hax_lib::forall(|k: usize| k >= LANE_COUNT
            || k >= lane
            || starts[k] <= 7 * K2SN_NODE_BYTES && pairs[k] == 2 * starts[k]));
        let nonce =
            k2sn_nonce(instance, K2snType::LTree, LTREE_TOP[lane][0], i, LTREE_TOP[lane][1]);
        lane_put(&mut input[CHACHA20_COUNTER + 1..], lane, &nonce);
        starts[lane] = K2SN_NODE_BYTES * lane;
        pairs[lane] = 2 * starts[lane];
    }
    chacha20_blocks21_x8(&mut s, &input);
    lanes_scatter(&mut top, &packed, &starts, LANE_COUNT);
    for _level in 6..9_u32 {
        lanes_gather(&mut nodes[..36], &top, &pairs);
        k2sn_t_x8(&mut packed, &s, array_at_mut(&mut nodes, 0));
        lanes_scatter(&mut top[8 * K2SN_NODE_BYTES..], &packed, &starts, LANE_COUNT);
    }
    leaf.copy_from_slice(&top[14 * K2SN_NODE_BYTES..15 * K2SN_NODE_BYTES]);
}
