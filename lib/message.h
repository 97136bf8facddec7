/* A message that is being signed, whether it lies in memory or comes from an hg_reader. */
#ifndef HG_MESSAGE_H
#define HG_MESSAGE_H

#include "lib/span.h"

#include "hashgrove.h"

typedef struct hg_message {
    hg_span pending; /* what has been read and not yet handed out */
    bool more;       /* the reader has not yet reported the end */
    hg_reader reader;
    uint8_t *buffer; /* NULL for a message in memory */
    hg_span whole;   /* that message */
} hg_message;

static inline hg_message hg_message_in_memory(hg_span bytes) {
    return (hg_message){.pending = bytes, .whole = bytes};
}

/* Starts on a reader's message, and reads ahead so that an early failure shows now. */
hg_error hg_message_open(hg_message *message, const hg_reader *reader);

/* Follows hg_message_open, even one that failed. */
void hg_message_close(hg_message *message);

/* Gives the next piece, which is empty only at the end. Where a reader's message is cut depends on
 * its length alone. */
hg_error hg_message_next(hg_message *message, hg_span *piece);

bool hg_message_can_rewind(const hg_message *message);

/* Goes back to the start of a message that can. */
hg_error hg_message_rewind(hg_message *message);

#endif
