// Generated from spec/hacspec/src/tweak.rs by `make extract`. Do not edit.
//
// Which hash of a tree is meant, in the words that SLH-DSA, XMSS and LMS share.
#ifndef HG_SPEC_TWEAK_H
#define HG_SPEC_TWEAK_H

#include "prelude.h"

// The most chains of a one-time key.
#define MAX_CHAINS ((size_t)265)

// The longest input of one item of hash_items.
#define MAX_ITEM_BYTES ((size_t)65536)

// What a hash is for.
typedef enum Role {
    // It derives the start of a chain, or a FORS secret, from the secret seed.
    Role_Secret = 0,
    // A step of a chain.
    Role_Chain = 1,
    // It compresses the ends of chains, or the roots of FORS.
    Role_PublicKey = 2,
    // A node of a tree. At level 0, a leaf above a FORS secret or an LM-OTS public key.
    Role_Node = 3,
} Role;

// One hash of a tree. Fields that its role does not have are 0.
typedef struct Tweak {
    // What it is for.
    Role role;
    // The one-time or few-time key that it belongs to.
    uint32_t key_pair;
    // The level of the node that it makes.
    uint32_t level;
    // The position of that node or secret, or the number of the chain.
    uint32_t position;
    // The step of the chain that it starts from.
    uint8_t step;
} Tweak;

// A tweak as a suite spells it, and where the fields that differ between lanes stand in that.
typedef struct Address {
    // The spelling.
    uint8_t bytes[32];
    // Its length.
    size_t length;
    // The place of `key_pair`, in four big-endian bytes, unless the position takes it.
    size_t key_pair_at;
    // The place of the position, to which a suite may add a constant. It is big-endian.
    size_t position_at;
    // Whether that takes two bytes, and not four.
    bool position_short;
    // The place of `step`, in one byte.
    size_t step_at;
} Address;

// The tweak of a secret.
static inline void secret_tweak(Tweak *restrict result, uint32_t key_pair, uint32_t position) {
    result->role = Role_Secret;
    result->key_pair = key_pair;
    result->level = 0;
    result->position = position;
    result->step = 0;
}

// The tweak of a step of a chain.
static inline void chain_tweak(Tweak *restrict result, uint32_t key_pair, uint32_t chain,
    uint8_t step) {
    result->role = Role_Chain;
    result->key_pair = key_pair;
    result->level = 0;
    result->position = chain;
    result->step = step;
}

// The tweak of a compressed public key.
static inline void public_key_tweak(Tweak *restrict result, uint32_t key_pair) {
    result->role = Role_PublicKey;
    result->key_pair = key_pair;
    result->level = 0;
    result->position = 0;
    result->step = 0;
}

// The tweak of a node.
static inline void node_tweak(Tweak *restrict result, uint32_t key_pair, uint32_t level,
    uint32_t position) {
    result->role = Role_Node;
    result->key_pair = key_pair;
    result->level = level;
    result->position = position;
    result->step = 0;
}

// The tweak of item k of a run of hash_items.
static inline void item_tweak(Tweak *restrict result, const Tweak *first, size_t run, size_t k,
    const uint32_t *positions, size_t positions_len) {
    result->role = first->role;
    result->key_pair = first->key_pair + (uint32_t)run;
    result->level = first->level;
    result->position = (k < positions_len) ? positions[k] : (first->position + (uint32_t)k);
    result->step = first->step;
}

// The length of the input of each of the `count` items of hash_items.
static inline size_t item_bytes(const Tweak *first, size_t input_bytes, size_t count) {
    REQUIRES(first->role == Role_Secret || count > 0);
    if (first->role == Role_Secret) {
        return input_bytes;
    } else {
        return input_bytes / count;
    }
}

#endif
