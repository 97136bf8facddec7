// Generated from spec/hacspec/src/aes_modes.rs by `make extract`. Do not edit.
//
// AES in CBC mode with the padding of RFC 8018, and AES key wrap (RFC 3394).
#ifndef HG_SPEC_AES_MODES_H
#define HG_SPEC_AES_MODES_H

#include "aes.h"
#include "bytes.h"
#include "prelude.h"

// How much longer a wrapped key is.
#define KEY_WRAP_EXTRA_BYTES ((size_t)8)

// The length of the ciphertext of `length` bytes.
#define cbc_padded_bytes hg_spec_cbc_padded_bytes
size_t cbc_padded_bytes(size_t length);

// Pads and encrypts.
#define cbc_encrypt hg_spec_cbc_encrypt
void cbc_encrypt(uint8_t *restrict cipher, size_t cipher_len, const uint8_t *key, size_t key_len,
    const uint8_t iv[AES_BLOCK_BYTES], const uint8_t *plain, size_t plain_len);

// Decrypts, and gives the length of the padding that ends `plain`, or 0 if that is malformed.
#define cbc_decrypt hg_spec_cbc_decrypt
size_t cbc_decrypt(uint8_t *restrict plain, size_t plain_len, const uint8_t *key, size_t key_len,
    const uint8_t iv[AES_BLOCK_BYTES], const uint8_t *cipher, size_t cipher_len);

// Wraps `plain` (section 2.2.1). The first half of `block` is the register A.
#define key_wrap hg_spec_key_wrap
void key_wrap(uint8_t *restrict wrapped, size_t wrapped_len, const uint8_t *key, size_t key_len,
    const uint8_t *plain, size_t plain_len);

// Unwraps (section 2.2.2), and says whether the integrity check holds. If not, `plain` is noise.
#define key_unwrap hg_spec_key_unwrap
bool key_unwrap(uint8_t *restrict plain, size_t plain_len, const uint8_t *key, size_t key_len,
    const uint8_t *wrapped, size_t wrapped_len);

#endif
