#include "lib/tree_cache.h"

#include <stdlib.h>
#include <string.h>

#include "extracted-c/cache.h"
#include "extracted-c/merkle.h"
#include "lib/cache_file.h"
#include "lib/workers.h"

hg_error hg_tree_start(hg_tree *tree) {
    size_t slots = cache_slot_count(&tree->signer.instance);
    tree->length = slots * cache_record_bytes(&tree->signer.instance);
    tree->records = calloc(1, tree->length);
    tree->held = calloc(slots, sizeof *tree->held);
    return tree->records != NULL && tree->held != NULL ? HG_OK : HG_ERR_MEMORY;
}

void hg_tree_end(hg_tree *tree) {
    free(tree->records);
    free(tree->held);
}

typedef struct building {
    hg_tree *tree;
    uint32_t index;
} building;

static void build_subtree(void *arg, uint32_t subtree) {
    const building *job = arg;
    hg_tree *tree = job->tree;
    cache_build_subtree(tree->records, tree->length, &tree->signer, job->index, subtree);
}

/* Computes what the records lack for signing at `index`. */
static hg_error build(hg_tree *tree, uint32_t index, const hg_options *options) {
    const Instance *instance = &tree->signer.instance;
    building job = {tree, index};
    memset(tree->held, 0, cache_slot_count(instance) * sizeof *tree->held);
    hg_error error = hg_workers_run(build_subtree, &job, cache_subtree_count(instance), options);
    if (error == HG_OK) {
        cache_restore(tree->records, tree->length, &tree->signer, index);
        tree->built = true;
    }
    return error;
}

hg_error hg_tree_generate(hg_tree *tree, uint8_t *root, const hg_options *options) {
    const Instance *instance = &tree->signer.instance;
    hg_error error = build(tree, 0, options);
    if (error == HG_OK) {
        NodeId top;
        merkle_ancestor(&top, 0, instance->height);
        cache_node(root, instance->node_bytes, tree->records, tree->length, &tree->signer, 0, &top);
    }
    return error;
}

void hg_tree_save(const hg_tree *tree, const char *file) {
    hg_cache_file_replace(file, tree->records, tree->length);
}

/* Reads the records that `index` needs and memory lacks. cache_path judges them afterwards. */
static void fetch(hg_tree *tree, const hg_cache_file *file, uint32_t index) {
    const Instance *instance = &tree->signer.instance;
    size_t record = cache_record_bytes(instance);
    uint8_t node[MAX_NODE_BYTES];
    NodeId ids[CACHE_MAX_SLOTS];
    size_t count = cache_reads(ids, instance, index);
    for (size_t k = 0; k < count; k++) {
        size_t slot = cache_slot(instance, &ids[k]);
        /* A record that was built here is not given up for the file's, which may be damaged. */
        bool present = tree->held[slot] == ids[k].position + 1 ||
                       (tree->built && cache_load(node, instance->node_bytes, tree->records,
                                                  tree->length, &tree->signer, &ids[k]));
        if (!present) {
            hg_cache_file_read(file, tree->records, slot * record, record);
        }
        tree->held[slot] = ids[k].position + 1;
    }
}

/* Computes and writes the records that `index` adds. */
static void advance(hg_tree *tree, const hg_cache_file *file, uint32_t index) {
    const Instance *instance = &tree->signer.instance;
    size_t record = cache_record_bytes(instance);
    NodeId ids[CACHE_MAX_SLOTS];
    size_t count = cache_writes(ids, instance, index);
    cache_advance(tree->records, tree->length, &tree->signer, index);
    for (size_t k = 0; k < count; k++) {
        size_t slot = cache_slot(instance, &ids[k]);
        tree->held[slot] = ids[k].position + 1;
        hg_cache_file_write(file, tree->records, slot * record, record);
    }
}

hg_error hg_tree_path(hg_tree *tree, const char *file, uint32_t index, uint8_t *path,
                      size_t path_length, const hg_options *options) {
    hg_cache_file opened = hg_cache_file_open(file);
    fetch(tree, &opened, index);
    bool cached = cache_path(path, path_length, tree->records, tree->length, &tree->signer, index);
    hg_error error = HG_OK;
    if (!cached) {
        if (!tree->built) {
            hg_cache_file_read(&opened, tree->records, 0, tree->length);
        }
        error = build(tree, index, options);
        if (error == HG_OK &&
            !cache_path(path, path_length, tree->records, tree->length, &tree->signer, index)) {
            error = HG_ERR_SELF_CHECK;
        }
    }
    if (error == HG_OK) {
        advance(tree, &opened, index);
    }
    hg_cache_file_close(&opened);
    if (error == HG_OK && !cached) {
        hg_tree_save(tree, file);
    }
    return error;
}
