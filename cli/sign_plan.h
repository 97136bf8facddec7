/* All that `sign` can check and set aside before it spends an index. */
#ifndef HG_CLI_SIGN_PLAN_H
#define HG_CLI_SIGN_PLAN_H

#include "cli/arguments.h"
#include "cli/output.h"

typedef struct cli_task {
    const char *input;
    char *output_path;
    cli_output output;
} cli_task;

typedef struct cli_plan {
    cli_task *tasks;
    size_t count;
    uint64_t first; /* the index that the first task is to have */
} cli_plan;

/* Whatever the result, hg_cli_plan_end follows. */
int hg_cli_plan_make(cli_plan *plan, const cli_arguments *arguments, const hg_alg *alg,
                     const hg_range *range);
void hg_cli_plan_end(cli_plan *plan);

#endif
