/* The pre-hash of a message: computed from its pieces or, with HG_DIGEST, collected from them. */
#ifndef HG_PREHASH_H
#define HG_PREHASH_H

#include "extracted-c/hash.h"
#include "hashgrove.h"
#include "lib/span.h"

typedef struct hg_prehash {
    size_t row;    /* of HASH_FUNCTIONS, or SLH_PURE if the options name no pre-hash */
    bool ready;    /* the pieces are the digest */
    bool too_long; /* and have overrun it */
    size_t filled;
    uint8_t digest[HASH_MAX_BYTES];
    Hash hash;
} hg_prehash;

/* The options have been admitted. It keeps no pointer into them. */
void hg_prehash_start(hg_prehash *prehash, const hg_options *options);

/* These two follow only if there is a pre-hash. `digest` then points into `prehash`. */
void hg_prehash_absorb(hg_prehash *prehash, const uint8_t *piece, size_t length);
hg_error hg_prehash_finish(hg_prehash *prehash, hg_span *digest);

#endif
