// Generated from spec/hacspec/src/fors.rs by `make extract`. Do not edit.
#include "fors.h"

// fors_skGen (algorithm 14).
void fors_secret(uint8_t *restrict secret, size_t secret_len, const Instance *instance,
    const uint8_t sk[SEED_BYTES], const Tree *tree, uint32_t index) {
    Adrs adrs;
    slh_adrs(adrs, tree, SlhType_ForsPrf, tree->key_pair, 0, index);
    slh_hash(secret, secret_len, instance, adrs, sk, instance->node_bytes);
}

// The leaf above a secret.
void fors_leaf_of(uint8_t *restrict leaf, size_t leaf_len, const Instance *instance,
    const Tree *tree, uint32_t index, const uint8_t *secret, size_t secret_len) {
    Adrs adrs;
    slh_adrs(adrs, tree, SlhType_ForsTree, tree->key_pair, 0, index);
    slh_hash(leaf, leaf_len, instance, adrs, secret, secret_len);
}

// Leaf `index`, from the secret seed.
void fors_leaf(uint8_t *restrict leaf, size_t leaf_len, const Instance *instance,
    const uint8_t sk[SEED_BYTES], const Tree *tree, uint32_t index) {
    uint8_t secret[SEED_BYTES];
    memset(secret, 0, SEED_BYTES);
    fors_secret(secret, instance->node_bytes, instance, sk, tree, index);
    fors_leaf_of(leaf, leaf_len, instance, tree, index, secret, instance->node_bytes);
    declassify(leaf, leaf_len);
    secret_wipe(secret, sizeof secret);
}

// The public key, from the roots of the k trees.
void fors_public_key(uint8_t *restrict pk, size_t pk_len, const Instance *instance,
    const Tree *tree, const uint8_t *roots, size_t roots_len) {
    Adrs adrs;
    slh_adrs(adrs, tree, SlhType_ForsRoots, tree->key_pair, 0, 0);
    slh_hash(pk, pk_len, instance, adrs, roots, roots_len);
}
