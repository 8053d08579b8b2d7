import pytest

from reviewing import parse_form, read_rows


@pytest.mark.parametrize(
    ("headers", "is_rejected"),
    [
        ({"Host": "elsewhere.example"}, True),
        ({"Host": "localhost.elsewhere.example"}, True),
        ({"Host": "elsewhere.example", "Origin": "http://elsewhere.example"}, True),
        ({"Origin": "http://elsewhere.example"}, True),
        ({"Origin": "http://localhost:9000"}, True),
        ({"Origin": "null"}, True),
        ({"Sec-Fetch-Site": "cross-site"}, True),
        ({"Sec-Fetch-Site": "same-site"}, True),
        ({"Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"}, False),
        ({"Host": "127.0.0.1:8000", "Origin": "http://127.0.0.1:8000"}, False),
    ],
    ids=str,
)
def test_only_same_origin_loopback_requests_are_accepted(client, state, headers, is_rejected):
    url, fields = parse_form(client.get("/duplicates"), "/decide")
    read = client.flask_client.get("/duplicates", headers=headers)
    post_response = client.flask_client.post(
        url, data=fields | {"decision": "accept"}, headers=headers
    )
    assert (read.status_code, post_response.status_code) == (
        (403, 403) if is_rejected else (200, 303)
    )
    assert ("Harbourlight" in read.text) != is_rejected
    assert (fields["token"] in read.text) != is_rejected
    assert len(read_rows(state.decisions)) == (0 if is_rejected else 1)


def test_stale_csrf_token_is_rejected(create_client, state):
    old_form = create_client().get("/duplicates")
    assert "has restarted" in create_client().submit_form(old_form, "/decide", decision="accept")
    assert read_rows(state.decisions) == []


def test_response_headers_forbid_caching_and_framing(client):
    headers = client.flask_client.get("/contacts").headers
    assert headers["Cache-Control"] == "no-store"
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]


def test_html_is_escaped_on_every_page(client):
    markup = "<img src=x onerror=alert(1)>"
    paths = ("/coverage", "/crm-matching?q=quillon", "/crm-matching/bulk?band=strong")
    pages = [client.get(path) for path in (*paths, f'/contacts?q=">{markup}')]
    pages += [client.submit_decision("/crm-matching?q=quillon", "accept"), client.get("/decisions")]
    for html in pages:
        assert "&lt;img src=x" in html
        assert "<img" not in html


@pytest.mark.parametrize(
    "overrides",
    [
        {"decision": "erase"},
        {"decision": "new"},
        {"left_key": ""},
        {"right_key": "company|salesforce|||001A"},
        {"right_key": "company|salesforce|||gone"},
        {"right_key": "person|hubspot|||501", "left_key": "campaign|hubspot|||901"},
    ],
    ids=str,
)
def test_invalid_form_fields_are_rejected(client, state, overrides):
    url, fields = parse_form(client.get("/duplicates"), "/decide")
    response = client.flask_client.post(url, data=fields | {"decision": "accept"} | overrides)
    assert response.status_code in (400, 409)
    assert read_rows(state.decisions) == []
