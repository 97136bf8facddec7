// Generated from spec/hacspec/src/horst.rs by `make extract`. Do not edit.
#include "horst.h"

// treehash follows one path at a time, so a piece is cut into subtrees of this height. Few of those
// hold more than one opened leaf.
#define HORST_CHUNK_HEIGHT (7u)

// Their number in a piece.
#define HORST_CHUNKS ((size_t)8)

static size_t horst_opening(size_t t);

static void horst_chunk(uint8_t *restrict root, size_t root_len, uint8_t *restrict sig,
    size_t sig_len, const Signer *signer, const uint8_t *digest, size_t digest_len,
    uint32_t position);

// The leaf that opening t shows: word t of the digest, which is little-endian.
uint32_t horst_index(const uint8_t *digest, size_t digest_len, size_t t) {
    REQUIRES(digest_len == HORST_DIGEST_BYTES && t < HORST_K);
    return (uint32_t)digest[2 * t] | ((uint32_t)digest[2 * t + 1] << 8);
}

// Where opening t starts in a signature.
static size_t horst_opening(size_t t) {
    return HORST_TOP_BYTES + HORST_OPENING_BYTES * t;
}

// A chunk's root, and the lower part of each path that starts in it.
static void horst_chunk(uint8_t *restrict root, size_t root_len, uint8_t *restrict sig,
    size_t sig_len, const Signer *signer, const uint8_t *digest, size_t digest_len,
    uint32_t position) {
    REQUIRES(root_len == HORST_N && sig_len == HORST_BYTES && digest_len == HORST_DIGEST_BYTES);
    REQUIRES(signer->instance.node_bytes == HORST_N && signer->tree.kind == TreeKind_Fors);
    REQUIRES(has_tree(signer, HORST_PIECE_HEIGHT));
    NodeId id;
    id.level = HORST_CHUNK_HEIGHT;
    id.position = position;
    bool computed = false;
    for (size_t t = 0; t < HORST_K; t++) {
        const uint32_t index = horst_index(digest, digest_len, t);
        if ((index >> HORST_CHUNK_HEIGHT) == position) {
            uint8_t *path = sig + (horst_opening(t) + HORST_N);
            const size_t path_len = horst_opening(t + 1) - (horst_opening(t) + HORST_N);
            treehash(root, root_len, path, path_len, signer, &id, index);
            computed = true;
        }
    }
    if (!computed) {
        tree_node(root, root_len, signer, &id);
    }
}

// Writes one piece's root and the openings of its leaves, and nothing else. The signer is at the
// few-time key.
void horst_sign_piece(uint8_t *restrict sig, size_t sig_len, const Signer *signer,
    const uint8_t *digest, size_t digest_len, size_t piece) {
    REQUIRES(sig_len == HORST_BYTES && digest_len == HORST_DIGEST_BYTES && piece < HORST_PIECES);
    REQUIRES(signer->instance.node_bytes == HORST_N && signer->tree.kind == TreeKind_Fors);
    REQUIRES(has_tree(signer, HORST_PIECE_HEIGHT));
    const Instance *instance = &signer->instance;
    const Tree *tree = &signer->tree;
    NodeId top;
    top.level = HORST_PIECE_HEIGHT;
    top.position = (uint32_t)piece;
    uint8_t roots[HORST_N * HORST_CHUNKS];
    memset(roots, 0, HORST_N * HORST_CHUNKS);
    uint8_t scratch[HORST_N * HORST_CHUNKS];
    memset(scratch, 0, HORST_N * HORST_CHUNKS);
    for (size_t c = 0; c < HORST_CHUNKS; c++) {
        const uint32_t position = (uint32_t)(HORST_CHUNKS * piece + c);
        horst_chunk(roots + HORST_N * c, HORST_N * (c + 1) - HORST_N * c, sig, sig_len, signer,
            digest, digest_len, position);
    }
    const uint32_t from = HORST_CHUNK_HEIGHT;
    for (size_t t = 0; t < HORST_K; t++) {
        const uint32_t index = horst_index(digest, digest_len, t);
        if ((index >> HORST_PIECE_HEIGHT) == top.position) {
            const size_t start = horst_opening(t);
            uint8_t *secret = sig + start;
            const size_t secret_len = HORST_N;
            fors_secret(secret, secret_len, instance, signer->sk, HORST_N, tree, index);
            declassify(secret, secret_len);
            uint8_t nodes[HORST_N * HORST_CHUNKS];
            memcpy(nodes, roots, HORST_N * HORST_CHUNKS);
            uint8_t *path = sig + (start + HORST_N);
            const size_t path_len = horst_opening(t + 1) - (start + HORST_N);
            merkle_reduce_path(nodes, HORST_N * HORST_CHUNKS, scratch, HORST_N * HORST_CHUNKS,
                path, path_len, instance, tree, from, &top, index);
        }
    }
    uint8_t none[1];
    none[0] = 0;
    merkle_reduce_path(roots, HORST_N * HORST_CHUNKS, scratch, HORST_N * HORST_CHUNKS, none, 0,
        instance, tree, from, &top, 0);
    memcpy(sig + HORST_N * piece, roots, HORST_N * (piece + 1) - HORST_N * piece);
}

// Writes one piece's root among `roots`, for a key that is made before it signs.
void horst_keygen_piece(uint8_t *restrict roots, size_t roots_len, const Signer *signer,
    size_t piece) {
    REQUIRES(roots_len == HORST_TOP_BYTES && piece < HORST_PIECES);
    REQUIRES(signer->instance.node_bytes == HORST_N && signer->tree.kind == TreeKind_Fors);
    REQUIRES(has_tree(signer, HORST_PIECE_HEIGHT));
    NodeId id;
    id.level = HORST_PIECE_HEIGHT;
    id.position = (uint32_t)piece;
    tree_node(roots + HORST_N * piece, HORST_N * (piece + 1) - HORST_N * piece, signer, &id);
}

// The public key, from the roots of the pieces.
void horst_root(uint8_t *restrict root, size_t root_len, const Instance *instance,
    const Tree *tree, const uint8_t *roots, size_t roots_len) {
    REQUIRES(root_len == HORST_N && roots_len == HORST_TOP_BYTES);
    REQUIRES(instance->node_bytes == HORST_N && has_level(instance, tree, HORST_HEIGHT));
    uint8_t nodes[HORST_TOP_BYTES];
    memset(nodes, 0, HORST_TOP_BYTES);
    uint8_t scratch[HORST_TOP_BYTES / 2];
    memset(scratch, 0, HORST_TOP_BYTES / 2);
    memcpy(nodes, roots, HORST_TOP_BYTES);
    merkle_reduce(nodes, HORST_TOP_BYTES, scratch, HORST_TOP_BYTES / 2, instance, tree,
        HORST_PIECE_HEIGHT, HORST_HEIGHT);
    memcpy(root, nodes, root_len);
}

// Gives the public key that a signature claims, and says whether every opening leads to it.
bool horst_recover(uint8_t *restrict root, size_t root_len, const Instance *instance,
    const Tree *tree, const uint8_t *digest, size_t digest_len, const uint8_t *sig,
    size_t sig_len) {
    REQUIRES(sig_len == HORST_BYTES);
    REQUIRES(digest_len == HORST_DIGEST_BYTES);
    REQUIRES(instance->node_bytes == HORST_N && has_level(instance, tree, HORST_HEIGHT));
    REQUIRES(root_len == HORST_N && instance->suite != Suite_Xmss);
    uint32_t indices[FORS_MAX_K];
    memset(indices, 0, FORS_MAX_K * sizeof(uint32_t));
    for (size_t t = 0; t < HORST_K; t++) {
        indices[t] = horst_index(digest, digest_len, t);
    }
    uint8_t reached[HORST_N * HORST_K];
    memset(reached, 0, HORST_N * HORST_K);
    fors_roots(reached, HORST_N * HORST_K, instance, tree, indices, HORST_K, sig + HORST_TOP_BYTES,
        sig_len - HORST_TOP_BYTES);
    horst_root(root, root_len, instance, tree, sig, HORST_TOP_BYTES);
    for (size_t t = 0; t < HORST_K; t++) {
        const size_t at = HORST_N * (size_t)(indices[t] >> HORST_PIECE_HEIGHT);
        if (!bytes_equal(reached + HORST_N * t, HORST_N * (t + 1) - HORST_N * t, sig + at,
            HORST_N)) {
            return false;
        }
    }
    return true;
}
