// Generated from spec/hacspec/src/natural.rs by `make extract`. Do not edit.
//
// Natural numbers below 2^288, for the binomial coefficients of the cover-free encoding.
// They are public, so nothing here is constant-time.
#ifndef HG_SPEC_NATURAL_H
#define HG_SPEC_NATURAL_H

#include "prelude.h"

// The number of 32-bit digits.
#define NATURAL_DIGITS ((size_t)9)

// A number as its digits in base 2^32, the least significant first.
typedef uint32_t Natural[NATURAL_DIGITS];

// A string of 32 bytes, read as a little-endian integer.
#define natural_from_bytes hg_spec_natural_from_bytes
void natural_from_bytes(uint32_t result[restrict NATURAL_DIGITS], const uint8_t bytes[32]);

// Whether a < b.
#define natural_less hg_spec_natural_less
bool natural_less(const uint32_t a[NATURAL_DIGITS], const uint32_t b[NATURAL_DIGITS]);

// Replaces a by a − b, for b ≤ a.
#define natural_subtract hg_spec_natural_subtract
void natural_subtract(uint32_t a[restrict NATURAL_DIGITS], const uint32_t b[NATURAL_DIGITS]);

// Replaces a by ⌊a · numerator / denominator⌋, for a · numerator below 2^288.
#define natural_scale hg_spec_natural_scale
void natural_scale(uint32_t a[restrict NATURAL_DIGITS], uint32_t numerator, uint32_t denominator);

// C(n, k), which is 0 for k > n.
#define binomial hg_spec_binomial
void binomial(uint32_t result[restrict NATURAL_DIGITS], uint32_t n, uint32_t k);

#endif
