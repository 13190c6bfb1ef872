PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
INSTALL := "$(BIN)/uv" pip install --quiet --compile-bytecode --python "$(BIN)/python"

.PHONY: resolve contract demo test lint bench reference weights

demo: .venv/.installed
	cd examples/helpdesk && "$(BIN)/nilai" eval:flow qaFlow --input cases.json --label good
	cd examples/helpdesk && "$(BIN)/nilai" eval:flow qaFlow --input cases.json --label flawed --app flawed.py
	cd examples/helpdesk && "$(BIN)/nilai" eval:compare

test: .venv/.tested
	"$(BIN)/python" -m compileall -q src
	"$(BIN)/python" -m pytest -n auto --maxprocesses 4 --dist loadfile $(ARGS)

lint: .venv/.tested
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"

resolve: | .venv/bin/uv
	"$(BIN)/python" scripts/check_resolution.py

bench: reference
	"$(BIN)/python" benchmarks/run_all.py $(ARGS)

.venv/bin/uv:
	$(PYTHON) -m venv .venv
	"$(BIN)/python" -m pip install --quiet uv

.venv/.installed: pyproject.toml | .venv/bin/uv
	$(INSTALL) --editable .
	touch $@

.venv/.tested: .venv/.installed
	$(INSTALL) --editable '.[postgres,cluster,vertex,bedrock]' --group lint --group test
	touch $@

# What the local judge is checked and timed against. It is large, so `make test` skips that check without it.
reference: .venv/.tested
	$(INSTALL) transformers
	"$(BIN)/python" -m pip install --quiet torch==2.13.0

# Trains the local judge's adapters and readouts again, which takes a few hours on two cores.
weights: reference
	"$(BIN)/python" -m training

# Asks a real provider, and is billed: make contract MODEL=openai/gpt-5.4-mini
contract: .venv/.tested
	CONTRACT_MODEL="$(or $(MODEL),$(error Name a model: make contract MODEL=PROVIDER/MODEL))" "$(BIN)/python" -m pytest tests/test_chat_contract.py
