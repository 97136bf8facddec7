#include "lib/platform.h"

#include "lib/io.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>
#if defined(__APPLE__)
#include <sys/random.h>
#endif

#include "lib/testing.h"

/* The most that one call of getentropy gives. */
#define ENTROPY_BYTES 256

/* Were a key to take the place of a closed standard stream, printing would overwrite it. */
static int above_standard_streams(int fd) {
    if (fd < 0 || fd > STDERR_FILENO) {
        return fd;
    }
    int moved = fcntl(fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    hg_io_close(fd);
    return moved;
}

int hg_io_open(const char *path, int flags) {
    for (;;) {
        int fd = open(path, flags | O_CLOEXEC | O_NOCTTY | O_NONBLOCK, 0600);
        if (fd >= 0 || errno != EINTR) {
            return above_standard_streams(fd);
        }
    }
}

bool hg_io_read(int fd, uint8_t *bytes, size_t length, size_t offset, size_t *count) {
    *count = 0;
    while (*count < length) {
        ssize_t got = pread(fd, bytes + *count, length - *count, (off_t)(offset + *count));
        if (got > 0) {
            *count += (size_t)got;
        } else if (got == 0) {
            break;
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool hg_io_write(int fd, const uint8_t *bytes, size_t length, size_t offset) {
    size_t done = 0;
    while (done < length) {
        ssize_t put = pwrite(fd, bytes + done, length - done, (off_t)(offset + done));
        if (put > 0) {
            done += (size_t)put;
        } else if (put == 0) {
            errno = EIO;
            return false;
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

static int sync_everything(int fd) {
#ifdef F_FULLFSYNC
    /* Here fsync stops at the drive's own cache. Use it only where nothing better exists. */
    int result = fcntl(fd, F_FULLFSYNC);
    if (result == 0 || (errno != ENOTSUP && errno != ENOTTY && errno != EINVAL)) {
        return result;
    }
#endif
    return fsync(fd);
}

static bool sync_with(int (*call)(int), int fd) {
    if (hg_testing_skip_sync) {
        return true;
    }
    while (call(fd) != 0) {
        if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool hg_io_sync(int fd) {
    return sync_with(sync_everything, fd);
}

bool hg_io_sync_data(int fd) {
#if defined(__linux__)
    return sync_with(fdatasync, fd);
#else
    return hg_io_sync(fd);
#endif
}

void hg_io_close(int fd) {
    int cause = errno;
    (void)close(fd);
    errno = cause;
}

void hg_io_remove(const char *path) {
    int cause = errno;
    (void)unlink(path);
    errno = cause;
}

bool hg_io_random(uint8_t *bytes, size_t length) {
    for (size_t done = 0; done < length; done += ENTROPY_BYTES) {
        size_t count = length - done < ENTROPY_BYTES ? length - done : ENTROPY_BYTES;
        if (getentropy(bytes + done, count) != 0) {
            return false;
        }
    }
    return true;
}
