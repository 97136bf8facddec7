// Generated from spec/hacspec/src/wots_leaf.rs by `make extract`. Do not edit.
#include "wots_leaf.h"

static void xmss_ltree(uint8_t *restrict leaves, size_t leaves_len, uint8_t *restrict nodes,
    size_t nodes_len, const Instance *instance, const Tree *tree, uint32_t key_pair);

// ltree of RFC 8391, algorithm 8, for each key. A level's odd node moves up as it is.
static void xmss_ltree(uint8_t *restrict leaves, size_t leaves_len, uint8_t *restrict nodes,
    size_t nodes_len, const Instance *instance, const Tree *tree, uint32_t key_pair) {
    REQUIRES(instance->suite == Suite_Xmss || instance->suite == Suite_Sphincs256);
    REQUIRES(leaves_len <= WOTS_GROUP_KEYS * instance->node_bytes && nodes_len <= WOTS_GROUP_BYTES);
    REQUIRES(leaves_len % instance->node_bytes == 0);
    REQUIRES(nodes_len % leaves_len == 0 && nodes_len > 0);
    const size_t n = instance->node_bytes;
    const size_t keys = leaves_len / n;
    Tree own;
    memcpy(&own, tree, sizeof(Tree));
    own.kind = TreeKind_LTree;
    uint8_t children[WOTS_GROUP_BYTES];
    memset(children, 0, WOTS_GROUP_BYTES);
    uint8_t odd[WOTS_GROUP_KEYS * MAX_SEED_BYTES];
    memset(odd, 0, WOTS_GROUP_KEYS * MAX_SEED_BYTES);
    // Each key has `count` nodes in `nodes`, and then perhaps one in `odd`.
    size_t count = nodes_len / leaves_len;
    bool has_odd = false;
    for (uint32_t level = 1; level < 9; level++) {
        const size_t pairs = (count + (size_t)has_odd) / 2;
        for (size_t key = 0, key_end = keys * (size_t)(pairs > 0); key < key_end; key++) {
            uint8_t *row = children + 2 * n * pairs * key;
            const size_t row_len = 2 * n * pairs * (key + 1) - 2 * n * pairs * key;
            const size_t last = count * key + count - 1;
            memcpy(row, nodes + n * count * key, n * (count - count % 2));
            if (count % 2 == 1 && has_odd) {
                copy_item(row, row_len, count - 1, nodes, nodes_len, last, n);
                copy_item(row, row_len, count, odd, WOTS_GROUP_KEYS * MAX_SEED_BYTES, key, n);
            } else if (count % 2 == 1) {
                copy_item(odd, WOTS_GROUP_KEYS * MAX_SEED_BYTES, key, nodes, nodes_len, last, n);
            }
        }
        if (pairs > 0) {
            Tweak first;
            node_tweak(&first, key_pair, level, 0);
            hash_runs(nodes, n * pairs * keys, instance, &own, &first, pairs, children,
                2 * n * pairs * keys);
            has_odd = (count + (size_t)has_odd) % 2 == 1;
            count = pairs;
        }
    }
    memcpy(leaves, nodes, leaves_len);
}

// The leaves of the keys from `key_pair` on, from the ends of their chains. This overwrites `ends`.
void wots_compress(uint8_t *restrict leaves, size_t leaves_len, uint8_t *restrict ends,
    size_t ends_len, const Instance *instance, const Tree *tree, uint32_t key_pair) {
    REQUIRES(leaves_len <= WOTS_GROUP_KEYS * instance->node_bytes && ends_len <= WOTS_GROUP_BYTES);
    REQUIRES(leaves_len % instance->node_bytes == 0);
    REQUIRES(ends_len % leaves_len == 0 && ends_len > 0);
    REQUIRES(instance->suite != Suite_K2sn);
    REQUIRES(!instance->robust || ends_len / leaves_len * instance->node_bytes <=
        SLH_MAX_MASK_BYTES);
    if (instance->suite == Suite_Xmss || instance->suite == Suite_Sphincs256) {
        xmss_ltree(leaves, leaves_len, ends, ends_len, instance, tree, key_pair);
        return;
    }
    Tweak first;
    public_key_tweak(&first, key_pair);
    hash_runs(leaves, leaves_len, instance, tree, &first, 1, ends, ends_len);
    if (instance->suite == Suite_Lms) {
        const size_t length = leaves_len;
        Tweak leaf;
        node_tweak(&leaf, 0, 0, key_pair);
        memcpy(ends, leaves, length);
        hash_runs(leaves, leaves_len, instance, tree, &leaf, length / instance->node_bytes, ends,
            length);
    }
}
