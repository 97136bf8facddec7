/* Writing results. A regular file is replaced atomically; standard output ("-"), a FIFO or a
 * character device is written to. Each step finds what it can before the next becomes necessary. */
#ifndef HG_CLI_OUTPUT_H
#define HG_CLI_OUTPUT_H

#include "cli/interrupt.h"
#include "cli/report.h"

/* What an output may take the place of. A private key or a cache is never replaced. */
typedef enum cli_replace { REPLACE_NOTHING, REPLACE_NO_KEY, REPLACE_PUBLIC_KEY_TOO } cli_replace;

typedef enum cli_output_kind { OUTPUT_FILE, OUTPUT_STANDARD, OUTPUT_SPECIAL } cli_output_kind;

typedef struct cli_output {
    const char *path;
    cli_replace replace;
    bool binary; /* it is not for a terminal */
    bool secret; /* a file gets mode 0600 */
    /* The rest starts as zero. */
    cli_output_kind kind;
    cli_temporary *temporary;
    bool opened;
    int fd;
} cli_output;

/* Checks the path, and for a file sets aside room for `length` bytes. It keeps nothing open. */
int hg_cli_output_prepare(cli_output *output, size_t length);

/* Opens a prepared output. For a FIFO, this waits for a reader. */
int hg_cli_output_open(cli_output *output);

/* Writes an open output's contents, and puts it in place. */
int hg_cli_output_commit(cli_output *output, const uint8_t *bytes, size_t length);

/* Cleans up after any of these, or after none. */
void hg_cli_output_end(cli_output *output);

/* Takes all four steps. */
int hg_cli_output_write(cli_output *output, const uint8_t *bytes, size_t length);

/* Failure leaves errno set. */
bool hg_cli_write_all(int fd, const uint8_t *bytes, size_t length);

/* The start of `path` up to and including its last slash. The caller frees it. */
char *hg_cli_directory(const char *path);

#endif
