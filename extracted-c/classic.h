// Generated from spec/hacspec/src/classic.rs by `make extract`. Do not edit.
//
// Lamport, WOTS+, the Merkle scheme, HORS and HORST as algorithms of their own, on SHA-256.
// `docs/schemes/classics.md` defines them byte by byte.
//
// They share one frame. A public key is PK.seed and a *body*. A signature is BE32(index) ‖ R and a
// body, which signs a digest of that prefix, the public key and the message.
//
// The last three functions are the whole schemes. The others are their steps.
#ifndef HG_SPEC_CLASSIC_H
#define HG_SPEC_CLASSIC_H

#include "batch.h"
#include "bytes.h"
#include "cache.h"
#include "classic_params.h"
#include "hash.h"
#include "hors.h"
#include "horst.h"
#include "instance.h"
#include "merkle.h"
#include "prelude.h"
#include "thash.h"
#include "treehash.h"
#include "wots.h"

// Whether an instance has the hashes and the sizes of a set.
#define is_classic_instance hg_spec_is_classic_instance
bool is_classic_instance(const Instance *instance, const ClassicSet *set);

// The public inputs of the key with this PK.seed. WOTS+ has the hashes of XMSS, and the others those
// of SLH-DSA, with SHA-256 for inputs of every length.
#define classic_instance hg_spec_classic_instance
void classic_instance(Instance *restrict result, const ClassicSet *set, Form form,
    const uint8_t *pk_seed, size_t pk_seed_len);

// The one tree or few-time key of a set. The scheme's code stands in the place of a layer.
#define classic_tree hg_spec_classic_tree
void classic_tree(Tree *restrict result, const ClassicSet *set);

// Whether a signer has the instance and the kind of tree of a set.
#define is_classic_signer hg_spec_is_classic_signer
bool is_classic_signer(const Signer *signer, const ClassicSet *set);

// The signer of a seed.
#define classic_signer hg_spec_classic_signer
void classic_signer(Signer *restrict result, const ClassicSet *set, Form form, const uint8_t *seed,
    size_t seed_len);

// The body of the public key: all public values, the ends of all chains, or a root.
#define classic_key_body hg_spec_classic_key_body
void classic_key_body(uint8_t *restrict body, size_t body_len, const ClassicSet *set,
    const Signer *signer);

// BE32(index) ‖ R, where R = HMAC-SHA-256(SK.prf, code ‖ BE32(index)).
#define classic_prefix hg_spec_classic_prefix
void classic_prefix(uint8_t *restrict prefix, size_t prefix_len, const ClassicSet *set,
    const uint8_t *seed, size_t seed_len, uint32_t index);

// The index that a signature claims.
#define classic_index hg_spec_classic_index
uint32_t classic_index(const uint8_t *sig, size_t sig_len);

// Starts SHA-256(code ‖ prefix ‖ pk ‖ ·). hash_absorb then takes the message.
#define classic_digest_start hg_spec_classic_digest_start
void classic_digest_start(Hash *restrict result, const ClassicSet *set, const uint8_t *pk,
    size_t pk_len, const uint8_t *sig, size_t sig_len);

// Gives the digest: MGF1-SHA-256 of that hash.
#define classic_digest_finish hg_spec_classic_digest_finish
void classic_digest_finish(uint8_t *restrict digest, size_t digest_len, Hash *restrict hash);

// The number of pieces of a signature's body, which can be computed at the same time.
#define classic_sign_pieces hg_spec_classic_sign_pieces
size_t classic_sign_pieces(const ClassicSet *set);

// Computes one piece of a signature that has its prefix. No piece has the Merkle scheme's path.
#define classic_sign_piece hg_spec_classic_sign_piece
void classic_sign_piece(uint8_t *restrict sig, size_t sig_len, const ClassicSet *set,
    const Signer *signer, const uint8_t *digest, size_t digest_len, size_t piece);

// Whether `sig` signs the message with this digest. R counts only through the digest.
#define classic_verify_digest hg_spec_classic_verify_digest
bool classic_verify_digest(const ClassicSet *set, Form form, const uint8_t *pk, size_t pk_len,
    const uint8_t *digest, size_t digest_len, const uint8_t *sig, size_t sig_len);

// The digest of a whole message.
#define classic_digest hg_spec_classic_digest
void classic_digest(uint8_t *restrict digest, size_t digest_len, const ClassicSet *set,
    const uint8_t *pk, size_t pk_len, const uint8_t *sig, size_t sig_len, const uint8_t *message,
    size_t message_len);

// The public key of a seed.
#define classic_keygen hg_spec_classic_keygen
void classic_keygen(uint8_t *restrict pk, size_t pk_len, const ClassicSet *set,
    const uint8_t *seed, size_t seed_len);

// The signature at `index`, which must never sign another message.
#define classic_sign hg_spec_classic_sign
void classic_sign(uint8_t *restrict sig, size_t sig_len, const ClassicSet *set,
    const uint8_t *seed, size_t seed_len, const uint8_t *pk, size_t pk_len, uint32_t index,
    const uint8_t *message, size_t message_len);

// Whether any bytes are a signature of the message.
#define classic_verify hg_spec_classic_verify
bool classic_verify(const ClassicSet *set, const uint8_t *pk, size_t pk_len,
    const uint8_t *message, size_t message_len, const uint8_t *sig, size_t sig_len);

#endif
