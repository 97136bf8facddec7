// Generated from spec/hacspec/src/fors.rs by `make extract`. Do not edit.
//
// The leaves and the public key of the few-time signature FORS (FIPS 205, section 8). Its trees
// are those of `merkle` and `treehash`.
#ifndef HG_SPEC_FORS_H
#define HG_SPEC_FORS_H

#include "instance.h"
#include "prelude.h"
#include "slh_hash.h"

// fors_skGen (algorithm 14).
#define fors_secret hg_spec_fors_secret
void fors_secret(uint8_t *restrict secret, size_t secret_len, const Instance *instance,
    const uint8_t sk[SEED_BYTES], const Tree *tree, uint32_t index);

// The leaf above a secret.
#define fors_leaf_of hg_spec_fors_leaf_of
void fors_leaf_of(uint8_t *restrict leaf, size_t leaf_len, const Instance *instance,
    const Tree *tree, uint32_t index, const uint8_t *secret, size_t secret_len);

// Leaf `index`, from the secret seed.
#define fors_leaf hg_spec_fors_leaf
void fors_leaf(uint8_t *restrict leaf, size_t leaf_len, const Instance *instance,
    const uint8_t sk[SEED_BYTES], const Tree *tree, uint32_t index);

// The public key, from the roots of the k trees.
#define fors_public_key hg_spec_fors_public_key
void fors_public_key(uint8_t *restrict pk, size_t pk_len, const Instance *instance,
    const Tree *tree, const uint8_t *roots, size_t roots_len);

#endif
