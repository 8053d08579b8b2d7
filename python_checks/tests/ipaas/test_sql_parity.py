"""Seeded property tests for the logic that exists in both Python and SQL.

`ipaas` starts without DuckDB, and the file reader runs before any macro, so neither can call SQL.
"""

import random
from dataclasses import astuple

import pytest

from ipaas.builders import build_contract, build_export, load_cases, write_export
from sync_contracts.files.table import normalize_header
from sync_contracts.ipaas import seed
from sync_contracts.ipaas.checker import check_file
from sync_contracts.ipaas.secrets import redact_text
from sync_contracts.runner import InputFile, Job, MacroCall, run_job
from sync_contracts.runner.results import read_outcome
from sync_contracts.runner.session import get_operation_result
from sync_contracts.runner.templates import MacroNamespace, create_environment, raise_macro_return

NAME_FRAGMENTS = [
    "a",
    "Zoë",
    "7",
    " ",
    "@",
    "%40",
    ".",
    ".com",
    "b@c.org",
    '"',
    "'",
    ",",
    "(",
    "😀",
]


def generate_string(rng, fragments):
    return "".join(rng.choices(fragments, k=rng.randint(1, 8)))


def redact_in_sql(values):
    job = Job({}, (), operation=MacroCall("redact_emails", {"value": "value"}))
    with run_job(job) as connection:
        expression = get_operation_result(connection)
        query = f"select value, {expression} from unnest(?) as inputs (value)"
        redacted_by_value = dict(connection.execute(query, [values]).fetchall())
    return [redacted_by_value[value] for value in values]


@pytest.fixture(scope="module")
def python_results(tmp_path_factory):
    """The results of every rule case, with random workflow names, file names and flow IDs."""
    rng = random.Random(0)
    directory = tmp_path_factory.mktemp("exports")
    results = []
    for index, case in enumerate(load_cases()):
        document = build_export(case) | {"name": f"x{generate_string(rng, NAME_FRAGMENTS)}"}
        path = write_export(directory / f"{index} {rng.choice('aé@,')}.json", document)
        flow_id = rng.choice([None, "billing", "flow_2"])
        results.append(check_file(str(path), flow_id, build_contract(case)))
    return results


@pytest.fixture(scope="module")
def sql_results(python_results, tmp_path_factory):
    """The findings and checks that the models derive from the seed, which has no ID or status."""
    path = tmp_path_factory.mktemp("seed") / "ipaas_results.csv"
    seed.write_rows(path, list(seed.build_rows(python_results)))
    with run_job(Job({"ipaas_results": InputFile(path)}, ("sync_ipaas_results",))) as connection:
        outcome = read_outcome(connection)
        return list(outcome.findings), list(outcome.checks)


def test_finding_ids_equal_sync_findings(python_results, sql_results):
    sql_findings, _ = sql_results
    findings = [finding for result in python_results for finding in result.findings]
    assert len(findings) == len(sql_findings) > 100
    assert set(findings) == set(sql_findings)


def test_check_statuses_equal_sync_checks(python_results, sql_results):
    _, sql_checks = sql_results
    checks = [check for result in python_results for check in result.build_checks()]
    assert {check.status for check in checks} == {"FAIL", "WARN", "PASS", "NOT CHECKED"}
    assert set(map(astuple, checks)) == set(map(astuple, sql_checks))


def test_email_address_redaction_equals_macro():
    rng = random.Random(0)
    values = [
        f"Notify{rng.choice(' ,;<(')}{generate_string(rng, 'aé7.+_')}"
        f"@{generate_string(rng, 'bü3-')}.{rng.choice(['com', 'co.uk'])}{rng.choice(' ,;>)')}now"
        for _ in range(500)
    ]
    redacted_values = [redact_text(value, {}) for value in values]
    assert all("[hidden]" in value for value in redacted_values)
    assert redacted_values == redact_in_sql(values)


def test_macro_leaves_redacted_text_unchanged():
    """Python redacts a superset, such as %40. A further change in SQL would alter finding IDs."""
    rng = random.Random(0)
    values = [redact_text(generate_string(rng, NAME_FRAGMENTS), {}) for _ in range(3000)]
    assert sum("[hidden]" in value for value in values) > 100
    assert redact_in_sql(values) == values


def test_header_normalization_equals_macro():
    rng = random.Random(0)
    fragments = ["Flow", "ID", "É", "ß", "İ", "_", "-", "2", " ", "\t", "\n", "\u00a0"]
    headers = [generate_string(rng, fragments) for _ in range(1000)]
    environment = create_environment()
    environment.globals["return"] = raise_macro_return
    macros = MacroNamespace(environment)
    expected = [normalize_header(header) for header in headers]
    assert [macros.normalize_header(header) for header in headers] == expected
    # The file reader removes the BOM when it decodes. In a dbt seed it reaches the macro.
    assert [macros.normalize_header(f"\ufeff{header}") for header in headers] == expected
