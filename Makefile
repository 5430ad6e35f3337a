PYTHON ?= python3
BIN := .venv/bin
BOUND = $(CURDIR)/.venv/$@
# Otherwise each of the tests' processes would compile every library again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-slow lint workbench lint-workbench extras pins platforms lowest highest

run: .venv/.installed
	$(BIN)/sensescan serve --demo $(ARGS)

test: .venv/.installed
	$(BIN)/pytest -m "not slow" $(ARGS)

# The real encoders, the browser, the manual, the fuzzed contract, training, and what starts processes of its own. With
# TEST_POSTGRES_URL, also every test of the API on Postgres.
test-slow: .venv/.installed
	$(BIN)/pytest -m slow $(ARGS)

lint: .venv/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# These two need Node. What the first builds is committed, so that users need none.
workbench: workbench/node_modules/.installed
	cd workbench && npm run -s format && npm run -s build -- --outdir=../app/web/static

lint-workbench: .venv/.installed workbench/node_modules/.installed
	$(BIN)/python workbench/openapi.py >workbench/openapi.json
	cd workbench && npm run -s types && npm run -s check && npm run -s build -- --outdir=dist
	cmp workbench/dist/workbench.js app/web/static/workbench.js
	cmp workbench/dist/workbench.css app/web/static/workbench.css

# Substitutes, parts of speech and Korean. Their tests are skipped without these.
extras: .venv/.installed
	$(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt --editable '.[lm,spacy,korean]'

# Needs uv. Run it after changing a dependency.
pins:
	uv pip compile pyproject.toml --extra dev --extra lm --extra spacy --extra korean --universal --python-version 3.11 --no-header --no-annotate -q -o constraints.txt

# Needs uv. It resolves the dependencies for each supported platform and Python, which takes minutes at first.
platforms:
	.ci/platforms

# Need uv. They run the tests with each required package at its lower bound, or with the newest versions that are
# allowed, which a plain `pip install .` gets. Schemathesis gets an environment of its own, since it would move some of
# them. The kernels get their own cache, since each numba would remove the other's files.
lowest: RESOLUTION = lowest-direct
highest: RESOLUTION = highest
lowest highest:
	uv venv --quiet --clear --python 3.11 "$(BOUND)"
	uv pip install --python "$(BOUND)" --resolution $(RESOLUTION) --editable .
	uv pip install --quiet --python "$(BOUND)" --constraint constraints.txt hypothesis playwright pytest pytest-xdist
	UV_TOOL_DIR="$(BOUND)/tools" UV_TOOL_BIN_DIR="$(BOUND)/bin" \
		uv tool install --quiet --constraint constraints.txt schemathesis
	NUMBA_CACHE_DIR="$(BOUND)/kernels" "$(BOUND)/bin/pytest" $(ARGS)

workbench/node_modules/.installed: workbench/package-lock.json
	cd workbench && npm ci --no-audit --no-fund
	touch $@

.venv/.installed: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt --editable '.[dev]'
	touch $@
