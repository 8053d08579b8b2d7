"""The evidence that creates a tombstone, and plans for converted leads and secondary addresses."""

import json
import shutil

import pytest

from harness import write_csv
from planner import FIELDS, Planner, read_csv
from sample_rows import format_time_ago

RECORD_COUNT = 20
SOURCE_ROWS = [{"account_id": f"c{index}", "name": "Acme"} for index in range(RECORD_COUNT)]
RECORDS = [row | {"Id": str(100 + index)} for index, row in enumerate(SOURCE_ROWS)]
# The last key leaves the source.
REMOVED_KEY, REMOVED_ID = SOURCE_ROWS[-1]["account_id"], RECORDS[-1]["Id"]


def read_statuses(planner):
    return {row["source_id"]: row["status"] for row in read_csv(planner.crosswalk)}


def run_plan(planner, source, records, *options):
    """Run a plan, and return the keys that have a tombstone afterwards."""
    run = planner.write_inputs(source, records).run_with_crosswalk(*options)
    assert run.code in (0, 1), run.stderr
    return [key for key, status in read_statuses(planner).items() if status == "deleted"]


def release_removal(directory, policy):
    planner = Planner(directory, removal_policy=policy)
    assert run_plan(planner, SOURCE_ROWS[:-1], RECORDS) == []
    assert planner.read_actions()[REMOVED_KEY] == f"remove {policy}"
    return planner


@pytest.fixture(scope="module")
def pending_crosswalk(tmp_path_factory):
    return release_removal(tmp_path_factory.mktemp("pending"), "delete").crosswalk


@pytest.fixture
def planner(tmp_path, pending_crosswalk):
    """A flow whose last plan released the deletion of REMOVED_KEY."""
    planner = Planner(tmp_path, removal_policy="delete")
    shutil.copyfile(pending_crosswalk, planner.crosswalk)
    return planner


def test_deletion_flag_creates_a_tombstone_that_persists_without_the_record(planner):
    flagged_records = [RECORDS[0] | {"archived": "true"}, *RECORDS[1:]]
    assert run_plan(planner, SOURCE_ROWS[:-1], flagged_records) == ["c0"]
    assert run_plan(planner, SOURCE_ROWS[:-1], RECORDS[1:]) == ["c0"]
    assert planner.read_actions()["c0"] == "exception tombstoned"


@pytest.mark.parametrize("policy", ["delete", "archive"])
def test_absence_after_a_removal_creates_a_tombstone(tmp_path, policy):
    planner = release_removal(tmp_path, policy)
    assert run_plan(planner, SOURCE_ROWS[:-1], RECORDS[:-1]) == [REMOVED_KEY]
    run_plan(planner, SOURCE_ROWS, RECORDS[:-1])
    assert planner.read_actions()[REMOVED_KEY] == "exception tombstoned"


@pytest.mark.parametrize(
    ("source", "records"),
    [
        pytest.param(SOURCE_ROWS, RECORDS[:-1], id="key is back in the source"),
        pytest.param(SOURCE_ROWS[:-1], RECORDS[:-2], id="truncated export"),
        pytest.param(SOURCE_ROWS[:-5], RECORDS[:-5], id="both inputs truncated"),
        pytest.param(SOURCE_ROWS[:-1], [], id="empty export"),
        pytest.param(SOURCE_ROWS[:-1], RECORDS, id="record is still live"),
    ],
)
def test_inconclusive_export_creates_no_tombstone(planner, source, records):
    assert run_plan(planner, source, records) == []
    assert "create new" not in planner.read_actions().values()


def test_stale_export_creates_no_tombstone(planner):
    assert (
        run_plan(
            planner, SOURCE_ROWS[:-1], RECORDS[:-1], f"--exported-at={format_time_ago(days=3)}"
        )
        == []
    )
    assert read_statuses(planner)[REMOVED_KEY] == "pending_removal"


SUCCESS_RESULT = {"sf__Id": REMOVED_ID, "sf__Created": "false"}
LOAD_RESULTS = {
    "delete": SUCCESS_RESULT | {"Id": REMOVED_ID},
    "failed_delete": {"sf__Id": REMOVED_ID, "sf__Error": "DELETE_FAILED", "Id": REMOVED_ID},
    "unprocessed_delete": {"Id": REMOVED_ID},
    "create": SUCCESS_RESULT | {"sf__Created": "true", "account_id": REMOVED_KEY, "name": "Acme"},
    "update": SUCCESS_RESULT | {"Id": REMOVED_ID, "name": "Acme"},
    "clear": SUCCESS_RESULT | {"Id": REMOVED_ID, "name": "#N/A"},
    "clear_echoed_as_blank": SUCCESS_RESULT | {"Id": REMOVED_ID, "name": ""},
    "hubspot_update": {
        "status": "COMPLETE",
        "results": [{"id": REMOVED_ID, "properties": {"name": "Acme"}}],
    },
}


@pytest.mark.parametrize("job", LOAD_RESULTS)
def test_only_a_successful_delete_job_creates_a_tombstone(planner, tmp_path, job):
    """The export is truncated, so the record's absence does not prove a deletion."""
    if job.startswith("hubspot"):
        path = tmp_path / "results.json"
        path.write_text(json.dumps(LOAD_RESULTS[job]), encoding="utf-8")
    else:
        path = write_csv(tmp_path / "results.csv", [LOAD_RESULTS[job]])
    tombstones = run_plan(planner, SOURCE_ROWS[:-1], RECORDS[:-2], f"--results={path}")
    assert tombstones == ([REMOVED_KEY] if job == "delete" else [])


@pytest.mark.parametrize("policy", ["exit_audience", "clear_fields"])
def test_reversible_removal_creates_no_tombstone(tmp_path, policy):
    planner = release_removal(tmp_path, policy)
    cleared_records = [RECORDS[-1] | {"name": ""}] if policy == "clear_fields" else []
    assert run_plan(planner, SOURCE_ROWS[:-1], RECORDS[:-1] + cleared_records) == []
    assert run_plan(planner, SOURCE_ROWS, RECORDS[:-1] + cleared_records) == []
    assert planner.read_actions()[REMOVED_KEY] == (
        "update changed: name" if cleared_records else "create new"
    )


def test_expected_absent_key_gets_a_tombstone_only_if_its_record_was_seen(planner, tmp_path):
    absent_path = write_csv(
        tmp_path / "absent.csv", [{"account_id": key} for key in ("c0", "unseen")]
    )
    tombstones = run_plan(
        planner, SOURCE_ROWS[1:-1], RECORDS[1:], f"--expected-absent={absent_path}"
    )
    assert tombstones == ["c0"]


def test_converted_leads_are_exceptions_and_are_not_updated(tmp_path):
    planner = Planner(tmp_path, system="salesforce").write_inputs(SOURCE_ROWS[:3], [])
    blank_fields = dict.fromkeys(FIELDS, "")
    converted = {"IsConverted": "true", "name": "Old name"}
    leads = [
        {"ConvertedContactId": "003000000000001AAA"} | converted,
        {"ConvertedContactId": "", "IsConverted": "false"},
        {"ConvertedContactId": "003000000000002AAA"} | converted,
    ]
    write_csv(
        planner.destination,
        [
            blank_fields | SOURCE_ROWS[index] | {"Id": f"00Q00000000000{index}EAA"} | lead
            for index, lead in enumerate(leads)
        ],
    )
    assert planner.run_with_crosswalk().code == 0
    assert planner.read_actions() == {
        "c0": "exception converted",
        "c1": "skip unchanged",
        "c2": "exception converted",
    }
    assert planner.list_load_files() == []
    assert read_statuses(planner) == {"c0": "merged", "c1": "matched", "c2": "merged"}


def test_secondary_address_causes_no_create_and_no_removal(tmp_path):
    source = [{"account_id": f"{name}@example.com"} for name in ("old", "first", "second")]
    planner = Planner(tmp_path).write_inputs(source, [])
    blank_fields = dict.fromkeys(FIELDS, "")
    contacts = [
        {"Id": "1", "email": "new@example.com", "hs_additional_emails": "Old@example.com"},
        {"Id": "2", "email": "first@example.com"}
        | {"hs_additional_emails": "other@example.com;second@example.com"},
    ]
    write_csv(planner.destination, [blank_fields | contact for contact in contacts])
    for _ in range(2):
        result = planner.run_with_crosswalk("--email-keys", "--dest-key=email").json
        assert planner.read_actions() == {
            "old@example.com": "skip unchanged",
            "first@example.com": "exception shared_record",
            "second@example.com": "exception shared_record",
        }
        assert planner.list_load_files() == []
        assert {row["code"] for row in result["findings"]} == {"SHARED_RECORD"}
