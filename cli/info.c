/* hashgrove info */
#include "cli/platform.h"

#include <inttypes.h>

#include "cli/arguments.h"
#include "cli/key_facts.h"
#include "cli/signature.h"

/* What is known of a file. A pointer is NULL for what does not apply to its kind. */
typedef struct facts {
    const char *kind;
    const hg_alg *alg;
    const char *fingerprint;
    const hg_range *range;
    const cli_form *form;
    hg_key *key;
} facts;

static void print_field(bool json, const char *name, const char *value) {
    if (json) {
        printf(",\n  \"%s\": ", name);
        hg_cli_json_string(value);
    } else {
        hg_cli_line(stdout, "%-16s %s", name, value);
    }
}

static void print_number(bool json, const char *name, uint64_t value) {
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%" PRIu64, value);
    print_field(json, name, digits);
}

static int print_facts(const cli_arguments *arguments, const facts *known) {
    bool json = arguments->value[OPT_JSON] != NULL;
    if (json) {
        printf("{\n  \"file\": ");
        hg_cli_json_string(arguments->operands[0]);
    }
    print_field(json, "kind", known->kind);
    print_field(json, "algorithm", hg_alg_name(known->alg));
    print_field(json, "status", hg_cli_status_name(known->alg));
    if (known->fingerprint != NULL) {
        print_field(json, "fingerprint", known->fingerprint);
    }
    bool stateful = hg_alg_is_stateful(known->alg);
    if (known->range != NULL && stateful) {
        print_number(json, "next", known->range->next);
        print_number(json, "end", known->range->end);
        print_number(json, "signatures_left", known->range->end - known->range->next);
    }
    if (known->key != NULL) {
        hg_cli_key_facts(known->key, json, print_field);
    }
    if (known->form != NULL && known->form->has_index) {
        print_number(json, "index", known->form->index);
    }
    if (known->form != NULL) {
        print_field(json, "verified", "not checked");
    }
    if (json || hg_alg_notice(known->alg)[0] != '\0') {
        print_field(json, "notice", hg_alg_notice(known->alg));
    }
    if (json) {
        puts("\n}");
    }
    return CLI_OK;
}

static int describe_private_key(const cli_arguments *arguments) {
    hg_key *key = NULL;
    cli_public_key public_key;
    hg_range range;
    int status = hg_cli_key_open(&key, &public_key, &range, arguments, NEED_PUBLIC);
    const facts known = {"private key", &public_key.alg, public_key.fingerprint, &range, NULL, key};
    if (status == CLI_OK) {
        status = print_facts(arguments, &known);
        hg_cli_key_warn(key, arguments->operands[0]);
    }
    hg_key_close(key);
    return status;
}

static int describe_signature_under_key(const cli_arguments *arguments, cli_bytes *file) {
    cli_public_key key;
    cli_form form;
    if (hg_cli_public_key_load(&key, arguments->value[OPT_PUB], NULL) != CLI_OK) {
        return CLI_FAILED;
    }
    hg_cli_certificate_notice(arguments, &key, arguments->value[OPT_PUB]);
    hg_cli_signature_decode(file, &key.alg);
    if (hg_cli_signature_mixed_up(&key.alg, file, arguments->operands[0])) {
        return CLI_INVALID;
    }
    if (hg_cli_signature_form(&form, &key.alg, file) != HG_OK) {
        char cause[CLI_CAUSE_BYTES];
        hg_cli_signature_misfit(cause, &key, file);
        hg_cli_warn("%s is not a well-formed signature: it %s", arguments->operands[0], cause);
        return CLI_INVALID;
    }
    return print_facts(arguments,
                       &(facts){"signature", &form.alg, key.fingerprint, NULL, &form, NULL});
}

static int describe_bare_signature(const cli_arguments *arguments, cli_bytes *file) {
    cli_form form;
    hg_cli_signature_decode(file, NULL);
    size_t matches = hg_cli_signature_guess(&form, file);
    if (matches > 1) {
        return CLI_FAIL("%s has the length of a signature of several algorithms, %s among them; "
                        "name its key with --pub",
                        arguments->operands[0], hg_alg_name(&form.alg));
    }
    if (matches == 0 && hg_cli_public_key_damaged(file, arguments->operands[0])) {
        return CLI_FAILED;
    }
    if (matches == 0) {
        return CLI_FAIL("%s is not recognised as a key or a signature; check the file, or name a "
                        "signature's key with --pub",
                        arguments->operands[0]);
    }
    return print_facts(arguments, &(facts){"signature", &form.alg, NULL, NULL, &form, NULL});
}

static int describe(const cli_arguments *arguments, cli_bytes *file) {
    const char *path = arguments->operands[0];
    const char *material = hg_cli_key_material(file);
    if (material == NULL) {
        return arguments->value[OPT_PUB] != NULL ? describe_signature_under_key(arguments, file)
                                                 : describe_bare_signature(arguments, file);
    }
    if (arguments->value[OPT_PUB] != NULL) {
        return CLI_FAIL("%s is %s, and --pub is for a signature; leave it out", path, material);
    }
    hg_file_kind kind = hg_file_identify(file->data, file->length);
    if (kind == HG_FILE_KEY) {
        return describe_private_key(arguments);
    }
    if (kind != HG_FILE_OTHER) {
        return CLI_FAIL("%s is %s; give the key itself", path, material);
    }
    cli_public_key key;
    hg_error error = hg_cli_public_key_decode(&key, file);
    if (error == HG_ERR_PUBLIC_KEY && hg_cli_public_key_damaged(file, path)) {
        return CLI_FAILED;
    }
    if (error != HG_OK) {
        return CLI_FAIL_WITH(error, "use", path);
    }
    hg_cli_certificate_notice(arguments, &key, path);
    const char *what = key.in_certificate ? "certificate" : "public key";
    return print_facts(arguments, &(facts){what, &key.alg, key.fingerprint, NULL, NULL, NULL});
}

int hg_cli_info(const cli_arguments *arguments) {
    cli_bytes file;
    int status = hg_cli_load(&file, arguments->operands[0], CLI_SMALL_BYTES);
    if (status == CLI_OK) {
        status = describe(arguments, &file);
    }
    hg_cli_discard(&file);
    return status;
}
