// Generated from spec/hacspec/src/keccak_kernels.rs by `make extract`. Do not edit.
//
// Keccak on one state or on several at once. Each buffer holds one string for each lane, one after
// the other.
#ifndef HG_SPEC_KECCAK_KERNELS_H
#define HG_SPEC_KECCAK_KERNELS_H

#include "bytes.h"
#include "keccak_permutation.h"
#include "prelude.h"

// Keccak-f on a state that is given as a string (FIPS 202, section 3.1.2).
#define keccak_permute hg_spec_keccak_permute
void keccak_permute(uint8_t next[restrict KECCAK_BYTES], const uint8_t state[KECCAK_BYTES]);

// One permutation.
#define keccak_x1 hg_spec_keccak_x1
void keccak_x1(uint8_t next[restrict KECCAK_BYTES], const uint8_t state[KECCAK_BYTES]);
#define keccak_x1_portable hg_spec_keccak_x1_portable
void keccak_x1_portable(uint8_t next[restrict KECCAK_BYTES], const uint8_t state[KECCAK_BYTES]);

// One permutation in each of four lanes.
#define keccak_x4 hg_spec_keccak_x4
void keccak_x4(uint8_t next[restrict 800], const uint8_t states[800]);
#define keccak_x4_portable hg_spec_keccak_x4_portable
void keccak_x4_portable(uint8_t next[restrict 800], const uint8_t states[800]);

#endif
