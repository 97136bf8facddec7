#include "lib/magic.h"

#include <string.h>

#include "lib/pkcs8.h"

const uint8_t hg_key_magic[HG_FILE_KIND_BYTES] = "hashgrove key";
const uint8_t hg_cache_magic[HG_FILE_KIND_BYTES] = "hashgrove cache";
const uint8_t hg_witness_magic[HG_FILE_KIND_BYTES] = "hashgrove range";

bool hg_has_magic(const uint8_t *start, size_t length, const uint8_t *magic) {
    return length >= HG_FILE_KIND_BYTES && memcmp(start, magic, HG_FILE_KIND_BYTES) == 0;
}

hg_file_kind hg_file_identify(const uint8_t *start, size_t length) {
    if (start == NULL) {
        return HG_FILE_OTHER;
    }
    if (hg_has_magic(start, length, hg_cache_magic)) {
        return HG_FILE_CACHE;
    }
    if (hg_has_magic(start, length, hg_witness_magic)) {
        return HG_FILE_WITNESS;
    }
    bool key = hg_has_magic(start, length, hg_key_magic) ||
               hg_pkcs8_identify((hg_span){start, length}) != HG_PKCS8_NONE;
    return key ? HG_FILE_KEY : HG_FILE_OTHER;
}
