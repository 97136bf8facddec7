/* The public header's rules for buffers, outputs, options and structures that grow. */
#ifndef HG_ARGUMENTS_H
#define HG_ARGUMENTS_H

#include <stdbool.h>

#include "hashgrove.h"

/* Whether a buffer is given, or is empty. */
static inline bool hg_buffer_valid(const void *buffer, size_t length) {
    return buffer != NULL || length == 0;
}

/* Checks that an output can take `needed` bytes. If it is too small, `length` says so. */
hg_error hg_output_check(const uint8_t *out, size_t capacity, size_t *length, size_t needed);

/* Copies `count` bytes to an output, if they fit. */
hg_error hg_output_copy(uint8_t *out, size_t capacity, size_t *length, const uint8_t *bytes,
                        size_t count);

/* Copies a caller's structure that starts with its size into this release's form of it. Fields
 * that the caller lacks become zero, and fields that this release lacks must be zero. */
hg_error hg_sized_copy(void *ours, size_t our_size, const void *theirs);

/* Copies and checks a caller's options, which may be NULL. */
hg_error hg_options_copy(hg_options *ours, const hg_options *theirs);

/* Whether options ask for no context, pre-hash or internal interface. */
static inline bool hg_options_plain(const hg_options *options) {
    return !(options->flags & (HG_DIGEST | HG_INTERNAL)) && options->context == NULL &&
           options->context_length == 0 && options->prehash == NULL;
}

#endif
