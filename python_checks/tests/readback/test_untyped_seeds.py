"""Seeds without column_types, whose IDs dbt loads as numbers."""

import pytest

from harness import write_csv
from sample_rows import build_field, build_flow

ZERO_PADDED_ID, UNPADDED_ID = "0001009", "1009"
SEEDS = {
    "plain": {"account_id": UNPADDED_ID, "postal_code": "2110"},
    "zero_key": {"account_id": ZERO_PADDED_ID, "postal_code": "EC1A"},
    "zero_field": {"account_id": "a1", "postal_code": "02110"},
    "offset": {"account_id": "a1", "postal_code": "EC1A", "seen": "2026-02-01T23:30:00-08:00"},
    "utc": {"account_id": "a1", "postal_code": "EC1A", "seen": "2026-02-01T23:30:00Z"},
    "words": {"account_id": "a1", "postal_code": "EC1A"},
    "unshared": {"account_id": ZERO_PADDED_ID, "postal_code": "02110"},
}
READ_IDS_TEMPLATE = (
    "{{{{ sync_contracts.read_relation(ref('{}'), ['account_id'], ids=['account_id']) }}}}"
)


@pytest.fixture(scope="module")
def dbt_build(create_project, engine):
    project = create_project(engine)
    for name, row in SEEDS.items():
        write_csv(project.directory / "seeds" / f"{name}.csv", [{"seen": ""} | row])
    write_csv(project.directory / "seeds" / "blank.csv", [{"account_id": "", "note": "none"}])
    project.write_seed(
        "typed", [{"account_id": ZERO_PADDED_ID, "postal_code": "02110", "seen": ""}]
    )
    names = [*SEEDS, "typed"]
    project.load_input("flow_inventory", [build_flow(name) for name in names])
    types = {"account_id": "string", "postal_code": "string", "seen": "datetime"}.items()
    project.load_input(
        "field_map",
        [build_field(build_flow(n), f, type=type_name) for n in names for f, type_name in types],
    )
    for name in names:
        call = f"sync_contracts.readback('{name}', ref('{name}'), ref('{name}'), 'account_id')"
        project.write_model(f"{name}_readback", f"{{{{ {call} }}}}")
    for name in {*names, "blank"} - {"unshared"}:
        project.write_model(f"{name}_ids", READ_IDS_TEMPLATE.format(name))
    project.vars["sync_contracts_readbacks"] = [f"{name}_readback" for name in names]
    run = project.run_dbt("build", "--select", "+package:host", "--exclude-resource-type", "test")
    return project, run


def get_unchecked_rules(dbt_build, name):
    project, run = dbt_build
    if run.statuses[f"{name}_readback"] == "error":
        return "error"
    query = f"select rule_id from {name}_readback where reason like '%column_types%'"
    return sorted({row["rule_id"] for row in project.query(query)})


@pytest.mark.parametrize(
    ("name", "expected_on_duckdb", "expected_on_other_engines"),
    [
        ("zero_key", "error", ["R8"]),
        ("zero_field", "error", ["R4"]),
        ("plain", [], ["R4", "R8"]),
        ("offset", "error", ["R4"]),
        ("utc", [], ["R4"]),
        ("unshared", [], ["R4", "R8"]),
        ("words", [], []),
        ("typed", [], []),
    ],
)
def test_readback_does_not_pass_if_seed_may_have_lost_leading_zeros(
    dbt_build, engine, name, expected_on_duckdb, expected_on_other_engines
):
    assert get_unchecked_rules(dbt_build, name) == (
        expected_on_duckdb if engine == "duckdb" else expected_on_other_engines
    )


def test_read_relation_rejects_id_column_with_inferred_numeric_type(dbt_build, engine):
    _, run = dbt_build
    failed_models = {name for name, status in run.statuses.items() if status == "error"}
    assert {name for name in failed_models if name.endswith("_ids")} == (
        {"zero_key_ids"} if engine == "duckdb" else {"zero_key_ids", "plain_ids"}
    )
    assert "dbt guesses the type of account_id in seeds/zero_key.csv" in run.output


def test_building_only_a_readback_drops_the_stale_gate(dbt_build):
    project, _ = dbt_build
    project.load_table("sync_gate", [{"status": "PASS"}])
    project.build("words_ids")
    assert project.query("select status from sync_gate") == [{"status": "PASS"}]
    project.build("words_readback")
    with pytest.raises(Exception, match="sync_gate"):
        project.query("select status from sync_gate")
