/* SLH-DSA and its relatives as an hg_signing_scheme. A signer does not change once it is open. */
#include <stdlib.h>
#include <string.h>

#include "extracted-c/slh.h"
#include "lib/io.h"
#include "lib/readings.h"
#include "lib/signing_scheme.h"
#include "lib/slh_scheme.h"
#include "lib/wipe.h"
#include "lib/workers.h"

typedef struct slh_key {
    const SlhSet *set;
    Signer signer;
    uint8_t seed[3 * SLH_MAX_N]; /* SK.seed, SK.prf and PK.seed */
} slh_key;

/* What was hashed with the message, and what came of it. */
typedef struct memo {
    const SlhSet *set;
    uint8_t r[SLH_MAX_N];
    uint8_t digest[SLH_MAX_M];
} memo;

_Static_assert(sizeof(memo) <= sizeof((hg_draft *)0)->memo, "the memo fits");

/* What the threads share. Each writes its own part of `roots` and of the signature. */
typedef struct parts {
    const slh_key *key;
    const hg_draft *draft;
    const uint8_t *digest;
    SlhRoots roots;
} parts;

static void *open_signer(const hg_alg_info *alg, const uint8_t *seed,
                         const hg_traversal *traversal) {
    (void)traversal;
    slh_key *key = hg_secret_allocate(sizeof *key);
    if (key != NULL) {
        key->set = hg_slh_set(alg);
        memcpy(key->seed, seed, alg->seed_bytes);
        slh_signer(&key->signer, key->set, Form_Laned, seed, alg->seed_bytes);
    }
    return key;
}

static void close_signer(void *signer) {
    hg_secret_free(signer, sizeof(slh_key));
}

static const uint8_t *seed_of(const void *signer) {
    return ((const slh_key *)signer)->seed;
}

static void generate_piece(void *arg, uint32_t number) {
    parts *job = arg;
    slh_keygen_piece(job->roots, &job->key->signer, number);
}

static hg_error generate(void *signer, uint8_t *public_key, const hg_options *options) {
    parts job = {.key = signer};
    uint32_t count = (uint32_t)slh_keygen_pieces(&job.key->signer);
    hg_error error = hg_workers_run(generate_piece, &job, count, options);
    if (error == HG_OK) {
        slh_keygen_finish(public_key, 2 * job.key->set->n, job.roots, &job.key->signer);
    }
    return error;
}

static hg_error choose_opt_rand(uint8_t *opt_rand, const slh_key *key, const hg_options *options) {
    size_t n = key->set->n;
    if (options->opt_rand != NULL) {
        memcpy(opt_rand, options->opt_rand, n);
    } else if (options->flags & HG_DETERMINISTIC) {
        memcpy(opt_rand, key->seed + 2 * n, n);
    } else if (!hg_io_random(opt_rand, n)) {
        return HG_ERR_IO;
    }
    return HG_OK;
}

/* The first reading. */
static hg_error compute_r(uint8_t *r, const slh_key *key, const hg_prehash *prehash,
                          hg_readings *body, const hg_options *options) {
    size_t n = key->set->n;
    const uint8_t *sk_prf = key->seed + n;
    uint8_t opt_rand[SLH_MAX_N];
    Hash prf;
    hg_error error = choose_opt_rand(opt_rand, key, options);
    if (error == HG_OK) {
        slh_prf_msg_start(&prf, key->set, sk_prf, n, opt_rand, n);
        hg_slh_absorb_header(&prf, key->set, prehash, options);
        error = hg_readings_first(body, &prf);
    }
    if (error == HG_OK) {
        slh_prf_msg_finish(r, n, key->set, sk_prf, n, &prf);
    }
    secret_wipe(&prf, sizeof prf);
    secret_wipe(opt_rand, sizeof opt_rand);
    return error;
}

/* The second reading. */
static hg_error compute_digest(memo *noted, const hg_draft *draft, const hg_prehash *prehash,
                               hg_readings *body) {
    const SlhSet *set = noted->set;
    Hash h_msg;
    slh_h_msg_start(&h_msg, set, noted->r, set->n, draft->public_key, 2 * set->n);
    hg_slh_absorb_header(&h_msg, set, prehash, draft->options);
    hg_error error = hg_readings_second(body, &h_msg);
    if (error == HG_OK) {
        slh_h_msg_finish(noted->digest, slh_digest_bytes(set), set, noted->r, set->n,
                         draft->public_key, 2 * set->n, &h_msg);
    }
    return error;
}

/* `body` is the message or its pre-hash. */
static hg_error read_twice(memo *noted, const slh_key *key, const hg_draft *draft,
                           const hg_prehash *prehash, hg_message *body) {
    const hg_span sk_prf = {key->seed + key->set->n, key->set->n};
    hg_readings readings;
    hg_error error = hg_readings_start(&readings, body, sk_prf, draft->options);
    if (error == HG_OK) {
        error = compute_r(noted->r, key, prehash, &readings, draft->options);
    }
    if (error == HG_OK) {
        error = compute_digest(noted, draft, prehash, &readings);
    }
    hg_readings_end(&readings);
    return error;
}

/* Reads the message once, and makes `body` its pre-hash. */
static hg_error compute_prehash(hg_message *body, hg_prehash *prehash, hg_message *message,
                                const hg_options *options) {
    hg_span piece = {0};
    /* A digest that does not end in the first piece is too long. */
    hg_error error = prehash->ready
                         ? hg_message_next(message, &piece)
                         : hg_message_pour(message, hg_hash_sink(&prehash->hash), NULL, options);
    if (error == HG_OK && piece.length > 0) {
        hg_prehash_absorb(prehash, piece.bytes, piece.length);
    }
    if (error == HG_OK) {
        error = hg_prehash_finish(prehash, &piece);
        *body = hg_message_in_memory(piece);
    }
    return error;
}

static hg_error read_message(memo *noted, const slh_key *key, const hg_draft *draft,
                             hg_message *message) {
    hg_prehash prehash;
    hg_prehash_start(&prehash, draft->options);
    if (prehash.row == SLH_PURE) {
        return read_twice(noted, key, draft, &prehash, message);
    }
    hg_message hashed;
    hg_error error = compute_prehash(&hashed, &prehash, message, draft->options);
    return error == HG_OK ? read_twice(noted, key, draft, &prehash, &hashed) : error;
}

/* The last pieces, the hypertree's, are the largest. They go first, so that threads end together.
 */
static void sign_piece(void *arg, uint32_t number) {
    parts *job = arg;
    const SlhSet *set = job->key->set;
    slh_sign_piece(job->draft->signature, job->draft->length, job->roots, set, &job->key->signer,
                   job->digest, slh_digest_bytes(set), slh_sign_pieces(set) - 1 - number);
}

static hg_error sign(const void *signer, hg_draft *draft, hg_message *message) {
    const slh_key *key = signer;
    const SlhSet *set = key->set;
    memo noted = {.set = set};
    parts job = {.key = key, .draft = draft, .digest = noted.digest};
    hg_error error = read_message(&noted, key, draft, message);
    if (error == HG_OK) {
        error = hg_workers_run(sign_piece, &job, (uint32_t)slh_sign_pieces(set), draft->options);
    }
    if (error == HG_OK) {
        memcpy(draft->signature, noted.r, set->n);
        slh_sign_finish(draft->signature, draft->length, job.roots, set, &key->signer, noted.digest,
                        slh_digest_bytes(set));
        memcpy(draft->memo, &noted, sizeof noted);
    }
    return error;
}

static bool check(const hg_draft *draft) {
    memo noted;
    memcpy(&noted, draft->memo, sizeof noted);
    const SlhSet *set = noted.set;
    /* slh_verify_digest does not look at R, which a verifier will hash. */
    return memcmp(draft->signature, noted.r, set->n) == 0 &&
           slh_verify_digest(set, Form_Laned, draft->public_key, 2 * set->n, noted.digest,
                             slh_digest_bytes(set), draft->signature, draft->length);
}

const hg_signing_scheme hg_slh_signing_scheme = {
    .open = open_signer,
    .close = close_signer,
    .generate = generate,
    .sign = sign,
    .check = check,
    .seed = seed_of,
};
