// Generated from spec/hacspec/src/chacha20_kernels.rs by `make extract`. Do not edit.
//
// ChaCha20 on eight lanes. Each lane has a key, a counter and a nonce of its own, and word w of
// its block b, `stream[16b + w]`, is word w of `chacha20_block(input, b)`.
#ifndef HG_SPEC_CHACHA20_KERNELS_H
#define HG_SPEC_CHACHA20_KERNELS_H

#include "chacha20.h"
#include "lanes.h"
#include "prelude.h"

// Two blocks in each lane: a one-time secret.
#define chacha20_blocks2_x8 hg_spec_chacha20_blocks2_x8
void chacha20_blocks2_x8(Lanes stream[restrict 32], const Lanes input[CHACHA20_INPUT_WORDS]);
#define chacha20_blocks2_x8_portable hg_spec_chacha20_blocks2_x8_portable
void chacha20_blocks2_x8_portable(Lanes stream[restrict 32],
    const Lanes input[CHACHA20_INPUT_WORDS]);

// Twenty-one blocks in each lane: the key and the mask of a tree node.
#define chacha20_blocks21_x8 hg_spec_chacha20_blocks21_x8
void chacha20_blocks21_x8(Lanes stream[restrict 336], const Lanes input[CHACHA20_INPUT_WORDS]);
#define chacha20_blocks21_x8_portable hg_spec_chacha20_blocks21_x8_portable
void chacha20_blocks21_x8_portable(Lanes stream[restrict 336],
    const Lanes input[CHACHA20_INPUT_WORDS]);

#endif
