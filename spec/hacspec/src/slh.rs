//! SLH-DSA (FIPS 205, sections 6, 7 and 9).
//!
//! A signature is R and then k + d *parts*, one for each tree that it passes through: the FORS
//! trees, and then the layers of the hypertree from the bottom up. A part opens one leaf, by a
//! secret or a WOTS+ signature, and gives its path. The digest alone says which leaves those are,
//! so the trees can be computed at the same time.
//!
//! The last three functions are the standard's internal interface. The others are their steps.

use crate::bytes::{bytes_equal, digit_of, load_be};
use crate::fors::{fors_leaf_of, fors_public_key, fors_secret};
use crate::hash::hash_absorb;
use crate::instance::{Form, Instance, NodeId, SEED_BYTES, Tree, TreeKind};
use crate::merkle::{merkle_climb, merkle_reduce};
use crate::prelude::{Secret, declassify};
use crate::slh_hash::slh_seeded;
use crate::slh_message::{
    slh_h_msg_finish, slh_h_msg_start, slh_prf_msg_finish, slh_prf_msg_start,
};
use crate::slh_params::{
    SLH_MAX_M, SLH_MAX_N, SLH_MAX_PARTS, SlhSet, slh_digest_bytes, slh_signature_bytes,
    slh_tree_height,
};
use crate::treehash::{Signer, signer_at, tree_leaf, tree_node, tree_path};
use crate::wots::{wots_chains, wots_recover, wots_sign};

/// Key generation cuts the top tree into 2^3 subtrees.
const SLH_KEYGEN_LEVELS: u32 = 3;
/// The number of those subtrees.
pub const SLH_KEYGEN_PARTS: usize = 8;

/// The root of each part's tree, n bytes each and side by side.
pub type SlhRoots = [u8; SLH_MAX_N * SLH_MAX_PARTS];

/// One part of a signature.
pub struct SlhPart {
    /// Its tree.
    pub tree: Tree,
    /// The leaf that it opens.
    pub index: u32,
    /// Where it starts in the signature.
    pub start: usize,
    /// Where its path starts.
    pub path: usize,
    /// Where it ends.
    pub end: usize,
}

/// The `bits` lowest bits of a number.
#[hax_lib::requires(bits > 0 && bits <= 64)]
fn low_bits(value: u64, bits: usize) -> u64 {
    value << (64 - bits) >> (64 - bits)
}

/// Part number `part` of the signature of a digest (algorithms 12, 16 and 19).
#[hax_lib::requires(digest.len() == slh_digest_bytes(set) && part < set.k + set.d)]
pub fn slh_part(set: &SlhSet, digest: &[u8], part: usize) -> SlhPart {
    let height = slh_tree_height(set);
    let leaf_at = digest.len() - (height + 7) / 8;
    let mut number = low_bits(load_be(&digest[(set.k * set.a + 7) / 8..leaf_at]), set.h - height);
    let mut index = low_bits(load_be(&digest[leaf_at..]), height) as u32;
    if part < set.k {
        let tree = Tree { kind: TreeKind::Fors, layer: 0, number, key_pair: index };
        let start = set.n * (1 + part * (1 + set.a));
        index = ((part as u32) << set.a) + digit_of(digest, set.a, part);
        SlhPart { tree, index, start, path: start + set.n, end: start + set.n * (1 + set.a) }
    } else {
        let layer = part - set.k;
        for _below in 0..layer {
            index = low_bits(number, height) as u32;
            number >>= height;
        }
        let tree = Tree { kind: TreeKind::Merkle, layer: layer as u32, number, key_pair: 0 };
        let start = set.n * (1 + set.k * (1 + set.a) + layer * (wots_chains(set.n) + height));
        let path = start + set.n * wots_chains(set.n);
        SlhPart { tree, index, start, path, end: path + set.n * height }
    }
}

/// The public inputs of the key with this PK.seed.
#[hax_lib::requires(pk_seed.len() == set.n)]
pub fn slh_instance(set: &SlhSet, form: Form, pk_seed: &[u8]) -> Instance {
    let mut public_seed: [u8; SEED_BYTES] = [0; SEED_BYTES];
    public_seed[..set.n].copy_from_slice(pk_seed);
    Instance {
        suite: set.suite,
        form,
        mode: 0,
        height: slh_tree_height(set) as u32,
        node_bytes: set.n,
        public_seed,
        seeded: slh_seeded(&public_seed),
    }
}

/// The signer whose seed is SK.seed ‖ SK.prf ‖ PK.seed, at its top tree. It keeps no cache.
#[hax_lib::requires(seed.len() == 3 * set.n)]
pub fn slh_signer(set: &SlhSet, form: Form, seed: &[u8]) -> Signer {
    let mut sk: Secret<[u8; SEED_BYTES]> = Secret([0; SEED_BYTES]);
    sk[..set.n].copy_from_slice(&seed[..set.n]);
    Signer {
        instance: slh_instance(set, form, &seed[2 * set.n..]),
        tree: Tree { kind: TreeKind::Merkle, layer: set.d as u32 - 1, number: 0, key_pair: 0 },
        sk,
        cache_key: Secret([0; 32]),
    }
}

/// Sets item `part` of `roots` to the root of that subtree of the top tree, and nothing else.
#[hax_lib::requires(part < SLH_KEYGEN_PARTS)]
pub fn slh_keygen_part(roots: &mut SlhRoots, signer: &Signer, part: usize) {
    let n = signer.instance.node_bytes;
    let id = NodeId { level: signer.instance.height - SLH_KEYGEN_LEVELS, position: part as u32 };
    tree_node(&mut roots[n * part..n * part + n], signer, &id);
}

/// PK.seed ‖ PK.root, once every slh_keygen_part has run.
#[hax_lib::requires(pk.len() == 2 * signer.instance.node_bytes)]
pub fn slh_keygen_finish(pk: &mut [u8], roots: &mut SlhRoots, signer: &Signer) {
    let instance = &signer.instance;
    let n = instance.node_bytes;
    let mut scratch: [u8; SLH_MAX_N * SLH_KEYGEN_PARTS] = [0; SLH_MAX_N * SLH_KEYGEN_PARTS];
    let from = instance.height - SLH_KEYGEN_LEVELS;
    merkle_reduce(
        &mut roots[..n * SLH_KEYGEN_PARTS],
        &mut scratch,
        instance,
        &signer.tree,
        from,
        instance.height,
    );
    pk[..n].copy_from_slice(&instance.public_seed[..n]);
    pk[n..].copy_from_slice(&roots[..n]);
}

/// Computes one part's tree. It writes that part's path and its item of `roots`, and nothing else.
#[hax_lib::requires(sig.len() == slh_signature_bytes(set))]
pub fn slh_sign_part(
    sig: &mut [u8],
    roots: &mut SlhRoots,
    set: &SlhSet,
    signer: &Signer,
    digest: &[u8],
    part: usize,
) {
    let place = slh_part(set, digest, part);
    let here = signer_at(signer, &place.tree);
    let root = &mut roots[set.n * part..set.n * part + set.n];
    tree_path(&mut sig[place.path..place.end], &here, place.index);
    tree_leaf(root, &here, place.index);
    merkle_climb(root, &here.instance, &place.tree, place.index, &sig[place.path..place.end]);
}

/// Opens each part's leaf, once every slh_sign_part has run. That completes all of `sig` after R.
#[hax_lib::requires(sig.len() == slh_signature_bytes(set))]
pub fn slh_sign_finish(
    sig: &mut [u8],
    roots: &mut SlhRoots,
    set: &SlhSet,
    signer: &Signer,
    digest: &[u8],
) {
    let n = set.n;
    let fors = slh_part(set, digest, 0);
    let mut pk: [u8; SLH_MAX_N] = [0; SLH_MAX_N];
    fors_public_key(&mut pk[..n], &signer.instance, &fors.tree, &roots[..n * set.k]);
    // Each layer signs the item of `roots` before its own, and the lowest signs this key.
    roots[n * (set.k - 1)..n * set.k].copy_from_slice(&pk[..n]);
    for part in 0..set.k + set.d {
        let place = slh_part(set, digest, part);
        let opening = &mut sig[place.start..place.path];
        if part < set.k {
            fors_secret(opening, &signer.instance, &signer.sk, &place.tree, place.index);
            declassify(opening);
        } else {
            let below = &roots[n * (part - 1)..n * part];
            wots_sign(opening, &signer.instance, &signer.sk, &place.tree, place.index, below);
        }
    }
}

/// Whether `sig` signs the message with this digest. R counts only through the digest.
#[hax_lib::requires(pk.len() == 2 * set.n && sig.len() == slh_signature_bytes(set))]
pub fn slh_verify_digest(set: &SlhSet, form: Form, pk: &[u8], digest: &[u8], sig: &[u8]) -> bool {
    let n = set.n;
    let instance = slh_instance(set, form, &pk[..n]);
    let mut roots: SlhRoots = [0; SLH_MAX_N * SLH_MAX_PARTS];
    let mut top: [u8; SLH_MAX_N] = [0; SLH_MAX_N];
    let node = &mut top[..n];
    for part in 0..set.k + set.d {
        let place = slh_part(set, digest, part);
        if part < set.k {
            fors_leaf_of(node, &instance, &place.tree, place.index, &sig[place.start..place.path]);
        } else {
            wots_recover(node, &instance, &place.tree, place.index, &sig[place.start..place.path]);
        }
        merkle_climb(node, &instance, &place.tree, place.index, &sig[place.path..place.end]);
        roots[n * part..n * part + n].copy_from_slice(node);
        if part == set.k - 1 {
            fors_public_key(node, &instance, &place.tree, &roots[..n * set.k]);
        }
    }
    bytes_equal(node, &pk[n..])
}

/// H_msg of a whole message.
pub fn slh_digest(digest: &mut [u8], set: &SlhSet, r: &[u8], pk: &[u8], message: &[u8]) {
    let mut hash = slh_h_msg_start(set, r, pk);
    hash_absorb(&mut hash, message);
    slh_h_msg_finish(digest, set, r, pk, &mut hash);
}

/// slh_keygen_internal (algorithm 18): the public key of a seed.
pub fn slh_keygen_internal(pk: &mut [u8], set: &SlhSet, seed: &[u8]) {
    let signer = slh_signer(set, Form::Definition, seed);
    let mut roots: SlhRoots = [0; SLH_MAX_N * SLH_MAX_PARTS];
    for part in 0..SLH_KEYGEN_PARTS {
        slh_keygen_part(&mut roots, &signer, part);
    }
    slh_keygen_finish(pk, &mut roots, &signer);
}

/// slh_sign_internal (algorithm 19).
#[hax_lib::requires(sk.len() == 4 * set.n)]
pub fn slh_sign_internal(sig: &mut [u8], set: &SlhSet, sk: &[u8], opt_rand: &[u8], message: &[u8]) {
    let n = set.n;
    let mut prf = slh_prf_msg_start(set, &sk[n..2 * n], opt_rand);
    hash_absorb(&mut prf, message);
    slh_prf_msg_finish(&mut sig[..n], set, &sk[n..2 * n], &mut prf);

    let mut buffer: [u8; SLH_MAX_M] = [0; SLH_MAX_M];
    let digest = &mut buffer[..slh_digest_bytes(set)];
    slh_digest(digest, set, &sig[..n], &sk[2 * n..], message);
    let signer = slh_signer(set, Form::Definition, &sk[..3 * n]);
    let mut roots: SlhRoots = [0; SLH_MAX_N * SLH_MAX_PARTS];
    for part in 0..set.k + set.d {
        slh_sign_part(sig, &mut roots, set, &signer, digest, part);
    }
    slh_sign_finish(sig, &mut roots, set, &signer, digest);
}

/// slh_verify_internal (algorithm 20), of any bytes.
pub fn slh_verify_internal(set: &SlhSet, pk: &[u8], message: &[u8], sig: &[u8]) -> bool {
    if pk.len() != 2 * set.n || sig.len() != slh_signature_bytes(set) {
        return false;
    }
    let mut buffer: [u8; SLH_MAX_M] = [0; SLH_MAX_M];
    let digest = &mut buffer[..slh_digest_bytes(set)];
    slh_digest(digest, set, &sig[..set.n], pk, message);
    slh_verify_digest(set, Form::Definition, pk, digest, sig)
}
