#include "cli/platform.h"

#include "cli/progress.h"

#include <errno.h>
#include <time.h>
#include <unistd.h>

#include "cli/interrupt.h"

/* Work that ends sooner than this shows nothing. */
#define REDRAW_SECONDS 0.1
#define COLUMNS 60

double hg_cli_now(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void draw(const char *text) {
    (void)fprintf(stderr, "\r%-*s\r", COLUMNS, text);
    (void)fflush(stderr);
}

static int report(void *arg, uint64_t done, uint64_t total) {
    cli_progress *progress = arg;
    double now = hg_cli_now();
    if (progress->started == 0) {
        progress->started = now;
        progress->drawn = now;
    }
    if (progress->wanted && done > 0 && now - progress->drawn >= REDRAW_SECONDS) {
        double share = (double)done / (double)total;
        unsigned long left = (unsigned long)((now - progress->started) * (1 - share) / share + 0.5);
        char text[COLUMNS + 1];
        (void)snprintf(text, sizeof text, "%s: %u%%, %lu:%02lu left", progress->task,
                       (unsigned)(100 * share), left / 60, left % 60);
        draw(text);
        progress->showing = true;
        progress->drawn = now;
    }
    return hg_cli_interrupted();
}

hg_options hg_cli_progress_start(cli_progress *progress, const char *task,
                                 const cli_arguments *arguments) {
    *progress = (cli_progress){
        .task = task,
        .wanted = arguments->value[OPT_QUIET] == NULL && isatty(STDERR_FILENO),
    };
    hg_options options = arguments->options;
    options.progress = report;
    options.progress_arg = progress;
    return options;
}

void hg_cli_progress_end(cli_progress *progress) {
    int cause = errno;
    if (progress->showing) {
        draw("");
        progress->showing = false;
    }
    errno = cause;
}
