/* Public keys in files: SEQUENCE { UTF8String name, OCTET STRING raw key }, as DER or PEM. */
#include <string.h>

#include "extracted-c/keyfile.h"
#include "lib/alg.h"
#include "lib/arguments.h"
#include "lib/der.h"
#include "lib/pem.h"

#define LABEL "HASHGROVE PUBLIC KEY"
#define MAX_DER_BYTES (3 * HG_DER_HEAD_BYTES + HG_MAX_NAME_BYTES + HG_MAX_PUBLIC_KEY_BYTES)

_Static_assert(MAX_DER_BYTES <= HG_PEM_MAX_CONTENTS, "every key fits a block");
_Static_assert(HG_FINGERPRINT_BYTES == KEYFILE_HASH_BYTES, "the header has the length right");

static hg_error check(hg_alg_info *info, const hg_alg *alg, const uint8_t *key, size_t length) {
    if (!hg_alg_unpack(info, alg) || !hg_buffer_valid(key, length)) {
        return HG_ERR_ARGUMENT;
    }
    return hg_alg_has_public_key(info, key, length) ? HG_OK : HG_ERR_PUBLIC_KEY;
}

static size_t write_der(uint8_t der[MAX_DER_BYTES], const hg_alg_info *info, const uint8_t *key) {
    uint8_t fields[MAX_DER_BYTES];
    size_t count =
        hg_der_write(fields, HG_DER_UTF8_STRING, (const uint8_t *)info->name, strlen(info->name));
    count += hg_der_write(fields + count, HG_DER_OCTET_STRING, key, info->public_key_bytes);
    return hg_der_write(der, HG_DER_SEQUENCE, fields, count);
}

static bool read_der(hg_span der, hg_span *name, hg_span *key) {
    hg_span fields;
    return hg_der_read(&der, HG_DER_SEQUENCE, &fields) && der.length == 0 &&
           hg_der_read(&fields, HG_DER_UTF8_STRING, name) &&
           hg_der_read(&fields, HG_DER_OCTET_STRING, key) && fields.length == 0;
}

hg_error hg_public_key_encode(const hg_alg *alg, const uint8_t *public_key,
                              size_t public_key_length, hg_format format, uint8_t *out,
                              size_t capacity, size_t *length) {
    hg_alg_info info;
    hg_error error = check(&info, alg, public_key, public_key_length);
    if (error != HG_OK) {
        return error;
    }
    uint8_t der[MAX_DER_BYTES];
    uint8_t pem[HG_PEM_MAX_TEXT];
    size_t der_length = write_der(der, &info, public_key);
    switch (format) {
    case HG_FORMAT_RAW:
        return hg_output_copy(out, capacity, length, public_key, public_key_length);
    case HG_FORMAT_DER:
        return hg_output_copy(out, capacity, length, der, der_length);
    case HG_FORMAT_PEM:
        return hg_output_copy(out, capacity, length, pem,
                              hg_pem_write(pem, LABEL, der, der_length));
    }
    return HG_ERR_ARGUMENT;
}

hg_error hg_public_key_decode(hg_alg *alg, const uint8_t *encoded, size_t encoded_length,
                              uint8_t *public_key, size_t capacity, size_t *length) {
    if (alg == NULL || !hg_buffer_valid(encoded, encoded_length)) {
        return HG_ERR_ARGUMENT;
    }
    hg_span input = {encoded, encoded_length};
    hg_span name;
    hg_span key;
    uint8_t der[HG_PEM_MAX_CONTENTS];
    size_t der_length = 0;
    if (!read_der(input, &name, &key) && !(hg_pem_read(der, &der_length, LABEL, input) &&
                                           read_der((hg_span){der, der_length}, &name, &key))) {
        return HG_ERR_PUBLIC_KEY;
    }
    hg_alg found;
    if (!hg_alg_find_stored(&found, name.bytes, name.length)) {
        return HG_ERR_UNKNOWN_ALGORITHM;
    }
    hg_error error = hg_public_key_encode(&found, key.bytes, key.length, HG_FORMAT_RAW, public_key,
                                          capacity, length);
    if (error == HG_OK) {
        *alg = found;
    }
    return error;
}

hg_error hg_public_key_fingerprint(const hg_alg *alg, const uint8_t *public_key,
                                   size_t public_key_length, uint8_t *out, size_t capacity,
                                   size_t *length) {
    hg_alg_info info;
    hg_error error = check(&info, alg, public_key, public_key_length);
    if (error != HG_OK) {
        return error;
    }
    uint8_t fingerprint[HG_FINGERPRINT_BYTES];
    key_fingerprint(fingerprint, (const uint8_t *)info.name, strlen(info.name) + 1, public_key,
                    public_key_length);
    return hg_output_copy(out, capacity, length, fingerprint, sizeof fingerprint);
}
