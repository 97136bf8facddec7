/* Hexadecimal and Base64. The length that is announced is the one that is written. */
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    size_t needed = 0;
    hg_error error = hg_signature_from_text(data, size, NULL, 0, &needed);
    if (error != HG_ERR_INVALID_SIGNATURE) {
        MUST(error == HG_ERR_BUFFER && needed > 0 && needed < size);
        uint8_t *bytes = exact_copy(data, needed);
        size_t length = 0;
        MUST(hg_signature_from_text(data, size, bytes, needed, &length) == HG_OK);
        MUST(length == needed);
        free(bytes);
    }
    return 0;
}
