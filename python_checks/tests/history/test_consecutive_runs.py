"""History, the queue and the crosswalk through three runs, on each engine."""

from dataclasses import dataclass

import pytest

from billing_project import configure_project, load_exports, read_crosswalk
from result_queries import get_status
from runner_project import prefer_runner
from sample_rows import format_time_ago

UNCHANGED_KEYS = [f"s{n}" for n in range(20)]
USER_LINKS = [
    {
        "source_id": key,
        "destination_id": record_id,
        "status": state,
        "last_verified": format_time_ago(hours=1),
    }
    | cells
    for key, record_id, state, cells in [
        ("two_records", "80", "matched", {}),
        ("two_records", "81", "matched", {}),
        ("join1", "001Zz00000AbCdE", "matched", {}),
        ("join2", "001Zz00000AbCdEIAV", "matched", {}),
        ("shared", "82", "matched", {"source_account": "eu"}),
        ("shared", "83", "matched", {"source_account": "us"}),
        ("shared", "84", "matched", {"source_account": "us", "environment": "sandbox"}),
        ("moved", "85", "matched", {}),
        ("dropped", "86.0", "matched", {}),
        ("recreated", "87", "deleted", {}),
        ("other_entity", "88", "deleted", {"entity": "customer account"}),
        ("tester", "100", "matched", {"environment": "Test"}),
        ("old", "89", "matched", {"last_verified": format_time_ago(days=2)}),
        ("expired", None, "pending", {"changed_at": format_time_ago(days=1)}),
        ("loaded", None, "pending", {}),
        ("rejected", None, "pending", {}),
        ("undated", None, "pending", {}),
    ]
]
SOURCE_ROWS = [
    "fixed pro",
    "persistent pro",
    "intermittent pro",
    "merging pro",
    "deleted pro",
    "new pro",
]
SOURCE_ROWS += ["moved pro", "recreated pro", "other_entity pro", "expired pro", "undated pro"]
SOURCE_ROWS += ["loaded pro", "rejected pro", "duplicated pro"]
COMMON_RECORDS = [
    "2 persistent free",
    "6 moved pro false 85",
    "86 dropped pro true",
    "7 recreated pro",
]
# A duplicated key contradicts destination_unique, so the model releases each create only once.
COMMON_RECORDS += ["11 flagged free", "12 duplicated pro", "13 duplicated pro"]
RECORDS_BY_RUN = [
    ["1 fixed free", "3 intermittent free", "4 merging pro", "5 deleted pro", "8 removed pro"],
    ["1 fixed pro", "9 merging pro false 4", "5 deleted pro true"],
    ["1 fixed free", "3 intermittent pro", "9 merging pro false 4", "10 new pro"],
]


@dataclass(frozen=True)
class RunOutput:
    plan: dict
    crosswalk: dict
    findings: list
    checks: list
    history: list
    queue: list

    def get_links(self, *keys):
        return [
            (self.crosswalk[key]["status"], self.crosswalk[key]["destination_id"]) for key in keys
        ]

    def get_finding_states(self, key):
        rows = (row for row in self.history if (row["rule_id"], row["subject"]) == ("R4", key))
        return sorted(row["state"] for row in rows)


@pytest.fixture(scope="module")
def all_runs(engine, create_project):
    project = prefer_runner(create_project(engine))
    configure_project(project, USER_LINKS)
    unchanged_records = [f"{100 + n} {key} pro" for n, key in enumerate(UNCHANGED_KEYS)]
    runs = []
    for records in RECORDS_BY_RUN[: 1 if engine == "spark" else None]:
        source = [*SOURCE_ROWS, "flagged #REF!" if runs else "flagged pro"]
        load_exports(
            project,
            source + [f"{key} pro" for key in UNCHANGED_KEYS],
            records + COMMON_RECORDS + unchanged_records,
        )
        rebuild_selectors = ["billing_readback+,+sync_gate", "billing_plan+,+sync_gate"]
        project.build(*(rebuild_selectors if runs else ["+sync_gate"]))
        runs.append(
            RunOutput(
                {row["key"]: row["reason"] for row in project.query("select * from billing_plan")},
                read_crosswalk(project),
                project.read_findings(),
                project.read_checks(),
                project.query("select * from sync_finding_history"),
                project.query("select * from sync_exception_queue"),
            )
        )
    return runs


@pytest.fixture
def runs(engine, all_runs):
    if engine == "spark":
        pytest.skip("a run takes Spark a minute, and later ones run the same SQL as the first")
    return all_runs


def test_first_run_populates_the_state_tables(all_runs):
    first_run = all_runs[0]
    assert [first_run.plan[key] for key in ("new", "expired", "rejected")] == ["new"] * 3
    assert first_run.get_links("new", "loaded", "moved", "removed") == [
        *(("pending", None), ("matched", "77"), ("matched", "6"), ("pending_removal", "8"))
    ]
    assert first_run.get_finding_states("persistent") == ["open"]
    assert {row["finding_id"] for row in first_run.queue} == {
        row["finding_id"] for row in first_run.findings
    }


def test_create_is_pending_until_an_export_has_the_record(runs):
    assert [run.plan["new"] for run in runs] == ["new", "pending_create", "unchanged"]
    assert [run.get_links("new")[0] for run in runs] == [("pending", None)] * 2 + [
        ("matched", "10")
    ]


def test_expired_create_is_retried_only_if_it_has_a_timestamp(runs):
    assert [run.plan["expired"] for run in runs] == ["new", "pending_create", "pending_create"]
    assert {run.plan["undated"] for run in runs} == {"unconfirmed_create"}


def test_load_results_confirm_a_create_and_a_failure_releases_one_retry(runs):
    assert {run.plan["loaded"] for run in runs} == {"pending_create"}
    assert runs[2].get_links("loaded") == [("matched", "77")]
    assert [run.plan["rejected"] for run in runs] == ["new", "pending_create", "pending_create"]


def test_failed_lookup_does_not_end_a_mismatch(runs):
    assert [run.get_finding_states("flagged") for run in runs] == [
        ["open"],
        ["unchecked"],
        ["unchecked"],
    ]


def test_link_moves_to_the_merge_survivor(runs):
    assert [run.get_links("merging")[0][1] for run in runs] == ["4", "9", "9"]
    assert len({run.crosswalk["merging"]["first_seen"] for run in runs}) == 1


def test_tombstone_persists_after_the_record_leaves_the_export(runs):
    assert runs[2].get_links("deleted", "removed") == [("deleted", "5"), ("deleted", "8")]
    assert {runs[2].plan[key] for key in ("deleted", "recreated", "other_entity")} == {"tombstoned"}


def test_absent_record_is_neither_deleted_nor_verified(runs):
    assert runs[1].plan["intermittent"] == "record_missing"
    assert runs[1].get_links("intermittent") == [("matched", "3")]
    absent_times, present_times = (
        [run.crosswalk[key]["last_verified"] for run in runs] for key in ("intermittent", "s0")
    )
    assert absent_times[0] == absent_times[1] < absent_times[2]
    assert present_times[0] < present_times[1] < present_times[2]


def test_user_crosswalk_audit_reports_each_violation(all_runs):
    findings = [row for row in all_runs[0].findings if row["rule_id"].startswith("XW")]
    assert sorted(
        (row["rule_id"], row["severity"], row["subject"], row["actual"] or "") for row in findings
    ) == [
        ("XW01", "FAIL", "001Zz00000AbCdE", "join1, join2"),
        ("XW01", "FAIL", "two_records", "80, 81"),
        ("XW02", "FAIL", "dropped", ""),
        ("XW02", "FAIL", "moved", "6"),
        ("XW03", "FAIL", "recreated", ""),
        ("XW04", "FAIL", "tester", ""),
        ("XW05", "WARN", "billing", "1"),
    ]


def test_rules_without_input_are_not_checked(runs):
    for rule in ("XW01", "XW02", "XW03", "XW04", "XW05", "EQ01"):
        assert get_status(runs[2].checks, rule, "unread") == "NOT CHECKED"
    assert get_status(runs[2].checks, "XW03") == "NOT CHECKED"
    assert [get_status(runs[2].checks, "FR04", name) for name in ("billing", "unread")] == [
        "PASS",
        "WARN",
    ]


def test_finding_ends_only_if_it_was_checked(runs):
    assert [run.get_finding_states("intermittent") for run in runs] == [
        ["open"],
        ["unchecked"],
        ["ended"],
    ]
    assert [run.get_finding_states("fixed") for run in runs] == [
        ["open"],
        ["ended"],
        ["ended", "open"],
    ]


def test_queue_age_increases_for_an_open_finding(runs):
    first_row, _, last_row = (
        next(row for row in run.queue if row["subject"] == "persistent") for run in runs
    )
    assert (
        first_row["first_seen"]
        == last_row["first_seen"]
        == first_row["last_seen"]
        < last_row["last_seen"]
    )
    assert first_row["age_minutes"] < last_row["age_minutes"]
    assert (last_row["record_ids"], last_row["owner"]) == ("2", "Billing engineering")
    assert "fixed" not in {row["subject"] for row in runs[1].queue}
    assert [get_status(run.checks, "EQ01", "billing") for run in runs] == ["PASS", "FAIL", "FAIL"]
