/* Compares the two readings of a message that comes from an hg_reader. */
#ifndef HG_READINGS_H
#define HG_READINGS_H

#include "extracted-c/reading.h"
#include "lib/span.h"

/* All of it is secret. */
typedef struct hg_readings {
    uint8_t key[READING_KEY_BYTES];
    Hash tags[2];
} hg_readings;

void hg_readings_start(hg_readings *readings, const uint8_t *sk_prf, size_t n);

/* Notes a piece from hg_message_next, of reading 0 or 1. */
void hg_readings_absorb(hg_readings *readings, size_t reading, hg_span piece);

bool hg_readings_agree(hg_readings *readings);

#endif
