// Generated from spec/hacspec/src/shake256.rs by `make extract`. Do not edit.
//
// SHAKE256 (FIPS 202), for messages that arrive in pieces.
#ifndef HG_SPEC_SHAKE256_H
#define HG_SPEC_SHAKE256_H

#include "bytes.h"
#include "prelude.h"

// The rate, in bytes.
#define SHAKE256_RATE ((size_t)136)

// A sponge that is still absorbing.
typedef struct Shake256 {
    // The state, with lane (x, y) at x + 5y.
    uint64_t a[25];
    // How many bytes of the current block it has absorbed.
    size_t position;
} Shake256;

// Keccak-f with 1600 bits (section 3.3).
#define keccak_f1600 hg_spec_keccak_f1600
void keccak_f1600(uint64_t a[restrict 25]);

// The sponge that has absorbed nothing.
#define shake256_start hg_spec_shake256_start
void shake256_start(Shake256 *restrict result);

// Absorbs the next piece of the message.
#define shake256_absorb hg_spec_shake256_absorb
void shake256_absorb(Shake256 *restrict sponge, const uint8_t *piece, size_t piece_len);

// Pads the message and fills `output` (sections 4 and 6.2). This uses the sponge up.
#define shake256_finish hg_spec_shake256_finish
void shake256_finish(uint8_t *restrict output, size_t output_len, Shake256 *restrict sponge);

// Fills `output` with SHAKE256(message).
#define shake256 hg_spec_shake256
void shake256(uint8_t *restrict output, size_t output_len, const uint8_t *message,
    size_t message_len);

#endif
