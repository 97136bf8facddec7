/* Sharing independent jobs among threads. */
#ifndef HG_WORKERS_H
#define HG_WORKERS_H

#include "hashgrove.h"

typedef void (*hg_job)(void *arg, uint32_t number);

/* Runs `job` once for each number below `count`, with the threads and progress of `options`. The
 * caller works too, and alone if no thread can be started. The result is HG_OK or
 * HG_ERR_CANCELLED. Each thread that was started wipes its stack. */
hg_error hg_workers_run(hg_job job, void *arg, uint32_t count, const hg_options *options);

#endif
