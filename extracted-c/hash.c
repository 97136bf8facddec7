// Generated from spec/hacspec/src/hash.rs by `make extract`. Do not edit.
#include "hash.h"

// The half of its first state that SPHINCS-256 never changes.
static const uint8_t CHACHA12_CAPACITY[32] = {0x65, 0x78, 0x70, 0x61, 0x6e, 0x64, 0x20, 0x33, 0x32,
    0x2d, 0x62, 0x79, 0x74, 0x65, 0x20, 0x74, 0x6f, 0x20, 0x36, 0x34, 0x2d, 0x62, 0x79, 0x74, 0x65,
    0x20, 0x73, 0x74, 0x61, 0x74, 0x65, 0x21};

static void hash_fill(Hash *restrict hash, const uint8_t *piece, size_t piece_len, uint64_t start);

static void hash_squeeze(uint8_t *restrict output, size_t output_len, Hash *restrict hash);

// The hash functions. A standard one in row k has the object identifier 2.16.840.1.101.3.4.2.(k + 1).
const HashFunction HASH_FUNCTIONS[HASH_COUNT] = {
    {.name = "SHA2-256", .family = HashFamily_Sha2, .block_bytes = 64, .output_bytes = 32},
    {.name = "SHA2-384", .family = HashFamily_Sha2, .block_bytes = 128, .output_bytes = 48},
    {.name = "SHA2-512", .family = HashFamily_Sha2, .block_bytes = 128, .output_bytes = 64},
    {.name = "SHA2-224", .family = HashFamily_Sha2, .block_bytes = 64, .output_bytes = 28},
    {.name = "SHA2-512/224", .family = HashFamily_Sha2, .block_bytes = 128, .output_bytes = 28},
    {.name = "SHA2-512/256", .family = HashFamily_Sha2, .block_bytes = 128, .output_bytes = 32},
    {.name = "SHA3-224", .family = HashFamily_Sha3, .block_bytes = 144, .output_bytes = 28},
    {.name = "SHA3-256", .family = HashFamily_Sha3, .block_bytes = 136, .output_bytes = 32},
    {.name = "SHA3-384", .family = HashFamily_Sha3, .block_bytes = 104, .output_bytes = 48},
    {.name = "SHA3-512", .family = HashFamily_Sha3, .block_bytes = 72, .output_bytes = 64},
    {.name = "SHAKE-128", .family = HashFamily_Shake, .block_bytes = 168, .output_bytes = 32},
    {.name = "SHAKE-256", .family = HashFamily_Shake, .block_bytes = 136, .output_bytes = 64},
    {.name = "Ascon-v1.2", .family = HashFamily_Ascon, .block_bytes = 8, .output_bytes = 32},
    {.name = "LSH-256-256", .family = HashFamily_Lsh, .block_bytes = 128, .output_bytes = 32},
    {.name = "LSH-512-512", .family = HashFamily_Lsh, .block_bytes = 256, .output_bytes = 64},
    {.name = "TDM-CHAM", .family = HashFamily_TandemCham, .block_bytes = 16, .output_bytes = 32},
    {.name = "TDM-LEA", .family = HashFamily_TandemLea, .block_bytes = 16, .output_bytes = 32},
    {.name = "K-XMSS-TDM-CHAM", .family = HashFamily_TandemCham, .block_bytes = 16,
        .output_bytes = 32},
    {.name = "K-XMSS-TDM-LEA", .family = HashFamily_TandemLea, .block_bytes = 16,
        .output_bytes = 32},
    {.name = "SPHINCS-256-ChaCha12", .family = HashFamily_ChaCha12, .block_bytes = 32,
        .output_bytes = 32},
    {.name = "BLAKE-256", .family = HashFamily_Blake, .block_bytes = 64, .output_bytes = 32},
    {.name = "BLAKE-512", .family = HashFamily_Blake, .block_bytes = 128, .output_bytes = 64},
};

// Whether the current block has what `length` bytes leave over, as far as `block_rest` tells.
bool hash_leaves(const Hash *hash, uint64_t length) {
    const uint64_t rest = block_rest(hash->block_bytes, length);
    return rest == (uint64_t)hash->filled || rest >= (uint64_t)hash->block_bytes;
}

// What contracts know of a row of HASH_FUNCTIONS: its family, and for those in trees the size of a block.
// Z3 cannot see into so long a table.
bool is_row(size_t row, HashFamily family, size_t size) {
    if (family == HashFamily_Sha2) {
        return row < 6 && row != ((size == 64) ? HASH_SHA512 : HASH_SHA256);
    } else if (family == HashFamily_Sha3) {
        return row >= 6 && row < HASH_SHAKE128;
    } else if (family == HashFamily_Shake) {
        return (row == HASH_SHAKE128 && size == 168) || (row == HASH_SHAKE256 && size == 136);
    } else if (family == HashFamily_Ascon) {
        return row == HASH_ASCON;
    } else if (family == HashFamily_ChaCha12) {
        return row == HASH_CHACHA12;
    } else if (family == HashFamily_Lsh) {
        return row == ((size == 128) ? HASH_LSH256 : HASH_LSH512);
    } else if (family == HashFamily_TandemCham) {
        return row == HASH_TDM_CHAM || row == HASH_KXMSS_CHAM;
    } else if (family == HashFamily_TandemLea) {
        return row == HASH_TDM_LEA || row == HASH_KXMSS_LEA;
    } else {
        return family == HashFamily_Blake && row >= HASH_BLAKE256;
    }
}

// Whether `hash` is the function in `row`, and has absorbed `length` bytes.
bool hash_is(const Hash *hash, size_t row, uint64_t length) {
    return is_row(row, hash->family,
        hash->block_bytes) && hash->length == length && hash_leaves(hash, length);
}

// The function in `row` of HASH_FUNCTIONS, before any input.
void hash_start(Hash *restrict result, size_t row) {
    REQUIRES(row < HASH_COUNT);
    const HashFunction *function = &HASH_FUNCTIONS[row];
    Hash hash;
    hash.family = function->family;
    hash.padded = row != HASH_CHACHA12;
    hash.block_bytes = function->block_bytes;
    hash.filled = 0;
    hash.length = 0;
    memset(hash.state, 0, KECCAK_BYTES);
    memset(hash.block, 0, HASH_MAX_BLOCK_BYTES);
    if (function->family == HashFamily_Sha2 || function->family == HashFamily_Blake) {
        sha2_start(hash.state, function->block_bytes, function->output_bytes);
    } else if (row == HASH_ASCON) {
        memcpy(hash.state, ASCON_HASH_START, 40);
    } else if (row == HASH_LSH256) {
        memcpy(hash.state, LSH256_START, 64);
    } else if (row == HASH_LSH512) {
        memcpy(hash.state, LSH512_START, 128);
    } else if (row == HASH_KXMSS_CHAM || row == HASH_KXMSS_LEA) {
        memcpy(hash.state, TANDEM_DM_KXMSS_START, 32);
    } else if (row == HASH_CHACHA12) {
        memcpy(hash.state + 32, CHACHA12_CAPACITY, (size_t)64 - 32);
    }
    memcpy(result, &hash, sizeof(Hash));
}

// The same for inputs of one fixed length in whole blocks, which Tandem-DM does not pad.
void hash_start_unpadded(Hash *restrict result, size_t row) {
    REQUIRES(row < HASH_COUNT);
    Hash hash;
    hash_start(&hash, row);
    if (hash.family == HashFamily_TandemCham || hash.family == HashFamily_TandemLea) {
        hash.padded = false;
    }
    memcpy(result, &hash, sizeof(Hash));
}

// Takes in the bytes of the padded message that start at byte `start`.
static void hash_fill(Hash *restrict hash, const uint8_t *piece, size_t piece_len, uint64_t start) {
    REQUIRES(hash->filled < hash->block_bytes && hash->block_bytes <= HASH_MAX_BLOCK_BYTES);
    const HashFamily family = hash->family;
    const size_t size = hash->block_bytes;
    const uint64_t length = hash->length;
    const size_t filled = hash->filled;
    const size_t head = min_length(size - filled, piece_len);
    memcpy(hash->block + filled, piece, head);
    hash->filled += head;
    if (hash->filled < size) {
        return;
    }
    const uint64_t first = start - (uint64_t)filled;
    compress_blocks(hash->state, family, size, hash->block, size, first, length);
    hash->filled = 0;
    if (head < piece_len) {
        const size_t tail = (piece_len - head) % size;
        const uint8_t *whole = piece + head;
        const size_t whole_len = piece_len - tail - head;
        compress_blocks(hash->state, family, size, whole, whole_len, start + (uint64_t)head,
            length);
        memcpy(hash->block, piece + (piece_len - tail), tail);
        hash->filled = tail;
    }
}

// Absorbs the next piece of the message.
void hash_absorb(Hash *restrict hash, const uint8_t *piece, size_t piece_len) {
    const uint64_t start = hash->length;
    hash->length += (uint64_t)piece_len;
    hash_fill(hash, piece, piece_len, start);
}

// Fills `output` from a sponge that has absorbed its padding.
static void hash_squeeze(uint8_t *restrict output, size_t output_len, Hash *restrict hash) {
    REQUIRES(is_sponge(hash->family));
    const size_t size = hash->block_bytes;
    uint8_t zeros[KECCAK_BYTES];
    memset(zeros, 0, KECCAK_BYTES);
    for (size_t k = 0; k < (output_len + size - 1) / size; k++) {
        if (k > 0) {
            compress_blocks(hash->state, hash->family, size, zeros, size, 0, 0);
        }
        const size_t count = min_length(size, output_len - size * k);
        memcpy(output + size * k, hash->state, count);
    }
}

// Fills `output` with the digest, or with its start. This uses the hash up.
void hash_finish(uint8_t *restrict output, size_t output_len, Hash *restrict hash) {
    REQUIRES(output_len <= HASH_MAX_BYTES || is_sponge(hash->family));
    const HashFamily family = hash->family;
    const uint64_t length = hash->length;
    if (hash->padded) {
        uint8_t padding[HASH_MAX_BLOCK_BYTES];
        memset(padding, 0, HASH_MAX_BLOCK_BYTES);
        const size_t count = hash_padding(padding, family, hash->block_bytes, hash->filled, length);
        hash_fill(hash, padding, count, length);
    }
    if (is_keccak(family) || family == HashFamily_Ascon) {
        hash_squeeze(output, output_len, hash);
        return;
    }
    const size_t wanted = output_len;
    memcpy(output, hash->state, output_len);
    if (family == HashFamily_Lsh) {
        const size_t half = hash->block_bytes / 4;
        xor_bytes(output, output_len, hash->state + half, wanted);
    }
}

// Whether HMAC is defined here for this hash and a key of this length.
bool hmac_takes(size_t row, size_t key_bytes) {
    return row < HASH_COUNT && HASH_FUNCTIONS[row].family == HashFamily_Sha2 && key_bytes <=
        HASH_FUNCTIONS[row].block_bytes;
}

// The hash that has absorbed one block: `key`, filled up with zeros, ⊕ `pad`.
void hmac_padded(Hash *restrict result, size_t row, const uint8_t *key, size_t key_len,
    uint8_t pad) {
    REQUIRES(hmac_takes(row, key_len));
    uint8_t block[128];
    for (size_t k1_ = 0; k1_ < 128; k1_++) {
        block[k1_] = pad;
    }
    for (size_t k = 0; k < key_len; k++) {
        block[k] = (uint8_t)(block[k] ^ key[k]);
    }
    Hash hash;
    hash_start(&hash, row);
    hash_absorb(&hash, block, HASH_FUNCTIONS[row].block_bytes);
    memcpy(result, &hash, sizeof(Hash));
    secret_wipe(&hash, sizeof hash);
    secret_wipe(block, sizeof block);
}

// The inner hash of HMAC (FIPS 198-1). The message comes next.
void hmac_start(Hash *restrict result, size_t row, const uint8_t *key, size_t key_len) {
    REQUIRES(hmac_takes(row, key_len));
    hmac_padded(result, row, key, key_len, 0x36);
}

// Fills `output` with the start of the HMAC whose inner hash this is.
void hmac_finish(uint8_t *restrict output, size_t output_len, size_t row, const uint8_t *key,
    size_t key_len, Hash *restrict inner) {
    REQUIRES(hmac_takes(row, key_len) && output_len <= HASH_MAX_BYTES);
    const size_t length = HASH_FUNCTIONS[row].output_bytes;
    uint8_t digest[HASH_MAX_BYTES];
    memset(digest, 0, HASH_MAX_BYTES);
    hash_finish(digest, length, inner);
    Hash outer;
    hmac_padded(&outer, row, key, key_len, 0x5c);
    hash_absorb(&outer, digest, length);
    hash_finish(output, output_len, &outer);
    secret_wipe(&outer, sizeof outer);
    secret_wipe(digest, sizeof digest);
}

// Fills `mask` with MGF1 (RFC 8017, B.2.1) of the seed that a hash has absorbed, whose digests have
// this length.
void mgf1_expand(uint8_t *restrict mask, size_t mask_len, const Hash *seeded, size_t length) {
    REQUIRES(length > 0 && length <= HASH_MAX_BYTES);
    uint8_t counter[4];
    memset(counter, 0, 4);
    for (size_t k = 0; k < (mask_len + length - 1) / length; k++) {
        store_be(counter, 4, (uint64_t)k);
        const size_t end = min_length(length * (k + 1), mask_len);
        Hash hash;
        memcpy(&hash, seeded, sizeof(Hash));
        hash_absorb(&hash, counter, 4);
        hash_finish(mask + length * k, end - length * k, &hash);
    }
}

// Fills `mask` with MGF1(seed).
void mgf1(uint8_t *restrict mask, size_t mask_len, size_t row, const uint8_t *seed,
    size_t seed_len) {
    REQUIRES(row < HASH_COUNT);
    Hash hash;
    hash_start(&hash, row);
    hash_absorb(&hash, seed, seed_len);
    mgf1_expand(mask, mask_len, &hash, HASH_FUNCTIONS[row].output_bytes);
}
