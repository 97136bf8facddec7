@ What board.c cannot say in C.
    .syntax unified
    .thumb

    .section .vectors, "a"
    .word stack_top, reset, fault, fault

    .text
    .global semihost, stack_pointer, cases
    .thumb_func
semihost:
    bkpt 0xab
    bx lr

    .thumb_func
stack_pointer:
    mov r0, sp
    bx lr

    .section .rodata
cases:
    .incbin "cases.bin"
