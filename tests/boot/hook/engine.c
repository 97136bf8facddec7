/* Stands in for a hardware hash with the library's, and holds the verifier to its promises. */
#define HG_BOOT_HASH_HOOK "engine.h"
#include "hashgrove_boot.h"

#include <assert.h>

#include "extracted-c/hash.h"

_Static_assert(sizeof(Hash) <= sizeof(((hg_boot_hash *)0)->words), "the library's hash fits");

void hg_boot_hash_start(hg_boot_hash *hash, size_t function) {
    assert(function == HG_BOOT_SHA256 || function == HG_BOOT_SHA512 ||
           function == HG_BOOT_SHAKE128 || function == HG_BOOT_SHAKE256);
    hash->self = hash;
    hash_start((Hash *)hash->words, function);
}

void hg_boot_hash_absorb(hg_boot_hash *hash, const uint8_t *piece, size_t length) {
    assert(hash->self == hash);
    hash_absorb((Hash *)hash->words, piece, length);
}

void hg_boot_hash_finish(hg_boot_hash *hash, uint8_t *digest, size_t length) {
    assert(hash->self == hash && length <= 64);
    hash->self = NULL;
    hash_finish(digest, length, (Hash *)hash->words);
}
