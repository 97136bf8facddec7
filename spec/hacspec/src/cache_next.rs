//! What a hypertree adds to the cache: the next tree of each layer, and the upper layers' parts.
//!
//! The next tree has a cache of its own, and gains a leaf each time that a leaf of the current tree
//! is used. Its subtrees come in the order 1, 2, …, 0. So when its turn comes, its cache holds the
//! upper levels and subtree 0, which is what its first signature reads.
//!
//! Here `index` is the leaf in use in the current tree, and `signer` is that of the next.

use crate::cache::{
    CACHE_MAX_SLOTS, CACHE_TAG_BYTES, cache_authentic, cache_build_subtree, cache_ensure,
    cache_ensure_leaves, cache_load, cache_seal, cache_subtree_height,
};
#[cfg(hax)]
use crate::cache::{cache_bytes, is_at_level};
#[cfg(hax)]
use crate::instance::MAX_HEIGHT;
use crate::instance::{Instance, MAX_NODE_BYTES, NodeId};
#[cfg(hax)]
use crate::merkle::is_in_tree;
use crate::merkle::{merkle_ancestor, merkle_sibling};
use crate::treehash::Signer;
#[cfg(hax)]
use crate::treehash::is_traversable;

/// In the tag of a part, this stands for the level. No node has it.
const CACHE_PART_LEVEL: u32 = 0xffff_ffff;

/// The leaf that the next tree gains.
fn cache_next_leaf(instance: &Instance, index: u32) -> u32 {
    (index + (1 << cache_subtree_height(instance))) & ((1 << instance.height) - 1)
}

/// The highest node which that leaf completes. Those above subtree 0 wait for the last leaf.
#[hax_lib::ensures(|result| is_in_tree(instance.height, result.level, result.position))]
fn cache_next_top(instance: &Instance, index: u32) -> NodeId {
    let leaf = cache_next_leaf(instance, index);
    let last = (index + 1) >> instance.height == 1;
    let mut top: u32 = 0;
    for level in 1..instance.height + 1 {
        hax_lib::loop_invariant!(|level: u32| top < level);
        let ends = ((leaf + 1) >> level) << level == leaf + 1;
        if last || (ends && (level <= cache_subtree_height(instance) || leaf >> level > 0)) {
            top = level;
        }
    }
    merkle_ancestor(leaf, top)
}

/// Lists the nodes that `index` needs, and returns their number: those that its leaf is joined to,
/// and the last that the index before has added, which shows that the tree has come this far.
#[hax_lib::requires(index >> instance.height == 0)]
#[hax_lib::ensures(|result| (result <= MAX_HEIGHT + 1) & hax_lib::forall(|k: usize| k >= MAX_HEIGHT
    || (k + 1 >= result || is_at_level(instance, k, future(ids)[k].level, future(ids)[k].position))))]
#[hax_lib::ensures(|result| result == 0
    || is_in_tree(instance.height, future(ids)[result - 1].level, future(ids)[result - 1].position))]
pub fn cache_next_reads(
    ids: &mut [NodeId; CACHE_MAX_SLOTS],
    instance: &Instance,
    index: u32,
) -> usize {
    let top = cache_next_top(instance, index);
    for level in 0..top.level {
        hax_lib::loop_invariant!(|level: u32| hax_lib::forall(|k: usize| k >= MAX_HEIGHT
            || (k >= level as usize || is_at_level(instance, k, ids[k].level, ids[k].position))));
        ids[level as usize] = merkle_sibling(cache_next_leaf(instance, index), level);
    }
    if index > 0 {
        ids[top.level as usize] = cache_next_top(instance, index - 1);
    }
    top.level as usize + (index > 0) as usize
}

/// Lists the nodes that `index` adds, and returns their number.
#[hax_lib::requires(index >> instance.height == 0)]
#[hax_lib::ensures(|result| (result <= MAX_HEIGHT + 1) & hax_lib::forall(|k: usize| k >= MAX_HEIGHT + 1
    || (k >= result || is_at_level(instance, k, future(ids)[k].level, future(ids)[k].position))))]
pub fn cache_next_writes(
    ids: &mut [NodeId; CACHE_MAX_SLOTS],
    instance: &Instance,
    index: u32,
) -> usize {
    let top = cache_next_top(instance, index);
    for level in 0..top.level + 1 {
        hax_lib::loop_invariant!(|level: u32| hax_lib::forall(|k: usize| k >= MAX_HEIGHT + 1
            || (k >= level as usize || is_at_level(instance, k, ids[k].level, ids[k].position))));
        ids[level as usize] = merkle_ancestor(cache_next_leaf(instance, index), level);
    }
    top.level as usize + 1
}

/// Whether the cache has all that cache_next_reads lists.
#[hax_lib::requires(cache.len() == cache_bytes(&signer.instance) && index >> signer.instance.height == 0)]
#[cfg_attr(extract, model)]
pub fn cache_next_ready(cache: &[u8], signer: &Signer, index: u32) -> bool {
    let mut ids: [NodeId; CACHE_MAX_SLOTS] = [NodeId { level: 0, position: 0 }; CACHE_MAX_SLOTS];
    let count = cache_next_reads(&mut ids, &signer.instance, index);
    let mut node: [u8; MAX_NODE_BYTES] = [0; MAX_NODE_BYTES];
    for k in 0..count {
        let found = cache_load(&mut node[..signer.instance.node_bytes], cache, signer, &ids[k]);
        if !found {
            return false;
        }
    }
    true
}

/// The number of subtrees that are finished before `index`.
#[cfg_attr(extract, model)]
pub fn cache_next_subtree_count(instance: &Instance, index: u32) -> u32 {
    index >> cache_subtree_height(instance)
}

/// Makes sure that the cache has the root of one of those, as cache_build_subtree does.
#[hax_lib::requires(cache.len() == cache_bytes(&signer.instance) && index >> signer.instance.height == 0)]
#[hax_lib::requires(is_traversable(signer))]
#[hax_lib::requires(number < cache_next_subtree_count(&signer.instance, index))]
#[cfg_attr(extract, model)]
pub fn cache_next_build_subtree(cache: &mut [u8], signer: &Signer, index: u32, number: u32) {
    cache_build_subtree(cache, signer, cache_next_leaf(&signer.instance, index), number + 1);
}

/// Computes whatever is missing of the nodes that are finished before `index`.
#[hax_lib::requires(cache.len() == cache_bytes(&signer.instance) && index >> signer.instance.height == 0)]
#[hax_lib::requires(is_traversable(signer))]
#[cfg_attr(extract, model)]
pub fn cache_next_restore(cache: &mut [u8], signer: &Signer, index: u32) {
    let s = cache_subtree_height(&signer.instance);
    let leaf = cache_next_leaf(&signer.instance, index);
    cache_ensure_leaves(cache, signer, (leaf >> s) << s, leaf);
    for level in 0..signer.instance.height {
        let first: u32 = if level < s { (leaf >> s) << (s - level) } else { 1 };
        let end = if level < s { leaf >> level } else { ((index >> s) + 1) >> (level - s) };
        for position in first..end {
            let id = NodeId { level, position };
            cache_ensure(cache, signer, leaf, &id);
        }
    }
}

/// Adds what cache_next_writes lists. Once cache_next_ready holds, this costs one leaf.
#[hax_lib::requires(cache.len() == cache_bytes(&signer.instance) && index >> signer.instance.height == 0)]
#[hax_lib::requires(is_traversable(signer))]
#[cfg_attr(extract, model)]
pub fn cache_next_advance(cache: &mut [u8], signer: &Signer, index: u32) {
    let mut ids: [NodeId; CACHE_MAX_SLOTS] = [NodeId { level: 0, position: 0 }; CACHE_MAX_SLOTS];
    let count = cache_next_writes(&mut ids, &signer.instance, index);
    for k in 0..count {
        cache_ensure(cache, signer, cache_next_leaf(&signer.instance, index), &ids[k]);
    }
}

/// The tag of the part of a signature that `leaf` of this signer's tree has made.
#[cfg_attr(extract, model)]
pub fn cache_part_seal(signer: &Signer, leaf: u32, part: &[u8]) -> [u8; CACHE_TAG_BYTES] {
    let id = NodeId { level: CACHE_PART_LEVEL, position: leaf };
    cache_seal(signer, &id, part)
}

/// Whether a part and its tag are authentic.
#[hax_lib::requires(tag.len() == CACHE_TAG_BYTES)]
#[cfg_attr(extract, model)]
pub fn cache_part_authentic(signer: &Signer, leaf: u32, part: &[u8], tag: &[u8]) -> bool {
    let id = NodeId { level: CACHE_PART_LEVEL, position: leaf };
    cache_authentic(signer, &id, part, tag)
}
