/* Asks the C library for POSIX, its common extensions and 64-bit file offsets. A file that makes
 * system calls includes this first. */
#ifndef HG_PLATFORM_H
#define HG_PLATFORM_H

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#ifndef _DARWIN_C_SOURCE
#define _DARWIN_C_SOURCE
#endif
#ifndef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64
#endif

#endif
