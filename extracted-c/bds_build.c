// Generated from spec/hacspec/src/bds_build.rs by `make extract`. Do not edit.
#include "bds_build.h"

// A subtree of this height fills the lanes.
#define BDS_LEAST_HEIGHT (3u)

static void bds_start(uint8_t *restrict state, size_t state_len, const Instance *instance,
    uint32_t index);

// The number of rounds that lie between a true state and its goal.
uint32_t bds_rounds_left(const uint8_t *state, size_t state_len, const BdsGoal *goal) {
    REQUIRES(4 * (size_t)BDS_DONE <= state_len);
    return goal->index - bds_counter(state, state_len, BDS_INDEX);
}

// The most leaves that it takes to bring any bytes to a goal, or BDS_USELESS.
uint32_t bds_work(const uint8_t *state, size_t state_len, const Signer *signer,
    const BdsGoal *goal) {
    REQUIRES(state_len == bds_state_bytes(&signer->instance));
    if (!bds_authentic(state, state_len, signer) ||
        bds_counter(state, state_len, BDS_INDEX) > goal->index) {
        return BDS_USELESS;
    }
    const uint32_t built = bds_counter(state, state_len, BDS_BUILT);
    const uint32_t missing = goal->built - ((built < goal->built) ? built : goal->built);
    return missing + bds_rounds_left(state, state_len, goal) * bds_round_leaves(&signer->instance);
}

// The state of leaf `index`, before it has taken in any leaf.
static void bds_start(uint8_t *restrict state, size_t state_len, const Instance *instance,
    uint32_t index) {
    REQUIRES(state_len == bds_state_bytes(instance));
    for (size_t k = 0; k < state_len; k++) {
        state[k] = 0;
    }
    bds_set_counter(state, state_len, BDS_INDEX, index);
    for (uint32_t level = 0, level_end = bds_treehash_levels(instance); level < level_end;
        level++) {
        bds_set_counter(state, state_len, BDS_DONE + level, 1u << level);
    }
}

// Makes `state` true, whatever it and `stored` hold: it becomes the one of them that is nearer to
// the goal, or a new one if that is nearer still. This returns the work that is left.
uint32_t bds_choose(uint8_t *restrict state, size_t state_len, const uint8_t *stored,
    size_t stored_len, const Signer *signer, const BdsGoal *goal) {
    REQUIRES(state_len == bds_state_bytes(&signer->instance) && stored_len == state_len);
    REQUIRES((goal->index >> signer->instance.height) == 0 && goal->built <=
        (1u << signer->instance.height));
    REQUIRES(goal->index == 0 || (goal->built >> signer->instance.height) == 1);
    const uint32_t own = bds_work(state, state_len, signer, goal);
    const uint32_t other = bds_work(stored, stored_len, signer, goal);
    if (own > goal->built && other > goal->built) {
        bds_start(state, state_len, &signer->instance, goal->index);
        return goal->built;
    }
    if (other < own) {
        memcpy(state, stored, state_len);
        return other;
    }
    return own;
}

// Lists the roots of the subtrees that a true state takes in next, and returns their number.
size_t bds_plan(NodeId ids[restrict BDS_BATCH], const uint8_t *state, size_t state_len,
    const Instance *instance, const BdsGoal *goal) {
    REQUIRES(state_len == bds_state_bytes(instance) && goal->built <= (1u << instance->height));
    const uint32_t half = instance->height / 2;
    const uint32_t most = (half > BDS_LEAST_HEIGHT) ? half : BDS_LEAST_HEIGHT;
    uint32_t leaf = bds_counter(state, state_len, BDS_BUILT);
    for (size_t k = 0; k < BDS_BATCH; k++) {
        if (leaf >= goal->built) {
            return k;
        }
        uint32_t height = 0;
        for (uint32_t level = 1, level_end = bds_alignment(leaf, most) + 1; level < level_end;
            level++) {
            if (leaf + (1u << level) <= goal->built) {
                height = level;
            }
        }
        NodeId value1_;
        merkle_ancestor(&value1_, leaf, height);
        memcpy(&ids[k], &value1_, sizeof(NodeId));
        secret_wipe(&value1_, sizeof value1_);
        leaf += 1u << height;
    }
    return BDS_BATCH;
}

// tree_node, which on its way offers the state all that it wants from below `id`. Different
// subtrees write to different places, so they can be computed at the same time.
void bds_subtree(uint8_t *restrict node, size_t node_len, uint8_t *restrict state,
    size_t state_len, const Signer *signer, const NodeId *id) {
    REQUIRES(state_len == bds_state_bytes(&signer->instance));
    REQUIRES(is_traversable(signer));
    REQUIRES(node_len == signer->instance.node_bytes);
    REQUIRES(is_in_tree(signer->instance.height, id->level, id->position));
    const Instance *instance = &signer->instance;
    const uint32_t own = bds_counter(state, state_len, BDS_INDEX) >> id->level;
    // Only retained nodes lie elsewhere than below the index's ancestor and the node after it.
    const bool near = id->position == own || id->position == own + 1;
    if (id->level == 0 || (!near && id->level <= bds_treehash_levels(instance))) {
        tree_node(node, node_len, signer, id);
        return;
    }
    const size_t n = node_len;
    uint8_t pair[2 * MAX_NODE_BYTES];
    memset(pair, 0, 2 * MAX_NODE_BYTES);
    for (size_t side = 0; side < 2; side++) {
        NodeId child;
        merkle_child(&child, id, side);
        bds_subtree(pair + n * side, n * (side + 1) - n * side, state, state_len, signer, &child);
        bds_offer(state, state_len, instance, &child, pair + n * side, n * (side + 1) - n * side);
    }
    hash_level(node, node_len, instance, &signer->tree, id, pair, 2 * n);
}

// Takes in the next subtree, given its root from bds_subtree. It leaves the tag to bds_seal.
void bds_take_in(uint8_t *restrict state, size_t state_len, const Signer *signer, const NodeId *id,
    const uint8_t *root, size_t root_len) {
    REQUIRES(state_len == bds_state_bytes(&signer->instance));
    REQUIRES(is_traversable(signer));
    REQUIRES(root_len == signer->instance.node_bytes);
    REQUIRES(is_in_tree(signer->instance.height, id->level, id->position));
    bds_push(state, state_len, signer, id, root, root_len, signer->instance.height);
    bds_set_counter(state, state_len, BDS_BUILT, (id->position + 1) << id->level);
}
