// Generated from spec/hacspec/src/cache.rs by `make extract`. Do not edit.
//
// The signer's cached traversal, which makes a signature cost about one leaf.
//
// The tree is cut into subtrees of height s = ⌊h/2⌋. A cache is an array of records, node ‖ tag,
// with a slot for every node from level s up and for the lower nodes of two subtrees: the one
// that holds the next index, and the one after it, to which each signature adds a leaf. With
// s = 0 it keeps the whole tree, and a signature adds nothing.
//
// A tag binds the key and the node's whole address, so an authentic record is true for ever.
// The traversal keeps no other state: its progress is the set of authentic records. One that is
// stale, torn, moved or forged counts as missing, and is computed again.
#ifndef HG_SPEC_CACHE_H
#define HG_SPEC_CACHE_H

#include "batch.h"
#include "bytes.h"
#include "hash.h"
#include "instance.h"
#include "merkle.h"
#include "prelude.h"
#include "shake256.h"
#include "treehash.h"

// The length of a tag.
#define CACHE_TAG_BYTES ((size_t)32)

// The most slots that one signature reads, or writes.
#define CACHE_MAX_SLOTS (MAX_HEIGHT + MAX_HEIGHT / 2)

// The key of the tags of K2SN-MSS and of the Merkle scheme:
// SHAKE256(label ‖ suite ‖ mode ‖ h ‖ public seed ‖ secret seed).
// These inputs determine the public key, and are known before its root is.
#define cache_derive_key hg_spec_cache_derive_key
void cache_derive_key(uint8_t result[restrict 32], const Instance *instance,
    const uint8_t sk[MAX_SEED_BYTES]);

// s, the height of a subtree.
#define cache_subtree_height hg_spec_cache_subtree_height
uint32_t cache_subtree_height(const Instance *instance);

// The number of subtrees.
#define cache_subtree_count hg_spec_cache_subtree_count
uint32_t cache_subtree_count(const Instance *instance);

// The length of a record.
#define cache_record_bytes hg_spec_cache_record_bytes
size_t cache_record_bytes(const Instance *instance);

// The number of slots.
#define cache_slot_count hg_spec_cache_slot_count
size_t cache_slot_count(const Instance *instance);

// The length of a cache.
#define cache_bytes hg_spec_cache_bytes
size_t cache_bytes(const Instance *instance);

// Whether a node has a slot. Below level s every position has one.
#define cache_has_slot hg_spec_cache_has_slot
bool cache_has_slot(const Instance *instance, const NodeId *id);

// Whether a level and a position name a node of the tree at level k.
#define is_at_level hg_spec_is_at_level
bool is_at_level(const Instance *instance, size_t k, uint32_t level, uint32_t position);

// A node's slot. Levels follow each other from the root down, and those below s are rings.
#define cache_slot hg_spec_cache_slot
size_t cache_slot(const Instance *instance, const NodeId *id);

// The tag of a node that is known to be true.
#define cache_seal hg_spec_cache_seal
void cache_seal(uint8_t result[restrict CACHE_TAG_BYTES], const Signer *signer, const NodeId *id,
    const uint8_t *node, size_t node_len);

// Whether `tag` is that of this node.
#define cache_authentic hg_spec_cache_authentic
bool cache_authentic(const Signer *signer, const NodeId *id, const uint8_t *node, size_t node_len,
    const uint8_t *tag, size_t tag_len);

// Reads a node, and says whether its record is authentic.
#define cache_load hg_spec_cache_load
bool cache_load(uint8_t *restrict node, size_t node_len, const uint8_t *cache, size_t cache_len,
    const Signer *signer, const NodeId *id);

// tree_node, by way of the cache: it reads what the cache has, and records what it computes.
// It touches only the slots of `id` and of the nodes below it that the cache keeps, so different
// subtrees can be computed at the same time.
#define cache_node hg_spec_cache_node
void cache_node(uint8_t *restrict node, size_t node_len, uint8_t *restrict cache, size_t cache_len,
    const Signer *signer, uint32_t index, const NodeId *id);

// Makes sure that the cache has a node.
#define cache_ensure hg_spec_cache_ensure
void cache_ensure(uint8_t *restrict cache, size_t cache_len, const Signer *signer, uint32_t index,
    const NodeId *id);

// Saves cache_node from computing leaves one at a time: of those from `first` up to `end`, which
// the cache keeps, this computes each group whose last leaf is missing.
#define cache_ensure_leaves hg_spec_cache_ensure_leaves
void cache_ensure_leaves(uint8_t *restrict cache, size_t cache_len, const Signer *signer,
    uint32_t first, uint32_t end);

// Makes sure that the cache has the root of one subtree: the unit of work of key generation.
#define cache_build_subtree hg_spec_cache_build_subtree
void cache_build_subtree(uint8_t *restrict cache, size_t cache_len, const Signer *signer,
    uint32_t index, uint32_t subtree);

// Lists the nodes that the signature at `index` needs, and returns their number: its path, and
// then the nodes that cover the finished part of the next subtree.
#define cache_reads hg_spec_cache_reads
size_t cache_reads(NodeId ids[restrict CACHE_MAX_SLOTS], const Instance *instance, uint32_t index);

// Lists the nodes that the signature at `index` adds, and returns their number: a leaf of the
// next subtree, and the ancestors below level s that it completes.
#define cache_writes hg_spec_cache_writes
size_t cache_writes(NodeId ids[restrict CACHE_MAX_SLOTS], const Instance *instance, uint32_t index);

// Reads the authentication path of leaf `index`. It computes no node, and fails unless the cache
// has all that cache_reads lists.
#define cache_path hg_spec_cache_path
bool cache_path(uint8_t *restrict path, size_t path_len, const uint8_t *cache, size_t cache_len,
    const Signer *signer, uint32_t index);

// Computes whatever is missing from the cache of a signer that has signed up to `index`: the
// upper levels, the subtree of that leaf, and the finished part of the next. A node's record says
// nothing of its children's, so each is looked at.
#define cache_restore hg_spec_cache_restore
void cache_restore(uint8_t *restrict cache, size_t cache_len, const Signer *signer, uint32_t index);

// Adds what cache_writes lists. After cache_path has succeeded at `index`, this costs one leaf.
#define cache_advance hg_spec_cache_advance
void cache_advance(uint8_t *restrict cache, size_t cache_len, const Signer *signer, uint32_t index);

#endif
