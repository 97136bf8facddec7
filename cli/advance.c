/* hashgrove advance */
#include "cli/platform.h"

#include <inttypes.h>

#include "cli/arguments.h"
#include "cli/keys.h"

int hg_cli_advance(const cli_arguments *arguments) {
    const char *path = arguments->operands[0];
    uint64_t index = 0;
    if (arguments->value[OPT_TO] == NULL) {
        return CLI_FAIL("advance needs an index; give --to INDEX");
    }
    if (hg_cli_number(&index, arguments, OPT_TO, UINT64_MAX) != CLI_OK) {
        return CLI_FAILED;
    }
    hg_key *key = NULL;
    cli_public_key public_key;
    hg_range range;
    int status = hg_cli_key_open(&key, &public_key, &range, arguments, NEED_RANGE);
    if (status == CLI_OK && !hg_alg_is_stateful(&public_key.alg)) {
        status = CLI_FAIL("%s is stateless, and has no index; sign with it as it is", path);
    }
    if (status == CLI_OK && (index < range.next || index > range.end)) {
        status = CLI_FAIL("%s moves only forwards and up to its end; choose an index from %" PRIu64
                          " to %" PRIu64,
                          path, range.next, range.end);
    }
    if (status == CLI_OK) {
        hg_error error = hg_key_advance(key, index);
        error = error == HG_OK ? hg_key_range(key, &range) : error;
        status = error == HG_OK ? CLI_OK : CLI_FAIL_WITH(error, "advance", path);
    }
    if (status == CLI_OK && arguments->value[OPT_QUIET] == NULL) {
        hg_cli_line(stdout, "%s: next index %" PRIu64 ", %" PRIu64 " left", path, range.next,
                    range.end - range.next);
    }
    if (status == CLI_OK) {
        hg_cli_key_warn(key, path);
    }
    hg_key_close(key);
    return status;
}
