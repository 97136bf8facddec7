//! The parameter sets and formats of XMSS and XMSS^MT (RFC 8391, sections 4.1.7 to 4.2.4, 5.3 and
//! 5.4; SP 800-208, section 5), and of K-XMSS, whose public key has no type.
//!
//! A seed is SK_SEED ‖ SK_PRF ‖ SEED, and a public key is type ‖ root ‖ SEED. A signature is
//! idx ‖ r, and then a WOTS+ signature and a path for each layer from the bottom up.

use crate::bytes::{load_be, store_be64};
use crate::hash::{
    HASH_KXMSS_CHAM, HASH_KXMSS_LEA, HASH_LSH256, HASH_LSH512, HASH_SHA256, HASH_SHA512,
    HASH_SHAKE128, HASH_SHAKE256, Hash, hash_absorb, hash_finish,
};
use crate::hypertree::{
    Hypertree, Layer, Part, Scheme, hypertree_height, hypertree_none, layer_ots_bytes,
    layer_path_bytes,
};
#[cfg(hax)]
use crate::hypertree::{MAX_LAYERS, has_parts, hypertree_is_xmss, is_part};
use crate::instance::MAX_SEED_BYTES;
use crate::prelude::declassify;
use crate::wots::wots_chains;
use crate::xmss_hash::{XmssFunction, xmss_keyed};

/// The hash function of a set.
pub struct XmssHash {
    /// What a set's name calls it.
    pub name: &'static str,
    /// Its row of HASH_FUNCTIONS.
    pub row: usize,
    /// The length of its output.
    pub n: usize,
}

/// The number of hash functions that the standards have.
pub const XMSS_STANDARD_HASH_COUNT: usize = 7;
/// The number of sets of K-XMSS. Each has a hash function of its own, and the first shape of XMSS.
pub const KXMSS_SET_COUNT: usize = 4;
/// The number of hash functions.
pub const XMSS_HASH_COUNT: usize = XMSS_STANDARD_HASH_COUNT + KXMSS_SET_COUNT;

/// The standards' hash functions, and then those of K-XMSS. Type codes count from 1, through every
/// shape of each function in turn.
pub const XMSS_HASHES: [XmssHash; XMSS_HASH_COUNT] = [
    XmssHash { name: "SHA2", row: HASH_SHA256, n: 32 },
    XmssHash { name: "SHA2", row: HASH_SHA512, n: 64 },
    XmssHash { name: "SHAKE", row: HASH_SHAKE128, n: 32 },
    XmssHash { name: "SHAKE", row: HASH_SHAKE256, n: 64 },
    XmssHash { name: "SHA2", row: HASH_SHA256, n: 24 },
    XmssHash { name: "SHAKE256", row: HASH_SHAKE256, n: 32 },
    XmssHash { name: "SHAKE256", row: HASH_SHAKE256, n: 24 },
    XmssHash { name: "LSH", row: HASH_LSH256, n: 32 },
    XmssHash { name: "LSH", row: HASH_LSH512, n: 64 },
    XmssHash { name: "CHAM", row: HASH_KXMSS_CHAM, n: 32 },
    XmssHash { name: "LEA", row: HASH_KXMSS_LEA, n: 32 },
];

/// The number of shapes of XMSS.
pub const XMSS_SHAPE_COUNT: usize = 3;
/// The number of shapes of XMSS^MT.
pub const XMSSMT_SHAPE_COUNT: usize = 8;

struct XmssShape {
    h: u32,
    d: u32,
}

/// Those of XMSS, and then those of XMSS^MT.
const XMSS_SHAPES: [XmssShape; XMSS_SHAPE_COUNT + XMSSMT_SHAPE_COUNT] = [
    XmssShape { h: 10, d: 1 },
    XmssShape { h: 16, d: 1 },
    XmssShape { h: 20, d: 1 },
    XmssShape { h: 20, d: 2 },
    XmssShape { h: 20, d: 4 },
    XmssShape { h: 40, d: 2 },
    XmssShape { h: 40, d: 4 },
    XmssShape { h: 40, d: 8 },
    XmssShape { h: 60, d: 3 },
    XmssShape { h: 60, d: 6 },
    XmssShape { h: 60, d: 12 },
];

/// The number of sets of XMSS.
pub const XMSS_SET_COUNT: usize = XMSS_STANDARD_HASH_COUNT * XMSS_SHAPE_COUNT;
/// The number of sets of XMSS^MT.
pub const XMSSMT_SET_COUNT: usize = XMSS_STANDARD_HASH_COUNT * XMSSMT_SHAPE_COUNT;

fn xmss_shape_count(scheme: Scheme) -> usize {
    match scheme {
        Scheme::Xmss => XMSS_SHAPE_COUNT,
        Scheme::KXmss => 1,
        _ => XMSSMT_SHAPE_COUNT,
    }
}

/// The row of XMSS_HASHES of a type code. There is no such row if the code is unknown.
pub fn xmss_hash_row(scheme: Scheme, code: u32) -> usize {
    let row = code.wrapping_sub(1) as usize / xmss_shape_count(scheme);
    if scheme == Scheme::KXmss {
        return if row < KXMSS_SET_COUNT {
            XMSS_STANDARD_HASH_COUNT + row
        } else {
            XMSS_HASH_COUNT
        };
    }
    if row < XMSS_STANDARD_HASH_COUNT { row } else { XMSS_HASH_COUNT }
}

/// The set with this type code, or none.
#[hax_lib::ensures(|result| result.scheme == scheme && (result.d == 0 || has_parts(result)))]
pub fn xmss_set(scheme: Scheme, code: u32) -> Hypertree {
    let mut set = hypertree_none(scheme);
    let row = xmss_hash_row(scheme, code);
    if row < XMSS_HASH_COUNT {
        let hash = &XMSS_HASHES[row];
        let first: usize = if scheme == Scheme::XmssMt { XMSS_SHAPE_COUNT } else { 0 };
        let shape = &XMSS_SHAPES[first + (code as usize - 1) % xmss_shape_count(scheme)];
        let height = shape.h / shape.d;
        set.d = shape.d as usize;
        for layer in 0..shape.d as usize {
            hax_lib::loop_invariant!(|layer: usize| hax_lib::forall(|k: usize| k >= MAX_LAYERS
                || k >= layer
                || (set.layers[k].n == hash.n
                    && set.layers[k].log_w == 4
                    && set.layers[k].height == height)));
            set.layers[layer] =
                Layer { code, ots_code: 0, hash: hash.row, n: hash.n, log_w: 4, height };
        }
    }
    hax_lib::assert_prop!(set.d == 0 || has_parts(&set));
    set
}

/// The length of the type with which a public key starts.
#[inline]
pub fn xmss_type_bytes(set: &Hypertree) -> usize {
    if set.scheme == Scheme::KXmss { 0 } else { 4 }
}

/// The length of idx.
#[hax_lib::ensures(|result| result <= 38 && (result <= 8 || !has_parts(set)))]
#[cfg_attr(extract, folded)]
pub fn xmss_index_bytes(set: &Hypertree) -> usize {
    hax_lib::assert_prop!(!has_parts(set) || set.d > 0);
    if set.scheme == Scheme::XmssMt { (hypertree_height(set, set.d) as usize + 7) / 8 } else { 4 }
}

/// The index that a signature claims.
#[hax_lib::requires(xmss_index_bytes(set) <= 8 && xmss_index_bytes(set) <= sig.len())]
pub fn xmss_index(set: &Hypertree, sig: &[u8]) -> u64 {
    load_be(&sig[..xmss_index_bytes(set)])
}

/// The length of a signature, as a product. The contracts are stated with it.
#[hax_lib::requires(set.layers[0].n > 0)]
#[hax_lib::ensures(|result| result >= xmss_index_bytes(set) + set.layers[0].n)]
#[cfg_attr(extract, folded)]
pub fn xmss_signature_bytes(set: &Hypertree) -> usize {
    let own = &set.layers[0];
    xmss_index_bytes(set)
        + own.n
        + (layer_ots_bytes(own.n, own.log_w) + layer_path_bytes(own.n, own.height)) * set.d
}

/// A layer's part of a signature.
#[hax_lib::requires(hypertree_is_xmss(set) && has_parts(set) && layer < set.d)]
#[hax_lib::ensures(|result| is_part(result, set, layer) && result.end <= xmss_signature_bytes(set))]
#[hax_lib::ensures(|result| layer + 1 < set.d || result.end == xmss_signature_bytes(set))]
#[cfg_attr(extract, folded)]
pub fn xmss_part(set: &Hypertree, layer: usize) -> Part {
    hax_lib::assert_prop!(has_parts(set));
    let own = &set.layers[layer];
    let chains = own.n * wots_chains(own.n, own.log_w);
    let length = chains + own.n * own.height as usize;
    let start = xmss_index_bytes(set) + own.n + length * layer;
    let path = start + chains;
    hax_lib::assert_prop!(
        chains == layer_ots_bytes(own.n, own.log_w)
            && length == chains + layer_path_bytes(own.n, own.height)
    );
    hax_lib::assert_prop!(length * layer + length <= length * set.d);
    hax_lib::assert_prop!(start + length <= xmss_signature_bytes(set));
    Part {
        start,
        ots: start,
        after_ots: path,
        path,
        after_path: start + length,
        end: start + length,
    }
}

/// r = PRF(SK_PRF, toByte(idx, 32)).
#[hax_lib::requires(layer.n > 0)]
#[hax_lib::requires(r.len() == layer.n)]
pub fn xmss_randomizer(r: &mut [u8], layer: &Layer, sk_prf: &[u8], index: u64) {
    let mut idx: [u8; 32] = [0; 32];
    store_be64(&mut idx, 24, index);
    let mut hash = xmss_keyed(layer.hash, layer.n, XmssFunction::Prf, sk_prf);
    hash_absorb(&mut hash, &idx);
    hash_finish(r, &mut hash);
    declassify(r);
}

/// H_msg under the key r ‖ root ‖ toByte(idx, n). The message comes next.
#[hax_lib::requires(set.layers[0].n > 0 && pk.len() >= xmss_type_bytes(set) + set.layers[0].n)]
#[hax_lib::requires(xmss_index_bytes(set) <= 8 && sig.len() >= xmss_index_bytes(set) + set.layers[0].n)]
pub fn xmss_digest_start(set: &Hypertree, pk: &[u8], sig: &[u8]) -> Hash {
    let n = set.layers[0].n;
    let r = xmss_index_bytes(set);
    let mut idx: [u8; MAX_SEED_BYTES] = [0; MAX_SEED_BYTES];
    store_be64(&mut idx, n - 8, xmss_index(set, sig));
    let mut hash = xmss_keyed(set.layers[0].hash, n, XmssFunction::HMsg, &sig[r..r + n]);
    let root = xmss_type_bytes(set);
    hash_absorb(&mut hash, &pk[root..root + n]);
    hash_absorb(&mut hash, &idx[..n]);
    hash.0
}
