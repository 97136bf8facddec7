// Generated from spec/hacspec/src/k2sn_params.rs by `make extract`. Do not edit.
#include "k2sn_params.h"

// The parameter sets. Height 4 is meant for tests.
const K2snSet K2SN_SETS[K2SN_SET_COUNT] = {
    {.name = "K2SN-OPEN-4", .status = Status_Research, .mode = K2SN_OPEN, .h = 4},
    {.name = "K2SN-OPEN-10", .status = Status_Research, .mode = K2SN_OPEN, .h = 10},
    {.name = "K2SN-OPEN-16", .status = Status_Research, .mode = K2SN_OPEN, .h = 16},
    {.name = "K2SN-OPEN-20", .status = Status_Research, .mode = K2SN_OPEN, .h = 20},
    {.name = "K2SN-SUM-4", .status = Status_Broken, .mode = K2SN_SUM, .h = 4},
    {.name = "K2SN-SUM-10", .status = Status_Broken, .mode = K2SN_SUM, .h = 10},
    {.name = "K2SN-SUM-16", .status = Status_Broken, .mode = K2SN_SUM, .h = 16},
    {.name = "K2SN-SUM-20", .status = Status_Broken, .mode = K2SN_SUM, .h = 20},
};

// The length of a one-time signature, the one-time public key included.
size_t ksn_body_bytes(uint8_t mode) {
    if (mode == K2SN_OPEN) {
        return CFF_W * SEED_BYTES + (CFF_T - CFF_W) * K2SN_NODE_BYTES;
    } else {
        return KSN_SIGMA_BYTES + KSN_Y_BYTES;
    }
}

// The length of a signature.
size_t k2sn_signature_bytes(const K2snSet *set) {
    return K2SN_PREFIX_BYTES + ksn_body_bytes(set->mode) + (size_t)set->h * K2SN_NODE_BYTES;
}
