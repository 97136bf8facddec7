/* What the libFuzzer targets share. run.py makes their seeds and runs them. */
#ifndef HG_FUZZ_H
#define HG_FUZZ_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hashgrove.h"
#include "lib/span.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define MUST(condition) ((condition) ? (void)0 : broken(#condition))

static inline _Noreturn void broken(const char *condition) {
    (void)fprintf(stderr, "this does not hold: %s\n", condition);
    abort();
}

/* A copy in memory of exactly its length, so that any read beyond it is seen. */
static inline uint8_t *exact_copy(const uint8_t *bytes, size_t length) {
    uint8_t *copy = malloc(length > 0 ? length : 1);
    MUST(copy != NULL);
    return memcpy(copy, bytes, length);
}

static inline void write_file(const char *path, const uint8_t *bytes, size_t length) {
    FILE *file = fopen(path, "wb");
    MUST(file != NULL && fwrite(bytes, 1, length, file) == length && fclose(file) == 0);
}

static inline size_t read_file(const char *path, uint8_t *bytes, size_t capacity) {
    FILE *file = fopen(path, "rb");
    MUST(file != NULL);
    size_t length = fread(bytes, 1, capacity, file);
    MUST(fclose(file) == 0);
    return length;
}

#endif
