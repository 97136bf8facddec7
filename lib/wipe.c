#include "lib/wipe.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>

#include "extracted-c/prelude.h"

static void wipe_own_frame(void) {
    uint8_t frame[HG_WIPED_STACK_BYTES];
    secret_wipe(frame, sizeof frame);
}

void hg_wipe_stack(void) {
    /* Inlined, the array would lie above the frames that it is meant to cover. */
    void (*volatile never_inlined)(void) = wipe_own_frame;
    never_inlined();
}

void hg_wipe_free(void *memory, size_t length) {
    if (memory != NULL) {
        int cause = errno;
        secret_wipe(memory, length);
        free(memory);
        errno = cause;
    }
}
