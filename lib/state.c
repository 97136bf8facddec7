#include "lib/state.h"

#include <errno.h>

typedef enum purpose { TO_LOOK, TO_CHECK, TO_CHANGE } purpose;

/* A key while it is locked. */
typedef struct locked {
    hg_key *key;
    const hg_store *store;
    hg_store witness; /* without functions, unless a witness is locked too */
    hg_range range;
    hg_range witnessed; /* `range` again, unless a witness is locked too */
} locked;

static void unlock(const hg_store *store) {
    int cause = errno;
    if (store->unlock != NULL) {
        store->unlock(store->arg);
    }
    errno = cause;
}

/* After a failure the store is not locked. */
static hg_error lock_and_load(const hg_store *store, hg_range *range) {
    hg_error error = store->lock != NULL ? store->lock(store->arg) : HG_OK;
    if (error != HG_OK) {
        return error;
    }
    *range = (hg_range){0, 0};
    error = store->load(store->arg, range);
    if (error != HG_OK) {
        unlock(store);
    }
    return error;
}

static void leave(const locked *state) {
    unlock(&state->witness);
    unlock(state->store);
    int cause = errno;
    (void)pthread_mutex_unlock(&state->key->mutex);
    errno = cause;
}

/* Whether a range is possible, and holds no index that this handle has taken from it. */
static bool is_sound(const hg_key *key, const hg_range *range) {
    return range->next >= key->spent && range->next <= range->end && range->end <= key->ceiling &&
           (!hg_run_held(&key->run) || range->next >= key->run.end);
}

/* Two copies of a key have two locks, so it is the witness's lock that keeps them apart. */
static hg_error consult_witness(locked *state, purpose why) {
    hg_file_store *file = &state->key->witness;
    state->witnessed = state->range;
    if (file->path == NULL || why == TO_LOOK) {
        return HG_OK;
    }
    const hg_store witness =
        why == TO_CHANGE ? hg_file_store_writer(file) : hg_file_store_reader(file);
    if (lock_and_load(&witness, &state->witnessed) != HG_OK) {
        return HG_ERR_WITNESS;
    }
    state->witness = witness;
    return HG_OK;
}

/* Locks the handle, the store and the witness, and loads. After HG_OK, `leave` must follow. */
static hg_error enter(locked *state, hg_key *key, purpose why) {
    if (key == NULL) {
        return HG_ERR_ARGUMENT;
    }
    if (!hg_alg_is_stateful(&key->alg)) {
        return HG_ERR_UNSUPPORTED;
    }
    if (pthread_mutex_lock(&key->mutex) != 0) {
        return HG_ERR_ARGUMENT;
    }
    *state = (locked){.key = key, .store = why == TO_CHANGE ? &key->writer : &key->reader};
    hg_error error = lock_and_load(state->store, &state->range);
    if (error != HG_OK) {
        (void)pthread_mutex_unlock(&key->mutex);
        return error;
    }
    error = is_sound(key, &state->range) ? consult_witness(state, why) : HG_ERR_KEY_DAMAGED;
    if (error != HG_OK) {
        leave(state);
    }
    return error;
}

static bool is_restored(const locked *state) {
    return state->witnessed.next > state->range.next || state->witnessed.end < state->range.end;
}

/* The key goes first. A crash then leaves it ahead of its witness, which is allowed and safe:
 * nothing is released until both are written. */
static hg_error save(const locked *state, uint64_t next, uint64_t end) {
    const hg_range range = {.next = next, .end = end};
    hg_error error = state->store->save(state->store->arg, &range);
    if (error == HG_OK && state->witness.save != NULL &&
        state->witness.save(state->witness.arg, &range) != HG_OK) {
        return HG_ERR_WITNESS;
    }
    return error;
}

hg_error hg_key_range(hg_key *key, hg_range *range) {
    locked state;
    hg_error error = range != NULL ? enter(&state, key, TO_LOOK) : HG_ERR_ARGUMENT;
    if (error == HG_OK) {
        leave(&state);
        *range = state.range;
    }
    return error;
}

hg_error hg_key_check_witness(hg_key *key, hg_range *witnessed) {
    locked state;
    hg_error error = witnessed != NULL ? enter(&state, key, TO_CHECK) : HG_ERR_ARGUMENT;
    if (error != HG_OK) {
        return error;
    }
    leave(&state);
    *witnessed = state.witnessed;
    return is_restored(&state) ? HG_ERR_KEY_RESTORED : HG_OK;
}

hg_error hg_key_advance(hg_key *key, uint64_t index) {
    locked state;
    hg_error error = enter(&state, key, TO_CHANGE);
    if (error != HG_OK) {
        return error;
    }
    uint64_t end = state.witnessed.end < state.range.end ? state.witnessed.end : state.range.end;
    if (index < state.range.next || index > end) {
        error = HG_ERR_INDEX;
    } else if (index < state.witnessed.next) {
        error = HG_ERR_KEY_RESTORED;
    } else {
        key->run = (hg_run){0};
        error = save(&state, index, end);
    }
    /* If nothing moved, another signer may still give back the run that ends here. */
    if (error == HG_OK && index > state.range.next) {
        key->spent = index;
    }
    leave(&state);
    return error;
}

hg_error hg_key_split_range(hg_key *key, uint64_t count, hg_range *taken) {
    locked state;
    hg_error error = taken != NULL && count > 0 ? enter(&state, key, TO_CHANGE) : HG_ERR_ARGUMENT;
    if (error != HG_OK) {
        return error;
    }
    const hg_range range = state.range;
    if (is_restored(&state)) {
        error = HG_ERR_KEY_RESTORED;
    } else if (count > range.end - range.next) {
        error = HG_ERR_INDEX;
    } else {
        error = save(&state, range.next, range.end - count);
    }
    if (error == HG_OK) {
        key->ceiling = range.end - count;
        *taken = (hg_range){.next = range.end - count, .end = range.end};
    }
    leave(&state);
    return error;
}

hg_error hg_key_release(hg_key *key) {
    locked state;
    hg_error error = enter(&state, key, TO_CHANGE);
    if (error != HG_OK) {
        return error;
    }
    /* The run is dropped first, because a save that fails may still have taken effect. */
    const hg_run run = key->run;
    key->run = (hg_run){0};
    if (hg_run_held(&run) && key->witness.path == NULL && state.range.next == run.end) {
        error = save(&state, run.next, state.range.end);
    }
    leave(&state);
    return error;
}

/* Finds the index to sign at, and says whether it lies in the handle's run. */
static hg_error choose(uint64_t *index, bool *reserved, const locked *state,
                       const hg_options *options) {
    const hg_run *run = &state->key->run;
    bool held = hg_run_held(run);
    *index = held ? run->next : state->range.next;
    if (options->flags & HG_AT_INDEX) {
        *index = options->index;
    }
    *reserved = held && run->next <= *index && *index < run->end;
    if (is_restored(state)) {
        return HG_ERR_KEY_RESTORED;
    }
    if (*reserved || (state->range.next <= *index && *index < state->range.end)) {
        return HG_OK;
    }
    return !held && state->range.next == state->range.end ? HG_ERR_KEY_SPENT : HG_ERR_INDEX;
}

/* Takes up to `wanted` indices from `index` on out of the store, as the handle's run. */
static hg_error take(const locked *state, uint64_t index, uint64_t wanted) {
    uint64_t left = state->range.end - index;
    uint64_t count = wanted > 1 && hg_run_possible() ? wanted : 1;
    uint64_t end = index + (count < left ? count : left);
    hg_error error = save(state, end, state->range.end);
    if (error == HG_OK) {
        state->key->run = hg_run_start(index, end);
    }
    return error;
}

hg_error hg_state_spend(hg_key *key, hg_draft *draft, const hg_options *options) {
    locked state;
    hg_error error = enter(&state, key, TO_CHANGE);
    if (error != HG_OK) {
        return error;
    }
    bool reserved = false;
    error = choose(&draft->index, &reserved, &state, options);
    if (error == HG_OK) {
        /* First the work that may be long, so that giving up on it costs no index. */
        error = key->scheme->prepare(key->signer, key->cache, draft, options);
    }
    if (error == HG_OK && !reserved) {
        error = take(&state, draft->index, options->reserve);
    }
    if (error == HG_OK) {
        key->run.next = draft->index + 1;
        key->spent = draft->index + 1;
    }
    leave(&state);
    return error;
}
