// Generated from spec/hacspec/src/instance.rs by `make extract`. Do not edit.
#include "instance.h"

// Whether the schemes that hash through `thash` have nodes of this size.
bool is_node_size(size_t n) {
    return n == 16 || n == 24 || n == 32 || n == 64;
}

// Whether nodes of n bytes split into digits of log_w bits, and few enough of those.
bool has_digits(size_t n, size_t log_w) {
    return log_w == 4 || log_w == 8 || (n <= 32 && (log_w == 1 || log_w == 2)) || (n == 24 &&
        log_w == 3);
}

// Whether a suite is built on the hash in `row` with nodes of n bytes. A layer of a hypertree does not
// know its suite, so LMS takes whatever XMSS does.
bool is_suite(Suite suite, size_t row, size_t n) {
    const bool small = n == 16 || n == 24;
    const bool usual = (n == 24 || n == 32) && (row == HASH_SHA256 || row == HASH_SHAKE256);
    const bool korean = row == HASH_LSH256 || row == HASH_KXMSS_CHAM || row == HASH_KXMSS_LEA;
    const bool wide = row == HASH_SHA512 || row == HASH_SHAKE256 || row == HASH_LSH512;
    const bool rare = (n == 32 && (korean || row == HASH_SHAKE128)) || (n == 64 && wide);
    if (suite == Suite_K2sn) {
        return row == HASH_SHAKE256 && n == MAX_NODE_BYTES;
    } else if (suite == Suite_SlhSha2) {
        return row == HASH_SHA256 && (small || n == 32);
    } else if (suite == Suite_SlhShake) {
        return row == HASH_SHAKE256 && (small || n == 32);
    } else if (suite == Suite_AsconSign) {
        return row == HASH_ASCON && small;
    } else if (suite == Suite_KSphincs) {
        return n == 32 && (row == HASH_LSH256 || row == HASH_TDM_CHAM || row == HASH_TDM_LEA);
    } else if (suite == Suite_Sphincs256) {
        return row == HASH_CHACHA12 && n == 32;
    } else {
        return (suite == Suite_Xmss || suite == Suite_Lms) && (usual || rare);
    }
}

// Whether a suite has robust sets.
bool has_robust(Suite suite) {
    return suite == Suite_SlhSha2 || suite == Suite_SlhShake || suite == Suite_AsconSign;
}

// Whether these can be `Instance.seeded`. The second is like the first, or is the SHA-512 of SLH-DSA.
bool are_seeded(const Hash seeded[2], Suite suite, size_t row, size_t n) {
    const Hash *narrow = &seeded[0];
    const Hash *wide = &seeded[1];
    const bool widened = suite == Suite_SlhSha2 && n > 16 && wide->block_bytes == 128;
    return hash_is(narrow, row, narrow->length) && hash_leaves(wide,
        wide->length) && narrow->length <= 128 && wide->length <= 128 && (suite == Suite_Xmss ||
        (narrow->filled <= 32 && wide->filled <= 32)) && wide->family == narrow->family &&
        (widened || wide->block_bytes == narrow->block_bytes) &&
        ((narrow->padded && wide->padded) ||
        (suite != Suite_Lms && narrow->filled == 0 && wide->filled == 0));
}

// The length of a block of the hash that takes inputs of `size` bytes.
size_t seeded_block_bytes(const Instance *instance, size_t size) {
    if (size > instance->node_bytes) {
        return instance->seeded[1].block_bytes;
    } else {
        return instance->seeded[0].block_bytes;
    }
}
