// Generated from tools/extract/src/c/prelude.h by `make extract`. Do not edit.
// What the extracted C needs from its platform. It stands in for the specification's prelude.
#ifndef HG_SPEC_PRELUDE_H
#define HG_SPEC_PRELUDE_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef HG_VALGRIND
#include <valgrind/memcheck.h>
#endif

_Static_assert(INT_MAX == INT32_MAX, "the casts around 8- and 16-bit values assume a 32-bit int");
_Static_assert(SIZE_MAX >= UINT32_MAX, "lengths and indices need 32 bits");

// A precondition from the specification. Builds for tests check it.
#ifdef HG_CHECK_CONTRACTS
#include <assert.h>
#define REQUIRES(condition) assert(condition)
#else
#define REQUIRES(condition) ((void)(0 && (condition)))
#endif

// For speed only: kernels take any address.
#define ALIGNED _Alignas(32)

// Zeroes memory in a way that the compiler may not leave out.
static inline void secret_wipe(void *secret, size_t size) {
#ifdef __GNUC__
    memset(secret, 0, size);
    __asm__ volatile("" : : "r"(secret) : "memory");
#else
    for (size_t k = 0; k < size; k++) {
        ((volatile uint8_t *)secret)[k] = 0;
    }
#endif
}

// From here on these bytes are public. In the builds of proofs/valgrind, secret means undefined.
static inline void declassify(const uint8_t *bytes, size_t size) {
#ifdef HG_VALGRIND
    (void)VALGRIND_MAKE_MEM_DEFINED(bytes, size);
#else
    (void)bytes;
    (void)size;
#endif
}

// Compilers vectorise the general form badly, so where the byte order fits these are plain copies.
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
static inline uint32_t load_le32(const uint8_t bytes[4]) {
    uint32_t value = 0;
    memcpy(&value, bytes, 4);
    return value;
}

static inline void store_le32(uint8_t bytes[4], uint32_t value) {
    memcpy(bytes, &value, 4);
}
#else
static inline uint32_t load_le32(const uint8_t bytes[4]) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline void store_le32(uint8_t bytes[4], uint32_t value) {
    for (unsigned k = 0; k < 4; k++) {
        bytes[k] = (uint8_t)(value >> 8 * k);
    }
}
#endif

static inline uint32_t rotate_left32(uint32_t word, uint32_t count) {
    return word << (count & 31) | word >> (-count & 31);
}

static inline uint64_t rotate_left64(uint64_t word, uint32_t count) {
    return word << (count & 63) | word >> (-count & 63);
}

#endif
