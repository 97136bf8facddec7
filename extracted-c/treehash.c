// Generated from spec/hacspec/src/treehash.rs by `make extract`. Do not edit.
#include "treehash.h"

// The same signer, at another of its trees.
void signer_at(Signer *restrict result, const Signer *signer, const Tree *tree) {
    memcpy(&result->instance, &signer->instance, sizeof(Instance));
    memcpy(&result->tree, tree, sizeof(Tree));
    memcpy(result->sk, signer->sk, SEED_BYTES);
    memcpy(result->cache_key, signer->cache_key, 32);
}

// Leaf `index`: a compressed one-time public key, or the hash of a few-time secret.
void tree_leaf(uint8_t *restrict leaf, size_t leaf_len, const Signer *signer, uint32_t index) {
    REQUIRES(leaf_len == signer->instance.node_bytes);
    if (signer->instance.suite == Suite_K2sn) {
        uint8_t y[KSN_Y_BYTES];
        memset(y, 0, KSN_Y_BYTES);
        ksn_public_key(y, &signer->instance, signer->sk, index);
        ltree(leaf, leaf_len, &signer->instance, index, y);
    } else if (signer->tree.kind == TreeKind_Fors) {
        fors_leaf(leaf, leaf_len, &signer->instance, signer->sk, &signer->tree, index);
    } else {
        wots_public_key(leaf, leaf_len, &signer->instance, signer->sk, &signer->tree, index);
    }
}

// `N[level][position]`: a leaf, or the hash of its two children.
void tree_node(uint8_t *restrict node, size_t node_len, const Signer *signer, const NodeId *id) {
    REQUIRES(node_len == signer->instance.node_bytes);
    if (id->level == 0) {
        tree_leaf(node, node_len, signer, id->position);
    } else {
        const size_t n = node_len;
        uint8_t pair[2 * MAX_NODE_BYTES];
        memset(pair, 0, 2 * MAX_NODE_BYTES);
        for (size_t side = 0; side < 2; side++) {
            NodeId child;
            merkle_child(&child, id, side);
            tree_node(pair + n * side, n * (side + 1) - n * side, signer, &child);
        }
        hash_level(node, node_len, &signer->instance, &signer->tree, id, pair, 2 * n);
    }
}

// The authentication path of leaf `index`, from the bottom up, for as many levels as fit.
void tree_path(uint8_t *restrict path, size_t path_len, const Signer *signer, uint32_t index) {
    REQUIRES(path_len % signer->instance.node_bytes == 0);
    const size_t n = signer->instance.node_bytes;
    for (uint32_t level = 0, level_end = (uint32_t)(path_len / n); level < level_end; level++) {
        NodeId sibling;
        merkle_sibling(&sibling, index, level);
        const size_t start = n * (size_t)level;
        tree_node(path + start, n, signer, &sibling);
    }
}
