#include "lib/testing.h"

#ifdef HG_TESTING
int hg_testing_skip_self_check = 0;
int hg_testing_skip_sync = 0;
int hg_testing_faulty_byte = 0;
int hg_testing_faulty_part = 0;
#endif
