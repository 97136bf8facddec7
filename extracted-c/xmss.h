// Generated from spec/hacspec/src/xmss.rs by `make extract`. Do not edit.
//
// The parameter sets and formats of XMSS and XMSS^MT (RFC 8391, sections 4.1.7 to 4.2.4, 5.3 and
// 5.4; SP 800-208, section 5), and of K-XMSS, whose public key has no type.
//
// A seed is SK_SEED ‖ SK_PRF ‖ SEED, and a public key is type ‖ root ‖ SEED. A signature is
// idx ‖ r, and then a WOTS+ signature and a path for each layer from the bottom up.
#ifndef HG_SPEC_XMSS_H
#define HG_SPEC_XMSS_H

#include "bytes.h"
#include "hash.h"
#include "hypertree.h"
#include "instance.h"
#include "prelude.h"
#include "wots.h"
#include "xmss_hash.h"

// The hash function of a set.
typedef struct XmssHash {
    // What a set's name calls it.
    const char *name;
    // Its row of HASH_FUNCTIONS.
    size_t row;
    // The length of its output.
    size_t n;
} XmssHash;

// The number of hash functions that the standards have.
#define XMSS_STANDARD_HASH_COUNT ((size_t)7)

// The number of sets of K-XMSS. Each has a hash function of its own, and the first shape of XMSS.
#define KXMSS_SET_COUNT ((size_t)4)

// The number of hash functions.
#define XMSS_HASH_COUNT (XMSS_STANDARD_HASH_COUNT + KXMSS_SET_COUNT)

// The standards' hash functions, and then those of K-XMSS. Type codes count from 1, through every
// shape of each function in turn.
#define XMSS_HASHES hg_spec_XMSS_HASHES
extern const XmssHash XMSS_HASHES[XMSS_HASH_COUNT];

// The number of shapes of XMSS.
#define XMSS_SHAPE_COUNT ((size_t)3)

// The number of shapes of XMSS^MT.
#define XMSSMT_SHAPE_COUNT ((size_t)8)

// The number of sets of XMSS.
#define XMSS_SET_COUNT (XMSS_STANDARD_HASH_COUNT * XMSS_SHAPE_COUNT)

// The number of sets of XMSS^MT.
#define XMSSMT_SET_COUNT (XMSS_STANDARD_HASH_COUNT * XMSSMT_SHAPE_COUNT)

// The row of XMSS_HASHES of a type code. There is no such row if the code is unknown.
#define xmss_hash_row hg_spec_xmss_hash_row
size_t xmss_hash_row(Scheme scheme, uint32_t code);

// The set with this type code, or none.
#define xmss_set hg_spec_xmss_set
void xmss_set(Hypertree *restrict result, Scheme scheme, uint32_t code);

// The length of the type with which a public key starts.
static inline size_t xmss_type_bytes(const Hypertree *set) {
    if (set->scheme == Scheme_KXmss) {
        return 0;
    } else {
        return 4;
    }
}

// The length of idx.
#define xmss_index_bytes hg_spec_xmss_index_bytes
size_t xmss_index_bytes(const Hypertree *set);

// The index that a signature claims.
#define xmss_index hg_spec_xmss_index
uint64_t xmss_index(const Hypertree *set, const uint8_t *sig, size_t sig_len);

// The length of a signature, as a product. The contracts are stated with it.
#define xmss_signature_bytes hg_spec_xmss_signature_bytes
size_t xmss_signature_bytes(const Hypertree *set);

// A layer's part of a signature.
#define xmss_part hg_spec_xmss_part
void xmss_part(Part *restrict result, const Hypertree *set, size_t layer);

// r = PRF(SK_PRF, toByte(idx, 32)).
#define xmss_randomizer hg_spec_xmss_randomizer
void xmss_randomizer(uint8_t *restrict r, size_t r_len, const Layer *layer, const uint8_t *sk_prf,
    size_t sk_prf_len, uint64_t index);

// H_msg under the key r ‖ root ‖ toByte(idx, n). The message comes next.
#define xmss_digest_start hg_spec_xmss_digest_start
void xmss_digest_start(Hash *restrict result, const Hypertree *set, const uint8_t *pk,
    size_t pk_len, const uint8_t *sig, size_t sig_len);

#endif
