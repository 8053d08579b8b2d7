"""A read-back's inputs and expected results, runnable as a command or as a dbt model."""

from dataclasses import dataclass, field

from contracts import get_header, make_field_row, make_flow_row, write_contracts
from harness import get_column_names, run_command, write_csv

CODES_BY_RULE = {
    "R1": "SOURCE_KEY_BLANK SOURCE_KEY_DUPLICATE EXPECTED_AND_ABSENT",
    "R2": "MISSING",
    "R3": "DUPLICATE SHARED_RECORD",
    "R4": "VALUE_MISMATCH UNPARSEABLE AMBIGUOUS_FORMAT UNKNOWN_ENUM",
    "R5": "VALUE_MISSING NOT_CLEARED BLANK_OVERWRITE BLANK_FLAGGED",
    "R6": "STILL_PRESENT",
    "R7": "NON_OWNED_CHANGED",
    "R8": "KEY_MANGLED CASE_COLLISION MIXED_SF_ID",
    "R9": "UNEXPECTED",
    "R10": "REMOVAL_GUARD",
    "R11": "STALE_DESTINATION",
}


@dataclass(frozen=True)
class Scenario:
    tables: dict
    """The rows of each input, keyed by the macro's parameter name. A missing cell is blank."""
    options: dict
    fields: dict | None = None
    """Each field's cells in the field map, or None for a read-back without a contract."""
    flow: dict = field(default_factory=dict)
    expected_findings: list = field(default_factory=list)
    """Each finding, in the format of `format_finding`."""
    unchecked: list = field(default_factory=list)
    """Each rule[.code][.field] that is NOT CHECKED, apart from `get_default_unchecked`."""
    skipped: dict = field(default_factory=dict)
    """The `skipped` count of some rules."""
    counts: dict = field(default_factory=dict)
    has_causes: bool = True
    error_pattern: str | None = None
    """A regex for the error message, if the read-back must fail."""
    columns: dict = field(default_factory=dict)
    """The header of an input that has no rows."""
    types: dict = field(default_factory=dict)
    """The warehouse type of each input's non-text columns."""

    def get_default_unchecked(self):
        """Return the checks that need a baseline or an export time, if this has none."""
        policies = {cells.get("blank_policy", "preserve") for cells in (self.fields or {}).values()}
        needs_baseline = policies & {"preserve", "clear_on_explicit", "skip_and_flag"}
        names = [] if "exported_at" in self.options else ["R11"]
        return names + ["R5.BLANK_OVERWRITE"] * bool(
            needs_baseline and "baseline" not in self.tables
        )

    def get_header(self, table):
        return self.columns.get(table) or get_column_names(self.tables[table])

    def build_contract(self, flow_id):
        if self.fields is None:
            return {}
        fields = self.fields.items()
        return {
            "flow_inventory": [make_flow_row(flow_id, **self.flow)],
            "field_map": [
                make_field_row(flow_id, destination_field=name, **cells) for name, cells in fields
            ],
        }

    def write(self, directory):
        """Write the input files to `directory`, and return the command's arguments."""
        paths = {
            name: write_csv(directory / f"{name}.csv", rows, self.get_header(name))
            for name, rows in self.tables.items()
        }
        arguments = ["readback", paths.pop("expected"), paths.pop("destination")]
        if contract := write_contracts(directory, **self.build_contract("flow")):
            paths |= {"inventory": contract["flow_inventory"], "map": contract["field_map"]}
            arguments.append("--flow=flow")
        for name, value in (paths | self.options).items():
            arguments.append(f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}"))
        return arguments

    def run(self, directory, **settings):
        return run_command(*self.write(directory), "--json", **settings)

    def add_to_project(self, project, name):
        for table, rows in self.tables.items():
            nullable_rows = [{column: cell or None for column, cell in row.items()} for row in rows]
            project.load_table(
                f"{name}_{table}", nullable_rows, self.get_header(table), self.types.get(table)
            )
        arguments = [
            repr(None if self.fields is None else name),
            *(f"{table}=source('raw', '{name}_{table}')" for table in self.tables),
            *(f"{option}={value!r}" for option, value in self.options.items()),
        ]
        project.write_model(name, f"{{{{ sync_contracts.readback({', '.join(arguments)}) }}}}")


@dataclass(frozen=True)
class ReadbackResult:
    findings: list
    unchecked: list
    counts: dict
    checks: list

    @classmethod
    def from_command(cls, run):
        document = run.json
        assert run.code == (document["status"] == "FAIL")
        unchecked = [check for check in document["checks"] if check["status"] == "NOT CHECKED"]
        return cls(document["findings"], unchecked, document["summary"], document["checks"])

    @classmethod
    def from_model(cls, project, name):
        rows = project.query(f"select * from {name} where coalesce(rule_id, '') not like 'XW%'")
        findings, checks, counts = (
            [row for row in rows if row["row_type"] == row_type]
            for row_type in ("finding", "check", "summary")
        )
        failed_checks = {(finding["rule_id"], None) for finding in findings}
        unchecked = [
            check
            for check in checks
            if check["rule_id"] in CODES_BY_RULE
            and (check["reason"] or not check["examined"])
            and (check["rule_id"], check["field"] or check["code"]) not in failed_checks
        ]
        return cls(findings, unchecked, {row["code"]: row["examined"] for row in counts}, checks)

    def assert_matches(self, scenario):
        ignored = {} if scenario.has_causes else {"cause": None}
        actual = sorted(format_finding(finding | ignored) for finding in self.findings)
        expected = sorted(scenario.expected_findings)
        assert actual == expected, {
            "extra": {*actual} - {*expected},
            "missing": {*expected} - {*actual},
        }
        assert all(row["code"] in CODES_BY_RULE[row["rule_id"]].split() for row in self.findings)
        unchecked_names = (
            ".".join(filter(None, (row["rule_id"], row["code"], row["field"])))
            for row in self.unchecked
        )
        assert sorted(unchecked_names) == sorted(
            scenario.unchecked + scenario.get_default_unchecked()
        )
        skipped = {c["rule_id"]: c["skipped"] for c in self.checks if not (c["code"] or c["field"])}
        assert {rule: skipped[rule] for rule in scenario.skipped} == scenario.skipped
        assert {name: self.counts[name] for name in scenario.counts} == scenario.counts
        for table in scenario.tables.keys() - {"merges"}:
            prefix = table.removeprefix("expected_") + "_"
            parts = {name: count for name, count in self.counts.items() if name.startswith(prefix)}
            assert parts.pop(prefix + "rows") == sum(parts.values()) == len(scenario.tables[table])

    def get_finding(self, code, subject):
        (finding,) = (
            row for row in self.findings if (row["code"], row["subject"]) == (code, subject)
        )
        return finding


def format_finding(finding):
    """Format as `FAIL VALUE_MISMATCH c1 mrr rounding`, omitting hashes and flow IDs, which vary."""
    subject = "" if finding["subject"] == finding["flow_id"] else finding["subject"]
    subject = "key:" if subject.startswith("key:") else subject
    parts = (finding["severity"], finding["code"], subject, finding["field"], finding["cause"])
    return " ".join(filter(None, parts))


def build_models(project, scenarios):
    """Build all scenarios as models in one dbt run. Return the run, which error scenarios fail."""
    contracts = [scenario.build_contract(name) for name, scenario in scenarios.items()]
    for file in ("flow_inventory", "field_map"):
        rows = [row for contract in contracts for row in contract.get(file, [])]
        project.load_input(file, rows, get_header(file))
    for name, scenario in scenarios.items():
        scenario.add_to_project(project, name)
    project.vars["sync_contracts_readbacks"] = list(scenarios)
    selection = (f"+{name}" for name in scenarios)
    return project.run_dbt("build", "--exclude-resource-type", "test", "--select", *selection)
