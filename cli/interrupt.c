#include "cli/platform.h"

#include "cli/interrupt.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/report.h"

/* The list changes only while signals are held, and the library's threads take no signals. */
static cli_temporary *_Atomic temporaries;
static atomic_int holds;
static atomic_int noted;

static void remove_temporaries(void) {
    for (const cli_temporary *t = temporaries; t != NULL; t = t->next) {
        if (t->path != NULL) {
            (void)unlink(t->path);
        }
    }
}

static void on_signal(int number) {
    if (holds > 0) {
        noted = number;
        return;
    }
    remove_temporaries();
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

void hg_cli_catch_signals(void) {
    static const int endings[] = {SIGHUP, SIGINT, SIGTERM};
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    (void)sigemptyset(&action.sa_mask);
    for (size_t k = 0; k < sizeof endings / sizeof *endings; k++) {
        struct sigaction before;
        /* One that is ignored, as under nohup, stays so. */
        if (sigaction(endings[k], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            (void)sigaction(endings[k], &action, NULL);
        }
    }
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    (void)atexit(remove_temporaries);
}

void hg_cli_hold_signals(void) {
    holds++;
}

void hg_cli_release_signals(void) {
    if (--holds == 0 && noted != 0) {
        on_signal(noted);
    }
}

bool hg_cli_interrupted(void) {
    return noted != 0;
}

cli_temporary *hg_cli_temporary_make(const char *directory, int *fd) {
    cli_temporary *made = hg_cli_allocate(1, sizeof *made);
    made->path = hg_cli_join(directory, ".hashgrove-XXXXXX");
    hg_cli_hold_signals();
    *fd = mkstemp(made->path);
    int cause = errno;
    if (*fd >= 0) {
        made->next = temporaries;
        temporaries = made;
    } else {
        free(made->path);
        free(made);
        made = NULL;
    }
    hg_cli_release_signals();
    errno = cause;
    return made;
}

void hg_cli_temporary_remove(cli_temporary *temporary) {
    if (temporary != NULL && temporary->path != NULL) {
        int cause = errno;
        hg_cli_hold_signals();
        (void)unlink(temporary->path);
        free(temporary->path);
        temporary->path = NULL;
        hg_cli_release_signals();
        errno = cause;
    }
}
