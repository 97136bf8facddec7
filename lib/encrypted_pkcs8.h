/* EncryptedPrivateKeyInfo (RFC 5958) under PBES2 with PBKDF2 and AES-CBC (RFC 8018), in DER. */
#ifndef HG_ENCRYPTED_PKCS8_H
#define HG_ENCRYPTED_PKCS8_H

#include "lib/pem.h"
#include "lib/pkcs8.h"

/* The parameters, the padding and the framing take less than this adds. */
#define HG_ENCRYPTED_PKCS8_MAX_BYTES (HG_PKCS8_MAX_BYTES + 160)

/* Encrypts what hg_pkcs8_write gave, under a fresh salt. */
hg_error hg_encrypted_pkcs8_write(uint8_t out[HG_ENCRYPTED_PKCS8_MAX_BYTES], size_t *length,
                                  hg_span plain, hg_span passphrase);

/* Decrypts all of `der`. Whatever the result, the caller wipes `plain`. Only the padding is
 * checked, so a wrong passphrase may pass. */
hg_error hg_encrypted_pkcs8_read(uint8_t plain[HG_PEM_MAX_CONTENTS], size_t *length, hg_span der,
                                 hg_span passphrase);

#endif
