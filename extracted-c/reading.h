// Generated from spec/hacspec/src/reading.rs by `make extract`. Do not edit.
//
// The tag by which a signer knows that two readings of a message gave the same bytes.
//
// SLH-DSA derives R from the first reading and signs the second. If they could differ, whoever
// supplies them could keep a known R and search for a message with a digest of their choice.
//
// Each block goes through NH (Black, Halevi, Krawczyk, Krovetz and Rogaway, CRYPTO 1999) twice,
// under independent keys, and SHA-256 takes the results. For words of 32 bits, two different blocks
// have the same NH under one key in 2^32. So two different readings have the same tag with a
// probability of 2^-64, short of a collision in SHA-256. Neither key nor tag leaves the signer.
#ifndef HG_SPEC_READING_H
#define HG_SPEC_READING_H

#include "bytes.h"
#include "hash.h"
#include "prelude.h"
#include "shake256.h"

// The length of a block of NH.
#define READING_BLOCK_BYTES ((size_t)4096)

// The length of the two keys of NH.
#define READING_KEY_BYTES (2 * READING_BLOCK_BYTES)

// Derives the key for the readings of one signature. It is secret if either input is.
#define reading_key hg_spec_reading_key
void reading_key(uint8_t key[restrict READING_KEY_BYTES], const uint8_t *sk_prf, size_t sk_prf_len,
    const uint8_t *random, size_t random_len);

// The tag of a reading that has not begun.
#define reading_start hg_spec_reading_start
void reading_start(Hash *restrict result);

// Absorbs both values of NH for a block, and the number of its bytes that are the message's.
static inline void reading_block(Hash *restrict tag, const uint8_t key[READING_KEY_BYTES],
    const uint8_t block[READING_BLOCK_BYTES], size_t length) {
    const size_t half = READING_BLOCK_BYTES / 2;
    uint64_t first = 0;
    uint64_t second = 0;
    for (size_t k = 0; k < half / 4; k++) {
        const uint32_t x = load_le32(block + 4 * k);
        const uint32_t y = load_le32(block + (half + 4 * k));
        const uint32_t x1 = x + load_le32(key + 4 * k);
        const uint32_t y1 = y + load_le32(key + (half + 4 * k));
        const uint32_t x2 = x + load_le32(key + (2 * half + 4 * k));
        const uint32_t y2 = y + load_le32(key + (3 * half + 4 * k));
        first += (uint64_t)x1 * (uint64_t)y1;
        second += (uint64_t)x2 * (uint64_t)y2;
    }
    uint8_t record[24];
    memset(record, 0, 24);
    store_le64(record, first);
    store_le64(record + 8, second);
    store_le64(record + 16, (uint64_t)length);
    hash_absorb(tag, record, 24);
    secret_wipe(record, sizeof record);
}

// Absorbs the next piece. Both readings must be cut into pieces at the same places.
static inline void reading_absorb(Hash *restrict tag, const uint8_t key[READING_KEY_BYTES],
    const uint8_t *piece, size_t piece_len) {
    for (size_t k = 0; k < (piece_len + READING_BLOCK_BYTES - 1) / READING_BLOCK_BYTES; k++) {
        const size_t start = READING_BLOCK_BYTES * k;
        const size_t length = min_length(READING_BLOCK_BYTES, piece_len - start);
        if (length == READING_BLOCK_BYTES) {
            reading_block(tag, key, piece + start, length);
        } else {
            uint8_t padded[READING_BLOCK_BYTES];
            memset(padded, 0, READING_BLOCK_BYTES);
            memcpy(padded, piece + start, length);
            reading_block(tag, key, padded, length);
        }
    }
}

// Whether two readings have the same tag. This uses both up.
#define readings_agree hg_spec_readings_agree
bool readings_agree(Hash *restrict first, Hash *restrict second);

#endif
