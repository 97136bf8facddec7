/* A program's own hash, for the tests. engine.c has its functions. */
typedef struct hg_boot_hash {
    /* Where it was started, until it is finished. */
    const struct hg_boot_hash *self;
    uint64_t words[64];
} hg_boot_hash;
