//! Merkle trees over given nodes, for every suite.

use crate::batch::hash_level;
use crate::instance::{Instance, MAX_NODE_BYTES, NodeId, Tree};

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

/// Reduces `nodes`, which are all of level `from`, to the root at level `to`. The root takes the
/// first one's place. `scratch` holds half as much as `nodes`.
#[hax_lib::requires(nodes.len() == instance.node_bytes << (to - from) && 2 * scratch.len() >= nodes.len())]
pub fn merkle_reduce(
    nodes: &mut [u8],
    scratch: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    from: u32,
    to: u32,
) {
    for level in from + 1..to + 1 {
        let length = nodes.len() >> (level - from);
        let first = NodeId { level, position: 0 };
        hash_level(&mut scratch[..length], instance, tree, &first, &nodes[..2 * length]);
        nodes[..length].copy_from_slice(&scratch[..length]);
    }
}

/// Replaces `node`, which is leaf `index`, by the root that its authentication path leads to.
#[hax_lib::requires(node.len() == instance.node_bytes && path.len() % node.len() == 0)]
pub fn merkle_climb(node: &mut [u8], instance: &Instance, tree: &Tree, index: u32, path: &[u8]) {
    let n = instance.node_bytes;
    let mut pair: [u8; 2 * MAX_NODE_BYTES] = [0; 2 * MAX_NODE_BYTES];
    for level in 0..(path.len() / n) as u32 {
        let own = n * ((index >> level) & 1) as usize;
        let other = n - own;
        let start = n * level as usize;
        pair[own..own + n].copy_from_slice(node);
        pair[other..other + n].copy_from_slice(&path[start..start + n]);
        let parent = merkle_ancestor(index, level + 1);
        hash_level(node, instance, tree, &parent, &pair[..2 * n]);
    }
}
