/* Other implementations, as far as bench/run.py found them. */
#ifndef BENCH_PEERS_H
#define BENCH_PEERS_H

#include <stdint.h>

typedef struct primitive {
    const char *name;
    void (*run)(void *unused);
    double units; /* hashes or blocks in one call */
} primitive;

/* The list ends with a NULL name. */
extern const primitive peers[];

/* `arbitrary` has 8,192 bytes, and must stay in place. */
void peers_start(const uint8_t *arbitrary);

#endif
