// Generated from spec/hacspec/src/instance.rs by `make extract`. Do not edit.
//
// What a tree scheme must say of itself to use the shared constructions.
#ifndef HG_SPEC_INSTANCE_H
#define HG_SPEC_INSTANCE_H

#include "constant_sum.h"
#include "hash.h"
#include "prelude.h"

// The longest node of any suite.
#define MAX_NODE_BYTES ((size_t)72)

// The height of the tallest tree that has a cache.
#define MAX_HEIGHT ((size_t)25)

// The length of a seed of K2SN-MSS, which is a key of ChaCha20.
#define SEED_BYTES ((size_t)32)

// The length of the longest secret or public seed. A shorter one is followed by zeros.
#define MAX_SEED_BYTES ((size_t)64)

// The length of the 32 masks of SPHINCS-256.
#define SPHINCS256_MASKS_BYTES ((size_t)1024)

// Room for those, and for one mask of zeros.
#define MASKS_BYTES (SPHINCS256_MASKS_BYTES + 32)

// How far an algorithm can be trusted.
typedef enum Status {
    // A published standard.
    Status_Standard = 0,
    // A draft of a standard.
    Status_Draft = 1,
    // Neither standardised nor known to be broken.
    Status_Research = 2,
    // Known to be forgeable.
    Status_Broken = 3,
} Status;

// The family of hash functions that makes leaves and nodes.
typedef enum Suite {
    // SWIFFT, under keys and masks from ChaCha20.
    Suite_K2sn = 1,
    // SHA-256 and SHA-512, as in FIPS 205, section 11.2.
    Suite_SlhSha2 = 2,
    // SHAKE256, as in FIPS 205, section 11.1.
    Suite_SlhShake = 3,
    // One hash function, under keys and masks, as in RFC 8391 and SP 800-208.
    Suite_Xmss = 4,
    // One hash function, as in RFC 8554 and RFC 9858.
    Suite_Lms = 5,
    // Ascon-Hash of version 1.2, in the place of the SHAKE256 of `SlhShake`.
    Suite_AsconSign = 6,
    // LSH-256 or Tandem-DM, with the addresses and the PRF of SPHINCS+ 3.0.
    Suite_KSphincs = 7,
    // The ChaCha12 permutation, under masks from the public key.
    Suite_Sphincs256 = 8,
} Suite;

// How a message becomes the steps that the chains of a one-time key show.
typedef enum Encoding {
    // Its digits and then those of their checksum, each time the most significant first.
    Encoding_Checksum = 0,
    // A string of digits with a fixed sum, which needs no checksum.
    Encoding_ConstantSum = 1,
    // The digits of `Checksum`, with the lowest of each byte and of the checksum first.
    Encoding_ChecksumLowFirst = 2,
    // No chains: each bit picks one of two secrets.
    Encoding_Lamport = 3,
} Encoding;

// How batch operations are computed. The results are the same.
typedef enum Form {
    // One at a time, by the definitions.
    Form_Definition = 0,
    // Several at once, by the kernels.
    Form_Laned = 1,
} Form;

// Whether the schemes that hash through `thash` have nodes of this size.
#define is_node_size hg_spec_is_node_size
bool is_node_size(size_t n);

// Whether nodes of n bytes split into digits of log_w bits, and few enough of those.
#define has_digits hg_spec_has_digits
bool has_digits(size_t n, size_t log_w);

// Whether a suite is built on the hash in `row` with nodes of n bytes. A layer of a hypertree does not
// know its suite, so LMS takes whatever XMSS does.
#define is_suite hg_spec_is_suite
bool is_suite(Suite suite, size_t row, size_t n);

// Whether a suite has robust sets.
#define has_robust hg_spec_has_robust
bool has_robust(Suite suite);

// Whether these can be `Instance.seeded`. The second is like the first, or is the SHA-512 of SLH-DSA.
#define are_seeded hg_spec_are_seeded
bool are_seeded(const Hash seeded[2], Suite suite, size_t row, size_t n);

// The public inputs that every hash of one key shares.
typedef struct Instance {
    // The hash functions.
    Suite suite;
    // How they are computed.
    Form form;
    // The suite's own code for the variant of its scheme.
    uint8_t mode;
    // The height of the scheme's tree, or of each tree of its hypertree.
    uint32_t height;
    // The level from which a cache keeps every node.
    uint32_t kept_level;
    // The length of a node.
    size_t node_bytes;
    // The encoding of the one-time keys.
    Encoding encoding;
    // With a checksum, the bits of a Winternitz digit: lg w, which RFC 8554 calls w.
    size_t log_w;
    // With a constant sum, its code.
    ConstantSum constant_sum;
    // Whether F, H and T_l mask their inputs, as in the robust sets of SPHINCS+.
    bool robust;
    // The row of HASH_FUNCTIONS that the suite is built on.
    size_t hash;
    // The seed of the public keys and masks. For LMS, the identifier I.
    uint8_t public_seed[MAX_SEED_BYTES];
    // The hash that has absorbed all that comes before an address: for inputs of one node, and for
    // longer ones.
    Hash seeded[2];
    // The masks of SPHINCS-256, and then zeros. Other suites have zeros alone.
    uint8_t masks[MASKS_BYTES];
} Instance;

// The length of a block of the hash that takes inputs of `size` bytes.
#define seeded_block_bytes hg_spec_seeded_block_bytes
size_t seeded_block_bytes(const Instance *instance, size_t size);

// What a tree is for.
typedef enum TreeKind {
    // It compresses a one-time public key to a leaf.
    TreeKind_LTree = 0,
    // Its leaves are one-time keys.
    TreeKind_Merkle = 1,
    // Its leaves are the secrets of a few-time key. The trees of one key stand side by side, and
    // count their positions together.
    TreeKind_Fors = 2,
} TreeKind;

// Which of a key's trees a hash belongs to.
typedef struct Tree {
    // What the tree is for.
    TreeKind kind;
    // Its layer in a hypertree. A lone tree is in layer 0.
    uint32_t layer;
    // Its number within the layer. An L-tree of K2SN-MSS has the index of its leaf.
    uint64_t number;
    // For FORS, the leaf of that tree which signs its public key.
    uint32_t key_pair;
} Tree;

// A place in a tree.
typedef struct NodeId {
    // The height above the leaves.
    uint32_t level;
    // The count of nodes to its left.
    uint32_t position;
} NodeId;

#endif
