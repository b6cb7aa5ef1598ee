# Each target sets up what it needs in .venv. Pass options as in: make play ARGS="--seed 7"
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: play test lint docs bench app windows everywhere catalog pictures clean

play: .venv/has-game
	$(BIN)/jaeger-play $(ARGS)

test: .venv/has-dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

docs: .venv/has-docs
	rm -rf build/manual
	mkdir -p build/manual
	cp -R README.md CHANGELOG.md docs examples build/manual
	$(BIN)/zensical build --clean --strict
	@echo "To read it: $(BIN)/python -m http.server --bind 127.0.0.1 --directory build/site"

# Every benchmark runs, even after one has missed its target.
bench: .venv/has-bench
	@status=0; for script in benchmarks/bench_*.py; do \
		$(BIN)/python $$script || status=1; done; exit $$status

app: .venv/has-app
	$(BIN)/python packaging/build_app.py

windows: .venv/has-game
	$(BIN)/python -m pip install --quiet uv
	.ci/windows $(ARGS)

everywhere: .venv/has-game
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/python tests/catalog/everywhere.py $(ARGS)

catalog: .venv/has-game
	$(BIN)/python tests/catalog/catalog.py --rewrite

pictures: .venv/has-dev
	for script in gallery looks games frames film; do $(BIN)/python docs/scripts/$$script.py || exit; done

clean:
	rm -rf .venv .venv-windows build dist

.venv/pyvenv.cfg:
	@test -n "$(PYTHON)" || { echo "Python 3.11 or later is needed: install it, or name it with PYTHON=..."; exit 1; }
	$(PYTHON) -m venv .venv || { echo "On Debian or Ubuntu: sudo apt install python3-venv"; rm -rf .venv; exit 1; }

.venv/has-game: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/has-%: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@
