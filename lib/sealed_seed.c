#include "lib/sealed_seed.h"

#include <string.h>

#include "lib/io.h"

/* PBKDF2-HMAC-SHA-256 and AES-256 key wrap. */
#define METHOD 1
#define ITERATIONS_OFFSET 4
#define SALT_OFFSET 8

bool hg_seed_protection_known(hg_span protection) {
    if (protection.length != SALT_OFFSET + PASSPHRASE_SALT_BYTES) {
        return false;
    }
    uint32_t iterations = load_le32(protection.bytes + ITERATIONS_OFFSET);
    return load_le32(protection.bytes) == METHOD && iterations > 0 &&
           iterations <= PASSPHRASE_MAX_ITERATIONS;
}

static void derive(uint8_t key[AES_MAX_KEY_BYTES], const hg_key_header *header,
                   hg_span passphrase) {
    const char *name = hg_alg_name(&header->alg);
    seed_wrapping_key(
        key, passphrase.bytes, passphrase.length, header->protection.bytes + SALT_OFFSET,
        load_le32(header->protection.bytes + ITERATIONS_OFFSET), (const uint8_t *)name,
        strlen(name) + 1, header->public_key, hg_alg_public_key_bytes(&header->alg));
}

hg_error hg_seed_seal(hg_sealed_seed *sealed, hg_key_header *header, hg_span passphrase) {
    store_le32(sealed->protection, METHOD);
    store_le32(sealed->protection + ITERATIONS_OFFSET, PASSPHRASE_ITERATIONS);
    if (!hg_io_random(sealed->protection + SALT_OFFSET, PASSPHRASE_SALT_BYTES)) {
        return HG_ERR_IO;
    }
    header->protection = (hg_span){sealed->protection, sizeof sealed->protection};
    const hg_span seed = header->seed;
    header->seed = (hg_span){sealed->wrapped, seed.length + KEY_WRAP_EXTRA_BYTES};
    uint8_t key[AES_MAX_KEY_BYTES];
    derive(key, header, passphrase);
    key_wrap(sealed->wrapped, header->seed.length, key, sizeof key, seed.bytes, seed.length);
    secret_wipe(key, sizeof key);
    return HG_OK;
}

hg_error hg_seed_unseal(uint8_t seed[HG_MAX_SEED_BYTES], const hg_key_header *header,
                        hg_span passphrase) {
    uint8_t key[AES_MAX_KEY_BYTES];
    derive(key, header, passphrase);
    bool opened = key_unwrap(seed, header->seed.length - KEY_WRAP_EXTRA_BYTES, key, sizeof key,
                             header->seed.bytes, header->seed.length);
    secret_wipe(key, sizeof key);
    return opened ? HG_OK : HG_ERR_PASSPHRASE;
}
