/* Making a private file that appears whole or not at all, and replaces nothing. */
#ifndef HG_NEW_FILE_H
#define HG_NEW_FILE_H

#include "hashgrove.h"

/* Checks that `path` is free and that its directory takes `length` bytes. It leaves nothing. */
hg_error hg_new_file_probe(const char *path, size_t length);

/* Makes the file, with mode 0600, and makes it durable. A failure leaves nothing. */
hg_error hg_new_file_write(const char *path, const uint8_t *bytes, size_t length);

#endif
