# Every target sets up what it needs: uv, the Python of .python-version, and the pinned libraries.
BIN := .venv/bin
UV := $(or $(shell command -v uv),.uv/bin/uv)
READY := .venv/.ready

.PHONY: demo test lint bench install constraints

demo: $(READY)
	$(BIN)/chronolens demo

test: $(READY)
	$(BIN)/pytest

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(READY)
	$(BIN)/python -m benchmarks

install: $(READY)

constraints: | $(UV)
	$(UV) pip compile pyproject.toml --group dev --universal --upgrade --no-header --no-annotate --quiet -o constraints.txt

$(READY): pyproject.toml constraints.txt .python-version | $(UV)
	$(UV) venv --allow-existing --quiet --python $(shell cat .python-version) .venv
	$(UV) pip install --python $(BIN)/python --compile-bytecode --constraints constraints.txt --group dev --editable .
	touch $@

.uv/bin/uv:
	python3 -m venv .uv
	.uv/bin/pip install --quiet uv
