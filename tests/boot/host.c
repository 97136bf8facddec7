/* Prints the size macros, and a verdict for each case on standard input. Every field gets a block
 * of its exact length, so that a sanitizer sees any read beyond it. */
#include <stdio.h>
#include <stdlib.h>

#include "cases.h"
/* The source, to reach the internal interface of SLH-DSA. */
#include "hashgrove_boot.c" /* NOLINT(bugprone-suspicious-include) */

/* '1' for valid and '0' for invalid. Anything else breaks a promise of the header. */
static char verdict(const test_case *own, size_t piece) {
    hg_boot_verifier verifier;
    hg_boot_start(&verifier, own->field[KEY], own->length[KEY], own->field[SIGNATURE],
                  own->length[SIGNATURE], own->field[CONTEXT], own->length[CONTEXT]);
    if (own->interface == INTERNAL && verifier.signature != NULL) {
        boot_slh_start(verifier.hashes, own->field[KEY], own->length[KEY], own->field[SIGNATURE],
                       own->length[SIGNATURE]);
    }
    hg_boot_update(&verifier, NULL, 0);
    for (size_t at = 0; at < own->length[MESSAGE]; at += piece) {
        hg_boot_update(&verifier, own->field[MESSAGE] + at,
                       min_length(piece, own->length[MESSAGE] - at));
    }
    uint32_t result = hg_boot_finish(&verifier);
    hg_boot_update(&verifier, own->field[KEY], own->length[KEY]);
    if (hg_boot_finish(&verifier) != HG_BOOT_INVALID) {
        return '!';
    }
    return (char)(result == HG_BOOT_VALID ? '1' : result == HG_BOOT_INVALID ? '0' : '?');
}

int main(void) {
    static uint8_t input[1 << 24];
    static const size_t pieces[] = {1 << 20, 1, 63, 64, 137};
    if (fread(input, 1, sizeof input, stdin) == sizeof input) {
        return 2;
    }
    printf("%d %d ", HG_BOOT_KEY_BYTES, HG_BOOT_SIGNATURE_BYTES);
    test_case own;
    size_t count = 0;
    for (const uint8_t *at = unpack(&own, input); own.interface != END; at = unpack(&own, at)) {
        uint8_t *copies[FIELD_COUNT];
        for (size_t k = 0; k < FIELD_COUNT; k++) {
            copies[k] = own.length[k] > 0 ? malloc(own.length[k]) : NULL;
            own.field[k] = copies[k] ? memcpy(copies[k], own.field[k], own.length[k]) : NULL;
        }
        putchar(verdict(&own, pieces[count++ % (sizeof pieces / sizeof *pieces)]));
        for (size_t k = 0; k < FIELD_COUNT; k++) {
            free(copies[k]);
        }
    }
    return 0;
}
