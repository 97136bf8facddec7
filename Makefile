# `make` and `make demo` need only a C compiler. docs/architecture.md lists every target.

BUILD ?= build
CFLAGS ?= -O3
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion

# The assembly serves x86-64 ELF. AVX2=no leaves it out.
TARGET_MACROS := $(shell $(CC) $(CFLAGS) -dM -E - </dev/null)
ELF := $(filter __ELF__,$(TARGET_MACROS))
AVX2 ?= $(if $(and $(ELF),$(filter __x86_64__,$(TARGET_MACROS)),$(filter __LP64__,$(TARGET_MACROS))),yes,no)
ASSEMBLY := $(if $(filter yes,$(AVX2)),$(wildcard jasmin/asm/*.s))

# GCC would clear and copy the lanes' buffers with string instructions, which are slower than libc.
TUNING := $(shell $(CC) $(CFLAGS) -Werror -mstringop-strategy=libcall -E - </dev/null >/dev/null 2>&1 && \
    echo -mstringop-strategy=libcall)

INCLUDES = -I. -Ilib/include $(if $(ASSEMBLY),-DHG_AVX2)
COMPILE = $(CC) -std=c11 $(WARNINGS) $(INCLUDES) -pthread -fPIC $(TUNING) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)

LIBRARY := $(patsubst %.c,%.o,$(wildcard extracted-c/*.c lib/*.c)) $(ASSEMBLY:.s=.o)
LIBRARY_OBJECTS := $(addprefix $(BUILD)/objects/,$(LIBRARY))
TESTING_OBJECTS := $(addprefix $(BUILD)/testing/,$(LIBRARY))
COMMAND_OBJECTS := $(patsubst %.c,$(BUILD)/objects/%.o,$(wildcard cli/*.c))

.PHONY: all testing demo clean
.DELETE_ON_ERROR:

all: $(BUILD)/hashgrove $(BUILD)/libhashgrove.a $(BUILD)/libhashgrove.so

$(BUILD)/hashgrove: $(COMMAND_OBJECTS) $(BUILD)/libhashgrove.a
	$(LINK) -o $@ $^

$(BUILD)/libhashgrove.a: $(LIBRARY_OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

VERSION_SCRIPT = -Wl,--version-script=lib/exports.map
$(BUILD)/libhashgrove.so: $(LIBRARY_OBJECTS) lib/exports.map
	$(LINK) -shared $(if $(ASSEMBLY),$(VERSION_SCRIPT)) -o $@ $(LIBRARY_OBJECTS)

# For tests only: every symbol is visible, and the specification's preconditions are checked.
testing: $(BUILD)/testing/libhashgrove.so

$(BUILD)/testing/libhashgrove.so: $(TESTING_OBJECTS)
	$(LINK) -shared -Wl,-Bsymbolic-functions -o $@ $^

$(BUILD)/objects/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -fvisibility=hidden -MMD -MP -c -o $@ $<

$(BUILD)/testing/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -DHG_TESTING -DHG_CHECK_CONTRACTS -fno-semantic-interposition -MMD -MP -c -o $@ $<

$(BUILD)/objects/%.o: %.s
	@mkdir -p $(@D)
	$(CC) -c -Wa,--noexecstack -o $@ $<

$(BUILD)/testing/%.o: $(BUILD)/objects/%.o
	@mkdir -p $(@D)
	cp $< $@

# Changes when the compiler or its flags do, so that no stale object is linked.
$(BUILD)/flags: FORCE
	@mkdir -p $(@D)
	@echo '$(COMPILE) $(LDFLAGS)' | cmp -s - $@ || echo '$(COMPILE) $(LDFLAGS)' >$@
FORCE:

demo: $(BUILD)/hashgrove
	@sh examples/demo.sh $(BUILD)/hashgrove README.md

clean:
	rm -rf $(BUILD)

include tools/develop.mk
include tools/state.mk
include tools/fuzz.mk
include tools/stream.mk
include tools/install.mk
include tools/boot.mk

-include $(LIBRARY_OBJECTS:.o=.d) $(TESTING_OBJECTS:.o=.d) $(COMMAND_OBJECTS:.o=.d)
