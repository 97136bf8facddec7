# Installing, the tarball and the examples. docs/install.md describes them.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man

VERSION := $(shell sed -n 's/^.define HG_VERSION "\(.*\)"$$/\1/p' lib/include/hashgrove.h)

.PHONY: install uninstall dist manual examples test-install keep-interface

# The library that is installed. $(BUILD)/libhashgrove.so has no soname, so that it works alone.
# The interface only grows, so the 0 in SONAME stays.
ifeq ($(filter __APPLE__,$(TARGET_MACROS)),)
SONAME = libhashgrove.so.0
SHARED = libhashgrove.so.$(VERSION)
LINK_NAME = libhashgrove.so
SHARED_FLAGS = -shared -Wl,-soname,$(SONAME) $(if $(ASSEMBLY),$(VERSION_SCRIPT))
else
SONAME = libhashgrove.0.dylib
SHARED = libhashgrove.$(VERSION).dylib
LINK_NAME = libhashgrove.dylib
SHARED_FLAGS = -dynamiclib -install_name '$(LIBDIR)/$(SONAME)' \
    -compatibility_version 0.1.0 -current_version $(VERSION)

$(BUILD)/$(SHARED): $(BUILD)/libdir
$(BUILD)/libdir: FORCE
	@mkdir -p $(@D)
	@echo '$(LIBDIR)' | cmp -s - $@ || echo '$(LIBDIR)' >$@
endif

all: $(BUILD)/$(SHARED)

$(BUILD)/$(SHARED): $(LIBRARY_OBJECTS) lib/exports.map
	$(LINK) $(SHARED_FLAGS) -o $@ $(LIBRARY_OBJECTS)

# The man page and the completions come from the command's tables by way of the preprocessor, so
# nothing that was built has to run.
MANUAL = $(addprefix $(BUILD)/hashgrove.,1 bash zsh fish)
GENERATOR = tools/install/tables.awk tools/install/manual.awk

manual: $(MANUAL)

$(BUILD)/tables.i: $(wildcard cli/*.[ch]) lib/include/hashgrove.h $(BUILD)/flags
	rm -f $@
	for source in cli/arguments.c cli/main.c; do $(COMPILE) -E -P $$source >>$@ || exit; done

$(MANUAL): $(BUILD)/%: tools/install/%.in $(BUILD)/tables.i $(GENERATOR)
	rm -f $@
	awk -v version=$(VERSION) $(addprefix -f ,$(GENERATOR)) $(BUILD)/tables.i $< >$@

INSTALLER = $(foreach name,BUILD DESTDIR PREFIX BINDIR LIBDIR INCLUDEDIR DATADIR MANDIR VERSION \
    SONAME SHARED LINK_NAME,$(name)='$(subst ','\'',$($(name)))') sh tools/install/install.sh

install: all $(MANUAL)
	@$(INSTALLER) install

uninstall:
	@$(INSTALLER) uninstall

dist:
	@sh tools/install/dist.sh hashgrove-$(VERSION) $(BUILD)

EXAMPLES = $(addprefix $(BUILD)/examples/,sign verify custom_store)

examples: $(EXAMPLES)

$(EXAMPLES): $(BUILD)/%: %.c $(BUILD)/libhashgrove.a
	@mkdir -p $(@D)
	$(LINK) -std=c99 $(WARNINGS) -Ilib/include $(CPPFLAGS) -o $@ $^

test-install: all $(VENV)
	$(PYTEST) -m install

# Before a release: adds its new functions, constants, options and algorithms to the kept list.
keep-interface: $(BUILD)/hashgrove
	python3 -m tools.interface lib/include/hashgrove.h $< >>tests/fixtures/interface.txt
