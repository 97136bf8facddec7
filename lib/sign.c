/* Signing, for every scheme: spend any index, sign in private, verify, and only then release. */
#include <stdlib.h>

#include "lib/alg.h"
#include "lib/arguments.h"
#include "lib/state.h"
#include "lib/testing.h"
#include "lib/wipe.h"

/* Checks all that the two ways of signing share, and copies the options. */
static hg_error admit(hg_options *ours, const hg_key *key, const uint8_t *signature,
                      size_t capacity, size_t *length, const hg_options *theirs) {
    hg_alg_info info;
    hg_error error = key != NULL ? hg_alg_admit(&info, ours, &key->alg, theirs) : HG_ERR_ARGUMENT;
    if (error != HG_OK) {
        return error;
    }
    if (key->signer == NULL) {
        return HG_ERR_KEY_ENCRYPTED;
    }
    return hg_output_check(signature, capacity, length, info.signature_bytes);
}

static hg_error self_check(const hg_key *key, hg_draft *draft) {
    if (hg_testing_faulty_byte > 0) {
        draft->signature[((size_t)hg_testing_faulty_byte - 1) % draft->length] ^= 1;
    }
    return hg_testing_skip_self_check || key->scheme->check(draft) ? HG_OK : HG_ERR_SELF_CHECK;
}

static hg_error sign(hg_key *key, hg_message *message, uint8_t *signature, size_t capacity,
                     size_t *length, const hg_options *options) {
    hg_draft draft = {.public_key = key->public_key,
                      .options = options,
                      .length = hg_alg_signature_bytes(&key->alg)};
    draft.signature = calloc(1, draft.length);
    hg_error error = draft.signature != NULL ? HG_OK : HG_ERR_MEMORY;
    if (error == HG_OK && hg_alg_is_stateful(&key->alg)) {
        error = hg_state_spend(key, &draft, options);
    }
    if (error == HG_OK) {
        error = key->scheme->sign(key->signer, &draft, message);
    }
    if (error == HG_OK) {
        error = self_check(key, &draft);
    }
    if (error == HG_OK) {
        error = hg_output_copy(signature, capacity, length, draft.signature, draft.length);
    }
    hg_wipe_free(draft.signature, draft.length);
    hg_wipe_stack();
    return error;
}

hg_error hg_sign(hg_key *key, const uint8_t *message, size_t message_length, uint8_t *signature,
                 size_t capacity, size_t *length, const hg_options *options) {
    if (!hg_buffer_valid(message, message_length)) {
        return HG_ERR_ARGUMENT;
    }
    hg_options ours;
    hg_message whole = hg_message_in_memory((hg_span){message, message_length});
    hg_error error = admit(&ours, key, signature, capacity, length, options);
    return error == HG_OK ? sign(key, &whole, signature, capacity, length, &ours) : error;
}

hg_error hg_sign_stream(hg_key *key, const hg_reader *message, uint8_t *signature, size_t capacity,
                        size_t *length, const hg_options *options) {
    hg_options ours;
    hg_error error = admit(&ours, key, signature, capacity, length, options);
    if (error != HG_OK) {
        return error;
    }
    hg_message pieces;
    error = hg_message_open(&pieces, message);
    if (error == HG_OK) {
        error = sign(key, &pieces, signature, capacity, length, &ours);
    }
    hg_message_close(&pieces);
    return error;
}
