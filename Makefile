# Each target sets up what it needs in .venv. PYTHON must be 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint lint-page test-firefox test-install test-real bench accuracy fuzz mutate reference page-types surface

demo: .venv/has-serifu
	$(BIN)/serifu check examples/library.scenarios.yaml examples/support.scenarios.yaml examples/faq.scenarios.csv
	$(BIN)/serifu run examples/front_desk

# The tests start serifu hundreds of times, which is slow where Python is told to write no bytecode.
test: .venv/has-test
	$(BIN)/python -m compileall -q src
	$(BIN)/python -m pytest -n auto --dist worksteal

lint: .venv/has-lint .venv/has-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs Node.js. Checks the types and the style of the web page's scripts.
lint-page:
	npm install --no-package-lock --no-audit --no-fund --silent
	npm run --silent lint

# Runs the page's tests in Debian's Firefox, which has to be on PATH.
test-firefox: .venv-firefox/has-test
	SERIFU_BROWSER=firefox-esr .venv-firefox/bin/python -m pytest tests/web

# Installs from a wheel and from a git URL, outside the checkout, and uses each.
test-install: .venv/has-lint .venv/has-test
	$(BIN)/python -m pytest tests/slow/installed.py

# Talks to llama.cpp, LiteLLM and Rasa on loopback. The first run installs them in .venv-real, with micromamba.
test-real: .venv/has-test
	$(BIN)/python -m pytest tests/slow/real_server.py

# Needs Node.js, for the baseline.
bench: .venv/has-serifu
	cd benchmarks/baseline && npm install --no-package-lock --silent
	$(BIN)/python benchmarks/run.py

# The rates that the docs quote. DATA is a folder of labelled rows, and MEASURES may name some of the measures.
# JUDGE names a judge to measure instead, in a file as for --judge.
accuracy: .venv/has-serifu
	$(BIN)/python -m benchmarks.accuracy "$(DATA)" $(MEASURES) $(if $(JUDGE),--judge "$(JUDGE)")

# The seeded fuzz tests, for minutes in place of moments.
fuzz: .venv/has-test
	SERIFU_FUZZ_SECONDS=120 $(BIN)/python -m pytest -n auto tests/test_fuzz.py

# Breaks each check on purpose, and expects a test to notice.
mutate: .venv/has-test
	$(BIN)/python -m pytest tests/slow/mutations.py

# Writes docs/reference.md, which a test compares with the code.
reference: .venv/has-serifu
	$(BIN)/python tools/reference.py

# Writes the page's types.d.ts, which a test compares with the structs.
page-types: .venv/has-serifu
	$(BIN)/python tools/page_types.py

# Writes tests/fixtures/surface.txt, the list of what the user docs show.
surface: reference
	$(BIN)/python tools/surface.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "serifu needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/has-serifu: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/has-test .venv/has-lint: .venv/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@ .venv/has-serifu

# Later releases of Playwright send a command that Firefox ESR lacks.
.venv-firefox/has-test: pyproject.toml
	$(PYTHON) -m venv .venv-firefox
	.venv-firefox/bin/python -m pip install --quiet --editable '.[test]' playwright==1.58.0
	@touch $@
