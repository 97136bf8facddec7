/* Times each pass over a long message beside the bare hash, by this thread's processor time.
 * usage: stream SET FILE [LIBCRYPTO]
 *
 * A pass is interrupted after every slice, and each bare hash then takes a sample from another part
 * of the file. So all of them meet the same state of the machine. */
#include "lib/platform.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "extracted-c/hash.h"
#include "hashgrove.h"

#define PIECE_BYTES 65536 /* as in the command */
#define SLICE_BYTES ((off_t)8 << 20)
#define SAMPLE_BYTES ((off_t)2 << 20)

enum { ON_MEMORY, ON_FILE, OPENSSL_ON_FILE, BARE_COUNT };

typedef struct bench {
    const char *set;
    int fd;
    off_t size;
    Hash ours;
    void *theirs; /* an EVP_MD_CTX, or NULL */
    int (*update)(void *context, const void *piece, size_t length);

    const char *pass;
    off_t position;
    off_t sampled; /* by each bare hash */
    double started;
    double bare_seconds[BARE_COUNT];
} bench;

static void require(bool done, const char *what) {
    if (!done) {
        (void)fprintf(stderr, "stream: cannot %s\n", what);
        exit(2);
    }
}

static double now(void) {
    struct timespec time;
    require(clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time) == 0, "read the clock");
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static void load(void *function, void *library, const char *name) {
    void *symbol = dlsym(library, name);
    require(symbol != NULL, "use this libcrypto");
    memcpy(function, &symbol, sizeof symbol);
}

static void start_openssl(bench *b, const char *path, const char *hash) {
    void *library = dlopen(path, RTLD_NOW);
    if (library == NULL) {
        (void)fprintf(stderr, "stream: OpenSSL is skipped: %s\n", dlerror());
        return;
    }
    void *(*make)(void) = NULL;
    const void *(*find)(const char *) = NULL;
    int (*start)(void *, const void *) = NULL;
    load(&make, library, "EVP_MD_CTX_new");
    load(&find, library, "EVP_get_digestbyname");
    load(&start, library, "EVP_DigestInit");
    load(&b->update, library, "EVP_DigestUpdate");
    b->theirs = make();
    require(b->theirs != NULL && start(b->theirs, find(hash)) == 1, "start OpenSSL's hash");
}

static void sample(bench *b, int bare) {
    static uint8_t piece[PIECE_BYTES];
    off_t start = (b->position + bare * (b->size / 3)) % (b->size - SAMPLE_BYTES);
    start -= start % PIECE_BYTES;
    double before = now();
    for (off_t done = 0; done < SAMPLE_BYTES; done += PIECE_BYTES) {
        require(bare == ON_MEMORY || pread(b->fd, piece, PIECE_BYTES, start + done) == PIECE_BYTES,
                "read the file");
        if (bare == OPENSSL_ON_FILE) {
            require(b->update(b->theirs, piece, PIECE_BYTES) == 1, "hash with OpenSSL");
        } else {
            hash_absorb(&b->ours, piece, PIECE_BYTES);
        }
    }
    b->bare_seconds[bare] += now() - before;
}

static void report(const bench *b) {
    double seconds = now() - b->started;
    for (int bare = 0; bare < BARE_COUNT; bare++) {
        seconds -= b->bare_seconds[bare];
    }
    double speed = (double)b->size / seconds;
    printf("| %s | %s | %.0f |", b->set, b->pass, speed / 1e6);
    for (int bare = 0; bare < BARE_COUNT; bare++) {
        if (b->bare_seconds[bare] > 0) {
            printf(" %.1f%% |", 100 * speed * b->bare_seconds[bare] / (double)b->sampled);
        } else {
            printf(" skipped |");
        }
    }
    putchar('\n');
}

static hg_error read_piece(void *arg, uint8_t *piece, size_t capacity, size_t *length) {
    bench *b = arg;
    if (b->position == 0) {
        memset(b->bare_seconds, 0, sizeof b->bare_seconds);
        b->sampled = 0;
        b->started = now();
    }
    if (b->position % SLICE_BYTES == 0) {
        for (int bare = 0; bare < (b->theirs != NULL ? BARE_COUNT : OPENSSL_ON_FILE); bare++) {
            sample(b, bare);
        }
        b->sampled += SAMPLE_BYTES;
    }
    ssize_t count = pread(b->fd, piece, capacity, b->position);
    require(count >= 0, "read the file");
    b->position += count;
    *length = (size_t)count;
    if (count == 0) {
        report(b);
    }
    return HG_OK;
}

static hg_error rewind_file(void *arg) {
    bench *b = arg;
    b->pass = "sign, second";
    b->position = 0;
    return HG_OK;
}

static void sign_and_verify(bench *b, const hg_alg *alg) {
    static uint8_t signature[65536];
    static uint8_t piece[PIECE_BYTES];
    const uint8_t seed[96] = {0};
    uint8_t public_key[64];
    size_t key_length = 0;
    size_t length = 0;
    hg_key *key = NULL;
    hg_reader reader = {sizeof reader, b, read_piece, rewind_file};
    b->pass = "sign, first";
    require(hg_key_from_seed(&key, alg, seed, hg_alg_seed_bytes(alg), NULL, NULL) == HG_OK &&
                hg_key_public(key, public_key, sizeof public_key, &key_length) == HG_OK &&
                hg_sign_stream(key, &reader, signature, sizeof signature, &length, NULL) == HG_OK,
            "sign");
    hg_key_close(key);

    b->pass = "verify";
    b->position = 0;
    hg_verifier verifier = HG_VERIFIER_INIT;
    hg_error error =
        hg_verify_start(&verifier, alg, public_key, key_length, signature, length, NULL);
    while (error == HG_OK && read_piece(b, piece, sizeof piece, &length) == HG_OK && length > 0) {
        error = hg_verify_update(&verifier, piece, length);
    }
    require(hg_verify_finish(&verifier) == HG_OK, "verify");
}

int main(int count, char **words) {
    static uint8_t piece[PIECE_BYTES];
    hg_alg alg;
    require(count >= 3 && hg_alg_find(&alg, words[1]) == HG_OK && !hg_alg_is_stateful(&alg),
            "start without a set of SLH-DSA and a file");
    bench b = {.set = hg_alg_name(&alg), .fd = open(words[2], O_RDONLY)};
    /* This brings the file into the page cache. */
    for (ssize_t got = 0; (got = read(b.fd, piece, sizeof piece)) > 0;) {
        b.size += got;
    }
    require(b.size >= SLICE_BYTES, "read 8 MiB of the file");
    bool shake = strstr(b.set, "SHAKE") != NULL;
    bool wide = strstr(b.set, "-128") == NULL;
    hash_start(&b.ours, shake ? HASH_SHAKE256 : wide ? HASH_SHA512 : HASH_SHA256);
    if (count > 3) {
        start_openssl(&b, words[3], shake ? "SHAKE256" : wide ? "SHA512" : "SHA256");
    }
    sign_and_verify(&b, &alg);
    return 0;
}
