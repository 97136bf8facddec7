/* Progress and time left, on standard error if that is a terminal. */
#ifndef HG_CLI_PROGRESS_H
#define HG_CLI_PROGRESS_H

#include "cli/arguments.h"

typedef struct cli_progress {
    const char *task;
    bool wanted;
    bool showing;
    double started;
    double drawn;
} cli_progress;

/* The command's options for the library, reporting to `progress`. A held signal cancels the work.
 */
hg_options hg_cli_progress_start(cli_progress *progress, const char *task,
                                 const cli_arguments *arguments);

/* Clears the line, and keeps errno. */
void hg_cli_progress_end(cli_progress *progress);

/* Seconds on a clock that is never set. */
double hg_cli_now(void);

#endif
