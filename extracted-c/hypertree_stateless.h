// Generated from spec/hacspec/src/hypertree_stateless.rs by `make extract`. Do not edit.
//
// The hypertree of a stateless scheme, whose layers have one height and which signs the public key
// of one few-time key (FIPS 205, section 7).
//
// Its signature has one part for each layer from the bottom up: a WOTS+ signature, then a path.
#ifndef HG_SPEC_HYPERTREE_STATELESS_H
#define HG_SPEC_HYPERTREE_STATELESS_H

#include "hypertree.h"
#include "instance.h"
#include "prelude.h"
#include "thash.h"
#include "treehash.h"
#include "wots.h"

// The leaf of `layer` that the signature of the few-time key `few` passes through.
#define ht_place hg_spec_ht_place
void ht_place(Place *restrict result, const Tree *few, uint32_t height, size_t layer);

// The length of a layer's WOTS+ signature.
#define ht_ots_bytes hg_spec_ht_ots_bytes
size_t ht_ots_bytes(const Instance *instance);

// The length of a layer's part.
#define ht_part_bytes hg_spec_ht_part_bytes
size_t ht_part_bytes(const Instance *instance);

// ht_sign (algorithm 12), but for the paths. `messages` holds what each layer signs: the few-time
// public key, and then the root of each layer but the top one.
#define ht_sign hg_spec_ht_sign
void ht_sign(uint8_t *restrict sig, size_t sig_len, const Signer *signer, const Tree *few,
    const uint8_t *messages, size_t messages_len);

// Replaces the few-time public key in `node` by the top root that `sig` leads to: ht_verify
// (algorithm 13), but for its comparison.
#define ht_root hg_spec_ht_root
void ht_root(uint8_t *restrict node, size_t node_len, const Instance *instance, const Tree *few,
    const uint8_t *sig, size_t sig_len);

#endif
