//! What a stateful signer keeps from one index to the next, and when that still serves: the signer
//! of each tree, and each upper layer's part of the signature.
//!
//! `parts` is laid out as a signature. Where a function takes a `signer`, the layer is that signer's.

use crate::cache::CACHE_TAG_BYTES;
use crate::cache_next::{cache_part_authentic, cache_part_seal};
#[cfg(hax)]
use crate::hypertree::has_parts;
use crate::hypertree::{Hypertree, hypertree_place};
#[cfg(hax)]
use crate::stateful::stateful_signature_bytes;
use crate::stateful::{StatefulNode, stateful_part};
#[cfg(hax)]
use crate::stateful_sign::signs_layer;
use crate::stateful_sign::{StatefulKey, stateful_signer, stateful_upper_valid};
use crate::treehash::Signer;

/// Moves a signer of this key to the tree that `index` passes through, and says whether that is
/// another tree. In HSS too the number decides, as it names the leaf of every layer above.
#[hax_lib::requires(has_parts(&key.set) && (signer.tree.layer as usize) < key.set.d)]
#[cfg_attr(extract, model)]
pub fn stateful_follow(signer: &mut Signer, key: &StatefulKey, index: u64) -> bool {
    let layer = signer.tree.layer as usize;
    let place = hypertree_place(&key.set, index, layer);
    if signer.tree.number == place.tree.number {
        return false;
    }
    *signer = stateful_signer(key, index, layer);
    true
}

/// Whether the part of `layer` that was made for the index `made_for` is that of `index` too.
#[hax_lib::requires(layer < set.d)]
#[cfg_attr(extract, model)]
pub fn stateful_part_serves(set: &Hypertree, made_for: u64, index: u64, layer: usize) -> bool {
    let made = hypertree_place(set, made_for, layer);
    let wanted = hypertree_place(set, index, layer);
    made.tree.number == wanted.tree.number && made.leaf == wanted.leaf
}

/// Gives a new part its tag, if it leads from the root below to that of its own tree. One that does
/// not may be a second signature of its one-time key, and must not be stored.
#[hax_lib::requires(has_parts(set) && parts.len() == stateful_signature_bytes(set))]
#[hax_lib::requires(signer.tree.layer > 0 && signs_layer(signer, set))]
#[cfg_attr(extract, model)]
pub fn stateful_part_seal(
    tag: &mut [u8; CACHE_TAG_BYTES],
    set: &Hypertree,
    signer: &Signer,
    index: u64,
    below: &StatefulNode,
    root: &StatefulNode,
    parts: &[u8],
) -> bool {
    if !stateful_upper_valid(set, signer, index, below, root, parts) {
        return false;
    }
    let layer = signer.tree.layer as usize;
    let place = hypertree_place(set, index, layer);
    let part = stateful_part(set, layer);
    *tag = cache_part_seal(signer, place.leaf, &parts[part.start..part.end]);
    true
}

/// Whether a part has the tag that stateful_part_seal gives it for the leaf of `index`.
#[hax_lib::requires((signer.tree.layer as usize) < set.d)]
#[hax_lib::requires(has_parts(set) && parts.len() == stateful_signature_bytes(set))]
#[cfg_attr(extract, model)]
pub fn stateful_part_authentic(
    set: &Hypertree,
    signer: &Signer,
    index: u64,
    parts: &[u8],
    tag: &[u8; CACHE_TAG_BYTES],
) -> bool {
    let layer = signer.tree.layer as usize;
    let place = hypertree_place(set, index, layer);
    let part = stateful_part(set, layer);
    cache_part_authentic(signer, place.leaf, &parts[part.start..part.end], tag)
}

/// Puts a layer's part in a signature.
#[hax_lib::requires(has_parts(set) && layer < set.d)]
#[hax_lib::requires(sig.len() == stateful_signature_bytes(set) && parts.len() == sig.len())]
#[cfg_attr(extract, model)]
pub fn stateful_part_copy(sig: &mut [u8], set: &Hypertree, layer: usize, parts: &[u8]) {
    let part = stateful_part(set, layer);
    sig[part.start..part.end].copy_from_slice(&parts[part.start..part.end]);
}
