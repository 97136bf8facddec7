// Generated from spec/hacspec/src/k2sn_laned.rs by `make extract`. Do not edit.
//
// The laned forms of K2SN-MSS's batch operations. The module `batch` has their definitions.
//
// Lanes hold different parts of one leaf, so a lone signature fills them as well as key
// generation does. A node's key leaves the ChaCha20 kernel in the layout in which the SWIFFT
// kernel reads it; only the much shorter inputs and outputs are moved between layouts.
#ifndef HG_SPEC_K2SN_LANED_H
#define HG_SPEC_K2SN_LANED_H

#include "bytes.h"
#include "cff.h"
#include "chacha20.h"
#include "chacha20_kernels.h"
#include "instance.h"
#include "k2sn_hash.h"
#include "k2sn_params.h"
#include "lanes.h"
#include "prelude.h"
#include "swifft_kernels.h"

// One key stream, with each lane two blocks ahead of its neighbour.
#define key_stream_laned hg_spec_key_stream_laned
void key_stream_laned(uint8_t *restrict stream, size_t stream_len, const uint8_t key[32],
    const uint8_t nonce[12]);

// The laned form of ksn_public_values.
#define ksn_public_values_laned hg_spec_ksn_public_values_laned
void ksn_public_values_laned(uint8_t y[restrict KSN_Y_BYTES], const Instance *instance,
    const uint8_t a[KSN_SIGMA_BYTES], const uint8_t seeds[KSN_SEEDS_BYTES], uint32_t i,
    const uint16_t *positions, size_t positions_len);

// The laned form of ksn_sigma.
#define ksn_sigma_laned hg_spec_ksn_sigma_laned
void ksn_sigma_laned(uint8_t sigma[restrict KSN_SIGMA_BYTES], const Instance *instance,
    const uint8_t seeds[KSN_SEEDS_BYTES], uint32_t i, const uint16_t *positions,
    size_t positions_len);

// `T(type, l, i, first + k, ·, ·)` of pair k of `children`, for every k.
#define k2sn_t_laned hg_spec_k2sn_t_laned
void k2sn_t_laned(uint8_t *restrict parents, size_t parents_len, const Instance *instance,
    K2snType kind, uint32_t l, uint32_t i, uint32_t first, const uint8_t *children,
    size_t children_len);

// Levels 1 to 8 of L-tree i, over the 256 values `c`: the laned form of merkle_reduce there.
#define ltree_reduce_laned hg_spec_ltree_reduce_laned
void ltree_reduce_laned(uint8_t *restrict leaf, size_t leaf_len, const Instance *instance,
    uint32_t i, const uint8_t *c, size_t c_len);

#endif
