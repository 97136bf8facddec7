// Generated from spec/hacspec/src/merkle.rs by `make extract`. Do not edit.
//
// Merkle trees over given nodes, for every suite.
#ifndef HG_SPEC_MERKLE_H
#define HG_SPEC_MERKLE_H

#include "batch.h"
#include "bytes.h"
#include "instance.h"
#include "prelude.h"
#include "thash.h"

// Whether a tree of this height has a node at this level and position.
#define is_in_tree hg_spec_is_in_tree
bool is_in_tree(uint32_t height, uint32_t level, uint32_t position);

// The ancestor of leaf `index` at `level`.
#define merkle_ancestor hg_spec_merkle_ancestor
void merkle_ancestor(NodeId *restrict result, uint32_t index, uint32_t level);

// The node at `level` of the authentication path of leaf `index`.
#define merkle_sibling hg_spec_merkle_sibling
void merkle_sibling(NodeId *restrict result, uint32_t index, uint32_t level);

// The left child of a node for side 0, and the right for side 1.
#define merkle_child hg_spec_merkle_child
void merkle_child(NodeId *restrict result, const NodeId *id, size_t side);

// If `nodes`, which stand side by side from `first` on, hold a node of the authentication path of
// leaf `index`, and `path` reaches that high, copies it there.
#define merkle_keep hg_spec_merkle_keep
void merkle_keep(uint8_t *restrict path, size_t path_len, size_t n, uint32_t index,
    const NodeId *first, const uint8_t *nodes, size_t nodes_len);

// Reduces `nodes`, which are all those of level `from` below `top`, to that node. It takes the
// first one's place. `scratch` holds half as much as `nodes`. On the way it fills in what it meets
// of the path of leaf `index`.
#define merkle_reduce_path hg_spec_merkle_reduce_path
void merkle_reduce_path(uint8_t *restrict nodes, size_t nodes_len, uint8_t *restrict scratch,
    size_t scratch_len, uint8_t *restrict path, size_t path_len, const Instance *instance,
    const Tree *tree, uint32_t from, const NodeId *top, uint32_t index);

// The same with no path, up to the root at level `to`.
#define merkle_reduce hg_spec_merkle_reduce
void merkle_reduce(uint8_t *restrict nodes, size_t nodes_len, uint8_t *restrict scratch,
    size_t scratch_len, const Instance *instance, const Tree *tree, uint32_t from, uint32_t to);

// Puts the ancestor of leaf `index` at `level`, and its sibling from `path`, in their order.
static inline void merkle_pair(uint8_t *restrict pair, size_t pair_len, const uint8_t *node,
    size_t node_len, const uint8_t *path, size_t path_len, uint32_t index, uint32_t level) {
    REQUIRES(pair_len == 2 * node_len && node_len * ((size_t)level + 1) <= path_len);
    REQUIRES(level < 32);
    const size_t n = node_len;
    const size_t own = n * (size_t)((index >> level) & 1);
    copy_short(pair, pair_len, own, node, node_len, 0, n);
    copy_short(pair, pair_len, n - own, path, path_len, n * (size_t)level, n);
}

// Replaces `node`, which is leaf `index`, by the root that its authentication path leads to.
#define merkle_climb hg_spec_merkle_climb
void merkle_climb(uint8_t *restrict node, size_t node_len, const Instance *instance,
    const Tree *tree, uint32_t index, const uint8_t *path, size_t path_len);

#endif
