/* Runs the extracted BDS traversal on trees whose nodes are their own addresses, which makes tall
 * ones cheap. It stands in for treehash.c, batch.c and cache.c.
 *
 *     bds_schedule HEIGHT STEP    from every STEPth leaf, builds a state and goes on to the last
 * leaf
 *
 * It checks each join and each path, and prints the most leaves that a round has computed. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "extracted-c/batch.h"
#include "extracted-c/bds.h"
#include "extracted-c/bds_build.h"
#include "extracted-c/bds_state.h"
#include "extracted-c/cache.h"
#include "extracted-c/merkle.h"

static unsigned leaves;

static void require(bool condition) {
    if (!condition) {
        exit(1);
    }
}

/* The complement, so that zeros are no node. */
static void name(uint8_t *node, uint32_t level, uint32_t position) {
    const NodeId id = {~level, position};
    memcpy(node, &id, sizeof id);
}

static void require_node(const uint8_t *node, uint32_t level, uint32_t position) {
    uint8_t expected[sizeof(NodeId)];
    name(expected, level, position);
    require(memcmp(node, expected, sizeof expected) == 0);
}

bool is_traversable(const Signer *signer) {
    (void)signer;
    return true;
}

void tree_leaves(uint8_t *out, size_t length, const Signer *signer, uint32_t first) {
    require(length == sizeof(NodeId) && first >> signer->instance.height == 0);
    name(out, 0, first);
    leaves++;
}

void tree_node(uint8_t *node, size_t length, const Signer *signer, const NodeId *id) {
    (void)length, (void)signer;
    name(node, id->level, id->position);
}

void hash_level(uint8_t *parents, size_t length, const Instance *instance, const Tree *tree,
                const NodeId *first, const uint8_t *children, size_t children_length) {
    (void)instance, (void)tree, (void)children_length;
    require_node(children, first->level - 1, 2 * first->position);
    require_node(children + length, first->level - 1, 2 * first->position + 1);
    name(parents, first->level, first->position);
}

bool cache_authentic(const Signer *signer, const NodeId *id, const uint8_t *node, size_t length,
                     const uint8_t *tag, size_t tag_length) {
    (void)signer, (void)id, (void)node, (void)length, (void)tag_length;
    return tag[0] == 1;
}

static void run_from(uint32_t start, const Signer *signer, unsigned *most) {
    static const uint8_t missing[4096];
    const uint32_t height = signer->instance.height;
    const BdsGoal goal = {start, UINT32_C(1) << height};
    const size_t length = bds_state_bytes(&signer->instance);
    uint8_t state[sizeof missing] = {0};
    uint8_t nodes[MAX_HEIGHT][sizeof(NodeId)];
    NodeId ids[BDS_BATCH];
    require(bds_choose(state, length, missing, length, signer, &goal) == goal.built);
    for (size_t count = 1; count > 0;) {
        count = bds_plan(ids, state, length, &signer->instance, &goal);
        for (size_t k = 0; k < count; k++) {
            bds_subtree(nodes[0], sizeof *nodes, state, length, signer, &ids[k]);
            bds_take_in(state, length, signer, &ids[k], nodes[0], sizeof *nodes);
        }
    }
    state[length - CACHE_TAG_BYTES] = 1;
    for (uint32_t index = start; index < goal.built; index++) {
        leaves = 0;
        if (index > start) {
            bds_round(state, length, signer);
        }
        *most = leaves > *most ? leaves : *most;
        require(bds_path((uint8_t *)nodes, height * sizeof *nodes, state, length, signer, index));
        for (uint32_t level = 0; level < height; level++) {
            require_node(nodes[level], level, (index >> level) ^ 1);
        }
        require(bds_root(nodes[0], sizeof *nodes, state, length, signer, index));
        require_node(nodes[0], height, 0);
    }
}

int main(int count, char **words) {
    static Signer signer;
    unsigned most = 0;
    require(count == 3);
    signer.instance.height = (uint32_t)strtoul(words[1], NULL, 10);
    signer.instance.node_bytes = sizeof(NodeId);
    const uint32_t step = (uint32_t)strtoul(words[2], NULL, 10);
    for (uint32_t start = 0; start >> signer.instance.height == 0; start += step) {
        run_from(start, &signer, &most);
    }
    printf("%u\n", most);
    return 0;
}
