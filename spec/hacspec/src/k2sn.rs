//! K2SN-MSS: key generation, signing and verifying. `docs/k2sn.md` gives the same in prose.
//!
//! The last three functions are the scheme. The others are their steps, which a signer with a
//! cache, or a message in pieces, calls one by one.

use crate::batch::key_stream;
use crate::bytes::bytes_equal;
use crate::cache::cache_derive_key;
#[cfg(hax)]
use crate::compression::HashFamily;
use crate::constant_sum::NO_CONSTANT_SUM;
use crate::hash::{HASH_SHAKE256, hash_start};
use crate::instance::{
    Encoding, Form, Instance, MASKS_BYTES, MAX_HEIGHT, MAX_SEED_BYTES, SEED_BYTES, Suite, Tree,
    TreeKind,
};
use crate::k2sn_hash::{K2snType, k2sn_nonce};
use crate::k2sn_params::{
    K2SN_NODE_BYTES, K2SN_PREFIX_BYTES, K2SN_PUBLIC_KEY_BYTES, K2SN_SEED_BYTES, K2SN_SET_COUNT,
    K2SN_SETS, K2snSet, KSN_Y_BYTES, k2sn_signature_bytes, ksn_body_bytes,
};
use crate::ksn::{ksn_recover, ksn_sign};
use crate::ltree::ltree;
use crate::merkle::{merkle_ancestor, merkle_climb};
use crate::prelude::{Secret, array_at, array_at_mut, declassify, load_le32, store_le32};
use crate::shake256::{Shake256, shake256_absorb, shake256_finish, shake256_start};
use crate::treehash::{Signer, tree_node, tree_path};

/// A public key: mode ‖ h ‖ PUB ‖ root.
pub type K2snPublicKey = [u8; K2SN_PUBLIC_KEY_BYTES];

/// The one tree of a key.
pub const K2SN_TREE: Tree = Tree { kind: TreeKind::Merkle, layer: 0, number: 0, key_pair: 0 };

const K2SN_MESSAGE_LABEL: [u8; 8] = *b"K2SN-v1\0";

/// The row of K2SN_SETS that a public key names, or K2SN_SET_COUNT if it is no public key.
pub fn k2sn_find_set(pk: &[u8]) -> usize {
    for row in 0..K2SN_SET_COUNT {
        if pk.len() == K2SN_PUBLIC_KEY_BYTES
            && pk[0] == K2SN_SETS[row].mode
            && pk[1] == K2SN_SETS[row].h
        {
            return row;
        }
    }
    K2SN_SET_COUNT
}

/// The public inputs of the key with this PUB.
#[hax_lib::ensures(|result| result.suite == Suite::K2sn && result.mode == set.mode && result.height == set.h as u32)]
pub fn k2sn_instance(set: &K2snSet, form: Form, public_seed: &[u8; SEED_BYTES]) -> Instance {
    let mut seed: [u8; MAX_SEED_BYTES] = [0; MAX_SEED_BYTES];
    seed[..SEED_BYTES].copy_from_slice(public_seed);
    let unused = hash_start(HASH_SHAKE256);
    Instance {
        suite: Suite::K2sn,
        form,
        mode: set.mode,
        height: set.h as u32,
        kept_level: set.h as u32 / 2,
        node_bytes: K2SN_NODE_BYTES,
        encoding: Encoding::Checksum,
        log_w: 0,
        constant_sum: NO_CONSTANT_SUM,
        robust: false,
        hash: HASH_SHAKE256,
        public_seed: seed,
        seeded: [unused, unused],
        masks: [0; MASKS_BYTES],
    }
}

/// The signer whose seed is SK ‖ PUB.
#[hax_lib::ensures(|result| result.instance.suite == Suite::K2sn && result.tree.kind == TreeKind::Merkle)]
#[hax_lib::ensures(|result| result.instance.mode == set.mode && result.instance.height == set.h as u32)]
#[cfg_attr(extract, model)]
pub fn k2sn_signer(set: &K2snSet, form: Form, seed: &[u8; K2SN_SEED_BYTES]) -> Signer {
    let instance = k2sn_instance(set, form, array_at(seed, SEED_BYTES));
    let mut sk: Secret<[u8; MAX_SEED_BYTES]> = Secret([0; MAX_SEED_BYTES]);
    sk[..SEED_BYTES].copy_from_slice(&seed[..SEED_BYTES]);
    let cache_key = cache_derive_key(&instance, &sk);
    Signer { instance, tree: K2SN_TREE, sk, cache_key }
}

/// mode ‖ h ‖ PUB ‖ root.
pub fn k2sn_public_key(instance: &Instance, root: &[u8; K2SN_NODE_BYTES]) -> K2snPublicKey {
    let mut pk: K2snPublicKey = [0; K2SN_PUBLIC_KEY_BYTES];
    pk[0] = instance.mode;
    pk[1] = instance.height as u8;
    pk[2..2 + SEED_BYTES].copy_from_slice(&instance.public_seed[..SEED_BYTES]);
    pk[2 + SEED_BYTES..].copy_from_slice(root);
    pk
}

/// `LE32(i) ‖ R_i`, where `R_i = S(SK, 1, 0, i, 0, 32)`.
pub fn k2sn_prefix(signer: &Signer, i: u32) -> [u8; K2SN_PREFIX_BYTES] {
    let nonce = k2sn_nonce(&signer.instance, K2snType::Randomizer, 0, i, 0);
    let mut prefix: [u8; K2SN_PREFIX_BYTES] = [0; K2SN_PREFIX_BYTES];
    store_le32(array_at_mut(&mut prefix, 0), i);
    key_stream(&mut prefix[4..], signer.instance.form, array_at(&signer.sk.0, 0), &nonce);
    declassify(&prefix);
    prefix
}

/// The sponge that has absorbed "K2SN-v1" ‖ 0x00 ‖ pk ‖ LE32(i) ‖ R_i. The message comes next,
/// and the first 32 bytes of output are the digest.
#[hax_lib::ensures(|result| result.family == HashFamily::Shake)]
pub fn k2sn_digest_start(pk: &K2snPublicKey, prefix: &[u8; K2SN_PREFIX_BYTES]) -> Shake256 {
    let mut sponge = shake256_start();
    shake256_absorb(&mut sponge, &K2SN_MESSAGE_LABEL);
    shake256_absorb(&mut sponge, pk);
    shake256_absorb(&mut sponge, prefix);
    sponge
}

/// The digest of a whole message.
#[cfg_attr(extract, opaque)]
pub fn k2sn_digest(
    pk: &K2snPublicKey,
    prefix: &[u8; K2SN_PREFIX_BYTES],
    message: &[u8],
) -> [u8; 32] {
    let mut sponge = k2sn_digest_start(pk, prefix);
    let mut digest: [u8; 32] = [0; 32];
    shake256_absorb(&mut sponge, message);
    shake256_finish(&mut digest, &mut sponge);
    digest
}

/// `sig = LE32(i) ‖ R_i ‖ body ‖ path`, given the digest and the path.
#[hax_lib::requires(path.len() == K2SN_NODE_BYTES * signer.instance.height as usize)]
#[hax_lib::requires(sig.len() == K2SN_PREFIX_BYTES + ksn_body_bytes(signer.instance.mode) + path.len())]
#[hax_lib::requires(i >> signer.instance.height == 0)]
pub fn k2sn_sign_digest(sig: &mut [u8], signer: &Signer, i: u32, digest: &[u8; 32], path: &[u8]) {
    let prefix = k2sn_prefix(signer, i);
    let end = K2SN_PREFIX_BYTES + ksn_body_bytes(signer.instance.mode);
    sig[..K2SN_PREFIX_BYTES].copy_from_slice(&prefix);
    ksn_sign(&mut sig[K2SN_PREFIX_BYTES..end], &signer.instance, &signer.sk, i, digest);
    sig[end..].copy_from_slice(path);
}

/// The index i that a signature claims.
#[hax_lib::requires(sig.len() >= 4)]
pub fn k2sn_index(sig: &[u8]) -> u32 {
    load_le32(array_at(sig, 0))
}

/// Whether mode and h are known, both lengths are exact, and i < 2^h.
pub fn k2sn_well_formed(pk: &[u8], sig: &[u8]) -> bool {
    let row = k2sn_find_set(pk);
    row < K2SN_SET_COUNT
        && sig.len() == k2sn_signature_bytes(&K2SN_SETS[row])
        && k2sn_index(sig) >> K2SN_SETS[row].h == 0
}

/// Whether `sig` signs the message with this digest. Mode and height come from `pk` alone.
/// Path entries and the root are opaque bytes, which are neither reduced nor range-checked.
#[hax_lib::ensures(|result| !result || k2sn_well_formed(pk, sig))]
pub fn k2sn_verify_digest(form: Form, pk: &[u8], digest: &[u8; 32], sig: &[u8]) -> bool {
    if !k2sn_well_formed(pk, sig) {
        return false;
    }
    let instance = k2sn_instance(&K2SN_SETS[k2sn_find_set(pk)], form, array_at(pk, 2));
    let i = k2sn_index(sig);
    let end = K2SN_PREFIX_BYTES + ksn_body_bytes(instance.mode);
    let mut y: [u8; KSN_Y_BYTES] = [0; KSN_Y_BYTES];
    let recovered = ksn_recover(&mut y, &instance, i, digest, &sig[K2SN_PREFIX_BYTES..end]);
    if !recovered {
        return false;
    }
    let mut node: [u8; K2SN_NODE_BYTES] = [0; K2SN_NODE_BYTES];
    ltree(&mut node, &instance, i, &mut y);
    merkle_climb(&mut node, &instance, &K2SN_TREE, i, &sig[end..]);
    bytes_equal(&node, &pk[2 + SEED_BYTES..])
}

/// Key generation: the public key of a signer.
#[hax_lib::requires(signer.instance.suite == Suite::K2sn)]
#[cfg_attr(extract, model)]
pub fn k2sn_keygen(signer: &Signer) -> K2snPublicKey {
    let top = merkle_ancestor(0, signer.instance.height);
    let mut root: [u8; K2SN_NODE_BYTES] = [0; K2SN_NODE_BYTES];
    tree_node(&mut root, signer, &top);
    k2sn_public_key(&signer.instance, &root)
}

/// Signing at index i. Two messages at one index give the key away.
#[hax_lib::requires(signer.instance.suite == Suite::K2sn && i >> signer.instance.height == 0)]
#[hax_lib::requires(sig.len() == K2SN_PREFIX_BYTES + ksn_body_bytes(signer.instance.mode)
    + K2SN_NODE_BYTES * signer.instance.height as usize)]
#[cfg_attr(extract, model)]
pub fn k2sn_sign(sig: &mut [u8], signer: &Signer, pk: &K2snPublicKey, i: u32, message: &[u8]) {
    let prefix = k2sn_prefix(signer, i);
    let digest = k2sn_digest(pk, &prefix, message);
    let length = K2SN_NODE_BYTES * signer.instance.height as usize;
    let mut path: [u8; MAX_HEIGHT * K2SN_NODE_BYTES] = [0; MAX_HEIGHT * K2SN_NODE_BYTES];
    tree_path(&mut path[..length], signer, i);
    k2sn_sign_digest(sig, signer, i, &digest, &path[..length]);
}

/// Verifying, of any bytes.
#[cfg_attr(extract, model)]
pub fn k2sn_verify(form: Form, pk: &[u8], message: &[u8], sig: &[u8]) -> bool {
    if !k2sn_well_formed(pk, sig) {
        return false;
    }
    let digest = k2sn_digest(array_at(pk, 0), array_at(sig, 0), message);
    k2sn_verify_digest(form, pk, &digest, sig)
}
