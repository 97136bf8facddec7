//! Verifying XMSS, XMSS^MT, K-XMSS, LMS and HSS. They differ in their formats, and in what an upper
//! layer signs: the root below, or in HSS a digest of the public key that holds it.
//!
//! The last two functions are the schemes' own. The others are its steps, for a message in pieces.

use crate::bytes::{bytes_equal, load_be32};
use crate::hash::{Hash, hash_absorb, hash_finish};
use crate::hypertree::{
    Hypertree, Layer, Part, Place, Scheme, has_parts, hypertree_climb, hypertree_height,
    hypertree_indices, hypertree_is_xmss, hypertree_none, hypertree_place,
};
#[cfg(hax)]
use crate::hypertree::{layer_ots_bytes, layer_path_bytes};
#[cfg(hax)]
use crate::instance::TreeKind;
use crate::instance::{Encoding, Form, Instance, MAX_SEED_BYTES, Suite};
#[cfg(hax)]
use crate::lms::lms_signature_bytes;
use crate::lms::{
    LMS_I_AT, LMS_ROOT_AT, has_lms_top, lms_count_bytes, lms_digest_start, lms_key_bytes,
    lms_key_set, lms_part, lms_signature_set,
};
use crate::lms_hash::LMS_I_BYTES;
use crate::thash::thash_instance;
#[cfg(hax)]
use crate::xmss::xmss_signature_bytes;
use crate::xmss::{xmss_digest_start, xmss_index, xmss_part, xmss_set, xmss_type_bytes};

/// The length of the longest public key.
pub const STATEFUL_MAX_KEY_BYTES: usize = 4 + 2 * MAX_SEED_BYTES;

/// A node or a digest, in the first n bytes.
pub type StatefulNode = [u8; MAX_SEED_BYTES];

/// Whether this is one of the schemes. In C, an enum can hold other numbers too.
pub fn is_scheme(scheme: Scheme) -> bool {
    scheme == Scheme::Xmss
        || scheme == Scheme::XmssMt
        || scheme == Scheme::KXmss
        || scheme == Scheme::Lms
        || scheme == Scheme::Hss
}

/// Whether a set has all that a public key tells: in HSS, the top layer alone.
pub fn has_top(set: &Hypertree) -> bool {
    if hypertree_is_xmss(set) { has_parts(set) } else { has_lms_top(set) }
}

/// Whether an instance has the one-time keys and the paths of a layer.
pub fn has_layer_sizes(instance: &Instance, layer: &Layer) -> bool {
    (instance.suite == Suite::Xmss || instance.suite == Suite::Lms)
        && instance.encoding == Encoding::Checksum
        && !instance.robust
        && instance.node_bytes == layer.n
        && instance.log_w == layer.log_w
        && instance.height == layer.height
}

/// Whether a set has such a layer, and the instance has its sizes.
pub fn fits_layer(instance: &Instance, set: &Hypertree, layer: usize) -> bool {
    if layer >= set.d {
        return false;
    }
    has_layer_sizes(instance, &set.layers[layer])
}

/// The length of a public key.
#[hax_lib::requires(set.d > 0)]
pub fn stateful_key_bytes(set: &Hypertree) -> usize {
    let top = &set.layers[set.d - 1];
    if hypertree_is_xmss(set) {
        xmss_type_bytes(set) + 2 * top.n
    } else {
        lms_count_bytes(set.scheme) + lms_key_bytes(top)
    }
}

/// A layer's part of a signature. No layer is open.
#[hax_lib::requires(has_parts(set) && layer < set.d)]
pub fn stateful_part(set: &Hypertree, layer: usize) -> Part {
    if hypertree_is_xmss(set) {
        return xmss_part(set, layer);
    }
    lms_part(set, layer)
}

/// The length of a signature. No layer is open.
#[hax_lib::requires(has_parts(set))]
#[hax_lib::ensures(|result| !hypertree_is_xmss(set) || result == xmss_signature_bytes(set))]
#[hax_lib::ensures(|result| hypertree_is_xmss(set) || result == lms_signature_bytes(set))]
pub fn stateful_signature_bytes(set: &Hypertree) -> usize {
    let last = stateful_part(set, if hypertree_is_xmss(set) { set.d - 1 } else { 0 });
    last.end
}

/// The set that a public key names, or none if these bytes are no public key of the scheme. One of
/// K-XMSS names no set.
#[hax_lib::requires(is_scheme(scheme))]
#[hax_lib::ensures(|result| result.d == 0 || (has_top(result) && pk.len() == stateful_key_bytes(result)))]
pub fn stateful_key_set(scheme: Scheme, pk: &[u8]) -> Hypertree {
    if scheme == Scheme::Lms || scheme == Scheme::Hss {
        return lms_key_set(scheme, pk);
    }
    let set = xmss_set(scheme, if pk.len() >= 4 { load_be32(pk, 0) } else { 0 });
    if scheme != Scheme::KXmss && set.d > 0 && pk.len() == stateful_key_bytes(&set) {
        return set;
    }
    hypertree_none(scheme)
}

/// Whether a layer is open in `wider`, or has the same type code in both.
#[hax_lib::requires(layer < set.d)]
pub fn keeps_code(set: &Hypertree, wider: &Hypertree, layer: usize) -> bool {
    let own = &set.layers[layer];
    let other = &wider.layers[layer];
    other.code == 0 || own.code == other.code
}

/// Whether `set` is a set, and is `wider` but for the layers that are open there.
#[hax_lib::ensures(|result| !result || (set.d > 0 && set.d == wider.d && set.scheme == wider.scheme))]
#[hax_lib::ensures(|result| !result || keeps_code(set, wider, set.d - 1))]
pub fn stateful_within(set: &Hypertree, wider: &Hypertree) -> bool {
    let mut within = set.d > 0 && set.d == wider.d && set.scheme == wider.scheme;
    for layer in 0..set.d {
        hax_lib::loop_invariant!(|layer: usize| !within
            || (set.d > 0 && set.d == wider.d && set.scheme == wider.scheme)
                && (layer == 0 || keeps_code(set, wider, layer - 1)));
        let own = &set.layers[layer];
        let other = &wider.layers[layer];
        within = within
            && (other.code == 0 || (own.code == other.code && own.ots_code == other.ots_code));
    }
    within
}

/// Whether these bytes are a public key of a set.
#[hax_lib::requires(set.d > 0 && is_scheme(set.scheme))]
#[cfg_attr(extract, model)]
pub fn stateful_key_valid(set: &Hypertree, pk: &[u8]) -> bool {
    if set.scheme == Scheme::KXmss {
        return pk.len() == stateful_key_bytes(set);
    }
    let named = stateful_key_set(set.scheme, pk);
    stateful_within(set, &named)
}

/// `expected`, with its open layers as a signature names them. It is none unless the signature is
/// well formed: of the exact length, with the types expected, and with its index in range.
#[hax_lib::requires(expected.d > 0 && (!hypertree_is_xmss(expected) || has_parts(expected)))]
#[hax_lib::ensures(|result| result.d == 0 || has_parts(result))]
#[hax_lib::ensures(|result| result.d == 0 || sig.len() == stateful_signature_bytes(result))]
#[hax_lib::ensures(|result| result.d == 0 || !has_top(expected)
    || stateful_key_bytes(result) == stateful_key_bytes(expected))]
pub fn stateful_signature_set(expected: &Hypertree, sig: &[u8]) -> Hypertree {
    if !hypertree_is_xmss(expected) {
        let named = lms_signature_set(expected.scheme, sig);
        if stateful_within(&named, expected) {
            return named;
        }
    } else if sig.len() == stateful_signature_bytes(expected)
        && xmss_index(expected, sig) < hypertree_indices(expected)
    {
        return *expected;
    }
    hypertree_none(expected.scheme)
}

/// The leaf of `layer` that a well-formed signature passes through. No hash of LMS has the number
/// of its tree, so that is left 0.
#[hax_lib::requires(has_parts(set) && sig.len() == stateful_signature_bytes(set) && layer < set.d)]
#[hax_lib::ensures(|result| result.tree.layer as usize == layer && result.tree.kind == TreeKind::Merkle)]
fn stateful_place(set: &Hypertree, sig: &[u8], layer: usize) -> Place {
    if hypertree_is_xmss(set) {
        return hypertree_place(set, xmss_index(set, sig), layer);
    }
    let part = lms_part(set, layer);
    let mut place = hypertree_place(set, 0, layer);
    place.leaf = load_be32(sig, part.start);
    place
}

/// Gives the index of a well-formed signature, and says whether that fits in 64 bits.
#[hax_lib::requires(has_parts(set) && sig.len() == stateful_signature_bytes(set))]
pub fn stateful_index(index: &mut [u64; 1], set: &Hypertree, sig: &[u8]) -> bool {
    index[0] = 0;
    for layer in 0..set.d {
        let place = stateful_place(set, sig, layer);
        let leaf = place.leaf as u64;
        let below = hypertree_height(set, layer);
        if leaf > 0 {
            if below >= 64 || leaf << below >> below != leaf {
                return false;
            }
            index[0] |= leaf << below;
        }
    }
    true
}

/// The public inputs of a tree, whose public seed or I starts `seed`.
#[hax_lib::requires(layer.n > 0 && seed.len() >= if hypertree_is_xmss(set) { layer.n } else { LMS_I_BYTES })]
#[hax_lib::ensures(|result| has_layer_sizes(result, layer))]
pub fn stateful_instance(set: &Hypertree, form: Form, layer: &Layer, seed: &[u8]) -> Instance {
    let xmss = hypertree_is_xmss(set);
    let suite = if xmss { Suite::Xmss } else { Suite::Lms };
    let length = if xmss { layer.n } else { LMS_I_BYTES };
    thash_instance(suite, form, layer.hash, layer.n, layer.log_w, layer.height, &seed[..length])
}

/// The I of a layer's tree: from the public key, or from the key that the layer above has signed.
#[hax_lib::requires(has_parts(set) && sig.len() == stateful_signature_bytes(set))]
#[hax_lib::requires(pk.len() == stateful_key_bytes(set) && !hypertree_is_xmss(set) && layer < set.d)]
fn stateful_identifier(set: &Hypertree, pk: &[u8], sig: &[u8], layer: usize) -> [u8; LMS_I_BYTES] {
    let mut id: [u8; LMS_I_BYTES] = [0; LMS_I_BYTES];
    if layer == set.d - 1 {
        let at = lms_count_bytes(set.scheme);
        id.copy_from_slice(&pk[at + LMS_I_AT..at + LMS_ROOT_AT]);
    } else {
        let above = lms_part(set, layer + 1);
        id.copy_from_slice(&sig[above.after_path + LMS_I_AT..above.after_path + LMS_ROOT_AT]);
    }
    id
}

/// The hash of the message, before any of it. Its first n bytes are the digest.
#[hax_lib::requires(has_parts(set) && sig.len() == stateful_signature_bytes(set))]
#[hax_lib::requires(pk.len() == stateful_key_bytes(set))]
pub fn stateful_digest_start(set: &Hypertree, pk: &[u8], sig: &[u8]) -> Hash {
    hax_lib::assert_prop!(has_parts(set));
    if hypertree_is_xmss(set) {
        return xmss_digest_start(set, pk, sig);
    }
    let id = stateful_identifier(set, pk, sig, 0);
    let part = lms_part(set, 0);
    lms_digest_start(&set.layers[0], &id, &sig[part.start..])
}

/// The digest, once the hash has absorbed the message.
pub fn stateful_digest_finish(set: &Hypertree, hash: &mut Hash) -> StatefulNode {
    let mut digest: StatefulNode = [0; MAX_SEED_BYTES];
    hash_finish(&mut digest[..set.layers[0].n], hash);
    digest
}

/// The digest of a whole message.
#[hax_lib::requires(has_parts(set) && sig.len() == stateful_signature_bytes(set))]
#[hax_lib::requires(pk.len() == stateful_key_bytes(set))]
pub fn stateful_digest(set: &Hypertree, pk: &[u8], sig: &[u8], message: &[u8]) -> StatefulNode {
    let mut hash = stateful_digest_start(set, pk, sig);
    hash_absorb(&mut hash, message);
    stateful_digest_finish(set, &mut hash)
}

/// Replaces `node`, which is the digest or the root below, by what the one-time key of `layer`
/// signs. It fails if the key that an HSS signature has there holds another root.
#[hax_lib::requires(has_parts(set) && sig.len() == stateful_signature_bytes(set))]
#[hax_lib::requires(fits_layer(instance, set, layer))]
pub fn stateful_layer_message(
    node: &mut StatefulNode,
    set: &Hypertree,
    instance: &Instance,
    layer: usize,
    sig: &[u8],
) -> bool {
    if layer == 0 || hypertree_is_xmss(set) {
        return true;
    }
    let part = lms_part(set, layer);
    let key = &sig[part.after_path..part.end];
    let holds = bytes_equal(&key[LMS_ROOT_AT..], &node[..set.layers[layer - 1].n]);
    let mut hash = lms_digest_start(&set.layers[layer], &instance.public_seed, &sig[part.start..]);
    hash_absorb(&mut hash, key);
    hash_finish(&mut node[..instance.node_bytes], &mut hash);
    holds
}

/// Replaces `node`, which is the digest or the root below, by the root that a layer's part leads
/// to. It fails as stateful_layer_message does.
#[hax_lib::requires(has_parts(set) && sig.len() == stateful_signature_bytes(set))]
#[hax_lib::requires(fits_layer(instance, set, place.tree.layer as usize))]
#[hax_lib::requires(place.tree.kind == TreeKind::Merkle)]
pub fn stateful_layer_root(
    node: &mut StatefulNode,
    set: &Hypertree,
    instance: &Instance,
    place: &Place,
    sig: &[u8],
) -> bool {
    let layer = place.tree.layer as usize;
    let part = stateful_part(set, layer);
    hax_lib::assert_prop!(
        part.after_ots - part.ots == layer_ots_bytes(set.layers[layer].n, set.layers[layer].log_w)
    );
    hax_lib::assert_prop!(
        part.after_path - part.path
            == layer_path_bytes(set.layers[layer].n, set.layers[layer].height)
    );
    let holds = stateful_layer_message(node, set, instance, layer, sig);
    hypertree_climb(
        &mut node[..instance.node_bytes],
        instance,
        &place.tree,
        place.leaf,
        &sig[part.ots..part.after_ots],
        &sig[part.path..part.after_path],
    );
    holds
}

/// Whether a well-formed signature signs the message with this digest.
#[hax_lib::requires(has_parts(set) && sig.len() == stateful_signature_bytes(set))]
#[hax_lib::requires(pk.len() == stateful_key_bytes(set))]
pub fn stateful_verify_digest(
    set: &Hypertree,
    form: Form,
    pk: &[u8],
    digest: &StatefulNode,
    sig: &[u8],
) -> bool {
    hax_lib::assert_prop!(has_parts(set));
    let top = &set.layers[set.d - 1];
    let xmss = hypertree_is_xmss(set);
    let mut instance = stateful_instance(set, form, top, &pk[pk.len() - top.n..]);
    let mut node = *digest;
    for layer in 0..set.d {
        hax_lib::loop_invariant!(|_| !xmss || fits_layer(&instance, set, 0));
        if !xmss {
            let id = stateful_identifier(set, pk, sig, layer);
            instance = stateful_instance(set, form, &set.layers[layer], &id);
        }
        let place = stateful_place(set, sig, layer);
        let holds = stateful_layer_root(&mut node, set, &instance, &place, sig);
        if !holds {
            return false;
        }
    }
    let root: usize = if xmss { xmss_type_bytes(set) } else { pk.len() - top.n };
    bytes_equal(&node[..top.n], &pk[root..root + top.n])
}

/// Verifying any signature, under a public key of the set `expected`.
#[hax_lib::requires(has_top(expected) && pk.len() == stateful_key_bytes(expected))]
pub fn stateful_verify_under(
    expected: &Hypertree,
    form: Form,
    pk: &[u8],
    message: &[u8],
    sig: &[u8],
) -> bool {
    let set = stateful_signature_set(expected, sig);
    if set.d == 0 {
        return false;
    }
    let digest = stateful_digest(&set, pk, sig, message);
    stateful_verify_digest(&set, form, pk, &digest, sig)
}

/// Verifying, of any bytes, under the set that the public key names.
#[hax_lib::requires(is_scheme(scheme))]
#[cfg_attr(extract, model)]
pub fn stateful_verify(scheme: Scheme, form: Form, pk: &[u8], message: &[u8], sig: &[u8]) -> bool {
    let expected = stateful_key_set(scheme, pk);
    if expected.d == 0 {
        return false;
    }
    stateful_verify_under(&expected, form, pk, message, sig)
}
