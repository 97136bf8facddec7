/* Stateless private keys as bytes. A raw one starts with its seed and ends with its public key, and
 * those two may overlap. */
#ifndef HG_PRIVATE_KEY_H
#define HG_PRIVATE_KEY_H

#include "lib/key.h"

/* Makes a handle from PKCS#8, as PEM or DER. The caller wipes the stack. */
hg_error hg_private_key_decode(hg_key **key, hg_span encoded);

/* Writes a key's PEM to a new file. */
hg_error hg_private_key_save(const hg_key *key, const char *path);

#endif
