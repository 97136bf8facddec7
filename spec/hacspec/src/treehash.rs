//! The nodes of a signer's Merkle tree, computed from its secret seed alone.

use crate::batch::hash_level;
use crate::fors::fors_leaves;
use crate::hors::{has_hors, lamport_leaves};
use crate::instance::{
    Encoding, Instance, MAX_NODE_BYTES, MAX_SEED_BYTES, NodeId, Suite, Tree, TreeKind,
};
use crate::k2sn_params::KSN_Y_BYTES;
use crate::ksn::ksn_public_key;
use crate::ltree::ltree;
use crate::merkle::{merkle_ancestor, merkle_child, merkle_keep, merkle_reduce_path};
use crate::prelude::Secret;
use crate::thash::{has_level, has_secrets};
use crate::wots::{has_chains, wots_leaves};

/// A subtree whose leaves fit in this many bytes is computed level by level, which fills the lanes.
const TREE_CHUNK_BYTES: usize = 4096;

/// All that it takes to compute a tree and to authenticate a cache of it.
pub struct Signer {
    /// The public inputs.
    pub instance: Instance,
    /// Which tree.
    pub tree: Tree,
    /// The seed of the one-time keys.
    pub sk: Secret<[u8; MAX_SEED_BYTES]>,
    /// The key of the cache's tags.
    pub cache_key: Secret<[u8; 32]>,
}

/// The same signer, at another of its trees.
pub fn signer_at(signer: &Signer, tree: &Tree) -> Signer {
    Signer {
        instance: signer.instance,
        tree: *tree,
        sk: Secret(signer.sk.0),
        cache_key: Secret(signer.cache_key.0),
    }
}

/// Whether the signer's tree has leaves, and can be computed up to this level.
pub fn has_tree(signer: &Signer, level: u32) -> bool {
    let instance = &signer.instance;
    let tree = &signer.tree;
    if level >= 32 || !has_level(instance, tree, level) {
        return false;
    }
    if instance.suite == Suite::K2sn {
        return true;
    }
    if tree.kind == TreeKind::Fors {
        return instance.suite != Suite::Xmss && has_secrets(instance, tree, tree.key_pair as u64);
    }
    if instance.encoding == Encoding::Lamport {
        return has_hors(instance);
    }
    has_chains(instance) && has_secrets(instance, tree, 0)
}

/// Whether the signer's tree ends after 32 leaves, as a layer of SPHINCS-256 does.
pub fn is_short_tree(signer: &Signer) -> bool {
    signer.instance.suite == Suite::Sphincs256 && signer.tree.kind != TreeKind::Fors
}

/// Whether this node of the signer's tree can be computed.
pub fn has_node(signer: &Signer, id: &NodeId) -> bool {
    has_tree(signer, id.level) && (!is_short_tree(signer) || id.position < 32 >> id.level)
}

/// Whether a cache or BDS traversal can serve the signer's tree.
pub fn is_traversable(signer: &Signer) -> bool {
    signer.tree.kind == TreeKind::Merkle
        && !is_short_tree(signer)
        && has_tree(signer, signer.instance.height)
}

/// The leaves from `first` on: compressed one-time public keys, or the hashes of few-time secrets.
#[hax_lib::requires(has_tree(signer, 0) && leaves.len() % signer.instance.node_bytes == 0)]
#[hax_lib::requires(leaves.len() <= TREE_CHUNK_BYTES)]
#[hax_lib::requires(signer.tree.kind != TreeKind::Fors || leaves.len() > 0)]
#[hax_lib::requires(!is_short_tree(signer) || first as usize + leaves.len() / signer.instance.node_bytes <= 32)]
pub fn tree_leaves(leaves: &mut [u8], signer: &Signer, first: u32) {
    let n = signer.instance.node_bytes;
    if signer.instance.suite == Suite::K2sn {
        for k in 0..leaves.len() / n {
            let mut y: [u8; KSN_Y_BYTES] = [0; KSN_Y_BYTES];
            ksn_public_key(&mut y, &signer.instance, &signer.sk, first + k as u32);
            ltree(&mut leaves[n * k..n * k + n], &signer.instance, first + k as u32, &mut y);
        }
    } else if signer.tree.kind == TreeKind::Fors {
        fors_leaves(leaves, &signer.instance, &signer.sk[..n], &signer.tree, first);
    } else if signer.instance.encoding == Encoding::Lamport {
        lamport_leaves(leaves, &signer.instance, &signer.sk[..n], &signer.tree, first);
    } else {
        wots_leaves(leaves, &signer.instance, &signer.sk[..n], &signer.tree, first);
    }
}

/// treehash, for a subtree that fits in a chunk.
#[hax_lib::requires(node.len() == signer.instance.node_bytes && path.len() % node.len() == 0)]
#[hax_lib::requires(has_node(signer, id) && node.len() <= TREE_CHUNK_BYTES >> id.level)]
fn treehash_chunk(node: &mut [u8], path: &mut [u8], signer: &Signer, id: &NodeId, index: u32) {
    let n = node.len();
    let mut chunk: [u8; TREE_CHUNK_BYTES] = [0; TREE_CHUNK_BYTES];
    let mut scratch: [u8; TREE_CHUNK_BYTES / 2] = [0; TREE_CHUNK_BYTES / 2];
    let nodes = &mut chunk[..n << id.level];
    tree_leaves(nodes, signer, id.position << id.level);
    merkle_reduce_path(nodes, &mut scratch, path, &signer.instance, &signer.tree, 0, id, index);
    node.copy_from_slice(&nodes[..n]);
}

/// `N[level][position]`: a leaf, or the hash of its two children. If leaf `index` lies below it, this
/// also fills in that part of the leaf's authentication path, as far as `path` reaches.
#[hax_lib::requires(node.len() == signer.instance.node_bytes && path.len() % node.len() == 0)]
#[hax_lib::requires(has_node(signer, id))]
pub fn treehash(node: &mut [u8], path: &mut [u8], signer: &Signer, id: &NodeId, index: u32) {
    let n = node.len();
    if n <= TREE_CHUNK_BYTES >> id.level {
        treehash_chunk(node, path, signer, id, index);
        return;
    }
    let mut pair: [u8; 2 * MAX_NODE_BYTES] = [0; 2 * MAX_NODE_BYTES];
    for side in 0..2_usize {
        let child = merkle_child(id, side);
        treehash(&mut pair[n * side..n * (side + 1)], path, signer, &child, index);
    }
    let left = merkle_child(id, 0);
    merkle_keep(path, n, index, &left, &pair[..2 * n]);
    hash_level(node, &signer.instance, &signer.tree, id, &pair[..2 * n]);
}

/// The node alone.
#[hax_lib::requires(node.len() == signer.instance.node_bytes && has_node(signer, id))]
pub fn tree_node(node: &mut [u8], signer: &Signer, id: &NodeId) {
    let mut none: [u8; 1] = [0];
    treehash(node, &mut none[..0], signer, id, 0);
}

/// The authentication path of leaf `index`, from the bottom up, for as many levels as fit.
#[hax_lib::requires(path.len() % signer.instance.node_bytes == 0)]
#[hax_lib::requires(path.len() / signer.instance.node_bytes < 32 && !is_short_tree(signer))]
#[hax_lib::requires(has_tree(signer, (path.len() / signer.instance.node_bytes) as u32))]
pub fn tree_path(path: &mut [u8], signer: &Signer, index: u32) {
    let n = signer.instance.node_bytes;
    let top = merkle_ancestor(index, (path.len() / n) as u32);
    let mut node: [u8; MAX_NODE_BYTES] = [0; MAX_NODE_BYTES];
    treehash(&mut node[..n], path, signer, &top, index);
}
