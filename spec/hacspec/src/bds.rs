//! BDS traversal: algorithm 2 of Buchmann, Dahmen and Schneider, "Merkle Tree Traversal Revisited"
//! (PQCrypto 2008). It takes the whole state of one leaf to that of the next.
//!
//! A treehash starts only while every node on the stack is at least as high as the node that it is
//! to make. So the stack never has two nodes of one level, and is an array with a place for each.
//!
//! No counter of a state is trusted to name a node of the tree, so any bytes are safe.

use crate::batch::hash_level;
#[cfg(hax)]
use crate::bds_state::bds_state_bytes;
use crate::bds_state::{
    BDS_DONE, BDS_INDEX, BdsArray, bds_counter, bds_get, bds_offer, bds_put, bds_set_counter,
    bds_treehash_levels, bds_upcoming,
};
use crate::instance::{Instance, MAX_NODE_BYTES, NodeId};
use crate::merkle::{is_in_tree, merkle_ancestor, merkle_child, merkle_sibling};
#[cfg(hax)]
use crate::treehash::is_traversable;
use crate::treehash::{Signer, tree_leaves};

/// The level of the highest node whose first leaf is `leaf`, up to `most`.
#[hax_lib::requires(most < 32)]
#[hax_lib::ensures(|result| result <= most && (leaf >> result) << result == leaf
    && (result == most || (leaf >> result) & 1 == 1))]
pub fn bds_alignment(leaf: u32, most: u32) -> u32 {
    for level in 0..most {
        hax_lib::loop_invariant!(|level: u32| (leaf >> level) << level == leaf);
        if (leaf >> level) & 1 == 1 {
            return level;
        }
    }
    most
}

/// The most leaves that a round computes: (h − K)/2 for the treehashes, and one for the path.
pub fn bds_round_leaves(instance: &Instance) -> u32 {
    bds_treehash_levels(instance) / 2 + 1
}

/// Joins a true node to its left siblings on the stack, up to level `top`, and offers each result
/// to the state. One that is a left node stays on the stack.
#[hax_lib::requires(state.len() == bds_state_bytes(&signer.instance))]
#[hax_lib::requires(is_traversable(signer))]
#[hax_lib::requires(node.len() == signer.instance.node_bytes)]
#[hax_lib::requires(is_in_tree(signer.instance.height, id.level, id.position))]
#[hax_lib::requires(id.level <= top && top <= signer.instance.height)]
pub fn bds_push(state: &mut [u8], signer: &Signer, id: &NodeId, node: &[u8], top: u32) {
    let instance = &signer.instance;
    let n = node.len();
    let leaf = id.position << id.level;
    let mut pair: [u8; 2 * MAX_NODE_BYTES] = [0; 2 * MAX_NODE_BYTES];
    let mut joined: [u8; MAX_NODE_BYTES] = [0; MAX_NODE_BYTES];
    joined[..n].copy_from_slice(node);
    for level in id.level..top + 1 {
        let own = merkle_ancestor(leaf, level);
        bds_offer(state, instance, &own, &joined[..n]);
        if own.position % 2 == 0 {
            bds_put(state, instance, BdsArray::Tail, &own, &joined[..n]);
            return;
        }
        if level < top {
            let left = merkle_sibling(leaf, level);
            let parent = merkle_ancestor(leaf, level + 1);
            bds_get(&mut pair[..n], state, instance, BdsArray::Tail, &left);
            pair[n..2 * n].copy_from_slice(&joined[..n]);
            hash_level(&mut joined[..n], instance, &signer.tree, &parent, &pair[..2 * n]);
        }
    }
}

/// The level of the unfinished treehash with the lowest tail node, or h if all are finished. One
/// that has no tail node yet counts its own level. Of equals, the lowest is taken.
#[hax_lib::requires(state.len() == bds_state_bytes(instance))]
#[hax_lib::ensures(|result| result == instance.height || result < bds_treehash_levels(instance))]
fn bds_focus(state: &[u8], instance: &Instance) -> u32 {
    let mut focus = instance.height;
    let mut lowest = instance.height;
    for level in 0..bds_treehash_levels(instance) {
        hax_lib::loop_invariant!(|level: u32| focus == instance.height || focus < level);
        let done = bds_counter(state, BDS_DONE + level);
        let tail = bds_alignment(done, level);
        if done >> level == 0 && tail < lowest {
            focus = level;
            lowest = tail;
        }
    }
    focus
}

/// Gives one more leaf to the treehash of a level.
#[hax_lib::requires(state.len() == bds_state_bytes(&signer.instance))]
#[hax_lib::requires(is_traversable(signer))]
#[hax_lib::requires(level < bds_treehash_levels(&signer.instance))]
fn bds_update(state: &mut [u8], signer: &Signer, level: u32) {
    let n = signer.instance.node_bytes;
    let done = bds_counter(state, BDS_DONE + level);
    let upcoming = bds_upcoming(bds_counter(state, BDS_INDEX), level);
    let id = NodeId { level: 0, position: (upcoming.position << level) + done };
    if !is_in_tree(signer.instance.height, id.level, id.position) {
        return;
    }
    let mut leaf: [u8; MAX_NODE_BYTES] = [0; MAX_NODE_BYTES];
    tree_leaves(&mut leaf[..n], signer, id.position);
    bds_push(state, signer, &id, &leaf[..n], level);
    bds_set_counter(state, BDS_DONE + level, done + 1);
}

/// Puts the left node `id`, which ends just before the index, in its sibling's place on the path.
/// That sibling is kept if their parent is a left node too.
#[hax_lib::requires(state.len() == bds_state_bytes(&signer.instance))]
#[hax_lib::requires(is_traversable(signer))]
#[hax_lib::requires(is_in_tree(signer.instance.height, id.level, id.position))]
#[hax_lib::requires(id.level < signer.instance.height && id.position % 2 == 0)]
fn bds_take_left(state: &mut [u8], signer: &Signer, id: &NodeId) {
    let instance = &signer.instance;
    let n = instance.node_bytes;
    let mut node: [u8; MAX_NODE_BYTES] = [0; MAX_NODE_BYTES];
    let mut pair: [u8; 2 * MAX_NODE_BYTES] = [0; 2 * MAX_NODE_BYTES];
    if id.level == 0 {
        tree_leaves(&mut node[..n], signer, id.position);
    } else {
        let left = merkle_child(id, 0);
        let right = merkle_child(id, 1);
        bds_get(&mut pair[..n], state, instance, BdsArray::Auth, &left);
        bds_get(&mut pair[n..2 * n], state, instance, BdsArray::Keep, &right);
        hash_level(&mut node[..n], instance, &signer.tree, id, &pair[..2 * n]);
    }
    let sibling = NodeId { level: id.level, position: id.position + 1 };
    bds_get(&mut pair[..n], state, instance, BdsArray::Auth, &sibling);
    bds_offer(state, instance, &sibling, &pair[..n]);
    bds_put(state, instance, BdsArray::Auth, id, &node[..n]);
}

/// Puts the right node `id` on the path, and starts its level's treehash on the next one. The paper
/// shows that in a true state that treehash has finished.
#[hax_lib::requires(state.len() == bds_state_bytes(instance))]
#[hax_lib::requires(is_in_tree(instance.height, id.level, id.position) && id.position >= 3)]
fn bds_take_right(state: &mut [u8], instance: &Instance, id: &NodeId) {
    let n = instance.node_bytes;
    let computed = id.level < bds_treehash_levels(instance);
    let source = if computed { BdsArray::Treehash } else { BdsArray::Retain };
    let mut node: [u8; MAX_NODE_BYTES] = [0; MAX_NODE_BYTES];
    bds_get(&mut node[..n], state, instance, source, id);
    bds_put(state, instance, BdsArray::Auth, id, &node[..n]);
    if computed && (id.position + 2) >> (instance.height - id.level) == 0 {
        bds_set_counter(state, BDS_DONE + id.level, 0);
    }
}

/// Takes a true, whole state to the next leaf, if there is one. It leaves the tag to bds_seal.
#[hax_lib::requires(state.len() == bds_state_bytes(&signer.instance))]
#[hax_lib::requires(is_traversable(signer))]
pub fn bds_round(state: &mut [u8], signer: &Signer) {
    let instance = &signer.instance;
    let index = bds_counter(state, BDS_INDEX);
    if index >= (1 << instance.height) - 1 {
        return;
    }
    let next = index + 1;
    let tau = bds_alignment(next, instance.height);
    let left = merkle_sibling(next, tau);
    bds_set_counter(state, BDS_INDEX, next);
    bds_take_left(state, signer, &left);
    for level in 0..tau {
        let right = merkle_sibling(next, level);
        bds_take_right(state, instance, &right);
    }
    for _update in 1..bds_round_leaves(instance) {
        let focus = bds_focus(state, instance);
        if focus < instance.height {
            bds_update(state, signer, focus);
        }
    }
}
