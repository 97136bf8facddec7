//! The batch operations through which schemes do their hashing. Each has its definition here, a
//! short loop over a one-at-a-time function. A laned form gives the same bytes.

#[cfg(hax)]
use crate::cff::CFF_T;
use crate::chacha20::chacha20;
use crate::instance::{Form, Instance, MAX_SEED_BYTES, NodeId, SEED_BYTES, Suite, Tree, TreeKind};
use crate::k2sn_hash::{K2snType, k2sn_t, ksn_x, ksn_y};
use crate::k2sn_laned::{k2sn_t_laned, key_stream_laned, ksn_public_values_laned, ksn_sigma_laned};
use crate::k2sn_params::{K2SN_NODE_BYTES, KSN_SEEDS_BYTES, KSN_SIGMA_BYTES, KSN_Y_BYTES};
use crate::prelude::{Secret, array_at, array_at_mut};
use crate::sphincs256_laned::sphincs256_secrets_laned;
use crate::swifft::bit_of;
#[cfg(hax)]
use crate::thash::has_level;
use crate::thash::{item_fits, thash};
use crate::thash_laned::{hash_chains_laned, hash_items_laned, lanes_pay};
#[cfg(hax)]
use crate::tweak::MAX_CHAINS;
use crate::tweak::{Role, Tweak, chain_tweak, item_bytes, item_tweak, node_tweak};

/// Fills `stream` with ChaCha20's key stream from block 0.
#[hax_lib::requires(stream.len() % 4 == 0)]
pub fn key_stream(stream: &mut [u8], form: Form, key: &[u8; 32], nonce: &[u8; 12]) {
    match form {
        Form::Definition => chacha20(stream, key, 0, nonce),
        Form::Laned => key_stream_laned(stream, key, nonce),
    }
}

/// Sets y_ij from the seed s_ij, for each j in `positions`.
#[hax_lib::requires(positions.len() <= CFF_T)]
#[hax_lib::requires(hax_lib::forall(|k: usize| k >= CFF_T
    || k >= positions.len() || (positions[k] as usize) < CFF_T))]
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
#[hax_lib::requires(hax_lib::forall(|k: usize| k >= CFF_T
    || k >= positions.len() || (positions[k] as usize) < CFF_T))]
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

/// Whether hash_items takes `count` items in runs of `width`, from `input_bytes` in all. Steps of chains
/// are left to hash_chains.
pub fn items_fit(
    instance: &Instance,
    tree: &Tree,
    first: &Tweak,
    count: usize,
    width: usize,
    input_bytes: usize,
) -> bool {
    let streamed = instance.suite == Suite::Sphincs256 && first.role == Role::Secret;
    if count == 0 || count >= 1 << 31 || width == 0 || first.role == Role::Chain {
        return false;
    }
    item_fits(instance, tree, first, item_bytes(first, input_bytes, count))
        && (first.role == Role::Secret || input_bytes % count == 0)
        && (!streamed || first.key_pair as usize + (count - 1) / width < 32)
}

/// Gives thash of each item. Items come in runs of `width`, one run for each one-time key from that
/// of `first` on. Each run stands at `positions`, or if there are none, side by side from `first` on.
/// `inputs` holds the items' inputs, or for secrets their one seed.
#[hax_lib::requires(outputs.len() % (instance.node_bytes * width) == 0)]
#[hax_lib::requires(positions.len() % width == 0 && positions.len() <= width)]
#[hax_lib::requires(items_fit(instance, tree, first, outputs.len() / instance.node_bytes, width, inputs.len()))]
pub fn hash_items(
    outputs: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    first: &Tweak,
    width: usize,
    positions: &[u32],
    inputs: &[u8],
) {
    let n = instance.node_bytes;
    let streamed = instance.suite == Suite::Sphincs256 && first.role == Role::Secret;
    if instance.form == Form::Laned && streamed && positions.len() < width {
        sphincs256_secrets_laned(outputs, tree, first, width, inputs);
        return;
    }
    if instance.form == Form::Laned && !streamed && lanes_pay(instance, outputs.len(), inputs.len())
    {
        hash_items_laned(outputs, instance, tree, first, width, positions, inputs);
        return;
    }
    let count = outputs.len() / n;
    let size = item_bytes(first, inputs.len(), count);
    for k in 0..count {
        let tweak = item_tweak(first, k / width, k % width, positions);
        let start: usize = if first.role == Role::Secret { 0 } else { size * k };
        thash(&mut outputs[n * k..n * k + n], instance, tree, &tweak, &inputs[start..start + size]);
    }
}

/// hash_items, where each run stands side by side.
#[hax_lib::requires(outputs.len() % (instance.node_bytes * width) == 0)]
#[hax_lib::requires(items_fit(instance, tree, first, outputs.len() / instance.node_bytes, width, inputs.len()))]
pub fn hash_runs(
    outputs: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    first: &Tweak,
    width: usize,
    inputs: &[u8],
) {
    let none: [u32; 1] = [0];
    hash_items(outputs, instance, tree, first, width, &none[..0], inputs);
}

/// Hashes each pair of `children` to its parent. The parents stand side by side from `first` on.
#[hax_lib::requires(children.len() == 2 * parents.len())]
#[hax_lib::requires(parents.len() % instance.node_bytes == 0)]
#[hax_lib::requires(instance.suite == Suite::K2sn || (parents.len() > 0 && first.level > 0))]
#[hax_lib::requires(has_level(instance, tree, first.level))]
pub fn hash_level(
    parents: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    first: &NodeId,
    children: &[u8],
) {
    if instance.suite == Suite::K2sn {
        k2sn_hash_level(parents, instance, tree, first, children);
    } else {
        let tweak = node_tweak(tree.key_pair, first.level, first.position);
        let width = parents.len() / instance.node_bytes;
        hash_runs(parents, instance, tree, &tweak, width, children);
    }
}

/// Takes each chain c from step `from[c]` to step `to[c]`: chain of FIPS 205, algorithm 5. `values`
/// holds the chains of one or more one-time keys, from `key_pair` on.
#[hax_lib::requires(values.len() % (instance.node_bytes * from.len()) == 0 && to.len() == from.len())]
#[hax_lib::requires(instance.suite != Suite::K2sn && from.len() <= MAX_CHAINS)]
#[hax_lib::requires(tree.kind != TreeKind::Fors && values.len() < 1 << 31)]
#[hax_lib::requires(hax_lib::forall(|c: usize| c >= to.len()
    || instance.suite != Suite::Sphincs256 || to[c] <= 15))]
pub fn hash_chains(
    values: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    key_pair: u32,
    from: &[u8],
    to: &[u8],
) {
    if instance.form == Form::Laned {
        hash_chains_laned(values, instance, tree, key_pair, from, to);
        return;
    }
    let n = instance.node_bytes;
    let mut before: Secret<[u8; MAX_SEED_BYTES]> = Secret([0; MAX_SEED_BYTES]);
    for k in 0..values.len() / n {
        let c = k % from.len();
        let value = &mut values[n * k..n * k + n];
        for step in from[c]..to[c] {
            let tweak = chain_tweak(key_pair + (k / from.len()) as u32, c as u32, step);
            before[..n].copy_from_slice(value);
            thash(value, instance, tree, &tweak, &before[..n]);
        }
    }
}
