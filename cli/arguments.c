#include "cli/platform.h"

#include "cli/arguments.h"

#include <inttypes.h>
#include <string.h>

static const struct {
    const char *name;
    const char *value; /* NULL if it takes none */
    const char *help;
} OPTIONS[OPT_COUNT] = {
    [OPT_ALG] = {"--alg", "NAME", "the algorithm; see `hashgrove list`"},
    [OPT_SEED_FILE] = {"--seed-file", "F", "take the raw seed from F, not from the system"},
    [OPT_OUTPUT] = {"-o", "OUT", "write to OUT; - is standard output"},
    [OPT_SIG] = {"--sig", "SIG", "read the signature from SIG, not from FILE.sig"},
    [OPT_PUB] = {"--pub", "PUB", "the public key that a signature belongs to"},
    [OPT_FORMAT] = {"--format", "FORMAT", "raw, der, pem or c"},
    [OPT_PRIVATE] = {"--private", NULL, "the private key; refused for a stateful one"},
    [OPT_TO] = {"--to", "INDEX", "the next index to sign at"},
    [OPT_INDICES] = {"--count", "N", "how many indices the new key takes"},
    [OPT_WITNESS] = {"--witness", "PATH", "a second record of the range, kept out of backups"},
    [OPT_ENCRYPT] = {"--encrypt", NULL, "ask on the terminal for a new passphrase"},
    [OPT_PASSPHRASE_FILE] = {"--passphrase-file", "F",
                             "the key's passphrase is the first line of F"},
    [OPT_PASSPHRASE_FD] = {"--passphrase-fd", "N", "the same, from descriptor N"},
    [OPT_NEW_PASSPHRASE_FILE] = {"--encrypt-with", "F",
                                 "the new passphrase is the first line of F"},
    [OPT_INDEX] = {"--index", "N", "sign at N or fail, giving up the indices before it"},
    [OPT_BDS] = {"--bds", NULL, "use little memory: BDS traversal, and KEY.bds for KEY.cache"},
    [OPT_DETERMINISTIC] = {"--deterministic", NULL, "sign with no fresh randomness, as K2SN does"},
    [OPT_CONTEXT] = {"--context", "TEXT", "a context of up to 255 bytes; SLH-DSA only"},
    [OPT_PREHASH] = {"--prehash", "HASH", "a hash of FILE, such as SHA2-256; SLH-DSA only"},
    [OPT_DIGEST] = {"--digest", NULL, "FILE holds that hash, as raw bytes; SLH-DSA only"},
    [OPT_JSON] = {"--json", NULL, "report in JSON"},
    [OPT_THREADS] = {"--threads", "N", "threads for long work; 0, the default, is all cores"},
    [OPT_BACKEND] = {"--backend", "NAME", "portable, avx2, shani or auto"},
    [OPT_ALLOW_BROKEN] = {"--allow-broken", NULL, "allow a forgeable algorithm"},
    [OPT_QUIET] = {"--quiet", NULL, "no progress, notices or lines of success"},
    [OPT_HELP] = {"--help", NULL, "show help"},
};

static bool allowed(unsigned own, size_t option) {
    return option >= OPT_THREADS || (own & WITH(option)) != 0;
}

void hg_cli_print_options(unsigned own) {
    for (size_t k = 0; k < OPT_COUNT; k++) {
        if (allowed(own, k)) {
            int width = 20 - (int)strlen(OPTIONS[k].name);
            printf("  %s %-*s%s\n", OPTIONS[k].name, width,
                   OPTIONS[k].value != NULL ? OPTIONS[k].value : "", OPTIONS[k].help);
        }
    }
}

/* Takes the option at `*cursor`, and its value from after an equals sign or from the next word. */
static int take_option(cli_arguments *arguments, const cli_command *command, char ***cursor) {
    const char *word = strcmp(**cursor, "-h") == 0 ? "--help" : **cursor;
    size_t length = strcspn(word, "=");
    size_t k = 0;
    while (k < OPT_COUNT &&
           (strlen(OPTIONS[k].name) != length || strncmp(OPTIONS[k].name, word, length) != 0)) {
        k++;
    }
    if (k == OPT_COUNT || !allowed(command->options, k)) {
        return CLI_FAIL("%s has no option %s; see `hashgrove %s --help`", command->name, word,
                        command->name);
    }
    if (arguments->value[k] != NULL) {
        return CLI_FAIL("%s is given twice; give it once", OPTIONS[k].name);
    }
    if (OPTIONS[k].value == NULL) {
        arguments->value[k] = "";
        return word[length] == '\0' ? CLI_OK
                                    : CLI_FAIL("%s takes no value; give it alone", OPTIONS[k].name);
    }
    arguments->value[k] = word[length] == '=' ? word + length + 1 : *++*cursor;
    if (arguments->value[k] == NULL) {
        return CLI_FAIL("%s lacks its value; write %s %s", word, word, OPTIONS[k].value);
    }
    return CLI_OK;
}

int hg_cli_number(uint64_t *number, const cli_arguments *arguments, cli_option option,
                  uint64_t most) {
    const char *text = arguments->value[option];
    bool valid = *text != '\0';
    *number = 0;
    for (const char *c = text; valid && *c != '\0'; c++) {
        uint64_t digit = (uint64_t)(*c - '0');
        valid = digit <= 9 && *number <= (most - digit) / 10;
        *number = 10 * *number + digit;
    }
    if (!valid) {
        return CLI_FAIL("%s cannot be '%s'; give a decimal number from 0 to %" PRIu64,
                        OPTIONS[option].name, text, most);
    }
    return CLI_OK;
}

static int select_backend(const char *name) {
    hg_error error = hg_backend_select(name);
    if (error == HG_ERR_UNSUPPORTED) {
        return CLI_FAIL("this build or processor lacks the %s back end; choose portable", name);
    }
    if (error != HG_OK) {
        return CLI_FAIL("unknown back end '%s'; choose portable, avx2, shani or auto", name);
    }
    return CLI_OK;
}

static int apply_options(cli_arguments *arguments) {
    uint64_t threads = 0;
    if (arguments->value[OPT_THREADS] != NULL &&
        hg_cli_number(&threads, arguments, OPT_THREADS, UINT32_MAX) != CLI_OK) {
        return CLI_FAILED;
    }
    arguments->options.threads = (uint32_t)threads;
    arguments->options.flags = (arguments->value[OPT_ALLOW_BROKEN] ? HG_ALLOW_BROKEN : 0) |
                               (arguments->value[OPT_DETERMINISTIC] ? HG_DETERMINISTIC : 0) |
                               (arguments->value[OPT_DIGEST] ? HG_DIGEST : 0) |
                               (arguments->value[OPT_BDS] ? HG_BDS : 0) | HG_READ_AHEAD;
    const char *context = arguments->value[OPT_CONTEXT];
    arguments->options.context = (const uint8_t *)context;
    arguments->options.context_length = context != NULL ? strlen(context) : 0;
    arguments->options.prehash = arguments->value[OPT_PREHASH];
    return arguments->value[OPT_BACKEND] ? select_backend(arguments->value[OPT_BACKEND]) : CLI_OK;
}

int hg_cli_parse(cli_arguments *arguments, const cli_command *command, char **words) {
    *arguments = (cli_arguments){.operands = words, .options = HG_OPTIONS_INIT};
    bool options_ended = false;
    for (char **cursor = words; *cursor != NULL; cursor++) {
        if (options_ended || (*cursor)[0] != '-' || (*cursor)[1] == '\0') {
            words[arguments->count++] = *cursor;
        } else if (strcmp(*cursor, "--") == 0) {
            options_ended = true;
        } else if (take_option(arguments, command, &cursor) != CLI_OK) {
            return CLI_FAILED;
        }
    }
    if (arguments->value[OPT_HELP] != NULL) {
        return CLI_OK;
    }
    if (arguments->count < command->least || arguments->count > command->most) {
        return CLI_FAIL("too %s arguments; write hashgrove %s %s",
                        arguments->count < command->least ? "few" : "many", command->name,
                        command->synopsis);
    }
    return apply_options(arguments);
}

bool hg_cli_is_family(const char *name) {
    hg_alg unused;
    return hg_alg_of_public_key(&unused, name, NULL, 0) != HG_ERR_UNKNOWN_ALGORITHM;
}

/* Whether a name is that of an algorithm, and then a plus sign. */
static bool has_levels(const char *name) {
    char top[64] = {0};
    const size_t length = strcspn(name, "+");
    if (name[length] == '\0' || length >= sizeof top) {
        return false;
    }
    hg_alg unused;
    return hg_alg_find(&unused, memcpy(top, name, length)) == HG_OK;
}

int hg_cli_find_alg(hg_alg *alg, const char *name) {
    hg_error error = hg_alg_find(alg, name);
    if (error != HG_OK && hg_cli_is_family(name)) {
        return CLI_FAIL("%s is a family of algorithms; `hashgrove list` names its sets", name);
    }
    if (error != HG_OK && has_levels(name)) {
        return CLI_FAIL("cannot use %s: %s; only HSS has levels, at most 8, spelled as in %s", name,
                        hg_error_message(error), CLI_HSS_EXAMPLE);
    }
    return error == HG_OK ? CLI_OK : CLI_FAIL_WITH(error, "use", name);
}

bool hg_cli_is_open(const hg_alg *alg) {
    return strstr(hg_alg_name(alg), "+ANY") != NULL;
}

int hg_cli_find_whole_alg(hg_alg *alg, const char *name) {
    int status = hg_cli_find_alg(alg, name);
    if (status == CLI_OK && hg_cli_is_open(alg)) {
        return CLI_FAIL("%s serves only to verify; name every level, as in %s", hg_alg_name(alg),
                        CLI_HSS_EXAMPLE);
    }
    return status;
}

static int check_message_options(const hg_options *options) {
    if (options->context_length > HG_MAX_CONTEXT_BYTES) {
        return CLI_FAIL("the context has %zu bytes; give at most %d", options->context_length,
                        HG_MAX_CONTEXT_BYTES);
    }
    if (options->prehash != NULL && hg_prehash_bytes(options->prehash) == 0) {
        return CLI_FAIL(
            "unknown pre-hash '%s'; choose SHA2-N or SHA3-N with N one of 224, 256, 384 "
            "and 512, SHA2-512/224, SHA2-512/256, SHAKE-128 or SHAKE-256",
            options->prehash);
    }
    if ((options->flags & HG_DIGEST) && options->prehash == NULL) {
        return CLI_FAIL("--digest needs the name of its hash; give --prehash HASH");
    }
    return CLI_OK;
}

int hg_cli_wrong_digest(const cli_arguments *arguments, const char *path) {
    const char *name = arguments->options.prehash;
    return CLI_FAIL("%s is no digest of %s; give exactly %zu raw bytes, or leave --digest out",
                    path, name, hg_prehash_bytes(name));
}

int hg_cli_admit(const cli_arguments *arguments, const hg_alg *alg) {
    if (!hg_alg_is_stateful(alg) && arguments->value[OPT_INDEX] != NULL) {
        return CLI_FAIL("%s is stateless, and has no index; leave --index out", hg_alg_name(alg));
    }
    if (!hg_alg_is_stateful(alg) && arguments->value[OPT_BDS] != NULL) {
        return CLI_FAIL("%s is stateless, and keeps no tree; leave --bds out", hg_alg_name(alg));
    }
    for (size_t k = OPT_CONTEXT; !hg_alg_has_context(alg) && k <= OPT_DIGEST; k++) {
        if (arguments->value[k] != NULL) {
            return CLI_FAIL("%s has no use for %s; leave it out", hg_alg_name(alg),
                            OPTIONS[k].name);
        }
    }
    if (hg_alg_status(alg) == HG_STATUS_BROKEN && !(arguments->options.flags & HG_ALLOW_BROKEN)) {
        return CLI_FAIL_WITH(HG_ERR_BROKEN_ALGORITHM, "use", hg_alg_name(alg));
    }
    return check_message_options(&arguments->options);
}
