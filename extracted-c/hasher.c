// Generated from spec/hacspec/src/hasher.rs by `make extract`. Do not edit.
#include "hasher.h"

static bool hasher_holds_words(const Hasher *h, size_t count);

static size_t messages_addressed(Messages *restrict m, const Hash *hash, const uint8_t *before,
    size_t before_len, const Address *address, size_t output_bytes);

static size_t hasher_start_addressed(Hasher *restrict h, const Instance *instance,
    const Address *address, bool secret, const uint8_t *seed, size_t seed_len);

static inline void hasher_mask(Hasher *restrict h, const uint8_t *inputs, size_t inputs_len,
    size_t stride, size_t count, size_t at, size_t size);

static void hasher_load_keyed(Hasher *restrict h, const uint8_t *inputs, size_t inputs_len,
    size_t stride, size_t count);

static void hasher_load_robust(Hasher *restrict h, const uint8_t *inputs, size_t inputs_len,
    size_t stride, size_t count);

static void listed_block(uint8_t block[restrict SPHINCS256_N], const uint8_t *node,
    size_t node_len, const uint8_t *mask, size_t mask_len);

static void hasher_load_listed(Hasher *restrict h, const uint8_t *inputs, size_t inputs_len,
    size_t stride, size_t count);

// Whether a hasher is as `hasher_start` leaves it, so that its lanes can be aimed.
bool hasher_started(const Hasher *h) {
    const Messages *m = &h->addressed;
    const bool alike = messages_started(&h->outer) && h->outer.lanes == m->lanes &&
        h->outer.pitch == m->pitch;
    return messages_started(m) && messages_hold_word(m, h->key_pair_at) && messages_hold_word(m,
        h->position_at) && messages_hold_word(m,
        h->step_at) && (h->masking == Masking_Plain || alike) && h->n > 0 && h->n <= 64;
}

// Whether it can also run: its padded messages fit in the rows.
bool hasher_runs(const Hasher *h) {
    return hasher_started(h) && messages_hold_blocks(&h->addressed,
        h->addressed.blocks) && (h->masking == Masking_Plain || messages_hold_blocks(&h->outer,
        h->outer.blocks));
}

// Whether the first `count` words of a robust mask's address lie in the rows, and in those of `outer`.
static bool hasher_holds_words(const Hasher *h, size_t count) {
    const size_t *at = h->words_at;
    return (count < 1 || messages_hold_word(&h->addressed, max_length(at[0], at[3]))) &&
        (count < 2 || messages_hold_word(&h->addressed, max_length(at[1], at[4]))) && (count < 3 ||
        messages_hold_word(&h->addressed, max_length(at[2], at[5])));
}

// Whether it can also be loaded with inputs.
bool hasher_loads(const Hasher *h) {
    const Messages *m = &h->addressed;
    const size_t size = h->size;
    if (!hasher_runs(h) || h->head > 256 || size > 512) {
        return false;
    }
    const bool nodes = size == h->n || size == 2 * h->n;
    if (h->masking == Masking_Plain) {
        return messages_hold(m, h->head + size);
    } else if (h->masking == Masking_Keyed) {
        return nodes && messages_hold(&h->outer, h->n + size) && messages_hold_word(m,
            h->key_and_mask_at);
    } else if (h->masking == Masking_Robust) {
        return size <= 64 && messages_hold(&h->outer, h->head + size) && hasher_holds_words(h, 3);
    } else {
        return h->masking == Masking_Listed && size <= 64 && m->pitch == SPHINCS256_N &&
            h->mask_pitch <= SPHINCS256_N;
    }
}

// Whether `length` bytes have an input for each of `count` lanes, `stride` bytes apart.
bool hasher_takes(const Hasher *h, size_t length, size_t stride, size_t count) {
    const bool in_lanes = count > 0 && count <= h->addressed.lanes;
    return in_lanes && stride <= MAX_ITEM_BYTES && stride * (count - 1) + h->size <= length;
}

// A hasher that is yet to be started.
void hasher_empty(Hasher *restrict result) {
    messages_empty(&result->addressed);
    messages_empty(&result->outer);
    memset(result->masks, 0, DIGESTS_BYTES);
    result->masking = Masking_Plain;
    result->fits = true;
    result->n = 0;
    result->size = 0;
    result->head = 0;
    result->key_pair_at = 0;
    result->position_at = 0;
    result->step_at = 0;
    result->key_and_mask_at = 0;
    result->mask_pitch = 0;
    memset(result->words_at, 0, 6 * sizeof(size_t));
    result->position_base = 0;
    result->position_short = false;
}

// Starts empty messages with all that `hash` has absorbed, then `before`, and then the address. Gives
// how many of those bytes are a lane's own. Where blocks are short, the first ones of the address are
// the same in every lane, and are hashed once.
static size_t messages_addressed(Messages *restrict m, const Hash *hash, const uint8_t *before,
    size_t before_len, const Address *address, size_t output_bytes) {
    REQUIRES(hash_has_lanes(hash, 128) && before_len <= 64 && output_bytes <= 64);
    REQUIRES(hash->family != HashFamily_Shake || hash->length == (uint64_t)hash->filled);
    if (hash->block_bytes < address->length) {
        Hash longer;
        memcpy(&longer, hash, sizeof(Hash));
        const uint8_t *own = address->bytes + address->key_pair_at;
        const size_t own_len = address->length - address->key_pair_at;
        hash_absorb(&longer, before, before_len);
        hash_absorb(&longer, address->bytes, address->key_pair_at);
        messages_start(m, &longer, output_bytes);
        const size_t lanes = m->lanes;
        messages_put(m, 0, own_len, own, own_len, 0, lanes);
        size_t result = own_len;
        secret_wipe(&longer, sizeof longer);
        return result;
    }
    messages_start(m, hash, output_bytes);
    const size_t lanes = m->lanes;
    messages_put(m, 0, before_len, before, before_len, 0, lanes);
    messages_put(m, before_len, address->length, address->bytes, 32, 0, lanes);
    return before_len + address->length;
}

// Starts the messages that hold the addresses, and gives where in them an address ends.
static size_t hasher_start_addressed(Hasher *restrict h, const Instance *instance,
    const Address *address, bool secret, const uint8_t *seed, size_t seed_len) {
    REQUIRES(instance->suite != Suite_K2sn && h->n == instance->node_bytes &&
        (!secret || seed_len == h->n));
    REQUIRES(h->masking != Masking_Robust || (instance->robust && h->size <= 64));
    REQUIRES(instance->suite != Suite_KSphincs || address->length == 32);
    const size_t n = h->n;
    const size_t size = h->size;
    const bool robust = h->masking == Masking_Robust;
    Messages *m = &h->addressed;
    const uint8_t *none = seed;
    const size_t none_len = 0;
    if (secret && instance->suite == Suite_Xmss) {
        Hash keyed;
        xmss_keyed(&keyed, instance->hash, n, XmssFunction_PrfKeygen, seed, seed_len);
        size_t result = messages_addressed(m, &keyed, instance->public_seed, n, address, n);
        secret_wipe(&keyed, sizeof keyed);
        return result;
    }
    if (secret && instance->suite == Suite_KSphincs) {
        Hash seeded;
        slh_seeded(&seeded, instance->hash, seed, seed_len);
        size_t result = messages_addressed(m, &seeded, none, none_len, address, n);
        secret_wipe(&seeded, sizeof seeded);
        return result;
    }
    if (robust) {
        Hash stream;
        slh_mask_start(&stream, instance, size);
        return messages_addressed(m, &stream, none, none_len, address, size);
    }
    return messages_addressed(m, &instance->seeded[(size_t)(size > n)], none, none_len, address, n);
}

// Readies an empty hasher for tweaks like `model`. For secrets, `seed` is every lane's input. A
// robust input is at most two nodes.
void hasher_start(Hasher *restrict h, const Instance *instance, const Tree *tree,
    const Tweak *model, size_t size, const uint8_t *seed, size_t seed_len) {
    REQUIRES(h->masking == Masking_Plain && instance->suite != Suite_K2sn);
    REQUIRES((model->role == Role_Chain && model->level == 0 && size == instance->node_bytes) ||
        item_fits(instance, tree, model, size));
    REQUIRES(model->role != Role_Secret ||
        (seed_len == size && instance->suite != Suite_Sphincs256));
    REQUIRES(!instance->robust || size <= 2 * instance->node_bytes);
    const size_t n = instance->node_bytes;
    Tweak tweak;
    memcpy(&tweak, model, sizeof(Tweak));
    tweak.position = 0;
    Address address;
    thash_address(&address, instance, tree, &tweak);
    const bool secret = model->role == Role_Secret;
    h->n = n;
    h->size = size;
    if (!secret && instance->suite == Suite_Xmss) {
        h->masking = Masking_Keyed;
    } else if (!secret && instance->robust) {
        h->masking = Masking_Robust;
    } else if (instance->suite == Suite_Sphincs256) {
        h->masking = Masking_Listed;
    }
    const size_t end = hasher_start_addressed(h, instance, &address, secret, seed, seed_len);
    size_t length = end;
    size_t head = end;
    if (h->masking == Masking_Keyed) {
        Hash unkeyed;
        xmss_keyed(&unkeyed, instance->hash, n, xmss_function(model->role), seed, 0);
        messages_start(&h->outer, &unkeyed, n);
        head = n;
        h->key_and_mask_at = messages_place(&h->addressed, end + XMSS_KEY_AND_MASK_AT - 32);
        secret_wipe(&unkeyed, sizeof unkeyed);
    } else if (h->masking == Masking_Robust) {
        const Hash *hash = &instance->seeded[(size_t)(size > n)];
        const size_t before_input = messages_addressed(&h->outer, hash, seed, 0, &address, n);
        head = before_input;
        for (size_t word = 0; word < 3; word++) {
            h->words_at[word] = messages_place(&h->addressed, end + 4 * word - 12);
            h->words_at[3 + word] = messages_place(&h->outer, head + 4 * word - 12);
        }
        // The mask is the first digest of MGF1, whose counter is 0.
        length += 4 * (size_t)(instance->suite == Suite_SlhSha2);
    } else if (h->masking == Masking_Listed) {
        tweak.step = 0;
        h->mask_pitch = (model->role == Role_Chain) ? n : (size_t)0;
        const size_t at = sphincs256_mask_at(tree, &tweak);
        const size_t all = size + 14 * h->mask_pitch;
        memcpy(h->masks, instance->masks + at, all);
        messages_start(&h->outer, &instance->seeded[0], n);
        head = 0;
    } else if (!secret) {
        length += size;
    } else if (instance->suite != Suite_Xmss && instance->suite != Suite_KSphincs) {
        const size_t lanes = h->addressed.lanes;
        messages_put(&h->addressed, end, n, seed, seed_len, 0, lanes);
        length += n;
    }
    const bool fit = messages_pad(&h->addressed, length);
    h->fits = fit;
    if (h->masking != Masking_Plain) {
        const bool outer_fit = messages_pad(&h->outer, head + size);
        h->fits = fit && outer_fit;
    }
    h->head = head;
    h->key_pair_at = messages_place(&h->addressed, end + address.key_pair_at - address.length);
    h->position_at = messages_place(&h->addressed, end + address.position_at - address.length);
    h->step_at = messages_place(&h->addressed, end + address.step_at - address.length);
    const uint32_t word = load_be32(address.bytes, 32, address.position_at);
    h->position_base = address.position_short ? (word >> 16) : word;
    h->position_short = address.position_short;
}

// Adds `size` bytes of each input to that lane's mask, and puts the sum in `outer` from `at` on.
static inline void hasher_mask(Hasher *restrict h, const uint8_t *inputs, size_t inputs_len,
    size_t stride, size_t count, size_t at, size_t size) {
    REQUIRES(hasher_started(h) && h->masking != Masking_Plain && size <= 64);
    REQUIRES(messages_hold(&h->outer, at + size));
    REQUIRES(count > 0 && count <= h->addressed.lanes && stride * (count - 1) + size <= inputs_len);
    const size_t pitch = h->addressed.digest_pitch;
    for (size_t lane = 0; lane < count; lane++) {
        const uint8_t *input = inputs + stride * lane;
        const size_t input_len = size;
        xor_bytes(h->masks + pitch * lane, size, input, input_len);
    }
    messages_put(&h->outer, at, size, h->masks, DIGESTS_BYTES, pitch, count);
}

// hasher_load for XMSS.
static void hasher_load_keyed(Hasher *restrict h, const uint8_t *inputs, size_t inputs_len,
    size_t stride, size_t count) {
    REQUIRES(h->masking == Masking_Keyed);
    REQUIRES(hasher_loads(h) && hasher_takes(h, inputs_len, stride, count));
    const size_t n = h->n;
    const size_t pitch = h->addressed.pitch;
    const size_t digest_pitch = h->addressed.digest_pitch;
    const size_t place = h->key_and_mask_at;
    const size_t parts = (h->size > n) ? (size_t)3 : (size_t)2;
    for (size_t which = 0; which < parts; which++) {
        for (size_t lane = 0; lane < count; lane++) {
            h->addressed.rows[place + pitch * lane] = (uint8_t)which;
        }
        messages_hash(h->masks, &h->addressed);
        if (which == 0) {
            messages_put(&h->outer, 0, n, h->masks, DIGESTS_BYTES, digest_pitch, count);
        } else {
            hasher_mask(h, inputs + n * (which - 1), inputs_len - n * (which - 1), stride, count,
                n * which, n);
        }
    }
}

// hasher_load for robust SPHINCS+.
static void hasher_load_robust(Hasher *restrict h, const uint8_t *inputs, size_t inputs_len,
    size_t stride, size_t count) {
    REQUIRES(h->masking == Masking_Robust);
    REQUIRES(hasher_loads(h) && hasher_takes(h, inputs_len, stride, count));
    const size_t pitch = h->addressed.pitch;
    const size_t head = h->head;
    const size_t size = h->size;
    for (size_t word = 0; word < 3; word++) {
        const uint8_t *from = h->addressed.rows + h->words_at[word];
        const size_t from_len = ROWS_BYTES - h->words_at[word];
        copy_items(h->outer.rows + h->words_at[3 + word], ROWS_BYTES - h->words_at[3 + word],
            pitch, from, from_len, pitch, 4, count);
    }
    messages_hash(h->masks, &h->addressed);
    hasher_mask(h, inputs, inputs_len, stride, count, head, size);
}

// Sets a block of SPHINCS-256 to a node ⊕ its mask.
static void listed_block(uint8_t block[restrict SPHINCS256_N], const uint8_t *node,
    size_t node_len, const uint8_t *mask, size_t mask_len) {
    REQUIRES(node_len >= SPHINCS256_N && mask_len >= SPHINCS256_N);
    for (size_t k = 0; k < SPHINCS256_N; k++) {
        block[k] = (uint8_t)(node[k] ^ mask[k]);
    }
}

// hasher_load for SPHINCS-256, each of whose nodes is a block.
static void hasher_load_listed(Hasher *restrict h, const uint8_t *inputs, size_t inputs_len,
    size_t stride, size_t count) {
    REQUIRES(h->masking == Masking_Listed);
    REQUIRES(hasher_loads(h) && hasher_takes(h, inputs_len, stride, count));
    const size_t n = SPHINCS256_N;
    const size_t step_at = h->step_at;
    const size_t mask_pitch = h->mask_pitch;
    for (size_t node = 0, node_end = h->size / n; node < node_end; node++) {
        for (size_t lane = 0; lane < count; lane++) {
            // No step is above 14. The remainder keeps the mask within `masks` whatever the rows hold.
            const size_t step = (size_t)h->addressed.rows[step_at + n * lane] % 16;
            listed_block(h->outer.rows + n * (MAX_LANES * node + lane),
                inputs + (stride * lane + n * node), inputs_len - (stride * lane + n * node),
                h->masks + (mask_pitch * step + n * node),
                DIGESTS_BYTES - (mask_pitch * step + n * node));
        }
    }
}

// Gives the first `count` lanes their inputs, which stand `stride` bytes apart.
void hasher_load(Hasher *restrict h, const uint8_t *inputs, size_t inputs_len, size_t stride,
    size_t count) {
    REQUIRES(hasher_loads(h) && hasher_takes(h, inputs_len, stride, count));
    if (h->masking == Masking_Plain) {
        messages_put(&h->addressed, h->head, h->size, inputs, inputs_len, stride, count);
    } else if (h->masking == Masking_Keyed) {
        hasher_load_keyed(h, inputs, inputs_len, stride, count);
    } else if (h->masking == Masking_Listed) {
        hasher_load_listed(h, inputs, inputs_len, stride, count);
    } else {
        hasher_load_robust(h, inputs, inputs_len, stride, count);
    }
}

// Each lane's thash.
void hasher_run(uint8_t digests[restrict DIGESTS_BYTES], Hasher *restrict h) {
    REQUIRES(hasher_runs(h));
    if (h->masking == Masking_Plain) {
        messages_hash(digests, &h->addressed);
    } else {
        messages_hash(digests, &h->outer);
    }
}
