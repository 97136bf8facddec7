// Generated from spec/hacspec/src/stateful_sign.rs by `make extract`. Do not edit.
//
// Key generation and signing for XMSS, XMSS^MT, K-XMSS, LMS and HSS.
//
// All that an upper layer puts in a signature follows from the seed and the leaf's place, so a
// signer that computes it again signs the same message again. RFC 8554 leaves that open for HSS.
// Here a leaf's C, and the SEED and I of the tree below it, are derived as its chains' starts are
// in appendix A, with three numbers that no chain has.
//
// The last two functions are the schemes' own. The others are their steps, for a signer with a
// cache.
#ifndef HG_SPEC_STATEFUL_SIGN_H
#define HG_SPEC_STATEFUL_SIGN_H

#include "bytes.h"
#include "hash.h"
#include "hypertree.h"
#include "instance.h"
#include "lms.h"
#include "lms_hash.h"
#include "merkle.h"
#include "prelude.h"
#include "shake256.h"
#include "stateful.h"
#include "treehash.h"
#include "tweak.h"
#include "wots.h"
#include "xmss.h"

// The length of the longest seed.
#define STATEFUL_MAX_SEED_BYTES (3 * MAX_SEED_BYTES)

// A private key, without its index.
typedef struct StatefulKey {
    // Its parameters. No layer is open.
    Hypertree set;
    // How its hashes are computed.
    Form form;
    // Its seed, and then zeros.
    uint8_t seed[STATEFUL_MAX_SEED_BYTES];
    // The key of its cache's tags.
    uint8_t cache_key[32];
} StatefulKey;

// Whether a signer is that of a tree of the set.
#define signs_layer hg_spec_signs_layer
bool signs_layer(const Signer *signer, const Hypertree *set);

// The length of a seed.
#define stateful_seed_bytes hg_spec_stateful_seed_bytes
size_t stateful_seed_bytes(const Hypertree *set);

// The key of a seed. Its cache's key is SHAKE256 of a label, the scheme, d, six bytes for each
// layer, and the seed. These determine the public key and every tree.
#define stateful_key hg_spec_stateful_key
void stateful_key(StatefulKey *restrict result, const Hypertree *set, Form form,
    const uint8_t *seed, size_t seed_len);

// The signer of the tree of `layer` that the signature at `index` passes through.
#define stateful_signer hg_spec_stateful_signer
void stateful_signer(Signer *restrict result, const StatefulKey *key, uint64_t index, size_t layer);

// The public key whose top tree has this root.
#define stateful_public_key hg_spec_stateful_public_key
void stateful_public_key(uint8_t *restrict pk, size_t pk_len, const StatefulKey *key,
    const uint8_t root[MAX_SEED_BYTES]);

// Writes the chains' values of a signer's layer, where `node` is the digest or the root below.
#define stateful_sign_layer hg_spec_stateful_sign_layer
void stateful_sign_layer(uint8_t *restrict sig, size_t sig_len, const Hypertree *set,
    const Signer *signer, uint64_t index, const uint8_t node[MAX_SEED_BYTES]);

// Writes all of an upper layer's part but its path. `below` is the true root of the tree below:
// signing any other there gives the key away.
#define stateful_sign_upper hg_spec_stateful_sign_upper
void stateful_sign_upper(uint8_t *restrict sig, size_t sig_len, const StatefulKey *key,
    uint64_t index, size_t layer, const uint8_t below[MAX_SEED_BYTES]);

// Whether the part of a signer's layer leads from the root below to that of its own tree.
#define stateful_upper_valid hg_spec_stateful_upper_valid
bool stateful_upper_valid(const Hypertree *set, const Signer *signer, uint64_t index,
    const uint8_t below[MAX_SEED_BYTES], const uint8_t root[MAX_SEED_BYTES], const uint8_t *sig,
    size_t sig_len);

// Writes what stateful_digest_start reads, but for the upper layers' parts. `signer` is that of
// layer 0. For LMS and HSS, `fresh` is random or empty; with `as_given`, it is C itself.
#define stateful_sign_start hg_spec_stateful_sign_start
void stateful_sign_start(uint8_t *restrict sig, size_t sig_len, const StatefulKey *key,
    const Signer *signer, uint64_t index, const uint8_t *fresh, size_t fresh_len, bool as_given);

// Key generation.
#define stateful_keygen hg_spec_stateful_keygen
void stateful_keygen(uint8_t *restrict pk, size_t pk_len, const StatefulKey *key);

// Signing at `index`, with `fresh` as in stateful_sign_start. It gives the public key too. Two
// messages at one index give the key away.
#define stateful_sign hg_spec_stateful_sign
void stateful_sign(uint8_t *restrict sig, size_t sig_len, uint8_t *restrict pk, size_t pk_len,
    const StatefulKey *key, uint64_t index, const uint8_t *fresh, size_t fresh_len,
    const uint8_t *message, size_t message_len);

#endif
