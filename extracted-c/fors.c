// Generated from spec/hacspec/src/fors.rs by `make extract`. Do not edit.
#include "fors.h"

// The most bytes of leaves that are made at once.
#define FORS_LEAVES_BYTES ((size_t)4096)

// fors_skGen (algorithm 14).
void fors_secret(uint8_t *restrict secret, size_t secret_len, const Instance *instance,
    const uint8_t *sk, size_t sk_len, const Tree *tree, uint32_t index) {
    REQUIRES(secret_len == instance->node_bytes && sk_len == secret_len);
    REQUIRES(has_secrets(instance, tree, (uint64_t)tree->key_pair));
    Tweak tweak;
    secret_tweak(&tweak, tree->key_pair, index);
    thash(secret, secret_len, instance, tree, &tweak, sk, sk_len);
}

// The leaves from `first` on, from the secret seed.
void fors_leaves(uint8_t *restrict leaves, size_t leaves_len, const Instance *instance,
    const uint8_t *sk, size_t sk_len, const Tree *tree, uint32_t first) {
    REQUIRES(leaves_len > 0 && leaves_len <= FORS_LEAVES_BYTES);
    REQUIRES(sk_len == instance->node_bytes && leaves_len % sk_len == 0);
    REQUIRES(instance->suite != Suite_Xmss &&
        has_secrets(instance, tree, (uint64_t)tree->key_pair));
    const size_t length = leaves_len;
    const size_t count = length / instance->node_bytes;
    uint8_t secrets[FORS_LEAVES_BYTES];
    memset(secrets, 0, FORS_LEAVES_BYTES);
    Tweak secret;
    secret_tweak(&secret, tree->key_pair, first);
    hash_runs(secrets, length, instance, tree, &secret, count, sk, sk_len);
    Tweak leaf;
    node_tweak(&leaf, tree->key_pair, 0, first);
    hash_runs(leaves, leaves_len, instance, tree, &leaf, count, secrets, length);
    declassify(leaves, leaves_len);
    secret_wipe(secrets, sizeof secrets);
}

// The roots that a signature leads to, which opens leaf `indices[t]` of each tree t with a secret
// and a path (algorithm 17). All trees are climbed together.
void fors_roots(uint8_t *restrict roots, size_t roots_len, const Instance *instance,
    const Tree *tree, const uint32_t *indices, size_t indices_len, const uint8_t *sig,
    size_t sig_len) {
    REQUIRES(indices_len <= FORS_MAX_K && roots_len == instance->node_bytes * indices_len);
    REQUIRES(instance->node_bytes <= 32 && sig_len % roots_len == 0);
    REQUIRES(instance->suite != Suite_Xmss && sig_len / roots_len <= 32);
    REQUIRES(has_level(instance, tree, (uint32_t)(sig_len / roots_len - 1)));
    const size_t n = instance->node_bytes;
    const size_t k = indices_len;
    const size_t size = sig_len / k;
    uint8_t inputs[64 * FORS_MAX_K];
    memset(inputs, 0, 64 * FORS_MAX_K);
    uint32_t positions[FORS_MAX_K];
    memset(positions, 0, FORS_MAX_K * sizeof(uint32_t));
    for (uint32_t level = 0, level_end = (uint32_t)(size / n); level < level_end; level++) {
        for (size_t t = 0; t < k; t++) {
            positions[t] = indices[t] >> level;
            if (level == 0) {
                copy_short(inputs, 64 * FORS_MAX_K, n * t, sig, sig_len, size * t, n);
            } else {
                const uint8_t *path = sig + (size * t + n);
                const size_t path_len = size * (t + 1) - (size * t + n);
                merkle_pair(inputs + 2 * n * t, 2 * n * (t + 1) - 2 * n * t, roots + n * t, n,
                    path, path_len, indices[t], level - 1);
            }
        }
        Tweak first;
        node_tweak(&first, tree->key_pair, level, 0);
        const size_t length = (level == 0) ? (n * k) : (2 * n * k);
        hash_items(roots, roots_len, instance, tree, &first, k, positions, k, inputs, length);
    }
}

// The public key, from the roots of the k trees.
void fors_public_key(uint8_t *restrict pk, size_t pk_len, const Instance *instance,
    const Tree *tree, const uint8_t *roots, size_t roots_len) {
    REQUIRES(pk_len == instance->node_bytes && roots_len % pk_len == 0);
    REQUIRES(instance->suite != Suite_K2sn && instance->suite != Suite_Xmss && instance->suite !=
        Suite_Sphincs256);
    REQUIRES(!instance->robust || roots_len <= SLH_MAX_MASK_BYTES);
    Tweak tweak;
    public_key_tweak(&tweak, tree->key_pair);
    thash(pk, pk_len, instance, tree, &tweak, roots, roots_len);
}
