/* Signs with a stateful key whose range of indices is in a store of the program's own.
 *
 *     cc custom_store.c -o custom_store $(pkg-config --cflags --libs hashgrove)
 *     ./custom_store create FOLDER
 *     ./custom_store public FOLDER >KEY.pub
 *     ./custom_store sign FOLDER <FILE >FILE.sig
 *
 * This store is a folder. One in a database or a secure element must keep the same three promises:
 *
 * - `lock` excludes every other signer, and ends when its holder dies.
 * - `save` replaces the range whole or not at all, and succeeds only once that is durable.
 * - `load` gives the latest range or fails. It never guesses, and never starts again from 0.
 */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include <hashgrove.h>

/* Each run computes the top tree, so that is a low one. */
#define ALGORITHM "HSS-SHA256_M32_H5_W4+H5_W4"
#define SEED_BYTES 48

/* The range, and then its complement to show damage. Both are little-endian. */
#define RANGE_BYTES 16
#define RECORD_BYTES (2 * RANGE_BYTES)

/* ---- Files, in the working folder ---- */

static hg_error finish(int fd, hg_error error) {
    int cause = errno;
    (void)close(fd);
    errno = cause;
    return error;
}

static bool synced(int fd) {
#ifdef F_FULLFSYNC
    return fcntl(fd, F_FULLFSYNC) == 0; /* on macOS, fsync stops at the drive's cache */
#else
    return fsync(fd) == 0;
#endif
}

static hg_error sync_folder(const char *path) {
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    return fd < 0 ? HG_ERR_IO : finish(fd, synced(fd) ? HG_OK : HG_ERR_IO);
}

/* The bytes are durable before they get the name, and the name before this returns. */
static hg_error replace_file(const char *name, const uint8_t *bytes, size_t length) {
    int fd = open("draft", O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (fd < 0) {
        return HG_ERR_IO;
    }
    errno = ENOSPC; /* for a short write */
    bool done = write(fd, bytes, length) == (ssize_t)length && synced(fd);
    return finish(fd, done && rename("draft", name) == 0 ? sync_folder(".") : HG_ERR_IO);
}

static hg_error read_file(const char *name, uint8_t *bytes, size_t length) {
    int fd = open(name, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        return HG_ERR_IO;
    }
    uint8_t more = 0;
    ssize_t got = read(fd, bytes, length);
    bool exact = got == (ssize_t)length && read(fd, &more, 1) == 0;
    return finish(fd, exact ? HG_OK : got < 0 ? HG_ERR_IO : HG_ERR_KEY_DAMAGED);
}

/* ---- The store. Its argument is the lock's descriptor. ---- */

/* The lock is on the folder, which is never replaced. A fresh open excludes children of fork. */
static hg_error lock(void *arg) {
    int fd = open(".", O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        return HG_ERR_IO;
    }
    while (flock(fd, LOCK_EX) != 0) {
        if (errno != EINTR) {
            return finish(fd, HG_ERR_IO);
        }
    }
    *(int *)arg = fd;
    return HG_OK;
}

/* Closing alone would leave the lock with a child that was forked meanwhile. */
static void unlock(void *arg) {
    int fd = *(int *)arg;
    (void)flock(fd, LOCK_UN);
    (void)close(fd);
}

static hg_error load(void *arg, hg_range *range) {
    (void)arg;
    uint8_t record[RECORD_BYTES];
    uint64_t number[2] = {0, 0};
    hg_error error = read_file("range", record, sizeof record);
    for (size_t k = 0; error == HG_OK && k < RANGE_BYTES; k++) {
        number[k / 8] |= (uint64_t)record[k] << 8 * (k % 8);
        error = (record[k] ^ record[RANGE_BYTES + k]) == 0xff ? HG_OK : HG_ERR_KEY_DAMAGED;
    }
    range->next = number[0];
    range->end = number[1];
    return error;
}

static hg_error save(void *arg, const hg_range *range) {
    (void)arg;
    uint8_t record[RECORD_BYTES];
    const uint64_t number[2] = {range->next, range->end};
    for (size_t k = 0; k < RANGE_BYTES; k++) {
        record[k] = (uint8_t)(number[k / 8] >> 8 * (k % 8));
        record[RANGE_BYTES + k] = (uint8_t)~record[k];
    }
    return replace_file("range", record, sizeof record);
}

/* ---- The program ---- */

/* A range starts from 0 only together with a new seed, in a new folder. */
static hg_error create(const hg_alg *alg, const char *folder, uint8_t *seed) {
    if (getentropy(seed, SEED_BYTES) != 0 || mkdir(folder, 0700) != 0 || chdir(folder) != 0) {
        return HG_ERR_IO;
    }
    hg_range all = {0, hg_alg_max_signatures(alg)};
    hg_error error = save(NULL, &all);
    if (error == HG_OK) {
        error = replace_file("seed", seed, SEED_BYTES);
    }
    return error == HG_OK ? sync_folder("..") : error;
}

static hg_error print(const uint8_t *bytes, size_t length) {
    return fwrite(bytes, 1, length, stdout) == length && fflush(stdout) == 0 ? HG_OK : HG_ERR_IO;
}

static hg_error print_public_key(hg_key *key) {
    uint8_t raw[64], pem[256];
    size_t length = 0;
    hg_error error = hg_key_public(key, raw, sizeof raw, &length);
    if (error == HG_OK) {
        error = hg_public_key_encode(hg_key_alg(key), raw, length, HG_FORMAT_PEM, pem, sizeof pem,
                                     &length);
    }
    return error == HG_OK ? print(pem, length) : error;
}

static hg_error read_input(void *arg, uint8_t *piece, size_t capacity, size_t *length) {
    (void)arg;
    *length = fread(piece, 1, capacity, stdin);
    return ferror(stdin) ? HG_ERR_IO : HG_OK;
}

static hg_error print_signature(hg_key *key) {
    static uint8_t signature[8192];
    size_t length = 0;
    hg_reader message = HG_READER_INIT;
    message.read = read_input;
    hg_error error = hg_sign_stream(key, &message, signature, sizeof signature, &length, NULL);
    return error == HG_OK ? print(signature, length) : error;
}

static hg_error with_key(const hg_alg *alg, const char *folder, uint8_t *seed,
                         hg_error (*use)(hg_key *key)) {
    int held = -1;
    hg_store store = HG_STORE_INIT;
    store.arg = &held;
    store.lock = lock;
    store.unlock = unlock;
    store.load = load;
    store.save = save;

    hg_key *key = NULL;
    hg_error error = chdir(folder) == 0 ? read_file("seed", seed, SEED_BYTES) : HG_ERR_IO;
    if (error == HG_OK) {
        error = hg_key_from_seed(&key, alg, seed, SEED_BYTES, &store, NULL);
    }
    if (error == HG_OK) {
        error = use(key);
    }
    int cause = errno;
    hg_key_close(key);
    errno = cause;
    return error;
}

int main(int count, char **words) {
    const char *action = count == 3 ? words[1] : "";
    bool creating = strcmp(action, "create") == 0, signing = strcmp(action, "sign") == 0;
    if (!creating && !signing && strcmp(action, "public") != 0) {
        (void)fputs("usage: custom_store create|public|sign FOLDER\n", stderr);
        return 2;
    }
    hg_alg alg;
    uint8_t seed[SEED_BYTES];
    hg_error error = hg_alg_find(&alg, ALGORITHM);
    if (error == HG_OK) {
        error = creating
                    ? create(&alg, words[2], seed)
                    : with_key(&alg, words[2], seed, signing ? print_signature : print_public_key);
    }
    for (volatile uint8_t *byte = seed; byte < seed + sizeof seed; byte++) {
        *byte = 0;
    }
    if (error != HG_OK) {
        (void)fprintf(stderr, "%s: %s\n", words[2],
                      error == HG_ERR_IO ? strerror(errno) : hg_error_message(error));
        return 2;
    }
    return 0;
}
