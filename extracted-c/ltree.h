// Generated from spec/hacspec/src/ltree.rs by `make extract`. Do not edit.
//
// The L-tree of K2SN-MSS, which compresses the 262 values of a one-time public key to a leaf.
#ifndef HG_SPEC_LTREE_H
#define HG_SPEC_LTREE_H

#include "batch.h"
#include "cff.h"
#include "instance.h"
#include "k2sn_laned.h"
#include "k2sn_params.h"
#include "merkle.h"
#include "prelude.h"

// The height of the perfect tree above level 0.
#define LTREE_HEIGHT (8u)

// The length of the parents that level 0 makes, so that 256 values remain.
#define LTREE_SURPLUS_BYTES ((CFF_T - 256) * K2SN_NODE_BYTES)

// Leaf i. Level 0 pairs the first twelve values, and levels 1 to 8 reduce those six parents and
// the other 250 values. This overwrites `y`.
#define ltree hg_spec_ltree
void ltree(uint8_t *restrict leaf, size_t leaf_len, const Instance *instance, uint32_t i,
    uint8_t y[restrict KSN_Y_BYTES]);

#endif
