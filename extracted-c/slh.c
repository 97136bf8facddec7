// Generated from spec/hacspec/src/slh.rs by `make extract`. Do not edit.
#include "slh.h"

// A tree that threads share is cut into at most 2^4 subtrees.
#define SLH_MAX_CUT (4u)

// The most parts of a signature.
#define SLH_MAX_PARTS (FORS_MAX_K + 22)

static uint64_t low_bits(uint64_t value, size_t bits);

static uint32_t slh_fors_index(const SlhSet *set, const uint8_t *digest, size_t digest_len,
    size_t t);

static uint32_t slh_keygen_cut(const Instance *instance);

static uint32_t slh_sign_cut(const SlhSet *set);

static void slh_top(NodeId *restrict result, const SlhSet *set, const SlhPart *place);

static void slh_sign_layers(uint8_t *restrict sig, size_t sig_len, const SlhSet *set,
    const Signer *signer, const SlhPart *last, const uint8_t *tops, size_t tops_len);

// The `bits` lowest bits of a number.
static uint64_t low_bits(uint64_t value, size_t bits) {
    REQUIRES(bits <= 64);
    if (bits == 0) {
        return 0;
    } else {
        return (value << (64 - bits)) >> (64 - bits);
    }
}

// The leaf that a digest opens in FORS tree t. SPHINCS+ reads the digest as a little-endian number.
static uint32_t slh_fors_index(const SlhSet *set, const uint8_t *digest, size_t digest_len,
    size_t t) {
    REQUIRES(t < set->k && set->k * set->a <= 8 * digest_len);
    uint32_t index = (uint32_t)t << set->a;
    if (set->variant == SlhVariant_Fips205) {
        return index + digit_of(digest, digest_len, set->a, t);
    }
    for (size_t k = 0, k_end = set->a; k < k_end; k++) {
        const size_t bit = set->a * t + k;
        index += ((uint32_t)(uint8_t)(digest[bit / 8] >> (bit % 8)) & 1) << k;
    }
    return index;
}

// Part number `part` of the signature of a digest (algorithms 12, 16 and 19).
void slh_part(SlhPart *restrict result, const SlhSet *set, const uint8_t *digest,
    size_t digest_len, size_t part) {
    REQUIRES(digest_len == slh_digest_bytes(set) && part < set->k + set->d);
    const size_t height = slh_tree_height(set);
    const size_t leaf_at = digest_len - (height + 7) / 8;
    const uint64_t number = low_bits(load_be(digest + (set->k * set->a + 7) / 8,
        leaf_at - (set->k * set->a + 7) / 8), set->h - height);
    const uint32_t key_pair = (uint32_t)low_bits(load_be(digest + leaf_at, digest_len - leaf_at),
        height);
    Tree tree;
    tree.kind = TreeKind_Fors;
    tree.layer = 0;
    tree.number = number;
    tree.key_pair = key_pair;
    if (part < set->k) {
        const size_t start = set->n * (1 + part * (1 + set->a));
        const uint32_t index = slh_fors_index(set, digest, digest_len, part);
        memcpy(&result->tree, &tree, sizeof(Tree));
        result->index = index;
        result->start = start;
        result->path = start + set->n;
        result->end = start + set->n * (1 + set->a);
    } else {
        const size_t layer = part - set->k;
        Place place;
        ht_place(&place, &tree, (uint32_t)height, layer);
        const size_t len = slh_chains(set);
        const size_t start = set->n * (1 + set->k * (1 + set->a) + layer * (len + height));
        const size_t path = start + set->n * len;
        memcpy(&result->tree, &place.tree, sizeof(Tree));
        result->index = place.leaf;
        result->start = start;
        result->path = path;
        result->end = path + set->n * height;
    }
}

// Whether an instance has the hashes and the sizes of a set.
bool is_slh_instance(const Instance *instance, const SlhSet *set) {
    return instance->suite == set->suite && instance->node_bytes == set->n &&
        (size_t)instance->height == slh_tree_height(set) && instance->encoding !=
        Encoding_Lamport && has_chains(instance) && wots_chain_count(instance) == slh_chains(set);
}

// The public inputs of the key with this PK.seed.
void slh_instance(Instance *restrict result, const SlhSet *set, Form form, const uint8_t *pk_seed,
    size_t pk_seed_len) {
    REQUIRES(pk_seed_len == set->n);
    const uint32_t height = (uint32_t)slh_tree_height(set);
    Instance instance;
    thash_instance(&instance, set->suite, form, set->hash, set->n, set->log_w, height, pk_seed,
        pk_seed_len);
    instance.robust = set->variant == SlhVariant_Robust;
    if (set->variant == SlhVariant_Alpha) {
        instance.encoding = Encoding_ConstantSum;
        ConstantSum value1_;
        value1_.w = set->w;
        value1_.len = set->len;
        memcpy(&instance.constant_sum, &value1_, sizeof(ConstantSum));
        secret_wipe(&value1_, sizeof value1_);
    }
    memcpy(result, &instance, sizeof(Instance));
}

// The signer whose seed is SK.seed ‖ SK.prf ‖ PK.seed, at its top tree. It keeps no cache.
void slh_signer(Signer *restrict result, const SlhSet *set, Form form, const uint8_t *seed,
    size_t seed_len) {
    REQUIRES(seed_len == 3 * set->n);
    uint8_t sk[MAX_SEED_BYTES];
    memset(sk, 0, MAX_SEED_BYTES);
    memcpy(sk, seed, set->n);
    slh_instance(&result->instance, set, form, seed + 2 * set->n, seed_len - 2 * set->n);
    result->tree.kind = TreeKind_Merkle;
    result->tree.layer = (uint32_t)set->d - 1;
    result->tree.number = 0;
    result->tree.key_pair = 0;
    memcpy(result->sk, sk, MAX_SEED_BYTES);
    memset(result->cache_key, 0, 32);
    secret_wipe(sk, sizeof sk);
}

// Whether key generation can compute the signer's tree in pieces.
bool slh_keygen_takes(const Signer *signer) {
    const Instance *instance = &signer->instance;
    const bool fits = instance->node_bytes <= SLH_MAX_N && instance->height >= 3;
    return fits && instance->suite != Suite_Sphincs256 && has_tree(signer, instance->height);
}

// Key generation cuts the top tree into 2^this pieces, none of which has fewer than eight leaves.
static uint32_t slh_keygen_cut(const Instance *instance) {
    REQUIRES(instance->height >= 3);
    if (instance->height < 3 + SLH_MAX_CUT) {
        return instance->height - 3;
    } else {
        return SLH_MAX_CUT;
    }
}

// The number of those pieces.
size_t slh_keygen_pieces(const Signer *signer) {
    REQUIRES(slh_keygen_takes(signer));
    return (size_t)1 << slh_keygen_cut(&signer->instance);
}

// Sets item `piece` of `roots` to the root of that subtree of the top tree, and nothing else.
void slh_keygen_piece(uint8_t roots[restrict SLH_MAX_N * SLH_MAX_PIECES], const Signer *signer,
    size_t piece) {
    REQUIRES(slh_keygen_takes(signer) && piece < slh_keygen_pieces(signer));
    const size_t n = signer->instance.node_bytes;
    const uint32_t level = signer->instance.height - slh_keygen_cut(&signer->instance);
    NodeId id;
    id.level = level;
    id.position = (uint32_t)piece;
    tree_node(roots + n * piece, n, signer, &id);
}

// PK.seed ‖ PK.root, once every slh_keygen_piece has run.
void slh_keygen_finish(uint8_t *restrict pk, size_t pk_len,
    uint8_t roots[restrict SLH_MAX_N * SLH_MAX_PIECES], const Signer *signer) {
    REQUIRES(slh_keygen_takes(signer) && pk_len == 2 * signer->instance.node_bytes);
    const Instance *instance = &signer->instance;
    const size_t n = instance->node_bytes;
    const uint32_t cut = slh_keygen_cut(instance);
    uint8_t scratch[SLH_MAX_N << SLH_MAX_CUT];
    memset(scratch, 0, SLH_MAX_N << SLH_MAX_CUT);
    merkle_reduce(roots, n << cut, scratch, SLH_MAX_N << SLH_MAX_CUT, instance, &signer->tree,
        instance->height - cut, instance->height);
    memcpy(pk, instance->public_seed, n);
    memcpy(pk + n, roots, pk_len - n);
}

// Signing cuts each tree into 2^this pieces. With one layer, a lone tree is most of the work.
static uint32_t slh_sign_cut(const SlhSet *set) {
    if (set->d == 1) {
        return SLH_MAX_CUT;
    } else {
        return 0;
    }
}

// The number of pieces of all parts.
size_t slh_sign_pieces(const SlhSet *set) {
    return (set->k + set->d) << slh_sign_cut(set);
}

// The root of a part's tree.
static void slh_top(NodeId *restrict result, const SlhSet *set, const SlhPart *place) {
    REQUIRES((place->end - place->path) / set->n < 32);
    merkle_ancestor(result, place->index, (uint32_t)((place->end - place->path) / set->n));
}

// Computes one piece. It writes its item of `roots`, and what it has of its part's path.
void slh_sign_piece(uint8_t *restrict sig, size_t sig_len,
    uint8_t roots[restrict SLH_MAX_N * SLH_MAX_PIECES], const SlhSet *set, const Signer *signer,
    const uint8_t *digest, size_t digest_len, size_t piece) {
    REQUIRES(sig_len == slh_signature_bytes(set) && piece < slh_sign_pieces(set));
    REQUIRES(is_slh_instance(&signer->instance, set) && digest_len == slh_digest_bytes(set));
    const uint32_t cut = slh_sign_cut(set);
    const size_t part = piece >> cut;
    SlhPart place;
    slh_part(&place, set, digest, digest_len, part);
    NodeId top;
    slh_top(&top, set, &place);
    const uint32_t position = (top.position << cut) + (uint32_t)(piece - (part << cut));
    NodeId id;
    id.level = top.level - cut;
    id.position = position;
    Signer here;
    signer_at(&here, signer, &place.tree);
    uint8_t *root = roots + set->n * piece;
    const size_t root_len = set->n;
    treehash(root, root_len, sig + place.path, place.end - place.path, &here, &id, place.index);
    secret_wipe(&here, sizeof here);
}

// Writes each layer's WOTS+ signature of the item of `tops` that stands for the part before it.
// `last` is the last part of FORS.
static void slh_sign_layers(uint8_t *restrict sig, size_t sig_len, const SlhSet *set,
    const Signer *signer, const SlhPart *last, const uint8_t *tops, size_t tops_len) {
    REQUIRES(sig_len == slh_signature_bytes(set) && is_slh_instance(&signer->instance, set));
    REQUIRES(last->end == set->n * (1 + set->k * (1 + set->a)) && tops_len ==
        SLH_MAX_N * SLH_MAX_PARTS);
    const uint8_t *messages = tops + set->n * (set->k - 1);
    const size_t messages_len = set->n * (set->k - 1 + set->d) - set->n * (set->k - 1);
    ht_sign(sig + last->end, sig_len - last->end, signer, &last->tree, messages, messages_len);
}

// Joins the pieces and opens each part's leaf, once every slh_sign_piece has run. That completes
// all of `sig` after R.
void slh_sign_finish(uint8_t *restrict sig, size_t sig_len,
    uint8_t roots[restrict SLH_MAX_N * SLH_MAX_PIECES], const SlhSet *set, const Signer *signer,
    const uint8_t *digest, size_t digest_len) {
    REQUIRES(sig_len == slh_signature_bytes(set) && set->k + set->d <= SLH_MAX_PARTS);
    REQUIRES(is_slh_instance(&signer->instance, set) && digest_len == slh_digest_bytes(set));
    const size_t n = set->n;
    const Instance *instance = &signer->instance;
    const uint32_t cut = slh_sign_cut(set);
    uint8_t scratch[SLH_MAX_N << SLH_MAX_CUT];
    memset(scratch, 0, SLH_MAX_N << SLH_MAX_CUT);
    uint8_t tops[SLH_MAX_N * SLH_MAX_PARTS];
    memset(tops, 0, SLH_MAX_N * SLH_MAX_PARTS);
    for (size_t part = 0, part_end = set->k + set->d; part < part_end; part++) {
        SlhPart place;
        slh_part(&place, set, digest, digest_len, part);
        NodeId top;
        slh_top(&top, set, &place);
        uint8_t *nodes = roots + ((n * part) << cut);
        const size_t nodes_len = ((n * (part + 1)) << cut) - ((n * part) << cut);
        merkle_reduce_path(nodes, nodes_len, scratch, SLH_MAX_N << SLH_MAX_CUT, sig + place.path,
            place.end - place.path, instance, &place.tree, top.level - cut, &top, place.index);
        copy_item(tops, SLH_MAX_N * SLH_MAX_PARTS, part, nodes, nodes_len, 0, n);
        if (part < set->k) {
            uint8_t *opening = sig + place.start;
            const size_t opening_len = place.path - place.start;
            fors_secret(opening, opening_len, instance, signer->sk, n, &place.tree, place.index);
            declassify(opening, opening_len);
        }
    }
    // The FORS public key takes the last FORS root's place, before the roots that the layers sign.
    SlhPart last;
    slh_part(&last, set, digest, digest_len, set->k - 1);
    uint8_t fors[SLH_MAX_N];
    memset(fors, 0, SLH_MAX_N);
    fors_public_key(fors, n, instance, &last.tree, tops, n * set->k);
    copy_item(tops, SLH_MAX_N * SLH_MAX_PARTS, set->k - 1, fors, SLH_MAX_N, 0, n);
    slh_sign_layers(sig, sig_len, set, signer, &last, tops, SLH_MAX_N * SLH_MAX_PARTS);
}

// The roots of the FORS trees that `sig` leads to.
void slh_fors_roots(uint8_t *restrict roots, size_t roots_len, const SlhSet *set,
    const Instance *instance, const uint8_t *digest, size_t digest_len, const uint8_t *sig,
    size_t sig_len) {
    REQUIRES(roots_len == set->n * set->k && sig_len == slh_signature_bytes(set));
    REQUIRES(digest_len == slh_digest_bytes(set));
    REQUIRES(instance->suite == set->suite && instance->node_bytes == set->n);
    SlhPart first;
    slh_part(&first, set, digest, digest_len, 0);
    uint32_t indices[FORS_MAX_K];
    memset(indices, 0, FORS_MAX_K * sizeof(uint32_t));
    for (size_t t = 0, t_end = set->k; t < t_end; t++) {
        indices[t] = slh_fors_index(set, digest, digest_len, t);
    }
    const size_t end = first.start + set->k * (first.end - first.start);
    fors_roots(roots, roots_len, instance, &first.tree, indices, set->k, sig + first.start,
        end - first.start);
}

// Whether `sig` signs the message with this digest. R counts only through the digest.
bool slh_verify_digest(const SlhSet *set, Form form, const uint8_t *pk, size_t pk_len,
    const uint8_t *digest, size_t digest_len, const uint8_t *sig, size_t sig_len) {
    REQUIRES(pk_len == 2 * set->n && sig_len == slh_signature_bytes(set));
    REQUIRES(digest_len == slh_digest_bytes(set));
    const size_t n = set->n;
    Instance instance;
    slh_instance(&instance, set, form, pk, n);
    uint8_t roots[SLH_MAX_N * FORS_MAX_K];
    memset(roots, 0, SLH_MAX_N * FORS_MAX_K);
    uint8_t top[SLH_MAX_N];
    memset(top, 0, SLH_MAX_N);
    uint8_t *node = top;
    const size_t node_len = n;
    SlhPart last;
    slh_part(&last, set, digest, digest_len, set->k - 1);
    slh_fors_roots(roots, n * set->k, set, &instance, digest, digest_len, sig, sig_len);
    fors_public_key(node, node_len, &instance, &last.tree, roots, n * set->k);
    ht_root(node, node_len, &instance, &last.tree, sig + last.end, sig_len - last.end);
    return bytes_equal(node, node_len, pk + n, pk_len - n);
}

// H_msg of a whole message.
void slh_digest(uint8_t *restrict digest, size_t digest_len, const SlhSet *set, const uint8_t *r,
    size_t r_len, const uint8_t *pk, size_t pk_len, const uint8_t *message, size_t message_len) {
    REQUIRES(digest_len == slh_digest_bytes(set) && r_len == set->n && pk_len == 2 * set->n);
    Hash hash;
    slh_h_msg_start(&hash, set, r, r_len, pk, pk_len);
    hash_absorb(&hash, message, message_len);
    slh_h_msg_finish(digest, digest_len, set, r, r_len, pk, pk_len, &hash);
}

// slh_keygen_internal (algorithm 18): the public key of a seed.
void slh_keygen_internal(uint8_t *restrict pk, size_t pk_len, const SlhSet *set,
    const uint8_t *seed, size_t seed_len) {
    REQUIRES(pk_len == 2 * set->n && seed_len == 3 * set->n);
    Signer signer;
    slh_signer(&signer, set, Form_Definition, seed, seed_len);
    SlhRoots roots;
    memset(roots, 0, SLH_MAX_N * SLH_MAX_PIECES);
    for (size_t piece = 0, piece_end = slh_keygen_pieces(&signer); piece < piece_end; piece++) {
        slh_keygen_piece(roots, &signer, piece);
    }
    slh_keygen_finish(pk, pk_len, roots, &signer);
    secret_wipe(&signer, sizeof signer);
}

// slh_sign_internal (algorithm 19).
void slh_sign_internal(uint8_t *restrict sig, size_t sig_len, const SlhSet *set, const uint8_t *sk,
    size_t sk_len, const uint8_t *opt_rand, size_t opt_rand_len, const uint8_t *message,
    size_t message_len) {
    REQUIRES(sk_len == 4 * set->n);
    REQUIRES(sig_len == slh_signature_bytes(set) && opt_rand_len == set->n);
    const size_t n = set->n;
    Hash prf;
    slh_prf_msg_start(&prf, set, sk + n, 2 * n - n, opt_rand, opt_rand_len);
    hash_absorb(&prf, message, message_len);
    slh_prf_msg_finish(sig, n, set, sk + n, 2 * n - n, &prf);

    uint8_t buffer[SLH_MAX_M];
    memset(buffer, 0, SLH_MAX_M);
    uint8_t *digest = buffer;
    const size_t digest_len = slh_digest_bytes(set);
    slh_digest(digest, digest_len, set, sig, n, sk + 2 * n, sk_len - 2 * n, message, message_len);
    Signer signer;
    slh_signer(&signer, set, Form_Definition, sk, 3 * n);
    SlhRoots roots;
    memset(roots, 0, SLH_MAX_N * SLH_MAX_PIECES);
    for (size_t piece = 0, piece_end = slh_sign_pieces(set); piece < piece_end; piece++) {
        slh_sign_piece(sig, sig_len, roots, set, &signer, digest, digest_len, piece);
    }
    slh_sign_finish(sig, sig_len, roots, set, &signer, digest, digest_len);
    secret_wipe(&signer, sizeof signer);
    secret_wipe(&prf, sizeof prf);
}

// slh_verify_internal (algorithm 20), of any bytes.
bool slh_verify_internal(const SlhSet *set, const uint8_t *pk, size_t pk_len,
    const uint8_t *message, size_t message_len, const uint8_t *sig, size_t sig_len) {
    if (pk_len != 2 * set->n || sig_len != slh_signature_bytes(set)) {
        return false;
    }
    uint8_t buffer[SLH_MAX_M];
    memset(buffer, 0, SLH_MAX_M);
    uint8_t *digest = buffer;
    const size_t digest_len = slh_digest_bytes(set);
    slh_digest(digest, digest_len, set, sig, set->n, pk, pk_len, message, message_len);
    return slh_verify_digest(set, Form_Definition, pk, pk_len, digest, digest_len, sig, sig_len);
}
