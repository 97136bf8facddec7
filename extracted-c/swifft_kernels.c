// Generated from spec/hacspec/src/swifft_kernels.rs by `make extract`. Do not edit.
#include "swifft_kernels.h"

// One residue modulo q in each lane, not always reduced.
typedef uint16_t Residues[LANE_COUNT];

static uint16_t swifft_reduce(uint16_t v);

static void swifft_butterfly(uint16_t u[restrict LANE_COUNT], uint16_t v[restrict LANE_COUNT],
    uint16_t w);

static void swifft_transform(Residues row[restrict SWIFFT_N], const uint16_t powers[2 * SWIFFT_N]);

static void swifft_x8(Lanes packed[restrict 18], const Lanes *s, size_t s_len, size_t width,
    const Lanes *x, size_t x_len);

// v mod q, from 256 ≡ −1.
static uint16_t swifft_reduce(uint16_t v) {
    const uint16_t difference = (uint16_t)((uint16_t)(v & 255) - (uint16_t)(v >> 8));
    return (uint16_t)(difference + (uint16_t)(257 & (uint16_t)(0 - (uint16_t)(difference >> 15))));
}

// (u + wv, u − wv) modulo q, with u below 2^15 and w below 256.
static void swifft_butterfly(uint16_t u[restrict LANE_COUNT], uint16_t v[restrict LANE_COUNT],
    uint16_t w) {
    for (size_t lane = 0; lane < LANE_COUNT; lane++) {
        const uint16_t product = swifft_reduce((uint16_t)((uint32_t)swifft_reduce(v[lane]) * w));
        v[lane] = (uint16_t)((uint16_t)(u[lane] + 257) - product);
        u[lane] = (uint16_t)(u[lane] + product);
    }
}

// Replaces a row by its values at ω^(2i + 1). Since e reverses bits, the row is already in the
// order that decimation in time needs.
static void swifft_transform(Residues row[restrict SWIFFT_N], const uint16_t powers[2 * SWIFFT_N]) {
    Residues v;
    memset(v, 0, LANE_COUNT * sizeof(uint16_t));
    for (size_t stage = 0; stage < 6; stage++) {
        const size_t half = (size_t)1 << stage;
        const size_t runs = (size_t)32 >> stage;
        for (size_t run = 0; run < runs; run++) {
            for (size_t i = 0; i < half; i++) {
                const size_t low = 2 * half * run + i;
                memmove(v, row[low + half], LANE_COUNT * sizeof(uint16_t));
                swifft_butterfly(row[low], v, powers[runs * (2 * i + 1)]);
                memmove(row[low + half], v, LANE_COUNT * sizeof(uint16_t));
            }
        }
    }
    secret_wipe(v, sizeof v);
}

// SWIFFT on eight lanes, with as many rows as `x` holds, and `width` bytes for each byte of key.
static void swifft_x8(Lanes packed[restrict 18], const Lanes *s, size_t s_len, size_t width,
    const Lanes *x, size_t x_len) {
    REQUIRES(s_len == 8 * width * x_len && x_len % 2 == 0 && x_len <= 64);
    REQUIRES(width == 1 || width == 2);
    const size_t m = x_len / 2;
    uint16_t powers[2 * SWIFFT_N];
    omega_powers(powers);
    ALIGNED Residues row[SWIFFT_N];
    memset(row, 0, SWIFFT_N * sizeof(Residues));
    ALIGNED Residues sum[SWIFFT_N];
    memset(sum, 0, SWIFFT_N * sizeof(Residues));
    for (size_t r = 0; r < m; r++) {
        for (size_t p = 0; p < SWIFFT_N; p++) {
            for (size_t lane = 0; lane < LANE_COUNT; lane++) {
                row[p][lane] = (uint16_t)((x[2 * r + p / 32][lane] >> (p % 32)) & 1);
            }
        }
        swifft_transform(row, powers);
        for (size_t i = 0; i < SWIFFT_N; i++) {
            const size_t k = width * (m * i + r);
            for (size_t lane = 0; lane < LANE_COUNT; lane++) {
                const uint16_t a = (uint16_t)((s[k / 4][lane] >> (8 * (k % 4))) & 255);
                sum[i][lane] = (uint16_t)(sum[i][lane] +
                    swifft_reduce((uint16_t)((uint32_t)a * swifft_reduce(row[i][lane]))));
            }
        }
    }
    for (size_t lane = 0; lane < LANE_COUNT; lane++) {
        uint16_t z[SWIFFT_N];
        memset(z, 0, SWIFFT_N * sizeof(uint16_t));
        for (size_t i = 0; i < SWIFFT_N; i++) {
            z[i] = swifft_reduce(sum[i][lane]);
        }
        uint8_t bytes[PACK9_BYTES];
        pack9(bytes, z);
        lane_put(packed, 18, lane, bytes, PACK9_BYTES);
    }
    secret_wipe(sum, sizeof sum);
    secret_wipe(row, sizeof row);
}

// Gives every lane the key `s`, with a zero byte after each of its bytes.
void swifft16_widen(Lanes wide[restrict 512], const uint8_t s[1024]) {
    for (size_t w = 0; w < 512; w++) {
        const uint32_t word = (uint32_t)s[2 * w] | ((uint32_t)s[2 * w + 1] << 16);
        for (size_t lane = 0; lane < LANE_COUNT; lane++) {
            wide[w][lane] = word;
        }
    }
}

// SWIFFT with 16 rows on eight lanes: 128 bytes to 72. Such a key serves many inputs, so it comes
// widened: every second byte of `wide` must be zero, and the others are `s`.
void swifft16_x8_portable(Lanes packed[restrict 18], const Lanes wide[512], const Lanes x[32]) {
    swifft_x8(packed, (const Lanes *)wide, 512, 2, (const Lanes *)x, 32);
}

// SWIFFT with 18 rows on eight lanes: 144 bytes to 72.
void swifft18_x8_portable(Lanes packed[restrict 18], const Lanes s[288], const Lanes x[36]) {
    swifft_x8(packed, (const Lanes *)s, 288, 1, (const Lanes *)x, 36);
}

// gSWIFFT with 16 rows, for any key entries and any bytes. Only verifiers call it.
void gswifft16_portable(uint16_t z[restrict SWIFFT_N], const uint16_t a[1024],
    const uint8_t x[1024]) {
    uint16_t value1_[SWIFFT_N];
    gswifft(value1_, a, 1024, x, 1024);
    memcpy(z, value1_, SWIFFT_N * sizeof(uint16_t));
    secret_wipe(value1_, sizeof value1_);
}
