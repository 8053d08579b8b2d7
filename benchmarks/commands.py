"""Runs `lint`, `readback`, `plan` and `writers` on generated inputs, and checks their output."""

import json
import random
import re
import tempfile
from collections import Counter
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import duckdb

from benchmarks.common import CLI, ROOT, WORK_DIR, Timing, measure_process, read_csv, write_csv
from benchmarks.readback_inputs import (
    FIELD_TYPES,
    FLOW_ID,
    KEY_COLUMN,
    build_field_map,
    count_injected_faults,
    generate_inputs,
)

FIELDS_PER_FLOW = 20
CONFLICT_COUNT = 100
"""The number of history records that both a workflow and the flow overwrite."""
MAX_UNGUARDED_REMOVALS = 1000
MAX_REPORT_LINES = 80

type Environment = Mapping[str, str] | None


class LintWorkload:
    """`flow_count` copies of the example's billing flow. One in ten violates ID01."""

    def __init__(self, flow_count: int) -> None:
        flow_ids = [f"flow_{index}" for index in range(flow_count)]
        self._faulty_flow_ids = random.Random(flow_count).sample(flow_ids, flow_count // 10)
        (flow,), fields, tests = (
            _read_billing_rows(name) for name in ("flow_inventory", "field_map", "test_plan")
        )
        flow_rows, field_rows, test_rows = [], [], []
        for flow_id in flow_ids:
            overrides = {"flow_id": flow_id, "destination_object": flow_id}
            key_kind = "domain" if flow_id in self._faulty_flow_ids else "source_id"
            flow_rows.append(flow | overrides | {"match_key_kind": key_kind})
            field_rows += [
                fields[index % len(fields)] | overrides | {"destination_field": f"field_{index}"}
                for index in range(FIELDS_PER_FLOW)
            ]
            test_rows += [
                test | {"flow_id": flow_id, "test_id": f"{flow_id}-{test['case']}"}
                for test in tests
            ]
        self.label = f"{flow_count:,} flows, {len(field_rows):,} fields, {len(test_rows):,} tests"
        rows_by_option = {"inventory": flow_rows, "field-map": field_rows, "test-plan": test_rows}
        self._command = [CLI, "lint", "--json"]
        for option, rows in rows_by_option.items():
            path = write_csv(WORK_DIR / "lint" / f"{flow_count}-{option}.csv", rows)
            self._command.append(f"--{option}={path}")

    def measure_lint(self, env: Environment = None) -> Timing:
        timing = measure_process(self._command, env=env)
        actual = {(row["rule_id"], row["flow_id"]) for row in json.loads(timing.stdout)["findings"]}
        expected = {("ID01", flow_id) for flow_id in self._faulty_flow_ids}
        if actual != expected:
            raise RuntimeError(f"lint's findings differ from the expected by {actual ^ expected}")
        return timing


class FlowWorkload:
    """A flow that creates and archives HubSpot companies, with `row_count` rows in each file."""

    def __init__(self, row_count: int) -> None:
        self._row_count = row_count
        self._directory = WORK_DIR / "flow" / str(row_count)
        write_contracts(self._directory)
        # A child process inherits its parent's peak memory, so this process must stay small.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(_write_history, self._directory / "history.csv", row_count).result()

    def measure_readback(self, env: Environment = None) -> Timing:
        timing = self._measure_command(
            "readback", *build_readback_arguments(self._row_count), env=env
        )
        expected_counts = dict(count_injected_faults(self._row_count))
        if expected_counts["UNEXPECTED"] > MAX_UNGUARDED_REMOVALS:
            expected_counts["REMOVAL_GUARD"] = 1
        check_readback_report(timing.stdout, expected_counts)
        return timing

    def measure_plan(self, env: Environment = None) -> Timing:
        arguments = build_readback_arguments(self._row_count)
        arguments.append(f"--approvals={self._directory / 'approvals.csv'}")
        with tempfile.TemporaryDirectory() as output_directory:
            timing = self._measure_command("plan", *arguments, f"--out={output_directory}", env=env)
        fault_counts = count_injected_faults(self._row_count)
        update_count = fault_counts["VALUE_MISMATCH"] + fault_counts["VALUE_MISSING"]
        _check_contains(timing.stdout, f" {fault_counts['MISSING']:,} plan create")
        _check_contains(timing.stdout, f" {update_count:,} plan update")
        return timing

    def measure_writers(self, env: Environment = None) -> Timing:
        history_path, writers_path = (
            self._directory / f"{name}.csv" for name in ("history", "writers")
        )
        timing = self._measure_command(
            "writers", str(history_path), f"--writers={writers_path}", env=env
        )
        _check_contains(timing.stdout, f"WR02: {CONFLICT_COUNT} findings")
        return timing

    def _measure_command(self, *arguments: str, env: Environment) -> Timing:
        contract_options = [
            f"--inventory={self._directory / 'flow_inventory.csv'}",
            f"--map={self._directory / 'field_map.csv'}",
        ]
        return measure_process([CLI, *arguments, *contract_options, f"--flow={FLOW_ID}"], env=env)


def build_readback_arguments(row_count: int, scenario: str = "default") -> list[str]:
    directory = generate_inputs(row_count, scenario)
    paths = [str(directory / "expected.csv"), str(directory / "destination.csv")]
    return [*paths, f"--key={KEY_COLUMN}", "--dest-id=id"]


def check_readback_report(report: str, expected_counts: Mapping[str, int]) -> None:
    actual_counts: Counter[str] = Counter()
    for code, count in re.findall(r"^\w+ R\d+ (\w+).*: ([\d,]+) finding", report, re.M):
        actual_counts[code] += int(count.replace(",", ""))
    if actual_counts != expected_counts or report.count("\n") > MAX_REPORT_LINES:
        raise RuntimeError(
            f"Expected {expected_counts} in at most {MAX_REPORT_LINES} lines, got:\n{report}"
        )


def write_contracts(directory: Path) -> None:
    overrides = {
        "flow_id": FLOW_ID,
        "destination_system": "hubspot",
        "destination_object": "companies",
    }
    flow = read_csv(ROOT / "seeds" / "flow_inventory.csv")[0] | overrides
    flow |= {"source_system": "billing", "match_key": KEY_COLUMN, "removal_policy": "archive"}
    write_csv(directory / "flow_inventory.csv", [flow])
    write_csv(directory / "field_map.csv", [field | overrides for field in build_field_map()])
    approval = {
        "flow_id": FLOW_ID,
        "max_count": "9999",
        "approver": "Sales",
        "expires_on": "2099-12-31",
    }
    approvals = [approval | {"action": action} for action in ("create", "remove")]
    write_csv(directory / "approvals.csv", approvals)
    writer = {"source_type": "INTEGRATION", "source_id": "1", "name": "Billing", "owner": ""}
    writer |= {"destination_system": "hubspot", "flow_id": FLOW_ID}
    write_csv(directory / "writers.csv", [writer])


def _write_history(path: Path, row_count: int) -> None:
    """Write four changes to one field of each record, in Fivetran's HubSpot schema."""
    is_conflict = f"n // 4 < {CONFLICT_COUNT}"
    duckdb.execute(f"""
        copy (
            select
                90000000 + n // 4 as company_id,
                {list(FIELD_TYPES)}[1 + n // 4 % {len(FIELD_TYPES)}] as name,
                if({is_conflict}, n % 2, hash(n) % 1000003) as value,
                current_date - 80 + to_seconds(n % 4 * 1000000 + n // 4) as timestamp,
                if({is_conflict} and n % 2 = 1, 'AUTOMATION_PLATFORM', 'INTEGRATION') as source,
                if({is_conflict} and n % 2 = 1, 'enrollmentId:' || n, '1') as source_id
            from (select range as n from range({row_count}))
            order by hash(n)
        ) to '{path}'
    """)


def _check_contains(report: str, expected_text: str) -> None:
    if expected_text not in " ".join(report.split()):
        raise RuntimeError(f"The report does not contain {expected_text!r}:\n{report}")


def _read_billing_rows(seed_name: str) -> list[dict[str, str]]:
    rows = read_csv(ROOT / "seeds" / f"{seed_name}.csv")
    return [row for row in rows if row["flow_id"] == "billing_to_hubspot"]
