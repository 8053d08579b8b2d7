"""Page content, build detection and command-line errors."""

import socket
import subprocess
import sys

import pytest

from harness import run_command, write_csv
from reviewing import FIXTURE_DIRECTORY, get_canonical_ids, read_rows


def run_identity(state, records):
    run = run_command(
        *("identity", records, "--campaign-members", FIXTURE_DIRECTORY / "members.csv"),
        *(
            "--anchor",
            "salesforce",
            "--state",
            state.directory,
            "--out",
            state.directory.parent / "out",
        ),
    )
    assert run.code == 0, run.stderr


def add_records(client, state, *changes):
    rows = read_rows(FIXTURE_DIRECTORY / "records.csv")
    added = [dict.fromkeys(rows[0], "") | change for change in changes]
    run_identity(state, write_csv(state.directory.parent / "more.csv", rows + added))
    client.session.refresh_index()


def make_harbourlight_record(system, source_id):
    cells = {"name": "Harbourlight Marine", "domain": "harbourlight.example", "city": "Bristol"}
    return cells | {"source_system": system, "source_id": source_id}


def test_each_proposal_is_counted_in_one_tab(client):
    tabs = "Coverage Duplicates 1 CRM matching 5 Contacts 3 New accounts 2 Campaigns 1"
    assert tabs in client.get_text("/")


def test_person_comparison_shows_employer_and_email_domain(client):
    text = client.get_text("/contacts?band=likely")
    assert "Domain @harbourlight.example @harbourlight.example ✓ same" in text
    assert "oriel@harbourlight.example ✕ differs" in text
    assert "Harbourlight Marine If you accept" in text


def test_search_matches_prefixes_and_ignores_diacritics(client):
    for query in ("präz", "MULL praz", "cus_3", "001E", "mueller-praezision.example"):
        assert "1 found" in client.get(f"/crm-matching?q={query}"), query
    for query in ("harbourlight", "kestrel moorfield", '"', "*", "NOT (", "%00"):
        assert "No undecided item matches" in client.get(f"/crm-matching?q={query}"), query


def test_search_results_are_sorted_and_filtered_by_band(client):
    assert "5 found" in client.get("/crm-matching?q=sales")
    assert "4 found" in client.get("/crm-matching?q=sales&band=strong")
    last = client.get_text("/crm-matching?q=sales&at=3")
    assert "Name Moorfield Foods Scotland" in last
    assert last.index("5 found") < last.rindex("Quillon") < last.rindex("Moorfield")


def test_queue_wraps_around_after_last_item(client):
    client.submit_decision("/crm-matching?at=3", "reject")
    assert "Name Kestrel Analytics" in client.get_text("/crm-matching?at=3")


def test_merge_preview_matches_build_output(client, state):
    preview = client.get_text("/duplicates").partition("If you accept")[2]
    client.submit_decision("/duplicates", "accept")
    client.run_build()
    out = state.directory.parent / "out"
    companies = read_rows(out / "identity_companies.csv")
    (retired,) = (row for row in companies if row["merged_into"])
    (merged,) = (row for row in companies if row["canonical_id"] == retired["merged_into"])
    assert f"{merged['canonical_id']} stays, and {retired['canonical_id']} will point" in preview
    assert f"Name {merged['name']} right" in preview
    assert f"Phone {merged['phone']} right" in preview
    assert f"Street {merged['street']} left" in preview
    ids = get_canonical_ids(read_rows(out / "identity_map.csv"))
    assert ids["company", "001B"] == merged["canonical_id"]
    assert "salesforce 001B Harbourlight Marine 1 campaign membership" in preview
    assert "1 contact Oriel Vantongeren" in preview


def test_accept_conflicting_with_rejection_warns_and_is_not_applied(client, state):
    add_records(client, state, make_harbourlight_record("billing", "cus_9"))
    client.submit_decision("/duplicates", "reject")
    assert "which were rejected" not in client.get("/crm-matching?q=cus_9")
    assert "which were rejected" in client.submit_decision("/crm-matching?q=cus_9", "accept")
    client.submit_decision("/crm-matching?q=cus_9", "accept")
    assert "1 decision not applied" in client.run_build()
    assert "Undo one of the two" in client.get_text("/decisions?state=blocked")


def test_external_build_is_loaded_and_clears_pending_decisions(client, state):
    client.submit_decision("/duplicates", "accept")
    names = [
        f"{first}{second}lund"
        for first in "BCDFGH"
        for second in ("ara", "iko", "ume", "oth", "ey")
    ]
    unmatched_records = [
        {"source_system": "billing", "source_id": f"n{number:02}", "name": name}
        for number, name in enumerate(names)
    ]
    add_records(client, state, *unmatched_records)
    assert "No decision is waiting" in client.get("/status")
    assert "Next page" in client.get("/coverage")
    assert "Previous page" in client.get("/coverage?at=0 no_match company|billing|||n29")
    assert "Next page" not in client.get("/coverage?q=zephyr")


def test_previous_build_is_served_while_warehouse_is_locked(client, state):
    script = "import duckdb, sys; c = duckdb.connect(sys.argv[1]); c.sql('create table t (a int)')"
    command_line = [sys.executable, "-c", f"{script}; print(flush=True); input()", state.warehouse]
    with subprocess.Popen(
        command_line, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as lock_process:
        assert lock_process.stdout.readline()
        client.session.refresh_index()
        response = client.submit_decision("/duplicates", "accept")
        lock_process.communicate(b"\n")
    assert "1 decision waiting" in response
    assert "cannot be read" not in response


def test_temporary_warehouse_copies_are_removed(create_client, state):
    (state.directory / ".sync-contracts-tmp-0123456789abcdef").mkdir()
    create_client()
    assert list(state.directory.glob(".*")) == []


def test_failed_build_shows_error_and_keeps_pending_decisions(client, state):
    state.save_arguments([str(state.directory / "moved.csv"), "--anchor=salesforce", "--out=out"])
    client.submit_decision("/duplicates", "accept")
    status = client.run_build()
    assert "The build failed" in status
    assert "moved.csv" in status
    assert "1 decision waiting" in status


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        (["--state", "."], "is not a state directory"),
        ([], "no dbt_project.yml found"),
        (["--state", "state", "--reviewer", "=1+1"], "starting with a letter or digit"),
    ],
)
def test_invalid_arguments_exit_with_code_2(state, arguments, expected_message):
    run = run_command("review", "--port=0", *arguments, cwd=state.directory.parent)
    assert run.code == 2
    assert expected_message in " ".join(run.stderr.split())


def test_port_in_use_error_names_port(state):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        run = run_command("review", "--state", state.directory, "--port", port)
    assert run.code == 2
    assert f"Port {port} is in use" in run.stderr
