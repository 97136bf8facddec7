/* The specification's cache as an hg_traversal. */
#include <stdlib.h>
#include <string.h>

#include "extracted-c/cache.h"
#include "extracted-c/cache_next.h"
#include "extracted-c/merkle.h"
#include "lib/tree.h"
#include "lib/workers.h"

static bool start(hg_tree *tree) {
    size_t slots = cache_slot_count(&tree->signer.instance);
    tree->length = cache_bytes(&tree->signer.instance);
    tree->records = calloc(1, tree->length);
    tree->held = calloc(slots, sizeof *tree->held);
    return tree->records != NULL && tree->held != NULL;
}

static void forget(hg_tree *tree) {
    memset(tree->held, 0, cache_slot_count(&tree->signer.instance) * sizeof *tree->held);
    tree->built = false;
}

typedef struct building {
    hg_tree *tree;
    uint32_t index;
    bool next; /* it is the next tree of its layer */
} building;

static void build_subtree(void *arg, uint32_t number) {
    const building *job = arg;
    hg_tree *tree = job->tree;
    (job->next ? cache_next_build_subtree : cache_build_subtree)(tree->records, tree->length,
                                                                 &tree->signer, job->index, number);
}

/* Computes what the records lack, and writes them all. */
static hg_error rebuild(building job, hg_cache_file *file, const hg_options *options) {
    hg_tree *tree = job.tree;
    const Instance *instance = &tree->signer.instance;
    uint32_t subtrees =
        job.next ? cache_next_subtree_count(instance, job.index) : cache_subtree_count(instance);
    if (!tree->built) {
        hg_cache_file_read(file, tree->offset, tree->records, tree->length);
    }
    memset(tree->held, 0, cache_slot_count(instance) * sizeof *tree->held);
    hg_error error = subtrees > 0 ? hg_workers_run(build_subtree, &job, subtrees, options) : HG_OK;
    if (error == HG_OK) {
        (job.next ? cache_next_restore : cache_restore)(tree->records, tree->length, &tree->signer,
                                                        job.index);
        tree->built = true;
        hg_cache_file_renew(file);
        hg_tree_save(tree, file);
    }
    return error;
}

/* Reads those of these records that memory lacks. Their tags are checked afterwards. */
static void fetch(hg_tree *tree, const hg_cache_file *file, const NodeId *ids, size_t count) {
    const Instance *instance = &tree->signer.instance;
    size_t record = cache_record_bytes(instance);
    uint8_t node[MAX_NODE_BYTES];
    for (size_t k = 0; k < count; k++) {
        size_t slot = cache_slot(instance, &ids[k]);
        /* A record that was built here is not given up for the file's, which may be damaged. */
        bool present = tree->held[slot] == ids[k].position + 1 ||
                       (tree->built && cache_load(node, instance->node_bytes, tree->records,
                                                  tree->length, &tree->signer, &ids[k]));
        if (!present) {
            hg_cache_file_read(file, tree->offset + slot * record, tree->records + slot * record,
                               record);
        }
        tree->held[slot] = ids[k].position + 1;
    }
}

/* Writes records that have just been computed. */
static void put(hg_tree *tree, const hg_cache_file *file, const NodeId *ids, size_t count) {
    const Instance *instance = &tree->signer.instance;
    size_t record = cache_record_bytes(instance);
    for (size_t k = 0; k < count; k++) {
        size_t slot = cache_slot(instance, &ids[k]);
        tree->held[slot] = ids[k].position + 1;
        hg_cache_file_write(file, tree->offset + slot * record, tree->records + slot * record,
                            record);
    }
}

static hg_error give_root(hg_tree *tree, hg_cache_file *file, uint32_t index, uint8_t *root,
                          const hg_options *options) {
    size_t n = tree->signer.instance.node_bytes;
    NodeId top;
    merkle_ancestor(&top, index, tree->signer.instance.height);
    fetch(tree, file, &top, 1);
    if (cache_load(root, n, tree->records, tree->length, &tree->signer, &top)) {
        return HG_OK;
    }
    hg_error error = rebuild((building){tree, index, false}, file, options);
    if (error == HG_OK && !cache_load(root, n, tree->records, tree->length, &tree->signer, &top)) {
        error = HG_ERR_SELF_CHECK;
    }
    return error;
}

static hg_error give_path(hg_tree *tree, hg_cache_file *file, uint32_t index, uint8_t *path,
                          size_t path_length, const hg_options *options) {
    const Signer *signer = &tree->signer;
    NodeId ids[CACHE_MAX_SLOTS];
    fetch(tree, file, ids, cache_reads(ids, &signer->instance, index));
    if (!cache_path(path, path_length, tree->records, tree->length, signer, index)) {
        hg_error error = rebuild((building){tree, index, false}, file, options);
        if (error != HG_OK) {
            return error;
        }
        if (!cache_path(path, path_length, tree->records, tree->length, signer, index)) {
            return HG_ERR_SELF_CHECK;
        }
    }
    cache_advance(tree->records, tree->length, signer, index);
    put(tree, file, ids, cache_writes(ids, &signer->instance, index));
    return HG_OK;
}

static hg_error grow(hg_tree *tree, hg_cache_file *file, uint32_t index,
                     const hg_options *options) {
    const Signer *signer = &tree->signer;
    NodeId ids[CACHE_MAX_SLOTS];
    fetch(tree, file, ids, cache_next_reads(ids, &signer->instance, index));
    if (!cache_next_ready(tree->records, tree->length, signer, index)) {
        hg_error error = rebuild((building){tree, index, true}, file, options);
        if (error != HG_OK) {
            return error;
        }
    }
    cache_next_advance(tree->records, tree->length, signer, index);
    put(tree, file, ids, cache_next_writes(ids, &signer->instance, index));
    return HG_OK;
}

const hg_traversal hg_cache_traversal = {start, forget, give_root, give_path, grow};
