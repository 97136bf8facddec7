# The targets that need more than a C compiler.

CARGO ?= cargo
EXTRACT = $(CARGO) run --locked --quiet --release -p hashgrove-extract --

.PHONY: extract

extract:
	$(CARGO) check --locked --quiet -p hashgrove-spec
	rm -rf $(BUILD)/extracted-c
	$(EXTRACT) c spec/hacspec/src $(BUILD)/extracted-c
	rm -rf extracted-c
	mv $(BUILD)/extracted-c extracted-c
	$(EXTRACT) easycrypt spec/hacspec/src proofs/easycrypt
