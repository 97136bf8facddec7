#include "cli/platform.h"

#include "cli/keys.h"

#include <string.h>

static hg_error add_fingerprint(cli_public_key *key) {
    uint8_t bytes[HG_FINGERPRINT_BYTES];
    size_t length = 0;
    hg_error error =
        hg_public_key_fingerprint(&key->alg, key->raw, key->length, bytes, sizeof bytes, &length);
    for (size_t k = 0; error == HG_OK && k < length; k++) {
        (void)snprintf(key->fingerprint + 2 * k, 3, "%02x", (unsigned)bytes[k]);
    }
    return error;
}

hg_error hg_cli_public_key_of(cli_public_key *public_key, const hg_key *key) {
    public_key->alg = *hg_key_alg(key);
    hg_error error =
        hg_key_public(key, public_key->raw, sizeof public_key->raw, &public_key->length);
    return error == HG_OK ? add_fingerprint(public_key) : error;
}

int hg_cli_key_open(hg_key **key, cli_public_key *public_key, hg_range *range, const char *path) {
    *key = NULL;
    *range = (hg_range){0, 0};
    if (hg_cli_is_dash(path)) {
        return CLI_FAIL("a private key cannot come from standard input; give its path");
    }
    hg_error error = hg_key_open(key, path, NULL);
    if (error == HG_OK) {
        error = hg_cli_public_key_of(public_key, *key);
    }
    if (error == HG_OK && hg_alg_is_stateful(&public_key->alg)) {
        error = hg_key_range(*key, range);
    }
    return error == HG_OK ? CLI_OK : CLI_FAIL_WITH(error, "open", path);
}

hg_error hg_cli_public_key_decode(cli_public_key *key, const cli_bytes *file) {
    if (file->length > CLI_SMALL_BYTES) {
        return HG_ERR_PUBLIC_KEY;
    }
    hg_error error = hg_public_key_decode(&key->alg, file->data, file->length, key->raw,
                                          sizeof key->raw, &key->length);
    return error == HG_OK ? add_fingerprint(key) : error;
}

static int interpret(cli_public_key *key, const cli_bytes *file, const char *path,
                     const hg_alg *alg) {
    if (hg_file_identify(file->data, file->length) == HG_FILE_KEY) {
        return CLI_FAIL("%s is a private key; give its .pub file", path);
    }
    hg_error error = hg_cli_public_key_decode(key, file);
    if (error == HG_ERR_PUBLIC_KEY && alg != NULL && file->length <= sizeof key->raw) {
        key->alg = *alg;
        key->length = file->length;
        memcpy(key->raw, file->data, file->length);
        error = add_fingerprint(key);
    }
    if (error == HG_ERR_PUBLIC_KEY) {
        return CLI_FAIL("%s is not a valid public key; give the .pub file that keygen wrote, or "
                        "verify with a raw key and its own --alg",
                        path);
    }
    if (error != HG_OK) {
        return CLI_FAIL_WITH(error, "use", path);
    }
    if (alg != NULL && strcmp(hg_alg_name(alg), hg_alg_name(&key->alg)) != 0) {
        return CLI_FAIL("%s is a key of %s, not of %s; check the file, or leave --alg out", path,
                        hg_alg_name(&key->alg), hg_alg_name(alg));
    }
    return CLI_OK;
}

int hg_cli_public_key_load(cli_public_key *public_key, const char *path, const hg_alg *alg) {
    cli_bytes file;
    int status = hg_cli_load(&file, path, CLI_SMALL_BYTES);
    if (status == CLI_OK) {
        status = interpret(public_key, &file, path, alg);
    }
    hg_cli_discard(&file);
    return status;
}

int hg_cli_public_key_encode(cli_bytes *encoded, const cli_public_key *key, hg_format format) {
    *encoded = (cli_bytes){0};
    size_t needed = 0;
    hg_error error =
        hg_public_key_encode(&key->alg, key->raw, key->length, format, NULL, 0, &needed);
    if (error == HG_ERR_BUFFER) {
        encoded->data = hg_cli_allocate(needed, 1);
        error = hg_public_key_encode(&key->alg, key->raw, key->length, format, encoded->data,
                                     needed, &encoded->length);
    }
    return error == HG_OK ? CLI_OK : CLI_FAIL_WITH(error, "encode", "the public key");
}

hg_error hg_cli_signature_form(const hg_alg *alg, const cli_bytes *signature, uint64_t *index) {
    if (hg_alg_is_stateful(alg)) {
        return hg_signature_index(alg, signature->data, signature->length, index);
    }
    return signature->length == hg_alg_signature_bytes(alg) ? HG_OK : HG_ERR_INVALID_SIGNATURE;
}

const char *hg_cli_key_material(const cli_bytes *file) {
    hg_file_kind kind = hg_file_identify(file->data, file->length);
    if (kind != HG_FILE_OTHER) {
        return kind == HG_FILE_CACHE ? "a key's cache" : "a private key";
    }
    cli_public_key key;
    return hg_cli_public_key_decode(&key, file) != HG_ERR_PUBLIC_KEY ? "a public key" : NULL;
}
