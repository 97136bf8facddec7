// Generated from spec/hacspec/src/bytes.rs by `make extract`. Do not edit.
#include "bytes.h"

// Whether two strings agree in every byte. The time does not show where they differ.
bool bytes_equal(const uint8_t *a, size_t a_len, const uint8_t *b, size_t b_len) {
    REQUIRES(a_len == b_len);
    uint8_t difference = 0;
    for (size_t k = 0; k < a_len; k++) {
        difference = (uint8_t)(difference | (uint8_t)(a[k] ^ b[k]));
    }
    return difference == 0;
}
