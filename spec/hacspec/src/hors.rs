//! The few-time signature HORS (Reyzin and Reyzin, 2002). Its public key is the hash of each of t
//! secrets, and a signature shows some of those secrets. They are derived and hashed as the leaves of
//! FORS are. Lamport's one-time signature is the case that shows one secret of each pair.

use crate::batch::hash_items;
use crate::bytes::{bytes_equal, copy_item, digit_of};
use crate::fors::{fors_leaves, fors_public_key};
use crate::instance::{Instance, Suite, Tree, TreeKind};
use crate::prelude::declassify;
use crate::tweak::{node_tweak, secret_tweak};

/// The length of a secret or of a public value.
pub const HORS_N: usize = 32;
/// The number of bits that a Lamport key signs, which is the most secrets that any signature shows.
pub const LAMPORT_BITS: usize = 256;
/// The length of a Lamport signature.
pub const LAMPORT_BYTES: usize = HORS_N * LAMPORT_BITS;
/// The length of a Lamport key's public values.
pub const LAMPORT_KEY_BYTES: usize = 2 * LAMPORT_BYTES;
/// So many bytes of public values are made at once.
const HORS_GROUP_BYTES: usize = 4096;

/// The positions of the secrets that a signature shows.
pub type HorsIndices = [u32; LAMPORT_BITS];

/// Whether an instance has the hashes of HORS and Lamport keys.
pub fn has_hors(instance: &Instance) -> bool {
    instance.suite == Suite::SlhSha2 && instance.node_bytes == HORS_N && !instance.robust
}

/// HORS shows the secrets that the digest's k digits name, which have `bits` bits each.
#[hax_lib::requires(k <= LAMPORT_BITS && bits <= 32 && k * bits <= 8 * digest.len())]
#[hax_lib::ensures(|result| hax_lib::forall(|j: usize| j >= LAMPORT_BITS || (result[j] as u64) < 1 << bits))]
pub fn hors_indices(digest: &[u8], bits: usize, k: usize) -> HorsIndices {
    let mut indices: HorsIndices = [0; LAMPORT_BITS];
    for j in 0..k {
        hax_lib::loop_invariant!(|j: usize| hax_lib::forall(
            |i: usize| i >= LAMPORT_BITS || (indices[i] as u64) < 1 << bits
        ));
        indices[j] = digit_of(digest, bits, j);
    }
    indices
}

/// Lamport shows secret 2j if bit j of the digest is 0, and 2j + 1 if it is 1.
#[hax_lib::requires(8 * digest.len() == LAMPORT_BITS)]
#[hax_lib::ensures(|result| hax_lib::forall(|j: usize| j >= LAMPORT_BITS
    || (result[j] as usize) < 2 * LAMPORT_BITS))]
pub fn lamport_indices(digest: &[u8]) -> HorsIndices {
    let mut indices = hors_indices(digest, 1, LAMPORT_BITS);
    for j in 0..LAMPORT_BITS {
        hax_lib::loop_invariant!(|j: usize| hax_lib::forall(|i: usize| i >= LAMPORT_BITS
            || (indices[i] as usize) < if i < j { 2 * LAMPORT_BITS } else { 2 }));
        indices[j] += 2 * j as u32;
    }
    indices
}

/// All public values of the few-time key `key`.
#[hax_lib::requires(has_hors(instance) && sk.len() == HORS_N && values.len() % HORS_GROUP_BYTES == 0)]
pub fn hors_values(values: &mut [u8], instance: &Instance, sk: &[u8], key: &Tree) {
    for group in 0..values.len() / HORS_GROUP_BYTES {
        let start = HORS_GROUP_BYTES * group;
        let first = (start / HORS_N) as u32;
        fors_leaves(&mut values[start..start + HORS_GROUP_BYTES], instance, sk, key, first);
    }
}

/// The secrets at `indices`.
#[hax_lib::requires(has_hors(instance) && sk.len() == HORS_N)]
#[hax_lib::requires(indices.len() > 0 && indices.len() <= LAMPORT_BITS && sig.len() == HORS_N * indices.len())]
pub fn hors_sign(sig: &mut [u8], instance: &Instance, sk: &[u8], key: &Tree, indices: &[u32]) {
    let first = secret_tweak(key.key_pair, 0);
    hash_items(sig, instance, key, &first, indices.len(), indices, sk);
    declassify(sig);
}

/// The public values that those secrets have.
#[hax_lib::requires(has_hors(instance) && images.len() == sig.len())]
#[hax_lib::requires(indices.len() > 0 && indices.len() <= LAMPORT_BITS && sig.len() == HORS_N * indices.len())]
fn hors_images(images: &mut [u8], instance: &Instance, key: &Tree, indices: &[u32], sig: &[u8]) {
    let first = node_tweak(key.key_pair, 0, 0);
    hash_items(images, instance, key, &first, indices.len(), indices, sig);
}

/// Whether each secret of `sig` hashes to its own among the public `values`.
#[hax_lib::requires(has_hors(instance))]
#[hax_lib::requires(indices.len() > 0 && indices.len() <= LAMPORT_BITS && sig.len() == HORS_N * indices.len())]
#[hax_lib::requires(hax_lib::forall(|j: usize| j >= LAMPORT_BITS
    || (j >= indices.len() || (indices[j] as usize) < values.len() / HORS_N)))]
pub fn hors_verify(
    values: &[u8],
    instance: &Instance,
    key: &Tree,
    indices: &[u32],
    sig: &[u8],
) -> bool {
    let mut images: [u8; LAMPORT_BYTES] = [0; LAMPORT_BYTES];
    hors_images(&mut images[..sig.len()], instance, key, indices, sig);
    for j in 0..indices.len() {
        let at = HORS_N * indices[j] as usize;
        if !bytes_equal(&images[HORS_N * j..HORS_N * (j + 1)], &values[at..at + HORS_N]) {
            return false;
        }
    }
    true
}

/// The Lamport key at a leaf of `tree`.
fn lamport_key(tree: &Tree, leaf: u32) -> Tree {
    Tree { kind: TreeKind::Fors, layer: tree.layer, number: tree.number, key_pair: leaf }
}

/// The leaves from `first` on of a tree of Lamport keys: each is the hash of all its public values.
#[hax_lib::requires(has_hors(instance) && sk.len() == HORS_N && leaves.len() % HORS_N == 0)]
pub fn lamport_leaves(leaves: &mut [u8], instance: &Instance, sk: &[u8], tree: &Tree, first: u32) {
    let mut values: [u8; LAMPORT_KEY_BYTES] = [0; LAMPORT_KEY_BYTES];
    for k in 0..leaves.len() / HORS_N {
        let key = lamport_key(tree, first + k as u32);
        hors_values(&mut values, instance, sk, &key);
        fors_public_key(&mut leaves[HORS_N * k..HORS_N * (k + 1)], instance, &key, &values);
    }
}

/// The signature of a leaf's key, and then the public value of each secret that it does not show.
#[hax_lib::requires(has_hors(instance) && sk.len() == HORS_N)]
#[hax_lib::requires(sig.len() == 2 * LAMPORT_BYTES && 8 * digest.len() == LAMPORT_BITS)]
pub fn lamport_sign_leaf(
    sig: &mut [u8],
    instance: &Instance,
    sk: &[u8],
    tree: &Tree,
    leaf: u32,
    digest: &[u8],
) {
    let key = lamport_key(tree, leaf);
    let indices = lamport_indices(digest);
    let mut values: [u8; LAMPORT_KEY_BYTES] = [0; LAMPORT_KEY_BYTES];
    hors_sign(&mut sig[..LAMPORT_BYTES], instance, sk, &key, &indices);
    hors_values(&mut values, instance, sk, &key);
    for j in 0..LAMPORT_BITS {
        copy_item(sig, LAMPORT_BITS + j, &values, (indices[j] ^ 1) as usize, HORS_N);
    }
}

/// Replaces the digest in `node` by the leaf under which that signs it.
#[hax_lib::requires(has_hors(instance) && node.len() == HORS_N && sig.len() == 2 * LAMPORT_BYTES)]
pub fn lamport_recover(node: &mut [u8], instance: &Instance, tree: &Tree, leaf: u32, sig: &[u8]) {
    let key = lamport_key(tree, leaf);
    let indices = lamport_indices(node);
    let mut images: [u8; LAMPORT_BYTES] = [0; LAMPORT_BYTES];
    let mut values: [u8; LAMPORT_KEY_BYTES] = [0; LAMPORT_KEY_BYTES];
    hors_images(&mut images, instance, &key, &indices, &sig[..LAMPORT_BYTES]);
    for j in 0..LAMPORT_BITS {
        copy_item(&mut values, indices[j] as usize, &images, j, HORS_N);
        copy_item(&mut values, (indices[j] ^ 1) as usize, sig, LAMPORT_BITS + j, HORS_N);
    }
    fors_public_key(node, instance, &key, &values);
}
