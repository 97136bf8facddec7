// Generated from spec/hacspec/src/lms_hash.rs by `make extract`. Do not edit.
//
// What the hashes of an LMS tree read before their input (RFC 8554, sections 4 and 5, appendix A).
#ifndef HG_SPEC_LMS_HASH_H
#define HG_SPEC_LMS_HASH_H

#include "bytes.h"
#include "instance.h"
#include "prelude.h"
#include "tweak.h"

// The length of the identifier I.
#define LMS_I_BYTES ((size_t)16)

// I ‖ u32str(q or r) ‖ u16str(i or a separator), and in a chain u8str(j), which is 0xff for its start.
#define lms_tree_address hg_spec_lms_tree_address
void lms_tree_address(Address *restrict result, const uint8_t *id, size_t id_len, uint32_t height,
    const Tweak *tweak);

// The same for the tree of an instance.
#define lms_address hg_spec_lms_address
void lms_address(Address *restrict result, const Instance *instance, const Tweak *tweak);

#endif
