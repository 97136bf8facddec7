// Generated from spec/hacspec/src/sha2_compress.rs by `make extract`. Do not edit.
#include "sha2_compress.h"

// The constants of section 4.2.3. SHA-256 takes the upper halves of the first 64.
static const uint64_t SHA2_K[80] = {UINT64_C(0x428a2f98d728ae22), UINT64_C(0x7137449123ef65cd),
    UINT64_C(0xb5c0fbcfec4d3b2f), UINT64_C(0xe9b5dba58189dbbc), UINT64_C(0x3956c25bf348b538),
    UINT64_C(0x59f111f1b605d019), UINT64_C(0x923f82a4af194f9b), UINT64_C(0xab1c5ed5da6d8118),
    UINT64_C(0xd807aa98a3030242), UINT64_C(0x12835b0145706fbe), UINT64_C(0x243185be4ee4b28c),
    UINT64_C(0x550c7dc3d5ffb4e2), UINT64_C(0x72be5d74f27b896f), UINT64_C(0x80deb1fe3b1696b1),
    UINT64_C(0x9bdc06a725c71235), UINT64_C(0xc19bf174cf692694), UINT64_C(0xe49b69c19ef14ad2),
    UINT64_C(0xefbe4786384f25e3), UINT64_C(0xfc19dc68b8cd5b5), UINT64_C(0x240ca1cc77ac9c65),
    UINT64_C(0x2de92c6f592b0275), UINT64_C(0x4a7484aa6ea6e483), UINT64_C(0x5cb0a9dcbd41fbd4),
    UINT64_C(0x76f988da831153b5), UINT64_C(0x983e5152ee66dfab), UINT64_C(0xa831c66d2db43210),
    UINT64_C(0xb00327c898fb213f), UINT64_C(0xbf597fc7beef0ee4), UINT64_C(0xc6e00bf33da88fc2),
    UINT64_C(0xd5a79147930aa725), UINT64_C(0x6ca6351e003826f), UINT64_C(0x142929670a0e6e70),
    UINT64_C(0x27b70a8546d22ffc), UINT64_C(0x2e1b21385c26c926), UINT64_C(0x4d2c6dfc5ac42aed),
    UINT64_C(0x53380d139d95b3df), UINT64_C(0x650a73548baf63de), UINT64_C(0x766a0abb3c77b2a8),
    UINT64_C(0x81c2c92e47edaee6), UINT64_C(0x92722c851482353b), UINT64_C(0xa2bfe8a14cf10364),
    UINT64_C(0xa81a664bbc423001), UINT64_C(0xc24b8b70d0f89791), UINT64_C(0xc76c51a30654be30),
    UINT64_C(0xd192e819d6ef5218), UINT64_C(0xd69906245565a910), UINT64_C(0xf40e35855771202a),
    UINT64_C(0x106aa07032bbd1b8), UINT64_C(0x19a4c116b8d2d0c8), UINT64_C(0x1e376c085141ab53),
    UINT64_C(0x2748774cdf8eeb99), UINT64_C(0x34b0bcb5e19b48a8), UINT64_C(0x391c0cb3c5c95a63),
    UINT64_C(0x4ed8aa4ae3418acb), UINT64_C(0x5b9cca4f7763e373), UINT64_C(0x682e6ff3d6b2b8a3),
    UINT64_C(0x748f82ee5defb2fc), UINT64_C(0x78a5636f43172f60), UINT64_C(0x84c87814a1f0ab72),
    UINT64_C(0x8cc702081a6439ec), UINT64_C(0x90befffa23631e28), UINT64_C(0xa4506cebde82bde9),
    UINT64_C(0xbef9a3f7b2c67915), UINT64_C(0xc67178f2e372532b), UINT64_C(0xca273eceea26619c),
    UINT64_C(0xd186b8c721c0c207), UINT64_C(0xeada7dd6cde0eb1e), UINT64_C(0xf57d4f7fee6ed178),
    UINT64_C(0x6f067aa72176fba), UINT64_C(0xa637dc5a2c898a6), UINT64_C(0x113f9804bef90dae),
    UINT64_C(0x1b710b35131c471b), UINT64_C(0x28db77f523047d84), UINT64_C(0x32caab7b40c72493),
    UINT64_C(0x3c9ebe0a15c9bebc), UINT64_C(0x431d67c49c100d4c), UINT64_C(0x4cc5d4becb3e42b6),
    UINT64_C(0x597f299cfc657e2a), UINT64_C(0x5fcb6fab3ad6faec), UINT64_C(0x6c44198c4a475817)};

// One block of section 6.2.2. Rotations are to the left, so by 32 minus the standard's count.
void sha256_compress(uint8_t next[restrict 32], const uint8_t state[32], const uint8_t block[64]) {
    uint32_t w[64];
    memset(w, 0, 64 * sizeof(uint32_t));
    for (size_t t = 0; t < 16; t++) {
        w[t] = load_be32(block, 64, 4 * t);
    }
    for (size_t t = 16; t < 64; t++) {
        const uint32_t s0 = rotate_left32(w[t - 15], 25) ^ rotate_left32(w[t - 15],
            14) ^ (w[t - 15] >> 3);
        const uint32_t s1 = rotate_left32(w[t - 2], 15) ^ rotate_left32(w[t - 2],
            13) ^ (w[t - 2] >> 10);
        w[t] = s1 + w[t - 7] + s0 + w[t - 16];
    }
    // Round t finds a, b, …, h at v[8 − t mod 8] and on, so that no variable moves.
    uint32_t v[8];
    memset(v, 0, 8 * sizeof(uint32_t));
    for (size_t k = 0; k < 8; k++) {
        v[k] = load_be32(state, 32, 4 * k);
    }
    for (size_t eighth = 0; eighth < 8; eighth++) {
        for (size_t k = 0; k < 8; k++) {
            const size_t t = 8 * eighth + k;
            const uint32_t a = v[(8 - k) % 8];
            const uint32_t e = v[(12 - k) % 8];
            const uint32_t choice = (e & v[(13 - k) % 8]) ^ (~e & v[(14 - k) % 8]);
            const uint32_t majority = (a & v[(9 - k) % 8]) ^ ((a ^ v[(9 - k) % 8]) &
                v[(10 - k) % 8]);
            const uint32_t sum0 = rotate_left32(a, 30) ^ rotate_left32(a, 19) ^ rotate_left32(a,
                10);
            const uint32_t sum1 = rotate_left32(e, 26) ^ rotate_left32(e, 21) ^ rotate_left32(e, 7);
            const uint32_t given = (uint32_t)(SHA2_K[t] >> 32) + w[t] + v[7 - k];
            const uint32_t t1 = given + choice + sum1;
            v[(11 - k) % 8] += t1;
            v[7 - k] = t1 + sum0 + majority;
        }
    }
    for (size_t k = 0; k < 8; k++) {
        store_be32(next, 32, 4 * k, load_be32(state, 32, 4 * k) + v[k]);
    }
    secret_wipe(v, sizeof v);
    secret_wipe(w, sizeof w);
}

// One block of section 6.4.2, arranged as sha256_compress is.
void sha512_compress(uint8_t next[restrict 64], const uint8_t state[64], const uint8_t block[128]) {
    uint64_t w[80];
    memset(w, 0, 80 * sizeof(uint64_t));
    for (size_t t = 0; t < 16; t++) {
        w[t] = load_be64(block, 128, 8 * t);
    }
    for (size_t t = 16; t < 80; t++) {
        const uint64_t s0 = rotate_left64(w[t - 15], 63) ^ rotate_left64(w[t - 15],
            56) ^ (w[t - 15] >> 7);
        const uint64_t s1 = rotate_left64(w[t - 2], 45) ^ rotate_left64(w[t - 2],
            3) ^ (w[t - 2] >> 6);
        w[t] = s1 + w[t - 7] + s0 + w[t - 16];
    }
    uint64_t v[8];
    memset(v, 0, 8 * sizeof(uint64_t));
    for (size_t k = 0; k < 8; k++) {
        v[k] = load_be64(state, 64, 8 * k);
    }
    for (size_t tenth = 0; tenth < 10; tenth++) {
        for (size_t k = 0; k < 8; k++) {
            const size_t t = 8 * tenth + k;
            const uint64_t a = v[(8 - k) % 8];
            const uint64_t e = v[(12 - k) % 8];
            const uint64_t choice = (e & v[(13 - k) % 8]) ^ (~e & v[(14 - k) % 8]);
            const uint64_t majority = (a & v[(9 - k) % 8]) ^ ((a ^ v[(9 - k) % 8]) &
                v[(10 - k) % 8]);
            const uint64_t sum0 = rotate_left64(a, 36) ^ rotate_left64(a, 30) ^ rotate_left64(a,
                25);
            const uint64_t sum1 = rotate_left64(e, 50) ^ rotate_left64(e, 46) ^ rotate_left64(e,
                23);
            const uint64_t given = SHA2_K[t] + w[t] + v[7 - k];
            const uint64_t t1 = given + choice + sum1;
            v[(11 - k) % 8] += t1;
            v[7 - k] = t1 + sum0 + majority;
        }
    }
    for (size_t k = 0; k < 8; k++) {
        store_be64(next, 64, 8 * k, load_be64(state, 64, 8 * k) + v[k]);
    }
    secret_wipe(v, sizeof v);
    secret_wipe(w, sizeof w);
}
