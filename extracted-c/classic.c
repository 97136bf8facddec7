// Generated from spec/hacspec/src/classic.rs by `make extract`. Do not edit.
#include "classic.h"

// The last step of a chain of WOTS+.
#define CLASSIC_CHAIN_END ((uint8_t)15)

// Whether an instance has the hashes and the sizes of a set.
bool is_classic_instance(const Instance *instance, const ClassicSet *set) {
    const bool of_lamport_keys = set->scheme == Classic_Merkle;
    return instance->suite == ((set->scheme == Classic_Wots) ? Suite_Xmss : Suite_SlhSha2) &&
        instance->encoding == (of_lamport_keys ? Encoding_Lamport : Encoding_Checksum) &&
        instance->node_bytes == CLASSIC_N && instance->log_w == 4 && !instance->robust;
}

// The public inputs of the key with this PK.seed. WOTS+ has the hashes of XMSS, and the others those
// of SLH-DSA, with SHA-256 for inputs of every length.
void classic_instance(Instance *restrict result, const ClassicSet *set, Form form,
    const uint8_t *pk_seed, size_t pk_seed_len) {
    REQUIRES(pk_seed_len == CLASSIC_N);
    const Suite suite = (set->scheme == Classic_Wots) ? Suite_Xmss : Suite_SlhSha2;
    const uint32_t height = (set->scheme == Classic_Horst) ? HORST_HEIGHT : CLASSIC_MERKLE_HEIGHT;
    Instance instance;
    thash_instance(&instance, suite, form, HASH_SHA256, CLASSIC_N, 4, height, pk_seed, pk_seed_len);
    instance.mode = (uint8_t)set->scheme;
    memmove(&instance.seeded[1], &instance.seeded[0], sizeof(Hash));
    if (set->scheme == Classic_Merkle) {
        instance.encoding = Encoding_Lamport;
    }
    memcpy(result, &instance, sizeof(Instance));
}

// The one tree or few-time key of a set. The scheme's code stands in the place of a layer.
void classic_tree(Tree *restrict result, const ClassicSet *set) {
    const bool few = set->scheme != Classic_Wots && set->scheme != Classic_Merkle;
    const TreeKind kind = few ? TreeKind_Fors : TreeKind_Merkle;
    result->kind = kind;
    result->layer = (uint32_t)set->scheme;
    result->number = 0;
    result->key_pair = 0;
}

// Whether a signer has the instance and the kind of tree of a set.
bool is_classic_signer(const Signer *signer, const ClassicSet *set) {
    Tree tree;
    classic_tree(&tree, set);
    return is_classic_instance(&signer->instance, set) && signer->tree.kind == tree.kind;
}

// The signer of a seed.
void classic_signer(Signer *restrict result, const ClassicSet *set, Form form, const uint8_t *seed,
    size_t seed_len) {
    REQUIRES(seed_len == 3 * CLASSIC_N);
    uint8_t sk[MAX_SEED_BYTES];
    memset(sk, 0, MAX_SEED_BYTES);
    memcpy(sk, seed, CLASSIC_N);
    Instance instance;
    classic_instance(&instance, set, form, seed + 2 * CLASSIC_N, seed_len - 2 * CLASSIC_N);
    uint8_t cache_key[32];
    cache_derive_key(cache_key, &instance, sk);
    memcpy(&result->instance, &instance, sizeof(Instance));
    classic_tree(&result->tree, set);
    memcpy(result->sk, sk, MAX_SEED_BYTES);
    memcpy(result->cache_key, cache_key, 32);
    secret_wipe(cache_key, sizeof cache_key);
    secret_wipe(sk, sizeof sk);
}

// The body of the public key: all public values, the ends of all chains, or a root.
void classic_key_body(uint8_t *restrict body, size_t body_len, const ClassicSet *set,
    const Signer *signer) {
    REQUIRES(body_len == set->key_body_bytes && is_classic_signer(signer, set));
    const Instance *instance = &signer->instance;
    const uint8_t *sk = signer->sk;
    const size_t sk_len = CLASSIC_N;
    if (set->scheme == Classic_Merkle || set->scheme == Classic_Horst) {
        NodeId root;
        root.level = instance->height;
        root.position = 0;
        tree_node(body, body_len, signer, &root);
    } else if (set->scheme == Classic_Wots) {
        uint8_t ends[CLASSIC_CHAINS];
        for (size_t k1_ = 0; k1_ < CLASSIC_CHAINS; k1_++) {
            ends[k1_] = CLASSIC_CHAIN_END;
        }
        wots_steps(body, body_len, instance, sk, sk_len, &signer->tree, 0, ends, CLASSIC_CHAINS);
    } else {
        hors_values(body, body_len, instance, sk, sk_len, &signer->tree);
    }
}

// BE32(index) ‖ R, where R = HMAC-SHA-256(SK.prf, code ‖ BE32(index)).
void classic_prefix(uint8_t *restrict prefix, size_t prefix_len, const ClassicSet *set,
    const uint8_t *seed, size_t seed_len, uint32_t index) {
    REQUIRES(prefix_len == CLASSIC_PREFIX_BYTES && seed_len == 3 * CLASSIC_N);
    const uint8_t *sk_prf = seed + CLASSIC_N;
    const size_t sk_prf_len = 2 * CLASSIC_N - CLASSIC_N;
    uint8_t code[1];
    code[0] = (uint8_t)set->scheme;
    store_be32(prefix, prefix_len, 0, index);
    Hash hash;
    hmac_start(&hash, HASH_SHA256, sk_prf, sk_prf_len);
    hash_absorb(&hash, code, 1);
    hash_absorb(&hash, prefix, 4);
    hmac_finish(prefix + 4, prefix_len - 4, HASH_SHA256, sk_prf, sk_prf_len, &hash);
    declassify(prefix, prefix_len);
    secret_wipe(&hash, sizeof hash);
}

// The index that a signature claims.
uint32_t classic_index(const uint8_t *sig, size_t sig_len) {
    REQUIRES(sig_len >= CLASSIC_PREFIX_BYTES);
    return load_be32(sig, sig_len, 0);
}

// Starts SHA-256(code ‖ prefix ‖ pk ‖ ·). hash_absorb then takes the message.
void classic_digest_start(Hash *restrict result, const ClassicSet *set, const uint8_t *pk,
    size_t pk_len, const uint8_t *sig, size_t sig_len) {
    REQUIRES(sig_len >= CLASSIC_PREFIX_BYTES && pk_len == classic_key_bytes(set));
    uint8_t code[1];
    code[0] = (uint8_t)set->scheme;
    Hash hash;
    hash_start(&hash, HASH_SHA256);
    hash_absorb(&hash, code, 1);
    hash_absorb(&hash, sig, CLASSIC_PREFIX_BYTES);
    hash_absorb(&hash, pk, pk_len);
    memcpy(result, &hash, sizeof(Hash));
}

// Gives the digest: MGF1-SHA-256 of that hash.
void classic_digest_finish(uint8_t *restrict digest, size_t digest_len, Hash *restrict hash) {
    uint8_t inner[CLASSIC_N];
    memset(inner, 0, CLASSIC_N);
    hash_finish(inner, CLASSIC_N, hash);
    mgf1(digest, digest_len, HASH_SHA256, inner, CLASSIC_N);
}

// The number of pieces of a signature's body, which can be computed at the same time.
size_t classic_sign_pieces(const ClassicSet *set) {
    if (set->scheme == Classic_Horst) {
        return HORST_PIECES;
    } else {
        return 1;
    }
}

// Computes one piece of a signature that has its prefix. No piece has the Merkle scheme's path.
void classic_sign_piece(uint8_t *restrict sig, size_t sig_len, const ClassicSet *set,
    const Signer *signer, const uint8_t *digest, size_t digest_len, size_t piece) {
    REQUIRES(sig_len == classic_signature_bytes(set) && digest_len == set->digest_bytes);
    REQUIRES(piece < classic_sign_pieces(set) && is_classic_signer(signer, set));
    const Instance *instance = &signer->instance;
    const Tree *tree = &signer->tree;
    const uint8_t *sk = signer->sk;
    const size_t sk_len = CLASSIC_N;
    const uint32_t index = classic_index(sig, sig_len);
    uint8_t *body = sig + CLASSIC_PREFIX_BYTES;
    const size_t body_len = sig_len - CLASSIC_PREFIX_BYTES;
    if (set->scheme == Classic_Lamport) {
        HorsIndices indices;
        lamport_indices(indices, digest, digest_len);
        hors_sign(body, body_len, instance, sk, sk_len, tree, indices, LAMPORT_BITS);
    } else if (set->scheme == Classic_Wots) {
        wots_sign(body, body_len, instance, sk, sk_len, tree, 0, digest, digest_len);
    } else if (set->scheme == Classic_Merkle) {
        lamport_sign_leaf(body, 2 * LAMPORT_BYTES, instance, sk, sk_len, tree, index, digest,
            digest_len);
    } else if (set->scheme == Classic_Hors) {
        HorsIndices indices;
        hors_indices(indices, digest, digest_len, CLASSIC_HORS_BITS, CLASSIC_HORS_K);
        hors_sign(body, body_len, instance, sk, sk_len, tree, indices, CLASSIC_HORS_K);
    } else {
        horst_sign_piece(body, body_len, signer, digest, digest_len, piece);
    }
}

// Whether `sig` signs the message with this digest. R counts only through the digest.
bool classic_verify_digest(const ClassicSet *set, Form form, const uint8_t *pk, size_t pk_len,
    const uint8_t *digest, size_t digest_len, const uint8_t *sig, size_t sig_len) {
    REQUIRES(pk_len == classic_key_bytes(set) && sig_len == classic_signature_bytes(set));
    REQUIRES(digest_len == set->digest_bytes);
    const uint32_t index = classic_index(sig, sig_len);
    if (index >= set->signatures) {
        return false;
    }
    Instance instance;
    classic_instance(&instance, set, form, pk, CLASSIC_N);
    Tree tree;
    classic_tree(&tree, set);
    const uint8_t *key = pk + CLASSIC_N;
    const size_t key_len = pk_len - CLASSIC_N;
    const uint8_t *body = sig + CLASSIC_PREFIX_BYTES;
    const size_t body_len = sig_len - CLASSIC_PREFIX_BYTES;
    uint8_t node[CLASSIC_N];
    memset(node, 0, CLASSIC_N);
    if (set->scheme == Classic_Lamport) {
        HorsIndices indices;
        lamport_indices(indices, digest, digest_len);
        return hors_verify(key, key_len, &instance, &tree, indices, LAMPORT_BITS, body, body_len);
    } else if (set->scheme == Classic_Wots) {
        uint8_t digits[MAX_CHAINS];
        wots_digits(digits, digest, digest_len, instance.log_w, CLASSIC_CHAINS);
        uint8_t ends[CLASSIC_CHAINS];
        for (size_t k1_ = 0; k1_ < CLASSIC_CHAINS; k1_++) {
            ends[k1_] = CLASSIC_CHAIN_END;
        }
        uint8_t values[CLASSIC_N * CLASSIC_CHAINS];
        memset(values, 0, CLASSIC_N * CLASSIC_CHAINS);
        memcpy(values, body, CLASSIC_N * CLASSIC_CHAINS);
        hash_chains(values, CLASSIC_N * CLASSIC_CHAINS, &instance, &tree, 0, digits,
            CLASSIC_CHAINS, ends, CLASSIC_CHAINS);
        return bytes_equal(values, CLASSIC_N * CLASSIC_CHAINS, key, key_len);
    } else if (set->scheme == Classic_Merkle) {
        memcpy(node, digest, CLASSIC_N);
        lamport_recover(node, CLASSIC_N, &instance, &tree, index, body, 2 * LAMPORT_BYTES);
        merkle_climb(node, CLASSIC_N, &instance, &tree, index, body + 2 * LAMPORT_BYTES,
            body_len - 2 * LAMPORT_BYTES);
        return bytes_equal(node, CLASSIC_N, key, key_len);
    } else if (set->scheme == Classic_Hors) {
        HorsIndices indices;
        hors_indices(indices, digest, digest_len, CLASSIC_HORS_BITS, CLASSIC_HORS_K);
        return hors_verify(key, key_len, &instance, &tree, indices, CLASSIC_HORS_K, body, body_len);
    } else {
        const bool opened = horst_recover(node, CLASSIC_N, &instance, &tree, digest, digest_len,
            body, body_len);
        return opened && bytes_equal(node, CLASSIC_N, key, key_len);
    }
}

// The digest of a whole message.
void classic_digest(uint8_t *restrict digest, size_t digest_len, const ClassicSet *set,
    const uint8_t *pk, size_t pk_len, const uint8_t *sig, size_t sig_len, const uint8_t *message,
    size_t message_len) {
    REQUIRES(sig_len >= CLASSIC_PREFIX_BYTES && pk_len == classic_key_bytes(set));
    Hash hash;
    classic_digest_start(&hash, set, pk, pk_len, sig, sig_len);
    hash_absorb(&hash, message, message_len);
    classic_digest_finish(digest, digest_len, &hash);
}

// The public key of a seed.
void classic_keygen(uint8_t *restrict pk, size_t pk_len, const ClassicSet *set,
    const uint8_t *seed, size_t seed_len) {
    REQUIRES(pk_len == classic_key_bytes(set) && seed_len == 3 * CLASSIC_N);
    Signer signer;
    classic_signer(&signer, set, Form_Definition, seed, seed_len);
    memcpy(pk, seed + 2 * CLASSIC_N, CLASSIC_N);
    classic_key_body(pk + CLASSIC_N, pk_len - CLASSIC_N, set, &signer);
    secret_wipe(&signer, sizeof signer);
}

// The signature at `index`, which must never sign another message.
void classic_sign(uint8_t *restrict sig, size_t sig_len, const ClassicSet *set,
    const uint8_t *seed, size_t seed_len, const uint8_t *pk, size_t pk_len, uint32_t index,
    const uint8_t *message, size_t message_len) {
    REQUIRES(sig_len == classic_signature_bytes(set) && index < set->signatures);
    REQUIRES(pk_len == classic_key_bytes(set) && seed_len == 3 * CLASSIC_N);
    Signer signer;
    classic_signer(&signer, set, Form_Definition, seed, seed_len);
    uint8_t buffer[CLASSIC_MAX_DIGEST_BYTES];
    memset(buffer, 0, CLASSIC_MAX_DIGEST_BYTES);
    uint8_t *digest = buffer;
    const size_t digest_len = set->digest_bytes;
    classic_prefix(sig, CLASSIC_PREFIX_BYTES, set, seed, seed_len, index);
    classic_digest(digest, digest_len, set, pk, pk_len, sig, sig_len, message, message_len);
    for (size_t piece = 0, piece_end = classic_sign_pieces(set); piece < piece_end; piece++) {
        classic_sign_piece(sig, sig_len, set, &signer, digest, digest_len, piece);
    }
    if (set->scheme == Classic_Merkle) {
        const size_t path = sig_len - CLASSIC_PATH_BYTES;
        tree_path(sig + path, sig_len - path, &signer, index);
    }
    secret_wipe(&signer, sizeof signer);
}

// Whether any bytes are a signature of the message.
bool classic_verify(const ClassicSet *set, const uint8_t *pk, size_t pk_len,
    const uint8_t *message, size_t message_len, const uint8_t *sig, size_t sig_len) {
    if (pk_len != classic_key_bytes(set) || sig_len != classic_signature_bytes(set)) {
        return false;
    }
    uint8_t buffer[CLASSIC_MAX_DIGEST_BYTES];
    memset(buffer, 0, CLASSIC_MAX_DIGEST_BYTES);
    uint8_t *digest = buffer;
    const size_t digest_len = set->digest_bytes;
    classic_digest(digest, digest_len, set, pk, pk_len, sig, sig_len, message, message_len);
    return classic_verify_digest(set, Form_Definition, pk, pk_len, digest, digest_len, sig,
        sig_len);
}
