# The targets that need more than a C compiler.

CARGO ?= cargo
CARGO_RUN = $(CARGO) run --locked --quiet --release -p
PYTHON = .tools/venv/bin/python
PYTEST = HASHGROVE_BUILD=$(BUILD) $(PYTHON) -m pytest -q

.PHONY: test test-vectors test-slow lint drift doctor extract kat kat-tall asm bench bench-standards
.PHONY: bench-research algorithms prove prove-full prove-schemes claim check-record check-binary ledger

.tools/venv/requirements.txt: requirements.txt
	rm -rf $(@D)
	python3 -m venv $(@D)
	$(PYTHON) -m pip install --quiet --disable-pip-version-check --require-hashes -r $<
	cp $< $@

VENV = .tools/venv/requirements.txt
SANITIZERS = -O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all

# Under the sanitizers these take minutes. They run without them.
TOO_SLOW_SANITIZED = \
    --deselect 'tests/library/test_stateful_vectors.py::test_small_keys[portable]' \
    --deselect 'tests/kernels/test_known_answers.py::test_kat_signatures[portable]' \
    --deselect 'tests/kernels/test_laned_forms.py::test_one_time_keys[portable' \
    --deselect 'tests/kernels/test_laned_forms.py::test_treehash[portable' \
    --deselect 'tests/library/test_vectors.py::test_outside_vectors[portable]' \
    --deselect 'tests/library/test_slh_vectors.py::test_sign'

# Python is not built with the sanitizers, so their runtime is preloaded and its leaks are ignored.
test: all testing $(VENV)
	$(MAKE) --silent -j2 BUILD=$(BUILD)/sanitized CC=gcc CFLAGS='$(SANITIZERS)' all testing
	LD_PRELOAD=$$(gcc -print-file-name=libasan.so) ASAN_OPTIONS=detect_leaks=0 \
	    HASHGROVE_BUILD=$(BUILD)/sanitized $(PYTHON) -m pytest -q $(TOO_SLOW_SANITIZED) \
	    tests/kernels tests/library tests/cli
	$(PYTEST)

test-vectors: all testing $(VENV)
	$(PYTEST) -m vectors

test-slow: all testing $(VENV)
	$(PYTEST) -m slow

lint: $(VENV)
	tools/lint.sh $(PYTHON)

drift:
	tools/drift.sh
	tools/asm.sh check

claim: all $(VENV)
	@tools/drift.sh . extracted
	@HASHGROVE_BUILD=$(BUILD) $(PYTHON) -m proofs.check claim '$(CLAIM)'

# Each tier proves its claims, and then sees its checkers catch the faults that are planted for them.
prove: all testing $(VENV)
	tools/drift.sh . extracted
	HASHGROVE_BUILD=$(BUILD) $(PYTHON) -m proofs.check prove
	$(PYTEST) -m proof

prove-full: $(VENV)
	@for tool in jasminc easycrypt; do python3 -m tools.toolbox path $$tool >/dev/null || exit 2; done
	tools/asm.sh check
	$(PYTHON) -m proofs.check prove-full
	$(PYTEST) -m full
	$(MAKE) prove-schemes
	$(MAKE) prove

prove-schemes: $(VENV)
	tools/drift.sh . extracted
	$(PYTHON) -m proofs.check prove-schemes
	$(PYTEST) -m schemes

check-record ledger: $(VENV)
	@$(PYTHON) -m proofs.check $@

check-binary: $(VENV)
	@test -n '$(LIB)' || { echo 'usage: make check-binary LIB=<library or program>' >&2; exit 2; }
	@$(PYTHON) -m proofs.object_code check-binary '$(LIB)'

doctor:
	@python3 -m tools.toolbox doctor

extract:
	$(CARGO) check --locked --quiet -p hashgrove-spec
	rm -rf $(BUILD)/extracted-c
	$(CARGO_RUN) hashgrove-extract -- c spec/hacspec/src $(BUILD)/extracted-c
	rm -rf extracted-c
	mv $(BUILD)/extracted-c extracted-c
	$(CARGO_RUN) hashgrove-extract -- boot spec/hacspec/src boot
	$(CARGO_RUN) hashgrove-kat -- boot boot
	$(CARGO_RUN) hashgrove-extract -- easycrypt spec/hacspec/src proofs/easycrypt
	$(CARGO_RUN) hashgrove-extract -- schemes spec/hacspec/src proofs/schemes

# With ALG and SEED, and perhaps MSG and INDEX, this prints one case and leaves kat/ alone.
kat:
ifeq ($(ALG)$(SEED)$(MSG)$(INDEX),)
	$(CARGO_RUN) hashgrove-kat -- all kat
else
	@$(CARGO_RUN) hashgrove-kat -- one '$(ALG)' '$(SEED)' '$(MSG)' '$(or $(INDEX),0)'
endif

kat-tall:
	$(CARGO_RUN) hashgrove-kat -- tall kat/tall

asm:
	tools/asm.sh write

BASELINE ?= ../shared/notes/swifft-avx2
LIBSWIFFT ?=
OPENSSL ?= $(shell $(CC) -print-file-name=libcrypto.so.3)
TALL ?= yes

bench: all
	@python3 bench/run.py --build $(BUILD) --compile '$(COMPILE)' --baseline '$(BASELINE)' \
	    --libswifft '$(LIBSWIFFT)' --openssl '$(OPENSSL)' --tall $(TALL) \
	    $(wildcard extracted-c/*.c lib/*.c) $(ASSEMBLY)

ROUNDS ?= 5
SETS ?= .

$(BUILD)/bench-standards.so: bench/standards/ours.c $(LIBRARY_OBJECTS) $(wildcard lib/*.c)
	$(COMPILE) -DHG_TESTING -fvisibility=hidden -shared -Wl,-Bsymbolic -o $@ $(filter-out $(BUILD)/objects/lib/%,$^)

bench-standards: $(BUILD)/bench-standards.so
	@python3 -m bench.standards $< --plot $(BUILD)/speed.svg --rounds $(ROUNDS) --sets '$(SETS)' \
	    $(foreach peer,LIBCRYPTO SPHINCSPLUS XMSS_REFERENCE HASH_SIGS,--$(peer) '$($(peer))')

AUTHORS ?= .

bench-research: $(BUILD)/bench-standards.so
	@python3 -m bench.research $< --rounds $(ROUNDS) --sets '$(SETS)' --authors '$(AUTHORS)'

algorithms: all
	python3 -m bench.algorithms $(BUILD)/hashgrove docs/algorithms.md
