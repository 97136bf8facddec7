// Generated from spec/hacspec/src/merkle.rs by `make extract`. Do not edit.
#include "merkle.h"

// Whether a tree of this height has a node at this level and position.
bool is_in_tree(uint32_t height, uint32_t level, uint32_t position) {
    REQUIRES(height < 32);
    return level <= height && position < (1u << (height - level));
}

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

// If `nodes`, which stand side by side from `first` on, hold a node of the authentication path of
// leaf `index`, and `path` reaches that high, copies it there.
void merkle_keep(uint8_t *restrict path, size_t path_len, size_t n, uint32_t index,
    const NodeId *first, const uint8_t *nodes, size_t nodes_len) {
    REQUIRES(first->level < 32 && n > 0 && n <= MAX_NODE_BYTES && path_len % n == 0);
    NodeId sibling;
    merkle_sibling(&sibling, index, first->level);
    const size_t at = n * (size_t)first->level;
    if (at < path_len && sibling.position >= first->position) {
        const size_t k = (size_t)(sibling.position - first->position);
        if (k < nodes_len / n) {
            copy_short(path, path_len, at, nodes, nodes_len, n * k, n);
        }
    }
}

// Reduces `nodes`, which are all those of level `from` below `top`, to that node. It takes the
// first one's place. `scratch` holds half as much as `nodes`. On the way it fills in what it meets
// of the path of leaf `index`.
void merkle_reduce_path(uint8_t *restrict nodes, size_t nodes_len, uint8_t *restrict scratch,
    size_t scratch_len, uint8_t *restrict path, size_t path_len, const Instance *instance,
    const Tree *tree, uint32_t from, const NodeId *top, uint32_t index) {
    REQUIRES(nodes_len == (instance->node_bytes << (top->level - from)) && 2 * scratch_len >=
        nodes_len);
    REQUIRES(top->level < 32 && has_level(instance, tree, top->level) &&
        path_len % instance->node_bytes == 0);
    for (uint32_t level = from, level_end = top->level; level < level_end; level++) {
        const size_t length = nodes_len >> (level + 1 - from);
        NodeId below;
        below.level = level;
        below.position = top->position << (top->level - level);
        NodeId first;
        first.level = level + 1;
        first.position = below.position / 2;
        merkle_keep(path, path_len, instance->node_bytes, index, &below, nodes, 2 * length);
        hash_level(scratch, length, instance, tree, &first, nodes, 2 * length);
        memcpy(nodes, scratch, length);
    }
}

// The same with no path, up to the root at level `to`.
void merkle_reduce(uint8_t *restrict nodes, size_t nodes_len, uint8_t *restrict scratch,
    size_t scratch_len, const Instance *instance, const Tree *tree, uint32_t from, uint32_t to) {
    REQUIRES(to < 32 && has_level(instance, tree, to));
    REQUIRES(nodes_len == (instance->node_bytes << (to - from)) && 2 * scratch_len >= nodes_len);
    uint8_t none[1];
    none[0] = 0;
    NodeId root;
    root.level = to;
    root.position = 0;
    merkle_reduce_path(nodes, nodes_len, scratch, scratch_len, none, 0, instance, tree, from,
        &root, 0);
}

// Replaces `node`, which is leaf `index`, by the root that its authentication path leads to.
void merkle_climb(uint8_t *restrict node, size_t node_len, const Instance *instance,
    const Tree *tree, uint32_t index, const uint8_t *path, size_t path_len) {
    REQUIRES(node_len == instance->node_bytes && path_len % node_len == 0);
    REQUIRES(path_len / node_len < 32 &&
        has_level(instance, tree, (uint32_t)(path_len / node_len)));
    const size_t n = instance->node_bytes;
    uint8_t pair[2 * MAX_NODE_BYTES];
    memset(pair, 0, 2 * MAX_NODE_BYTES);
    for (uint32_t level = 0, level_end = (uint32_t)(path_len / n); level < level_end; level++) {
        merkle_pair(pair, 2 * n, node, node_len, path, path_len, index, level);
        NodeId parent;
        merkle_ancestor(&parent, index, level + 1);
        hash_level(node, node_len, instance, tree, &parent, pair, 2 * n);
    }
}
