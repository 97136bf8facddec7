/* Ending early, by a signal or by exit, without leaving temporary files. */
#ifndef HG_CLI_INTERRUPT_H
#define HG_CLI_INTERRUPT_H

#include <stdbool.h>

/* From now on SIGHUP, SIGINT and SIGTERM remove the temporary files before they end the command,
 * and a closed pipe or a file size limit is an ordinary error. */
void hg_cli_catch_signals(void);

/* Between these two, a signal is only noted. The last release acts on it. */
void hg_cli_hold_signals(void);
void hg_cli_release_signals(void);

/* Whether a signal has been noted. */
bool hg_cli_interrupted(void);

typedef struct cli_temporary {
    char *path; /* NULL once it has been removed */
    struct cli_temporary *next;
} cli_temporary;

/* Makes a temporary file in `directory`, which is empty or ends in a slash, and opens it. The
 * result is NULL, with errno set, or lasts until the command ends. */
cli_temporary *hg_cli_temporary_make(const char *directory, int *fd);

/* Removes the file if it is still there, and keeps errno. `temporary` may be NULL. */
void hg_cli_temporary_remove(cli_temporary *temporary);

#endif
