// Generated from spec/hacspec/src/keccak.rs by `make extract`. Do not edit.
#include "keccak.h"

static void sponge_permute(Sponge *restrict sponge);

// The sponge that has absorbed nothing.
void sponge_start(Sponge *restrict result, size_t rate) {
    memset(result->state, 0, KECCAK_BYTES);
    result->position = 0;
    result->rate = rate;
}

// Ends the current block.
static void sponge_permute(Sponge *restrict sponge) {
    uint8_t before[KECCAK_BYTES];
    memcpy(before, sponge->state, KECCAK_BYTES);
    keccak_x1(sponge->state, before);
    sponge->position = 0;
    secret_wipe(before, sizeof before);
}

// Absorbs the next piece of the message.
void sponge_absorb(Sponge *restrict sponge, const uint8_t *piece, size_t piece_len) {
    REQUIRES(sponge->position < sponge->rate && sponge->rate >= 72);
    size_t done = 0;
    for (size_t _turn = 0; _turn < piece_len / 64 + 2; _turn++) {
        const size_t start = sponge->position;
        const size_t count = min_length(sponge->rate - start, piece_len - done);
        xor_bytes(sponge->state + start, count, piece + done, count);
        sponge->position += count;
        done += count;
        if (sponge->position < sponge->rate) {
            return;
        }
        sponge_permute(sponge);
    }
}

// Pads the message and fills `output` (sections 4 and 6). This uses the sponge up.
void sponge_finish(uint8_t *restrict output, size_t output_len, Sponge *restrict sponge,
    uint8_t suffix) {
    REQUIRES(sponge->position < sponge->rate && sponge->rate >= 72);
    sponge->state[sponge->position] = (uint8_t)(sponge->state[sponge->position] ^ suffix);
    sponge->state[sponge->rate - 1] = (uint8_t)(sponge->state[sponge->rate - 1] ^ 0x80);
    size_t done = 0;
    for (size_t _turn = 0; _turn < output_len / 64 + 1; _turn++) {
        if (done < output_len) {
            const size_t count = min_length(sponge->rate, output_len - done);
            sponge_permute(sponge);
            memcpy(output + done, sponge->state, count);
            done += count;
        }
    }
}
