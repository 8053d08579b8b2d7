PYTHON ?= python3.14
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check install --quiet --no-deps
BENCH ?= startup readback lint ipaas operations identity identity_quality review postgres_scaling
AUTOMATIONS := examples/company/automations

.PHONY: build review automations test test-postgres test-slow test-spark check docs bench lock

build: .venv/.main  ## check the example company
	$(BIN)/sync-contracts ipaas $(AUTOMATIONS) --check-seed seeds/ipaas_results.csv
	$(BIN)/dbt build --quiet

automations: .venv/.main  ## check the example's n8n and Make exports, and refresh their seed
	status=0; for export in $(AUTOMATIONS)/*.json; do \
		$(BIN)/sync-contracts ipaas $$export --flow $$(basename $$export .json) \
			--inventory seeds/flow_inventory.csv --field-map seeds/field_map.csv \
			--write-seed seeds/ipaas_results.csv || status=$$?; \
	done; exit $$status

review: build  ## open the identity review page on the example company
	$(BIN)/sync-contracts review --open

test: .venv/.dev  ## the tests, on DuckDB
	SYNC_TEST_ENGINES=duckdb $(BIN)/pytest -n 2 --dist loadfile -m "not slow"

test-postgres: .venv/.dev  ## the same cases on a temporary Postgres
	SYNC_TEST_ENGINES=postgres $(BIN)/pytest -m "not slow" -k postgres

test-slow: .venv/.dev  ## the tests that install, kill or build the whole project
	$(BIN)/pytest -m slow

test-spark: .venv/.all  ## the same cases on Spark; needs Java 17
	SYNC_TEST_ENGINES=spark $(BIN)/pytest -m "not slow" -k spark

check: .venv/.dev  ## style, types and import layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python .ci/lint_sql.py

docs: .venv/.main  ## write the rule reference and the example's catalogue
	$(BIN)/python -m sync_contracts.rules.page > docs/rules.md
	$(BIN)/sync-contracts catalogue

bench: .venv/.dev  ## time the product beside its peers; BENCH=readback runs one part
	@echo '| Work | sync_contracts | Baseline | Result | Target |'
	@echo '|---|---|---|---|---|'
	@set -e; for part in $(BENCH); do $(BIN)/python -m benchmarks.$$part; done

lock:  ## pin every library again; needs uv
	uv pip compile -q --universal --no-header --no-annotate pyproject.toml --extra spark --group dev -o requirements/all.txt
	uv pip compile -q --universal --no-header --no-annotate pyproject.toml requirements/build.in -c requirements/all.txt -o requirements/main.txt
	uv pip compile -q --universal --no-header --no-annotate pyproject.toml --group dev -c requirements/all.txt -o requirements/dev.txt
	uv pip compile -q --python-version 3.14 --no-header --no-annotate requirements/airflow.in -o requirements/airflow.txt
	uv pip compile -q --python-version 3.11 --no-header --no-annotate requirements/compat.in -o requirements/compat.txt

.venv/.main: requirements/main.txt pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(PIP) -r requirements/main.txt
	$(PIP) --no-build-isolation --editable .
	touch $@

.venv/.dev .venv/.all: .venv/.%: requirements/%.txt .venv/.main
	$(PIP) -r $<
	touch $@
