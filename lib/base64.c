#include "lib/base64.h"

#include <string.h>

/* The alphabet, as runs of consecutive characters. */
static const struct {
    uint32_t character;
    uint32_t value;
    uint32_t count;
} RUNS[] = {{'A', 0, 26}, {'a', 26, 26}, {'0', 52, 10}, {'+', 62, 1}, {'/', 63, 1}};

#define RUN_COUNT (sizeof RUNS / sizeof *RUNS)

/* `to` + k if `x` is `from` + k for a k below `count`, and otherwise 0. All four are small. */
static uint32_t translate(uint32_t x, uint32_t from, uint32_t count, uint32_t to) {
    uint32_t outside = ((x - from) | (from + count - 1 - x)) >> 31;
    return (outside - 1) & (x - from + to);
}

static uint8_t digit(uint32_t value) {
    uint32_t c = 0;
    for (size_t k = 0; k < RUN_COUNT; k++) {
        c |= translate(value, RUNS[k].value, RUNS[k].count, RUNS[k].character);
    }
    return (uint8_t)c;
}

size_t hg_base64_encode(uint8_t *text, const uint8_t *bytes, size_t length) {
    size_t written = 0;
    for (size_t start = 0; start < length; start += 3) {
        size_t count = length - start;
        uint32_t group = 0;
        for (size_t k = 0; k < 3; k++) {
            group = group << 8 | (k < count ? bytes[start + k] : 0u);
        }
        for (size_t k = 0; k < 4; k++) {
            text[written++] = k <= count ? digit((group >> (18 - 6 * k)) & 63) : (uint8_t)'=';
        }
    }
    return written;
}

/* The value of a digit, and 0 for any other character. */
static uint32_t digit_value(uint8_t c) {
    uint32_t value = 0;
    for (size_t k = 0; k < RUN_COUNT; k++) {
        value |= translate(c, RUNS[k].character, RUNS[k].count, RUNS[k].value);
    }
    return value;
}

static void decode_group(hg_base64_decoder *decoder) {
    const uint8_t *four = decoder->group;
    size_t count = 3;
    if (four[3] == '=') {
        count = four[2] == '=' ? 1 : 2;
    }
    uint32_t group = 0;
    for (size_t k = 0; k < 4; k++) {
        group = group << 6 | digit_value(four[k]);
    }
    const uint8_t bytes[3] = {(uint8_t)(group >> 16), (uint8_t)(group >> 8), (uint8_t)group};
    /* Encoding again exposes foreign characters, misplaced padding and stray bits. */
    uint8_t again[4];
    if (decoder->length % 3 != 0 ||
        memcmp(again, four, hg_base64_encode(again, bytes, count)) != 0) {
        decoder->failed = true;
    }
    for (size_t k = 0; k < count; k++, decoder->length++) {
        if (decoder->length < decoder->capacity) {
            decoder->bytes[decoder->length] = bytes[k];
        }
    }
}

void hg_base64_put(hg_base64_decoder *decoder, uint8_t character) {
    decoder->group[decoder->held++] = character;
    if (decoder->held == sizeof decoder->group) {
        decode_group(decoder);
        decoder->held = 0;
    }
}

bool hg_base64_complete(const hg_base64_decoder *decoder) {
    return !decoder->failed && decoder->held == 0;
}
