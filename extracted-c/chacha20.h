// Generated from spec/hacspec/src/chacha20.rs by `make extract`. Do not edit.
//
// ChaCha20 (RFC 8439), as a key stream.
#ifndef HG_SPEC_CHACHA20_H
#define HG_SPEC_CHACHA20_H

#include "bytes.h"
#include "prelude.h"

// The length of a block.
#define CHACHA20_BLOCK_BYTES ((size_t)64)

// The words that vary from block to block: eight of key, the counter, and three of nonce.
#define CHACHA20_INPUT_WORDS ((size_t)12)

// Where the counter stands among them.
#define CHACHA20_COUNTER ((size_t)8)

// The first four words of the state.
#define CHACHA20_CONSTANTS hg_spec_CHACHA20_CONSTANTS
extern const uint32_t CHACHA20_CONSTANTS[4];

// QUARTERROUND(a, b, c, d) of section 2.2.
static inline void chacha_quarter_round(uint32_t x[restrict 16], size_t a, size_t b, size_t c,
    size_t d) {
    REQUIRES(a < 16 && b < 16 && c < 16 && d < 16);
    x[a] += x[b];
    x[d] = rotate_left32(x[d] ^ x[a], 16);
    x[c] += x[d];
    x[b] = rotate_left32(x[b] ^ x[c], 12);
    x[a] += x[b];
    x[d] = rotate_left32(x[d] ^ x[a], 8);
    x[c] += x[d];
    x[b] = rotate_left32(x[b] ^ x[c], 7);
}

// A column round and a diagonal round: inner_block of section 2.3.1.
static inline void chacha_double_round(uint32_t x[restrict 16]) {
    chacha_quarter_round(x, 0, 4, 8, 12);
    chacha_quarter_round(x, 1, 5, 9, 13);
    chacha_quarter_round(x, 2, 6, 10, 14);
    chacha_quarter_round(x, 3, 7, 11, 15);
    chacha_quarter_round(x, 0, 5, 10, 15);
    chacha_quarter_round(x, 1, 6, 11, 12);
    chacha_quarter_round(x, 2, 7, 8, 13);
    chacha_quarter_round(x, 3, 4, 9, 14);
}

// The block function of section 2.3, on words, for the block that lies `ahead` blocks after the
// one that `input` names. The counter wraps. Each lane of a ChaCha20 kernel computes this.
#define chacha20_block hg_spec_chacha20_block
void chacha20_block(uint32_t result[restrict 16], const uint32_t input[CHACHA20_INPUT_WORDS],
    uint32_t ahead);

// Key, counter and nonce as the words of section 2.3.
#define chacha20_input hg_spec_chacha20_input
void chacha20_input(uint32_t result[restrict CHACHA20_INPUT_WORDS], const uint8_t key[32],
    uint32_t counter, const uint8_t nonce[12]);

// Fills `stream` with the key stream that starts at block `counter` (section 2.4).
#define chacha20 hg_spec_chacha20
void chacha20(uint8_t *restrict stream, size_t stream_len, const uint8_t key[32], uint32_t counter,
    const uint8_t nonce[12]);

#endif
