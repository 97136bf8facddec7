/* What the library needs of a scheme in order to make keys and sign. A `signer` is the scheme's own
 * state for one key, and `cache` is the path of that key's cache file, or NULL. A stateless
 * scheme has no `save_cache` or `prepare`, and a stateful one no `seed`. */
#ifndef HG_SIGNING_SCHEME_H
#define HG_SIGNING_SCHEME_H

#include "lib/message.h"
#include "lib/scheme.h"
#include "lib/tree.h"

/* A signature in the making. It is private until `check` has accepted it. */
typedef struct hg_draft {
    const uint8_t *public_key;
    const hg_options *options;
    uint64_t index;
    uint8_t *signature;
    size_t length;
    uint8_t memo[192]; /* what one step keeps for the next */
} hg_draft;

typedef struct hg_signing_scheme {
    /* Quick: it computes no tree. Any that it keeps, it keeps by `traversal`. NULL means that
     * memory ran out. */
    void *(*open)(const hg_alg_info *alg, const uint8_t *seed, const hg_traversal *traversal);
    /* Wipes and frees. */
    void (*close)(void *signer);
    /* The long work of key generation. */
    hg_error (*generate)(void *signer, uint8_t *public_key, const hg_options *options);
    /* For a key that gets a cache file, before `generate`: computes all that the first signature
     * needs. NULL if `generate` does that. */
    hg_error (*fill_cache)(void *signer, const hg_options *options);
    void (*save_cache)(const void *signer, const char *cache);
    /* Runs under the key's lock, before the index is spent. It does all that needs the cache, and
     * fills in the part of the signature that comes from there. */
    hg_error (*prepare)(void *signer, const char *cache, hg_draft *draft,
                        const hg_options *options);
    /* Completes the signature, once the index is spent. Several threads may be here at once. */
    hg_error (*sign)(const void *signer, hg_draft *draft, hg_message *message);
    /* Verifies it, from public values alone. */
    bool (*check)(const hg_draft *draft);
    /* The seed that it was opened with. */
    const uint8_t *(*seed)(const void *signer);
} hg_signing_scheme;

extern const hg_signing_scheme hg_k2sn_signing_scheme;
extern const hg_signing_scheme hg_slh_signing_scheme;
extern const hg_signing_scheme hg_hypertree_signing_scheme;
extern const hg_signing_scheme hg_sphincs256_signing_scheme;
extern const hg_signing_scheme hg_classic_signing_scheme;

#endif
