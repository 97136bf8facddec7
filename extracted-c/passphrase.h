// Generated from spec/hacspec/src/passphrase.rs by `make extract`. Do not edit.
//
// Keys under a passphrase: PBKDF2 and PBES2 (RFC 8018), and the sealed seed of a stateful key.
#ifndef HG_SPEC_PASSPHRASE_H
#define HG_SPEC_PASSPHRASE_H

#include "aes.h"
#include "aes_modes.h"
#include "bytes.h"
#include "hash.h"
#include "keyfile.h"
#include "prelude.h"

// The iterations of PBKDF2 for a new key.
#define PASSPHRASE_ITERATIONS (600000u)

// The most that a file may ask for.
#define PASSPHRASE_MAX_ITERATIONS (10000000u)

// The length of the salt of a new key.
#define PASSPHRASE_SALT_BYTES ((size_t)16)

// The public parameters of PBES2, but for the salt.
typedef struct Pbes2 {
    // The row of HASH_FUNCTIONS that HMAC uses.
    size_t row;
    // Those of PBKDF2.
    uint32_t iterations;
    // The length of the key of AES.
    size_t key_bytes;
    // That of CBC.
    uint8_t iv[AES_BLOCK_BYTES];
} Pbes2;

// PBKDF2 (section 5.2) with HMAC on the SHA-2 function in `row`.
#define pbkdf2 hg_spec_pbkdf2
void pbkdf2(uint8_t *restrict output, size_t output_len, size_t row, const uint8_t *passphrase,
    size_t passphrase_len, const uint8_t *salt, size_t salt_len, uint32_t iterations);

// PBES2's encryption (section 6.2.1), with AES-CBC.
#define pbes2_encrypt hg_spec_pbes2_encrypt
void pbes2_encrypt(uint8_t *restrict cipher, size_t cipher_len, const Pbes2 *how,
    const uint8_t *passphrase, size_t passphrase_len, const uint8_t *salt, size_t salt_len,
    const uint8_t *plain, size_t plain_len);

// PBES2's decryption (section 6.2.2). The result is that of cbc_decrypt.
#define pbes2_decrypt hg_spec_pbes2_decrypt
size_t pbes2_decrypt(uint8_t *restrict plain, size_t plain_len, const Pbes2 *how,
    const uint8_t *passphrase, size_t passphrase_len, const uint8_t *salt, size_t salt_len,
    const uint8_t *cipher, size_t cipher_len);

// The key that wraps the seed of a stateful key. `name` is the algorithm's, with every level and a
// zero byte. It and `pk` go into the salt: under other lower levels, an upper key would sign twice.
#define seed_wrapping_key hg_spec_seed_wrapping_key
void seed_wrapping_key(uint8_t result[restrict AES_MAX_KEY_BYTES], const uint8_t *passphrase,
    size_t passphrase_len, const uint8_t salt[PASSPHRASE_SALT_BYTES], uint32_t iterations,
    const uint8_t *name, size_t name_len, const uint8_t *pk, size_t pk_len);

#endif
