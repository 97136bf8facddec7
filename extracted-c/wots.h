// Generated from spec/hacspec/src/wots.rs by `make extract`. Do not edit.
//
// The Winternitz one-time signature WOTS+, with w = 16 (FIPS 205, section 5).
#ifndef HG_SPEC_WOTS_H
#define HG_SPEC_WOTS_H

#include "batch.h"
#include "bytes.h"
#include "instance.h"
#include "prelude.h"
#include "slh_hash.h"

// len, the number of chains for messages of n bytes: two for each byte, and three of checksum.
#define wots_chains hg_spec_wots_chains
size_t wots_chains(size_t n);

// wots_pkGen (algorithm 6).
#define wots_public_key hg_spec_wots_public_key
void wots_public_key(uint8_t *restrict pk, size_t pk_len, const Instance *instance,
    const uint8_t sk[SEED_BYTES], const Tree *tree, uint32_t key_pair);

// wots_sign (algorithm 7).
#define wots_sign hg_spec_wots_sign
void wots_sign(uint8_t *restrict sig, size_t sig_len, const Instance *instance,
    const uint8_t sk[SEED_BYTES], const Tree *tree, uint32_t key_pair, const uint8_t *message,
    size_t message_len);

// wots_pkFromSig (algorithm 8): replaces the message in `node` by the key under which it is signed.
#define wots_recover hg_spec_wots_recover
void wots_recover(uint8_t *restrict node, size_t node_len, const Instance *instance,
    const Tree *tree, uint32_t key_pair, const uint8_t *sig, size_t sig_len);

#endif
