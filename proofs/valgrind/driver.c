/* Makes keys and signs under Memcheck, with SK marked undefined. Memcheck then reports every
 * branch, address and system call that depends on SK, up to the specification's `declassify`.
 *
 * Arguments: a back end, and the names of algorithms, K2SN's of height 4. The keys' files go to the
 * current folder. Link with --wrap=hg_io_read and --wrap=hg_io_write. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <valgrind/memcheck.h>

#include "hashgrove.h"
#include "lib/key.h"
#include "lib/key_format.h"
#include "lib/tree_cache.h"

#define EXPECT(condition) expect(condition, #condition, __LINE__)

/* The leaves of one subtree of the cache. */
enum { SUBTREE_LEAVES = 4 };

/* SK and PUB. This copy stays defined, so that SK can be found in a key file. */
static const uint8_t SEED[2 * SEED_BYTES + 1] = "SK: thirty-two bytes of a secret"
                                                "PUB: thirty-two bytes, all known";

static const hg_options OPTIONS = {
    .size = sizeof(hg_options), .flags = HG_ALLOW_BROKEN, .threads = 2};

static void expect(bool holds, const char *text, int line) {
    if (!holds) {
        (void)fprintf(stderr, "driver.c:%d: expected %s\n", line, text);
        exit(1);
    }
}

/* Whether Memcheck holds every bit of a key to be undefined. */
static bool is_secret(const uint8_t key[SEED_BYTES]) {
    uint8_t bits[SEED_BYTES] = {0};
    bool secret = VALGRIND_GET_VBITS(key, bits, sizeof bits) == 1;
    for (size_t k = 0; k < sizeof bits; k++) {
        secret = secret && bits[k] == 0xff;
    }
    return secret;
}

/* A run proves nothing unless the marks have reached the key, and are still there. */
static void expect_secrets(const hg_key *key) {
    if (!hg_alg_is_stateful(&key->alg)) {
        EXPECT(is_secret(key->scheme->seed(key->signer)));
        return;
    }
    const hg_tree *tree = key->signer;
    EXPECT(is_secret(tree->signer.sk));
    EXPECT(is_secret(tree->signer.cache_key));
}

/* Where SK stands in a whole key file, or NULL for any other bytes. */
static const uint8_t *find_sk(const uint8_t *bytes, size_t length) {
    static uint8_t copy[HG_KEY_FILE_BYTES];
    if (length != sizeof copy) {
        return NULL;
    }
    memcpy(copy, bytes, length);
    (void)VALGRIND_MAKE_MEM_DEFINED(copy, length);
    const uint8_t *found = memmem(copy, length, SEED, SEED_BYTES);
    return found != NULL ? bytes + (found - copy) : NULL;
}

bool __real_hg_io_write(int fd, const uint8_t *bytes, size_t length, size_t offset);
bool __real_hg_io_read(int fd, uint8_t *bytes, size_t length, size_t offset, size_t *count);

/* SK itself may go to the key file. Memcheck reports any other secret that is written. */
bool __wrap_hg_io_write(int fd, const uint8_t *bytes, size_t length, size_t offset) {
    const uint8_t *sk = find_sk(bytes, length);
    if (sk == NULL) {
        return __real_hg_io_write(fd, bytes, length, offset);
    }
    EXPECT(is_secret(sk));
    (void)VALGRIND_MAKE_MEM_DEFINED(sk, SEED_BYTES);
    bool written = __real_hg_io_write(fd, bytes, length, offset);
    (void)VALGRIND_MAKE_MEM_UNDEFINED(sk, SEED_BYTES);
    return written;
}

/* SK is secret again as soon as it has been read, before the file is parsed. */
bool __wrap_hg_io_read(int fd, uint8_t *bytes, size_t length, size_t offset, size_t *count) {
    bool done = __real_hg_io_read(fd, bytes, length, offset, count);
    const uint8_t *sk = done ? find_sk(bytes, *count) : NULL;
    if (sk != NULL) {
        (void)VALGRIND_MAKE_MEM_UNDEFINED(sk, SEED_BYTES);
    }
    return done;
}

/* Signs `count` times and closes the key. What comes out must be public, and valid. */
static void sign_and_close(hg_key *key, int count) {
    static const uint8_t message[] = "message";
    static uint8_t signature[65536];
    uint8_t public_key[HG_MAX_PUBLIC_KEY_BYTES];
    size_t key_length = 0;
    size_t length = 0;
    expect_secrets(key);
    EXPECT(hg_key_public(key, public_key, sizeof public_key, &key_length) == HG_OK);
    EXPECT(VALGRIND_CHECK_MEM_IS_DEFINED(public_key, key_length) == 0);
    for (int k = 0; k < count; k++) {
        EXPECT(hg_sign(key, message, sizeof message, signature, sizeof signature, &length,
                       &OPTIONS) == HG_OK);
        EXPECT(VALGRIND_CHECK_MEM_IS_DEFINED(signature, length) == 0);
        EXPECT(hg_verify(hg_key_alg(key), public_key, key_length, signature, length, message,
                         sizeof message, &OPTIONS) == HG_OK);
        expect_secrets(key);
    }
    hg_key_close(key);
}

static hg_error load_range(void *stored, hg_range *range) {
    *range = *(const hg_range *)stored;
    return HG_OK;
}

static hg_error save_range(void *stored, const hg_range *range) {
    *(hg_range *)stored = *range;
    return HG_OK;
}

static void run_in_memory(const hg_alg *alg, const uint8_t *seed) {
    hg_range range = {.next = 0, .end = hg_alg_max_signatures(alg)};
    const hg_store store = {
        .size = sizeof store, .arg = &range, .load = load_range, .save = save_range};
    hg_key *key = NULL;
    EXPECT(hg_key_from_seed(&key, alg, seed, hg_alg_seed_bytes(alg), &store, &OPTIONS) == HG_OK);
    sign_and_close(key, 1);
}

static void run_in_files(const hg_alg *alg, const uint8_t *seed) {
    hg_key *key = NULL;
    EXPECT(hg_key_create(&key, "key", alg, seed, hg_alg_seed_bytes(alg), &OPTIONS) == HG_OK);
    sign_and_close(key, 0);

    EXPECT(hg_key_open(&key, "key", &OPTIONS) == HG_OK);
    sign_and_close(key, SUBTREE_LEAVES + 1);

    EXPECT(unlink("key.cache") == 0);
    EXPECT(hg_key_open(&key, "key", &OPTIONS) == HG_OK);
    sign_and_close(key, 1);
    EXPECT(unlink("key.cache") == 0 && unlink("key") == 0);
}

/* SK.seed and SK.prf are two thirds of an SLH-DSA seed. Its key files are not covered. */
static void run_stateless(const hg_alg *alg) {
    uint8_t seed[HG_MAX_SEED_BYTES] = {0};
    (void)VALGRIND_MAKE_MEM_UNDEFINED(seed, hg_alg_seed_bytes(alg) / 3 * 2);
    run_in_memory(alg, seed);
}

int main(int count, char **words) {
    EXPECT(count > 2 && RUNNING_ON_VALGRIND);
    const hg_error backend_here = hg_backend_select(words[1]);
    EXPECT(backend_here == HG_OK);
    for (int k = 2; k < count; k++) {
        uint8_t seed[2 * SEED_BYTES];
        memcpy(seed, SEED, sizeof seed);
        (void)VALGRIND_MAKE_MEM_UNDEFINED(seed, SEED_BYTES);
        hg_alg alg;
        EXPECT(hg_alg_find(&alg, words[k]) == HG_OK);
        if (hg_alg_is_stateful(&alg)) {
            run_in_memory(&alg, seed);
            run_in_files(&alg, seed);
        } else {
            run_stateless(&alg);
        }
    }
    return 0;
}
