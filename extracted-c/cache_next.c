// Generated from spec/hacspec/src/cache_next.rs by `make extract`. Do not edit.
#include "cache_next.h"

// In the tag of a part, this stands for the level. No node has it.
#define CACHE_PART_LEVEL (0xffffffffu)

static uint32_t cache_next_leaf(const Instance *instance, uint32_t index);

static void cache_next_top(NodeId *restrict result, const Instance *instance, uint32_t index);

// The leaf that the next tree gains.
static uint32_t cache_next_leaf(const Instance *instance, uint32_t index) {
    return (index + (1u << cache_subtree_height(instance))) & ((1u << instance->height) - 1);
}

// The highest node which that leaf completes. Those above subtree 0 wait for the last leaf.
static void cache_next_top(NodeId *restrict result, const Instance *instance, uint32_t index) {
    const uint32_t leaf = cache_next_leaf(instance, index);
    const bool last = ((index + 1) >> instance->height) == 1;
    uint32_t top = 0;
    for (uint32_t level = 1, level_end = instance->height + 1; level < level_end; level++) {
        const bool ends = (((leaf + 1) >> level) << level) == leaf + 1;
        if (last || (ends && (level <= cache_subtree_height(instance) || (leaf >> level) > 0))) {
            top = level;
        }
    }
    merkle_ancestor(result, leaf, top);
}

// Lists the nodes that `index` needs, and returns their number: those that its leaf is joined to,
// and the last that the index before has added, which shows that the tree has come this far.
size_t cache_next_reads(NodeId ids[restrict CACHE_MAX_SLOTS], const Instance *instance,
    uint32_t index) {
    REQUIRES((index >> instance->height) == 0);
    NodeId top;
    cache_next_top(&top, instance, index);
    for (uint32_t level = 0, level_end = top.level; level < level_end; level++) {
        NodeId value1_;
        merkle_sibling(&value1_, cache_next_leaf(instance, index), level);
        memcpy(&ids[(size_t)level], &value1_, sizeof(NodeId));
        secret_wipe(&value1_, sizeof value1_);
    }
    if (index > 0) {
        NodeId value2_;
        cache_next_top(&value2_, instance, index - 1);
        memcpy(&ids[(size_t)top.level], &value2_, sizeof(NodeId));
        secret_wipe(&value2_, sizeof value2_);
    }
    return (size_t)top.level + (size_t)(index > 0);
}

// Lists the nodes that `index` adds, and returns their number.
size_t cache_next_writes(NodeId ids[restrict CACHE_MAX_SLOTS], const Instance *instance,
    uint32_t index) {
    REQUIRES((index >> instance->height) == 0);
    NodeId top;
    cache_next_top(&top, instance, index);
    for (uint32_t level = 0, level_end = top.level + 1; level < level_end; level++) {
        NodeId value1_;
        merkle_ancestor(&value1_, cache_next_leaf(instance, index), level);
        memcpy(&ids[(size_t)level], &value1_, sizeof(NodeId));
        secret_wipe(&value1_, sizeof value1_);
    }
    return (size_t)top.level + 1;
}

// Whether the cache has all that cache_next_reads lists.
bool cache_next_ready(const uint8_t *cache, size_t cache_len, const Signer *signer,
    uint32_t index) {
    REQUIRES(cache_len == cache_bytes(&signer->instance) && (index >> signer->instance.height) ==
        0);
    NodeId ids[CACHE_MAX_SLOTS];
    for (size_t k1_ = 0; k1_ < CACHE_MAX_SLOTS; k1_++) {
        ids[k1_].level = 0;
        ids[k1_].position = 0;
    }
    const size_t count = cache_next_reads(ids, &signer->instance, index);
    uint8_t node[MAX_NODE_BYTES];
    memset(node, 0, MAX_NODE_BYTES);
    for (size_t k = 0; k < count; k++) {
        const bool found = cache_load(node, signer->instance.node_bytes, cache, cache_len, signer,
            &ids[k]);
        if (!found) {
            return false;
        }
    }
    return true;
}

// The number of subtrees that are finished before `index`.
uint32_t cache_next_subtree_count(const Instance *instance, uint32_t index) {
    return index >> cache_subtree_height(instance);
}

// Makes sure that the cache has the root of one of those, as cache_build_subtree does.
void cache_next_build_subtree(uint8_t *restrict cache, size_t cache_len, const Signer *signer,
    uint32_t index, uint32_t number) {
    REQUIRES(cache_len == cache_bytes(&signer->instance) && (index >> signer->instance.height) ==
        0);
    REQUIRES(is_traversable(signer));
    REQUIRES(number < cache_next_subtree_count(&signer->instance, index));
    cache_build_subtree(cache, cache_len, signer, cache_next_leaf(&signer->instance, index),
        number + 1);
}

// Computes whatever is missing of the nodes that are finished before `index`.
void cache_next_restore(uint8_t *restrict cache, size_t cache_len, const Signer *signer,
    uint32_t index) {
    REQUIRES(cache_len == cache_bytes(&signer->instance) && (index >> signer->instance.height) ==
        0);
    REQUIRES(is_traversable(signer));
    const uint32_t s = cache_subtree_height(&signer->instance);
    const uint32_t leaf = cache_next_leaf(&signer->instance, index);
    cache_ensure_leaves(cache, cache_len, signer, (leaf >> s) << s, leaf);
    for (uint32_t level = 0, level_end = signer->instance.height; level < level_end; level++) {
        const uint32_t first = (level < s) ? ((leaf >> s) << (s - level)) : 1u;
        const uint32_t end = (level < s) ? (leaf >> level) : (((index >> s) + 1) >> (level - s));
        for (uint32_t position = first; position < end; position++) {
            NodeId id;
            id.level = level;
            id.position = position;
            cache_ensure(cache, cache_len, signer, leaf, &id);
        }
    }
}

// Adds what cache_next_writes lists. Once cache_next_ready holds, this costs one leaf.
void cache_next_advance(uint8_t *restrict cache, size_t cache_len, const Signer *signer,
    uint32_t index) {
    REQUIRES(cache_len == cache_bytes(&signer->instance) && (index >> signer->instance.height) ==
        0);
    REQUIRES(is_traversable(signer));
    NodeId ids[CACHE_MAX_SLOTS];
    for (size_t k1_ = 0; k1_ < CACHE_MAX_SLOTS; k1_++) {
        ids[k1_].level = 0;
        ids[k1_].position = 0;
    }
    const size_t count = cache_next_writes(ids, &signer->instance, index);
    for (size_t k = 0; k < count; k++) {
        cache_ensure(cache, cache_len, signer, cache_next_leaf(&signer->instance, index), &ids[k]);
    }
}

// The tag of the part of a signature that `leaf` of this signer's tree has made.
void cache_part_seal(uint8_t result[restrict CACHE_TAG_BYTES], const Signer *signer, uint32_t leaf,
    const uint8_t *part, size_t part_len) {
    NodeId id;
    id.level = CACHE_PART_LEVEL;
    id.position = leaf;
    cache_seal(result, signer, &id, part, part_len);
}

// Whether a part and its tag are authentic.
bool cache_part_authentic(const Signer *signer, uint32_t leaf, const uint8_t *part,
    size_t part_len, const uint8_t *tag, size_t tag_len) {
    REQUIRES(tag_len == CACHE_TAG_BYTES);
    NodeId id;
    id.level = CACHE_PART_LEVEL;
    id.position = leaf;
    return cache_authentic(signer, &id, part, part_len, tag, tag_len);
}
