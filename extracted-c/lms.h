// Generated from spec/hacspec/src/lms.rs by `make extract`. Do not edit.
//
// The types and formats of LMS and HSS (RFC 8554, sections 4 to 6; RFC 9858).
//
// A seed is SEED ‖ I. An LMS public key is type ‖ OTS type ‖ I ‖ root, and an LMS signature is
// q ‖ OTS type ‖ C ‖ y ‖ type ‖ path. HSS puts L before the key. Its signature is L − 1 and then an
// LMS signature for each level from the top down, each but the last with the key that it signs.
// The standard's level 0 is our layer L − 1.
#ifndef HG_SPEC_LMS_H
#define HG_SPEC_LMS_H

#include "bytes.h"
#include "hash.h"
#include "hypertree.h"
#include "instance.h"
#include "lms_hash.h"
#include "prelude.h"
#include "wots.h"

// The place of I in an LMS public key.
#define LMS_I_AT ((size_t)8)

// The place of the root there.
#define LMS_ROOT_AT (LMS_I_AT + LMS_I_BYTES)

// The place of C in an LMS signature.
#define LMS_C_AT ((size_t)8)

// Both bytes of the separator of a message.
#define D_MESG ((uint8_t)0x81)

// The hash function of a type.
typedef struct LmsHash {
    // What the name of an LMS type calls it.
    const char *name;
    // Its row of HASH_FUNCTIONS.
    size_t row;
    // The length of its output.
    size_t n;
} LmsHash;

// The number of hash functions.
#define LMS_HASH_COUNT ((size_t)4)

// The hash functions. LMS types count from 5, through the heights 5, 10, 15, 20 and 25 of each of
// these in turn. LM-OTS types count from 1, through w = 1, 2, 4 and 8.
#define LMS_HASHES hg_spec_LMS_HASHES
extern const LmsHash LMS_HASHES[LMS_HASH_COUNT];

// The number of pairs of an LMS type and an LM-OTS type with the same hash function.
#define LMS_PAIR_COUNT (LMS_HASH_COUNT * 5 * 4)

// The row of LMS_HASHES of an LMS type. There is no such row if the type is unknown.
#define lms_hash_row hg_spec_lms_hash_row
size_t lms_hash_row(uint32_t code);

// The layer with these types. It is open unless they are a pair.
#define lms_layer hg_spec_lms_layer
void lms_layer(Layer *restrict result, uint32_t code, uint32_t ots_code);

// The length of the nodes of an LMS type, or 0 if the type is unknown.
#define lms_node_bytes hg_spec_lms_node_bytes
size_t lms_node_bytes(uint32_t code);

// Whether a layer has an LMS type, and nodes of that type's length.
#define has_lms_type hg_spec_has_lms_type
bool has_lms_type(const Layer *layer);

// Whether each layer from `lowest` on has one, of d layers.
#define has_lms_types hg_spec_has_lms_types
bool has_lms_types(const Hypertree *set, size_t d, size_t lowest);

// Whether the top layer of a set has an LMS type.
#define has_lms_top hg_spec_has_lms_top
bool has_lms_top(const Hypertree *set);

// The pairs, in the order of their codes.
#define lms_pair hg_spec_lms_pair
void lms_pair(Layer *restrict result, size_t number);

// The length of the count of levels, which starts the public keys and signatures of HSS.
#define lms_count_bytes hg_spec_lms_count_bytes
size_t lms_count_bytes(Scheme scheme);

// The length of an LMS public key.
#define lms_key_bytes hg_spec_lms_key_bytes
size_t lms_key_bytes(const Layer *layer);

// The length of the top layer's LMS public key.
#define lms_top_key_bytes hg_spec_lms_top_key_bytes
size_t lms_top_key_bytes(const Hypertree *set);

// The LMS signature that starts at `start`.
#define lms_part_at hg_spec_lms_part_at
void lms_part_at(Part *restrict result, const Layer *layer, size_t start);

// The length of an LMS signature, and unless it is the `top` one, of its key. With sizes that no
// layer has, the signature counts as empty.
#define lms_level_bytes hg_spec_lms_level_bytes
uint32_t lms_level_bytes(size_t n, size_t log_w, uint32_t height, bool top);

// Where the LMS signature of layer `lowest` ends, in a signature with d layers.
#define lms_bytes_down_to hg_spec_lms_bytes_down_to
size_t lms_bytes_down_to(const Hypertree *set, size_t d, size_t lowest);

// The length of a signature, as a sum over its layers. The contracts are stated with it.
#define lms_signature_bytes hg_spec_lms_signature_bytes
size_t lms_signature_bytes(const Hypertree *set);

// Whether a part has room for an LMS signature of this layer, after the count of levels.
#define is_lms_part hg_spec_is_lms_part
bool is_lms_part(const Part *part, const Hypertree *set, size_t layer);

// The length of the key that a layer signs. The lowest signs none.
#define lms_signed_key_bytes hg_spec_lms_signed_key_bytes
size_t lms_signed_key_bytes(const Hypertree *set, size_t layer);

// A layer's part of a signature.
#define lms_part hg_spec_lms_part
void lms_part(Part *restrict result, const Hypertree *set, size_t layer);

// The set of a public key, or none. Its lower layers are open.
#define lms_key_set hg_spec_lms_key_set
void lms_key_set(Hypertree *restrict result, Scheme scheme, const uint8_t *pk, size_t pk_len);

// The set that a signature names, or none unless its length is exact, each q is a leaf, and each
// key within it has the types of the LMS signature that follows.
#define lms_signature_set hg_spec_lms_signature_set
void lms_signature_set(Hypertree *restrict result, Scheme scheme, const uint8_t *sig,
    size_t sig_len);

// Writes an LMS public key.
#define lms_write_key hg_spec_lms_write_key
void lms_write_key(uint8_t *restrict key, size_t key_len, const Layer *layer, const uint8_t *id,
    size_t id_len, const uint8_t *root, size_t root_len);

// The hash that has absorbed I ‖ q ‖ D_MESG ‖ C, with q and C from an LMS signature. The message
// comes next.
#define lms_digest_start hg_spec_lms_digest_start
void lms_digest_start(Hash *restrict result, const Layer *layer, const uint8_t *id, size_t id_len,
    const uint8_t *lms_sig, size_t lms_sig_len);

#endif
