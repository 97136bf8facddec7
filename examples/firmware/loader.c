/* The check that a boot loader makes, with files in the place of flash. run.sh builds it.
 * usage: loader IMAGE SIGNATURE */
#include <stdio.h>

#include "hashgrove_boot.h"

/* From `hashgrove export KEY.pub --format c`. */
#include "public_key.h"

_Static_assert(sizeof hashgrove_public_key == HG_BOOT_KEY_BYTES, "the key is of another set");

static uint32_t check_image(FILE *image, FILE *signature_file) {
    /* The signature is read more than once, so it is kept where nothing else can change it. The
     * extra byte shows one that is too long. */
    static uint8_t signature[HG_BOOT_SIGNATURE_BYTES + 1];
    size_t signature_length = fread(signature, 1, sizeof signature, signature_file);

    hg_boot_verifier verifier;
    hg_boot_start(&verifier, hashgrove_public_key, sizeof hashgrove_public_key, signature,
                  signature_length, NULL, 0);
    uint8_t page[256];
    for (size_t length; (length = fread(page, 1, sizeof page, image)) > 0;) {
        hg_boot_update(&verifier, page, length);
    }
    return ferror(image) ? HG_BOOT_INVALID : hg_boot_finish(&verifier);
}

int main(int count, char **arguments) {
    FILE *image = count == 3 ? fopen(arguments[1], "rb") : NULL;
    FILE *signature = image != NULL ? fopen(arguments[2], "rb") : NULL;
    if (signature == NULL) {
        (void)fputs("usage: loader IMAGE SIGNATURE, both of them readable files\n", stderr);
        return 2;
    }
    bool boots = check_image(image, signature) == HG_BOOT_VALID;
    printf("%s: %s\n", arguments[1], boots ? "boots" : "refused");
    return boots ? 0 : 1;
}
