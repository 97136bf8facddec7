/* XMSS, XMSS^MT, K-XMSS, LMS and HSS as one hg_signing_scheme. Its signer is an hg_hypertree.
 * proofs/schemes/CachedHypertree.ec restates the calls of `generate` and `sign`. */
#include <stdlib.h>
#include <string.h>

#include "extracted-c/stateful.h"
#include "lib/hypertree_alg.h"
#include "lib/hypertree_cache.h"
#include "lib/io.h"
#include "lib/signing_scheme.h"
#include "lib/wipe.h"

typedef struct memo {
    const Hypertree *set;
    uint8_t fresh[32];   /* the randomness for C, which is drawn before the index is spent */
    StatefulNode digest; /* of the message */
    StatefulNode blank;  /* of the empty message: it stands for all that was hashed before ours */
} memo;

_Static_assert(sizeof(memo) <= sizeof((hg_draft *)0)->memo, "the memo fits");

static void close_signer(void *signer) {
    hg_hypertree *cache = signer;
    hg_hypertree_end(cache);
    hg_secret_free(cache, hg_hypertree_bytes(&cache->key.set));
}

static void *open_signer(const hg_alg_info *alg, const uint8_t *seed,
                         const hg_traversal *traversal) {
    const Hypertree set = hg_hypertree_set(alg);
    hg_hypertree *cache = hg_secret_allocate(hg_hypertree_bytes(&set));
    if (cache == NULL) {
        return NULL;
    }
    stateful_key(&cache->key, &set, Form_Laned, seed, alg->seed_bytes);
    if (hg_hypertree_start(cache, traversal) != HG_OK) {
        close_signer(cache);
        return NULL;
    }
    return cache;
}

static hg_error generate(void *signer, uint8_t *public_key, const hg_options *options) {
    hg_hypertree *cache = signer;
    StatefulNode root = {0};
    hg_error error = hg_hypertree_root(cache, root, options);
    if (error == HG_OK) {
        stateful_public_key(public_key, stateful_key_bytes(&cache->key.set), &cache->key, root);
    }
    return error;
}

static hg_error fill_cache(void *signer, const hg_options *options) {
    hg_hypertree *cache = signer;
    uint8_t *unused = malloc(cache->signature_bytes);
    hg_error error =
        unused != NULL ? hg_hypertree_prepare(cache, NULL, 0, unused, options) : HG_ERR_MEMORY;
    free(unused);
    return error;
}

static void save_cache(const void *signer, const char *cache) {
    hg_hypertree_save(signer, cache);
}

/* How many bytes of `fresh` go into C. */
static size_t fresh_bytes(const Hypertree *set, const hg_options *options) {
    return hypertree_is_xmss(set) || (options->flags & HG_DETERMINISTIC) ? 0 : set->layers[0].n;
}

static hg_error prepare(void *signer, const char *path, hg_draft *draft,
                        const hg_options *options) {
    hg_hypertree *cache = signer;
    memo noted = {.set = &cache->key.set};
    size_t count = fresh_bytes(noted.set, options);
    if (options->opt_rand != NULL) {
        memcpy(noted.fresh, options->opt_rand, count);
    } else if (count > 0 && !hg_io_random(noted.fresh, count)) {
        return HG_ERR_IO;
    }
    memcpy(draft->memo, &noted, sizeof noted);
    return hg_hypertree_prepare(cache, path, draft->index, draft->signature, options);
}

static void start_digest(Hash *hash, StatefulNode blank, const Hypertree *set,
                         const hg_draft *draft) {
    stateful_digest_start(hash, set, draft->public_key, stateful_key_bytes(set), draft->signature,
                          draft->length);
    Hash copy = *hash;
    stateful_digest_finish(blank, set, &copy);
}

static hg_error digest_message(memo *noted, const hg_draft *draft, hg_message *message) {
    Hash hash;
    start_digest(&hash, noted->blank, noted->set, draft);
    hg_error error = hg_message_pour(message, hg_hash_sink(&hash), NULL, draft->options);
    stateful_digest_finish(noted->digest, noted->set, &hash);
    return error;
}

static hg_error sign(const void *signer, hg_draft *draft, hg_message *message) {
    const StatefulKey *key = &((const hg_hypertree *)signer)->key;
    memo noted;
    Signer bottom;
    memcpy(&noted, draft->memo, sizeof noted);
    stateful_signer(&bottom, key, draft->index, 0);
    stateful_sign_start(draft->signature, draft->length, key, &bottom, draft->index, noted.fresh,
                        fresh_bytes(&key->set, draft->options), draft->options->opt_rand != NULL);
    hg_error error = digest_message(&noted, draft, message);
    if (error == HG_OK) {
        stateful_sign_layer(draft->signature, draft->length, &key->set, &bottom, draft->index,
                            noted.digest);
        memcpy(draft->memo, &noted, sizeof noted);
    }
    secret_wipe(&bottom, sizeof bottom);
    return error;
}

static bool check(const hg_draft *draft) {
    memo noted;
    Hypertree set;
    Hash unused;
    StatefulNode blank;
    uint64_t index = 0;
    memcpy(&noted, draft->memo, sizeof noted);
    stateful_signature_set(&set, noted.set, draft->signature, draft->length);
    if (set.d == 0 || !stateful_index(&index, &set, draft->signature, draft->length) ||
        index != draft->index) {
        return false;
    }
    /* stateful_verify_digest does not look at r or the lowest C, which a verifier will hash. */
    start_digest(&unused, blank, &set, draft);
    return memcmp(blank, noted.blank, sizeof blank) == 0 &&
           stateful_verify_digest(&set, Form_Laned, draft->public_key, stateful_key_bytes(&set),
                                  noted.digest, draft->signature, draft->length);
}

const hg_signing_scheme hg_hypertree_signing_scheme = {
    .open = open_signer,
    .close = close_signer,
    .generate = generate,
    .fill_cache = fill_cache,
    .save_cache = save_cache,
    .prepare = prepare,
    .sign = sign,
    .check = check,
};
