// Generated from spec/hacspec/src/cff.rs by `make extract`. Do not edit.
#include "cff.h"

// C(261, 130), the number of subsets that contain 0.
static const Natural CFF_WITH_ZERO = {0x894e5bbcu, 0xaef79f09u, 0x94e0cc88u, 0x63e05065,
    0xbcca5e7cu, 0xe2f0a975u, 0xa6a5ec3eu, 0x936d4faau, 0x1};

// Whether element u leaves room for those after it, and is below the next of the first `count`.
bool in_order(const uint16_t subset[CFF_W], size_t u, size_t count) {
    REQUIRES(u < count && count <= CFF_W);
    return (size_t)subset[u] <= CFF_T - CFF_W + u && (u + 1 == count || subset[u] < subset[u + 1]);
}

// unrank(N): subset number N in lexicographic order, N being `digest` read little-endian.
void cff_unrank(uint16_t result[restrict CFF_W], const uint8_t digest[32]) {
    Natural n;
    natural_from_bytes(n, digest);
    Subset subset;
    memset(subset, 0, CFF_W * sizeof(uint16_t));
    size_t k = CFF_W;
    // s = C(261 − c, k − 1) counts the subsets that take c next. Each follows from the last.
    Natural s;
    memcpy(s, CFF_WITH_ZERO, NATURAL_DIGITS * sizeof(uint32_t));
    for (size_t c = 0; c < CFF_T; c++) {
        if (k > 0) {
            const size_t after = CFF_T - 1 - c;
            // If k > after then n < s = 1. Saying so keeps the indices right whatever n and s are.
            const bool taken = natural_less(n, s) || k > after;
            if (taken) {
                subset[CFF_W - k] = (uint16_t)c;
                k -= 1;
            } else {
                natural_subtract(n, s);
            }
            if (k > 0) {
                const size_t numerator = taken ? k : (after + 1 - k);
                natural_scale(s, (uint32_t)numerator, (uint32_t)after);
            }
        }
    }
    memcpy(result, subset, CFF_W * sizeof(uint16_t));
}

// `rank(B) = C(262, 131) − 1 − Σ_u C(261 − c_u, 131 − u)`, the inverse of unrank.
void cff_rank(uint32_t result[restrict NATURAL_DIGITS], const uint16_t subset[CFF_W]) {
    Natural rank;
    binomial(rank, (uint32_t)CFF_T, (uint32_t)CFF_W);
    Natural one;
    memset(one, 0, NATURAL_DIGITS * sizeof(uint32_t));
    one[0] = 1;
    natural_subtract(rank, one);
    for (size_t u = 0; u < CFF_W; u++) {
        Natural later;
        binomial(later, (uint32_t)CFF_T - 1 - (uint32_t)subset[u], (uint32_t)(CFF_W - u));
        natural_subtract(rank, later);
    }
    memcpy(result, rank, NATURAL_DIGITS * sizeof(uint32_t));
}

// The 131 positions that a subset leaves out.
void cff_complement(uint16_t result[restrict CFF_W], const uint16_t subset[CFF_W]) {
    Subset others;
    memset(others, 0, CFF_W * sizeof(uint16_t));
    size_t passed = 0;
    for (size_t c = 0; c < CFF_T; c++) {
        if (passed < CFF_W && (size_t)subset[passed] == c) {
            passed += 1;
        } else {
            others[c - passed] = (uint16_t)c;
        }
    }
    memcpy(result, others, CFF_W * sizeof(uint16_t));
}
