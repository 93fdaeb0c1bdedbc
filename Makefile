PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: verify test lint format docs installs lowest clients record demo faults kits paperforge
.PHONY: real-data bench mutate

# The main job: both layers, replayed.
verify: $(INSTALLED)
	$(BIN)/pytest -m "layer_a or layer_b" -n 2

test: $(INSTALLED)
	$(BIN)/pytest -n 2

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

format: $(INSTALLED)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

# Writes docs/api from the docstrings, and builds the manual as a site in build/site.
docs: $(INSTALLED)
	$(BIN)/python scripts/api_reference.py
	$(BIN)/mkdocs build --strict

# Installs the package in a new environment and tries it there. FROM=git takes the last commit.
FROM ?= wheel
installs: $(INSTALLED)
	$(BIN)/python scripts/try_install.py $(FROM)

# Every test again, with the oldest release of each dependency that pyproject.toml admits.
lowest: $(INSTALLED)
	$(PYTHON) -m venv --clear build/lowest
	$(BIN)/python scripts/lower_bounds.py > build/lowest.txt
	build/lowest/bin/python -m pip install --quiet -c build/lowest.txt -e ".[dev]"
	build/lowest/bin/pytest -n 2

# Fakes nine client libraries, and records and replays six. They get an environment of their own.
clients:
	test -x build/clients/bin/python || $(PYTHON) -m venv build/clients
	build/clients/bin/python -m pip install --quiet -e ".[clients]"
	build/clients/bin/pytest tests/clients/check_types.py tests/clients/check_clients.py

# Records the missing cassettes with the local models, which are set up on first use.
record: $(INSTALLED)
	$(BIN)/python scripts/local_models.py run -- $(BIN)/pytest -m layer_b --record-mode=once \
	  tests/acceptance/test_*.py tests/acceptance/record_batch.py

demo: $(INSTALLED)
	$(BIN)/python scripts/replay_run.py demo

# Puts each fault in, and prints the table only if every one is caught.
faults: $(INSTALLED)
	$(BIN)/pytest tests/faults -q -n 2
	$(BIN)/python -m tests.faults.sweep
	$(BIN)/python -m tests.faults.table

# Has the evaluation kits score an export. Each is installed in an environment of its own:
# make kits KITS="--lmms-eval=VENV --vlmevalkit=VENV"
kits: $(INSTALLED)
	$(BIN)/python -m scripts.try_kits $(KITS)

# Holds PaperForge 9dd7a414 to its contract, and our search and remedies to it: make paperforge PAPERFORGE=VENV
paperforge: $(INSTALLED)
	PATH="$(abspath $(PAPERFORGE))/bin:$$PATH" $(BIN)/pytest -n 2 tests/paperforge/check_*.py

# The test files that read data from outside the repository.
real-data: $(INSTALLED)
	@test -d "$(REAL_DATA_DIR)" || { echo "REAL_DATA_DIR must name the data's folder"; exit 1; }
	$(BIN)/pytest -n 2 $$(grep -rlE "real_(data|vault)" tests --include="test_*.py")

# Takes a quarter of an hour, and 1 GB of temporary space. BENCH="vault plugin" narrows it.
BENCH ?= vault plugin questions fair_sets gateway replay cassette_size generate export memory retrieve
bench: $(INSTALLED)
	for name in $(BENCH); do echo "== $$name"; \
	  $(BIN)/python -m benchmarks.bench_$$name || exit 1; \
	done

# Takes minutes. GROUPS="tree merge" narrows it.
mutate: $(INSTALLED)
	$(BIN)/python -m pip install --quiet -e ".[mutation]"
	$(BIN)/python scripts/mutate.py $(GROUPS)

$(INSTALLED): pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -e ".[dev]"
	touch $@
