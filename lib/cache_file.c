#include "lib/platform.h"

#include "lib/cache_file.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "extracted-c/bytes.h"
#include "lib/io.h"
#include "lib/magic.h"

#define VERSION 1
#define HEADER_BYTES (HG_FILE_KIND_BYTES + 4)

/* Whether a file is a cache. For one that is to be replaced, `new_size` is not 0, and what a crash
 * leaves of a cache counts too: a file that ends within the magic, or zeros of that very size. */
static bool is_cache(int fd, off_t size, off_t new_size) {
    static const uint8_t zeros[HG_FILE_KIND_BYTES];
    uint8_t start[HG_FILE_KIND_BYTES];
    size_t count = 0;
    if (!hg_io_read(fd, start, sizeof start, 0, &count) ||
        (new_size == 0 && count < sizeof start)) {
        return false;
    }
    return memcmp(start, hg_cache_magic, count) == 0 ||
           (size == new_size && memcmp(start, zeros, count) == 0);
}

static hg_cache_file open_with(const char *path, int flags, off_t new_size) {
    hg_cache_file file = {.fd = path != NULL ? hg_io_open(path, flags | O_NOFOLLOW) : -1};
    struct stat status;
    if (file.fd >= 0 && (fstat(file.fd, &status) != 0 || !S_ISREG(status.st_mode))) {
        hg_io_close(file.fd);
        file.fd = -1;
    }
    file.writable =
        file.fd >= 0 && flags != O_RDONLY && is_cache(file.fd, status.st_size, new_size);
    return file;
}

hg_cache_file hg_cache_file_open(const char *path) {
    hg_cache_file file = open_with(path, O_RDWR, 0);
    return file.fd >= 0 ? file : open_with(path, O_RDONLY, 0);
}

void hg_cache_file_close(const hg_cache_file *file) {
    if (file->fd >= 0) {
        hg_io_close(file->fd);
    }
}

void hg_cache_file_read(const hg_cache_file *file, uint8_t *records, size_t offset, size_t length) {
    size_t count = 0;
    if (file->fd >= 0) {
        (void)hg_io_read(file->fd, records + offset, length, HEADER_BYTES + offset, &count);
    }
}

void hg_cache_file_write(const hg_cache_file *file, const uint8_t *records, size_t offset,
                         size_t length) {
    if (file->writable) {
        (void)hg_io_write(file->fd, records + offset, length, HEADER_BYTES + offset);
    }
}

void hg_cache_file_replace(const char *path, const uint8_t *records, size_t length) {
    uint8_t header[HEADER_BYTES];
    memcpy(header, hg_cache_magic, HG_FILE_KIND_BYTES);
    store_le32(header + HG_FILE_KIND_BYTES, VERSION);

    const off_t size = (off_t)(HEADER_BYTES + length);
    hg_cache_file file = open_with(path, O_RDWR | O_CREAT, size);
    if (file.writable && hg_io_write(file.fd, header, sizeof header, 0) &&
        hg_io_write(file.fd, records, length, HEADER_BYTES)) {
        /* The cache of a taller key may have been here. */
        int ignored = ftruncate(file.fd, size);
        (void)ignored;
    }
    hg_cache_file_close(&file);
}
