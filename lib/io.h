/* System calls that go on after an interruption or a short transfer. Failure leaves errno set. */
#ifndef HG_IO_H
#define HG_IO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* open(2) with mode 0600. It does not wait for a FIFO, and no other program inherits the file. */
int hg_io_open(const char *path, int flags);

/* Reads `length` bytes, or those before the end of the file, and gives their count. */
bool hg_io_read(int fd, uint8_t *bytes, size_t length, size_t offset, size_t *count);

bool hg_io_write(int fd, const uint8_t *bytes, size_t length, size_t offset);

/* Makes a file or a directory durable. */
bool hg_io_sync(int fd);

/* The same for bytes that were overwritten in place. */
bool hg_io_sync_data(int fd);

/* These clean up, and keep errno. */
void hg_io_close(int fd);
void hg_io_remove(const char *path);

/* Fills `bytes` from the system's random generator. */
bool hg_io_random(uint8_t *bytes, size_t length);

#endif
