//! The state of BDS traversal: its layout, its tag, and the place of each node in it.
//!
//! A state is counters ‖ nodes ‖ tag. It belongs to one leaf of one tree, its *index*, and is whole
//! once it has taken in every leaf of that tree. The tag covers all of it, so a state that is
//! damaged, moved or forged counts as missing, and an authentic one is true for ever.

use crate::bytes::copy_short;
use crate::cache::{CACHE_TAG_BYTES, cache_authentic, cache_seal};
use crate::instance::{Instance, NodeId};
use crate::merkle::is_in_tree;
use crate::prelude::{array_at, array_at_mut, load_le32, store_le32};
use crate::treehash::Signer;

/// The counter that holds the index.
pub const BDS_INDEX: u32 = 0;
/// The counter of the tree's leaves that the state has taken in.
pub const BDS_BUILT: u32 = 1;
/// From this counter on, each has the number of leaves that the treehash of one level has taken in.
pub const BDS_DONE: u32 = 2;

/// In the tag of a state, this stands for the level. No node or part has it.
const BDS_TAG_LEVEL: u32 = 0xffff_fffe;

/// The arrays of nodes, in their order. Each but the last has the name that the paper gives it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BdsArray {
    /// For each level, the node of the index's authentication path.
    Auth = 0,
    /// The index's ancestors that are right children of left nodes. No two are at adjacent levels,
    /// so levels 2j and 2j + 1 share a place.
    Keep = 1,
    /// For each level below h − K, the next right node, once that is finished.
    Treehash = 2,
    /// The right nodes from level h − K up, but for the first of each level.
    Retain = 3,
    /// The shared stack: for each level, a left node that waits for its sibling. The root ends it.
    Tail = 4,
}

/// h − K, the number of levels that have a treehash. K is 2 or 3, whichever makes this even.
pub fn bds_treehash_levels(instance: &Instance) -> u32 {
    if instance.height < 2 { 0 } else { instance.height - 2 - instance.height % 2 }
}

/// The number of retained nodes that lie less than `depth` levels below the root.
#[hax_lib::requires(depth > 0 && depth <= 32)]
fn bds_retained_above(depth: u32) -> u32 {
    (1 << (depth - 1)) - depth
}

/// Where an array's node k starts.
#[hax_lib::requires(array as u32 <= BdsArray::Tail as u32)]
fn bds_at(instance: &Instance, array: BdsArray, k: u32) -> usize {
    let h = instance.height;
    let levels = bds_treehash_levels(instance);
    let lengths: [u32; 4] = [h, h / 2, levels, bds_retained_above(h - levels + 1)];
    let mut slot = k;
    for before in 0..array as usize {
        slot += lengths[before];
    }
    4 * (BDS_DONE + levels) as usize + instance.node_bytes * slot as usize
}

/// Whether an array has a place for this node.
pub fn bds_has_place(instance: &Instance, array: BdsArray, id: &NodeId) -> bool {
    let levels = bds_treehash_levels(instance);
    (array == BdsArray::Auth && id.level < instance.height)
        || (array == BdsArray::Keep && id.level / 2 < instance.height / 2)
        || (array == BdsArray::Treehash && id.level < levels)
        || (array == BdsArray::Retain
            && id.level >= levels
            && id.position >= 3
            && is_in_tree(instance.height, id.level, id.position))
        || (array == BdsArray::Tail && id.level <= instance.height)
}

/// Where an array has its place for this node.
#[hax_lib::requires(bds_has_place(instance, array, id))]
#[hax_lib::ensures(|result| result + instance.node_bytes + CACHE_TAG_BYTES <= bds_state_bytes(instance))]
fn bds_place(instance: &Instance, array: BdsArray, id: &NodeId) -> usize {
    let mut k = id.level;
    if array == BdsArray::Keep {
        k = id.level / 2;
    } else if array == BdsArray::Retain {
        k = bds_retained_above(instance.height - id.level) + (id.position - 3) / 2;
    }
    bds_at(instance, array, k)
}

/// The length of a state.
pub fn bds_state_bytes(instance: &Instance) -> usize {
    bds_at(instance, BdsArray::Tail, instance.height + 1) + CACHE_TAG_BYTES
}

/// Reads a counter.
#[hax_lib::requires(4 * counter as usize + 4 <= state.len())]
pub fn bds_counter(state: &[u8], counter: u32) -> u32 {
    load_le32(array_at(state, 4 * counter as usize))
}

/// Writes a counter.
#[hax_lib::requires(4 * counter as usize + 4 <= state.len())]
pub fn bds_set_counter(state: &mut [u8], counter: u32, value: u32) {
    store_le32(array_at_mut(state, 4 * counter as usize), value);
}

/// Reads a node from an array that has it.
#[hax_lib::requires(state.len() == bds_state_bytes(instance) && node.len() == instance.node_bytes)]
#[hax_lib::requires(bds_has_place(instance, array, id))]
pub fn bds_get(node: &mut [u8], state: &[u8], instance: &Instance, array: BdsArray, id: &NodeId) {
    copy_short(node, 0, state, bds_place(instance, array, id), instance.node_bytes);
}

/// Writes a node to an array that has a place for it.
#[hax_lib::requires(state.len() == bds_state_bytes(instance) && node.len() == instance.node_bytes)]
#[hax_lib::requires(bds_has_place(instance, array, id))]
pub fn bds_put(state: &mut [u8], instance: &Instance, array: BdsArray, id: &NodeId, node: &[u8]) {
    copy_short(state, bds_place(instance, array, id), node, 0, node.len());
}

/// The first right node of a level that comes after the path of `index`. The tree may end before it.
#[hax_lib::requires(level < 32)]
pub fn bds_upcoming(index: u32, level: u32) -> NodeId {
    NodeId { level, position: ((index >> level) | 1) + 2 }
}

/// Writes a true node wherever the state's index wants it. No two nodes go to one place.
#[hax_lib::requires(state.len() == bds_state_bytes(instance) && node.len() == instance.node_bytes)]
#[hax_lib::requires(is_in_tree(instance.height, id.level, id.position))]
pub fn bds_offer(state: &mut [u8], instance: &Instance, id: &NodeId, node: &[u8]) {
    let index = bds_counter(state, BDS_INDEX);
    let own = index >> id.level;
    let upcoming = bds_upcoming(index, id.level);
    if id.position == own ^ 1 && id.level < instance.height {
        bds_put(state, instance, BdsArray::Auth, id, node);
    }
    if id.position == own && own % 4 == 1 && id.level + 1 < instance.height {
        bds_put(state, instance, BdsArray::Keep, id, node);
    }
    if id.level < bds_treehash_levels(instance) {
        if id.position == upcoming.position {
            bds_put(state, instance, BdsArray::Treehash, id, node);
        }
    } else if id.position % 2 == 1 && id.position >= 3 {
        bds_put(state, instance, BdsArray::Retain, id, node);
    }
}

/// Gives its tag to a state that is known to be true.
#[hax_lib::requires(state.len() == bds_state_bytes(&signer.instance))]
pub fn bds_seal(state: &mut [u8], signer: &Signer) {
    let end = state.len() - CACHE_TAG_BYTES;
    let id = NodeId { level: BDS_TAG_LEVEL, position: bds_counter(state, BDS_INDEX) };
    let tag = cache_seal(signer, &id, &state[..end]);
    state[end..].copy_from_slice(&tag);
}

/// Whether any bytes are a state of this signer's tree.
#[hax_lib::requires(state.len() == bds_state_bytes(&signer.instance))]
pub fn bds_authentic(state: &[u8], signer: &Signer) -> bool {
    let end = state.len() - CACHE_TAG_BYTES;
    let id = NodeId { level: BDS_TAG_LEVEL, position: bds_counter(state, BDS_INDEX) };
    cache_authentic(signer, &id, &state[..end], &state[end..])
}

/// Whether any bytes are a whole state of leaf `index`.
#[hax_lib::requires(state.len() == bds_state_bytes(&signer.instance))]
fn bds_ready(state: &[u8], signer: &Signer, index: u32) -> bool {
    bds_authentic(state, signer)
        && bds_counter(state, BDS_INDEX) == index
        && bds_counter(state, BDS_BUILT) >> signer.instance.height == 1
}

/// Reads the authentication path of leaf `index`. It fails unless this is that leaf's whole state.
#[hax_lib::requires(state.len() == bds_state_bytes(&signer.instance))]
#[hax_lib::requires(path.len() == signer.instance.node_bytes * signer.instance.height as usize)]
pub fn bds_path(path: &mut [u8], state: &[u8], signer: &Signer, index: u32) -> bool {
    if !bds_ready(state, signer, index) {
        return false;
    }
    let start = bds_at(&signer.instance, BdsArray::Auth, 0);
    let end = start + path.len();
    path.copy_from_slice(&state[start..end]);
    true
}

/// Reads the root, and fails likewise.
#[hax_lib::requires(state.len() == bds_state_bytes(&signer.instance))]
#[hax_lib::requires(root.len() == signer.instance.node_bytes)]
pub fn bds_root(root: &mut [u8], state: &[u8], signer: &Signer, index: u32) -> bool {
    if !bds_ready(state, signer, index) {
        return false;
    }
    let top = NodeId { level: signer.instance.height, position: 0 };
    bds_get(root, state, &signer.instance, BdsArray::Tail, &top);
    true
}
