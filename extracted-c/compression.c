// Generated from spec/hacspec/src/compression.rs by `make extract`. Do not edit.
#include "compression.h"

static void compress(uint8_t next[restrict KECCAK_BYTES], uint8_t before[restrict KECCAK_BYTES],
    HashFamily family, const uint8_t *block, size_t block_len, uint64_t bits);

// Whether a family can take blocks of this size.
bool has_block(HashFamily family, size_t size) {
    if (family == HashFamily_Sha3) {
        return size > 0 && size <= KECCAK_BYTES;
    } else if (family == HashFamily_Shake) {
        return size > 0 && size <= KECCAK_BYTES;
    } else if (family == HashFamily_Ascon) {
        return size == 8;
    } else if (family == HashFamily_ChaCha12) {
        return size == 32;
    } else if (family == HashFamily_Lsh) {
        return size == 128 || size == 256;
    } else if (family == HashFamily_TandemCham) {
        return size == 16;
    } else if (family == HashFamily_TandemLea) {
        return size == 16;
    } else {
        return size == 64 || size == 128;
    }
}

// What `length` bytes leave over whole blocks, if their size is a power of two up to 128, and else
// `length`. Contracts use it, since a solver is slow to divide by a variable.
uint64_t block_rest(size_t size, uint64_t length) {
    if (size == 8) {
        return length % 8;
    }
    if (size == 16 || size == 32) {
        return (size == 16) ? (length % 16) : (length % 32);
    }
    if (size == 64 || size == 128) {
        return (size == 64) ? (length % 64) : (length % 128);
    }
    return length;
}

// Takes `before` through one block, to `next`. This may change `before`. Only BLAKE reads `bits`.
static void compress(uint8_t next[restrict KECCAK_BYTES], uint8_t before[restrict KECCAK_BYTES],
    HashFamily family, const uint8_t *block, size_t block_len, uint64_t bits) {
    REQUIRES(family != HashFamily_Sha2);
    REQUIRES(has_block(family, block_len));
    if (is_keccak(family)) {
        xor_bytes(before, block_len, block, block_len);
        keccak_x1(next, before);
    } else if (family == HashFamily_Ascon) {
        ascon_step(next, before, block);
    } else if (family == HashFamily_ChaCha12) {
        chacha12_step(next, before, block);
    } else if (family == HashFamily_TandemCham) {
        tandem_dm_cham(next, before, block);
    } else if (family == HashFamily_TandemLea) {
        tandem_dm_lea(next, before, block);
    } else if (family == HashFamily_Lsh && block_len == 128) {
        lsh256_compress(next, before, block);
    } else if (family == HashFamily_Lsh) {
        lsh512_compress(next, before, block);
    } else if (block_len == 64) {
        blake256_compress(next, before, block, bits);
    } else {
        blake512_compress(next, before, block, bits);
    }
}

// Takes `state` through whole blocks of `size` bytes. They start at byte `start` of a padded message,
// of which the first `length` bytes are no padding.
void compress_blocks(uint8_t state[restrict KECCAK_BYTES], HashFamily family, size_t size,
    const uint8_t *blocks, size_t blocks_len, uint64_t start, uint64_t length) {
    REQUIRES(size > 0 && blocks_len % size == 0);
    REQUIRES(has_block(family, size));
    if (family == HashFamily_Sha2) {
        sha2_blocks(state, size, blocks, blocks_len);
        return;
    }
    HashState before;
    memset(before, 0, KECCAK_BYTES);
    for (size_t k = 0; k < blocks_len / size; k++) {
        // BLAKE counts the message's bits up to the end of a block, or none if the block has none.
        const uint64_t first = start + (uint64_t)(size * k);
        const uint64_t end = (first + (uint64_t)size > length) ? length : (first + (uint64_t)size);
        const uint64_t bits = (first < length) ? (8 * end) : UINT64_C(0);
        memmove(before, state, KECCAK_BYTES);
        compress(state, before, family, blocks + size * k, size, bits);
    }
    secret_wipe(before, sizeof before);
}
