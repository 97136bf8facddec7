/* Lamport, WOTS+, the Merkle scheme, HORS and HORST as an hg_signing_scheme. Only the Merkle scheme
 * keeps its tree, and has a cache file. */
#include <string.h>

#include "lib/classic_scheme.h"
#include "lib/signing_scheme.h"
#include "lib/tree.h"
#include "lib/wipe.h"
#include "lib/workers.h"

typedef struct classic_key {
    hg_tree tree; /* its `signer` serves every scheme */
    const ClassicSet *set;
    uint8_t seed[CLASSIC_SEED_BYTES];
} classic_key;

/* What was hashed with the message, and what came of it. */
typedef struct memo {
    const ClassicSet *set;
    uint8_t prefix[CLASSIC_PREFIX_BYTES];
    uint8_t digest[CLASSIC_MAX_DIGEST_BYTES];
} memo;

_Static_assert(sizeof(memo) <= sizeof((hg_draft *)0)->memo, "the memo fits");

/* What the threads share. Each writes its own part of `out`. */
typedef struct pieces {
    const classic_key *key;
    uint8_t *out;
    const uint8_t *digest;
} pieces;

static bool keeps_tree(const classic_key *key) {
    return key->set->scheme == Classic_Merkle;
}

static void close_signer(void *signer) {
    hg_tree_end(&((classic_key *)signer)->tree);
    hg_secret_free(signer, sizeof(classic_key));
}

static void *open_signer(const hg_alg_info *alg, const uint8_t *seed,
                         const hg_traversal *traversal) {
    classic_key *key = hg_secret_allocate(sizeof *key);
    if (key == NULL) {
        return NULL;
    }
    key->set = hg_classic_set(alg);
    memcpy(key->seed, seed, sizeof key->seed);
    classic_signer(&key->tree.signer, key->set, Form_Laned, seed, sizeof key->seed);
    if (keeps_tree(key) && hg_tree_start(&key->tree, traversal) != HG_OK) {
        close_signer(key);
        return NULL;
    }
    return key;
}

static void generate_piece(void *arg, uint32_t number) {
    const pieces *job = arg;
    horst_keygen_piece(job->out, HORST_TOP_BYTES, &job->key->tree.signer, number);
}

static hg_error generate_horst(uint8_t *root, const classic_key *key, const hg_options *options) {
    const Signer *signer = &key->tree.signer;
    uint8_t roots[HORST_TOP_BYTES];
    pieces job = {.key = key, .out = roots};
    hg_error error = hg_workers_run(generate_piece, &job, HORST_PIECES, options);
    if (error == HG_OK) {
        horst_root(root, CLASSIC_N, &signer->instance, &signer->tree, roots, sizeof roots);
    }
    return error;
}

static hg_error generate(void *signer, uint8_t *public_key, const hg_options *options) {
    classic_key *key = signer;
    uint8_t *body = public_key + CLASSIC_N;
    memcpy(public_key, key->tree.signer.instance.public_seed, CLASSIC_N);
    if (keeps_tree(key)) {
        return hg_lone_tree_root(&key->tree, body, options);
    }
    if (key->set->scheme == Classic_Horst) {
        return generate_horst(body, key, options);
    }
    classic_key_body(body, key->set->key_body_bytes, key->set, &key->tree.signer);
    return HG_OK;
}

static void save_cache(const void *signer, const char *cache) {
    const classic_key *key = signer;
    if (keeps_tree(key)) {
        hg_lone_tree_save(&key->tree, cache);
    }
}

static hg_error prepare(void *signer, const char *cache, hg_draft *draft,
                        const hg_options *options) {
    classic_key *key = signer;
    if (!keeps_tree(key)) {
        return HG_OK;
    }
    uint8_t *path = draft->signature + draft->length - CLASSIC_PATH_BYTES;
    return hg_lone_tree_path(&key->tree, cache, (uint32_t)draft->index, path, options);
}

static void sign_piece(void *arg, uint32_t number) {
    const pieces *job = arg;
    const ClassicSet *set = job->key->set;
    classic_sign_piece(job->out, classic_signature_bytes(set), set, &job->key->tree.signer,
                       job->digest, set->digest_bytes, number);
}

static hg_error sign(const void *signer, hg_draft *draft, hg_message *message) {
    const classic_key *key = signer;
    const ClassicSet *set = key->set;
    memo noted = {.set = set};
    Hash hash;
    classic_prefix(noted.prefix, sizeof noted.prefix, set, key->seed, sizeof key->seed,
                   (uint32_t)draft->index);
    classic_digest_start(&hash, set, draft->public_key, classic_key_bytes(set), noted.prefix,
                         sizeof noted.prefix);
    hg_error error = hg_message_pour(message, hg_hash_sink(&hash), NULL, draft->options);
    if (error != HG_OK) {
        return error;
    }
    classic_digest_finish(noted.digest, set->digest_bytes, &hash);
    memcpy(draft->signature, noted.prefix, sizeof noted.prefix);
    memcpy(draft->memo, &noted, sizeof noted);
    /* The index is spent, so there is no progress function that could cancel. */
    const hg_options steady = {.size = sizeof steady, .threads = draft->options->threads};
    pieces job = {.key = key, .out = draft->signature, .digest = noted.digest};
    return hg_workers_run(sign_piece, &job, (uint32_t)classic_sign_pieces(set), &steady);
}

static bool check(const hg_draft *draft) {
    memo noted;
    memcpy(&noted, draft->memo, sizeof noted);
    const ClassicSet *set = noted.set;
    /* classic_verify_digest does not look at R, which a verifier will hash. */
    return memcmp(draft->signature, noted.prefix, sizeof noted.prefix) == 0 &&
           classic_verify_digest(set, Form_Laned, draft->public_key, classic_key_bytes(set),
                                 noted.digest, set->digest_bytes, draft->signature, draft->length);
}

const hg_signing_scheme hg_classic_signing_scheme = {
    .open = open_signer,
    .close = close_signer,
    .generate = generate,
    .save_cache = save_cache,
    .prepare = prepare,
    .sign = sign,
    .check = check,
};
