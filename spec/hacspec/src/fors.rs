//! The leaves and the public key of the few-time signature FORS (FIPS 205, section 8). Its trees
//! are those of `merkle` and `treehash`.

use crate::batch::{hash_items, hash_runs};
use crate::bytes::copy_short;
#[cfg(hax)]
use crate::instance::Suite;
use crate::instance::{Instance, Tree};
use crate::merkle::merkle_pair;
use crate::prelude::{Secret, declassify};
#[cfg(hax)]
use crate::slh_hash::SLH_MAX_MASK_BYTES;
use crate::thash::thash;
#[cfg(hax)]
use crate::thash::{has_level, has_secrets};
use crate::tweak::{node_tweak, public_key_tweak, secret_tweak};

/// The most trees of a key.
pub const FORS_MAX_K: usize = 37;
/// The most bytes of leaves that are made at once.
const FORS_LEAVES_BYTES: usize = 4096;

/// fors_skGen (algorithm 14).
#[hax_lib::requires(secret.len() == instance.node_bytes && sk.len() == secret.len())]
#[hax_lib::requires(has_secrets(instance, tree, tree.key_pair as u64))]
pub fn fors_secret(secret: &mut [u8], instance: &Instance, sk: &[u8], tree: &Tree, index: u32) {
    let tweak = secret_tweak(tree.key_pair, index);
    thash(secret, instance, tree, &tweak, sk);
}

/// The leaves from `first` on, from the secret seed.
#[hax_lib::requires(leaves.len() > 0 && leaves.len() <= FORS_LEAVES_BYTES)]
#[hax_lib::requires(sk.len() == instance.node_bytes && leaves.len() % sk.len() == 0)]
#[hax_lib::requires(instance.suite != Suite::Xmss && has_secrets(instance, tree, tree.key_pair as u64))]
pub fn fors_leaves(leaves: &mut [u8], instance: &Instance, sk: &[u8], tree: &Tree, first: u32) {
    let length = leaves.len();
    let count = length / instance.node_bytes;
    let mut secrets: Secret<[u8; FORS_LEAVES_BYTES]> = Secret([0; FORS_LEAVES_BYTES]);
    let secret = secret_tweak(tree.key_pair, first);
    hash_runs(&mut secrets[..length], instance, tree, &secret, count, sk);
    let leaf = node_tweak(tree.key_pair, 0, first);
    hash_runs(leaves, instance, tree, &leaf, count, &secrets[..length]);
    declassify(leaves);
}

/// The roots that a signature leads to, which opens leaf `indices[t]` of each tree t with a secret
/// and a path (algorithm 17). All trees are climbed together.
#[hax_lib::requires(indices.len() <= FORS_MAX_K && roots.len() == instance.node_bytes * indices.len())]
#[hax_lib::requires(instance.node_bytes <= 32 && sig.len() % roots.len() == 0)]
#[hax_lib::requires(instance.suite != Suite::Xmss && sig.len() / roots.len() <= 32)]
#[hax_lib::requires(has_level(instance, tree, (sig.len() / roots.len() - 1) as u32))]
pub fn fors_roots(roots: &mut [u8], instance: &Instance, tree: &Tree, indices: &[u32], sig: &[u8]) {
    let n = instance.node_bytes;
    let k = indices.len();
    let size = sig.len() / k;
    let mut inputs: [u8; 64 * FORS_MAX_K] = [0; 64 * FORS_MAX_K];
    let mut positions: [u32; FORS_MAX_K] = [0; FORS_MAX_K];
    for level in 0..(size / n) as u32 {
        for t in 0..k {
            positions[t] = indices[t] >> level;
            if level == 0 {
                copy_short(&mut inputs, n * t, sig, size * t, n);
            } else {
                let path = &sig[size * t + n..size * (t + 1)];
                merkle_pair(
                    &mut inputs[2 * n * t..2 * n * (t + 1)],
                    &roots[n * t..n * t + n],
                    path,
                    indices[t],
                    level - 1,
                );
            }
        }
        let first = node_tweak(tree.key_pair, level, 0);
        let length = if level == 0 { n * k } else { 2 * n * k };
        hash_items(roots, instance, tree, &first, k, &positions[..k], &inputs[..length]);
    }
}

/// The public key, from the roots of the k trees.
#[hax_lib::requires(pk.len() == instance.node_bytes && roots.len() % pk.len() == 0)]
#[hax_lib::requires(instance.suite != Suite::K2sn && instance.suite != Suite::Xmss && instance.suite != Suite::Sphincs256)]
#[hax_lib::requires(!instance.robust || roots.len() <= SLH_MAX_MASK_BYTES)]
pub fn fors_public_key(pk: &mut [u8], instance: &Instance, tree: &Tree, roots: &[u8]) {
    let tweak = public_key_tweak(tree.key_pair);
    thash(pk, instance, tree, &tweak, roots);
}
