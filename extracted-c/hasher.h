// Generated from spec/hacspec/src/hasher.rs by `make extract`. Do not edit.
//
// thash on several lanes at once, for every suite that has it.
#ifndef HG_SPEC_HASHER_H
#define HG_SPEC_HASHER_H

#include "bytes.h"
#include "compression.h"
#include "hash.h"
#include "hash_laned.h"
#include "instance.h"
#include "prelude.h"
#include "slh_hash.h"
#include "sphincs256_hash.h"
#include "thash.h"
#include "tweak.h"
#include "xmss_hash.h"

// What is done to an input before it is hashed.
typedef enum Masking {
    // Nothing: it follows its address.
    Masking_Plain = 0,
    // As in XMSS, its address gives a key, and a mask for each node.
    Masking_Keyed = 1,
    // As in robust SPHINCS+, its address gives one mask, and then comes before it.
    Masking_Robust = 2,
    // As in SPHINCS-256, its step or its level picks a mask of the public key. No address is hashed.
    Masking_Listed = 3,
} Masking;

// thash on several lanes, for one role, level and length of input.
typedef struct Hasher {
    // The messages that hold the addresses. If inputs are masked, they give the keys and masks.
    Messages addressed;
    // If inputs are masked, the messages that hold them.
    Messages outer;
    // A key or a mask for each lane, or the listed masks from step 0 on.
    uint8_t masks[DIGESTS_BYTES];
    // What is done to inputs.
    Masking masking;
    // Whether the padded messages fit in the rows.
    bool fits;
    // The length of a node.
    size_t n;
    // The length of an input.
    size_t size;
    // The length of all that comes before an input in its messages, after the common start.
    size_t head;
    // The place of the first lane's key pair in the rows of `addressed`.
    size_t key_pair_at;
    // That of its position.
    size_t position_at;
    // That of its step.
    size_t step_at;
    // That of its keyAndMask.
    size_t key_and_mask_at;
    // From one step's listed mask to the next one's.
    size_t mask_pitch;
    // For a robust mask, the places of the last three words of its address, and theirs in `outer`.
    size_t words_at[6];
    // What stands at `position_at` for position 0.
    uint32_t position_base;
    // Whether that takes two bytes, and not four.
    bool position_short;
} Hasher;

// Whether a hasher is as `hasher_start` leaves it, so that its lanes can be aimed.
#define hasher_started hg_spec_hasher_started
bool hasher_started(const Hasher *h);

// Whether it can also run: its padded messages fit in the rows.
#define hasher_runs hg_spec_hasher_runs
bool hasher_runs(const Hasher *h);

// Whether it can also be loaded with inputs.
#define hasher_loads hg_spec_hasher_loads
bool hasher_loads(const Hasher *h);

// Whether `length` bytes have an input for each of `count` lanes, `stride` bytes apart.
#define hasher_takes hg_spec_hasher_takes
bool hasher_takes(const Hasher *h, size_t length, size_t stride, size_t count);

// A hasher that is yet to be started.
#define hasher_empty hg_spec_hasher_empty
void hasher_empty(Hasher *restrict result);

// Readies an empty hasher for tweaks like `model`. For secrets, `seed` is every lane's input. A
// robust input is at most two nodes.
#define hasher_start hg_spec_hasher_start
void hasher_start(Hasher *restrict h, const Instance *instance, const Tree *tree,
    const Tweak *model, size_t size, const uint8_t *seed, size_t seed_len);

// Gives each lane its key pair.
static inline void hasher_key_pairs(Hasher *restrict h, const uint32_t key_pairs[MAX_LANES]) {
    REQUIRES(hasher_started(h));
    const size_t place = h->key_pair_at;
    const size_t pitch = h->addressed.pitch;
    for (size_t lane = 0, lane_end = h->addressed.lanes; lane < lane_end; lane++) {
        store_be32(h->addressed.rows, ROWS_BYTES, place + pitch * lane, key_pairs[lane]);
    }
}

// Gives each lane its position.
static inline void hasher_positions(Hasher *restrict h, const uint32_t positions[MAX_LANES]) {
    REQUIRES(hasher_started(h));
    const size_t place = h->position_at;
    const size_t pitch = h->addressed.pitch;
    const uint32_t base = h->position_base;
    const bool is_short = h->position_short;
    for (size_t lane = 0, lane_end = h->addressed.lanes; lane < lane_end; lane++) {
        const size_t start = place + pitch * lane;
        if (is_short) {
            store_be(h->addressed.rows + start, 2, (uint64_t)(base + positions[lane]));
        } else {
            store_be32(h->addressed.rows, ROWS_BYTES, start, base + positions[lane]);
        }
    }
}

// Gives each lane the step that it starts from.
static inline void hasher_steps(Hasher *restrict h, const uint8_t steps[MAX_LANES]) {
    REQUIRES(hasher_started(h));
    const size_t place = h->step_at;
    const size_t pitch = h->addressed.pitch;
    for (size_t lane = 0, lane_end = h->addressed.lanes; lane < lane_end; lane++) {
        h->addressed.rows[place + pitch * lane] = steps[lane];
    }
}

// Aims the lanes at the next `count` items of hash_items. `next` holds the run and the number in it
// of the first, and is moved on.
static inline void hasher_aim(Hasher *restrict h, size_t next[restrict 2], size_t count,
    const Tweak *first, size_t width, const uint32_t *positions, size_t positions_len) {
    REQUIRES(hasher_started(h) && count <= MAX_LANES);
    uint32_t key_pairs[MAX_LANES];
    memset(key_pairs, 0, MAX_LANES * sizeof(uint32_t));
    uint32_t own[MAX_LANES];
    memset(own, 0, MAX_LANES * sizeof(uint32_t));
    for (size_t lane = 0; lane < count; lane++) {
        Tweak tweak;
        item_tweak(&tweak, first, next[0], next[1], positions, positions_len);
        const bool ended = next[1] + 1 == width;
        key_pairs[lane] = tweak.key_pair;
        own[lane] = tweak.position;
        next[0] += (size_t)ended;
        next[1] = ended ? (size_t)0 : (next[1] + 1);
    }
    hasher_key_pairs(h, key_pairs);
    hasher_positions(h, own);
}

// Gives the first `count` lanes their inputs, which stand `stride` bytes apart.
#define hasher_load hg_spec_hasher_load
void hasher_load(Hasher *restrict h, const uint8_t *inputs, size_t inputs_len, size_t stride,
    size_t count);

// Each lane's thash.
#define hasher_run hg_spec_hasher_run
void hasher_run(uint8_t digests[restrict DIGESTS_BYTES], Hasher *restrict h);

#endif
