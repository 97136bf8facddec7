// Generated from spec/hacspec/src/batch.rs by `make extract`. Do not edit.
#include "batch.h"

static void k2sn_hash_level(uint8_t *restrict parents, size_t parents_len,
    const Instance *instance, const Tree *tree, const NodeId *first, const uint8_t *children,
    size_t children_len);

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
    REQUIRES(positions_len <= CFF_T);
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

// Whether hash_items takes `count` items in runs of `width`, from `input_bytes` in all. Steps of chains
// are left to hash_chains.
bool items_fit(const Instance *instance, const Tree *tree, const Tweak *first, size_t count,
    size_t width, size_t input_bytes) {
    const bool streamed = instance->suite == Suite_Sphincs256 && first->role == Role_Secret;
    if (count == 0 || count >= ((size_t)1 << 31) || width == 0 || first->role == Role_Chain) {
        return false;
    }
    return item_fits(instance, tree, first,
        item_bytes(first, input_bytes,
        count)) && (first->role == Role_Secret || input_bytes % count == 0) && (!streamed ||
        (size_t)first->key_pair + (count - 1) / width < 32);
}

// Gives thash of each item. Items come in runs of `width`, one run for each one-time key from that
// of `first` on. Each run stands at `positions`, or if there are none, side by side from `first` on.
// `inputs` holds the items' inputs, or for secrets their one seed.
void hash_items(uint8_t *restrict outputs, size_t outputs_len, const Instance *instance,
    const Tree *tree, const Tweak *first, size_t width, const uint32_t *positions,
    size_t positions_len, const uint8_t *inputs, size_t inputs_len) {
    REQUIRES(outputs_len % (instance->node_bytes * width) == 0);
    REQUIRES(positions_len % width == 0 && positions_len <= width);
    REQUIRES(items_fit(instance, tree, first, outputs_len / instance->node_bytes, width,
        inputs_len));
    const size_t n = instance->node_bytes;
    const bool streamed = instance->suite == Suite_Sphincs256 && first->role == Role_Secret;
    if (instance->form == Form_Laned && streamed && positions_len < width) {
        sphincs256_secrets_laned(outputs, outputs_len, tree, first, width, inputs, inputs_len);
        return;
    }
    if (instance->form == Form_Laned && !streamed && lanes_pay(instance, outputs_len, inputs_len)) {
        hash_items_laned(outputs, outputs_len, instance, tree, first, width, positions,
            positions_len, inputs, inputs_len);
        return;
    }
    const size_t count = outputs_len / n;
    const size_t size = item_bytes(first, inputs_len, count);
    for (size_t k = 0; k < count; k++) {
        Tweak tweak;
        item_tweak(&tweak, first, k / width, k % width, positions, positions_len);
        const size_t start = (first->role == Role_Secret) ? (size_t)0 : (size * k);
        thash(outputs + n * k, n, instance, tree, &tweak, inputs + start, size);
    }
}

// hash_items, where each run stands side by side.
void hash_runs(uint8_t *restrict outputs, size_t outputs_len, const Instance *instance,
    const Tree *tree, const Tweak *first, size_t width, const uint8_t *inputs, size_t inputs_len) {
    REQUIRES(outputs_len % (instance->node_bytes * width) == 0);
    REQUIRES(items_fit(instance, tree, first, outputs_len / instance->node_bytes, width,
        inputs_len));
    uint32_t none[1];
    none[0] = 0;
    hash_items(outputs, outputs_len, instance, tree, first, width, none, 0, inputs, inputs_len);
}

// Hashes each pair of `children` to its parent. The parents stand side by side from `first` on.
void hash_level(uint8_t *restrict parents, size_t parents_len, const Instance *instance,
    const Tree *tree, const NodeId *first, const uint8_t *children, size_t children_len) {
    REQUIRES(children_len == 2 * parents_len);
    REQUIRES(parents_len % instance->node_bytes == 0);
    REQUIRES(instance->suite == Suite_K2sn || (parents_len > 0 && first->level > 0));
    REQUIRES(has_level(instance, tree, first->level));
    if (instance->suite == Suite_K2sn) {
        k2sn_hash_level(parents, parents_len, instance, tree, first, children, children_len);
    } else {
        Tweak tweak;
        node_tweak(&tweak, tree->key_pair, first->level, first->position);
        const size_t width = parents_len / instance->node_bytes;
        hash_runs(parents, parents_len, instance, tree, &tweak, width, children, children_len);
    }
}

// Takes each chain c from step `from[c]` to step `to[c]`: chain of FIPS 205, algorithm 5. `values`
// holds the chains of one or more one-time keys, from `key_pair` on.
void hash_chains(uint8_t *restrict values, size_t values_len, const Instance *instance,
    const Tree *tree, uint32_t key_pair, const uint8_t *from, size_t from_len, const uint8_t *to,
    size_t to_len) {
    REQUIRES(values_len % (instance->node_bytes * from_len) == 0 && to_len == from_len);
    REQUIRES(instance->suite != Suite_K2sn && from_len <= MAX_CHAINS);
    REQUIRES(tree->kind != TreeKind_Fors && values_len < ((size_t)1 << 31));
    if (instance->form == Form_Laned) {
        hash_chains_laned(values, values_len, instance, tree, key_pair, from, from_len, to, to_len);
        return;
    }
    const size_t n = instance->node_bytes;
    uint8_t before[MAX_SEED_BYTES];
    memset(before, 0, MAX_SEED_BYTES);
    for (size_t k = 0; k < values_len / n; k++) {
        const size_t c = k % from_len;
        uint8_t *value = values + n * k;
        const size_t value_len = n;
        for (uint8_t step = from[c], step_end = to[c]; step < step_end; step++) {
            Tweak tweak;
            chain_tweak(&tweak, key_pair + (uint32_t)(k / from_len), (uint32_t)c, step);
            memcpy(before, value, n);
            thash(value, value_len, instance, tree, &tweak, before, n);
        }
    }
    secret_wipe(before, sizeof before);
}
