// Generated from spec/hacspec/src/merkle.rs by `make extract`. Do not edit.
//
// Merkle trees over given nodes, for every suite.
#ifndef HG_SPEC_MERKLE_H
#define HG_SPEC_MERKLE_H

#include "batch.h"
#include "instance.h"
#include "prelude.h"

// The ancestor of leaf `index` at `level`.
#define merkle_ancestor hg_spec_merkle_ancestor
void merkle_ancestor(NodeId *restrict result, uint32_t index, uint32_t level);

// The node at `level` of the authentication path of leaf `index`.
#define merkle_sibling hg_spec_merkle_sibling
void merkle_sibling(NodeId *restrict result, uint32_t index, uint32_t level);

// The left child of a node for side 0, and the right for side 1.
#define merkle_child hg_spec_merkle_child
void merkle_child(NodeId *restrict result, const NodeId *id, size_t side);

// Reduces `nodes`, which are all of level `from`, to the root at level `to`. The root takes the
// first one's place. `scratch` holds half as much as `nodes`.
#define merkle_reduce hg_spec_merkle_reduce
void merkle_reduce(uint8_t *restrict nodes, size_t nodes_len, uint8_t *restrict scratch,
    size_t scratch_len, const Instance *instance, const Tree *tree, uint32_t from, uint32_t to);

// Replaces `node`, which is leaf `index`, by the root that its authentication path leads to.
#define merkle_climb hg_spec_merkle_climb
void merkle_climb(uint8_t *restrict node, size_t node_len, const Instance *instance,
    const Tree *tree, uint32_t index, const uint8_t *path, size_t path_len);

#endif
