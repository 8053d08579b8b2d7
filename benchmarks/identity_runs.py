"""Runs the identity command, and Splink, on one records file."""

import shutil
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks import common, identity_data
from benchmarks.common import Timing, measure_process
from benchmarks.identity_truth import read_source_systems

DATA_DIR = common.WORK_DIR / "identity"
STATE_DIR, OUTPUT_DIR, SPLINK_OUTPUT_DIR = DATA_DIR / "state", DATA_DIR / "out", DATA_DIR / "splink"
SEED = 2026


def generate_dataset(row_count: int, *, with_variants: bool = False) -> Path:
    """Return a directory with records.csv and truth.csv.

    `with_variants` adds changed.csv and one_domain.csv.
    """
    directory = DATA_DIR / f"generated_{row_count}"
    # A child process inherits its parent's peak memory, so this process must stay small.
    with ProcessPoolExecutor(1) as pool:
        pool.submit(_write_dataset, row_count, directory, with_variants=with_variants).result()
    return directory


def _write_dataset(row_count: int, directory: Path, *, with_variants: bool) -> None:
    records = identity_data.generate_records(row_count, SEED)
    identity_data.write_records(records, directory / "records.csv")
    identity_data.write_truth(records, directory / "truth.csv")
    if with_variants:
        edited_records = identity_data.edit_records(records, 0.01, SEED)
        identity_data.write_records(edited_records, directory / "changed.csv")
        hosted_records = identity_data.assign_host_domain(records, row_count // 4)
        identity_data.write_records(hosted_records, directory / "one_domain.csv")


def build_command(records_path: Path) -> list[str | Path]:
    anchors = ",".join(read_source_systems(records_path))
    options: list[str | Path] = ["--state", STATE_DIR, "--out", OUTPUT_DIR, "--anchor", anchors]
    return [common.CLI, "identity", records_path, *options]


def measure_initial_run(records_path: Path) -> Timing:
    for directory in (STATE_DIR, OUTPUT_DIR):
        shutil.rmtree(directory, ignore_errors=True)
    return measure_process(build_command(records_path))


def measure_splink(records_path: Path, *thresholds: str) -> Timing:
    """Write the clusters at each of `thresholds` to SPLINK_OUTPUT_DIR."""
    python = common.install_peer("splink", "splink==4.0.16")
    script = Path(__file__).with_name("identity_splink.py")
    shutil.rmtree(SPLINK_OUTPUT_DIR, ignore_errors=True)
    return measure_process([python, script, records_path, SPLINK_OUTPUT_DIR, *thresholds])
