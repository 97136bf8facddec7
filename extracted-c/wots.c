// Generated from spec/hacspec/src/wots.rs by `make extract`. Do not edit.
#include "wots.h"

static void wots_ends(uint8_t result[restrict MAX_CHAINS], const Instance *instance);

static void wots_digits_low_first(uint8_t result[restrict MAX_CHAINS], const uint8_t *message,
    size_t message_len, size_t len);

// len, the number of chains for messages of n bytes: one for each digit of the message, and of the
// greatest checksum.
size_t wots_chains(size_t n, size_t log_w) {
    REQUIRES(is_node_size(n) && has_digits(n, log_w));
    const size_t digits = 8 * n / log_w;
    const size_t greatest = digits * (((size_t)1 << log_w) - 1);
    for (size_t checksum_digits = 1; checksum_digits < 16; checksum_digits++) {
        if ((greatest >> (log_w * checksum_digits)) == 0) {
            return digits + checksum_digits;
        }
    }
    return 0;
}

// Whether an instance has Winternitz keys, and of a size that the buffers hold.
bool has_chains(const Instance *instance) {
    const size_t n = instance->node_bytes;
    const ConstantSum *code = &instance->constant_sum;
    const bool plain = !instance->robust && instance->suite != Suite_Sphincs256;
    if (instance->encoding == Encoding_ConstantSum) {
        return plain && n <= 32 && code->len > 0 && code->len <= MAX_CHAINS;
    }
    const bool by_checksum = instance->encoding == Encoding_Checksum;
    const bool low_first = instance->encoding == Encoding_ChecksumLowFirst;
    const bool usual = (by_checksum || low_first) && instance->log_w == 4 && n <= 32;
    return instance->suite != Suite_K2sn && (usual ||
        (plain && by_checksum && has_digits(n, instance->log_w)));
}

// The number of chains of a one-time key.
size_t wots_chain_count(const Instance *instance) {
    REQUIRES(has_chains(instance));
    if (instance->encoding == Encoding_ConstantSum) {
        return instance->constant_sum.len;
    }
    return wots_chains(instance->node_bytes, instance->log_w);
}

// The last step of each chain: w − 1.
static void wots_ends(uint8_t result[restrict MAX_CHAINS], const Instance *instance) {
    REQUIRES(has_chains(instance));
    const bool of_sum = instance->encoding == Encoding_ConstantSum;
    const size_t w = of_sum ? instance->constant_sum.w : ((size_t)1 << instance->log_w);
    for (size_t k1_ = 0; k1_ < MAX_CHAINS; k1_++) {
        result[k1_] = (uint8_t)(w - 1);
    }
}

// The step that each of the `len` chains shows for `message`: its digits, then those of its checksum.
void wots_digits(uint8_t result[restrict MAX_CHAINS], const uint8_t *message, size_t message_len,
    size_t log_w, size_t len) {
    REQUIRES(is_node_size(message_len) && has_digits(message_len, log_w));
    REQUIRES(len == wots_chains(message_len, log_w));
    const uint32_t end = (1u << log_w) - 1;
    const size_t count = 8 * message_len / log_w;
    uint8_t digits[MAX_CHAINS];
    memset(digits, 0, MAX_CHAINS);
    uint32_t checksum = 0;
    for (size_t c = 0; c < count; c++) {
        digits[c] = (uint8_t)digit_of(message, message_len, log_w, c);
        checksum += end - (uint32_t)digits[c];
    }
    for (size_t c = count; c < len; c++) {
        digits[c] = (uint8_t)wots_checksum_digit(checksum, log_w, len, c);
    }
    memcpy(result, digits, MAX_CHAINS);
}

// wots_digits for digits of four bits, in the order of SPHINCS-256.
static void wots_digits_low_first(uint8_t result[restrict MAX_CHAINS], const uint8_t *message,
    size_t message_len, size_t len) {
    REQUIRES(is_node_size(message_len) && len == wots_chains(message_len, 4));
    REQUIRES(len <= WOTS_USUAL_CHAINS);
    const size_t count = 2 * message_len;
    uint8_t high_first[MAX_CHAINS];
    wots_digits(high_first, message, message_len, 4, len);
    uint8_t digits[MAX_CHAINS];
    memset(digits, 0, MAX_CHAINS);
    for (size_t c = 0; c < len; c++) {
        digits[c] = high_first[(c < count) ? (c ^ 1) : (count + len - 1 - c)];
    }
    memcpy(result, digits, MAX_CHAINS);
}

// The step that each of the `len` chains shows for `message`, in the instance's encoding.
void wots_encode(uint8_t result[restrict MAX_CHAINS], const Instance *instance,
    const uint8_t *message, size_t message_len, size_t len) {
    REQUIRES(has_chains(instance));
    REQUIRES(message_len == instance->node_bytes && len == wots_chain_count(instance));
    uint8_t digits[MAX_CHAINS];
    memset(digits, 0, MAX_CHAINS);
    if (instance->encoding == Encoding_Checksum) {
        uint8_t value1_[MAX_CHAINS];
        wots_digits(value1_, message, message_len, instance->log_w, len);
        memcpy(digits, value1_, MAX_CHAINS);
        secret_wipe(value1_, sizeof value1_);
    } else if (instance->encoding == Encoding_ChecksumLowFirst) {
        uint8_t value2_[MAX_CHAINS];
        wots_digits_low_first(value2_, message, message_len, len);
        memcpy(digits, value2_, MAX_CHAINS);
        secret_wipe(value2_, sizeof value2_);
    } else if (instance->encoding == Encoding_Lamport) {
    } else {
        constant_sum_digits(digits, len, &instance->constant_sum, message, message_len);
    }
    memcpy(result, digits, MAX_CHAINS);
}

// Step `to[c]` of each chain c of the keys from `key_pair` on, from the secret seed.
void wots_steps(uint8_t *restrict values, size_t values_len, const Instance *instance,
    const uint8_t *sk, size_t sk_len, const Tree *tree, uint32_t key_pair, const uint8_t *to,
    size_t to_len) {
    REQUIRES(has_chains(instance) && tree->kind != TreeKind_Fors && sk_len == instance->node_bytes);
    REQUIRES(to_len == wots_chain_count(instance));
    REQUIRES(values_len % (instance->node_bytes * to_len) == 0);
    REQUIRES(values_len > 0 && values_len <= WOTS_GROUP_BYTES);
    REQUIRES(has_secrets(instance, tree,
        (uint64_t)key_pair + (uint64_t)(values_len / (instance->node_bytes * to_len)) - 1));
    Tweak first;
    secret_tweak(&first, key_pair, 0);
    hash_runs(values, values_len, instance, tree, &first, to_len, sk, sk_len);
    uint8_t starts[MAX_CHAINS];
    memset(starts, 0, MAX_CHAINS);
    hash_chains(values, values_len, instance, tree, key_pair, starts, to_len, to, to_len);
    declassify(values, values_len);
}

// The leaves of the keys from `first` on: wots_pkGen (algorithm 6), several keys at a time.
void wots_leaves(uint8_t *restrict leaves, size_t leaves_len, const Instance *instance,
    const uint8_t *sk, size_t sk_len, const Tree *tree, uint32_t first) {
    REQUIRES(sk_len == instance->node_bytes && leaves_len % sk_len == 0);
    REQUIRES(has_chains(instance) && tree->kind != TreeKind_Fors && leaves_len < ((size_t)1 << 31));
    REQUIRES(leaves_len == 0 ||
        has_secrets(instance, tree, (uint64_t)first + (uint64_t)(leaves_len / sk_len) - 1));
    const size_t n = instance->node_bytes;
    const size_t len = wots_chain_count(instance);
    uint8_t ends[MAX_CHAINS];
    wots_ends(ends, instance);
    const size_t total = leaves_len / n;
    const size_t most = min_length(WOTS_GROUP_KEYS, WOTS_GROUP_BYTES / (n * len));
    uint8_t buffer[WOTS_GROUP_BYTES];
    memset(buffer, 0, WOTS_GROUP_BYTES);
    for (size_t group = 0; group < (total + most - 1) / most; group++) {
        const size_t done = most * group;
        const size_t count = min_length(most, total - done);
        uint8_t *values = buffer;
        const size_t values_len = n * len * count;
        wots_steps(values, values_len, instance, sk, sk_len, tree, first + (uint32_t)done, ends,
            len);
        wots_compress(leaves + n * done, n * (done + count) - n * done, values, values_len,
            instance, tree, first + (uint32_t)done);
    }
}

// wots_sign (algorithm 7).
void wots_sign(uint8_t *restrict sig, size_t sig_len, const Instance *instance, const uint8_t *sk,
    size_t sk_len, const Tree *tree, uint32_t key_pair, const uint8_t *message,
    size_t message_len) {
    REQUIRES(has_chains(instance));
    REQUIRES(tree->kind != TreeKind_Fors && has_secrets(instance, tree, (uint64_t)key_pair));
    REQUIRES(message_len == instance->node_bytes && sk_len == message_len);
    REQUIRES(sig_len == message_len * wots_chain_count(instance));
    const size_t len = sig_len / message_len;
    uint8_t digits[MAX_CHAINS];
    wots_encode(digits, instance, message, message_len, len);
    wots_steps(sig, sig_len, instance, sk, sk_len, tree, key_pair, digits, len);
}

// wots_pkFromSig (algorithm 8): replaces the message in `node` by the leaf under which it is signed.
void wots_recover(uint8_t *restrict node, size_t node_len, const Instance *instance,
    const Tree *tree, uint32_t key_pair, const uint8_t *sig, size_t sig_len) {
    REQUIRES(has_chains(instance));
    REQUIRES(node_len == instance->node_bytes && tree->kind != TreeKind_Fors);
    REQUIRES(sig_len == node_len * wots_chain_count(instance));
    const size_t len = sig_len / node_len;
    uint8_t digits[MAX_CHAINS];
    wots_encode(digits, instance, node, node_len, len);
    uint8_t ends[MAX_CHAINS];
    wots_ends(ends, instance);
    uint8_t buffer[WOTS_MAX_BYTES];
    memset(buffer, 0, WOTS_MAX_BYTES);
    uint8_t *values = buffer;
    const size_t values_len = sig_len;
    memcpy(values, sig, values_len);
    hash_chains(values, values_len, instance, tree, key_pair, digits, len, ends, len);
    wots_compress(node, node_len, values, values_len, instance, tree, key_pair);
}
