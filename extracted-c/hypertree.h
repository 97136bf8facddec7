// Generated from spec/hacspec/src/hypertree.rs by `make extract`. Do not edit.
//
// Layers of Merkle trees, in which each tree's root is signed by a leaf of the layer above. A lone
// tree is a hypertree of one layer.
#ifndef HG_SPEC_HYPERTREE_H
#define HG_SPEC_HYPERTREE_H

#include "hash.h"
#include "instance.h"
#include "merkle.h"
#include "prelude.h"
#include "thash.h"
#include "wots.h"

// The most layers of a stateful key.
#define MAX_LAYERS ((size_t)12)

// The most levels of HSS.
#define HSS_MAX_LEVELS ((size_t)8)

// The stateful standards, and a variant of one.
typedef enum Scheme {
    // RFC 8391, section 4.1.
    Scheme_Xmss = 1,
    // RFC 8391, section 4.2.
    Scheme_XmssMt = 2,
    // RFC 8554, section 5.
    Scheme_Lms = 3,
    // RFC 8554, section 6.
    Scheme_Hss = 4,
    // XMSS on the Korean hash functions, with no type code in its public key.
    Scheme_KXmss = 5,
} Scheme;

// What the trees of one layer have in common.
typedef struct Layer {
    // The type code of the XMSS or XMSS^MT set, or of the LMS tree. K-XMSS has none, and counts its
    // sets from 1 here. It is 0 in an open layer: one of which nothing is known.
    uint32_t code;
    // The type code of LM-OTS.
    uint32_t ots_code;
    // The row of HASH_FUNCTIONS.
    size_t hash;
    // The length of a node.
    size_t n;
    // The bits of a Winternitz digit.
    size_t log_w;
    // The height of a tree.
    uint32_t height;
} Layer;

// The layer of which nothing is known.
#define OPEN_LAYER hg_spec_OPEN_LAYER
extern const Layer OPEN_LAYER;

// A parameter set of a stateful standard.
typedef struct Hypertree {
    // The standard.
    Scheme scheme;
    // The number of layers. 0 stands for no set at all.
    size_t d;
    // The layers, from the bottom up. An HSS public key leaves all but the top one open.
    Layer layers[MAX_LAYERS];
} Hypertree;

// A leaf of one layer.
typedef struct Place {
    // Its tree.
    Tree tree;
    // Its position there.
    uint32_t leaf;
} Place;

// Where one layer's bytes stand in a signature.
typedef struct Part {
    // Their start.
    size_t start;
    // The start of the chains' values.
    size_t ots;
    // The end of those.
    size_t after_ots;
    // The start of the authentication path.
    size_t path;
    // The end of that. In HSS, the public key that the layer signs comes next.
    size_t after_path;
    // Their end.
    size_t end;
} Part;

// No set at all.
#define hypertree_none hg_spec_hypertree_none
void hypertree_none(Hypertree *restrict result, Scheme scheme);

// Whether a set is one of XMSS, XMSS^MT or K-XMSS.
static inline bool hypertree_is_xmss(const Hypertree *set) {
    return set->scheme == Scheme_Xmss || set->scheme == Scheme_XmssMt || set->scheme ==
        Scheme_KXmss;
}

// The height of the `count` lowest layers together.
#define hypertree_height hg_spec_hypertree_height
uint32_t hypertree_height(const Hypertree *set, size_t count);

// Whether a set lays out a signature: no layer is open, HSS has no more than it may, and those of
// XMSS^MT have one size and at most 2^64 leaves together.
#define has_parts hg_spec_has_parts
bool has_parts(const Hypertree *set);

// The length of a layer's one-time signatures.
#define layer_ots_bytes hg_spec_layer_ots_bytes
size_t layer_ots_bytes(size_t n, size_t log_w);

// The length of a layer's paths.
#define layer_path_bytes hg_spec_layer_path_bytes
size_t layer_path_bytes(size_t n, uint32_t height);

// Whether a part is in order, with room for a one-time signature and a path of this layer.
#define is_part hg_spec_is_part
bool is_part(const Part *part, const Hypertree *set, size_t layer);

// The number of indices. A key with 2^64 leaves or more uses the first 2^64 − 1.
#define hypertree_indices hg_spec_hypertree_indices
uint64_t hypertree_indices(const Hypertree *set);

// The leaf of `layer` that the signature at `index` passes through.
#define hypertree_place hg_spec_hypertree_place
void hypertree_place(Place *restrict result, const Hypertree *set, uint64_t index, size_t layer);

// The first index of the tree of `layer` after that of `index`, or 0 if no index reaches it.
#define hypertree_next_tree hg_spec_hypertree_next_tree
uint64_t hypertree_next_tree(const Hypertree *set, uint64_t index, size_t layer);

// Replaces the message in `node` by the root of the tree whose leaf has signed it. This is
// xmss_pkFromSig of FIPS 205, XMSS_rootFromSig of RFC 8391, and algorithm 6a of RFC 8554.
#define hypertree_climb hg_spec_hypertree_climb
void hypertree_climb(uint8_t *restrict node, size_t node_len, const Instance *instance,
    const Tree *tree, uint32_t leaf, const uint8_t *ots, size_t ots_len, const uint8_t *path,
    size_t path_len);

#endif
