// Generated from spec/hacspec/src/sha2.rs by `make extract`. Do not edit.
//
// The SHA-2 family (FIPS 180-4), for messages that arrive in pieces.
#ifndef HG_SPEC_SHA2_H
#define HG_SPEC_SHA2_H

#include "bytes.h"
#include "prelude.h"
#include "sha2_kernels.h"

// SHA-512's first state (section 5.3.5). SHA-256 takes its upper halves.
#define SHA512_START hg_spec_SHA512_START
extern const uint64_t SHA512_START[8];

// A hash that is still absorbing.
typedef struct Sha2 {
    // 64 for SHA-224 and SHA-256, and 128 for the others.
    size_t block_bytes;
    // H_0 to H_7, in half as many bytes as a block.
    uint8_t state[64];
    // The part of the current block that has arrived.
    uint8_t block[128];
    // How many bytes it has absorbed.
    uint64_t length;
} Sha2;

// Absorbs the next piece of the message.
#define sha2_absorb hg_spec_sha2_absorb
void sha2_absorb(Sha2 *restrict hash, const uint8_t *piece, size_t piece_len);

// The longest padding.
#define SHA2_MAX_PADDING_BYTES ((size_t)144)

// Turns zeros into the padding of a message of `length` bytes (section 5.1), and gives its length.
static inline size_t sha2_padding(uint8_t *restrict zeros, size_t zeros_len, size_t size,
    uint64_t length) {
    REQUIRES((size == 64 || size == 128) && zeros_len >= size + size / 8);
    const size_t filled = (size_t)length & (size - 1);
    const size_t count = (filled + size / 8 < size) ? (size - filled) : (2 * size - filled);
    zeros[0] = 0x80;
    store_be64(zeros, zeros_len, count - 8, 8 * length);
    return count;
}

// Pads the message and gives the start of the state. This uses the hash up.
#define sha2_finish hg_spec_sha2_finish
void sha2_finish(uint8_t *restrict output, size_t output_len, Sha2 *restrict hash);

// The hash with this block size and this length of output, before any input. With blocks of 128
// bytes, outputs of 28 and 32 bytes are SHA-512/t, whose first state is derived (section 5.3.6).
#define sha2_start hg_spec_sha2_start
void sha2_start(Sha2 *restrict result, size_t block_bytes, size_t output_bytes);

#endif
