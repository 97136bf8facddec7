/* The file that keeps a cache's records. It only saves work, so no failure here is reported, and
 * what is read from it is believed only once its tag has been checked. */
#ifndef HG_CACHE_FILE_H
#define HG_CACHE_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct hg_cache_file {
    int fd;        /* negative if there is no usable file */
    bool writable; /* it may be written, and it is a cache */
} hg_cache_file;

/* Opens the regular file at `path`, if there is one. `path` may be NULL. */
hg_cache_file hg_cache_file_open(const char *path);
void hg_cache_file_close(const hg_cache_file *file);

/* These move the part of `records` that starts at `offset`. What the file lacks stays as it is. */
void hg_cache_file_read(const hg_cache_file *file, uint8_t *records, size_t offset, size_t length);
void hg_cache_file_write(const hg_cache_file *file, const uint8_t *records, size_t offset,
                         size_t length);

/* Writes a whole cache at `path`, unless something else is there. `path` may be NULL. */
void hg_cache_file_replace(const char *path, const uint8_t *records, size_t length);

#endif
