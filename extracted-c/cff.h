// Generated from spec/hacspec/src/cff.rs by `make extract`. Do not edit.
//
// The cover-free encoding: a 256-bit number selects 131 of 262 positions.
//
// Two different subsets of one size cannot contain each other, so the secrets that one signature
// reveals do not suffice for another. The number is public, and so is the time that this takes.
#ifndef HG_SPEC_CFF_H
#define HG_SPEC_CFF_H

#include "natural.h"
#include "prelude.h"

// t, the number of positions.
#define CFF_T ((size_t)262)

// w, the size of a subset.
#define CFF_W ((size_t)131)

// A subset of 0..t, as its elements in ascending order.
typedef uint16_t Subset[CFF_W];

// Whether element u leaves room for those after it, and is below the next of the first `count`.
#define in_order hg_spec_in_order
bool in_order(const uint16_t subset[CFF_W], size_t u, size_t count);

// unrank(N): subset number N in lexicographic order, N being `digest` read little-endian.
#define cff_unrank hg_spec_cff_unrank
void cff_unrank(uint16_t result[restrict CFF_W], const uint8_t digest[32]);

// `rank(B) = C(262, 131) − 1 − Σ_u C(261 − c_u, 131 − u)`, the inverse of unrank.
#define cff_rank hg_spec_cff_rank
void cff_rank(uint32_t result[restrict NATURAL_DIGITS], const uint16_t subset[CFF_W]);

// The 131 positions that a subset leaves out.
#define cff_complement hg_spec_cff_complement
void cff_complement(uint16_t result[restrict CFF_W], const uint16_t subset[CFF_W]);

#endif
