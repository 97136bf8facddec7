#include "lib/state.h"

#include <errno.h>

static void leave(hg_key *key, const hg_store *store) {
    int cause = errno;
    if (store->unlock != NULL) {
        store->unlock(store->arg);
    }
    (void)pthread_mutex_unlock(&key->mutex);
    errno = cause;
}

/* Locks the handle and the store, and loads the range. After HG_OK, `leave` must follow. */
static hg_error enter(hg_key *key, const hg_store *store, hg_range *range) {
    if (!hg_alg_is_stateful(&key->alg)) {
        return HG_ERR_UNSUPPORTED;
    }
    if (pthread_mutex_lock(&key->mutex) != 0) {
        return HG_ERR_ARGUMENT;
    }
    hg_error error = store->lock != NULL ? store->lock(store->arg) : HG_OK;
    if (error != HG_OK) {
        (void)pthread_mutex_unlock(&key->mutex);
        return error;
    }
    *range = (hg_range){0, 0};
    error = store->load(store->arg, range);
    if (error == HG_OK && (range->next < key->spent || range->next > range->end ||
                           range->end > hg_alg_max_signatures(&key->alg))) {
        error = HG_ERR_KEY_DAMAGED;
    }
    if (error != HG_OK) {
        leave(key, store);
    }
    return error;
}

static hg_error save(hg_key *key, uint64_t next, uint64_t end) {
    const hg_range range = {.next = next, .end = end};
    hg_error error = key->writer.save(key->writer.arg, &range);
    if (error == HG_OK) {
        key->spent = next;
    }
    return error;
}

hg_error hg_key_range(hg_key *key, hg_range *range) {
    if (key == NULL || range == NULL) {
        return HG_ERR_ARGUMENT;
    }
    hg_range stored;
    hg_error error = enter(key, &key->reader, &stored);
    if (error == HG_OK) {
        leave(key, &key->reader);
        *range = stored;
    }
    return error;
}

hg_error hg_key_advance(hg_key *key, uint64_t index) {
    hg_range range;
    hg_error error = key != NULL ? enter(key, &key->writer, &range) : HG_ERR_ARGUMENT;
    if (error != HG_OK) {
        return error;
    }
    error = range.next <= index && index <= range.end ? save(key, index, range.end) : HG_ERR_INDEX;
    leave(key, &key->writer);
    return error;
}

hg_error hg_state_spend(hg_key *key, hg_draft *draft, const hg_options *options) {
    hg_range range;
    hg_error error = enter(key, &key->writer, &range);
    if (error != HG_OK) {
        return error;
    }
    uint64_t index = (options->flags & HG_AT_INDEX) ? options->index : range.next;
    if (range.next == range.end) {
        error = HG_ERR_KEY_SPENT;
    } else if (index < range.next || index >= range.end) {
        error = HG_ERR_INDEX;
    } else {
        /* First the work that may be long, so that giving up on it costs no index. */
        draft->index = index;
        error = key->scheme->prepare(key->signer, key->cache, draft, options);
    }
    if (error == HG_OK) {
        error = save(key, index + 1, range.end);
    }
    leave(key, &key->writer);
    return error;
}
