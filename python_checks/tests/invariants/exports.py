"""CRM records, and the rows that each loader writes for them."""

import json
from dataclasses import dataclass, field

from invariants.generation import format_timestamp

LOADERS = {
    "salesforce_export": "salesforce",
    "hubspot_export": "hubspot",
    "fivetran": "hubspot",
    "fivetran_history": "salesforce",
    "airbyte_append": "hubspot",
    "singer_append": "salesforce",
    "dlt_scd2": "salesforce",
}
"""The destination system of each table shape."""


@dataclass
class Record:
    id: str
    cells: dict
    earlier_cells: list = field(default_factory=list)
    """Superseded versions, oldest first. Only a loader that keeps versions writes them."""
    is_deleted: bool = False
    is_converted: bool = False
    survivor_id: str = ""

    def update(self, **cells):
        self.earlier_cells.append(self.cells)
        self.cells = self.cells | cells


def build_export(rng, loader, records):
    """Return the rows of `loader`'s table, in random order."""
    rows = []
    for record in records:
        merged_ids = [other.id for other in records if other.survivor_id == record.id]
        has_final_event = record.is_deleted or record.is_converted or record.survivor_id
        versions = [*record.earlier_cells, *[record.cells] * (2 if has_final_event else 1)]
        for index, cells in enumerate(versions):
            age = len(versions) - 1 - index
            state = Record(record.id, cells) if age else record
            rows += _build_rows(rng, loader, state, age, "" if age else ";".join(merged_ids))
    rng.shuffle(rows)
    return rows


def _build_rows(rng, loader, record, age, merged_ids):
    """Return the rows of one version. `age` is the number of versions that supersede it."""
    timestamp = f"2025-06-{20 - age:02}T08:00:00Z"
    next_timestamp = f"2025-06-{21 - age:02}T08:00:00Z"
    is_deleted = str(record.is_deleted).lower()
    properties = record.cells | {"hs_merged_object_ids": merged_ids}
    lead = record.cells | {
        "id": record.id,
        "MasterRecordId": record.survivor_id,
        "IsConverted": str(record.is_converted).lower(),
    }
    match loader:
        case "salesforce_export" if not age:
            return [lead | {"IsDeleted": is_deleted}]
        case "hubspot_export" if not age:
            return [properties | {"id": record.id, "archived": is_deleted}]
        case "fivetran" if not age:
            row = {f"property_{name}": text for name, text in properties.items()}
            metadata = {"_fivetran_deleted": is_deleted, "_fivetran_synced": timestamp}
            return [row | {"id": record.id} | metadata]
        case "fivetran_history":
            is_active = not (age or record.is_deleted)
            metadata = {
                "_fivetran_active": str(is_active).lower(),
                "_fivetran_start": timestamp,
                "_fivetran_end": "9999-12-31T23:59:59.999Z" if is_active else next_timestamp,
            }
            return [lead | metadata]
        case "airbyte_append":
            document = json.dumps({name: text or None for name, text in properties.items()})
            row = {"id": record.id, "properties": document, "archived": is_deleted}
            # A replay loads an old version after a newer one, so updatedAt determines the order.
            return [
                row | {"updatedAt": timestamp, "_airbyte_extracted_at": format_timestamp(days=days)}
                for days in rng.sample(range(1, 9), rng.randint(1, 2))
            ]
        case "singer_append":
            deleted_at = timestamp if record.is_deleted else ""
            return [lead | {"_sdc_sequence": str(1001 - age), "_sdc_deleted_at": deleted_at}]
        case "dlt_scd2":
            valid_to = next_timestamp if age or record.is_deleted else ""
            return [lead | {"_dlt_valid_from": timestamp, "_dlt_valid_to": valid_to}]
    return []
