// Generated from spec/hacspec/src/bds_state.rs by `make extract`. Do not edit.
//
// The state of BDS traversal: its layout, its tag, and the place of each node in it.
//
// A state is counters ‖ nodes ‖ tag. It belongs to one leaf of one tree, its *index*, and is whole
// once it has taken in every leaf of that tree. The tag covers all of it, so a state that is
// damaged, moved or forged counts as missing, and an authentic one is true for ever.
#ifndef HG_SPEC_BDS_STATE_H
#define HG_SPEC_BDS_STATE_H

#include "bytes.h"
#include "cache.h"
#include "instance.h"
#include "merkle.h"
#include "prelude.h"
#include "treehash.h"

// The counter that holds the index.
#define BDS_INDEX (0u)

// The counter of the tree's leaves that the state has taken in.
#define BDS_BUILT (1u)

// From this counter on, each has the number of leaves that the treehash of one level has taken in.
#define BDS_DONE (2u)

// The arrays of nodes, in their order. Each but the last has the name that the paper gives it.
typedef enum BdsArray {
    // For each level, the node of the index's authentication path.
    BdsArray_Auth = 0,
    // The index's ancestors that are right children of left nodes. No two are at adjacent levels,
    // so levels 2j and 2j + 1 share a place.
    BdsArray_Keep = 1,
    // For each level below h − K, the next right node, once that is finished.
    BdsArray_Treehash = 2,
    // The right nodes from level h − K up, but for the first of each level.
    BdsArray_Retain = 3,
    // The shared stack: for each level, a left node that waits for its sibling. The root ends it.
    BdsArray_Tail = 4,
} BdsArray;

// h − K, the number of levels that have a treehash. K is 2 or 3, whichever makes this even.
#define bds_treehash_levels hg_spec_bds_treehash_levels
uint32_t bds_treehash_levels(const Instance *instance);

// Whether an array has a place for this node.
#define bds_has_place hg_spec_bds_has_place
bool bds_has_place(const Instance *instance, BdsArray array, const NodeId *id);

// The length of a state.
#define bds_state_bytes hg_spec_bds_state_bytes
size_t bds_state_bytes(const Instance *instance);

// Reads a counter.
#define bds_counter hg_spec_bds_counter
uint32_t bds_counter(const uint8_t *state, size_t state_len, uint32_t counter);

// Writes a counter.
#define bds_set_counter hg_spec_bds_set_counter
void bds_set_counter(uint8_t *restrict state, size_t state_len, uint32_t counter, uint32_t value);

// Reads a node from an array that has it.
#define bds_get hg_spec_bds_get
void bds_get(uint8_t *restrict node, size_t node_len, const uint8_t *state, size_t state_len,
    const Instance *instance, BdsArray array, const NodeId *id);

// Writes a node to an array that has a place for it.
#define bds_put hg_spec_bds_put
void bds_put(uint8_t *restrict state, size_t state_len, const Instance *instance, BdsArray array,
    const NodeId *id, const uint8_t *node, size_t node_len);

// The first right node of a level that comes after the path of `index`. The tree may end before it.
#define bds_upcoming hg_spec_bds_upcoming
void bds_upcoming(NodeId *restrict result, uint32_t index, uint32_t level);

// Writes a true node wherever the state's index wants it. No two nodes go to one place.
#define bds_offer hg_spec_bds_offer
void bds_offer(uint8_t *restrict state, size_t state_len, const Instance *instance,
    const NodeId *id, const uint8_t *node, size_t node_len);

// Gives its tag to a state that is known to be true.
#define bds_seal hg_spec_bds_seal
void bds_seal(uint8_t *restrict state, size_t state_len, const Signer *signer);

// Whether any bytes are a state of this signer's tree.
#define bds_authentic hg_spec_bds_authentic
bool bds_authentic(const uint8_t *state, size_t state_len, const Signer *signer);

// Reads the authentication path of leaf `index`. It fails unless this is that leaf's whole state.
#define bds_path hg_spec_bds_path
bool bds_path(uint8_t *restrict path, size_t path_len, const uint8_t *state, size_t state_len,
    const Signer *signer, uint32_t index);

// Reads the root, and fails likewise.
#define bds_root hg_spec_bds_root
bool bds_root(uint8_t *restrict root, size_t root_len, const uint8_t *state, size_t state_len,
    const Signer *signer, uint32_t index);

#endif
