"""`sync-contracts identity` with invalid input, corrupt state and SIGKILL."""

import csv
import shutil
import signal
import subprocess
import sys

import duckdb
import pytest

from harness import write_csv
from identity.runs import IdentityDirectory


def make_record(system, source_id, **cells):
    return {"source_system": system, "source_id": source_id, "updated_at": "2026-03-13"} | cells


def make_decision(kind, *keys):
    row = {"decision": kind, "decided_by": "revops", "decided_at": "2026-03-14"}
    for side, key in zip(("left", "right"), keys, strict=False):
        row[f"{side}_system"], row[f"{side}_id"] = key.split("/")
    return row


PERSON = {"entity": "person", "name": "Zebedee Forgetmenot", "email": "zeb@forgetmenot.example"}
RECORDS = [
    make_record("crm", "007", name="Müller Kältetechnik", city="Köln"),
    make_record("crm", "7", name='=HYPERLINK("x")', phone="+44 20 7946 0101"),
    make_record("billing", "b", name="Mueller"),
    make_record("crm", "p", **PERSON),
    make_record("shop", "p", **PERSON),
    *(make_record("full", f"f{number}") for number in range(10)),
]
DECISIONS = [
    make_decision("accept", "crm/007", "billing/b"),
    make_decision("accept", "crm/007", "crm/7"),
]


@pytest.fixture(scope="module")
def baseline(tmp_path_factory):
    directory = IdentityDirectory(tmp_path_factory.mktemp("first")).write(RECORDS, DECISIONS)
    assert directory.run()["status"] == "PASS"
    return directory


@pytest.fixture
def directory(baseline, tmp_path):
    return IdentityDirectory(shutil.copytree(baseline.path, tmp_path / "copy"))


def get_finding_codes(result):
    return sorted((row["rule_id"], row["code"], row["severity"]) for row in result["findings"])


def test_invalid_rows_are_reported_and_change_no_output(baseline, directory):
    invalid_rows = [
        make_record("full", "", name="Record without an ID"),
        make_record("full", "#N/A"),
        make_record("", "8"),
        make_record("crm", "zeb@forgetmenot.example"),
        make_record("crm", "7.3158E+17"),
        make_record("crm", "9", entity="deal"),
        make_record("crm", "007", is_deleted="maybe"),
        make_record("crm", "7", is_deleted="true", updated_at="03/04/2026"),
    ]
    unknown_record_decision = make_decision("erase", "crm/zeb@forgetmenot.example")
    result = directory.write(RECORDS[:-1] + invalid_rows, [unknown_record_decision]).run()
    error_codes = ["EMAIL_AS_ID", "NO_ID", "NO_SYSTEM", "ROUNDED_ID", "UNKNOWN_ENTITY"]
    assert get_finding_codes(result) == [
        ("IR01", "UNKNOWN_RECORD", "WARN"),
        *(("IR02", code, "FAIL") for code in [*error_codes, "UNREADABLE_FLAG", "UNREADABLE_TIME"]),
        ("R10", "REMOVAL_GUARD", "FAIL"),
    ]
    assert "forgetmenot" not in str(result) + str(directory.query("from int_identity__decisions"))
    assert directory.read_output_files() == baseline.read_output_files()


def test_empty_source_fails_and_changes_no_output(baseline, directory):
    result = directory.write([]).run()
    assert get_finding_codes(result) == [("IR04", "EMPTY_SOURCE", "FAIL")]
    assert {c["status"] for c in result["checks"] if c["rule_id"] in ("IR02", "IR03")} == {
        "NOT CHECKED"
    }
    assert directory.read_output_files() == baseline.read_output_files()


def test_anchor_without_records_is_a_warning(tmp_path):
    result = IdentityDirectory(tmp_path).write([make_record("CRM", "1")]).run()
    assert [(row["code"], row["subject"]) for row in result["findings"]] == [
        ("UNKNOWN_SYSTEM", "full")
    ]


@pytest.mark.parametrize("name", ["records.csv", "decisions.csv", "state/decisions.csv"])
@pytest.mark.parametrize(
    "corrupt",
    [lambda text: b"", lambda text: text + b'crm,"cut off', lambda text: bytes(range(256)) * 9],
    ids=["emptied", "truncated", "binary"],
)
def test_corrupt_input_file_is_rejected_with_its_name(baseline, directory, name, corrupt):
    file = directory.path / name
    file.write_bytes(corrupt(file.read_bytes()))
    result = directory.invoke()
    assert (result.exit_code, result.stdout) == (2, "")
    assert name in result.stderr
    assert directory.read_output_files() == baseline.read_output_files()


@pytest.mark.parametrize(
    ("corrupt", "expected_message"),
    [
        (lambda directory: (directory.state_directory / "sync.duckdb").unlink(), "--restore"),
        (
            lambda directory: (directory.state_directory / "sync.duckdb").write_bytes(b""),
            "not a DuckDB file",
        ),
        (
            lambda directory: directory.query("drop table sync_store__identity_ledger"),
            "is corrupt",
        ),
        (
            lambda directory: directory.query(
                "delete from sync_store__identity_ledger where event='join'"
            ),
            "is corrupt",
        ),
        (
            lambda directory: directory.query(
                "update sync_store__identity_ledger set format_version = 2"
            ),
            "later release",
        ),
    ],
    ids=["removed", "emptied", "no ledger", "partial ledger", "newer format"],
)
def test_corrupt_state_is_rejected_and_outputs_are_unchanged(
    baseline, directory, corrupt, expected_message
):
    corrupt(directory)
    result = directory.invoke()
    assert result.exit_code == 2
    assert expected_message in result.stderr
    assert directory.read_output_files() == baseline.read_output_files()


def test_export_repairs_partial_ledger_without_decisions(baseline, directory):
    directory.query("delete from sync_store__identity_ledger where event = 'join'")
    directory.write(RECORDS).run("--restore", baseline.output_directory / "identity_ledger.csv")
    assert directory.read_output_files() == baseline.read_output_files()


def test_restored_id_is_output_before_its_record_is_staged(baseline, tmp_path):
    directory = IdentityDirectory(tmp_path).write(RECORDS[:1])
    directory.run("--restore", baseline.output_directory / "identity_ledger.csv")
    assert directory.read_canonical_ids() == baseline.read_canonical_ids()
    company_ids = [
        [row["canonical_id"] for row in source_directory.read_output("companies")]
        for source_directory in (directory, baseline)
    ]
    assert company_ids[0] == company_ids[1]


@pytest.mark.parametrize(
    ("modify_events", "expected_message"),
    [
        (lambda events: events[:-1], "incomplete ledger export"),
        (lambda events: [event | {"canonical_id": "co_1"} for event in events], "conflicts with"),
    ],
    ids=["truncated", "conflicting"],
)
def test_invalid_ledger_export_is_rejected(baseline, directory, modify_events, expected_message):
    result = directory.invoke(
        "--restore",
        write_csv(directory.path / "export.csv", modify_events(baseline.read_output("ledger"))),
    )
    assert result.exit_code == 2
    assert "export.csv" in result.stderr
    assert expected_message in result.stderr


def test_erasure_removes_values_from_all_files(directory):
    def find_files_with_erased_name():
        files = [
            file
            for path in (directory.state_directory, directory.output_directory)
            for file in path.rglob("*")
        ]
        return {file.name for file in files if b"forgetmenot" in file.read_bytes().lower()}

    assert find_files_with_erased_name() == {"sync.duckdb", "identity_people.csv"}
    directory.write(RECORDS, [make_decision("erase", "shop/p")]).run()
    assert find_files_with_erased_name() == set()
    directory.run()
    assert find_files_with_erased_name() == set()


KILL_AT_MODEL_SCRIPT = """
import os, sys
from sync_contracts.cli import main
from sync_contracts.runner.progress import Progress

Progress.show = lambda _, step: step == "Building " + sys.argv[1] and os.kill(os.getpid(), 9)
main(sys.argv[2:])
"""


@pytest.mark.parametrize("model", ["int_identity__events", "int_identity__members"])
def test_killed_run_preserves_ledger_and_next_run_completes(baseline, directory, model):
    directory.write(
        [*RECORDS, make_record("crm", "8")], [make_decision("unmerge", "crm/007", "crm/7")]
    )
    process = subprocess.run(
        [sys.executable, "-c", KILL_AT_MODEL_SCRIPT, model, *directory.build_arguments()]
    )
    assert process.returncode == -signal.SIGKILL
    assert directory.query("from identity_ledger") == baseline.query("from identity_ledger")
    directory.run()
    before, after = baseline.read_canonical_ids(), directory.read_canonical_ids()
    changed = {key for key in after if after[key] != before.get(key)}
    assert changed == {"company|crm|||7", "company|crm|||8"}


def test_formula_values_are_escaped_in_outputs(tmp_path):
    directory = IdentityDirectory(tmp_path).write([RECORDS[1], make_record("crm", "=1+1")])
    directory.run()
    assert ("'" + RECORDS[1]["name"], RECORDS[1]["phone"]) in [
        (row["name"], row["phone"]) for row in directory.read_output("companies")
    ]
    assert [row["source_id"] for row in directory.read_output("map")] == ["7", "'=1+1"]


def test_spreadsheet_csv_dialect_produces_identical_ids(baseline, tmp_path):
    directory = IdentityDirectory(tmp_path)
    for source, target in [
        (baseline.records, directory.records),
        (baseline.decisions, directory.decisions),
    ]:
        header, *rows = csv.reader(source.read_text(encoding="utf-8").splitlines())
        with target.open("w", encoding="cp1252", newline="") as file:
            header_rows = [["Export"], [], [name.replace("_", " ").title() for name in header]]
            rows = [[cell.replace("2026-03-13", "13.03.2026") for cell in row] for row in rows]
            csv.writer(file, delimiter=";").writerows([*header_rows, *rows, [""] * len(header)])
    assert directory.run()["status"] == "PASS"
    assert directory.read_canonical_ids() == baseline.read_canonical_ids()
    assert directory.read_output("companies") == baseline.read_output("companies")


def test_real_salesforce_ids_link_in_15_and_18_character_forms(shared_data, tmp_path):
    with (shared_data / "exports" / "salesforce_ids.csv").open(encoding="utf-8") as file:
        ids = {row["id15"]: row["id18"] for row in csv.DictReader(file)}
    rows = [
        make_record(system, long_id, external_id_type="salesforce_id", external_id=value)
        for short_id, long_id in ids.items()
        for system, value in [("crm", long_id), ("hubspot", short_id)]
    ]
    directory = IdentityDirectory(tmp_path).write(rows)
    directory.run()
    canonical_ids = directory.read_canonical_ids()
    assert len(set(canonical_ids.values())) == len(ids)
    assert all(
        canonical_ids[f"company|crm|||{source_id}"]
        == canonical_ids[f"company|hubspot|||{source_id}"]
        for source_id in ids.values()
    )


def test_salesforce_source_id_forms_link_only_within_an_account(tmp_path):
    short_id, long_id = "001Zz00000AbCdE", "001Zz00000AbCdEIAV"
    directory = IdentityDirectory(tmp_path)
    directory.write([make_record("crm", short_id)]).run()
    (expected_id,) = directory.read_canonical_ids().values()
    other_records = [
        make_record("crm", "001Zz00000AbCdeIAF"),
        make_record("crm", long_id, source_account="eu"),
    ]
    directory.write([make_record("crm", long_id), *other_records]).run()
    assert {
        key
        for key, canonical_id in directory.read_canonical_ids().items()
        if canonical_id == expected_id
    } == {
        f"company|crm|||{short_id}",
        f"company|crm|||{long_id}",
    }


def test_test_mode_id_never_links_to_live_record(tmp_path):
    keys = [("crm", "1"), ("billing", "cs_test_a1"), ("shop", "contest_1")]
    rows = [make_record(*key, external_id_type="duns", external_id="444333222") for key in keys]
    directory = IdentityDirectory(tmp_path).write(
        rows, [make_decision("accept", "crm/1", "billing/cs_test_a1")]
    )
    assert ("IR01", "TEST_WITH_LIVE", "WARN") in get_finding_codes(directory.run())
    assert set(directory.read_canonical_ids()) == {"company|crm|||1", "company|shop|||contest_1"}


def test_divergent_ledger_file_is_backed_up(directory):
    assert "kept" not in directory.write([*RECORDS, make_record("crm", "8")]).invoke().stderr
    backups = {}
    for number in (1, 2):
        name = f"identity_ledger_kept_{number}.csv"
        backups[name] = directory.read_output_files()["identity_ledger.csv"]
        directory.state_directory = directory.path / f"mistyped_{number}"
        assert name in directory.write(RECORDS[:number]).invoke().stderr
    assert {
        name: text for name, text in directory.read_output_files().items() if "kept" in name
    } == backups


def test_run_drops_the_relations_of_renamed_models(tmp_path):
    directory = IdentityDirectory(tmp_path).write(RECORDS)
    directory.run()
    with duckdb.connect(next(tmp_path.rglob("*.duckdb"))) as connection:
        connection.execute("create table int_identity__known as select 'Obsolete Name' as name")
        connection.execute("create view int_identity__cleaned as from int_identity__known")
    directory.run()
    names = {
        name for (name,) in directory.query("select table_name from information_schema.tables")
    }
    assert "sync_store__identity_ledger" in names
    assert not names & {"int_identity__known", "int_identity__cleaned"}
