// Generated from spec/hacspec/src/batch.rs by `make extract`. Do not edit.
#include "batch.h"

static void k2sn_hash_level(uint8_t *restrict parents, size_t parents_len,
    const Instance *instance, const Tree *tree, const NodeId *first, const uint8_t *children,
    size_t children_len);

static void slh_hash_level(uint8_t *restrict parents, size_t parents_len, const Instance *instance,
    const Tree *tree, const NodeId *first, const uint8_t *children, size_t children_len);

// Fills `stream` with ChaCha20's key stream from block 0.
void key_stream(uint8_t *restrict stream, size_t stream_len, Form form, const uint8_t key[32],
    const uint8_t nonce[12]) {
    REQUIRES(stream_len % 4 == 0);
    if (form == Form_Definition) {
        chacha20(stream, stream_len, key, 0, nonce);
    } else {
        key_stream_laned(stream, stream_len, key, nonce);
    }
}

// Sets y_ij from the seed s_ij, for each j in `positions`.
void ksn_public_values(uint8_t y[restrict KSN_Y_BYTES], const Instance *instance,
    const uint8_t a[KSN_SIGMA_BYTES], const uint8_t seeds[KSN_SEEDS_BYTES], uint32_t i,
    const uint16_t *positions, size_t positions_len) {
    if (instance->form == Form_Definition) {
        for (size_t k = 0; k < positions_len; k++) {
            const size_t j = (size_t)positions[k];
            uint8_t value[K2SN_NODE_BYTES];
            ksn_y(value, instance, a, seeds + SEED_BYTES * j, i, (uint32_t)j);
            memcpy(y + K2SN_NODE_BYTES * j, value, K2SN_NODE_BYTES * (j + 1) - K2SN_NODE_BYTES * j);
        }
    } else {
        ksn_public_values_laned(y, instance, a, seeds, i, positions, positions_len);
    }
}

// `σ = Σ bits(x_ij)` over the integers, for j in `positions`.
void ksn_sigma(uint8_t sigma[restrict KSN_SIGMA_BYTES], const Instance *instance,
    const uint8_t seeds[KSN_SEEDS_BYTES], uint32_t i, const uint16_t *positions,
    size_t positions_len) {
    REQUIRES(positions_len < 256);
    if (instance->form == Form_Definition) {
        memset(sigma, 0, KSN_SIGMA_BYTES);
        for (size_t k = 0; k < positions_len; k++) {
            const size_t j = (size_t)positions[k];
            uint8_t x[KSN_X_BYTES];
            ksn_x(x, instance, seeds + SEED_BYTES * j, i, (uint32_t)j);
            for (size_t p = 0; p < KSN_SIGMA_BYTES; p++) {
                sigma[p] = (uint8_t)(sigma[p] + bit_of(x, KSN_X_BYTES, p));
            }
            secret_wipe(x, sizeof x);
        }
    } else {
        ksn_sigma_laned(sigma, instance, seeds, i, positions, positions_len);
    }
}

// hash_level for K2SN-MSS, where a node is T(3, l, i, u, ·, ·) or T(4, l, 0, u, ·, ·).
static void k2sn_hash_level(uint8_t *restrict parents, size_t parents_len,
    const Instance *instance, const Tree *tree, const NodeId *first, const uint8_t *children,
    size_t children_len) {
    REQUIRES(children_len == 2 * parents_len && parents_len % K2SN_NODE_BYTES == 0);
    const K2snType kind = (tree->kind == TreeKind_LTree) ? K2snType_LTree : K2snType_MainTree;
    const uint32_t i = (uint32_t)tree->number;
    if (instance->form == Form_Definition) {
        for (size_t k = 0; k < parents_len / K2SN_NODE_BYTES; k++) {
            const uint8_t *pair = children + 2 * K2SN_NODE_BYTES * k;
            uint8_t *parent = parents + K2SN_NODE_BYTES * k;
            uint8_t value1_[K2SN_NODE_BYTES];
            k2sn_t(value1_, instance, kind, first->level, i, first->position + (uint32_t)k, pair);
            memcpy(parent, value1_, K2SN_NODE_BYTES);
            secret_wipe(value1_, sizeof value1_);
        }
    } else {
        k2sn_t_laned(parents, parents_len, instance, kind, first->level, i, first->position,
            children, children_len);
    }
}

// hash_level for SLH-DSA, where a node is H(PK.seed, ADRS, ·).
static void slh_hash_level(uint8_t *restrict parents, size_t parents_len, const Instance *instance,
    const Tree *tree, const NodeId *first, const uint8_t *children, size_t children_len) {
    (void)children_len;
    const size_t n = instance->node_bytes;
    const SlhType kind = (tree->kind == TreeKind_Fors) ? SlhType_ForsTree : SlhType_Tree;
    for (size_t k = 0; k < parents_len / n; k++) {
        Adrs adrs;
        slh_adrs(adrs, tree, kind, tree->key_pair, first->level, first->position + (uint32_t)k);
        slh_hash(parents + n * k, n, instance, adrs, children + 2 * n * k, 2 * n);
    }
}

// Hashes each pair of `children` to its parent. The parents stand side by side from `first` on.
void hash_level(uint8_t *restrict parents, size_t parents_len, const Instance *instance,
    const Tree *tree, const NodeId *first, const uint8_t *children, size_t children_len) {
    REQUIRES(children_len == 2 * parents_len);
    if (instance->suite == Suite_K2sn) {
        k2sn_hash_level(parents, parents_len, instance, tree, first, children, children_len);
    } else {
        slh_hash_level(parents, parents_len, instance, tree, first, children, children_len);
    }
}

// Takes each chain c of one-time key `key_pair` from step `from[c]` to step `to[c]`: chain of
// FIPS 205, algorithm 5.
void hash_chains(uint8_t *restrict values, size_t values_len, const Instance *instance,
    const Tree *tree, uint32_t key_pair, const uint8_t *from, size_t from_len, const uint8_t *to,
    size_t to_len) {
    REQUIRES(values_len == instance->node_bytes * from_len && to_len == from_len);
    const size_t n = instance->node_bytes;
    uint8_t before[SEED_BYTES];
    memset(before, 0, SEED_BYTES);
    for (size_t c = 0; c < from_len; c++) {
        uint8_t *value = values + n * c;
        const size_t value_len = n;
        for (uint8_t step = from[c], step_end = to[c]; step < step_end; step++) {
            Adrs adrs;
            slh_adrs(adrs, tree, SlhType_WotsHash, key_pair, (uint32_t)c, (uint32_t)step);
            memcpy(before, value, n);
            slh_hash(value, value_len, instance, adrs, before, n);
        }
    }
    secret_wipe(before, sizeof before);
}
