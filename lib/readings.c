#include "lib/readings.h"

#include <string.h>

#include "extracted-c/prelude.h"
#include "hashgrove.h"
#include "lib/io.h"

void hg_readings_start(hg_readings *readings, const uint8_t *sk_prf, size_t n) {
    uint8_t random[32] = {0};
    /* Deterministic signing needs no source of randomness: SK.prf alone keeps the key secret. */
    (void)hg_io_random(random, sizeof random);
    reading_key(readings->key, sk_prf, n, random, sizeof random);
    secret_wipe(random, sizeof random);
    reading_start(&readings->tags[0]);
    reading_start(&readings->tags[1]);
}

#ifdef HG_AVX2
/* The same C with wider vectors, which it needs to cost little beside the SHA extensions. */
__attribute__((target("avx2"), flatten)) static void absorb_wide(Hash *tag, const uint8_t *key,
                                                                 hg_span piece) {
    reading_absorb(tag, key, piece.bytes, piece.length);
}
#endif

void hg_readings_absorb(hg_readings *readings, size_t reading, hg_span piece) {
#ifdef HG_AVX2
    if (strcmp(hg_backend(), "portable") != 0) {
        absorb_wide(&readings->tags[reading], readings->key, piece);
        return;
    }
#endif
    reading_absorb(&readings->tags[reading], readings->key, piece.bytes, piece.length);
}

bool hg_readings_agree(hg_readings *readings) {
    return readings_agree(&readings->tags[0], &readings->tags[1]);
}
