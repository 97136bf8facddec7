//! Building a state of BDS traversal for any leaf, in one pass over the tree and in no more memory
//! than the state itself.
//!
//! The pass takes in subtrees from left to right, and may stop after any of them. So a hypertree's
//! next tree gains a leaf at a time, as in the cache. The paper builds the state of leaf 0, in which
//! every treehash has finished. So has every one here, which only puts a state ahead of the schedule.

use crate::batch::hash_level;
use crate::bds::{bds_alignment, bds_push, bds_round_leaves};
#[cfg(hax)]
use crate::bds_state::bds_state_bytes;
use crate::bds_state::{
    BDS_BUILT, BDS_DONE, BDS_INDEX, bds_authentic, bds_counter, bds_offer, bds_set_counter,
    bds_treehash_levels,
};
use crate::instance::{Instance, MAX_NODE_BYTES, NodeId};
#[cfg(hax)]
use crate::merkle::is_in_tree;
use crate::merkle::{merkle_ancestor, merkle_child};
#[cfg(hax)]
use crate::treehash::is_traversable;
use crate::treehash::{Signer, tree_node};

/// The most subtrees that are computed at the same time.
pub const BDS_BATCH: usize = 64;
/// The work that is left for a state which cannot serve at all.
pub const BDS_USELESS: u32 = 0xffff_ffff;

/// A subtree of this height fills the lanes.
const BDS_LEAST_HEIGHT: u32 = 3;

/// What a state is to become.
pub struct BdsGoal {
    /// Its index.
    pub index: u32,
    /// The least number of leaves that it has taken in: 2^h, unless the index is 0.
    pub built: u32,
}

/// The number of rounds that lie between a true state and its goal.
#[hax_lib::requires(4 * BDS_DONE as usize <= state.len())]
pub fn bds_rounds_left(state: &[u8], goal: &BdsGoal) -> u32 {
    goal.index - bds_counter(state, BDS_INDEX)
}

/// The most leaves that it takes to bring any bytes to a goal, or BDS_USELESS.
#[hax_lib::requires(state.len() == bds_state_bytes(&signer.instance))]
pub fn bds_work(state: &[u8], signer: &Signer, goal: &BdsGoal) -> u32 {
    if !bds_authentic(state, signer) || bds_counter(state, BDS_INDEX) > goal.index {
        return BDS_USELESS;
    }
    let built = bds_counter(state, BDS_BUILT);
    let missing = goal.built - (if built < goal.built { built } else { goal.built });
    missing + bds_rounds_left(state, goal) * bds_round_leaves(&signer.instance)
}

/// The state of leaf `index`, before it has taken in any leaf.
#[hax_lib::requires(state.len() == bds_state_bytes(instance))]
fn bds_start(state: &mut [u8], instance: &Instance, index: u32) {
    for k in 0..state.len() {
        state[k] = 0;
    }
    bds_set_counter(state, BDS_INDEX, index);
    for level in 0..bds_treehash_levels(instance) {
        bds_set_counter(state, BDS_DONE + level, 1 << level);
    }
}

/// Makes `state` true, whatever it and `stored` hold: it becomes the one of them that is nearer to
/// the goal, or a new one if that is nearer still. This returns the work that is left.
#[hax_lib::requires(state.len() == bds_state_bytes(&signer.instance) && stored.len() == state.len())]
#[hax_lib::requires(goal.index >> signer.instance.height == 0 && goal.built <= 1 << signer.instance.height)]
#[hax_lib::requires(goal.index == 0 || goal.built >> signer.instance.height == 1)]
pub fn bds_choose(state: &mut [u8], stored: &[u8], signer: &Signer, goal: &BdsGoal) -> u32 {
    let own = bds_work(state, signer, goal);
    let other = bds_work(stored, signer, goal);
    if own > goal.built && other > goal.built {
        bds_start(state, &signer.instance, goal.index);
        return goal.built;
    }
    if other < own {
        state.copy_from_slice(stored);
        return other;
    }
    own
}

/// Lists the roots of the subtrees that a true state takes in next, and returns their number.
#[hax_lib::requires(state.len() == bds_state_bytes(instance) && goal.built <= 1 << instance.height)]
#[hax_lib::ensures(|result| result <= BDS_BATCH)]
pub fn bds_plan(
    ids: &mut [NodeId; BDS_BATCH],
    state: &[u8],
    instance: &Instance,
    goal: &BdsGoal,
) -> usize {
    let half = instance.height / 2;
    let most = if half > BDS_LEAST_HEIGHT { half } else { BDS_LEAST_HEIGHT };
    let mut leaf = bds_counter(state, BDS_BUILT);
    for k in 0..BDS_BATCH {
        if leaf >= goal.built {
            return k;
        }
        let mut height: u32 = 0;
        for level in 1..bds_alignment(leaf, most) + 1 {
            hax_lib::loop_invariant!(|level: u32| height <= instance.height);
            if leaf + (1 << level) <= goal.built {
                height = level;
            }
        }
        hax_lib::assert_prop!(is_in_tree(instance.height, height, leaf >> height));
        ids[k] = merkle_ancestor(leaf, height);
        leaf += 1 << height;
    }
    BDS_BATCH
}

/// tree_node, which on its way offers the state all that it wants from below `id`. Different
/// subtrees write to different places, so they can be computed at the same time.
#[hax_lib::requires(state.len() == bds_state_bytes(&signer.instance))]
#[hax_lib::requires(is_traversable(signer))]
#[hax_lib::requires(node.len() == signer.instance.node_bytes)]
#[hax_lib::requires(is_in_tree(signer.instance.height, id.level, id.position))]
pub fn bds_subtree(node: &mut [u8], state: &mut [u8], signer: &Signer, id: &NodeId) {
    let instance = &signer.instance;
    let own = bds_counter(state, BDS_INDEX) >> id.level;
    // Only retained nodes lie elsewhere than below the index's ancestor and the node after it.
    let near = id.position == own || id.position == own + 1;
    if id.level == 0 || (!near && id.level <= bds_treehash_levels(instance)) {
        tree_node(node, signer, id);
        return;
    }
    let n = node.len();
    let mut pair: [u8; 2 * MAX_NODE_BYTES] = [0; 2 * MAX_NODE_BYTES];
    for side in 0..2_usize {
        let child = merkle_child(id, side);
        bds_subtree(&mut pair[n * side..n * (side + 1)], state, signer, &child);
        bds_offer(state, instance, &child, &pair[n * side..n * (side + 1)]);
    }
    hash_level(node, instance, &signer.tree, id, &pair[..2 * n]);
}

/// Takes in the next subtree, given its root from bds_subtree. It leaves the tag to bds_seal.
#[hax_lib::requires(state.len() == bds_state_bytes(&signer.instance))]
#[hax_lib::requires(is_traversable(signer))]
#[hax_lib::requires(root.len() == signer.instance.node_bytes)]
#[hax_lib::requires(is_in_tree(signer.instance.height, id.level, id.position))]
pub fn bds_take_in(state: &mut [u8], signer: &Signer, id: &NodeId, root: &[u8]) {
    bds_push(state, signer, id, root, signer.instance.height);
    bds_set_counter(state, BDS_BUILT, (id.position + 1) << id.level);
}
