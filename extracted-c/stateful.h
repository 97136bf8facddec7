// Generated from spec/hacspec/src/stateful.rs by `make extract`. Do not edit.
//
// Verifying XMSS, XMSS^MT, K-XMSS, LMS and HSS. They differ in their formats, and in what an upper
// layer signs: the root below, or in HSS a digest of the public key that holds it.
//
// The last two functions are the schemes' own. The others are its steps, for a message in pieces.
#ifndef HG_SPEC_STATEFUL_H
#define HG_SPEC_STATEFUL_H

#include "bytes.h"
#include "hash.h"
#include "hypertree.h"
#include "instance.h"
#include "lms.h"
#include "lms_hash.h"
#include "prelude.h"
#include "thash.h"
#include "xmss.h"

// The length of the longest public key.
#define STATEFUL_MAX_KEY_BYTES (4 + 2 * MAX_SEED_BYTES)

// A node or a digest, in the first n bytes.
typedef uint8_t StatefulNode[MAX_SEED_BYTES];

// Whether this is one of the schemes. In C, an enum can hold other numbers too.
#define is_scheme hg_spec_is_scheme
bool is_scheme(Scheme scheme);

// Whether a set has all that a public key tells: in HSS, the top layer alone.
#define has_top hg_spec_has_top
bool has_top(const Hypertree *set);

// Whether an instance has the one-time keys and the paths of a layer.
#define has_layer_sizes hg_spec_has_layer_sizes
bool has_layer_sizes(const Instance *instance, const Layer *layer);

// Whether a set has such a layer, and the instance has its sizes.
#define fits_layer hg_spec_fits_layer
bool fits_layer(const Instance *instance, const Hypertree *set, size_t layer);

// The length of a public key.
#define stateful_key_bytes hg_spec_stateful_key_bytes
size_t stateful_key_bytes(const Hypertree *set);

// A layer's part of a signature. No layer is open.
#define stateful_part hg_spec_stateful_part
void stateful_part(Part *restrict result, const Hypertree *set, size_t layer);

// The length of a signature. No layer is open.
#define stateful_signature_bytes hg_spec_stateful_signature_bytes
size_t stateful_signature_bytes(const Hypertree *set);

// The set that a public key names, or none if these bytes are no public key of the scheme. One of
// K-XMSS names no set.
#define stateful_key_set hg_spec_stateful_key_set
void stateful_key_set(Hypertree *restrict result, Scheme scheme, const uint8_t *pk, size_t pk_len);

// Whether a layer is open in `wider`, or has the same type code in both.
#define keeps_code hg_spec_keeps_code
bool keeps_code(const Hypertree *set, const Hypertree *wider, size_t layer);

// Whether `set` is a set, and is `wider` but for the layers that are open there.
#define stateful_within hg_spec_stateful_within
bool stateful_within(const Hypertree *set, const Hypertree *wider);

// Whether these bytes are a public key of a set.
#define stateful_key_valid hg_spec_stateful_key_valid
bool stateful_key_valid(const Hypertree *set, const uint8_t *pk, size_t pk_len);

// `expected`, with its open layers as a signature names them. It is none unless the signature is
// well formed: of the exact length, with the types expected, and with its index in range.
#define stateful_signature_set hg_spec_stateful_signature_set
void stateful_signature_set(Hypertree *restrict result, const Hypertree *expected,
    const uint8_t *sig, size_t sig_len);

// Gives the index of a well-formed signature, and says whether that fits in 64 bits.
#define stateful_index hg_spec_stateful_index
bool stateful_index(uint64_t index[restrict 1], const Hypertree *set, const uint8_t *sig,
    size_t sig_len);

// The public inputs of a tree, whose public seed or I starts `seed`.
#define stateful_instance hg_spec_stateful_instance
void stateful_instance(Instance *restrict result, const Hypertree *set, Form form,
    const Layer *layer, const uint8_t *seed, size_t seed_len);

// The hash of the message, before any of it. Its first n bytes are the digest.
#define stateful_digest_start hg_spec_stateful_digest_start
void stateful_digest_start(Hash *restrict result, const Hypertree *set, const uint8_t *pk,
    size_t pk_len, const uint8_t *sig, size_t sig_len);

// The digest, once the hash has absorbed the message.
#define stateful_digest_finish hg_spec_stateful_digest_finish
void stateful_digest_finish(uint8_t result[restrict MAX_SEED_BYTES], const Hypertree *set,
    Hash *restrict hash);

// The digest of a whole message.
#define stateful_digest hg_spec_stateful_digest
void stateful_digest(uint8_t result[restrict MAX_SEED_BYTES], const Hypertree *set,
    const uint8_t *pk, size_t pk_len, const uint8_t *sig, size_t sig_len, const uint8_t *message,
    size_t message_len);

// Replaces `node`, which is the digest or the root below, by what the one-time key of `layer`
// signs. It fails if the key that an HSS signature has there holds another root.
#define stateful_layer_message hg_spec_stateful_layer_message
bool stateful_layer_message(uint8_t node[restrict MAX_SEED_BYTES], const Hypertree *set,
    const Instance *instance, size_t layer, const uint8_t *sig, size_t sig_len);

// Replaces `node`, which is the digest or the root below, by the root that a layer's part leads
// to. It fails as stateful_layer_message does.
#define stateful_layer_root hg_spec_stateful_layer_root
bool stateful_layer_root(uint8_t node[restrict MAX_SEED_BYTES], const Hypertree *set,
    const Instance *instance, const Place *place, const uint8_t *sig, size_t sig_len);

// Whether a well-formed signature signs the message with this digest.
#define stateful_verify_digest hg_spec_stateful_verify_digest
bool stateful_verify_digest(const Hypertree *set, Form form, const uint8_t *pk, size_t pk_len,
    const uint8_t digest[MAX_SEED_BYTES], const uint8_t *sig, size_t sig_len);

// Verifying any signature, under a public key of the set `expected`.
#define stateful_verify_under hg_spec_stateful_verify_under
bool stateful_verify_under(const Hypertree *expected, Form form, const uint8_t *pk, size_t pk_len,
    const uint8_t *message, size_t message_len, const uint8_t *sig, size_t sig_len);

// Verifying, of any bytes, under the set that the public key names.
#define stateful_verify hg_spec_stateful_verify
bool stateful_verify(Scheme scheme, Form form, const uint8_t *pk, size_t pk_len,
    const uint8_t *message, size_t message_len, const uint8_t *sig, size_t sig_len);

#endif
