// Generated from spec/hacspec/src/sphincs256_laned.rs by `make extract`. Do not edit.
#include "sphincs256_laned.h"

// Runs of `width` secrets that stand side by side. Each run derives its seed once, and takes eight
// blocks of its stream at a time.
void sphincs256_secrets_laned(uint8_t *restrict outputs, size_t outputs_len, const Tree *tree,
    const Tweak *first, size_t width, const uint8_t *sk, size_t sk_len) {
    REQUIRES(outputs_len % (SPHINCS256_N * width) == 0);
    REQUIRES(sk_len == SPHINCS256_N && (tree->number >> 55) == 0);
    REQUIRES((size_t)first->key_pair + (outputs_len / SPHINCS256_N - 1) / width < 32);
    uint8_t zeros[256];
    memset(zeros, 0, 256);
    uint8_t input[CHACHA12_BYTES];
    memset(input, 0, CHACHA12_BYTES);
    uint8_t inputs[512];
    memset(inputs, 0, 512);
    uint8_t blocks[512];
    memset(blocks, 0, 512);
    const size_t length = SPHINCS256_N * width;
    // A run that starts at an odd position leaves out half of its first block.
    const size_t unused = SPHINCS256_N * (size_t)(first->position % 2);
    for (size_t run = 0; run < outputs_len / length; run++) {
        sphincs256_stream(input, sk, sk_len, tree, first->key_pair + (uint32_t)run);
        for (size_t lane = 0; lane < 8; lane++) {
            memcpy(inputs + CHACHA12_BYTES * lane, input,
                CHACHA12_BYTES * (lane + 1) - CHACHA12_BYTES * lane);
        }
        for (size_t group = 0; group < (unused + length + 511) / 512; group++) {
            for (size_t lane = 0; lane < 8; lane++) {
                const uint32_t block = first->position / 2 + (uint32_t)(8 * group + lane);
                sphincs256_seek(inputs + CHACHA12_BYTES * lane, block);
            }
            chacha12_x8(blocks, inputs, zeros);
            sphincs256_feed_forward(blocks, 512, inputs, 512);
            const size_t from = (group == 0) ? unused : (size_t)0;
            const size_t done = 512 * group + from - unused;
            const size_t count = min_length(512 - from, length - done);
            const size_t at = length * run + done;
            memcpy(outputs + at, blocks + from, count);
        }
    }
    secret_wipe(blocks, sizeof blocks);
    secret_wipe(inputs, sizeof inputs);
    secret_wipe(input, sizeof input);
}
