// Generated from spec/hacspec/src/k2sn_params.rs by `make extract`. Do not edit.
//
// The parameter sets of K2SN-MSS and their sizes.
#ifndef HG_SPEC_K2SN_PARAMS_H
#define HG_SPEC_K2SN_PARAMS_H

#include "cff.h"
#include "instance.h"
#include "prelude.h"
#include "swifft.h"

// The mode that reveals the seeds of the selected secrets.
#define K2SN_OPEN ((uint8_t)1)

// The mode that reveals the sum of the selected secrets, as the paper does. It is forgeable.
#define K2SN_SUM ((uint8_t)2)

// The length of a node, and of each y.
#define K2SN_NODE_BYTES (PACK9_BYTES)

// The length of SK ‖ PUB.
#define K2SN_SEED_BYTES (2 * SEED_BYTES)

// The length of mode ‖ h ‖ PUB ‖ root.
#define K2SN_PUBLIC_KEY_BYTES (2 + SEED_BYTES + K2SN_NODE_BYTES)

// The length of LE32(i) ‖ R_i, with which a signature starts.
#define K2SN_PREFIX_BYTES ((size_t)4 + 32)

// The length of a one-time secret x.
#define KSN_X_BYTES ((size_t)128)

// The length of σ, and the number of entries of the key A_i.
#define KSN_SIGMA_BYTES (8 * KSN_X_BYTES)

// The length of all seeds of a one-time key.
#define KSN_SEEDS_BYTES (CFF_T * SEED_BYTES)

// The length of a one-time public key.
#define KSN_Y_BYTES (CFF_T * K2SN_NODE_BYTES)

// A parameter set.
typedef struct K2snSet {
    // Its name.
    const char *name;
    // How far it can be trusted.
    Status status;
    // K2SN_OPEN or K2SN_SUM.
    uint8_t mode;
    // The height of its tree.
    uint8_t h;
} K2snSet;

// The number of parameter sets.
#define K2SN_SET_COUNT ((size_t)8)

// The parameter sets. Height 4 is meant for tests.
#define K2SN_SETS hg_spec_K2SN_SETS
extern const K2snSet K2SN_SETS[K2SN_SET_COUNT];

// The length of a one-time signature, the one-time public key included.
#define ksn_body_bytes hg_spec_ksn_body_bytes
size_t ksn_body_bytes(uint8_t mode);

// The length of a signature.
#define k2sn_signature_bytes hg_spec_k2sn_signature_bytes
size_t k2sn_signature_bytes(const K2snSet *set);

#endif
