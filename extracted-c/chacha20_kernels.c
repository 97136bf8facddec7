// Generated from spec/hacspec/src/chacha20_kernels.rs by `make extract`. Do not edit.
#include "chacha20_kernels.h"

static void chacha20_blocks_x8(Lanes *restrict stream, size_t stream_len,
    const Lanes input[CHACHA20_INPUT_WORDS]);

// As many blocks in each lane as `stream` holds.
static void chacha20_blocks_x8(Lanes *restrict stream, size_t stream_len,
    const Lanes input[CHACHA20_INPUT_WORDS]) {
    REQUIRES(stream_len % 16 == 0);
    uint32_t words[CHACHA20_INPUT_WORDS];
    memset(words, 0, CHACHA20_INPUT_WORDS * sizeof(uint32_t));
    for (size_t lane = 0; lane < LANE_COUNT; lane++) {
        for (size_t w = 0; w < CHACHA20_INPUT_WORDS; w++) {
            words[w] = input[w][lane];
        }
        for (size_t b = 0; b < stream_len / 16; b++) {
            uint32_t block[16];
            chacha20_block(block, words, (uint32_t)b);
            for (size_t w = 0; w < 16; w++) {
                stream[16 * b + w][lane] = block[w];
            }
            secret_wipe(block, sizeof block);
        }
    }
    secret_wipe(words, sizeof words);
}

// Two blocks in each lane: a one-time secret.
void chacha20_blocks2_x8_portable(Lanes stream[restrict 32],
    const Lanes input[CHACHA20_INPUT_WORDS]) {
    chacha20_blocks_x8(stream, 32, (const Lanes *)input);
}

// Twenty-one blocks in each lane: the key and the mask of a tree node.
void chacha20_blocks21_x8_portable(Lanes stream[restrict 336],
    const Lanes input[CHACHA20_INPUT_WORDS]) {
    chacha20_blocks_x8(stream, 336, (const Lanes *)input);
}
