// Generated from spec/hacspec/src/sphincs256.rs by `make extract`. Do not edit.
#include "sphincs256.h"

// The height of each.
#define SPHINCS256_HEIGHT (5u)

// The height of all.
#define SPHINCS256_TOTAL_HEIGHT (60u)

// The bits of an index.
#define SPHINCS256_INDEX_MASK ((UINT64_C(1) << SPHINCS256_TOTAL_HEIGHT) - 1)

// Whether an instance has the hashes and the sizes of SPHINCS-256.
bool is_sphincs256_instance(const Instance *instance) {
    return instance->suite == Suite_Sphincs256 && instance->height == SPHINCS256_HEIGHT &&
        instance->encoding == Encoding_ChecksumLowFirst && instance->log_w == 4;
}

// The public inputs of the key with these masks.
void sphincs256_instance(Instance *restrict result, Form form, const uint8_t *masks,
    size_t masks_len) {
    REQUIRES(masks_len == SPHINCS256_MASKS_BYTES);
    Instance instance;
    thash_instance(&instance, Suite_Sphincs256, form, HASH_CHACHA12, SPHINCS256_N, 4,
        SPHINCS256_HEIGHT, masks, 0);
    instance.encoding = Encoding_ChecksumLowFirst;
    memcpy(instance.masks, masks, SPHINCS256_MASKS_BYTES);
    memcpy(result, &instance, sizeof(Instance));
}

// The signer of a private key, at its top tree. It keeps no cache.
void sphincs256_signer(Signer *restrict result, Form form, const uint8_t *sk, size_t sk_len) {
    REQUIRES(sk_len == SPHINCS256_SK_BYTES);
    uint8_t sk1[MAX_SEED_BYTES];
    memset(sk1, 0, MAX_SEED_BYTES);
    memcpy(sk1, sk, SPHINCS256_N);
    const uint32_t layer = (uint32_t)SPHINCS256_D - 1;
    sphincs256_instance(&result->instance, form, sk + SPHINCS256_N,
        SPHINCS256_SK2_AT - SPHINCS256_N);
    result->tree.kind = TreeKind_Merkle;
    result->tree.layer = layer;
    result->tree.number = 0;
    result->tree.key_pair = 0;
    memcpy(result->sk, sk1, MAX_SEED_BYTES);
    memset(result->cache_key, 0, 32);
    secret_wipe(sk1, sizeof sk1);
}

// The signer's public key.
void sphincs256_public_key(uint8_t *restrict pk, size_t pk_len, const Signer *signer) {
    REQUIRES(pk_len == SPHINCS256_PK_BYTES && is_sphincs256_instance(&signer->instance));
    REQUIRES(signer->tree.kind == TreeKind_Merkle && signer->tree.number == 0);
    NodeId root;
    root.level = SPHINCS256_HEIGHT;
    root.position = 0;
    memcpy(pk, signer->instance.masks, SPHINCS256_MASKS_BYTES);
    tree_node(pk + SPHINCS256_MASKS_BYTES, pk_len - SPHINCS256_MASKS_BYTES, signer, &root);
}

// Starts BLAKE-512(SK2 ‖ ·), the first reading of the message.
void sphincs256_prefix_start(Hash *restrict result, const uint8_t *sk, size_t sk_len) {
    REQUIRES(sk_len == SPHINCS256_SK_BYTES);
    Hash hash;
    hash_start(&hash, HASH_BLAKE512);
    hash_absorb(&hash, sk + SPHINCS256_SK2_AT, sk_len - SPHINCS256_SK2_AT);
    memcpy(result, &hash, sizeof(Hash));
    secret_wipe(&hash, sizeof hash);
}

// Gives R ‖ LE64(index).
void sphincs256_prefix_finish(uint8_t *restrict prefix, size_t prefix_len, Hash *restrict hash) {
    REQUIRES(prefix_len == SPHINCS256_PREFIX_BYTES);
    uint8_t z[64];
    memset(z, 0, 64);
    hash_finish(z, 64, hash);
    const uint64_t index = load_le64(z) & SPHINCS256_INDEX_MASK;
    memcpy(prefix, z + 16, SPHINCS256_N);
    store_le64(prefix + SPHINCS256_N, index);
    declassify(prefix, prefix_len);
    secret_wipe(z, sizeof z);
}

// Starts BLAKE-512(R ‖ pk ‖ ·), the second reading. Its 64 bytes are the digest.
void sphincs256_digest_start(Hash *restrict result, const uint8_t *prefix, size_t prefix_len,
    const uint8_t *pk, size_t pk_len) {
    REQUIRES(prefix_len >= SPHINCS256_PREFIX_BYTES && pk_len == SPHINCS256_PK_BYTES);
    Hash hash;
    hash_start(&hash, HASH_BLAKE512);
    hash_absorb(&hash, prefix, SPHINCS256_N);
    hash_absorb(&hash, pk, pk_len);
    memcpy(result, &hash, sizeof(Hash));
}

// The HORST key at the index that a signature names.
void sphincs256_horst_key(Tree *restrict result, const uint8_t *sig, size_t sig_len) {
    REQUIRES(sig_len >= SPHINCS256_PREFIX_BYTES);
    const uint64_t index = load_le64(sig + SPHINCS256_N) & SPHINCS256_INDEX_MASK;
    const uint64_t number = index >> SPHINCS256_HEIGHT;
    const uint32_t key_pair = (uint32_t)(index - (number << SPHINCS256_HEIGHT));
    result->kind = TreeKind_Fors;
    result->layer = 0;
    result->number = number;
    result->key_pair = key_pair;
}

// Computes one piece of a signature that has its prefix. It writes only its own bytes of `sig` and
// of `roots`.
void sphincs256_sign_piece(uint8_t *restrict sig, size_t sig_len,
    uint8_t roots[restrict SPHINCS256_N * (1 + SPHINCS256_D)], const Signer *signer,
    const uint8_t *digest, size_t digest_len, size_t piece) {
    REQUIRES(sig_len == SPHINCS256_SIG_BYTES && piece < SPHINCS256_PIECES);
    REQUIRES(is_sphincs256_instance(&signer->instance) && digest_len == HORST_DIGEST_BYTES);
    Tree horst_key;
    sphincs256_horst_key(&horst_key, sig, sig_len);
    if (piece < SPHINCS256_D) {
        Place place;
        ht_place(&place, &horst_key, SPHINCS256_HEIGHT, piece);
        const size_t size = ht_part_bytes(&signer->instance);
        const size_t start = SPHINCS256_LAYERS_AT + size * piece;
        uint8_t *path = sig + (start + ht_ots_bytes(&signer->instance));
        const size_t path_len = start + size - (start + ht_ots_bytes(&signer->instance));
        uint8_t *root = roots + SPHINCS256_N * (piece + 1);
        const size_t root_len = SPHINCS256_N * (piece + 2) - SPHINCS256_N * (piece + 1);
        NodeId top;
        top.level = SPHINCS256_HEIGHT;
        top.position = 0;
        Signer here;
        signer_at(&here, signer, &place.tree);
        treehash(root, root_len, path, path_len, &here, &top, place.leaf);
        secret_wipe(&here, sizeof here);
    } else {
        Signer here;
        signer_at(&here, signer, &horst_key);
        uint8_t *horst = sig + SPHINCS256_PREFIX_BYTES;
        const size_t horst_len = SPHINCS256_LAYERS_AT - SPHINCS256_PREFIX_BYTES;
        horst_sign_piece(horst, horst_len, &here, digest, digest_len, piece - SPHINCS256_D);
        secret_wipe(&here, sizeof here);
    }
}

// Completes the signature, once every sphincs256_sign_piece has run.
void sphincs256_sign_finish(uint8_t *restrict sig, size_t sig_len,
    uint8_t roots[restrict SPHINCS256_N * (1 + SPHINCS256_D)], const Signer *signer) {
    REQUIRES(sig_len == SPHINCS256_SIG_BYTES && is_sphincs256_instance(&signer->instance));
    Tree horst_key;
    sphincs256_horst_key(&horst_key, sig, sig_len);
    const uint8_t *top = sig + SPHINCS256_PREFIX_BYTES;
    const size_t top_len = HORST_TOP_BYTES;
    horst_root(roots, SPHINCS256_N, &signer->instance, &horst_key, top, top_len);
    const uint8_t *messages = roots;
    const size_t messages_len = SPHINCS256_N * SPHINCS256_D;
    ht_sign(sig + SPHINCS256_LAYERS_AT, sig_len - SPHINCS256_LAYERS_AT, signer, &horst_key,
        messages, messages_len);
}

// Whether `sig` signs the message with this digest. R counts only through the digest.
bool sphincs256_verify_digest(Form form, const uint8_t *pk, size_t pk_len, const uint8_t *digest,
    size_t digest_len, const uint8_t *sig, size_t sig_len) {
    REQUIRES(pk_len == SPHINCS256_PK_BYTES && sig_len == SPHINCS256_SIG_BYTES);
    REQUIRES(digest_len == HORST_DIGEST_BYTES);
    if ((load_le64(sig + SPHINCS256_N) >> SPHINCS256_TOTAL_HEIGHT) != 0) {
        return false;
    }
    Instance instance;
    sphincs256_instance(&instance, form, pk, SPHINCS256_MASKS_BYTES);
    Tree horst_key;
    sphincs256_horst_key(&horst_key, sig, sig_len);
    const uint8_t *horst = sig + SPHINCS256_PREFIX_BYTES;
    const size_t horst_len = SPHINCS256_LAYERS_AT - SPHINCS256_PREFIX_BYTES;
    uint8_t node[SPHINCS256_N];
    memset(node, 0, SPHINCS256_N);
    const bool opened = horst_recover(node, SPHINCS256_N, &instance, &horst_key, digest,
        digest_len, horst, horst_len);
    ht_root(node, SPHINCS256_N, &instance, &horst_key, sig + SPHINCS256_LAYERS_AT,
        sig_len - SPHINCS256_LAYERS_AT);
    return opened && bytes_equal(node, SPHINCS256_N, pk + SPHINCS256_MASKS_BYTES,
        pk_len - SPHINCS256_MASKS_BYTES);
}

// The digest of a whole message.
void sphincs256_digest(uint8_t result[restrict HORST_DIGEST_BYTES], const uint8_t *prefix,
    size_t prefix_len, const uint8_t *pk, size_t pk_len, const uint8_t *message,
    size_t message_len) {
    REQUIRES(prefix_len >= SPHINCS256_PREFIX_BYTES && pk_len == SPHINCS256_PK_BYTES);
    uint8_t digest[HORST_DIGEST_BYTES];
    memset(digest, 0, HORST_DIGEST_BYTES);
    Hash hash;
    sphincs256_digest_start(&hash, prefix, prefix_len, pk, pk_len);
    hash_absorb(&hash, message, message_len);
    hash_finish(digest, HORST_DIGEST_BYTES, &hash);
    memcpy(result, digest, HORST_DIGEST_BYTES);
}

// The public key of a private one.
void sphincs256_keygen(uint8_t *restrict pk, size_t pk_len, const uint8_t *sk, size_t sk_len) {
    REQUIRES(pk_len == SPHINCS256_PK_BYTES && sk_len == SPHINCS256_SK_BYTES);
    Signer signer;
    sphincs256_signer(&signer, Form_Definition, sk, sk_len);
    sphincs256_public_key(pk, pk_len, &signer);
    secret_wipe(&signer, sizeof signer);
}

// The signature of a message. There is only one.
void sphincs256_sign(uint8_t *restrict sig, size_t sig_len, const uint8_t *sk, size_t sk_len,
    const uint8_t *message, size_t message_len) {
    REQUIRES(sig_len == SPHINCS256_SIG_BYTES && sk_len == SPHINCS256_SK_BYTES);
    Signer signer;
    sphincs256_signer(&signer, Form_Definition, sk, sk_len);
    uint8_t pk[SPHINCS256_PK_BYTES];
    memset(pk, 0, SPHINCS256_PK_BYTES);
    sphincs256_public_key(pk, SPHINCS256_PK_BYTES, &signer);
    Hash hash;
    sphincs256_prefix_start(&hash, sk, sk_len);
    hash_absorb(&hash, message, message_len);
    sphincs256_prefix_finish(sig, SPHINCS256_PREFIX_BYTES, &hash);
    uint8_t digest[HORST_DIGEST_BYTES];
    sphincs256_digest(digest, sig, sig_len, pk, SPHINCS256_PK_BYTES, message, message_len);
    Sphincs256Roots roots;
    memset(roots, 0, SPHINCS256_N * (1 + SPHINCS256_D));
    for (size_t piece = 0; piece < SPHINCS256_PIECES; piece++) {
        sphincs256_sign_piece(sig, sig_len, roots, &signer, digest, HORST_DIGEST_BYTES, piece);
    }
    sphincs256_sign_finish(sig, sig_len, roots, &signer);
    secret_wipe(&hash, sizeof hash);
    secret_wipe(&signer, sizeof signer);
}

// Whether any bytes are a signature of the message.
bool sphincs256_verify(const uint8_t *pk, size_t pk_len, const uint8_t *message,
    size_t message_len, const uint8_t *sig, size_t sig_len) {
    if (pk_len != SPHINCS256_PK_BYTES || sig_len != SPHINCS256_SIG_BYTES) {
        return false;
    }
    uint8_t digest[HORST_DIGEST_BYTES];
    sphincs256_digest(digest, sig, sig_len, pk, pk_len, message, message_len);
    return sphincs256_verify_digest(Form_Definition, pk, pk_len, digest, HORST_DIGEST_BYTES, sig,
        sig_len);
}
