// Generated from spec/hacspec/src/slh_params.rs by `make extract`. Do not edit.
#include "slh_params.h"

// The parameter sets.
const SlhSet SLH_SETS[SLH_SET_COUNT] = {
    {.name = "SLH-DSA-SHA2-128s", .status = Status_Standard, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhSha2, .hash = HASH_SHA256, .oid = 20, .n = 16, .h = 63, .d = 7, .a = 12,
        .k = 14, .log_w = 4, .w = 0, .len = 0},
    {.name = "SLH-DSA-SHA2-128f", .status = Status_Standard, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhSha2, .hash = HASH_SHA256, .oid = 21, .n = 16, .h = 66, .d = 22, .a = 6,
        .k = 33, .log_w = 4, .w = 0, .len = 0},
    {.name = "SLH-DSA-SHA2-192s", .status = Status_Standard, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhSha2, .hash = HASH_SHA256, .oid = 22, .n = 24, .h = 63, .d = 7, .a = 14,
        .k = 17, .log_w = 4, .w = 0, .len = 0},
    {.name = "SLH-DSA-SHA2-192f", .status = Status_Standard, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhSha2, .hash = HASH_SHA256, .oid = 23, .n = 24, .h = 66, .d = 22, .a = 8,
        .k = 33, .log_w = 4, .w = 0, .len = 0},
    {.name = "SLH-DSA-SHA2-256s", .status = Status_Standard, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhSha2, .hash = HASH_SHA256, .oid = 24, .n = 32, .h = 64, .d = 8, .a = 14,
        .k = 22, .log_w = 4, .w = 0, .len = 0},
    {.name = "SLH-DSA-SHA2-256f", .status = Status_Standard, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhSha2, .hash = HASH_SHA256, .oid = 25, .n = 32, .h = 68, .d = 17, .a = 9,
        .k = 35, .log_w = 4, .w = 0, .len = 0},
    {.name = "SLH-DSA-SHAKE-128s", .status = Status_Standard, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhShake, .hash = HASH_SHAKE256, .oid = 26, .n = 16, .h = 63, .d = 7,
        .a = 12, .k = 14, .log_w = 4, .w = 0, .len = 0},
    {.name = "SLH-DSA-SHAKE-128f", .status = Status_Standard, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhShake, .hash = HASH_SHAKE256, .oid = 27, .n = 16, .h = 66, .d = 22,
        .a = 6, .k = 33, .log_w = 4, .w = 0, .len = 0},
    {.name = "SLH-DSA-SHAKE-192s", .status = Status_Standard, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhShake, .hash = HASH_SHAKE256, .oid = 28, .n = 24, .h = 63, .d = 7,
        .a = 14, .k = 17, .log_w = 4, .w = 0, .len = 0},
    {.name = "SLH-DSA-SHAKE-192f", .status = Status_Standard, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhShake, .hash = HASH_SHAKE256, .oid = 29, .n = 24, .h = 66, .d = 22,
        .a = 8, .k = 33, .log_w = 4, .w = 0, .len = 0},
    {.name = "SLH-DSA-SHAKE-256s", .status = Status_Standard, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhShake, .hash = HASH_SHAKE256, .oid = 30, .n = 32, .h = 64, .d = 8,
        .a = 14, .k = 22, .log_w = 4, .w = 0, .len = 0},
    {.name = "SLH-DSA-SHAKE-256f", .status = Status_Standard, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhShake, .hash = HASH_SHAKE256, .oid = 31, .n = 32, .h = 68, .d = 17,
        .a = 9, .k = 35, .log_w = 4, .w = 0, .len = 0},
    {.name = "SLH-DSA-SHA2-128-24", .status = Status_Draft, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhSha2, .hash = HASH_SHA256, .oid = 0, .n = 16, .h = 22, .d = 1, .a = 24,
        .k = 6, .log_w = 2, .w = 0, .len = 0},
    {.name = "SLH-DSA-SHA2-192-24", .status = Status_Draft, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhSha2, .hash = HASH_SHA256, .oid = 0, .n = 24, .h = 21, .d = 1, .a = 25,
        .k = 9, .log_w = 3, .w = 0, .len = 0},
    {.name = "SLH-DSA-SHA2-256-24", .status = Status_Draft, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhSha2, .hash = HASH_SHA256, .oid = 0, .n = 32, .h = 21, .d = 1, .a = 25,
        .k = 12, .log_w = 2, .w = 0, .len = 0},
    {.name = "SLH-DSA-SHAKE-128-24", .status = Status_Draft, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhShake, .hash = HASH_SHAKE256, .oid = 0, .n = 16, .h = 22, .d = 1,
        .a = 24, .k = 6, .log_w = 2, .w = 0, .len = 0},
    {.name = "SLH-DSA-SHAKE-192-24", .status = Status_Draft, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhShake, .hash = HASH_SHAKE256, .oid = 0, .n = 24, .h = 21, .d = 1,
        .a = 25, .k = 9, .log_w = 3, .w = 0, .len = 0},
    {.name = "SLH-DSA-SHAKE-256-24", .status = Status_Draft, .variant = SlhVariant_Fips205,
        .suite = Suite_SlhShake, .hash = HASH_SHAKE256, .oid = 0, .n = 32, .h = 21, .d = 1,
        .a = 25, .k = 12, .log_w = 2, .w = 0, .len = 0},
};

// h′, the height of one tree of the hypertree.
size_t slh_tree_height(const SlhSet *set) {
    return set->h / set->d;
}

// len, the number of chains of a one-time key.
size_t slh_chains(const SlhSet *set) {
    if (set->variant == SlhVariant_Alpha) {
        return set->len;
    } else {
        return wots_chains(set->n, set->log_w);
    }
}

// m, the length of the message digest.
size_t slh_digest_bytes(const SlhSet *set) {
    return (set->k * set->a + 7) / 8 + (set->h - slh_tree_height(set) + 7) / 8 +
        (slh_tree_height(set) + 7) / 8;
}

// The length of the parts of d layers. Proofs take its several forms from here.
size_t slh_layers_bytes(size_t n, size_t d, size_t len, size_t height) {
    REQUIRES(n > 0 && n <= SLH_MAX_N && d <= 22 && len > 0 && len < ((size_t)1 << 9) && height <=
        MAX_HEIGHT);
    return d * (n * len + n * height);
}

// The length of a signature.
size_t slh_signature_bytes(const SlhSet *set) {
    return set->n * (1 + set->k * (1 + set->a) + set->h + set->d * slh_chains(set));
}
