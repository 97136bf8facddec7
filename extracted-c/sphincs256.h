// Generated from spec/hacspec/src/sphincs256.rs by `make extract`. Do not edit.
//
// SPHINCS-256 (Bernstein and others, 2015). `docs/schemes/sphincs-256.md` defines it byte by byte.
//
// A signature is R ‖ LE64(index) ‖ a HORST signature ‖ a hypertree's. Its *pieces*, which can be
// computed at the same time, are the hypertree's twelve trees and then those of HORST.
//
// The last three functions are the whole scheme. The others are their steps.
#ifndef HG_SPEC_SPHINCS256_H
#define HG_SPEC_SPHINCS256_H

#include "bytes.h"
#include "hash.h"
#include "horst.h"
#include "hypertree_stateless.h"
#include "instance.h"
#include "prelude.h"
#include "sphincs256_hash.h"
#include "thash.h"
#include "treehash.h"

// The number of layers.
#define SPHINCS256_D ((size_t)12)

// Where SK2 starts in a private key, which is SK1 ‖ masks ‖ SK2.
#define SPHINCS256_SK2_AT (SPHINCS256_N + SPHINCS256_MASKS_BYTES)

// The length of a private key.
#define SPHINCS256_SK_BYTES (SPHINCS256_SK2_AT + SPHINCS256_N)

// The length of a public key, which is masks ‖ root.
#define SPHINCS256_PK_BYTES (SPHINCS256_MASKS_BYTES + SPHINCS256_N)

// The length of R ‖ LE64(index).
#define SPHINCS256_PREFIX_BYTES (SPHINCS256_N + 8)

// Where the hypertree's signature starts.
#define SPHINCS256_LAYERS_AT (SPHINCS256_PREFIX_BYTES + HORST_BYTES)

// The length of a signature: each layer has 67 chains and a path of 5 nodes.
#define SPHINCS256_SIG_BYTES (SPHINCS256_LAYERS_AT + SPHINCS256_D * 72 * SPHINCS256_N)

// The number of pieces of a signature.
#define SPHINCS256_PIECES (SPHINCS256_D + HORST_PIECES)

// HORST's root, and then that of each layer.
typedef uint8_t Sphincs256Roots[SPHINCS256_N * (1 + SPHINCS256_D)];

// Whether an instance has the hashes and the sizes of SPHINCS-256.
#define is_sphincs256_instance hg_spec_is_sphincs256_instance
bool is_sphincs256_instance(const Instance *instance);

// The public inputs of the key with these masks.
#define sphincs256_instance hg_spec_sphincs256_instance
void sphincs256_instance(Instance *restrict result, Form form, const uint8_t *masks,
    size_t masks_len);

// The signer of a private key, at its top tree. It keeps no cache.
#define sphincs256_signer hg_spec_sphincs256_signer
void sphincs256_signer(Signer *restrict result, Form form, const uint8_t *sk, size_t sk_len);

// The signer's public key.
#define sphincs256_public_key hg_spec_sphincs256_public_key
void sphincs256_public_key(uint8_t *restrict pk, size_t pk_len, const Signer *signer);

// Starts BLAKE-512(SK2 ‖ ·), the first reading of the message.
#define sphincs256_prefix_start hg_spec_sphincs256_prefix_start
void sphincs256_prefix_start(Hash *restrict result, const uint8_t *sk, size_t sk_len);

// Gives R ‖ LE64(index).
#define sphincs256_prefix_finish hg_spec_sphincs256_prefix_finish
void sphincs256_prefix_finish(uint8_t *restrict prefix, size_t prefix_len, Hash *restrict hash);

// Starts BLAKE-512(R ‖ pk ‖ ·), the second reading. Its 64 bytes are the digest.
#define sphincs256_digest_start hg_spec_sphincs256_digest_start
void sphincs256_digest_start(Hash *restrict result, const uint8_t *prefix, size_t prefix_len,
    const uint8_t *pk, size_t pk_len);

// The HORST key at the index that a signature names.
#define sphincs256_horst_key hg_spec_sphincs256_horst_key
void sphincs256_horst_key(Tree *restrict result, const uint8_t *sig, size_t sig_len);

// Computes one piece of a signature that has its prefix. It writes only its own bytes of `sig` and
// of `roots`.
#define sphincs256_sign_piece hg_spec_sphincs256_sign_piece
void sphincs256_sign_piece(uint8_t *restrict sig, size_t sig_len,
    uint8_t roots[restrict SPHINCS256_N * (1 + SPHINCS256_D)], const Signer *signer,
    const uint8_t *digest, size_t digest_len, size_t piece);

// Completes the signature, once every sphincs256_sign_piece has run.
#define sphincs256_sign_finish hg_spec_sphincs256_sign_finish
void sphincs256_sign_finish(uint8_t *restrict sig, size_t sig_len,
    uint8_t roots[restrict SPHINCS256_N * (1 + SPHINCS256_D)], const Signer *signer);

// Whether `sig` signs the message with this digest. R counts only through the digest.
#define sphincs256_verify_digest hg_spec_sphincs256_verify_digest
bool sphincs256_verify_digest(Form form, const uint8_t *pk, size_t pk_len, const uint8_t *digest,
    size_t digest_len, const uint8_t *sig, size_t sig_len);

// The digest of a whole message.
#define sphincs256_digest hg_spec_sphincs256_digest
void sphincs256_digest(uint8_t result[restrict HORST_DIGEST_BYTES], const uint8_t *prefix,
    size_t prefix_len, const uint8_t *pk, size_t pk_len, const uint8_t *message,
    size_t message_len);

// The public key of a private one.
#define sphincs256_keygen hg_spec_sphincs256_keygen
void sphincs256_keygen(uint8_t *restrict pk, size_t pk_len, const uint8_t *sk, size_t sk_len);

// The signature of a message. There is only one.
#define sphincs256_sign hg_spec_sphincs256_sign
void sphincs256_sign(uint8_t *restrict sig, size_t sig_len, const uint8_t *sk, size_t sk_len,
    const uint8_t *message, size_t message_len);

// Whether any bytes are a signature of the message.
#define sphincs256_verify hg_spec_sphincs256_verify
bool sphincs256_verify(const uint8_t *pk, size_t pk_len, const uint8_t *message,
    size_t message_len, const uint8_t *sig, size_t sig_len);

#endif
