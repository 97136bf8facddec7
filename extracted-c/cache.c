// Generated from spec/hacspec/src/cache.rs by `make extract`. Do not edit.
#include "cache.h"

// So many leaves at a time fill the lanes.
#define CACHE_GROUP ((size_t)8)

static const uint8_t CACHE_KEY_LABEL[18] = {0x68, 0x61, 0x73, 0x68, 0x67, 0x72, 0x6f, 0x76, 0x65,
    0x20, 0x63, 0x61, 0x63, 0x68, 0x65, 0x20, 0x76, 0x31};

static void cache_tag(uint8_t result[restrict CACHE_TAG_BYTES], const Signer *signer,
    const NodeId *id, const uint8_t *node, size_t node_len);

static void cache_store(uint8_t *restrict cache, size_t cache_len, const Signer *signer,
    const NodeId *id, const uint8_t *node, size_t node_len);

static bool cache_keeps(const Instance *instance, uint32_t index, const NodeId *id);

static uint32_t cache_ahead(const Instance *instance, uint32_t index);

// The key of the tags of K2SN-MSS and of the Merkle scheme:
// SHAKE256(label ‖ suite ‖ mode ‖ h ‖ public seed ‖ secret seed).
// These inputs determine the public key, and are known before its root is.
void cache_derive_key(uint8_t result[restrict 32], const Instance *instance,
    const uint8_t sk[MAX_SEED_BYTES]) {
    uint8_t set[3];
    set[0] = (uint8_t)instance->suite;
    set[1] = instance->mode;
    set[2] = (uint8_t)instance->height;
    Shake256 sponge;
    shake256_start(&sponge);
    shake256_absorb(&sponge, CACHE_KEY_LABEL, 18);
    shake256_absorb(&sponge, set, 3);
    shake256_absorb(&sponge, instance->public_seed, SEED_BYTES);
    shake256_absorb(&sponge, sk, SEED_BYTES);
    uint8_t key[32];
    memset(key, 0, 32);
    shake256_finish(key, 32, &sponge);
    memcpy(result, key, 32);
    secret_wipe(key, sizeof key);
    secret_wipe(&sponge, sizeof sponge);
}

// s, the height of a subtree.
uint32_t cache_subtree_height(const Instance *instance) {
    return instance->kept_level;
}

// The number of subtrees.
uint32_t cache_subtree_count(const Instance *instance) {
    return 1u << (instance->height - cache_subtree_height(instance));
}

// The length of a record.
size_t cache_record_bytes(const Instance *instance) {
    return instance->node_bytes + CACHE_TAG_BYTES;
}

// The number of slots.
size_t cache_slot_count(const Instance *instance) {
    const size_t lower = (size_t)4 << cache_subtree_height(instance);
    return 2 * (size_t)cache_subtree_count(instance) - 1 + lower - 4;
}

// The length of a cache.
size_t cache_bytes(const Instance *instance) {
    return cache_slot_count(instance) * cache_record_bytes(instance);
}

// Whether a node has a slot. Below level s every position has one.
bool cache_has_slot(const Instance *instance, const NodeId *id) {
    return id->level < cache_subtree_height(instance) || is_in_tree(instance->height, id->level,
        id->position);
}

// Whether a level and a position name a node of the tree at level k.
bool is_at_level(const Instance *instance, size_t k, uint32_t level, uint32_t position) {
    return (size_t)level == k && is_in_tree(instance->height, (uint32_t)k, position);
}

// A node's slot. Levels follow each other from the root down, and those below s are rings.
size_t cache_slot(const Instance *instance, const NodeId *id) {
    REQUIRES(cache_has_slot(instance, id));
    const uint32_t s = cache_subtree_height(instance);
    if (id->level >= s) {
        const size_t width = (size_t)1 << (instance->height - id->level);
        return width - 1 + (size_t)id->position;
    } else {
        const size_t ring = (size_t)2 << (s - id->level);
        return 2 * (size_t)cache_subtree_count(instance) - 1 + ring - 4 + ((size_t)id->position &
            (ring - 1));
    }
}

// H(key ‖ LE32(layer) ‖ LE64(tree) ‖ LE32(level) ‖ LE64(position) ‖ node), where H is the suite's
// hash function. The address fixes the length of what follows, so no input extends another.
static void cache_tag(uint8_t result[restrict CACHE_TAG_BYTES], const Signer *signer,
    const NodeId *id, const uint8_t *node, size_t node_len) {
    uint8_t address[24];
    memset(address, 0, 24);
    store_le32(address, signer->tree.layer);
    store_le64(address + 4, signer->tree.number);
    store_le32(address + 12, id->level);
    store_le64(address + 16, (uint64_t)id->position);
    Hash hash;
    hash_start(&hash, signer->instance.hash);
    hash_absorb(&hash, signer->cache_key, 32);
    hash_absorb(&hash, address, 24);
    hash_absorb(&hash, node, node_len);
    uint8_t tag[CACHE_TAG_BYTES];
    memset(tag, 0, CACHE_TAG_BYTES);
    hash_finish(tag, CACHE_TAG_BYTES, &hash);
    memcpy(result, tag, CACHE_TAG_BYTES);
    secret_wipe(tag, sizeof tag);
    secret_wipe(&hash, sizeof hash);
}

// The tag of a node that is known to be true.
void cache_seal(uint8_t result[restrict CACHE_TAG_BYTES], const Signer *signer, const NodeId *id,
    const uint8_t *node, size_t node_len) {
    uint8_t tag[CACHE_TAG_BYTES];
    cache_tag(tag, signer, id, node, node_len);
    declassify(tag, CACHE_TAG_BYTES);
    memcpy(result, tag, CACHE_TAG_BYTES);
}

// Whether `tag` is that of this node.
bool cache_authentic(const Signer *signer, const NodeId *id, const uint8_t *node, size_t node_len,
    const uint8_t *tag, size_t tag_len) {
    REQUIRES(tag_len == CACHE_TAG_BYTES);
    // The true tag of a false node would let that node pass: only the verdict becomes public.
    uint8_t expected[CACHE_TAG_BYTES];
    cache_tag(expected, signer, id, node, node_len);
    uint8_t verdict[1];
    verdict[0] = (uint8_t)bytes_equal(expected, CACHE_TAG_BYTES, tag, tag_len);
    declassify(verdict, 1);
    bool result = verdict[0] == 1;
    secret_wipe(expected, sizeof expected);
    return result;
}

// Reads a node, and says whether its record is authentic.
bool cache_load(uint8_t *restrict node, size_t node_len, const uint8_t *cache, size_t cache_len,
    const Signer *signer, const NodeId *id) {
    REQUIRES(cache_len == cache_bytes(&signer->instance) && cache_has_slot(&signer->instance, id));
    REQUIRES(node_len == signer->instance.node_bytes);
    const size_t length = cache_record_bytes(&signer->instance);
    const size_t start = length * cache_slot(&signer->instance, id);
    const uint8_t *record = cache + start;
    const size_t record_len = length;
    memcpy(node, record, node_len);
    return cache_authentic(signer, id, node, node_len, record + (length - CACHE_TAG_BYTES),
        record_len - (length - CACHE_TAG_BYTES));
}

// Writes a node's record.
static void cache_store(uint8_t *restrict cache, size_t cache_len, const Signer *signer,
    const NodeId *id, const uint8_t *node, size_t node_len) {
    REQUIRES(cache_len == cache_bytes(&signer->instance) && cache_has_slot(&signer->instance, id));
    REQUIRES(node_len == signer->instance.node_bytes);
    const size_t length = cache_record_bytes(&signer->instance);
    const size_t start = length * cache_slot(&signer->instance, id);
    uint8_t *record = cache + start;
    const size_t record_len = length;
    uint8_t tag[CACHE_TAG_BYTES];
    cache_seal(tag, signer, id, node, node_len);
    memcpy(record, node, node_len);
    memcpy(record + node_len, tag, record_len - node_len);
}

// Whether a node belongs in the cache of a signer whose next index is `index`.
static bool cache_keeps(const Instance *instance, uint32_t index, const NodeId *id) {
    const uint32_t s = cache_subtree_height(instance);
    if (id->level >= s) {
        return true;
    }
    const uint32_t subtree = id->position >> (s - id->level);
    return subtree == (index >> s) || subtree == (index >> s) + 1;
}

// tree_node, by way of the cache: it reads what the cache has, and records what it computes.
// It touches only the slots of `id` and of the nodes below it that the cache keeps, so different
// subtrees can be computed at the same time.
void cache_node(uint8_t *restrict node, size_t node_len, uint8_t *restrict cache, size_t cache_len,
    const Signer *signer, uint32_t index, const NodeId *id) {
    REQUIRES(cache_len == cache_bytes(&signer->instance));
    REQUIRES(is_traversable(signer));
    REQUIRES(node_len == signer->instance.node_bytes);
    REQUIRES(is_in_tree(signer->instance.height, id->level, id->position));
    if (!cache_keeps(&signer->instance, index, id)) {
        tree_node(node, node_len, signer, id);
        return;
    }
    const bool found = cache_load(node, node_len, cache, cache_len, signer, id);
    if (found) {
        return;
    }
    if (id->level == 0) {
        tree_leaves(node, node_len, signer, id->position);
    } else {
        const size_t n = node_len;
        uint8_t pair[2 * MAX_NODE_BYTES];
        memset(pair, 0, 2 * MAX_NODE_BYTES);
        for (size_t side = 0; side < 2; side++) {
            NodeId child;
            merkle_child(&child, id, side);
            cache_node(pair + n * side, n * (side + 1) - n * side, cache, cache_len, signer, index,
                &child);
        }
        hash_level(node, node_len, &signer->instance, &signer->tree, id, pair, 2 * n);
    }
    cache_store(cache, cache_len, signer, id, node, node_len);
}

// Makes sure that the cache has a node.
void cache_ensure(uint8_t *restrict cache, size_t cache_len, const Signer *signer, uint32_t index,
    const NodeId *id) {
    REQUIRES(cache_len == cache_bytes(&signer->instance));
    REQUIRES(is_in_tree(signer->instance.height, id->level, id->position));
    REQUIRES(is_traversable(signer));
    uint8_t node[MAX_NODE_BYTES];
    memset(node, 0, MAX_NODE_BYTES);
    cache_node(node, signer->instance.node_bytes, cache, cache_len, signer, index, id);
}

// Saves cache_node from computing leaves one at a time: of those from `first` up to `end`, which
// the cache keeps, this computes each group whose last leaf is missing.
void cache_ensure_leaves(uint8_t *restrict cache, size_t cache_len, const Signer *signer,
    uint32_t first, uint32_t end) {
    REQUIRES(cache_len == cache_bytes(&signer->instance));
    REQUIRES(is_traversable(signer));
    REQUIRES(first <= end && end <= (1u << signer->instance.height));
    const size_t n = signer->instance.node_bytes;
    const size_t total = (size_t)(end - first);
    uint8_t leaves[CACHE_GROUP * MAX_NODE_BYTES];
    memset(leaves, 0, CACHE_GROUP * MAX_NODE_BYTES);
    for (size_t group = 0; group < (total + CACHE_GROUP - 1) / CACHE_GROUP; group++) {
        const uint32_t start = first + (uint32_t)(CACHE_GROUP * group);
        const size_t count = min_length(CACHE_GROUP, total - CACHE_GROUP * group);
        NodeId last;
        last.level = 0;
        last.position = start + (uint32_t)count - 1;
        const bool found = cache_load(leaves, n, cache, cache_len, signer, &last);
        if (!found) {
            tree_leaves(leaves, n * count, signer, start);
            for (size_t k = 0; k < count; k++) {
                NodeId id;
                id.level = 0;
                id.position = start + (uint32_t)k;
                cache_store(cache, cache_len, signer, &id, leaves + n * k, n);
            }
        }
    }
}

// Makes sure that the cache has the root of one subtree: the unit of work of key generation.
void cache_build_subtree(uint8_t *restrict cache, size_t cache_len, const Signer *signer,
    uint32_t index, uint32_t subtree) {
    REQUIRES(cache_len == cache_bytes(&signer->instance));
    REQUIRES(is_traversable(signer));
    REQUIRES(subtree < cache_subtree_count(&signer->instance));
    const uint32_t s = cache_subtree_height(&signer->instance);
    NodeId root;
    root.level = s;
    root.position = subtree;
    NodeId leaf;
    leaf.level = 0;
    leaf.position = subtree << s;
    if (cache_keeps(&signer->instance, index, &leaf)) {
        uint8_t node[MAX_NODE_BYTES];
        memset(node, 0, MAX_NODE_BYTES);
        const bool found = cache_load(node, signer->instance.node_bytes, cache, cache_len, signer,
            &root);
        if (!found) {
            cache_ensure_leaves(cache, cache_len, signer, subtree << s, (subtree + 1) << s);
        }
    }
    cache_ensure(cache, cache_len, signer, index, &root);
}

// The leaf that the signature at `index` adds: its own place in the next subtree.
static uint32_t cache_ahead(const Instance *instance, uint32_t index) {
    return index + (1u << cache_subtree_height(instance));
}

// Lists the nodes that the signature at `index` needs, and returns their number: its path, and
// then the nodes that cover the finished part of the next subtree.
size_t cache_reads(NodeId ids[restrict CACHE_MAX_SLOTS], const Instance *instance, uint32_t index) {
    REQUIRES((index >> instance->height) == 0);
    size_t count = 0;
    for (uint32_t level = 0, level_end = instance->height; level < level_end; level++) {
        NodeId value1_;
        merkle_sibling(&value1_, index, level);
        memcpy(&ids[count], &value1_, sizeof(NodeId));
        secret_wipe(&value1_, sizeof value1_);
        count += 1;
    }
    const uint32_t ahead = cache_ahead(instance, index);
    for (uint32_t level = 0, level_end = cache_subtree_height(instance); level < level_end;
        level++) {
        if ((ahead >> instance->height) == 0 && ((ahead >> level) & 1) == 1) {
            NodeId value2_;
            merkle_sibling(&value2_, ahead, level);
            memcpy(&ids[count], &value2_, sizeof(NodeId));
            secret_wipe(&value2_, sizeof value2_);
            count += 1;
        }
    }
    return count;
}

// Lists the nodes that the signature at `index` adds, and returns their number: a leaf of the
// next subtree, and the ancestors below level s that it completes.
size_t cache_writes(NodeId ids[restrict CACHE_MAX_SLOTS], const Instance *instance,
    uint32_t index) {
    REQUIRES((index >> instance->height) == 0);
    size_t count = 0;
    const uint32_t ahead = cache_ahead(instance, index);
    for (uint32_t level = 0, level_end = cache_subtree_height(instance); level < level_end;
        level++) {
        if ((ahead >> instance->height) == 0 && (((ahead + 1) >> level) << level) == ahead + 1) {
            NodeId value1_;
            merkle_ancestor(&value1_, ahead, level);
            memcpy(&ids[count], &value1_, sizeof(NodeId));
            secret_wipe(&value1_, sizeof value1_);
            count += 1;
        }
    }
    return count;
}

// Reads the authentication path of leaf `index`. It computes no node, and fails unless the cache
// has all that cache_reads lists.
bool cache_path(uint8_t *restrict path, size_t path_len, const uint8_t *cache, size_t cache_len,
    const Signer *signer, uint32_t index) {
    REQUIRES(cache_len == cache_bytes(&signer->instance) && (index >> signer->instance.height) ==
        0);
    REQUIRES(path_len == signer->instance.node_bytes * (size_t)signer->instance.height);
    const size_t n = signer->instance.node_bytes;
    NodeId ids[CACHE_MAX_SLOTS];
    for (size_t k1_ = 0; k1_ < CACHE_MAX_SLOTS; k1_++) {
        ids[k1_].level = 0;
        ids[k1_].position = 0;
    }
    const size_t count = cache_reads(ids, &signer->instance, index);
    uint8_t node[MAX_NODE_BYTES];
    memset(node, 0, MAX_NODE_BYTES);
    for (size_t k = 0; k < count; k++) {
        const bool found = cache_load(node, n, cache, cache_len, signer, &ids[k]);
        if (!found) {
            return false;
        }
        if (k < (size_t)signer->instance.height) {
            memcpy(path + n * k, node, n * (k + 1) - n * k);
        }
    }
    return true;
}

// Computes whatever is missing from the cache of a signer that has signed up to `index`: the
// upper levels, the subtree of that leaf, and the finished part of the next. A node's record says
// nothing of its children's, so each is looked at.
void cache_restore(uint8_t *restrict cache, size_t cache_len, const Signer *signer,
    uint32_t index) {
    REQUIRES(cache_len == cache_bytes(&signer->instance) && (index >> signer->instance.height) ==
        0);
    REQUIRES(is_traversable(signer));
    const uint32_t s = cache_subtree_height(&signer->instance);
    const uint32_t leaves = 1u << signer->instance.height;
    const uint32_t ahead = cache_ahead(&signer->instance, index);
    const uint32_t finished = (ahead < leaves) ? ahead : leaves;
    cache_ensure_leaves(cache, cache_len, signer, (index >> s) << s, finished);
    for (uint32_t level = 0, level_end = signer->instance.height + 1; level < level_end; level++) {
        const uint32_t first = (level < s) ? ((index >> s) << s) : 0u;
        const uint32_t end = (level < s) ? finished : leaves;
        for (uint32_t position = first >> level; position < (end >> level); position++) {
            NodeId id;
            id.level = level;
            id.position = position;
            cache_ensure(cache, cache_len, signer, index, &id);
        }
    }
}

// Adds what cache_writes lists. After cache_path has succeeded at `index`, this costs one leaf.
void cache_advance(uint8_t *restrict cache, size_t cache_len, const Signer *signer,
    uint32_t index) {
    REQUIRES(cache_len == cache_bytes(&signer->instance) && (index >> signer->instance.height) ==
        0);
    REQUIRES(is_traversable(signer));
    NodeId ids[CACHE_MAX_SLOTS];
    for (size_t k1_ = 0; k1_ < CACHE_MAX_SLOTS; k1_++) {
        ids[k1_].level = 0;
        ids[k1_].position = 0;
    }
    const size_t count = cache_writes(ids, &signer->instance, index);
    for (size_t k = 0; k < count; k++) {
        cache_ensure(cache, cache_len, signer, index, &ids[k]);
    }
}
