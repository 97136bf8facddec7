#include "lib/platform.h"

#include "lib/wipe.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "extracted-c/prelude.h"

static void wipe_own_frame(void) {
    uint8_t frame[HG_WIPED_STACK_BYTES];
    secret_wipe(frame, sizeof frame);
}

/* The next signal or lazy binding would save these to the stack. */
static void wipe_vector_registers(void) {
#if defined(__GNUC__) && defined(__x86_64__) && defined(__SSE2__)
#define CLEAR(n) __asm__ volatile("pxor %%xmm" #n ", %%xmm" #n : : : "xmm" #n, "memory")
    CLEAR(0);
    CLEAR(1);
    CLEAR(2);
    CLEAR(3);
    CLEAR(4);
    CLEAR(5);
    CLEAR(6);
    CLEAR(7);
    CLEAR(8);
    CLEAR(9);
    CLEAR(10);
    CLEAR(11);
    CLEAR(12);
    CLEAR(13);
    CLEAR(14);
    CLEAR(15);
#undef CLEAR
#endif
}

void hg_wipe_stack(void) {
    wipe_vector_registers();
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

void *hg_secret_allocate(size_t length) {
    void *memory = mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (memory == MAP_FAILED) {
        return NULL;
    }
#if defined(MADV_DONTDUMP)
    (void)madvise(memory, length, MADV_DONTDUMP);
#elif defined(MADV_NOCORE)
    (void)madvise(memory, length, MADV_NOCORE);
#endif
    /* This fails beyond RLIMIT_MEMLOCK, which is no reason not to sign. */
    (void)mlock(memory, length);
    return memory;
}

void hg_secret_free(void *memory, size_t length) {
    if (memory != NULL) {
        int cause = errno;
        secret_wipe(memory, length);
        (void)munmap(memory, length);
        errno = cause;
    }
}
