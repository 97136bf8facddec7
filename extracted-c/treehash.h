// Generated from spec/hacspec/src/treehash.rs by `make extract`. Do not edit.
//
// The nodes of a signer's Merkle tree, computed from its secret seed alone.
#ifndef HG_SPEC_TREEHASH_H
#define HG_SPEC_TREEHASH_H

#include "batch.h"
#include "fors.h"
#include "hors.h"
#include "instance.h"
#include "k2sn_params.h"
#include "ksn.h"
#include "ltree.h"
#include "merkle.h"
#include "prelude.h"
#include "thash.h"
#include "wots.h"

// All that it takes to compute a tree and to authenticate a cache of it.
typedef struct Signer {
    // The public inputs.
    Instance instance;
    // Which tree.
    Tree tree;
    // The seed of the one-time keys.
    uint8_t sk[MAX_SEED_BYTES];
    // The key of the cache's tags.
    uint8_t cache_key[32];
} Signer;

// The same signer, at another of its trees.
#define signer_at hg_spec_signer_at
void signer_at(Signer *restrict result, const Signer *signer, const Tree *tree);

// Whether the signer's tree has leaves, and can be computed up to this level.
#define has_tree hg_spec_has_tree
bool has_tree(const Signer *signer, uint32_t level);

// Whether the signer's tree ends after 32 leaves, as a layer of SPHINCS-256 does.
#define is_short_tree hg_spec_is_short_tree
bool is_short_tree(const Signer *signer);

// Whether this node of the signer's tree can be computed.
#define has_node hg_spec_has_node
bool has_node(const Signer *signer, const NodeId *id);

// Whether a cache or BDS traversal can serve the signer's tree.
#define is_traversable hg_spec_is_traversable
bool is_traversable(const Signer *signer);

// The leaves from `first` on: compressed one-time public keys, or the hashes of few-time secrets.
#define tree_leaves hg_spec_tree_leaves
void tree_leaves(uint8_t *restrict leaves, size_t leaves_len, const Signer *signer, uint32_t first);

// `N[level][position]`: a leaf, or the hash of its two children. If leaf `index` lies below it, this
// also fills in that part of the leaf's authentication path, as far as `path` reaches.
#define treehash hg_spec_treehash
void treehash(uint8_t *restrict node, size_t node_len, uint8_t *restrict path, size_t path_len,
    const Signer *signer, const NodeId *id, uint32_t index);

// The node alone.
#define tree_node hg_spec_tree_node
void tree_node(uint8_t *restrict node, size_t node_len, const Signer *signer, const NodeId *id);

// The authentication path of leaf `index`, from the bottom up, for as many levels as fit.
#define tree_path hg_spec_tree_path
void tree_path(uint8_t *restrict path, size_t path_len, const Signer *signer, uint32_t index);

#endif
