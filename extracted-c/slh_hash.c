// Generated from spec/hacspec/src/slh_hash.rs by `make extract`. Do not edit.
#include "slh_hash.h"

static uint8_t slh_type(const Tree *tree, Role role);

// The type of an address (section 4.2).
static uint8_t slh_type(const Tree *tree, Role role) {
    const bool fors = tree->kind == TreeKind_Fors;
    if (role == Role_Secret) {
        return (uint8_t)(5 + (uint8_t)fors);
    } else if (role == Role_Chain) {
        return 0;
    } else if (role == Role_PublicKey) {
        return (uint8_t)(1 + (uint8_t)((uint32_t)(uint8_t)3 * (uint8_t)fors));
    } else {
        return (uint8_t)(2 + (uint8_t)fors);
    }
}

// ADRS, or for SHA-2 the compressed ADRS^c. Its last three words are the key pair, then the chain
// or the height, then the step or the index.
void slh_address(Address *restrict result, Suite suite, const Tree *tree, const Tweak *tweak) {
    const bool compressed = suite == Suite_SlhSha2;
    const size_t length = compressed ? (size_t)22 : (size_t)32;
    const bool of_chain = tree->kind != TreeKind_Fors && tweak->role != Role_Node;
    Address address;
    memset(address.bytes, 0, 32);
    address.length = length;
    address.key_pair_at = length - 12;
    address.position_at = of_chain ? (length - 8) : (length - 4);
    address.position_short = false;
    address.step_at = length - 1;
    if (compressed) {
        address.bytes[0] = (uint8_t)tree->layer;
        store_be64(address.bytes, 32, 1, tree->number);
    } else {
        store_be32(address.bytes, 32, 0, tree->layer);
        store_be64(address.bytes, 32, 8, tree->number);
    }
    address.bytes[length - 13] = slh_type(tree, tweak->role);
    store_be32(address.bytes, 32, length - 12, tweak->key_pair);
    store_be32(address.bytes, 32, length - 8, tweak->level);
    address.bytes[length - 1] = tweak->step;
    store_be32(address.bytes, 32, address.position_at, tweak->position);
    memcpy(result, &address, sizeof(Address));
}

// The hash in `row` that has absorbed PK.seed and, unless it is SHAKE256, zeros to fill its block.
void slh_seeded(Hash *restrict result, size_t row, const uint8_t *pk_seed, size_t pk_seed_len) {
    Hash hash;
    hash_start(&hash, row);
    hash_absorb(&hash, pk_seed, pk_seed_len);
    if (row != HASH_SHAKE256) {
        uint8_t zeros[128];
        memset(zeros, 0, 128);
        hash_absorb(&hash, zeros + pk_seed_len, HASH_FUNCTIONS[row].block_bytes - pk_seed_len);
    }
    memcpy(result, &hash, sizeof(Hash));
}
