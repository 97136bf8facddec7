// Generated from spec/hacspec/src/k2sn_hash.rs by `make extract`. Do not edit.
//
// The keyed functions of K2SN-MSS, one at a time: its streams, one-time values and node hash.
#ifndef HG_SPEC_K2SN_HASH_H
#define HG_SPEC_K2SN_HASH_H

#include "chacha20.h"
#include "instance.h"
#include "k2sn_params.h"
#include "prelude.h"
#include "swifft.h"

// The length of the 18-row key of a node.
#define K2SN_NODE_KEY_BYTES ((size_t)1152)

// The length of the key and the mask of a node.
#define K2SN_NODE_STREAM_BYTES (K2SN_NODE_KEY_BYTES + 2 * K2SN_NODE_BYTES)

// What a stream is for: the first byte of its nonce.
typedef enum K2snType {
    // The seeds s of a one-time key, under SK.
    K2snType_Seeds = 0,
    // The randomizer R of a signature, under SK.
    K2snType_Randomizer = 1,
    // The SWIFFT key A of a one-time key, under PUB.
    K2snType_OneTimeKey = 2,
    // The key and mask of a node of an L-tree, under PUB.
    K2snType_LTree = 3,
    // The key and mask of a node of the main tree, under PUB.
    K2snType_MainTree = 4,
    // A one-time secret x, under its seed.
    K2snType_Expansion = 5,
} K2snType;

// The nonce of S(k, type, l, i, u, n): type ‖ mode ‖ h ‖ l ‖ LE32(i) ‖ LE32(u).
#define k2sn_nonce hg_spec_k2sn_nonce
void k2sn_nonce(uint8_t result[restrict 12], const Instance *instance, K2snType kind, uint32_t l,
    uint32_t i, uint32_t u);

// `x_ij = S(s_ij, 5, 0, i, j, 128)`.
#define ksn_x hg_spec_ksn_x
void ksn_x(uint8_t result[restrict KSN_X_BYTES], const Instance *instance,
    const uint8_t s[SEED_BYTES], uint32_t i, uint32_t j);

// `y_ij = pack9(H_A(x_ij))`, where `A = mat(a)`.
#define ksn_y hg_spec_ksn_y
void ksn_y(uint8_t result[restrict K2SN_NODE_BYTES], const Instance *instance,
    const uint8_t a[KSN_SIGMA_BYTES], const uint8_t s[SEED_BYTES], uint32_t i, uint32_t j);

// `T(type, l, i, u, L, R) = pack9(H_mat(s[0:1152])((L ‖ R) ⊕ s[1152:1296]))`, where
// `s = S(PUB, type, l, i, u, 1296)`. Eighteen rows take both children whole.
#define k2sn_t hg_spec_k2sn_t
void k2sn_t(uint8_t result[restrict K2SN_NODE_BYTES], const Instance *instance, K2snType kind,
    uint32_t l, uint32_t i, uint32_t u, const uint8_t children[2 * K2SN_NODE_BYTES]);

#endif
