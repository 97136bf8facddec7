/* Bytes that are being parsed from the front. */
#ifndef HG_SPAN_H
#define HG_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct hg_span {
    const uint8_t *bytes;
    size_t length;
} hg_span;

/* Moves the first `count` bytes of `rest` to `taken`, if it has that many. */
static inline bool hg_span_take(hg_span *rest, size_t count, hg_span *taken) {
    if (count > rest->length) {
        return false;
    }
    *taken = (hg_span){rest->bytes, count};
    rest->bytes += count;
    rest->length -= count;
    return true;
}

#endif
