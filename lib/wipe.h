/* Keeping secrets in memory, and removing them from it. */
#ifndef HG_WIPE_H
#define HG_WIPE_H

#include <stddef.h>

/* More stack than any work with secrets takes. */
#define HG_WIPED_STACK_BYTES (96 * 1024)

/* Overwrites the stack below the caller, where the compiler may have left copies of secrets, and on
 * x86-64 the registers xmm0 to xmm15. */
void hg_wipe_stack(void);

/* Wipes and frees memory, which may be NULL, and keeps errno. */
void hg_wipe_free(void *memory, size_t length);

/* Zeroed pages that stay out of core dumps and swap, as far as the system allows, or NULL. */
void *hg_secret_allocate(size_t length);

/* Wipes and frees those, which may be NULL, and keeps errno. */
void hg_secret_free(void *memory, size_t length);

#endif
