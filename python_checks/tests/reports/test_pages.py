"""The catalogue and the report, from one project whose cells contain HTML, Jinja and Markdown."""

import json

import pytest

from contracts import get_header, make_field_row, make_flow_row
from harness import run_command

MARKUP_TEXT = (
    """{{ 7 * 7 }} {% endraw %} {% enddocs %} <script>window.ran = 1</script> | 'a' "b" [c](d)"""
)
READBACK_SQL = """{{ sync_contracts.readback('billing', expected=source('raw', 'expected'),
    destination=source('raw', 'crm'), key='billing_id', dest_id='id') }}"""
HOST_EXPOSURES = {
    "exposures": [{"name": "audience", "type": "dashboard", "owner": {"name": "Marketing"}}]
}


def write_contracts(project, decision):
    flows = [
        make_flow_row("billing", decision=decision, business_owner=MARKUP_TEXT),
        make_flow_row(
            "audience", technical_owner="rota@example.com", reconciliation_cadence="none"
        ),
    ]
    fields = [
        make_field_row("billing", notes=MARKUP_TEXT),
        make_field_row("billing", destination_field="phone", pii="yes"),
        make_field_row("audience"),
    ]
    project.write_seed("flow_inventory", flows, get_header("flow_inventory"))
    project.write_seed("field_map", fields, get_header("field_map"))


@pytest.fixture(scope="module")
def project(create_project):
    project = create_project()
    write_contracts(project, MARKUP_TEXT)
    keys = [f"k{number:03}" for number in range(300)]
    expected = [{"billing_id": key, "plan": "pro", "phone": "555-0100"} for key in keys]
    crm = [row | {"id": row["billing_id"], "plan": "Pro"} for row in expected]
    crm[0] |= {"plan": MARKUP_TEXT, "phone": "555-0199"}
    project.load_table("expected", expected)
    project.load_table("crm", crm)
    project.write_model("billing_readback", READBACK_SQL)
    project.write("models/own.yml", HOST_EXPOSURES)
    project.vars["sync_contracts_readbacks"] = ["billing_readback"]
    project.arguments()
    run = run_command("catalogue", cwd=project.directory)
    assert run.code == 0, run.stderr
    project.build()
    return project


@pytest.fixture(scope="module")
def report(project):
    run = run_command("report", cwd=project.directory)
    assert run.code == 0, run.stderr
    return project.directory / "target" / "sync_report.html"


@pytest.fixture
def page(browser):
    page = browser.new_page()
    page.route("http*://**", lambda route: route.abort())
    yield page
    page.close()


def get_stale_flow_ids(project):
    return [row["flow_id"] for row in project.read_findings() if row["rule_id"] == "CA01"]


def test_each_flow_is_an_exposure_with_its_lineage(project):
    exposures = json.loads((project.directory / "target/manifest.json").read_text())["exposures"]
    assert {row["name"] for row in exposures.values()} == {"billing", "audience", "audience_flow"}
    billing = exposures["exposure.host.billing"]
    assert billing["depends_on"]["nodes"] == ["model.host.billing_readback"]
    assert billing["owner"]["name"].startswith(MARKUP_TEXT.replace("</", "< /"))
    assert "| Key | billing_id (source_id) |" in billing["description"]
    assert get_stale_flow_ids(project) == []


def test_report_is_self_contained_and_has_no_personal_values(report):
    html = report.read_text()
    for forbidden_text in ("555-01", "rota@example.com", "http://", "https://", " src="):
        assert forbidden_text not in html


def test_report_renders_and_filters_findings_in_browser(report, page):
    page.goto(report.as_uri())
    assert "1 of 2 flows needs fixing" in page.inner_text("h1")
    assert page.locator(".arrow.fail .name").all_text_contents() == ["billing"]
    assert page.locator(".arrow.warn .name").all_text_contents() == ["audience"]
    assert MARKUP_TEXT in page.inner_text("#flows table")
    assert page.evaluate("window.ran") is None
    assert "299 findings" in page.inner_text(".cause:has-text('letter case') summary")
    assert "no test plan" in page.inner_text("#not-checked")
    assert "TP01 (2 skipped)" in page.inner_text("#not-checked")
    page.click("#coverage summary")
    assert page.locator("#coverage details tr:has-text('TP01') .number").all_inner_texts() == [
        "0",
        "2",
    ]

    visible_rows = page.locator(".cause tbody tr:visible")
    page.fill("#search", "K000 plan")
    assert visible_rows.count() == 1
    assert MARKUP_TEXT in visible_rows.inner_text()
    page.fill("#search", "k299")
    assert page.inner_text("#match-count") == "0 found among the findings on this page"
    page.fill("#search", "")
    page.click(".arrow.warn rect")
    assert set(visible_rows.locator("td:first-child").all_inner_texts()) == {"audience"}


@pytest.mark.slow
def test_dbt_docs_render_catalogue_with_escaped_cells(project, page):
    assert project.run_dbt("docs", "generate", "--static").success
    page.goto((project.directory / "target" / "static_index.html").as_uri())
    page.get_by_role("heading", name="Who writes each field").wait_for()
    assert MARKUP_TEXT in page.inner_text("table")
    page.locator("table").get_by_role("link", name="billing").first.click()
    page.get_by_role("heading", name="Fields").wait_for()
    assert MARKUP_TEXT in page.inner_text("table:has-text('Blanks')")
    assert page.evaluate("window.ran") is None


@pytest.mark.slow
def test_changed_contract_reports_ca01_until_catalogue_is_regenerated(project):
    write_contracts(project, "Who is invoiced")
    project.build()
    assert get_stale_flow_ids(project) == ["billing"]

    (project.directory / "models" / "billing_readback.sql").unlink()
    project.vars["sync_contracts_readbacks"] = []
    project.arguments()
    assert run_command("catalogue", cwd=project.directory).code == 0
    project.build()
    assert get_stale_flow_ids(project) == []


def test_failed_build_drops_results_and_report_exits_with_code_2(project, report):
    project.write_seed("field_map", [{"flow_id": "billing"}])
    assert not project.run_dbt("build", "--select", "+sync_gate").success
    tables = {row["name"] for row in project.query("show tables")}
    assert not tables & {"sync_findings", "sync_checks", "sync_gate"}

    run = run_command("report", cwd=project.directory)
    assert run.code == 2
    assert "did not finish" in run.stderr
    assert "Nothing is known" in report.read_text()
