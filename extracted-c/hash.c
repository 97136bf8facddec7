// Generated from spec/hacspec/src/hash.rs by `make extract`. Do not edit.
#include "hash.h"

// The hash functions. Row k has the object identifier 2.16.840.1.101.3.4.2.(k + 1).
const HashFunction HASH_FUNCTIONS[HASH_COUNT] = {
    {.name = "SHA2-256", .family = HashFamily_Sha2, .block_bytes = 64, .output_bytes = 32},
    {.name = "SHA2-384", .family = HashFamily_Sha2, .block_bytes = 128, .output_bytes = 48},
    {.name = "SHA2-512", .family = HashFamily_Sha2, .block_bytes = 128, .output_bytes = 64},
    {.name = "SHA2-224", .family = HashFamily_Sha2, .block_bytes = 64, .output_bytes = 28},
    {.name = "SHA2-512/224", .family = HashFamily_Sha2, .block_bytes = 128, .output_bytes = 28},
    {.name = "SHA2-512/256", .family = HashFamily_Sha2, .block_bytes = 128, .output_bytes = 32},
    {.name = "SHA3-224", .family = HashFamily_Sha3, .block_bytes = 144, .output_bytes = 28},
    {.name = "SHA3-256", .family = HashFamily_Sha3, .block_bytes = 136, .output_bytes = 32},
    {.name = "SHA3-384", .family = HashFamily_Sha3, .block_bytes = 104, .output_bytes = 48},
    {.name = "SHA3-512", .family = HashFamily_Sha3, .block_bytes = 72, .output_bytes = 64},
    {.name = "SHAKE-128", .family = HashFamily_Shake, .block_bytes = 168, .output_bytes = 32},
    {.name = "SHAKE-256", .family = HashFamily_Shake, .block_bytes = 136, .output_bytes = 64},
};

// The function in `row` of HASH_FUNCTIONS, before any input.
void hash_start(Hash *restrict result, size_t row) {
    REQUIRES(row < HASH_COUNT);
    const HashFunction *function = &HASH_FUNCTIONS[row];
    result->family = function->family;
    sha2_start(&result->sha2, function->block_bytes,
        (function->family == HashFamily_Sha2) ? function->output_bytes : (size_t)64);
    sponge_start(&result->sponge, function->block_bytes);
}

// Absorbs the next piece of the message.
void hash_absorb(Hash *restrict hash, const uint8_t *piece, size_t piece_len) {
    if (hash->family == HashFamily_Sha2) {
        sha2_absorb(&hash->sha2, piece, piece_len);
    } else {
        sponge_absorb(&hash->sponge, piece, piece_len);
    }
}

// Fills `output` with the digest, or with its start. This uses the hash up.
void hash_finish(uint8_t *restrict output, size_t output_len, Hash *restrict hash) {
    if (hash->family == HashFamily_Sha2) {
        sha2_finish(output, output_len, &hash->sha2);
    } else if (hash->family == HashFamily_Sha3) {
        sponge_finish(output, output_len, &hash->sponge, SHA3_SUFFIX);
    } else {
        sponge_finish(output, output_len, &hash->sponge, SHAKE_SUFFIX);
    }
}

// The hash that has absorbed one block: `key`, filled up with zeros, ⊕ `pad`.
void hmac_padded(Hash *restrict result, size_t row, const uint8_t *key, size_t key_len,
    uint8_t pad) {
    REQUIRES(key_len <= HASH_FUNCTIONS[row].block_bytes && HASH_FUNCTIONS[row].family ==
        HashFamily_Sha2);
    uint8_t block[128];
    for (size_t k1_ = 0; k1_ < 128; k1_++) {
        block[k1_] = pad;
    }
    for (size_t k = 0; k < key_len; k++) {
        block[k] = (uint8_t)(block[k] ^ key[k]);
    }
    Hash hash;
    hash_start(&hash, row);
    hash_absorb(&hash, block, HASH_FUNCTIONS[row].block_bytes);
    memcpy(result, &hash, sizeof(Hash));
    secret_wipe(&hash, sizeof hash);
    secret_wipe(block, sizeof block);
}

// The inner hash of HMAC (FIPS 198-1). The message comes next.
void hmac_start(Hash *restrict result, size_t row, const uint8_t *key, size_t key_len) {
    hmac_padded(result, row, key, key_len, 0x36);
}

// Fills `output` with the start of the HMAC whose inner hash this is.
void hmac_finish(uint8_t *restrict output, size_t output_len, size_t row, const uint8_t *key,
    size_t key_len, Hash *restrict inner) {
    const size_t length = HASH_FUNCTIONS[row].output_bytes;
    uint8_t digest[HASH_MAX_BYTES];
    memset(digest, 0, HASH_MAX_BYTES);
    hash_finish(digest, length, inner);
    Hash outer;
    hmac_padded(&outer, row, key, key_len, 0x5c);
    hash_absorb(&outer, digest, length);
    hash_finish(output, output_len, &outer);
    secret_wipe(&outer, sizeof outer);
    secret_wipe(digest, sizeof digest);
}

// Fills `mask` with MGF1(seed) (RFC 8017, B.2.1).
void mgf1(uint8_t *restrict mask, size_t mask_len, size_t row, const uint8_t *seed,
    size_t seed_len) {
    const size_t length = HASH_FUNCTIONS[row].output_bytes;
    uint8_t counter[4];
    memset(counter, 0, 4);
    uint8_t digest[HASH_MAX_BYTES];
    memset(digest, 0, HASH_MAX_BYTES);
    for (size_t k = 0; k < (mask_len + length - 1) / length; k++) {
        store_be(counter, 4, (uint64_t)k);
        Hash hash;
        hash_start(&hash, row);
        hash_absorb(&hash, seed, seed_len);
        hash_absorb(&hash, counter, 4);
        hash_finish(digest, length, &hash);
        const size_t count = min_length(length, mask_len - length * k);
        memcpy(mask + length * k, digest, count);
    }
}
