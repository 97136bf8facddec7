#include "cli/platform.h"

#include "cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/keys.h"

char *hg_cli_directory(const char *path) {
    char *directory = hg_cli_join(path, "");
    char *slash = strrchr(directory, '/');
    *(slash != NULL ? slash + 1 : directory) = '\0';
    return directory;
}

static int fail(const cli_output *output) {
    return CLI_FAIL_ERRNO("write", hg_cli_is_dash(output->path) ? "standard output" : output->path);
}

bool hg_cli_write_all(int fd, const uint8_t *bytes, size_t length) {
    while (length > 0) {
        ssize_t count = write(fd, bytes, length);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        if (count > 0) {
            bytes += count;
            length -= (size_t)count;
        }
    }
    return true;
}

static bool is_standard_output(const struct stat *file) {
    struct stat out;
    return fstat(STDOUT_FILENO, &out) == 0 && out.st_dev == file->st_dev &&
           out.st_ino == file->st_ino;
}

static int check_contents(const cli_output *output) {
    cli_bytes old;
    int status = hg_cli_load(&old, output->path, CLI_SMALL_BYTES);
    const char *material = status == CLI_OK ? hg_cli_key_material(&old) : NULL;
    if (material != NULL &&
        (output->replace != REPLACE_PUBLIC_KEY_TOO || strcmp(material, CLI_A_PUBLIC_KEY) != 0)) {
        status = CLI_FAIL("%s is %s, and is not overwritten; choose another output", output->path,
                          material);
    }
    hg_cli_discard(&old);
    return status;
}

/* Finds the output's kind, and whether what is there now may be written over. */
static int classify(cli_output *output) {
    const char *path = output->path;
    struct stat entry;
    struct stat file;
    if (hg_cli_is_dash(path)) {
        output->kind = OUTPUT_STANDARD;
        return CLI_OK;
    }
    if (lstat(path, &entry) != 0) {
        return errno == ENOENT && path[0] != '\0' ? CLI_OK : fail(output);
    }
    if (output->replace == REPLACE_NOTHING) {
        return CLI_FAIL_WITH(HG_ERR_EXISTS, "create", path);
    }
    if (S_ISREG(entry.st_mode)) {
        return check_contents(output);
    }
    bool leads_somewhere = stat(path, &file) == 0;
    if (leads_somewhere && is_standard_output(&file) &&
        (S_ISLNK(entry.st_mode) || S_ISFIFO(file.st_mode))) {
        output->kind = OUTPUT_STANDARD;
        return S_ISREG(file.st_mode) && file.st_size > 0 ? check_contents(output) : CLI_OK;
    }
    if (leads_somewhere && (S_ISFIFO(file.st_mode) || S_ISCHR(file.st_mode))) {
        output->kind = OUTPUT_SPECIAL;
        /* A FIFO is not opened yet, because its reader may be waiting for an earlier output. */
        if (S_ISFIFO(file.st_mode)) {
            return access(path, W_OK) == 0 ? CLI_OK : fail(output);
        }
        int status = hg_cli_output_open(output);
        hg_cli_output_end(output);
        return status;
    }
    return CLI_FAIL("%s is %s; name a regular file as the output", path,
                    S_ISLNK(entry.st_mode) ? "a symbolic link" : "a directory or a special file");
}

static int reserve(cli_output *output, size_t length) {
    char *directory = hg_cli_directory(output->path);
    uint8_t *zeros = hg_cli_allocate(length, 1);
    mode_t mask = umask(0);
    (void)umask(mask);
    int fd = -1;
    output->temporary = hg_cli_temporary_make(directory, &fd);
    int status = fd >= 0 && hg_cli_write_all(fd, zeros, length) ? CLI_OK : fail(output);
    if (fd >= 0) {
        /* Some file systems have no modes. The owner must be able to open it again. */
        (void)fchmod(fd, output->secret ? 0600 : (0666 & ~mask) | S_IWUSR);
        if (close(fd) != 0 && status == CLI_OK) {
            status = fail(output);
        }
    }
    free(zeros);
    free(directory);
    return status;
}

int hg_cli_output_prepare(cli_output *output, size_t length) {
    int status = classify(output);
    return status == CLI_OK && output->kind == OUTPUT_FILE ? reserve(output, length) : status;
}

/* Finds out, without writing, whether a stream is sure to refuse its bytes. */
static int check_stream(const cli_output *output) {
    if (output->binary && isatty(output->fd)) {
        return CLI_FAIL("binary output is not written to a terminal; redirect it, or use -o FILE");
    }
    struct pollfd state = {.fd = output->fd, .events = POLLOUT};
    if (poll(&state, 1, 0) > 0 && (state.revents & POLLERR) != 0) {
        errno = EPIPE;
        return fail(output);
    }
    return write(output->fd, "", 0) == 0 ? CLI_OK : fail(output);
}

int hg_cli_output_open(cli_output *output) {
    if (output->kind == OUTPUT_FILE) {
        output->fd = open(output->temporary->path, O_WRONLY | O_NOFOLLOW);
    } else if (output->kind == OUTPUT_SPECIAL) {
        output->fd = open(output->path, O_WRONLY | O_NOCTTY);
    } else {
        output->fd = dup(STDOUT_FILENO);
    }
    output->opened = output->fd >= 0;
    if (!output->opened) {
        return fail(output);
    }
    return output->kind == OUTPUT_FILE ? CLI_OK : check_stream(output);
}

static bool put_in_place(const cli_output *output) {
    const char *temporary = output->temporary->path;
    if (output->replace == REPLACE_NOTHING) {
        if (link(temporary, output->path) == 0) {
            return true;
        }
        /* Without hard links, look once more and then rename. */
        struct stat entry;
        if (lstat(output->path, &entry) == 0) {
            errno = EEXIST;
            return false;
        }
    }
    return rename(temporary, output->path) == 0;
}

int hg_cli_output_commit(cli_output *output, const uint8_t *bytes, size_t length) {
    bool done = hg_cli_write_all(output->fd, bytes, length);
    if (done && output->kind == OUTPUT_FILE) {
        done = ftruncate(output->fd, (off_t)length) == 0 && fsync(output->fd) == 0 &&
               put_in_place(output);
    }
    return done ? CLI_OK : fail(output);
}

void hg_cli_output_end(cli_output *output) {
    if (output->opened) {
        (void)close(output->fd);
        output->opened = false;
    }
    hg_cli_temporary_remove(output->temporary);
}

int hg_cli_output_write(cli_output *output, const uint8_t *bytes, size_t length) {
    int status = hg_cli_output_prepare(output, length);
    if (status == CLI_OK) {
        status = hg_cli_output_open(output);
    }
    if (status == CLI_OK) {
        status = hg_cli_output_commit(output, bytes, length);
    }
    hg_cli_output_end(output);
    return status;
}
