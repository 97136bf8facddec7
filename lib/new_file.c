#include "lib/platform.h"

#include "lib/new_file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/io.h"
#include "lib/wipe.h"

/* The path of `name` in the directory that holds `path`. */
static bool beside(char out[PATH_MAX], const char *path, const char *name) {
    const char *slash = strrchr(path, '/');
    size_t prefix = slash != NULL ? (size_t)(slash - path) + 1 : 0;
    if (prefix + strlen(name) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(out, path, prefix);
    memcpy(out + prefix, name, strlen(name) + 1);
    return true;
}

static bool sync_directory(const char *path) {
    char directory[PATH_MAX];
    int fd = beside(directory, path, ".") ? hg_io_open(directory, O_RDONLY | O_DIRECTORY) : -1;
    if (fd < 0) {
        return false;
    }
    /* EINVAL comes from a file system that has no such operation for directories. */
    bool synced = hg_io_sync(fd) || errno == EINVAL;
    hg_io_close(fd);
    return synced;
}

/* Writes a durable file under a fresh name beside `path`. */
static bool write_temporary(char temporary[PATH_MAX], const char *path, const uint8_t *bytes,
                            size_t length) {
    uint64_t random = 0;
    char name[32];
    if (!hg_io_random((uint8_t *)&random, sizeof random)) {
        return false;
    }
    (void)snprintf(name, sizeof name, ".hashgrove-%016" PRIx64, random);
    int fd =
        beside(temporary, path, name) ? hg_io_open(temporary, O_WRONLY | O_CREAT | O_EXCL) : -1;
    if (fd < 0) {
        return false;
    }
    /* This undoes a umask that denies the owner. Some file systems have no modes. */
    (void)fchmod(fd, 0600);
    bool written = hg_io_write(fd, bytes, length, 0) && hg_io_sync(fd);
    hg_io_close(fd);
    if (!written) {
        hg_io_remove(temporary);
    }
    return written;
}

/* Gives the temporary file the name `path` as well or instead, unless that is taken. */
static bool publish(const char *temporary, const char *path) {
    if (link(temporary, path) == 0) {
        return true;
    }
    /* Perhaps there are no hard links here. Claim the name with an empty file, and replace that. */
    int fd = errno != EEXIST ? hg_io_open(path, O_WRONLY | O_CREAT | O_EXCL) : -1;
    if (fd < 0) {
        return false;
    }
    hg_io_close(fd);
    if (rename(temporary, path) != 0) {
        hg_io_remove(path);
        return false;
    }
    return true;
}

char *hg_new_file_resolve(const char *path) {
    char directory[PATH_MAX];
    char real[PATH_MAX];
    if (!beside(directory, path, ".") || realpath(directory, real) == NULL) {
        return NULL;
    }
    const char *slash = strrchr(path, '/');
    int length = snprintf(directory, sizeof directory, "%s/%s", real[1] != '\0' ? real : "",
                          slash != NULL ? slash + 1 : path);
    if (length < 0 || length >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return NULL;
    }
    return strdup(directory);
}

hg_error hg_new_file_probe(const char *path, size_t length) {
    struct stat status;
    if (lstat(path, &status) == 0) {
        return HG_ERR_EXISTS;
    }
    if (errno != ENOENT || path[0] == '\0') {
        return HG_ERR_IO;
    }
    uint8_t *zeros = calloc(1, length);
    if (zeros == NULL) {
        return HG_ERR_MEMORY;
    }
    char temporary[PATH_MAX];
    bool written = write_temporary(temporary, path, zeros, length);
    hg_wipe_free(zeros, length);
    if (written) {
        hg_io_remove(temporary);
    }
    return written && sync_directory(path) ? HG_OK : HG_ERR_IO;
}

hg_error hg_new_file_write(const char *path, const uint8_t *bytes, size_t length) {
    char temporary[PATH_MAX];
    if (!write_temporary(temporary, path, bytes, length)) {
        return HG_ERR_IO;
    }
    bool published = publish(temporary, path);
    hg_io_remove(temporary);
    if (!published) {
        return errno == EEXIST ? HG_ERR_EXISTS : HG_ERR_IO;
    }
    if (!sync_directory(path)) {
        hg_io_remove(path);
        return HG_ERR_IO;
    }
    return HG_OK;
}
