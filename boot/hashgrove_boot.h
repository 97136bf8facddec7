/* hashgrove's verifier for boot loaders: one parameter set, no heap, and only mem* from libc.
 *
 * Every file that includes this one, and hashgrove_boot.c, needs the same definitions:
 *
 *   HG_BOOT_SET        the set's name with _ for - and /, such as SLH_DSA_SHA2_128s. For HSS, that
 *                      of its top level, such as HSS_SHA256_M32_H10_W4.
 *   HG_BOOT_LEVEL_1    to _7, for HSS: the levels below, such as LMS_SHA256_M32_H5_W8.
 *   HG_BOOT_HASH_HOOK  optional: a header, in quotes, that defines the type hg_boot_hash. The
 *                      program then defines the three hg_boot_hash_ functions.
 *
 * They give the constant expressions HG_BOOT_KEY_BYTES and HG_BOOT_SIGNATURE_BYTES. */
#ifndef HASHGROVE_BOOT_H
#define HASHGROVE_BOOT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "hashgrove_boot_sets.h"

/* A field of a set's row. In #if, every field of an unknown set is 0. */
#define HG_BOOT_JOIN(a, b) a##b
#define HG_BOOT_NAMED(prefix, set) HG_BOOT_JOIN(prefix, set)
#define HG_BOOT_APPLY(field, ...) field(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
#define HG_BOOT_OF(set, field)                                                                     \
    HG_BOOT_APPLY(HG_BOOT_FIELD_##field, HG_BOOT_NAMED(HG_BOOT_ROW_, set))

#if HG_BOOT_OF(HG_BOOT_SET, SUITE) == 0
#error "define HG_BOOT_SET as a set of hashgrove_boot_sets.h, such as SLH_DSA_SHA2_128s"
#endif

/* X(set) for each level below the top one. */
#if defined(HG_BOOT_LEVEL_7)
#define HG_BOOT_LOWER(X) HG_BOOT_UP_TO_6(X) X(HG_BOOT_LEVEL_7)
#elif defined(HG_BOOT_LEVEL_6)
#define HG_BOOT_LOWER(X) HG_BOOT_UP_TO_6(X)
#elif defined(HG_BOOT_LEVEL_5)
#define HG_BOOT_LOWER(X) HG_BOOT_UP_TO_3(X) X(HG_BOOT_LEVEL_4) X(HG_BOOT_LEVEL_5)
#elif defined(HG_BOOT_LEVEL_4)
#define HG_BOOT_LOWER(X) HG_BOOT_UP_TO_3(X) X(HG_BOOT_LEVEL_4)
#elif defined(HG_BOOT_LEVEL_3)
#define HG_BOOT_LOWER(X) HG_BOOT_UP_TO_3(X)
#elif defined(HG_BOOT_LEVEL_2)
#define HG_BOOT_LOWER(X) X(HG_BOOT_LEVEL_1) X(HG_BOOT_LEVEL_2)
#elif defined(HG_BOOT_LEVEL_1)
#define HG_BOOT_LOWER(X) X(HG_BOOT_LEVEL_1)
#else
#define HG_BOOT_LOWER(X)
#endif
#define HG_BOOT_UP_TO_3(X) X(HG_BOOT_LEVEL_1) X(HG_BOOT_LEVEL_2) X(HG_BOOT_LEVEL_3)
#define HG_BOOT_UP_TO_6(X)                                                                         \
    HG_BOOT_UP_TO_3(X) X(HG_BOOT_LEVEL_4) X(HG_BOOT_LEVEL_5) X(HG_BOOT_LEVEL_6)

#define HG_BOOT_SAME(set, field) (HG_BOOT_OF(set, field) == HG_BOOT_OF(HG_BOOT_SET, field))
#define HG_BOOT_FITS(set)                                                                          \
    (HG_BOOT_OF(set, SUITE) == HG_BOOT_LMS && HG_BOOT_OF(set, LEAD_BYTES) == 0 &&                  \
     HG_BOOT_OF(HG_BOOT_SET, LEAD_BYTES) != 0 && HG_BOOT_SAME(set, SUITE) &&                       \
     HG_BOOT_SAME(set, HASH) && HG_BOOT_SAME(set, N)) &&
#if !(HG_BOOT_LOWER(HG_BOOT_FITS) 1)
#error "HG_BOOT_LEVEL_1 and on must be LMS_ sets with the hash and M of an HSS_ set in HG_BOOT_SET"
#endif

/* The lengths of a raw public key and of a signature. */
#define HG_BOOT_KEY_BYTES HG_BOOT_OF(HG_BOOT_SET, KEY_BYTES)
#define HG_BOOT_SIGNATURE_BYTES                                                                    \
    (HG_BOOT_LOWER(HG_BOOT_LEVEL_BYTES) HG_BOOT_OF(HG_BOOT_SET, SIGNATURE_BYTES))
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it is a part of that sum. */
#define HG_BOOT_LEVEL_BYTES(set) HG_BOOT_OF(set, KEY_BYTES) + HG_BOOT_OF(set, SIGNATURE_BYTES) +

#if HG_BOOT_OF(HG_BOOT_SET, WIDEST_HASH) == HG_BOOT_SHA256
#define HG_BOOT_STATE_BYTES 32
#define HG_BOOT_BLOCK_BYTES 64
#elif HG_BOOT_OF(HG_BOOT_SET, WIDEST_HASH) == HG_BOOT_SHA512
#define HG_BOOT_STATE_BYTES 64
#define HG_BOOT_BLOCK_BYTES 128
#else
#define HG_BOOT_STATE_BYTES 200
#define HG_BOOT_BLOCK_BYTES 1
#endif

#ifdef HG_BOOT_HASH_HOOK
#include HG_BOOT_HASH_HOOK
#else
typedef struct hg_boot_hash {
    uint8_t state[HG_BOOT_STATE_BYTES];
    uint8_t block[HG_BOOT_BLOCK_BYTES];
    bool wide;
    size_t filled;
    uint64_t length;
} hg_boot_hash;
#endif

#ifdef __GNUC__
#define HG_BOOT_CHECKED __attribute__((warn_unused_result))
#else
#define HG_BOOT_CHECKED
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The symbols end in the set's name: files that disagree on it do not link, and a program can hold
 * the verifiers of several sets. */
#define hg_boot_start HG_BOOT_NAMED(hg_boot_start_, HG_BOOT_SET)
#define hg_boot_update HG_BOOT_NAMED(hg_boot_update_, HG_BOOT_SET)
#define hg_boot_finish HG_BOOT_NAMED(hg_boot_finish_, HG_BOOT_SET)

/* The results of hg_boot_finish. Neither a cleared register nor a few flipped bits make the first.
 */
#define HG_BOOT_VALID UINT32_C(0x3ca5965a)
#define HG_BOOT_INVALID UINT32_C(0)

/* One verification. Its fields are private. */
typedef struct hg_boot_verifier {
    hg_boot_hash hashes[2];
    const uint8_t *key;
    const uint8_t *signature;
} hg_boot_verifier;

/* Starts to verify. The key and the signature must stay in place, unchanged, until hg_boot_finish
 * returns. Only SLH-DSA has a context, of at most 255 bytes; for none, give NULL and 0. If a length
 * is wrong, nothing is read, and the result will be HG_BOOT_INVALID. */
void hg_boot_start(hg_boot_verifier *verifier, const uint8_t *key, size_t key_length,
                   const uint8_t *signature, size_t signature_length, const uint8_t *context,
                   size_t context_length);

/* Takes the next piece of the message, of any length and alignment. */
void hg_boot_update(hg_boot_verifier *verifier, const uint8_t *piece, size_t length);

/* HG_BOOT_VALID if the signature signs the message. Until the next hg_boot_start, further calls
 * give HG_BOOT_INVALID. */
HG_BOOT_CHECKED uint32_t hg_boot_finish(hg_boot_verifier *verifier);

#ifdef HG_BOOT_HASH_HOOK
/* The program's own hash. Two can be in progress at once; none is ever copied or moved. These
 * cannot report a failure, so after one they must not return. */

/* `function` is HG_BOOT_SHA256, HG_BOOT_SHA512, HG_BOOT_SHAKE128 or HG_BOOT_SHAKE256. `hash` may be
 * uninitialised, finished, or left from a verification that was given up. */
void hg_boot_hash_start(hg_boot_hash *hash, size_t function);
/* The piece has any alignment, may be empty, and may change as soon as this returns. */
void hg_boot_hash_absorb(hg_boot_hash *hash, const uint8_t *piece, size_t length);
/* Writes the first `length` bytes of the digest, which are at most 64, and no more. */
void hg_boot_hash_finish(hg_boot_hash *hash, uint8_t *digest, size_t length);
#endif

#ifdef __cplusplus
}
#endif

#endif
