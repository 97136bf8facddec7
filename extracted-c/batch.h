// Generated from spec/hacspec/src/batch.rs by `make extract`. Do not edit.
//
// The batch operations through which schemes do their hashing. Each has its definition here, a
// short loop over a one-at-a-time function. A laned form gives the same bytes.
#ifndef HG_SPEC_BATCH_H
#define HG_SPEC_BATCH_H

#include "cff.h"
#include "chacha20.h"
#include "instance.h"
#include "k2sn_hash.h"
#include "k2sn_laned.h"
#include "k2sn_params.h"
#include "prelude.h"
#include "sphincs256_laned.h"
#include "swifft.h"
#include "thash.h"
#include "thash_laned.h"
#include "tweak.h"

// Fills `stream` with ChaCha20's key stream from block 0.
#define key_stream hg_spec_key_stream
void key_stream(uint8_t *restrict stream, size_t stream_len, Form form, const uint8_t key[32],
    const uint8_t nonce[12]);

// Sets y_ij from the seed s_ij, for each j in `positions`.
#define ksn_public_values hg_spec_ksn_public_values
void ksn_public_values(uint8_t y[restrict KSN_Y_BYTES], const Instance *instance,
    const uint8_t a[KSN_SIGMA_BYTES], const uint8_t seeds[KSN_SEEDS_BYTES], uint32_t i,
    const uint16_t *positions, size_t positions_len);

// `σ = Σ bits(x_ij)` over the integers, for j in `positions`.
#define ksn_sigma hg_spec_ksn_sigma
void ksn_sigma(uint8_t sigma[restrict KSN_SIGMA_BYTES], const Instance *instance,
    const uint8_t seeds[KSN_SEEDS_BYTES], uint32_t i, const uint16_t *positions,
    size_t positions_len);

// Whether hash_items takes `count` items in runs of `width`, from `input_bytes` in all. Steps of chains
// are left to hash_chains.
#define items_fit hg_spec_items_fit
bool items_fit(const Instance *instance, const Tree *tree, const Tweak *first, size_t count,
    size_t width, size_t input_bytes);

// Gives thash of each item. Items come in runs of `width`, one run for each one-time key from that
// of `first` on. Each run stands at `positions`, or if there are none, side by side from `first` on.
// `inputs` holds the items' inputs, or for secrets their one seed.
#define hash_items hg_spec_hash_items
void hash_items(uint8_t *restrict outputs, size_t outputs_len, const Instance *instance,
    const Tree *tree, const Tweak *first, size_t width, const uint32_t *positions,
    size_t positions_len, const uint8_t *inputs, size_t inputs_len);

// hash_items, where each run stands side by side.
#define hash_runs hg_spec_hash_runs
void hash_runs(uint8_t *restrict outputs, size_t outputs_len, const Instance *instance,
    const Tree *tree, const Tweak *first, size_t width, const uint8_t *inputs, size_t inputs_len);

// Hashes each pair of `children` to its parent. The parents stand side by side from `first` on.
#define hash_level hg_spec_hash_level
void hash_level(uint8_t *restrict parents, size_t parents_len, const Instance *instance,
    const Tree *tree, const NodeId *first, const uint8_t *children, size_t children_len);

// Takes each chain c from step `from[c]` to step `to[c]`: chain of FIPS 205, algorithm 5. `values`
// holds the chains of one or more one-time keys, from `key_pair` on.
#define hash_chains hg_spec_hash_chains
void hash_chains(uint8_t *restrict values, size_t values_len, const Instance *instance,
    const Tree *tree, uint32_t key_pair, const uint8_t *from, size_t from_len, const uint8_t *to,
    size_t to_len);

#endif
