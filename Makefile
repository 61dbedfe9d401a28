PYTHON ?= python3
BIN := .venv/bin

.PHONY: run web test test-browser lint lint-page bench pictures

run: .venv/installed
	@$(BIN)/niuniu

web: .venv/installed
	@$(BIN)/niuniu web $(ARGS)

# Many tests start the bot as a process, and each would compile it afresh where bytecode is not kept.
test: .venv/installed-dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n 3 --dist worksteal

test-browser: .venv/installed-browser node_modules/.installed
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q tests/browser

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

lint-page: node_modules/.installed
	npx --no-install biome ci
	npx --no-install tsc

bench: .venv/installed-browser
	$(BIN)/python -m benchmarks

pictures: .venv/installed-browser
	$(BIN)/python -m docs.draw_pictures
	$(BIN)/python -m docs.take_screenshots

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e '.[dev]'
	@touch $@ .venv/installed

.venv/installed-browser: .venv/installed-dev
	$(BIN)/pip install --quiet --disable-pip-version-check -e '.[dev,browser-tests]'
	@touch $@

node_modules/.installed: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@
