// Generated from spec/hacspec/src/wots.rs by `make extract`. Do not edit.
#include "wots.h"

// The last step of a chain: w − 1.
#define WOTS_END ((uint8_t)15)

// The most chains of a key.
#define WOTS_MAX_LEN ((size_t)67)

static void wots_digits(uint8_t result[restrict WOTS_MAX_LEN], const uint8_t *message,
    size_t message_len);

static void wots_steps(uint8_t *restrict values, size_t values_len, const Instance *instance,
    const uint8_t sk[SEED_BYTES], const Tree *tree, uint32_t key_pair,
    const uint8_t to[WOTS_MAX_LEN]);

// len, the number of chains for messages of n bytes: two for each byte, and three of checksum.
size_t wots_chains(size_t n) {
    return 2 * n + 3;
}

// The step that each chain shows for `message`: its digits, and then those of its checksum.
static void wots_digits(uint8_t result[restrict WOTS_MAX_LEN], const uint8_t *message,
    size_t message_len) {
    uint8_t digits[WOTS_MAX_LEN];
    memset(digits, 0, WOTS_MAX_LEN);
    uint64_t sum = 0;
    for (size_t c = 0; c < 2 * message_len; c++) {
        digits[c] = (uint8_t)digit_of(message, message_len, 4, c);
        sum += (uint64_t)(uint8_t)(WOTS_END - digits[c]);
    }
    uint8_t checksum[2];
    memset(checksum, 0, 2);
    store_be(checksum, 2, sum << 4);
    for (size_t c = 0; c < 3; c++) {
        digits[2 * message_len + c] = (uint8_t)digit_of(checksum, 2, 4, c);
    }
    memcpy(result, digits, WOTS_MAX_LEN);
}

// Step `to[c]` of each chain c, from the secret seed.
static void wots_steps(uint8_t *restrict values, size_t values_len, const Instance *instance,
    const uint8_t sk[SEED_BYTES], const Tree *tree, uint32_t key_pair,
    const uint8_t to[WOTS_MAX_LEN]) {
    const size_t n = instance->node_bytes;
    const size_t len = wots_chains(n);
    for (size_t c = 0; c < len; c++) {
        Adrs adrs;
        slh_adrs(adrs, tree, SlhType_WotsPrf, key_pair, (uint32_t)c, 0);
        slh_hash(values + n * c, n, instance, adrs, sk, n);
    }
    uint8_t starts[WOTS_MAX_LEN];
    memset(starts, 0, WOTS_MAX_LEN);
    hash_chains(values, values_len, instance, tree, key_pair, starts, len, to, len);
    declassify(values, values_len);
}

// wots_pkGen (algorithm 6).
void wots_public_key(uint8_t *restrict pk, size_t pk_len, const Instance *instance,
    const uint8_t sk[SEED_BYTES], const Tree *tree, uint32_t key_pair) {
    REQUIRES(pk_len == instance->node_bytes);
    const size_t length = pk_len * wots_chains(pk_len);
    uint8_t ends[WOTS_MAX_LEN];
    for (size_t k1_ = 0; k1_ < WOTS_MAX_LEN; k1_++) {
        ends[k1_] = WOTS_END;
    }
    uint8_t values[SEED_BYTES * WOTS_MAX_LEN];
    memset(values, 0, SEED_BYTES * WOTS_MAX_LEN);
    wots_steps(values, length, instance, sk, tree, key_pair, ends);
    Adrs adrs;
    slh_adrs(adrs, tree, SlhType_WotsPk, key_pair, 0, 0);
    slh_hash(pk, pk_len, instance, adrs, values, length);
}

// wots_sign (algorithm 7).
void wots_sign(uint8_t *restrict sig, size_t sig_len, const Instance *instance,
    const uint8_t sk[SEED_BYTES], const Tree *tree, uint32_t key_pair, const uint8_t *message,
    size_t message_len) {
    REQUIRES(message_len == instance->node_bytes && sig_len ==
        message_len * wots_chains(message_len));
    uint8_t digits[WOTS_MAX_LEN];
    wots_digits(digits, message, message_len);
    wots_steps(sig, sig_len, instance, sk, tree, key_pair, digits);
}

// wots_pkFromSig (algorithm 8): replaces the message in `node` by the key under which it is signed.
void wots_recover(uint8_t *restrict node, size_t node_len, const Instance *instance,
    const Tree *tree, uint32_t key_pair, const uint8_t *sig, size_t sig_len) {
    REQUIRES(node_len == instance->node_bytes && sig_len == node_len * wots_chains(node_len));
    const size_t len = wots_chains(node_len);
    uint8_t digits[WOTS_MAX_LEN];
    wots_digits(digits, node, node_len);
    uint8_t ends[WOTS_MAX_LEN];
    for (size_t k1_ = 0; k1_ < WOTS_MAX_LEN; k1_++) {
        ends[k1_] = WOTS_END;
    }
    uint8_t values[SEED_BYTES * WOTS_MAX_LEN];
    memset(values, 0, SEED_BYTES * WOTS_MAX_LEN);
    memcpy(values, sig, sig_len);
    hash_chains(values, sig_len, instance, tree, key_pair, digits, len, ends, len);
    Adrs adrs;
    slh_adrs(adrs, tree, SlhType_WotsPk, key_pair, 0, 0);
    slh_hash(node, node_len, instance, adrs, values, sig_len);
}
