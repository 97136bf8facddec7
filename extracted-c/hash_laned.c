// Generated from spec/hacspec/src/hash_laned.rs by `make extract`. Do not edit.
#include "hash_laned.h"

// The longest padding.
#define PADDING_BYTES ((size_t)168)

static size_t messages_padding(uint8_t zeros[restrict PADDING_BYTES], const Messages *m,
    size_t length);

static void sha2_lanes(uint8_t next[restrict DIGESTS_BYTES], size_t size,
    const uint8_t states[256], const uint8_t blocks[512]);

static void messages_compress(uint8_t digests[restrict DIGESTS_BYTES], Messages *restrict m,
    size_t row, bool first);

static void copy_overlap(uint8_t *restrict to, size_t to_len, size_t to_start, const uint8_t *from,
    size_t from_len, size_t from_start);

// No messages yet.
void messages_empty(Messages *restrict result) {
    memset(result->rows, 0, 1600);
    memset(result->before, 0, DIGESTS_BYTES);
    memset(result->start, 0, 256);
    result->lanes = 0;
    result->block_bytes = 0;
    result->pitch = 0;
    result->digest_pitch = 0;
    result->offset = 0;
    result->absorbed = 0;
    result->blocks = 0;
}

// Gives every lane of empty messages the start that `hash` has absorbed. A sponge must not have
// filled a block yet.
void messages_start(Messages *restrict m, const Hash *hash) {
    REQUIRES(hash->family != HashFamily_Sha3);
    if (hash->family == HashFamily_Sha2) {
        const size_t size = hash->sha2.block_bytes;
        m->lanes = (size == 64) ? (size_t)8 : (size_t)4;
        m->block_bytes = size;
        m->pitch = size;
        m->digest_pitch = size / 2;
        m->offset = (size_t)hash->sha2.length & (size - 1);
        m->absorbed = hash->sha2.length;
        for (size_t lane = 0, lane_end = m->lanes; lane < lane_end; lane++) {
            copy_short(m->start, 256, size / 2 * lane, hash->sha2.state, 64, 0, size / 2);
            if (m->offset > 0) {
                copy_short(m->rows, 1600, size * lane, hash->sha2.block, 128, 0, m->offset);
            }
        }
    } else {
        m->lanes = 4;
        m->block_bytes = hash->sponge.rate;
        m->pitch = KECCAK_BYTES;
        m->digest_pitch = KECCAK_BYTES;
        m->offset = hash->sponge.position;
        for (size_t lane = 0; lane < 4; lane++) {
            copy_short(m->rows, 1600, KECCAK_BYTES * lane, hash->sponge.state, KECCAK_BYTES, 0,
                m->offset);
        }
    }
}

// The place in the rows of the first lane's byte `at`, counted from the end of the common start.
size_t messages_place(const Messages *m, size_t at) {
    const size_t own = m->offset + at;
    const size_t block = (size_t)(own >= m->block_bytes) + (size_t)(own >= 2 * m->block_bytes);
    return own + block * (m->lanes * m->pitch - m->block_bytes);
}

// Writes `size` bytes from byte `at` on, in each of the first `count` lanes. Those of each lane
// start `stride` bytes after the last one's.
void messages_put(Messages *restrict m, size_t at, size_t size, const uint8_t *from,
    size_t from_len, size_t stride, size_t count) {
    REQUIRES(count <= m->lanes && m->offset + at + size <= 3 * m->block_bytes);
    const size_t pitch = m->pitch;
    if (m->offset + at + size <= m->block_bytes) {
        const size_t start = m->offset + at;
        copy_items(m->rows + start, 1600 - start, pitch, from, from_len, stride, size, count);
        return;
    }
    size_t done = 0;
    for (size_t block = 0; block < 3; block++) {
        const size_t end = m->block_bytes * (block + 1);
        if (done < size && m->offset + at + done < end) {
            const size_t piece = min_length(size - done, end - (m->offset + at + done));
            const size_t place = messages_place(m, at + done);
            copy_items(m->rows + place, 1600 - place, pitch, from + done, from_len - done, stride,
                piece, count);
            done += piece;
        }
    }
}

// Turns zeros into the padding after `length` bytes of a lane's own, and gives its length.
static size_t messages_padding(uint8_t zeros[restrict PADDING_BYTES], const Messages *m,
    size_t length) {
    if (m->pitch != KECCAK_BYTES) {
        return sha2_padding(zeros, PADDING_BYTES, m->block_bytes, m->absorbed + (uint64_t)length);
    }
    const size_t count = m->block_bytes - (m->offset + length) % m->block_bytes;
    zeros[0] = SHAKE_SUFFIX;
    zeros[count - 1] = (uint8_t)(zeros[count - 1] ^ 0x80);
    return count;
}

// Whether `length` bytes of a lane's own fit in the rows, with any padding.
bool messages_fit(const Messages *m, size_t length) {
    const size_t blocks = (m->pitch == KECCAK_BYTES) ? (size_t)2 : (size_t)3;
    const size_t least = (m->pitch == KECCAK_BYTES) ? (size_t)1 : (1 + m->block_bytes / 8);
    return m->offset + length + least <= blocks * m->block_bytes;
}

// Ends every message after `length` bytes of its own.
void messages_pad(Messages *restrict m, size_t length) {
    REQUIRES(messages_fit(m, length));
    uint8_t padding[PADDING_BYTES];
    memset(padding, 0, PADDING_BYTES);
    const size_t count = messages_padding(padding, m, length);
    const size_t lanes = m->lanes;
    messages_put(m, length, count, padding, PADDING_BYTES, 0, lanes);
    m->blocks = (m->offset + length + count) / m->block_bytes;
}

// One block of this size in each lane.
static void sha2_lanes(uint8_t next[restrict DIGESTS_BYTES], size_t size,
    const uint8_t states[256], const uint8_t blocks[512]) {
    if (size == 64) {
        sha256_x8(next, states, blocks);
    } else {
        sha512_x4(next, states, blocks);
    }
}

// Takes `digests` through the blocks in one row. The first block ignores what they held.
static void messages_compress(uint8_t digests[restrict DIGESTS_BYTES], Messages *restrict m,
    size_t row, bool first) {
    if (m->pitch == KECCAK_BYTES) {
        if (first) {
            keccak_x4(digests, m->rows + 800 * row);
        } else {
            memmove(m->before, digests, DIGESTS_BYTES);
            xor_bytes(m->before, DIGESTS_BYTES, m->rows + 800 * row, 800);
            keccak_x4(digests, m->before);
        }
        return;
    }
    const uint8_t *blocks = m->rows + 512 * row;
    if (first) {
        sha2_lanes(digests, m->block_bytes, m->start, blocks);
    } else {
        memcpy(m->before, digests, 256);
        sha2_lanes(digests, m->block_bytes, m->before, blocks);
    }
}

// The digest of each padded message.
void messages_hash(uint8_t digests[restrict DIGESTS_BYTES], Messages *restrict m) {
    for (size_t row = 0, row_end = m->blocks; row < row_end; row++) {
        messages_compress(digests, m, row, row == 0);
    }
}

// Copies what two strings have in common, which start at these places of one message.
static void copy_overlap(uint8_t *restrict to, size_t to_len, size_t to_start, const uint8_t *from,
    size_t from_len, size_t from_start) {
    const size_t start = max_length(to_start, from_start);
    const size_t end = min_length(to_start + to_len, from_start + from_len);
    if (start < end) {
        memcpy(to + (start - to_start), from + (start - from_start),
            end - to_start - (start - to_start));
    }
}

// The digests of `count` messages that need not fit. Each has its first `head` bytes in the first
// row, and then its share of `bodies`.
void messages_hash_long(uint8_t digests[restrict DIGESTS_BYTES], Messages *restrict m, size_t head,
    const uint8_t *bodies, size_t bodies_len, size_t count) {
    REQUIRES(count > 0 && count <= m->lanes && bodies_len % count == 0 && m->offset + head <=
        m->block_bytes);
    const size_t size = bodies_len / count;
    uint8_t padding[PADDING_BYTES];
    memset(padding, 0, PADDING_BYTES);
    const size_t padding_bytes = messages_padding(padding, m, head + size);
    const size_t start = m->offset + head;
    const size_t block_bytes = m->block_bytes;
    for (size_t b = 0; b < (start + size + padding_bytes) / block_bytes; b++) {
        const size_t row = min_length(b, 1);
        for (size_t lane = 0; lane < count; lane++) {
            const size_t place = m->pitch * (m->lanes * row + lane);
            uint8_t *block = m->rows + place;
            const size_t block_len = block_bytes;
            copy_overlap(block, block_len, block_bytes * b, bodies + size * lane, size, start);
            copy_overlap(block, block_len, block_bytes * b, padding, padding_bytes, start + size);
        }
        messages_compress(digests, m, row, b == 0);
    }
}
