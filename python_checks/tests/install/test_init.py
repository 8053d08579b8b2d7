"""The files that `init` creates and preserves. test_consumer.py builds the result."""

import csv
import re

import pytest
import yaml
from click.testing import CliRunner

from harness import ROOT
from sync_contracts.cli import main
from sync_contracts.project.scaffold.draft import draft_contract

VENDORED_ENTRY = {"local": "vendor/sync_contracts"}
OTHER_ENTRY = {"package": "dbt-labs/dbt_utils", "version": "1.3.0"}
OTHER_ENTRY_YAML = "- package: dbt-labs/dbt_utils\n  version: 1.3.0\n"


def run_init(directory, *options, exit_code=0):
    result = CliRunner().invoke(main, ["init", str(directory), *options], catch_exceptions=False)
    assert result.exit_code == exit_code, result.output
    return result.output


def read_all_files(directory):
    files = (path for path in directory.rglob("*") if path.is_file())
    return {str(path.relative_to(directory)): path.read_bytes() for path in files}


def create_host_project(directory, files):
    files = {"dbt_project.yml": "name: shop\nprofile: shop\n"} | files
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(text.encode())
    return read_all_files(directory)


def read_csv_rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_new_project_has_no_absolute_path_or_example_seed(tmp_path):
    run_init(tmp_path)
    files = read_all_files(tmp_path)
    assert not [name for name, text in files.items() if str(ROOT).encode() in text]
    assert not [name for name in files if re.match(r"vendor/.*/seeds/(?!reference/)", name)]
    (flow,) = read_csv_rows(tmp_path / "seeds/sync_contracts/flow_inventory.csv")
    assert len(flow) == 39
    assert read_csv_rows(tmp_path / "seeds/sync_contracts/waivers.csv") == []


def test_second_run_creates_only_missing_files(tmp_path):
    run_init(tmp_path)
    (tmp_path / "seeds/sync_contracts/field_map.csv").write_text("flow_id\nmine\n")
    (tmp_path / "vendor/sync_contracts/dbt_project.yml").write_text("name: sync_contracts\n")
    files_before = read_all_files(tmp_path)
    assert "Nothing is missing" in run_init(tmp_path)
    (tmp_path / "seeds/sync_contracts/waivers.csv").unlink()
    run_init(tmp_path)
    assert read_all_files(tmp_path) == files_before
    run_init(tmp_path, "--upgrade")
    changed_names = [
        name for name, text in read_all_files(tmp_path).items() if text != files_before[name]
    ]
    assert changed_names == ["vendor/sync_contracts/dbt_project.yml"]


def test_existing_files_and_node_names_are_preserved(tmp_path):
    files_before = create_host_project(
        tmp_path,
        {
            "dbt_project.yml": "name: shop\nseed-paths: [data]\n",
            "data/ops/flow_inventory.csv": "Flow ID,tier,ours\nmine,1,x\n",
            "data/field_map.csv": "flow_id\nmine\n",
            "data/seeds.yml": "seeds:\n  - name: field_map\n",
            "models/test_plan.sql": "select 1",
            "models/sources.yml": "sources:\n  - name: hr\n    tables: [{name: waivers}]\n",
        },
    )
    run_init(tmp_path)
    after = read_all_files(tmp_path)
    assert files_before.items() <= after.items()
    assert {name for name in after.keys() - files_before if not name.startswith("vendor/")} == {
        "packages.yml",
        "data/ops/flow_inventory.yml",
        "data/sync_contracts/attestations.csv",
        "data/sync_contracts/attestations.yml",
    }
    (seed,) = yaml.safe_load(after["data/ops/flow_inventory.yml"])["seeds"]
    assert list(seed["config"]["column_types"]) == ["Flow ID", "tier"]


@pytest.mark.parametrize(
    ("name", "text", "packages"),
    [
        ("packages.yml", f"# Ours\npackages:\n{OTHER_ENTRY_YAML}", [OTHER_ENTRY, VENDORED_ENTRY]),
        (
            "packages.yml",
            f"packages: # pinned\n\n{OTHER_ENTRY_YAML}".replace("\n", "\r\n"),
            [OTHER_ENTRY, VENDORED_ENTRY],
        ),
        ("packages.yml", "packages: []\n", [VENDORED_ENTRY]),
        ("packages.yml", "# None yet", [VENDORED_ENTRY]),
        (
            "dependencies.yml",
            f"packages:\n{OTHER_ENTRY_YAML}projects:\n- name: a\n",
            [VENDORED_ENTRY, OTHER_ENTRY],
        ),
    ],
)
def test_package_entry_is_added_without_changing_other_lines(tmp_path, name, text, packages):
    create_host_project(tmp_path, {name: text})
    run_init(tmp_path)
    after = (tmp_path / name).read_text()
    assert yaml.safe_load(after)["packages"] == packages
    assert set(text.replace(" []", "").splitlines()) <= set(after.splitlines())


def test_a_package_from_git_is_not_copied(tmp_path):
    files_before = create_host_project(
        tmp_path, {"packages.yml": "packages:\n- git: file:///sync-contracts.git\n"}
    )
    run_init(tmp_path)
    assert files_before.items() <= read_all_files(tmp_path).items()
    assert not (tmp_path / "vendor").exists()


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"packages.yml": "packages: [{package: a/b}]\n"}, "manually"),
        ({"dbt_project.yml": "name: [\n"}, "not valid YAML"),
        ({"dbt_project.yml": "name: sync_contracts\n"}, "the package itself"),
    ],
)
def test_error_leaves_the_directory_unchanged(tmp_path, files, message):
    files_before = create_host_project(tmp_path, files)
    assert message in run_init(tmp_path, exit_code=2)
    assert read_all_files(tmp_path) == files_before


DRAFT_CASES = {
    # header: (two values, expected field name, expected type, expected pii)
    "Record ID": ("501", "502", "record_id", "id", "no"),
    "Company name": ("Acme", "Globex", "company_name", "string", "no"),
    "Account no.": ("0001009", "0004417", "account_no", "id", "no"),
    "Seats__c": ("12", "", "Seats__c", "integer", "no"),
    "Score": ("1.5", "2", "Score", "number", "no"),
    "Annual Revenue": ("1200.50", "90", "annual_revenue", "currency", "no"),
    "Is customer": ("true", "No", "is_customer", "boolean", "no"),
    "Renewal": ("2027-03-31", "3/4/2027", "Renewal", "date", "no"),
    "Seen": ("2027-03-31 09:00", "2027-03-31", "Seen", "datetime", "no"),
    "BillingPostalCode": ("10115", "80331", "BillingPostalCode", "string", "yes"),
    "First Name": ("", "", "first_name", "string", "yes"),
    "Billing Contact": ("Pat", "Sam", "billing_contact", "string", "yes"),
    "Invoices to": ("", "pat@example.com", "invoices_to", "string", "yes"),
    "{{ 1 / 0 }}": ("x", "y", "1_0", "string", "no"),
}


def test_draft_infers_field_names_types_and_pii(tmp_path):
    export = tmp_path / "export.csv"
    lines = [DRAFT_CASES, *([cells[row] for cells in DRAFT_CASES.values()] for row in (0, 1))]
    export.write_text("".join(";".join(line) + "\n" for line in lines))
    directory = tmp_path / "project"
    run_init(directory, "--from-export", str(export), "--flow", "usage")
    draft_rows = read_csv_rows(directory / "seeds/sync_contracts/field_map.csv")[3:]
    assert [(row["destination_field"], row["type"], row["pii"]) for row in draft_rows] == [
        cells[2:] for cells in DRAFT_CASES.values()
    ]
    assert [row["export_header"] for row in draft_rows[1:3]] == ["Company name", "Account no."]
    files_before = read_all_files(directory)
    assert not [name for name, text in files_before.items() if b"pat@example" in text]

    run_init(directory, "--from-export", str(export), "--flow", "usage")
    assert files_before.items() <= read_all_files(directory).items()
    assert read_csv_rows(directory / "usage_field_map_draft.csv") == draft_rows
    assert "draft already exists" in run_init(
        directory, "--from-export", str(export), "--flow", "usage", exit_code=2
    )


@pytest.mark.parametrize(
    ("text", "system"),
    [
        ("Account ID,Account Name\n0015g00000AbCde,Acme\n", "salesforce"),
        ("Id,Seats__c\n", "salesforce"),
        ("Record ID,Salesforce Account ID\n501,0015g00000AbCde\n", "hubspot"),
        ("ID,Name\n501,Acme\n", "to_do"),
    ],
)
def test_draft_detects_the_system_from_headers_and_ids(tmp_path, text, system):
    (tmp_path / "export.csv").write_text(text)
    draft = draft_contract(tmp_path / "export.csv", "usage")
    assert draft["flow_inventory"][0]["destination_system"] == system


@pytest.mark.parametrize("cell", ["501", "pat@example.com", "0015g00000AbCde", "3/4/2027"])
def test_export_without_a_header_is_rejected(tmp_path, cell):
    export = tmp_path / "export.csv"
    export.write_text(f"Pat Doe,{cell}\nSam Roe,{cell}\n")
    output = run_init(tmp_path / "project", "--from-export", str(export), exit_code=2)
    assert "looks like a record, since column 2" in output
    assert "Pat" not in output
    assert not (tmp_path / "project").exists()
