/* Reading files. The path "-" is standard input. */
#ifndef HG_CLI_INPUT_H
#define HG_CLI_INPUT_H

#include <sys/types.h>

#include "cli/report.h"

/* The most that is read of a key or a signature. */
#define CLI_SMALL_BYTES ((size_t)1024 * 1024)

bool hg_cli_is_dash(const char *path);

typedef struct cli_input {
    int fd;
    bool failed; /* a read has failed */
    off_t start; /* where rewinding goes */
} cli_input;

int hg_cli_input_open(cli_input *input, const char *path);
void hg_cli_input_close(const cli_input *input);

/* The `read` of an hg_reader whose `arg` is a cli_input. */
hg_error hg_cli_input_read(void *arg, uint8_t *piece, size_t capacity, size_t *length);

typedef struct cli_bytes {
    uint8_t *data;
    size_t length;
} cli_bytes;

/* Reads up to `limit` bytes and one more, which shows that a file is too long. Whatever the result,
 * hg_cli_discard follows. */
int hg_cli_load(cli_bytes *bytes, const char *path, size_t limit);

/* Wipes and frees. */
void hg_cli_discard(cli_bytes *bytes);

#endif
