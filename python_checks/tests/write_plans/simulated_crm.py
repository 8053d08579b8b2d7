"""Simulated CRMs that load a plan's files by each vendor's documented rules."""

import csv
import json
import re

from harness import write_csv

LIFECYCLE_STAGES = ["subscriber", "lead", "opportunity", "customer"]


class Crm:
    """`records` has every record. `ended_as` is None, "deleted" or the survivor's ID."""

    def __init__(self, columns):
        self.columns = columns
        self.records = {}

    def create_record(self, **values):
        record_id = self.format_record_id(len(self.records) + 1)
        self.records[record_id] = dict.fromkeys(self.columns, "") | {"ended_as": None}
        self.update_record(record_id, values)
        return record_id

    def update_record(self, record_id, values):
        assert self.records[record_id]["ended_as"] is None, f"record {record_id} is not live"
        assert values.keys() <= set(self.columns)
        self.records[record_id] |= values

    def get_live_records(self):
        return {name: dict(row) for name, row in self.records.items() if row["ended_as"] is None}

    def delete_record(self, record_id):
        self.records[record_id]["ended_as"] = "deleted"


class Salesforce(Crm):
    """An empty cell changes nothing, #N/A clears, and a checkbox is never blank."""

    removal_policy = "delete"

    def format_record_id(self, number):
        return f"001Zz{number:010}IAA"

    def update_record(self, record_id, values):
        super().update_record(record_id, values)
        record = self.records[record_id]
        record["paying"] = record["paying"] or "false"
        record["seen"] = re.sub(r"\.\d+Z", ".000Z", record["seen"])

    def merge_records(self, merged_id, survivor_id):
        self.records[merged_id]["ended_as"] = survivor_id

    def write_export(self, path, *, include_deleted):
        """Write the records as a Salesforce report does, with 15-character IDs."""
        rows = [
            {name: row[name] for name in self.columns}
            | {"Id": record_id[:15], "IsDeleted": str(row["ended_as"] is not None).lower()}
            | {"MasterRecordId": row["ended_as"] if row["ended_as"] in self.records else ""}
            for record_id, row in self.records.items()
            if include_deleted or row["ended_as"] is None
        ]
        write_csv(path, rows, ["Id", "IsDeleted", "MasterRecordId", *self.columns])

    def load_file(self, path, results_path, *, should_fail):
        assert not path.read_bytes().endswith(b"\r\n")
        with path.open(encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))
        outcomes = []
        for row in rows:
            record_id = row.pop("Id", None)
            values = {name: "" if cell == "#N/A" else cell for name, cell in row.items() if cell}
            assert re.fullmatch(r"(\d{4}-\d\d-\d\dT[\d:]{8}\.000Z)?", values.get("seen", ""))
            if should_fail():
                outcomes.append(row | {"sf__Id": "", "sf__Error": "UNABLE_TO_LOCK_ROW"})
            elif path.name.startswith("create"):
                outcomes.append(
                    row | {"sf__Id": self.create_record(**values), "sf__Created": "true"}
                )
            elif path.name.startswith("delete"):
                self.delete_record(record_id)
            else:
                self.update_record(record_id, values)
        return write_csv(results_path.with_suffix(".csv"), outcomes)


class HubSpot(Crm):
    """An omitted property is kept, '' clears, a leading ; appends, and a stage only advances."""

    removal_policy = "archive"

    def format_record_id(self, number):
        return str(7000 + number)

    def merge_records(self, merged_id, survivor_id):
        """HubSpot assigns a new ID to the merged record."""
        result_id = self.create_record(
            **{name: self.records[survivor_id][name] for name in self.columns}
        )
        for record_id, record in self.records.items():
            if record_id in (merged_id, survivor_id) or record["ended_as"] in (
                merged_id,
                survivor_id,
            ):
                record["ended_as"] = result_id

    def write_export(self, path, *, include_deleted):
        rows = []
        for record_id, row in self.records.items():
            merged_ids = [
                name for name, other in self.records.items() if other["ended_as"] == record_id
            ]
            if include_deleted or row["ended_as"] is None:
                flags = {"archived": str(row["ended_as"] == "deleted").lower()}
                flags["hs_merged_object_ids"] = ";".join(merged_ids)
                rows.append({"Id": record_id} | flags | {n: row[n] for n in self.columns})
        write_csv(path, rows, ["Id", "archived", "hs_merged_object_ids", *self.columns])

    def load_file(self, path, results_path, *, should_fail):
        inputs = json.loads(path.read_bytes())["inputs"]
        assert 0 < len(inputs) <= 100
        created_records = []
        for item in inputs:
            values = dict(item.get("properties", {}))
            assert all(isinstance(value, str) for value in values.values())
            if should_fail():
                continue
            if path.name.startswith("create"):
                created_records.append({"id": self.create_record(**values), "properties": values})
            elif path.name.startswith("archive"):
                self.delete_record(item["id"])
            else:
                self._apply_update(item["id"], values)
        results_path.with_suffix(".json").write_text(
            json.dumps({"results": created_records}), encoding="utf-8"
        )
        return results_path.with_suffix(".json")

    def _apply_update(self, record_id, values):
        record = self.records[record_id]
        if values.get("tags", "").startswith(";"):
            values["tags"] = record["tags"] + values["tags"]
        old_stage, new_stage = record["lifecyclestage"], values.get("lifecyclestage")
        if (
            old_stage
            and new_stage
            and LIFECYCLE_STAGES.index(new_stage) < LIFECYCLE_STAGES.index(old_stage)
        ):
            del values["lifecyclestage"]
        self.update_record(record_id, values)
