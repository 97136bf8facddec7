#include "cli/platform.h"

#include "cli/passphrase.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

/* OpenSSL reads no more, and a terminal may not take more. */
#define MOST_BYTES 1023

/* Reads byte by byte, so that whatever follows the line stays for the next reader. */
static int read_line(cli_bytes *line, int fd, const char *source) {
    cli_input input = {.fd = fd};
    *line = (cli_bytes){.data = hg_cli_allocate(MOST_BYTES + 2, 1)};
    (void)mlock(line->data, MOST_BYTES + 2);
    size_t count = 1;
    while (count > 0 && line->length < MOST_BYTES + 2) {
        if (hg_cli_input_read(&input, line->data + line->length, 1, &count) != HG_OK) {
            return CLI_FAIL_ERRNO("read the passphrase from", source);
        }
        if (count > 0 && line->data[line->length] == '\n') {
            line->length -= line->length > 0 && line->data[line->length - 1] == '\r';
            break;
        }
        line->length += count;
    }
    if (line->length > MOST_BYTES) {
        return CLI_FAIL("the passphrase from %s is too long; give one line of at most %d bytes",
                        source, MOST_BYTES);
    }
    return CLI_OK;
}

static int from_file(cli_bytes *passphrase, const char *path) {
    cli_input input;
    int status = hg_cli_input_open(&input, path);
    if (status == CLI_OK) {
        status = read_line(passphrase, input.fd, path);
        hg_cli_input_close(&input);
    }
    return status;
}

static int from_descriptor(cli_bytes *passphrase, const cli_arguments *arguments) {
    uint64_t fd = 0;
    int status = hg_cli_number(&fd, arguments, OPT_PASSPHRASE_FD, INT_MAX);
    return status == CLI_OK ? read_line(passphrase, (int)fd, "its descriptor") : status;
}

/* While a prompt waits, a signal must not leave the terminal without its echo. */
static const int ENDINGS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
#define ENDING_COUNT (sizeof ENDINGS / sizeof *ENDINGS)
static struct sigaction actions_before[ENDING_COUNT];
static struct termios modes_before;
static int terminal;

static void restore_terminal(void) {
    (void)tcsetattr(terminal, TCSANOW, &modes_before);
    for (size_t k = 0; k < ENDING_COUNT; k++) {
        (void)sigaction(ENDINGS[k], &actions_before[k], NULL);
    }
}

static void on_signal(int number) {
    restore_terminal();
    (void)raise(number);
}

static bool hide_echo(void) {
    struct sigaction action = {.sa_handler = on_signal};
    (void)sigemptyset(&action.sa_mask);
    for (size_t k = 0; k < ENDING_COUNT; k++) {
        (void)sigaction(ENDINGS[k], NULL, &actions_before[k]);
    }
    for (size_t k = 0; k < ENDING_COUNT; k++) {
        if (actions_before[k].sa_handler != SIG_IGN) {
            (void)sigaction(ENDINGS[k], &action, NULL);
        }
    }
    struct termios modes = modes_before;
    modes.c_lflag &= ~(tcflag_t)ECHO;
    return tcsetattr(terminal, TCSAFLUSH, &modes) == 0;
}

/* The question goes to standard error. Unless that is a terminal, nobody may see it, so this fails.
 */
static int ask(cli_bytes *passphrase, const char *question, const char *path, const char *why) {
    terminal = isatty(STDERR_FILENO) ? open("/dev/tty", O_RDWR | O_NOCTTY) : -1;
    int status = CLI_OK;
    if (terminal < 0 || tcgetattr(terminal, &modes_before) != 0) {
        status =
            CLI_FAIL("%s %s, and there is no terminal to ask on; give the passphrase in a file, as "
                     "--help shows",
                     path, why);
    } else {
        status = hide_echo() ? CLI_OK : CLI_FAIL_ERRNO("silence", "the terminal");
        if (status == CLI_OK) {
            hg_cli_line(stderr, "%s for %s:", question, path);
            status = read_line(passphrase, terminal, "the terminal");
        }
        if (status != CLI_OK) {
            /* The rest of a long line is not for the shell. */
            (void)tcflush(terminal, TCIFLUSH);
        }
        restore_terminal();
    }
    if (terminal >= 0) {
        (void)close(terminal);
    }
    return status;
}

static int refuse_two_sources(void) {
    return CLI_FAIL("the passphrase has two sources; give one");
}

int hg_cli_passphrase(cli_bytes *passphrase, const cli_arguments *arguments, const char *path) {
    const char *file = arguments->value[OPT_PASSPHRASE_FILE];
    *passphrase = (cli_bytes){0};
    if (arguments->value[OPT_PASSPHRASE_FD] != NULL) {
        return file == NULL ? from_descriptor(passphrase, arguments) : refuse_two_sources();
    }
    return file != NULL ? from_file(passphrase, file)
                        : ask(passphrase, "Passphrase", path, "is encrypted");
}

static int ask_twice(cli_bytes *passphrase, const char *path) {
    static const char why[] = "is to be encrypted";
    cli_bytes again = {0};
    int status = ask(passphrase, "New passphrase", path, why);
    if (status == CLI_OK) {
        status = ask(&again, "The same again", path, why);
    }
    if (status == CLI_OK && (again.length != passphrase->length ||
                             memcmp(again.data, passphrase->data, again.length) != 0)) {
        status = CLI_FAIL("the two passphrases differ; run the command again");
    }
    hg_cli_discard(&again);
    return status;
}

char *hg_cli_passphrase_file(const cli_arguments *arguments) {
    if (arguments->value[OPT_PASSPHRASE_FILE] != NULL) {
        return hg_cli_join(arguments->value[OPT_PASSPHRASE_FILE], "");
    }
    const char *number = arguments->value[OPT_PASSPHRASE_FD];
    if (number == NULL) {
        return NULL;
    }
    while (number[0] == '0' && number[1] != '\0') {
        number++;
    }
    /* A pipe may go on with the message, and is nothing that an output could replace. */
    struct stat file;
    char *name = hg_cli_join("/dev/fd/", number);
    if (stat(name, &file) != 0 || !S_ISREG(file.st_mode)) {
        free(name);
        return NULL;
    }
    return name;
}

/* Random bytes may hold a line feed, and then make a far weaker passphrase than they seem to. */
static void warn_of_more_lines(const cli_bytes *passphrase, const char *name) {
    struct stat file;
    if (name != NULL && stat(name, &file) == 0 && S_ISREG(file.st_mode) &&
        (uint64_t)file.st_size > passphrase->length + 2) {
        hg_cli_warn("warning: only the first line of %s, %zu bytes, is the passphrase", name,
                    passphrase->length);
    }
}

int hg_cli_new_passphrase(cli_bytes *passphrase, const cli_arguments *arguments, cli_option file,
                          const char *path) {
    int status = CLI_OK;
    *passphrase = (cli_bytes){0};
    if (file == OPT_PASSPHRASE_FILE && arguments->value[OPT_PASSPHRASE_FD] != NULL) {
        status = hg_cli_passphrase(passphrase, arguments, path);
    } else if (arguments->value[file] != NULL) {
        status = from_file(passphrase, arguments->value[file]);
    } else if (arguments->value[OPT_ENCRYPT] != NULL) {
        status = ask_twice(passphrase, path);
    }
    if (status == CLI_OK && passphrase->data != NULL && passphrase->length == 0) {
        return CLI_FAIL("the new passphrase is empty; give one on the first line");
    }
    if (status == CLI_OK && passphrase->data != NULL) {
        char *own = file == OPT_PASSPHRASE_FILE ? hg_cli_passphrase_file(arguments) : NULL;
        warn_of_more_lines(passphrase, own != NULL ? own : arguments->value[file]);
        free(own);
    }
    return status;
}
