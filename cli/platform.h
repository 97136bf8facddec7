/* Asks the C library for POSIX.1-2008 and 64-bit file offsets. Every file includes this first. */
#ifndef HG_CLI_PLATFORM_H
#define HG_CLI_PLATFORM_H

#ifndef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700
#endif
#ifndef _DARWIN_C_SOURCE
#define _DARWIN_C_SOURCE /* macOS hides parts of POSIX.1-2008 otherwise */
#endif
#ifndef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64
#endif

#endif
