// Generated from spec/hacspec/src/lms.rs by `make extract`. Do not edit.
#include "lms.h"

static void lms_signature_layer(Layer *restrict result, const uint8_t *rest, size_t rest_len);

// The hash functions. LMS types count from 5, through the heights 5, 10, 15, 20 and 25 of each of
// these in turn. LM-OTS types count from 1, through w = 1, 2, 4 and 8.
const LmsHash LMS_HASHES[LMS_HASH_COUNT] = {
    {.name = "SHA256_M32", .row = HASH_SHA256, .n = 32},
    {.name = "SHA256_M24", .row = HASH_SHA256, .n = 24},
    {.name = "SHAKE_M32", .row = HASH_SHAKE256, .n = 32},
    {.name = "SHAKE_M24", .row = HASH_SHAKE256, .n = 24},
};

// The row of LMS_HASHES of an LMS type. There is no such row if the type is unknown.
size_t lms_hash_row(uint32_t code) {
    return (size_t)((code - 5) / 5);
}

// The layer with these types. It is open unless they are a pair.
void lms_layer(Layer *restrict result, uint32_t code, uint32_t ots_code) {
    const size_t row = lms_hash_row(code);
    if (row >= LMS_HASH_COUNT || row != (size_t)((ots_code - 1) / 4)) {
        memcpy(result, &OPEN_LAYER, sizeof(Layer));
        return;
    }
    const LmsHash *hash = &LMS_HASHES[row];
    const size_t log_w = (size_t)1 << ((ots_code - 1) % 4);
    result->code = code;
    result->ots_code = ots_code;
    result->hash = hash->row;
    result->n = hash->n;
    result->log_w = log_w;
    result->height = 5 * (code % 5 + 1);
}

// The length of the nodes of an LMS type, or 0 if the type is unknown.
size_t lms_node_bytes(uint32_t code) {
    const size_t row = lms_hash_row(code);
    if (row >= LMS_HASH_COUNT) {
        return 0;
    }
    const LmsHash *hash = &LMS_HASHES[row];
    return hash->n;
}

// Whether a layer has an LMS type, and nodes of that type's length.
bool has_lms_type(const Layer *layer) {
    return layer->code != 0 && layer->n > 0 && layer->n == lms_node_bytes(layer->code);
}

// Whether each layer from `lowest` on has one, of d layers.
bool has_lms_types(const Hypertree *set, size_t d, size_t lowest) {
    bool has = true;
    for (size_t layer = 0; layer < HSS_MAX_LEVELS; layer++) {
        const bool typed = has_lms_type(&set->layers[layer]);
        has = has && (typed || layer < lowest || layer >= d);
    }
    return has;
}

// Whether the top layer of a set has an LMS type.
bool has_lms_top(const Hypertree *set) {
    if (set->d == 0) {
        return false;
    }
    return has_lms_type(&set->layers[set->d - 1]);
}

// The pairs, in the order of their codes.
void lms_pair(Layer *restrict result, size_t number) {
    REQUIRES(number < LMS_PAIR_COUNT);
    lms_layer(result, (uint32_t)(5 + number / 4), (uint32_t)(1 + number / 20 * 4 + number % 4));
}

// The length of the count of levels, which starts the public keys and signatures of HSS.
size_t lms_count_bytes(Scheme scheme) {
    if (scheme == Scheme_Hss) {
        return 4;
    } else {
        return 0;
    }
}

// The length of an LMS public key.
size_t lms_key_bytes(const Layer *layer) {
    return LMS_ROOT_AT + layer->n;
}

// The length of the top layer's LMS public key.
size_t lms_top_key_bytes(const Hypertree *set) {
    REQUIRES(set->d > 0);
    return lms_key_bytes(&set->layers[set->d - 1]);
}

// The LMS signature that starts at `start`.
void lms_part_at(Part *restrict result, const Layer *layer, size_t start) {
    REQUIRES(layer->n > 0);
    const size_t ots = start + LMS_C_AT + layer->n;
    const size_t after_ots = ots + layer->n * wots_chains(layer->n, layer->log_w);
    const size_t end = after_ots + 4 + layer->n * (size_t)layer->height;
    result->start = start;
    result->ots = ots;
    result->after_ots = after_ots;
    result->path = after_ots + 4;
    result->after_path = end;
    result->end = end;
}

// The length of an LMS signature, and unless it is the `top` one, of its key. With sizes that no
// layer has, the signature counts as empty.
uint32_t lms_level_bytes(size_t n, size_t log_w, uint32_t height, bool top) {
    const size_t key = (top || n > MAX_SEED_BYTES) ? (size_t)0 : (LMS_ROOT_AT + n);
    if (!is_node_size(n) || !has_digits(n, log_w) || (size_t)height > MAX_HEIGHT) {
        return (uint32_t)key;
    }
    return (uint32_t)(key + LMS_C_AT + n + layer_ots_bytes(n, log_w) + 4 +
        layer_path_bytes(n, height));
}

// Where the LMS signature of layer `lowest` ends, in a signature with d layers.
size_t lms_bytes_down_to(const Hypertree *set, size_t d, size_t lowest) {
    size_t bytes = lms_count_bytes(set->scheme);
    for (size_t layer = 0; layer < HSS_MAX_LEVELS; layer++) {
        const Layer *own = &set->layers[layer];
        const uint32_t length = lms_level_bytes(own->n, own->log_w, own->height, layer + 1 == d);
        bytes += (lowest <= layer && layer < d) ? (size_t)length : (size_t)0;
    }
    return bytes;
}

// The length of a signature, as a sum over its layers. The contracts are stated with it.
size_t lms_signature_bytes(const Hypertree *set) {
    return lms_bytes_down_to(set, set->d, 0);
}

// Whether a part has room for an LMS signature of this layer, after the count of levels.
bool is_lms_part(const Part *part, const Hypertree *set, size_t layer) {
    REQUIRES(layer < set->d);
    const Layer *own = &set->layers[layer];
    return is_part(part, set,
        layer) && part->start >= lms_count_bytes(set->scheme) && part->ots - part->start ==
        LMS_C_AT + own->n && part->path - part->after_ots == 4;
}

// The length of the key that a layer signs. The lowest signs none.
size_t lms_signed_key_bytes(const Hypertree *set, size_t layer) {
    REQUIRES(layer < set->d);
    if (layer == 0) {
        return 0;
    }
    return lms_key_bytes(&set->layers[layer - 1]);
}

// A layer's part of a signature.
void lms_part(Part *restrict result, const Hypertree *set, size_t layer) {
    REQUIRES(!hypertree_is_xmss(set) && has_parts(set) && layer < set->d);
    Part part;
    lms_part_at(&part, &set->layers[set->d - 1], lms_count_bytes(set->scheme));
    for (size_t level = 1, level_end = set->d - layer; level < level_end; level++) {
        const Layer *own = &set->layers[set->d - 1 - level];
        const size_t start = part.end + lms_key_bytes(own);
        Part value1_;
        lms_part_at(&value1_, own, start);
        memcpy(&part, &value1_, sizeof(Part));
        secret_wipe(&value1_, sizeof value1_);
    }
    if (layer > 0) {
        part.end += lms_key_bytes(&set->layers[layer - 1]);
    }
    memcpy(result, &part, sizeof(Part));
}

// The set of a public key, or none. Its lower layers are open.
void lms_key_set(Hypertree *restrict result, Scheme scheme, const uint8_t *pk, size_t pk_len) {
    Hypertree set;
    hypertree_none(&set, scheme);
    const size_t at = lms_count_bytes(scheme);
    if (pk_len >= at + LMS_I_AT) {
        const uint32_t levels = (at == 0) ? 1u : load_be32(pk, pk_len, 0);
        Layer top;
        lms_layer(&top, load_be32(pk, pk_len, at), load_be32(pk, pk_len, at + 4));
        const bool known = top.code != 0 && levels >= 1 && levels <= (uint32_t)HSS_MAX_LEVELS;
        if (known && pk_len == at + lms_key_bytes(&top)) {
            set.d = (size_t)levels;
            memmove(&set.layers[(size_t)levels - 1], &top, sizeof(Layer));
        }
    }
    memcpy(result, &set, sizeof(Hypertree));
}

// The types of the LMS signature at the start of `rest`. The layer is open unless they are a pair,
// all of the signature is there, and its q is a leaf.
static void lms_signature_layer(Layer *restrict result, const uint8_t *rest, size_t rest_len) {
    if (rest_len < LMS_C_AT) {
        memcpy(result, &OPEN_LAYER, sizeof(Layer));
        return;
    }
    // The LMS type stands after y, whose length the OTS type alone gives.
    const uint32_t ots_code = load_be32(rest, rest_len, 4);
    const uint32_t row = (ots_code - 1) / 4;
    if (row >= (uint32_t)LMS_HASH_COUNT) {
        memcpy(result, &OPEN_LAYER, sizeof(Layer));
        return;
    }
    Layer lowest;
    lms_layer(&lowest, 5 + 5 * row, ots_code);
    Part shortest;
    lms_part_at(&shortest, &lowest, 0);
    if (rest_len < shortest.end) {
        memcpy(result, &OPEN_LAYER, sizeof(Layer));
        return;
    }
    Layer layer;
    lms_layer(&layer, load_be32(rest, rest_len, shortest.after_ots), ots_code);
    if (layer.code == 0) {
        memcpy(result, &OPEN_LAYER, sizeof(Layer));
        return;
    }
    Part part;
    lms_part_at(&part, &layer, 0);
    if (rest_len < part.end || (load_be32(rest, rest_len, 0) >> layer.height) != 0) {
        memcpy(result, &OPEN_LAYER, sizeof(Layer));
        return;
    }
    memcpy(result, &layer, sizeof(Layer));
}

// The set that a signature names, or none unless its length is exact, each q is a leaf, and each
// key within it has the types of the LMS signature that follows.
void lms_signature_set(Hypertree *restrict result, Scheme scheme, const uint8_t *sig,
    size_t sig_len) {
    Hypertree none;
    hypertree_none(&none, scheme);
    size_t at = lms_count_bytes(scheme);
    if (sig_len < at || (at > 0 && load_be32(sig, sig_len, 0) >= (uint32_t)HSS_MAX_LEVELS)) {
        memcpy(result, &none, sizeof(Hypertree));
        return;
    }
    const size_t d = (at == 0) ? (size_t)1 : ((size_t)load_be32(sig, sig_len, 0) + 1);
    Hypertree set;
    memcpy(&set, &none, sizeof(Hypertree));
    for (size_t level = 0; level < d; level++) {
        Layer named;
        memcpy(&named, &OPEN_LAYER, sizeof(Layer));
        if (level > 0 && sig_len >= at + LMS_I_AT) {
            Layer value1_;
            lms_layer(&value1_, load_be32(sig, sig_len, at), load_be32(sig, sig_len, at + 4));
            memcpy(&named, &value1_, sizeof(Layer));
            secret_wipe(&value1_, sizeof value1_);
            at += lms_key_bytes(&named);
        }
        if (sig_len < at) {
            memcpy(result, &none, sizeof(Hypertree));
            return;
        }
        Layer own;
        lms_signature_layer(&own, sig + at, sig_len - at);
        const bool agrees = level == 0 || (own.code == named.code && own.ots_code ==
            named.ots_code);
        if (own.code == 0 || !agrees) {
            memcpy(result, &none, sizeof(Hypertree));
            return;
        }
        Part part;
        lms_part_at(&part, &own, at);
        at = part.end;
        memmove(&set.layers[d - 1 - level], &own, sizeof(Layer));
    }
    if (at == sig_len) {
        set.d = d;
    }
    memcpy(result, &set, sizeof(Hypertree));
}

// Writes an LMS public key.
void lms_write_key(uint8_t *restrict key, size_t key_len, const Layer *layer, const uint8_t *id,
    size_t id_len, const uint8_t *root, size_t root_len) {
    REQUIRES(key_len == lms_key_bytes(layer) && id_len == LMS_I_BYTES && root_len == layer->n);
    store_be32(key, key_len, 0, layer->code);
    store_be32(key, key_len, 4, layer->ots_code);
    memcpy(key + LMS_I_AT, id, LMS_ROOT_AT - LMS_I_AT);
    memcpy(key + LMS_ROOT_AT, root, key_len - LMS_ROOT_AT);
}

// The hash that has absorbed I ‖ q ‖ D_MESG ‖ C, with q and C from an LMS signature. The message
// comes next.
void lms_digest_start(Hash *restrict result, const Layer *layer, const uint8_t *id, size_t id_len,
    const uint8_t *lms_sig, size_t lms_sig_len) {
    REQUIRES(id_len >= LMS_I_BYTES && lms_sig_len >= LMS_C_AT + layer->n);
    uint8_t separator[2];
    for (size_t k1_ = 0; k1_ < 2; k1_++) {
        separator[k1_] = D_MESG;
    }
    Hash hash;
    hash_start(&hash, layer->hash);
    hash_absorb(&hash, id, LMS_I_BYTES);
    hash_absorb(&hash, lms_sig, 4);
    hash_absorb(&hash, separator, 2);
    hash_absorb(&hash, lms_sig + LMS_C_AT, layer->n);
    memcpy(result, &hash, sizeof(Hash));
}
