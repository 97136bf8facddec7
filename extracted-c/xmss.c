// Generated from spec/hacspec/src/xmss.rs by `make extract`. Do not edit.
#include "xmss.h"

typedef struct XmssShape {
    uint32_t h;
    uint32_t d;
} XmssShape;

// Those of XMSS, and then those of XMSS^MT.
static const XmssShape XMSS_SHAPES[XMSS_SHAPE_COUNT + XMSSMT_SHAPE_COUNT] = {
    {.h = 10, .d = 1},
    {.h = 16, .d = 1},
    {.h = 20, .d = 1},
    {.h = 20, .d = 2},
    {.h = 20, .d = 4},
    {.h = 40, .d = 2},
    {.h = 40, .d = 4},
    {.h = 40, .d = 8},
    {.h = 60, .d = 3},
    {.h = 60, .d = 6},
    {.h = 60, .d = 12},
};

static size_t xmss_shape_count(Scheme scheme);

// The standards' hash functions, and then those of K-XMSS. Type codes count from 1, through every
// shape of each function in turn.
const XmssHash XMSS_HASHES[XMSS_HASH_COUNT] = {
    {.name = "SHA2", .row = HASH_SHA256, .n = 32},
    {.name = "SHA2", .row = HASH_SHA512, .n = 64},
    {.name = "SHAKE", .row = HASH_SHAKE128, .n = 32},
    {.name = "SHAKE", .row = HASH_SHAKE256, .n = 64},
    {.name = "SHA2", .row = HASH_SHA256, .n = 24},
    {.name = "SHAKE256", .row = HASH_SHAKE256, .n = 32},
    {.name = "SHAKE256", .row = HASH_SHAKE256, .n = 24},
    {.name = "LSH", .row = HASH_LSH256, .n = 32},
    {.name = "LSH", .row = HASH_LSH512, .n = 64},
    {.name = "CHAM", .row = HASH_KXMSS_CHAM, .n = 32},
    {.name = "LEA", .row = HASH_KXMSS_LEA, .n = 32},
};

static size_t xmss_shape_count(Scheme scheme) {
    if (scheme == Scheme_Xmss) {
        return XMSS_SHAPE_COUNT;
    } else if (scheme == Scheme_KXmss) {
        return 1;
    } else {
        return XMSSMT_SHAPE_COUNT;
    }
}

// The row of XMSS_HASHES of a type code. There is no such row if the code is unknown.
size_t xmss_hash_row(Scheme scheme, uint32_t code) {
    const size_t row = (size_t)(code - 1) / xmss_shape_count(scheme);
    if (scheme == Scheme_KXmss) {
        return (row < KXMSS_SET_COUNT) ? (XMSS_STANDARD_HASH_COUNT + row) : XMSS_HASH_COUNT;
    }
    if (row < XMSS_STANDARD_HASH_COUNT) {
        return row;
    } else {
        return XMSS_HASH_COUNT;
    }
}

// The set with this type code, or none.
void xmss_set(Hypertree *restrict result, Scheme scheme, uint32_t code) {
    Hypertree set;
    hypertree_none(&set, scheme);
    const size_t row = xmss_hash_row(scheme, code);
    if (row < XMSS_HASH_COUNT) {
        const XmssHash *hash = &XMSS_HASHES[row];
        const size_t first = (scheme == Scheme_XmssMt) ? XMSS_SHAPE_COUNT : (size_t)0;
        const XmssShape *shape = &XMSS_SHAPES[first +
            ((size_t)code - 1) % xmss_shape_count(scheme)];
        const uint32_t height = shape->h / shape->d;
        set.d = (size_t)shape->d;
        for (size_t layer = 0, layer_end = (size_t)shape->d; layer < layer_end; layer++) {
            Layer value1_;
            value1_.code = code;
            value1_.ots_code = 0;
            value1_.hash = hash->row;
            value1_.n = hash->n;
            value1_.log_w = 4;
            value1_.height = height;
            memcpy(&set.layers[layer], &value1_, sizeof(Layer));
            secret_wipe(&value1_, sizeof value1_);
        }
    }
    memcpy(result, &set, sizeof(Hypertree));
}

// The length of idx.
size_t xmss_index_bytes(const Hypertree *set) {
    if (set->scheme == Scheme_XmssMt) {
        return ((size_t)hypertree_height(set, set->d) + 7) / 8;
    } else {
        return 4;
    }
}

// The index that a signature claims.
uint64_t xmss_index(const Hypertree *set, const uint8_t *sig, size_t sig_len) {
    REQUIRES(xmss_index_bytes(set) <= 8 && xmss_index_bytes(set) <= sig_len);
    return load_be(sig, xmss_index_bytes(set));
}

// The length of a signature, as a product. The contracts are stated with it.
size_t xmss_signature_bytes(const Hypertree *set) {
    REQUIRES(set->layers[0].n > 0);
    const Layer *own = &set->layers[0];
    return xmss_index_bytes(set) + own->n + (layer_ots_bytes(own->n, own->log_w) +
        layer_path_bytes(own->n, own->height)) * set->d;
}

// A layer's part of a signature.
void xmss_part(Part *restrict result, const Hypertree *set, size_t layer) {
    REQUIRES(hypertree_is_xmss(set) && has_parts(set) && layer < set->d);
    const Layer *own = &set->layers[layer];
    const size_t chains = own->n * wots_chains(own->n, own->log_w);
    const size_t length = chains + own->n * (size_t)own->height;
    const size_t start = xmss_index_bytes(set) + own->n + length * layer;
    const size_t path = start + chains;
    result->start = start;
    result->ots = start;
    result->after_ots = path;
    result->path = path;
    result->after_path = start + length;
    result->end = start + length;
}

// r = PRF(SK_PRF, toByte(idx, 32)).
void xmss_randomizer(uint8_t *restrict r, size_t r_len, const Layer *layer, const uint8_t *sk_prf,
    size_t sk_prf_len, uint64_t index) {
    REQUIRES(layer->n > 0);
    REQUIRES(r_len == layer->n);
    uint8_t idx[32];
    memset(idx, 0, 32);
    store_be64(idx, 32, 24, index);
    Hash hash;
    xmss_keyed(&hash, layer->hash, layer->n, XmssFunction_Prf, sk_prf, sk_prf_len);
    hash_absorb(&hash, idx, 32);
    hash_finish(r, r_len, &hash);
    declassify(r, r_len);
    secret_wipe(&hash, sizeof hash);
}

// H_msg under the key r ‖ root ‖ toByte(idx, n). The message comes next.
void xmss_digest_start(Hash *restrict result, const Hypertree *set, const uint8_t *pk,
    size_t pk_len, const uint8_t *sig, size_t sig_len) {
    REQUIRES(set->layers[0].n > 0 && pk_len >= xmss_type_bytes(set) + set->layers[0].n);
    REQUIRES(xmss_index_bytes(set) <= 8 && sig_len >= xmss_index_bytes(set) + set->layers[0].n);
    const size_t n = set->layers[0].n;
    const size_t r = xmss_index_bytes(set);
    uint8_t idx[MAX_SEED_BYTES];
    memset(idx, 0, MAX_SEED_BYTES);
    store_be64(idx, MAX_SEED_BYTES, n - 8, xmss_index(set, sig, sig_len));
    Hash hash;
    xmss_keyed(&hash, set->layers[0].hash, n, XmssFunction_HMsg, sig + r, n);
    const size_t root = xmss_type_bytes(set);
    hash_absorb(&hash, pk + root, n);
    hash_absorb(&hash, idx, n);
    memcpy(result, &hash, sizeof(Hash));
    secret_wipe(&hash, sizeof hash);
}
