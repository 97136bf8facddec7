/* hashgrove keygen */
#include "cli/platform.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/keys.h"
#include "cli/output.h"
#include "cli/progress.h"

/* More than any public key takes as PEM. */
#define PEM_BYTES 4096

static bool exists(const char *path) {
    struct stat entry;
    return lstat(path, &entry) == 0;
}

static int load_seed(cli_bytes *seed, const char *path, const hg_alg *alg) {
    size_t needed = hg_alg_seed_bytes(alg);
    int status = hg_cli_load(seed, path, needed);
    if (status == CLI_OK && seed->length != needed) {
        return CLI_FAIL("%s is no seed for %s; give a file of exactly %zu raw bytes", path,
                        hg_alg_name(alg), needed);
    }
    return status;
}

static int write_public_key(cli_public_key *public_key, const hg_key *key, const char *path) {
    hg_error error = hg_cli_public_key_of(public_key, key);
    if (error != HG_OK) {
        return CLI_FAIL_WITH(error, "create", path);
    }
    cli_bytes pem;
    cli_output output = {.path = path, .replace = REPLACE_NOTHING};
    int status = hg_cli_public_key_encode(&pem, public_key, HG_FORMAT_PEM);
    if (status == CLI_OK) {
        status = hg_cli_output_write(&output, pem.data, pem.length);
    }
    hg_cli_discard(&pem);
    return status;
}

/* Makes the key and its public key file, or neither. */
static int make_files(cli_public_key *public_key, const cli_arguments *arguments, const hg_alg *alg,
                      const cli_bytes *seed, const char *public_path) {
    const char *path = arguments->operands[0];
    char *cache = hg_cli_join(path, ".cache");
    bool had_cache = exists(cache);
    cli_progress progress;
    hg_options options = hg_cli_progress_start(&progress, "making the key", arguments);
    hg_key *key = NULL;

    hg_cli_hold_signals();
    hg_error error = hg_key_create(&key, path, alg, seed->data, seed->length, &options);
    hg_cli_progress_end(&progress);
    int status = error == HG_OK ? write_public_key(public_key, key, public_path)
                                : CLI_FAIL_WITH(error, "create", path);
    if (error == HG_OK && status != CLI_OK) {
        (void)unlink(path);
        if (!had_cache) {
            (void)unlink(cache);
        }
    }
    hg_key_close(key);
    free(cache);
    hg_cli_release_signals();
    return status;
}

static void report(const cli_arguments *arguments, const cli_public_key *key) {
    if (arguments->value[OPT_SEED_FILE] != NULL && hg_alg_is_stateful(&key->alg)) {
        hg_cli_warn(
            "warning: two stateful keys from one seed sign twice at each index, which gives "
            "both away; never use this seed again");
    }
    if (arguments->value[OPT_QUIET] != NULL) {
        return;
    }
    const char *path = arguments->operands[0];
    if (hg_alg_notice(&key->alg)[0] != '\0') {
        hg_cli_warn("%s: %s", hg_alg_name(&key->alg), hg_alg_notice(&key->alg));
    }
    char supply[40] = "stateless";
    if (hg_alg_is_stateful(&key->alg)) {
        (void)snprintf(supply, sizeof supply, "%" PRIu64 " signatures",
                       hg_alg_max_signatures(&key->alg));
    }
    hg_cli_line(stdout, "made %s and %s.pub (%s, %s, %s back end)", path, path,
                hg_alg_name(&key->alg), supply, hg_alg_backend(&key->alg));
    hg_cli_line(stdout, "fingerprint %s", key->fingerprint);
}

/* Refuses, before the long work, a name that is taken or cannot be written. */
static int check_paths(const char *path, const char *public_path) {
    if (hg_cli_is_dash(path)) {
        return CLI_FAIL("a private key cannot go to standard output; give a path");
    }
    if (exists(path)) {
        return CLI_FAIL_WITH(HG_ERR_EXISTS, "create", path);
    }
    cli_output trial = {.path = public_path, .replace = REPLACE_NOTHING};
    int status = hg_cli_output_prepare(&trial, PEM_BYTES);
    hg_cli_output_end(&trial);
    return status;
}

int hg_cli_keygen(const cli_arguments *arguments) {
    const char *name = arguments->value[OPT_ALG];
    hg_alg alg;
    if (hg_cli_find_whole_alg(&alg, name != NULL ? name : CLI_DEFAULT_ALG) != CLI_OK ||
        hg_cli_admit(arguments, &alg) != CLI_OK) {
        return CLI_FAILED;
    }
    cli_bytes seed = {0};
    cli_public_key public_key;
    char *public_path = hg_cli_join(arguments->operands[0], ".pub");
    int status = check_paths(arguments->operands[0], public_path);
    if (status == CLI_OK && arguments->value[OPT_SEED_FILE] != NULL) {
        status = load_seed(&seed, arguments->value[OPT_SEED_FILE], &alg);
    }
    if (status == CLI_OK) {
        status = make_files(&public_key, arguments, &alg, &seed, public_path);
    }
    if (status == CLI_OK) {
        report(arguments, &public_key);
    }
    hg_cli_discard(&seed);
    free(public_path);
    return status;
}
