/* A file that a stateless key signs. It may have to be read twice, and must not change meanwhile.
 */
#ifndef HG_CLI_MESSAGE_H
#define HG_CLI_MESSAGE_H

#include <sys/stat.h>

#include "cli/input.h"

/* Notes the state of an input, for hg_cli_message_unchanged. */
int hg_cli_message_watch(struct stat *before, const cli_input *input, const char *path);

/* Explains HG_ERR_MESSAGE_CHANGED. */
int hg_cli_message_changed(const char *path);

/* Fails if a regular file has another size or time of modification than it had. */
int hg_cli_message_unchanged(const struct stat *before, const cli_input *input, const char *path);

/* Gives an input with the same bytes that can be rewound: the file itself, or a copy in a temporary
 * file that has no name. After CLI_OK, hg_cli_input_close follows for `again`. */
int hg_cli_message_rewindable(cli_input *again, cli_input *input, const struct stat *before,
                              const char *path);

/* The `rewind` of an hg_reader whose `arg` is such an input. */
hg_error hg_cli_message_rewind(void *arg);

#endif
