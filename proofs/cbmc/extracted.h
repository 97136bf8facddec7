/* What stands in for extracted-c/prelude.h and the C library under the extracted C. These check
 * their arguments and write nothing: the lines that the extractor adds have the effect. */
#include "proof.h"

#define ALIGNED

/* A loop that is followed pass by pass must end by then. */
#define UNWOUND(counter)                                                                           \
    DEMAND((counter) < 16);                                                                        \
    GRANT((counter) < 16)

/* A `forall` is proved of one arbitrary number. It is relied on for each number up to a limit,
 * which can only make a proof harder. */
#define DEMAND_EACH(k, bound, test)                                                                \
    {                                                                                              \
        const size_t k = nondet_number();                                                          \
        DEMAND(test);                                                                              \
    }
#define GRANT_EACH(k, bound, test)                                                                 \
    for (size_t k = 0; k < MOST_EACH && k < (bound); k++) {                                        \
        GRANT(test);                                                                               \
    }
#define MOST_EACH 272

/* A condition holds only if its own arithmetic is sound. For a product this asks more than Rust
 * does, as the exact test is slow: see README.md. */
#define HAS_SUM(type, a, b) (!__CPROVER_overflow_plus((type)(a), (type)(b)))
#define HAS_DIFFERENCE(type, a, b) (!__CPROVER_overflow_minus((type)(a), (type)(b)))
#define HAS_PRODUCT(type, a, b)                                                                    \
    (sizeof(type) == 8 ? (uint64_t)(a) <= INT32_MAX && (uint64_t)(b) <= INT32_MAX                  \
                       : !__CPROVER_overflow_mult((type)(a), (type)(b)))
#define HAS_QUOTIENT(type, a, b) ((b) != 0)
#define HAS_SHIFT(type, a, b) ((uint64_t)(b) < 8 * sizeof(type))

#define memset(to, byte, size) DEMAND(WRITABLE(to, size))
#define memmove(to, from, size) DEMAND(WRITABLE(to, size) && READABLE(from, size))
#define memcpy(to, from, size)                                                                     \
    DEMAND(WRITABLE(to, size) && READABLE(from, size) && APART(to, from, size))
#define secret_wipe(secret, size) DEMAND(WRITABLE(secret, size))
#define declassify(bytes, size) DEMAND(READABLE(bytes, size))

static inline bool in_range_(size_t start, size_t count, size_t length) {
    return start <= length && count <= length - start;
}

static inline uint32_t load_le32(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline void store_le32(uint8_t *bytes, uint32_t value) {
    DEMAND(WRITABLE(bytes, 4));
}

static inline uint32_t rotate_left32(uint32_t word, uint32_t count) {
    return word << (count & 31) | word >> (-count & 31);
}

static inline uint64_t rotate_left64(uint64_t word, uint32_t count) {
    return word << (count & 63) | word >> (-count & 63);
}
