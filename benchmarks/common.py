"""Times whole processes, installs peers in separate environments, and prints result rows."""

import argparse
import csv
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WORK_DIR = Path(os.environ.get("BENCH_DIR", Path(tempfile.gettempdir()) / "sync-contracts-bench"))
"""Caches the generated inputs and the installed peers between runs."""
CLI = str(Path(sys.executable).with_name("sync-contracts"))
DBT = str(Path(sys.executable).with_name("dbt"))
PYTHON_BYTECODE_ENV = {
    "PYTHONDONTWRITEBYTECODE": "",
    "PYTHONPYCACHEPREFIX": str(WORK_DIR / "bytecode"),
}
"""An installed package has Python bytecode, which a checkout may be configured not to write."""


@dataclass(frozen=True)
class Timing:
    seconds: float
    cpu_seconds: float
    peak_mb: float
    exit_code: int
    stdout: str

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.peak_mb:,.0f} MB"


def create_parser(description: str | None, round_count: int = 3) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--rounds", type=int, default=round_count, help="runs per measurement")
    return parser


def measure_process(
    command: Sequence[str | Path], *, cwd: Path | None = None, env: Mapping[str, str] | None = None
) -> Timing:
    """Run `command`. Exit code 1 means that it has findings, so only other codes raise."""
    overrides = {"SYNC_CONTRACTS_CACHE": str(WORK_DIR / "cache"), "DO_NOT_TRACK": "1"}
    overrides.update(env or {})
    with tempfile.TemporaryFile("w+") as output:
        start_time = time.perf_counter()
        process = subprocess.Popen(command, cwd=cwd, env=os.environ | overrides, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start_time
        process.returncode = exit_code = os.waitstatus_to_exitcode(status)
        output.seek(0)
        stdout = output.read()
    if exit_code not in (0, 1):
        raise RuntimeError(f"{command[0]} exited with code {exit_code}:\n{stdout[-2000:]}")
    cpu_seconds = usage.ru_utime + usage.ru_stime
    return Timing(seconds, cpu_seconds, usage.ru_maxrss / 1024, exit_code, stdout)


def measure_dbt(*arguments: str, cwd: Path | None = None) -> Timing:
    timing = measure_process([DBT, *arguments], cwd=cwd)
    if timing.exit_code:
        raise RuntimeError(f"dbt {' '.join(arguments)} failed:\n{timing.stdout}")
    return timing


def measure_interleaved(*runs: Callable[[], Timing], round_count: int) -> list[Timing]:
    """Return the median timing of each of `runs`. They alternate, so load affects all equally."""
    rounds = [[run() for run in runs] for _ in range(round_count)]
    return [_select_median(timings) for timings in zip(*rounds, strict=True)]


def install_peer(name: str, *requirements: str) -> Path:
    """Return the interpreter of the virtual environment `name`, and create it if necessary."""
    directory = WORK_DIR / "peers" / name
    python, marker_path = directory / "bin" / "python", directory / "installed"
    if not marker_path.exists():
        subprocess.run([sys.executable, "-m", "venv", directory], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *requirements], check=True)
        marker_path.touch()
    return python


def read_csv(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def write_csv(path: Path, rows: Sequence[Mapping[str, str]]) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return path


def format_count(count: int) -> str:
    return f"{count:,}" if count % 1_000_000 else f"{count // 1_000_000}M"


def print_row(label: str, measured: object, baseline: object, result: str, target: str) -> None:
    """Print one row of the table in docs/performance.md."""
    print(f"| {label} | {measured} | {baseline} | {result} | {target} |", flush=True)


def print_time_ratio(
    label: str, timing: Timing, baseline_label: str, baseline: Timing, target: str
) -> None:
    result = f"{timing.seconds / baseline.seconds:.2f}x the time"
    print_row(label, timing, f"{baseline_label}: {baseline}", result, target)


def _select_median(timings: Sequence[Timing]) -> Timing:
    median_seconds = statistics.median_low(timing.seconds for timing in timings)
    return next(timing for timing in timings if timing.seconds == median_seconds)
