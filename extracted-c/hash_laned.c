// Generated from spec/hacspec/src/hash_laned.rs by `make extract`. Do not edit.
#include "hash_laned.h"

// The length of the states of Ascon in all lanes.
#define ASCON_LANES_BYTES ((size_t)320)

static bool has_shape(const Messages *m, size_t block_bytes, size_t lanes, size_t pitch,
    size_t digest_pitch);

static bool has_kernel(const Messages *m);

static bool compresses_lanes(HashFamily family);

static inline size_t messages_block(const Messages *m, size_t at);

static size_t messages_padding(uint8_t zeros[restrict HASH_MAX_BLOCK_BYTES], const Messages *m,
    size_t length);

static void compress_lanes(uint8_t *restrict next, size_t next_len, HashFamily family, size_t size,
    const uint8_t *states, size_t states_len, const uint8_t *row, size_t row_len);

static void keccak_lanes(uint8_t next[restrict DIGESTS_BYTES],
    uint8_t states[restrict DIGESTS_BYTES], const uint8_t *row, size_t row_len, bool first);

static inline void messages_compress(uint8_t digests[restrict DIGESTS_BYTES], Messages *restrict m,
    size_t row, size_t b, size_t blocks);

static void ascon_squeeze_lanes(uint8_t digests[restrict DIGESTS_BYTES], size_t length);

static void lsh_fold_lanes(uint8_t digests[restrict DIGESTS_BYTES], size_t half);

static inline void messages_output(uint8_t digests[restrict DIGESTS_BYTES], const Messages *m);

static void copy_overlap(uint8_t *restrict to, size_t to_len, size_t to_start, const uint8_t *from,
    size_t from_len, size_t from_start);

// Whether messages have these blocks, lanes and pitches.
static bool has_shape(const Messages *m, size_t block_bytes, size_t lanes, size_t pitch,
    size_t digest_pitch) {
    return m->block_bytes == block_bytes && m->lanes == lanes && m->pitch == pitch &&
        m->digest_pitch == digest_pitch;
}

// Whether messages lie as the kernel of their family takes them.
static bool has_kernel(const Messages *m) {
    if (m->family == HashFamily_Sha2) {
        return has_shape(m, 64, 8, 64, 32) || has_shape(m, 128, 4, 128, 64);
    } else if (m->family == HashFamily_Shake) {
        return has_shape(m, 136, 4, 200, 200) || has_shape(m, 168, 4, 200, 200);
    } else if (m->family == HashFamily_Ascon) {
        return has_shape(m, 8, 8, 8, 64);
    } else if (m->family == HashFamily_ChaCha12) {
        return has_shape(m, 32, 8, 32, 64);
    } else if (m->family == HashFamily_Lsh) {
        return has_shape(m, 128, 8, 128, 64) || has_shape(m, 256, 4, 256, 128);
    } else if (m->family == HashFamily_TandemCham) {
        return has_shape(m, 16, 8, 16, 32);
    } else if (m->family == HashFamily_TandemLea) {
        return has_shape(m, 16, 8, 16, 32);
    } else {
        return false;
    }
}

// Whether `compress_lanes` has a kernel for a family.
static bool compresses_lanes(HashFamily family) {
    const bool tandem = family == HashFamily_TandemCham || family == HashFamily_TandemLea;
    const bool sponge = family == HashFamily_Ascon || family == HashFamily_ChaCha12;
    return family == HashFamily_Sha2 || family == HashFamily_Lsh || tandem || sponge;
}

// Whether `hash` has a kernel, and has absorbed at most `most` bytes.
bool hash_has_lanes(const Hash *hash, uint64_t most) {
    const bool shake = hash->family == HashFamily_Shake && (hash->block_bytes == 136 ||
        hash->block_bytes == 168);
    return (shake || compresses_lanes(hash->family)) && hash->length <= most && hash_leaves(hash,
        hash->length);
}

// Whether messages are as `messages_start` leaves them.
bool messages_started(const Messages *m) {
    return has_kernel(m) && m->output_bytes <= 64 && m->offset < m->block_bytes && m->absorbed <=
        256 && (m->padded || m->block_bytes == 16 || m->block_bytes == 32) && (m->family !=
        HashFamily_Sha2 || (uint64_t)m->offset == block_rest(m->block_bytes, m->absorbed));
}

// How many bytes of each message the rows hold. That is at least 256.
size_t messages_room(const Messages *m) {
    if (m->family == HashFamily_Shake) {
        return (m->block_bytes == 136) ? (size_t)272 : (size_t)336;
    }
    if (m->lanes == 8) {
        return 256;
    } else {
        return 512;
    }
}

// Whether the rows hold `length` bytes of each lane's own.
bool messages_hold(const Messages *m, size_t length) {
    return m->offset <= messages_room(m) && length <= messages_room(m) - m->offset;
}

// Whether the rows hold so many blocks of each message.
bool messages_hold_blocks(const Messages *m, size_t blocks) {
    REQUIRES(m->block_bytes <= HASH_MAX_BLOCK_BYTES);
    return blocks <= 32 && m->block_bytes * blocks <= messages_room(m);
}

// Whether each lane has a word of four bytes in the rows, if the first has it at `place`.
bool messages_hold_word(const Messages *m, size_t place) {
    const size_t last = (m->lanes == 8) ? (7 * m->pitch) : (3 * m->pitch);
    return place < ROWS_BYTES && place + last + 4 <= ROWS_BYTES;
}

// No messages yet.
void messages_empty(Messages *restrict result) {
    memset(result->rows, 0, ROWS_BYTES);
    memset(result->between, 0, DIGESTS_BYTES);
    memset(result->start, 0, 512);
    result->family = HashFamily_Sha2;
    result->padded = false;
    result->lanes = 0;
    result->block_bytes = 0;
    result->pitch = 0;
    result->digest_pitch = 0;
    result->output_bytes = 0;
    result->offset = 0;
    result->absorbed = 0;
    result->blocks = 0;
}

// Gives every lane of empty messages the start that `hash` has absorbed. SHAKE must not have filled a
// block yet.
void messages_start(Messages *restrict m, const Hash *hash, size_t output_bytes) {
    REQUIRES(hash_has_lanes(hash, 256));
    REQUIRES(hash->family != HashFamily_Shake || hash->length == (uint64_t)hash->filled);
    REQUIRES(output_bytes <= 64);
    const size_t size = hash->block_bytes;
    const size_t lanes = hash_lanes(hash);
    const size_t pitch = (hash->family == HashFamily_Shake) ? KECCAK_BYTES : size;
    m->family = hash->family;
    m->padded = hash->padded;
    m->lanes = lanes;
    m->block_bytes = size;
    m->pitch = pitch;
    m->output_bytes = output_bytes;
    m->offset = hash->filled;
    m->absorbed = hash->length;
    if (hash->filled > 0) {
        copy_items(m->rows, ROWS_BYTES, pitch, hash->block, HASH_MAX_BLOCK_BYTES, 0, hash->filled,
            lanes);
    }
    if (hash->family == HashFamily_Shake) {
        m->digest_pitch = KECCAK_BYTES;
    } else if (hash->family == HashFamily_Ascon) {
        m->digest_pitch = 64;
        for (size_t word = 0; word < 5; word++) {
            copy_items(m->start + 64 * word, 512 - 64 * word, 8, hash->state + 8 * word,
                KECCAK_BYTES - 8 * word, 0, 8, 8);
        }
    } else {
        // The state of SHA-2 and of LSH is half a block, and that of the others two blocks.
        const size_t state_bytes = (size >= 64) ? (size / 2) : (2 * size);
        m->digest_pitch = state_bytes;
        copy_items(m->start, 512, state_bytes, hash->state, KECCAK_BYTES, 0, state_bytes, lanes);
    }
}

// The block that holds byte `at`, counted from the end of the common start. Most are in the first two.
static inline size_t messages_block(const Messages *m, size_t at) {
    REQUIRES(m->block_bytes > 0);
    const size_t own = m->offset + at;
    if (own < 2 * m->block_bytes) {
        return (size_t)(own >= m->block_bytes);
    } else {
        return own / m->block_bytes;
    }
}

// The place of the first lane's byte `at` in the rows.
size_t messages_place(const Messages *m, size_t at) {
    REQUIRES(messages_started(m) && messages_hold(m, at + 4));
    return m->offset + at + messages_block(m, at) * (m->lanes * m->pitch - m->block_bytes);
}

// Writes `size` bytes from byte `at` on, in each of the first `count` lanes. Those of each lane
// start `stride` bytes after the last one's.
void messages_put(Messages *restrict m, size_t at, size_t size, const uint8_t *from,
    size_t from_len, size_t stride, size_t count) {
    REQUIRES(messages_started(m) && messages_hold(m, at + size));
    REQUIRES(count > 0 && count <= m->lanes && stride * (count - 1) + size <= from_len);
    const size_t pitch = m->pitch;
    const size_t block_bytes = m->block_bytes;
    if (m->offset + at + size <= block_bytes) {
        const size_t start = m->offset + at;
        copy_items(m->rows + start, ROWS_BYTES - start, pitch, from, from_len, stride, size, count);
        return;
    }
    const size_t row_bytes = m->lanes * pitch;
    const size_t first = messages_block(m, at);
    size_t within = m->offset + at - block_bytes * first;
    size_t done = 0;
    for (size_t block = first; block < first + size; block++) {
        const size_t piece = min_length(size - done, block_bytes - within);
        const size_t place = row_bytes * block + within;
        copy_items(m->rows + place, ROWS_BYTES - place, pitch, from + done, from_len - done,
            stride, piece, count);
        done += piece;
        within = 0;
        if (done == size) {
            return;
        }
    }
}

// Turns zeros into the padding after `length` bytes of a lane's own, and gives its length.
static size_t messages_padding(uint8_t zeros[restrict HASH_MAX_BLOCK_BYTES], const Messages *m,
    size_t length) {
    REQUIRES(messages_started(m) && length <= 2 * MAX_ITEM_BYTES);
    if (!m->padded) {
        return 0;
    }
    const size_t filled = m->offset + length - m->block_bytes * messages_block(m, length);
    return hash_padding(zeros, m->family, m->block_bytes, filled, m->absorbed + (uint64_t)length);
}

// Ends every message after `length` bytes of its own, and says whether they fit in the rows. Without
// padding, messages that do not fit must be whole blocks. Up to 224 bytes always fit, or 256 in four lanes.
bool messages_pad(Messages *restrict m, size_t length) {
    REQUIRES(messages_started(m) && length <= 2 * MAX_ITEM_BYTES);
    REQUIRES(m->padded || messages_hold(m, length) ||
        block_rest(m->block_bytes, (uint64_t)(m->offset + length)) == 0);
    uint8_t padding[HASH_MAX_BLOCK_BYTES];
    memset(padding, 0, HASH_MAX_BLOCK_BYTES);
    const size_t count = messages_padding(padding, m, length);
    const size_t lanes = m->lanes;
    m->blocks = messages_block(m, length + count);
    const bool fit = m->blocks * lanes * m->pitch <= ROWS_BYTES;
    if (fit) {
        messages_put(m, length, count, padding, HASH_MAX_BLOCK_BYTES, 0, lanes);
    }
    return fit;
}

// Takes the state of each lane through its block of `size` bytes.
static void compress_lanes(uint8_t *restrict next, size_t next_len, HashFamily family, size_t size,
    const uint8_t *states, size_t states_len, const uint8_t *row, size_t row_len) {
    REQUIRES(compresses_lanes(family) && has_block(family, size));
    REQUIRES(next_len >= 512 && states_len >= 512);
    REQUIRES(row_len >= ((family ==
        HashFamily_Lsh) ? (size_t)1024 : ((size == 128) ? (size_t)512 : (8 * size))));
    if (family == HashFamily_Sha2 && size == 64) {
        sha256_x8(next, states, row);
    } else if (family == HashFamily_Sha2) {
        sha512_x4(next, states, row);
    } else if (family == HashFamily_Ascon) {
        ascon_x8(next, states, row);
    } else if (family == HashFamily_ChaCha12) {
        chacha12_x8(next, states, row);
    } else if (family == HashFamily_TandemCham) {
        tandem_dm_cham_x8(next, states, row);
    } else if (family == HashFamily_TandemLea) {
        tandem_dm_lea_x8(next, states, row);
    } else if (size == 128) {
        lsh256_x8(next, states, row);
    } else {
        lsh512_x4(next, states, row);
    }
}

// The same for SHAKE, whose first states are its first row. This changes `states`.
static void keccak_lanes(uint8_t next[restrict DIGESTS_BYTES],
    uint8_t states[restrict DIGESTS_BYTES], const uint8_t *row, size_t row_len, bool first) {
    REQUIRES(row_len >= DIGESTS_BYTES);
    if (first) {
        keccak_x4(next, row);
    } else {
        xor_bytes(states, DIGESTS_BYTES, row, DIGESTS_BYTES);
        keccak_x4(next, states);
    }
}

// Takes the lanes through block `b` of `blocks`, which lies in `row`. The states pass to and fro between
// `digests` and `m.between`, and end in `digests`.
static inline void messages_compress(uint8_t digests[restrict DIGESTS_BYTES], Messages *restrict m,
    size_t row, size_t b, size_t blocks) {
    REQUIRES(messages_started(m) && messages_hold_blocks(m, row + 1));
    const HashFamily family = m->family;
    const size_t size = m->block_bytes;
    const uint8_t *own = m->rows + m->lanes * m->pitch * row;
    const size_t own_len = ROWS_BYTES - m->lanes * m->pitch * row;
    if ((blocks - b) % 2 == 1) {
        if (family == HashFamily_Shake) {
            keccak_lanes(digests, m->between, own, own_len, b == 0);
        } else if (b == 0) {
            compress_lanes(digests, DIGESTS_BYTES, family, size, m->start, 512, own, own_len);
        } else {
            compress_lanes(digests, DIGESTS_BYTES, family, size, m->between, DIGESTS_BYTES, own,
                own_len);
        }
    } else if (family == HashFamily_Shake) {
        keccak_lanes(m->between, digests, own, own_len, b == 0);
    } else if (b == 0) {
        compress_lanes(m->between, DIGESTS_BYTES, family, size, m->start, 512, own, own_len);
    } else {
        compress_lanes(m->between, DIGESTS_BYTES, family, size, digests, DIGESTS_BYTES, own,
            own_len);
    }
}

// Turns the last states of Ascon into `length` bytes for each lane.
static void ascon_squeeze_lanes(uint8_t digests[restrict DIGESTS_BYTES], size_t length) {
    REQUIRES(length <= 64);
    uint8_t zeros[64];
    memset(zeros, 0, 64);
    uint8_t even[ASCON_LANES_BYTES];
    memcpy(even, digests, ASCON_LANES_BYTES);
    uint8_t odd[ASCON_LANES_BYTES];
    memset(odd, 0, ASCON_LANES_BYTES);
    for (size_t word = 0; word < (length + 7) / 8; word++) {
        if (word % 2 == 1) {
            ascon_x8(odd, even, zeros);
            copy_items(digests + 8 * word, DIGESTS_BYTES - 8 * word, 64, odd, ASCON_LANES_BYTES, 8,
                8, 8);
        } else {
            if (word > 0) {
                ascon_x8(even, odd, zeros);
            }
            copy_items(digests + 8 * word, DIGESTS_BYTES - 8 * word, 64, even, ASCON_LANES_BYTES,
                8, 8, 8);
        }
    }
    secret_wipe(odd, sizeof odd);
    secret_wipe(even, sizeof even);
}

// Turns the last states of LSH into digests, each in the first half of its state.
static void lsh_fold_lanes(uint8_t digests[restrict DIGESTS_BYTES], size_t half) {
    REQUIRES(half == 32 || half == 64);
    uint8_t upper[32];
    memset(upper, 0, 32);
    for (size_t k = 0; k < 8; k++) {
        const size_t at = 64 * k - 32 * (k % 2) * (half / 64);
        copy_short(upper, 32, 0, digests, DIGESTS_BYTES, at + half, 32);
        xor_bytes(digests + at, 32, upper, 32);
    }
    secret_wipe(upper, sizeof upper);
}

// Turns the last states into digests, where they do not start with them.
static inline void messages_output(uint8_t digests[restrict DIGESTS_BYTES], const Messages *m) {
    REQUIRES(messages_started(m));
    if (m->family == HashFamily_Ascon) {
        ascon_squeeze_lanes(digests, m->output_bytes);
    } else if (m->family == HashFamily_Lsh) {
        lsh_fold_lanes(digests, m->digest_pitch / 2);
    }
}

// The digest of each padded message.
void messages_hash(uint8_t digests[restrict DIGESTS_BYTES], Messages *restrict m) {
    REQUIRES(messages_started(m) && messages_hold_blocks(m, m->blocks));
    const size_t blocks = m->blocks;
    for (size_t b = 0; b < blocks; b++) {
        messages_compress(digests, m, b, b, blocks);
    }
    messages_output(digests, m);
}

// Copies what two strings have in common, which start at these places of one message.
static void copy_overlap(uint8_t *restrict to, size_t to_len, size_t to_start, const uint8_t *from,
    size_t from_len, size_t from_start) {
    REQUIRES(to_start <= 2 * MAX_ITEM_BYTES && from_start <= 2 * MAX_ITEM_BYTES);
    const size_t start = max_length(to_start, from_start);
    const size_t end = min_length(to_start + to_len, from_start + from_len);
    if (start < end) {
        copy_short(to, to_len, start - to_start, from, from_len, start - from_start, end - start);
    }
}

// The digests of `count` messages that need not fit. Each has its first `head` bytes in the rows,
// and then its share of `bodies`.
void messages_hash_long(uint8_t digests[restrict DIGESTS_BYTES], Messages *restrict m, size_t head,
    const uint8_t *bodies, size_t bodies_len, size_t count) {
    REQUIRES(count > 0 && count <= m->lanes && bodies_len % count == 0 && head > 0);
    REQUIRES(messages_started(m) && m->offset + head <= 64 && bodies_len / count <= MAX_ITEM_BYTES);
    const size_t size = bodies_len / count;
    uint8_t padding[HASH_MAX_BLOCK_BYTES];
    memset(padding, 0, HASH_MAX_BLOCK_BYTES);
    const size_t padding_bytes = messages_padding(padding, m, head + size);
    const size_t start = m->offset + head;
    const size_t block_bytes = m->block_bytes;
    const size_t blocks = messages_block(m, head + size + padding_bytes);
    const size_t free_row = messages_block(m, head - 1) + 1;
    for (size_t b = 0; b < blocks; b++) {
        const size_t row = min_length(b, free_row);
        for (size_t lane = 0; lane < count; lane++) {
            const size_t place = m->pitch * (m->lanes * row + lane);
            uint8_t *block = m->rows + place;
            const size_t block_len = block_bytes;
            copy_overlap(block, block_len, block_bytes * b, bodies + size * lane, size, start);
            copy_overlap(block, block_len, block_bytes * b, padding, padding_bytes, start + size);
        }
        messages_compress(digests, m, row, b, blocks);
    }
    messages_output(digests, m);
}
