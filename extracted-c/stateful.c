// Generated from spec/hacspec/src/stateful.rs by `make extract`. Do not edit.
#include "stateful.h"

static void stateful_place(Place *restrict result, const Hypertree *set, const uint8_t *sig,
    size_t sig_len, size_t layer);

static void stateful_identifier(uint8_t result[restrict LMS_I_BYTES], const Hypertree *set,
    const uint8_t *pk, size_t pk_len, const uint8_t *sig, size_t sig_len, size_t layer);

// Whether this is one of the schemes. In C, an enum can hold other numbers too.
bool is_scheme(Scheme scheme) {
    return scheme == Scheme_Xmss || scheme == Scheme_XmssMt || scheme == Scheme_KXmss || scheme ==
        Scheme_Lms || scheme == Scheme_Hss;
}

// Whether a set has all that a public key tells: in HSS, the top layer alone.
bool has_top(const Hypertree *set) {
    if (hypertree_is_xmss(set)) {
        return has_parts(set);
    } else {
        return has_lms_top(set);
    }
}

// Whether an instance has the one-time keys and the paths of a layer.
bool has_layer_sizes(const Instance *instance, const Layer *layer) {
    return (instance->suite == Suite_Xmss || instance->suite == Suite_Lms) && instance->encoding ==
        Encoding_Checksum && !instance->robust && instance->node_bytes == layer->n &&
        instance->log_w == layer->log_w && instance->height == layer->height;
}

// Whether a set has such a layer, and the instance has its sizes.
bool fits_layer(const Instance *instance, const Hypertree *set, size_t layer) {
    if (layer >= set->d) {
        return false;
    }
    return has_layer_sizes(instance, &set->layers[layer]);
}

// The length of a public key.
size_t stateful_key_bytes(const Hypertree *set) {
    REQUIRES(set->d > 0);
    const Layer *top = &set->layers[set->d - 1];
    if (hypertree_is_xmss(set)) {
        return xmss_type_bytes(set) + 2 * top->n;
    } else {
        return lms_count_bytes(set->scheme) + lms_key_bytes(top);
    }
}

// A layer's part of a signature. No layer is open.
void stateful_part(Part *restrict result, const Hypertree *set, size_t layer) {
    REQUIRES(has_parts(set) && layer < set->d);
    if (hypertree_is_xmss(set)) {
        xmss_part(result, set, layer);
        return;
    }
    lms_part(result, set, layer);
}

// The length of a signature. No layer is open.
size_t stateful_signature_bytes(const Hypertree *set) {
    REQUIRES(has_parts(set));
    Part last;
    stateful_part(&last, set, hypertree_is_xmss(set) ? (set->d - 1) : (size_t)0);
    return last.end;
}

// The set that a public key names, or none if these bytes are no public key of the scheme. One of
// K-XMSS names no set.
void stateful_key_set(Hypertree *restrict result, Scheme scheme, const uint8_t *pk, size_t pk_len) {
    REQUIRES(is_scheme(scheme));
    if (scheme == Scheme_Lms || scheme == Scheme_Hss) {
        lms_key_set(result, scheme, pk, pk_len);
        return;
    }
    Hypertree set;
    xmss_set(&set, scheme, (pk_len >= 4) ? load_be32(pk, pk_len, 0) : 0u);
    if (scheme != Scheme_KXmss && set.d > 0 && pk_len == stateful_key_bytes(&set)) {
        memcpy(result, &set, sizeof(Hypertree));
        return;
    }
    hypertree_none(result, scheme);
}

// Whether a layer is open in `wider`, or has the same type code in both.
bool keeps_code(const Hypertree *set, const Hypertree *wider, size_t layer) {
    REQUIRES(layer < set->d);
    const Layer *own = &set->layers[layer];
    const Layer *other = &wider->layers[layer];
    return other->code == 0 || own->code == other->code;
}

// Whether `set` is a set, and is `wider` but for the layers that are open there.
bool stateful_within(const Hypertree *set, const Hypertree *wider) {
    bool within = set->d > 0 && set->d == wider->d && set->scheme == wider->scheme;
    for (size_t layer = 0, layer_end = set->d; layer < layer_end; layer++) {
        const Layer *own = &set->layers[layer];
        const Layer *other = &wider->layers[layer];
        within = within && (other->code == 0 ||
            (own->code == other->code && own->ots_code == other->ots_code));
    }
    return within;
}

// Whether these bytes are a public key of a set.
bool stateful_key_valid(const Hypertree *set, const uint8_t *pk, size_t pk_len) {
    REQUIRES(set->d > 0 && is_scheme(set->scheme));
    if (set->scheme == Scheme_KXmss) {
        return pk_len == stateful_key_bytes(set);
    }
    Hypertree named;
    stateful_key_set(&named, set->scheme, pk, pk_len);
    return stateful_within(set, &named);
}

// `expected`, with its open layers as a signature names them. It is none unless the signature is
// well formed: of the exact length, with the types expected, and with its index in range.
void stateful_signature_set(Hypertree *restrict result, const Hypertree *expected,
    const uint8_t *sig, size_t sig_len) {
    REQUIRES(expected->d > 0 && (!hypertree_is_xmss(expected) || has_parts(expected)));
    if (!hypertree_is_xmss(expected)) {
        Hypertree named;
        lms_signature_set(&named, expected->scheme, sig, sig_len);
        if (stateful_within(&named, expected)) {
            memcpy(result, &named, sizeof(Hypertree));
            return;
        }
    } else if (sig_len == stateful_signature_bytes(expected) && xmss_index(expected, sig,
        sig_len) < hypertree_indices(expected)) {
        memcpy(result, expected, sizeof(Hypertree));
        return;
    }
    hypertree_none(result, expected->scheme);
}

// The leaf of `layer` that a well-formed signature passes through. No hash of LMS has the number
// of its tree, so that is left 0.
static void stateful_place(Place *restrict result, const Hypertree *set, const uint8_t *sig,
    size_t sig_len, size_t layer) {
    REQUIRES(has_parts(set) && sig_len == stateful_signature_bytes(set) && layer < set->d);
    if (hypertree_is_xmss(set)) {
        hypertree_place(result, set, xmss_index(set, sig, sig_len), layer);
        return;
    }
    Part part;
    lms_part(&part, set, layer);
    Place place;
    hypertree_place(&place, set, 0, layer);
    place.leaf = load_be32(sig, sig_len, part.start);
    memcpy(result, &place, sizeof(Place));
}

// Gives the index of a well-formed signature, and says whether that fits in 64 bits.
bool stateful_index(uint64_t index[restrict 1], const Hypertree *set, const uint8_t *sig,
    size_t sig_len) {
    REQUIRES(has_parts(set) && sig_len == stateful_signature_bytes(set));
    index[0] = 0;
    for (size_t layer = 0, layer_end = set->d; layer < layer_end; layer++) {
        Place place;
        stateful_place(&place, set, sig, sig_len, layer);
        const uint64_t leaf = (uint64_t)place.leaf;
        const uint32_t below = hypertree_height(set, layer);
        if (leaf > 0) {
            if (below >= 64 || ((leaf << below) >> below) != leaf) {
                return false;
            }
            index[0] |= leaf << below;
        }
    }
    return true;
}

// The public inputs of a tree, whose public seed or I starts `seed`.
void stateful_instance(Instance *restrict result, const Hypertree *set, Form form,
    const Layer *layer, const uint8_t *seed, size_t seed_len) {
    REQUIRES(layer->n > 0 && seed_len >= (hypertree_is_xmss(set) ? layer->n : LMS_I_BYTES));
    const bool xmss = hypertree_is_xmss(set);
    const Suite suite = xmss ? Suite_Xmss : Suite_Lms;
    const size_t length = xmss ? layer->n : LMS_I_BYTES;
    thash_instance(result, suite, form, layer->hash, layer->n, layer->log_w, layer->height, seed,
        length);
}

// The I of a layer's tree: from the public key, or from the key that the layer above has signed.
static void stateful_identifier(uint8_t result[restrict LMS_I_BYTES], const Hypertree *set,
    const uint8_t *pk, size_t pk_len, const uint8_t *sig, size_t sig_len, size_t layer) {
    REQUIRES(has_parts(set) && sig_len == stateful_signature_bytes(set));
    REQUIRES(pk_len == stateful_key_bytes(set) && !hypertree_is_xmss(set) && layer < set->d);
    uint8_t id[LMS_I_BYTES];
    memset(id, 0, LMS_I_BYTES);
    if (layer == set->d - 1) {
        const size_t at = lms_count_bytes(set->scheme);
        memcpy(id, pk + (at + LMS_I_AT), LMS_I_BYTES);
    } else {
        Part above;
        lms_part(&above, set, layer + 1);
        memcpy(id, sig + (above.after_path + LMS_I_AT), LMS_I_BYTES);
    }
    memcpy(result, id, LMS_I_BYTES);
}

// The hash of the message, before any of it. Its first n bytes are the digest.
void stateful_digest_start(Hash *restrict result, const Hypertree *set, const uint8_t *pk,
    size_t pk_len, const uint8_t *sig, size_t sig_len) {
    REQUIRES(has_parts(set) && sig_len == stateful_signature_bytes(set));
    REQUIRES(pk_len == stateful_key_bytes(set));
    if (hypertree_is_xmss(set)) {
        xmss_digest_start(result, set, pk, pk_len, sig, sig_len);
        return;
    }
    uint8_t id[LMS_I_BYTES];
    stateful_identifier(id, set, pk, pk_len, sig, sig_len, 0);
    Part part;
    lms_part(&part, set, 0);
    lms_digest_start(result, &set->layers[0], id, LMS_I_BYTES, sig + part.start,
        sig_len - part.start);
}

// The digest, once the hash has absorbed the message.
void stateful_digest_finish(uint8_t result[restrict MAX_SEED_BYTES], const Hypertree *set,
    Hash *restrict hash) {
    StatefulNode digest;
    memset(digest, 0, MAX_SEED_BYTES);
    hash_finish(digest, set->layers[0].n, hash);
    memcpy(result, digest, MAX_SEED_BYTES);
}

// The digest of a whole message.
void stateful_digest(uint8_t result[restrict MAX_SEED_BYTES], const Hypertree *set,
    const uint8_t *pk, size_t pk_len, const uint8_t *sig, size_t sig_len, const uint8_t *message,
    size_t message_len) {
    REQUIRES(has_parts(set) && sig_len == stateful_signature_bytes(set));
    REQUIRES(pk_len == stateful_key_bytes(set));
    Hash hash;
    stateful_digest_start(&hash, set, pk, pk_len, sig, sig_len);
    hash_absorb(&hash, message, message_len);
    stateful_digest_finish(result, set, &hash);
}

// Replaces `node`, which is the digest or the root below, by what the one-time key of `layer`
// signs. It fails if the key that an HSS signature has there holds another root.
bool stateful_layer_message(uint8_t node[restrict MAX_SEED_BYTES], const Hypertree *set,
    const Instance *instance, size_t layer, const uint8_t *sig, size_t sig_len) {
    REQUIRES(has_parts(set) && sig_len == stateful_signature_bytes(set));
    REQUIRES(fits_layer(instance, set, layer));
    if (layer == 0 || hypertree_is_xmss(set)) {
        return true;
    }
    Part part;
    lms_part(&part, set, layer);
    const uint8_t *key = sig + part.after_path;
    const size_t key_len = part.end - part.after_path;
    const bool holds = bytes_equal(key + LMS_ROOT_AT, key_len - LMS_ROOT_AT, node,
        set->layers[layer - 1].n);
    Hash hash;
    lms_digest_start(&hash, &set->layers[layer], instance->public_seed, MAX_SEED_BYTES,
        sig + part.start, sig_len - part.start);
    hash_absorb(&hash, key, key_len);
    hash_finish(node, instance->node_bytes, &hash);
    return holds;
}

// Replaces `node`, which is the digest or the root below, by the root that a layer's part leads
// to. It fails as stateful_layer_message does.
bool stateful_layer_root(uint8_t node[restrict MAX_SEED_BYTES], const Hypertree *set,
    const Instance *instance, const Place *place, const uint8_t *sig, size_t sig_len) {
    REQUIRES(has_parts(set) && sig_len == stateful_signature_bytes(set));
    REQUIRES(fits_layer(instance, set, (size_t)place->tree.layer));
    REQUIRES(place->tree.kind == TreeKind_Merkle);
    const size_t layer = (size_t)place->tree.layer;
    Part part;
    stateful_part(&part, set, layer);
    const bool holds = stateful_layer_message(node, set, instance, layer, sig, sig_len);
    hypertree_climb(node, instance->node_bytes, instance, &place->tree, place->leaf,
        sig + part.ots, part.after_ots - part.ots, sig + part.path, part.after_path - part.path);
    return holds;
}

// Whether a well-formed signature signs the message with this digest.
bool stateful_verify_digest(const Hypertree *set, Form form, const uint8_t *pk, size_t pk_len,
    const uint8_t digest[MAX_SEED_BYTES], const uint8_t *sig, size_t sig_len) {
    REQUIRES(has_parts(set) && sig_len == stateful_signature_bytes(set));
    REQUIRES(pk_len == stateful_key_bytes(set));
    const Layer *top = &set->layers[set->d - 1];
    const bool xmss = hypertree_is_xmss(set);
    Instance instance;
    stateful_instance(&instance, set, form, top, pk + (pk_len - top->n),
        pk_len - (pk_len - top->n));
    StatefulNode node;
    memcpy(node, digest, MAX_SEED_BYTES);
    for (size_t layer = 0, layer_end = set->d; layer < layer_end; layer++) {
        if (!xmss) {
            uint8_t id[LMS_I_BYTES];
            stateful_identifier(id, set, pk, pk_len, sig, sig_len, layer);
            Instance value1_;
            stateful_instance(&value1_, set, form, &set->layers[layer], id, LMS_I_BYTES);
            memcpy(&instance, &value1_, sizeof(Instance));
            secret_wipe(&value1_, sizeof value1_);
        }
        Place place;
        stateful_place(&place, set, sig, sig_len, layer);
        const bool holds = stateful_layer_root(node, set, &instance, &place, sig, sig_len);
        if (!holds) {
            return false;
        }
    }
    const size_t root = xmss ? xmss_type_bytes(set) : (pk_len - top->n);
    return bytes_equal(node, top->n, pk + root, top->n);
}

// Verifying any signature, under a public key of the set `expected`.
bool stateful_verify_under(const Hypertree *expected, Form form, const uint8_t *pk, size_t pk_len,
    const uint8_t *message, size_t message_len, const uint8_t *sig, size_t sig_len) {
    REQUIRES(has_top(expected) && pk_len == stateful_key_bytes(expected));
    Hypertree set;
    stateful_signature_set(&set, expected, sig, sig_len);
    if (set.d == 0) {
        return false;
    }
    StatefulNode digest;
    stateful_digest(digest, &set, pk, pk_len, sig, sig_len, message, message_len);
    return stateful_verify_digest(&set, form, pk, pk_len, digest, sig, sig_len);
}

// Verifying, of any bytes, under the set that the public key names.
bool stateful_verify(Scheme scheme, Form form, const uint8_t *pk, size_t pk_len,
    const uint8_t *message, size_t message_len, const uint8_t *sig, size_t sig_len) {
    REQUIRES(is_scheme(scheme));
    Hypertree expected;
    stateful_key_set(&expected, scheme, pk, pk_len);
    if (expected.d == 0) {
        return false;
    }
    return stateful_verify_under(&expected, form, pk, pk_len, message, message_len, sig, sig_len);
}
