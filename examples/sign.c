/* Signs a file of any length with a key from `hashgrove keygen` that has no passphrase.
 *
 *     cc sign.c -o sign $(pkg-config --cflags --libs hashgrove)
 *     ./sign KEY FILE >FILE.sig
 */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <hashgrove.h>

static hg_error read_file(void *file, uint8_t *piece, size_t capacity, size_t *length) {
    *length = fread(piece, 1, capacity, file);
    return ferror(file) ? HG_ERR_IO : HG_OK;
}

/* SLH-DSA reads its message twice. */
static hg_error rewind_file(void *file) {
    return fseek(file, 0, SEEK_SET) == 0 ? HG_OK : HG_ERR_IO;
}

static int report(const char *name, hg_error error) {
    (void)fprintf(stderr, "%s: %s\n", name,
                  error == HG_ERR_IO ? strerror(errno) : hg_error_message(error));
    return 2;
}

static int sign(hg_key *key, const char *path) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return report(path, HG_ERR_IO);
    }
    hg_reader message = HG_READER_INIT;
    message.arg = file;
    message.read = read_file;
    message.rewind = rewind_file;

    size_t capacity = hg_alg_signature_bytes(hg_key_alg(key)), length = 0;
    uint8_t *signature = malloc(capacity);
    hg_error error = HG_ERR_MEMORY;
    if (signature != NULL) {
        /* When this succeeds, a stateful key's file has the spent index on disk already. */
        error = hg_sign_stream(key, &message, signature, capacity, &length, NULL);
    }
    if (error == HG_OK && (fwrite(signature, 1, length, stdout) != length || fflush(stdout) != 0)) {
        error = HG_ERR_IO;
    }
    int status = error == HG_OK ? 0 : report("cannot sign", error);
    free(signature);
    (void)fclose(file);
    return status;
}

int main(int count, char **words) {
    if (count != 3) {
        (void)fputs("usage: sign KEY FILE >SIG\n", stderr);
        return 2;
    }
    hg_key *key = NULL;
    hg_error error = hg_key_open(&key, words[1], NULL);
    int status = error == HG_OK ? sign(key, words[2]) : report(words[1], error);
    hg_key_close(key);
    return status;
}
