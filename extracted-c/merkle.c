// Generated from spec/hacspec/src/merkle.rs by `make extract`. Do not edit.
#include "merkle.h"

// The ancestor of leaf `index` at `level`.
void merkle_ancestor(NodeId *restrict result, uint32_t index, uint32_t level) {
    REQUIRES(level < 32);
    result->level = level;
    result->position = index >> level;
}

// The node at `level` of the authentication path of leaf `index`.
void merkle_sibling(NodeId *restrict result, uint32_t index, uint32_t level) {
    REQUIRES(level < 32);
    result->level = level;
    result->position = (index >> level) ^ 1;
}

// The left child of a node for side 0, and the right for side 1.
void merkle_child(NodeId *restrict result, const NodeId *id, size_t side) {
    REQUIRES(id->level > 0 && side < 2);
    result->level = id->level - 1;
    result->position = 2 * id->position + (uint32_t)side;
}

// Reduces `nodes`, which are all of level `from`, to the root at level `to`. The root takes the
// first one's place. `scratch` holds half as much as `nodes`.
void merkle_reduce(uint8_t *restrict nodes, size_t nodes_len, uint8_t *restrict scratch,
    size_t scratch_len, const Instance *instance, const Tree *tree, uint32_t from, uint32_t to) {
    REQUIRES(nodes_len == (instance->node_bytes << (to - from)) && 2 * scratch_len >= nodes_len);
    for (uint32_t level = from + 1; level < to + 1; level++) {
        const size_t length = nodes_len >> (level - from);
        NodeId first;
        first.level = level;
        first.position = 0;
        hash_level(scratch, length, instance, tree, &first, nodes, 2 * length);
        memcpy(nodes, scratch, length);
    }
}

// Replaces `node`, which is leaf `index`, by the root that its authentication path leads to.
void merkle_climb(uint8_t *restrict node, size_t node_len, const Instance *instance,
    const Tree *tree, uint32_t index, const uint8_t *path, size_t path_len) {
    REQUIRES(node_len == instance->node_bytes && path_len % node_len == 0);
    const size_t n = instance->node_bytes;
    uint8_t pair[2 * MAX_NODE_BYTES];
    memset(pair, 0, 2 * MAX_NODE_BYTES);
    for (uint32_t level = 0, level_end = (uint32_t)(path_len / n); level < level_end; level++) {
        const size_t own = n * (size_t)((index >> level) & 1);
        const size_t other = n - own;
        const size_t start = n * (size_t)level;
        memcpy(pair + own, node, n);
        memcpy(pair + other, path + start, n);
        NodeId parent;
        merkle_ancestor(&parent, index, level + 1);
        hash_level(node, node_len, instance, tree, &parent, pair, 2 * n);
    }
}
