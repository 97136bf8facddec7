// Generated from spec/hacspec/src/treehash.rs by `make extract`. Do not edit.
//
// The nodes of a signer's Merkle tree, computed from its secret seed alone.
#ifndef HG_SPEC_TREEHASH_H
#define HG_SPEC_TREEHASH_H

#include "batch.h"
#include "fors.h"
#include "instance.h"
#include "k2sn_params.h"
#include "ksn.h"
#include "ltree.h"
#include "merkle.h"
#include "prelude.h"
#include "wots.h"

// All that it takes to compute a tree and to authenticate a cache of it.
typedef struct Signer {
    // The public inputs.
    Instance instance;
    // Which tree.
    Tree tree;
    // The seed of the one-time keys.
    uint8_t sk[SEED_BYTES];
    // The key of the cache's tags.
    uint8_t cache_key[32];
} Signer;

// The same signer, at another of its trees.
#define signer_at hg_spec_signer_at
void signer_at(Signer *restrict result, const Signer *signer, const Tree *tree);

// Leaf `index`: a compressed one-time public key, or the hash of a few-time secret.
#define tree_leaf hg_spec_tree_leaf
void tree_leaf(uint8_t *restrict leaf, size_t leaf_len, const Signer *signer, uint32_t index);

// `N[level][position]`: a leaf, or the hash of its two children.
#define tree_node hg_spec_tree_node
void tree_node(uint8_t *restrict node, size_t node_len, const Signer *signer, const NodeId *id);

// The authentication path of leaf `index`, from the bottom up, for as many levels as fit.
#define tree_path hg_spec_tree_path
void tree_path(uint8_t *restrict path, size_t path_len, const Signer *signer, uint32_t index);

#endif
