// Generated from spec/hacspec by `make extract`. Do not edit.
#ifndef HG_SPEC_KERNELS_H
#define HG_SPEC_KERNELS_H

#include "chacha20_kernels.h"
#include "swifft_kernels.h"

// Each kernel's name, parameters and arguments. The library defines NAME, which calls
// NAME_portable or a faster twin.
#define KERNELS(X) \
    X(chacha20_blocks2_x8, (Lanes stream[restrict 32], const Lanes input[CHACHA20_INPUT_WORDS]), (stream, input)) \
    X(chacha20_blocks21_x8, (Lanes stream[restrict 336], const Lanes input[CHACHA20_INPUT_WORDS]), (stream, input)) \
    X(swifft16_x8, (Lanes packed[restrict 18], const Lanes wide[512], const Lanes x[32]), (packed, wide, x)) \
    X(swifft18_x8, (Lanes packed[restrict 18], const Lanes s[288], const Lanes x[36]), (packed, s, x)) \
    X(gswifft16, (uint16_t z[restrict SWIFFT_N], const uint16_t a[1024], const uint8_t x[1024]), (z, a, x))

#endif
