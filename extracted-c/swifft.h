// Generated from spec/hacspec/src/swifft.rs by `make extract`. Do not edit.
//
// SWIFFT and gSWIFFT over Z_257[X]/(X^64 + 1), and the encoding of their outputs.
//
// A key with m rows is a matrix `a[r][i]`, stored by rows at `a[64r + i]`. Keys and outputs both
// live in the evaluation domain, so the key is never transformed and nothing is transformed back.
#ifndef HG_SPEC_SWIFFT_H
#define HG_SPEC_SWIFFT_H

#include "prelude.h"

// n, the degree of the ring.
#define SWIFFT_N ((size_t)64)

// q, the modulus.
#define SWIFFT_Q (257u)

// ω, which has order 128 modulo q.
#define SWIFFT_OMEGA (42u)

// The most rows that a key may have.
#define SWIFFT_MAX_ROWS ((size_t)32)

// The length of pack9's output.
#define PACK9_BYTES ((size_t)72)

// `powers[k]` = ω^k mod q.
#define omega_powers hg_spec_omega_powers
void omega_powers(uint16_t result[restrict 2 * SWIFFT_N]);

// e(p), the power of X that input position p multiplies: the reversal of p's six bits.
#define swifft_e hg_spec_swifft_e
size_t swifft_e(size_t p);

// gSWIFFT: `G_a(x)[i] = Σ_r a[r][i] · Σ_p x[64r + p] · ω^((2i + 1)·e(p)) mod q`, in 0..=256.
#define gswifft hg_spec_gswifft
void gswifft(uint16_t result[restrict SWIFFT_N], const uint16_t *a, size_t a_len, const uint8_t *x,
    size_t x_len);

// Bit p of a byte string, counted from the least significant bit of its first byte.
static inline uint8_t bit_of(const uint8_t *s, size_t s_len, size_t p) {
    REQUIRES(p / 8 < s_len);
    return (uint8_t)((uint8_t)(s[p / 8] >> (p % 8)) & 1);
}

// SWIFFT: `H_a(s) = G_a(bits(s))`, for a string of 8m bytes.
#define swifft hg_spec_swifft
void swifft(uint16_t result[restrict SWIFFT_N], const uint16_t *a, size_t a_len, const uint8_t *s,
    size_t s_len);

// mat(s), the key that 64m bytes fill by columns: `a[r][i] = s[m·i + r]`.
#define mat hg_spec_mat
void mat(uint16_t *restrict a, size_t a_len, const uint8_t *s, size_t s_len);

// pack9: the 72 little-endian bytes of `Σ z[i]·2^(9i)`, for fields below 512.
#define pack9 hg_spec_pack9
void pack9(uint8_t result[restrict PACK9_BYTES], const uint16_t z[SWIFFT_N]);

// The inverse of pack9. Its fields lie in 0..=511, so not all are values of SWIFFT.
#define unpack9 hg_spec_unpack9
void unpack9(uint16_t result[restrict SWIFFT_N], const uint8_t packed[PACK9_BYTES]);

// `pack9(H_mat(s)(x))`: SWIFFT from bytes to bytes, which each lane of a SWIFFT kernel computes.
#define swifft_packed hg_spec_swifft_packed
void swifft_packed(uint8_t result[restrict PACK9_BYTES], const uint8_t *s, size_t s_len,
    const uint8_t *x, size_t x_len);

#endif
