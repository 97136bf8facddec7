// Generated from spec/hacspec/src/keccak.rs by `make extract`. Do not edit.
#include "keccak.h"

static void sponge_absorb_lane(Sponge *restrict sponge, uint64_t value, size_t length);

// The sponge that has absorbed nothing.
void sponge_start(Sponge *restrict result, size_t rate) {
    memset(result->a, 0, 25 * sizeof(uint64_t));
    result->position = 0;
    result->rate = rate;
}

// Absorbs the `length` little-endian bytes of `value`, which lie within one lane.
static void sponge_absorb_lane(Sponge *restrict sponge, uint64_t value, size_t length) {
    REQUIRES(sponge->position < sponge->rate && sponge->position % 8 + length <= 8);
    sponge->a[sponge->position / 8] ^= value << (8 * (sponge->position % 8));
    sponge->position += length;
    if (sponge->position == sponge->rate) {
        keccak_f1600(sponge->a);
        sponge->position = 0;
    }
}

// Absorbs the next piece of the message.
void sponge_absorb(Sponge *restrict sponge, const uint8_t *piece, size_t piece_len) {
    REQUIRES(sponge->position < sponge->rate);
    const size_t head = min_length(piece_len, (8 - sponge->position % 8) % 8);
    const size_t whole = (piece_len - head) / 8;
    for (size_t k = 0; k < head; k++) {
        sponge_absorb_lane(sponge, (uint64_t)piece[k], 1);
    }
    for (size_t k = 0; k < whole; k++) {
        sponge_absorb_lane(sponge, load_le64(piece + (head + 8 * k)), 8);
    }
    for (size_t k = head + 8 * whole; k < piece_len; k++) {
        sponge_absorb_lane(sponge, (uint64_t)piece[k], 1);
    }
}

// Pads the message and fills `output` (sections 4 and 6). This uses the sponge up.
void sponge_finish(uint8_t *restrict output, size_t output_len, Sponge *restrict sponge,
    uint8_t suffix) {
    REQUIRES(sponge->position < sponge->rate);
    sponge->a[sponge->position / 8] ^= (uint64_t)suffix << (8 * (sponge->position % 8));
    sponge->a[sponge->rate / 8 - 1] ^= UINT64_C(1) << 63;
    sponge->position = sponge->rate;
    for (size_t k = 0; k < output_len; k++) {
        if (sponge->position == sponge->rate) {
            keccak_f1600(sponge->a);
            sponge->position = 0;
        }
        output[k] = (uint8_t)(sponge->a[sponge->position / 8] >> (8 * (k % 8)));
        sponge->position += 1;
    }
}
