/* One signer's Merkle tree: the specification's cache in memory, kept in step with its place in a
 * file. One thread at a time may use a tree. */
#ifndef HG_TREE_CACHE_H
#define HG_TREE_CACHE_H

#include <stdbool.h>

#include "extracted-c/treehash.h"
#include "hashgrove.h"
#include "lib/cache_file.h"

typedef struct hg_tree {
    Signer signer;
    uint8_t *records;
    size_t length;  /* of `records` */
    size_t offset;  /* of those among the file's contents */
    uint32_t *held; /* for each slot, 1 + the position of the node known to be in it, or 0 */
    bool built;     /* `records` was made whole here, for some index */
} hg_tree;

/* Gives an empty cache to a zeroed tree whose `signer` has been set. */
hg_error hg_tree_start(hg_tree *tree);

/* Frees the cache, even after hg_tree_start has failed. The owner wipes `signer`. */
void hg_tree_end(hg_tree *tree);

/* Follows a change of `signer` to another tree of its layer. */
void hg_tree_forget(hg_tree *tree);

/* Writes all of the records. */
void hg_tree_save(const hg_tree *tree, const hg_cache_file *file);

/* The next three rebuild whatever is missing for `index`, and then create the file if they must.
 * Doing one of them twice for one index is harmless. */

/* Gives the root. */
hg_error hg_tree_root(hg_tree *tree, hg_cache_file *file, uint32_t index, uint8_t *root,
                      const hg_options *options);

/* Gives the authentication path of `index`, and does that index's share of the next subtree. */
hg_error hg_tree_path(hg_tree *tree, hg_cache_file *file, uint32_t index, uint8_t *path,
                      size_t path_length, const hg_options *options);

/* For the next tree of a layer: does the share of leaf `index` of the current one. */
hg_error hg_tree_grow(hg_tree *tree, hg_cache_file *file, uint32_t index,
                      const hg_options *options);

#endif
