/* Making a private file that appears whole or not at all, and replaces nothing. */
#ifndef HG_NEW_FILE_H
#define HG_NEW_FILE_H

#include "hashgrove.h"

/* Checks that `path` is free and that its directory takes `length` bytes. It leaves nothing. */
hg_error hg_new_file_probe(const char *path, size_t length);

/* The absolute path that a new file would have, which the caller frees, or NULL with errno set. */
char *hg_new_file_resolve(const char *path);

/* Makes the file, with mode 0600, and makes it durable. A failure leaves nothing. */
hg_error hg_new_file_write(const char *path, const uint8_t *bytes, size_t length);

#endif
