// Generated from spec/hacspec/src/natural.rs by `make extract`. Do not edit.
#include "natural.h"

// A string of 32 bytes, read as a little-endian integer.
void natural_from_bytes(uint32_t result[restrict NATURAL_DIGITS], const uint8_t bytes[32]) {
    Natural n;
    memset(n, 0, NATURAL_DIGITS * sizeof(uint32_t));
    for (size_t d = 0; d < NATURAL_DIGITS - 1; d++) {
        n[d] = load_le32(bytes + 4 * d);
    }
    memcpy(result, n, NATURAL_DIGITS * sizeof(uint32_t));
}

// Whether a < b.
bool natural_less(const uint32_t a[NATURAL_DIGITS], const uint32_t b[NATURAL_DIGITS]) {
    for (size_t k = 0; k < NATURAL_DIGITS; k++) {
        const size_t d = NATURAL_DIGITS - 1 - k;
        if (a[d] != b[d]) {
            return a[d] < b[d];
        }
    }
    return false;
}

// Replaces a by a − b, for b ≤ a.
void natural_subtract(uint32_t a[restrict NATURAL_DIGITS], const uint32_t b[NATURAL_DIGITS]) {
    uint64_t borrow = 0;
    for (size_t d = 0; d < NATURAL_DIGITS; d++) {
        const uint64_t difference = (uint64_t)a[d] - ((uint64_t)b[d] + borrow);
        a[d] = (uint32_t)difference;
        borrow = difference >> 63;
    }
}

// Replaces a by ⌊a · numerator / denominator⌋, for a · numerator below 2^288.
void natural_scale(uint32_t a[restrict NATURAL_DIGITS], uint32_t numerator, uint32_t denominator) {
    REQUIRES(denominator > 0);
    uint64_t carry = 0;
    for (size_t d = 0; d < NATURAL_DIGITS; d++) {
        const uint64_t product = (uint64_t)a[d] * (uint64_t)numerator + carry;
        a[d] = (uint32_t)product;
        carry = product >> 32;
    }
    uint64_t remainder = 0;
    for (size_t k = 0; k < NATURAL_DIGITS; k++) {
        const size_t d = NATURAL_DIGITS - 1 - k;
        const uint64_t dividend = (remainder << 32) | (uint64_t)a[d];
        // Half of the digits are leading zeros, and dividing is slow.
        if (dividend != 0) {
            a[d] = (uint32_t)(dividend / (uint64_t)denominator);
            remainder = dividend % (uint64_t)denominator;
        }
    }
}

// C(n, k), which is 0 for k > n.
void binomial(uint32_t result[restrict NATURAL_DIGITS], uint32_t n, uint32_t k) {
    REQUIRES(n <= 262);
    Natural c;
    memset(c, 0, NATURAL_DIGITS * sizeof(uint32_t));
    if (k <= n) {
        c[0] = 1;
        for (uint32_t j = 0; j < k; j++) {
            natural_scale(c, n - j, j + 1);
        }
    }
    memcpy(result, c, NATURAL_DIGITS * sizeof(uint32_t));
}
