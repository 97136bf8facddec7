//! The types and formats of LMS and HSS (RFC 8554, sections 4 to 6; RFC 9858).
//!
//! A seed is SEED ‖ I. An LMS public key is type ‖ OTS type ‖ I ‖ root, and an LMS signature is
//! q ‖ OTS type ‖ C ‖ y ‖ type ‖ path. HSS puts L before the key. Its signature is L − 1 and then an
//! LMS signature for each level from the top down, each but the last with the key that it signs.
//! The standard's level 0 is our layer L − 1.

use crate::bytes::{load_be32, store_be32};
use crate::hash::{HASH_SHA256, HASH_SHAKE256, Hash, hash_absorb, hash_start};
use crate::hypertree::{
    HSS_MAX_LEVELS, Hypertree, Layer, OPEN_LAYER, Part, Scheme, hypertree_none, is_part,
    layer_ots_bytes, layer_path_bytes,
};
#[cfg(hax)]
use crate::hypertree::{has_parts, hypertree_is_xmss};
use crate::instance::{MAX_HEIGHT, MAX_SEED_BYTES, has_digits, is_node_size};
use crate::lms_hash::LMS_I_BYTES;
use crate::wots::wots_chains;

/// The place of I in an LMS public key.
pub const LMS_I_AT: usize = 8;
/// The place of the root there.
pub const LMS_ROOT_AT: usize = LMS_I_AT + LMS_I_BYTES;
/// The place of C in an LMS signature.
pub const LMS_C_AT: usize = 8;

/// Both bytes of the separator of a message.
pub const D_MESG: u8 = 0x81;

/// The hash function of a type.
pub struct LmsHash {
    /// What the name of an LMS type calls it.
    pub name: &'static str,
    /// Its row of HASH_FUNCTIONS.
    pub row: usize,
    /// The length of its output.
    pub n: usize,
}

/// The number of hash functions.
pub const LMS_HASH_COUNT: usize = 4;

/// The hash functions. LMS types count from 5, through the heights 5, 10, 15, 20 and 25 of each of
/// these in turn. LM-OTS types count from 1, through w = 1, 2, 4 and 8.
pub const LMS_HASHES: [LmsHash; LMS_HASH_COUNT] = [
    LmsHash { name: "SHA256_M32", row: HASH_SHA256, n: 32 },
    LmsHash { name: "SHA256_M24", row: HASH_SHA256, n: 24 },
    LmsHash { name: "SHAKE_M32", row: HASH_SHAKE256, n: 32 },
    LmsHash { name: "SHAKE_M24", row: HASH_SHAKE256, n: 24 },
];

/// The number of pairs of an LMS type and an LM-OTS type with the same hash function.
#[cfg_attr(extract, model)]
pub const LMS_PAIR_COUNT: usize = LMS_HASH_COUNT * 5 * 4;

/// The row of LMS_HASHES of an LMS type. There is no such row if the type is unknown.
pub fn lms_hash_row(code: u32) -> usize {
    (code.wrapping_sub(5) / 5) as usize
}

/// The layer with these types. It is open unless they are a pair.
pub fn lms_layer(code: u32, ots_code: u32) -> Layer {
    let row = lms_hash_row(code);
    if row >= LMS_HASH_COUNT || row != (ots_code.wrapping_sub(1) / 4) as usize {
        return OPEN_LAYER;
    }
    let hash = &LMS_HASHES[row];
    let log_w: usize = 1 << ((ots_code - 1) % 4);
    Layer { code, ots_code, hash: hash.row, n: hash.n, log_w, height: 5 * (code % 5 + 1) }
}

/// The length of the nodes of an LMS type, or 0 if the type is unknown.
#[hax_lib::ensures(|result| result <= 32)]
#[cfg_attr(extract, folded)]
pub fn lms_node_bytes(code: u32) -> usize {
    let row = lms_hash_row(code);
    if row >= LMS_HASH_COUNT {
        return 0;
    }
    let hash = &LMS_HASHES[row];
    hash.n
}

/// Whether a layer has an LMS type, and nodes of that type's length.
pub fn has_lms_type(layer: &Layer) -> bool {
    layer.code != 0 && layer.n > 0 && layer.n == lms_node_bytes(layer.code)
}

/// Whether each layer from `lowest` on has one, of d layers.
pub fn has_lms_types(set: &Hypertree, d: usize, lowest: usize) -> bool {
    let mut has = true;
    for layer in 0..HSS_MAX_LEVELS {
        let typed = has_lms_type(&set.layers[layer]);
        has = has && (typed || layer < lowest || layer >= d);
    }
    has
}

/// Whether the top layer of a set has an LMS type.
pub fn has_lms_top(set: &Hypertree) -> bool {
    if set.d == 0 {
        return false;
    }
    has_lms_type(&set.layers[set.d - 1])
}

/// The pairs, in the order of their codes.
#[hax_lib::requires(number < LMS_PAIR_COUNT)]
#[cfg_attr(extract, model)]
pub fn lms_pair(number: usize) -> Layer {
    lms_layer((5 + number / 4) as u32, (1 + number / 20 * 4 + number % 4) as u32)
}

/// The length of the count of levels, which starts the public keys and signatures of HSS.
pub fn lms_count_bytes(scheme: Scheme) -> usize {
    if scheme == Scheme::Hss { 4 } else { 0 }
}

/// The length of an LMS public key.
pub fn lms_key_bytes(layer: &Layer) -> usize {
    LMS_ROOT_AT + layer.n
}

/// The length of the top layer's LMS public key.
#[hax_lib::requires(set.d > 0)]
pub fn lms_top_key_bytes(set: &Hypertree) -> usize {
    lms_key_bytes(&set.layers[set.d - 1])
}

/// The LMS signature that starts at `start`.
#[hax_lib::requires(layer.n > 0)]
pub fn lms_part_at(layer: &Layer, start: usize) -> Part {
    let ots = start + LMS_C_AT + layer.n;
    let after_ots = ots + layer.n * wots_chains(layer.n, layer.log_w);
    let end = after_ots + 4 + layer.n * layer.height as usize;
    hax_lib::assert_prop!(
        layer.n * wots_chains(layer.n, layer.log_w) == layer_ots_bytes(layer.n, layer.log_w)
    );
    hax_lib::assert_prop!(
        layer.n * layer.height as usize == layer_path_bytes(layer.n, layer.height)
    );
    Part { start, ots, after_ots, path: after_ots + 4, after_path: end, end }
}

/// The length of an LMS signature, and unless it is the `top` one, of its key. With sizes that no
/// layer has, the signature counts as empty.
#[hax_lib::ensures(|result| result < 0x10000)]
#[hax_lib::ensures(|result| top || n > MAX_SEED_BYTES || result as usize >= LMS_ROOT_AT + n)]
#[cfg_attr(extract, folded)]
pub fn lms_level_bytes(n: usize, log_w: usize, height: u32, top: bool) -> u32 {
    let key: usize = if top || n > MAX_SEED_BYTES { 0 } else { LMS_ROOT_AT + n };
    if !is_node_size(n) || !has_digits(n, log_w) || height as usize > MAX_HEIGHT {
        return key as u32;
    }
    (key + LMS_C_AT + n + layer_ots_bytes(n, log_w) + 4 + layer_path_bytes(n, height)) as u32
}

/// Where the LMS signature of layer `lowest` ends, in a signature with d layers.
pub fn lms_bytes_down_to(set: &Hypertree, d: usize, lowest: usize) -> usize {
    let mut bytes = lms_count_bytes(set.scheme);
    for layer in 0..HSS_MAX_LEVELS {
        let own = &set.layers[layer];
        let length = lms_level_bytes(own.n, own.log_w, own.height, layer + 1 == d);
        bytes += if lowest <= layer && layer < d { length as usize } else { 0 };
    }
    bytes
}

/// The length of a signature, as a sum over its layers. The contracts are stated with it.
#[hax_lib::ensures(|result| result >= lms_count_bytes(set.scheme) && result < 0x100000)]
#[cfg_attr(extract, folded)]
pub fn lms_signature_bytes(set: &Hypertree) -> usize {
    lms_bytes_down_to(set, set.d, 0)
}

/// Whether a part has room for an LMS signature of this layer, after the count of levels.
#[hax_lib::requires(layer < set.d)]
pub fn is_lms_part(part: &Part, set: &Hypertree, layer: usize) -> bool {
    let own = &set.layers[layer];
    is_part(part, set, layer)
        && part.start >= lms_count_bytes(set.scheme)
        && part.ots - part.start == LMS_C_AT + own.n
        && part.path - part.after_ots == 4
}

/// The length of the key that a layer signs. The lowest signs none.
#[hax_lib::requires(layer < set.d)]
pub fn lms_signed_key_bytes(set: &Hypertree, layer: usize) -> usize {
    if layer == 0 {
        return 0;
    }
    lms_key_bytes(&set.layers[layer - 1])
}

/// A layer's part of a signature.
#[hax_lib::requires(!hypertree_is_xmss(set) && has_parts(set) && layer < set.d)]
#[hax_lib::ensures(|result| is_lms_part(result, set, layer) && result.end <= lms_signature_bytes(set))]
#[hax_lib::ensures(|result| result.end - result.after_path == lms_signed_key_bytes(set, layer))]
#[hax_lib::ensures(|result| layer > 0 || result.end == lms_signature_bytes(set))]
#[cfg_attr(extract, folded)]
pub fn lms_part(set: &Hypertree, layer: usize) -> Part {
    hax_lib::assert_prop!(has_parts(set));
    let mut part = lms_part_at(&set.layers[set.d - 1], lms_count_bytes(set.scheme));
    hax_lib::assert_prop!(
        part.end
            == part.start
                + lms_level_bytes(
                    set.layers[set.d - 1].n,
                    set.layers[set.d - 1].log_w,
                    set.layers[set.d - 1].height,
                    true
                ) as usize
    );
    for level in 1..set.d - layer {
        hax_lib::loop_invariant!(|level: usize| part.end
            == lms_bytes_down_to(set, set.d, set.d - level)
            && part.after_path == part.end
            && is_lms_part(&part, set, set.d - level));
        let own = &set.layers[set.d - 1 - level];
        let start = part.end + lms_key_bytes(own);
        part = lms_part_at(own, start);
        hax_lib::assert_prop!(
            part.end + lms_key_bytes(own)
                == start + lms_level_bytes(own.n, own.log_w, own.height, false) as usize
        );
    }
    if layer > 0 {
        part.end += lms_key_bytes(&set.layers[layer - 1]);
    }
    hax_lib::assert_prop!(part.end <= lms_signature_bytes(set));
    part
}

/// The set of a public key, or none. Its lower layers are open.
#[hax_lib::ensures(|result| result.scheme == scheme && (result.d == 0 || has_lms_top(result)))]
#[hax_lib::ensures(|result| result.d == 0 || pk.len() == lms_count_bytes(scheme) + lms_top_key_bytes(result))]
pub fn lms_key_set(scheme: Scheme, pk: &[u8]) -> Hypertree {
    let mut set = hypertree_none(scheme);
    let at = lms_count_bytes(scheme);
    if pk.len() >= at + LMS_I_AT {
        let levels: u32 = if at == 0 { 1 } else { load_be32(pk, 0) };
        let top = lms_layer(load_be32(pk, at), load_be32(pk, at + 4));
        hax_lib::assert_prop!(top.code == 0 || top.n == lms_node_bytes(top.code));
        let known = top.code != 0 && levels >= 1 && levels <= HSS_MAX_LEVELS as u32;
        if known && pk.len() == at + lms_key_bytes(&top) {
            set.d = levels as usize;
            set.layers[levels as usize - 1] = top;
        }
    }
    set
}

/// The types of the LMS signature at the start of `rest`. The layer is open unless they are a pair,
/// all of the signature is there, and its q is a leaf.
#[hax_lib::ensures(|result| result.code == 0 || has_lms_type(result))]
#[hax_lib::ensures(|result| result.code == 0
    || lms_level_bytes(result.n, result.log_w, result.height, true) as usize <= rest.len())]
fn lms_signature_layer(rest: &[u8]) -> Layer {
    if rest.len() < LMS_C_AT {
        return OPEN_LAYER;
    }
    // The LMS type stands after y, whose length the OTS type alone gives.
    let ots_code = load_be32(rest, 4);
    let row = ots_code.wrapping_sub(1) / 4;
    if row >= LMS_HASH_COUNT as u32 {
        return OPEN_LAYER;
    }
    let lowest = lms_layer(5 + 5 * row, ots_code);
    let shortest = lms_part_at(&lowest, 0);
    if rest.len() < shortest.end {
        return OPEN_LAYER;
    }
    let layer = lms_layer(load_be32(rest, shortest.after_ots), ots_code);
    if layer.code == 0 {
        return OPEN_LAYER;
    }
    hax_lib::assert_prop!(layer.n == lms_node_bytes(layer.code));
    let part = lms_part_at(&layer, 0);
    if rest.len() < part.end || load_be32(rest, 0) >> layer.height != 0 {
        return OPEN_LAYER;
    }
    hax_lib::assert_prop!(
        part.end == lms_level_bytes(layer.n, layer.log_w, layer.height, true) as usize
    );
    layer
}

/// The set that a signature names, or none unless its length is exact, each q is a leaf, and each
/// key within it has the types of the LMS signature that follows.
#[hax_lib::ensures(|result| result.scheme == scheme && (result.d == 0 || has_lms_top(result)))]
#[hax_lib::ensures(|result| result.d == 0 || hypertree_is_xmss(result) || has_parts(result))]
#[hax_lib::ensures(|result| result.d == 0 || sig.len() == lms_signature_bytes(result))]
pub fn lms_signature_set(scheme: Scheme, sig: &[u8]) -> Hypertree {
    let none = hypertree_none(scheme);
    let mut at = lms_count_bytes(scheme);
    if sig.len() < at || (at > 0 && load_be32(sig, 0) >= HSS_MAX_LEVELS as u32) {
        return none;
    }
    let d: usize = if at == 0 { 1 } else { load_be32(sig, 0) as usize + 1 };
    let mut set = none;
    for level in 0..d {
        hax_lib::loop_invariant!(|level: usize| has_lms_types(&set, d, d - level)
            && at <= sig.len()
            && at == lms_bytes_down_to(&set, d, d - level));
        let mut named = OPEN_LAYER;
        if level > 0 && sig.len() >= at + LMS_I_AT {
            named = lms_layer(load_be32(sig, at), load_be32(sig, at + 4));
            hax_lib::assert_prop!(named.code == 0 || named.n == lms_node_bytes(named.code));
            at += lms_key_bytes(&named);
        }
        if sig.len() < at {
            return none;
        }
        let own = lms_signature_layer(&sig[at..]);
        let agrees = level == 0 || (own.code == named.code && own.ots_code == named.ots_code);
        if own.code == 0 || !agrees {
            return none;
        }
        let part = lms_part_at(&own, at);
        at = part.end;
        hax_lib::assert_prop!(
            at == part.start + lms_level_bytes(own.n, own.log_w, own.height, true) as usize
        );
        hax_lib::assert_prop!(
            at + lms_key_bytes(&own)
                == part.start + lms_level_bytes(own.n, own.log_w, own.height, false) as usize
        );
        set.layers[d - 1 - level] = own;
    }
    if at == sig.len() {
        set.d = d;
        hax_lib::assert_prop!(at == lms_signature_bytes(&set));
        hax_lib::assert_prop!(hypertree_is_xmss(&set) || has_parts(&set));
    }
    set
}

/// Writes an LMS public key.
#[hax_lib::requires(key.len() == lms_key_bytes(layer) && id.len() == LMS_I_BYTES && root.len() == layer.n)]
pub fn lms_write_key(key: &mut [u8], layer: &Layer, id: &[u8], root: &[u8]) {
    store_be32(key, 0, layer.code);
    store_be32(key, 4, layer.ots_code);
    key[LMS_I_AT..LMS_ROOT_AT].copy_from_slice(id);
    key[LMS_ROOT_AT..].copy_from_slice(root);
}

/// The hash that has absorbed I ‖ q ‖ D_MESG ‖ C, with q and C from an LMS signature. The message
/// comes next.
#[hax_lib::requires(id.len() >= LMS_I_BYTES && lms_sig.len() >= LMS_C_AT + layer.n)]
pub fn lms_digest_start(layer: &Layer, id: &[u8], lms_sig: &[u8]) -> Hash {
    let separator: [u8; 2] = [D_MESG; 2];
    let mut hash = hash_start(layer.hash);
    hash_absorb(&mut hash, &id[..LMS_I_BYTES]);
    hash_absorb(&mut hash, &lms_sig[..4]);
    hash_absorb(&mut hash, &separator);
    hash_absorb(&mut hash, &lms_sig[LMS_C_AT..LMS_C_AT + layer.n]);
    hash
}
