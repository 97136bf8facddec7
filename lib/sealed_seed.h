/* The seed of a stateful key under a passphrase. docs/passphrase.md has the layout. */
#ifndef HG_SEALED_SEED_H
#define HG_SEALED_SEED_H

#include "extracted-c/aes_modes.h"
#include "extracted-c/passphrase.h"
#include "lib/key_format.h"
#include "lib/scheme.h"

/* Room for the two fields of a header that a passphrase changes. */
typedef struct hg_sealed_seed {
    uint8_t protection[8 + PASSPHRASE_SALT_BYTES];
    uint8_t wrapped[HG_MAX_SEED_BYTES + KEY_WRAP_EXTRA_BYTES];
} hg_sealed_seed;

/* Whether this release can open a seed with these protection parameters. */
bool hg_seed_protection_known(hg_span protection);

/* Seals the seed of a header, which then points into `sealed`. */
hg_error hg_seed_seal(hg_sealed_seed *sealed, hg_key_header *header, hg_span passphrase);

/* Opens the seed of a header. Whatever the result, the caller wipes `seed`. */
hg_error hg_seed_unseal(uint8_t seed[HG_MAX_SEED_BYTES], const hg_key_header *header,
                        hg_span passphrase);

#endif
