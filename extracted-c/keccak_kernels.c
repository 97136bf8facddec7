// Generated from spec/hacspec/src/keccak_kernels.rs by `make extract`. Do not edit.
#include "keccak_kernels.h"

// Keccak-f on a state that is given as a string (FIPS 202, section 3.1.2).
void keccak_permute(uint8_t next[restrict KECCAK_BYTES], const uint8_t state[KECCAK_BYTES]) {
    uint64_t a[25];
    memset(a, 0, 25 * sizeof(uint64_t));
    for (size_t w = 0; w < 25; w++) {
        a[w] = load_le64(state + 8 * w);
    }
    keccak_f1600(a);
    for (size_t w = 0; w < 25; w++) {
        store_le64(next + 8 * w, a[w]);
    }
    secret_wipe(a, sizeof a);
}

// One permutation.
void keccak_x1_portable(uint8_t next[restrict KECCAK_BYTES], const uint8_t state[KECCAK_BYTES]) {
    keccak_permute(next, state);
}

// One permutation in each of four lanes.
void keccak_x4_portable(uint8_t next[restrict 800], const uint8_t states[800]) {
    for (size_t lane = 0; lane < 4; lane++) {
        keccak_permute(next + KECCAK_BYTES * lane, states + KECCAK_BYTES * lane);
    }
}
