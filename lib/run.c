#include "lib/platform.h"

#include "lib/run.h"

#include <pthread.h>
#include <unistd.h>

static pthread_once_t once = PTHREAD_ONCE_INIT;
static bool counting;
/* It changes only in a new child, which has one thread. */
static unsigned long forks;

static void count_fork(void) {
    forks++;
}

static void start_counting(void) {
    counting = pthread_atfork(NULL, NULL, count_fork) == 0;
}

bool hg_run_possible(void) {
    return pthread_once(&once, start_counting) == 0 && counting;
}

hg_run hg_run_start(uint64_t next, uint64_t end) {
    return (hg_run){next, end, getpid(), forks};
}

bool hg_run_held(const hg_run *run) {
    return run->next < run->end && run->forks == forks && run->process == getpid();
}
