#include "cli/platform.h"

#include "cli/guard.h"

#include <stdint.h>
#include <sys/mman.h>
#include <sys/resource.h>
#if defined(__linux__)
#include <sys/prctl.h>
#endif

/* More stack than the command and the library use together. */
#define STACK_BYTES ((size_t)256 * 1024)

/* The pages stay locked after this has returned, for the calls that follow. */
static void lock_stack(void) {
    uint8_t below[STACK_BYTES] = {0};
    (void)mlock(below, sizeof below);
}

void hg_cli_guard_process(void) {
    struct rlimit limit = {0, 0};
    (void)setrlimit(RLIMIT_CORE, &limit);
#if defined(__linux__)
    /* The limit does not bind a dump into a pipe. This does, and keeps the user's debuggers out. */
    (void)prctl(PR_SET_DUMPABLE, 0, 0, 0, 0);
#endif
#if defined(MCL_ONFAULT)
    /* Under a limit, locking future pages would make allocations and new threads fail. */
    if (getrlimit(RLIMIT_MEMLOCK, &limit) == 0 && limit.rlim_cur == RLIM_INFINITY &&
        mlockall(MCL_CURRENT | MCL_FUTURE | MCL_ONFAULT) == 0) {
        return;
    }
#endif
    void (*volatile never_inlined)(void) = lock_stack;
    if (getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur / 4 >= STACK_BYTES) {
        never_inlined();
    }
}
