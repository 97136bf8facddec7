// Generated from spec/hacspec/src/ksn.rs by `make extract`. Do not edit.
#include "ksn.h"

// Where the y_ij for j ∉ B start in the body of an OPEN signature.
#define OPEN_Y_START (CFF_W * SEED_BYTES)

static void ksn_hash_all(uint8_t y[restrict KSN_Y_BYTES], const Instance *instance,
    const uint8_t seeds[KSN_SEEDS_BYTES], uint32_t i);

static void ksn_sign_open(uint8_t *restrict body, size_t body_len, const Instance *instance,
    const uint8_t seeds[KSN_SEEDS_BYTES], uint32_t i, const uint16_t subset[CFF_W]);

static void ksn_recover_open(uint8_t y[restrict KSN_Y_BYTES], const Instance *instance, uint32_t i,
    const uint16_t subset[CFF_W], const uint8_t *body, size_t body_len);

static bool ksn_sum_holds(const Instance *instance, uint32_t i, const uint16_t subset[CFF_W],
    const uint8_t sigma[KSN_SIGMA_BYTES], const uint8_t y[KSN_Y_BYTES]);

// `s_i0 ‖ … ‖ s_i261 = S(SK, 0, 0, i, 0, 8384)`.
void ksn_seeds(uint8_t seeds[restrict KSN_SEEDS_BYTES], const Instance *instance,
    const uint8_t sk[MAX_SEED_BYTES], uint32_t i) {
    uint8_t nonce[12];
    k2sn_nonce(nonce, instance, K2snType_Seeds, 0, i, 0);
    key_stream(seeds, KSN_SEEDS_BYTES, instance->form, sk, nonce);
}

// `S(PUB, 2, 0, i, 0, 1024)`, of which the key A_i is the matrix.
void ksn_a(uint8_t result[restrict KSN_SIGMA_BYTES], const Instance *instance, uint32_t i) {
    uint8_t nonce[12];
    k2sn_nonce(nonce, instance, K2snType_OneTimeKey, 0, i, 0);
    uint8_t a[KSN_SIGMA_BYTES];
    memset(a, 0, KSN_SIGMA_BYTES);
    key_stream(a, KSN_SIGMA_BYTES, instance->form, instance->public_seed, nonce);
    memcpy(result, a, KSN_SIGMA_BYTES);
}

// Hashes all secrets of key i.
static void ksn_hash_all(uint8_t y[restrict KSN_Y_BYTES], const Instance *instance,
    const uint8_t seeds[KSN_SEEDS_BYTES], uint32_t i) {
    uint8_t a[KSN_SIGMA_BYTES];
    ksn_a(a, instance, i);
    uint16_t all[CFF_T];
    memset(all, 0, CFF_T * sizeof(uint16_t));
    for (size_t j = 0; j < CFF_T; j++) {
        all[j] = (uint16_t)j;
    }
    ksn_public_values(y, instance, a, seeds, i, all, CFF_T);
}

// The one-time public key `y_i0 ‖ … ‖ y_i261`.
void ksn_public_key(uint8_t y[restrict KSN_Y_BYTES], const Instance *instance,
    const uint8_t sk[MAX_SEED_BYTES], uint32_t i) {
    uint8_t seeds[KSN_SEEDS_BYTES];
    memset(seeds, 0, KSN_SEEDS_BYTES);
    ksn_seeds(seeds, instance, sk, i);
    ksn_hash_all(y, instance, seeds, i);
    declassify(y, KSN_Y_BYTES);
    secret_wipe(seeds, sizeof seeds);
}

// The body of an OPEN signature: s_ij for j ∈ B, then y_ij for j ∉ B.
static void ksn_sign_open(uint8_t *restrict body, size_t body_len, const Instance *instance,
    const uint8_t seeds[KSN_SEEDS_BYTES], uint32_t i, const uint16_t subset[CFF_W]) {
    REQUIRES(body_len == ksn_body_bytes(K2SN_OPEN));
    uint8_t a[KSN_SIGMA_BYTES];
    ksn_a(a, instance, i);
    Subset others;
    cff_complement(others, subset);
    uint8_t y[KSN_Y_BYTES];
    memset(y, 0, KSN_Y_BYTES);
    ksn_public_values(y, instance, a, seeds, i, others, CFF_W);
    for (size_t k = 0; k < CFF_W; k++) {
        copy_item(body, body_len, k, seeds, KSN_SEEDS_BYTES, (size_t)subset[k], SEED_BYTES);
        copy_item(body + OPEN_Y_START, body_len - OPEN_Y_START, k, y, KSN_Y_BYTES,
            (size_t)others[k], K2SN_NODE_BYTES);
    }
}

// Signs `digest` with one-time key i.
void ksn_sign(uint8_t *restrict body, size_t body_len, const Instance *instance,
    const uint8_t sk[MAX_SEED_BYTES], uint32_t i, const uint8_t digest[32]) {
    REQUIRES(body_len == ksn_body_bytes(instance->mode));
    Subset subset;
    cff_unrank(subset, digest);
    uint8_t seeds[KSN_SEEDS_BYTES];
    memset(seeds, 0, KSN_SEEDS_BYTES);
    ksn_seeds(seeds, instance, sk, i);
    if (instance->mode == K2SN_OPEN) {
        ksn_sign_open(body, body_len, instance, seeds, i, subset);
    } else {
        ksn_sigma(body, instance, seeds, i, subset, CFF_W);
        ksn_hash_all(body + KSN_SIGMA_BYTES, instance, seeds, i);
    }
    declassify(body, body_len);
    secret_wipe(seeds, sizeof seeds);
}

// The one-time public key of an OPEN body: the opened seeds hashed, and the rest as it stands.
static void ksn_recover_open(uint8_t y[restrict KSN_Y_BYTES], const Instance *instance, uint32_t i,
    const uint16_t subset[CFF_W], const uint8_t *body, size_t body_len) {
    REQUIRES(body_len == ksn_body_bytes(K2SN_OPEN));
    uint8_t a[KSN_SIGMA_BYTES];
    ksn_a(a, instance, i);
    Subset others;
    cff_complement(others, subset);
    uint8_t seeds[KSN_SEEDS_BYTES];
    memset(seeds, 0, KSN_SEEDS_BYTES);
    for (size_t k = 0; k < CFF_W; k++) {
        copy_item(seeds, KSN_SEEDS_BYTES, (size_t)subset[k], body, body_len, k, SEED_BYTES);
        copy_item(y, KSN_Y_BYTES, (size_t)others[k], body + OPEN_Y_START, body_len - OPEN_Y_START,
            k, K2SN_NODE_BYTES);
    }
    ksn_public_values(y, instance, a, seeds, i, subset, CFF_W);
}

// Whether σ ≤ 131 and y ≤ 256 throughout, and `G_A(σ) = Σ_(j∈B) y_j` in every coordinate.
static bool ksn_sum_holds(const Instance *instance, uint32_t i, const uint16_t subset[CFF_W],
    const uint8_t sigma[KSN_SIGMA_BYTES], const uint8_t y[KSN_Y_BYTES]) {
    for (size_t p = 0; p < KSN_SIGMA_BYTES; p++) {
        if ((size_t)sigma[p] > CFF_W) {
            return false;
        }
    }
    uint32_t sum[SWIFFT_N];
    memset(sum, 0, SWIFFT_N * sizeof(uint32_t));
    uint16_t largest = 0;
    size_t passed = 0;
    for (size_t j = 0; j < CFF_T; j++) {
        uint16_t fields[SWIFFT_N];
        unpack9(fields, y + K2SN_NODE_BYTES * j);
        for (size_t k = 0; k < SWIFFT_N; k++) {
            largest = (uint16_t)((fields[k] > largest) ? fields[k] : largest);
        }
        if (passed < CFF_W && (size_t)subset[passed] == j) {
            passed += 1;
            for (size_t k = 0; k < SWIFFT_N; k++) {
                sum[k] += (uint32_t)fields[k];
            }
        }
    }
    if ((uint32_t)largest >= SWIFFT_Q) {
        return false;
    }

    uint8_t s[KSN_SIGMA_BYTES];
    ksn_a(s, instance, i);
    uint16_t a[KSN_SIGMA_BYTES];
    memset(a, 0, KSN_SIGMA_BYTES * sizeof(uint16_t));
    mat(a, KSN_SIGMA_BYTES, s, KSN_SIGMA_BYTES);
    uint16_t z[SWIFFT_N];
    memset(z, 0, SWIFFT_N * sizeof(uint16_t));
    if (instance->form == Form_Definition) {
        uint16_t value1_[SWIFFT_N];
        gswifft(value1_, a, KSN_SIGMA_BYTES, sigma, KSN_SIGMA_BYTES);
        memcpy(z, value1_, SWIFFT_N * sizeof(uint16_t));
        secret_wipe(value1_, sizeof value1_);
    } else {
        gswifft16(z, a, sigma);
    }
    for (size_t k = 0; k < SWIFFT_N; k++) {
        if ((uint32_t)z[k] != sum[k] % SWIFFT_Q) {
            return false;
        }
    }
    return true;
}

// Sets `y` to the one-time public key under which `body` signs `digest`, if there is one.
bool ksn_recover(uint8_t y[restrict KSN_Y_BYTES], const Instance *instance, uint32_t i,
    const uint8_t digest[32], const uint8_t *body, size_t body_len) {
    REQUIRES(body_len == ksn_body_bytes(instance->mode));
    Subset subset;
    cff_unrank(subset, digest);
    if (instance->mode == K2SN_OPEN) {
        ksn_recover_open(y, instance, i, subset, body, body_len);
        return true;
    } else {
        memcpy(y, body + KSN_SIGMA_BYTES, KSN_Y_BYTES);
        return ksn_sum_holds(instance, i, subset, body, y);
    }
}
