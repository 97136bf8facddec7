/* The store that keeps a key's range in the two slots of its file, or of its witness.
 *
 * Each lock opens the file afresh and takes flock(2) on that description, which nobody else has. So
 * it excludes other processes, other handles and children of fork alike, and a key file that has
 * been removed or replaced is never signed from. */
#ifndef HG_FILE_STORE_H
#define HG_FILE_STORE_H

#include "extracted-c/keyfile.h"
#include "hashgrove.h"

typedef struct hg_file_store {
    char *path;           /* absolute */
    const uint8_t *magic; /* what the file must start with, or NULL */
    uint8_t id[KEYFILE_ID_BYTES];
    int fd;       /* while it is locked */
    size_t first; /* the slot to write first, as the last load found */
} hg_file_store;

/* The store for changing the range. */
hg_store hg_file_store_writer(hg_file_store *file);

/* The store for loading alone, which needs no right to write. */
hg_store hg_file_store_reader(hg_file_store *file);

#endif
