// Generated from spec/hacspec/src/aes.rs by `make extract`. Do not edit.
//
// AES (FIPS 197), for keys at rest alone. The S-box is computed from its definition and never
// looked up, so no branch or address depends on a secret. That is slow, and a key has few blocks.
#ifndef HG_SPEC_AES_H
#define HG_SPEC_AES_H

#include "bytes.h"
#include "prelude.h"

// The length of a block.
#define AES_BLOCK_BYTES ((size_t)16)

// The length of the longest key.
#define AES_MAX_KEY_BYTES ((size_t)32)

// An expanded key.
typedef struct Aes {
    // Nr.
    size_t rounds;
    // The round keys, one after the other.
    uint8_t w[240];
} Aes;

// KeyExpansion (algorithm 2).
#define aes_expand hg_spec_aes_expand
void aes_expand(Aes *restrict result, const uint8_t *key, size_t key_len);

// Cipher (algorithm 1).
#define aes_encrypt hg_spec_aes_encrypt
void aes_encrypt(uint8_t state[restrict AES_BLOCK_BYTES], const Aes *aes);

// InvCipher (algorithm 3).
#define aes_decrypt hg_spec_aes_decrypt
void aes_decrypt(uint8_t state[restrict AES_BLOCK_BYTES], const Aes *aes);

#endif
