/* Private keys as PKCS#8 (RFC 5958), in DER. For an algorithm with no object identifier there is a
 * named form of our own, which has a UTF8String in its place. */
#ifndef HG_PKCS8_H
#define HG_PKCS8_H

#include "lib/spki.h"

#define HG_PKCS8_LABEL "PRIVATE KEY"
#define HG_PKCS8_ENCRYPTED_LABEL "ENCRYPTED " HG_PKCS8_LABEL
/* It starts as the other does, so that HG_FILE_KIND_BYTES bytes tell it from a public key. */
#define HG_PKCS8_NAMED_LABEL "PRIVATE HASHGROVE KEY"
#define HG_PKCS8_MAX_BYTES                                                                         \
    (5 * HG_DER_HEAD_BYTES + 1 + HG_MAX_NAME_BYTES + HG_MAX_PRIVATE_KEY_BYTES)

/* What a file claims to be, as a private key that is not in the library's own format. */
typedef enum hg_pkcs8_form {
    HG_PKCS8_NONE,
    HG_PKCS8_DER,
    HG_PKCS8_PEM,
    HG_PKCS8_ENCRYPTED,
    HG_PKCS8_FOREIGN /* PEM in a format that only other algorithms have */
} hg_pkcs8_form;

/* For plain DER, and for PEM as it is written, HG_FILE_KIND_BYTES bytes are enough. */
hg_pkcs8_form hg_pkcs8_identify(hg_span file);

/* The PEM label of an algorithm's keys. */
const char *hg_pkcs8_label(const hg_alg_info *info);

/* Writes the form without the public key, and returns its length. */
size_t hg_pkcs8_write(uint8_t out[HG_PKCS8_MAX_BYTES], const hg_alg_info *info, const uint8_t *raw);

/* Reads all of `der`. `raw` then points into it, and has the algorithm's length. */
hg_error hg_pkcs8_read(hg_alg *alg, hg_span *raw, hg_span der);

#endif
