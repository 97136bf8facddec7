// Generated from spec/hacspec/src/wots.rs by `make extract`. Do not edit.
//
// The Winternitz one-time signature: WOTS+ of FIPS 205, section 5, and of RFC 8391, section 3, and
// LM-OTS of RFC 8554, section 4. They differ in thash, in w, and in how a public key becomes a leaf.
#ifndef HG_SPEC_WOTS_H
#define HG_SPEC_WOTS_H

#include "batch.h"
#include "bytes.h"
#include "constant_sum.h"
#include "instance.h"
#include "prelude.h"
#include "thash.h"
#include "tweak.h"
#include "wots_leaf.h"

// The longest signature.
#define WOTS_MAX_BYTES (32 * MAX_CHAINS)

// The most chains with w = 16 and n ≤ 32. Contracts follow their digits, as SPHINCS-256 has only 15
// masks for steps.
#define WOTS_USUAL_CHAINS ((size_t)67)

// len, the number of chains for messages of n bytes: one for each digit of the message, and of the
// greatest checksum.
#define wots_chains hg_spec_wots_chains
size_t wots_chains(size_t n, size_t log_w);

// Whether an instance has Winternitz keys, and of a size that the buffers hold.
#define has_chains hg_spec_has_chains
bool has_chains(const Instance *instance);

// The number of chains of a one-time key.
#define wots_chain_count hg_spec_wots_chain_count
size_t wots_chain_count(const Instance *instance);

// The digit of the checksum that chain c of `len` shows.
static inline uint32_t wots_checksum_digit(uint32_t checksum, size_t log_w, size_t len, size_t c) {
    REQUIRES(log_w <= 8 && c < len && log_w * (len - 1 - c) < 32);
    return (checksum >> (log_w * (len - 1 - c))) & ((1u << log_w) - 1);
}

// The step that each of the `len` chains shows for `message`: its digits, then those of its checksum.
#define wots_digits hg_spec_wots_digits
void wots_digits(uint8_t result[restrict MAX_CHAINS], const uint8_t *message, size_t message_len,
    size_t log_w, size_t len);

// The step that each of the `len` chains shows for `message`, in the instance's encoding.
#define wots_encode hg_spec_wots_encode
void wots_encode(uint8_t result[restrict MAX_CHAINS], const Instance *instance,
    const uint8_t *message, size_t message_len, size_t len);

// Step `to[c]` of each chain c of the keys from `key_pair` on, from the secret seed.
#define wots_steps hg_spec_wots_steps
void wots_steps(uint8_t *restrict values, size_t values_len, const Instance *instance,
    const uint8_t *sk, size_t sk_len, const Tree *tree, uint32_t key_pair, const uint8_t *to,
    size_t to_len);

// The leaves of the keys from `first` on: wots_pkGen (algorithm 6), several keys at a time.
#define wots_leaves hg_spec_wots_leaves
void wots_leaves(uint8_t *restrict leaves, size_t leaves_len, const Instance *instance,
    const uint8_t *sk, size_t sk_len, const Tree *tree, uint32_t first);

// wots_sign (algorithm 7).
#define wots_sign hg_spec_wots_sign
void wots_sign(uint8_t *restrict sig, size_t sig_len, const Instance *instance, const uint8_t *sk,
    size_t sk_len, const Tree *tree, uint32_t key_pair, const uint8_t *message, size_t message_len);

// wots_pkFromSig (algorithm 8): replaces the message in `node` by the leaf under which it is signed.
#define wots_recover hg_spec_wots_recover
void wots_recover(uint8_t *restrict node, size_t node_len, const Instance *instance,
    const Tree *tree, uint32_t key_pair, const uint8_t *sig, size_t sig_len);

#endif
