#include "cli/platform.h"

#include "cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool hg_cli_is_dash(const char *path) {
    return strcmp(path, "-") == 0;
}

int hg_cli_input_open(cli_input *input, const char *path) {
    *input =
        (cli_input){.fd = hg_cli_is_dash(path) ? STDIN_FILENO : open(path, O_RDONLY | O_NOCTTY)};
    return input->fd >= 0 ? CLI_OK : CLI_FAIL_ERRNO("read", path);
}

void hg_cli_input_close(const cli_input *input) {
    if (input->fd != STDIN_FILENO) {
        (void)close(input->fd);
    }
}

hg_error hg_cli_input_read(void *arg, uint8_t *piece, size_t capacity, size_t *length) {
    cli_input *input = arg;
    ssize_t count = 0;
    do {
        count = read(input->fd, piece, capacity);
    } while (count < 0 && errno == EINTR);
    input->failed = count < 0;
    *length = input->failed ? 0 : (size_t)count;
    return input->failed ? HG_ERR_IO : HG_OK;
}

int hg_cli_load(cli_bytes *bytes, const char *path, size_t limit) {
    *bytes = (cli_bytes){.data = hg_cli_allocate(limit + 1, 1)};
    cli_input input;
    int status = hg_cli_input_open(&input, path);
    if (status != CLI_OK) {
        return status;
    }
    size_t count = 1;
    while (count > 0 && bytes->length <= limit) {
        if (hg_cli_input_read(&input, bytes->data + bytes->length, limit + 1 - bytes->length,
                              &count) != HG_OK) {
            status = CLI_FAIL_ERRNO("read", path);
        }
        bytes->length += count;
    }
    hg_cli_input_close(&input);
    return status;
}

void hg_cli_discard(cli_bytes *bytes) {
    volatile uint8_t *data = bytes->data;
    for (size_t k = 0; k < bytes->length; k++) {
        data[k] = 0;
    }
    free(bytes->data);
    *bytes = (cli_bytes){0};
}
