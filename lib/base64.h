/* Base64 (RFC 4648). It serves private keys, so no branch or address depends on a digit's value. */
#ifndef HG_BASE64_H
#define HG_BASE64_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Writes `length` bytes as padded text, and returns the length of that. */
size_t hg_base64_encode(uint8_t *text, const uint8_t *bytes, size_t length);

/* Reads text that hg_base64_encode could have written, and no other. `bytes` has room for three
 * quarters of `text_length`. */
bool hg_base64_decode(uint8_t *bytes, size_t *length, const uint8_t *text, size_t text_length);

#endif
