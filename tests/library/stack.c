/* Runs each call that uses secrets on a painted stack, and prints that stack in hexadecimal.
 * Arguments: a back end, and the path for a new key. */
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "hashgrove.h"

static _Alignas(4096) uint8_t stack[256 * 1024];
static uint8_t seed[64];
static uint8_t signature[16384];
static const char *path;
static hg_alg alg;
static hg_key *key;
static hg_error error;

static void *step(void *arg) {
    int number = *(const int *)arg;
    size_t length = 0;
    hg_options options = HG_OPTIONS_INIT;
    options.threads = 1;
    if (number == 0) {
        error = hg_key_create(&key, path, &alg, seed, sizeof seed, &options);
    } else if (number == 1) {
        hg_key_close(key);
        error = hg_key_open(&key, path, &options);
    } else {
        /* The second signature skips ahead, and so rebuilds. */
        options.flags = HG_AT_INDEX;
        options.index = number == 2 ? 0 : 9;
        error = hg_sign(key, NULL, 0, signature, sizeof signature, &length, &options);
    }
    return NULL;
}

int main(int count, char **words) {
    pthread_attr_t attributes;
    if (count != 3 || hg_backend_select(words[1]) != HG_OK ||
        hg_alg_find(&alg, "K2SN-OPEN-4") != HG_OK || pthread_attr_init(&attributes) != 0 ||
        pthread_attr_setstack(&attributes, stack, sizeof stack) != 0) {
        return 1;
    }
    path = words[2];
    for (size_t k = 0; k < sizeof seed; k++) {
        seed[k] = (uint8_t)k;
    }
    for (int number = 0; number < 4; number++) {
        pthread_t thread;
        memset(stack, 0xa5, sizeof stack);
        if (pthread_create(&thread, &attributes, step, &number) != 0 ||
            pthread_join(thread, NULL) != 0 || error != HG_OK) {
            return 1;
        }
        for (size_t k = 0; k < sizeof stack; k++) {
            printf("%02x", stack[k]);
        }
        putchar('\n');
    }
    hg_key_close(key);
    return 0;
}
