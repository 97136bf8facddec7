/* Chooses between the portable kernels and their twins in assembly. */
#include "backend.h"

#include <stdatomic.h>

#include "hashgrove.h"

#ifdef HG_AVX2
#include <cpuid.h>
#endif

/* Each back end has the twins of those before it too. */
enum { UNDECIDED, PORTABLE, AVX2, SHANI, BACKEND_END };

static const char *const NAMES[BACKEND_END] = {"auto", "portable", "avx2", "shani"};

static atomic_int chosen = UNDECIDED;

/* The processor must have AVX2 and the BMI instructions, and the system must save its registers. */
static int fastest(void) {
#ifdef HG_AVX2
    const unsigned avx_enabled = bit_OSXSAVE | bit_AVX;
    const unsigned features = bit_AVX2 | bit_BMI | bit_BMI2;
    const unsigned sse_and_avx_state = 6;
    unsigned a = 0;
    unsigned b = 0;
    unsigned c = 0;
    unsigned d = 0;
    if (__get_cpuid(1, &a, &b, &c, &d) && (c & avx_enabled) == avx_enabled &&
        __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & features) == features) {
        __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
        if ((a & sse_and_avx_state) == sse_and_avx_state) {
            return (b & bit_SHA) ? SHANI : AVX2;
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
    return NAMES[backend()];
}

const char *hg_backend_without_sha256(void) {
    return NAMES[backend() == SHANI ? AVX2 : backend()];
}

hg_error hg_backend_select(const char *name) {
    for (int wanted = UNDECIDED; name != NULL && wanted < BACKEND_END; wanted++) {
        if (strcmp(name, NAMES[wanted]) == 0) {
            const int best = fastest();
            if (wanted > best) {
                return HG_ERR_UNSUPPORTED;
            }
            atomic_store(&chosen, wanted == UNDECIDED ? best : wanted);
            return HG_OK;
        }
    }
    return HG_ERR_ARGUMENT;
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

#define TRY(least, twin, arguments)                                                                \
    if (backend() >= (least)) {                                                                    \
        twin arguments;                                                                            \
        clear_vector_registers();                                                                  \
        return;                                                                                    \
    }
#else
#define TRY(least, twin, arguments)
#endif

#define TRY_avx2(avx2, shani, arguments) TRY(AVX2, avx2, arguments)
#define TRY_shani(avx2, shani, arguments) TRY(SHANI, shani, arguments)
#define TRY_avx2_shani(avx2, shani, arguments)                                                     \
    TRY(SHANI, shani, arguments) TRY(AVX2, avx2, arguments)

#define DISPATCH(name, twins, parameters, arguments)                                               \
    void name parameters {                                                                         \
        TRY_##twins(hg_avx2_##name, hg_shani_##name, arguments);                                   \
        name##_portable arguments;                                                                 \
    }

KERNELS(DISPATCH)
