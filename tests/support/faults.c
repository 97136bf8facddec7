/* Preloaded into the command, this makes calls of the C library fail.
 *
 * FAULT="call n errno" fails the nth such call, or all if n is 0. An errno of 0 kills the process
 * instead. FAULT_LOG names a file that gets a line for each call: its name and any offset. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* The errno that this call is to fail with, or 0. */
static int fault(const char *call, long long offset) {
    static long seen;
    const char *path = getenv("FAULT_LOG");
    FILE *log = path != NULL ? fopen(path, "a") : NULL;
    if (log != NULL) {
        (void)fprintf(log, offset < 0 ? "%s\n" : "%s %lld\n", call, offset);
        (void)fclose(log);
    }
    const char *wanted = getenv("FAULT");
    size_t length = strlen(call);
    if (wanted == NULL || strncmp(wanted, call, length) != 0 || wanted[length] != ' ') {
        return 0;
    }
    char *rest = NULL;
    long nth = strtol(wanted + length, &rest, 10);
    if (++seen != nth && nth != 0) {
        return 0;
    }
    int cause = (int)strtol(rest, NULL, 10);
    if (cause == 0) {
        (void)raise(SIGKILL);
    }
    errno = cause;
    return cause;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are lists. */
#define WRAP(type, call, offset, failure, parameters, arguments)                                   \
    type call parameters {                                                                         \
        type(*real) parameters = NULL;                                                             \
        *(void **)&real = dlsym(RTLD_NEXT, #call);                                                 \
        return fault(#call, offset) != 0 ? failure : real arguments;                               \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* clang-format off */
WRAP(ssize_t, pwrite64, at, -1, (int fd, const void *p, size_t n, off64_t at), (fd, p, n, at))
WRAP(ssize_t, pread64, at, -1, (int fd, void *p, size_t n, off64_t at), (fd, p, n, at))
WRAP(int, fsync, -1, -1, (int fd), (fd))
WRAP(int, fdatasync, -1, -1, (int fd), (fd))
WRAP(int, flock, -1, -1, (int fd, int operation), (fd, operation))
WRAP(int, link, -1, -1, (const char *from, const char *to), (from, to))
WRAP(int, rename, -1, -1, (const char *from, const char *to), (from, to))
WRAP(int, getentropy, -1, -1, (void *p, size_t n), (p, n))
WRAP(int, pthread_create, -1, errno,
     (pthread_t *t, const pthread_attr_t *a, void *(*f)(void *), void *p), (t, a, f, p))
/* clang-format on */
