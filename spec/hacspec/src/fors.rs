//! The leaves and the public key of the few-time signature FORS (FIPS 205, section 8). Its trees
//! are those of `merkle` and `treehash`.

use crate::instance::{Instance, SEED_BYTES, Tree};
use crate::prelude::{Secret, declassify};
use crate::slh_hash::{SlhType, slh_adrs, slh_hash};

/// fors_skGen (algorithm 14).
pub fn fors_secret(
    secret: &mut [u8],
    instance: &Instance,
    sk: &Secret<[u8; SEED_BYTES]>,
    tree: &Tree,
    index: u32,
) {
    let adrs = slh_adrs(tree, SlhType::ForsPrf, tree.key_pair, 0, index);
    slh_hash(secret, instance, &adrs, &sk[..instance.node_bytes]);
}

/// The leaf above a secret.
pub fn fors_leaf_of(leaf: &mut [u8], instance: &Instance, tree: &Tree, index: u32, secret: &[u8]) {
    let adrs = slh_adrs(tree, SlhType::ForsTree, tree.key_pair, 0, index);
    slh_hash(leaf, instance, &adrs, secret);
}

/// Leaf `index`, from the secret seed.
pub fn fors_leaf(
    leaf: &mut [u8],
    instance: &Instance,
    sk: &Secret<[u8; SEED_BYTES]>,
    tree: &Tree,
    index: u32,
) {
    let mut secret: Secret<[u8; SEED_BYTES]> = Secret([0; SEED_BYTES]);
    fors_secret(&mut secret[..instance.node_bytes], instance, sk, tree, index);
    fors_leaf_of(leaf, instance, tree, index, &secret[..instance.node_bytes]);
    declassify(leaf);
}

/// The public key, from the roots of the k trees.
pub fn fors_public_key(pk: &mut [u8], instance: &Instance, tree: &Tree, roots: &[u8]) {
    let adrs = slh_adrs(tree, SlhType::ForsRoots, tree.key_pair, 0, 0);
    slh_hash(pk, instance, &adrs, roots);
}
