// Generated from spec/hacspec/src/bytes.rs by `make extract`. Do not edit.
//
// Byte strings and little-endian integers.
#ifndef HG_SPEC_BYTES_H
#define HG_SPEC_BYTES_H

#include "prelude.h"

// The integer whose eight little-endian bytes these are.
static inline uint64_t load_le64(const uint8_t bytes[8]) {
    return (uint64_t)load_le32(bytes) | ((uint64_t)load_le32(bytes + 4) << 32);
}

// LE64(value).
static inline void store_le64(uint8_t bytes[restrict 8], uint64_t value) {
    store_le32(bytes, (uint32_t)value);
    store_le32(bytes + 4, (uint32_t)(value >> 32));
}

// The smaller of two lengths.
static inline size_t min_length(size_t a, size_t b) {
    if (a < b) {
        return a;
    } else {
        return b;
    }
}

// Copies item j of `from` to item k of `to`, where both are lists of items of `size` bytes.
static inline void copy_item(uint8_t *restrict to, size_t to_len, size_t k, const uint8_t *from,
    size_t from_len, size_t j, size_t size) {
    REQUIRES(size * (k + 1) <= to_len && size * (j + 1) <= from_len);
    memcpy(to + size * k, from + size * j, size);
}

// Whether two strings agree in every byte. The time does not show where they differ.
#define bytes_equal hg_spec_bytes_equal
bool bytes_equal(const uint8_t *a, size_t a_len, const uint8_t *b, size_t b_len);

#endif
