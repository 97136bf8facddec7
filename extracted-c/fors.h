// Generated from spec/hacspec/src/fors.rs by `make extract`. Do not edit.
//
// The leaves and the public key of the few-time signature FORS (FIPS 205, section 8). Its trees
// are those of `merkle` and `treehash`.
#ifndef HG_SPEC_FORS_H
#define HG_SPEC_FORS_H

#include "batch.h"
#include "bytes.h"
#include "instance.h"
#include "merkle.h"
#include "prelude.h"
#include "slh_hash.h"
#include "thash.h"
#include "tweak.h"

// The most trees of a key.
#define FORS_MAX_K ((size_t)37)

// fors_skGen (algorithm 14).
#define fors_secret hg_spec_fors_secret
void fors_secret(uint8_t *restrict secret, size_t secret_len, const Instance *instance,
    const uint8_t *sk, size_t sk_len, const Tree *tree, uint32_t index);

// The leaves from `first` on, from the secret seed.
#define fors_leaves hg_spec_fors_leaves
void fors_leaves(uint8_t *restrict leaves, size_t leaves_len, const Instance *instance,
    const uint8_t *sk, size_t sk_len, const Tree *tree, uint32_t first);

// The roots that a signature leads to, which opens leaf `indices[t]` of each tree t with a secret
// and a path (algorithm 17). All trees are climbed together.
#define fors_roots hg_spec_fors_roots
void fors_roots(uint8_t *restrict roots, size_t roots_len, const Instance *instance,
    const Tree *tree, const uint32_t *indices, size_t indices_len, const uint8_t *sig,
    size_t sig_len);

// The public key, from the roots of the k trees.
#define fors_public_key hg_spec_fors_public_key
void fors_public_key(uint8_t *restrict pk, size_t pk_len, const Instance *instance,
    const Tree *tree, const uint8_t *roots, size_t roots_len);

#endif
