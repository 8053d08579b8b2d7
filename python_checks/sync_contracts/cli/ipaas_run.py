"""Runs `sync-contracts ipaas`: checks the export files, prints the results and exits."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, NoReturn

import orjson

from sync_contracts.cli import ipaas_report
from sync_contracts.cli.output import exit_with_outcome
from sync_contracts.common.errors import InputError
from sync_contracts.common.outcome import Outcome
from sync_contracts.ipaas import exports
from sync_contracts.ipaas.checker import FileResult, check_file
from sync_contracts.ipaas.contract import Contract
from sync_contracts.ipaas.parallel import map_files


class RunOptions(NamedTuple):
    paths: Sequence[str]
    flow_id: str | None
    contract: Contract | None
    waivers: Path | None
    seed: Path | None
    sarif: bool
    as_json: bool
    json_out: Path | None


def run_checks(options: RunOptions) -> NoReturn:
    paths = exports.find_export_files(options.paths)
    if options.json_out:
        # A previous --json-out report in an input directory must not be parsed as an export.
        report_path = os.path.relpath(options.json_out)
        report_name = options.json_out.name
        paths = [
            path
            for path in paths
            if not (path.endswith(report_name) and os.path.relpath(path) == report_path)
        ]
    include_hash = bool(options.seed)
    check_export = partial(
        check_file, flow_id=options.flow_id, contract=options.contract, include_hash=include_hash
    )
    # The results have no reference cycles, so frequent garbage collection frees nothing.
    gc.set_threshold(100_000, 100)
    atexit.register(_skip_final_garbage_collection)
    # Reading a contract starts DuckDB's threads, which makes os.fork() unsafe.
    files = list(map(check_export, paths)) if options.contract else map_files(check_export, paths)
    findings = [finding for file in files for finding in file.findings]
    checks = [check for file in files for check in file.build_checks()]
    if options.seed:
        from sync_contracts.ipaas import seed

        seed.update_seed(options.seed, files, options.paths, options.flow_id, options.contract)
    if options.waivers:
        from sync_contracts.ipaas.warehouse import apply_waivers

        findings, checks = apply_waivers(files, options.waivers)
    outcome = ipaas_report.build_outcome(files, findings, checks)
    print_results = _print_sarif if options.sarif else ipaas_report.print_results
    try:
        exit_with_outcome(
            outcome,
            lambda: print_results(files, outcome),
            as_json=options.as_json,
            json_out=options.json_out,
        )
    except SystemExit:
        # An unreadable file makes the result incomplete, so it overrides the exit code with 2.
        if errors := outcome.summary["unreadable"]:
            raise InputError("\n".join(errors)) from None
        raise


def _skip_final_garbage_collection() -> None:
    # DuckDB aborts the process if its objects outlive the interpreter.
    if "duckdb" not in sys.modules:
        gc.freeze()


def _print_sarif(files: Sequence[FileResult], outcome: Outcome) -> None:
    from sync_contracts.ipaas import sarif

    json_options = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
    sys.stdout.buffer.write(orjson.dumps(sarif.build_document(files, outcome), option=json_options))
