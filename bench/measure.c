/* Times the kernels, the scheme and the peers in turns, and prints every sample.
 * bench/run.py builds this, and starts it in a folder that holds the keys. */
#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bench/peers.h"
#include "extracted-c/kernels.h"
#include "hashgrove.h"
#include "lib/testing.h"

/* A key of height 10 has 960 signatures that each add a leaf, and a round takes 48 of them. */
enum { ROUNDS = 20, SIGNATURES = 32, LOADS = 16 };
/* A primitive is timed this often in each round, in bursts short enough to escape interruption. */
enum { BURSTS = 40, CALLS = 50 };

typedef struct subject {
    const char *name;
    hg_key *key;
    hg_key *in_memory; /* a key of the same set whose range is `range`, or NULL */
    hg_range range;
    uint8_t public_key[128];
    size_t public_key_length;
    uint8_t signature[32768];
    size_t signature_length;
} subject;

static const hg_options one_thread = {
    .size = sizeof one_thread, .flags = HG_ALLOW_BROKEN, .threads = 1};
static const uint8_t message[32] = "the digest of some release";

static ALIGNED Lanes wide[512];
static _Alignas(64) Lanes input[336];
static ALIGNED Lanes output[336];

static void check(hg_error error) {
    if (error != HG_OK) {
        (void)fprintf(stderr, "measure: %s\n", hg_error_message(error));
        _Exit(2);
    }
}

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* Prints the mean time of one of the `units` things that `calls` calls of `run` do in all. */
static void sample(const char *name, const char *detail, void (*run)(void *), void *arg, int calls,
                   double units) {
    const double before = nanoseconds();
    for (int k = 0; k < calls; k++) {
        run(arg);
    }
    printf("%s%s\t%.3f\n", name, detail, (nanoseconds() - before) / units);
}

static void swifft16(void *unused) {
    (void)unused;
    swifft16_x8(output, (const Lanes *)wide, (const Lanes *)input);
}

static void swifft18(void *unused) {
    (void)unused;
    swifft18_x8(output, (const Lanes *)input, (const Lanes *)input + 288);
}

static void general_swifft(void *unused) {
    (void)unused;
    gswifft16((uint16_t *)output, (const uint16_t *)wide, (const uint8_t *)input);
}

static void chacha21(void *unused) {
    (void)unused;
    chacha20_blocks21_x8(output, (const Lanes *)input);
}

static void chacha2(void *unused) {
    (void)unused;
    chacha20_blocks2_x8(output, (const Lanes *)input);
}

static const primitive kernels[] = {
    {"swifft16_x8", swifft16, 8},         {"swifft18_x8", swifft18, 8},
    {"gswifft16", general_swifft, 1},     {"chacha20_blocks21_x8", chacha21, 168},
    {"chacha20_blocks2_x8", chacha2, 16}, {NULL, NULL, 0},
};

static void sample_each(const primitive *list) {
    for (const primitive *p = list; p->name != NULL; p++) {
        sample(p->name, "", p->run, NULL, CALLS, CALLS * p->units);
    }
}

static void sign(void *arg) {
    subject *s = arg;
    check(hg_sign(s->key, message, sizeof message, s->signature, sizeof s->signature,
                  &s->signature_length, &one_thread));
}

static void sign_in_memory(void *arg) {
    subject *s = arg;
    check(hg_sign(s->in_memory, message, sizeof message, s->signature, sizeof s->signature,
                  &s->signature_length, &one_thread));
}

static hg_error load_range(void *stored, hg_range *range) {
    *range = *(const hg_range *)stored;
    return HG_OK;
}

static hg_error save_range(void *stored, const hg_range *range) {
    *(hg_range *)stored = *range;
    return HG_OK;
}

/* Opens the key file `name`. A short key is also made again, with no file behind it. */
static void start(subject *s, const char *name) {
    s->name = name;
    check(hg_key_open(&s->key, name, &one_thread));
    check(hg_key_public(s->key, s->public_key, sizeof s->public_key, &s->public_key_length));
    check(hg_key_range(s->key, &s->range));
    if (s->range.end <= 1024) {
        const hg_store store = {
            .size = sizeof store, .arg = &s->range, .load = load_range, .save = save_range};
        const hg_alg *alg = hg_key_alg(s->key);
        check(hg_key_from_seed(&s->in_memory, alg, (const uint8_t *)input, hg_alg_seed_bytes(alg),
                               &store, &one_thread));
    }
}

static void load_and_sign(void *arg) {
    subject *s = arg;
    hg_key_close(s->key);
    check(hg_key_open(&s->key, s->name, &one_thread));
    sign(s);
}

static void verify(void *arg) {
    const subject *s = arg;
    check(hg_verify(hg_key_alg(s->key), s->public_key, s->public_key_length, s->signature,
                    s->signature_length, message, sizeof message, &one_thread));
}

static void generate(void *threads) {
    hg_options options = one_thread;
    options.threads = *(const uint32_t *)threads;
    hg_alg alg;
    hg_key *key = NULL;
    check(hg_alg_find(&alg, "K2SN-OPEN-10"));
    check(hg_key_create(&key, "fresh", &alg, NULL, 0, &options));
    hg_key_close(key);
    check(remove("fresh") == 0 && remove("fresh.cache") == 0 ? HG_OK : HG_ERR_IO);
}

int main(int argc, char **argv) {
    const size_t count = (size_t)argc - 1;
    subject *subjects = calloc(count, sizeof *subjects);
    check(subjects != NULL ? HG_OK : HG_ERR_MEMORY);
    hg_testing_skip_self_check = 1;
    hg_testing_skip_sync = 1;
    for (size_t k = 0; k < count; k++) {
        start(&subjects[k], argv[k + 1]);
    }
    for (uint32_t w = 0; w < 336 * LANE_COUNT; w++) {
        input[w / LANE_COUNT][w % LANE_COUNT] = (w + 1) * (w + 1) * 2654435761U;
    }
    swifft16_widen(wide, (const uint8_t *)input);
    peers_start((const uint8_t *)input);

    for (int round = 0; round < ROUNDS; round++) {
        for (int burst = 0; burst < BURSTS; burst++) {
            sample_each(kernels);
            sample_each(peers);
        }
        for (size_t k = 0; k < count; k++) {
            subject *s = &subjects[k];
            if (s->in_memory != NULL) {
                sample(s->name, " sign, in memory", sign_in_memory, s, SIGNATURES, SIGNATURES);
            }
            sample(s->name, " load and sign", load_and_sign, s, LOADS, LOADS);
            sample(s->name, " sign, key file", sign, s, SIGNATURES, SIGNATURES);
            sample(s->name, " verify", verify, s, LOADS, LOADS);
        }
        for (uint32_t threads = 1; threads <= 2; threads++) {
            sample("leaf", threads == 1 ? "" : " on 2 threads", generate, &threads, 1, 1024);
        }
    }
    for (size_t k = 0; k < count; k++) {
        hg_key_close(subjects[k].key);
        hg_key_close(subjects[k].in_memory);
    }
    free(subjects);
    return 0;
}
