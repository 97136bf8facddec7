//! The signer's cached traversal, which makes a signature cost about one leaf.
//!
//! The tree is cut into subtrees of height s = ⌊h/2⌋. A cache is an array of records, node ‖ tag,
//! with a slot for every node from level s up and for the lower nodes of two subtrees: the one
//! that holds the next index, and the one after it, to which each signature adds a leaf. With
//! s = 0 it keeps the whole tree, and a signature adds nothing.
//!
//! A tag binds the key and the node's whole address, so an authentic record is true for ever.
//! The traversal keeps no other state: its progress is the set of authentic records. One that is
//! stale, torn, moved or forged counts as missing, and is computed again.

use crate::batch::hash_level;
use crate::bytes::{bytes_equal, min_length, store_le64};
use crate::hash::{hash_absorb, hash_finish, hash_start};
use crate::instance::{Instance, MAX_HEIGHT, MAX_NODE_BYTES, MAX_SEED_BYTES, NodeId, SEED_BYTES};
use crate::merkle::{is_in_tree, merkle_ancestor, merkle_child, merkle_sibling};
use crate::prelude::{Secret, array_at_mut, declassify, store_le32};
use crate::shake256::{shake256_absorb, shake256_finish, shake256_start};
#[cfg(hax)]
use crate::treehash::is_traversable;
use crate::treehash::{Signer, tree_leaves, tree_node};

/// The length of a tag.
pub const CACHE_TAG_BYTES: usize = 32;
/// The most slots that one signature reads, or writes.
pub const CACHE_MAX_SLOTS: usize = MAX_HEIGHT + MAX_HEIGHT / 2;

/// So many leaves at a time fill the lanes.
const CACHE_GROUP: usize = 8;

const CACHE_KEY_LABEL: [u8; 18] = *b"hashgrove cache v1";

/// The key of the tags of K2SN-MSS and of the Merkle scheme:
/// SHAKE256(label ‖ suite ‖ mode ‖ h ‖ public seed ‖ secret seed).
/// These inputs determine the public key, and are known before its root is.
#[cfg_attr(extract, opaque)]
pub fn cache_derive_key(
    instance: &Instance,
    sk: &Secret<[u8; MAX_SEED_BYTES]>,
) -> Secret<[u8; 32]> {
    let set: [u8; 3] = [instance.suite as u8, instance.mode, instance.height as u8];
    let mut sponge = Secret(shake256_start());
    shake256_absorb(&mut sponge, &CACHE_KEY_LABEL);
    shake256_absorb(&mut sponge, &set);
    shake256_absorb(&mut sponge, &instance.public_seed[..SEED_BYTES]);
    shake256_absorb(&mut sponge, &sk[..SEED_BYTES]);
    let mut key: Secret<[u8; 32]> = Secret([0; 32]);
    shake256_finish(&mut key.0, &mut sponge);
    key
}

/// s, the height of a subtree.
pub fn cache_subtree_height(instance: &Instance) -> u32 {
    instance.kept_level
}

/// The number of subtrees.
pub fn cache_subtree_count(instance: &Instance) -> u32 {
    1 << (instance.height - cache_subtree_height(instance))
}

/// The length of a record.
pub fn cache_record_bytes(instance: &Instance) -> usize {
    instance.node_bytes + CACHE_TAG_BYTES
}

/// The number of slots.
#[cfg_attr(extract, model)]
pub fn cache_slot_count(instance: &Instance) -> usize {
    let lower: usize = 4 << cache_subtree_height(instance);
    2 * cache_subtree_count(instance) as usize - 1 + lower - 4
}

/// The length of a cache.
pub fn cache_bytes(instance: &Instance) -> usize {
    cache_slot_count(instance) * cache_record_bytes(instance)
}

/// Whether a node has a slot. Below level s every position has one.
pub fn cache_has_slot(instance: &Instance, id: &NodeId) -> bool {
    id.level < cache_subtree_height(instance) || is_in_tree(instance.height, id.level, id.position)
}

/// Whether a level and a position name a node of the tree at level k.
pub fn is_at_level(instance: &Instance, k: usize, level: u32, position: u32) -> bool {
    level as usize == k && is_in_tree(instance.height, k as u32, position)
}

/// A node's slot. Levels follow each other from the root down, and those below s are rings.
#[hax_lib::requires(cache_has_slot(instance, id))]
#[hax_lib::ensures(|result| result < cache_slot_count(instance))]
pub fn cache_slot(instance: &Instance, id: &NodeId) -> usize {
    let s = cache_subtree_height(instance);
    if id.level >= s {
        let width: usize = 1 << (instance.height - id.level);
        width - 1 + id.position as usize
    } else {
        let ring: usize = 2 << (s - id.level);
        2 * cache_subtree_count(instance) as usize - 1 + ring - 4
            + (id.position as usize & (ring - 1))
    }
}

/// H(key ‖ LE32(layer) ‖ LE64(tree) ‖ LE32(level) ‖ LE64(position) ‖ node), where H is the suite's
/// hash function. The address fixes the length of what follows, so no input extends another.
fn cache_tag(signer: &Signer, id: &NodeId, node: &[u8]) -> [u8; CACHE_TAG_BYTES] {
    let mut address: [u8; 24] = [0; 24];
    store_le32(array_at_mut(&mut address, 0), signer.tree.layer);
    store_le64(array_at_mut(&mut address, 4), signer.tree.number);
    store_le32(array_at_mut(&mut address, 12), id.level);
    store_le64(array_at_mut(&mut address, 16), id.position as u64);
    let mut hash = Secret(hash_start(signer.instance.hash));
    hash_absorb(&mut hash, &signer.cache_key.0);
    hash_absorb(&mut hash, &address);
    hash_absorb(&mut hash, node);
    let mut tag: Secret<[u8; CACHE_TAG_BYTES]> = Secret([0; CACHE_TAG_BYTES]);
    hash_finish(&mut tag.0, &mut hash);
    tag.0
}

/// The tag of a node that is known to be true.
pub fn cache_seal(signer: &Signer, id: &NodeId, node: &[u8]) -> [u8; CACHE_TAG_BYTES] {
    let tag = cache_tag(signer, id, node);
    declassify(&tag);
    tag
}

/// Whether `tag` is that of this node.
#[hax_lib::requires(tag.len() == CACHE_TAG_BYTES)]
pub fn cache_authentic(signer: &Signer, id: &NodeId, node: &[u8], tag: &[u8]) -> bool {
    // The true tag of a false node would let that node pass: only the verdict becomes public.
    let expected = Secret(cache_tag(signer, id, node));
    let verdict: [u8; 1] = [bytes_equal(&expected.0, tag) as u8];
    declassify(&verdict);
    verdict[0] == 1
}

/// Reads a node, and says whether its record is authentic.
#[hax_lib::requires(cache.len() == cache_bytes(&signer.instance) && cache_has_slot(&signer.instance, id))]
#[hax_lib::requires(node.len() == signer.instance.node_bytes)]
pub fn cache_load(node: &mut [u8], cache: &[u8], signer: &Signer, id: &NodeId) -> bool {
    let length = cache_record_bytes(&signer.instance);
    let start = length * cache_slot(&signer.instance, id);
    let record = &cache[start..start + length];
    node.copy_from_slice(&record[..length - CACHE_TAG_BYTES]);
    cache_authentic(signer, id, node, &record[length - CACHE_TAG_BYTES..])
}

/// Writes a node's record.
#[hax_lib::requires(cache.len() == cache_bytes(&signer.instance) && cache_has_slot(&signer.instance, id))]
#[hax_lib::requires(node.len() == signer.instance.node_bytes)]
fn cache_store(cache: &mut [u8], signer: &Signer, id: &NodeId, node: &[u8]) {
    let length = cache_record_bytes(&signer.instance);
    let start = length * cache_slot(&signer.instance, id);
    let record = &mut cache[start..start + length];
    let tag = cache_seal(signer, id, node);
    record[..node.len()].copy_from_slice(node);
    record[node.len()..].copy_from_slice(&tag);
}

/// Whether a node belongs in the cache of a signer whose next index is `index`.
fn cache_keeps(instance: &Instance, index: u32, id: &NodeId) -> bool {
    let s = cache_subtree_height(instance);
    if id.level >= s {
        return true;
    }
    let subtree = id.position >> (s - id.level);
    subtree == index >> s || subtree == (index >> s) + 1
}

/// tree_node, by way of the cache: it reads what the cache has, and records what it computes.
/// It touches only the slots of `id` and of the nodes below it that the cache keeps, so different
/// subtrees can be computed at the same time.
#[hax_lib::requires(cache.len() == cache_bytes(&signer.instance))]
#[hax_lib::requires(is_traversable(signer))]
#[hax_lib::requires(node.len() == signer.instance.node_bytes)]
#[hax_lib::requires(is_in_tree(signer.instance.height, id.level, id.position))]
pub fn cache_node(node: &mut [u8], cache: &mut [u8], signer: &Signer, index: u32, id: &NodeId) {
    if !cache_keeps(&signer.instance, index, id) {
        tree_node(node, signer, id);
        return;
    }
    let found = cache_load(node, cache, signer, id);
    if found {
        return;
    }
    if id.level == 0 {
        tree_leaves(node, signer, id.position);
    } else {
        let n = node.len();
        let mut pair: [u8; 2 * MAX_NODE_BYTES] = [0; 2 * MAX_NODE_BYTES];
        for side in 0..2_usize {
            let child = merkle_child(id, side);
            cache_node(&mut pair[n * side..n * (side + 1)], cache, signer, index, &child);
        }
        hash_level(node, &signer.instance, &signer.tree, id, &pair[..2 * n]);
    }
    cache_store(cache, signer, id, node);
}

/// Makes sure that the cache has a node.
#[hax_lib::requires(cache.len() == cache_bytes(&signer.instance))]
#[hax_lib::requires(is_in_tree(signer.instance.height, id.level, id.position))]
#[hax_lib::requires(is_traversable(signer))]
pub fn cache_ensure(cache: &mut [u8], signer: &Signer, index: u32, id: &NodeId) {
    let mut node: [u8; MAX_NODE_BYTES] = [0; MAX_NODE_BYTES];
    cache_node(&mut node[..signer.instance.node_bytes], cache, signer, index, id);
}

/// Saves cache_node from computing leaves one at a time: of those from `first` up to `end`, which
/// the cache keeps, this computes each group whose last leaf is missing.
#[hax_lib::requires(cache.len() == cache_bytes(&signer.instance))]
#[hax_lib::requires(is_traversable(signer))]
#[hax_lib::requires(first <= end && end <= 1 << signer.instance.height)]
pub fn cache_ensure_leaves(cache: &mut [u8], signer: &Signer, first: u32, end: u32) {
    let n = signer.instance.node_bytes;
    let total = (end - first) as usize;
    let mut leaves: [u8; CACHE_GROUP * MAX_NODE_BYTES] = [0; CACHE_GROUP * MAX_NODE_BYTES];
    for group in 0..(total + CACHE_GROUP - 1) / CACHE_GROUP {
        let start = first + (CACHE_GROUP * group) as u32;
        let count = min_length(CACHE_GROUP, total - CACHE_GROUP * group);
        let last = NodeId { level: 0, position: start + count as u32 - 1 };
        let found = cache_load(&mut leaves[..n], cache, signer, &last);
        if !found {
            tree_leaves(&mut leaves[..n * count], signer, start);
            for k in 0..count {
                let id = NodeId { level: 0, position: start + k as u32 };
                cache_store(cache, signer, &id, &leaves[n * k..n * k + n]);
            }
        }
    }
}

/// Makes sure that the cache has the root of one subtree: the unit of work of key generation.
#[hax_lib::requires(cache.len() == cache_bytes(&signer.instance))]
#[hax_lib::requires(is_traversable(signer))]
#[hax_lib::requires(subtree < cache_subtree_count(&signer.instance))]
#[cfg_attr(extract, model)]
pub fn cache_build_subtree(cache: &mut [u8], signer: &Signer, index: u32, subtree: u32) {
    let s = cache_subtree_height(&signer.instance);
    let root = NodeId { level: s, position: subtree };
    let leaf = NodeId { level: 0, position: subtree << s };
    if cache_keeps(&signer.instance, index, &leaf) {
        let mut node: [u8; MAX_NODE_BYTES] = [0; MAX_NODE_BYTES];
        let found = cache_load(&mut node[..signer.instance.node_bytes], cache, signer, &root);
        if !found {
            cache_ensure_leaves(cache, signer, subtree << s, (subtree + 1) << s);
        }
    }
    cache_ensure(cache, signer, index, &root);
}

/// The leaf that the signature at `index` adds: its own place in the next subtree.
fn cache_ahead(instance: &Instance, index: u32) -> u32 {
    index + (1 << cache_subtree_height(instance))
}

/// Lists the nodes that the signature at `index` needs, and returns their number: its path, and
/// then the nodes that cover the finished part of the next subtree.
#[hax_lib::requires(index >> instance.height == 0)]
#[hax_lib::ensures(|result| result <= CACHE_MAX_SLOTS)]
#[hax_lib::ensures(|result| hax_lib::forall(|k: usize| k >= MAX_HEIGHT
    || (k >= instance.height as usize
        || is_at_level(instance, k, future(ids)[k].level, future(ids)[k].position))))]
#[hax_lib::ensures(|result| hax_lib::forall(|k: usize| k >= CACHE_MAX_SLOTS
    || (k >= result || k < instance.height as usize || future(ids)[k].level < instance.kept_level)))]
pub fn cache_reads(ids: &mut [NodeId; CACHE_MAX_SLOTS], instance: &Instance, index: u32) -> usize {
    let mut count: usize = 0;
    for level in 0..instance.height {
        hax_lib::loop_invariant!(|level: u32| (count == level as usize)
            & hax_lib::forall(|k: usize| k >= MAX_HEIGHT
                || (k >= count || is_at_level(instance, k, ids[k].level, ids[k].position))));
        ids[count] = merkle_sibling(index, level);
        count += 1;
    }
    let ahead = cache_ahead(instance, index);
    for level in 0..cache_subtree_height(instance) {
        hax_lib::loop_invariant!(|level: u32| (count >= instance.height as usize
            && count <= (instance.height + level) as usize)
            & hax_lib::forall(|k: usize| k >= MAX_HEIGHT
                || (k >= instance.height as usize
                    || is_at_level(instance, k, ids[k].level, ids[k].position)))
            & hax_lib::forall(|k: usize| k >= CACHE_MAX_SLOTS
                || (k >= count
                    || k < instance.height as usize
                    || ids[k].level < instance.kept_level)));
        if ahead >> instance.height == 0 && (ahead >> level) & 1 == 1 {
            ids[count] = merkle_sibling(ahead, level);
            count += 1;
        }
    }
    count
}

/// Lists the nodes that the signature at `index` adds, and returns their number: a leaf of the
/// next subtree, and the ancestors below level s that it completes.
#[hax_lib::requires(index >> instance.height == 0)]
#[hax_lib::ensures(|result| (result <= MAX_HEIGHT / 2) & hax_lib::forall(|k: usize| k >= MAX_HEIGHT / 2
    || (k >= result || is_in_tree(instance.height, future(ids)[k].level, future(ids)[k].position))))]
pub fn cache_writes(ids: &mut [NodeId; CACHE_MAX_SLOTS], instance: &Instance, index: u32) -> usize {
    let mut count: usize = 0;
    let ahead = cache_ahead(instance, index);
    for level in 0..cache_subtree_height(instance) {
        hax_lib::loop_invariant!(|level: u32| (count <= level as usize)
            & hax_lib::forall(|k: usize| k >= MAX_HEIGHT / 2
                || (k >= count || is_in_tree(instance.height, ids[k].level, ids[k].position))));
        if ahead >> instance.height == 0 && ((ahead + 1) >> level) << level == ahead + 1 {
            ids[count] = merkle_ancestor(ahead, level);
            count += 1;
        }
    }
    count
}

/// Reads the authentication path of leaf `index`. It computes no node, and fails unless the cache
/// has all that cache_reads lists.
#[hax_lib::requires(cache.len() == cache_bytes(&signer.instance) && index >> signer.instance.height == 0)]
#[hax_lib::requires(path.len() == signer.instance.node_bytes * signer.instance.height as usize)]
#[cfg_attr(extract, model)]
pub fn cache_path(path: &mut [u8], cache: &[u8], signer: &Signer, index: u32) -> bool {
    let n = signer.instance.node_bytes;
    let mut ids: [NodeId; CACHE_MAX_SLOTS] = [NodeId { level: 0, position: 0 }; CACHE_MAX_SLOTS];
    let count = cache_reads(&mut ids, &signer.instance, index);
    let mut node: [u8; MAX_NODE_BYTES] = [0; MAX_NODE_BYTES];
    for k in 0..count {
        let found = cache_load(&mut node[..n], cache, signer, &ids[k]);
        if !found {
            return false;
        }
        if k < signer.instance.height as usize {
            path[n * k..n * (k + 1)].copy_from_slice(&node[..n]);
        }
    }
    true
}

/// Computes whatever is missing from the cache of a signer that has signed up to `index`: the
/// upper levels, the subtree of that leaf, and the finished part of the next. A node's record says
/// nothing of its children's, so each is looked at.
#[hax_lib::requires(cache.len() == cache_bytes(&signer.instance) && index >> signer.instance.height == 0)]
#[hax_lib::requires(is_traversable(signer))]
#[cfg_attr(extract, model)]
pub fn cache_restore(cache: &mut [u8], signer: &Signer, index: u32) {
    let s = cache_subtree_height(&signer.instance);
    let leaves: u32 = 1 << signer.instance.height;
    let ahead = cache_ahead(&signer.instance, index);
    let finished = if ahead < leaves { ahead } else { leaves };
    cache_ensure_leaves(cache, signer, (index >> s) << s, finished);
    for level in 0..signer.instance.height + 1 {
        let first = if level < s { (index >> s) << s } else { 0 };
        let end = if level < s { finished } else { leaves };
        for position in first >> level..end >> level {
            let id = NodeId { level, position };
            cache_ensure(cache, signer, index, &id);
        }
    }
}

/// Adds what cache_writes lists. After cache_path has succeeded at `index`, this costs one leaf.
#[hax_lib::requires(cache.len() == cache_bytes(&signer.instance) && index >> signer.instance.height == 0)]
#[hax_lib::requires(is_traversable(signer))]
#[cfg_attr(extract, model)]
pub fn cache_advance(cache: &mut [u8], signer: &Signer, index: u32) {
    let mut ids: [NodeId; CACHE_MAX_SLOTS] = [NodeId { level: 0, position: 0 }; CACHE_MAX_SLOTS];
    let count = cache_writes(&mut ids, &signer.instance, index);
    for k in 0..count {
        cache_ensure(cache, signer, index, &ids[k]);
    }
}
