// Generated from spec/hacspec/src/k2sn_laned.rs by `make extract`. Do not edit.
#include "k2sn_laned.h"

// Where u, the last word of the nonce, stands in a ChaCha20 input.
#define INPUT_U (CHACHA20_INPUT_WORDS - 1)

// What one lane of chacha20_blocks2_x8 yields.
#define TWO_BLOCKS (2 * CHACHA20_BLOCK_BYTES)

// Up to this many nodes, it is cheaper to spread each one's stream over all lanes.
#define FEW_NODES ((size_t)4)

// (l, u) of the L-tree's last seven nodes, and of an idle lane.
static const uint32_t LTREE_TOP[LANE_COUNT][2] = {
    {6, 0},
    {6, 1},
    {6, 2},
    {6, 3},
    {7, 0},
    {7, 1},
    {8, 0},
    {8, 0},
};

static void chacha20_input_x8(Lanes input[restrict CHACHA20_INPUT_WORDS], const uint8_t key[32],
    const uint8_t nonce[12]);

static void ksn_x_input(Lanes input[restrict CHACHA20_INPUT_WORDS], const Instance *instance,
    uint32_t i);

static void ksn_x_x8(Lanes x[restrict 32], Lanes input[restrict CHACHA20_INPUT_WORDS],
    const uint8_t seeds[KSN_SEEDS_BYTES], const uint16_t *positions, size_t positions_len);

static void k2sn_node_streams(Lanes s[restrict 336], const Instance *instance, K2snType kind,
    uint32_t l, uint32_t i, uint32_t first, size_t count);

static void k2sn_t_x8(Lanes packed[restrict 18], const Lanes s[336], Lanes children[restrict 36]);

// The same key and nonce in every lane, with the counter at 0.
static void chacha20_input_x8(Lanes input[restrict CHACHA20_INPUT_WORDS], const uint8_t key[32],
    const uint8_t nonce[12]) {
    uint32_t words[CHACHA20_INPUT_WORDS];
    chacha20_input(words, key, 0, nonce);
    for (size_t w = 0; w < CHACHA20_INPUT_WORDS; w++) {
        uint32_t value1_[LANE_COUNT];
        for (size_t k2_ = 0; k2_ < LANE_COUNT; k2_++) {
            value1_[k2_] = words[w];
        }
        memcpy(input[w], value1_, LANE_COUNT * sizeof(uint32_t));
        secret_wipe(value1_, sizeof value1_);
    }
    secret_wipe(words, sizeof words);
}

// One key stream, with each lane two blocks ahead of its neighbour.
void key_stream_laned(uint8_t *restrict stream, size_t stream_len, const uint8_t key[32],
    const uint8_t nonce[12]) {
    REQUIRES(stream_len % 4 == 0);
    ALIGNED Lanes input[CHACHA20_INPUT_WORDS];
    memset(input, 0, CHACHA20_INPUT_WORDS * sizeof(Lanes));
    ALIGNED Lanes blocks[32];
    memset(blocks, 0, 32 * sizeof(Lanes));
    chacha20_input_x8(input, key, nonce);
    for (size_t piece = 0; piece < (stream_len + TWO_BLOCKS - 1) / TWO_BLOCKS; piece++) {
        if (piece % LANE_COUNT == 0) {
            for (size_t lane = 0; lane < LANE_COUNT; lane++) {
                input[CHACHA20_COUNTER][lane] = 2 * (uint32_t)(piece + lane);
            }
            chacha20_blocks2_x8(blocks, (const Lanes *)input);
        }
        const size_t start = TWO_BLOCKS * piece;
        const size_t end = min_length(start + TWO_BLOCKS, stream_len);
        lane_get(stream + start, end - start, (const Lanes *)blocks, 32, piece % LANE_COUNT);
    }
    secret_wipe(blocks, sizeof blocks);
    secret_wipe(input, sizeof input);
}

// The input of ksn_x_x8 for key i, before it has seeds and positions.
static void ksn_x_input(Lanes input[restrict CHACHA20_INPUT_WORDS], const Instance *instance,
    uint32_t i) {
    uint8_t nonce[12];
    k2sn_nonce(nonce, instance, K2snType_Expansion, 0, i, 0);
    lanes_fill(input + (CHACHA20_COUNTER + 1), CHACHA20_INPUT_WORDS - (CHACHA20_COUNTER + 1),
        nonce, 12);
}

// The secrets x_ij for up to eight positions j, one in each lane.
static void ksn_x_x8(Lanes x[restrict 32], Lanes input[restrict CHACHA20_INPUT_WORDS],
    const uint8_t seeds[KSN_SEEDS_BYTES], const uint16_t *positions, size_t positions_len) {
    REQUIRES(positions_len <= LANE_COUNT);
    size_t starts[LANE_COUNT];
    memset(starts, 0, LANE_COUNT * sizeof(size_t));
    for (size_t lane = 0; lane < positions_len; lane++) {
        starts[lane] = SEED_BYTES * (size_t)positions[lane];
        input[INPUT_U][lane] = (uint32_t)positions[lane];
    }
    lanes_gather(input, CHACHA20_COUNTER, seeds, KSN_SEEDS_BYTES, starts);
    chacha20_blocks2_x8(x, (const Lanes *)input);
}

// The laned form of ksn_public_values.
void ksn_public_values_laned(uint8_t y[restrict KSN_Y_BYTES], const Instance *instance,
    const uint8_t a[KSN_SIGMA_BYTES], const uint8_t seeds[KSN_SEEDS_BYTES], uint32_t i,
    const uint16_t *positions, size_t positions_len) {
    REQUIRES(positions_len <= CFF_T);
    ALIGNED Lanes key[512];
    memset(key, 0, 512 * sizeof(Lanes));
    ALIGNED Lanes input[CHACHA20_INPUT_WORDS];
    memset(input, 0, CHACHA20_INPUT_WORDS * sizeof(Lanes));
    ksn_x_input(input, instance, i);
    ALIGNED Lanes x[32];
    memset(x, 0, 32 * sizeof(Lanes));
    ALIGNED Lanes packed[18];
    memset(packed, 0, 18 * sizeof(Lanes));
    swifft16_widen(key, a);
    for (size_t group = 0; group < (positions_len + LANE_COUNT - 1) / LANE_COUNT; group++) {
        const size_t done = LANE_COUNT * group;
        const size_t count = min_length(LANE_COUNT, positions_len - done);
        ksn_x_x8(x, input, seeds, positions + done, count);
        swifft16_x8(packed, (const Lanes *)key, (const Lanes *)x);
        size_t starts[LANE_COUNT];
        memset(starts, 0, LANE_COUNT * sizeof(size_t));
        for (size_t lane = 0; lane < count; lane++) {
            starts[lane] = K2SN_NODE_BYTES * (size_t)positions[done + lane];
        }
        lanes_scatter(y, KSN_Y_BYTES, (const Lanes *)packed, 18, starts, count);
    }
    secret_wipe(x, sizeof x);
    secret_wipe(input, sizeof input);
}

// The laned form of ksn_sigma.
void ksn_sigma_laned(uint8_t sigma[restrict KSN_SIGMA_BYTES], const Instance *instance,
    const uint8_t seeds[KSN_SEEDS_BYTES], uint32_t i, const uint16_t *positions,
    size_t positions_len) {
    REQUIRES(positions_len < 256);
    ALIGNED Lanes input[CHACHA20_INPUT_WORDS];
    memset(input, 0, CHACHA20_INPUT_WORDS * sizeof(Lanes));
    ksn_x_input(input, instance, i);
    ALIGNED Lanes x[32];
    memset(x, 0, 32 * sizeof(Lanes));
    // In each lane, byte k of counts[8w + b] counts the secrets with bit b set in byte 4w + k.
    ALIGNED Lanes counts[256];
    memset(counts, 0, 256 * sizeof(Lanes));
    for (size_t group = 0; group < (positions_len + LANE_COUNT - 1) / LANE_COUNT; group++) {
        const size_t done = LANE_COUNT * group;
        const size_t count = min_length(LANE_COUNT, positions_len - done);
        ksn_x_x8(x, input, seeds, positions + done, count);
        // Idle lanes count nothing.
        Lanes ones;
        memset(ones, 0, LANE_COUNT * sizeof(uint32_t));
        for (size_t lane = 0; lane < count; lane++) {
            ones[lane] = 0x1010101;
        }
        for (size_t p = 0; p < KSN_SIGMA_BYTES / 4; p++) {
            for (size_t lane = 0; lane < LANE_COUNT; lane++) {
                counts[p][lane] += (x[p / 8][lane] >> (p % 8)) & ones[lane];
            }
        }
    }
    for (size_t p = 0; p < KSN_SIGMA_BYTES / 4; p++) {
        uint32_t sum = 0;
        for (size_t lane = 0; lane < LANE_COUNT; lane++) {
            sum += counts[p][lane];
        }
        for (size_t k = 0; k < 4; k++) {
            sigma[32 * (p / 8) + 8 * k + p % 8] = (uint8_t)(sum >> (8 * k));
        }
    }
    secret_wipe(counts, sizeof counts);
    secret_wipe(x, sizeof x);
    secret_wipe(input, sizeof input);
}

// The streams of `count` nodes from u = `first` on, one in each lane.
static void k2sn_node_streams(Lanes s[restrict 336], const Instance *instance, K2snType kind,
    uint32_t l, uint32_t i, uint32_t first, size_t count) {
    REQUIRES(count <= LANE_COUNT);
    if (count <= FEW_NODES) {
        uint8_t stream[K2SN_NODE_STREAM_BYTES];
        memset(stream, 0, K2SN_NODE_STREAM_BYTES);
        for (size_t lane = 0; lane < count; lane++) {
            uint8_t nonce[12];
            k2sn_nonce(nonce, instance, kind, l, i, first + (uint32_t)lane);
            key_stream_laned(stream, K2SN_NODE_STREAM_BYTES, instance->public_seed, nonce);
            lane_put(s, 336, lane, stream, K2SN_NODE_STREAM_BYTES);
        }
    } else {
        uint8_t nonce[12];
        k2sn_nonce(nonce, instance, kind, l, i, first);
        ALIGNED Lanes input[CHACHA20_INPUT_WORDS];
        memset(input, 0, CHACHA20_INPUT_WORDS * sizeof(Lanes));
        chacha20_input_x8(input, instance->public_seed, nonce);
        for (size_t lane = 0; lane < LANE_COUNT; lane++) {
            input[INPUT_U][lane] = first + (uint32_t)lane;
        }
        chacha20_blocks21_x8(s, (const Lanes *)input);
    }
}

// T in each lane, given its stream. This leaves the children masked.
static void k2sn_t_x8(Lanes packed[restrict 18], const Lanes s[336], Lanes children[restrict 36]) {
    for (size_t w = 0; w < 2 * K2SN_NODE_BYTES / 4; w++) {
        for (size_t lane = 0; lane < LANE_COUNT; lane++) {
            children[w][lane] ^= s[K2SN_NODE_KEY_BYTES / 4 + w][lane];
        }
    }
    swifft18_x8(packed, (const Lanes *)s, (const Lanes *)children);
}

// `T(type, l, i, first + k, ·, ·)` of pair k of `children`, for every k.
void k2sn_t_laned(uint8_t *restrict parents, size_t parents_len, const Instance *instance,
    K2snType kind, uint32_t l, uint32_t i, uint32_t first, const uint8_t *children,
    size_t children_len) {
    REQUIRES(children_len == 2 * parents_len && parents_len % K2SN_NODE_BYTES == 0);
    const size_t total = parents_len / K2SN_NODE_BYTES;
    ALIGNED Lanes s[336];
    memset(s, 0, 336 * sizeof(Lanes));
    ALIGNED Lanes pair[36];
    memset(pair, 0, 36 * sizeof(Lanes));
    ALIGNED Lanes packed[18];
    memset(packed, 0, 18 * sizeof(Lanes));
    for (size_t group = 0; group < (total + LANE_COUNT - 1) / LANE_COUNT; group++) {
        const size_t done = LANE_COUNT * group;
        const size_t count = min_length(LANE_COUNT, total - done);
        k2sn_node_streams(s, instance, kind, l, i, first + (uint32_t)done, count);
        size_t pairs[LANE_COUNT];
        memset(pairs, 0, LANE_COUNT * sizeof(size_t));
        size_t starts[LANE_COUNT];
        memset(starts, 0, LANE_COUNT * sizeof(size_t));
        for (size_t lane = 0; lane < count; lane++) {
            starts[lane] = K2SN_NODE_BYTES * (done + lane);
            pairs[lane] = 2 * starts[lane];
        }
        lanes_gather(pair, 36, children, children_len, pairs);
        k2sn_t_x8(packed, (const Lanes *)s, pair);
        lanes_scatter(parents, parents_len, (const Lanes *)packed, 18, starts, count);
    }
}

// Levels 1 to 8 of L-tree i, over the 256 values `c`: the laned form of merkle_reduce there.
void ltree_reduce_laned(uint8_t *restrict leaf, size_t leaf_len, const Instance *instance,
    uint32_t i, const uint8_t *c, size_t c_len) {
    REQUIRES(leaf_len == K2SN_NODE_BYTES && c_len == 256 * K2SN_NODE_BYTES);
    ALIGNED Lanes input[CHACHA20_INPUT_WORDS];
    memset(input, 0, CHACHA20_INPUT_WORDS * sizeof(Lanes));
    ALIGNED Lanes s[336];
    memset(s, 0, 336 * sizeof(Lanes));
    ALIGNED Lanes packed[18];
    memset(packed, 0, 18 * sizeof(Lanes));
    size_t starts[LANE_COUNT];
    memset(starts, 0, LANE_COUNT * sizeof(size_t));

    // Up to level 5 each lane has an eighth of the tree to itself, so no node changes lanes.
    ALIGNED Lanes nodes[(size_t)32 * 18];
    memset(nodes, 0, (size_t)32 * 18 * sizeof(Lanes));
    for (size_t lane = 0; lane < LANE_COUNT; lane++) {
        starts[lane] = 32 * K2SN_NODE_BYTES * lane;
    }
    lanes_gather(nodes, (size_t)32 * 18, c, c_len, starts);
    for (uint32_t l = 1; l < 6; l++) {
        uint8_t nonce[12];
        k2sn_nonce(nonce, instance, K2snType_LTree, l, i, 0);
        chacha20_input_x8(input, instance->public_seed, nonce);
        const size_t width = (size_t)32 >> l;
        for (size_t u = 0; u < width; u++) {
            for (size_t lane = 0; lane < LANE_COUNT; lane++) {
                input[INPUT_U][lane] = (uint32_t)(width * lane + u);
            }
            chacha20_blocks21_x8(s, (const Lanes *)input);
            k2sn_t_x8(packed, (const Lanes *)s, nodes + 36 * u);
            memcpy(nodes + 18 * u, packed, 18 * sizeof(Lanes));
        }
    }

    // The seven nodes above share one run of ChaCha20. In `top`, lane k hashes nodes 2k and 2k + 1
    // to node 8 + k, and each pass gets one more level right.
    uint8_t top[16 * K2SN_NODE_BYTES];
    memset(top, 0, 16 * K2SN_NODE_BYTES);
    size_t pairs[LANE_COUNT];
    memset(pairs, 0, LANE_COUNT * sizeof(size_t));
    for (size_t lane = 0; lane < LANE_COUNT; lane++) {
        uint8_t nonce[12];
        k2sn_nonce(nonce, instance, K2snType_LTree, LTREE_TOP[lane][0], i, LTREE_TOP[lane][1]);
        lane_put(input + (CHACHA20_COUNTER + 1), CHACHA20_INPUT_WORDS - (CHACHA20_COUNTER + 1),
            lane, nonce, 12);
        starts[lane] = K2SN_NODE_BYTES * lane;
        pairs[lane] = 2 * starts[lane];
    }
    chacha20_blocks21_x8(s, (const Lanes *)input);
    lanes_scatter(top, 16 * K2SN_NODE_BYTES, (const Lanes *)packed, 18, starts, LANE_COUNT);
    for (uint32_t _level = 6; _level < 9; _level++) {
        lanes_gather(nodes, 36, top, 16 * K2SN_NODE_BYTES, pairs);
        k2sn_t_x8(packed, (const Lanes *)s, nodes);
        lanes_scatter(top + 8 * K2SN_NODE_BYTES, 16 * K2SN_NODE_BYTES - 8 * K2SN_NODE_BYTES,
            (const Lanes *)packed, 18, starts, LANE_COUNT);
    }
    memcpy(leaf, top + 14 * K2SN_NODE_BYTES, leaf_len);
}
