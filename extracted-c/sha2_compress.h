// Generated from spec/hacspec/src/sha2_compress.rs by `make extract`. Do not edit.
//
// The compression functions of SHA-256 and SHA-512 (FIPS 180-4). A state is its eight words in
// big-endian bytes, so the last one is the digest.
#ifndef HG_SPEC_SHA2_COMPRESS_H
#define HG_SPEC_SHA2_COMPRESS_H

#include "bytes.h"
#include "prelude.h"

// One block of section 6.2.2. Rotations are to the left, so by 32 minus the standard's count.
#define sha256_compress hg_spec_sha256_compress
void sha256_compress(uint8_t next[restrict 32], const uint8_t state[32], const uint8_t block[64]);

// One block of section 6.4.2, arranged as sha256_compress is.
#define sha512_compress hg_spec_sha512_compress
void sha512_compress(uint8_t next[restrict 64], const uint8_t state[64], const uint8_t block[128]);

#endif
