/* Gives the extracted verifier its set and its hash, and keeps the caller's pointers. */
#include "hashgrove_boot.h"

#define HG_BOOT_SUITE HG_BOOT_OF(HG_BOOT_SET, SUITE)
#define HG_BOOT_HASH HG_BOOT_OF(HG_BOOT_SET, HASH)
#define HG_BOOT_N HG_BOOT_OF(HG_BOOT_SET, N)
#define HG_BOOT_CODE HG_BOOT_OF(HG_BOOT_SET, CODE)
#define HG_BOOT_LOG_W HG_BOOT_OF(HG_BOOT_SET, LOG_W)
#define HG_BOOT_HEIGHT HG_BOOT_OF(HG_BOOT_SET, HEIGHT)
#define HG_BOOT_D HG_BOOT_OF(HG_BOOT_SET, D)
#define HG_BOOT_A HG_BOOT_OF(HG_BOOT_SET, A)
#define HG_BOOT_K HG_BOOT_OF(HG_BOOT_SET, K)
#define HG_BOOT_LEAD_BYTES HG_BOOT_OF(HG_BOOT_SET, LEAD_BYTES)

#ifdef HG_BOOT_HASH_HOOK
#define HG_BOOT_HOOKED 1
#define boot_hash_start hg_boot_hash_start
#define boot_hash_absorb hg_boot_hash_absorb
#define boot_hash_finish hg_boot_hash_finish
#else
#define HG_BOOT_HOOKED 0
#endif

#include "hashgrove_boot_spec.h"

#define TYPES_OF(set) HG_BOOT_OF(set, CODE), HG_BOOT_OF(set, OTS_CODE),
static const uint32_t TYPES[] = {TYPES_OF(HG_BOOT_SET) HG_BOOT_LOWER(TYPES_OF)};
#define TYPE_COUNT (sizeof TYPES / sizeof *TYPES)

void hg_boot_start(hg_boot_verifier *verifier, const uint8_t *key, size_t key_length,
                   const uint8_t *signature, size_t signature_length, const uint8_t *context,
                   size_t context_length) {
    /* memcpy takes no NULL, even for no bytes. */
    const uint8_t *given = context_length > 0 ? context : key;
    bool started = boot_start(verifier->hashes, TYPES, TYPE_COUNT, key, key_length, signature,
                              signature_length, given, context_length);
    verifier->key = key;
    verifier->signature = started ? signature : NULL;
}

void hg_boot_update(hg_boot_verifier *verifier, const uint8_t *piece, size_t length) {
    if (verifier->signature != NULL && length > 0) {
        boot_update(verifier->hashes, piece, length);
    }
}

uint32_t hg_boot_finish(hg_boot_verifier *verifier) {
    const uint8_t *signature = verifier->signature;
    verifier->signature = NULL;
    if (signature == NULL) {
        return HG_BOOT_INVALID;
    }
    bool valid = boot_finish(verifier->hashes, TYPES, TYPE_COUNT, verifier->key, signature);
    return valid ? HG_BOOT_VALID : HG_BOOT_INVALID;
}
