// Generated from spec/hacspec/src/bds_state.rs by `make extract`. Do not edit.
#include "bds_state.h"

// In the tag of a state, this stands for the level. No node or part has it.
#define BDS_TAG_LEVEL (0xfffffffeu)

static uint32_t bds_retained_above(uint32_t depth);

static size_t bds_at(const Instance *instance, BdsArray array, uint32_t k);

static size_t bds_place(const Instance *instance, BdsArray array, const NodeId *id);

static bool bds_ready(const uint8_t *state, size_t state_len, const Signer *signer, uint32_t index);

// h − K, the number of levels that have a treehash. K is 2 or 3, whichever makes this even.
uint32_t bds_treehash_levels(const Instance *instance) {
    if (instance->height < 2) {
        return 0;
    } else {
        return instance->height - 2 - instance->height % 2;
    }
}

// The number of retained nodes that lie less than `depth` levels below the root.
static uint32_t bds_retained_above(uint32_t depth) {
    REQUIRES(depth > 0 && depth <= 32);
    return (1u << (depth - 1)) - depth;
}

// Where an array's node k starts.
static size_t bds_at(const Instance *instance, BdsArray array, uint32_t k) {
    REQUIRES((uint32_t)array <= (uint32_t)BdsArray_Tail);
    const uint32_t h = instance->height;
    const uint32_t levels = bds_treehash_levels(instance);
    uint32_t lengths[4];
    lengths[0] = h;
    lengths[1] = h / 2;
    lengths[2] = levels;
    lengths[3] = bds_retained_above(h - levels + 1);
    uint32_t slot = k;
    for (size_t before = 0, before_end = (size_t)array; before < before_end; before++) {
        slot += lengths[before];
    }
    return 4 * (size_t)(BDS_DONE + levels) + instance->node_bytes * (size_t)slot;
}

// Whether an array has a place for this node.
bool bds_has_place(const Instance *instance, BdsArray array, const NodeId *id) {
    const uint32_t levels = bds_treehash_levels(instance);
    return (array == BdsArray_Auth && id->level < instance->height) || (array == BdsArray_Keep &&
        id->level / 2 < instance->height / 2) || (array == BdsArray_Treehash &&
        id->level < levels) || (array == BdsArray_Retain && id->level >= levels && id->position >=
        3 && is_in_tree(instance->height, id->level,
        id->position)) || (array == BdsArray_Tail && id->level <= instance->height);
}

// Where an array has its place for this node.
static size_t bds_place(const Instance *instance, BdsArray array, const NodeId *id) {
    REQUIRES(bds_has_place(instance, array, id));
    uint32_t k = id->level;
    if (array == BdsArray_Keep) {
        k = id->level / 2;
    } else if (array == BdsArray_Retain) {
        k = bds_retained_above(instance->height - id->level) + (id->position - 3) / 2;
    }
    return bds_at(instance, array, k);
}

// The length of a state.
size_t bds_state_bytes(const Instance *instance) {
    return bds_at(instance, BdsArray_Tail, instance->height + 1) + CACHE_TAG_BYTES;
}

// Reads a counter.
uint32_t bds_counter(const uint8_t *state, size_t state_len, uint32_t counter) {
    REQUIRES(4 * (size_t)counter + 4 <= state_len);
    return load_le32(state + 4 * (size_t)counter);
}

// Writes a counter.
void bds_set_counter(uint8_t *restrict state, size_t state_len, uint32_t counter, uint32_t value) {
    REQUIRES(4 * (size_t)counter + 4 <= state_len);
    store_le32(state + 4 * (size_t)counter, value);
}

// Reads a node from an array that has it.
void bds_get(uint8_t *restrict node, size_t node_len, const uint8_t *state, size_t state_len,
    const Instance *instance, BdsArray array, const NodeId *id) {
    REQUIRES(state_len == bds_state_bytes(instance) && node_len == instance->node_bytes);
    REQUIRES(bds_has_place(instance, array, id));
    copy_short(node, node_len, 0, state, state_len, bds_place(instance, array, id),
        instance->node_bytes);
}

// Writes a node to an array that has a place for it.
void bds_put(uint8_t *restrict state, size_t state_len, const Instance *instance, BdsArray array,
    const NodeId *id, const uint8_t *node, size_t node_len) {
    REQUIRES(state_len == bds_state_bytes(instance) && node_len == instance->node_bytes);
    REQUIRES(bds_has_place(instance, array, id));
    copy_short(state, state_len, bds_place(instance, array, id), node, node_len, 0, node_len);
}

// The first right node of a level that comes after the path of `index`. The tree may end before it.
void bds_upcoming(NodeId *restrict result, uint32_t index, uint32_t level) {
    REQUIRES(level < 32);
    result->level = level;
    result->position = ((index >> level) | 1) + 2;
}

// Writes a true node wherever the state's index wants it. No two nodes go to one place.
void bds_offer(uint8_t *restrict state, size_t state_len, const Instance *instance,
    const NodeId *id, const uint8_t *node, size_t node_len) {
    REQUIRES(state_len == bds_state_bytes(instance) && node_len == instance->node_bytes);
    REQUIRES(is_in_tree(instance->height, id->level, id->position));
    const uint32_t index = bds_counter(state, state_len, BDS_INDEX);
    const uint32_t own = index >> id->level;
    NodeId upcoming;
    bds_upcoming(&upcoming, index, id->level);
    if (id->position == (own ^ 1) && id->level < instance->height) {
        bds_put(state, state_len, instance, BdsArray_Auth, id, node, node_len);
    }
    if (id->position == own && own % 4 == 1 && id->level + 1 < instance->height) {
        bds_put(state, state_len, instance, BdsArray_Keep, id, node, node_len);
    }
    if (id->level < bds_treehash_levels(instance)) {
        if (id->position == upcoming.position) {
            bds_put(state, state_len, instance, BdsArray_Treehash, id, node, node_len);
        }
    } else if (id->position % 2 == 1 && id->position >= 3) {
        bds_put(state, state_len, instance, BdsArray_Retain, id, node, node_len);
    }
}

// Gives its tag to a state that is known to be true.
void bds_seal(uint8_t *restrict state, size_t state_len, const Signer *signer) {
    REQUIRES(state_len == bds_state_bytes(&signer->instance));
    const size_t end = state_len - CACHE_TAG_BYTES;
    NodeId id;
    id.level = BDS_TAG_LEVEL;
    id.position = bds_counter(state, state_len, BDS_INDEX);
    uint8_t tag[CACHE_TAG_BYTES];
    cache_seal(tag, signer, &id, state, end);
    memcpy(state + end, tag, state_len - end);
}

// Whether any bytes are a state of this signer's tree.
bool bds_authentic(const uint8_t *state, size_t state_len, const Signer *signer) {
    REQUIRES(state_len == bds_state_bytes(&signer->instance));
    const size_t end = state_len - CACHE_TAG_BYTES;
    NodeId id;
    id.level = BDS_TAG_LEVEL;
    id.position = bds_counter(state, state_len, BDS_INDEX);
    return cache_authentic(signer, &id, state, end, state + end, state_len - end);
}

// Whether any bytes are a whole state of leaf `index`.
static bool bds_ready(const uint8_t *state, size_t state_len, const Signer *signer,
    uint32_t index) {
    REQUIRES(state_len == bds_state_bytes(&signer->instance));
    return bds_authentic(state, state_len, signer) && bds_counter(state, state_len,
        BDS_INDEX) == index && (bds_counter(state, state_len,
        BDS_BUILT) >> signer->instance.height) == 1;
}

// Reads the authentication path of leaf `index`. It fails unless this is that leaf's whole state.
bool bds_path(uint8_t *restrict path, size_t path_len, const uint8_t *state, size_t state_len,
    const Signer *signer, uint32_t index) {
    REQUIRES(state_len == bds_state_bytes(&signer->instance));
    REQUIRES(path_len == signer->instance.node_bytes * (size_t)signer->instance.height);
    if (!bds_ready(state, state_len, signer, index)) {
        return false;
    }
    const size_t start = bds_at(&signer->instance, BdsArray_Auth, 0);
    const size_t end = start + path_len;
    (void)end;
    memcpy(path, state + start, path_len);
    return true;
}

// Reads the root, and fails likewise.
bool bds_root(uint8_t *restrict root, size_t root_len, const uint8_t *state, size_t state_len,
    const Signer *signer, uint32_t index) {
    REQUIRES(state_len == bds_state_bytes(&signer->instance));
    REQUIRES(root_len == signer->instance.node_bytes);
    if (!bds_ready(state, state_len, signer, index)) {
        return false;
    }
    NodeId top;
    top.level = signer->instance.height;
    top.position = 0;
    bds_get(root, root_len, state, state_len, &signer->instance, BdsArray_Tail, &top);
    return true;
}
