// Generated from spec/hacspec/src/k2sn.rs by `make extract`. Do not edit.
#include "k2sn.h"

static const uint8_t K2SN_MESSAGE_LABEL[8] = {0x4b, 0x32, 0x53, 0x4e, 0x2d, 0x76, 0x31, 0x0};

// The one tree of a key.
const Tree K2SN_TREE = {.kind = TreeKind_Merkle, .layer = 0, .number = 0, .key_pair = 0};

// The row of K2SN_SETS that a public key names, or K2SN_SET_COUNT if it is no public key.
size_t k2sn_find_set(const uint8_t *pk, size_t pk_len) {
    for (size_t row = 0; row < K2SN_SET_COUNT; row++) {
        if (pk_len == K2SN_PUBLIC_KEY_BYTES && pk[0] == K2SN_SETS[row].mode && pk[1] ==
            K2SN_SETS[row].h) {
            return row;
        }
    }
    return K2SN_SET_COUNT;
}

// The public inputs of the key with this PUB.
void k2sn_instance(Instance *restrict result, const K2snSet *set, Form form,
    const uint8_t public_seed[SEED_BYTES]) {
    uint8_t seed[MAX_SEED_BYTES];
    memset(seed, 0, MAX_SEED_BYTES);
    memcpy(seed, public_seed, SEED_BYTES);
    Hash unused;
    hash_start(&unused, HASH_SHAKE256);
    result->suite = Suite_K2sn;
    result->form = form;
    result->mode = set->mode;
    result->height = (uint32_t)set->h;
    result->kept_level = (uint32_t)set->h / 2;
    result->node_bytes = K2SN_NODE_BYTES;
    result->encoding = Encoding_Checksum;
    result->log_w = 0;
    memcpy(&result->constant_sum, &NO_CONSTANT_SUM, sizeof(ConstantSum));
    result->robust = false;
    result->hash = HASH_SHAKE256;
    memcpy(result->public_seed, seed, MAX_SEED_BYTES);
    memcpy(&result->seeded[0], &unused, sizeof(Hash));
    memcpy(&result->seeded[1], &unused, sizeof(Hash));
    memset(result->masks, 0, MASKS_BYTES);
}

// The signer whose seed is SK ‖ PUB.
void k2sn_signer(Signer *restrict result, const K2snSet *set, Form form,
    const uint8_t seed[K2SN_SEED_BYTES]) {
    Instance instance;
    k2sn_instance(&instance, set, form, seed + SEED_BYTES);
    uint8_t sk[MAX_SEED_BYTES];
    memset(sk, 0, MAX_SEED_BYTES);
    memcpy(sk, seed, SEED_BYTES);
    uint8_t cache_key[32];
    cache_derive_key(cache_key, &instance, sk);
    memcpy(&result->instance, &instance, sizeof(Instance));
    memcpy(&result->tree, &K2SN_TREE, sizeof(Tree));
    memcpy(result->sk, sk, MAX_SEED_BYTES);
    memcpy(result->cache_key, cache_key, 32);
    secret_wipe(cache_key, sizeof cache_key);
    secret_wipe(sk, sizeof sk);
}

// mode ‖ h ‖ PUB ‖ root.
void k2sn_public_key(uint8_t result[restrict K2SN_PUBLIC_KEY_BYTES], const Instance *instance,
    const uint8_t root[K2SN_NODE_BYTES]) {
    K2snPublicKey pk;
    memset(pk, 0, K2SN_PUBLIC_KEY_BYTES);
    pk[0] = instance->mode;
    pk[1] = (uint8_t)instance->height;
    memcpy(pk + 2, instance->public_seed, SEED_BYTES);
    memcpy(pk + (2 + SEED_BYTES), root, K2SN_PUBLIC_KEY_BYTES - (2 + SEED_BYTES));
    memcpy(result, pk, K2SN_PUBLIC_KEY_BYTES);
}

// `LE32(i) ‖ R_i`, where `R_i = S(SK, 1, 0, i, 0, 32)`.
void k2sn_prefix(uint8_t result[restrict K2SN_PREFIX_BYTES], const Signer *signer, uint32_t i) {
    uint8_t nonce[12];
    k2sn_nonce(nonce, &signer->instance, K2snType_Randomizer, 0, i, 0);
    uint8_t prefix[K2SN_PREFIX_BYTES];
    memset(prefix, 0, K2SN_PREFIX_BYTES);
    store_le32(prefix, i);
    key_stream(prefix + 4, K2SN_PREFIX_BYTES - 4, signer->instance.form, signer->sk, nonce);
    declassify(prefix, K2SN_PREFIX_BYTES);
    memcpy(result, prefix, K2SN_PREFIX_BYTES);
}

// The sponge that has absorbed "K2SN-v1" ‖ 0x00 ‖ pk ‖ LE32(i) ‖ R_i. The message comes next,
// and the first 32 bytes of output are the digest.
void k2sn_digest_start(Shake256 *restrict result, const uint8_t pk[K2SN_PUBLIC_KEY_BYTES],
    const uint8_t prefix[K2SN_PREFIX_BYTES]) {
    Shake256 sponge;
    shake256_start(&sponge);
    shake256_absorb(&sponge, K2SN_MESSAGE_LABEL, 8);
    shake256_absorb(&sponge, pk, K2SN_PUBLIC_KEY_BYTES);
    shake256_absorb(&sponge, prefix, K2SN_PREFIX_BYTES);
    memcpy(result, &sponge, sizeof(Hash));
}

// The digest of a whole message.
void k2sn_digest(uint8_t result[restrict 32], const uint8_t pk[K2SN_PUBLIC_KEY_BYTES],
    const uint8_t prefix[K2SN_PREFIX_BYTES], const uint8_t *message, size_t message_len) {
    Shake256 sponge;
    k2sn_digest_start(&sponge, pk, prefix);
    uint8_t digest[32];
    memset(digest, 0, 32);
    shake256_absorb(&sponge, message, message_len);
    shake256_finish(digest, 32, &sponge);
    memcpy(result, digest, 32);
}

// `sig = LE32(i) ‖ R_i ‖ body ‖ path`, given the digest and the path.
void k2sn_sign_digest(uint8_t *restrict sig, size_t sig_len, const Signer *signer, uint32_t i,
    const uint8_t digest[32], const uint8_t *path, size_t path_len) {
    REQUIRES(path_len == K2SN_NODE_BYTES * (size_t)signer->instance.height);
    REQUIRES(sig_len == K2SN_PREFIX_BYTES + ksn_body_bytes(signer->instance.mode) + path_len);
    REQUIRES((i >> signer->instance.height) == 0);
    uint8_t prefix[K2SN_PREFIX_BYTES];
    k2sn_prefix(prefix, signer, i);
    const size_t end = K2SN_PREFIX_BYTES + ksn_body_bytes(signer->instance.mode);
    memcpy(sig, prefix, K2SN_PREFIX_BYTES);
    ksn_sign(sig + K2SN_PREFIX_BYTES, end - K2SN_PREFIX_BYTES, &signer->instance, signer->sk, i,
        digest);
    memcpy(sig + end, path, sig_len - end);
}

// The index i that a signature claims.
uint32_t k2sn_index(const uint8_t *sig, size_t sig_len) {
    REQUIRES(sig_len >= 4);
    return load_le32(sig);
}

// Whether mode and h are known, both lengths are exact, and i < 2^h.
bool k2sn_well_formed(const uint8_t *pk, size_t pk_len, const uint8_t *sig, size_t sig_len) {
    const size_t row = k2sn_find_set(pk, pk_len);
    return row < K2SN_SET_COUNT && sig_len == k2sn_signature_bytes(&K2SN_SETS[row]) &&
        (k2sn_index(sig, sig_len) >> K2SN_SETS[row].h) == 0;
}

// Whether `sig` signs the message with this digest. Mode and height come from `pk` alone.
// Path entries and the root are opaque bytes, which are neither reduced nor range-checked.
bool k2sn_verify_digest(Form form, const uint8_t *pk, size_t pk_len, const uint8_t digest[32],
    const uint8_t *sig, size_t sig_len) {
    if (!k2sn_well_formed(pk, pk_len, sig, sig_len)) {
        return false;
    }
    Instance instance;
    k2sn_instance(&instance, &K2SN_SETS[k2sn_find_set(pk, pk_len)], form, pk + 2);
    const uint32_t i = k2sn_index(sig, sig_len);
    const size_t end = K2SN_PREFIX_BYTES + ksn_body_bytes(instance.mode);
    uint8_t y[KSN_Y_BYTES];
    memset(y, 0, KSN_Y_BYTES);
    const bool recovered = ksn_recover(y, &instance, i, digest, sig + K2SN_PREFIX_BYTES,
        end - K2SN_PREFIX_BYTES);
    if (!recovered) {
        return false;
    }
    uint8_t node[K2SN_NODE_BYTES];
    memset(node, 0, K2SN_NODE_BYTES);
    ltree(node, K2SN_NODE_BYTES, &instance, i, y);
    merkle_climb(node, K2SN_NODE_BYTES, &instance, &K2SN_TREE, i, sig + end, sig_len - end);
    return bytes_equal(node, K2SN_NODE_BYTES, pk + (2 + SEED_BYTES), pk_len - (2 + SEED_BYTES));
}

// Key generation: the public key of a signer.
void k2sn_keygen(uint8_t result[restrict K2SN_PUBLIC_KEY_BYTES], const Signer *signer) {
    REQUIRES(signer->instance.suite == Suite_K2sn);
    NodeId top;
    merkle_ancestor(&top, 0, signer->instance.height);
    uint8_t root[K2SN_NODE_BYTES];
    memset(root, 0, K2SN_NODE_BYTES);
    tree_node(root, K2SN_NODE_BYTES, signer, &top);
    k2sn_public_key(result, &signer->instance, root);
}

// Signing at index i. Two messages at one index give the key away.
void k2sn_sign(uint8_t *restrict sig, size_t sig_len, const Signer *signer,
    const uint8_t pk[K2SN_PUBLIC_KEY_BYTES], uint32_t i, const uint8_t *message,
    size_t message_len) {
    REQUIRES(signer->instance.suite == Suite_K2sn && (i >> signer->instance.height) == 0);
    REQUIRES(sig_len == K2SN_PREFIX_BYTES + ksn_body_bytes(signer->instance.mode) +
        K2SN_NODE_BYTES * (size_t)signer->instance.height);
    uint8_t prefix[K2SN_PREFIX_BYTES];
    k2sn_prefix(prefix, signer, i);
    uint8_t digest[32];
    k2sn_digest(digest, pk, prefix, message, message_len);
    const size_t length = K2SN_NODE_BYTES * (size_t)signer->instance.height;
    uint8_t path[MAX_HEIGHT * K2SN_NODE_BYTES];
    memset(path, 0, MAX_HEIGHT * K2SN_NODE_BYTES);
    tree_path(path, length, signer, i);
    k2sn_sign_digest(sig, sig_len, signer, i, digest, path, length);
}

// Verifying, of any bytes.
bool k2sn_verify(Form form, const uint8_t *pk, size_t pk_len, const uint8_t *message,
    size_t message_len, const uint8_t *sig, size_t sig_len) {
    if (!k2sn_well_formed(pk, pk_len, sig, sig_len)) {
        return false;
    }
    uint8_t digest[32];
    k2sn_digest(digest, pk, sig, message, message_len);
    return k2sn_verify_digest(form, pk, pk_len, digest, sig, sig_len);
}
