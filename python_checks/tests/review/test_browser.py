"""End-to-end tests of `sync-contracts review --state` in Chromium."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from reviewing import TIMEOUT_SECONDS, get_canonical_ids, parse_form, read_rows, start_server

TIMEOUT_MS = TIMEOUT_SECONDS * 1000
TABS = ("coverage", "duplicates", "crm-matching", "contacts", "new-accounts", "campaigns")
MARKUP = "<img src=x onerror=alert(1)> & Quillon"
expect.set_options(timeout=60_000)


@pytest.fixture
def server(state):
    with start_server("--state", state.directory) as server_client:
        yield server_client


@pytest.fixture
def page(browser, server):
    with browser.new_context(base_url=server.url) as context:
        context.set_default_timeout(TIMEOUT_MS)
        yield context.new_page()


def press_keys(page, *keys):
    for key in keys:
        with page.expect_navigation():
            page.keyboard.press(key)


def submit_search(page, text):
    page.keyboard.press("/")
    page.keyboard.type(text)
    press_keys(page, "Enter")


def build_and_read_ids(page, state):
    """Start a build from the Coverage tab, which reloads automatically. Return the new IDs."""
    press_keys(page, "1")
    built_at = page.get_attribute("[data-built-at]", "data-built-at")
    page.get_by_role("button", name="Build now").click()
    page.wait_for_selector(f'[data-built-at]:not([data-built-at="{built_at}"])')
    page.goto("/coverage")
    expect(page.locator("#status")).to_contain_text("No decision is waiting")
    return get_canonical_ids(read_rows(state.directory.parent / "out" / "identity_map.csv"))


def test_keyboard_shortcuts_decide_items_in_every_tab(page, server, state):
    errors, requests = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("dialog", lambda dialog: errors.append(dialog))
    page.on("request", lambda request: requests.append(request.url))
    pair, last_decision = page.locator("#pair"), page.locator("#last-decision")

    page.goto("/")
    expect(page.locator(".metrics")).to_contain_text("66.6% of 21 records have an ID")
    expect(page.locator("#census")).to_contain_text("Zephyr Orchards")

    press_keys(page, "2")
    expect(pair.locator("tr.pass th")).to_have_text(["Name", "Domain", "Phone", "City", "Country"])
    survivor = page.locator("#preview p code").first.inner_text()
    press_keys(page, "r")
    expect(last_decision).to_contain_text("Rejected Harbourlight Marine Ltd")
    press_keys(page, "u", "a")
    expect(page.get_by_text("Nothing to decide here")).to_be_visible()

    press_keys(page, "3")
    submit_search(page, "quillon")
    expect(pair.get_by_text(MARKUP)).to_have_count(2)
    expect(page.locator("img")).to_have_count(0)
    submit_search(page, "moorfield")
    expect(pair.locator("tr.fail th")).to_have_text(["Street", "City", "Postal code"])
    press_keys(page, "r")
    page.get_by_role("link", name="Show the whole tab").click()
    page.wait_for_url("**/crm-matching")
    press_keys(page, "b")
    expect(page.locator("#bulk h2")).to_contain_text("Accept all 4?")
    expect(page.locator(".sample tr")).to_have_count(4)
    press_keys(page, "y")
    expect(last_decision).to_contain_text("Accepted 4 at once")
    press_keys(page, "u")
    expect(page.get_by_text("4 to decide")).to_be_visible()
    press_keys(page, "b", "y")

    press_keys(page, "4")
    expect(pair).to_contain_text("The same person?")
    press_keys(page, "j")
    expect(pair).to_contain_text("Does this contact work here?")
    press_keys(page, "k", "a", "b", "y")

    press_keys(page, "5")
    submit_search(page, "zephyr")
    press_keys(page, "a")
    expect(last_decision).to_contain_text("Approved Zephyr Orchards")

    press_keys(page, "6")
    expect(page.locator("#preview")).to_contain_text("member")
    press_keys(page, "a")

    ids = build_and_read_ids(page, state)
    assert ids["company", "001A"] == ids["company", "001B"] == survivor
    for billing, crm in {"0001009": "001C", "cus_3": "001E", "cus_4": "001F"}.items():
        assert ids["company", billing] == ids["company", crm]
    assert ids["person", "501"] == ids["person", "003A"]
    assert ids["campaign", "901"] == ids["campaign", "701A"] != ids["campaign", "902"]
    assert list(ids.values()).count(ids["company", "cus_6"]) == 1
    assert {("company", "cus_2"), ("company", "77")}.isdisjoint(ids)
    accounts = read_rows(state.directory.parent / "out" / "identity_contact_accounts.csv")
    companies = {row["person_id"]: row["company_id"] for row in accounts}
    assert companies[ids["person", "003B"]] == ids["company", "cus_6"]

    # The rejected company now has no candidate, and an applied merge can be undone.
    page.goto("/new-accounts?q=moorfield")
    press_keys(page, "a", "2", "u")
    expect(last_decision).to_contain_text("Undone, as of the next build")
    final_ids = build_and_read_ids(page, state)
    assert final_ids["company", "001A"] != final_ids["company", "001B"]
    assert final_ids["company", "cus_2"] != final_ids["company", "001D"]
    press_keys(page, "2")
    expect(pair).to_contain_text("Harbourlight")

    assert errors == []
    assert all(url.startswith(f"{server.url}/") for url in requests)


def test_key_auto_repeat_submits_one_decision(page, state):
    page.goto("/crm-matching")
    with page.expect_navigation():
        page.keyboard.down("a")
    page.keyboard.down("a")
    page.keyboard.up("a")
    press_keys(page, "d")
    assert len(read_rows(state.decisions)) == 1


def test_pages_do_not_overflow_360px_viewport(page):
    page.set_viewport_size({"width": 360, "height": 740})
    for name in (*TABS, "crm-matching/bulk?band=strong"):
        page.goto(f"/{name}")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name


def test_cross_origin_page_cannot_read_or_post(page, server, state, tmp_path):
    url, fields = parse_form(server.get("/duplicates"), "/decide")
    inputs = "".join(f'<input name="{name}" value="{value}">' for name, value in fields.items())
    site = tmp_path / "site"
    site.mkdir()
    (site / "index.html").write_text(
        f'<form method="post" action="{server.url}{url}">{inputs}'
        '<button name="decision" value="accept">Send</button></form>'
    )
    handler = partial(SimpleHTTPRequestHandler, directory=site)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as second:
        threading.Thread(target=second.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{second.server_port}/")
        second.shutdown()
    fetch_script = "address => fetch(address).then(() => 'read', () => 'refused')"
    assert page.evaluate(fetch_script, f"{server.url}/duplicates") == "refused"
    with page.expect_navigation() as navigation:
        page.get_by_role("button").click()
    assert navigation.value.status == 403
    assert read_rows(state.decisions) == []
