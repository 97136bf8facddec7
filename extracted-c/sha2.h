// Generated from spec/hacspec/src/sha2.rs by `make extract`. Do not edit.
//
// The SHA-2 family (FIPS 180-4), for messages that arrive in pieces.
#ifndef HG_SPEC_SHA2_H
#define HG_SPEC_SHA2_H

#include "bytes.h"
#include "prelude.h"

// A hash that is still absorbing.
typedef struct Sha2 {
    // 64 for SHA-224 and SHA-256, and 128 for the others.
    size_t block_bytes;
    // H_0 to H_7. With blocks of 64 bytes, each is below 2^32.
    uint64_t state[8];
    // The part of the current block that has arrived.
    uint8_t block[128];
    // How many bytes it has absorbed.
    uint64_t length;
} Sha2;

// One block of section 6.2.2. Rotations are to the left, so by 32 minus the standard's count.
#define sha256_compress hg_spec_sha256_compress
void sha256_compress(uint64_t state[restrict 8], const uint8_t block[64]);

// One block of section 6.4.2, arranged as sha256_compress is.
#define sha512_compress hg_spec_sha512_compress
void sha512_compress(uint64_t state[restrict 8], const uint8_t block[128]);

// Absorbs the next piece of the message.
#define sha2_absorb hg_spec_sha2_absorb
void sha2_absorb(Sha2 *restrict hash, const uint8_t *piece, size_t piece_len);

// Pads the message (section 5.1) and gives the start of the state. This uses the hash up.
#define sha2_finish hg_spec_sha2_finish
void sha2_finish(uint8_t *restrict output, size_t output_len, Sha2 *restrict hash);

// The hash with this block size and this length of output, before any input. With blocks of 128
// bytes, outputs of 28 and 32 bytes are SHA-512/t, whose first state is derived (section 5.3.6).
#define sha2_start hg_spec_sha2_start
void sha2_start(Sha2 *restrict result, size_t block_bytes, size_t output_bytes);

#endif
