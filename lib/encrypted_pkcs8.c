#include "lib/encrypted_pkcs8.h"

#include <string.h>

#include "extracted-c/aes_modes.h"
#include "extracted-c/bytes.h"
#include "extracted-c/hash.h"
#include "extracted-c/passphrase.h"
#include "lib/io.h"

#define NULL_TAG 0x05

/* The contents of object identifiers. */
#define OID(text)                                                                                  \
    { (const uint8_t *)(text), sizeof(text) - 1 }
#define RSADSI "\x2a\x86\x48\x86\xf7\x0d"
#define NIST_AES "\x60\x86\x48\x01\x65\x03\x04\x01"

static const hg_span PBES2 = OID(RSADSI "\x01\x05\x0d");
static const hg_span PBKDF2 = OID(RSADSI "\x01\x05\x0c");

typedef struct choice {
    hg_span oid;
    size_t value;
} choice;

/* The first of each list is the one that is written, and an empty row ends it. */
static const choice HMACS[] = {
    {OID(RSADSI "\x02\x09"), HASH_SHA256}, {OID(RSADSI "\x02\x0b"), HASH_SHA512}, {{NULL, 0}, 0}};
static const choice CIPHERS[] = {{OID(NIST_AES "\x2a"), 32},
                                 {OID(NIST_AES "\x16"), 24},
                                 {OID(NIST_AES "\x02"), 16},
                                 {{NULL, 0}, 0}};

_Static_assert(PASSPHRASE_ITERATIONS >> 15 != 0 && PASSPHRASE_ITERATIONS >> 23 == 0,
               "its INTEGER has three bytes");

/* Puts the head of a SEQUENCE before the bytes from `start` to `end`, and returns their new end. */
static size_t enclose(uint8_t *out, size_t start, size_t end) {
    uint8_t contents[HG_ENCRYPTED_PKCS8_MAX_BYTES];
    memcpy(contents, out + start, end - start);
    return start + hg_der_write(out + start, HG_DER_SEQUENCE, contents, end - start);
}

static size_t append(uint8_t *out, size_t at, uint8_t tag, hg_span contents) {
    return at + hg_der_write(out + at, tag, contents.bytes, contents.length);
}

static size_t write_algorithm(uint8_t *out, const Pbes2 *how, hg_span salt) {
    uint8_t iterations[3];
    store_be(iterations, sizeof iterations, how->iterations);
    const size_t derivation = append(out, 0, HG_DER_OID, PBES2);
    const size_t parameters = append(out, derivation, HG_DER_OID, PBKDF2);
    size_t at = append(out, parameters, HG_DER_OCTET_STRING, salt);
    const size_t hmac = append(out, at, HG_DER_INTEGER, (hg_span){iterations, sizeof iterations});
    at = append(out, hmac, HG_DER_OID, HMACS[0].oid);
    at = enclose(out, hmac, append(out, at, NULL_TAG, (hg_span){iterations, 0}));
    const size_t cipher = enclose(out, derivation, enclose(out, parameters, at));
    at = append(out, cipher, HG_DER_OID, CIPHERS[0].oid);
    at = append(out, at, HG_DER_OCTET_STRING, (hg_span){how->iv, sizeof how->iv});
    return enclose(out, 0, enclose(out, derivation, enclose(out, cipher, at)));
}

hg_error hg_encrypted_pkcs8_write(uint8_t out[HG_ENCRYPTED_PKCS8_MAX_BYTES], size_t *length,
                                  hg_span plain, hg_span passphrase) {
    uint8_t salt[PASSPHRASE_SALT_BYTES];
    Pbes2 how = {HMACS[0].value, PASSPHRASE_ITERATIONS, CIPHERS[0].value, {0}};
    if (!hg_io_random(salt, sizeof salt) || !hg_io_random(how.iv, sizeof how.iv)) {
        return HG_ERR_IO;
    }
    uint8_t cipher[HG_PKCS8_MAX_BYTES + AES_BLOCK_BYTES];
    size_t count = cbc_padded_bytes(plain.length);
    pbes2_encrypt(cipher, count, &how, passphrase.bytes, passphrase.length, salt, sizeof salt,
                  plain.bytes, plain.length);
    size_t at = write_algorithm(out, &how, (hg_span){salt, sizeof salt});
    *length = enclose(out, 0, append(out, at, HG_DER_OCTET_STRING, (hg_span){cipher, count}));
    return HG_OK;
}

static bool same(hg_span a, hg_span b) {
    return a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0;
}

/* Takes an AlgorithmIdentifier, and gives its identifier and all that follows that. */
static bool read_algorithm(hg_span *rest, hg_span *oid, hg_span *parameters) {
    return hg_der_read(rest, HG_DER_SEQUENCE, parameters) &&
           hg_der_read(parameters, HG_DER_OID, oid);
}

/* Takes the algorithm `wanted`, and gives the fields of the SEQUENCE that is its parameters. */
static bool read_named(hg_span *rest, hg_span wanted, hg_span *fields) {
    hg_span oid;
    hg_span parameters;
    return read_algorithm(rest, &oid, &parameters) && same(oid, wanted) &&
           hg_der_read(&parameters, HG_DER_SEQUENCE, fields) && parameters.length == 0;
}

/* Takes one of the algorithms in a list, which must be the last field. */
static bool read_choice(hg_span rest, const choice *list, size_t *value, hg_span *parameters) {
    hg_span oid;
    if (!read_algorithm(&rest, &oid, parameters) || rest.length != 0) {
        return false;
    }
    while (list->oid.length > 0 && !same(oid, list->oid)) {
        list++;
    }
    *value = list->value;
    return list->oid.length > 0;
}

/* Takes an INTEGER from 1 to `most`, or leaves `rest` as it is. */
static bool read_count(hg_span *rest, uint32_t most, uint32_t *count) {
    hg_span after = *rest;
    hg_span digits;
    if (!hg_der_read(&after, HG_DER_INTEGER, &digits) || digits.length == 0 || digits.length > 4 ||
        digits.bytes[0] >= 0x80) {
        return false;
    }
    uint64_t value = load_be(digits.bytes, digits.length);
    if (value == 0 || value > most) {
        return false;
    }
    *count = (uint32_t)value;
    *rest = after;
    return true;
}

static bool read_parameters(Pbes2 *how, hg_span *salt, hg_span *rest) {
    hg_span scheme;
    hg_span derivation;
    hg_span parameters;
    hg_span iv;
    if (!read_named(rest, PBES2, &scheme) || !read_named(&scheme, PBKDF2, &derivation) ||
        !read_choice(scheme, CIPHERS, &how->key_bytes, &parameters) ||
        !hg_der_read(&parameters, HG_DER_OCTET_STRING, &iv) || iv.length != sizeof how->iv ||
        parameters.length != 0 || !hg_der_read(&derivation, HG_DER_OCTET_STRING, salt) ||
        !read_count(&derivation, PASSPHRASE_MAX_ITERATIONS, &how->iterations)) {
        return false;
    }
    memcpy(how->iv, iv.bytes, iv.length);
    uint32_t key_bytes = 0;
    if (read_count(&derivation, AES_MAX_KEY_BYTES, &key_bytes) && key_bytes != how->key_bytes) {
        return false;
    }
    static const uint8_t null[] = {NULL_TAG, 0};
    return read_choice(derivation, HMACS, &how->row, &parameters) &&
           (parameters.length == 0 || same(parameters, (hg_span){null, sizeof null}));
}

hg_error hg_encrypted_pkcs8_read(uint8_t plain[HG_PEM_MAX_CONTENTS], size_t *length, hg_span der,
                                 hg_span passphrase) {
    Pbes2 how;
    hg_span fields;
    hg_span salt;
    hg_span cipher;
    if (!hg_der_read(&der, HG_DER_SEQUENCE, &fields) || der.length != 0) {
        return HG_ERR_KEY_MALFORMED;
    }
    if (!read_parameters(&how, &salt, &fields)) {
        return HG_ERR_KEY_CIPHER;
    }
    if (!hg_der_read(&fields, HG_DER_OCTET_STRING, &cipher) || fields.length != 0 ||
        cipher.length == 0 || cipher.length % AES_BLOCK_BYTES != 0 ||
        cipher.length > HG_PEM_MAX_CONTENTS) {
        return HG_ERR_KEY_MALFORMED;
    }
    size_t padding = pbes2_decrypt(plain, cipher.length, &how, passphrase.bytes, passphrase.length,
                                   salt.bytes, salt.length, cipher.bytes, cipher.length);
    *length = cipher.length - padding;
    return padding > 0 ? HG_OK : HG_ERR_PASSPHRASE;
}
