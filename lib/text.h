/* Text that is being parsed from the front: UTF-16 after its byte order mark, or else bytes. */
#ifndef HG_TEXT_H
#define HG_TEXT_H

#include "lib/span.h"

typedef struct hg_text {
    const uint8_t *bytes;
    size_t length; /* in characters */
    size_t width;  /* the bytes of each */
    size_t low;    /* and the place of the least significant */
} hg_text;

/* The text of a file, without its byte order mark. */
hg_text hg_text_of(hg_span file);

/* The character at `position`, which is above 0x7f if it is not ASCII. */
uint8_t hg_text_at(hg_text text, size_t position);

/* Drops `count` characters, which the text has. */
void hg_text_drop(hg_text *rest, size_t count);

/* Drops `prefix`, if it is there. */
bool hg_text_skip(hg_text *rest, const char *prefix);

/* Takes a line and its ending, and gives it without the blanks around it. */
hg_text hg_text_take_line(hg_text *rest);

#endif
