/* Verifying, for every scheme: no heap, no thread and no system call. */
#include <string.h>

#include "lib/alg.h"
#include "lib/arguments.h"

#define STARTED 0x68677672u

/* The contents of an hg_verifier. */
typedef struct run {
    uint32_t mark;  /* STARTED, once hg_verify_start has run */
    hg_error error; /* if not HG_OK, the result of every later step */
    hg_verification verification;
} run;

_Static_assert(sizeof(run) <= sizeof((hg_verifier *)0)->opaque, "hg_verifier holds its contents");

static bool usable(const hg_verifier *verifier) {
    return verifier != NULL && verifier->size >= offsetof(hg_verifier, opaque) + sizeof(run);
}

/* Copies out a verifier's contents, and says whether it may take another step. */
static hg_error resume(run *state, const hg_verifier *verifier) {
    if (!usable(verifier)) {
        return HG_ERR_ARGUMENT;
    }
    memcpy(state, verifier->opaque, sizeof *state);
    return state->mark == STARTED ? state->error : HG_ERR_ARGUMENT;
}

static void suspend(hg_verifier *verifier, run *state, hg_error error) {
    state->error = error;
    memcpy(verifier->opaque, state, sizeof *state);
}

static hg_error start(hg_verification *v, const hg_alg *alg, size_t public_key_length,
                      size_t signature_length, const hg_options *options) {
    if (!hg_buffer_valid(v->public_key, public_key_length) ||
        !hg_buffer_valid(v->signature, signature_length)) {
        return HG_ERR_ARGUMENT;
    }
    hg_options ours;
    hg_error error = hg_alg_admit(&v->alg, &ours, alg, options);
    if (error != HG_OK) {
        return error;
    }
    if (!hg_alg_has_public_key(&v->alg, v->public_key, public_key_length)) {
        return HG_ERR_PUBLIC_KEY;
    }
    v->signature_length = signature_length;
    if (!hg_alg_admits_length(&v->alg, signature_length) ||
        !hg_alg_scheme(&v->alg)->verify_start(v, &ours)) {
        return HG_ERR_INVALID_SIGNATURE;
    }
    return HG_OK;
}

static hg_error update(hg_verification *v, const uint8_t *piece, size_t length) {
    if (!hg_buffer_valid(piece, length)) {
        return HG_ERR_ARGUMENT;
    }
    if (length > 0) {
        hg_alg_scheme(&v->alg)->verify_update(v, piece, length);
    }
    return HG_OK;
}

static hg_error finish(hg_verification *v) {
    return hg_alg_scheme(&v->alg)->verify_finish(v);
}

hg_error hg_verify(const hg_alg *alg, const uint8_t *public_key, size_t public_key_length,
                   const uint8_t *signature, size_t signature_length, const uint8_t *message,
                   size_t message_length, const hg_options *options) {
    hg_verification v = {.public_key = public_key, .signature = signature};
    hg_error error = start(&v, alg, public_key_length, signature_length, options);
    if (error == HG_OK) {
        error = update(&v, message, message_length);
    }
    return error == HG_OK ? finish(&v) : error;
}

hg_error hg_verify_start(hg_verifier *verifier, const hg_alg *alg, const uint8_t *public_key,
                         size_t public_key_length, const uint8_t *signature,
                         size_t signature_length, const hg_options *options) {
    if (!usable(verifier)) {
        return HG_ERR_ARGUMENT;
    }
    run state = {.mark = STARTED,
                 .verification = {.public_key = public_key, .signature = signature}};
    hg_error error = start(&state.verification, alg, public_key_length, signature_length, options);
    suspend(verifier, &state, error);
    return error;
}

hg_error hg_verify_update(hg_verifier *verifier, const uint8_t *piece, size_t length) {
    run state;
    hg_error error = resume(&state, verifier);
    if (error == HG_OK) {
        error = update(&state.verification, piece, length);
        suspend(verifier, &state, error);
    }
    return error;
}

hg_error hg_verify_finish(hg_verifier *verifier) {
    run state;
    hg_error error = resume(&state, verifier);
    if (error == HG_OK) {
        error = finish(&state.verification);
        /* Success is reported once: a further step is a call out of order. */
        suspend(verifier, &state, error == HG_OK ? HG_ERR_ARGUMENT : error);
    }
    return error;
}

hg_error hg_signature_index(const hg_alg *alg, const uint8_t *signature, size_t signature_length,
                            uint64_t *index) {
    hg_alg_info info;
    if (!hg_alg_unpack(&info, alg) || !hg_buffer_valid(signature, signature_length) ||
        index == NULL) {
        return HG_ERR_ARGUMENT;
    }
    if (!info.stateful) {
        return HG_ERR_UNSUPPORTED;
    }
    if (!hg_alg_admits_length(&info, signature_length)) {
        return HG_ERR_INVALID_SIGNATURE;
    }
    uint64_t claimed = 0;
    hg_error error =
        hg_alg_scheme(&info)->signature_index(&info, signature, signature_length, &claimed);
    if (error == HG_OK) {
        *index = claimed;
    }
    return error;
}
