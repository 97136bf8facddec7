// Generated from spec/hacspec/src/keyfile.rs by `make extract`. Do not edit.
//
// The hashes of a key file, and the rule that reads a range of indices from its two slots.
// `docs/state.md` has the whole layout.
#ifndef HG_SPEC_KEYFILE_H
#define HG_SPEC_KEYFILE_H

#include "bytes.h"
#include "prelude.h"
#include "shake256.h"

// The length of a checksum or a fingerprint.
#define KEYFILE_HASH_BYTES ((size_t)32)

// The length of the random name that tells one key file from another of the same key.
#define KEYFILE_ID_BYTES ((size_t)16)

// The length of LE64(next) ‖ LE64(end) ‖ checksum.
#define KEYFILE_SLOT_BYTES (16 + KEYFILE_HASH_BYTES)

// The indices that a key may still sign at: next ≤ i < end.
typedef struct IndexRange {
    // The lowest of them.
    uint64_t next;
    // One more than the highest. The key is spent when next ≥ end.
    uint64_t end;
} IndexRange;

// The checksum of the part of a key file that never changes. It finds damage, not tampering.
#define keyfile_header_checksum hg_spec_keyfile_header_checksum
void keyfile_header_checksum(uint8_t result[restrict KEYFILE_HASH_BYTES], const uint8_t *header,
    size_t header_len);

// A short name for a public key: the hash of the algorithm's name, a zero byte and the raw key.
// `name` includes that zero byte.
#define key_fingerprint hg_spec_key_fingerprint
void key_fingerprint(uint8_t result[restrict KEYFILE_HASH_BYTES], const uint8_t *name,
    size_t name_len, const uint8_t *pk, size_t pk_len);

// The slot that records `range` in the key file named `id`.
#define keyfile_slot hg_spec_keyfile_slot
void keyfile_slot(uint8_t result[restrict KEYFILE_SLOT_BYTES], const uint8_t id[KEYFILE_ID_BYTES],
    const IndexRange *range);

// Says whether a slot is valid, and if so narrows `range` to the higher next and the lower end.
// Loading starts from the range of all indices and applies this to both slots.
#define keyfile_narrow hg_spec_keyfile_narrow
bool keyfile_narrow(IndexRange *restrict range, const uint8_t id[KEYFILE_ID_BYTES],
    const uint8_t slot[KEYFILE_SLOT_BYTES]);

#endif
