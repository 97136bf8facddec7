// Generated from spec/hacspec/src/slh.rs by `make extract`. Do not edit.
#include "slh.h"

// Key generation cuts the top tree into 2^3 subtrees.
#define SLH_KEYGEN_LEVELS (3u)

static uint64_t low_bits(uint64_t value, size_t bits);

// The `bits` lowest bits of a number.
static uint64_t low_bits(uint64_t value, size_t bits) {
    REQUIRES(bits > 0 && bits <= 64);
    return (value << (64 - bits)) >> (64 - bits);
}

// Part number `part` of the signature of a digest (algorithms 12, 16 and 19).
void slh_part(SlhPart *restrict result, const SlhSet *set, const uint8_t *digest,
    size_t digest_len, size_t part) {
    REQUIRES(digest_len == slh_digest_bytes(set) && part < set->k + set->d);
    const size_t height = slh_tree_height(set);
    const size_t leaf_at = digest_len - (height + 7) / 8;
    uint64_t number = low_bits(load_be(digest + (set->k * set->a + 7) / 8,
        leaf_at - (set->k * set->a + 7) / 8), set->h - height);
    uint32_t index = (uint32_t)low_bits(load_be(digest + leaf_at, digest_len - leaf_at), height);
    if (part < set->k) {
        Tree tree;
        tree.kind = TreeKind_Fors;
        tree.layer = 0;
        tree.number = number;
        tree.key_pair = index;
        const size_t start = set->n * (1 + part * (1 + set->a));
        index = ((uint32_t)part << set->a) + digit_of(digest, digest_len, set->a, part);
        memcpy(&result->tree, &tree, sizeof(Tree));
        result->index = index;
        result->start = start;
        result->path = start + set->n;
        result->end = start + set->n * (1 + set->a);
    } else {
        const size_t layer = part - set->k;
        for (size_t _below = 0; _below < layer; _below++) {
            index = (uint32_t)low_bits(number, height);
            number >>= height;
        }
        Tree tree;
        tree.kind = TreeKind_Merkle;
        tree.layer = (uint32_t)layer;
        tree.number = number;
        tree.key_pair = 0;
        const size_t start = set->n * (1 + set->k * (1 + set->a) +
            layer * (wots_chains(set->n) + height));
        const size_t path = start + set->n * wots_chains(set->n);
        memcpy(&result->tree, &tree, sizeof(Tree));
        result->index = index;
        result->start = start;
        result->path = path;
        result->end = path + set->n * height;
    }
}

// The public inputs of the key with this PK.seed.
void slh_instance(Instance *restrict result, const SlhSet *set, Form form, const uint8_t *pk_seed,
    size_t pk_seed_len) {
    REQUIRES(pk_seed_len == set->n);
    uint8_t public_seed[SEED_BYTES];
    memset(public_seed, 0, SEED_BYTES);
    memcpy(public_seed, pk_seed, set->n);
    result->suite = set->suite;
    result->form = form;
    result->mode = 0;
    result->height = (uint32_t)slh_tree_height(set);
    result->node_bytes = set->n;
    memcpy(result->public_seed, public_seed, SEED_BYTES);
    slh_seeded(result->seeded, public_seed);
}

// The signer whose seed is SK.seed ‖ SK.prf ‖ PK.seed, at its top tree. It keeps no cache.
void slh_signer(Signer *restrict result, const SlhSet *set, Form form, const uint8_t *seed,
    size_t seed_len) {
    REQUIRES(seed_len == 3 * set->n);
    uint8_t sk[SEED_BYTES];
    memset(sk, 0, SEED_BYTES);
    memcpy(sk, seed, set->n);
    slh_instance(&result->instance, set, form, seed + 2 * set->n, seed_len - 2 * set->n);
    result->tree.kind = TreeKind_Merkle;
    result->tree.layer = (uint32_t)set->d - 1;
    result->tree.number = 0;
    result->tree.key_pair = 0;
    memcpy(result->sk, sk, SEED_BYTES);
    memset(result->cache_key, 0, 32);
    secret_wipe(sk, sizeof sk);
}

// Sets item `part` of `roots` to the root of that subtree of the top tree, and nothing else.
void slh_keygen_part(uint8_t roots[restrict SLH_MAX_N * SLH_MAX_PARTS], const Signer *signer,
    size_t part) {
    REQUIRES(part < SLH_KEYGEN_PARTS);
    const size_t n = signer->instance.node_bytes;
    NodeId id;
    id.level = signer->instance.height - SLH_KEYGEN_LEVELS;
    id.position = (uint32_t)part;
    tree_node(roots + n * part, n, signer, &id);
}

// PK.seed ‖ PK.root, once every slh_keygen_part has run.
void slh_keygen_finish(uint8_t *restrict pk, size_t pk_len,
    uint8_t roots[restrict SLH_MAX_N * SLH_MAX_PARTS], const Signer *signer) {
    REQUIRES(pk_len == 2 * signer->instance.node_bytes);
    const Instance *instance = &signer->instance;
    const size_t n = instance->node_bytes;
    uint8_t scratch[SLH_MAX_N * SLH_KEYGEN_PARTS];
    memset(scratch, 0, SLH_MAX_N * SLH_KEYGEN_PARTS);
    const uint32_t from = instance->height - SLH_KEYGEN_LEVELS;
    merkle_reduce(roots, n * SLH_KEYGEN_PARTS, scratch, SLH_MAX_N * SLH_KEYGEN_PARTS, instance,
        &signer->tree, from, instance->height);
    memcpy(pk, instance->public_seed, n);
    memcpy(pk + n, roots, pk_len - n);
}

// Computes one part's tree. It writes that part's path and its item of `roots`, and nothing else.
void slh_sign_part(uint8_t *restrict sig, size_t sig_len,
    uint8_t roots[restrict SLH_MAX_N * SLH_MAX_PARTS], const SlhSet *set, const Signer *signer,
    const uint8_t *digest, size_t digest_len, size_t part) {
    REQUIRES(sig_len == slh_signature_bytes(set));
    SlhPart place;
    slh_part(&place, set, digest, digest_len, part);
    Signer here;
    signer_at(&here, signer, &place.tree);
    uint8_t *root = roots + set->n * part;
    const size_t root_len = set->n;
    tree_path(sig + place.path, place.end - place.path, &here, place.index);
    tree_leaf(root, root_len, &here, place.index);
    merkle_climb(root, root_len, &here.instance, &place.tree, place.index, sig + place.path,
        place.end - place.path);
    secret_wipe(&here, sizeof here);
}

// Opens each part's leaf, once every slh_sign_part has run. That completes all of `sig` after R.
void slh_sign_finish(uint8_t *restrict sig, size_t sig_len,
    uint8_t roots[restrict SLH_MAX_N * SLH_MAX_PARTS], const SlhSet *set, const Signer *signer,
    const uint8_t *digest, size_t digest_len) {
    REQUIRES(sig_len == slh_signature_bytes(set));
    const size_t n = set->n;
    SlhPart fors;
    slh_part(&fors, set, digest, digest_len, 0);
    uint8_t pk[SLH_MAX_N];
    memset(pk, 0, SLH_MAX_N);
    fors_public_key(pk, n, &signer->instance, &fors.tree, roots, n * set->k);
    // Each layer signs the item of `roots` before its own, and the lowest signs this key.
    memcpy(roots + n * (set->k - 1), pk, n * set->k - n * (set->k - 1));
    for (size_t part = 0, part_end = set->k + set->d; part < part_end; part++) {
        SlhPart place;
        slh_part(&place, set, digest, digest_len, part);
        uint8_t *opening = sig + place.start;
        const size_t opening_len = place.path - place.start;
        if (part < set->k) {
            fors_secret(opening, opening_len, &signer->instance, signer->sk, &place.tree,
                place.index);
            declassify(opening, opening_len);
        } else {
            const uint8_t *below = roots + n * (part - 1);
            const size_t below_len = n * part - n * (part - 1);
            wots_sign(opening, opening_len, &signer->instance, signer->sk, &place.tree,
                place.index, below, below_len);
        }
    }
}

// Whether `sig` signs the message with this digest. R counts only through the digest.
bool slh_verify_digest(const SlhSet *set, Form form, const uint8_t *pk, size_t pk_len,
    const uint8_t *digest, size_t digest_len, const uint8_t *sig, size_t sig_len) {
    REQUIRES(pk_len == 2 * set->n && sig_len == slh_signature_bytes(set));
    const size_t n = set->n;
    Instance instance;
    slh_instance(&instance, set, form, pk, n);
    SlhRoots roots;
    memset(roots, 0, SLH_MAX_N * SLH_MAX_PARTS);
    uint8_t top[SLH_MAX_N];
    memset(top, 0, SLH_MAX_N);
    uint8_t *node = top;
    const size_t node_len = n;
    for (size_t part = 0, part_end = set->k + set->d; part < part_end; part++) {
        SlhPart place;
        slh_part(&place, set, digest, digest_len, part);
        if (part < set->k) {
            fors_leaf_of(node, node_len, &instance, &place.tree, place.index, sig + place.start,
                place.path - place.start);
        } else {
            wots_recover(node, node_len, &instance, &place.tree, place.index, sig + place.start,
                place.path - place.start);
        }
        merkle_climb(node, node_len, &instance, &place.tree, place.index, sig + place.path,
            place.end - place.path);
        memcpy(roots + n * part, node, n);
        if (part == set->k - 1) {
            fors_public_key(node, node_len, &instance, &place.tree, roots, n * set->k);
        }
    }
    return bytes_equal(node, node_len, pk + n, pk_len - n);
}

// H_msg of a whole message.
void slh_digest(uint8_t *restrict digest, size_t digest_len, const SlhSet *set, const uint8_t *r,
    size_t r_len, const uint8_t *pk, size_t pk_len, const uint8_t *message, size_t message_len) {
    Hash hash;
    slh_h_msg_start(&hash, set, r, r_len, pk, pk_len);
    hash_absorb(&hash, message, message_len);
    slh_h_msg_finish(digest, digest_len, set, r, r_len, pk, pk_len, &hash);
}

// slh_keygen_internal (algorithm 18): the public key of a seed.
void slh_keygen_internal(uint8_t *restrict pk, size_t pk_len, const SlhSet *set,
    const uint8_t *seed, size_t seed_len) {
    Signer signer;
    slh_signer(&signer, set, Form_Definition, seed, seed_len);
    SlhRoots roots;
    memset(roots, 0, SLH_MAX_N * SLH_MAX_PARTS);
    for (size_t part = 0; part < SLH_KEYGEN_PARTS; part++) {
        slh_keygen_part(roots, &signer, part);
    }
    slh_keygen_finish(pk, pk_len, roots, &signer);
    secret_wipe(&signer, sizeof signer);
}

// slh_sign_internal (algorithm 19).
void slh_sign_internal(uint8_t *restrict sig, size_t sig_len, const SlhSet *set, const uint8_t *sk,
    size_t sk_len, const uint8_t *opt_rand, size_t opt_rand_len, const uint8_t *message,
    size_t message_len) {
    REQUIRES(sk_len == 4 * set->n);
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
    memset(roots, 0, SLH_MAX_N * SLH_MAX_PARTS);
    for (size_t part = 0, part_end = set->k + set->d; part < part_end; part++) {
        slh_sign_part(sig, sig_len, roots, set, &signer, digest, digest_len, part);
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
