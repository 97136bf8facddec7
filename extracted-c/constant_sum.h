// Generated from spec/hacspec/src/constant_sum.rs by `make extract`. Do not edit.
//
// The encoding of SPHINCS-alpha: a message x becomes entry x, counted from 0, in the lexicographic
// list of all strings of `len` digits below w that add up to S = ⌊len · (w − 1) / 2⌋.
//
// Let D(r, s) count the strings of r digits that add up to s. With r digits and the sum s to go,
// the next digit is j for D(r − 1, s − j) entries of the list. In the place of a table of D, this
// keeps a *window* of w + 1 counts, D(r, s − i) for i from 0 to w, which gives the next window.
// D(r, u) is the coefficient of z^u in ((1 − z^w) / (1 − z))^r. That and its derivative give
//
// ```text
// (1)  u D(r, u) = (r + u − 1) D(r, u − 1) − (rw + w − u) D(r, u − w)
//                  + (rw + w − u − r + 1) D(r, u − w − 1)
// (2)  rw D(r − 1, u) = (rw − u) D(r, u) − (rw − u − r + 1) D(r, u − 1)
// (3)  D(r − 1, u − w) = D(r − 1, u) − D(r, u) + D(r, u − 1)
// ```
//
// The message is public, so nothing here is constant-time.
#ifndef HG_SPEC_CONSTANT_SUM_H
#define HG_SPEC_CONSTANT_SUM_H

#include "prelude.h"

// The greatest w.
#define CONSTANT_SUM_MAX_W ((size_t)79)

// The most digits.
#define CONSTANT_SUM_MAX_LEN ((size_t)72)

// Whether COUNT_LIMBS limbs hold the counts of a code, at 7 bits for each digit, or at 4.
#define constant_sum_fits hg_spec_constant_sum_fits
bool constant_sum_fits(size_t w, size_t len);

// A code. It must have a string for every message.
typedef struct ConstantSum {
    // The number of values of a digit.
    size_t w;
    // The number of digits.
    size_t len;
} ConstantSum;

// In the place of a code, for another encoding.
#define NO_CONSTANT_SUM hg_spec_NO_CONSTANT_SUM
extern const ConstantSum NO_CONSTANT_SUM;

// The most limbs of a number.
#define COUNT_LIMBS ((size_t)6)

// A number as its limbs, the least significant first.
typedef uint64_t Count[COUNT_LIMBS];

// Room for a window.
typedef Count CountWindow[CONSTANT_SUM_MAX_W + 1];

// The digits of a message.
#define constant_sum_digits hg_spec_constant_sum_digits
void constant_sum_digits(uint8_t *restrict digits, size_t digits_len, const ConstantSum *code,
    const uint8_t *message, size_t message_len);

#endif
