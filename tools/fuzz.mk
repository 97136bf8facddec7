# libFuzzer under ASan and UBSan. Without FUZZ_SECONDS, each target gets a fixed number of inputs
# from a fixed seed. An input that fails is left in $(BUILD)/fuzz.

FUZZ_OWN = $(basename $(notdir $(wildcard tests/fuzz/*.c)))
FUZZ_BOOT = boot_slh boot_xmssmt boot_hss
FUZZ_TARGETS ?= $(FUZZ_OWN) $(FUZZ_BOOT)
FUZZ_SECONDS ?= 0
FUZZ_FLAGS = -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

.PHONY: fuzz fuzz-targets

fuzz:
	$(MAKE) --silent -j2 BUILD=$(BUILD)/fuzz CC="$$(python3 -m tools.toolbox path clang)" \
	    CFLAGS='$(FUZZ_FLAGS)' CPPFLAGS='-DHG_TESTING -DHG_CHECK_CONTRACTS' fuzz-targets
	python3 -m tests.fuzz.run $(BUILD)/fuzz $(FUZZ_TARGETS) --seconds $(FUZZ_SECONDS)

fuzz-targets: $(addprefix $(BUILD)/,$(FUZZ_TARGETS))

FUZZ_SHARED = tests/fuzz/fuzz.h $(BUILD)/libhashgrove.a
FUZZ_LINK = $(COMPILE) -fsanitize=fuzzer $(LDFLAGS) $(FUZZ_MORE) -o $@ $(filter %.c %.a,$^)

$(addprefix $(BUILD)/,$(FUZZ_OWN)): $(BUILD)/%: tests/fuzz/%.c $(FUZZ_SHARED)
	$(FUZZ_LINK)

$(addprefix $(BUILD)/,$(FUZZ_BOOT)): tests/fuzz/verify.c $(wildcard boot/*) $(FUZZ_SHARED)
	$(FUZZ_LINK)

$(BUILD)/private_key: FUZZ_MORE = -Wl,--wrap=hg_spec_pbes2_decrypt
$(BUILD)/boot_slh: FUZZ_MORE = -DBOOT_NAME='"SLH-DSA-SHA2-128f"' -DHG_BOOT_SET=SLH_DSA_SHA2_128f
$(BUILD)/boot_xmssmt: FUZZ_MORE = -DBOOT_NAME='"XMSSMT-SHA2_20/4_192"' \
    -DHG_BOOT_SET=XMSSMT_SHA2_20_4_192
$(BUILD)/boot_hss: FUZZ_MORE = -DBOOT_NAME='"HSS-SHAKE_M24_H5_W2+H5_W4"' \
    -DHG_BOOT_SET=HSS_SHAKE_M24_H5_W2 -DHG_BOOT_LEVEL_1=LMS_SHAKE_M24_H5_W4
