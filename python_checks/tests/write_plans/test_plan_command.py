"""`sync-contracts plan`: its guard, its files and its crosswalk."""

import json
import zipfile

import pytest

from harness import write_csv
from planner import Planner, read_csv
from result_queries import get_status
from sample_rows import format_time_ago
from sync_contracts.plans import loads
from sync_contracts.plans.crosswalk import open_crosswalk
from sync_contracts.plans.loads import Write
from sync_contracts.plans.results import gather_results


@pytest.fixture
def planner(tmp_path):
    return Planner(tmp_path)


def build_accounts(count, **cells):
    return [{"account_id": f"c{n}", "name": "Acme", "mrr": "5"} | cells for n in range(count)]


def build_records(count):
    return [row | {"Id": str(n)} for n, row in enumerate(build_accounts(count), start=1)]


def read_batch_inputs(paths):
    return [item for path in paths for item in json.loads(path.read_bytes())["inputs"]]


def list_held_actions(run):
    return [row["field"] for row in run.json["findings"] if row["rule_id"] == "R10"]


@pytest.mark.parametrize(
    ("source", "live_count", "held_actions", "write_count"),
    [
        (build_accounts(179), 200, ["remove"], 0),
        (build_accounts(180), 200, [], 20),
        (build_accounts(48_999), 50_000, ["remove"], 0),
        (build_accounts(49_000), 50_000, [], 1000),
        (build_accounts(1), 0, ["create"], 0),
        (build_accounts(11), 1, [], 10),
        (build_accounts(12), 1, ["create"], 0),
        (build_accounts(220), 200, [], 20),
        (build_accounts(221), 200, ["create"], 0),
        (build_accounts(10, mrr=""), 10, [], 10),
        (build_accounts(11, mrr=""), 11, ["clear"], 0),
        (build_accounts(10, mrr="0"), 10, [], 10),
        (build_accounts(11, mrr="0"), 11, ["update"], 0),
        (build_accounts(25, mrr="0") + build_accounts(100)[25:], 100, [], 25),
        (build_accounts(26, mrr="0") + build_accounts(100)[26:], 100, ["update"], 0),
        (build_accounts(10_000, mrr="0") + build_accounts(50_000)[10_000:], 50_000, [], 10_000),
        (build_accounts(10_001, mrr="0") + build_accounts(50_000)[10_001:], 50_000, ["update"], 0),
        ([*build_accounts(17), {"account_id": "new"}], 20, ["create", "remove"], 0),
    ],
    ids=lambda value: len(value) if isinstance(value, list) else value,
)
def test_plan_holds_each_action_above_its_limit(
    planner, source, live_count, held_actions, write_count
):
    run = planner.write_inputs(source, build_records(live_count)).run_plan()
    assert (run.code, list_held_actions(run)) == (bool(held_actions), held_actions)
    expected_status = "FAIL" if held_actions else "PASS"
    assert get_status(run.json["checks"], "R10", "billing") == run.json["status"] == expected_status
    assert get_status(run.json["checks"], "XW03", "billing") == "NOT CHECKED"
    assert len(read_batch_inputs(planner.list_load_files())) == write_count
    assert len(planner.list_load_files()) == -(-write_count // 100)
    if held_actions:
        assert f"exception held_{held_actions[0]}" in planner.read_actions().values()


def test_only_a_valid_approval_releases_held_writes(planner):
    valid_approval = {"action": "remove", "max_count": "21"}
    invalid_overrides = [{"max_count": "20"}, {"max_count": "all"}, {"expires_on": "2020-01-01"}]
    invalid_overrides += [
        {"expires_on": ""},
        {"approver": " "},
        {"flow_id": "other"},
        {"action": "create"},
    ]
    planner.write_inputs(build_accounts(179), build_records(200)).write_approvals(
        *(valid_approval | override for override in invalid_overrides)
    )
    (finding,) = planner.run_plan().json["findings"]
    assert "21 records would be removed, against 200 live" in finding["message"]
    assert "covers only 20" in finding["message"]
    planner.write_approvals(
        valid_approval | {"flow_id": " Billing", "action": "Removals", "max_count": "21.0"}
    )
    assert planner.run_plan().code == 0
    assert len(read_batch_inputs(planner.list_load_files())) == 21


@pytest.mark.parametrize("damage", ["no row", "truncated row", "addresses"])
def test_invalid_input_leaves_no_load_file(planner, damage):
    planner.write_approvals({"action": "update", "max_count": "200"})
    assert (
        planner.write_inputs(build_accounts(200, name="New"), build_records(200)).run_plan().code
        == 0
    )
    previous_files = sorted(
        path.name for path in planner.output_directory.iterdir() if path.name != "plan.csv"
    )
    if damage == "truncated row":
        planner.destination.write_bytes(planner.destination.read_bytes()[:-12])
    else:
        planner.write_inputs(
            [] if damage == "no row" else [{"account_id": "a@example.com"}], build_records(200)
        )
    run = planner.run_plan()
    assert (run.code, run.stdout) == (2, "")
    assert ("destination.csv" if damage == "truncated row" else "source.csv") in run.stderr
    (archive,) = (path for path in planner.output_directory.rglob("*") if path.is_file())
    with zipfile.ZipFile(archive) as zip_file:
        assert zip_file.namelist() == previous_files


def test_padded_footer_is_not_created(planner):
    record = {"account_id": "a1", "name": "Acme"}
    footer, key_only = {"account_id": "Exported by Finance"}, {"account_id": "a2"}
    source = [record, {"account_id": "Key With Spaces", "name": "Zeta"}, key_only, footer]
    planner.write_inputs(source, [record | {"Id": "1"}]).run_plan()
    assert {
        row["key"]: row["reason"] for row in read_csv(planner.output_directory / "plan.csv")
    } == {
        "a1": "unchanged",
        "a2": "new",
        "Key With Spaces": "new",
        "Exported by Finance": "placeholder_key",
    }


def test_formula_is_escaped_in_csv_and_unchanged_in_load_files(planner):
    source = [{"account_id": "=1+1", "name": "=cmd|x", "mrr": "-3"}]
    assert (
        planner.write_inputs(source, [{"Id": "7", "account_id": "=1+1", "name": "@old"}])
        .run_plan()
        .code
        == 0
    )
    assert read_csv(planner.output_directory / "plan.csv") == [
        {"key": "'=1+1", "destination_id": "7", "action": "update", "reason": "changed: mrr;name"}
    ]
    changes = [list(row.values())[3:] for row in read_csv(planner.output_directory / "changes.csv")]
    assert changes == [["mrr", "", "-3"], ["name", "'@old", "'=cmd|x"]]
    assert read_batch_inputs(planner.list_load_files()) == [
        {"id": "7", "properties": {"mrr": "-3", "name": "=cmd|x"}}
    ]
    undo = read_batch_inputs(planner.output_directory.glob("undo-*"))
    assert undo == [{"id": "7", "properties": {"mrr": "", "name": "@old"}}]


def test_salesforce_files_are_split_at_the_size_limit(tmp_path, monkeypatch):
    writes = [Write("a", {"X__c": "=1", "Y": None}, {}), Write("b", {"Y": 'one\r"two"'}, {})]
    loads.write_salesforce_files(tmp_path, "update", lambda: writes)
    monkeypatch.setattr(loads, "MAX_BULK_JOB_BYTES", 20)
    loads.write_salesforce_files(tmp_path, "undo", lambda: writes)
    header, first, second = b"Id,X__c,Y\n", b"a,=1,#N/A\n", b'b,,"one\r""two"""\n'
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        "update-00001.csv": header + first + second,
        "undo-00001.csv": header + first,
        "undo-00002.csv": header + second,
    }


@pytest.mark.parametrize(
    ("old_stage", "new_stage", "expected_stages"),
    [
        ("customer", "lead", ["", "lead"]),
        ("lead", "customer", ["customer"]),
        ("lead", "4411", ["", "4411"]),
        (None, "lead", ["lead"]),
    ],
)
def test_earlier_lifecycle_stage_is_preceded_by_a_clear(
    tmp_path, old_stage, new_stage, expected_stages
):
    write = Write("7", {"lifecyclestage": new_stage}, {"lifecyclestage": old_stage})
    loads.write_hubspot_files(tmp_path, "update", lambda: [write])
    batches = [read_batch_inputs([path]) for path in sorted(tmp_path.iterdir())]
    assert batches == [
        [{"id": "7", "properties": {"lifecyclestage": stage}}] for stage in expected_stages
    ]


def build_link(key, record_id, state="matched", **cells):
    return {
        **{"Source System": "Billing", "source_id": key, "destination_system": "HubSpot"},
        **{"destination_id": record_id, "entity": "Company", "status": state},
        **{
            "first_seen": "2025-01-31",
            "last_verified": format_time_ago(hours=1),
            "environment": "live",
        },
        **{"note": "=kept"},
    } | cells


@pytest.mark.slow
def test_user_crosswalk_is_audited_and_updated(planner):
    unrelated_links = [
        build_link("c0", "55", entity="deal"),
        build_link("t1", "2", environment="Sandbox"),
    ]
    user_links = [
        build_link("c0", "90"),
        build_link("c2", "", "Deleted"),
        build_link("c9", "", "deleted"),
        *unrelated_links,
    ]
    write_csv(planner.crosswalk, user_links)
    live_records = build_records(3)
    live_records[0]["hs_merged_object_ids"] = "90"
    run = planner.write_inputs(
        [*build_accounts(4), {"account_id": "c9"}], live_records
    ).run_with_crosswalk()
    findings = [(row["rule_id"], row["subject"], row["actual"]) for row in run.json["findings"]]
    assert [finding for finding in findings if finding[0] != "WP01"] == [
        ("XW02", "c0", "1"),
        ("XW03", "c2", None),
        ("XW04", "t1", None),
    ]
    assert planner.read_actions() == {
        **{"c0": "skip unchanged", "c1": "skip unchanged", "c2": "exception tombstoned"},
        **{"c3": "create new", "c9": "exception tombstoned"},
    }
    rows = read_csv(planner.crosswalk)
    assert [{name: row[name] for name in user_links[0]} for row in rows[1:5]] == user_links[1:]
    assert [rows[0][name] for name in ("destination_id", "first_seen")] == ["1", "2025-01-31"]
    assert [(row["source_id"], row["status"]) for row in rows[5:]] == [
        ("c1", "matched"),
        ("c3", "pending"),
    ]

    planner.crosswalk.write_text(planner.crosswalk.read_text().replace("deleted", "delted"))
    original_bytes, run = planner.crosswalk.read_bytes(), planner.run_with_crosswalk()
    assert (run.code, planner.crosswalk.read_bytes()) == (2, original_bytes)
    assert f"{planner.crosswalk} has a row whose status" in run.stderr


def test_truncated_export_recreates_no_matched_record(planner):
    assert (
        planner.write_inputs(build_accounts(20), build_records(20))
        .run_with_crosswalk()
        .json["status"]
        == "PASS"
    )
    checks = planner.write_inputs(build_accounts(20), []).run_with_crosswalk().json["checks"]
    assert set(planner.read_actions().values()) == {"exception record_missing"}
    assert planner.list_load_files() == []
    assert {get_status(checks, rule, "billing") for rule in ("XW02", "XW03", "XW04")} == {
        "NOT CHECKED"
    }
    assert {row["status"] for row in read_csv(planner.crosswalk)} == {"matched"}


def test_record_with_an_edited_key_is_not_removed(planner):
    live_records = build_records(20)
    planner.write_inputs(build_accounts(20), live_records).run_with_crosswalk()
    live_records[3]["account_id"] = "edited"
    planner.write_inputs(build_accounts(19), live_records).run_with_crosswalk()
    assert {key: planner.read_actions()[key] for key in ("c3", "edited", "c19")} == {
        **{"c3": "exception record_missing", "edited": "exception key_changed"},
        "c19": "remove archive",
    }


def test_mangled_copy_of_a_pending_key_is_not_created(planner):
    planner.write_inputs(
        [*build_accounts(5), {"account_id": "0123"}], build_records(5)
    ).run_with_crosswalk()
    planner.write_inputs(
        [*build_accounts(5), {"account_id": "123"}, {"account_id": "124"}], build_records(5)
    )
    planner.run_with_crosswalk()
    assert [planner.read_actions()[key] for key in ("123", "124")] == [
        *("exception lookalike_key", "create new")
    ]


@pytest.mark.slow
def test_future_export_time_releases_no_second_create(planner):
    planner.write_inputs(build_accounts(6), build_records(5))
    assert planner.run_with_crosswalk(f"--exported-at={format_time_ago(minutes=1)}").code == 0
    run = planner.run_with_crosswalk(f"--exported-at={format_time_ago(hours=-2)}")
    assert (run.code, planner.list_load_files()) == (2, [])
    assert "--exported-at is in the future" in run.stderr


def test_duplicate_results_file_is_counted_once(tmp_path):
    names = {"first": "c1", "copy": "c1", "other": "c2"}
    paths = [
        write_csv(tmp_path / f"{name}.csv", [{"sf__Id": "", "sf__Error": "BAD", "key": key}])
        for name, key in names.items()
    ]
    assert gather_results(paths, tmp_path / "all.csv", "key")
    assert [row["key"] for row in read_csv(tmp_path / "all.csv")] == ["c1", "c2"]


def test_crosswalk_lock_rejects_a_concurrent_plan(planner, tmp_path):
    with open_crosswalk(planner.crosswalk, tmp_path):
        run = planner.write_inputs(build_accounts(1), []).run_with_crosswalk()
    assert run.code == 2
    assert "in use by another plan" in run.stderr


@pytest.mark.slow
def test_email_keys_appear_only_in_plan_files(planner):
    source = [{"account_id": f"Zqx{n}@example.com"} for n in (1, 2, 3)]
    live_records = [{"Id": "1", "account_id": "zqx1@example.com", "archived": "true"}]
    live_records += [{"Id": "2", "account_id": "zqx2@example.com"}]
    first = planner.write_inputs(source, live_records).run_with_crosswalk("--email-keys")
    assert [row["properties"] for row in read_batch_inputs(planner.list_load_files())] == [
        {"account_id": "zqx3@example.com"}
    ]
    second = planner.write_inputs(source, live_records[1:]).run_with_crosswalk("--email-keys")
    assert list(planner.read_actions().values()) == [
        *("exception tombstoned", "skip unchanged", "skip pending_create")
    ]
    assert "zqx" not in (first.stdout + second.stdout + planner.crosswalk.read_text()).lower()
