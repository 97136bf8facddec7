// Generated from spec/hacspec/src/stateful_kept.rs by `make extract`. Do not edit.
//
// What a stateful signer keeps from one index to the next, and when that still serves: the signer
// of each tree, and each upper layer's part of the signature.
//
// `parts` is laid out as a signature. Where a function takes a `signer`, the layer is that signer's.
#ifndef HG_SPEC_STATEFUL_KEPT_H
#define HG_SPEC_STATEFUL_KEPT_H

#include "cache.h"
#include "cache_next.h"
#include "hypertree.h"
#include "prelude.h"
#include "stateful.h"
#include "stateful_sign.h"
#include "treehash.h"

// Moves a signer of this key to the tree that `index` passes through, and says whether that is
// another tree. In HSS too the number decides, as it names the leaf of every layer above.
#define stateful_follow hg_spec_stateful_follow
bool stateful_follow(Signer *restrict signer, const StatefulKey *key, uint64_t index);

// Whether the part of `layer` that was made for the index `made_for` is that of `index` too.
#define stateful_part_serves hg_spec_stateful_part_serves
bool stateful_part_serves(const Hypertree *set, uint64_t made_for, uint64_t index, size_t layer);

// Gives a new part its tag, if it leads from the root below to that of its own tree. One that does
// not may be a second signature of its one-time key, and must not be stored.
#define stateful_part_seal hg_spec_stateful_part_seal
bool stateful_part_seal(uint8_t tag[restrict CACHE_TAG_BYTES], const Hypertree *set,
    const Signer *signer, uint64_t index, const uint8_t below[MAX_SEED_BYTES],
    const uint8_t root[MAX_SEED_BYTES], const uint8_t *parts, size_t parts_len);

// Whether a part has the tag that stateful_part_seal gives it for the leaf of `index`.
#define stateful_part_authentic hg_spec_stateful_part_authentic
bool stateful_part_authentic(const Hypertree *set, const Signer *signer, uint64_t index,
    const uint8_t *parts, size_t parts_len, const uint8_t tag[CACHE_TAG_BYTES]);

// Puts a layer's part in a signature.
#define stateful_part_copy hg_spec_stateful_part_copy
void stateful_part_copy(uint8_t *restrict sig, size_t sig_len, const Hypertree *set, size_t layer,
    const uint8_t *parts, size_t parts_len);

#endif
