/* The first HG_FILE_KIND_BYTES bytes of the library's files. */
#ifndef HG_MAGIC_H
#define HG_MAGIC_H

#include <stdbool.h>

#include "hashgrove.h"

extern const uint8_t hg_key_magic[HG_FILE_KIND_BYTES];
extern const uint8_t hg_cache_magic[HG_FILE_KIND_BYTES];
extern const uint8_t hg_witness_magic[HG_FILE_KIND_BYTES];

bool hg_has_magic(const uint8_t *start, size_t length, const uint8_t *magic);

#endif
