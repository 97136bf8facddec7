/* Reads the cases that support/boot.py packs. */
#include <stddef.h>
#include <stdint.h>

enum { KEY, SIGNATURE, CONTEXT, MESSAGE, FIELD_COUNT };
enum { EXTERNAL, INTERNAL, END };

typedef struct test_case {
    uint32_t interface;
    const uint8_t *field[FIELD_COUNT];
    size_t length[FIELD_COUNT];
} test_case;

/* Reads one case, and gives the place of the next. */
static const uint8_t *unpack(test_case *own, const uint8_t *at) {
    own->interface = *at++;
    for (size_t k = 0; own->interface != END && k < FIELD_COUNT; k++) {
        own->length[k] = at[0] | (size_t)at[1] << 8 | (size_t)at[2] << 16 | (size_t)at[3] << 24;
        own->field[k] = at + 4;
        at += 4 + own->length[k];
    }
    return at;
}
