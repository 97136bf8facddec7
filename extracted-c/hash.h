// Generated from spec/hacspec/src/hash.rs by `make extract`. Do not edit.
//
// Every hash function behind one interface, for messages that arrive in pieces, and HMAC and MGF1.
#ifndef HG_SPEC_HASH_H
#define HG_SPEC_HASH_H

#include "ascon.h"
#include "bytes.h"
#include "compression.h"
#include "keccak_permutation.h"
#include "lsh.h"
#include "prelude.h"
#include "sha2.h"
#include "tandem_dm.h"

// The longest digest.
#define HASH_MAX_BYTES ((size_t)64)

// A hash function.
typedef struct HashFunction {
    // Its name, which for a standard is that in NIST's test vectors.
    const char *name;
    // How it is built.
    HashFamily family;
    // The length of a block.
    size_t block_bytes;
    // The length of its digest. For SHAKE, that of a pre-hash.
    size_t output_bytes;
} HashFunction;

// The number of hash functions.
#define HASH_COUNT ((size_t)22)

// The number of those that FIPS 205 names. They come first.
#define HASH_STANDARD_COUNT ((size_t)12)

// The row of SHA-256.
#define HASH_SHA256 ((size_t)0)

// The row of SHA-512.
#define HASH_SHA512 ((size_t)2)

// The row of SHAKE128.
#define HASH_SHAKE128 ((size_t)10)

// The row of SHAKE256.
#define HASH_SHAKE256 ((size_t)11)

// The row of Ascon-Hash v1.2.
#define HASH_ASCON ((size_t)12)

// The row of LSH-256-256.
#define HASH_LSH256 ((size_t)13)

// The row of LSH-512-512.
#define HASH_LSH512 ((size_t)14)

// The row of Tandem-DM on CHAM that starts from zeros, as in K-SPHINCS+.
#define HASH_TDM_CHAM ((size_t)15)

// The same on LEA.
#define HASH_TDM_LEA ((size_t)16)

// The row of Tandem-DM on CHAM with the first state of K-XMSS.
#define HASH_KXMSS_CHAM ((size_t)17)

// The same on LEA.
#define HASH_KXMSS_LEA ((size_t)18)

// The row of SPHINCS-256's F, for 32 bytes, and H, for 64.
#define HASH_CHACHA12 ((size_t)19)

// The row of BLAKE-256.
#define HASH_BLAKE256 ((size_t)20)

// The row of BLAKE-512.
#define HASH_BLAKE512 ((size_t)21)

// The hash functions. A standard one in row k has the object identifier 2.16.840.1.101.3.4.2.(k + 1).
#define HASH_FUNCTIONS hg_spec_HASH_FUNCTIONS
extern const HashFunction HASH_FUNCTIONS[HASH_COUNT];

// A hash that is still absorbing.
typedef struct Hash {
    // How it is built.
    HashFamily family;
    // Whether it pads its message. If not, it drops a last block that is not whole.
    bool padded;
    // The length of a block.
    size_t block_bytes;
    // How many bytes of the current block have arrived.
    size_t filled;
    // How many bytes it has absorbed.
    uint64_t length;
    // The state before the current block.
    HashState state;
    // The current block.
    uint8_t block[HASH_MAX_BLOCK_BYTES];
} Hash;

// Whether the current block has what `length` bytes leave over, as far as `block_rest` tells.
#define hash_leaves hg_spec_hash_leaves
bool hash_leaves(const Hash *hash, uint64_t length);

// What contracts know of a row of HASH_FUNCTIONS: its family, and for those in trees the size of a block.
// Z3 cannot see into so long a table.
#define is_row hg_spec_is_row
bool is_row(size_t row, HashFamily family, size_t size);

// Whether `hash` is the function in `row`, and has absorbed `length` bytes.
#define hash_is hg_spec_hash_is
bool hash_is(const Hash *hash, size_t row, uint64_t length);

// The function in `row` of HASH_FUNCTIONS, before any input.
#define hash_start hg_spec_hash_start
void hash_start(Hash *restrict result, size_t row);

// The same for inputs of one fixed length in whole blocks, which Tandem-DM does not pad.
#define hash_start_unpadded hg_spec_hash_start_unpadded
void hash_start_unpadded(Hash *restrict result, size_t row);

// Absorbs the next piece of the message.
#define hash_absorb hg_spec_hash_absorb
void hash_absorb(Hash *restrict hash, const uint8_t *piece, size_t piece_len);

// Fills `output` with the digest, or with its start. This uses the hash up.
#define hash_finish hg_spec_hash_finish
void hash_finish(uint8_t *restrict output, size_t output_len, Hash *restrict hash);

// Whether HMAC is defined here for this hash and a key of this length.
#define hmac_takes hg_spec_hmac_takes
bool hmac_takes(size_t row, size_t key_bytes);

// The hash that has absorbed one block: `key`, filled up with zeros, ⊕ `pad`.
#define hmac_padded hg_spec_hmac_padded
void hmac_padded(Hash *restrict result, size_t row, const uint8_t *key, size_t key_len,
    uint8_t pad);

// The inner hash of HMAC (FIPS 198-1). The message comes next.
#define hmac_start hg_spec_hmac_start
void hmac_start(Hash *restrict result, size_t row, const uint8_t *key, size_t key_len);

// Fills `output` with the start of the HMAC whose inner hash this is.
#define hmac_finish hg_spec_hmac_finish
void hmac_finish(uint8_t *restrict output, size_t output_len, size_t row, const uint8_t *key,
    size_t key_len, Hash *restrict inner);

// Fills `mask` with MGF1 (RFC 8017, B.2.1) of the seed that a hash has absorbed, whose digests have
// this length.
#define mgf1_expand hg_spec_mgf1_expand
void mgf1_expand(uint8_t *restrict mask, size_t mask_len, const Hash *seeded, size_t length);

// Fills `mask` with MGF1(seed).
#define mgf1 hg_spec_mgf1
void mgf1(uint8_t *restrict mask, size_t mask_len, size_t row, const uint8_t *seed,
    size_t seed_len);

#endif
