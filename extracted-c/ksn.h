// Generated from spec/hacspec/src/ksn.rs by `make extract`. Do not edit.
//
// The one-time signatures of K2SN-MSS. Key i has 262 secrets x_ij, each expanded from a seed
// s_ij, and publishes their hashes y_ij. A digest selects the subset B of them that a signature
// opens (OPEN) or adds up (SUM).
#ifndef HG_SPEC_KSN_H
#define HG_SPEC_KSN_H

#include "batch.h"
#include "bytes.h"
#include "cff.h"
#include "instance.h"
#include "k2sn_hash.h"
#include "k2sn_params.h"
#include "prelude.h"
#include "swifft.h"
#include "swifft_kernels.h"

// `s_i0 ‖ … ‖ s_i261 = S(SK, 0, 0, i, 0, 8384)`.
#define ksn_seeds hg_spec_ksn_seeds
void ksn_seeds(uint8_t seeds[restrict KSN_SEEDS_BYTES], const Instance *instance,
    const uint8_t sk[MAX_SEED_BYTES], uint32_t i);

// `S(PUB, 2, 0, i, 0, 1024)`, of which the key A_i is the matrix.
#define ksn_a hg_spec_ksn_a
void ksn_a(uint8_t result[restrict KSN_SIGMA_BYTES], const Instance *instance, uint32_t i);

// The one-time public key `y_i0 ‖ … ‖ y_i261`.
#define ksn_public_key hg_spec_ksn_public_key
void ksn_public_key(uint8_t y[restrict KSN_Y_BYTES], const Instance *instance,
    const uint8_t sk[MAX_SEED_BYTES], uint32_t i);

// Signs `digest` with one-time key i.
#define ksn_sign hg_spec_ksn_sign
void ksn_sign(uint8_t *restrict body, size_t body_len, const Instance *instance,
    const uint8_t sk[MAX_SEED_BYTES], uint32_t i, const uint8_t digest[32]);

// Sets `y` to the one-time public key under which `body` signs `digest`, if there is one.
#define ksn_recover hg_spec_ksn_recover
bool ksn_recover(uint8_t y[restrict KSN_Y_BYTES], const Instance *instance, uint32_t i,
    const uint8_t digest[32], const uint8_t *body, size_t body_len);

#endif
