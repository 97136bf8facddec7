# The slow tests of the verifier for boot loaders, with its figures. docs/boot.md describes them.

.PHONY: test-boot

test-boot: all $(VENV)
	$(PYTEST) -m slow -s tests/boot
