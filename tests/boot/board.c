/* Runs the cases in cases.bin on a bare Cortex-M, and prints through semihosting a verdict for
 * each, the deepest stack that the verifier used, and the size of its state. */
#include "cases.h"
#include "hashgrove_boot.h"

#define PAINT 0xc5a3e17bU
enum { WRITE_CHARACTER = 0x03, EXIT = 0x18, FINISHED = 0x20026, FAILED = 0x20023 };

/* From board.s and board.ld. */
extern const uint8_t cases[];
extern volatile uint32_t stack_bottom[];
void semihost(uint32_t operation, uintptr_t argument);
volatile uint32_t *stack_pointer(void);

/* All of libc that there is. */
void *memset(void *to, int value, size_t size) {
    for (size_t k = 0; k < size; k++) {
        ((volatile uint8_t *)to)[k] = (uint8_t)value;
    }
    return to;
}

void *memmove(void *to, const void *from, size_t size) {
    for (size_t k = 0; k < size; k++) {
        size_t at = (uintptr_t)to < (uintptr_t)from ? k : size - 1 - k;
        ((volatile uint8_t *)to)[at] = ((const uint8_t *)from)[at];
    }
    return to;
}

void *memcpy(void *to, const void *from, size_t size) {
    for (size_t k = 0; k < size; k++) {
        ((volatile uint8_t *)to)[k] = ((const uint8_t *)from)[k];
    }
    return to;
}

static void print(char character) {
    semihost(WRITE_CHARACTER, (uintptr_t)&character);
}

static void print_number(size_t number) {
    print(' ');
    for (size_t unit = 10000; unit > 0; unit /= 10) {
        print((char)('0' + number / unit % 10));
    }
}

void fault(void) {
    semihost(EXIT, FAILED);
}

void reset(void) {
    hg_boot_verifier verifier;
    test_case own;
    volatile uint32_t *top = stack_pointer();
    for (volatile uint32_t *word = stack_bottom; word < top; word++) {
        *word = PAINT;
    }
    for (const uint8_t *at = unpack(&own, cases); own.interface != END; at = unpack(&own, at)) {
        size_t half = own.length[MESSAGE] / 2;
        hg_boot_start(&verifier, own.field[KEY], own.length[KEY], own.field[SIGNATURE],
                      own.length[SIGNATURE], own.field[CONTEXT], own.length[CONTEXT]);
        hg_boot_update(&verifier, own.field[MESSAGE], half);
        hg_boot_update(&verifier, own.field[MESSAGE] + half, own.length[MESSAGE] - half);
        print(hg_boot_finish(&verifier) == HG_BOOT_VALID ? '1' : '0');
    }
    volatile uint32_t *deepest = stack_bottom;
    while (*deepest == PAINT) {
        deepest++;
    }
    print_number(sizeof *top * (size_t)(top - deepest));
    print_number(sizeof verifier);
    semihost(EXIT, FINISHED);
}
