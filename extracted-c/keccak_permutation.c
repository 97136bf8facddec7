// Generated from spec/hacspec/src/keccak_permutation.rs by `make extract`. Do not edit.
#include "keccak_permutation.h"

// The round constants of ι (section 3.2.5).
static const uint64_t KECCAK_RC[24] = {0x1, 0x8082, UINT64_C(0x800000000000808a),
    UINT64_C(0x8000000080008000), 0x808b, UINT64_C(0x80000001), UINT64_C(0x8000000080008081),
    UINT64_C(0x8000000000008009), 0x8a, 0x88, UINT64_C(0x80008009), UINT64_C(0x8000000a),
    UINT64_C(0x8000808b), UINT64_C(0x800000000000008b), UINT64_C(0x8000000000008089),
    UINT64_C(0x8000000000008003), UINT64_C(0x8000000000008002), UINT64_C(0x8000000000000080),
    0x800a, UINT64_C(0x800000008000000a), UINT64_C(0x8000000080008081),
    UINT64_C(0x8000000000008080), UINT64_C(0x80000001), UINT64_C(0x8000000080008008)};

// The offsets of ρ, for lane (x, y) at x + 5y (section 3.2.2).
static const uint32_t KECCAK_RHO[25] = {0, 1, 62, 28, 27, 36, 44, 6, 55, 20, 3, 10, 43, 25, 39, 41,
    45, 15, 21, 8, 18, 2, 61, 56, 14};

// Keccak-f with 1600 bits (section 3.3).
void keccak_f1600(uint64_t a[restrict 25]) {
    uint64_t c[5];
    memset(c, 0, 5 * sizeof(uint64_t));
    uint64_t b[25];
    memset(b, 0, 25 * sizeof(uint64_t));
    for (size_t round = 0; round < 24; round++) {
        // θ, ρ and π.
        for (size_t x = 0; x < 5; x++) {
            c[x] = a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20];
        }
        for (size_t x = 0; x < 5; x++) {
            const uint64_t d = c[(x + 4) % 5] ^ rotate_left64(c[(x + 1) % 5], 1);
            for (size_t y = 0; y < 5; y++) {
                b[y + 5 * ((2 * x + 3 * y) % 5)] = rotate_left64(a[x + 5 * y] ^ d,
                    KECCAK_RHO[x + 5 * y]);
            }
        }
        // χ and ι.
        for (size_t y = 0; y < 5; y++) {
            for (size_t x = 0; x < 5; x++) {
                a[x + 5 * y] = b[x + 5 * y] ^ (~b[(x + 1) % 5 + 5 * y] & b[(x + 2) % 5 + 5 * y]);
            }
        }
        a[0] ^= KECCAK_RC[round];
    }
    secret_wipe(b, sizeof b);
    secret_wipe(c, sizeof c);
}
