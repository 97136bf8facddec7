// Generated from spec/hacspec/src/bytes.rs by `make extract`. Do not edit.
#include "bytes.h"

// Digit k of a string that is cut into big-endian digits of b bits: base_2b of FIPS 205.
uint32_t digit_of(const uint8_t *bytes, size_t bytes_len, size_t b, size_t k) {
    REQUIRES(b <= 32 && b * (k + 1) <= 8 * bytes_len);
    const size_t end = (b * (k + 1) + 7) / 8;
    const uint64_t window = load_be(bytes + b * k / 8, end - b * k / 8);
    return (uint32_t)((window >> (8 * end - b * (k + 1))) & ((UINT64_C(1) << b) - 1));
}

// Whether two strings agree in every byte. The time does not show where they differ.
bool bytes_equal(const uint8_t *a, size_t a_len, const uint8_t *b, size_t b_len) {
    REQUIRES(a_len == b_len);
    uint8_t difference = 0;
    for (size_t k = 0; k < a_len; k++) {
        difference = (uint8_t)(difference | (uint8_t)(a[k] ^ b[k]));
    }
    return difference == 0;
}
