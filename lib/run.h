/* A run of indices that one process has reserved. A child of fork has a copy, and must not use it.
 */
#ifndef HG_RUN_H
#define HG_RUN_H

#include <stdbool.h>
#include <stdint.h>

typedef struct hg_run {
    uint64_t next;
    uint64_t end;
    /* Its owner. An id alone could be that of a descendant, once reused or in a new namespace. */
    int64_t process;
    unsigned long forks;
} hg_run;

/* Starts to count forks, and says whether that works. If not, reserve nothing. */
bool hg_run_possible(void);

hg_run hg_run_start(uint64_t next, uint64_t end);

/* Whether a run has indices left, and belongs to this process. */
bool hg_run_held(const hg_run *run);

#endif
