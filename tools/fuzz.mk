# libFuzzer under ASan and UBSan. Without FUZZ_SECONDS, each target gets a fixed number of inputs
# from a fixed seed. An input that fails is left in $(BUILD)/fuzz.

FUZZ_TARGETS ?= $(basename $(notdir $(wildcard tests/fuzz/*.c)))
FUZZ_SECONDS ?= 0
FUZZ_FLAGS = -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

.PHONY: fuzz fuzz-targets

fuzz:
	$(MAKE) --silent -j2 BUILD=$(BUILD)/fuzz CC="$$(python3 -m tools.toolbox path clang)" \
	    CFLAGS='$(FUZZ_FLAGS)' CPPFLAGS='-DHG_TESTING -DHG_CHECK_CONTRACTS' fuzz-targets
	python3 -m tests.fuzz.run $(BUILD)/fuzz $(FUZZ_TARGETS) --seconds $(FUZZ_SECONDS)

FUZZ_PROGRAMS = $(addprefix $(BUILD)/,$(FUZZ_TARGETS))
fuzz-targets: $(FUZZ_PROGRAMS)

$(FUZZ_PROGRAMS): $(BUILD)/%: tests/fuzz/%.c tests/fuzz/fuzz.h $(BUILD)/libhashgrove.a
	$(COMPILE) -fsanitize=fuzzer $(LDFLAGS) -o $@ $< $(BUILD)/libhashgrove.a
