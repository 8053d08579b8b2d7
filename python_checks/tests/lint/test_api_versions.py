"""OP05 on the days around the end of each numbered HubSpot version."""

import pytest

from contracts import get_header, make_flow_row
from harness import ROOT, write_csv
from sync_contracts import runner
from sync_contracts.runner.results import read_outcome

VERSIONS = ("v1", "v2", "v3", "v4", "2026-09")


def get_op05_statuses(inventory, today):
    job = runner.Job(
        {"flow_inventory": runner.InputFile(inventory, contract=True)},
        ("sync_lint_results",),
        vars={"sync_contracts_now": f"{today} 12:00:00"},
    )
    with runner.run_job(job) as connection:
        checks = read_outcome(connection).checks
    return {check.flow_id: check.status for check in checks if check.rule_id == "OP05"}


@pytest.mark.parametrize(
    ("today", "v1_to_v3", "v4"),
    [
        ("2026-09-30", "PASS", "PASS"),
        ("2026-10-01", "PASS", "WARN"),
        ("2027-03-04", "PASS", "WARN"),
        ("2027-03-29", "WARN", "WARN"),
        ("2027-03-30", "WARN", "FAIL"),
        ("2027-08-31", "WARN", "FAIL"),
        ("2027-09-01", "FAIL", "FAIL"),
    ],
)
def test_numbered_version_warns_for_180_days_and_then_fails(tmp_path, today, v1_to_v3, v4):
    rows = [make_flow_row(f"flow_{index}", api_version=name) for index, name in enumerate(VERSIONS)]
    inventory = write_csv(tmp_path / "inventory.csv", rows, get_header("flow_inventory"))
    statuses = get_op05_statuses(inventory, today)
    assert [statuses[row["flow_id"]] for row in rows] == [*[v1_to_v3] * 3, v4, "PASS"]


def test_example_uses_no_numbered_hubspot_version():
    statuses = get_op05_statuses(ROOT / "seeds" / "flow_inventory.csv", "2027-09-01")
    assert set(statuses.values()) == {"PASS", "NOT CHECKED"}
