// Generated from spec/hacspec/src/hypertree.rs by `make extract`. Do not edit.
#include "hypertree.h"

static uint64_t index_above(uint64_t index, uint32_t bits);

// The layer of which nothing is known.
const Layer OPEN_LAYER = {.code = 0, .ots_code = 0, .hash = 0, .n = 0, .log_w = 0, .height = 0};

// No set at all.
void hypertree_none(Hypertree *restrict result, Scheme scheme) {
    result->scheme = scheme;
    result->d = 0;
    for (size_t k1_ = 0; k1_ < MAX_LAYERS; k1_++) {
        memcpy(&result->layers[k1_], &OPEN_LAYER, sizeof(Layer));
    }
}

// The height of the `count` lowest layers together.
uint32_t hypertree_height(const Hypertree *set, size_t count) {
    REQUIRES(count <= set->d);
    uint32_t height = 0;
    for (size_t layer = 0; layer < count; layer++) {
        height += set->layers[layer].height;
    }
    return height;
}

// Whether a set lays out a signature: no layer is open, HSS has no more than it may, and those of
// XMSS^MT have one size and at most 2^64 leaves together.
bool has_parts(const Hypertree *set) {
    const Layer *lowest = &set->layers[0];
    const bool xmss = hypertree_is_xmss(set);
    bool has = set->d > 0 &&
        (xmss ? (hypertree_height(set, set->d) <= 64) : (set->d <= HSS_MAX_LEVELS));
    for (size_t layer = 0; layer < MAX_LAYERS; layer++) {
        const Layer *own = &set->layers[layer];
        const bool alike = own->n == lowest->n && own->log_w == lowest->log_w && own->height ==
            lowest->height;
        has = has && (layer >= set->d || (own->n > 0 && (alike || !xmss)));
    }
    return has;
}

// The length of a layer's one-time signatures.
size_t layer_ots_bytes(size_t n, size_t log_w) {
    REQUIRES(is_node_size(n) && has_digits(n, log_w));
    return n * wots_chains(n, log_w);
}

// The length of a layer's paths.
size_t layer_path_bytes(size_t n, uint32_t height) {
    REQUIRES(is_node_size(n) && (size_t)height <= MAX_HEIGHT);
    return n * (size_t)height;
}

// Whether a part is in order, with room for a one-time signature and a path of this layer.
bool is_part(const Part *part, const Hypertree *set, size_t layer) {
    REQUIRES(layer < set->d);
    const Layer *own = &set->layers[layer];
    return own->n > 0 && part->start <= part->ots && part->ots <= part->after_ots &&
        part->after_ots <= part->path && part->path <= part->after_path && part->after_path <=
        part->end && part->after_ots - part->ots == layer_ots_bytes(own->n,
        own->log_w) && part->after_path - part->path == layer_path_bytes(own->n, own->height);
}

// The number of indices. A key with 2^64 leaves or more uses the first 2^64 − 1.
uint64_t hypertree_indices(const Hypertree *set) {
    const uint32_t height = hypertree_height(set, set->d);
    if (height < 64) {
        return UINT64_C(1) << height;
    } else {
        return UINT64_C(0xffffffffffffffff);
    }
}

// What is left of an index without its lowest `bits`.
static uint64_t index_above(uint64_t index, uint32_t bits) {
    if (bits < 64) {
        return index >> bits;
    } else {
        return 0;
    }
}

// The leaf of `layer` that the signature at `index` passes through.
void hypertree_place(Place *restrict result, const Hypertree *set, uint64_t index, size_t layer) {
    REQUIRES(layer < set->d);
    const uint32_t height = set->layers[layer].height;
    const uint64_t position = index_above(index, hypertree_height(set, layer));
    const uint64_t number = position >> height;
    result->tree.kind = TreeKind_Merkle;
    result->tree.layer = (uint32_t)layer;
    result->tree.number = number;
    result->tree.key_pair = 0;
    result->leaf = (uint32_t)(position - (number << height));
}

// The first index of the tree of `layer` after that of `index`, or 0 if no index reaches it.
uint64_t hypertree_next_tree(const Hypertree *set, uint64_t index, size_t layer) {
    REQUIRES(layer < set->d && index < hypertree_indices(set));
    const uint32_t bits = hypertree_height(set, layer + 1);
    const uint64_t number = index_above(index, bits);
    if (number < index_above(hypertree_indices(set) - 1, bits)) {
        return (number + 1) << bits;
    } else {
        return 0;
    }
}

// Replaces the message in `node` by the root of the tree whose leaf has signed it. This is
// xmss_pkFromSig of FIPS 205, XMSS_rootFromSig of RFC 8391, and algorithm 6a of RFC 8554.
void hypertree_climb(uint8_t *restrict node, size_t node_len, const Instance *instance,
    const Tree *tree, uint32_t leaf, const uint8_t *ots, size_t ots_len, const uint8_t *path,
    size_t path_len) {
    REQUIRES(has_chains(instance));
    REQUIRES(node_len == instance->node_bytes && ots_len == node_len * wots_chain_count(instance));
    REQUIRES(path_len == node_len * (size_t)instance->height);
    REQUIRES(has_level(instance, tree, instance->height));
    REQUIRES(tree->kind != TreeKind_Fors);
    wots_recover(node, node_len, instance, tree, leaf, ots, ots_len);
    merkle_climb(node, node_len, instance, tree, leaf, path, path_len);
}
