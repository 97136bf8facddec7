// Generated from spec/hacspec/src/lanes.rs by `make extract`. Do not edit.
//
// The layout that kernels work on: eight independent strings, side by side, word by word.
#ifndef HG_SPEC_LANES_H
#define HG_SPEC_LANES_H

#include "prelude.h"

// How many strings a kernel takes at once.
#define LANE_COUNT ((size_t)8)

// One little-endian word of each string.
typedef uint32_t Lanes[LANE_COUNT];

// Makes `bytes` the start of the string in `lane`.
static inline void lane_put(Lanes *restrict words, size_t words_len, size_t lane,
    const uint8_t *bytes, size_t bytes_len) {
    REQUIRES(lane < LANE_COUNT && bytes_len % 4 == 0 && bytes_len / 4 <= words_len);
    for (size_t w = 0; w < bytes_len / 4; w++) {
        words[w][lane] = load_le32(bytes + 4 * w);
    }
}

// Fills `bytes` with the start of the string in `lane`.
static inline void lane_get(uint8_t *restrict bytes, size_t bytes_len, const Lanes *words,
    size_t words_len, size_t lane) {
    REQUIRES(lane < LANE_COUNT && bytes_len % 4 == 0 && bytes_len / 4 <= words_len);
    for (size_t w = 0; w < bytes_len / 4; w++) {
        store_le32(bytes + 4 * w, words[w][lane]);
    }
}

// Makes `bytes` the start of the string in every lane.
static inline void lanes_fill(Lanes *restrict words, size_t words_len, const uint8_t *bytes,
    size_t bytes_len) {
    REQUIRES(bytes_len % 4 == 0 && bytes_len / 4 <= words_len);
    for (size_t w = 0; w < bytes_len / 4; w++) {
        const uint32_t word = load_le32(bytes + 4 * w);
        for (size_t lane = 0; lane < LANE_COUNT; lane++) {
            words[w][lane] = word;
        }
    }
}

// Sets the string in each lane to the bytes from its place in `starts` on. Idle lanes may read
// anywhere, so that the inner loop has a fixed length and unrolls.
static inline void lanes_gather(Lanes *restrict words, size_t words_len, const uint8_t *bytes,
    size_t bytes_len, const size_t starts[LANE_COUNT]) {
    (void)bytes_len;
    for (size_t w = 0; w < words_len; w++) {
        for (size_t lane = 0; lane < LANE_COUNT; lane++) {
            words[w][lane] = load_le32(bytes + (starts[lane] + 4 * w));
        }
    }
}

// Writes the string in each of the first `count` lanes to its place in `starts`.
static inline void lanes_scatter(uint8_t *restrict bytes, size_t bytes_len, const Lanes *words,
    size_t words_len, const size_t starts[LANE_COUNT], size_t count) {
    (void)bytes_len;
    for (size_t w = 0; w < words_len; w++) {
        for (size_t lane = 0; lane < LANE_COUNT; lane++) {
            if (lane < count) {
                store_le32(bytes + (starts[lane] + 4 * w), words[w][lane]);
            }
        }
    }
}

#endif
