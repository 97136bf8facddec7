/* The kernels' AVX2 twins, which jasmin/ defines. */
#ifndef HG_BACKEND_H
#define HG_BACKEND_H

#include "extracted-c/kernels.h"

#ifdef HG_AVX2
#define DECLARE_TWIN(name, parameters, arguments) void hg_avx2_##name parameters;
KERNELS(DECLARE_TWIN)
#undef DECLARE_TWIN
#endif

#endif
