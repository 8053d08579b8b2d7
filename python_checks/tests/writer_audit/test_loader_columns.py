"""Loader conventions that decide which column stores a field, and which rows are retired."""

import pytest

from runner_project import prefer_runner

MODEL_TEMPLATE = """
{% set table = sync_contracts.describe_table(source('raw', 'NAME')) %}
{% set column = sync_contracts.find_column(table, 'FIELD') %}
select 'NAME' as name, {{ sync_contracts.cast_column_to_string(column) }} as field_value
from {{ table.relation }}
where not {{ sync_contracts.is_retired_row(sync_contracts.find_marker_columns(table)) }}
"""
# Each value is (the table's rows, a field, the field's values in the current rows).
CASES = {
    "fivetran_deal": (
        [{"_fivetran_synced": "", "deal_pipeline_id": "p", "deal_pipeline_stage_id": "won"}],
        "dealstage",
        ["won"],
    ),
    "fivetran_other": ([{"_fivetran_synced": "", "owner_id": "7"}], "hubspot_owner_id", [None]),
    "fivetran_end": (
        [
            {"_fivetran_end": "2020-01-01 00:00:00", "plan": "old"},
            {"_fivetran_end": "9999-12-31 23:59:59.999", "plan": "new"},
        ],
        "plan",
        ["new"],
    ),
    "dlt_variant": (
        [{"_dlt_id": "a", "seats": "3"}, {"_dlt_id": "b", "seats__v_text": "many"}],
        "seats",
        ["3", "many"],
    ),
    "not_dlt": ([{"seats": "3", "seats__v_text": "many"}], "seats", ["3"]),
}


@pytest.fixture(scope="module")
def field_values(engine, create_project):
    project = prefer_runner(create_project(engine))
    selects = []
    for name, (rows, field, _) in CASES.items():
        project.load_table(name, rows)
        selects.append(MODEL_TEMPLATE.replace("NAME", name).replace("FIELD", field))
    project.write_model("field_values", "union all".join(selects))
    project.build("field_values")
    return project.query("select * from field_values order by field_value")


@pytest.mark.parametrize("name", CASES)
def test_field_is_read_from_the_loaders_column(field_values, name):
    assert [row["field_value"] for row in field_values if row["name"] == name] == CASES[name][2]
