"""The cases in cases/, as input rows and expected results.

A case has up to three runs. A run lists its new `records`, `decisions`, `members` and `lifecycle`
rows, and expected values for any keys of `Outputs.summarize`. A record's label is system/id or
system/id@account, and a canonical ID is written as the label of the record that minted it. Every
ID, and each $ in a value, gets a prefix unique to the case, so that all cases share one build.
`duns` is shorthand for an external ID of that type.
"""

from dataclasses import dataclass
from pathlib import Path

import yaml

RUN_COUNT = 3
FIELDS = ["name", "domain", "email", "phone", "street", "city", "postal_code", "country"]
COLUMNS = {
    "records": [
        *("source_system", "source_id", "entity", "source_account", "environment", *FIELDS),
        *("external_id_type", "external_id", "company_source_id", "is_deleted", "merged_into"),
        *("updated_at", "loaded_at"),
    ],
    "decisions": [
        *("left_system", "left_id", "right_system", "right_id", "decision", "decided_by"),
        *("decided_at", "entity", "left_account", "right_account"),
    ],
    "campaign_members": [
        *("source_system", "campaign_source_id", "person_source_id", "has_responded")
    ],
    "lifecycle": ["source_system", "person_source_id", "stage", "changed_at"],
}
INPUT_KEYS = {"records", "decisions", "members", "lifecycle"}


@dataclass(frozen=True)
class Case:
    name: str
    prefix: str
    runs: list

    def get_input(self, run_index, kind, default=()):
        return self.runs[run_index].get(kind, default) if run_index < len(self.runs) else default

    def get_expected(self, run_index):
        expectations = {
            name: value for name, value in self.runs[run_index].items() if name not in INPUT_KEYS
        }
        return {
            name: sorted(value) if isinstance(value, list) else value
            for name, value in expectations.items()
        }

    def parse_label(self, label):
        system, _, qualified_id = label.partition("/")
        source_id, _, account = qualified_id.partition("@")
        return system, self.prefix + source_id, account or None

    def generate_records(self, run_index):
        for label, versions in self.get_input(run_index, "records", {}).items():
            for fields in versions if isinstance(versions, list) else [versions or {}]:
                row = {name: value.replace("$", self.prefix) for name, value in fields.items()}
                if "duns" in row:
                    row |= {"external_id_type": "duns", "external_id": row.pop("duns")}
                columns = ("source_system", "source_id", "source_account")
                key = dict(zip(columns, self.parse_label(label), strict=True))
                yield {"updated_at": f"2026-03-0{run_index + 1}"} | key | row

    def generate_decisions(self, last_run_index):
        """Yield the decisions of all runs up to `last_run_index`: the file is cumulative."""
        for run_index in range(last_run_index + 1):
            for minute, line in enumerate(self.get_input(run_index, "decisions")):
                decision, *tokens = line.split()
                row = {"decision": decision, "decided_by": "revops"}
                row["decided_at"] = f"2026-03-0{run_index + 1}T12:{minute:02}:00Z"
                labels = [token for token in tokens if "=" not in token]
                for side, label in zip(("left", "right"), labels, strict=False):
                    columns = (f"{side}_system", f"{side}_id", f"{side}_account")
                    row |= zip(columns, self.parse_label(label), strict=True)
                yield row | dict(token.split("=") for token in tokens if "=" in token)

    def generate_campaign_members(self, run_index):
        for line in self.get_input(run_index, "members"):
            campaign, person, *responded = line.split()
            cells = [*self.parse_label(campaign)[:2], self.parse_label(person)[1], *responded]
            yield dict(zip(COLUMNS["campaign_members"], cells, strict=False))

    def generate_lifecycle(self, run_index):
        for line in self.get_input(run_index, "lifecycle"):
            person, *change = line.split()
            yield dict(
                zip(COLUMNS["lifecycle"], [*self.parse_label(person)[:2], *change], strict=True)
            )


def _read_cases():
    files = sorted(Path(__file__).with_name("cases").glob("*.yml"))
    cases = [case for file in files for case in yaml.safe_load(file.read_bytes())]
    return [Case(case["name"], f"k{index:02}-", case["runs"]) for index, case in enumerate(cases)]


CASES = _read_cases()


def build_rows(kind, run_index):
    return [row for case in CASES for row in getattr(case, f"generate_{kind}")(run_index)]


class Outputs:
    """The rows of the output models after one run."""

    MODELS = (
        *("ledger", "map", "companies", "people", "campaigns", "provenance", "proposals"),
        *("census", "contact_accounts", "campaign_members", "lifecycle", "coverage"),
    )

    def __init__(self, query):
        self.rows = {name: query(f"select * from identity_{name}") for name in self.MODELS}
        self.results = query("select * from sync_identity_results")
        mint_events = (row for row in self.rows["ledger"] if row["event"] == "mint")
        self.record_keys_by_id = {row["canonical_id"]: row["record_key"] for row in mint_events}

    def summarize(self, prefix):
        """Return the results in the case files' format, for source IDs that start with `prefix`."""

        def format_label(key):
            _, system, account, _, source_id = key.split("|")
            source_id = source_id.removeprefix(prefix).replace("%7C", "|").replace("%25", "%")
            return f"{system}/{source_id}{'@' + account if account else ''}"

        def get_minting_label(canonical_id):
            return canonical_id and format_label(self.record_keys_by_id[canonical_id])

        def get_case_rows(model, column):
            keys = (
                (self.record_keys_by_id.get(row[column], row[column]), row)
                for row in self.rows[model]
            )
            return [(format_label(key), row) for key, row in keys if f"|{prefix}" in key]

        def join_words(*parts):
            return " ".join(part for part in parts if part)

        def build_unique_dict(pairs):
            pairs = list(pairs)
            assert len(dict(pairs)) == len(pairs), f"a row is repeated in {pairs}"
            return dict(pairs)

        map_rows = get_case_rows("map", "record_key")
        golden_records = [
            pair
            for model in ("companies", "people", "campaigns")
            for pair in get_case_rows(model, "canonical_id")
        ]
        values, timelines = {}, {}
        for name, row in get_case_rows("provenance", "canonical_id"):
            source = f"{row['source_system']}/{row['source_id'].removeprefix(prefix)}"
            value = dict(golden_records)[name][row["field"]]
            values.setdefault(name, {})[row["field"]] = f"{value} {source}"
        for name, row in sorted(
            get_case_rows("lifecycle", "person_id"), key=lambda pair: pair[1]["step"]
        ):
            days = (row[time] and f"{row[time]:%m-%d}" for time in ("entered_at", "left_at"))
            timelines.setdefault(name, []).append(join_words(row["stage"], *days))
        return {
            "map": build_unique_dict(
                (
                    name,
                    join_words(
                        get_minting_label(row["canonical_id"]) or "none",
                        row["match_method"],
                        row["status"] != "linked" and row["status"],
                    ),
                )
                for name, row in map_rows
            ),
            "live": sorted(name for name, row in map_rows if row["status"] == "linked"),
            "ids": build_unique_dict(
                (name, join_words(row["status"], get_minting_label(row["merged_into"])))
                for name, row in golden_records
            ),
            "values": values,
            "census": build_unique_dict(
                (name, row["reason"]) for name, row in get_case_rows("census", "record_key")
            ),
            "proposals": sorted(
                f"{name} {format_label(row['right_key'])}"
                for name, row in get_case_rows("proposals", "left_key")
            ),
            "contact_accounts": build_unique_dict(
                (
                    name,
                    join_words(row["status"], row["method"], get_minting_label(row["company_id"])),
                )
                for name, row in get_case_rows("contact_accounts", "person_id")
            ),
            "campaign_members": sorted(
                f"{name} {get_minting_label(row['person_id']) or 'none'} "
                f"{get_minting_label(row['company_id']) or 'none'} {row['has_responded']}"
                for name, row in get_case_rows("campaign_members", "campaign_id")
            ),
            "timelines": timelines,
            "findings": sorted(
                f"{row['rule_id']} {row['code']}"
                for row in self.results
                if row["row_type"] == "finding" and f"/{prefix}" in row["subject"]
            ),
        }
