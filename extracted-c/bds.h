// Generated from spec/hacspec/src/bds.rs by `make extract`. Do not edit.
//
// BDS traversal: algorithm 2 of Buchmann, Dahmen and Schneider, "Merkle Tree Traversal Revisited"
// (PQCrypto 2008). It takes the whole state of one leaf to that of the next.
//
// A treehash starts only while every node on the stack is at least as high as the node that it is
// to make. So the stack never has two nodes of one level, and is an array with a place for each.
//
// No counter of a state is trusted to name a node of the tree, so any bytes are safe.
#ifndef HG_SPEC_BDS_H
#define HG_SPEC_BDS_H

#include "batch.h"
#include "bds_state.h"
#include "instance.h"
#include "merkle.h"
#include "prelude.h"
#include "treehash.h"

// The level of the highest node whose first leaf is `leaf`, up to `most`.
#define bds_alignment hg_spec_bds_alignment
uint32_t bds_alignment(uint32_t leaf, uint32_t most);

// The most leaves that a round computes: (h − K)/2 for the treehashes, and one for the path.
#define bds_round_leaves hg_spec_bds_round_leaves
uint32_t bds_round_leaves(const Instance *instance);

// Joins a true node to its left siblings on the stack, up to level `top`, and offers each result
// to the state. One that is a left node stays on the stack.
#define bds_push hg_spec_bds_push
void bds_push(uint8_t *restrict state, size_t state_len, const Signer *signer, const NodeId *id,
    const uint8_t *node, size_t node_len, uint32_t top);

// Takes a true, whole state to the next leaf, if there is one. It leaves the tag to bds_seal.
#define bds_round hg_spec_bds_round
void bds_round(uint8_t *restrict state, size_t state_len, const Signer *signer);

#endif
