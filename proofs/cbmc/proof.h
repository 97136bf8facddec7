/* The words in which all proofs are written. See README.md. */
#ifndef HG_PROOF_H
#define HG_PROOF_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What must be proved at this point, and what may be relied on from it. */
#ifdef WITHOUT_END
/* Z3's formula has no text, so there each test gets a numbered variable. */
#define DEMAND(test) NAMED(test, #test, NAME(UNIT, __COUNTER__))
#define NAME(unit, number) JOINED(unit, number)
#define JOINED(unit, number) check_##unit##number
#define NAMED(test, text, name)                                                                    \
    ({                                                                                             \
        const __CPROVER_bool name = (test);                                                        \
        __CPROVER_assert(name, text);                                                              \
    })
#else
#define DEMAND(test) __CPROVER_assert(test, #test)
#endif
#define GRANT(test) __CPROVER_assume(test)

/* CBMC must find a way here, or else the proof is empty. Z3 is asked only about the rest. */
static inline void reached(void) {
#ifndef WITHOUT_END
    DEMAND(false);
#endif
}

/* CBMC gives a pointer's offset 52 bits, so buffers need some bound. */
#define MAX_LENGTH ((size_t)1 << 40)

#define READABLE(start, size) ((size) <= 64 * MAX_LENGTH && __CPROVER_r_ok(start, size))
#define WRITABLE(start, size) ((size) <= 64 * MAX_LENGTH && __CPROVER_w_ok(start, size))
#define OFFSET(pointer) ((size_t)__CPROVER_POINTER_OFFSET(pointer))
#define APART(a, b, size)                                                                          \
    (!__CPROVER_same_object(a, b) || OFFSET(a) + (size) <= OFFSET(b) ||                            \
     OFFSET(b) + (size) <= OFFSET(a))

/* A new object of exactly this size. Like a variable that is not initialised, it holds anything. */
#define ALLOCATE(size) __CPROVER_allocate(size, false)

/* Gives any value to a variable, or to the whole object that a pointer points into. */
#define ARBITRARY(place)                                                                           \
    {                                                                                              \
        __typeof__(place) arbitrary_;                                                              \
        (place) = arbitrary_;                                                                      \
    }
#define FORGET(pointer) __CPROVER_havoc_object(pointer)

uint64_t nondet_number(void);

static inline size_t any_length(void) {
    size_t length = nondet_number();
    GRANT(length <= MAX_LENGTH);
    return length;
}

#endif
