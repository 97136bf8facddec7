/* hashgrove list */
#include "cli/platform.h"

#include <inttypes.h>

#include "cli/arguments.h"

static void print_json(const hg_alg *alg) {
    printf("{\"algorithm\": \"%s\", \"status\": \"%s\", \"stateful\": %s, \"max_signatures\": "
           "\"%" PRIu64 "\", \"seed_bytes\": %zu, \"public_key_bytes\": %zu, "
           "\"signature_bytes\": %zu, \"notice\": ",
           hg_alg_name(alg), hg_cli_status_name(alg), hg_alg_is_stateful(alg) ? "true" : "false",
           hg_alg_max_signatures(alg), hg_alg_seed_bytes(alg), hg_alg_public_key_bytes(alg),
           hg_alg_signature_bytes(alg));
    hg_cli_json_string(hg_alg_notice(alg));
    putchar('}');
}

int hg_cli_list(const cli_arguments *arguments) {
    bool json = arguments->value[OPT_JSON] != NULL;
    if (!json) {
        printf("%-26s %-9s %19s %16s %15s\n", "algorithm", "status", "signatures",
               "public key bytes", "signature bytes");
    }
    hg_alg alg;
    for (size_t k = 0; hg_alg_at(&alg, k) == HG_OK; k++) {
        if (json) {
            printf("%s\n  ", k == 0 ? "[" : ",");
            print_json(&alg);
        } else {
            char most[24] = "2^64";
            if (hg_alg_is_stateful(&alg) || hg_alg_max_signatures(&alg) < UINT64_MAX) {
                (void)snprintf(most, sizeof most, "%" PRIu64, hg_alg_max_signatures(&alg));
            }
            printf("%-26s %-9s %19s %16zu %15zu\n", hg_alg_name(&alg), hg_cli_status_name(&alg),
                   most, hg_alg_public_key_bytes(&alg), hg_alg_signature_bytes(&alg));
        }
    }
    if (json) {
        puts("\n]");
    }
    return CLI_OK;
}
