// Generated from spec/hacspec/src/treehash.rs by `make extract`. Do not edit.
#include "treehash.h"

// A subtree whose leaves fit in this many bytes is computed level by level, which fills the lanes.
#define TREE_CHUNK_BYTES ((size_t)4096)

static void treehash_chunk(uint8_t *restrict node, size_t node_len, uint8_t *restrict path,
    size_t path_len, const Signer *signer, const NodeId *id, uint32_t index);

// The same signer, at another of its trees.
void signer_at(Signer *restrict result, const Signer *signer, const Tree *tree) {
    memcpy(&result->instance, &signer->instance, sizeof(Instance));
    memcpy(&result->tree, tree, sizeof(Tree));
    memcpy(result->sk, signer->sk, MAX_SEED_BYTES);
    memcpy(result->cache_key, signer->cache_key, 32);
}

// Whether the signer's tree has leaves, and can be computed up to this level.
bool has_tree(const Signer *signer, uint32_t level) {
    const Instance *instance = &signer->instance;
    const Tree *tree = &signer->tree;
    if (level >= 32 || !has_level(instance, tree, level)) {
        return false;
    }
    if (instance->suite == Suite_K2sn) {
        return true;
    }
    if (tree->kind == TreeKind_Fors) {
        return instance->suite != Suite_Xmss && has_secrets(instance, tree,
            (uint64_t)tree->key_pair);
    }
    if (instance->encoding == Encoding_Lamport) {
        return has_hors(instance);
    }
    return has_chains(instance) && has_secrets(instance, tree, 0);
}

// Whether the signer's tree ends after 32 leaves, as a layer of SPHINCS-256 does.
bool is_short_tree(const Signer *signer) {
    return signer->instance.suite == Suite_Sphincs256 && signer->tree.kind != TreeKind_Fors;
}

// Whether this node of the signer's tree can be computed.
bool has_node(const Signer *signer, const NodeId *id) {
    return has_tree(signer, id->level) && (!is_short_tree(signer) ||
        id->position < (32u >> id->level));
}

// Whether a cache or BDS traversal can serve the signer's tree.
bool is_traversable(const Signer *signer) {
    return signer->tree.kind == TreeKind_Merkle && !is_short_tree(signer) && has_tree(signer,
        signer->instance.height);
}

// The leaves from `first` on: compressed one-time public keys, or the hashes of few-time secrets.
void tree_leaves(uint8_t *restrict leaves, size_t leaves_len, const Signer *signer,
    uint32_t first) {
    REQUIRES(has_tree(signer, 0) && leaves_len % signer->instance.node_bytes == 0);
    REQUIRES(leaves_len <= TREE_CHUNK_BYTES);
    REQUIRES(signer->tree.kind != TreeKind_Fors || leaves_len > 0);
    REQUIRES(!is_short_tree(signer) || (size_t)first + leaves_len / signer->instance.node_bytes <=
        32);
    const size_t n = signer->instance.node_bytes;
    if (signer->instance.suite == Suite_K2sn) {
        for (size_t k = 0; k < leaves_len / n; k++) {
            uint8_t y[KSN_Y_BYTES];
            memset(y, 0, KSN_Y_BYTES);
            ksn_public_key(y, &signer->instance, signer->sk, first + (uint32_t)k);
            ltree(leaves + n * k, n, &signer->instance, first + (uint32_t)k, y);
        }
    } else if (signer->tree.kind == TreeKind_Fors) {
        fors_leaves(leaves, leaves_len, &signer->instance, signer->sk, n, &signer->tree, first);
    } else if (signer->instance.encoding == Encoding_Lamport) {
        lamport_leaves(leaves, leaves_len, &signer->instance, signer->sk, n, &signer->tree, first);
    } else {
        wots_leaves(leaves, leaves_len, &signer->instance, signer->sk, n, &signer->tree, first);
    }
}

// treehash, for a subtree that fits in a chunk.
static void treehash_chunk(uint8_t *restrict node, size_t node_len, uint8_t *restrict path,
    size_t path_len, const Signer *signer, const NodeId *id, uint32_t index) {
    REQUIRES(node_len == signer->instance.node_bytes && path_len % node_len == 0);
    REQUIRES(has_node(signer, id) && node_len <= (TREE_CHUNK_BYTES >> id->level));
    const size_t n = node_len;
    uint8_t chunk[TREE_CHUNK_BYTES];
    memset(chunk, 0, TREE_CHUNK_BYTES);
    uint8_t scratch[TREE_CHUNK_BYTES / 2];
    memset(scratch, 0, TREE_CHUNK_BYTES / 2);
    uint8_t *nodes = chunk;
    const size_t nodes_len = n << id->level;
    tree_leaves(nodes, nodes_len, signer, id->position << id->level);
    merkle_reduce_path(nodes, nodes_len, scratch, TREE_CHUNK_BYTES / 2, path, path_len,
        &signer->instance, &signer->tree, 0, id, index);
    memcpy(node, nodes, node_len);
}

// `N[level][position]`: a leaf, or the hash of its two children. If leaf `index` lies below it, this
// also fills in that part of the leaf's authentication path, as far as `path` reaches.
void treehash(uint8_t *restrict node, size_t node_len, uint8_t *restrict path, size_t path_len,
    const Signer *signer, const NodeId *id, uint32_t index) {
    REQUIRES(node_len == signer->instance.node_bytes && path_len % node_len == 0);
    REQUIRES(has_node(signer, id));
    const size_t n = node_len;
    if (n <= (TREE_CHUNK_BYTES >> id->level)) {
        treehash_chunk(node, node_len, path, path_len, signer, id, index);
        return;
    }
    uint8_t pair[2 * MAX_NODE_BYTES];
    memset(pair, 0, 2 * MAX_NODE_BYTES);
    for (size_t side = 0; side < 2; side++) {
        NodeId child;
        merkle_child(&child, id, side);
        treehash(pair + n * side, n * (side + 1) - n * side, path, path_len, signer, &child, index);
    }
    NodeId left;
    merkle_child(&left, id, 0);
    merkle_keep(path, path_len, n, index, &left, pair, 2 * n);
    hash_level(node, node_len, &signer->instance, &signer->tree, id, pair, 2 * n);
}

// The node alone.
void tree_node(uint8_t *restrict node, size_t node_len, const Signer *signer, const NodeId *id) {
    REQUIRES(node_len == signer->instance.node_bytes && has_node(signer, id));
    uint8_t none[1];
    none[0] = 0;
    treehash(node, node_len, none, 0, signer, id, 0);
}

// The authentication path of leaf `index`, from the bottom up, for as many levels as fit.
void tree_path(uint8_t *restrict path, size_t path_len, const Signer *signer, uint32_t index) {
    REQUIRES(path_len % signer->instance.node_bytes == 0);
    REQUIRES(path_len / signer->instance.node_bytes < 32 && !is_short_tree(signer));
    REQUIRES(has_tree(signer, (uint32_t)(path_len / signer->instance.node_bytes)));
    const size_t n = signer->instance.node_bytes;
    NodeId top;
    merkle_ancestor(&top, index, (uint32_t)(path_len / n));
    uint8_t node[MAX_NODE_BYTES];
    memset(node, 0, MAX_NODE_BYTES);
    treehash(node, n, path, path_len, signer, &top, index);
}
