"""The read-back as a command."""

import os
import re
from dataclasses import replace
from pathlib import Path

import duckdb
import pytest

from harness import run_command, write_csv
from readback.fault_injection import generate_faulty_scenario
from readback.public_exports import EXPORT_NAMES, load_export_scenarios
from readback.scenario import ReadbackResult
from readback.scenarios import (
    CONFIG_ERROR_SCENARIOS,
    DATA_ERROR_SCENARIOS,
    SCENARIOS,
    resolve_column_types,
)

ERROR_SCENARIOS = DATA_ERROR_SCENARIOS | CONFIG_ERROR_SCENARIOS


@pytest.fixture(autouse=True)
def set_hash_key(monkeypatch):
    """Set a known secret, so that no test reads or creates the user's key file."""
    monkeypatch.setenv("SYNC_CONTRACTS_HASH_KEY", "a secret")


@pytest.mark.parametrize("name", [name for name in SCENARIOS if not SCENARIOS[name].types])
def test_scenario_returns_expected_findings(tmp_path, name):
    ReadbackResult.from_command(SCENARIOS[name].run(tmp_path)).assert_matches(SCENARIOS[name])


@pytest.mark.slow
def test_typed_parquet_columns_return_expected_findings(tmp_path):
    scenario = resolve_column_types("duckdb", SCENARIOS["typed_columns"])
    arguments = scenario.write(tmp_path)
    for argument_index, (table, types) in enumerate(scenario.types.items(), start=1):
        parquet_path = tmp_path / f"{table}.parquet"
        text = f"read_csv('{arguments[argument_index]}', all_varchar = true)"
        casts = ", ".join(
            f"cast({name} as {type_name}) as {name}" for name, type_name in types.items()
        )
        duckdb.sql(f"copy (select * replace ({casts}) from {text}) to '{parquet_path}'")
        arguments[argument_index] = parquet_path
    ReadbackResult.from_command(run_command(*arguments, "--json")).assert_matches(scenario)


@pytest.mark.parametrize("time_zone", ["Pacific/Kiritimati", "America/Los_Angeles"])
@pytest.mark.parametrize("seed", [2, 3])
def test_injected_faults_are_reported_once_in_any_system_time_zone(tmp_path, seed, time_zone):
    scenario = generate_faulty_scenario(seed)
    ReadbackResult.from_command(scenario.run(tmp_path, env={"TZ": time_zone})).assert_matches(
        scenario
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", EXPORT_NAMES)
def test_public_export_reports_only_injected_faults(shared_data, tmp_path, name):
    scenario = load_export_scenarios(shared_data / "exports")[name]
    arguments = scenario.write(tmp_path)
    arguments[2] = shared_data / "exports" / f"{name}.csv"
    ReadbackResult.from_command(run_command(*arguments, "--json")).assert_matches(scenario)


@pytest.mark.parametrize("name", ERROR_SCENARIOS)
def test_invalid_input_exits_2_with_one_line_error(tmp_path, name):
    run = ERROR_SCENARIOS[name].run(tmp_path)
    assert (run.code, run.stdout) == (2, "")
    assert re.search(ERROR_SCENARIOS[name].error_pattern, run.stderr)
    assert run.stderr.count("\n") == 1
    assert "zqx" not in run.stderr


@pytest.mark.parametrize(
    ("option", "message_fragment"),
    [
        ("--flow=", "need --flow"),
        ("--scope=brand", "COLUMN=VALUE"),
        ("--date-order=ymd", "dmy"),
        ("--baseline=nowhere.csv", "nowhere.csv"),
    ],
)
def test_invalid_option_exits_2(tmp_path, option, message_fragment):
    run = run_command(*SCENARIOS["removals_at_ten_percent"].write(tmp_path), option)
    assert run.code == 2
    assert message_fragment in run.stderr


def test_findings_include_expected_and_actual_values(tmp_path):
    result = ReadbackResult.from_command(SCENARIOS["records"].run(tmp_path))
    expected_values = {
        ("DUPLICATE", "c2"): (None, "102, 103"),
        ("KEY_MANGLED", "0001009"): ("0001009", "1009"),
        ("CASE_COLLISION", "cus_aB1"): ("cus_aB1", "cus_Ab1"),
        ("MIXED_SF_ID", "key"): (None, "3"),
        ("VALUE_MISMATCH", "p4"): ("pro", "free"),
        ("BLANK_OVERWRITE", "wiped"): ("pro", None),
        ("NON_OWNED_CHANGED", "w1"): ("5", "6"),
        ("NON_OWNED_CHANGED", "w2"): ("[hidden]", None),
    }
    findings = {finding_key: result.get_finding(*finding_key) for finding_key in expected_values}
    assert {
        finding_key: (row["expected"], row["actual"]) for finding_key, row in findings.items()
    } == expected_values


def test_report_starts_with_status_and_is_under_30_lines(tmp_path):
    run = run_command(*SCENARIOS["removals_above_1000"].write(tmp_path))
    assert run.stdout.startswith("FAIL: 1,002 findings")
    assert "1001 of 50000 live records" in run.stdout
    assert "R7 (flow): No baseline was given." in run.stdout
    assert run.stdout.count("\n") < 30


def test_ambiguous_format_message_names_the_option(tmp_path):
    result = ReadbackResult.from_command(SCENARIOS["typed_values"].run(tmp_path))
    assert "--date-order" in result.get_finding("AMBIGUOUS_FORMAT", "either_order")["message"]
    assert "--decimal-mark" in result.get_finding("AMBIGUOUS_FORMAT", "lone_comma")["message"]


def test_output_and_cache_contain_no_personal_value(tmp_path):
    contacts, temporary_directory = SCENARIOS["contacts"], tmp_path / "scratch"
    temporary_directory.mkdir()
    arguments = [*contacts.write(tmp_path), "--json-out", tmp_path / "out.json"]
    valid_run = run_command(
        *arguments, cwd=temporary_directory, env={"TMPDIR": str(temporary_directory)}
    )
    assert 'comment: expected "plain", found "other"' in valid_run.stdout
    assert 'phone: expected "[hidden]", found "[hidden]"' in valid_run.stdout
    json_output = (tmp_path / "out.json").read_text()

    # The file is large enough for DuckDB to stream, so the malformed row raises during the join.
    with (tmp_path / "destination.csv").open("a") as file:
        file.writelines(f"{n},zqx.{n}@example.com,zqx,,,,\n" for n in range(50_000))
        file.write("0,zqx.last@example.com,zqx,,,,,zqx\n")
    malformed_run = run_command(
        *arguments, cwd=temporary_directory, env={"TMPDIR": str(temporary_directory)}
    )
    assert malformed_run.code == 2
    assert "destination.csv: row 50010" in malformed_run.stderr.replace(",", "")

    cache_files = Path(os.environ["SYNC_CONTRACTS_CACHE"]).iterdir()
    cached = [path.read_text(errors="replace") for path in cache_files]
    assert cached
    for text in (
        valid_run.stdout,
        valid_run.stderr,
        json_output,
        malformed_run.stdout,
        malformed_run.stderr,
        *cached,
    ):
        assert "zqx" not in text.lower()
        assert "a secret" not in text
    assert list(temporary_directory.iterdir()) == []


def test_personal_columns_are_redacted_by_name_without_field_map(tmp_path):
    columns = [
        "key",
        "Mobile Phone",
        "lastname",
        "date_of_birth",
        "plan_name",
        "addressable_market",
    ]
    files = [
        write_csv(tmp_path / f"{text}.csv", [dict.fromkeys(columns, text) | {"key": "a"}])
        for text in ("old", "new")
    ]
    findings = run_command("readback", *files, "--key", "key", "--json").json["findings"]
    assert {row["field"]: row["actual"] for row in findings} == {
        "mobile_phone": "[hidden]",
        "lastname": "[hidden]",
        "date_of_birth": "[hidden]",
        "plan_name": "new",
        "addressable_market": "new",
    }


def test_hashed_key_is_stable_for_one_secret(tmp_path):
    def get_hashed_subjects(secret):
        run = SCENARIOS["contacts"].run(tmp_path, env={"SYNC_CONTRACTS_HASH_KEY": secret})
        return {row["subject"] for row in run.json["findings"] if "key:" in row["subject"]}

    first_hashes = get_hashed_subjects("one")
    assert len(first_hashes) == 4
    assert get_hashed_subjects("one") == first_hashes
    assert get_hashed_subjects("another").isdisjoint(first_hashes)


@pytest.mark.slow
def test_personal_key_with_hide_values_redacts_subjects_and_values(tmp_path):
    contacts = SCENARIOS["contacts"]
    scenario = replace(
        contacts,
        tables={
            "expected": [{"email": "zqx1", "comment": "zqx"}, {"email": "0017"}],
            "destination": [{"email": "zqx1", "comment": "zqx!"}, {"email": "17"}],
        },
        fields={"email": {"pii": "yes"}, "comment": {}},
        options={"key": "email", "hide_values": True},
    )
    actual_values = {
        (row["code"], row["subject"][:4], row["expected"], row["actual"])
        for row in scenario.run(tmp_path).json["findings"]
    }
    assert actual_values == {
        (code, "key:", "[hidden]", "[hidden]") for code in ("VALUE_MISMATCH", "KEY_MANGLED")
    }
