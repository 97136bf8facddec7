// Generated from spec/hacspec/src/hash_laned.rs by `make extract`. Do not edit.
//
// SHA-256, SHA-512 or SHAKE of several messages at once, which have one start and one length.
//
// The messages lie padded in *rows*, as the kernels take them: block 0 of every lane, then block 1,
// and so on. A caller changes the few bytes that differ, and runs the rows again.
#ifndef HG_SPEC_HASH_LANED_H
#define HG_SPEC_HASH_LANED_H

#include "bytes.h"
#include "hash.h"
#include "keccak.h"
#include "keccak_kernels.h"
#include "keccak_permutation.h"
#include "prelude.h"
#include "sha2.h"
#include "sha2_kernels.h"

// The most lanes.
#define MAX_LANES ((size_t)8)

// Room for the digest of each lane.
#define DIGESTS_BYTES ((size_t)800)

// Messages side by side.
typedef struct Messages {
    // The padded blocks. For SHAKE each is followed by zeros, up to the length of a state.
    uint8_t rows[1600];
    // Each lane's state before its next block.
    uint8_t before[DIGESTS_BYTES];
    // For SHA-2, each lane's state before its first block.
    uint8_t start[256];
    // How many lanes there are.
    size_t lanes;
    // The length of a block.
    size_t block_bytes;
    // From one lane's block to the next lane's.
    size_t pitch;
    // From one lane's digest to the next lane's.
    size_t digest_pitch;
    // How many bytes the common start has in the first block.
    size_t offset;
    // How many it has in all.
    uint64_t absorbed;
    // How many blocks a padded message has in the rows.
    size_t blocks;
} Messages;

// No messages yet.
#define messages_empty hg_spec_messages_empty
void messages_empty(Messages *restrict result);

// Gives every lane of empty messages the start that `hash` has absorbed. A sponge must not have
// filled a block yet.
#define messages_start hg_spec_messages_start
void messages_start(Messages *restrict m, const Hash *hash);

// The place in the rows of the first lane's byte `at`, counted from the end of the common start.
#define messages_place hg_spec_messages_place
size_t messages_place(const Messages *m, size_t at);

// Writes `size` bytes from byte `at` on, in each of the first `count` lanes. Those of each lane
// start `stride` bytes after the last one's.
#define messages_put hg_spec_messages_put
void messages_put(Messages *restrict m, size_t at, size_t size, const uint8_t *from,
    size_t from_len, size_t stride, size_t count);

// Whether `length` bytes of a lane's own fit in the rows, with any padding.
#define messages_fit hg_spec_messages_fit
bool messages_fit(const Messages *m, size_t length);

// Ends every message after `length` bytes of its own.
#define messages_pad hg_spec_messages_pad
void messages_pad(Messages *restrict m, size_t length);

// The digest of each padded message.
#define messages_hash hg_spec_messages_hash
void messages_hash(uint8_t digests[restrict DIGESTS_BYTES], Messages *restrict m);

// The digests of `count` messages that need not fit. Each has its first `head` bytes in the first
// row, and then its share of `bodies`.
#define messages_hash_long hg_spec_messages_hash_long
void messages_hash_long(uint8_t digests[restrict DIGESTS_BYTES], Messages *restrict m, size_t head,
    const uint8_t *bodies, size_t bodies_len, size_t count);

#endif
