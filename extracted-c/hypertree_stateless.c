// Generated from spec/hacspec/src/hypertree_stateless.rs by `make extract`. Do not edit.
#include "hypertree_stateless.h"

// The leaf of `layer` that the signature of the few-time key `few` passes through.
void ht_place(Place *restrict result, const Tree *few, uint32_t height, size_t layer) {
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

// The length of a layer's WOTS+ signature.
size_t ht_ots_bytes(const Instance *instance) {
    REQUIRES(has_chains(instance));
    return instance->node_bytes * wots_chain_count(instance);
}

// The length of a layer's part.
size_t ht_part_bytes(const Instance *instance) {
    REQUIRES(has_chains(instance));
    return ht_ots_bytes(instance) + instance->node_bytes * (size_t)instance->height;
}

// ht_sign (algorithm 12), but for the paths. `messages` holds what each layer signs: the few-time
// public key, and then the root of each layer but the top one.
void ht_sign(uint8_t *restrict sig, size_t sig_len, const Signer *signer, const Tree *few,
    const uint8_t *messages, size_t messages_len) {
    REQUIRES(has_chains(&signer->instance));
    REQUIRES(has_secrets(&signer->instance, few, (uint64_t)few->key_pair));
    REQUIRES(signer->instance.suite != Suite_Sphincs256 || signer->instance.height <= 5);
    REQUIRES(sig_len == messages_len / signer->instance.node_bytes * ht_part_bytes(&signer->instance));
    const Instance *instance = &signer->instance;
    const size_t n = instance->node_bytes;
    const size_t size = ht_part_bytes(instance);
    for (size_t layer = 0; layer < messages_len / n; layer++) {
        Place place;
        ht_place(&place, few, instance->height, layer);
        uint8_t *ots = sig + size * layer;
        const size_t ots_len = ht_ots_bytes(instance);
        const uint8_t *message = messages + n * layer;
        const size_t message_len = n;
        wots_sign(ots, ots_len, instance, signer->sk, n, &place.tree, place.leaf, message,
            message_len);
    }
}

// Replaces the few-time public key in `node` by the top root that `sig` leads to: ht_verify
// (algorithm 13), but for its comparison.
void ht_root(uint8_t *restrict node, size_t node_len, const Instance *instance, const Tree *few,
    const uint8_t *sig, size_t sig_len) {
    REQUIRES(has_chains(instance));
    REQUIRES(sig_len % ht_part_bytes(instance) == 0);
    REQUIRES(node_len == instance->node_bytes &&
        (instance->suite != Suite_Sphincs256 || instance->height <= 9));
    const size_t size = ht_part_bytes(instance);
    const size_t path = ht_ots_bytes(instance);
    for (size_t layer = 0; layer < sig_len / size; layer++) {
        Place place;
        ht_place(&place, few, instance->height, layer);
        const uint8_t *part = sig + size * layer;
        const size_t part_len = size * (layer + 1) - size * layer;
        hypertree_climb(node, node_len, instance, &place.tree, place.leaf, part, path, part + path,
            part_len - path);
    }
}
