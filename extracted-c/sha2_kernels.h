// Generated from spec/hacspec/src/sha2_kernels.rs by `make extract`. Do not edit.
//
// SHA-256 and SHA-512 on one string or on several at once. Each buffer holds one string for each lane, one
// after the other.
#ifndef HG_SPEC_SHA2_KERNELS_H
#define HG_SPEC_SHA2_KERNELS_H

#include "prelude.h"
#include "sha2_compress.h"

// The steps that a chain kernel takes: a whole chain for w = 16, and a seventeenth for w = 256.
#define SHA256_CHAIN_STEPS ((size_t)15)

// One block.
#define sha256_x1 hg_spec_sha256_x1
void sha256_x1(uint8_t next[restrict 32], const uint8_t state[32], const uint8_t block[64]);
#define sha256_x1_portable hg_spec_sha256_x1_portable
void sha256_x1_portable(uint8_t next[restrict 32], const uint8_t state[32],
    const uint8_t block[64]);

// Eight consecutive blocks of one message.
#define sha256_blocks8_x1 hg_spec_sha256_blocks8_x1
void sha256_blocks8_x1(uint8_t next[restrict 32], const uint8_t state[32],
    const uint8_t blocks[512]);
#define sha256_blocks8_x1_portable hg_spec_sha256_blocks8_x1_portable
void sha256_blocks8_x1_portable(uint8_t next[restrict 32], const uint8_t state[32],
    const uint8_t blocks[512]);

// One block.
#define sha512_x1 hg_spec_sha512_x1
void sha512_x1(uint8_t next[restrict 64], const uint8_t state[64], const uint8_t block[128]);
#define sha512_x1_portable hg_spec_sha512_x1_portable
void sha512_x1_portable(uint8_t next[restrict 64], const uint8_t state[64],
    const uint8_t block[128]);

// One block in each of eight lanes.
#define sha256_x8 hg_spec_sha256_x8
void sha256_x8(uint8_t next[restrict 256], const uint8_t states[256], const uint8_t blocks[512]);
#define sha256_x8_portable hg_spec_sha256_x8_portable
void sha256_x8_portable(uint8_t next[restrict 256], const uint8_t states[256],
    const uint8_t blocks[512]);

// One block in each of four lanes.
#define sha512_x4 hg_spec_sha512_x4
void sha512_x4(uint8_t next[restrict 256], const uint8_t states[256], const uint8_t blocks[512]);
#define sha512_x4_portable hg_spec_sha512_x4_portable
void sha512_x4_portable(uint8_t next[restrict 256], const uint8_t states[256],
    const uint8_t blocks[512]);

// The digest of the last step of a chain, whose first step has the block `first`. Every step is
// one block, compressed from `state`. This defines each lane of the chain kernels.
#define sha256_chain hg_spec_sha256_chain
void sha256_chain(uint8_t end[restrict 32], const uint8_t state[32], const uint8_t first[64],
    const uint8_t mask[32], size_t at);

// Eight chains whose values start at byte 22, as in SLH-DSA.
#define sha256_chain22_x8 hg_spec_sha256_chain22_x8
void sha256_chain22_x8(uint8_t ends[restrict 256], const uint8_t states[256],
    const uint8_t firsts[512], const uint8_t mask[32]);
#define sha256_chain22_x8_portable hg_spec_sha256_chain22_x8_portable
void sha256_chain22_x8_portable(uint8_t ends[restrict 256], const uint8_t states[256],
    const uint8_t firsts[512], const uint8_t mask[32]);

// Eight chains whose values start at byte 23, as in LMS.
#define sha256_chain23_x8 hg_spec_sha256_chain23_x8
void sha256_chain23_x8(uint8_t ends[restrict 256], const uint8_t states[256],
    const uint8_t firsts[512], const uint8_t mask[32]);
#define sha256_chain23_x8_portable hg_spec_sha256_chain23_x8_portable
void sha256_chain23_x8_portable(uint8_t ends[restrict 256], const uint8_t states[256],
    const uint8_t firsts[512], const uint8_t mask[32]);

#endif
