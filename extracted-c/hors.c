// Generated from spec/hacspec/src/hors.rs by `make extract`. Do not edit.
#include "hors.h"

// So many bytes of public values are made at once.
#define HORS_GROUP_BYTES ((size_t)4096)

static void hors_images(uint8_t *restrict images, size_t images_len, const Instance *instance,
    const Tree *key, const uint32_t *indices, size_t indices_len, const uint8_t *sig,
    size_t sig_len);

static void lamport_key(Tree *restrict result, const Tree *tree, uint32_t leaf);

// Whether an instance has the hashes of HORS and Lamport keys.
bool has_hors(const Instance *instance) {
    return instance->suite == Suite_SlhSha2 && instance->node_bytes == HORS_N && !instance->robust;
}

// HORS shows the secrets that the digest's k digits name, which have `bits` bits each.
void hors_indices(uint32_t result[restrict LAMPORT_BITS], const uint8_t *digest, size_t digest_len,
    size_t bits, size_t k) {
    REQUIRES(k <= LAMPORT_BITS && bits <= 32 && k * bits <= 8 * digest_len);
    HorsIndices indices;
    memset(indices, 0, LAMPORT_BITS * sizeof(uint32_t));
    for (size_t j = 0; j < k; j++) {
        indices[j] = digit_of(digest, digest_len, bits, j);
    }
    memcpy(result, indices, LAMPORT_BITS * sizeof(uint32_t));
}

// Lamport shows secret 2j if bit j of the digest is 0, and 2j + 1 if it is 1.
void lamport_indices(uint32_t result[restrict LAMPORT_BITS], const uint8_t *digest,
    size_t digest_len) {
    REQUIRES(8 * digest_len == LAMPORT_BITS);
    HorsIndices indices;
    hors_indices(indices, digest, digest_len, 1, LAMPORT_BITS);
    for (size_t j = 0; j < LAMPORT_BITS; j++) {
        indices[j] += 2 * (uint32_t)j;
    }
    memcpy(result, indices, LAMPORT_BITS * sizeof(uint32_t));
}

// All public values of the few-time key `key`.
void hors_values(uint8_t *restrict values, size_t values_len, const Instance *instance,
    const uint8_t *sk, size_t sk_len, const Tree *key) {
    REQUIRES(has_hors(instance) && sk_len == HORS_N && values_len % HORS_GROUP_BYTES == 0);
    for (size_t group = 0; group < values_len / HORS_GROUP_BYTES; group++) {
        const size_t start = HORS_GROUP_BYTES * group;
        const uint32_t first = (uint32_t)(start / HORS_N);
        fors_leaves(values + start, HORS_GROUP_BYTES, instance, sk, sk_len, key, first);
    }
}

// The secrets at `indices`.
void hors_sign(uint8_t *restrict sig, size_t sig_len, const Instance *instance, const uint8_t *sk,
    size_t sk_len, const Tree *key, const uint32_t *indices, size_t indices_len) {
    REQUIRES(has_hors(instance) && sk_len == HORS_N);
    REQUIRES(indices_len > 0 && indices_len <= LAMPORT_BITS && sig_len == HORS_N * indices_len);
    Tweak first;
    secret_tweak(&first, key->key_pair, 0);
    hash_items(sig, sig_len, instance, key, &first, indices_len, indices, indices_len, sk, sk_len);
    declassify(sig, sig_len);
}

// The public values that those secrets have.
static void hors_images(uint8_t *restrict images, size_t images_len, const Instance *instance,
    const Tree *key, const uint32_t *indices, size_t indices_len, const uint8_t *sig,
    size_t sig_len) {
    REQUIRES(has_hors(instance) && images_len == sig_len);
    REQUIRES(indices_len > 0 && indices_len <= LAMPORT_BITS && sig_len == HORS_N * indices_len);
    Tweak first;
    node_tweak(&first, key->key_pair, 0, 0);
    hash_items(images, images_len, instance, key, &first, indices_len, indices, indices_len, sig,
        sig_len);
}

// Whether each secret of `sig` hashes to its own among the public `values`.
bool hors_verify(const uint8_t *values, size_t values_len, const Instance *instance,
    const Tree *key, const uint32_t *indices, size_t indices_len, const uint8_t *sig,
    size_t sig_len) {
    (void)values_len;
    REQUIRES(has_hors(instance));
    REQUIRES(indices_len > 0 && indices_len <= LAMPORT_BITS && sig_len == HORS_N * indices_len);
    uint8_t images[LAMPORT_BYTES];
    memset(images, 0, LAMPORT_BYTES);
    hors_images(images, sig_len, instance, key, indices, indices_len, sig, sig_len);
    for (size_t j = 0; j < indices_len; j++) {
        const size_t at = HORS_N * (size_t)indices[j];
        if (!bytes_equal(images + HORS_N * j, HORS_N * (j + 1) - HORS_N * j, values + at, HORS_N)) {
            return false;
        }
    }
    return true;
}

// The Lamport key at a leaf of `tree`.
static void lamport_key(Tree *restrict result, const Tree *tree, uint32_t leaf) {
    result->kind = TreeKind_Fors;
    result->layer = tree->layer;
    result->number = tree->number;
    result->key_pair = leaf;
}

// The leaves from `first` on of a tree of Lamport keys: each is the hash of all its public values.
void lamport_leaves(uint8_t *restrict leaves, size_t leaves_len, const Instance *instance,
    const uint8_t *sk, size_t sk_len, const Tree *tree, uint32_t first) {
    REQUIRES(has_hors(instance) && sk_len == HORS_N && leaves_len % HORS_N == 0);
    uint8_t values[LAMPORT_KEY_BYTES];
    memset(values, 0, LAMPORT_KEY_BYTES);
    for (size_t k = 0; k < leaves_len / HORS_N; k++) {
        Tree key;
        lamport_key(&key, tree, first + (uint32_t)k);
        hors_values(values, LAMPORT_KEY_BYTES, instance, sk, sk_len, &key);
        fors_public_key(leaves + HORS_N * k, HORS_N * (k + 1) - HORS_N * k, instance, &key, values,
            LAMPORT_KEY_BYTES);
    }
}

// The signature of a leaf's key, and then the public value of each secret that it does not show.
void lamport_sign_leaf(uint8_t *restrict sig, size_t sig_len, const Instance *instance,
    const uint8_t *sk, size_t sk_len, const Tree *tree, uint32_t leaf, const uint8_t *digest,
    size_t digest_len) {
    REQUIRES(has_hors(instance) && sk_len == HORS_N);
    REQUIRES(sig_len == 2 * LAMPORT_BYTES && 8 * digest_len == LAMPORT_BITS);
    Tree key;
    lamport_key(&key, tree, leaf);
    HorsIndices indices;
    lamport_indices(indices, digest, digest_len);
    uint8_t values[LAMPORT_KEY_BYTES];
    memset(values, 0, LAMPORT_KEY_BYTES);
    hors_sign(sig, LAMPORT_BYTES, instance, sk, sk_len, &key, indices, LAMPORT_BITS);
    hors_values(values, LAMPORT_KEY_BYTES, instance, sk, sk_len, &key);
    for (size_t j = 0; j < LAMPORT_BITS; j++) {
        copy_item(sig, sig_len, LAMPORT_BITS + j, values, LAMPORT_KEY_BYTES,
            (size_t)(indices[j] ^ 1), HORS_N);
    }
}

// Replaces the digest in `node` by the leaf under which that signs it.
void lamport_recover(uint8_t *restrict node, size_t node_len, const Instance *instance,
    const Tree *tree, uint32_t leaf, const uint8_t *sig, size_t sig_len) {
    REQUIRES(has_hors(instance) && node_len == HORS_N && sig_len == 2 * LAMPORT_BYTES);
    Tree key;
    lamport_key(&key, tree, leaf);
    HorsIndices indices;
    lamport_indices(indices, node, node_len);
    uint8_t images[LAMPORT_BYTES];
    memset(images, 0, LAMPORT_BYTES);
    uint8_t values[LAMPORT_KEY_BYTES];
    memset(values, 0, LAMPORT_KEY_BYTES);
    hors_images(images, LAMPORT_BYTES, instance, &key, indices, LAMPORT_BITS, sig, LAMPORT_BYTES);
    for (size_t j = 0; j < LAMPORT_BITS; j++) {
        copy_item(values, LAMPORT_KEY_BYTES, (size_t)indices[j], images, LAMPORT_BYTES, j, HORS_N);
        copy_item(values, LAMPORT_KEY_BYTES, (size_t)(indices[j] ^ 1), sig, sig_len,
            LAMPORT_BITS + j, HORS_N);
    }
    fors_public_key(node, node_len, instance, &key, values, LAMPORT_KEY_BYTES);
}
