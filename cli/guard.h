/* Keeping the whole process's memory private. */
#ifndef HG_CLI_GUARD_H
#define HG_CLI_GUARD_H

/* Forbids core dumps, and locks memory against swapping, as far as the system allows. */
void hg_cli_guard_process(void);

#endif
