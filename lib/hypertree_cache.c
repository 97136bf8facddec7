/* proofs/schemes/CachedHypertree.ec restates the calls that this file makes. Change both. */
#include "lib/hypertree_cache.h"

#include <stdlib.h>

#include "extracted-c/stateful.h"
#include "extracted-c/stateful_kept.h"
#include "lib/stages.h"
#include "lib/testing.h"

/* One call of hg_hypertree_prepare. Its progress counts the leaves of all layers together. */
typedef struct walk {
    hg_hypertree *cache;
    hg_cache_file file;
    uint64_t index;
    hg_stages stages;
} walk;

static Place place_of(const hg_hypertree *cache, uint64_t index, size_t layer) {
    Place place;
    hypertree_place(&place, &cache->key.set, index, layer);
    return place;
}

static Part part_of(const hg_hypertree *cache, size_t layer) {
    Part part;
    stateful_part(&part, &cache->key.set, layer);
    return part;
}

size_t hg_hypertree_bytes(const Hypertree *set) {
    return sizeof(hg_hypertree) + set->d * sizeof(hg_layer);
}

hg_error hg_hypertree_start(hg_hypertree *cache, const hg_traversal *traversal) {
    const Hypertree *set = &cache->key.set;
    cache->traversal = traversal;
    cache->signature_bytes = stateful_signature_bytes(set);
    cache->parts = calloc(1, cache->signature_bytes);
    hg_error error = cache->parts != NULL ? HG_OK : HG_ERR_MEMORY;
    for (size_t layer = set->d; layer-- > 0;) {
        hg_layer *own = &cache->layers[layer];
        for (size_t k = 0; error == HG_OK && k < (layer + 1 < set->d ? 2u : 1u); k++) {
            hg_tree *tree = &own->trees[k];
            stateful_signer(&tree->signer, &cache->key, 0, layer);
            error = hg_tree_start(tree, traversal);
            tree->offset = cache->file_bytes;
            cache->file_bytes += tree->length;
        }
        if (layer > 0) {
            const Part part = part_of(cache, layer);
            own->part_offset = cache->file_bytes;
            cache->file_bytes += part.end - part.start + CACHE_TAG_BYTES;
        }
    }
    return error;
}

void hg_hypertree_end(hg_hypertree *cache) {
    for (size_t layer = 0; layer < cache->key.set.d; layer++) {
        hg_tree_end(&cache->layers[layer].trees[0]);
        hg_tree_end(&cache->layers[layer].trees[1]);
    }
    free(cache->parts);
}

/* The tree of `layer` that `index` passes through. It takes the place of an earlier one. */
static hg_tree *tree_at(hg_hypertree *cache, uint64_t index, size_t layer) {
    hg_tree *tree = &cache->layers[layer].trees[place_of(cache, index, layer).tree.number % 2];
    if (stateful_follow(&tree->signer, &cache->key, index)) {
        cache->traversal->forget(tree);
    }
    return tree;
}

hg_error hg_hypertree_root(hg_hypertree *cache, StatefulNode root, const hg_options *options) {
    hg_cache_file none = hg_cache_file_open(NULL, 0);
    return cache->traversal->root(tree_at(cache, 0, cache->key.set.d - 1), &none, 0, root, options);
}

static void write_part(const hg_hypertree *cache, const hg_cache_file *file, size_t layer) {
    const hg_layer *own = &cache->layers[layer];
    const Part part = part_of(cache, layer);
    size_t length = part.end - part.start;
    hg_cache_file_write(file, own->part_offset, cache->parts + part.start, length);
    hg_cache_file_write(file, own->part_offset + length, own->part_tag, CACHE_TAG_BYTES);
}

void hg_hypertree_save(const hg_hypertree *cache, const char *path) {
    hg_cache_file file = hg_cache_file_create(path, cache->file_bytes);
    for (size_t layer = 0; layer < cache->key.set.d; layer++) {
        const hg_layer *own = &cache->layers[layer];
        hg_tree_save(&own->trees[0], &file);
        if (layer + 1 < cache->key.set.d) {
            hg_tree_save(&own->trees[1], &file);
        }
        if (own->has_part) {
            write_part(cache, &file, layer);
        }
    }
    hg_cache_file_close(&file);
}

/* Moves the progress on to a tree of so many leaves, and gives the options for building it. */
static const hg_options *stage(walk *at, uint64_t leaves) {
    return hg_stages_next(&at->stages, leaves);
}

static uint64_t current_leaves(const walk *at, size_t layer) {
    return UINT64_C(1) << at->cache->key.set.layers[layer].height;
}

static uint64_t next_leaves(const walk *at, size_t layer) {
    bool has_next = hypertree_next_tree(&at->cache->key.set, at->index, layer) != 0;
    return has_next ? place_of(at->cache, at->index, layer).leaf : 0;
}

/* Puts a layer's path in `signature`, and does its leaf's share of the work ahead. */
static hg_error use_leaf(walk *at, size_t layer, uint8_t *signature) {
    const Part part = part_of(at->cache, layer);
    uint32_t leaf = place_of(at->cache, at->index, layer).leaf;
    uint64_t next = hypertree_next_tree(&at->cache->key.set, at->index, layer);
    hg_error error = at->cache->traversal->path(
        tree_at(at->cache, at->index, layer), &at->file, leaf, signature + part.path,
        part.after_path - part.path, stage(at, current_leaves(at, layer)));
    if (error == HG_OK && next != 0) {
        error = at->cache->traversal->grow(tree_at(at->cache, next, layer), &at->file, leaf,
                                           stage(at, next_leaves(at, layer)));
    }
    return error;
}

/* The root of a layer's tree. It has been computed here, or its tag has been checked. */
static hg_error true_root(walk *at, size_t layer, StatefulNode root) {
    return at->cache->traversal->root(tree_at(at->cache, at->index, layer), &at->file,
                                      place_of(at->cache, at->index, layer).leaf, root,
                                      stage(at, 0));
}

/* Signs the root below. The part is verified before the file, which is no secret, may have it. */
static hg_error make_part(walk *at, size_t layer, const Signer *signer) {
    hg_hypertree *cache = at->cache;
    StatefulNode below = {0};
    StatefulNode root = {0};
    hg_error error = true_root(at, layer - 1, below);
    if (error == HG_OK) {
        error = use_leaf(at, layer, cache->parts);
    }
    if (error == HG_OK) {
        error = true_root(at, layer, root);
    }
    if (error != HG_OK) {
        return error;
    }
    const Part part = part_of(cache, layer);
    stateful_sign_upper(cache->parts, cache->signature_bytes, &cache->key, at->index, layer, below);
    if (hg_testing_faulty_part) {
        cache->parts[part.ots] ^= 1;
    }
    if (!stateful_part_seal(cache->layers[layer].part_tag, &cache->key.set, signer, at->index,
                            below, root, cache->parts, cache->signature_bytes)) {
        secret_wipe(cache->parts + part.start, part.end - part.start);
        return HG_ERR_SELF_CHECK;
    }
    write_part(cache, &at->file, layer);
    return HG_OK;
}

/* Brings an upper layer's part to `parts`: it is there already, or in the file, or is made. */
static hg_error ensure_part(walk *at, size_t layer) {
    hg_hypertree *cache = at->cache;
    hg_layer *own = &cache->layers[layer];
    const Hypertree *set = &cache->key.set;
    if (own->has_part && stateful_part_serves(set, own->part_index, at->index, layer)) {
        return HG_OK;
    }
    const Signer *signer = &tree_at(cache, at->index, layer)->signer;
    const Part part = part_of(cache, layer);
    size_t length = part.end - part.start;
    hg_cache_file_read(&at->file, own->part_offset, cache->parts + part.start, length);
    hg_cache_file_read(&at->file, own->part_offset + length, own->part_tag, CACHE_TAG_BYTES);
    bool found = stateful_part_authentic(set, signer, at->index, cache->parts,
                                         cache->signature_bytes, own->part_tag);
    hg_error error = found ? HG_OK : make_part(at, layer, signer);
    own->has_part = error == HG_OK;
    own->part_index = at->index;
    return error;
}

hg_error hg_hypertree_prepare(hg_hypertree *cache, const char *path, uint64_t index,
                              uint8_t *signature, const hg_options *options) {
    walk at = {.cache = cache, .index = index};
    uint64_t leaves = 0;
    for (size_t layer = 0; layer < cache->key.set.d; layer++) {
        leaves += current_leaves(&at, layer) + next_leaves(&at, layer);
    }
    hg_stages_start(&at.stages, options, leaves);
    at.file = hg_cache_file_open(path, cache->file_bytes);
    hg_error error = use_leaf(&at, 0, signature);
    for (size_t layer = 1; error == HG_OK && layer < cache->key.set.d; layer++) {
        error = ensure_part(&at, layer);
        stateful_part_copy(signature, cache->signature_bytes, &cache->key.set, layer, cache->parts,
                           cache->signature_bytes);
    }
    hg_cache_file_close(&at.file);
    return error;
}
