"""The content, durability and concurrency of writes to the decisions file."""

import codecs
import os
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from reviewing import extract_text, get_canonical_ids, read_rows, start_server
from sync_contracts.review.decisions import DecisionsFile

HEADER = "left_system,left_id,right_system,right_id,decision,decided_by,decided_at"
REJECTION = "billing,cus_2,salesforce,001D,reject,Zoë,2026-06-01T09:00:00Z"


def read_decisions(state):
    return [(row["left_id"], row["decision"]) for row in DecisionsFile(state.decisions).read_rows()]


def build_and_read_ids(client, state):
    assert "No decision is waiting" in client.run_build()
    return get_canonical_ids(read_rows(state.directory.parent / "out" / "identity_map.csv"))


def test_decision_row_has_reviewer_and_timestamp_but_no_field_values(client, state):
    before = datetime.now(UTC).replace(microsecond=0)
    assert "1 decision waiting" in client.submit_decision("/crm-matching?q=kestrel", "accept")
    (row,) = read_rows(state.decisions)
    assert before <= datetime.fromisoformat(row.pop("decided_at")) <= datetime.now(UTC)
    expected_cells = ["billing", "0001009", "salesforce", "001C", "accept", "revops", "company"]
    assert [cell for cell in row.values() if cell] == expected_cells


def test_confirmed_decisions_survive_sigkill(state):
    with start_server("--state", state.directory) as server:
        assert "Accepted" in server.submit_decision("/duplicates", "accept")
        server.submit_form(server.get("/crm-matching/bulk?band=strong"), "/bulk")
        server.process.kill()
    with start_server("--state", state.directory) as server:
        assert "5 decisions waiting" in server.get_text("/status")
        assert "Nothing to decide" in server.get_text("/duplicates")


def test_conflicting_decisions_are_both_saved_and_latest_applies(create_client, state):
    first, second = create_client("sales"), create_client("finance")
    forms = first.get("/duplicates"), second.get("/duplicates")
    first.submit_form(forms[0], "/decide", decision="accept")
    response = second.submit_form(forms[1], "/decide", decision="reject")
    assert "overrules “accept” by sales" in extract_text(response)
    assert read_decisions(state) == [("001A", "accept"), ("001A", "reject")]
    assert "Rejected" in first.get_text("/decisions")
    ids = build_and_read_ids(first, state)
    assert ids["company", "001A"] != ids["company", "001B"]


def test_concurrent_servers_save_every_decision(state):
    with (
        start_server("--state", state.directory) as first,
        start_server("--state", state.directory) as second,
    ):
        posts = [(server, server.get("/duplicates")) for server in (first, second)] * 15
        with ThreadPoolExecutor(6) as pool:
            list(
                pool.map(
                    lambda post: post[0].submit_form(post[1], "/decide", decision="accept"), posts
                )
            )
    times = [row["decided_at"] for row in read_rows(state.decisions)]
    assert len(times) == 30
    assert times == sorted(set(times))


def test_new_decision_is_timestamped_after_future_dated_row(client, state):
    form = client.get("/crm-matching?q=moorfield")
    state.decisions.write_text(f"{HEADER}\n{REJECTION.replace('2026', '2999')}\n")
    client.submit_form(form, "/decide", decision="accept")
    assert read_rows(state.decisions)[1]["decided_at"] == "2999-06-01T09:00:00.001Z"


def test_invalid_row_is_pending_until_next_build(client, state):
    rows = [
        "billing,zoe@firm.example,,,erase",
        "billing,cus_2,salesforce,zoe@firm.example,accept",
        "billing,,,,new",
    ]
    content = HEADER + "\n" + "".join(f"{row},revops,2026-06-01T09:00:00Z\n" for row in rows)
    state.decisions.write_text(content)
    assert "3 decisions waiting" in client.get_text("/status")
    assert "No decision is waiting" in client.run_build()
    assert "Not applied 3" in client.get_text("/decisions")
    state.decisions.write_text(f"{content}{rows[0]},revops,2026-06-02T09:00:00Z\n")
    assert "1 decision waiting" in client.get_text("/status")


def test_bulk_accept_with_stale_count_requires_reconfirmation(client, state):
    sample = client.get("/crm-matching/bulk?band=strong")
    client.submit_decision("/crm-matching?q=kestrel", "reject")
    confirmation_page = client.submit_form(sample, "/bulk")
    assert "Nothing was saved" in confirmation_page
    assert "Accept all 3?" in extract_text(confirmation_page)
    assert read_decisions(state) == [("0001009", "reject")]


def test_bulk_accept_is_limited_to_query_and_band(client, state):
    client.submit_form(client.get("/crm-matching/bulk?band=strong&q=m"), "/bulk")
    assert read_decisions(state) == [("0001009", "accept"), ("cus_3", "accept")]


def test_undo_reverts_only_current_reviewers_decisions_in_reverse_order(create_client, state):
    client, other_client = create_client(), create_client("finance")
    client.submit_decision("/crm-matching?q=kestrel", "accept")
    client.submit_decision("/crm-matching?q=moorfield", "reject")
    other_client.submit_decision("/crm-matching?q=tallgrass", "accept")
    form = client.get("/crm-matching")
    after = client.submit_form(client.submit_form(form, "/undo"), "/undo")
    assert "already been undone" in client.submit_form(form, "/undo")
    assert read_decisions(state)[3:] == [("cus_2", "undo"), ("0001009", "undo")]
    assert "1 decision waiting" in after
    assert "4 to decide" in after


def test_single_decision_of_batch_can_be_undone(client, state):
    client.submit_form(client.get("/new-accounts/bulk?band=no_match"), "/bulk")
    client.submit_form(client.get("/decisions?q=zephyr"), "/decisions/undo")
    ids = build_and_read_ids(client, state)
    assert ("company", "77") in ids
    assert ("company", "cus_6") not in ids


@pytest.mark.parametrize(
    "content",
    [
        f"{HEADER}\n{REJECTION}".encode(),
        f"{HEADER}\r\n{REJECTION}\r\n\r\n".replace(",", ";").encode("cp1252"),
        codecs.BOM_UTF8 + f"{HEADER.title().replace('_', ' ')}\r\n{REJECTION}\r\n".encode(),
        f"{HEADER}\r\n{REJECTION}\r\n".replace(",", "\t").encode("utf-16"),
        f"Identity decisions\n\n{HEADER}\n{REJECTION}\n".encode(),
    ],
    ids=["no trailing newline", "semicolons", "title-case header", "utf-16", "title"],
)
def test_append_preserves_encoding_and_dialect(client, state, content):
    state.decisions.write_bytes(content)
    assert "4 to decide" in client.get("/crm-matching")
    client.submit_decision("/duplicates", "accept")
    assert state.decisions.read_bytes().startswith(content)
    # A company and a person are both billing/77, so the file needs a column for the entity.
    client.submit_decision("/new-accounts?q=pinewick", "new")
    rows = DecisionsFile(state.decisions).read_rows()
    assert [(row["left_id"], row["decided_by"], row["entity"]) for row in rows] == [
        ("cus_2", "Zoë", ""),
        ("001A", "revops", ""),
        ("77", "revops", "company"),
    ]


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        (f'{HEADER}\nbilling,"cus_2\n', "quote"),
        ("left_system,left_id,decision\n", "decided_by"),
        ("PK\x03\x04", "workbook"),
    ],
)
def test_malformed_file_blocks_writes_and_is_not_modified(client, state, content, expected_message):
    form = client.get("/duplicates")
    state.decisions.write_text(content)
    assert expected_message in client.get_text("/status")
    assert "Nothing was saved" in client.submit_form(form, "/decide", decision="accept")
    assert state.decisions.read_text() == content
    state.decisions.unlink()
    assert "1 decision waiting" in client.submit_form(form, "/decide", decision="accept")


def test_failed_fsync_reports_error_and_rolls_back(client, state, monkeypatch):
    def raise_disk_full(_descriptor):
        raise OSError(28, "No space left on device")

    single, band = client.get("/duplicates"), client.get("/crm-matching/bulk?band=strong")
    monkeypatch.setattr(os, "fsync", raise_disk_full)
    assert "No space left" in client.submit_form(single, "/decide", decision="accept")
    assert "No space left" in client.submit_form(band, "/bulk")
    assert read_decisions(state) == []
