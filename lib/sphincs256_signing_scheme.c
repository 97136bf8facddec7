/* SPHINCS-256 as an hg_signing_scheme. Its signer does not change once it is open, and its memo is
 * the signature's prefix, followed by the digest. */
#include <string.h>

#include "extracted-c/sphincs256.h"
#include "lib/readings.h"
#include "lib/signing_scheme.h"
#include "lib/wipe.h"
#include "lib/workers.h"

_Static_assert(SPHINCS256_PREFIX_BYTES + HORST_DIGEST_BYTES <= sizeof((hg_draft *)0)->memo,
               "the memo fits");

typedef struct sphincs256_key {
    Signer signer;
    uint8_t sk[SPHINCS256_SK_BYTES];
} sphincs256_key;

/* What the threads share. Each writes its own part of the signature and of `roots`. */
typedef struct pieces {
    const Signer *signer;
    uint8_t *signature;
    const uint8_t *digest;
    Sphincs256Roots roots;
} pieces;

static void *open_signer(const hg_alg_info *alg, const uint8_t *seed,
                         const hg_traversal *traversal) {
    (void)traversal;
    sphincs256_key *key = hg_secret_allocate(sizeof *key);
    if (key != NULL) {
        memcpy(key->sk, seed, alg->seed_bytes);
        sphincs256_signer(&key->signer, Form_Laned, key->sk, sizeof key->sk);
    }
    return key;
}

static void close_signer(void *signer) {
    hg_secret_free(signer, sizeof(sphincs256_key));
}

static const uint8_t *seed_of(const void *signer) {
    return ((const sphincs256_key *)signer)->sk;
}

/* Its 32 leaves are not worth a thread. */
static hg_error generate(void *signer, uint8_t *public_key, const hg_options *options) {
    (void)options;
    sphincs256_public_key(public_key, SPHINCS256_PK_BYTES, &((sphincs256_key *)signer)->signer);
    return HG_OK;
}

/* Fills in the memo. */
static hg_error read_message(hg_draft *draft, const sphincs256_key *key, hg_message *message) {
    const hg_span sk2 = {key->sk + SPHINCS256_SK2_AT, SPHINCS256_SK_BYTES - SPHINCS256_SK2_AT};
    hg_readings readings;
    Hash hash;
    hg_error error = hg_readings_start(&readings, message, sk2, draft->options);
    if (error == HG_OK) {
        sphincs256_prefix_start(&hash, key->sk, sizeof key->sk);
        error = hg_readings_first(&readings, &hash);
    }
    if (error == HG_OK) {
        sphincs256_prefix_finish(draft->memo, SPHINCS256_PREFIX_BYTES, &hash);
        sphincs256_digest_start(&hash, draft->memo, SPHINCS256_PREFIX_BYTES, draft->public_key,
                                SPHINCS256_PK_BYTES);
        error = hg_readings_second(&readings, &hash);
    }
    if (error == HG_OK) {
        hash_finish(draft->memo + SPHINCS256_PREFIX_BYTES, HORST_DIGEST_BYTES, &hash);
    }
    secret_wipe(&hash, sizeof hash);
    hg_readings_end(&readings);
    return error;
}

static void sign_piece(void *arg, uint32_t number) {
    pieces *job = arg;
    sphincs256_sign_piece(job->signature, SPHINCS256_SIG_BYTES, job->roots, job->signer,
                          job->digest, HORST_DIGEST_BYTES, number);
}

static hg_error sign(const void *signer, hg_draft *draft, hg_message *message) {
    const sphincs256_key *key = signer;
    pieces job = {.signer = &key->signer,
                  .signature = draft->signature,
                  .digest = draft->memo + SPHINCS256_PREFIX_BYTES};
    hg_error error = read_message(draft, key, message);
    if (error == HG_OK) {
        memcpy(draft->signature, draft->memo, SPHINCS256_PREFIX_BYTES);
        error = hg_workers_run(sign_piece, &job, SPHINCS256_PIECES, draft->options);
    }
    if (error == HG_OK) {
        sphincs256_sign_finish(draft->signature, draft->length, job.roots, &key->signer);
    }
    return error;
}

static bool check(const hg_draft *draft) {
    /* sphincs256_verify_digest does not look at R, which a verifier will hash. */
    return memcmp(draft->signature, draft->memo, SPHINCS256_PREFIX_BYTES) == 0 &&
           sphincs256_verify_digest(Form_Laned, draft->public_key, SPHINCS256_PK_BYTES,
                                    draft->memo + SPHINCS256_PREFIX_BYTES, HORST_DIGEST_BYTES,
                                    draft->signature, draft->length);
}

const hg_signing_scheme hg_sphincs256_signing_scheme = {
    .open = open_signer,
    .close = close_signer,
    .generate = generate,
    .sign = sign,
    .check = check,
    .seed = seed_of,
};
