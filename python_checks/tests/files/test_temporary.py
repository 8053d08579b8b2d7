"""Temporary directories and locks, in processes that are terminated or killed."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import duckdb
import pytest

from sync_contracts.common.errors import InputError
from sync_contracts.common.temporary import create_temporary_directory
from sync_contracts.plans.crosswalk import open_crosswalk
from sync_contracts.runner import Job, run_job

LONG_QUERY_SCRIPT = """
import duckdb
from sync_contracts.common.temporary import create_temporary_directory
with create_temporary_directory() as directory, duckdb.connect() as connection:
    (directory / "copy").write_text("pat@example.com")
    print(flush=True)
    connection.execute("select levenshtein(repeat('a', 900000), repeat('b', 900000))")
"""


@contextmanager
def start_process(script, directory):
    """Yield the process once `script` has printed a line."""
    environment = os.environ | {"TMPDIR": str(directory)}
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, env=environment, cwd=directory
    ) as process:
        try:
            assert process.stdout.readline() == b"\n"
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("signal_number", [signal.SIGTERM, signal.SIGHUP])
def test_signal_during_a_query_removes_the_directory(tmp_path, signal_number):
    reset_handler = "import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)"
    with start_process(reset_handler + LONG_QUERY_SCRIPT, tmp_path) as process:
        assert len(list(tmp_path.glob("*/copy"))) == 1
        time.sleep(0.3)
        process.send_signal(signal_number)
        assert process.wait(10) == 128 + signal_number
    assert list(tmp_path.iterdir()) == []


def test_ignored_sighup_stays_ignored(tmp_path):
    ignore_signal = "import signal; signal.signal(signal.SIGHUP, signal.SIG_IGN)"
    with start_process(ignore_signal + LONG_QUERY_SCRIPT, tmp_path) as process:
        process.send_signal(signal.SIGHUP)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.3)


def test_next_run_removes_only_the_directory_of_a_killed_process(tmp_path):
    unrelated = tmp_path / ".sync-contracts-tmp-notes"
    unrelated.mkdir()
    with start_process(LONG_QUERY_SCRIPT, tmp_path), create_temporary_directory(tmp_path):
        assert len(list(tmp_path.glob("*/copy"))) == 1
    assert len(list(tmp_path.glob("*/copy"))) == 1
    with create_temporary_directory(tmp_path) as outer, create_temporary_directory(tmp_path):
        assert outer.stat().st_mode & 0o777 == 0o700
    assert list(tmp_path.iterdir()) == [unrelated]


def test_crosswalk_lock_is_released_when_its_process_ends(tmp_path):
    script = """
import pathlib, time
from sync_contracts.plans.crosswalk import _acquire_lock
with _acquire_lock(pathlib.Path("crosswalk.csv")):
    print(flush=True)
    time.sleep(60)
"""
    path = tmp_path / "crosswalk.csv"
    with start_process(script, tmp_path), pytest.raises(InputError, match="in use by another"):
        open_crosswalk(path, tmp_path).__enter__()
    with open_crosswalk(path, tmp_path) as crosswalk:
        assert crosswalk.path == path


def test_io_error_is_not_reported_as_a_crosswalk_lock(tmp_path):
    (tmp_path / ".crosswalk.csv.lock").mkdir()
    with pytest.raises(IsADirectoryError):
        open_crosswalk(tmp_path / "crosswalk.csv", tmp_path).__enter__()


def test_only_a_conflicting_lock_is_reported_as_a_database_in_use(tmp_path):
    def get_error(name):
        with pytest.raises(InputError) as error:
            run_job(Job({}, (), database=tmp_path / name)).__enter__()
        return error.value.message

    duckdb.connect(tmp_path / "state.duckdb").close()
    script = "import duckdb, time; c = duckdb.connect('state.duckdb'); print(flush=True)"
    with start_process(script + "; time.sleep(60)", tmp_path):
        assert "in use by another run" in get_error("state.duckdb")
    (tmp_path / "lock.duckdb").write_text("text" * 5000)
    assert "is not a DuckDB file" in get_error("lock.duckdb")
    assert "cannot be opened" in get_error("lock/missing/state.duckdb")
