//! Layers of Merkle trees, in which each tree's root is signed by a leaf of the layer above. A lone
//! tree is a hypertree of one layer.

#[cfg(hax)]
use crate::hash::HASH_COUNT;
use crate::instance::{Instance, Tree, TreeKind};
#[cfg(hax)]
use crate::instance::{MAX_HEIGHT, Suite, has_digits, is_node_size, is_suite};
use crate::merkle::merkle_climb;
#[cfg(hax)]
use crate::thash::has_level;
#[cfg(hax)]
use crate::wots::{has_chains, wots_chain_count};
use crate::wots::{wots_chains, wots_recover};

/// The most layers of a stateful key.
pub const MAX_LAYERS: usize = 12;
/// The most levels of HSS.
pub const HSS_MAX_LEVELS: usize = 8;

/// The stateful standards, and a variant of one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scheme {
    /// RFC 8391, section 4.1.
    Xmss = 1,
    /// RFC 8391, section 4.2.
    XmssMt = 2,
    /// RFC 8554, section 5.
    Lms = 3,
    /// RFC 8554, section 6.
    Hss = 4,
    /// XMSS on the Korean hash functions, with no type code in its public key.
    KXmss = 5,
}

/// What the trees of one layer have in common.
#[hax_lib::attributes]
#[derive(Clone, Copy)]
pub struct Layer {
    /// The type code of the XMSS or XMSS^MT set, or of the LMS tree. K-XMSS has none, and counts its
    /// sets from 1 here. It is 0 in an open layer: one of which nothing is known.
    pub code: u32,
    /// The type code of LM-OTS.
    pub ots_code: u32,
    /// The row of HASH_FUNCTIONS.
    #[hax_lib::refine(hash < HASH_COUNT)]
    pub hash: usize,
    /// The length of a node.
    pub n: usize,
    /// The bits of a Winternitz digit.
    #[hax_lib::refine(n == 0 || (is_suite(Suite::Xmss, hash, n) && has_digits(n, log_w)))]
    pub log_w: usize,
    /// The height of a tree.
    #[hax_lib::refine(height as usize <= MAX_HEIGHT)]
    pub height: u32,
}

/// The layer of which nothing is known.
pub const OPEN_LAYER: Layer = Layer { code: 0, ots_code: 0, hash: 0, n: 0, log_w: 0, height: 0 };

/// A parameter set of a stateful standard.
#[hax_lib::attributes]
#[derive(Clone, Copy)]
pub struct Hypertree {
    /// The standard.
    pub scheme: Scheme,
    /// The number of layers. 0 stands for no set at all.
    #[hax_lib::refine(d <= MAX_LAYERS)]
    pub d: usize,
    /// The layers, from the bottom up. An HSS public key leaves all but the top one open.
    pub layers: [Layer; MAX_LAYERS],
}

/// A leaf of one layer.
pub struct Place {
    /// Its tree.
    pub tree: Tree,
    /// Its position there.
    pub leaf: u32,
}

/// Where one layer's bytes stand in a signature.
pub struct Part {
    /// Their start.
    pub start: usize,
    /// The start of the chains' values.
    pub ots: usize,
    /// The end of those.
    pub after_ots: usize,
    /// The start of the authentication path.
    pub path: usize,
    /// The end of that. In HSS, the public key that the layer signs comes next.
    pub after_path: usize,
    /// Their end.
    pub end: usize,
}

/// No set at all.
pub fn hypertree_none(scheme: Scheme) -> Hypertree {
    Hypertree { scheme, d: 0, layers: [OPEN_LAYER; MAX_LAYERS] }
}

/// Whether a set is one of XMSS, XMSS^MT or K-XMSS.
#[inline]
pub fn hypertree_is_xmss(set: &Hypertree) -> bool {
    set.scheme == Scheme::Xmss || set.scheme == Scheme::XmssMt || set.scheme == Scheme::KXmss
}

/// The height of the `count` lowest layers together.
#[hax_lib::requires(count <= set.d)]
pub fn hypertree_height(set: &Hypertree, count: usize) -> u32 {
    let mut height: u32 = 0;
    for layer in 0..count {
        height += set.layers[layer].height;
    }
    height
}

/// Whether a set lays out a signature: no layer is open, HSS has no more than it may, and those of
/// XMSS^MT have one size and at most 2^64 leaves together.
#[hax_lib::ensures(|result| !result || (set.d > 0 && set.layers[0].n > 0))]
#[cfg_attr(extract, folded)]
pub fn has_parts(set: &Hypertree) -> bool {
    let lowest = &set.layers[0];
    let xmss = hypertree_is_xmss(set);
    let mut has = set.d > 0
        && if xmss { hypertree_height(set, set.d) <= 64 } else { set.d <= HSS_MAX_LEVELS };
    for layer in 0..MAX_LAYERS {
        let own = &set.layers[layer];
        let alike = own.n == lowest.n && own.log_w == lowest.log_w && own.height == lowest.height;
        has = has && (layer >= set.d || (own.n > 0 && (alike || !xmss)));
    }
    has
}

/// The length of a layer's one-time signatures.
#[hax_lib::requires(is_node_size(n) && has_digits(n, log_w))]
#[hax_lib::ensures(|result| result < 0x4000)]
#[cfg_attr(extract, folded)]
pub fn layer_ots_bytes(n: usize, log_w: usize) -> usize {
    n * wots_chains(n, log_w)
}

/// The length of a layer's paths.
#[hax_lib::requires(is_node_size(n) && height as usize <= MAX_HEIGHT)]
#[hax_lib::ensures(|result| result < 0x4000)]
#[cfg_attr(extract, folded)]
pub fn layer_path_bytes(n: usize, height: u32) -> usize {
    n * height as usize
}

/// Whether a part is in order, with room for a one-time signature and a path of this layer.
#[hax_lib::requires(layer < set.d)]
pub fn is_part(part: &Part, set: &Hypertree, layer: usize) -> bool {
    let own = &set.layers[layer];
    own.n > 0
        && part.start <= part.ots
        && part.ots <= part.after_ots
        && part.after_ots <= part.path
        && part.path <= part.after_path
        && part.after_path <= part.end
        && part.after_ots - part.ots == layer_ots_bytes(own.n, own.log_w)
        && part.after_path - part.path == layer_path_bytes(own.n, own.height)
}

/// The number of indices. A key with 2^64 leaves or more uses the first 2^64 − 1.
pub fn hypertree_indices(set: &Hypertree) -> u64 {
    let height = hypertree_height(set, set.d);
    if height < 64 { 1 << height } else { 0xffff_ffff_ffff_ffff }
}

/// What is left of an index without its lowest `bits`.
fn index_above(index: u64, bits: u32) -> u64 {
    if bits < 64 { index >> bits } else { 0 }
}

/// The leaf of `layer` that the signature at `index` passes through.
#[hax_lib::requires(layer < set.d)]
pub fn hypertree_place(set: &Hypertree, index: u64, layer: usize) -> Place {
    let height = set.layers[layer].height;
    let position = index_above(index, hypertree_height(set, layer));
    let number = position >> height;
    Place {
        tree: Tree { kind: TreeKind::Merkle, layer: layer as u32, number, key_pair: 0 },
        leaf: (position - (number << height)) as u32,
    }
}

/// The first index of the tree of `layer` after that of `index`, or 0 if no index reaches it.
#[hax_lib::requires(layer < set.d && index < hypertree_indices(set))]
pub fn hypertree_next_tree(set: &Hypertree, index: u64, layer: usize) -> u64 {
    let bits = hypertree_height(set, layer + 1);
    let number = index_above(index, bits);
    if number < index_above(hypertree_indices(set) - 1, bits) { (number + 1) << bits } else { 0 }
}

/// Replaces the message in `node` by the root of the tree whose leaf has signed it. This is
/// xmss_pkFromSig of FIPS 205, XMSS_rootFromSig of RFC 8391, and algorithm 6a of RFC 8554.
#[hax_lib::requires(has_chains(instance))]
#[hax_lib::requires(node.len() == instance.node_bytes && ots.len() == node.len() * wots_chain_count(instance))]
#[hax_lib::requires(path.len() == node.len() * instance.height as usize)]
#[hax_lib::requires(has_level(instance, tree, instance.height))]
#[hax_lib::requires(tree.kind != TreeKind::Fors)]
pub fn hypertree_climb(
    node: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    leaf: u32,
    ots: &[u8],
    path: &[u8],
) {
    wots_recover(node, instance, tree, leaf, ots);
    merkle_climb(node, instance, tree, leaf, path);
}
