#include "lib/magic.h"

#include <string.h>

const uint8_t hg_key_magic[HG_FILE_KIND_BYTES] = "hashgrove key";
const uint8_t hg_cache_magic[HG_FILE_KIND_BYTES] = "hashgrove cache";

hg_file_kind hg_file_identify(const uint8_t *start, size_t length) {
    if (start == NULL || length < HG_FILE_KIND_BYTES) {
        return HG_FILE_OTHER;
    }
    if (memcmp(start, hg_key_magic, HG_FILE_KIND_BYTES) == 0) {
        return HG_FILE_KEY;
    }
    return memcmp(start, hg_cache_magic, HG_FILE_KIND_BYTES) == 0 ? HG_FILE_CACHE : HG_FILE_OTHER;
}
