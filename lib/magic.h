/* The first HG_FILE_KIND_BYTES bytes of the library's files. */
#ifndef HG_MAGIC_H
#define HG_MAGIC_H

#include "hashgrove.h"

extern const uint8_t hg_key_magic[HG_FILE_KIND_BYTES];
extern const uint8_t hg_cache_magic[HG_FILE_KIND_BYTES];

#endif
