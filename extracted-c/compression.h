// Generated from spec/hacspec/src/compression.rs by `make extract`. Do not edit.
//
// What sets one hash function apart from another: how a block changes its state, and its padding.
#ifndef HG_SPEC_COMPRESSION_H
#define HG_SPEC_COMPRESSION_H

#include "ascon.h"
#include "blake.h"
#include "bytes.h"
#include "chacha12.h"
#include "keccak_kernels.h"
#include "keccak_permutation.h"
#include "lsh.h"
#include "prelude.h"
#include "sha2.h"
#include "tandem_dm.h"

// The length of the longest block, and of the longest padding.
#define HASH_MAX_BLOCK_BYTES ((size_t)256)

// How a hash function is built. Where a family has two widths, the length of a block tells them apart.
typedef enum HashFamily {
    // FIPS 180-4.
    HashFamily_Sha2 = 0,
    // FIPS 202, with a fixed length of output.
    HashFamily_Sha3 = 1,
    // FIPS 202, with any length of output.
    HashFamily_Shake = 2,
    // The sponge of Ascon-Hash v1.2, with any length of output.
    HashFamily_Ascon = 3,
    // The sponge of SPHINCS-256's F and H. It has no padding.
    HashFamily_ChaCha12 = 4,
    // LSH-256-256 and LSH-512-512.
    HashFamily_Lsh = 5,
    // Tandem-DM on CHAM-128/256.
    HashFamily_TandemCham = 6,
    // Tandem-DM on LEA-256.
    HashFamily_TandemLea = 7,
    // BLAKE-256 and BLAKE-512.
    HashFamily_Blake = 8,
} HashFamily;

// A state, in as many of these bytes as its family needs.
typedef uint8_t HashState[KECCAK_BYTES];

// Whether a family is built on Keccak.
static inline bool is_keccak(HashFamily family) {
    return family == HashFamily_Sha3 || family == HashFamily_Shake;
}

// Whether a family's output may have any length.
static inline bool is_sponge(HashFamily family) {
    return is_keccak(family) || family == HashFamily_Ascon;
}

// Whether a family can take blocks of this size.
#define has_block hg_spec_has_block
bool has_block(HashFamily family, size_t size);

// What `length` bytes leave over whole blocks, if their size is a power of two up to 128, and else
// `length`. Contracts use it, since a solver is slow to divide by a variable.
#define block_rest hg_spec_block_rest
uint64_t block_rest(size_t size, uint64_t length);

// Takes `state` through whole blocks of `size` bytes. They start at byte `start` of a padded message,
// of which the first `length` bytes are no padding.
#define compress_blocks hg_spec_compress_blocks
void compress_blocks(uint8_t state[restrict KECCAK_BYTES], HashFamily family, size_t size,
    const uint8_t *blocks, size_t blocks_len, uint64_t start, uint64_t length);

// Turns zeros into the padding of a message of `length` bytes, whose last block has `filled` of its
// `size`, and gives its length. Tandem-DM's authors define none, and this one is ours.
static inline size_t hash_padding(uint8_t zeros[restrict HASH_MAX_BLOCK_BYTES], HashFamily family,
    size_t size, size_t filled, uint64_t length) {
    REQUIRES(filled < size && size <= HASH_MAX_BLOCK_BYTES);
    REQUIRES(has_block(family, size));
    if (family == HashFamily_Sha2 || family == HashFamily_Blake) {
        const size_t end = sha2_padding(zeros, HASH_MAX_BLOCK_BYTES, size, length);
        zeros[end - size / 8 - 1] = (uint8_t)(zeros[end - size / 8 - 1] |
            (uint8_t)(family == HashFamily_Blake));
        return end;
    }
    size_t count = size - filled;
    zeros[0] = 0x80;
    if (is_keccak(family)) {
        zeros[0] = (uint8_t)((family == HashFamily_Shake) ? SHAKE_SUFFIX : SHA3_SUFFIX);
        zeros[count - 1] = (uint8_t)(zeros[count - 1] ^ 0x80);
    } else if (family == HashFamily_TandemCham || family == HashFamily_TandemLea) {
        count += size * (size_t)(count <= 8);
        store_be64(zeros, HASH_MAX_BLOCK_BYTES, count - 8, 8 * length);
    }
    return count;
}

#endif
