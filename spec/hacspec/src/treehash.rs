//! The nodes of a signer's Merkle tree, computed from its secret seed alone.

use crate::batch::hash_level;
use crate::fors::fors_leaf;
use crate::instance::{Instance, MAX_NODE_BYTES, NodeId, SEED_BYTES, Suite, Tree, TreeKind};
use crate::k2sn_params::KSN_Y_BYTES;
use crate::ksn::ksn_public_key;
use crate::ltree::ltree;
use crate::merkle::{merkle_child, merkle_sibling};
use crate::prelude::Secret;
use crate::wots::wots_public_key;

/// All that it takes to compute a tree and to authenticate a cache of it.
pub struct Signer {
    /// The public inputs.
    pub instance: Instance,
    /// Which tree.
    pub tree: Tree,
    /// The seed of the one-time keys.
    pub sk: Secret<[u8; SEED_BYTES]>,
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

/// Leaf `index`: a compressed one-time public key, or the hash of a few-time secret.
#[hax_lib::requires(leaf.len() == signer.instance.node_bytes)]
pub fn tree_leaf(leaf: &mut [u8], signer: &Signer, index: u32) {
    match signer.instance.suite {
        Suite::K2sn => {
            let mut y: [u8; KSN_Y_BYTES] = [0; KSN_Y_BYTES];
            ksn_public_key(&mut y, &signer.instance, &signer.sk, index);
            ltree(leaf, &signer.instance, index, &mut y);
        }
        _ => {
            if signer.tree.kind == TreeKind::Fors {
                fors_leaf(leaf, &signer.instance, &signer.sk, &signer.tree, index);
            } else {
                wots_public_key(leaf, &signer.instance, &signer.sk, &signer.tree, index);
            }
        }
    }
}

/// `N[level][position]`: a leaf, or the hash of its two children.
#[hax_lib::requires(node.len() == signer.instance.node_bytes)]
pub fn tree_node(node: &mut [u8], signer: &Signer, id: &NodeId) {
    if id.level == 0 {
        tree_leaf(node, signer, id.position);
    } else {
        let n = node.len();
        let mut pair: [u8; 2 * MAX_NODE_BYTES] = [0; 2 * MAX_NODE_BYTES];
        for side in 0..2_usize {
            let child = merkle_child(id, side);
            tree_node(&mut pair[n * side..n * (side + 1)], signer, &child);
        }
        hash_level(node, &signer.instance, &signer.tree, id, &pair[..2 * n]);
    }
}

/// The authentication path of leaf `index`, from the bottom up, for as many levels as fit.
#[hax_lib::requires(path.len() % signer.instance.node_bytes == 0)]
pub fn tree_path(path: &mut [u8], signer: &Signer, index: u32) {
    let n = signer.instance.node_bytes;
    for level in 0..(path.len() / n) as u32 {
        let sibling = merkle_sibling(index, level);
        let start = n * level as usize;
        tree_node(&mut path[start..start + n], signer, &sibling);
    }
}
