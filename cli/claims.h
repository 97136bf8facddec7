/* Making sure that no output is also an input or another output, under whatever name. */
#ifndef HG_CLI_CLAIMS_H
#define HG_CLI_CLAIMS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct cli_claim {
    const char *path; /* it need not exist; "-" is a standard stream */
    bool output;
} cli_claim;

int hg_cli_check_claims(const cli_claim *claims, size_t count);

#endif
