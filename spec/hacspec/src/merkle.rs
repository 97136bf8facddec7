//! Merkle trees over given nodes, for every suite.

use crate::batch::hash_level;
use crate::bytes::copy_short;
use crate::instance::{Instance, MAX_NODE_BYTES, NodeId, Tree};
#[cfg(hax)]
use crate::thash::has_level;

/// Whether a tree of this height has a node at this level and position.
#[hax_lib::requires(height < 32)]
pub fn is_in_tree(height: u32, level: u32, position: u32) -> bool {
    level <= height && position < 1 << (height - level)
}

/// The ancestor of leaf `index` at `level`.
#[hax_lib::requires(level < 32)]
pub fn merkle_ancestor(index: u32, level: u32) -> NodeId {
    NodeId { level, position: index >> level }
}

/// The node at `level` of the authentication path of leaf `index`.
#[hax_lib::requires(level < 32)]
pub fn merkle_sibling(index: u32, level: u32) -> NodeId {
    NodeId { level, position: (index >> level) ^ 1 }
}

/// The left child of a node for side 0, and the right for side 1.
#[hax_lib::requires(id.level > 0 && side < 2)]
pub fn merkle_child(id: &NodeId, side: usize) -> NodeId {
    NodeId { level: id.level - 1, position: 2 * id.position + side as u32 }
}

/// If `nodes`, which stand side by side from `first` on, hold a node of the authentication path of
/// leaf `index`, and `path` reaches that high, copies it there.
#[hax_lib::requires(first.level < 32 && n > 0 && n <= MAX_NODE_BYTES && path.len() % n == 0)]
pub fn merkle_keep(path: &mut [u8], n: usize, index: u32, first: &NodeId, nodes: &[u8]) {
    let sibling = merkle_sibling(index, first.level);
    let at = n * first.level as usize;
    if at < path.len() && sibling.position >= first.position {
        let k = (sibling.position - first.position) as usize;
        if k < nodes.len() / n {
            copy_short(path, at, nodes, n * k, n);
        }
    }
}

/// Reduces `nodes`, which are all those of level `from` below `top`, to that node. It takes the
/// first one's place. `scratch` holds half as much as `nodes`. On the way it fills in what it meets
/// of the path of leaf `index`.
#[hax_lib::requires(nodes.len() == instance.node_bytes << (top.level - from) && 2 * scratch.len() >= nodes.len())]
#[hax_lib::requires(top.level < 32 && has_level(instance, tree, top.level) && path.len() % instance.node_bytes == 0)]
#[allow(clippy::too_many_arguments)]
pub fn merkle_reduce_path(
    nodes: &mut [u8],
    scratch: &mut [u8],
    path: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    from: u32,
    top: &NodeId,
    index: u32,
) {
    for level in from..top.level {
        let length = nodes.len() >> (level + 1 - from);
        hax_lib::assert_prop!(length == instance.node_bytes << (top.level - level - 1));
        let below = NodeId { level, position: top.position << (top.level - level) };
        let first = NodeId { level: level + 1, position: below.position / 2 };
        merkle_keep(path, instance.node_bytes, index, &below, &nodes[..2 * length]);
        hash_level(&mut scratch[..length], instance, tree, &first, &nodes[..2 * length]);
        nodes[..length].copy_from_slice(&scratch[..length]);
    }
}

/// The same with no path, up to the root at level `to`.
#[hax_lib::requires(to < 32 && has_level(instance, tree, to))]
#[hax_lib::requires(nodes.len() == instance.node_bytes << (to - from) && 2 * scratch.len() >= nodes.len())]
pub fn merkle_reduce(
    nodes: &mut [u8],
    scratch: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    from: u32,
    to: u32,
) {
    let mut none: [u8; 1] = [0];
    let root = NodeId { level: to, position: 0 };
    merkle_reduce_path(nodes, scratch, &mut none[..0], instance, tree, from, &root, 0);
}

/// Puts the ancestor of leaf `index` at `level`, and its sibling from `path`, in their order.
#[hax_lib::requires(pair.len() == 2 * node.len() && node.len() * (level as usize + 1) <= path.len())]
#[hax_lib::requires(level < 32)]
#[inline]
pub fn merkle_pair(pair: &mut [u8], node: &[u8], path: &[u8], index: u32, level: u32) {
    let n = node.len();
    let own = n * ((index >> level) & 1) as usize;
    copy_short(pair, own, node, 0, n);
    copy_short(pair, n - own, path, n * level as usize, n);
}

/// Replaces `node`, which is leaf `index`, by the root that its authentication path leads to.
#[hax_lib::requires(node.len() == instance.node_bytes && path.len() % node.len() == 0)]
#[hax_lib::requires(path.len() / node.len() < 32 && has_level(instance, tree, (path.len() / node.len()) as u32))]
pub fn merkle_climb(node: &mut [u8], instance: &Instance, tree: &Tree, index: u32, path: &[u8]) {
    let n = instance.node_bytes;
    let mut pair: [u8; 2 * MAX_NODE_BYTES] = [0; 2 * MAX_NODE_BYTES];
    for level in 0..(path.len() / n) as u32 {
        merkle_pair(&mut pair[..2 * n], node, path, index, level);
        let parent = merkle_ancestor(index, level + 1);
        hash_level(node, instance, tree, &parent, &pair[..2 * n]);
    }
}
