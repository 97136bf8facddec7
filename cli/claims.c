#include "cli/platform.h"

#include "cli/claims.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/input.h"
#include "cli/output.h"

/* A file, or a name in a directory where no file is yet. */
typedef struct place {
    dev_t device;
    ino_t inode;
    const char *name; /* empty for a file */
    bool drained;     /* reading it uses it up */
    const cli_claim *claim;
} place;

/* Says whether a claim has a place that others could collide with. */
static bool locate(place *found, const cli_claim *claim) {
    struct stat file;
    const char *name = "";
    bool dash = hg_cli_is_dash(claim->path);
    bool known = dash ? fstat(claim->output ? STDOUT_FILENO : STDIN_FILENO, &file) == 0
                      : stat(claim->path, &file) == 0;
    if (!known && !dash) {
        char *prefix = hg_cli_directory(claim->path);
        char *directory = hg_cli_join(prefix, ".");
        name = claim->path + strlen(prefix);
        known = stat(directory, &file) == 0;
        free(directory);
        free(prefix);
    }
    if (!known || S_ISCHR(file.st_mode) || S_ISSOCK(file.st_mode)) {
        return false;
    }
    *found = (place){file.st_dev, file.st_ino, name, S_ISFIFO(file.st_mode), claim};
    return true;
}

static int compare(const void *first, const void *second) {
    const place *a = first;
    const place *b = second;
    if (a->device != b->device) {
        return a->device < b->device ? -1 : 1;
    }
    if (a->inode != b->inode) {
        return a->inode < b->inode ? -1 : 1;
    }
    return strcmp(a->name, b->name);
}

static int judge(const place *first, const place *second) {
    const cli_claim *a = first->claim;
    const cli_claim *b = second->claim;
    if (a->output && b->output) {
        return CLI_FAIL("the outputs %s and %s are the same file; name each file once", a->path,
                        b->path);
    }
    if (a->output || b->output) {
        return CLI_FAIL("the output %s would overwrite %s; choose another output",
                        (a->output ? a : b)->path, (a->output ? b : a)->path);
    }
    if (first->drained) {
        return CLI_FAIL("%s and %s are the same pipe; name it once", a->path, b->path);
    }
    return CLI_OK;
}

int hg_cli_check_claims(const cli_claim *claims, size_t count) {
    place *places = hg_cli_allocate(count, sizeof *places);
    size_t located = 0;
    size_t from_standard_input = 0;
    for (size_t k = 0; k < count; k++) {
        located += locate(&places[located], &claims[k]);
        from_standard_input += !claims[k].output && hg_cli_is_dash(claims[k].path);
    }
    int status = from_standard_input <= 1
                     ? CLI_OK
                     : CLI_FAIL("standard input can be read only once; give - once");
    qsort(places, located, sizeof *places, compare);
    for (size_t k = 1; status == CLI_OK && k < located; k++) {
        if (compare(&places[k - 1], &places[k]) == 0) {
            status = judge(&places[k - 1], &places[k]);
        }
    }
    free(places);
    return status;
}
