// Generated from spec/hacspec/src/keyfile.rs by `make extract`. Do not edit.
#include "keyfile.h"

static const uint8_t KEYFILE_HEADER_LABEL[20] = {0x68, 0x61, 0x73, 0x68, 0x67, 0x72, 0x6f, 0x76,
    0x65, 0x20, 0x68, 0x65, 0x61, 0x64, 0x65, 0x72, 0x20, 0x76, 0x31, 0x0};

static const uint8_t KEYFILE_SLOT_LABEL[18] = {0x68, 0x61, 0x73, 0x68, 0x67, 0x72, 0x6f, 0x76,
    0x65, 0x20, 0x73, 0x6c, 0x6f, 0x74, 0x20, 0x76, 0x31, 0x0};

static const uint8_t FINGERPRINT_LABEL[25] = {0x68, 0x61, 0x73, 0x68, 0x67, 0x72, 0x6f, 0x76, 0x65,
    0x20, 0x66, 0x69, 0x6e, 0x67, 0x65, 0x72, 0x70, 0x72, 0x69, 0x6e, 0x74, 0x20, 0x76, 0x31, 0x0};

static void labelled_hash(uint8_t result[restrict KEYFILE_HASH_BYTES], const uint8_t *label,
    size_t label_len, const uint8_t *first, size_t first_len, const uint8_t *second,
    size_t second_len);

// The first 32 bytes of SHAKE256(label ‖ first ‖ second).
static void labelled_hash(uint8_t result[restrict KEYFILE_HASH_BYTES], const uint8_t *label,
    size_t label_len, const uint8_t *first, size_t first_len, const uint8_t *second,
    size_t second_len) {
    Shake256 sponge;
    shake256_start(&sponge);
    shake256_absorb(&sponge, label, label_len);
    shake256_absorb(&sponge, first, first_len);
    shake256_absorb(&sponge, second, second_len);
    uint8_t hash[KEYFILE_HASH_BYTES];
    memset(hash, 0, KEYFILE_HASH_BYTES);
    shake256_finish(hash, KEYFILE_HASH_BYTES, &sponge);
    declassify(hash, KEYFILE_HASH_BYTES);
    memcpy(result, hash, KEYFILE_HASH_BYTES);
    secret_wipe(&sponge, sizeof sponge);
}

// The checksum of the part of a key file that never changes. It finds damage, not tampering.
void keyfile_header_checksum(uint8_t result[restrict KEYFILE_HASH_BYTES], const uint8_t *header,
    size_t header_len) {
    labelled_hash(result, KEYFILE_HEADER_LABEL, 20, header, header_len, header, 0);
}

// A short name for a public key: the hash of the algorithm's name, a zero byte and the raw key.
// `name` includes that zero byte.
void key_fingerprint(uint8_t result[restrict KEYFILE_HASH_BYTES], const uint8_t *name,
    size_t name_len, const uint8_t *pk, size_t pk_len) {
    labelled_hash(result, FINGERPRINT_LABEL, 25, name, name_len, pk, pk_len);
}

// The slot that records `range` in the key file named `id`.
void keyfile_slot(uint8_t result[restrict KEYFILE_SLOT_BYTES], const uint8_t id[KEYFILE_ID_BYTES],
    const IndexRange *range) {
    uint8_t slot[KEYFILE_SLOT_BYTES];
    memset(slot, 0, KEYFILE_SLOT_BYTES);
    store_le64(slot, range->next);
    store_le64(slot + 8, range->end);
    uint8_t checksum[KEYFILE_HASH_BYTES];
    labelled_hash(checksum, KEYFILE_SLOT_LABEL, 18, id, KEYFILE_ID_BYTES, slot, 16);
    memcpy(slot + 16, checksum, KEYFILE_SLOT_BYTES - 16);
    memcpy(result, slot, KEYFILE_SLOT_BYTES);
}

// Says whether a slot is valid, and if so narrows `range` to the higher next and the lower end.
// Loading starts from the range of all indices and applies this to both slots.
bool keyfile_narrow(IndexRange *restrict range, const uint8_t id[KEYFILE_ID_BYTES],
    const uint8_t slot[KEYFILE_SLOT_BYTES]) {
    IndexRange stored;
    stored.next = load_le64(slot);
    stored.end = load_le64(slot + 8);
    uint8_t expected[KEYFILE_SLOT_BYTES];
    keyfile_slot(expected, id, &stored);
    if (!bytes_equal(slot, KEYFILE_SLOT_BYTES, expected, KEYFILE_SLOT_BYTES)) {
        return false;
    }
    if (stored.next > range->next) {
        range->next = stored.next;
    }
    if (stored.end < range->end) {
        range->end = stored.end;
    }
    return true;
}
