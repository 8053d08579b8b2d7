"""The seeds that hold the matcher's word lists."""

import csv
import hashlib
import re

import pytest

from harness import ROOT
from matcher import SEED_NAMES, Matcher
from runner_project import prefer_runner
from sync_contracts.runner.builder import MacroError, ModelBuilder

SEED_PATHS = [ROOT / "seeds" / "reference" / f"{name}.csv" for name in SEED_NAMES]
SEED_DIGEST_BY_MATCHER_VERSION = {2: "3b135df984622ada"}


@pytest.mark.parametrize("path", SEED_PATHS, ids=lambda path: path.stem)
def test_entries_are_unique_and_safe_to_inline(path):
    with path.open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    cells = [cell for row in rows for cell in row]
    assert len({tuple(row[:2]) for row in rows}) == len(rows) > 100
    assert [cell for cell in cells if not re.fullmatch(r"\w[\w .?+-]*", cell)] == []
    assert [cell for cell in cells if cell != cell.lower() or cell == "null"] == []


def test_seed_change_increments_matcher_version():
    macro_path = ROOT / "macros" / "identity" / "match" / "state" / "get_matcher_version.sql"
    matcher_version = int(re.search(r"return\((\d+)\)", macro_path.read_text("utf-8"))[1])
    content = "".join(path.read_text("utf-8") for path in SEED_PATHS)
    digest = hashlib.sha256(content.encode()).hexdigest()[:16]
    assert SEED_DIGEST_BY_MATCHER_VERSION.get(matcher_version) == digest, (
        f"Increment get_matcher_version(), and add {digest} to SEED_DIGEST_BY_MATCHER_VERSION."
    )


def test_empty_list_raises_before_features_are_stored(create_project, monkeypatch):
    materialize = ModelBuilder._materialize

    def materialize_without_role_mailboxes(builder, node):
        if node.name == "sync_ref_match_words":
            node.sql += " where list_name != 'role_mailboxes'"
        materialize(builder, node)

    monkeypatch.setattr(ModelBuilder, "_materialize", materialize_without_role_mailboxes)
    matcher = Matcher(prefer_runner(create_project()))
    with pytest.raises(MacroError, match="no rows with list_name 'role_mailboxes'"):
        matcher.match_records({"record": {"name": "Alder Tools"}})
    table_names = {row["name"] for row in matcher.project.query("show tables")}
    assert "sync_ref_match_words" in table_names
    assert "sync_store__identity_features" not in table_names
