// Generated from spec/hacspec/src/boot.rs and all that it reaches by `make extract`. Do not edit.
// Only hashgrove_boot.c includes it.

// What the extracted C needs from its platform. It stands in for the specification's prelude.
#ifndef HG_SPEC_PRELUDE_H
#define HG_SPEC_PRELUDE_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef HG_VALGRIND
#include <valgrind/memcheck.h>
#endif

_Static_assert(INT_MAX == INT32_MAX, "the casts around 8- and 16-bit values assume a 32-bit int");
_Static_assert(SIZE_MAX >= UINT32_MAX, "lengths and indices need 32 bits");

// A precondition from the specification. Builds for tests check it.
#ifdef HG_CHECK_CONTRACTS
#include <assert.h>
#define REQUIRES(condition) assert(condition)
#else
#define REQUIRES(condition) ((void)(0 && (condition)))
#endif

// For speed only: kernels take any address.
#define ALIGNED _Alignas(32)

// Zeroes memory in a way that the compiler may not leave out.
static inline void secret_wipe(void *secret, size_t size) {
#ifdef __GNUC__
    memset(secret, 0, size);
    __asm__ volatile("" : : "r"(secret) : "memory");
#else
    for (size_t k = 0; k < size; k++) {
        ((volatile uint8_t *)secret)[k] = 0;
    }
#endif
}

// From here on these bytes are public. In the builds of proofs/valgrind, secret means undefined.
static inline void declassify(const uint8_t *bytes, size_t size) {
#ifdef HG_VALGRIND
    (void)VALGRIND_MAKE_MEM_DEFINED(bytes, size);
#else
    (void)bytes;
    (void)size;
#endif
}

// Compilers vectorise the general form badly, so where the byte order fits these are plain copies.
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
static inline uint32_t load_le32(const uint8_t bytes[4]) {
    uint32_t value = 0;
    memcpy(&value, bytes, 4);
    return value;
}

static inline void store_le32(uint8_t bytes[4], uint32_t value) {
    memcpy(bytes, &value, 4);
}
#else
static inline uint32_t load_le32(const uint8_t bytes[4]) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline void store_le32(uint8_t bytes[4], uint32_t value) {
    for (unsigned k = 0; k < 4; k++) {
        bytes[k] = (uint8_t)(value >> 8 * k);
    }
}
#endif

static inline uint32_t rotate_left32(uint32_t word, uint32_t count) {
    return word << (count & 31) | word >> (-count & 31);
}

static inline uint64_t rotate_left64(uint64_t word, uint32_t count) {
    return word << (count & 63) | word >> (-count & 63);
}

#endif

// Each set leaves some of these unused.
#ifdef __GNUC__
#define BOOT_STATIC static __attribute__((unused))
#else
#define BOOT_STATIC static
#endif

// A hash that is still absorbing. In C it is the hg_boot_hash of the public header.
typedef hg_boot_hash BootHash;

// The family of hash functions that makes leaves and nodes.
typedef enum Suite {
    // SWIFFT, under keys and masks from ChaCha20.
    Suite_K2sn = 1,
    // SHA-256 and SHA-512, as in FIPS 205, section 11.2.
    Suite_SlhSha2 = 2,
    // SHAKE256, as in FIPS 205, section 11.1.
    Suite_SlhShake = 3,
    // One hash function, under keys and masks, as in RFC 8391 and SP 800-208.
    Suite_Xmss = 4,
    // One hash function, as in RFC 8554 and RFC 9858.
    Suite_Lms = 5,
    // Ascon-Hash of version 1.2, in the place of the SHAKE256 of `SlhShake`.
    Suite_AsconSign = 6,
    // LSH-256 or Tandem-DM, with the addresses and the PRF of SPHINCS+ 3.0.
    Suite_KSphincs = 7,
    // The ChaCha12 permutation, under masks from the public key.
    Suite_Sphincs256 = 8,
} Suite;

// The hash functions, and with them the scheme.
#define BOOT_SUITE ((Suite)HG_BOOT_SUITE)

// The most levels of HSS.
#define HSS_MAX_LEVELS ((size_t)8)

// What the trees of one layer have in common.
typedef struct Layer {
    // The type code of the XMSS or XMSS^MT set, or of the LMS tree. K-XMSS has none, and counts its
    // sets from 1 here. It is 0 in an open layer: one of which nothing is known.
    uint32_t code;
    // The type code of LM-OTS.
    uint32_t ots_code;
    // The row of HASH_FUNCTIONS.
    size_t hash;
    // The length of a node.
    size_t n;
    // The bits of a Winternitz digit.
    size_t log_w;
    // The height of a tree.
    uint32_t height;
} Layer;

// The row of LMS_HASHES of an LMS type. There is no such row if the type is unknown.
BOOT_STATIC size_t lms_hash_row(uint32_t code) {
    return (size_t)((code - 5) / 5);
}

// The number of hash functions.
#define LMS_HASH_COUNT ((size_t)4)

// The layer of which nothing is known.
BOOT_STATIC const Layer OPEN_LAYER = {.code = 0, .ots_code = 0, .hash = 0, .n = 0, .log_w = 0,
    .height = 0};

// The hash function of a type.
typedef struct LmsHash {
    // What the name of an LMS type calls it.
    const char *name;
    // Its row of HASH_FUNCTIONS.
    size_t row;
    // The length of its output.
    size_t n;
} LmsHash;

// The row of SHA-256.
#define HASH_SHA256 ((size_t)0)

// The row of SHAKE256.
#define HASH_SHAKE256 ((size_t)11)

// The hash functions. LMS types count from 5, through the heights 5, 10, 15, 20 and 25 of each of
// these in turn. LM-OTS types count from 1, through w = 1, 2, 4 and 8.
BOOT_STATIC const LmsHash LMS_HASHES[LMS_HASH_COUNT] = {
    {.name = "SHA256_M32", .row = HASH_SHA256, .n = 32},
    {.name = "SHA256_M24", .row = HASH_SHA256, .n = 24},
    {.name = "SHAKE_M32", .row = HASH_SHAKE256, .n = 32},
    {.name = "SHAKE_M24", .row = HASH_SHAKE256, .n = 24},
};

// The layer with these types. It is open unless they are a pair.
BOOT_STATIC void lms_layer(Layer *restrict result, uint32_t code, uint32_t ots_code) {
    const size_t row = lms_hash_row(code);
    if (row >= LMS_HASH_COUNT || row != (size_t)((ots_code - 1) / 4)) {
        memcpy(result, &OPEN_LAYER, sizeof(Layer));
        return;
    }
    const LmsHash *hash = &LMS_HASHES[row];
    const size_t log_w = (size_t)1 << ((ots_code - 1) % 4);
    result->code = code;
    result->ots_code = ots_code;
    result->hash = hash->row;
    result->n = hash->n;
    result->log_w = log_w;
    result->height = 5 * (code % 5 + 1);
}

// The length of a node.
#define BOOT_N ((size_t)HG_BOOT_N)

// Where one layer's bytes stand in a signature.
typedef struct Part {
    // Their start.
    size_t start;
    // The start of the chains' values.
    size_t ots;
    // The end of those.
    size_t after_ots;
    // The start of the authentication path.
    size_t path;
    // The end of that. In HSS, the public key that the layer signs comes next.
    size_t after_path;
    // Their end.
    size_t end;
} Part;

// The place of C in an LMS signature.
#define LMS_C_AT ((size_t)8)

// Whether the schemes that hash through `thash` have nodes of this size.
BOOT_STATIC bool is_node_size(size_t n) {
    return n == 16 || n == 24 || n == 32 || n == 64;
}

// Whether nodes of n bytes split into digits of log_w bits, and few enough of those.
BOOT_STATIC bool has_digits(size_t n, size_t log_w) {
    return log_w == 4 || log_w == 8 || (n <= 32 && (log_w == 1 || log_w == 2)) || (n == 24 &&
        log_w == 3);
}

// len, the number of chains for messages of n bytes: one for each digit of the message, and of the
// greatest checksum.
BOOT_STATIC size_t wots_chains(size_t n, size_t log_w) {
    REQUIRES(is_node_size(n) && has_digits(n, log_w));
    const size_t digits = 8 * n / log_w;
    const size_t greatest = digits * (((size_t)1 << log_w) - 1);
    for (size_t checksum_digits = 1; checksum_digits < 16; checksum_digits++) {
        if ((greatest >> (log_w * checksum_digits)) == 0) {
            return digits + checksum_digits;
        }
    }
    return 0;
}

// The LMS signature that starts at `start`.
BOOT_STATIC void lms_part_at(Part *restrict result, const Layer *layer, size_t start) {
    REQUIRES(layer->n > 0);
    const size_t ots = start + LMS_C_AT + layer->n;
    const size_t after_ots = ots + layer->n * wots_chains(layer->n, layer->log_w);
    const size_t end = after_ots + 4 + layer->n * (size_t)layer->height;
    result->start = start;
    result->ots = ots;
    result->after_ots = after_ots;
    result->path = after_ots + 4;
    result->after_path = end;
    result->end = end;
}

// The length of an LMS signature with these types, or 0 unless they are a pair with the set's nodes.
BOOT_STATIC size_t boot_lms_bytes(uint32_t code, uint32_t ots_code) {
    REQUIRES(BOOT_SUITE == Suite_Lms);
    Layer layer;
    lms_layer(&layer, code, ots_code);
    if (layer.n != BOOT_N) {
        return 0;
    }
    Part part;
    lms_part_at(&part, &layer, 0);
    return part.end;
}

// Whether `types` has a pair for each of 1 to 8 levels.
BOOT_STATIC bool boot_lms_has_levels(const uint32_t *types, size_t types_len) {
    REQUIRES(BOOT_SUITE == Suite_Lms);
    const size_t d = types_len / 2;
    for (size_t level = 0; level < HSS_MAX_LEVELS; level++) {
        if (level < d && boot_lms_bytes(types[2 * level], types[2 * level + 1]) == 0) {
            return false;
        }
    }
    return d > 0 && d <= HSS_MAX_LEVELS;
}

// The length of the number that starts a signature: the count of HSS, or the index of XMSS.
#define BOOT_LEAD_BYTES ((size_t)HG_BOOT_LEAD_BYTES)

// The place of I in an LMS public key.
#define LMS_I_AT ((size_t)8)

// The length of the identifier I.
#define LMS_I_BYTES ((size_t)16)

// The place of the root there.
#define LMS_ROOT_AT (LMS_I_AT + LMS_I_BYTES)

// The length of an LMS public key.
#define BOOT_LMS_KEY_BYTES (LMS_ROOT_AT + BOOT_N)

// What boot_lms_at gives, as the sum with which the contracts are stated.
BOOT_STATIC size_t boot_lms_sum(const uint32_t *types, size_t types_len, size_t level) {
    REQUIRES(BOOT_SUITE == Suite_Lms);
    REQUIRES(level <= types_len / 2);
    size_t sum = BOOT_LEAD_BYTES;
    for (size_t above = 0; above < HSS_MAX_LEVELS; above++) {
        if (above < level) {
            sum += boot_lms_bytes(types[2 * above], types[2 * above + 1]) + BOOT_LMS_KEY_BYTES;
        }
    }
    return sum;
}

// Whether a key and a signature of these types have these lengths.
BOOT_STATIC bool boot_lms_fits(const uint32_t *types, size_t types_len, size_t key_bytes,
    size_t signature_bytes) {
    REQUIRES(BOOT_SUITE == Suite_Lms);
    return boot_lms_has_levels(types,
        types_len) && key_bytes == BOOT_LEAD_BYTES + BOOT_LMS_KEY_BYTES && signature_bytes ==
        boot_lms_sum(types, types_len, types_len / 2) - BOOT_LMS_KEY_BYTES;
}

// The length of a public key.
#define BOOT_KEY_BYTES ((size_t)HG_BOOT_KEY_BYTES)

// The length of a signature.
#define BOOT_SIGNATURE_BYTES ((size_t)HG_BOOT_SIGNATURE_BYTES)

// The longest context.
#define SLH_MAX_CONTEXT_BYTES ((size_t)255)

// The one that stays open while the other is used: for a message, or the ends of chains.
#define BOOT_OUTER ((size_t)0)

// Where the LMS signature of a level starts. Below the top, its key stands just before it.
BOOT_STATIC size_t boot_lms_at(const uint32_t *types, size_t types_len, size_t level) {
    REQUIRES(BOOT_SUITE == Suite_Lms);
    REQUIRES(boot_lms_has_levels(types, types_len) && level <= types_len / 2);
    size_t at = BOOT_LEAD_BYTES;
    for (size_t above = 0; above < level; above++) {
        Layer layer;
        lms_layer(&layer, types[2 * above], types[2 * above + 1]);
        Part part;
        lms_part_at(&part, &layer, at);
        at = part.end + BOOT_LMS_KEY_BYTES;
    }
    return at;
}

// Both bytes of the separator of a message.
#define D_MESG ((uint8_t)0x81)

// The row of SHA-512.
#define HASH_SHA512 ((size_t)2)

// The length of a hash's state: 32 for SHA-256 alone, 64 with SHA-512, and 200 for SHAKE.
#define BOOT_STATE_BYTES ((size_t)HG_BOOT_STATE_BYTES)

// The length of the state as a string, in which its words are little-endian.
#define KECCAK_BYTES ((size_t)200)

#define BOOT_IS_SPONGE (BOOT_STATE_BYTES == KECCAK_BYTES)

// The row of HASH_FUNCTIONS that the suite is built on.
#define BOOT_HASH ((size_t)HG_BOOT_HASH)

// The length of its buffer: 64 for SHA-256 alone, 128 with SHA-512, and 1, unused, for SHAKE.
#define BOOT_BLOCK_BYTES ((size_t)HG_BOOT_BLOCK_BYTES)

#define BOOT_HAS_SHA512 (BOOT_BLOCK_BYTES == 128)

#if !HG_BOOT_HOOKED
BOOT_STATIC bool boot_is_sha512(const BootHash *hash) {
    return BOOT_HASH == HASH_SHA512 || (BOOT_HAS_SHA512 && hash->wide);
}
#endif

// SHA-512's first state (section 5.3.5). SHA-256 takes its upper halves.
BOOT_STATIC const uint64_t SHA512_START[8] = {UINT64_C(0x6a09e667f3bcc908),
    UINT64_C(0xbb67ae8584caa73b), UINT64_C(0x3c6ef372fe94f82b), UINT64_C(0xa54ff53a5f1d36f1),
    UINT64_C(0x510e527fade682d1), UINT64_C(0x9b05688c2b3e6c1f), UINT64_C(0x1f83d9abfb41bd6b),
    UINT64_C(0x5be0cd19137e2179)};

// Writes BE32(value) from `at` on.
BOOT_STATIC void store_be32(uint8_t *restrict bytes, size_t bytes_len, size_t at, uint32_t value) {
    REQUIRES(at + 4 <= bytes_len);
    const uint32_t swapped = (rotate_left32(value, 8) & 0xff00ff) | (rotate_left32(value, 24) &
        0xff00ff00u);
    store_le32(bytes + at, swapped);
}

// Starts the function in `row` of HASH_FUNCTIONS, which is one that the set uses.
#if !HG_BOOT_HOOKED
BOOT_STATIC void boot_hash_start(BootHash *restrict hash, size_t row) {
    hash->wide = row == HASH_SHA512;
    hash->filled = 0;
    hash->length = 0;
    if (BOOT_IS_SPONGE) {
        memset(hash->state, 0, BOOT_STATE_BYTES);
        return;
    }
    const size_t halves = boot_is_sha512(hash) ? (size_t)2 : (size_t)1;
    for (size_t k = 0; k < 8 * halves; k++) {
        const uint64_t word = SHA512_START[k >> (halves - 1)];
        const uint64_t half = ((k & (halves - 1)) == 0) ? (word >> 32) : word;
        store_be32(hash->state, BOOT_STATE_BYTES, 4 * k, (uint32_t)half);
    }
}
#endif

// How a hash function is built. Where a family has two widths, the length of a block tells them apart.
typedef enum HashFamily {
    // FIPS 180-4.
    HashFamily_Sha2 = 0,
    // FIPS 202, with a fixed length of output.
    HashFamily_Sha3 = 1,
    // FIPS 202, with any length of output.
    HashFamily_Shake = 2,
    // The sponge of Ascon-Hash v1.2, with any length of output.
    HashFamily_Ascon = 3,
    // The sponge of SPHINCS-256's F and H. It has no padding.
    HashFamily_ChaCha12 = 4,
    // LSH-256-256 and LSH-512-512.
    HashFamily_Lsh = 5,
    // Tandem-DM on CHAM-128/256.
    HashFamily_TandemCham = 6,
    // Tandem-DM on LEA-256.
    HashFamily_TandemLea = 7,
    // BLAKE-256 and BLAKE-512.
    HashFamily_Blake = 8,
} HashFamily;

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

// The hash functions. A standard one in row k has the object identifier 2.16.840.1.101.3.4.2.(k + 1).
BOOT_STATIC const HashFunction HASH_FUNCTIONS[HASH_COUNT] = {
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

#if !HG_BOOT_HOOKED
BOOT_STATIC size_t boot_block_bytes(const BootHash *hash) {
    if (boot_is_sha512(hash)) {
        return 128;
    } else {
        return HASH_FUNCTIONS[BOOT_HASH].block_bytes;
    }
}
#endif

// The integer whose eight little-endian bytes these are.
BOOT_STATIC uint64_t load_le64(const uint8_t bytes[8]) {
    return (uint64_t)load_le32(bytes) | ((uint64_t)load_le32(bytes + 4) << 32);
}

// The offsets of ρ, for lane (x, y) at x + 5y (section 3.2.2).
BOOT_STATIC const uint32_t KECCAK_RHO[25] = {0, 1, 62, 28, 27, 36, 44, 6, 55, 20, 3, 10, 43, 25,
    39, 41, 45, 15, 21, 8, 18, 2, 61, 56, 14};

// The round constants of ι (section 3.2.5).
BOOT_STATIC const uint64_t KECCAK_RC[24] = {0x1, 0x8082, UINT64_C(0x800000000000808a),
    UINT64_C(0x8000000080008000), 0x808b, UINT64_C(0x80000001), UINT64_C(0x8000000080008081),
    UINT64_C(0x8000000000008009), 0x8a, 0x88, UINT64_C(0x80008009), UINT64_C(0x8000000a),
    UINT64_C(0x8000808b), UINT64_C(0x800000000000008b), UINT64_C(0x8000000000008089),
    UINT64_C(0x8000000000008003), UINT64_C(0x8000000000008002), UINT64_C(0x8000000000000080),
    0x800a, UINT64_C(0x800000008000000a), UINT64_C(0x8000000080008081),
    UINT64_C(0x8000000000008080), UINT64_C(0x80000001), UINT64_C(0x8000000080008008)};

// Keccak-f with 1600 bits (section 3.3).
BOOT_STATIC void keccak_f1600(uint64_t a[restrict 25]) {
    uint64_t c[5];
    memset(c, 0, 5 * sizeof(uint64_t));
    uint64_t b[25];
    memset(b, 0, 25 * sizeof(uint64_t));
    for (size_t round = 0; round < 24; round++) {
        // θ, ρ and π.
        for (size_t x = 0; x < 5; x++) {
            c[x] = a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20];
        }
        for (size_t x = 0; x < 5; x++) {
            const uint64_t d = c[(x + 4) % 5] ^ rotate_left64(c[(x + 1) % 5], 1);
            for (size_t y = 0; y < 5; y++) {
                b[y + 5 * ((2 * x + 3 * y) % 5)] = rotate_left64(a[x + 5 * y] ^ d,
                    KECCAK_RHO[x + 5 * y]);
            }
        }
        // χ and ι.
        for (size_t y = 0; y < 5; y++) {
            for (size_t x = 0; x < 5; x++) {
                a[x + 5 * y] = b[x + 5 * y] ^ (~b[(x + 1) % 5 + 5 * y] & b[(x + 2) % 5 + 5 * y]);
            }
        }
        a[0] ^= KECCAK_RC[round];
    }
}

// LE64(value).
BOOT_STATIC void store_le64(uint8_t bytes[restrict 8], uint64_t value) {
    store_le32(bytes, (uint32_t)value);
    store_le32(bytes + 4, (uint32_t)(value >> 32));
}

// Keccak-f on a state that is given as a string (FIPS 202, section 3.1.2).
BOOT_STATIC void keccak_permute(uint8_t next[restrict KECCAK_BYTES],
    const uint8_t state[KECCAK_BYTES]) {
    uint64_t a[25];
    memset(a, 0, 25 * sizeof(uint64_t));
    for (size_t w = 0; w < 25; w++) {
        a[w] = load_le64(state + 8 * w);
    }
    keccak_f1600(a);
    for (size_t w = 0; w < 25; w++) {
        store_le64(next + 8 * w, a[w]);
    }
}

// The integer whose four big-endian bytes start at `at`.
BOOT_STATIC uint32_t load_be32(const uint8_t *bytes, size_t bytes_len, size_t at) {
    REQUIRES(at + 4 <= bytes_len);
    return ((uint32_t)bytes[at] << 24) | ((uint32_t)bytes[at + 1] << 16) |
        ((uint32_t)bytes[at + 2] << 8) | (uint32_t)bytes[at + 3];
}

// The integer whose eight big-endian bytes start at `at`.
BOOT_STATIC uint64_t load_be64(const uint8_t *bytes, size_t bytes_len, size_t at) {
    REQUIRES(at + 8 <= bytes_len);
    return ((uint64_t)load_be32(bytes, bytes_len, at) << 32) | (uint64_t)load_be32(bytes,
        bytes_len, at + 4);
}

// The constants of section 4.2.3. SHA-256 takes the upper halves of the first 64.
BOOT_STATIC const uint64_t SHA2_K[80] = {UINT64_C(0x428a2f98d728ae22),
    UINT64_C(0x7137449123ef65cd), UINT64_C(0xb5c0fbcfec4d3b2f), UINT64_C(0xe9b5dba58189dbbc),
    UINT64_C(0x3956c25bf348b538), UINT64_C(0x59f111f1b605d019), UINT64_C(0x923f82a4af194f9b),
    UINT64_C(0xab1c5ed5da6d8118), UINT64_C(0xd807aa98a3030242), UINT64_C(0x12835b0145706fbe),
    UINT64_C(0x243185be4ee4b28c), UINT64_C(0x550c7dc3d5ffb4e2), UINT64_C(0x72be5d74f27b896f),
    UINT64_C(0x80deb1fe3b1696b1), UINT64_C(0x9bdc06a725c71235), UINT64_C(0xc19bf174cf692694),
    UINT64_C(0xe49b69c19ef14ad2), UINT64_C(0xefbe4786384f25e3), UINT64_C(0xfc19dc68b8cd5b5),
    UINT64_C(0x240ca1cc77ac9c65), UINT64_C(0x2de92c6f592b0275), UINT64_C(0x4a7484aa6ea6e483),
    UINT64_C(0x5cb0a9dcbd41fbd4), UINT64_C(0x76f988da831153b5), UINT64_C(0x983e5152ee66dfab),
    UINT64_C(0xa831c66d2db43210), UINT64_C(0xb00327c898fb213f), UINT64_C(0xbf597fc7beef0ee4),
    UINT64_C(0xc6e00bf33da88fc2), UINT64_C(0xd5a79147930aa725), UINT64_C(0x6ca6351e003826f),
    UINT64_C(0x142929670a0e6e70), UINT64_C(0x27b70a8546d22ffc), UINT64_C(0x2e1b21385c26c926),
    UINT64_C(0x4d2c6dfc5ac42aed), UINT64_C(0x53380d139d95b3df), UINT64_C(0x650a73548baf63de),
    UINT64_C(0x766a0abb3c77b2a8), UINT64_C(0x81c2c92e47edaee6), UINT64_C(0x92722c851482353b),
    UINT64_C(0xa2bfe8a14cf10364), UINT64_C(0xa81a664bbc423001), UINT64_C(0xc24b8b70d0f89791),
    UINT64_C(0xc76c51a30654be30), UINT64_C(0xd192e819d6ef5218), UINT64_C(0xd69906245565a910),
    UINT64_C(0xf40e35855771202a), UINT64_C(0x106aa07032bbd1b8), UINT64_C(0x19a4c116b8d2d0c8),
    UINT64_C(0x1e376c085141ab53), UINT64_C(0x2748774cdf8eeb99), UINT64_C(0x34b0bcb5e19b48a8),
    UINT64_C(0x391c0cb3c5c95a63), UINT64_C(0x4ed8aa4ae3418acb), UINT64_C(0x5b9cca4f7763e373),
    UINT64_C(0x682e6ff3d6b2b8a3), UINT64_C(0x748f82ee5defb2fc), UINT64_C(0x78a5636f43172f60),
    UINT64_C(0x84c87814a1f0ab72), UINT64_C(0x8cc702081a6439ec), UINT64_C(0x90befffa23631e28),
    UINT64_C(0xa4506cebde82bde9), UINT64_C(0xbef9a3f7b2c67915), UINT64_C(0xc67178f2e372532b),
    UINT64_C(0xca273eceea26619c), UINT64_C(0xd186b8c721c0c207), UINT64_C(0xeada7dd6cde0eb1e),
    UINT64_C(0xf57d4f7fee6ed178), UINT64_C(0x6f067aa72176fba), UINT64_C(0xa637dc5a2c898a6),
    UINT64_C(0x113f9804bef90dae), UINT64_C(0x1b710b35131c471b), UINT64_C(0x28db77f523047d84),
    UINT64_C(0x32caab7b40c72493), UINT64_C(0x3c9ebe0a15c9bebc), UINT64_C(0x431d67c49c100d4c),
    UINT64_C(0x4cc5d4becb3e42b6), UINT64_C(0x597f299cfc657e2a), UINT64_C(0x5fcb6fab3ad6faec),
    UINT64_C(0x6c44198c4a475817)};

// Writes BE64(value) from `at` on.
BOOT_STATIC void store_be64(uint8_t *restrict bytes, size_t bytes_len, size_t at, uint64_t value) {
    REQUIRES(at + 8 <= bytes_len);
    store_be32(bytes, bytes_len, at, (uint32_t)(value >> 32));
    store_be32(bytes, bytes_len, at + 4, (uint32_t)value);
}

// One block of section 6.4.2, arranged as sha256_compress is.
BOOT_STATIC void sha512_compress(uint8_t next[restrict 64], const uint8_t state[64],
    const uint8_t block[128]) {
    uint64_t w[80];
    memset(w, 0, 80 * sizeof(uint64_t));
    for (size_t t = 0; t < 16; t++) {
        w[t] = load_be64(block, 128, 8 * t);
    }
    for (size_t t = 16; t < 80; t++) {
        const uint64_t s0 = rotate_left64(w[t - 15], 63) ^ rotate_left64(w[t - 15],
            56) ^ (w[t - 15] >> 7);
        const uint64_t s1 = rotate_left64(w[t - 2], 45) ^ rotate_left64(w[t - 2],
            3) ^ (w[t - 2] >> 6);
        w[t] = s1 + w[t - 7] + s0 + w[t - 16];
    }
    uint64_t v[8];
    memset(v, 0, 8 * sizeof(uint64_t));
    for (size_t k = 0; k < 8; k++) {
        v[k] = load_be64(state, 64, 8 * k);
    }
    for (size_t tenth = 0; tenth < 10; tenth++) {
        for (size_t k = 0; k < 8; k++) {
            const size_t t = 8 * tenth + k;
            const uint64_t a = v[(8 - k) % 8];
            const uint64_t e = v[(12 - k) % 8];
            const uint64_t choice = (e & v[(13 - k) % 8]) ^ (~e & v[(14 - k) % 8]);
            const uint64_t majority = (a & v[(9 - k) % 8]) ^ ((a ^ v[(9 - k) % 8]) &
                v[(10 - k) % 8]);
            const uint64_t sum0 = rotate_left64(a, 36) ^ rotate_left64(a, 30) ^ rotate_left64(a,
                25);
            const uint64_t sum1 = rotate_left64(e, 50) ^ rotate_left64(e, 46) ^ rotate_left64(e,
                23);
            const uint64_t given = SHA2_K[t] + w[t] + v[7 - k];
            const uint64_t t1 = given + choice + sum1;
            v[(11 - k) % 8] += t1;
            v[7 - k] = t1 + sum0 + majority;
        }
    }
    for (size_t k = 0; k < 8; k++) {
        store_be64(next, 64, 8 * k, load_be64(state, 64, 8 * k) + v[k]);
    }
}

// One block of section 6.2.2. Rotations are to the left, so by 32 minus the standard's count.
BOOT_STATIC void sha256_compress(uint8_t next[restrict 32], const uint8_t state[32],
    const uint8_t block[64]) {
    uint32_t w[64];
    memset(w, 0, 64 * sizeof(uint32_t));
    for (size_t t = 0; t < 16; t++) {
        w[t] = load_be32(block, 64, 4 * t);
    }
    for (size_t t = 16; t < 64; t++) {
        const uint32_t s0 = rotate_left32(w[t - 15], 25) ^ rotate_left32(w[t - 15],
            14) ^ (w[t - 15] >> 3);
        const uint32_t s1 = rotate_left32(w[t - 2], 15) ^ rotate_left32(w[t - 2],
            13) ^ (w[t - 2] >> 10);
        w[t] = s1 + w[t - 7] + s0 + w[t - 16];
    }
    // Round t finds a, b, …, h at v[8 − t mod 8] and on, so that no variable moves.
    uint32_t v[8];
    memset(v, 0, 8 * sizeof(uint32_t));
    for (size_t k = 0; k < 8; k++) {
        v[k] = load_be32(state, 32, 4 * k);
    }
    for (size_t eighth = 0; eighth < 8; eighth++) {
        for (size_t k = 0; k < 8; k++) {
            const size_t t = 8 * eighth + k;
            const uint32_t a = v[(8 - k) % 8];
            const uint32_t e = v[(12 - k) % 8];
            const uint32_t choice = (e & v[(13 - k) % 8]) ^ (~e & v[(14 - k) % 8]);
            const uint32_t majority = (a & v[(9 - k) % 8]) ^ ((a ^ v[(9 - k) % 8]) &
                v[(10 - k) % 8]);
            const uint32_t sum0 = rotate_left32(a, 30) ^ rotate_left32(a, 19) ^ rotate_left32(a,
                10);
            const uint32_t sum1 = rotate_left32(e, 26) ^ rotate_left32(e, 21) ^ rotate_left32(e, 7);
            const uint32_t given = (uint32_t)(SHA2_K[t] >> 32) + w[t] + v[7 - k];
            const uint32_t t1 = given + choice + sum1;
            v[(11 - k) % 8] += t1;
            v[7 - k] = t1 + sum0 + majority;
        }
    }
    for (size_t k = 0; k < 8; k++) {
        store_be32(next, 32, 4 * k, load_be32(state, 32, 4 * k) + v[k]);
    }
}

// Ends the current block.
#if !HG_BOOT_HOOKED
BOOT_STATIC void boot_hash_block(BootHash *restrict hash) {
    uint8_t before[BOOT_STATE_BYTES];
    memcpy(before, hash->state, BOOT_STATE_BYTES);
    if (BOOT_IS_SPONGE) {
        keccak_permute(hash->state, before);
    } else if (BOOT_HAS_SHA512 && boot_is_sha512(hash)) {
        sha512_compress(hash->state, before, hash->block);
    } else {
        sha256_compress(hash->state, before, hash->block);
    }
    hash->filled = 0;
}
#endif

// Absorbs the next piece of the message.
#if !HG_BOOT_HOOKED
BOOT_STATIC void boot_hash_absorb(BootHash *restrict hash, const uint8_t *piece, size_t piece_len) {
    hash->length += (uint64_t)piece_len;
    for (size_t k = 0; k < piece_len; k++) {
        if (BOOT_IS_SPONGE) {
            hash->state[hash->filled] = (uint8_t)(hash->state[hash->filled] ^ piece[k]);
        } else {
            hash->block[hash->filled] = piece[k];
        }
        hash->filled += 1;
        if (hash->filled == boot_block_bytes(hash)) {
            boot_hash_block(hash);
        }
    }
}
#endif

// Starts what lms_digest_start gives, for the LMS signature at the start of `own`.
BOOT_STATIC void boot_lms_digest_start(BootHash *restrict hash, const uint8_t *key, size_t key_len,
    const uint8_t *own, size_t own_len) {
    REQUIRES(BOOT_SUITE == Suite_Lms);
    REQUIRES(key_len >= LMS_ROOT_AT && own_len >= LMS_C_AT + BOOT_N);
    uint8_t separator[2];
    for (size_t k1_ = 0; k1_ < 2; k1_++) {
        separator[k1_] = D_MESG;
    }
    boot_hash_start(hash, BOOT_HASH);
    boot_hash_absorb(hash, key + LMS_I_AT, LMS_ROOT_AT - LMS_I_AT);
    boot_hash_absorb(hash, own, 4);
    boot_hash_absorb(hash, separator, 2);
    boot_hash_absorb(hash, own + LMS_C_AT, BOOT_N);
}

// Starts the hash of what a level signs.
BOOT_STATIC void boot_lms_start(BootHash *restrict hash, const uint32_t *types, size_t types_len,
    size_t level, const uint8_t *pk, size_t pk_len, const uint8_t *sig, size_t sig_len) {
    REQUIRES(BOOT_SUITE == Suite_Lms);
    REQUIRES(boot_lms_fits(types, types_len, pk_len, sig_len));
    REQUIRES(level < types_len / 2);
    const size_t at = boot_lms_at(types, types_len, level);
    if (level == 0) {
        boot_lms_digest_start(hash, pk + BOOT_LEAD_BYTES, pk_len - BOOT_LEAD_BYTES, sig + at,
            sig_len - at);
    } else {
        boot_lms_digest_start(hash, sig + (at - BOOT_LMS_KEY_BYTES),
            at - (at - BOOT_LMS_KEY_BYTES), sig + at, sig_len - at);
    }
}

// The keyed functions, by the number that each starts with.
typedef enum XmssFunction {
    // A step of a chain.
    XmssFunction_F = 0,
    // A node.
    XmssFunction_H = 1,
    // The digest of a message.
    XmssFunction_HMsg = 2,
    // A key, a mask or a randomizer.
    XmssFunction_Prf = 3,
    // The start of a chain.
    XmssFunction_PrfKeygen = 4,
} XmssFunction;

// Absorbs toByte(value, length).
BOOT_STATIC void boot_absorb_number(BootHash *restrict hash, uint64_t value, size_t length) {
    for (size_t k = 0; k < length; k++) {
        const size_t shift = 8 * (length - 1 - k);
        uint8_t byte[1];
        byte[0] = (uint8_t)((shift < 64) ? (uint8_t)(value >> shift) : (uint8_t)0);
        boot_hash_absorb(hash, byte, 1);
    }
}

// The length of a function's number.
BOOT_STATIC size_t xmss_number_bytes(size_t n) {
    if (n == 24) {
        return 4;
    } else {
        return n;
    }
}

// Starts what xmss_keyed gives.
BOOT_STATIC void boot_keyed(BootHash *restrict hash, XmssFunction function, const uint8_t *key,
    size_t key_len) {
    REQUIRES(BOOT_SUITE == Suite_Xmss);
    boot_hash_start(hash, BOOT_HASH);
    boot_absorb_number(hash, (uint64_t)function, xmss_number_bytes(BOOT_N));
    boot_hash_absorb(hash, key, key_len);
}

// toInt: the integer whose big-endian bytes these are.
BOOT_STATIC uint64_t load_be(const uint8_t *bytes, size_t bytes_len) {
    REQUIRES(bytes_len <= 8);
    uint64_t value = 0;
    for (size_t k = 0; k < bytes_len; k++) {
        value = (value << 8) | (uint64_t)bytes[k];
    }
    return value;
}

// Starts what xmss_digest_start gives.
BOOT_STATIC void boot_xmss_start(BootHash *restrict hash, const uint8_t *pk, size_t pk_len,
    const uint8_t *sig, size_t sig_len) {
    REQUIRES(pk_len == BOOT_KEY_BYTES && sig_len == BOOT_SIGNATURE_BYTES);
    REQUIRES(BOOT_SUITE == Suite_Xmss);
    boot_keyed(hash, XmssFunction_HMsg, sig + BOOT_LEAD_BYTES, BOOT_N);
    boot_hash_absorb(hash, pk + 4, BOOT_N);
    boot_absorb_number(hash, load_be(sig, BOOT_LEAD_BYTES), BOOT_N);
}

// The longest header of M′.
#define SLH_MAX_HEADER_BYTES (2 + SLH_MAX_CONTEXT_BYTES + 11)

// The number of those that FIPS 205 names. They come first.
#define HASH_STANDARD_COUNT ((size_t)12)

// In the place of a row of HASH_FUNCTIONS: the message is signed itself, not its pre-hash.
#define SLH_PURE (HASH_STANDARD_COUNT)

// The DER of a hash function's object identifier, but for its last arc.
BOOT_STATIC const uint8_t SLH_HASH_OID[10] = {0x6, 0x9, 0x60, 0x86, 0x48, 0x1, 0x65, 0x3, 0x4, 0x2};

// Writes what comes before the message, or its pre-hash, in M′ (algorithms 22 and 23), and returns
// its length. The internal interface has no header.
BOOT_STATIC size_t slh_header(uint8_t header[restrict SLH_MAX_HEADER_BYTES],
    const uint8_t *context, size_t context_len, size_t prehash) {
    REQUIRES(context_len <= SLH_MAX_CONTEXT_BYTES && prehash <= SLH_PURE);
    const size_t end = 2 + context_len;
    header[0] = (uint8_t)(prehash != SLH_PURE);
    header[1] = (uint8_t)context_len;
    memcpy(header + 2, context, end - 2);
    if (prehash == SLH_PURE) {
        return end;
    }
    memcpy(header + end, SLH_HASH_OID, 10);
    header[end + 10] = (uint8_t)((uint8_t)prehash + 1);
    return end + 11;
}

// How far an algorithm can be trusted.
typedef enum Status {
    // A published standard.
    Status_Standard = 0,
    // A draft of a standard.
    Status_Draft = 1,
    // Neither standardised nor known to be broken.
    Status_Research = 2,
    // Known to be forgeable.
    Status_Broken = 3,
} Status;

// Which scheme of the family a set belongs to.
typedef enum SlhVariant {
    // SLH-DSA.
    SlhVariant_Fips205 = 0,
    // Simple SPHINCS+, which reads its FORS indices from the lowest bit up and signs bare messages.
    SlhVariant_Simple = 1,
    // That with masked inputs.
    SlhVariant_Robust = 2,
    // SPHINCS-alpha: simple SPHINCS+ with the constant-sum encoding.
    SlhVariant_Alpha = 3,
} SlhVariant;

// A parameter set. Its seed is SK.seed ‖ SK.prf ‖ PK.seed, its public key PK.seed ‖ PK.root, and
// its private key the seed and then PK.root.
typedef struct SlhSet {
    // Its name.
    const char *name;
    // How far it can be trusted.
    Status status;
    // Its scheme.
    SlhVariant variant;
    // Its hash functions.
    Suite suite;
    // The row of HASH_FUNCTIONS that they are built on.
    size_t hash;
    // The last arc of its object identifier, under 2.16.840.1.101.3.4.3, or 0 for none.
    uint8_t oid;
    // The length of a node, and of each part of a key.
    size_t n;
    // The height of the hypertree.
    size_t h;
    // The number of its layers.
    size_t d;
    // The height of a FORS tree.
    size_t a;
    // The number of FORS trees.
    size_t k;
    // With a checksum, the bits of a Winternitz digit.
    size_t log_w;
    // With a constant sum, the number of values of a digit.
    size_t w;
    // With a constant sum, the number of digits.
    size_t len;
} SlhSet;

// The row of the hash that reads a set's messages.
BOOT_STATIC size_t slh_message_hash(const SlhSet *set) {
    if (set->suite == Suite_SlhSha2 && set->n > 16) {
        return HASH_SHA512;
    } else {
        return set->hash;
    }
}

// The height of one tree.
#define BOOT_HEIGHT ((size_t)HG_BOOT_HEIGHT)

// The number of layers of SLH-DSA or XMSS^MT.
#define BOOT_D ((size_t)HG_BOOT_D)

// The height of a FORS tree.
#define BOOT_A ((size_t)HG_BOOT_A)

// The number of FORS trees.
#define BOOT_K ((size_t)HG_BOOT_K)

// The bits of a Winternitz digit.
#define BOOT_LOG_W ((size_t)HG_BOOT_LOG_W)

// The set's row of SLH_SETS, in the fields that verifying reads.
BOOT_STATIC const SlhSet BOOT_SLH_SET = {.name = "", .status = Status_Standard,
    .variant = SlhVariant_Fips205, .suite = BOOT_SUITE, .hash = BOOT_HASH, .oid = 0, .n = BOOT_N,
    .h = BOOT_HEIGHT * BOOT_D, .d = BOOT_D, .a = BOOT_A, .k = BOOT_K, .log_w = BOOT_LOG_W, .w = 0,
    .len = 0};

// Starts H_msg, or a block of its MGF1: with R, and PK.seed ‖ PK.root or PK.seed.
BOOT_STATIC void boot_slh_start(BootHash *restrict hash, const uint8_t *key, size_t key_len,
    const uint8_t *sig, size_t sig_len) {
    REQUIRES(sig_len >= BOOT_N);
    REQUIRES(BOOT_SUITE != Suite_Xmss);
    REQUIRES(BOOT_SUITE != Suite_Lms);
    boot_hash_start(hash, slh_message_hash(&BOOT_SLH_SET));
    boot_hash_absorb(hash, sig, BOOT_N);
    boot_hash_absorb(hash, key, key_len);
}

// Starts the hash of the message, or says that a length is wrong. Only SLH-DSA has a context.
BOOT_STATIC bool boot_start(BootHash hashes[restrict 2], const uint32_t *types, size_t types_len,
    const uint8_t *pk, size_t pk_len, const uint8_t *sig, size_t sig_len, const uint8_t *context,
    size_t context_len) {
    REQUIRES(BOOT_SUITE != Suite_Lms ||
        boot_lms_fits(types, types_len, BOOT_KEY_BYTES, BOOT_SIGNATURE_BYTES));
    const bool stateful = BOOT_SUITE == Suite_Lms || BOOT_SUITE == Suite_Xmss;
    const size_t most = stateful ? (size_t)0 : SLH_MAX_CONTEXT_BYTES;
    if (pk_len != BOOT_KEY_BYTES || sig_len != BOOT_SIGNATURE_BYTES || context_len > most) {
        return false;
    }
    BootHash *hash = &hashes[BOOT_OUTER];
    if (BOOT_SUITE == Suite_Lms) {
        boot_lms_start(hash, types, types_len, types_len / 2 - 1, pk, pk_len, sig, sig_len);
    } else if (BOOT_SUITE == Suite_Xmss) {
        boot_xmss_start(hash, pk, pk_len, sig, sig_len);
    } else {
        uint8_t header[SLH_MAX_HEADER_BYTES];
        memset(header, 0, SLH_MAX_HEADER_BYTES);
        const size_t length = slh_header(header, context, context_len, SLH_PURE);
        boot_slh_start(hash, pk, pk_len, sig, sig_len);
        boot_hash_absorb(hash, header, length);
    }
    return true;
}

// Absorbs the next piece of the message.
BOOT_STATIC void boot_update(BootHash hashes[restrict 2], const uint8_t *piece, size_t piece_len) {
    boot_hash_absorb(&hashes[BOOT_OUTER], piece, piece_len);
}

// A node, or what a one-time key signs.
typedef uint8_t BootNode[BOOT_N];

// The bits that end a message for SHAKE, with the first bit of the padding.
#define SHAKE_SUFFIX ((uint8_t)0x1f)

// Turns zeros into the padding of a message of `length` bytes (section 5.1), and gives its length.
BOOT_STATIC size_t sha2_padding(uint8_t *restrict zeros, size_t zeros_len, size_t size,
    uint64_t length) {
    REQUIRES((size == 64 || size == 128) && zeros_len >= size + size / 8);
    const size_t filled = (size_t)length & (size - 1);
    const size_t count = (filled + size / 8 < size) ? (size - filled) : (2 * size - filled);
    zeros[0] = 0x80;
    store_be64(zeros, zeros_len, count - 8, 8 * length);
    return count;
}

// Fills `output` with the digest, or with its start. This uses the hash up.
#if !HG_BOOT_HOOKED
BOOT_STATIC void boot_hash_finish(BootHash *restrict hash, uint8_t *restrict output,
    size_t output_len) {
    REQUIRES(output_len <= 64 && output_len <= BOOT_STATE_BYTES);
    const size_t size = boot_block_bytes(hash);
    if (BOOT_IS_SPONGE) {
        hash->state[hash->filled] = (uint8_t)(hash->state[hash->filled] ^ SHAKE_SUFFIX);
        hash->state[size - 1] = (uint8_t)(hash->state[size - 1] ^ 0x80);
        boot_hash_block(hash);
    } else {
        uint8_t padding[BOOT_BLOCK_BYTES * 9 / 8];
        memset(padding, 0, BOOT_BLOCK_BYTES * 9 / 8);
        const size_t count = sha2_padding(padding, BOOT_BLOCK_BYTES * 9 / 8, size, hash->length);
        boot_hash_absorb(hash, padding, count);
    }
    const size_t length = output_len;
    (void)length;
    memcpy(output, hash->state, output_len);
}
#endif

// What a tree is for.
typedef enum TreeKind {
    // It compresses a one-time public key to a leaf.
    TreeKind_LTree = 0,
    // Its leaves are one-time keys.
    TreeKind_Merkle = 1,
    // Its leaves are the secrets of a few-time key. The trees of one key stand side by side, and
    // count their positions together.
    TreeKind_Fors = 2,
} TreeKind;

// Which of a key's trees a hash belongs to.
typedef struct Tree {
    // What the tree is for.
    TreeKind kind;
    // Its layer in a hypertree. A lone tree is in layer 0.
    uint32_t layer;
    // Its number within the layer. An L-tree of K2SN-MSS has the index of its leaf.
    uint64_t number;
    // For FORS, the leaf of that tree which signs its public key.
    uint32_t key_pair;
} Tree;

// A tree, with the public inputs of its hashes.
typedef struct BootTree {
    // Which of the key's trees it is.
    Tree tree;
    // The public seed. For LMS, it starts with I.
    BootNode seed;
    // Its height.
    uint32_t height;
    // The bits of a Winternitz digit.
    size_t log_w;
} BootTree;

// The height of the tallest tree that has a cache.
#define MAX_HEIGHT ((size_t)25)

// A Merkle tree of layer 0.
BOOT_STATIC void boot_place(BootTree *restrict result, const uint8_t seed[BOOT_N], uint32_t height,
    size_t log_w) {
    REQUIRES((size_t)height <= MAX_HEIGHT && has_digits(BOOT_N, log_w));
    result->tree.kind = TreeKind_Merkle;
    result->tree.layer = 0;
    result->tree.number = 0;
    result->tree.key_pair = 0;
    memcpy(result->seed, seed, BOOT_N);
    result->height = height;
    result->log_w = log_w;
}

// What a hash is for.
typedef enum Role {
    // It derives the start of a chain, or a FORS secret, from the secret seed.
    Role_Secret = 0,
    // A step of a chain.
    Role_Chain = 1,
    // It compresses the ends of chains, or the roots of FORS.
    Role_PublicKey = 2,
    // A node of a tree. At level 0, a leaf above a FORS secret or an LM-OTS public key.
    Role_Node = 3,
} Role;

// One hash of a tree. Fields that its role does not have are 0.
typedef struct Tweak {
    // What it is for.
    Role role;
    // The one-time or few-time key that it belongs to.
    uint32_t key_pair;
    // The level of the node that it makes.
    uint32_t level;
    // The position of that node or secret, or the number of the chain.
    uint32_t position;
    // The step of the chain that it starts from.
    uint8_t step;
} Tweak;

// The tweak of a compressed public key.
BOOT_STATIC void public_key_tweak(Tweak *restrict result, uint32_t key_pair) {
    result->role = Role_PublicKey;
    result->key_pair = key_pair;
    result->level = 0;
    result->position = 0;
    result->step = 0;
}

// Starts a hash of SLH-DSA or LMS, up to its address. `several` says that its input is longer
// than one node.
BOOT_STATIC void boot_seeded(BootHash *restrict hash, const BootTree *place, bool several) {
    REQUIRES(BOOT_SUITE != Suite_Xmss);
    const bool wide = BOOT_SUITE == Suite_SlhSha2 && BOOT_N > 16 && several;
    boot_hash_start(hash, wide ? HASH_SHA512 : BOOT_HASH);
    if (BOOT_SUITE != Suite_Lms) {
        boot_hash_absorb(hash, place->seed, BOOT_N);
    }
    if (BOOT_SUITE == Suite_SlhSha2) {
        const size_t size = wide ? (size_t)128 : (size_t)64;
        boot_absorb_number(hash, 0, size - BOOT_N);
    }
}

// Whether the suite has an address for a tweak.
BOOT_STATIC bool boot_has_address(const BootTree *place, const Tweak *tweak) {
    const bool inner = tweak->role == Role_Node && tweak->level > 0;
    return (BOOT_SUITE != Suite_Lms || tweak->level <= place->height) && (BOOT_SUITE !=
        Suite_Xmss || tweak->role == Role_Chain || inner);
}

// A tweak as a suite spells it, and where the fields that differ between lanes stand in that.
typedef struct Address {
    // The spelling.
    uint8_t bytes[32];
    // Its length.
    size_t length;
    // The place of `key_pair`, in four big-endian bytes, unless the position takes it.
    size_t key_pair_at;
    // The place of the position, to which a suite may add a constant. It is big-endian.
    size_t position_at;
    // Whether that takes two bytes, and not four.
    bool position_short;
    // The place of `step`, in one byte.
    size_t step_at;
} Address;

#define D_LEAF (0x8282u)

#define D_INTR (0x8383u)

#define D_PBLC (0x8080u)

// I ‖ u32str(q or r) ‖ u16str(i or a separator), and in a chain u8str(j), which is 0xff for its start.
BOOT_STATIC void lms_tree_address(Address *restrict result, const uint8_t *id, size_t id_len,
    uint32_t height, const Tweak *tweak) {
    REQUIRES(id_len >= LMS_I_BYTES && height < 32 && tweak->level <= height);
    const bool of_node = tweak->role == Role_Node;
    Address address;
    memset(address.bytes, 0, 32);
    address.length = (of_node || tweak->role == Role_PublicKey) ? (size_t)22 : (size_t)23;
    address.key_pair_at = 16;
    address.position_at = of_node ? (size_t)16 : (size_t)20;
    address.position_short = !of_node;
    address.step_at = 22;
    const uint32_t r = (1u << (height - tweak->level)) + tweak->position;
    uint32_t tail = ((tweak->level == 0) ? D_LEAF : D_INTR) << 16;
    if (tweak->role == Role_Secret) {
        tail = (tweak->position << 16) | 0xff00;
    } else if (tweak->role == Role_Chain) {
        tail = (tweak->position << 16) | ((uint32_t)tweak->step << 8);
    } else if (tweak->role == Role_PublicKey) {
        tail = D_PBLC << 16;
    }
    memcpy(address.bytes, id, LMS_I_BYTES);
    store_be32(address.bytes, 32, 16, of_node ? r : tweak->key_pair);
    store_be32(address.bytes, 32, 20, tail);
    memcpy(result, &address, sizeof(Address));
}

// The type of an address (section 4.2). In SPHINCS+ 3.0, a secret has that of the hash above it.
BOOT_STATIC uint8_t slh_type(Suite suite, const Tree *tree, Role role) {
    const bool fors = tree->kind == TreeKind_Fors;
    if (suite == Suite_KSphincs && role == Role_Secret) {
        return (uint8_t)((uint32_t)(uint8_t)3 * (uint8_t)fors);
    }
    if (role == Role_Secret) {
        return (uint8_t)(5 + (uint8_t)fors);
    } else if (role == Role_Chain) {
        return 0;
    } else if (role == Role_PublicKey) {
        return (uint8_t)(1 + (uint8_t)((uint32_t)(uint8_t)3 * (uint8_t)fors));
    } else {
        return (uint8_t)(2 + (uint8_t)fors);
    }
}

// ADRS, or for SHA-2 the compressed ADRS^c. Its last three words are the key pair, then the chain
// or the height, then the step or the index.
BOOT_STATIC void slh_address(Address *restrict result, Suite suite, const Tree *tree,
    const Tweak *tweak) {
    const bool compressed = suite == Suite_SlhSha2;
    const size_t length = compressed ? (size_t)22 : (size_t)32;
    const bool of_chain = tree->kind != TreeKind_Fors && tweak->role != Role_Node;
    Address address;
    memset(address.bytes, 0, 32);
    address.length = length;
    address.key_pair_at = length - 12;
    address.position_at = of_chain ? (length - 8) : (length - 4);
    address.position_short = false;
    address.step_at = length - 1;
    if (compressed) {
        address.bytes[0] = (uint8_t)tree->layer;
        store_be64(address.bytes, 32, 1, tree->number);
    } else {
        store_be32(address.bytes, 32, 0, tree->layer);
        store_be64(address.bytes, 32, 8, tree->number);
    }
    address.bytes[length - 13] = slh_type(suite, tree, tweak->role);
    store_be32(address.bytes, 32, length - 12, tweak->key_pair);
    store_be32(address.bytes, 32, length - 8, tweak->level);
    address.bytes[length - 1] = tweak->step;
    store_be32(address.bytes, 32, address.position_at, tweak->position);
    memcpy(result, &address, sizeof(Address));
}

BOOT_STATIC void boot_absorb_address(BootHash *restrict hash, const BootTree *place,
    const Tweak *tweak) {
    REQUIRES(boot_has_address(place, tweak));
    REQUIRES(BOOT_SUITE != Suite_Xmss);
    if (BOOT_SUITE == Suite_Lms) {
        Address address;
        lms_tree_address(&address, place->seed, BOOT_N, place->height, tweak);
        boot_hash_absorb(hash, address.bytes, address.length);
    } else {
        Address address;
        slh_address(&address, BOOT_SUITE, &place->tree, tweak);
        boot_hash_absorb(hash, address.bytes, address.length);
    }
}

// Starts the hash that compresses the chains' ends, or the FORS roots, of a key.
BOOT_STATIC void boot_public_key_start(BootHash *restrict hash, const BootTree *place,
    uint32_t key_pair) {
    REQUIRES(BOOT_SUITE != Suite_Xmss);
    Tweak tweak;
    public_key_tweak(&tweak, key_pair);
    boot_seeded(hash, place, true);
    boot_absorb_address(hash, place, &tweak);
}

// Digit k of a string that is cut into big-endian digits of b bits: base_2b of FIPS 205.
BOOT_STATIC uint32_t digit_of(const uint8_t *bytes, size_t bytes_len, size_t b, size_t k) {
    REQUIRES(b <= 32 && b * (k + 1) <= 8 * bytes_len);
    const size_t end = (b * (k + 1) + 7) / 8;
    const uint64_t window = load_be(bytes + b * k / 8, end - b * k / 8);
    return (uint32_t)((window >> (8 * end - b * (k + 1))) & ((UINT64_C(1) << b) - 1));
}

// The digit of the checksum that chain c of `len` shows.
BOOT_STATIC uint32_t wots_checksum_digit(uint32_t checksum, size_t log_w, size_t len, size_t c) {
    REQUIRES(log_w <= 8 && c < len && log_w * (len - 1 - c) < 32);
    return (checksum >> (log_w * (len - 1 - c))) & ((1u << log_w) - 1);
}

// Whether the build has its own hash in the place of `boot_hash`. That one is never copied.
#define BOOT_HOOKED ((bool)HG_BOOT_HOOKED)

// The one that is always finished before the outer one goes on.
#define BOOT_INNER ((size_t)1)

// The tweak of a step of a chain.
BOOT_STATIC void chain_tweak(Tweak *restrict result, uint32_t key_pair, uint32_t chain,
    uint8_t step) {
    result->role = Role_Chain;
    result->key_pair = key_pair;
    result->level = 0;
    result->position = chain;
    result->step = step;
}

// ADRS, with keyAndMask 0. A node's address has the height of its children.
BOOT_STATIC void xmss_address(Address *restrict result, const Tree *tree, const Tweak *tweak) {
    REQUIRES(tweak->role != Role_PublicKey && (tweak->role != Role_Node || tweak->level > 0));
    const bool of_node = tweak->role == Role_Node;
    Address address;
    memset(address.bytes, 0, 32);
    address.length = 32;
    address.key_pair_at = 16;
    address.position_at = of_node ? (size_t)24 : (size_t)20;
    address.position_short = false;
    address.step_at = 27;
    store_be32(address.bytes, 32, 0, tree->layer);
    store_be64(address.bytes, 32, 4, tree->number);
    store_be32(address.bytes, 32, 16, tweak->key_pair);
    if (of_node) {
        address.bytes[15] = (uint8_t)((tree->kind == TreeKind_LTree) ? (uint8_t)1 : (uint8_t)2);
        store_be32(address.bytes, 32, 20, tweak->level - 1);
    }
    address.bytes[27] = tweak->step;
    store_be32(address.bytes, 32, address.position_at, tweak->position);
    memcpy(result, &address, sizeof(Address));
}

// The place in an address of the last byte of keyAndMask.
#define XMSS_KEY_AND_MASK_AT ((size_t)31)

// F for a step of a chain, and H for a node.
BOOT_STATIC XmssFunction xmss_function(Role role) {
    if (role == Role_Chain) {
        return XmssFunction_F;
    } else {
        return XmssFunction_H;
    }
}

// Sets `to` to `to` ⊕ `from`. One length has its own case, as in copy_short.
BOOT_STATIC void xor_bytes(uint8_t *restrict to, size_t to_len, const uint8_t *from,
    size_t from_len) {
    REQUIRES(to_len == from_len);
    if (to_len == 32) {
        for (size_t k = 0; k < 32; k++) {
            to[k] = (uint8_t)(to[k] ^ from[k]);
        }
    } else {
        for (size_t k = 0; k < to_len; k++) {
            to[k] = (uint8_t)(to[k] ^ from[k]);
        }
    }
}

// As boot_thash, for XMSS. It uses both hashes.
BOOT_STATIC void boot_masked(BootHash hashes[restrict 2], uint8_t node[restrict BOOT_N],
    const BootTree *place, const Tweak *tweak, const uint8_t *sibling, size_t sibling_len,
    size_t side) {
    REQUIRES(sibling_len <= BOOT_N && side <= sibling_len / BOOT_N);
    REQUIRES(BOOT_SUITE == Suite_Xmss);
    REQUIRES(boot_has_address(place, tweak));
    Address address;
    xmss_address(&address, &place->tree, tweak);
    BootNode part;
    memset(part, 0, BOOT_N);
    for (size_t which = 0; which < 2 + sibling_len / BOOT_N; which++) {
        address.bytes[XMSS_KEY_AND_MASK_AT] = (uint8_t)which;
        boot_keyed(&hashes[BOOT_INNER], XmssFunction_Prf, place->seed, BOOT_N);
        boot_hash_absorb(&hashes[BOOT_INNER], address.bytes, 32);
        boot_hash_finish(&hashes[BOOT_INNER], part, BOOT_N);
        if (which == 0) {
            boot_keyed(&hashes[BOOT_OUTER], xmss_function(tweak->role), part, BOOT_N);
        } else {
            if (which == 1 + side) {
                xor_bytes(part, BOOT_N, node, BOOT_N);
            } else {
                xor_bytes(part, BOOT_N, sibling, sibling_len);
            }
            boot_hash_absorb(&hashes[BOOT_OUTER], part, BOOT_N);
        }
    }
    boot_hash_finish(&hashes[BOOT_OUTER], node, BOOT_N);
}

// Replaces `node` by the hash that `tweak` names: of the node alone, or of it and a sibling, on
// whose left it stands for side 0, and on whose right for side 1.
BOOT_STATIC void boot_thash(BootHash hashes[restrict 2], uint8_t node[restrict BOOT_N],
    const BootTree *place, const Tweak *tweak, const uint8_t *sibling, size_t sibling_len,
    size_t side) {
    REQUIRES((sibling_len == BOOT_N && side < 2) || (sibling_len < BOOT_N && side == 0));
    REQUIRES(boot_has_address(place, tweak));
    if (BOOT_SUITE == Suite_Xmss) {
        boot_masked(hashes, node, place, tweak, sibling, sibling_len, side);
        return;
    }
    BootHash *hash = &hashes[BOOT_INNER];
    boot_seeded(hash, place, sibling_len == BOOT_N);
    boot_absorb_address(hash, place, tweak);
    boot_hash_absorb(hash, sibling, BOOT_N * side);
    boot_hash_absorb(hash, node, BOOT_N);
    boot_hash_absorb(hash, sibling + BOOT_N * side, sibling_len - BOOT_N * side);
    boot_hash_finish(hash, node, BOOT_N);
}

// Takes the value of chain c from step `from` to its end.
BOOT_STATIC void boot_chain(BootHash hashes[restrict 2], uint8_t value[restrict BOOT_N],
    const BootTree *place, uint32_t key_pair, uint32_t c, uint32_t from) {
    const uint32_t last = (1u << place->log_w) - 1;
    if (BOOT_SUITE == Suite_SlhSha2 && !BOOT_HOOKED) {
        // Half of each step would be the block of the seed, so that is hashed once for all steps.
        BootHash *hash = &hashes[BOOT_INNER];
        boot_seeded(hash, place, false);
        BootHash seeded;
        memcpy(&seeded, hash, sizeof(BootHash));
        for (uint32_t step = from; step < last; step++) {
            Tweak tweak;
            chain_tweak(&tweak, key_pair, c, (uint8_t)step);
            memmove(hash, &seeded, sizeof(BootHash));
            boot_absorb_address(hash, place, &tweak);
            boot_hash_absorb(hash, value, BOOT_N);
            boot_hash_finish(hash, value, BOOT_N);
        }
    } else {
        for (uint32_t step = from; step < last; step++) {
            Tweak tweak;
            chain_tweak(&tweak, key_pair, c, (uint8_t)step);
            boot_thash(hashes, value, place, &tweak, place->seed, 0, 0);
        }
    }
}

// Sets `value` to the end of chain c, for the signature `ots` of `message`. It takes the checksum of
// the chains before that one, and gives the checksum for the next.
BOOT_STATIC uint32_t boot_chain_of(BootHash hashes[restrict 2], uint8_t value[restrict BOOT_N],
    const BootTree *place, uint32_t key_pair, const uint8_t message[BOOT_N], const uint8_t *ots,
    size_t ots_len, size_t c, uint32_t checksum) {
    REQUIRES(ots_len == BOOT_N * wots_chains(BOOT_N, place->log_w));
    REQUIRES(c < ots_len / BOOT_N);
    const bool of_message = place->log_w * c < 8 * BOOT_N;
    const uint32_t digit = of_message ? digit_of(message, BOOT_N, place->log_w,
        c) : wots_checksum_digit(checksum, place->log_w, ots_len / BOOT_N, c);
    const uint32_t last = (1u << place->log_w) - 1;
    memcpy(value, ots + BOOT_N * c, BOOT_N);
    boot_chain(hashes, value, place, key_pair, (uint32_t)c, digit);
    if (of_message) {
        return checksum + (last - digit);
    } else {
        return checksum;
    }
}

// Replaces the message in `node` by the one-time public key of SLH-DSA or LMS under which `ots`
// signs it.
BOOT_STATIC void boot_recover(BootHash hashes[restrict 2], uint8_t node[restrict BOOT_N],
    const BootTree *place, uint32_t key_pair, const uint8_t *ots, size_t ots_len) {
    REQUIRES(BOOT_SUITE != Suite_Xmss);
    REQUIRES(ots_len == BOOT_N * wots_chains(BOOT_N, place->log_w));
    uint32_t checksum = 0;
    BootNode value;
    memset(value, 0, BOOT_N);
    boot_public_key_start(&hashes[BOOT_OUTER], place, key_pair);
    for (size_t c = 0; c < ots_len / BOOT_N; c++) {
        const uint32_t next = boot_chain_of(hashes, value, place, key_pair, node, ots, ots_len, c,
            checksum);
        checksum = next;
        boot_hash_absorb(&hashes[BOOT_OUTER], value, BOOT_N);
    }
    boot_hash_finish(&hashes[BOOT_OUTER], node, BOOT_N);
}

// The tweak of a node.
BOOT_STATIC void node_tweak(Tweak *restrict result, uint32_t key_pair, uint32_t level,
    uint32_t position) {
    result->role = Role_Node;
    result->key_pair = key_pair;
    result->level = level;
    result->position = position;
    result->step = 0;
}

// Replaces `node` by the root that the path of leaf `index` leads to. The node is that leaf, or in
// LMS and FORS what the leaf is the hash of.
BOOT_STATIC void boot_climb(BootHash hashes[restrict 2], uint8_t node[restrict BOOT_N],
    const BootTree *place, uint32_t index, const uint8_t *path, size_t path_len) {
    REQUIRES(path_len <= BOOT_N * MAX_HEIGHT);
    REQUIRES(BOOT_SUITE != Suite_Lms || path_len <= BOOT_N * (size_t)place->height);
    REQUIRES(BOOT_SUITE != Suite_Xmss || place->tree.kind != TreeKind_Fors);
    const uint32_t key_pair = place->tree.key_pair;
    if (BOOT_SUITE == Suite_Lms || place->tree.kind == TreeKind_Fors) {
        Tweak tweak;
        node_tweak(&tweak, key_pair, 0, index);
        boot_thash(hashes, node, place, &tweak, path, 0, 0);
    }
    for (size_t level = 0; level < path_len / BOOT_N; level++) {
        Tweak tweak;
        node_tweak(&tweak, key_pair, (uint32_t)level + 1, index >> (level + 1));
        const uint8_t *sibling = path + BOOT_N * level;
        const size_t sibling_len = BOOT_N;
        boot_thash(hashes, node, place, &tweak, sibling, sibling_len,
            (size_t)((index >> level) & 1));
    }
}

// Whether two strings agree in every byte. The time does not show where they differ.
BOOT_STATIC bool bytes_equal(const uint8_t *a, size_t a_len, const uint8_t *b, size_t b_len) {
    REQUIRES(a_len == b_len);
    uint8_t difference = 0;
    for (size_t k = 0; k < a_len; k++) {
        difference = (uint8_t)(difference | (uint8_t)(a[k] ^ b[k]));
    }
    return difference == 0;
}

// Whether the LMS signature at the start of `own` and its key have the two types, and it signs
// what the outer hash has absorbed.
BOOT_STATIC bool boot_lms_level(BootHash hashes[restrict 2], uint32_t code, uint32_t ots_code,
    const uint8_t *key, size_t key_len, const uint8_t *own, size_t own_len) {
    REQUIRES(BOOT_SUITE == Suite_Lms);
    REQUIRES(boot_lms_bytes(code, ots_code) > 0);
    REQUIRES(key_len >= BOOT_LMS_KEY_BYTES && own_len >= boot_lms_bytes(code, ots_code));
    Layer layer;
    lms_layer(&layer, code, ots_code);
    Part part;
    lms_part_at(&part, &layer, 0);
    const uint32_t q = load_be32(own, own_len, 0);
    BootNode node;
    memset(node, 0, BOOT_N);
    boot_hash_finish(&hashes[BOOT_OUTER], node, BOOT_N);
    if (load_be32(key, key_len, 0) != layer.code || load_be32(key, key_len, 4) != layer.ots_code ||
        load_be32(own, own_len, part.after_ots) != layer.code || load_be32(own, own_len,
        4) != layer.ots_code || (q >> layer.height) != 0) {
        return false;
    }
    BootTree place;
    boot_place(&place, key + LMS_I_AT, layer.height, layer.log_w);
    boot_recover(hashes, node, &place, q, own + part.ots, part.after_ots - part.ots);
    boot_climb(hashes, node, &place, q, own + part.path, part.end - part.path);
    return bytes_equal(node, BOOT_N, key + LMS_ROOT_AT, BOOT_LMS_KEY_BYTES - LMS_ROOT_AT);
}

// Whether `sig` signs the message that the outer hash has absorbed.
BOOT_STATIC bool boot_lms_finish(BootHash hashes[restrict 2], const uint32_t *types,
    size_t types_len, const uint8_t *pk, size_t pk_len, const uint8_t *sig, size_t sig_len) {
    REQUIRES(BOOT_SUITE == Suite_Lms);
    REQUIRES(boot_lms_fits(types, types_len, pk_len, sig_len));
    const size_t d = types_len / 2;
    for (size_t layer = 1; layer < d; layer++) {
        const size_t level = d - layer;
        const size_t at = boot_lms_at(types, types_len, level);
        const uint8_t *key = sig + (at - BOOT_LMS_KEY_BYTES);
        const size_t key_len = at - (at - BOOT_LMS_KEY_BYTES);
        const bool holds = boot_lms_level(hashes, types[2 * level], types[2 * level + 1], key,
            key_len, sig + at, sig_len - at);
        if (!holds) {
            return false;
        }
        boot_lms_start(&hashes[BOOT_OUTER], types, types_len, level - 1, pk, pk_len, sig, sig_len);
        boot_hash_absorb(&hashes[BOOT_OUTER], key, key_len);
    }
    const bool top = boot_lms_level(hashes, types[0], types[1], pk + BOOT_LEAD_BYTES,
        pk_len - BOOT_LEAD_BYTES, sig + BOOT_LEAD_BYTES, sig_len - BOOT_LEAD_BYTES);
    const bool counted = load_be32(pk, pk_len, 0) == (uint32_t)d && load_be32(sig, sig_len,
        0) == (uint32_t)d - 1;
    return top && (BOOT_LEAD_BYTES != 4 || counted);
}

// The levels of an L-tree below its root, for up to 256 chains.
#define BOOT_LTREE_LEVELS ((size_t)8)

// Replaces the message in `node` by the leaf under which `ots` signs it. Each chain's end climbs the
// L-tree until it is a left child, and waits there. The last one meets all that still wait.
BOOT_STATIC void boot_xmss_leaf(BootHash hashes[restrict 2], uint8_t node[restrict BOOT_N],
    BootTree *restrict place, uint32_t key_pair, const uint8_t *ots, size_t ots_len) {
    REQUIRES(ots_len == BOOT_N * wots_chains(BOOT_N, place->log_w));
    REQUIRES(BOOT_SUITE == Suite_Xmss);
    const size_t len = ots_len / BOOT_N;
    uint32_t checksum = 0;
    BootNode value;
    memset(value, 0, BOOT_N);
    uint8_t waiting[BOOT_N * BOOT_LTREE_LEVELS];
    memset(waiting, 0, BOOT_N * BOOT_LTREE_LEVELS);
    // The address of a chain does not depend on this.
    place->tree.kind = TreeKind_LTree;
    for (size_t c = 0; c < len; c++) {
        const uint32_t next = boot_chain_of(hashes, value, place, key_pair, node, ots, ots_len, c,
            checksum);
        checksum = next;
        bool climbs = true;
        for (size_t level = 0; level < BOOT_LTREE_LEVELS; level++) {
            uint8_t *left = waiting + BOOT_N * level;
            const size_t left_len = BOOT_N;
            if (climbs && ((c >> level) & 1) == 1) {
                Tweak tweak;
                node_tweak(&tweak, key_pair, (uint32_t)level + 1, (uint32_t)(c >> (level + 1)));
                boot_thash(hashes, value, place, &tweak, left, left_len, 1);
            } else if (climbs && c < len - 1) {
                memcpy(left, value, left_len);
                climbs = false;
            }
        }
    }
    place->tree.kind = TreeKind_Merkle;
    memmove(node, value, BOOT_N);
}

// The type code of XMSS or XMSS^MT. Those of LMS are arguments, since each level has its own.
#define BOOT_CODE ((uint32_t)HG_BOOT_CODE)

// Whether `sig` signs the message that the outer hash has absorbed.
BOOT_STATIC bool boot_xmss_finish(BootHash hashes[restrict 2], const uint8_t *pk, size_t pk_len,
    const uint8_t *sig, size_t sig_len) {
    REQUIRES(pk_len == BOOT_KEY_BYTES && sig_len == BOOT_SIGNATURE_BYTES);
    REQUIRES(BOOT_SUITE == Suite_Xmss);
    const size_t chains = BOOT_N * wots_chains(BOOT_N, BOOT_LOG_W);
    const size_t length = chains + BOOT_N * BOOT_HEIGHT;
    BootNode node;
    memset(node, 0, BOOT_N);
    boot_hash_finish(&hashes[BOOT_OUTER], node, BOOT_N);
    BootTree place;
    boot_place(&place, pk + (4 + BOOT_N), (uint32_t)BOOT_HEIGHT, BOOT_LOG_W);
    place.tree.number = load_be(sig, BOOT_LEAD_BYTES);
    for (size_t layer = 0; layer < BOOT_D; layer++) {
        const uint8_t *own = sig + (BOOT_LEAD_BYTES + BOOT_N + length * layer);
        const size_t own_len = sig_len - (BOOT_LEAD_BYTES + BOOT_N + length * layer);
        (void)own_len;
        const uint32_t leaf = (uint32_t)(place.tree.number & ((UINT64_C(1) << BOOT_HEIGHT) - 1));
        place.tree.layer = (uint32_t)layer;
        place.tree.number >>= BOOT_HEIGHT;
        boot_xmss_leaf(hashes, node, &place, leaf, own, chains);
        boot_climb(hashes, node, &place, leaf, own + chains, length - chains);
    }
    // The top tree has the number 0 if the index is that of a leaf.
    return load_be32(pk, pk_len, 0) == BOOT_CODE && place.tree.number == 0 && bytes_equal(node,
        BOOT_N, pk + 4, BOOT_N);
}

// The longest message digest m.
#define SLH_MAX_M ((size_t)49)

// h′, the height of one tree of the hypertree.
BOOT_STATIC size_t slh_tree_height(const SlhSet *set) {
    return set->h / set->d;
}

// m, the length of the message digest.
BOOT_STATIC size_t slh_digest_bytes(const SlhSet *set) {
    return (set->k * set->a + 7) / 8 + (set->h - slh_tree_height(set) + 7) / 8 +
        (slh_tree_height(set) + 7) / 8;
}

// The smaller of two lengths.
BOOT_STATIC size_t min_length(size_t a, size_t b) {
    if (a < b) {
        return a;
    } else {
        return b;
    }
}

// What slh_h_msg_finish gives. With SHA-2, the message's hash is as long as the longest state.
BOOT_STATIC void boot_slh_digest(BootHash *restrict hash, uint8_t *restrict digest,
    size_t digest_len, const uint8_t *pk, size_t pk_len, const uint8_t *sig, size_t sig_len) {
    REQUIRES(pk_len == BOOT_KEY_BYTES && sig_len == BOOT_SIGNATURE_BYTES);
    REQUIRES(digest_len <= SLH_MAX_M);
    REQUIRES(BOOT_SUITE != Suite_Xmss);
    REQUIRES(BOOT_SUITE != Suite_Lms);
    if (BOOT_SUITE == Suite_SlhShake) {
        boot_hash_finish(hash, digest, digest_len);
        return;
    }
    uint8_t inner[BOOT_STATE_BYTES];
    memset(inner, 0, BOOT_STATE_BYTES);
    boot_hash_finish(hash, inner, BOOT_STATE_BYTES);
    for (size_t counter = 0; counter < (digest_len + BOOT_STATE_BYTES - 1) / BOOT_STATE_BYTES;
        counter++) {
        const size_t at = BOOT_STATE_BYTES * counter;
        const size_t end = min_length(at + BOOT_STATE_BYTES, digest_len);
        boot_slh_start(hash, pk, BOOT_N, sig, sig_len);
        boot_hash_absorb(hash, inner, BOOT_STATE_BYTES);
        boot_absorb_number(hash, (uint64_t)counter, 4);
        boot_hash_finish(hash, digest + at, end - at);
    }
}

// One part of a signature.
typedef struct SlhPart {
    // Its tree.
    Tree tree;
    // The leaf that it opens.
    uint32_t index;
    // Where it starts in the signature.
    size_t start;
    // Where its path starts.
    size_t path;
    // Where it ends.
    size_t end;
} SlhPart;

// The `bits` lowest bits of a number.
BOOT_STATIC uint64_t low_bits(uint64_t value, size_t bits) {
    REQUIRES(bits <= 64);
    if (bits == 0) {
        return 0;
    } else {
        return (value << (64 - bits)) >> (64 - bits);
    }
}

// The leaf that a digest opens in FORS tree t. SPHINCS+ reads the digest as a little-endian number.
BOOT_STATIC uint32_t slh_fors_index(const SlhSet *set, const uint8_t *digest, size_t digest_len,
    size_t t) {
    REQUIRES(t < set->k && set->k * set->a <= 8 * digest_len);
    uint32_t index = (uint32_t)t << set->a;
    if (set->variant == SlhVariant_Fips205) {
        return index + digit_of(digest, digest_len, set->a, t);
    }
    for (size_t k = 0, k_end = set->a; k < k_end; k++) {
        const size_t bit = set->a * t + k;
        index += ((uint32_t)(uint8_t)(digest[bit / 8] >> (bit % 8)) & 1) << k;
    }
    return index;
}

// A leaf of one layer.
typedef struct Place {
    // Its tree.
    Tree tree;
    // Its position there.
    uint32_t leaf;
} Place;

// The leaf of `layer` that the signature of the few-time key `few` passes through.
BOOT_STATIC void ht_place(Place *restrict result, const Tree *few, uint32_t height, size_t layer) {
    REQUIRES(height < 32);
    uint64_t number = few->number;
    uint32_t leaf = few->key_pair;
    for (size_t _below = 0; _below < layer; _below++) {
        leaf = (uint32_t)(number - ((number >> height) << height));
        number >>= height;
    }
    result->tree.kind = TreeKind_Merkle;
    result->tree.layer = (uint32_t)layer;
    result->tree.number = number;
    result->tree.key_pair = 0;
    result->leaf = leaf;
}

// len, the number of chains of a one-time key.
BOOT_STATIC size_t slh_chains(const SlhSet *set) {
    if (set->variant == SlhVariant_Alpha) {
        return set->len;
    } else {
        return wots_chains(set->n, set->log_w);
    }
}

// Part number `part` of the signature of a digest (algorithms 12, 16 and 19).
BOOT_STATIC void slh_part(SlhPart *restrict result, const SlhSet *set, const uint8_t *digest,
    size_t digest_len, size_t part) {
    REQUIRES(digest_len == slh_digest_bytes(set) && part < set->k + set->d);
    const size_t height = slh_tree_height(set);
    const size_t leaf_at = digest_len - (height + 7) / 8;
    const uint64_t number = low_bits(load_be(digest + (set->k * set->a + 7) / 8,
        leaf_at - (set->k * set->a + 7) / 8), set->h - height);
    const uint32_t key_pair = (uint32_t)low_bits(load_be(digest + leaf_at, digest_len - leaf_at),
        height);
    Tree tree;
    tree.kind = TreeKind_Fors;
    tree.layer = 0;
    tree.number = number;
    tree.key_pair = key_pair;
    if (part < set->k) {
        const size_t start = set->n * (1 + part * (1 + set->a));
        const uint32_t index = slh_fors_index(set, digest, digest_len, part);
        memcpy(&result->tree, &tree, sizeof(Tree));
        result->index = index;
        result->start = start;
        result->path = start + set->n;
        result->end = start + set->n * (1 + set->a);
    } else {
        const size_t layer = part - set->k;
        Place place;
        ht_place(&place, &tree, (uint32_t)height, layer);
        const size_t len = slh_chains(set);
        const size_t start = set->n * (1 + set->k * (1 + set->a) + layer * (len + height));
        const size_t path = start + set->n * len;
        memcpy(&result->tree, &place.tree, sizeof(Tree));
        result->index = place.leaf;
        result->start = start;
        result->path = path;
        result->end = path + set->n * height;
    }
}

// Whether `sig` signs the message M′ that the outer hash has absorbed.
BOOT_STATIC bool boot_slh_finish(BootHash hashes[restrict 2], const uint8_t *pk, size_t pk_len,
    const uint8_t *sig, size_t sig_len) {
    REQUIRES(pk_len == BOOT_KEY_BYTES && sig_len == BOOT_SIGNATURE_BYTES);
    REQUIRES(BOOT_SUITE != Suite_Xmss);
    REQUIRES(BOOT_SUITE != Suite_Lms);
    uint8_t buffer[SLH_MAX_M];
    memset(buffer, 0, SLH_MAX_M);
    uint8_t *digest = buffer;
    const size_t digest_len = slh_digest_bytes(&BOOT_SLH_SET);
    boot_slh_digest(&hashes[BOOT_OUTER], digest, digest_len, pk, pk_len, sig, sig_len);
    BootTree place;
    boot_place(&place, pk, (uint32_t)BOOT_HEIGHT, BOOT_LOG_W);
    BootNode node;
    memset(node, 0, BOOT_N);
    for (size_t number = 0; number < BOOT_K + BOOT_D; number++) {
        SlhPart part;
        slh_part(&part, &BOOT_SLH_SET, digest, digest_len, number);
        const bool of_fors = part.tree.kind == TreeKind_Fors;
        memmove(&place.tree, &part.tree, sizeof(Tree));
        if (number == 0) {
            boot_public_key_start(&hashes[BOOT_OUTER], &place, part.tree.key_pair);
        }
        if (of_fors) {
            memcpy(node, sig + part.start, BOOT_N);
        } else {
            boot_recover(hashes, node, &place, part.index, sig + part.start,
                part.path - part.start);
        }
        boot_climb(hashes, node, &place, part.index, sig + part.path, part.end - part.path);
        if (of_fors) {
            boot_hash_absorb(&hashes[BOOT_OUTER], node, BOOT_N);
        }
        if (number + 1 == BOOT_K) {
            boot_hash_finish(&hashes[BOOT_OUTER], node, BOOT_N);
        }
    }
    return bytes_equal(node, BOOT_N, pk + BOOT_N, pk_len - BOOT_N);
}

// Whether the signature that boot_start has accepted signs the message. This uses the hashes up.
BOOT_STATIC bool boot_finish(BootHash hashes[restrict 2], const uint32_t *types, size_t types_len,
    const uint8_t pk[BOOT_KEY_BYTES], const uint8_t sig[BOOT_SIGNATURE_BYTES]) {
    REQUIRES(BOOT_SUITE != Suite_Lms ||
        boot_lms_fits(types, types_len, BOOT_KEY_BYTES, BOOT_SIGNATURE_BYTES));
    if (BOOT_SUITE == Suite_Lms) {
        return boot_lms_finish(hashes, types, types_len, pk, BOOT_KEY_BYTES, sig,
            BOOT_SIGNATURE_BYTES);
    }
    if (BOOT_SUITE == Suite_Xmss) {
        return boot_xmss_finish(hashes, pk, BOOT_KEY_BYTES, sig, BOOT_SIGNATURE_BYTES);
    }
    return boot_slh_finish(hashes, pk, BOOT_KEY_BYTES, sig, BOOT_SIGNATURE_BYTES);
}
