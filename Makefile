# `make run` and `make test` need only Python 3.15+. Pass options as ARGS="--lan --port 9000".
PYTHON ?= python3
BIN := .venv/bin
LOCK := uv pip compile --quiet --universal --python-version 3.15 --generate-hashes \
	--custom-compile-command "make lock" pyproject.toml

.PHONY: run test check soak bench messages lock dev

run: .venv/run.installed
	$(BIN)/python manage.py serve --demo $(ARGS)

test: dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

check: dev
	$(BIN)/ruff check . .ci/*.py
	$(BIN)/ruff format --check . .ci/*.py
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings

soak: dev
	$(BIN)/pytest -m soak --capture no $(ARGS)

bench: dev
	$(BIN)/python -m benchmarks $(ARGS)

# Needs gettext. Both the .po and the .mo are committed, because installing compiles nothing.
messages: .venv/run.installed
	$(BIN)/python manage.py makemessages --locale ja --no-location --no-wrap --no-obsolete \
		--ignore tests --ignore benchmarks --ignore requirements --ignore docs
	msgfmt --check-format -o taikai/locale/ja/LC_MESSAGES/django.mo \
		taikai/locale/ja/LC_MESSAGES/django.po

# Needs uv.
lock:
	$(LOCK) --output-file requirements/run.txt
	$(LOCK) --group dev --constraints requirements/run.txt --output-file requirements/dev.txt

dev: .venv/dev.installed

.venv/created: requirements/run.txt requirements/dev.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 15) and "Taikai needs Python 3.15 or later. Try: make PYTHON=python3.15")'
	$(PYTHON) -m venv --clear .venv
	@touch $@

# --no-deps: the lock is complete.
.venv/%.installed: .venv/created
	@echo "Installing requirements/$*.txt into .venv; this happens once."
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --require-hashes --no-deps \
		-r requirements/$*.txt
	@touch $@
