/* Passphrases from a file, a descriptor or the terminal, and never from the arguments. */
#ifndef HG_CLI_PASSPHRASE_H
#define HG_CLI_PASSPHRASE_H

#include "cli/arguments.h"
#include "cli/input.h"

/* Reads the passphrase of the key at `path`. Without an option for that, it asks on the terminal.
 * Whatever the result, hg_cli_discard follows, here and below. */
int hg_cli_passphrase(cli_bytes *passphrase, const cli_arguments *arguments, const char *path);

/* A name for the file that the passphrase comes from, or NULL. The caller frees it. */
char *hg_cli_passphrase_file(const cli_arguments *arguments);

/* Reads the passphrase for a new key, if the options ask for one; otherwise its data is NULL.
 * `file` is the option that names its file. */
int hg_cli_new_passphrase(cli_bytes *passphrase, const cli_arguments *arguments, cli_option file,
                          const char *path);

#endif
