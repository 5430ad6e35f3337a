PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint extras pins

run: .venv/.installed
	$(BIN)/sensescan serve --demo $(ARGS)

test: .venv/.installed
	$(BIN)/pytest $(ARGS)

lint: .venv/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Substitutes and parts of speech. Their tests are skipped without these.
extras: .venv/.installed
	$(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt --editable '.[lm,spacy]'

# Needs uv. Run it after changing a dependency.
pins:
	uv pip compile pyproject.toml --extra dev --extra lm --extra spacy --universal --python-version 3.11 --no-header --no-annotate -q -o constraints.txt

.venv/.installed: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt --editable '.[dev]'
	touch $@
