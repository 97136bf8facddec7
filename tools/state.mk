.PHONY: test-endurance

test-endurance: all testing $(VENV)
	$(PYTEST) -m endurance
