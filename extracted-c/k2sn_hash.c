// Generated from spec/hacspec/src/k2sn_hash.rs by `make extract`. Do not edit.
#include "k2sn_hash.h"

// The nonce of S(k, type, l, i, u, n): type ‖ mode ‖ h ‖ l ‖ LE32(i) ‖ LE32(u).
void k2sn_nonce(uint8_t result[restrict 12], const Instance *instance, K2snType kind, uint32_t l,
    uint32_t i, uint32_t u) {
    uint8_t nonce[12];
    memset(nonce, 0, 12);
    nonce[0] = (uint8_t)kind;
    nonce[1] = instance->mode;
    nonce[2] = (uint8_t)instance->height;
    nonce[3] = (uint8_t)l;
    store_le32(nonce + 4, i);
    store_le32(nonce + 8, u);
    memcpy(result, nonce, 12);
}

// `x_ij = S(s_ij, 5, 0, i, j, 128)`.
void ksn_x(uint8_t result[restrict KSN_X_BYTES], const Instance *instance,
    const uint8_t s[SEED_BYTES], uint32_t i, uint32_t j) {
    uint8_t nonce[12];
    k2sn_nonce(nonce, instance, K2snType_Expansion, 0, i, j);
    uint8_t x[KSN_X_BYTES];
    memset(x, 0, KSN_X_BYTES);
    chacha20(x, KSN_X_BYTES, s, 0, nonce);
    memcpy(result, x, KSN_X_BYTES);
    secret_wipe(x, sizeof x);
}

// `y_ij = pack9(H_A(x_ij))`, where `A = mat(a)`.
void ksn_y(uint8_t result[restrict K2SN_NODE_BYTES], const Instance *instance,
    const uint8_t a[KSN_SIGMA_BYTES], const uint8_t s[SEED_BYTES], uint32_t i, uint32_t j) {
    uint8_t x[KSN_X_BYTES];
    ksn_x(x, instance, s, i, j);
    swifft_packed(result, a, KSN_SIGMA_BYTES, x, KSN_X_BYTES);
    secret_wipe(x, sizeof x);
}

// `T(type, l, i, u, L, R) = pack9(H_mat(s[0:1152])((L ‖ R) ⊕ s[1152:1296]))`, where
// `s = S(PUB, type, l, i, u, 1296)`. Eighteen rows take both children whole.
void k2sn_t(uint8_t result[restrict K2SN_NODE_BYTES], const Instance *instance, K2snType kind,
    uint32_t l, uint32_t i, uint32_t u, const uint8_t children[2 * K2SN_NODE_BYTES]) {
    uint8_t nonce[12];
    k2sn_nonce(nonce, instance, kind, l, i, u);
    uint8_t s[K2SN_NODE_STREAM_BYTES];
    memset(s, 0, K2SN_NODE_STREAM_BYTES);
    chacha20(s, K2SN_NODE_STREAM_BYTES, instance->public_seed, 0, nonce);
    uint8_t masked[2 * K2SN_NODE_BYTES];
    memcpy(masked, children, 2 * K2SN_NODE_BYTES);
    for (size_t k = 0; k < 2 * K2SN_NODE_BYTES; k++) {
        masked[k] = (uint8_t)(masked[k] ^ s[K2SN_NODE_KEY_BYTES + k]);
    }
    swifft_packed(result, s, K2SN_NODE_KEY_BYTES, masked, 2 * K2SN_NODE_BYTES);
}
