/* One signer's Merkle tree: the specification's cache in memory, kept in step with a file.
 * `file` is that file's path, or NULL for none. One thread at a time may use a tree. */
#ifndef HG_TREE_CACHE_H
#define HG_TREE_CACHE_H

#include <stdbool.h>

#include "extracted-c/treehash.h"
#include "hashgrove.h"

typedef struct hg_tree {
    Signer signer;
    uint8_t *records;
    size_t length;  /* of `records` */
    uint32_t *held; /* for each slot, 1 + the position of the node known to be in it, or 0 */
    bool built;     /* `records` has the root of every subtree */
} hg_tree;

/* Gives an empty cache to a zeroed tree whose `signer` has been set. */
hg_error hg_tree_start(hg_tree *tree);

/* Frees the cache, even after hg_tree_start has failed. The owner wipes `signer`. */
void hg_tree_end(hg_tree *tree);

/* Computes the whole tree, ready for index 0, and gives its root. */
hg_error hg_tree_generate(hg_tree *tree, uint8_t *root, const hg_options *options);

/* Writes all of the cache to its file. */
void hg_tree_save(const hg_tree *tree, const char *file);

/* Gives the authentication path of `index`, and does that index's share of the next subtree. It
 * rebuilds whatever is missing. Doing this twice for one index is harmless. */
hg_error hg_tree_path(hg_tree *tree, const char *file, uint32_t index, uint8_t *path,
                      size_t path_length, const hg_options *options);

#endif
