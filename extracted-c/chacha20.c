// Generated from spec/hacspec/src/chacha20.rs by `make extract`. Do not edit.
#include "chacha20.h"

// The first four words of the state.
const uint32_t CHACHA20_CONSTANTS[4] = {0x61707865, 0x3320646e, 0x79622d32, 0x6b206574};

// The block function of section 2.3, on words, for the block that lies `ahead` blocks after the
// one that `input` names. The counter wraps. Each lane of a ChaCha20 kernel computes this.
void chacha20_block(uint32_t result[restrict 16], const uint32_t input[CHACHA20_INPUT_WORDS],
    uint32_t ahead) {
    uint32_t start[16];
    memset(start, 0, 16 * sizeof(uint32_t));
    memcpy(start, CHACHA20_CONSTANTS, 4 * sizeof(uint32_t));
    memcpy(start + 4, input, ((size_t)16 - 4) * sizeof(uint32_t));
    start[4 + CHACHA20_COUNTER] = input[CHACHA20_COUNTER] + ahead;
    uint32_t x[16];
    memcpy(x, start, 16 * sizeof(uint32_t));
    for (size_t _round = 0; _round < 10; _round++) {
        chacha_double_round(x);
    }
    for (size_t w = 0; w < 16; w++) {
        x[w] += start[w];
    }
    memcpy(result, x, 16 * sizeof(uint32_t));
    secret_wipe(x, sizeof x);
    secret_wipe(start, sizeof start);
}

// Key, counter and nonce as the words of section 2.3.
void chacha20_input(uint32_t result[restrict CHACHA20_INPUT_WORDS], const uint8_t key[32],
    uint32_t counter, const uint8_t nonce[12]) {
    uint32_t input[CHACHA20_INPUT_WORDS];
    memset(input, 0, CHACHA20_INPUT_WORDS * sizeof(uint32_t));
    for (size_t w = 0; w < CHACHA20_COUNTER; w++) {
        input[w] = load_le32(key + 4 * w);
    }
    input[CHACHA20_COUNTER] = counter;
    for (size_t w = 0; w < 3; w++) {
        input[CHACHA20_COUNTER + 1 + w] = load_le32(nonce + 4 * w);
    }
    memcpy(result, input, CHACHA20_INPUT_WORDS * sizeof(uint32_t));
    secret_wipe(input, sizeof input);
}

// Fills `stream` with the key stream that starts at block `counter` (section 2.4).
void chacha20(uint8_t *restrict stream, size_t stream_len, const uint8_t key[32], uint32_t counter,
    const uint8_t nonce[12]) {
    uint32_t input[CHACHA20_INPUT_WORDS];
    chacha20_input(input, key, counter, nonce);
    uint8_t serialized[CHACHA20_BLOCK_BYTES];
    memset(serialized, 0, CHACHA20_BLOCK_BYTES);
    for (size_t b = 0; b < (stream_len + CHACHA20_BLOCK_BYTES - 1) / CHACHA20_BLOCK_BYTES; b++) {
        uint32_t block[16];
        chacha20_block(block, input, (uint32_t)b);
        for (size_t w = 0; w < 16; w++) {
            store_le32(serialized + 4 * w, block[w]);
        }
        const size_t start = CHACHA20_BLOCK_BYTES * b;
        const size_t length = min_length(CHACHA20_BLOCK_BYTES, stream_len - start);
        memcpy(stream + start, serialized, length);
        secret_wipe(block, sizeof block);
    }
    secret_wipe(serialized, sizeof serialized);
    secret_wipe(input, sizeof input);
}
