// Generated from spec/hacspec/src/hash_laned.rs by `make extract`. Do not edit.
//
// One hash function of several messages at once, which have one start and one length.
//
// The messages lie padded in *rows*, as the kernels take them: block 0 of every lane, then block 1,
// and so on. A caller changes the few bytes that differ, and runs the rows again.
#ifndef HG_SPEC_HASH_LANED_H
#define HG_SPEC_HASH_LANED_H

#include "ascon_kernels.h"
#include "bytes.h"
#include "chacha12_kernels.h"
#include "compression.h"
#include "hash.h"
#include "keccak_kernels.h"
#include "keccak_permutation.h"
#include "lsh_kernels.h"
#include "prelude.h"
#include "sha2_kernels.h"
#include "tandem_dm.h"
#include "tweak.h"

// The most lanes.
#define MAX_LANES ((size_t)8)

// Room for the state, or the digest, of each lane.
#define DIGESTS_BYTES ((size_t)800)

// Room for the rows: two of the longest.
#define ROWS_BYTES ((size_t)2048)

// Messages side by side.
typedef struct Messages {
    // The padded blocks. For SHAKE each is followed by zeros, up to the length of a state.
    uint8_t rows[ROWS_BYTES];
    // Each lane's state, after every other block.
    uint8_t between[DIGESTS_BYTES];
    // Each lane's state before its first block. SHAKE needs none.
    uint8_t start[512];
    // How the hash is built.
    HashFamily family;
    // Whether it pads.
    bool padded;
    // How many lanes there are.
    size_t lanes;
    // The length of a block.
    size_t block_bytes;
    // From one lane's block to the next lane's.
    size_t pitch;
    // From one lane's digest to the next lane's.
    size_t digest_pitch;
    // How much of each digest is wanted.
    size_t output_bytes;
    // How many bytes the common start has in the first block.
    size_t offset;
    // How many it has in all.
    uint64_t absorbed;
    // How many blocks a padded message has in the rows.
    size_t blocks;
} Messages;

// Whether `hash` has a kernel, and has absorbed at most `most` bytes.
#define hash_has_lanes hg_spec_hash_has_lanes
bool hash_has_lanes(const Hash *hash, uint64_t most);

// Whether messages are as `messages_start` leaves them.
#define messages_started hg_spec_messages_started
bool messages_started(const Messages *m);

// How many bytes of each message the rows hold. That is at least 256.
#define messages_room hg_spec_messages_room
size_t messages_room(const Messages *m);

// Whether the rows hold `length` bytes of each lane's own.
#define messages_hold hg_spec_messages_hold
bool messages_hold(const Messages *m, size_t length);

// Whether the rows hold so many blocks of each message.
#define messages_hold_blocks hg_spec_messages_hold_blocks
bool messages_hold_blocks(const Messages *m, size_t blocks);

// Whether each lane has a word of four bytes in the rows, if the first has it at `place`.
#define messages_hold_word hg_spec_messages_hold_word
bool messages_hold_word(const Messages *m, size_t place);

// No messages yet.
#define messages_empty hg_spec_messages_empty
void messages_empty(Messages *restrict result);

// How many lanes the kernel of a hash has.
static inline size_t hash_lanes(const Hash *hash) {
    const size_t widest = (hash->family == HashFamily_Lsh) ? (size_t)128 : (size_t)64;
    if (hash->block_bytes <= widest) {
        return 8;
    } else {
        return 4;
    }
}

// Gives every lane of empty messages the start that `hash` has absorbed. SHAKE must not have filled a
// block yet.
#define messages_start hg_spec_messages_start
void messages_start(Messages *restrict m, const Hash *hash, size_t output_bytes);

// The place of the first lane's byte `at` in the rows.
#define messages_place hg_spec_messages_place
size_t messages_place(const Messages *m, size_t at);

// Writes `size` bytes from byte `at` on, in each of the first `count` lanes. Those of each lane
// start `stride` bytes after the last one's.
#define messages_put hg_spec_messages_put
void messages_put(Messages *restrict m, size_t at, size_t size, const uint8_t *from,
    size_t from_len, size_t stride, size_t count);

// Ends every message after `length` bytes of its own, and says whether they fit in the rows. Without
// padding, messages that do not fit must be whole blocks. Up to 224 bytes always fit, or 256 in four lanes.
#define messages_pad hg_spec_messages_pad
bool messages_pad(Messages *restrict m, size_t length);

// The digest of each padded message.
#define messages_hash hg_spec_messages_hash
void messages_hash(uint8_t digests[restrict DIGESTS_BYTES], Messages *restrict m);

// The digests of `count` messages that need not fit. Each has its first `head` bytes in the rows,
// and then its share of `bodies`.
#define messages_hash_long hg_spec_messages_hash_long
void messages_hash_long(uint8_t digests[restrict DIGESTS_BYTES], Messages *restrict m, size_t head,
    const uint8_t *bodies, size_t bodies_len, size_t count);

#endif
