//! SLH-DSA (FIPS 205, sections 6, 7 and 9), and its relatives.
//!
//! A signature is R and then k + d *parts*, one for each tree that it passes through: the FORS
//! trees, and then the layers of the hypertree from the bottom up. A part opens one leaf, by a
//! secret or a WOTS+ signature, and gives its path. The digest alone says which leaves those are,
//! so the trees, or *pieces* of them, can be computed at the same time.
//!
//! The last three functions are the standard's internal interface. The others are their steps.

use crate::bytes::{bytes_equal, copy_item, digit_of, load_be};
use crate::constant_sum::ConstantSum;
use crate::fors::{FORS_MAX_K, fors_public_key, fors_roots, fors_secret};
use crate::hash::hash_absorb;
use crate::hypertree_stateless::{ht_place, ht_root, ht_sign};
use crate::instance::{Encoding, Form, Instance, MAX_SEED_BYTES, NodeId, Suite, Tree, TreeKind};
use crate::merkle::{merkle_ancestor, merkle_reduce, merkle_reduce_path};
use crate::prelude::{Secret, declassify};
use crate::slh_message::{
    slh_h_msg_finish, slh_h_msg_start, slh_prf_msg_finish, slh_prf_msg_start,
};
#[cfg(hax)]
use crate::slh_params::slh_layers_bytes;
use crate::slh_params::{
    SLH_MAX_M, SLH_MAX_N, SlhSet, SlhVariant, slh_chains, slh_digest_bytes, slh_signature_bytes,
    slh_tree_height,
};
use crate::thash::thash_instance;
use crate::treehash::{Signer, has_tree, signer_at, tree_node, treehash};
use crate::wots::{has_chains, wots_chain_count};

/// A tree that threads share is cut into at most 2^4 subtrees.
const SLH_MAX_CUT: u32 = 4;
/// The most parts of a signature.
const SLH_MAX_PARTS: usize = FORS_MAX_K + 22;
/// The most pieces of a signature or a key: the subtrees of all its trees.
pub const SLH_MAX_PIECES: usize = 208;

/// The root of each piece, n bytes each and side by side.
pub type SlhRoots = [u8; SLH_MAX_N * SLH_MAX_PIECES];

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
#[hax_lib::requires(bits <= 64)]
#[hax_lib::ensures(|result| result <= value)]
fn low_bits(value: u64, bits: usize) -> u64 {
    if bits == 0 { 0 } else { value << (64 - bits) >> (64 - bits) }
}

/// The leaf that a digest opens in FORS tree t. SPHINCS+ reads the digest as a little-endian number.
#[hax_lib::requires(t < set.k && set.k * set.a <= 8 * digest.len())]
fn slh_fors_index(set: &SlhSet, digest: &[u8], t: usize) -> u32 {
    let mut index = (t as u32) << set.a;
    if set.variant == SlhVariant::Fips205 {
        return index + digit_of(digest, set.a, t);
    }
    for k in 0..set.a {
        let bit = set.a * t + k;
        index += ((digest[bit / 8] >> (bit % 8)) as u32 & 1) << k;
    }
    index
}

/// Part number `part` of the signature of a digest (algorithms 12, 16 and 19).
#[hax_lib::requires(digest.len() == slh_digest_bytes(set) && part < set.k + set.d)]
#[hax_lib::ensures(|result| result.path <= result.end && result.end <= slh_signature_bytes(set))]
#[hax_lib::ensures(|result| result.end
    == result.path + set.n * (if part < set.k { set.a } else { slh_tree_height(set) }))]
#[hax_lib::ensures(|result| part >= set.k
    || (result.start == set.n * (1 + part * (1 + set.a)) && result.path == result.start + set.n))]
#[hax_lib::ensures(|result| part + 1 != set.k || result.end == set.n * (1 + set.k * (1 + set.a)))]
#[hax_lib::ensures(|result| (result.tree.kind == TreeKind::Fors) == (part < set.k))]
#[hax_lib::ensures(|result| part < set.k || result.path == result.start + set.n * slh_chains(set))]
pub fn slh_part(set: &SlhSet, digest: &[u8], part: usize) -> SlhPart {
    let height = slh_tree_height(set);
    let leaf_at = digest.len() - (height + 7) / 8;
    let number = low_bits(load_be(&digest[(set.k * set.a + 7) / 8..leaf_at]), set.h - height);
    let key_pair = low_bits(load_be(&digest[leaf_at..]), height) as u32;
    let tree = Tree { kind: TreeKind::Fors, layer: 0, number, key_pair };
    if part < set.k {
        let start = set.n * (1 + part * (1 + set.a));
        hax_lib::assert_prop!(start + set.n * (1 + set.a) <= slh_signature_bytes(set));
        let index = slh_fors_index(set, digest, part);
        SlhPart { tree, index, start, path: start + set.n, end: start + set.n * (1 + set.a) }
    } else {
        let layer = part - set.k;
        let place = ht_place(&tree, height as u32, layer);
        let len = slh_chains(set);
        let start = set.n * (1 + set.k * (1 + set.a) + layer * (len + height));
        let path = start + set.n * len;
        hax_lib::assert_prop!(layer * (len + height) + len + height <= set.d * (len + height));
        hax_lib::assert_prop!(set.d * (len + height) == set.h + set.d * len);
        hax_lib::assert_prop!(path + set.n * height <= slh_signature_bytes(set));
        SlhPart { tree: place.tree, index: place.leaf, start, path, end: path + set.n * height }
    }
}

/// Whether an instance has the hashes and the sizes of a set.
pub fn is_slh_instance(instance: &Instance, set: &SlhSet) -> bool {
    instance.suite == set.suite
        && instance.node_bytes == set.n
        && instance.height as usize == slh_tree_height(set)
        && instance.encoding != Encoding::Lamport
        && has_chains(instance)
        && wots_chain_count(instance) == slh_chains(set)
}

/// The public inputs of the key with this PK.seed.
#[hax_lib::requires(pk_seed.len() == set.n)]
#[hax_lib::ensures(|result| is_slh_instance(result, set))]
pub fn slh_instance(set: &SlhSet, form: Form, pk_seed: &[u8]) -> Instance {
    let height = slh_tree_height(set) as u32;
    let mut instance = thash_instance(set.suite, form, set.hash, set.n, set.log_w, height, pk_seed);
    instance.robust = set.variant == SlhVariant::Robust;
    if set.variant == SlhVariant::Alpha {
        instance.encoding = Encoding::ConstantSum;
        instance.constant_sum = ConstantSum { w: set.w, len: set.len };
    }
    instance
}

/// The signer whose seed is SK.seed ‖ SK.prf ‖ PK.seed, at its top tree. It keeps no cache.
#[hax_lib::requires(seed.len() == 3 * set.n)]
#[hax_lib::ensures(|result| is_slh_instance(&result.instance, set))]
pub fn slh_signer(set: &SlhSet, form: Form, seed: &[u8]) -> Signer {
    let mut sk: Secret<[u8; MAX_SEED_BYTES]> = Secret([0; MAX_SEED_BYTES]);
    sk[..set.n].copy_from_slice(&seed[..set.n]);
    Signer {
        instance: slh_instance(set, form, &seed[2 * set.n..]),
        tree: Tree { kind: TreeKind::Merkle, layer: set.d as u32 - 1, number: 0, key_pair: 0 },
        sk,
        cache_key: Secret([0; 32]),
    }
}

/// Whether key generation can compute the signer's tree in pieces.
pub fn slh_keygen_takes(signer: &Signer) -> bool {
    let instance = &signer.instance;
    let fits = instance.node_bytes <= SLH_MAX_N && instance.height >= 3;
    fits && instance.suite != Suite::Sphincs256 && has_tree(signer, instance.height)
}

/// Key generation cuts the top tree into 2^this pieces, none of which has fewer than eight leaves.
#[hax_lib::requires(instance.height >= 3)]
fn slh_keygen_cut(instance: &Instance) -> u32 {
    if instance.height < 3 + SLH_MAX_CUT { instance.height - 3 } else { SLH_MAX_CUT }
}

/// The number of those pieces.
#[hax_lib::requires(slh_keygen_takes(signer))]
pub fn slh_keygen_pieces(signer: &Signer) -> usize {
    1 << slh_keygen_cut(&signer.instance)
}

/// Sets item `piece` of `roots` to the root of that subtree of the top tree, and nothing else.
#[hax_lib::requires(slh_keygen_takes(signer) && piece < slh_keygen_pieces(signer))]
pub fn slh_keygen_piece(roots: &mut SlhRoots, signer: &Signer, piece: usize) {
    let n = signer.instance.node_bytes;
    let level = signer.instance.height - slh_keygen_cut(&signer.instance);
    let id = NodeId { level, position: piece as u32 };
    tree_node(&mut roots[n * piece..n * piece + n], signer, &id);
}

/// PK.seed ‖ PK.root, once every slh_keygen_piece has run.
#[hax_lib::requires(slh_keygen_takes(signer) && pk.len() == 2 * signer.instance.node_bytes)]
pub fn slh_keygen_finish(pk: &mut [u8], roots: &mut SlhRoots, signer: &Signer) {
    let instance = &signer.instance;
    let n = instance.node_bytes;
    let cut = slh_keygen_cut(instance);
    let mut scratch: [u8; SLH_MAX_N << SLH_MAX_CUT] = [0; SLH_MAX_N << SLH_MAX_CUT];
    merkle_reduce(
        &mut roots[..n << cut],
        &mut scratch,
        instance,
        &signer.tree,
        instance.height - cut,
        instance.height,
    );
    pk[..n].copy_from_slice(&instance.public_seed[..n]);
    pk[n..].copy_from_slice(&roots[..n]);
}

/// Signing cuts each tree into 2^this pieces. With one layer, a lone tree is most of the work.
#[hax_lib::ensures(|result| result == if set.d == 1 { SLH_MAX_CUT } else { 0 })]
fn slh_sign_cut(set: &SlhSet) -> u32 {
    if set.d == 1 { SLH_MAX_CUT } else { 0 }
}

/// The number of pieces of all parts.
pub fn slh_sign_pieces(set: &SlhSet) -> usize {
    (set.k + set.d) << slh_sign_cut(set)
}

/// The root of a part's tree.
#[hax_lib::requires((place.end - place.path) / set.n < 32)]
fn slh_top(set: &SlhSet, place: &SlhPart) -> NodeId {
    merkle_ancestor(place.index, ((place.end - place.path) / set.n) as u32)
}

/// Computes one piece. It writes its item of `roots`, and what it has of its part's path.
#[hax_lib::requires(sig.len() == slh_signature_bytes(set) && piece < slh_sign_pieces(set))]
#[hax_lib::requires(is_slh_instance(&signer.instance, set) && digest.len() == slh_digest_bytes(set))]
pub fn slh_sign_piece(
    sig: &mut [u8],
    roots: &mut SlhRoots,
    set: &SlhSet,
    signer: &Signer,
    digest: &[u8],
    piece: usize,
) {
    let cut = slh_sign_cut(set);
    let part = piece >> cut;
    let place = slh_part(set, digest, part);
    let top = slh_top(set, &place);
    let position = (top.position << cut) + (piece - (part << cut)) as u32;
    let id = NodeId { level: top.level - cut, position };
    let here = signer_at(signer, &place.tree);
    let root = &mut roots[set.n * piece..set.n * piece + set.n];
    treehash(root, &mut sig[place.path..place.end], &here, &id, place.index);
}

/// Writes each layer's WOTS+ signature of the item of `tops` that stands for the part before it.
/// `last` is the last part of FORS.
#[hax_lib::requires(sig.len() == slh_signature_bytes(set) && is_slh_instance(&signer.instance, set))]
#[hax_lib::requires(last.end == set.n * (1 + set.k * (1 + set.a)) && tops.len() == SLH_MAX_N * SLH_MAX_PARTS)]
fn slh_sign_layers(sig: &mut [u8], set: &SlhSet, signer: &Signer, last: &SlhPart, tops: &[u8]) {
    let messages = &tops[set.n * (set.k - 1)..set.n * (set.k - 1 + set.d)];
    hax_lib::assert_prop!(messages.len() / signer.instance.node_bytes == set.d);
    hax_lib::assert_prop!(
        sig.len() - last.end
            == slh_layers_bytes(set.n, set.d, slh_chains(set), slh_tree_height(set))
    );
    hax_lib::assert_prop!(
        sig.len() - last.end
            == slh_layers_bytes(
                set.n,
                messages.len() / signer.instance.node_bytes,
                slh_chains(set),
                slh_tree_height(set)
            )
    );
    ht_sign(&mut sig[last.end..], signer, &last.tree, messages);
}

/// Joins the pieces and opens each part's leaf, once every slh_sign_piece has run. That completes
/// all of `sig` after R.
#[hax_lib::requires(sig.len() == slh_signature_bytes(set) && set.k + set.d <= SLH_MAX_PARTS)]
#[hax_lib::requires(is_slh_instance(&signer.instance, set) && digest.len() == slh_digest_bytes(set))]
pub fn slh_sign_finish(
    sig: &mut [u8],
    roots: &mut SlhRoots,
    set: &SlhSet,
    signer: &Signer,
    digest: &[u8],
) {
    let n = set.n;
    let instance = &signer.instance;
    let cut = slh_sign_cut(set);
    let mut scratch: [u8; SLH_MAX_N << SLH_MAX_CUT] = [0; SLH_MAX_N << SLH_MAX_CUT];
    let mut tops: [u8; SLH_MAX_N * SLH_MAX_PARTS] = [0; SLH_MAX_N * SLH_MAX_PARTS];
    for part in 0..set.k + set.d {
        let place = slh_part(set, digest, part);
        let top = slh_top(set, &place);
        let nodes = &mut roots[(n * part) << cut..(n * (part + 1)) << cut];
        merkle_reduce_path(
            nodes,
            &mut scratch,
            &mut sig[place.path..place.end],
            instance,
            &place.tree,
            top.level - cut,
            &top,
            place.index,
        );
        copy_item(&mut tops, part, nodes, 0, n);
        if part < set.k {
            let opening = &mut sig[place.start..place.path];
            fors_secret(opening, instance, &signer.sk[..n], &place.tree, place.index);
            declassify(opening);
        }
    }
    // The FORS public key takes the last FORS root's place, before the roots that the layers sign.
    let last = slh_part(set, digest, set.k - 1);
    let mut fors: [u8; SLH_MAX_N] = [0; SLH_MAX_N];
    fors_public_key(&mut fors[..n], instance, &last.tree, &tops[..n * set.k]);
    copy_item(&mut tops, set.k - 1, &fors, 0, n);
    slh_sign_layers(sig, set, signer, &last, &tops);
}

/// The roots of the FORS trees that `sig` leads to.
#[hax_lib::requires(roots.len() == set.n * set.k && sig.len() == slh_signature_bytes(set))]
#[hax_lib::requires(digest.len() == slh_digest_bytes(set))]
#[hax_lib::requires(instance.suite == set.suite && instance.node_bytes == set.n)]
pub fn slh_fors_roots(
    roots: &mut [u8],
    set: &SlhSet,
    instance: &Instance,
    digest: &[u8],
    sig: &[u8],
) {
    let first = slh_part(set, digest, 0);
    let mut indices: [u32; FORS_MAX_K] = [0; FORS_MAX_K];
    for t in 0..set.k {
        indices[t] = slh_fors_index(set, digest, t);
    }
    let end = first.start + set.k * (first.end - first.start);
    hax_lib::assert_prop!(end == set.n * (1 + set.k * (1 + set.a)));
    hax_lib::assert_prop!(end - first.start == roots.len() * (1 + set.a));
    fors_roots(roots, instance, &first.tree, &indices[..set.k], &sig[first.start..end]);
}

/// Whether `sig` signs the message with this digest. R counts only through the digest.
#[hax_lib::requires(pk.len() == 2 * set.n && sig.len() == slh_signature_bytes(set))]
#[hax_lib::requires(digest.len() == slh_digest_bytes(set))]
pub fn slh_verify_digest(set: &SlhSet, form: Form, pk: &[u8], digest: &[u8], sig: &[u8]) -> bool {
    let n = set.n;
    let instance = slh_instance(set, form, &pk[..n]);
    let mut roots: [u8; SLH_MAX_N * FORS_MAX_K] = [0; SLH_MAX_N * FORS_MAX_K];
    let mut top: [u8; SLH_MAX_N] = [0; SLH_MAX_N];
    let node = &mut top[..n];
    let last = slh_part(set, digest, set.k - 1);
    slh_fors_roots(&mut roots[..n * set.k], set, &instance, digest, sig);
    fors_public_key(node, &instance, &last.tree, &roots[..n * set.k]);
    hax_lib::assert_prop!(
        sig.len() - last.end == slh_layers_bytes(n, set.d, slh_chains(set), slh_tree_height(set))
    );
    ht_root(node, &instance, &last.tree, &sig[last.end..]);
    bytes_equal(node, &pk[n..])
}

/// H_msg of a whole message.
#[hax_lib::requires(digest.len() == slh_digest_bytes(set) && r.len() == set.n && pk.len() == 2 * set.n)]
#[cfg_attr(extract, opaque)]
pub fn slh_digest(digest: &mut [u8], set: &SlhSet, r: &[u8], pk: &[u8], message: &[u8]) {
    let mut hash = slh_h_msg_start(set, r, pk);
    hash_absorb(&mut hash, message);
    slh_h_msg_finish(digest, set, r, pk, &mut hash);
}

/// slh_keygen_internal (algorithm 18): the public key of a seed.
#[hax_lib::requires(pk.len() == 2 * set.n && seed.len() == 3 * set.n)]
#[cfg_attr(extract, model)]
pub fn slh_keygen_internal(pk: &mut [u8], set: &SlhSet, seed: &[u8]) {
    let signer = slh_signer(set, Form::Definition, seed);
    let mut roots: SlhRoots = [0; SLH_MAX_N * SLH_MAX_PIECES];
    for piece in 0..slh_keygen_pieces(&signer) {
        slh_keygen_piece(&mut roots, &signer, piece);
    }
    slh_keygen_finish(pk, &mut roots, &signer);
}

/// slh_sign_internal (algorithm 19).
#[hax_lib::requires(sk.len() == 4 * set.n)]
#[hax_lib::requires(sig.len() == slh_signature_bytes(set) && opt_rand.len() == set.n)]
#[cfg_attr(extract, model)]
pub fn slh_sign_internal(sig: &mut [u8], set: &SlhSet, sk: &[u8], opt_rand: &[u8], message: &[u8]) {
    let n = set.n;
    let mut prf = slh_prf_msg_start(set, &sk[n..2 * n], opt_rand);
    hash_absorb(&mut prf, message);
    slh_prf_msg_finish(&mut sig[..n], set, &sk[n..2 * n], &mut prf);

    let mut buffer: [u8; SLH_MAX_M] = [0; SLH_MAX_M];
    let digest = &mut buffer[..slh_digest_bytes(set)];
    slh_digest(digest, set, &sig[..n], &sk[2 * n..], message);
    let signer = slh_signer(set, Form::Definition, &sk[..3 * n]);
    let mut roots: SlhRoots = [0; SLH_MAX_N * SLH_MAX_PIECES];
    for piece in 0..slh_sign_pieces(set) {
        slh_sign_piece(sig, &mut roots, set, &signer, digest, piece);
    }
    slh_sign_finish(sig, &mut roots, set, &signer, digest);
}

/// slh_verify_internal (algorithm 20), of any bytes.
#[cfg_attr(extract, model)]
pub fn slh_verify_internal(set: &SlhSet, pk: &[u8], message: &[u8], sig: &[u8]) -> bool {
    if pk.len() != 2 * set.n || sig.len() != slh_signature_bytes(set) {
        return false;
    }
    let mut buffer: [u8; SLH_MAX_M] = [0; SLH_MAX_M];
    let digest = &mut buffer[..slh_digest_bytes(set)];
    slh_digest(digest, set, &sig[..set.n], pk, message);
    slh_verify_digest(set, Form::Definition, pk, digest, sig)
}
