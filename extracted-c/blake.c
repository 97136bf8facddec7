// Generated from spec/hacspec/src/blake.rs by `make extract`. Do not edit.
#include "blake.h"

// The first 1024 bits of π after the point. BLAKE-256 cuts the first 512 into its 16 words.
static const uint64_t BLAKE_C[16] = {UINT64_C(0x243f6a8885a308d3), UINT64_C(0x13198a2e03707344),
    UINT64_C(0xa4093822299f31d0), UINT64_C(0x82efa98ec4e6c89), UINT64_C(0x452821e638d01377),
    UINT64_C(0xbe5466cf34e90c6c), UINT64_C(0xc0ac29b7c97c50dd), UINT64_C(0x3f84d5b5b5470917),
    UINT64_C(0x9216d5d98979fb1b), UINT64_C(0xd1310ba698dfb5ac), UINT64_C(0x2ffd72dbd01adfb7),
    UINT64_C(0xb8e1afed6a267e96), UINT64_C(0xba7c9045f12c7f99), UINT64_C(0x24a19947b3916cf7),
    UINT64_C(0x801f2e2858efc16), UINT64_C(0x636920d871574e69)};

// The ten permutations σ, one after the other. Round r takes number r mod 10.
static const uint8_t BLAKE_SIGMA[160] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 14,
    10, 4, 8, 9, 15, 13, 6, 1, 12, 0, 2, 11, 7, 5, 3, 11, 8, 12, 0, 5, 2, 15, 13, 10, 14, 3, 6, 7,
    1, 9, 4, 7, 9, 3, 1, 13, 12, 11, 14, 2, 6, 5, 10, 4, 0, 15, 8, 9, 0, 5, 7, 2, 4, 10, 15, 14, 1,
    11, 12, 6, 8, 3, 13, 2, 12, 6, 10, 0, 11, 8, 3, 4, 13, 7, 5, 15, 14, 1, 9, 12, 5, 1, 15, 14,
    13, 4, 10, 0, 7, 6, 3, 9, 2, 8, 11, 13, 11, 7, 14, 12, 1, 3, 9, 5, 0, 15, 4, 8, 6, 2, 10, 6,
    15, 14, 9, 11, 3, 0, 8, 12, 2, 13, 7, 1, 4, 10, 5, 10, 2, 8, 4, 7, 6, 1, 5, 15, 11, 9, 14, 3,
    12, 13, 0};

static inline size_t blake_sigma(size_t round, size_t k);

static inline size_t blake_word(size_t i, size_t row);

static inline uint32_t blake256_constant(size_t k);

static inline void blake256_g(uint32_t v[restrict 16], const uint32_t m[16], size_t round,
    size_t i);

static inline void blake512_g(uint64_t v[restrict 16], const uint64_t m[16], size_t round,
    size_t i);

// σ_round(k).
static inline size_t blake_sigma(size_t round, size_t k) {
    REQUIRES(k < 16);
    return (size_t)BLAKE_SIGMA[16 * (round % 10) + k];
}

// Where G_i finds its word of `row` in the state: G_0 to G_3 take columns, the others diagonals.
static inline size_t blake_word(size_t i, size_t row) {
    return 4 * row + (i + row * (i / 4)) % 4;
}

// BLAKE-256's constant c_k.
static inline uint32_t blake256_constant(size_t k) {
    REQUIRES(k < 16);
    return (uint32_t)(BLAKE_C[k / 2] >> (32 - 32 * (k % 2)));
}

// G_i of BLAKE-256. Rotations are to the left, so by 32 minus BLAKE's.
static inline void blake256_g(uint32_t v[restrict 16], const uint32_t m[16], size_t round,
    size_t i) {
    REQUIRES(i < 8);
    const size_t a = blake_word(i, 0);
    const size_t b = blake_word(i, 1);
    const size_t c = blake_word(i, 2);
    const size_t d = blake_word(i, 3);
    const size_t first = blake_sigma(round, 2 * i);
    const size_t second = blake_sigma(round, 2 * i + 1);
    v[a] = v[a] + (m[first] ^ blake256_constant(second)) + v[b];
    v[d] = rotate_left32(v[d] ^ v[a], 16);
    v[c] += v[d];
    v[b] = rotate_left32(v[b] ^ v[c], 20);
    v[a] = v[a] + (m[second] ^ blake256_constant(first)) + v[b];
    v[d] = rotate_left32(v[d] ^ v[a], 24);
    v[c] += v[d];
    v[b] = rotate_left32(v[b] ^ v[c], 25);
}

// One block of BLAKE-256. `bits` is the counter t: the bits of the message up to the end of this
// block, or 0 for a block of padding alone.
void blake256_compress(uint8_t next[restrict 32], const uint8_t state[32], const uint8_t block[64],
    uint64_t bits) {
    uint32_t m[16];
    memset(m, 0, 16 * sizeof(uint32_t));
    for (size_t k = 0; k < 16; k++) {
        m[k] = load_be32(block, 64, 4 * k);
    }
    uint32_t v[16];
    memset(v, 0, 16 * sizeof(uint32_t));
    for (size_t k = 0; k < 8; k++) {
        v[k] = load_be32(state, 32, 4 * k);
        v[8 + k] = blake256_constant(k);
    }
    for (size_t k = 0; k < 4; k++) {
        v[12 + k] ^= (uint32_t)(bits >> (32 * (k / 2)));
    }
    for (size_t round = 0; round < 14; round++) {
        for (size_t i = 0; i < 4; i++) {
            blake256_g(v, m, round, i);
        }
        for (size_t i = 4; i < 8; i++) {
            blake256_g(v, m, round, i);
        }
    }
    for (size_t k = 0; k < 8; k++) {
        store_be32(next, 32, 4 * k, load_be32(state, 32, 4 * k) ^ v[k] ^ v[8 + k]);
    }
    secret_wipe(v, sizeof v);
    secret_wipe(m, sizeof m);
}

// G_i of BLAKE-512.
static inline void blake512_g(uint64_t v[restrict 16], const uint64_t m[16], size_t round,
    size_t i) {
    REQUIRES(i < 8);
    const size_t a = blake_word(i, 0);
    const size_t b = blake_word(i, 1);
    const size_t c = blake_word(i, 2);
    const size_t d = blake_word(i, 3);
    const size_t first = blake_sigma(round, 2 * i);
    const size_t second = blake_sigma(round, 2 * i + 1);
    v[a] = v[a] + (m[first] ^ BLAKE_C[second]) + v[b];
    v[d] = rotate_left64(v[d] ^ v[a], 32);
    v[c] += v[d];
    v[b] = rotate_left64(v[b] ^ v[c], 39);
    v[a] = v[a] + (m[second] ^ BLAKE_C[first]) + v[b];
    v[d] = rotate_left64(v[d] ^ v[a], 48);
    v[c] += v[d];
    v[b] = rotate_left64(v[b] ^ v[c], 53);
}

// One block of BLAKE-512, arranged as blake256_compress is. The counter's upper word is zero.
void blake512_compress(uint8_t next[restrict 64], const uint8_t state[64],
    const uint8_t block[128], uint64_t bits) {
    uint64_t m[16];
    memset(m, 0, 16 * sizeof(uint64_t));
    for (size_t k = 0; k < 16; k++) {
        m[k] = load_be64(block, 128, 8 * k);
    }
    uint64_t v[16];
    memset(v, 0, 16 * sizeof(uint64_t));
    for (size_t k = 0; k < 8; k++) {
        v[k] = load_be64(state, 64, 8 * k);
        v[8 + k] = BLAKE_C[k];
    }
    v[12] ^= bits;
    v[13] ^= bits;
    for (size_t round = 0; round < 16; round++) {
        for (size_t i = 0; i < 4; i++) {
            blake512_g(v, m, round, i);
        }
        for (size_t i = 4; i < 8; i++) {
            blake512_g(v, m, round, i);
        }
    }
    for (size_t k = 0; k < 8; k++) {
        store_be64(next, 64, 8 * k, load_be64(state, 64, 8 * k) ^ v[k] ^ v[8 + k]);
    }
    secret_wipe(v, sizeof v);
    secret_wipe(m, sizeof m);
}
