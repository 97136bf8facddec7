/* Signatures as the commands meet them. */
#ifndef HG_CLI_SIGNATURE_H
#define HG_CLI_SIGNATURE_H

#include "cli/keys.h"

/* Replaces a signature file's hexadecimal or Base64 by its bytes. A file that has the form of a raw
 * signature of `alg`, which may be NULL, stays as it is, and so does one that is not such text. */
void hg_cli_signature_decode(cli_bytes *file, const hg_alg *alg);

/* Counts the algorithms that a raw signature has the form of, and gives the first. */
size_t hg_cli_signature_guess(cli_form *form, const cli_bytes *signature);

/* Says in `cause` why a file does not have the form of a signature under `key`, and what to do. */
#define CLI_CAUSE_BYTES 1024
void hg_cli_signature_misfit(char cause[CLI_CAUSE_BYTES], const cli_public_key *key,
                             const cli_bytes *signature);

#endif
