"""Contract seeds in `dbt build`, with no YAML properties and with spreadsheet formatting."""

import csv
import io

import pytest

from harness import ROOT

FILES = ("flow_inventory", "field_map", "test_plan", "attestations", "waivers")
EXAMPLE_FINDINGS = [
    ("FO07", "webinar_signup_to_hubspot", False),
    ("ID01", "partner_accounts_import", True),
    ("ID01", "webinar_signup_to_hubspot", False),
    ("RM03", "churn_risk_audience", False),
    ("TP01", "churn_risk_audience", False),
]


def read_example_seed(name):
    with (ROOT / "seeds" / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def format_csv(rows, **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, **dialect).writerows(rows)
    return buffer.getvalue()


def format_spreadsheet_csv(rows):
    """Return `rows` with reversed, padded, uppercase cells, TRUE/FALSE, `null` and empty rows."""
    replacements = {"yes": "TRUE", "no": "FALSE", "12000": "12,000"}
    header = [name.replace("_", " ").title() for name in reversed(rows[0])]
    body = [[f" {replacements.get(cell, cell).upper()} " for cell in row[::-1]] for row in rows[1:]]
    body[0] = ["null" if cell.isspace() else cell for cell in body[0]]
    return "\ufeff" + format_csv([header, body[0], [""] * len(header), [], *body[1:], []])


@pytest.fixture
def project(create_project, engine):
    project = create_project(engine)
    project.vars["sync_contracts_parts"] = ["sync_lint_results"]
    return project


def get_findings(project):
    return sorted(
        (row["rule_id"], row["flow_id"], row["waived"]) for row in project.read_findings()
    )


def test_reformatted_seed_with_invalid_cell_replaces_loaded_seed(project):
    for name in FILES:
        project.write(f"seeds/{name}.csv", format_csv(read_example_seed(name)))
    project.build("+sync_findings")
    assert get_findings(project) == EXAMPLE_FINDINGS

    files = {name: read_example_seed(name) for name in FILES}
    header, billing, *_ = files["flow_inventory"]
    billing[header.index("peak_per_minute")] = "lots"
    for name, rows in files.items():
        project.write(f"seeds/{name}.csv", format_spreadsheet_csv(rows))
    project.build("+sync_findings")
    assert get_findings(project) == [("CT06", "billing_to_hubspot", False), *EXAMPLE_FINDINGS]


@pytest.mark.filterwarnings("ignore:Column . has no name")
def test_seed_load_error_names_file_and_cause(project):
    """One run covers five invalid seeds, because each fails independently."""
    field_map, plan, attestations = (
        read_example_seed(name) for name in ("field_map", "test_plan", "attestations")
    )
    project.write(
        "seeds/flow_inventory.csv", format_csv(read_example_seed("flow_inventory"), delimiter=";")
    )
    project.write("seeds/field_map.csv", format_csv([["Field map"], *field_map]))
    project.write("seeds/test_plan.csv", format_csv([["Tests", *[""] * (len(plan[0]) - 1)], *plan]))
    project.write("seeds/attestations.csv", format_csv(attestations, delimiter=";"))
    project.write("seeds/waivers.csv", format_csv(row[:-1] for row in read_example_seed("waivers")))
    run = project.run_dbt("build", "--select", "+sync_findings", "--exclude-resource-type", "test")
    assert not run.success
    for name, cause in {
        "flow_inventory": "is separated by semicolons",
        "field_map": "has a title row",
        "test_plan": "does not start with its header (flow_id, test_id, case): is there a title",
        "attestations": "is separated by semicolons",
    }.items():
        assert f"seeds/{name}.csv {cause}" in run.output
        assert f"`sync-contracts tidy seeds/{name}.csv`" in run.output
    assert "seeds/waivers.csv has no column expires_on" in run.output


def test_missing_inventory_fails_the_build(create_project):
    run = create_project().run_dbt(
        "build", "--select", "+sync_lint_results", "--exclude-resource-type", "test"
    )
    assert not run.success
    assert "There is no flow_inventory seed" in run.output
