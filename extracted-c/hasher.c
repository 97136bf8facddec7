// Generated from spec/hacspec/src/hasher.rs by `make extract`. Do not edit.
#include "hasher.h"

// A hasher that is yet to be started.
void hasher_empty(Hasher *restrict result) {
    messages_empty(&result->addressed);
    messages_empty(&result->outer);
    memset(result->masks, 0, DIGESTS_BYTES);
    result->masked = false;
    result->fits = true;
    result->n = 0;
    result->size = 0;
    result->head = 0;
    result->key_pair_at = 0;
    result->position_at = 0;
    result->step_at = 0;
    result->key_and_mask_at = 0;
    result->position_base = 0;
    result->position_short = false;
}

// Readies an empty hasher for tweaks like `model`. For secrets, `seed` is every lane's input.
void hasher_start(Hasher *restrict h, const Instance *instance, const Tree *tree,
    const Tweak *model, size_t size, const uint8_t *seed, size_t seed_len) {
    const size_t n = instance->node_bytes;
    Tweak tweak;
    memcpy(&tweak, model, sizeof(Tweak));
    tweak.position = 0;
    Address address;
    thash_address(&address, instance, tree, &tweak);
    const bool xmss = instance->suite == Suite_Xmss;
    const bool secret = model->role == Role_Secret;
    const size_t before = (xmss && secret) ? n : (size_t)0;
    if (xmss && secret) {
        Hash keyed;
        xmss_keyed(&keyed, instance->hash, n, XmssFunction_PrfKeygen, seed, seed_len);
        messages_start(&h->addressed, &keyed);
        secret_wipe(&keyed, sizeof keyed);
    } else {
        messages_start(&h->addressed, &instance->seeded[(size_t)(size > n)]);
    }
    const size_t lanes = h->addressed.lanes;
    h->masked = xmss && !secret;
    h->n = n;
    h->size = size;
    h->head = before + address.length;
    messages_put(&h->addressed, 0, before, instance->public_seed, MAX_SEED_BYTES, 0, lanes);
    messages_put(&h->addressed, before, address.length, address.bytes, 32, 0, lanes);
    if (secret && !xmss) {
        messages_put(&h->addressed, h->head, n, seed, seed_len, 0, lanes);
    }
    const size_t length = xmss ? h->head : (h->head + size);
    h->fits = messages_fit(&h->addressed, length);
    if (h->fits) {
        messages_pad(&h->addressed, length);
    }
    if (h->masked) {
        Hash unkeyed;
        xmss_keyed(&unkeyed, instance->hash, n, xmss_function(model->role), seed, 0);
        messages_start(&h->outer, &unkeyed);
        messages_pad(&h->outer, n + size);
        h->key_and_mask_at = messages_place(&h->addressed, XMSS_KEY_AND_MASK_AT);
        secret_wipe(&unkeyed, sizeof unkeyed);
    }
    h->key_pair_at = messages_place(&h->addressed, before + address.key_pair_at);
    h->position_at = messages_place(&h->addressed, before + address.position_at);
    h->step_at = messages_place(&h->addressed, before + address.step_at);
    const uint32_t word = load_be32(address.bytes, 32, address.position_at);
    h->position_base = address.position_short ? (word >> 16) : word;
    h->position_short = address.position_short;
}

// Gives the first `count` lanes their inputs, which stand `stride` bytes apart.
void hasher_load(Hasher *restrict h, const uint8_t *inputs, size_t inputs_len, size_t stride,
    size_t count) {
    if (!h->masked) {
        messages_put(&h->addressed, h->head, h->size, inputs, inputs_len, stride, count);
        return;
    }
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
        if (which > 0) {
            for (size_t lane = 0; lane < count; lane++) {
                const size_t start = stride * lane + n * (which - 1);
                xor_bytes(h->masks + digest_pitch * lane, n, inputs + start, n);
            }
        }
        messages_put(&h->outer, n * which, n, h->masks, DIGESTS_BYTES, digest_pitch, count);
    }
}

// Each lane's thash.
void hasher_run(uint8_t digests[restrict DIGESTS_BYTES], Hasher *restrict h) {
    if (h->masked) {
        messages_hash(digests, &h->outer);
    } else {
        messages_hash(digests, &h->addressed);
    }
}
