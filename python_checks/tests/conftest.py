import gc
import os
import shutil
import tempfile

import pytest
from hypothesis import settings

import warehouses
from harness import ROOT, Project

ENGINES = os.environ.get("SYNC_TEST_ENGINES", "duckdb,postgres").split(",")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
os.environ["DO_NOT_TRACK"] = "1"
os.environ["SYNC_CONTRACTS_HASH_KEY"] = "the secret of the tests"
gc.set_threshold(200_000)  # dbt runs in this process, and makes millions of small objects


def pytest_configure(config):
    """Workers share one bytecode cache, apart from the user's own."""
    if "SYNC_CONTRACTS_CACHE" not in os.environ:
        cache = tempfile.TemporaryDirectory(prefix="sync-contracts-cache-")
        config.add_cleanup(cache.cleanup)
        os.environ["SYNC_CONTRACTS_CACHE"] = cache.name


@pytest.fixture(scope="session")
def shared_data():
    """Public files that are kept beside the checkout, not in it."""
    directory = ROOT.parent / "shared" / "data"
    if not directory.is_dir():
        if os.environ.get("SYNC_TEST_REQUIRE_DATA"):
            pytest.fail(f"The public data is required, and {directory} does not exist")
        pytest.skip("the public data in ../shared/data is absent")
    return directory


@pytest.fixture(scope="session")
def postgres_server():
    """The connection settings of a temporary server."""
    if warehouses.find_postgres_binaries() is None:
        if os.environ.get("SYNC_TEST_REQUIRE_POSTGRES"):
            pytest.fail("Postgres is required, and initdb was not found")
        pytest.skip("Postgres was not tested: initdb was not found")
    with warehouses.start_temporary_postgres() as server:
        yield server


@pytest.fixture(scope="module", params=ENGINES)
def engine(request):
    """Runs a test once for each engine in SYNC_TEST_ENGINES."""
    return request.param


@pytest.fixture(scope="module")
def create_project(request, tmp_path_factory):
    """create_project(engine) is an empty dbt project with the package installed."""

    def create(engine="duckdb"):
        directory = tmp_path_factory.mktemp(engine)
        if engine == "postgres":
            warehouse = warehouses.Postgres(request.getfixturevalue("postgres_server"))
        elif engine == "spark":
            warehouse = warehouses.Spark(tmp_path_factory.getbasetemp())
        else:
            warehouse = warehouses.DuckDB(directory / "warehouse.duckdb")
        return Project(directory, warehouse)

    return create


@pytest.fixture(scope="module")
def browser():
    """The machine's own Chromium, driven by Playwright."""
    names = ("chromium", "chromium-browser", "google-chrome")
    executable = next(filter(None, map(shutil.which, names)), None)
    if executable is None:
        if os.environ.get("SYNC_TEST_REQUIRE_BROWSER"):
            pytest.fail("Chromium is required, and is not on the PATH")
        pytest.skip("The pages were not tested: Chromium is not on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)
