// Generated from spec/hacspec/src/cache_next.rs by `make extract`. Do not edit.
//
// What a hypertree adds to the cache: the next tree of each layer, and the upper layers' parts.
//
// The next tree has a cache of its own, and gains a leaf each time that a leaf of the current tree
// is used. Its subtrees come in the order 1, 2, …, 0. So when its turn comes, its cache holds the
// upper levels and subtree 0, which is what its first signature reads.
//
// Here `index` is the leaf in use in the current tree, and `signer` is that of the next.
#ifndef HG_SPEC_CACHE_NEXT_H
#define HG_SPEC_CACHE_NEXT_H

#include "cache.h"
#include "instance.h"
#include "merkle.h"
#include "prelude.h"
#include "treehash.h"

// Lists the nodes that `index` needs, and returns their number: those that its leaf is joined to,
// and the last that the index before has added, which shows that the tree has come this far.
#define cache_next_reads hg_spec_cache_next_reads
size_t cache_next_reads(NodeId ids[restrict CACHE_MAX_SLOTS], const Instance *instance,
    uint32_t index);

// Lists the nodes that `index` adds, and returns their number.
#define cache_next_writes hg_spec_cache_next_writes
size_t cache_next_writes(NodeId ids[restrict CACHE_MAX_SLOTS], const Instance *instance,
    uint32_t index);

// Whether the cache has all that cache_next_reads lists.
#define cache_next_ready hg_spec_cache_next_ready
bool cache_next_ready(const uint8_t *cache, size_t cache_len, const Signer *signer, uint32_t index);

// The number of subtrees that are finished before `index`.
#define cache_next_subtree_count hg_spec_cache_next_subtree_count
uint32_t cache_next_subtree_count(const Instance *instance, uint32_t index);

// Makes sure that the cache has the root of one of those, as cache_build_subtree does.
#define cache_next_build_subtree hg_spec_cache_next_build_subtree
void cache_next_build_subtree(uint8_t *restrict cache, size_t cache_len, const Signer *signer,
    uint32_t index, uint32_t number);

// Computes whatever is missing of the nodes that are finished before `index`.
#define cache_next_restore hg_spec_cache_next_restore
void cache_next_restore(uint8_t *restrict cache, size_t cache_len, const Signer *signer,
    uint32_t index);

// Adds what cache_next_writes lists. Once cache_next_ready holds, this costs one leaf.
#define cache_next_advance hg_spec_cache_next_advance
void cache_next_advance(uint8_t *restrict cache, size_t cache_len, const Signer *signer,
    uint32_t index);

// The tag of the part of a signature that `leaf` of this signer's tree has made.
#define cache_part_seal hg_spec_cache_part_seal
void cache_part_seal(uint8_t result[restrict CACHE_TAG_BYTES], const Signer *signer, uint32_t leaf,
    const uint8_t *part, size_t part_len);

// Whether a part and its tag are authentic.
#define cache_part_authentic hg_spec_cache_part_authentic
bool cache_part_authentic(const Signer *signer, uint32_t leaf, const uint8_t *part,
    size_t part_len, const uint8_t *tag, size_t tag_len);

#endif
