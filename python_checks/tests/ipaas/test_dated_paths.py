"""A dated HubSpot path is classified like the numbered path that it replaces."""

import pytest

from sync_contracts.ipaas.http import classify_http_request


@pytest.mark.parametrize("version", ["2026-09", "2027-03-beta", "{{ $vars.version }}"])
@pytest.mark.parametrize(
    ("method", "api", "path", "effect", "verb"),
    [
        ("POST", "objects", "deals", "create", ""),
        ("PATCH", "objects", "0-1/7", "update", ""),
        ("POST", "objects", "deals/search", "read", "search"),
        ("POST", "objects", "contacts/batch/upsert", "upsert", ""),
        ("POST", "objects", "contacts/batch/archive", "delete", ""),
        ("PUT", "lists", "9/memberships/remove", "update", "membership"),
        ("DELETE", "lists", "9", "delete", ""),
    ],
)
def test_dated_path_equals_numbered_path(version, method, api, path, effect, verb):
    dated_action = classify_http_request(
        method, f"https://api.hubapi.com/crm/{api}/{version}/{path}", "", {}
    )
    assert (dated_action.effect, dated_action.verb) == (effect, verb)
    assert dated_action == classify_http_request(
        method, f"https://api.hubapi.com/crm/v3/{api}/{path}", "", {}
    )
