/* hashgrove export */
#include "cli/platform.h"

#include <string.h>

#include "cli/arguments.h"
#include "cli/claims.h"
#include "cli/keys.h"
#include "cli/output.h"

typedef struct format {
    const char *name;
    hg_format encoding;
    bool binary;
    bool as_c;
} format;

static const format FORMATS[] = {
    {"raw", HG_FORMAT_RAW, true, false},
    {"der", HG_FORMAT_DER, true, false},
    {"pem", HG_FORMAT_PEM, false, false},
    {"c", HG_FORMAT_RAW, false, true},
};

static const format *find_format(const char *name) {
    for (size_t k = 0; name != NULL && k < sizeof FORMATS / sizeof *FORMATS; k++) {
        if (strcmp(name, FORMATS[k].name) == 0) {
            return &FORMATS[k];
        }
    }
    return NULL;
}

static int read_either_key(cli_public_key *public_key, const cli_arguments *arguments) {
    const char *path = arguments->operands[0];
    cli_bytes file;
    int status = hg_cli_load(&file, path, CLI_SMALL_BYTES);
    bool is_private = hg_file_identify(file.data, file.length) == HG_FILE_KEY;
    if (status == CLI_OK && is_private) {
        hg_key *key = NULL;
        hg_range range;
        status = hg_cli_key_open(&key, public_key, &range, path);
        hg_key_close(key);
    } else if (status == CLI_OK) {
        hg_error error = hg_cli_public_key_decode(public_key, &file);
        status = error == HG_OK ? CLI_OK : CLI_FAIL_WITH(error, "export", path);
    }
    hg_cli_discard(&file);
    if (status == CLI_OK && arguments->value[OPT_PRIVATE] != NULL) {
        return CLI_FAIL("%s is %s; leave --private out", path,
                        is_private ? "stateful, and a copy would sign twice at one index"
                                   : "a public key");
    }
    return status;
}

static void encode_as_c(cli_bytes *text, const cli_public_key *key) {
    /* The fixed text, the name and the fingerprint take well under 1024 bytes. */
    size_t capacity = 1024 + 12 * key->length;
    char *c = hg_cli_allocate(capacity, 1);
    int used = snprintf(c, capacity,
                        "/* %s public key\n * %s */\n"
                        "static const unsigned char hashgrove_public_key[%zu] = {",
                        hg_alg_name(&key->alg), key->fingerprint, key->length);
    for (size_t k = 0; k < key->length; k++) {
        used += snprintf(c + used, capacity - (size_t)used, "%s0x%02x,",
                         k % 12 == 0 ? "\n    " : " ", (unsigned)key->raw[k]);
    }
    used += snprintf(c + used, capacity - (size_t)used, "\n};\n");
    *text = (cli_bytes){(uint8_t *)c, (size_t)used};
}

int hg_cli_export(const cli_arguments *arguments) {
    const format *chosen = find_format(arguments->value[OPT_FORMAT]);
    if (chosen == NULL) {
        return CLI_FAIL("export needs a known format; give --format raw, der, pem or c");
    }
    const char *path = arguments->value[OPT_OUTPUT] != NULL ? arguments->value[OPT_OUTPUT] : "-";
    const cli_claim claims[] = {{arguments->operands[0], false}, {path, true}};
    cli_public_key key;
    if (read_either_key(&key, arguments) != CLI_OK || hg_cli_check_claims(claims, 2) != CLI_OK) {
        return CLI_FAILED;
    }
    cli_bytes encoded;
    cli_output output = {.path = path, .replace = REPLACE_PUBLIC_KEY_TOO, .binary = chosen->binary};
    int status = CLI_OK;
    if (chosen->as_c) {
        encode_as_c(&encoded, &key);
    } else {
        status = hg_cli_public_key_encode(&encoded, &key, chosen->encoding);
    }
    if (status == CLI_OK) {
        status = hg_cli_output_write(&output, encoded.data, encoded.length);
    }
    hg_cli_discard(&encoded);
    return status;
}
