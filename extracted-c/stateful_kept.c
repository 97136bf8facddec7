// Generated from spec/hacspec/src/stateful_kept.rs by `make extract`. Do not edit.
#include "stateful_kept.h"

// Moves a signer of this key to the tree that `index` passes through, and says whether that is
// another tree. In HSS too the number decides, as it names the leaf of every layer above.
bool stateful_follow(Signer *restrict signer, const StatefulKey *key, uint64_t index) {
    REQUIRES(has_parts(&key->set) && (size_t)signer->tree.layer < key->set.d);
    const size_t layer = (size_t)signer->tree.layer;
    Place place;
    hypertree_place(&place, &key->set, index, layer);
    if (signer->tree.number == place.tree.number) {
        return false;
    }
    Signer value1_;
    stateful_signer(&value1_, key, index, layer);
    memcpy(signer, &value1_, sizeof(Signer));
    secret_wipe(&value1_, sizeof value1_);
    return true;
}

// Whether the part of `layer` that was made for the index `made_for` is that of `index` too.
bool stateful_part_serves(const Hypertree *set, uint64_t made_for, uint64_t index, size_t layer) {
    REQUIRES(layer < set->d);
    Place made;
    hypertree_place(&made, set, made_for, layer);
    Place wanted;
    hypertree_place(&wanted, set, index, layer);
    return made.tree.number == wanted.tree.number && made.leaf == wanted.leaf;
}

// Gives a new part its tag, if it leads from the root below to that of its own tree. One that does
// not may be a second signature of its one-time key, and must not be stored.
bool stateful_part_seal(uint8_t tag[restrict CACHE_TAG_BYTES], const Hypertree *set,
    const Signer *signer, uint64_t index, const uint8_t below[MAX_SEED_BYTES],
    const uint8_t root[MAX_SEED_BYTES], const uint8_t *parts, size_t parts_len) {
    REQUIRES(has_parts(set) && parts_len == stateful_signature_bytes(set));
    REQUIRES(signer->tree.layer > 0 && signs_layer(signer, set));
    if (!stateful_upper_valid(set, signer, index, below, root, parts, parts_len)) {
        return false;
    }
    const size_t layer = (size_t)signer->tree.layer;
    Place place;
    hypertree_place(&place, set, index, layer);
    Part part;
    stateful_part(&part, set, layer);
    uint8_t value1_[CACHE_TAG_BYTES];
    cache_part_seal(value1_, signer, place.leaf, parts + part.start, part.end - part.start);
    memcpy(tag, value1_, CACHE_TAG_BYTES);
    secret_wipe(value1_, sizeof value1_);
    return true;
}

// Whether a part has the tag that stateful_part_seal gives it for the leaf of `index`.
bool stateful_part_authentic(const Hypertree *set, const Signer *signer, uint64_t index,
    const uint8_t *parts, size_t parts_len, const uint8_t tag[CACHE_TAG_BYTES]) {
    REQUIRES((size_t)signer->tree.layer < set->d);
    REQUIRES(has_parts(set) && parts_len == stateful_signature_bytes(set));
    const size_t layer = (size_t)signer->tree.layer;
    Place place;
    hypertree_place(&place, set, index, layer);
    Part part;
    stateful_part(&part, set, layer);
    return cache_part_authentic(signer, place.leaf, parts + part.start, part.end - part.start, tag,
        CACHE_TAG_BYTES);
}

// Puts a layer's part in a signature.
void stateful_part_copy(uint8_t *restrict sig, size_t sig_len, const Hypertree *set, size_t layer,
    const uint8_t *parts, size_t parts_len) {
    REQUIRES(has_parts(set) && layer < set->d);
    REQUIRES(sig_len == stateful_signature_bytes(set) && parts_len == sig_len);
    Part part;
    stateful_part(&part, set, layer);
    memcpy(sig + part.start, parts + part.start, part.end - part.start);
}
