// Generated from spec/hacspec/src/sha2_kernels.rs by `make extract`. Do not edit.
#include "sha2_kernels.h"

static void sha256_chain_block(uint8_t block[restrict 64], const uint8_t digest[32],
    const uint8_t mask[32], size_t at);

static void sha256_chain_x8(uint8_t ends[restrict 256], const uint8_t states[256],
    const uint8_t firsts[512], const uint8_t mask[32], size_t at);

// One block.
void sha256_x1_portable(uint8_t next[restrict 32], const uint8_t state[32],
    const uint8_t block[64]) {
    sha256_compress(next, state, block);
}

// Eight consecutive blocks of one message.
void sha256_blocks8_x1_portable(uint8_t next[restrict 32], const uint8_t state[32],
    const uint8_t blocks[512]) {
    uint8_t before[32];
    memcpy(before, state, 32);
    for (size_t b = 0; b < 8; b++) {
        sha256_compress(next, before, blocks + 64 * b);
        memmove(before, next, 32);
    }
    secret_wipe(before, sizeof before);
}

// One block.
void sha512_x1_portable(uint8_t next[restrict 64], const uint8_t state[64],
    const uint8_t block[128]) {
    sha512_compress(next, state, block);
}

// One block in each of eight lanes.
void sha256_x8_portable(uint8_t next[restrict 256], const uint8_t states[256],
    const uint8_t blocks[512]) {
    for (size_t lane = 0; lane < 8; lane++) {
        uint8_t *own = next + 32 * lane;
        sha256_compress(own, states + 32 * lane, blocks + 64 * lane);
    }
}

// One block in each of four lanes.
void sha512_x4_portable(uint8_t next[restrict 256], const uint8_t states[256],
    const uint8_t blocks[512]) {
    for (size_t lane = 0; lane < 4; lane++) {
        uint8_t *own = next + 64 * lane;
        sha512_compress(own, states + 64 * lane, blocks + 128 * lane);
    }
}

// Turns the block of one step of a chain into that of the next. The step's number, in the byte
// before `at`, grows by one. From `at` on, the bits that `mask` selects become the digest's.
static void sha256_chain_block(uint8_t block[restrict 64], const uint8_t digest[32],
    const uint8_t mask[32], size_t at) {
    REQUIRES(at > 0 && at <= 32);
    block[at - 1] = (uint8_t)(block[at - 1] + 1);
    for (size_t k = 0; k < 32; k++) {
        block[at + k] = (uint8_t)((uint8_t)(block[at + k] & (uint8_t)~mask[k]) ^
            (uint8_t)(digest[k] & mask[k]));
    }
}

// The digest of the last step of a chain, whose first step has the block `first`. Every step is
// one block, compressed from `state`. This defines each lane of the chain kernels.
void sha256_chain(uint8_t end[restrict 32], const uint8_t state[32], const uint8_t first[64],
    const uint8_t mask[32], size_t at) {
    REQUIRES(at > 0 && at <= 32);
    uint8_t block[64];
    memcpy(block, first, 64);
    for (size_t _step = 0; _step < SHA256_CHAIN_STEPS; _step++) {
        sha256_compress(end, state, block);
        sha256_chain_block(block, end, mask, at);
    }
    secret_wipe(block, sizeof block);
}

// sha256_chain in each of eight lanes, by way of the kernel for one block.
static void sha256_chain_x8(uint8_t ends[restrict 256], const uint8_t states[256],
    const uint8_t firsts[512], const uint8_t mask[32], size_t at) {
    REQUIRES(at > 0 && at <= 32);
    uint8_t blocks[512];
    memcpy(blocks, firsts, 512);
    for (size_t _step = 0; _step < SHA256_CHAIN_STEPS; _step++) {
        sha256_x8(ends, states, blocks);
        for (size_t lane = 0; lane < 8; lane++) {
            sha256_chain_block(blocks + 64 * lane, ends + 32 * lane, mask, at);
        }
    }
    secret_wipe(blocks, sizeof blocks);
}

// Eight chains whose values start at byte 22, as in SLH-DSA.
void sha256_chain22_x8_portable(uint8_t ends[restrict 256], const uint8_t states[256],
    const uint8_t firsts[512], const uint8_t mask[32]) {
    sha256_chain_x8(ends, states, firsts, mask, 22);
}

// Eight chains whose values start at byte 23, as in LMS.
void sha256_chain23_x8_portable(uint8_t ends[restrict 256], const uint8_t states[256],
    const uint8_t firsts[512], const uint8_t mask[32]) {
    sha256_chain_x8(ends, states, firsts, mask, 23);
}
