#include "cli/platform.h"

#include "cli/message.h"

#include <stdlib.h>
#include <unistd.h>

#include "cli/output.h"

#define PIECE_BYTES 65536

static long nanoseconds(const struct stat *file) {
#ifdef __APPLE__
    return file->st_mtimespec.tv_nsec;
#else
    return file->st_mtim.tv_nsec;
#endif
}

int hg_cli_message_watch(struct stat *before, const cli_input *input, const char *path) {
    return fstat(input->fd, before) == 0 ? CLI_OK : CLI_FAIL_ERRNO("read", path);
}

int hg_cli_message_changed(const char *path) {
    return CLI_FAIL("%s changed while it was being signed; sign it once it is complete", path);
}

int hg_cli_message_unchanged(const struct stat *before, const cli_input *input, const char *path) {
    struct stat now;
    int status = hg_cli_message_watch(&now, input, path);
    if (status == CLI_OK && S_ISREG(before->st_mode) &&
        (now.st_size != before->st_size || now.st_mtime != before->st_mtime ||
         nanoseconds(&now) != nanoseconds(before))) {
        return hg_cli_message_changed(path);
    }
    return status;
}

static int fail_to_spool(const char *directory) {
    return CLI_FAIL_ERRNO("keep a copy of the message in", directory);
}

static int copy(int fd, cli_input *input, const char *path, const char *directory) {
    static uint8_t piece[PIECE_BYTES];
    size_t length = 0;
    do {
        if (hg_cli_input_read(input, piece, sizeof piece, &length) != HG_OK) {
            return CLI_FAIL_ERRNO("read", path);
        }
        if (!hg_cli_write_all(fd, piece, length)) {
            return fail_to_spool(directory);
        }
    } while (length > 0);
    return lseek(fd, 0, SEEK_SET) == 0 ? CLI_OK : fail_to_spool(directory);
}

static int spool(cli_input *again, cli_input *input, const char *path) {
    const char *chosen = getenv("TMPDIR");
    char *directory = hg_cli_join(chosen != NULL && *chosen != '\0' ? chosen : "/tmp", "/");
    hg_cli_temporary_remove(hg_cli_temporary_make(directory, &again->fd));
    int status =
        again->fd >= 0 ? copy(again->fd, input, path, directory) : fail_to_spool(directory);
    if (status != CLI_OK && again->fd >= 0) {
        hg_cli_input_close(again);
    }
    free(directory);
    return status;
}

int hg_cli_message_rewindable(cli_input *again, cli_input *input, const struct stat *before,
                              const char *path) {
    *again = (cli_input){.start = 0};
    /* Files that the system makes up at each reading claim to be empty. */
    if (!S_ISREG(before->st_mode) || before->st_size == 0) {
        return spool(again, input, path);
    }
    again->start = lseek(input->fd, 0, SEEK_CUR);
    again->fd = again->start >= 0 ? dup(input->fd) : -1;
    return again->fd >= 0 ? CLI_OK : CLI_FAIL_ERRNO("read", path);
}

hg_error hg_cli_message_rewind(void *arg) {
    cli_input *input = arg;
    input->failed = lseek(input->fd, input->start, SEEK_SET) < 0;
    return input->failed ? HG_ERR_IO : HG_OK;
}
