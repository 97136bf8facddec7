//! The few-time signature HORST (Bernstein and others, "SPHINCS", 2015): one tree above 2^a secrets,
//! of which a signature opens k. Its leaves and paths are computed as those of FORS are.
//!
//! A signature has all 2^x nodes that stand x levels below the root. Then come the k *openings*,
//! each a secret and its path up to one of those nodes. The subtree below each of them is a *piece*,
//! and pieces can be computed at the same time.

use crate::bytes::bytes_equal;
use crate::fors::{FORS_MAX_K, fors_roots, fors_secret};
use crate::instance::{Instance, NodeId, Tree};
#[cfg(hax)]
use crate::instance::{Suite, TreeKind};
use crate::merkle::{merkle_reduce, merkle_reduce_path};
use crate::prelude::declassify;
#[cfg(hax)]
use crate::thash::has_level;
#[cfg(hax)]
use crate::treehash::has_tree;
use crate::treehash::{Signer, tree_node, treehash};

/// The length of a node.
pub const HORST_N: usize = 32;
/// a: the height of the tree.
pub const HORST_HEIGHT: u32 = 16;
/// k: the number of openings.
pub const HORST_K: usize = 32;
/// a − x: the height of a piece, and the number of nodes in a path.
pub const HORST_PIECE_HEIGHT: u32 = 10;
/// 2^x: the number of pieces.
pub const HORST_PIECES: usize = 64;
/// The length of their roots, with which a signature starts.
pub const HORST_TOP_BYTES: usize = HORST_N * HORST_PIECES;
/// The length of an opening.
pub const HORST_OPENING_BYTES: usize = HORST_N * (1 + HORST_PIECE_HEIGHT as usize);
/// The length of a signature.
pub const HORST_BYTES: usize = HORST_TOP_BYTES + HORST_K * HORST_OPENING_BYTES;
/// The length of the digest that it signs.
pub const HORST_DIGEST_BYTES: usize = 2 * HORST_K;

/// treehash follows one path at a time, so a piece is cut into subtrees of this height. Few of those
/// hold more than one opened leaf.
const HORST_CHUNK_HEIGHT: u32 = 7;
/// Their number in a piece.
const HORST_CHUNKS: usize = 8;

/// The leaf that opening t shows: word t of the digest, which is little-endian.
#[hax_lib::requires(digest.len() == HORST_DIGEST_BYTES && t < HORST_K)]
pub fn horst_index(digest: &[u8], t: usize) -> u32 {
    digest[2 * t] as u32 | (digest[2 * t + 1] as u32) << 8
}

/// Where opening t starts in a signature.
fn horst_opening(t: usize) -> usize {
    HORST_TOP_BYTES + HORST_OPENING_BYTES * t
}

/// A chunk's root, and the lower part of each path that starts in it.
#[hax_lib::requires(root.len() == HORST_N && sig.len() == HORST_BYTES && digest.len() == HORST_DIGEST_BYTES)]
#[hax_lib::requires(signer.instance.node_bytes == HORST_N && signer.tree.kind == TreeKind::Fors)]
#[hax_lib::requires(has_tree(signer, HORST_PIECE_HEIGHT))]
fn horst_chunk(root: &mut [u8], sig: &mut [u8], signer: &Signer, digest: &[u8], position: u32) {
    let id = NodeId { level: HORST_CHUNK_HEIGHT, position };
    let mut computed = false;
    for t in 0..HORST_K {
        let index = horst_index(digest, t);
        if index >> HORST_CHUNK_HEIGHT == position {
            let path = &mut sig[horst_opening(t) + HORST_N..horst_opening(t + 1)];
            treehash(root, path, signer, &id, index);
            computed = true;
        }
    }
    if !computed {
        tree_node(root, signer, &id);
    }
}

/// Writes one piece's root and the openings of its leaves, and nothing else. The signer is at the
/// few-time key.
#[hax_lib::requires(sig.len() == HORST_BYTES && digest.len() == HORST_DIGEST_BYTES && piece < HORST_PIECES)]
#[hax_lib::requires(signer.instance.node_bytes == HORST_N && signer.tree.kind == TreeKind::Fors)]
#[hax_lib::requires(has_tree(signer, HORST_PIECE_HEIGHT))]
pub fn horst_sign_piece(sig: &mut [u8], signer: &Signer, digest: &[u8], piece: usize) {
    let instance = &signer.instance;
    let tree = &signer.tree;
    let top = NodeId { level: HORST_PIECE_HEIGHT, position: piece as u32 };
    let mut roots: [u8; HORST_N * HORST_CHUNKS] = [0; HORST_N * HORST_CHUNKS];
    let mut scratch: [u8; HORST_N * HORST_CHUNKS] = [0; HORST_N * HORST_CHUNKS];
    for c in 0..HORST_CHUNKS {
        let position = (HORST_CHUNKS * piece + c) as u32;
        horst_chunk(&mut roots[HORST_N * c..HORST_N * (c + 1)], sig, signer, digest, position);
    }
    let from = HORST_CHUNK_HEIGHT;
    for t in 0..HORST_K {
        let index = horst_index(digest, t);
        if index >> HORST_PIECE_HEIGHT == top.position {
            let start = horst_opening(t);
            let secret = &mut sig[start..start + HORST_N];
            fors_secret(secret, instance, &signer.sk[..HORST_N], tree, index);
            declassify(secret);
            let mut nodes = roots;
            let path = &mut sig[start + HORST_N..horst_opening(t + 1)];
            merkle_reduce_path(&mut nodes, &mut scratch, path, instance, tree, from, &top, index);
        }
    }
    let mut none: [u8; 1] = [0];
    merkle_reduce_path(&mut roots, &mut scratch, &mut none[..0], instance, tree, from, &top, 0);
    sig[HORST_N * piece..HORST_N * (piece + 1)].copy_from_slice(&roots[..HORST_N]);
}

/// Writes one piece's root among `roots`, for a key that is made before it signs.
#[hax_lib::requires(roots.len() == HORST_TOP_BYTES && piece < HORST_PIECES)]
#[hax_lib::requires(signer.instance.node_bytes == HORST_N && signer.tree.kind == TreeKind::Fors)]
#[hax_lib::requires(has_tree(signer, HORST_PIECE_HEIGHT))]
pub fn horst_keygen_piece(roots: &mut [u8], signer: &Signer, piece: usize) {
    let id = NodeId { level: HORST_PIECE_HEIGHT, position: piece as u32 };
    tree_node(&mut roots[HORST_N * piece..HORST_N * (piece + 1)], signer, &id);
}

/// The public key, from the roots of the pieces.
#[hax_lib::requires(root.len() == HORST_N && roots.len() == HORST_TOP_BYTES)]
#[hax_lib::requires(instance.node_bytes == HORST_N && has_level(instance, tree, HORST_HEIGHT))]
pub fn horst_root(root: &mut [u8], instance: &Instance, tree: &Tree, roots: &[u8]) {
    let mut nodes: [u8; HORST_TOP_BYTES] = [0; HORST_TOP_BYTES];
    let mut scratch: [u8; HORST_TOP_BYTES / 2] = [0; HORST_TOP_BYTES / 2];
    nodes.copy_from_slice(roots);
    merkle_reduce(&mut nodes, &mut scratch, instance, tree, HORST_PIECE_HEIGHT, HORST_HEIGHT);
    root.copy_from_slice(&nodes[..HORST_N]);
}

/// Gives the public key that a signature claims, and says whether every opening leads to it.
#[hax_lib::requires(sig.len() == HORST_BYTES)]
#[hax_lib::requires(digest.len() == HORST_DIGEST_BYTES)]
#[hax_lib::requires(instance.node_bytes == HORST_N && has_level(instance, tree, HORST_HEIGHT))]
#[hax_lib::requires(root.len() == HORST_N && instance.suite != Suite::Xmss)]
pub fn horst_recover(
    root: &mut [u8],
    instance: &Instance,
    tree: &Tree,
    digest: &[u8],
    sig: &[u8],
) -> bool {
    let mut indices: [u32; FORS_MAX_K] = [0; FORS_MAX_K];
    for t in 0..HORST_K {
        hax_lib::loop_invariant!(|t: usize| hax_lib::forall(
            |k: usize| k >= t || indices[k] < 1 << HORST_HEIGHT
        ));
        indices[t] = horst_index(digest, t);
    }
    let mut reached: [u8; HORST_N * HORST_K] = [0; HORST_N * HORST_K];
    fors_roots(&mut reached, instance, tree, &indices[..HORST_K], &sig[HORST_TOP_BYTES..]);
    horst_root(root, instance, tree, &sig[..HORST_TOP_BYTES]);
    for t in 0..HORST_K {
        let at = HORST_N * (indices[t] >> HORST_PIECE_HEIGHT) as usize;
        if !bytes_equal(&reached[HORST_N * t..HORST_N * (t + 1)], &sig[at..at + HORST_N]) {
            return false;
        }
    }
    true
}
