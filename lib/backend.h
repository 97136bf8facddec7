/* The kernels' twins, of which jasmin/ defines those that KERNELS lists. */
#ifndef HG_BACKEND_H
#define HG_BACKEND_H

#include "extracted-c/kernels.h"

#ifdef HG_AVX2
#define DECLARE_TWINS(name, twins, parameters, arguments)                                          \
    void hg_avx2_##name parameters;                                                                \
    void hg_shani_##name parameters;
KERNELS(DECLARE_TWINS)
#undef DECLARE_TWINS
#endif

/* hg_backend, for an algorithm that has no use for the SHA extensions. */
const char *hg_backend_without_sha256(void);

#endif
