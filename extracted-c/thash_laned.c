// Generated from spec/hacspec/src/thash_laned.rs by `make extract`. Do not edit.
#include "thash_laned.h"

static void chains_advance(uint8_t digests[restrict DIGESTS_BYTES], Hasher *restrict h,
    const uint8_t mask[32], size_t from, size_t to);

static void chains_even(uint8_t *restrict values, size_t values_len, Hasher *restrict h,
    const Tweak *first, size_t len, uint8_t to);

static void chains_uneven(uint8_t *restrict values, size_t values_len, Hasher *restrict h,
    const uint8_t *from, size_t from_len, const uint8_t *to, size_t to_len);

// The laned form of hash_items.
void hash_items_laned(uint8_t *restrict outputs, size_t outputs_len, const Instance *instance,
    const Tree *tree, const Tweak *first, size_t width, const uint32_t *positions,
    size_t positions_len, const uint8_t *inputs, size_t inputs_len) {
    REQUIRES(outputs_len >= instance->node_bytes);
    REQUIRES(item_fits(instance, tree, first,
        item_bytes(first, inputs_len, outputs_len / instance->node_bytes)));
    REQUIRES(first->role != Role_Secret || instance->suite != Suite_Sphincs256);
    REQUIRES(!instance->robust ||
        item_bytes(first, inputs_len,
        outputs_len / instance->node_bytes) <= 2 * instance->node_bytes);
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
    size_t next[2];
    memset(next, 0, 2 * sizeof(size_t));
    for (size_t group = 0; group < (total + lanes - 1) / lanes; group++) {
        const size_t done = lanes * group;
        const size_t count = min_length(lanes, total - done);
        hasher_aim(&h, next, count, first, width, positions, positions_len);
        if (first->role == Role_Secret) {
            hasher_run(digests, &h);
        } else if (h.fits) {
            hasher_load(&h, inputs + size * done, inputs_len - size * done, size, count);
            hasher_run(digests, &h);
        } else {
            messages_hash_long(digests, &h.addressed, head, inputs + size * done,
                size * (done + count) - size * done, count);
        }
        copy_items(outputs + n * done, outputs_len - n * done, n, digests, DIGESTS_BYTES,
            digest_pitch, n, count);
    }
    secret_wipe(digests, sizeof digests);
    secret_wipe(&h, sizeof h);
}

// Takes the value in each lane of `digests` from step `from` to step `to` of its chain.
static void chains_advance(uint8_t digests[restrict DIGESTS_BYTES], Hasher *restrict h,
    const uint8_t mask[32], size_t from, size_t to) {
    REQUIRES(hasher_loads(h) && h->size == h->n);
    const size_t lanes = h->addressed.lanes;
    const size_t digest_pitch = h->addressed.digest_pitch;
    const bool plain = h->masking == Masking_Plain;
    const bool fusable = plain && h->addressed.family == HashFamily_Sha2 &&
        h->addressed.block_bytes == 64;
    const size_t fused = fusable ? ((to - from) / SHA256_CHAIN_STEPS) : (size_t)0;
    size_t step = from;
    for (size_t turn = 0; turn < to - from - fused * (SHA256_CHAIN_STEPS - 1); turn++) {
        uint8_t steps[MAX_LANES];
        for (size_t k1_ = 0; k1_ < MAX_LANES; k1_++) {
            steps[k1_] = (uint8_t)step;
        }
        hasher_steps(h, steps);
        hasher_load(h, digests, DIGESTS_BYTES, digest_pitch, lanes);
        step += (turn < fused) ? SHA256_CHAIN_STEPS : (size_t)1;
        if (turn >= fused) {
            hasher_run(digests, h);
        } else if (h->head == 22) {
            sha256_chain22_x8(digests, h->addressed.start, h->addressed.rows, mask);
        } else {
            sha256_chain23_x8(digests, h->addressed.start, h->addressed.rows, mask);
        }
    }
}

// hash_chains, where all `len` chains of each key take the same steps. They fill the lanes in turn.
static void chains_even(uint8_t *restrict values, size_t values_len, Hasher *restrict h,
    const Tweak *first, size_t len, uint8_t to) {
    REQUIRES(hasher_loads(h) && h->size == h->n);
    const size_t n = h->n;
    const size_t total = values_len / n;
    const size_t lanes = h->addressed.lanes;
    const size_t digest_pitch = h->addressed.digest_pitch;
    uint32_t none[1];
    none[0] = 0;
    uint8_t mask[32];
    memset(mask, 0, 32);
    for (size_t k = 0, k_end = min_length(n, 32); k < k_end; k++) {
        mask[k] = 0xff;
    }
    uint8_t digests[DIGESTS_BYTES];
    memset(digests, 0, DIGESTS_BYTES);
    size_t next[2];
    memset(next, 0, 2 * sizeof(size_t));
    for (size_t group = 0; group < (total + lanes - 1) / lanes; group++) {
        const size_t done = lanes * group;
        const size_t count = min_length(lanes, total - done);
        hasher_aim(h, next, count, first, len, none, 0);
        copy_items(digests, DIGESTS_BYTES, digest_pitch, values + n * done, values_len - n * done,
            n, n, count);
        chains_advance(digests, h, mask, (size_t)first->step, (size_t)to);
        copy_items(values + n * done, values_len - n * done, n, digests, DIGESTS_BYTES,
            digest_pitch, n, count);
    }
    secret_wipe(digests, sizeof digests);
}

// hash_chains, for the chains of one key.
//
// All their steps are laid end to end, and cut into one equal share for each lane: so a lane whose
// chain ends goes on with the next, and no lane waits. A chain that is cut has its turn at the start
// of one share, and again at the end of the share before. No share is shorter than a chain, so the two
// never meet.
static void chains_uneven(uint8_t *restrict values, size_t values_len, Hasher *restrict h,
    const uint8_t *from, size_t from_len, const uint8_t *to, size_t to_len) {
    REQUIRES(hasher_loads(h) && h->size == h->n && values_len == h->n * from_len);
    REQUIRES(from_len > 0 && from_len <= MAX_CHAINS && to_len == from_len);
    const size_t n = h->n;
    const size_t lanes = h->addressed.lanes;
    const size_t digest_pitch = h->addressed.digest_pitch;
    // The chains that move, where each ends in the line of steps, and the step that each is at.
    uint16_t chains[MAX_CHAINS + 1];
    memset(chains, 0, (MAX_CHAINS + 1) * sizeof(uint16_t));
    uint16_t ends[MAX_CHAINS + 1];
    memset(ends, 0, (MAX_CHAINS + 1) * sizeof(uint16_t));
    uint8_t reached[MAX_CHAINS];
    memset(reached, 0, MAX_CHAINS);
    size_t moving = 0;
    size_t total = 0;
    size_t share = 0;
    for (size_t c = 0; c < from_len; c++) {
        const size_t length = (size_t)(uint8_t)(to[c] - from[c]);
        total += length;
        share = max_length(share, length);
        chains[moving] = (uint16_t)c;
        ends[moving] = (uint16_t)total;
        reached[c] = from[c];
        moving += (size_t)(length > 0);
    }
    share = max_length(share, (total + lanes - 1) / lanes);
    // For each lane, its place among the chains that move.
    size_t cursors[MAX_LANES];
    memset(cursors, 0, MAX_LANES * sizeof(size_t));
    for (size_t lane = 1; lane < lanes; lane++) {
        const uint16_t start = (uint16_t)min_length(share * lane, total);
        uint16_t passed = 0;
        for (size_t k = 0, k_end = moving; k < k_end; k++) {
            passed = (uint16_t)(passed + (uint16_t)(ends[k] <= start));
        }
        cursors[lane] = (size_t)passed;
    }

    uint8_t digests[DIGESTS_BYTES];
    memset(digests, 0, DIGESTS_BYTES);
    uint32_t positions[MAX_LANES];
    memset(positions, 0, MAX_LANES * sizeof(uint32_t));
    uint8_t steps[MAX_LANES];
    memset(steps, 0, MAX_LANES);
    size_t count = lanes;
    for (size_t time = 0, time_end = share; time < time_end; time++) {
        if (share * (count - 1) + time >= total) {
            count = (total - time + share - 1) / share;
        }
        for (size_t lane = 0, lane_end = count; lane < lane_end; lane++) {
            const size_t c = (size_t)chains[cursors[lane]];
            cursors[lane] += (size_t)((size_t)ends[cursors[lane]] == share * lane + time + 1);
            positions[lane] = (uint32_t)c;
            steps[lane] = reached[c];
            reached[c] = (uint8_t)(reached[c] + 1);
            copy_short(digests, DIGESTS_BYTES, digest_pitch * lane, values, values_len, n * c, n);
        }
        hasher_positions(h, positions);
        hasher_steps(h, steps);
        hasher_load(h, digests, DIGESTS_BYTES, digest_pitch, count);
        hasher_run(digests, h);
        for (size_t lane = 0, lane_end = count; lane < lane_end; lane++) {
            copy_short(values, values_len, n * (size_t)positions[lane], digests, DIGESTS_BYTES,
                digest_pitch * lane, n);
        }
    }
    secret_wipe(digests, sizeof digests);
}

// The laned form of hash_chains.
void hash_chains_laned(uint8_t *restrict values, size_t values_len, const Instance *instance,
    const Tree *tree, uint32_t key_pair, const uint8_t *from, size_t from_len, const uint8_t *to,
    size_t to_len) {
    REQUIRES(instance->suite != Suite_K2sn);
    REQUIRES(from_len > 0 && from_len <= MAX_CHAINS && to_len == from_len);
    const size_t n = instance->node_bytes;
    Hasher h;
    hasher_empty(&h);
    Tweak first;
    chain_tweak(&first, key_pair, 0, from[0]);
    hasher_start(&h, instance, tree, &first, n, from, 0);
    uint8_t spread = 0;
    for (size_t c = 0; c < from_len; c++) {
        spread = (uint8_t)(spread |
            (uint8_t)((uint8_t)(from[c] ^ from[0]) | (uint8_t)(to[c] ^ to[0])));
    }
    if (spread == 0) {
        chains_even(values, values_len, &h, &first, from_len, to[0]);
        secret_wipe(&h, sizeof h);
        return;
    }
    const size_t length = n * from_len;
    for (size_t key = 0; key < values_len / length; key++) {
        uint32_t key_pairs[MAX_LANES];
        for (size_t k1_ = 0; k1_ < MAX_LANES; k1_++) {
            key_pairs[k1_] = key_pair + (uint32_t)key;
        }
        hasher_key_pairs(&h, key_pairs);
        chains_uneven(values + length * key, length * (key + 1) - length * key, &h, from, from_len,
            to, to_len);
    }
    secret_wipe(&h, sizeof h);
}
