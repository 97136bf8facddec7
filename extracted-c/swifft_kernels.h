// Generated from spec/hacspec/src/swifft_kernels.rs by `make extract`. Do not edit.
//
// The SWIFFT kernels. In those on eight lanes, each lane has a key `s` and an input `x` of its
// own, and its 72 bytes of output are `swifft_packed(s, x)`.
//
// The code here is the portable back end. It replaces the definition's inner sum by a
// number-theoretic transform, and has no branch, address or division that depends on `x`.
#ifndef HG_SPEC_SWIFFT_KERNELS_H
#define HG_SPEC_SWIFFT_KERNELS_H

#include "lanes.h"
#include "prelude.h"
#include "swifft.h"

// Gives every lane the key `s`, with a zero byte after each of its bytes.
#define swifft16_widen hg_spec_swifft16_widen
void swifft16_widen(Lanes wide[restrict 512], const uint8_t s[1024]);

// SWIFFT with 16 rows on eight lanes: 128 bytes to 72. Such a key serves many inputs, so it comes
// widened: every second byte of `wide` must be zero, and the others are `s`.
#define swifft16_x8 hg_spec_swifft16_x8
void swifft16_x8(Lanes packed[restrict 18], const Lanes wide[512], const Lanes x[32]);
#define swifft16_x8_portable hg_spec_swifft16_x8_portable
void swifft16_x8_portable(Lanes packed[restrict 18], const Lanes wide[512], const Lanes x[32]);

// SWIFFT with 18 rows on eight lanes: 144 bytes to 72.
#define swifft18_x8 hg_spec_swifft18_x8
void swifft18_x8(Lanes packed[restrict 18], const Lanes s[288], const Lanes x[36]);
#define swifft18_x8_portable hg_spec_swifft18_x8_portable
void swifft18_x8_portable(Lanes packed[restrict 18], const Lanes s[288], const Lanes x[36]);

// gSWIFFT with 16 rows, for any key entries and any bytes. Only verifiers call it.
#define gswifft16 hg_spec_gswifft16
void gswifft16(uint16_t z[restrict SWIFFT_N], const uint16_t a[1024], const uint8_t x[1024]);
#define gswifft16_portable hg_spec_gswifft16_portable
void gswifft16_portable(uint16_t z[restrict SWIFFT_N], const uint16_t a[1024],
    const uint8_t x[1024]);

#endif
