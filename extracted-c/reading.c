// Generated from spec/hacspec/src/reading.rs by `make extract`. Do not edit.
#include "reading.h"

static const uint8_t READING_LABEL[21] = {0x68, 0x61, 0x73, 0x68, 0x67, 0x72, 0x6f, 0x76, 0x65,
    0x20, 0x72, 0x65, 0x61, 0x64, 0x69, 0x6e, 0x67, 0x20, 0x76, 0x31, 0x0};

// Derives the key for the readings of one signature. It is secret if either input is.
void reading_key(uint8_t key[restrict READING_KEY_BYTES], const uint8_t *sk_prf, size_t sk_prf_len,
    const uint8_t *random, size_t random_len) {
    Shake256 sponge;
    shake256_start(&sponge);
    shake256_absorb(&sponge, READING_LABEL, 21);
    shake256_absorb(&sponge, sk_prf, sk_prf_len);
    shake256_absorb(&sponge, random, random_len);
    shake256_finish(key, READING_KEY_BYTES, &sponge);
    secret_wipe(&sponge, sizeof sponge);
}

// The tag of a reading that has not begun.
void reading_start(Hash *restrict result) {
    hash_start(result, HASH_SHA256);
}

// Whether two readings have the same tag. This uses both up.
bool readings_agree(Hash *restrict first, Hash *restrict second) {
    uint8_t a[32];
    memset(a, 0, 32);
    uint8_t b[32];
    memset(b, 0, 32);
    hash_finish(a, 32, first);
    hash_finish(b, 32, second);
    uint8_t same[1];
    same[0] = (uint8_t)bytes_equal(a, 32, b, 32);
    declassify(same, 1);
    bool result = same[0] == 1;
    secret_wipe(b, sizeof b);
    secret_wipe(a, sizeof a);
    return result;
}
