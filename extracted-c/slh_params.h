// Generated from spec/hacspec/src/slh_params.rs by `make extract`. Do not edit.
//
// The parameter sets of SLH-DSA (FIPS 205, table 2, and the draft of SP 800-230) and their sizes.
#ifndef HG_SPEC_SLH_PARAMS_H
#define HG_SPEC_SLH_PARAMS_H

#include "compression.h"
#include "constant_sum.h"
#include "hash.h"
#include "instance.h"
#include "prelude.h"
#include "wots.h"

// The longest n.
#define SLH_MAX_N ((size_t)32)

// The longest message digest m.
#define SLH_MAX_M ((size_t)49)

// The most signatures that a key of a draft set may make.
#define SLH_DRAFT_SIGNATURES (UINT64_C(0x1000000))

// Which scheme of the family a set belongs to.
typedef enum SlhVariant {
    // SLH-DSA.
    SlhVariant_Fips205 = 0,
    // Simple SPHINCS+, which reads its FORS indices from the lowest bit up and signs bare messages.
    SlhVariant_Simple = 1,
    // That with masked inputs.
    SlhVariant_Robust = 2,
    // SPHINCS-alpha: simple SPHINCS+ with the constant-sum encoding.
    SlhVariant_Alpha = 3,
} SlhVariant;

// A parameter set. Its seed is SK.seed ‖ SK.prf ‖ PK.seed, its public key PK.seed ‖ PK.root, and
// its private key the seed and then PK.root.
typedef struct SlhSet {
    // Its name.
    const char *name;
    // How far it can be trusted.
    Status status;
    // Its scheme.
    SlhVariant variant;
    // Its hash functions.
    Suite suite;
    // The row of HASH_FUNCTIONS that they are built on.
    size_t hash;
    // The last arc of its object identifier, under 2.16.840.1.101.3.4.3, or 0 for none.
    uint8_t oid;
    // The length of a node, and of each part of a key.
    size_t n;
    // The height of the hypertree.
    size_t h;
    // The number of its layers.
    size_t d;
    // The height of a FORS tree.
    size_t a;
    // The number of FORS trees.
    size_t k;
    // With a checksum, the bits of a Winternitz digit.
    size_t log_w;
    // With a constant sum, the number of values of a digit.
    size_t w;
    // With a constant sum, the number of digits.
    size_t len;
} SlhSet;

// The number of parameter sets.
#define SLH_SET_COUNT ((size_t)18)

// The parameter sets.
#define SLH_SETS hg_spec_SLH_SETS
extern const SlhSet SLH_SETS[SLH_SET_COUNT];

// h′, the height of one tree of the hypertree.
#define slh_tree_height hg_spec_slh_tree_height
size_t slh_tree_height(const SlhSet *set);

// len, the number of chains of a one-time key.
#define slh_chains hg_spec_slh_chains
size_t slh_chains(const SlhSet *set);

// m, the length of the message digest.
#define slh_digest_bytes hg_spec_slh_digest_bytes
size_t slh_digest_bytes(const SlhSet *set);

// The length of the parts of d layers. Proofs take its several forms from here.
#define slh_layers_bytes hg_spec_slh_layers_bytes
size_t slh_layers_bytes(size_t n, size_t d, size_t len, size_t height);

// The length of a signature.
#define slh_signature_bytes hg_spec_slh_signature_bytes
size_t slh_signature_bytes(const SlhSet *set);

#endif
