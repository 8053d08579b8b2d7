"""Randomly mutated exports cause no unhandled exception and leak no secret to any output."""

import copy
import random

import orjson
import pytest

from ipaas.builders import TOKENS, build_contract, build_export, load_cases, write_export
from sync_contracts.cli import ipaas_report
from sync_contracts.ipaas import sarif, seed
from sync_contracts.ipaas.checker import check_file

CASES = list(load_cases())
SECRETS = [token for kind, token in TOKENS.items() if kind not in ("telegram", "private_key")]
SECRETS += ["buyer@example.com"]
LITERAL_SECRET = "plainpassword77"
INVALID_VALUES = [
    None,
    True,
    0,
    -1,
    2.5,
    1e308,
    "",
    "=",
    "{{",
    "\x1b[2J",
    [],
    {},
    [None],
    [[]],
    {"a": None},
]


def iterate_members(value):
    """Yield each (container, key) pair in `value`, recursively."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from iterate_members(value[key])


def mutate_document(document, rng):
    members = list(iterate_members(document))
    container, key = rng.choice(members)
    secret = rng.choice(SECRETS)
    match rng.randrange(6):
        case 0:
            del container[key]
        case 1:
            source_container, source_key = rng.choice(members)
            container[key] = copy.deepcopy(source_container[source_key])
        case 2 if isinstance(container, dict):
            container[f"{key} {secret}"] = container.pop(key)
        case 3 | 4 if isinstance(container[key], str):
            container[key] = rng.choice(
                [f"{container[key]} {secret}", f"={{{{ $('{secret}').a }}}}"]
            )
        case _:
            container[key] = copy.deepcopy(rng.choice(INVALID_VALUES))


def capture_all_output(path, contract, capsys):
    files = [check_file(str(path), "flow", contract)]
    outcome = ipaas_report.build_outcome(files, files[0].findings, files[0].build_checks())
    ipaas_report.print_results(files, outcome)
    parts = [outcome, sarif.build_document(files, outcome)["runs"], list(seed.build_rows(files))]
    return capsys.readouterr().out + orjson.dumps(parts).decode(), files[0]


@pytest.mark.parametrize("random_seed", range(4))
def test_mutated_export_causes_no_exception_or_leak(random_seed, tmp_path, capsys):
    rng = random.Random(random_seed)
    parsed_count = 0
    for case in CASES * 3:
        document = copy.deepcopy(build_export(case))
        for _ in range(rng.randint(1, 4)):
            mutate_document(document, rng)
        path = write_export(tmp_path / "export.json", document)
        output, result = capture_all_output(path, build_contract(case), capsys)
        assert [secret for secret in [*SECRETS, "\x1b"] if secret in output] == []
        parsed_count += result.error is None
    assert parsed_count > len(CASES)


def test_literal_secret_is_redacted_in_names_and_references(tmp_path, capsys):
    request = {
        "url": f"https://example.com?key={LITERAL_SECRET}",
        "x": f"={{{{ $('{LITERAL_SECRET}') }}}}",
    }
    node = {"is": "httpRequest", "name": f"Call {LITERAL_SECRET}", "with": request}
    case = {"n8n": [node | {"then": f"Gone {LITERAL_SECRET}"}], "top": {"name": LITERAL_SECRET}}
    path = write_export(tmp_path / "buyer@example.com.json", build_export(case))
    output, result = capture_all_output(path, build_contract(case), capsys)
    assert {finding.subject for finding in result.findings} == {"Call [hidden]"}
    assert LITERAL_SECRET not in output
    assert "buyer" not in output
