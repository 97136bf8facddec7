// Generated from spec/hacspec/src/thash_laned.rs by `make extract`. Do not edit.
//
// The laned forms of hash_items and hash_chains.
#ifndef HG_SPEC_THASH_LANED_H
#define HG_SPEC_THASH_LANED_H

#include "bytes.h"
#include "compression.h"
#include "hash_laned.h"
#include "hasher.h"
#include "instance.h"
#include "prelude.h"
#include "sha2_kernels.h"
#include "thash.h"
#include "tweak.h"

// Whether hash_items of these lengths is worth the lanes. It must fill over a quarter of them.
// A robust mask of more than two nodes has no laned form.
static inline bool lanes_pay(const Instance *instance, size_t output_bytes, size_t input_bytes) {
    const Hash *hash = &instance->seeded[(size_t)(input_bytes > output_bytes)];
    const bool long_mask = instance->robust && input_bytes > 2 * output_bytes;
    return !long_mask && output_bytes > hash_lanes(hash) / 4 * instance->node_bytes;
}

// The laned form of hash_items.
#define hash_items_laned hg_spec_hash_items_laned
void hash_items_laned(uint8_t *restrict outputs, size_t outputs_len, const Instance *instance,
    const Tree *tree, const Tweak *first, size_t width, const uint32_t *positions,
    size_t positions_len, const uint8_t *inputs, size_t inputs_len);

// The laned form of hash_chains.
#define hash_chains_laned hg_spec_hash_chains_laned
void hash_chains_laned(uint8_t *restrict values, size_t values_len, const Instance *instance,
    const Tree *tree, uint32_t key_pair, const uint8_t *from, size_t from_len, const uint8_t *to,
    size_t to_len);

#endif
