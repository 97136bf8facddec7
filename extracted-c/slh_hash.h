// Generated from spec/hacspec/src/slh_hash.rs by `make extract`. Do not edit.
//
// The addresses and tweakable hash functions of SLH-DSA (FIPS 205, sections 4 and 11).
#ifndef HG_SPEC_SLH_HASH_H
#define HG_SPEC_SLH_HASH_H

#include "bytes.h"
#include "instance.h"
#include "prelude.h"
#include "sha2.h"
#include "shake256.h"

// ADRS.
typedef uint8_t Adrs[32];

// The types of address, of section 4.2.
typedef enum SlhType {
    // A step of a chain.
    SlhType_WotsHash = 0,
    // The compression of a one-time public key.
    SlhType_WotsPk = 1,
    // A node of the hypertree.
    SlhType_Tree = 2,
    // A leaf or a node of a FORS tree.
    SlhType_ForsTree = 3,
    // The compression of the FORS roots.
    SlhType_ForsRoots = 4,
    // The start of a chain.
    SlhType_WotsPrf = 5,
    // A FORS secret.
    SlhType_ForsPrf = 6,
} SlhType;

// The address whose last three words are `key_pair`, then the chain or the height, then the step
// or the index.
#define slh_adrs hg_spec_slh_adrs
void slh_adrs(uint8_t result[restrict 32], const Tree *tree, SlhType kind, uint32_t key_pair,
    uint32_t second, uint32_t third);

// The states of SHA-256 and SHA-512 after PK.seed and the zeros that fill its block.
#define slh_seeded hg_spec_slh_seeded
void slh_seeded(uint64_t result[restrict 2][8], const uint8_t public_seed[SEED_BYTES]);

// PRF and F for an input of n bytes, H for 2n, and T_l for more: they differ in nothing else.
#define slh_hash hg_spec_slh_hash
void slh_hash(uint8_t *restrict output, size_t output_len, const Instance *instance,
    const uint8_t adrs[32], const uint8_t *input, size_t input_len);

#endif
