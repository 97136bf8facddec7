/* Chooses between the portable kernels and their AVX2 twins. */
#include "backend.h"

#include <stdatomic.h>

#include "hashgrove.h"

#ifdef HG_AVX2
#include <cpuid.h>
#endif

enum { UNDECIDED, PORTABLE, AVX2 };

static atomic_int chosen = UNDECIDED;

/* The processor must have AVX2, and the system must save its registers. */
static int fastest(void) {
#ifdef HG_AVX2
    const unsigned avx_enabled = bit_OSXSAVE | bit_AVX;
    const unsigned sse_and_avx_state = 6;
    unsigned a = 0;
    unsigned b = 0;
    unsigned c = 0;
    unsigned d = 0;
    if (__get_cpuid(1, &a, &b, &c, &d) && (c & avx_enabled) == avx_enabled &&
        __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2)) {
        __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
        if ((a & sse_and_avx_state) == sse_and_avx_state) {
            return AVX2;
        }
    }
#endif
    return PORTABLE;
}

static int backend(void) {
    int current = atomic_load_explicit(&chosen, memory_order_relaxed);
    if (current == UNDECIDED) {
        const int best = fastest();
        if (atomic_compare_exchange_strong(&chosen, &current, best)) {
            current = best;
        }
    }
    return current;
}

const char *hg_backend(void) {
    return backend() == AVX2 ? "avx2" : "portable";
}

hg_error hg_backend_select(const char *name) {
    int wanted = UNDECIDED;
    if (name == NULL) {
        return HG_ERR_ARGUMENT;
    }
    if (strcmp(name, "auto") == 0) {
        wanted = fastest();
    } else if (strcmp(name, "portable") == 0) {
        wanted = PORTABLE;
    } else if (strcmp(name, "avx2") == 0) {
        if (fastest() != AVX2) {
            return HG_ERR_UNSUPPORTED;
        }
        wanted = AVX2;
    } else {
        return HG_ERR_ARGUMENT;
    }
    atomic_store(&chosen, wanted);
    return HG_OK;
}

#ifdef HG_AVX2
/* Jasmin cannot issue vzeroall. It takes the secrets out of the vector registers, and spares the
 * SSE code that follows the cost of their upper halves. */
static void clear_vector_registers(void) {
    __asm__ volatile("vzeroall"
                     :
                     :
                     : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8",
                       "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15", "memory");
}

#define DISPATCH(name, parameters, arguments)                                                      \
    void name parameters {                                                                         \
        if (backend() == AVX2) {                                                                   \
            hg_avx2_##name arguments;                                                              \
            clear_vector_registers();                                                              \
        } else {                                                                                   \
            name##_portable arguments;                                                             \
        }                                                                                          \
    }
#else
#define DISPATCH(name, parameters, arguments)                                                      \
    void name parameters {                                                                         \
        name##_portable arguments;                                                                 \
    }
#endif

KERNELS(DISPATCH)
