// Generated from spec/hacspec/src/thash.rs by `make extract`. Do not edit.
//
// The tweakable hash: every hash within the trees of SLH-DSA, XMSS and LMS, one at a time.
#ifndef HG_SPEC_THASH_H
#define HG_SPEC_THASH_H

#include "bytes.h"
#include "constant_sum.h"
#include "hash.h"
#include "instance.h"
#include "lms_hash.h"
#include "prelude.h"
#include "slh_hash.h"
#include "sphincs256_hash.h"
#include "tweak.h"
#include "xmss_hash.h"

// The public inputs of a key whose suite is built on the hash in `row`, with nodes of n bytes.
// It has a checksum and is not robust.
#define thash_instance hg_spec_thash_instance
void thash_instance(Instance *restrict result, Suite suite, Form form, size_t row, size_t n,
    size_t log_w, uint32_t height, const uint8_t *seed, size_t seed_len);

// Whether the addresses and masks of a tree reach up to this level.
#define has_level hg_spec_has_level
bool has_level(const Instance *instance, const Tree *tree, uint32_t level);

// Whether the secrets of a key of this tree have addresses. SPHINCS-256 has few bits for those.
#define has_secrets hg_spec_has_secrets
bool has_secrets(const Instance *instance, const Tree *tree, uint64_t key_pair);

// Whether `thash` is defined for this tweak and an input of `size` bytes.
#define thash_takes hg_spec_thash_takes
bool thash_takes(const Instance *instance, const Tree *tree, const Tweak *tweak, size_t size);

// Whether a batch takes such items. That is so if `thash` does, and the input is at least one node, and in
// XMSS at most two.
#define item_fits hg_spec_item_fits
bool item_fits(const Instance *instance, const Tree *tree, const Tweak *tweak, size_t size);

// The suite's spelling of a tweak.
#define thash_address hg_spec_thash_address
void thash_address(Address *restrict result, const Instance *instance, const Tree *tree,
    const Tweak *tweak);

// The hash that `tweak` names. The input of a secret is the secret seed.
#define thash hg_spec_thash
void thash(uint8_t *restrict output, size_t output_len, const Instance *instance, const Tree *tree,
    const Tweak *tweak, const uint8_t *input, size_t input_len);

#endif
