// Generated from spec/hacspec/src/keccak.rs by `make extract`. Do not edit.
//
// The sponge of SHA-3 and SHAKE (FIPS 202), for messages that arrive in pieces.
#ifndef HG_SPEC_KECCAK_H
#define HG_SPEC_KECCAK_H

#include "bytes.h"
#include "keccak_kernels.h"
#include "keccak_permutation.h"
#include "prelude.h"

// The bits that end a message for SHAKE, with the first bit of the padding.
#define SHAKE_SUFFIX ((uint8_t)0x1f)

// The same for SHA-3.
#define SHA3_SUFFIX ((uint8_t)0x6)

// A sponge that is still absorbing.
typedef struct Sponge {
    // The state.
    uint8_t state[KECCAK_BYTES];
    // How many bytes of the current block it has absorbed.
    size_t position;
    // The length of a block, at least 72.
    size_t rate;
} Sponge;

// The sponge that has absorbed nothing.
#define sponge_start hg_spec_sponge_start
void sponge_start(Sponge *restrict result, size_t rate);

// Absorbs the next piece of the message.
#define sponge_absorb hg_spec_sponge_absorb
void sponge_absorb(Sponge *restrict sponge, const uint8_t *piece, size_t piece_len);

// Pads the message and fills `output` (sections 4 and 6). This uses the sponge up.
#define sponge_finish hg_spec_sponge_finish
void sponge_finish(uint8_t *restrict output, size_t output_len, Sponge *restrict sponge,
    uint8_t suffix);

#endif
