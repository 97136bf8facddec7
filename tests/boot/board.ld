/* The memory of the smallest board. All of the RAM is stack: nothing may have static data. */
MEMORY { flash (rx) : ORIGIN = 0, LENGTH = 256K }
stack_bottom = 0x20000000;
stack_top = stack_bottom + 16K;
ENTRY(reset)
SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > flash
    .data : { *(.data*) *(.bss*) } > flash
}
ASSERT(SIZEOF(.data) == 0, "there is static data")
