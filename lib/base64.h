/* Base64 (RFC 4648). It serves private keys, so no branch or address depends on a digit's value. */
#ifndef HG_BASE64_H
#define HG_BASE64_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Writes `length` bytes as padded text, and returns the length of that. */
size_t hg_base64_encode(uint8_t *text, const uint8_t *bytes, size_t length);

/* Reads text that hg_base64_encode could have written, and no other, one character at a time. It
 * starts with all but the first two fields zero. */
typedef struct hg_base64_decoder {
    uint8_t *bytes;
    size_t capacity;
    size_t length; /* it counts on where `bytes` is full */
    uint8_t group[4];
    size_t held; /* of the group */
    bool failed;
} hg_base64_decoder;

void hg_base64_put(hg_base64_decoder *decoder, uint8_t character);

/* Whether the text so far is well formed, and may end here. */
bool hg_base64_complete(const hg_base64_decoder *decoder);

#endif
