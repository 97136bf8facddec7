/* The bytes of a key file, version 1. docs/state.md has the layout. */
#ifndef HG_KEY_FORMAT_H
#define HG_KEY_FORMAT_H

#include "extracted-c/keyfile.h"
#include "hashgrove.h"

#define HG_KEY_HEADER_BYTES 8192
#define HG_KEY_SECTOR_BYTES 4096
#define HG_KEY_FILE_BYTES (HG_KEY_HEADER_BYTES + 2 * HG_KEY_SECTOR_BYTES)

/* Where slot 0 or slot 1 starts. */
static inline size_t hg_key_slot_offset(size_t slot) {
    return HG_KEY_HEADER_BYTES + slot * HG_KEY_SECTOR_BYTES;
}

/* What a header holds. The public key and the seed have the algorithm's lengths. */
typedef struct hg_key_header {
    hg_alg alg;
    const uint8_t *id;
    const uint8_t *public_key;
    const uint8_t *seed;
} hg_key_header;

/* Lays out the file of a key that has all its indices. */
void hg_key_format_write(uint8_t file[HG_KEY_FILE_BYTES], const hg_key_header *header);

/* Checks a file's length and its header. `header` then points into `file`. */
hg_error hg_key_format_read(hg_key_header *header, const uint8_t *file, size_t length);

#endif
