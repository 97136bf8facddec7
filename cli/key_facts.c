#include "cli/platform.h"

#include "cli/key_facts.h"

#include <inttypes.h>

void hg_cli_key_facts(hg_key *key, bool json,
                      void (*print)(bool json, const char *name, const char *value)) {
    if (hg_key_is_encrypted(key)) {
        print(json, "protection", "passphrase");
    }
    if (hg_key_witness(key) == NULL) {
        return;
    }
    hg_range seen;
    hg_error error = hg_key_check_witness(key, &seen);
    print(json, "witness", hg_key_witness(key));
    if (error != HG_OK && error != HG_ERR_KEY_RESTORED) {
        print(json, "witness_state", "unusable");
        return;
    }
    print(json, "witness_state", error == HG_OK ? "ok" : "key restored");
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%" PRIu64, seen.next);
    print(json, "witness_next", digits);
    (void)snprintf(digits, sizeof digits, "%" PRIu64, seen.end);
    print(json, "witness_end", digits);
}
