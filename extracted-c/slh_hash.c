// Generated from spec/hacspec/src/slh_hash.rs by `make extract`. Do not edit.
#include "slh_hash.h"

// The address whose last three words are `key_pair`, then the chain or the height, then the step
// or the index.
void slh_adrs(uint8_t result[restrict 32], const Tree *tree, SlhType kind, uint32_t key_pair,
    uint32_t second, uint32_t third) {
    Adrs adrs;
    memset(adrs, 0, 32);
    store_be(adrs, 4, (uint64_t)tree->layer);
    store_be(adrs + 8, (size_t)16 - 8, tree->number);
    adrs[19] = (uint8_t)kind;
    store_be(adrs + 20, (size_t)24 - 20, (uint64_t)key_pair);
    store_be(adrs + 24, (size_t)28 - 24, (uint64_t)second);
    store_be(adrs + 28, (size_t)32 - 28, (uint64_t)third);
    memcpy(result, adrs, 32);
}

// The states of SHA-256 and SHA-512 after PK.seed and the zeros that fill its block.
void slh_seeded(uint64_t result[restrict 2][8], const uint8_t public_seed[SEED_BYTES]) {
    uint8_t block[128];
    memset(block, 0, 128);
    memcpy(block, public_seed, SEED_BYTES);
    ALIGNED uint64_t seeded[2][8];
    memset(seeded, 0, 2 * sizeof(uint64_t [8]));
    for (size_t wide = 0; wide < 2; wide++) {
        Sha2 hash;
        sha2_start(&hash, (size_t)64 << wide, (size_t)32 << wide);
        sha2_absorb(&hash, block, (size_t)64 << wide);
        memmove(seeded[wide], hash.state, 8 * sizeof(uint64_t));
    }
    memcpy(result, seeded, 2 * sizeof(uint64_t [8]));
}

// PRF and F for an input of n bytes, H for 2n, and T_l for more: they differ in nothing else.
void slh_hash(uint8_t *restrict output, size_t output_len, const Instance *instance,
    const uint8_t adrs[32], const uint8_t *input, size_t input_len) {
    REQUIRES(output_len == instance->node_bytes && input_len % output_len == 0);
    const size_t n = instance->node_bytes;
    if (instance->suite == Suite_SlhShake) {
        Shake256 sponge;
        shake256_start(&sponge);
        shake256_absorb(&sponge, instance->public_seed, n);
        shake256_absorb(&sponge, adrs, 32);
        shake256_absorb(&sponge, input, input_len);
        shake256_finish(output, output_len, &sponge);
        secret_wipe(&sponge, sizeof sponge);
    } else {
        // Above category 1, H and T_l take SHA-512.
        const size_t wide = (size_t)(n > 16 && input_len > n);
        const size_t block_bytes = (size_t)64 << wide;
        Sha2 hash;
        hash.block_bytes = block_bytes;
        memcpy(hash.state, instance->seeded[wide], 8 * sizeof(uint64_t));
        memset(hash.block, 0, 128);
        hash.length = (uint64_t)block_bytes + 22;
        // ADRS^c, the compressed address, starts the second block.
        hash.block[0] = adrs[3];
        memcpy(hash.block + 1, adrs + 8, (size_t)9 - 1);
        memcpy(hash.block + 9, adrs + 19, (size_t)22 - 9);
        sha2_absorb(&hash, input, input_len);
        sha2_finish(output, output_len, &hash);
        secret_wipe(&hash, sizeof hash);
    }
}
