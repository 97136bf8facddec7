#include "lib/text.h"

#define UTF8_MARK "\xef\xbb\xbf"

uint8_t hg_text_at(hg_text text, size_t position) {
    const uint8_t *character = text.bytes + text.width * position;
    return text.width == 2 && character[1 - text.low] != 0 ? 0xff : character[text.low];
}

void hg_text_drop(hg_text *rest, size_t count) {
    if (count > 0) {
        rest->bytes += rest->width * count;
        rest->length -= count;
    }
}

bool hg_text_skip(hg_text *rest, const char *prefix) {
    size_t count = 0;
    for (; prefix[count] != '\0'; count++) {
        if (count == rest->length || hg_text_at(*rest, count) != (uint8_t)prefix[count]) {
            return false;
        }
    }
    hg_text_drop(rest, count);
    return true;
}

hg_text hg_text_of(hg_span file) {
    hg_text text = {file.bytes, file.length, 1, 0};
    bool little_endian = hg_text_skip(&text, "\xff\xfe");
    if (little_endian || hg_text_skip(&text, "\xfe\xff")) {
        return (hg_text){text.bytes, text.length / 2, 2, little_endian ? 0 : 1};
    }
    (void)hg_text_skip(&text, UTF8_MARK);
    return text;
}

static bool is_blank(uint8_t c) {
    return c == ' ' || c == '\t';
}

static bool ends_line(uint8_t c) {
    return c == '\n' || c == '\r';
}

hg_text hg_text_take_line(hg_text *rest) {
    /* Files that were joined have a mark each. */
    while (hg_text_skip(rest, " ") || hg_text_skip(rest, "\t") || hg_text_skip(rest, UTF8_MARK)) {
    }
    hg_text line = *rest;
    line.length = 0;
    while (line.length < rest->length && !ends_line(hg_text_at(*rest, line.length))) {
        line.length++;
    }
    hg_text_drop(rest, line.length < rest->length ? line.length + 1 : line.length);
    while (line.length > 0 && is_blank(hg_text_at(line, line.length - 1))) {
        line.length--;
    }
    return line;
}
