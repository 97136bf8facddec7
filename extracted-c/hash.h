// Generated from spec/hacspec/src/hash.rs by `make extract`. Do not edit.
//
// The twelve hash functions that FIPS 205 names, behind one interface, and HMAC and MGF1 on them.
#ifndef HG_SPEC_HASH_H
#define HG_SPEC_HASH_H

#include "bytes.h"
#include "keccak.h"
#include "prelude.h"
#include "sha2.h"

// The longest digest.
#define HASH_MAX_BYTES ((size_t)64)

// How a hash function is built.
typedef enum HashFamily {
    // FIPS 180-4.
    HashFamily_Sha2 = 0,
    // FIPS 202, with a fixed length of output.
    HashFamily_Sha3 = 1,
    // FIPS 202, with any length of output.
    HashFamily_Shake = 2,
} HashFamily;

// A hash function.
typedef struct HashFunction {
    // Its name in NIST's test vectors.
    const char *name;
    // How it is built.
    HashFamily family;
    // The length of a block.
    size_t block_bytes;
    // The length of its digest. For SHAKE, that of a pre-hash.
    size_t output_bytes;
} HashFunction;

// The number of hash functions.
#define HASH_COUNT ((size_t)12)

// The row of SHA-256.
#define HASH_SHA256 ((size_t)0)

// The row of SHA-512.
#define HASH_SHA512 ((size_t)2)

// The row of SHAKE128.
#define HASH_SHAKE128 ((size_t)10)

// The row of SHAKE256.
#define HASH_SHAKE256 ((size_t)11)

// The hash functions. Row k has the object identifier 2.16.840.1.101.3.4.2.(k + 1).
#define HASH_FUNCTIONS hg_spec_HASH_FUNCTIONS
extern const HashFunction HASH_FUNCTIONS[HASH_COUNT];

// A hash that is still absorbing. Its family uses one of the two states.
typedef struct Hash {
    // How it is built.
    HashFamily family;
    // The state of SHA-2.
    Sha2 sha2;
    // The state of SHA-3 and SHAKE.
    Sponge sponge;
} Hash;

// The function in `row` of HASH_FUNCTIONS, before any input.
#define hash_start hg_spec_hash_start
void hash_start(Hash *restrict result, size_t row);

// Absorbs the next piece of the message.
#define hash_absorb hg_spec_hash_absorb
void hash_absorb(Hash *restrict hash, const uint8_t *piece, size_t piece_len);

// Fills `output` with the digest, or with its start. This uses the hash up.
#define hash_finish hg_spec_hash_finish
void hash_finish(uint8_t *restrict output, size_t output_len, Hash *restrict hash);

// The hash that has absorbed one block: `key`, filled up with zeros, ⊕ `pad`.
#define hmac_padded hg_spec_hmac_padded
void hmac_padded(Hash *restrict result, size_t row, const uint8_t *key, size_t key_len,
    uint8_t pad);

// The inner hash of HMAC (FIPS 198-1). The message comes next.
#define hmac_start hg_spec_hmac_start
void hmac_start(Hash *restrict result, size_t row, const uint8_t *key, size_t key_len);

// Fills `output` with the start of the HMAC whose inner hash this is.
#define hmac_finish hg_spec_hmac_finish
void hmac_finish(uint8_t *restrict output, size_t output_len, size_t row, const uint8_t *key,
    size_t key_len, Hash *restrict inner);

// Fills `mask` with MGF1(seed) (RFC 8017, B.2.1).
#define mgf1 hg_spec_mgf1
void mgf1(uint8_t *restrict mask, size_t mask_len, size_t row, const uint8_t *seed,
    size_t seed_len);

#endif
