/* Switches for tests and benchmarks. They exist only in the build with -DHG_TESTING, which is never
 * installed; in any other they are the constant 0. */
#ifndef HG_TESTING_H
#define HG_TESTING_H

#ifdef HG_TESTING
extern int hg_testing_skip_self_check;
extern int hg_testing_skip_sync;
/* If positive, a bit flips in this byte of each fresh signature, counted from 1. */
extern int hg_testing_faulty_byte;
/* If set, a bit flips in each fresh one-time signature of an upper layer. */
extern int hg_testing_faulty_part;
#else
enum {
    hg_testing_skip_self_check = 0,
    hg_testing_skip_sync = 0,
    hg_testing_faulty_byte = 0,
    hg_testing_faulty_part = 0
};
#endif

#endif
