/* Signatures as hexadecimal or Base64 text. They are public, so this may take any time. */
#include "lib/arguments.h"
#include "lib/base64.h"
#include "lib/text.h"

/* Stores up to `capacity` bytes, counts all, and says whether the text has its form. */
typedef bool (*decoder)(uint8_t *bytes, size_t capacity, size_t *length, hg_text text);

static bool is_space(uint8_t c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

/* The value of a digit, and 16 for any other character. */
static unsigned hex_value(uint8_t c) {
    if (c >= '0' && c <= '9') {
        return c - (unsigned)'0';
    }
    unsigned letter = (c | 0x20u) - (unsigned)'a';
    return letter < 6 ? letter + 10 : 16;
}

static bool decode_hex(uint8_t *bytes, size_t capacity, size_t *length, hg_text text) {
    size_t digits = 0;
    unsigned pair = 0;
    for (size_t k = 0; k < text.length; k++) {
        uint8_t c = hg_text_at(text, k);
        if (is_space(c) || c == ':') {
            continue;
        }
        if (hex_value(c) == 16) {
            return false;
        }
        pair = (pair & 15) << 4 | hex_value(c);
        if (digits / 2 < capacity) {
            bytes[digits / 2] = (uint8_t)pair;
        }
        digits++;
    }
    *length = digits / 2;
    return digits % 2 == 0;
}

static bool decode_base64(uint8_t *bytes, size_t capacity, size_t *length, hg_text text) {
    hg_base64_decoder state = {.capacity = capacity};
    state.bytes = bytes;
    for (size_t k = 0; k < text.length && !state.failed; k++) {
        uint8_t c = hg_text_at(text, k);
        if (!is_space(c)) {
            hg_base64_put(&state, c);
        }
    }
    *length = state.length;
    return hg_base64_complete(&state);
}

hg_error hg_signature_from_text(const uint8_t *text, size_t text_length, uint8_t *signature,
                                size_t capacity, size_t *length) {
    static const decoder decoders[] = {decode_hex, decode_base64};
    if (!hg_buffer_valid(text, text_length)) {
        return HG_ERR_ARGUMENT;
    }
    const hg_text characters = hg_text_of((hg_span){text, text_length});
    for (size_t k = 0; k < sizeof decoders / sizeof *decoders; k++) {
        size_t needed = 0;
        if (decoders[k](NULL, 0, &needed, characters) && needed > 0) {
            hg_error error = hg_output_check(signature, capacity, length, needed);
            if (error == HG_OK) {
                (void)decoders[k](signature, capacity, length, characters);
            }
            return error;
        }
    }
    return HG_ERR_INVALID_SIGNATURE;
}
