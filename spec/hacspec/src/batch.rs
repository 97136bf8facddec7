//! The batch operations through which schemes do their hashing. Each has its definition here, a
//! short loop over a one-at-a-time function. For K2SN-MSS, a laned form gives the same bytes.

use crate::chacha20::chacha20;
use crate::instance::{Form, Instance, NodeId, SEED_BYTES, Suite, Tree, TreeKind};
use crate::k2sn_hash::{K2snType, k2sn_t, ksn_x, ksn_y};
use crate::k2sn_laned::{k2sn_t_laned, key_stream_laned, ksn_public_values_laned, ksn_sigma_laned};
use crate::k2sn_params::{K2SN_NODE_BYTES, KSN_SEEDS_BYTES, KSN_SIGMA_BYTES, KSN_Y_BYTES};
use crate::prelude::{Secret, array_at, array_at_mut};
use crate::slh_hash::{SlhType, slh_adrs, slh_hash};
use crate::swifft::bit_of;

/// Fills `stream` with ChaCha20's key stream from block 0.
#[hax_lib::requires(stream.len() % 4 == 0)]
pub fn key_stream(stream: &mut [u8], form: Form, key: &[u8; 32], nonce: &[u8; 12]) {
    match form {
        Form::Definition => chacha20(stream, key, 0, nonce),
        Form::Laned => key_stream_laned(stream, key, nonce),
    }
}

/// Sets y_ij from the seed s_ij, for each j in `positions`.
pub fn ksn_public_values(
    y: &mut [u8; KSN_Y_BYTES],
    instance: &Instance,
    a: &[u8; KSN_SIGMA_BYTES],
    seeds: &[u8; KSN_SEEDS_BYTES],
    i: u32,
    positions: &[u16],
) {
    match instance.form {
        Form::Definition => {
            for k in 0..positions.len() {
                let j = positions[k] as usize;
                let value = ksn_y(instance, a, array_at(seeds, SEED_BYTES * j), i, j as u32);
                y[K2SN_NODE_BYTES * j..K2SN_NODE_BYTES * (j + 1)].copy_from_slice(&value);
            }
        }
        Form::Laned => ksn_public_values_laned(y, instance, a, seeds, i, positions),
    }
}

/// `σ = Σ bits(x_ij)` over the integers, for j in `positions`.
#[hax_lib::requires(positions.len() < 256)]
pub fn ksn_sigma(
    sigma: &mut [u8; KSN_SIGMA_BYTES],
    instance: &Instance,
    seeds: &[u8; KSN_SEEDS_BYTES],
    i: u32,
    positions: &[u16],
) {
    match instance.form {
        Form::Definition => {
            *sigma = [0; KSN_SIGMA_BYTES];
            for k in 0..positions.len() {
                let j = positions[k] as usize;
                let x = Secret(ksn_x(instance, array_at(seeds, SEED_BYTES * j), i, j as u32));
                for p in 0..KSN_SIGMA_BYTES {
                    sigma[p] += bit_of(&x.0, p);
                }
            }
        }
        Form::Laned => ksn_sigma_laned(sigma, instance, seeds, i, positions),
    }
}

/// hash_level for K2SN-MSS, where a node is T(3, l, i, u, ·, ·) or T(4, l, 0, u, ·, ·).
#[hax_lib::requires(children.len() == 2 * parents.len() && parents.len() % K2SN_NODE_BYTES == 0)]
fn k2sn_hash_level(
    parents: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    first: &NodeId,
    children: &[u8],
) {
    let kind = if tree.kind == TreeKind::LTree { K2snType::LTree } else { K2snType::MainTree };
    let i = tree.number as u32;
    match instance.form {
        Form::Definition => {
            for k in 0..parents.len() / K2SN_NODE_BYTES {
                let pair: &[u8; 2 * K2SN_NODE_BYTES] = array_at(children, 2 * K2SN_NODE_BYTES * k);
                let parent: &mut [u8; K2SN_NODE_BYTES] = array_at_mut(parents, K2SN_NODE_BYTES * k);
                *parent = k2sn_t(instance, kind, first.level, i, first.position + k as u32, pair);
            }
        }
        Form::Laned => {
            k2sn_t_laned(parents, instance, kind, first.level, i, first.position, children)
        }
    }
}

/// hash_level for SLH-DSA, where a node is H(PK.seed, ADRS, ·).
fn slh_hash_level(
    parents: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    first: &NodeId,
    children: &[u8],
) {
    let n = instance.node_bytes;
    let kind = if tree.kind == TreeKind::Fors { SlhType::ForsTree } else { SlhType::Tree };
    for k in 0..parents.len() / n {
        let adrs = slh_adrs(tree, kind, tree.key_pair, first.level, first.position + k as u32);
        slh_hash(
            &mut parents[n * k..n * k + n],
            instance,
            &adrs,
            &children[2 * n * k..2 * n * k + 2 * n],
        );
    }
}

/// Hashes each pair of `children` to its parent. The parents stand side by side from `first` on.
#[hax_lib::requires(children.len() == 2 * parents.len())]
pub fn hash_level(
    parents: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    first: &NodeId,
    children: &[u8],
) {
    match instance.suite {
        Suite::K2sn => k2sn_hash_level(parents, instance, tree, first, children),
        _ => slh_hash_level(parents, instance, tree, first, children),
    }
}

/// Takes each chain c of one-time key `key_pair` from step `from[c]` to step `to[c]`: chain of
/// FIPS 205, algorithm 5.
#[hax_lib::requires(values.len() == instance.node_bytes * from.len() && to.len() == from.len())]
pub fn hash_chains(
    values: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    key_pair: u32,
    from: &[u8],
    to: &[u8],
) {
    let n = instance.node_bytes;
    let mut before: Secret<[u8; SEED_BYTES]> = Secret([0; SEED_BYTES]);
    for c in 0..from.len() {
        let value = &mut values[n * c..n * c + n];
        for step in from[c]..to[c] {
            let adrs = slh_adrs(tree, SlhType::WotsHash, key_pair, c as u32, step as u32);
            before[..n].copy_from_slice(value);
            slh_hash(value, instance, &adrs, &before[..n]);
        }
    }
}
