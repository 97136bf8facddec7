/* PKCS#8 as PEM and DER. A key that is read survives being written, and is known to be a key. */
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    hg_file_kind kind = hg_file_identify(data, size);
    hg_key *key = NULL;
    hg_key *again = NULL;
    if (hg_key_import(&key, NULL, data, size, NULL) == HG_OK) {
        uint8_t first[1024];
        uint8_t second[1024];
        size_t length = 0;
        size_t count = 0;
        MUST(kind != HG_FILE_OTHER);
        MUST(hg_key_export(key, HG_FORMAT_DER, first, sizeof first, &length) == HG_OK);
        MUST(hg_key_import(&again, NULL, first, length, NULL) == HG_OK);
        MUST(hg_key_export(again, HG_FORMAT_DER, second, sizeof second, &count) == HG_OK);
        MUST(count == length && memcmp(first, second, length) == 0);
        hg_key_close(again);
        hg_key_close(key);
    }
    return 0;
}
