/* Verifies a file of any length. The exit code is 0 for valid, 1 for invalid and 2 for no verdict.
 *
 *     cc verify.c -o verify $(pkg-config --cflags --libs hashgrove)
 *     ./verify KEY.pub FILE FILE.sig
 */
#include <stdbool.h>
#include <stdio.h>

#include <hashgrove.h>

/* More than any signature takes, so a file that fills it is invalid however it goes on. */
#define ROOM (256 * 1024)

static bool read_start(const char *path, uint8_t *bytes, size_t *length) {
    FILE *file = fopen(path, "rb");
    *length = file != NULL ? fread(bytes, 1, ROOM, file) : 0;
    bool done = file != NULL && !ferror(file);
    if (!done) {
        perror(path);
    }
    if (file != NULL) {
        (void)fclose(file);
    }
    return done;
}

static hg_error feed(hg_verifier *verifier, FILE *file) {
    uint8_t piece[16384];
    hg_error error = HG_OK;
    while (error == HG_OK && !feof(file)) {
        size_t length = fread(piece, 1, sizeof piece, file);
        error = ferror(file) ? HG_ERR_IO : hg_verify_update(verifier, piece, length);
    }
    return error;
}

int main(int count, char **words) {
    static uint8_t encoded[ROOM], signature[ROOM];
    size_t encoded_length = 0, signature_length = 0;
    if (count != 4) {
        (void)fputs("usage: verify PUB FILE SIG\n", stderr);
        return 2;
    }
    if (!read_start(words[1], encoded, &encoded_length) ||
        !read_start(words[3], signature, &signature_length)) {
        return 2;
    }
    FILE *file = fopen(words[2], "rb");
    if (file == NULL) {
        perror(words[2]);
        return 2;
    }

    /* The trusted public key chooses the algorithm. The signature never does. */
    hg_alg alg;
    uint8_t public_key[256];
    size_t public_key_length = 0;
    hg_verifier verifier = HG_VERIFIER_INIT;
    hg_error error = hg_public_key_decode(&alg, encoded, encoded_length, public_key,
                                          sizeof public_key, &public_key_length);
    if (error == HG_OK) {
        error = hg_verify_start(&verifier, &alg, public_key, public_key_length, signature,
                                signature_length, NULL);
    }
    if (error == HG_OK) {
        error = feed(&verifier, file);
    }
    if (error == HG_OK) {
        error = hg_verify_finish(&verifier);
    }
    (void)fclose(file);
    if (error != HG_OK) {
        (void)fprintf(stderr, "%s: %s\n", words[2], hg_error_message(error));
        return error == HG_ERR_INVALID_SIGNATURE ? 1 : 2;
    }
    printf("%s: valid under %s\n", words[2], hg_alg_name(&alg));
    return 0;
}
