// Generated from spec/hacspec/src/constant_sum.rs by `make extract`. Do not edit.
#include "constant_sum.h"

// Every factor and divisor is below 2^this, so that three products with limbs add up in 64 bits.
#define FACTOR_BITS ((size_t)14)

#define LIMB_BITS ((size_t)48)

#define LIMB_MASK ((UINT64_C(1) << LIMB_BITS) - 1)

// The search for an entry, with r digits to go.
typedef struct SumSearch {
    // The entry, among the strings of r digits with the sum s.
    Count x;
    size_t s;
    CountWindow window;
    // Room for D(r − 1, s − i): below w by (2), and then by (3) as far as the next window reaches.
    Count fewer[2 * CONSTANT_SUM_MAX_W];
} SumSearch;

// A small number 2^twos · odd, ready for dividing by it.
typedef struct Divisor {
    size_t twos;
    uint64_t odd;
    // The inverse of `odd` modulo 2^48.
    uint64_t inverse;
} Divisor;

static size_t count_limbs(size_t w, size_t r);

static inline void count_combine(uint64_t x[restrict COUNT_LIMBS], size_t limbs,
    const size_t factors[3], const uint64_t y[COUNT_LIMBS], const uint64_t z[COUNT_LIMBS]);

static inline void count_divisor(Divisor *restrict result, size_t d);

static inline void count_divide(uint64_t x[restrict COUNT_LIMBS], size_t limbs, const Divisor *d);

static inline bool count_less(size_t limbs, const uint64_t x[COUNT_LIMBS],
    const uint64_t y[COUNT_LIMBS]);

static void constant_sum_rank(uint64_t result[restrict COUNT_LIMBS], const uint8_t *message,
    size_t message_len);

static inline void constant_sum_window(Count window[restrict CONSTANT_SUM_MAX_W + 1], size_t limbs,
    size_t w, size_t r, size_t s);

static inline size_t constant_sum_choose(uint64_t x[restrict COUNT_LIMBS], size_t limbs,
    const Count *counts, size_t counts_len);

static inline size_t constant_sum_step(SumSearch *restrict search, size_t limbs, size_t w,
    size_t r);

static size_t constant_sum_next(SumSearch *restrict search, size_t w, size_t r);

// Whether COUNT_LIMBS limbs hold the counts of a code, at 7 bits for each digit, or at 4.
bool constant_sum_fits(size_t w, size_t len) {
    return w > 0 && w <= CONSTANT_SUM_MAX_W && (len <= 42 ||
        (w <= 16 && len <= CONSTANT_SUM_MAX_LEN));
}

// In the place of a code, for another encoding.
const ConstantSum NO_CONSTANT_SUM = {.w = 0, .len = 0};

// Enough limbs for any D(r, ·), which is at most w^(r − 1).
static size_t count_limbs(size_t w, size_t r) {
    REQUIRES(r > 0);
    size_t bits = 0;
    for (size_t k = 0; k < 8; k++) {
        bits += (size_t)(w > ((size_t)1 << k));
    }
    return bits * (r - 1) / LIMB_BITS + 1;
}

// Replaces x by ax − by + cz, which is not negative. Its highest limb may then be wider.
static inline void count_combine(uint64_t x[restrict COUNT_LIMBS], size_t limbs,
    const size_t factors[3], const uint64_t y[COUNT_LIMBS], const uint64_t z[COUNT_LIMBS]) {
    REQUIRES(limbs <= COUNT_LIMBS);
    const uint64_t b = (uint64_t)factors[1];
    // This adds b (2^(48 limbs) − y), and then takes b · 2^(48 limbs) from the highest limb.
    uint64_t carry = b;
    for (size_t k = 0; k < limbs; k++) {
        carry += (uint64_t)factors[0] * x[k] + b * (LIMB_MASK - y[k]) + (uint64_t)factors[2] * z[k];
        x[k] = (k + 1 < limbs) ? (carry & LIMB_MASK) : (carry - (b << LIMB_BITS));
        carry >>= LIMB_BITS;
    }
}

// The divisor d.
static inline void count_divisor(Divisor *restrict result, size_t d) {
    REQUIRES(d > 0 && d < ((size_t)1 << FACTOR_BITS));
    for (size_t twos = 0; twos < FACTOR_BITS; twos++) {
        const uint64_t odd = (uint64_t)(d >> twos);
        if (odd % 2 == 1) {
            // An odd number is its own inverse in 3 bits, and each of Newton's steps doubles that.
            uint64_t inverse = odd;
            for (size_t _step = 0; _step < 4; _step++) {
                inverse *= 2 - odd * inverse;
            }
            result->twos = twos;
            result->odd = odd;
            result->inverse = inverse;
            return;
        }
    }
    result->twos = 0;
    result->odd = 1;
    result->inverse = 1;
}

// Divides x by a divisor of it, from the lowest limb up. The processor's division is much slower.
static inline void count_divide(uint64_t x[restrict COUNT_LIMBS], size_t limbs, const Divisor *d) {
    REQUIRES(limbs <= COUNT_LIMBS);
    uint64_t carry = 0;
    for (size_t k = 0; k < limbs; k++) {
        const uint64_t above = (k + 1 < limbs) ? x[k + 1] : UINT64_C(0);
        const uint64_t halved = (x[k] >> d->twos) | (above << (LIMB_BITS - d->twos));
        x[k] = ((halved - carry) * d->inverse) & LIMB_MASK;
        carry = (x[k] * d->odd + carry) >> LIMB_BITS;
    }
}

// Whether x < y.
static inline bool count_less(size_t limbs, const uint64_t x[COUNT_LIMBS],
    const uint64_t y[COUNT_LIMBS]) {
    REQUIRES(limbs <= COUNT_LIMBS);
    for (size_t k = 0; k < limbs; k++) {
        if (x[limbs - 1 - k] != y[limbs - 1 - k]) {
            return x[limbs - 1 - k] < y[limbs - 1 - k];
        }
    }
    return false;
}

// x: each group of eight bytes is big-endian, and the first group is the least significant.
static void constant_sum_rank(uint64_t result[restrict COUNT_LIMBS], const uint8_t *message,
    size_t message_len) {
    REQUIRES(message_len % 8 == 0 && message_len <= 32);
    Count x;
    memset(x, 0, COUNT_LIMBS * sizeof(uint64_t));
    for (size_t k = 0; k < message_len; k++) {
        x[8 * k / LIMB_BITS] |= (uint64_t)message[k ^ 7] << (8 * k % LIMB_BITS);
    }
    memcpy(result, x, COUNT_LIMBS * sizeof(uint64_t));
}

// Fills a window of zeros with that of r digits and the sum s, by (1). On the way, D(r, u) stands
// at s − u modulo w + 1.
static inline void constant_sum_window(Count window[restrict CONSTANT_SUM_MAX_W + 1], size_t limbs,
    size_t w, size_t r, size_t s) {
    REQUIRES(limbs <= COUNT_LIMBS && w <= CONSTANT_SUM_MAX_W && s < ((size_t)1 << FACTOR_BITS));
    Count count;
    count[0] = 1;
    count[1] = 0;
    count[2] = 0;
    count[3] = 0;
    count[4] = 0;
    count[5] = 0;
    size_t here = s % (w + 1);
    memmove(window[here], count, COUNT_LIMBS * sizeof(uint64_t));
    for (size_t u = 1; u < s + 1; u++) {
        here = (here == 0) ? w : (here - 1);
        const size_t next = (here == 0) ? w : (here - 1);
        size_t factors[3];
        factors[0] = r + u - 1;
        factors[1] = r * w + w - u;
        factors[2] = r * w + w - u - r + 1;
        count_combine(count, limbs, factors, window[next], window[here]);
        Divisor divisor;
        count_divisor(&divisor, u);
        count_divide(count, limbs, &divisor);
        memmove(window[here], count, COUNT_LIMBS * sizeof(uint64_t));
    }
}

// Takes from x the entries that come before its next digit, and returns that digit. Digit j has
// `counts[j]` entries.
static inline size_t constant_sum_choose(uint64_t x[restrict COUNT_LIMBS], size_t limbs,
    const Count *counts, size_t counts_len) {
    REQUIRES(limbs <= COUNT_LIMBS && counts_len > 0);
    size_t difference[3];
    difference[0] = 1;
    difference[1] = 1;
    difference[2] = 0;
    for (size_t j = 0; j < counts_len - 1; j++) {
        if (count_less(limbs, x, counts[j])) {
            return j;
        }
        count_combine(x, limbs, difference, counts[j], counts[j]);
    }
    return counts_len - 1;
}

// Returns the next digit, and moves the search on past it.
static inline size_t constant_sum_step(SumSearch *restrict search, size_t limbs, size_t w,
    size_t r) {
    REQUIRES(limbs <= COUNT_LIMBS && w <= CONSTANT_SUM_MAX_W);
    REQUIRES(r * w > 0 && r * w < ((size_t)1 << FACTOR_BITS));
    const size_t s = search->s;
    size_t ones[3];
    for (size_t k1_ = 0; k1_ < 3; k1_++) {
        ones[k1_] = 1;
    }
    Divisor divisor;
    count_divisor(&divisor, r * w);
    Count *window = search->window;
    Count *fewer = search->fewer;
    memcpy(fewer, window, w * sizeof(Count));
    for (size_t i = 0; i < w; i++) {
        size_t factors[3];
        factors[0] = r * w + i - s;
        factors[1] = r * w + i - s + 1 - r;
        factors[2] = 0;
        count_combine(fewer[i], limbs, factors, window[i + 1], window[i]);
        count_divide(fewer[i], limbs, &divisor);
    }
    const size_t j = constant_sum_choose(search->x, limbs, (const Count *)fewer, w);
    for (size_t i = 0; i < j + 1; i++) {
        memmove(fewer[w + i], fewer[i], COUNT_LIMBS * sizeof(uint64_t));
        count_combine(fewer[w + i], limbs, ones, window[i], window[i + 1]);
    }
    memcpy(window, fewer + j, (w + 1) * sizeof(Count));
    search->s -= j;
    return j;
}

// constant_sum_step. The fewest limbs have their own cases, which need no loops.
static size_t constant_sum_next(SumSearch *restrict search, size_t w, size_t r) {
    REQUIRES(r * w > 0 && r * w < ((size_t)1 << FACTOR_BITS));
    REQUIRES(w <= CONSTANT_SUM_MAX_W && count_limbs(w, r) <= COUNT_LIMBS);
    const size_t limbs = count_limbs(w, r);
    if (limbs == 1) {
        return constant_sum_step(search, 1, w, r);
    }
    if (limbs == 2) {
        return constant_sum_step(search, 2, w, r);
    }
    if (limbs == 3) {
        return constant_sum_step(search, 3, w, r);
    }
    return constant_sum_step(search, limbs, w, r);
}

// The digits of a message.
void constant_sum_digits(uint8_t *restrict digits, size_t digits_len, const ConstantSum *code,
    const uint8_t *message, size_t message_len) {
    REQUIRES(code->len > 0 && digits_len == code->len && code->w <= CONSTANT_SUM_MAX_W);
    REQUIRES(count_limbs(code->w, code->len) <= COUNT_LIMBS);
    REQUIRES(message_len % 8 == 0 && message_len <= 32);
    const size_t w = code->w;
    const size_t s = code->len * (w - 1) / 2;
    SumSearch search;
    constant_sum_rank(search.x, message, message_len);
    search.s = s;
    memset(search.window, 0, (CONSTANT_SUM_MAX_W + 1) * sizeof(uint64_t [COUNT_LIMBS]));
    memset(search.fewer, 0, 2 * CONSTANT_SUM_MAX_W * sizeof(uint64_t [COUNT_LIMBS]));
    // As in constant_sum_next, for the set that spends most on this: 128f.
    const size_t limbs = count_limbs(w, code->len);
    if (limbs == 3) {
        constant_sum_window(search.window, 3, w, code->len, s);
    } else {
        constant_sum_window(search.window, limbs, w, code->len, s);
    }
    for (size_t c = 0, c_end = code->len; c < c_end; c++) {
        const size_t r = code->len - c;
        const size_t j = constant_sum_next(&search, w, r);
        digits[c] = (uint8_t)j;
    }
}
