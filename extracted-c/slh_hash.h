// Generated from spec/hacspec/src/slh_hash.rs by `make extract`. Do not edit.
//
// The addresses of SLH-DSA, and what its hash functions read before them (FIPS 205, sections 4
// and 11). PRF, F, H and T_l differ in nothing but the address and the length of the input.
#ifndef HG_SPEC_SLH_HASH_H
#define HG_SPEC_SLH_HASH_H

#include "bytes.h"
#include "hash.h"
#include "instance.h"
#include "prelude.h"
#include "tweak.h"

// ADRS, or for SHA-2 the compressed ADRS^c. Its last three words are the key pair, then the chain
// or the height, then the step or the index.
#define slh_address hg_spec_slh_address
void slh_address(Address *restrict result, Suite suite, const Tree *tree, const Tweak *tweak);

// The hash in `row` that has absorbed PK.seed and, unless it is SHAKE256, zeros to fill its block.
#define slh_seeded hg_spec_slh_seeded
void slh_seeded(Hash *restrict result, size_t row, const uint8_t *pk_seed, size_t pk_seed_len);

#endif
