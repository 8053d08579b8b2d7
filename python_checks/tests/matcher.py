"""Builds only the identity matcher's models, on a mock of int_identity__records."""

import hashlib

from runner_project import RunnerProject

FIELDS = ["name", "domain", "email", "phone", "street", "city", "postal_code", "country"]
COLUMNS = ["record_key", "content_hash", "entity", "source_system", "is_test", *FIELDS]
DEFAULT_FIELDS = {"entity": "company", "source_system": "crm", "is_test": False}
MODEL_SELECTOR = "sync_contracts.identity.match"
SEED_NAMES = ("sync_ref_match_words", "sync_ref_match_aliases")


class Matcher:
    def __init__(self, project):
        self.project = project
        project.load_table("records", [], ["source_system", "source_id"])
        project.vars["sync_contracts_identity_sources"] = [{"records": "raw.records"}]
        if isinstance(project, RunnerProject):
            # The runner builds every ancestor of a model, so the two upstream models are mocked.
            project.write_model("int_identity__records", "from {{ source('raw', 'mock_records') }}")
            project.write_model("int_identity__events", "select 1")
            self._table_name = "mock_records"
            self._selectors = ("int_identity__features", "int_identity__scored_pairs")
        else:
            self._table_name = "int_identity__records"
            self._selectors = (*SEED_NAMES, MODEL_SELECTOR)

    def match_records(self, fields_by_key, *extra_selectors):
        rows = []
        for record_key, fields in fields_by_key.items():
            content_hash = hashlib.md5(str(fields).encode()).hexdigest()
            keys = {"record_key": record_key, "content_hash": content_hash}
            rows.append(DEFAULT_FIELDS | fields | keys)
        self.project.load_table(self._table_name, rows, COLUMNS, {"is_test": "boolean"})
        self.project.build(*self._selectors, *extra_selectors)

    def read_features(self):
        rows = self.project.query("select * from int_identity__features")
        return {row["record_key"]: row for row in rows}

    def read_pairs(self):
        rows = self.project.query("select * from int_identity__scored_pairs")
        pairs = {(row["left_key"], row["right_key"]): row for row in rows}
        assert len(pairs) == len(rows), "int_identity__scored_pairs has a duplicate pair"
        return pairs
