#include "lib/platform.h"

#include "lib/file_store.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>

#include "lib/io.h"
#include "lib/key_format.h"
#include "lib/magic.h"

static bool has_its_magic(const hg_file_store *file) {
    uint8_t start[HG_FILE_KIND_BYTES];
    size_t count = 0;
    return file->magic == NULL || (hg_io_read(file->fd, start, sizeof start, 0, &count) &&
                                   hg_has_magic(start, count, file->magic));
}

static hg_error lock(hg_file_store *file, int access, int operation) {
    file->fd = hg_io_open(file->path, access);
    if (file->fd < 0) {
        return HG_ERR_IO;
    }
    /* Before the lock: a witness that is a link to its own key would wait for ever. */
    if (!has_its_magic(file)) {
        hg_io_close(file->fd);
        return HG_ERR_KEY_DAMAGED;
    }
    while (flock(file->fd, operation) != 0) {
        if (errno != EINTR) {
            hg_io_close(file->fd);
            return HG_ERR_IO;
        }
    }
    return HG_OK;
}

static hg_error lock_to_write(void *file) {
    return lock(file, O_RDWR, LOCK_EX);
}

static hg_error lock_to_read(void *file) {
    return lock(file, O_RDONLY, LOCK_SH);
}

static void unlock(void *arg) {
    const hg_file_store *file = arg;
    /* Closing is not enough: a child forked meanwhile has the description too. */
    (void)flock(file->fd, LOCK_UN);
    hg_io_close(file->fd);
}

static hg_error load(void *arg, hg_range *range) {
    hg_file_store *file = arg;
    IndexRange narrowed = {.next = 0, .end = UINT64_MAX};
    bool any_valid = false;
    bool any_unreadable = false;
    for (size_t k = 0; k < 2; k++) {
        const IndexRange before = narrowed;
        uint8_t slot[KEYFILE_SLOT_BYTES];
        size_t count = 0;
        if (!hg_io_read(file->fd, slot, sizeof slot, hg_key_slot_offset(k), &count)) {
            any_unreadable = true;
        } else if (count == sizeof slot && keyfile_narrow(&narrowed, file->id, slot)) {
            /* The last slot that told us anything is the one to keep while the other is written. */
            if (!any_valid || narrowed.next != before.next || narrowed.end != before.end) {
                file->first = 1 - k;
            }
            any_valid = true;
        }
    }
    if (!any_valid) {
        return any_unreadable ? HG_ERR_IO : HG_ERR_KEY_DAMAGED;
    }
    *range = (hg_range){.next = narrowed.next, .end = narrowed.end};
    return HG_OK;
}

static hg_error save(void *arg, const hg_range *range) {
    const hg_file_store *file = arg;
    const IndexRange stored = {.next = range->next, .end = range->end};
    uint8_t slot[KEYFILE_SLOT_BYTES];
    keyfile_slot(slot, file->id, &stored);
    for (size_t k = 0; k < 2; k++) {
        if (!hg_io_write(file->fd, slot, sizeof slot, hg_key_slot_offset(file->first ^ k)) ||
            !hg_io_sync_data(file->fd)) {
            return HG_ERR_IO;
        }
    }
    return HG_OK;
}

hg_store hg_file_store_writer(hg_file_store *file) {
    return (hg_store){sizeof(hg_store), file, lock_to_write, unlock, load, save};
}

hg_store hg_file_store_reader(hg_file_store *file) {
    return (hg_store){sizeof(hg_store), file, lock_to_read, unlock, load, NULL};
}
