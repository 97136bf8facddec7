//! Key generation and signing for XMSS, XMSS^MT, K-XMSS, LMS and HSS.
//!
//! All that an upper layer puts in a signature follows from the seed and the leaf's place, so a
//! signer that computes it again signs the same message again. RFC 8554 leaves that open for HSS.
//! Here a leaf's C, and the SEED and I of the tree below it, are derived as its chains' starts are
//! in appendix A, with three numbers that no chain has.
//!
//! The last two functions are the schemes' own. The others are their steps, for a signer with a
//! cache.

use crate::bytes::{bytes_equal, store_be, store_be32};
use crate::hash::{hash_absorb, hash_finish, hash_start};
use crate::hypertree::{Hypertree, Scheme, hypertree_is_xmss, hypertree_place};
#[cfg(hax)]
use crate::hypertree::{has_parts, layer_ots_bytes, layer_path_bytes};
use crate::instance::{Form, MAX_SEED_BYTES, TreeKind};
use crate::lms::{LMS_C_AT, lms_count_bytes, lms_part, lms_write_key};
use crate::lms_hash::{LMS_I_BYTES, lms_address};
use crate::merkle::merkle_ancestor;
use crate::prelude::{Secret, declassify};
use crate::shake256::{shake256_absorb, shake256_finish, shake256_start};
use crate::stateful::{
    StatefulNode, fits_layer, stateful_digest, stateful_instance, stateful_layer_message,
    stateful_layer_root, stateful_part,
};
#[cfg(hax)]
use crate::stateful::{stateful_key_bytes, stateful_signature_bytes};
use crate::treehash::{Signer, tree_node, treehash};
use crate::tweak::secret_tweak;
use crate::wots::wots_sign;
use crate::xmss::{xmss_index_bytes, xmss_randomizer, xmss_type_bytes};

/// The length of the longest seed.
pub const STATEFUL_MAX_SEED_BYTES: usize = 3 * MAX_SEED_BYTES;

/// Up to this height the lowest trees of a hypertree are cached whole. Each is computed while the one
/// before is in use, and then no leaf of it has to be computed again.
const STATEFUL_WHOLE_HEIGHT: u32 = 10;

const STATEFUL_CACHE_LABEL: [u8; 28] = *b"hashgrove hypertree cache v1";

/// What an LMS leaf derives besides its chains, by the number that stands in a chain's place.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LmsDerived {
    Randomizer = 0xfffd,
    ChildSeed = 0xfffe,
    ChildI = 0xffff,
}

/// A private key, without its index.
pub struct StatefulKey {
    /// Its parameters. No layer is open.
    pub set: Hypertree,
    /// How its hashes are computed.
    pub form: Form,
    /// Its seed, and then zeros.
    pub seed: Secret<[u8; STATEFUL_MAX_SEED_BYTES]>,
    /// The key of its cache's tags.
    pub cache_key: Secret<[u8; 32]>,
}

/// Whether a signer is that of a tree of the set.
pub fn signs_layer(signer: &Signer, set: &Hypertree) -> bool {
    signer.tree.kind == TreeKind::Merkle
        && fits_layer(&signer.instance, set, signer.tree.layer as usize)
}

/// The length of a seed.
#[hax_lib::requires(set.d > 0)]
pub fn stateful_seed_bytes(set: &Hypertree) -> usize {
    let n = set.layers[set.d - 1].n;
    if hypertree_is_xmss(set) { 3 * n } else { n + LMS_I_BYTES }
}

/// The key of a seed. Its cache's key is SHAKE256 of a label, the scheme, d, six bytes for each
/// layer, and the seed. These determine the public key and every tree.
#[hax_lib::requires(set.d > 0 && seed.len() == stateful_seed_bytes(set))]
#[cfg_attr(extract, model)]
pub fn stateful_key(set: &Hypertree, form: Form, seed: &[u8]) -> StatefulKey {
    let mut key = StatefulKey {
        set: *set,
        form,
        seed: Secret([0; STATEFUL_MAX_SEED_BYTES]),
        cache_key: Secret([0; 32]),
    };
    key.seed[..seed.len()].copy_from_slice(seed);
    let shape: [u8; 2] = [set.scheme as u8, set.d as u8];
    let mut sponge = Secret(shake256_start());
    shake256_absorb(&mut sponge, &STATEFUL_CACHE_LABEL);
    shake256_absorb(&mut sponge, &shape);
    for layer in 0..set.d {
        let own = &set.layers[layer];
        let codes: [u8; 2] = [own.code as u8, own.ots_code as u8];
        let sizes: [u8; 4] = [own.hash as u8, own.n as u8, own.log_w as u8, own.height as u8];
        shake256_absorb(&mut sponge, &codes);
        shake256_absorb(&mut sponge, &sizes);
    }
    shake256_absorb(&mut sponge, seed);
    shake256_finish(&mut key.cache_key.0, &mut sponge);
    key
}

/// Fills `output` with the start of H(I ‖ u32str(q) ‖ u16str(what) ‖ 0xff ‖ SEED ‖ fresh).
#[hax_lib::requires(output.len() <= MAX_SEED_BYTES && signer.instance.node_bytes <= MAX_SEED_BYTES)]
fn lms_derive(output: &mut [u8], signer: &Signer, q: u32, what: LmsDerived, fresh: &[u8]) {
    let tweak = secret_tweak(q, what as u32);
    let address = lms_address(&signer.instance, &tweak);
    let mut hash = Secret(hash_start(signer.instance.hash));
    hash_absorb(&mut hash, &address.bytes[..address.length]);
    hash_absorb(&mut hash, &signer.sk[..signer.instance.node_bytes]);
    hash_absorb(&mut hash, fresh);
    hash_finish(output, &mut hash);
}

/// The signer of the tree of `layer` that the signature at `index` passes through.
#[hax_lib::requires(has_parts(&key.set) && layer < key.set.d)]
#[hax_lib::ensures(|result| result.tree.layer as usize == layer && signs_layer(result, &key.set))]
pub fn stateful_signer(key: &StatefulKey, index: u64, layer: usize) -> Signer {
    let set = &key.set;
    hax_lib::assert_prop!(has_parts(set));
    let own = &set.layers[layer];
    let mut sk: Secret<[u8; MAX_SEED_BYTES]> = Secret([0; MAX_SEED_BYTES]);
    let mut public_seed: [u8; MAX_SEED_BYTES] = [0; MAX_SEED_BYTES];
    if set.scheme == Scheme::Hss && layer + 1 < set.d {
        let parent = stateful_signer(key, index, layer + 1);
        let above = hypertree_place(set, index, layer + 1);
        let none: [u8; 1] = [0];
        let id = &mut public_seed[..LMS_I_BYTES];
        lms_derive(&mut sk[..own.n], &parent, above.leaf, LmsDerived::ChildSeed, &none[..0]);
        lms_derive(id, &parent, above.leaf, LmsDerived::ChildI, &none[..0]);
    } else {
        let length = if hypertree_is_xmss(set) { own.n } else { LMS_I_BYTES };
        let end = stateful_seed_bytes(set);
        sk[..own.n].copy_from_slice(&key.seed[..own.n]);
        public_seed[..length].copy_from_slice(&key.seed[end - length..end]);
    }
    declassify(&public_seed);
    let place = hypertree_place(set, index, layer);
    let mut instance = stateful_instance(set, key.form, own, &public_seed);
    if layer == 0 && set.d > 1 && own.height <= STATEFUL_WHOLE_HEIGHT {
        instance.kept_level = 0;
    }
    Signer { instance, tree: place.tree, sk: Secret(sk.0), cache_key: Secret(key.cache_key.0) }
}

/// The public key whose top tree has this root.
#[hax_lib::requires(key.set.d > 0 && pk.len() == stateful_key_bytes(&key.set))]
pub fn stateful_public_key(pk: &mut [u8], key: &StatefulKey, root: &StatefulNode) {
    let set = &key.set;
    let top = &set.layers[set.d - 1];
    let n = top.n;
    if hypertree_is_xmss(set) {
        let at = xmss_type_bytes(set);
        store_be(&mut pk[..at], top.code as u64);
        pk[at..at + n].copy_from_slice(&root[..n]);
        pk[at + n..].copy_from_slice(&key.seed[2 * n..3 * n]);
    } else {
        let at = lms_count_bytes(set.scheme);
        store_be(&mut pk[..at], set.d as u64);
        lms_write_key(&mut pk[at..], top, &key.seed[n..n + LMS_I_BYTES], &root[..n]);
    }
    declassify(pk);
}

/// Writes q, both types and C of the LMS signature of a signer's layer.
#[hax_lib::requires(has_parts(set) && sig.len() == stateful_signature_bytes(set))]
#[hax_lib::requires(!hypertree_is_xmss(set) && signs_layer(signer, set))]
fn lms_write_frame(sig: &mut [u8], set: &Hypertree, signer: &Signer, index: u64, fresh: &[u8]) {
    let layer = signer.tree.layer as usize;
    let place = hypertree_place(set, index, layer);
    let part = lms_part(set, layer);
    store_be32(sig, part.start, place.leaf);
    store_be32(sig, part.start + 4, set.layers[layer].ots_code);
    store_be32(sig, part.after_ots, set.layers[layer].code);
    let c = &mut sig[part.start + LMS_C_AT..part.ots];
    lms_derive(c, signer, place.leaf, LmsDerived::Randomizer, fresh);
    declassify(c);
}

/// Writes the chains' values of a signer's layer, where `node` is the digest or the root below.
#[hax_lib::requires(has_parts(set) && sig.len() == stateful_signature_bytes(set))]
#[hax_lib::requires(signs_layer(signer, set))]
pub fn stateful_sign_layer(
    sig: &mut [u8],
    set: &Hypertree,
    signer: &Signer,
    index: u64,
    node: &StatefulNode,
) {
    let instance = &signer.instance;
    let n = instance.node_bytes;
    let layer = signer.tree.layer as usize;
    let place = hypertree_place(set, index, layer);
    let part = stateful_part(set, layer);
    hax_lib::assert_prop!(
        part.after_ots - part.ots == layer_ots_bytes(set.layers[layer].n, set.layers[layer].log_w)
    );
    let mut message = *node;
    let holds = stateful_layer_message(&mut message, set, instance, layer, sig);
    if holds {
        let ots = &mut sig[part.ots..part.after_ots];
        wots_sign(ots, instance, &signer.sk[..n], &place.tree, place.leaf, &message[..n]);
    }
}

/// Writes all of an upper layer's part but its path. `below` is the true root of the tree below:
/// signing any other there gives the key away.
#[hax_lib::requires(has_parts(&key.set) && sig.len() == stateful_signature_bytes(&key.set))]
#[hax_lib::requires(layer > 0 && layer < key.set.d)]
pub fn stateful_sign_upper(
    sig: &mut [u8],
    key: &StatefulKey,
    index: u64,
    layer: usize,
    below: &StatefulNode,
) {
    let set = &key.set;
    let signer = stateful_signer(key, index, layer);
    if set.scheme == Scheme::Hss {
        let child = stateful_signer(key, index, layer - 1);
        let part = lms_part(set, layer);
        lms_write_frame(sig, set, &signer, index, &below[..0]);
        lms_write_key(
            &mut sig[part.after_path..part.end],
            &set.layers[layer - 1],
            &child.instance.public_seed[..LMS_I_BYTES],
            &below[..child.instance.node_bytes],
        );
    }
    stateful_sign_layer(sig, set, &signer, index, below);
}

/// Whether the part of a signer's layer leads from the root below to that of its own tree.
#[hax_lib::requires(has_parts(set) && sig.len() == stateful_signature_bytes(set))]
#[hax_lib::requires(signs_layer(signer, set))]
pub fn stateful_upper_valid(
    set: &Hypertree,
    signer: &Signer,
    index: u64,
    below: &StatefulNode,
    root: &StatefulNode,
    sig: &[u8],
) -> bool {
    let n = signer.instance.node_bytes;
    let place = hypertree_place(set, index, signer.tree.layer as usize);
    let mut node = *below;
    let holds = stateful_layer_root(&mut node, set, &signer.instance, &place, sig);
    holds && bytes_equal(&node[..n], &root[..n])
}

/// Writes what stateful_digest_start reads, but for the upper layers' parts. `signer` is that of
/// layer 0. For LMS and HSS, `fresh` is random or empty; with `as_given`, it is C itself.
#[hax_lib::requires(has_parts(&key.set) && sig.len() == stateful_signature_bytes(&key.set))]
#[hax_lib::requires(signer.tree.layer == 0 && signs_layer(signer, &key.set))]
#[hax_lib::requires(!as_given || fresh.len() == signer.instance.node_bytes)]
pub fn stateful_sign_start(
    sig: &mut [u8],
    key: &StatefulKey,
    signer: &Signer,
    index: u64,
    fresh: &[u8],
    as_given: bool,
) {
    let set = &key.set;
    let n = set.layers[0].n;
    if hypertree_is_xmss(set) {
        let r = xmss_index_bytes(set);
        store_be(&mut sig[..r], index);
        xmss_randomizer(&mut sig[r..r + n], &set.layers[0], &key.seed[n..2 * n], index);
        return;
    }
    store_be(&mut sig[..lms_count_bytes(set.scheme)], set.d as u64 - 1);
    lms_write_frame(sig, set, signer, index, fresh);
    if as_given {
        let part = lms_part(set, 0);
        sig[part.start + LMS_C_AT..part.ots].copy_from_slice(fresh);
    }
}

/// Key generation.
#[hax_lib::requires(has_parts(&key.set) && pk.len() == stateful_key_bytes(&key.set))]
#[cfg_attr(extract, model)]
pub fn stateful_keygen(pk: &mut [u8], key: &StatefulKey) {
    let signer = stateful_signer(key, 0, key.set.d - 1);
    let top = merkle_ancestor(0, signer.instance.height);
    let mut root: StatefulNode = [0; MAX_SEED_BYTES];
    tree_node(&mut root[..signer.instance.node_bytes], &signer, &top);
    stateful_public_key(pk, key, &root);
}

/// Signing at `index`, with `fresh` as in stateful_sign_start. It gives the public key too. Two
/// messages at one index give the key away.
#[hax_lib::requires(has_parts(&key.set) && sig.len() == stateful_signature_bytes(&key.set))]
#[hax_lib::requires(pk.len() == stateful_key_bytes(&key.set))]
#[cfg_attr(extract, model)]
pub fn stateful_sign(
    sig: &mut [u8],
    pk: &mut [u8],
    key: &StatefulKey,
    index: u64,
    fresh: &[u8],
    message: &[u8],
) {
    let set = &key.set;
    let mut root: StatefulNode = [0; MAX_SEED_BYTES];
    for layer in 0..set.d {
        if layer > 0 {
            stateful_sign_upper(sig, key, index, layer, &root);
        }
        let signer = stateful_signer(key, index, layer);
        let place = hypertree_place(set, index, layer);
        let part = stateful_part(set, layer);
        hax_lib::assert_prop!(
            part.after_path - part.path
                == layer_path_bytes(set.layers[layer].n, set.layers[layer].height)
        );
        let top = merkle_ancestor(place.leaf, signer.instance.height);
        let path = &mut sig[part.path..part.after_path];
        treehash(&mut root[..signer.instance.node_bytes], path, &signer, &top, place.leaf);
    }
    stateful_public_key(pk, key, &root);
    let bottom = stateful_signer(key, index, 0);
    stateful_sign_start(sig, key, &bottom, index, fresh, false);
    let digest = stateful_digest(set, pk, sig, message);
    stateful_sign_layer(sig, set, &bottom, index, &digest);
}
