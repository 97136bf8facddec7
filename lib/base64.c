#include "lib/base64.h"

#include <string.h>

static const uint8_t DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

size_t hg_base64_encode(uint8_t *text, const uint8_t *bytes, size_t length) {
    size_t written = 0;
    for (size_t start = 0; start < length; start += 3) {
        size_t count = length - start;
        uint32_t group = 0;
        for (size_t k = 0; k < 3; k++) {
            group = group << 8 | (k < count ? bytes[start + k] : 0u);
        }
        for (size_t k = 0; k < 4; k++) {
            text[written++] = k <= count ? DIGITS[(group >> (18 - 6 * k)) & 63] : (uint8_t)'=';
        }
    }
    return written;
}

/* The value of a digit, and 0 for any other character. */
static uint32_t digit_value(uint8_t c) {
    const uint8_t *digit = memchr(DIGITS, c, sizeof DIGITS);
    return digit != NULL ? (uint32_t)(digit - DIGITS) % 64 : 0;
}

bool hg_base64_decode(uint8_t *bytes, size_t *length, const uint8_t *text, size_t text_length) {
    if (text_length % 4 != 0) {
        return false;
    }
    *length = 0;
    for (size_t start = 0; start < text_length; start += 4) {
        const uint8_t *four = text + start;
        size_t count = 3;
        if (start + 4 == text_length && four[3] == '=') {
            count = four[2] == '=' ? 1 : 2;
        }
        uint32_t group = 0;
        for (size_t k = 0; k < 4; k++) {
            group = group << 6 | digit_value(four[k]);
        }
        for (size_t k = 0; k < count; k++) {
            bytes[*length + k] = (uint8_t)(group >> (16 - 8 * k));
        }
        /* Encoding again exposes foreign characters, misplaced padding and stray bits. */
        uint8_t again[4];
        if (memcmp(again, four, hg_base64_encode(again, bytes + *length, count)) != 0) {
            return false;
        }
        *length += count;
    }
    return true;
}
