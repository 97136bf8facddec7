// Generated from spec/hacspec/src/slh.rs by `make extract`. Do not edit.
//
// SLH-DSA (FIPS 205, sections 6, 7 and 9), and its relatives.
//
// A signature is R and then k + d *parts*, one for each tree that it passes through: the FORS
// trees, and then the layers of the hypertree from the bottom up. A part opens one leaf, by a
// secret or a WOTS+ signature, and gives its path. The digest alone says which leaves those are,
// so the trees, or *pieces* of them, can be computed at the same time.
//
// The last three functions are the standard's internal interface. The others are their steps.
#ifndef HG_SPEC_SLH_H
#define HG_SPEC_SLH_H

#include "bytes.h"
#include "constant_sum.h"
#include "fors.h"
#include "hash.h"
#include "hypertree_stateless.h"
#include "instance.h"
#include "merkle.h"
#include "prelude.h"
#include "slh_message.h"
#include "slh_params.h"
#include "thash.h"
#include "treehash.h"
#include "wots.h"

// The most pieces of a signature or a key: the subtrees of all its trees.
#define SLH_MAX_PIECES ((size_t)208)

// The root of each piece, n bytes each and side by side.
typedef uint8_t SlhRoots[SLH_MAX_N * SLH_MAX_PIECES];

// One part of a signature.
typedef struct SlhPart {
    // Its tree.
    Tree tree;
    // The leaf that it opens.
    uint32_t index;
    // Where it starts in the signature.
    size_t start;
    // Where its path starts.
    size_t path;
    // Where it ends.
    size_t end;
} SlhPart;

// Part number `part` of the signature of a digest (algorithms 12, 16 and 19).
#define slh_part hg_spec_slh_part
void slh_part(SlhPart *restrict result, const SlhSet *set, const uint8_t *digest,
    size_t digest_len, size_t part);

// Whether an instance has the hashes and the sizes of a set.
#define is_slh_instance hg_spec_is_slh_instance
bool is_slh_instance(const Instance *instance, const SlhSet *set);

// The public inputs of the key with this PK.seed.
#define slh_instance hg_spec_slh_instance
void slh_instance(Instance *restrict result, const SlhSet *set, Form form, const uint8_t *pk_seed,
    size_t pk_seed_len);

// The signer whose seed is SK.seed ‖ SK.prf ‖ PK.seed, at its top tree. It keeps no cache.
#define slh_signer hg_spec_slh_signer
void slh_signer(Signer *restrict result, const SlhSet *set, Form form, const uint8_t *seed,
    size_t seed_len);

// Whether key generation can compute the signer's tree in pieces.
#define slh_keygen_takes hg_spec_slh_keygen_takes
bool slh_keygen_takes(const Signer *signer);

// The number of those pieces.
#define slh_keygen_pieces hg_spec_slh_keygen_pieces
size_t slh_keygen_pieces(const Signer *signer);

// Sets item `piece` of `roots` to the root of that subtree of the top tree, and nothing else.
#define slh_keygen_piece hg_spec_slh_keygen_piece
void slh_keygen_piece(uint8_t roots[restrict SLH_MAX_N * SLH_MAX_PIECES], const Signer *signer,
    size_t piece);

// PK.seed ‖ PK.root, once every slh_keygen_piece has run.
#define slh_keygen_finish hg_spec_slh_keygen_finish
void slh_keygen_finish(uint8_t *restrict pk, size_t pk_len,
    uint8_t roots[restrict SLH_MAX_N * SLH_MAX_PIECES], const Signer *signer);

// The number of pieces of all parts.
#define slh_sign_pieces hg_spec_slh_sign_pieces
size_t slh_sign_pieces(const SlhSet *set);

// Computes one piece. It writes its item of `roots`, and what it has of its part's path.
#define slh_sign_piece hg_spec_slh_sign_piece
void slh_sign_piece(uint8_t *restrict sig, size_t sig_len,
    uint8_t roots[restrict SLH_MAX_N * SLH_MAX_PIECES], const SlhSet *set, const Signer *signer,
    const uint8_t *digest, size_t digest_len, size_t piece);

// Joins the pieces and opens each part's leaf, once every slh_sign_piece has run. That completes
// all of `sig` after R.
#define slh_sign_finish hg_spec_slh_sign_finish
void slh_sign_finish(uint8_t *restrict sig, size_t sig_len,
    uint8_t roots[restrict SLH_MAX_N * SLH_MAX_PIECES], const SlhSet *set, const Signer *signer,
    const uint8_t *digest, size_t digest_len);

// The roots of the FORS trees that `sig` leads to.
#define slh_fors_roots hg_spec_slh_fors_roots
void slh_fors_roots(uint8_t *restrict roots, size_t roots_len, const SlhSet *set,
    const Instance *instance, const uint8_t *digest, size_t digest_len, const uint8_t *sig,
    size_t sig_len);

// Whether `sig` signs the message with this digest. R counts only through the digest.
#define slh_verify_digest hg_spec_slh_verify_digest
bool slh_verify_digest(const SlhSet *set, Form form, const uint8_t *pk, size_t pk_len,
    const uint8_t *digest, size_t digest_len, const uint8_t *sig, size_t sig_len);

// H_msg of a whole message.
#define slh_digest hg_spec_slh_digest
void slh_digest(uint8_t *restrict digest, size_t digest_len, const SlhSet *set, const uint8_t *r,
    size_t r_len, const uint8_t *pk, size_t pk_len, const uint8_t *message, size_t message_len);

// slh_keygen_internal (algorithm 18): the public key of a seed.
#define slh_keygen_internal hg_spec_slh_keygen_internal
void slh_keygen_internal(uint8_t *restrict pk, size_t pk_len, const SlhSet *set,
    const uint8_t *seed, size_t seed_len);

// slh_sign_internal (algorithm 19).
#define slh_sign_internal hg_spec_slh_sign_internal
void slh_sign_internal(uint8_t *restrict sig, size_t sig_len, const SlhSet *set, const uint8_t *sk,
    size_t sk_len, const uint8_t *opt_rand, size_t opt_rand_len, const uint8_t *message,
    size_t message_len);

// slh_verify_internal (algorithm 20), of any bytes.
#define slh_verify_internal hg_spec_slh_verify_internal
bool slh_verify_internal(const SlhSet *set, const uint8_t *pk, size_t pk_len,
    const uint8_t *message, size_t message_len, const uint8_t *sig, size_t sig_len);

#endif
