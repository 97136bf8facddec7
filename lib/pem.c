#include "lib/pem.h"

#include <string.h>

#include "lib/base64.h"

#define LINE_BYTES 48

static size_t append(uint8_t *text, size_t at, const char *string) {
    while (*string != '\0') {
        text[at++] = (uint8_t)*string++;
    }
    return at;
}

static size_t append_boundary(uint8_t *text, size_t at, const char *opening, const char *label) {
    return append(text, append(text, append(text, at, opening), label), "-----\n");
}

size_t hg_pem_write(uint8_t text[HG_PEM_MAX_TEXT], const char *label, const uint8_t *contents,
                    size_t length) {
    size_t at = append_boundary(text, 0, "-----BEGIN ", label);
    for (size_t start = 0; start < length; start += LINE_BYTES) {
        size_t count = length - start < LINE_BYTES ? length - start : LINE_BYTES;
        at += hg_base64_encode(text + at, contents + start, count);
        at = append(text, at, "\n");
    }
    return append_boundary(text, at, "-----END ", label);
}

/* Drops `prefix` from the front of `rest`, if it is there. */
static bool skip(hg_span *rest, const char *prefix) {
    size_t count = strlen(prefix);
    hg_span dropped;
    return count <= rest->length && memcmp(rest->bytes, prefix, count) == 0 &&
           hg_span_take(rest, count, &dropped);
}

static bool is_blank(uint8_t c) {
    return c == ' ' || c == '\t';
}

/* Takes a line and its ending from `rest`, and gives it without the blanks around it. */
static hg_span take_line(hg_span *rest) {
    while (skip(rest, " ") || skip(rest, "\t") || skip(rest, "\xef\xbb\xbf")) {
    }
    size_t count = 0;
    while (count < rest->length && rest->bytes[count] != '\n' && rest->bytes[count] != '\r') {
        count++;
    }
    hg_span line = {rest->bytes, 0};
    (void)hg_span_take(rest, count, &line);
    (void)(skip(rest, "\n") || skip(rest, "\r"));
    while (line.length > 0 && is_blank(line.bytes[line.length - 1])) {
        line.length--;
    }
    return line;
}

static bool is_boundary(hg_span line, const char *opening, const char *label) {
    return skip(&line, opening) && skip(&line, label) && skip(&line, "-----") && line.length == 0;
}

/* Drops all up to the line after the start of a block, and says whether there was one. */
static bool find_block(hg_span *rest, const char *label) {
    while (rest->length > 0) {
        if (is_boundary(take_line(rest), "-----BEGIN ", label)) {
            return true;
        }
    }
    return false;
}

bool hg_pem_has(const char *label, hg_span text) {
    return find_block(&text, label);
}

bool hg_pem_read(uint8_t contents[HG_PEM_MAX_CONTENTS], size_t *length, const char *label,
                 hg_span text) {
    uint8_t digits[HG_PEM_MAX_CONTENTS / 3 * 4];
    size_t count = 0;
    if (!find_block(&text, label)) {
        return false;
    }
    while (text.length > 0) {
        hg_span line = take_line(&text);
        if (is_boundary(line, "-----END ", label)) {
            return !find_block(&text, label) && hg_base64_decode(contents, length, digits, count);
        }
        if (line.length > sizeof digits - count) {
            return false;
        }
        memcpy(digits + count, line.bytes, line.length);
        count += line.length;
    }
    return false;
}
