// Generated from spec/hacspec/src/hors.rs by `make extract`. Do not edit.
//
// The few-time signature HORS (Reyzin and Reyzin, 2002). Its public key is the hash of each of t
// secrets, and a signature shows some of those secrets. They are derived and hashed as the leaves of
// FORS are. Lamport's one-time signature is the case that shows one secret of each pair.
#ifndef HG_SPEC_HORS_H
#define HG_SPEC_HORS_H

#include "batch.h"
#include "bytes.h"
#include "fors.h"
#include "instance.h"
#include "prelude.h"
#include "tweak.h"

// The length of a secret or of a public value.
#define HORS_N ((size_t)32)

// The number of bits that a Lamport key signs, which is the most secrets that any signature shows.
#define LAMPORT_BITS ((size_t)256)

// The length of a Lamport signature.
#define LAMPORT_BYTES (HORS_N * LAMPORT_BITS)

// The length of a Lamport key's public values.
#define LAMPORT_KEY_BYTES (2 * LAMPORT_BYTES)

// The positions of the secrets that a signature shows.
typedef uint32_t HorsIndices[LAMPORT_BITS];

// Whether an instance has the hashes of HORS and Lamport keys.
#define has_hors hg_spec_has_hors
bool has_hors(const Instance *instance);

// HORS shows the secrets that the digest's k digits name, which have `bits` bits each.
#define hors_indices hg_spec_hors_indices
void hors_indices(uint32_t result[restrict LAMPORT_BITS], const uint8_t *digest, size_t digest_len,
    size_t bits, size_t k);

// Lamport shows secret 2j if bit j of the digest is 0, and 2j + 1 if it is 1.
#define lamport_indices hg_spec_lamport_indices
void lamport_indices(uint32_t result[restrict LAMPORT_BITS], const uint8_t *digest,
    size_t digest_len);

// All public values of the few-time key `key`.
#define hors_values hg_spec_hors_values
void hors_values(uint8_t *restrict values, size_t values_len, const Instance *instance,
    const uint8_t *sk, size_t sk_len, const Tree *key);

// The secrets at `indices`.
#define hors_sign hg_spec_hors_sign
void hors_sign(uint8_t *restrict sig, size_t sig_len, const Instance *instance, const uint8_t *sk,
    size_t sk_len, const Tree *key, const uint32_t *indices, size_t indices_len);

// Whether each secret of `sig` hashes to its own among the public `values`.
#define hors_verify hg_spec_hors_verify
bool hors_verify(const uint8_t *values, size_t values_len, const Instance *instance,
    const Tree *key, const uint32_t *indices, size_t indices_len, const uint8_t *sig,
    size_t sig_len);

// The leaves from `first` on of a tree of Lamport keys: each is the hash of all its public values.
#define lamport_leaves hg_spec_lamport_leaves
void lamport_leaves(uint8_t *restrict leaves, size_t leaves_len, const Instance *instance,
    const uint8_t *sk, size_t sk_len, const Tree *tree, uint32_t first);

// The signature of a leaf's key, and then the public value of each secret that it does not show.
#define lamport_sign_leaf hg_spec_lamport_sign_leaf
void lamport_sign_leaf(uint8_t *restrict sig, size_t sig_len, const Instance *instance,
    const uint8_t *sk, size_t sk_len, const Tree *tree, uint32_t leaf, const uint8_t *digest,
    size_t digest_len);

// Replaces the digest in `node` by the leaf under which that signs it.
#define lamport_recover hg_spec_lamport_recover
void lamport_recover(uint8_t *restrict node, size_t node_len, const Instance *instance,
    const Tree *tree, uint32_t leaf, const uint8_t *sig, size_t sig_len);

#endif
