// Generated from spec/hacspec/src/bds.rs by `make extract`. Do not edit.
#include "bds.h"

static uint32_t bds_focus(const uint8_t *state, size_t state_len, const Instance *instance);

static void bds_update(uint8_t *restrict state, size_t state_len, const Signer *signer,
    uint32_t level);

static void bds_take_left(uint8_t *restrict state, size_t state_len, const Signer *signer,
    const NodeId *id);

static void bds_take_right(uint8_t *restrict state, size_t state_len, const Instance *instance,
    const NodeId *id);

// The level of the highest node whose first leaf is `leaf`, up to `most`.
uint32_t bds_alignment(uint32_t leaf, uint32_t most) {
    REQUIRES(most < 32);
    for (uint32_t level = 0; level < most; level++) {
        if (((leaf >> level) & 1) == 1) {
            return level;
        }
    }
    return most;
}

// The most leaves that a round computes: (h − K)/2 for the treehashes, and one for the path.
uint32_t bds_round_leaves(const Instance *instance) {
    return bds_treehash_levels(instance) / 2 + 1;
}

// Joins a true node to its left siblings on the stack, up to level `top`, and offers each result
// to the state. One that is a left node stays on the stack.
void bds_push(uint8_t *restrict state, size_t state_len, const Signer *signer, const NodeId *id,
    const uint8_t *node, size_t node_len, uint32_t top) {
    REQUIRES(state_len == bds_state_bytes(&signer->instance));
    REQUIRES(is_traversable(signer));
    REQUIRES(node_len == signer->instance.node_bytes);
    REQUIRES(is_in_tree(signer->instance.height, id->level, id->position));
    REQUIRES(id->level <= top && top <= signer->instance.height);
    const Instance *instance = &signer->instance;
    const size_t n = node_len;
    const uint32_t leaf = id->position << id->level;
    uint8_t pair[2 * MAX_NODE_BYTES];
    memset(pair, 0, 2 * MAX_NODE_BYTES);
    uint8_t joined[MAX_NODE_BYTES];
    memset(joined, 0, MAX_NODE_BYTES);
    memcpy(joined, node, n);
    for (uint32_t level = id->level; level < top + 1; level++) {
        NodeId own;
        merkle_ancestor(&own, leaf, level);
        bds_offer(state, state_len, instance, &own, joined, n);
        if (own.position % 2 == 0) {
            bds_put(state, state_len, instance, BdsArray_Tail, &own, joined, n);
            return;
        }
        if (level < top) {
            NodeId left;
            merkle_sibling(&left, leaf, level);
            NodeId parent;
            merkle_ancestor(&parent, leaf, level + 1);
            bds_get(pair, n, state, state_len, instance, BdsArray_Tail, &left);
            memcpy(pair + n, joined, 2 * n - n);
            hash_level(joined, n, instance, &signer->tree, &parent, pair, 2 * n);
        }
    }
}

// The level of the unfinished treehash with the lowest tail node, or h if all are finished. One
// that has no tail node yet counts its own level. Of equals, the lowest is taken.
static uint32_t bds_focus(const uint8_t *state, size_t state_len, const Instance *instance) {
    REQUIRES(state_len == bds_state_bytes(instance));
    uint32_t focus = instance->height;
    uint32_t lowest = instance->height;
    for (uint32_t level = 0, level_end = bds_treehash_levels(instance); level < level_end;
        level++) {
        const uint32_t done = bds_counter(state, state_len, BDS_DONE + level);
        const uint32_t tail = bds_alignment(done, level);
        if ((done >> level) == 0 && tail < lowest) {
            focus = level;
            lowest = tail;
        }
    }
    return focus;
}

// Gives one more leaf to the treehash of a level.
static void bds_update(uint8_t *restrict state, size_t state_len, const Signer *signer,
    uint32_t level) {
    REQUIRES(state_len == bds_state_bytes(&signer->instance));
    REQUIRES(is_traversable(signer));
    REQUIRES(level < bds_treehash_levels(&signer->instance));
    const size_t n = signer->instance.node_bytes;
    const uint32_t done = bds_counter(state, state_len, BDS_DONE + level);
    NodeId upcoming;
    bds_upcoming(&upcoming, bds_counter(state, state_len, BDS_INDEX), level);
    NodeId id;
    id.level = 0;
    id.position = (upcoming.position << level) + done;
    if (!is_in_tree(signer->instance.height, id.level, id.position)) {
        return;
    }
    uint8_t leaf[MAX_NODE_BYTES];
    memset(leaf, 0, MAX_NODE_BYTES);
    tree_leaves(leaf, n, signer, id.position);
    bds_push(state, state_len, signer, &id, leaf, n, level);
    bds_set_counter(state, state_len, BDS_DONE + level, done + 1);
}

// Puts the left node `id`, which ends just before the index, in its sibling's place on the path.
// That sibling is kept if their parent is a left node too.
static void bds_take_left(uint8_t *restrict state, size_t state_len, const Signer *signer,
    const NodeId *id) {
    REQUIRES(state_len == bds_state_bytes(&signer->instance));
    REQUIRES(is_traversable(signer));
    REQUIRES(is_in_tree(signer->instance.height, id->level, id->position));
    REQUIRES(id->level < signer->instance.height && id->position % 2 == 0);
    const Instance *instance = &signer->instance;
    const size_t n = instance->node_bytes;
    uint8_t node[MAX_NODE_BYTES];
    memset(node, 0, MAX_NODE_BYTES);
    uint8_t pair[2 * MAX_NODE_BYTES];
    memset(pair, 0, 2 * MAX_NODE_BYTES);
    if (id->level == 0) {
        tree_leaves(node, n, signer, id->position);
    } else {
        NodeId left;
        merkle_child(&left, id, 0);
        NodeId right;
        merkle_child(&right, id, 1);
        bds_get(pair, n, state, state_len, instance, BdsArray_Auth, &left);
        bds_get(pair + n, 2 * n - n, state, state_len, instance, BdsArray_Keep, &right);
        hash_level(node, n, instance, &signer->tree, id, pair, 2 * n);
    }
    NodeId sibling;
    sibling.level = id->level;
    sibling.position = id->position + 1;
    bds_get(pair, n, state, state_len, instance, BdsArray_Auth, &sibling);
    bds_offer(state, state_len, instance, &sibling, pair, n);
    bds_put(state, state_len, instance, BdsArray_Auth, id, node, n);
}

// Puts the right node `id` on the path, and starts its level's treehash on the next one. The paper
// shows that in a true state that treehash has finished.
static void bds_take_right(uint8_t *restrict state, size_t state_len, const Instance *instance,
    const NodeId *id) {
    REQUIRES(state_len == bds_state_bytes(instance));
    REQUIRES(is_in_tree(instance->height, id->level, id->position) && id->position >= 3);
    const size_t n = instance->node_bytes;
    const bool computed = id->level < bds_treehash_levels(instance);
    const BdsArray source = computed ? BdsArray_Treehash : BdsArray_Retain;
    uint8_t node[MAX_NODE_BYTES];
    memset(node, 0, MAX_NODE_BYTES);
    bds_get(node, n, state, state_len, instance, source, id);
    bds_put(state, state_len, instance, BdsArray_Auth, id, node, n);
    if (computed && ((id->position + 2) >> (instance->height - id->level)) == 0) {
        bds_set_counter(state, state_len, BDS_DONE + id->level, 0);
    }
}

// Takes a true, whole state to the next leaf, if there is one. It leaves the tag to bds_seal.
void bds_round(uint8_t *restrict state, size_t state_len, const Signer *signer) {
    REQUIRES(state_len == bds_state_bytes(&signer->instance));
    REQUIRES(is_traversable(signer));
    const Instance *instance = &signer->instance;
    const uint32_t index = bds_counter(state, state_len, BDS_INDEX);
    if (index >= (1u << instance->height) - 1) {
        return;
    }
    const uint32_t next = index + 1;
    const uint32_t tau = bds_alignment(next, instance->height);
    NodeId left;
    merkle_sibling(&left, next, tau);
    bds_set_counter(state, state_len, BDS_INDEX, next);
    bds_take_left(state, state_len, signer, &left);
    for (uint32_t level = 0; level < tau; level++) {
        NodeId right;
        merkle_sibling(&right, next, level);
        bds_take_right(state, state_len, instance, &right);
    }
    for (uint32_t _update = 1, _update_end = bds_round_leaves(instance); _update < _update_end;
        _update++) {
        const uint32_t focus = bds_focus(state, state_len, instance);
        if (focus < instance->height) {
            bds_update(state, state_len, signer, focus);
        }
    }
}
