/* All text that the command prints. A line is escaped as a whole, so no file name or argument in it
 * can break the line or steer the terminal. */
#ifndef HG_CLI_REPORT_H
#define HG_CLI_REPORT_H

#include <stdbool.h>
#include <stdio.h>

#include "hashgrove.h"

#if defined(__GNUC__)
#define CLI_PRINTF(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define CLI_PRINTF(position)
#endif

/* The exit codes. Functions that return one have printed a line unless it is CLI_OK. */
enum { CLI_OK = 0, CLI_INVALID = 1, CLI_FAILED = 2 };

/* Prints a line as it is meant for `stream`. */
CLI_PRINTF(2) void hg_cli_line(FILE *stream, const char *format, ...);

/* Prints a line after the command's name, on standard error. */
CLI_PRINTF(1) void hg_cli_warn(const char *format, ...);

/* The same as an expression whose value is CLI_FAILED. The line names a cause and a remedy. */
#define CLI_FAIL(...) (hg_cli_warn(__VA_ARGS__), CLI_FAILED)

/* Explains errno, as in "cannot `action` `path`". */
void hg_cli_explain_errno(const char *action, const char *path);
#define CLI_FAIL_ERRNO(action, path) (hg_cli_explain_errno(action, path), CLI_FAILED)

/* An error of the library in words, with errno in the place of HG_ERR_IO. */
const char *hg_cli_cause(hg_error error);

/* Explains an error of the library in the same way. */
void hg_cli_explain(hg_error error, const char *action, const char *subject);
#define CLI_FAIL_WITH(error, action, subject) (hg_cli_explain(error, action, subject), CLI_FAILED)

/* Prints a JSON string. A byte that is not UTF-8 becomes U+FFFD. */
void hg_cli_json_string(const char *text);

/* calloc and concatenation, which end the command if memory runs out. */
void *hg_cli_allocate(size_t count, size_t size);
char *hg_cli_join(const char *first, const char *second);

const char *hg_cli_status_name(const hg_alg *alg);

#endif
