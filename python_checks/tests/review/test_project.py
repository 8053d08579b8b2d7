"""The review page on a host dbt project."""

import pytest

from harness import run_command
from reviewing import FIXTURE_DIRECTORY, get_canonical_ids, read_rows, start_server, wait_until


@pytest.mark.slow
@pytest.mark.parametrize("warehouse", ["duckdb", "postgres"])
def test_external_and_page_builds_succeed_while_server_runs(create_project, warehouse):
    project = create_project(warehouse)
    records = read_rows(FIXTURE_DIRECTORY / "records.csv")
    project.load_table(
        "records", [{name: cell or None for name, cell in row.items()} for row in records]
    )
    project.write_model("customers", "select * from {{ source('raw', 'records') }}")
    project.write_model("customer_names", "select name from {{ ref('customers') }}")
    project.write_model("crm_ids", "select * from {{ ref('sync_contracts', 'identity_map') }}")
    project.vars["sync_contracts_identity_anchors"] = ["salesforce"]
    project.vars["sync_contracts_identity_sources"] = [{"records": "customers"}]

    with start_server(*project.arguments()) as client:
        assert "There is no finished build" in client.get_text("/duplicates")
        project.build("+int_identity__review_build", "customer_names", "+crm_ids")
        wait_until(lambda: "5 to decide" in client.get("/crm-matching"))

        client.submit_decision("/crm-matching?q=kestrel", "accept")
        client.submit_decision("/new-accounts?q=pinewick", "new")
        client.submit_decision("/contacts?q=sabeth", "accept")
        assert "3 decisions waiting" in client.get("/status")
        status = client.run_build()
        assert "No decision is waiting" in status
        assert "not applied" not in status
        assert "failed" not in status
        applied = client.get_text("/decisions?state=applied")
        assert "Applied 3" in applied

    # The host project's upstream and downstream views still exist.
    assert len(project.query("select * from customer_names")) == len(records)
    ids = get_canonical_ids(project.query("select * from crm_ids"))
    assert ids["company", "0001009"] == ids["company", "001C"]
    assert ids["company", "77"] != ids["person", "77"]
    rows = read_rows(project.directory / "seeds" / "identity_decisions.csv")
    assert [row["decided_at"][:16].replace("T", " ") in applied for row in rows] == [True] * 3


def test_seed_without_text_column_types_is_rejected(create_project):
    project = create_project()
    project.write_model("customers", "select 'crm' as source_system, '1' as source_id")
    project.vars["sync_contracts_identity_sources"] = [{"records": "customers"}]
    project.write("seeds/identity_decisions.csv", "left_system,left_id,decision\n")
    seed = {"name": "identity_decisions", "config": {"column_types": {"left_id": "varchar(40)"}}}
    project.write("seeds/seeds.yml", {"seeds": [seed]})
    run = run_command("review", "--port=0", *project.arguments())
    assert run.code == 2
    assert "set right_id, decided_at to text" in " ".join(run.stderr.split())
