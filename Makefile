PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test lint pin screenshot bench

run: .venv/run
	$(BIN)/civbot run --or-demo

test: .venv/dev
	$(BIN)/pytest -q -n auto

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pin: .venv/dev
	CIVBOT_ACCEPT=1 $(BIN)/pytest -q -n auto tests/transcripts tests/saves/test_format.py tests/saves/test_surface.py

screenshot: .venv/dev
	$(BIN)/python -m tests.cli.demo.screenshot docs/images/phone.png

bench: .venv/bench
	@$(BIN)/python -m benchmarks.speed $(if $(JSON),--json) $(if $(STORED),--stored $(STORED))

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "civbot needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e .
	@touch $@

.venv/dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[dev]'
	@touch $@ .venv/run

.venv/bench: .venv/dev
	$(INSTALL) -e '.[dev,bench]'
	@touch $@
