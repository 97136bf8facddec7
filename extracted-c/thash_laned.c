// Generated from spec/hacspec/src/thash_laned.rs by `make extract`. Do not edit.
#include "thash_laned.h"

// Later than any chain ends.
#define NEVER ((size_t)0xffffffffu)

// thash on several lanes, for one role, level and length of input.
typedef struct Hasher {
    // The messages that hold the addresses. If `masked`, they give the keys and masks.
    Messages addressed;
    // If `masked`, the messages of F or H.
    Messages outer;
    // A key or a mask for each lane.
    uint8_t masks[DIGESTS_BYTES];
    // Whether inputs are masked, as in XMSS.
    bool masked;
    // Whether the padded messages fit in the rows.
    bool fits;
    // The length of a node.
    size_t n;
    // The length of an input.
    size_t size;
    // The length of all that comes before an input in `addressed`, after the common start.
    size_t head;
    // The places of the first lane's fields in the rows of `addressed`.
    size_t key_pair_at;
    size_t position_at;
    size_t step_at;
    size_t key_and_mask_at;
    // What stands at `position_at` for position 0, and whether that takes two bytes.
    uint32_t position_base;
    bool position_short;
} Hasher;

static void hasher_empty(Hasher *restrict result);

static void hasher_start(Hasher *restrict h, const Instance *instance, const Tree *tree,
    const Tweak *model, size_t size, const uint8_t *seed, size_t seed_len);

static void hasher_aim(Hasher *restrict h, size_t lane, uint32_t key_pair, uint32_t position);

static void hasher_load(Hasher *restrict h, const uint8_t *inputs, size_t inputs_len,
    size_t stride, size_t count);

static void hasher_run(uint8_t digests[restrict DIGESTS_BYTES], Hasher *restrict h);

static void chains_advance(uint8_t digests[restrict DIGESTS_BYTES], Hasher *restrict h,
    const uint8_t mask[32], size_t steps);

static size_t chains_order(uint16_t order[restrict MAX_CHAINS], size_t log_w, const uint8_t *from,
    size_t from_len, const uint8_t *to, size_t to_len);

static void hasher_empty(Hasher *restrict result) {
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
static void hasher_start(Hasher *restrict h, const Instance *instance, const Tree *tree,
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

// Gives a lane its key pair and position.
static void hasher_aim(Hasher *restrict h, size_t lane, uint32_t key_pair, uint32_t position) {
    const size_t start = h->addressed.pitch * lane;
    const size_t place = start + h->position_at;
    const uint32_t word = h->position_base + position;
    store_be32(h->addressed.rows, 1600, start + h->key_pair_at, key_pair);
    if (h->position_short) {
        store_be(h->addressed.rows + place, 2, (uint64_t)word);
    } else {
        store_be32(h->addressed.rows, 1600, place, word);
    }
}

// Gives the first `count` lanes their inputs, which stand `stride` bytes apart.
static void hasher_load(Hasher *restrict h, const uint8_t *inputs, size_t inputs_len,
    size_t stride, size_t count) {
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
static void hasher_run(uint8_t digests[restrict DIGESTS_BYTES], Hasher *restrict h) {
    if (h->masked) {
        messages_hash(digests, &h->outer);
    } else {
        messages_hash(digests, &h->addressed);
    }
}

// The laned form of hash_items.
void hash_items_laned(uint8_t *restrict outputs, size_t outputs_len, const Instance *instance,
    const Tree *tree, const Tweak *first, size_t width, const uint32_t *positions,
    size_t positions_len, const uint8_t *inputs, size_t inputs_len) {
    const size_t n = instance->node_bytes;
    const size_t total = outputs_len / n;
    const size_t size = item_bytes(first, inputs_len, total);
    Hasher h;
    hasher_empty(&h);
    uint8_t digests[DIGESTS_BYTES];
    memset(digests, 0, DIGESTS_BYTES);
    hasher_start(&h, instance, tree, first, size, inputs, inputs_len);
    const size_t lanes = h.addressed.lanes;
    const size_t digest_pitch = h.addressed.digest_pitch;
    const size_t head = h.head;
    size_t run = 0;
    size_t k = 0;
    for (size_t group = 0; group < (total + lanes - 1) / lanes; group++) {
        const size_t done = lanes * group;
        const size_t count = min_length(lanes, total - done);
        for (size_t lane = 0; lane < count; lane++) {
            Tweak tweak;
            item_tweak(&tweak, first, run, k, positions, positions_len);
            hasher_aim(&h, lane, tweak.key_pair, tweak.position);
            k += 1;
            if (k == width) {
                run += 1;
                k = 0;
            }
        }
        if (first->role == Role_Secret) {
            hasher_run(digests, &h);
        } else if (h.fits) {
            hasher_load(&h, inputs + size * done, inputs_len - size * done, size, count);
            hasher_run(digests, &h);
        } else {
            messages_hash_long(digests, &h.addressed, head, inputs + size * done,
                size * (done + count) - size * done, count);
        }
        for (size_t lane = 0; lane < count; lane++) {
            copy_short(outputs, outputs_len, n * (done + lane), digests, DIGESTS_BYTES,
                digest_pitch * lane, n);
        }
    }
    secret_wipe(digests, sizeof digests);
    secret_wipe(&h, sizeof h);
}

// Takes the value in each lane of `digests` along its chain, whose address is in the hasher.
static void chains_advance(uint8_t digests[restrict DIGESTS_BYTES], Hasher *restrict h,
    const uint8_t mask[32], size_t steps) {
    const size_t lanes = h->addressed.lanes;
    const size_t pitch = h->addressed.pitch;
    const size_t digest_pitch = h->addressed.digest_pitch;
    const size_t step_at = h->step_at;
    const size_t fused = (h->masked || pitch != 64) ? (size_t)0 : (steps / SHA256_CHAIN_STEPS);
    for (size_t turn = 0; turn < steps - fused * (SHA256_CHAIN_STEPS - 1); turn++) {
        hasher_load(h, digests, DIGESTS_BYTES, digest_pitch, lanes);
        if (turn >= fused) {
            hasher_run(digests, h);
        } else if (h->head == 22) {
            sha256_chain22_x8(digests, h->addressed.start, h->addressed.rows, mask);
        } else {
            sha256_chain23_x8(digests, h->addressed.start, h->addressed.rows, mask);
        }
        const uint8_t taken = (uint8_t)((turn < fused) ? (uint8_t)SHA256_CHAIN_STEPS : (uint8_t)1);
        for (size_t lane = 0; lane < lanes; lane++) {
            const size_t place = step_at + pitch * lane;
            h->addressed.rows[place] = (uint8_t)(h->addressed.rows[place] + taken);
        }
    }
}

// Lists the chains that have steps to take, the longest first, and gives their number.
static size_t chains_order(uint16_t order[restrict MAX_CHAINS], size_t log_w, const uint8_t *from,
    size_t from_len, const uint8_t *to, size_t to_len) {
    (void)to_len;
    const size_t w = (size_t)1 << log_w;
    uint16_t places[256];
    memset(places, 0, 256 * sizeof(uint16_t));
    for (size_t c = 0; c < from_len; c++) {
        places[(size_t)(uint8_t)(to[c] - from[c])] =
            (uint16_t)(places[(size_t)(uint8_t)(to[c] - from[c])] + 1);
    }
    uint16_t longer = 0;
    for (size_t k = 0; k < w; k++) {
        const uint16_t count = places[w - 1 - k];
        places[w - 1 - k] = longer;
        longer = (uint16_t)(longer + count);
    }
    const size_t moving = (size_t)places[0];
    for (size_t c = 0; c < from_len; c++) {
        const size_t steps = (size_t)(uint8_t)(to[c] - from[c]);
        order[(size_t)places[steps]] = (uint16_t)c;
        places[steps] = (uint16_t)(places[steps] + 1);
    }
    return moving;
}

// The laned form of hash_chains. A lane whose chain has ended takes the longest that is left, so
// the lanes stay full and end together.
void hash_chains_laned(uint8_t *restrict values, size_t values_len, const Instance *instance,
    const Tree *tree, uint32_t key_pair, const uint8_t *from, size_t from_len, const uint8_t *to,
    size_t to_len) {
    const size_t n = instance->node_bytes;
    const size_t keys = values_len / (n * from_len);
    uint16_t order[MAX_CHAINS];
    memset(order, 0, MAX_CHAINS * sizeof(uint16_t));
    const size_t moving = chains_order(order, instance->log_w, from, from_len, to, to_len);
    Hasher h;
    hasher_empty(&h);
    uint8_t digests[DIGESTS_BYTES];
    memset(digests, 0, DIGESTS_BYTES);
    Tweak model;
    chain_tweak(&model, key_pair, 0, 0);
    hasher_start(&h, instance, tree, &model, n, from, 0);
    const size_t lanes = h.addressed.lanes;
    const size_t pitch = h.addressed.pitch;
    const size_t digest_pitch = h.addressed.digest_pitch;
    const size_t step_at = h.step_at;
    uint8_t mask[32];
    memset(mask, 0, 32);
    for (size_t k = 0, k_end = min_length(n, 32); k < k_end; k++) {
        mask[k] = 0xff;
    }

    // Each lane's place in `values`, and the time at which its chain ends.
    size_t homes[MAX_LANES];
    memset(homes, 0, MAX_LANES * sizeof(size_t));
    size_t ends[MAX_LANES];
    memset(ends, 0, MAX_LANES * sizeof(size_t));
    size_t now = 0;
    // The next chain is number `order[rank]` of key `key`.
    size_t rank = 0;
    size_t key = 0;
    for (size_t _turn = 0; _turn < keys * moving + 1; _turn++) {
        size_t soonest = NEVER;
        for (size_t lane = 0; lane < lanes; lane++) {
            if (ends[lane] == now) {
                if (now > 0) {
                    copy_short(values, values_len, homes[lane], digests, DIGESTS_BYTES,
                        digest_pitch * lane, n);
                }
                ends[lane] = NEVER;
                if (rank < moving) {
                    const size_t c = (size_t)order[rank];
                    homes[lane] = n * (from_len * key + c);
                    ends[lane] = now + (size_t)(uint8_t)(to[c] - from[c]);
                    copy_short(digests, DIGESTS_BYTES, digest_pitch * lane, values, values_len,
                        homes[lane], n);
                    hasher_aim(&h, lane, key_pair + (uint32_t)key, (uint32_t)c);
                    h.addressed.rows[step_at + pitch * lane] = from[c];
                    key += 1;
                    if (key == keys) {
                        rank += 1;
                        key = 0;
                    }
                }
            }
            soonest = min_length(soonest, ends[lane]);
        }
        if (soonest == NEVER) {
            secret_wipe(digests, sizeof digests);
            secret_wipe(&h, sizeof h);
            return;
        }
        chains_advance(digests, &h, mask, soonest - now);
        now = soonest;
    }
    secret_wipe(digests, sizeof digests);
    secret_wipe(&h, sizeof h);
}
