// Generated from spec/hacspec/src/stateful_sign.rs by `make extract`. Do not edit.
#include "stateful_sign.h"

// Up to this height the lowest trees of a hypertree are cached whole. Each is computed while the one
// before is in use, and then no leaf of it has to be computed again.
#define STATEFUL_WHOLE_HEIGHT (10u)

static const uint8_t STATEFUL_CACHE_LABEL[28] = {0x68, 0x61, 0x73, 0x68, 0x67, 0x72, 0x6f, 0x76,
    0x65, 0x20, 0x68, 0x79, 0x70, 0x65, 0x72, 0x74, 0x72, 0x65, 0x65, 0x20, 0x63, 0x61, 0x63, 0x68,
    0x65, 0x20, 0x76, 0x31};

// What an LMS leaf derives besides its chains, by the number that stands in a chain's place.
typedef enum LmsDerived {
    LmsDerived_Randomizer = 65533,
    LmsDerived_ChildSeed = 65534,
    LmsDerived_ChildI = 65535,
} LmsDerived;

static void lms_derive(uint8_t *restrict output, size_t output_len, const Signer *signer,
    uint32_t q, LmsDerived what, const uint8_t *fresh, size_t fresh_len);

static void lms_write_frame(uint8_t *restrict sig, size_t sig_len, const Hypertree *set,
    const Signer *signer, uint64_t index, const uint8_t *fresh, size_t fresh_len);

// Whether a signer is that of a tree of the set.
bool signs_layer(const Signer *signer, const Hypertree *set) {
    return signer->tree.kind == TreeKind_Merkle && fits_layer(&signer->instance, set,
        (size_t)signer->tree.layer);
}

// The length of a seed.
size_t stateful_seed_bytes(const Hypertree *set) {
    REQUIRES(set->d > 0);
    const size_t n = set->layers[set->d - 1].n;
    if (hypertree_is_xmss(set)) {
        return 3 * n;
    } else {
        return n + LMS_I_BYTES;
    }
}

// The key of a seed. Its cache's key is SHAKE256 of a label, the scheme, d, six bytes for each
// layer, and the seed. These determine the public key and every tree.
void stateful_key(StatefulKey *restrict result, const Hypertree *set, Form form,
    const uint8_t *seed, size_t seed_len) {
    REQUIRES(set->d > 0 && seed_len == stateful_seed_bytes(set));
    StatefulKey key;
    memcpy(&key.set, set, sizeof(Hypertree));
    key.form = form;
    memset(key.seed, 0, STATEFUL_MAX_SEED_BYTES);
    memset(key.cache_key, 0, 32);
    memcpy(key.seed, seed, seed_len);
    uint8_t shape[2];
    shape[0] = (uint8_t)set->scheme;
    shape[1] = (uint8_t)set->d;
    Shake256 sponge;
    shake256_start(&sponge);
    shake256_absorb(&sponge, STATEFUL_CACHE_LABEL, 28);
    shake256_absorb(&sponge, shape, 2);
    for (size_t layer = 0, layer_end = set->d; layer < layer_end; layer++) {
        const Layer *own = &set->layers[layer];
        uint8_t codes[2];
        codes[0] = (uint8_t)own->code;
        codes[1] = (uint8_t)own->ots_code;
        uint8_t sizes[4];
        sizes[0] = (uint8_t)own->hash;
        sizes[1] = (uint8_t)own->n;
        sizes[2] = (uint8_t)own->log_w;
        sizes[3] = (uint8_t)own->height;
        shake256_absorb(&sponge, codes, 2);
        shake256_absorb(&sponge, sizes, 4);
    }
    shake256_absorb(&sponge, seed, seed_len);
    shake256_finish(key.cache_key, 32, &sponge);
    memcpy(result, &key, sizeof(StatefulKey));
    secret_wipe(&sponge, sizeof sponge);
    secret_wipe(&key, sizeof key);
}

// Fills `output` with the start of H(I ‖ u32str(q) ‖ u16str(what) ‖ 0xff ‖ SEED ‖ fresh).
static void lms_derive(uint8_t *restrict output, size_t output_len, const Signer *signer,
    uint32_t q, LmsDerived what, const uint8_t *fresh, size_t fresh_len) {
    REQUIRES(output_len <= MAX_SEED_BYTES && signer->instance.node_bytes <= MAX_SEED_BYTES);
    Tweak tweak;
    secret_tweak(&tweak, q, (uint32_t)what);
    Address address;
    lms_address(&address, &signer->instance, &tweak);
    Hash hash;
    hash_start(&hash, signer->instance.hash);
    hash_absorb(&hash, address.bytes, address.length);
    hash_absorb(&hash, signer->sk, signer->instance.node_bytes);
    hash_absorb(&hash, fresh, fresh_len);
    hash_finish(output, output_len, &hash);
    secret_wipe(&hash, sizeof hash);
}

// The signer of the tree of `layer` that the signature at `index` passes through.
void stateful_signer(Signer *restrict result, const StatefulKey *key, uint64_t index,
    size_t layer) {
    REQUIRES(has_parts(&key->set) && layer < key->set.d);
    const Hypertree *set = &key->set;
    const Layer *own = &set->layers[layer];
    uint8_t sk[MAX_SEED_BYTES];
    memset(sk, 0, MAX_SEED_BYTES);
    uint8_t public_seed[MAX_SEED_BYTES];
    memset(public_seed, 0, MAX_SEED_BYTES);
    if (set->scheme == Scheme_Hss && layer + 1 < set->d) {
        Signer parent;
        stateful_signer(&parent, key, index, layer + 1);
        Place above;
        hypertree_place(&above, set, index, layer + 1);
        uint8_t none[1];
        none[0] = 0;
        uint8_t *id = public_seed;
        const size_t id_len = LMS_I_BYTES;
        lms_derive(sk, own->n, &parent, above.leaf, LmsDerived_ChildSeed, none, 0);
        lms_derive(id, id_len, &parent, above.leaf, LmsDerived_ChildI, none, 0);
        secret_wipe(&parent, sizeof parent);
    } else {
        const size_t length = hypertree_is_xmss(set) ? own->n : LMS_I_BYTES;
        const size_t end = stateful_seed_bytes(set);
        memcpy(sk, key->seed, own->n);
        memcpy(public_seed, key->seed + (end - length), length);
    }
    declassify(public_seed, MAX_SEED_BYTES);
    Place place;
    hypertree_place(&place, set, index, layer);
    Instance instance;
    stateful_instance(&instance, set, key->form, own, public_seed, MAX_SEED_BYTES);
    if (layer == 0 && set->d > 1 && own->height <= STATEFUL_WHOLE_HEIGHT) {
        instance.kept_level = 0;
    }
    memcpy(&result->instance, &instance, sizeof(Instance));
    memcpy(&result->tree, &place.tree, sizeof(Tree));
    memcpy(result->sk, sk, MAX_SEED_BYTES);
    memcpy(result->cache_key, key->cache_key, 32);
    secret_wipe(sk, sizeof sk);
}

// The public key whose top tree has this root.
void stateful_public_key(uint8_t *restrict pk, size_t pk_len, const StatefulKey *key,
    const uint8_t root[MAX_SEED_BYTES]) {
    REQUIRES(key->set.d > 0 && pk_len == stateful_key_bytes(&key->set));
    const Hypertree *set = &key->set;
    const Layer *top = &set->layers[set->d - 1];
    const size_t n = top->n;
    if (hypertree_is_xmss(set)) {
        const size_t at = xmss_type_bytes(set);
        store_be(pk, at, (uint64_t)top->code);
        memcpy(pk + at, root, n);
        memcpy(pk + (at + n), key->seed + 2 * n, pk_len - (at + n));
    } else {
        const size_t at = lms_count_bytes(set->scheme);
        store_be(pk, at, (uint64_t)set->d);
        lms_write_key(pk + at, pk_len - at, top, key->seed + n, LMS_I_BYTES, root, n);
    }
    declassify(pk, pk_len);
}

// Writes q, both types and C of the LMS signature of a signer's layer.
static void lms_write_frame(uint8_t *restrict sig, size_t sig_len, const Hypertree *set,
    const Signer *signer, uint64_t index, const uint8_t *fresh, size_t fresh_len) {
    REQUIRES(has_parts(set) && sig_len == stateful_signature_bytes(set));
    REQUIRES(!hypertree_is_xmss(set) && signs_layer(signer, set));
    const size_t layer = (size_t)signer->tree.layer;
    Place place;
    hypertree_place(&place, set, index, layer);
    Part part;
    lms_part(&part, set, layer);
    store_be32(sig, sig_len, part.start, place.leaf);
    store_be32(sig, sig_len, part.start + 4, set->layers[layer].ots_code);
    store_be32(sig, sig_len, part.after_ots, set->layers[layer].code);
    uint8_t *c = sig + (part.start + LMS_C_AT);
    const size_t c_len = part.ots - (part.start + LMS_C_AT);
    lms_derive(c, c_len, signer, place.leaf, LmsDerived_Randomizer, fresh, fresh_len);
    declassify(c, c_len);
}

// Writes the chains' values of a signer's layer, where `node` is the digest or the root below.
void stateful_sign_layer(uint8_t *restrict sig, size_t sig_len, const Hypertree *set,
    const Signer *signer, uint64_t index, const uint8_t node[MAX_SEED_BYTES]) {
    REQUIRES(has_parts(set) && sig_len == stateful_signature_bytes(set));
    REQUIRES(signs_layer(signer, set));
    const Instance *instance = &signer->instance;
    const size_t n = instance->node_bytes;
    const size_t layer = (size_t)signer->tree.layer;
    Place place;
    hypertree_place(&place, set, index, layer);
    Part part;
    stateful_part(&part, set, layer);
    StatefulNode message;
    memcpy(message, node, MAX_SEED_BYTES);
    const bool holds = stateful_layer_message(message, set, instance, layer, sig, sig_len);
    if (holds) {
        uint8_t *ots = sig + part.ots;
        const size_t ots_len = part.after_ots - part.ots;
        wots_sign(ots, ots_len, instance, signer->sk, n, &place.tree, place.leaf, message, n);
    }
}

// Writes all of an upper layer's part but its path. `below` is the true root of the tree below:
// signing any other there gives the key away.
void stateful_sign_upper(uint8_t *restrict sig, size_t sig_len, const StatefulKey *key,
    uint64_t index, size_t layer, const uint8_t below[MAX_SEED_BYTES]) {
    REQUIRES(has_parts(&key->set) && sig_len == stateful_signature_bytes(&key->set));
    REQUIRES(layer > 0 && layer < key->set.d);
    const Hypertree *set = &key->set;
    Signer signer;
    stateful_signer(&signer, key, index, layer);
    if (set->scheme == Scheme_Hss) {
        Signer child;
        stateful_signer(&child, key, index, layer - 1);
        Part part;
        lms_part(&part, set, layer);
        lms_write_frame(sig, sig_len, set, &signer, index, below, 0);
        lms_write_key(sig + part.after_path, part.end - part.after_path, &set->layers[layer - 1],
            child.instance.public_seed, LMS_I_BYTES, below, child.instance.node_bytes);
        secret_wipe(&child, sizeof child);
    }
    stateful_sign_layer(sig, sig_len, set, &signer, index, below);
    secret_wipe(&signer, sizeof signer);
}

// Whether the part of a signer's layer leads from the root below to that of its own tree.
bool stateful_upper_valid(const Hypertree *set, const Signer *signer, uint64_t index,
    const uint8_t below[MAX_SEED_BYTES], const uint8_t root[MAX_SEED_BYTES], const uint8_t *sig,
    size_t sig_len) {
    REQUIRES(has_parts(set) && sig_len == stateful_signature_bytes(set));
    REQUIRES(signs_layer(signer, set));
    const size_t n = signer->instance.node_bytes;
    Place place;
    hypertree_place(&place, set, index, (size_t)signer->tree.layer);
    StatefulNode node;
    memcpy(node, below, MAX_SEED_BYTES);
    const bool holds = stateful_layer_root(node, set, &signer->instance, &place, sig, sig_len);
    return holds && bytes_equal(node, n, root, n);
}

// Writes what stateful_digest_start reads, but for the upper layers' parts. `signer` is that of
// layer 0. For LMS and HSS, `fresh` is random or empty; with `as_given`, it is C itself.
void stateful_sign_start(uint8_t *restrict sig, size_t sig_len, const StatefulKey *key,
    const Signer *signer, uint64_t index, const uint8_t *fresh, size_t fresh_len, bool as_given) {
    REQUIRES(has_parts(&key->set) && sig_len == stateful_signature_bytes(&key->set));
    REQUIRES(signer->tree.layer == 0 && signs_layer(signer, &key->set));
    REQUIRES(!as_given || fresh_len == signer->instance.node_bytes);
    const Hypertree *set = &key->set;
    const size_t n = set->layers[0].n;
    if (hypertree_is_xmss(set)) {
        const size_t r = xmss_index_bytes(set);
        store_be(sig, r, index);
        xmss_randomizer(sig + r, n, &set->layers[0], key->seed + n, 2 * n - n, index);
        return;
    }
    store_be(sig, lms_count_bytes(set->scheme), (uint64_t)set->d - 1);
    lms_write_frame(sig, sig_len, set, signer, index, fresh, fresh_len);
    if (as_given) {
        Part part;
        lms_part(&part, set, 0);
        memcpy(sig + (part.start + LMS_C_AT), fresh, part.ots - (part.start + LMS_C_AT));
    }
}

// Key generation.
void stateful_keygen(uint8_t *restrict pk, size_t pk_len, const StatefulKey *key) {
    REQUIRES(has_parts(&key->set) && pk_len == stateful_key_bytes(&key->set));
    Signer signer;
    stateful_signer(&signer, key, 0, key->set.d - 1);
    NodeId top;
    merkle_ancestor(&top, 0, signer.instance.height);
    StatefulNode root;
    memset(root, 0, MAX_SEED_BYTES);
    tree_node(root, signer.instance.node_bytes, &signer, &top);
    stateful_public_key(pk, pk_len, key, root);
    secret_wipe(&signer, sizeof signer);
}

// Signing at `index`, with `fresh` as in stateful_sign_start. It gives the public key too. Two
// messages at one index give the key away.
void stateful_sign(uint8_t *restrict sig, size_t sig_len, uint8_t *restrict pk, size_t pk_len,
    const StatefulKey *key, uint64_t index, const uint8_t *fresh, size_t fresh_len,
    const uint8_t *message, size_t message_len) {
    REQUIRES(has_parts(&key->set) && sig_len == stateful_signature_bytes(&key->set));
    REQUIRES(pk_len == stateful_key_bytes(&key->set));
    const Hypertree *set = &key->set;
    StatefulNode root;
    memset(root, 0, MAX_SEED_BYTES);
    for (size_t layer = 0, layer_end = set->d; layer < layer_end; layer++) {
        if (layer > 0) {
            stateful_sign_upper(sig, sig_len, key, index, layer, root);
        }
        Signer signer;
        stateful_signer(&signer, key, index, layer);
        Place place;
        hypertree_place(&place, set, index, layer);
        Part part;
        stateful_part(&part, set, layer);
        NodeId top;
        merkle_ancestor(&top, place.leaf, signer.instance.height);
        uint8_t *path = sig + part.path;
        const size_t path_len = part.after_path - part.path;
        treehash(root, signer.instance.node_bytes, path, path_len, &signer, &top, place.leaf);
        secret_wipe(&signer, sizeof signer);
    }
    stateful_public_key(pk, pk_len, key, root);
    Signer bottom;
    stateful_signer(&bottom, key, index, 0);
    stateful_sign_start(sig, sig_len, key, &bottom, index, fresh, fresh_len, false);
    StatefulNode digest;
    stateful_digest(digest, set, pk, pk_len, sig, sig_len, message, message_len);
    stateful_sign_layer(sig, sig_len, set, &bottom, index, digest);
    secret_wipe(&bottom, sizeof bottom);
}
