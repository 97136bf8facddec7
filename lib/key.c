#include "lib/key.h"

#include <errno.h>
#include <stdlib.h>

#include "lib/alg.h"
#include "lib/arguments.h"
#include "lib/wipe.h"

static const hg_signing_scheme *const SCHEMES[HG_SCHEME_COUNT] = {
    [HG_SCHEME_K2SN] = &hg_k2sn_signing_scheme,
    [HG_SCHEME_SLH] = &hg_slh_signing_scheme,
    [HG_SCHEME_HYPERTREE] = &hg_hypertree_signing_scheme,
    [HG_SCHEME_SLH_RELATIVES] = &hg_slh_signing_scheme,
    [HG_SCHEME_SPHINCS256] = &hg_sphincs256_signing_scheme,
    [HG_SCHEME_CLASSIC] = &hg_classic_signing_scheme,
};

hg_error hg_key_new(hg_key **key, const hg_alg *alg, const uint8_t *seed, bool bds) {
    hg_alg_info info;
    if (!hg_alg_unpack(&info, alg)) {
        return HG_ERR_ARGUMENT;
    }
    if (info.open) {
        return HG_ERR_UNSUPPORTED;
    }
    hg_key *made = calloc(1, sizeof *made + info.public_key_bytes);
    if (made == NULL || pthread_mutex_init(&made->mutex, NULL) != 0) {
        free(made);
        return HG_ERR_MEMORY;
    }
    made->alg = *alg;
    made->public_key = (uint8_t *)(made + 1);
    made->ceiling = hg_alg_max_signatures(alg);
    made->scheme = SCHEMES[info.scheme];
    made->bds = bds && made->scheme->save_cache != NULL;
    if (seed != NULL) {
        made->signer =
            made->scheme->open(&info, seed, bds ? &hg_bds_traversal : &hg_cache_traversal);
    }
    if (seed != NULL && made->signer == NULL) {
        hg_key_close(made);
        return HG_ERR_MEMORY;
    }
    *key = made;
    return HG_OK;
}

void hg_key_close(hg_key *key) {
    if (key == NULL) {
        return;
    }
    int cause = errno;
    if (hg_run_held(&key->run)) {
        /* A failure costs the rest of the run, and nothing more. */
        hg_error ignored = hg_key_release(key);
        (void)ignored;
    }
    if (key->signer != NULL) {
        key->scheme->close(key->signer);
    }
    (void)pthread_mutex_destroy(&key->mutex);
    free(key->file.path);
    free(key->witness.path);
    free(key->cache);
    free(key);
    errno = cause;
}

hg_error hg_key_hand_over(hg_key **out, hg_key *key, hg_error error) {
    if (error != HG_OK) {
        hg_key_close(key);
        key = NULL;
    }
    if (out != NULL) {
        *out = key;
    }
    hg_wipe_stack();
    return error;
}

static hg_error copy_store(hg_store *ours, const hg_store *theirs) {
    hg_error error = hg_sized_copy(ours, sizeof *ours, theirs);
    if (error == HG_OK && (ours->load == NULL || ours->save == NULL ||
                           (ours->lock == NULL) != (ours->unlock == NULL))) {
        return HG_ERR_ARGUMENT;
    }
    return error;
}

hg_error hg_key_from_seed(hg_key **key, const hg_alg *alg, const uint8_t *seed, size_t seed_length,
                          const hg_store *store, const hg_options *options) {
    hg_alg_info info;
    hg_options ours;
    hg_store copy = {0};
    hg_key *made = NULL;
    hg_error error = hg_alg_admit(&info, &ours, alg, options);
    if (error == HG_OK && (key == NULL || seed == NULL || seed_length != info.seed_bytes)) {
        error = HG_ERR_ARGUMENT;
    }
    if (error == HG_OK && ours.witness != NULL) {
        error = HG_ERR_UNSUPPORTED;
    }
    if (error == HG_OK && info.stateful) {
        error = copy_store(&copy, store);
    }
    if (error == HG_OK) {
        error = hg_key_new(&made, alg, seed, hg_wants_bds(&ours));
    }
    if (error == HG_OK) {
        made->writer = copy;
        made->reader = copy;
        error = made->scheme->generate(made->signer, made->public_key, &ours);
    }
    return hg_key_hand_over(key, made, error);
}

const hg_alg *hg_key_alg(const hg_key *key) {
    return key != NULL ? &key->alg : NULL;
}

int hg_key_is_encrypted(const hg_key *key) {
    return key != NULL && key->encrypted;
}

const char *hg_key_witness(const hg_key *key) {
    return key != NULL ? key->witness.path : NULL;
}

hg_error hg_key_public(const hg_key *key, uint8_t *out, size_t capacity, size_t *length) {
    if (key == NULL) {
        return HG_ERR_ARGUMENT;
    }
    return hg_output_copy(out, capacity, length, key->public_key,
                          hg_alg_public_key_bytes(&key->alg));
}
