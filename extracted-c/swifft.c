// Generated from spec/hacspec/src/swifft.rs by `make extract`. Do not edit.
#include "swifft.h"

// `powers[k]` = ω^k mod q.
void omega_powers(uint16_t result[restrict 2 * SWIFFT_N]) {
    uint16_t powers[2 * SWIFFT_N];
    memset(powers, 0, 2 * SWIFFT_N * sizeof(uint16_t));
    uint32_t power = 1;
    for (size_t k = 0; k < 2 * SWIFFT_N; k++) {
        powers[k] = (uint16_t)power;
        power = power * SWIFFT_OMEGA % SWIFFT_Q;
    }
    memcpy(result, powers, 2 * SWIFFT_N * sizeof(uint16_t));
}

// e(p), the power of X that input position p multiplies: the reversal of p's six bits.
size_t swifft_e(size_t p) {
    REQUIRES(p < SWIFFT_N);
    return 32 * (p % 2) + 16 * (p / 2 % 2) + 8 * (p / 4 % 2) + 4 * (p / 8 % 2) + 2 * (p / 16 % 2) +
        p / 32;
}

// gSWIFFT: `G_a(x)[i] = Σ_r a[r][i] · Σ_p x[64r + p] · ω^((2i + 1)·e(p)) mod q`, in 0..=256.
void gswifft(uint16_t result[restrict SWIFFT_N], const uint16_t *a, size_t a_len, const uint8_t *x,
    size_t x_len) {
    REQUIRES(a_len == x_len && x_len % SWIFFT_N == 0);
    REQUIRES(x_len <= SWIFFT_N * SWIFFT_MAX_ROWS);
    uint16_t powers[2 * SWIFFT_N];
    omega_powers(powers);
    uint16_t z[SWIFFT_N];
    memset(z, 0, SWIFFT_N * sizeof(uint16_t));
    for (size_t i = 0; i < SWIFFT_N; i++) {
        uint16_t weight[SWIFFT_N];
        memset(weight, 0, SWIFFT_N * sizeof(uint16_t));
        for (size_t p = 0; p < SWIFFT_N; p++) {
            weight[p] = powers[(2 * i + 1) * swifft_e(p) % (2 * SWIFFT_N)];
        }
        uint32_t sum = 0;
        for (size_t r = 0; r < x_len / SWIFFT_N; r++) {
            uint32_t row = 0;
            for (size_t p = 0; p < SWIFFT_N; p++) {
                // Below 2^22, so it never wraps. Saying so spares the innermost loop its check.
                row += (uint32_t)x[SWIFFT_N * r + p] * (uint32_t)weight[p];
            }
            sum += (uint32_t)a[SWIFFT_N * r + i] * (row % SWIFFT_Q);
        }
        z[i] = (uint16_t)(sum % SWIFFT_Q);
    }
    memcpy(result, z, SWIFFT_N * sizeof(uint16_t));
}

// SWIFFT: `H_a(s) = G_a(bits(s))`, for a string of 8m bytes.
void swifft(uint16_t result[restrict SWIFFT_N], const uint16_t *a, size_t a_len, const uint8_t *s,
    size_t s_len) {
    REQUIRES(a_len == 8 * s_len && s_len % 8 == 0 && s_len <= 8 * SWIFFT_MAX_ROWS);
    uint8_t x[SWIFFT_N * SWIFFT_MAX_ROWS];
    memset(x, 0, SWIFFT_N * SWIFFT_MAX_ROWS);
    for (size_t p = 0; p < 8 * s_len; p++) {
        x[p] = bit_of(s, s_len, p);
    }
    gswifft(result, a, a_len, x, 8 * s_len);
    secret_wipe(x, sizeof x);
}

// mat(s), the key that 64m bytes fill by columns: `a[r][i] = s[m·i + r]`.
void mat(uint16_t *restrict a, size_t a_len, const uint8_t *s, size_t s_len) {
    REQUIRES(a_len == s_len && s_len % SWIFFT_N == 0);
    const size_t m = s_len / SWIFFT_N;
    for (size_t k = 0; k < s_len; k++) {
        a[k] = (uint16_t)s[m * (k % SWIFFT_N) + k / SWIFFT_N];
    }
}

// pack9: the 72 little-endian bytes of `Σ z[i]·2^(9i)`, for fields below 512.
void pack9(uint8_t result[restrict PACK9_BYTES], const uint16_t z[SWIFFT_N]) {
    uint8_t packed[PACK9_BYTES];
    memset(packed, 0, PACK9_BYTES);
    for (size_t i = 0; i < SWIFFT_N; i++) {
        const uint16_t field = (uint16_t)((uint32_t)z[i] << (i % 8));
        packed[9 * i / 8] = (uint8_t)(packed[9 * i / 8] | (uint8_t)field);
        packed[9 * i / 8 + 1] = (uint8_t)(uint16_t)(field >> 8);
    }
    memcpy(result, packed, PACK9_BYTES);
}

// The inverse of pack9. Its fields lie in 0..=511, so not all are values of SWIFFT.
void unpack9(uint16_t result[restrict SWIFFT_N], const uint8_t packed[PACK9_BYTES]) {
    uint16_t z[SWIFFT_N];
    memset(z, 0, SWIFFT_N * sizeof(uint16_t));
    for (size_t i = 0; i < SWIFFT_N; i++) {
        const uint16_t pair = (uint16_t)((uint16_t)packed[9 * i / 8] |
            (uint16_t)((uint32_t)(uint16_t)packed[9 * i / 8 + 1] << 8));
        z[i] = (uint16_t)((uint16_t)(pair >> (i % 8)) & 511);
    }
    memcpy(result, z, SWIFFT_N * sizeof(uint16_t));
}

// `pack9(H_mat(s)(x))`: SWIFFT from bytes to bytes, which each lane of a SWIFFT kernel computes.
void swifft_packed(uint8_t result[restrict PACK9_BYTES], const uint8_t *s, size_t s_len,
    const uint8_t *x, size_t x_len) {
    REQUIRES(s_len == 8 * x_len && x_len % 8 == 0 && x_len <= 8 * SWIFFT_MAX_ROWS);
    uint16_t a[SWIFFT_N * SWIFFT_MAX_ROWS];
    memset(a, 0, SWIFFT_N * SWIFFT_MAX_ROWS * sizeof(uint16_t));
    mat(a, s_len, s, s_len);
    uint16_t z[SWIFFT_N];
    swifft(z, a, s_len, x, x_len);
    pack9(result, z);
}
