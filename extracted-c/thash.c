// Generated from spec/hacspec/src/thash.rs by `make extract`. Do not edit.
#include "thash.h"

static inline void thash_simple(uint8_t *restrict output, size_t output_len,
    const Instance *instance, const Address *address, const uint8_t *input, size_t input_len);

static void thash_robust(uint8_t *restrict output, size_t output_len, const Instance *instance,
    const Address *address, const uint8_t *input, size_t input_len);

// The public inputs of a key whose suite is built on the hash in `row`, with nodes of n bytes.
// It has a checksum and is not robust.
void thash_instance(Instance *restrict result, Suite suite, Form form, size_t row, size_t n,
    size_t log_w, uint32_t height, const uint8_t *seed, size_t seed_len) {
    REQUIRES(suite != Suite_K2sn && is_suite(suite, row, n) && (size_t)height <= MAX_HEIGHT);
    REQUIRES(seed_len == ((suite == Suite_Lms) ? LMS_I_BYTES : n) ||
        (suite == Suite_Sphincs256 && seed_len == 0));
    uint8_t public_seed[MAX_SEED_BYTES];
    memset(public_seed, 0, MAX_SEED_BYTES);
    memcpy(public_seed, seed, seed_len);
    Hash narrow;
    hash_start(&narrow, row);
    if (suite == Suite_Xmss) {
        Hash prf;
        xmss_keyed(&prf, row, n, XmssFunction_Prf, seed, seed_len);
        memmove(&narrow, &prf, sizeof(Hash));
        secret_wipe(&prf, sizeof prf);
    } else if (suite != Suite_Lms) {
        Hash value1_;
        slh_seeded(&value1_, row, seed, seed_len);
        memcpy(&narrow, &value1_, sizeof(Hash));
        secret_wipe(&value1_, sizeof value1_);
    }
    Hash wide;
    memcpy(&wide, &narrow, sizeof(Hash));
    // Above category 1, SLH-DSA's H and T_l take SHA-512.
    if (suite == Suite_SlhSha2 && row == HASH_SHA256 && n > 16) {
        Hash value2_;
        slh_seeded(&value2_, HASH_SHA512, seed, seed_len);
        memcpy(&wide, &value2_, sizeof(Hash));
        secret_wipe(&value2_, sizeof value2_);
    }
    result->suite = suite;
    result->form = form;
    result->mode = 0;
    result->height = height;
    result->kept_level = height / 2;
    result->node_bytes = n;
    result->encoding = Encoding_Checksum;
    result->log_w = log_w;
    memcpy(&result->constant_sum, &NO_CONSTANT_SUM, sizeof(ConstantSum));
    result->robust = false;
    result->hash = row;
    memcpy(result->public_seed, public_seed, MAX_SEED_BYTES);
    memcpy(&result->seeded[0], &narrow, sizeof(Hash));
    memcpy(&result->seeded[1], &wide, sizeof(Hash));
    memset(result->masks, 0, MASKS_BYTES);
}

// Whether the addresses and masks of a tree reach up to this level.
bool has_level(const Instance *instance, const Tree *tree, uint32_t level) {
    if (instance->suite == Suite_Lms) {
        return level <= instance->height;
    } else if (instance->suite == Suite_Sphincs256) {
        return level <= 9 || (level <= 16 && tree->kind != TreeKind_Merkle);
    } else {
        return true;
    }
}

// Whether the secrets of a key of this tree have addresses. SPHINCS-256 has few bits for those.
bool has_secrets(const Instance *instance, const Tree *tree, uint64_t key_pair) {
    return instance->suite != Suite_K2sn && (instance->suite != Suite_Sphincs256 ||
        (tree->number < (UINT64_C(1) << 55) && key_pair < 32));
}

// Whether `thash` is defined for this tweak and an input of `size` bytes.
bool thash_takes(const Instance *instance, const Tree *tree, const Tweak *tweak, size_t size) {
    const size_t n = instance->node_bytes;
    const Role role = tweak->role;
    const bool inner = role == Role_Node && tweak->level > 0;
    if (!has_level(instance, tree, tweak->level) || size % n != 0) {
        return false;
    }
    if (role == Role_Secret) {
        return size == n && instance->suite != Suite_K2sn && (instance->suite !=
            Suite_Sphincs256 || (tree->number < (UINT64_C(1) << 55) && tweak->key_pair < 32));
    }
    if (instance->suite == Suite_K2sn) {
        return false;
    } else if (instance->suite == Suite_Xmss) {
        return role == Role_Chain || inner;
    } else if (instance->suite == Suite_Sphincs256) {
        return (inner && size == 2 * n) || (size == n &&
            (role == Role_Node || (role == Role_Chain && tweak->step < 16)));
    } else {
        return !instance->robust || size <= SLH_MAX_MASK_BYTES;
    }
}

// Whether a batch takes such items. That is so if `thash` does, and the input is at least one node, and in
// XMSS at most two.
bool item_fits(const Instance *instance, const Tree *tree, const Tweak *tweak, size_t size) {
    const size_t n = instance->node_bytes;
    const size_t most = (instance->suite == Suite_Xmss) ? (2 * n) : MAX_ITEM_BYTES;
    return thash_takes(instance, tree, tweak, size) && size >= n && size <= most;
}

// The suite's spelling of a tweak.
void thash_address(Address *restrict result, const Instance *instance, const Tree *tree,
    const Tweak *tweak) {
    REQUIRES(instance->suite != Suite_K2sn);
    REQUIRES(has_level(instance, tree, tweak->level));
    REQUIRES(instance->suite != Suite_Xmss ||
        (tweak->role != Role_PublicKey && (tweak->role != Role_Node || tweak->level > 0)));
    if (instance->suite == Suite_Xmss) {
        xmss_address(result, tree, tweak);
    } else if (instance->suite == Suite_Lms) {
        lms_address(result, instance, tweak);
    } else {
        slh_address(result, instance->suite, tree, tweak);
    }
}

// The hash of the seed, the address and the input.
static inline void thash_simple(uint8_t *restrict output, size_t output_len,
    const Instance *instance, const Address *address, const uint8_t *input, size_t input_len) {
    REQUIRES(output_len <= HASH_MAX_BYTES);
    Hash hash;
    memcpy(&hash, &instance->seeded[(size_t)(input_len > output_len)], sizeof(Hash));
    hash_absorb(&hash, address->bytes, address->length);
    hash_absorb(&hash, input, input_len);
    hash_finish(output, output_len, &hash);
    secret_wipe(&hash, sizeof hash);
}

// thash_simple of the input ⊕ its mask.
static void thash_robust(uint8_t *restrict output, size_t output_len, const Instance *instance,
    const Address *address, const uint8_t *input, size_t input_len) {
    REQUIRES(input_len <= SLH_MAX_MASK_BYTES);
    REQUIRES(instance->robust && instance->suite != Suite_K2sn && output_len <= HASH_MAX_BYTES);
    uint8_t buffer[SLH_MAX_MASK_BYTES];
    memset(buffer, 0, SLH_MAX_MASK_BYTES);
    uint8_t *masked = buffer;
    const size_t masked_len = input_len;
    slh_mask(masked, masked_len, instance, address);
    xor_bytes(masked, masked_len, input, input_len);
    thash_simple(output, output_len, instance, address, masked, masked_len);
    secret_wipe(buffer, sizeof buffer);
}

// The hash that `tweak` names. The input of a secret is the secret seed.
void thash(uint8_t *restrict output, size_t output_len, const Instance *instance, const Tree *tree,
    const Tweak *tweak, const uint8_t *input, size_t input_len) {
    REQUIRES(output_len == instance->node_bytes && input_len % output_len == 0);
    REQUIRES(thash_takes(instance, tree, tweak, input_len));
    Address address;
    thash_address(&address, instance, tree, tweak);
    const bool secret = tweak->role == Role_Secret;
    if (instance->suite == Suite_Xmss && secret) {
        xmss_secret(output, output_len, instance, &address, input, input_len);
    } else if (instance->suite == Suite_Xmss) {
        xmss_masked(output, output_len, instance, &address, tweak->role, input, input_len);
    } else if (instance->suite == Suite_KSphincs && secret) {
        slh_secret_30(output, output_len, instance, &address, input, input_len);
    } else if (instance->suite == Suite_Sphincs256 && secret) {
        sphincs256_secret(output, output_len, tree, tweak, input, input_len);
    } else if (instance->suite == Suite_Sphincs256) {
        sphincs256_masked(output, output_len, instance, tree, tweak, input, input_len);
    } else if (instance->robust && !secret) {
        thash_robust(output, output_len, instance, &address, input, input_len);
    } else {
        thash_simple(output, output_len, instance, &address, input, input_len);
    }
}
