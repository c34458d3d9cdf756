# Each target makes its own environment in .venv, from any Python 3.15 or later.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint

demo: .venv/installed
	$(BIN)/distsim demo
	@printf '\nTo have distsim on your PATH:  . $(BIN)/activate\n'
	@printf 'To explore the demo in a browser:  $(BIN)/distsim serve distsim-demo/thesaurus.duckdb\n'

test: .venv/installed-dev
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --ignore tests/encoder

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/sqlfluff lint --processes 0 sql

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 15) else \
		"Python 3.15 or later is needed. Name one: make PYTHON=python3.15 ...")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[serve]'
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/installed
