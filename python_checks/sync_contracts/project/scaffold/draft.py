"""Drafts a flow's contract from a CRM export, inferring each column's name, type and `pii`."""

import re
from collections.abc import Sequence
from pathlib import Path

from sync_contracts.common.errors import InputError
from sync_contracts.files import normalize_header, read_table

type Rows = list[dict[str, str]]

SAMPLE_ROW_COUNT = 5_000
_HUBSPOT_IDS = {"record_id", "hs_object_id"}
# The prefix of a standard object (001 is Account, 500 Case, 701 Campaign) or of a custom one.
_SALESFORCE_ID = re.compile(r"(00\w|500|701|a\d\w)\w{3}0\w{8}([A-Z0-5]{3})?")
_NUMBER_OR_TIME = re.compile(r"[-+$€£¥]?\d[\d .,:/TZ+-]*")

_DATE_PATTERN = r"\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}"
_AMOUNT_PATTERN = r"-?(0|[1-9][\d,. ]*)([.,]\d+)?([eE][+-]?\d+)?"
# A column has the first type whose pattern matches all of its values.
_PATTERNS_BY_TYPE = {
    "boolean": r"(?i)true|false|yes|no",
    "date": _DATE_PATTERN,
    "datetime": rf"({_DATE_PATTERN})([T ,]+\d\d?:\d\d.*)?",
    "id": r"0\d+|(?=.*\d)(?=.*[A-Za-z])[A-Za-z0-9]{15}([A-Z0-5]{3})?",
    "integer": r"-?(0|[1-9]\d*)",
    "number": _AMOUNT_PATTERN,
    "currency": rf"-?[$€£¥]? ?{_AMOUNT_PATTERN} ?[$€£¥]?",
}
_ID_WORDS = {"id", "ids", "key", "uuid"}
_CURRENCY_WORDS = {"amount", "arr", "balance", "cost", "mrr", "price", "revenue"}
_CODE_WORDS = {"code", "fax", "mobile", "phone", "postal", "postcode", "zip"}
_PERSONAL_NAME = re.compile(
    r"e ?mail|phone|mobile|fax|address|street|postal|postcode|zip|birth|gender|salutation|surname"
    r"|(first|last|middle|full|given|family|contact|user|owner) ?name|linked ?in|twitter|passport"
    r"|\b(ip|ssn|dob|iban|notes?|comments?|description)\b"
    r"|(owner|contact|manager|assigned to|(created|modified) by)$"
)
_PERSONAL_VALUE = re.compile(r"\S@\S+\.\w|^\+\d[\d ()-]{6,}$|^\(?\d{3}\)?[ -]\d{3}-\d{4}$")
_PERSON_COLUMN = re.compile(r"(first|last) ?name|^e ?mail")

# Defaults for the required columns: `to_do` for free text, otherwise the most conservative value.
_FLOW_DEFAULTS = {
    "source_system": "to_do",
    "source_object": "to_do",
    "trigger": "manual",
    "inbound_webhook": "no",
    "method": "file",
    "tier": "3",
    "decision": "to_do",
    "business_owner": "to_do",
    "technical_owner": "to_do",
    "freshness_target_minutes": "1440",
    "match_key": "to_do",
    "match_key_kind": "source_id",
    "creates_records": "no",
    "side_effect": "none",
    "removal_policy": "none",
    "membership_contract": "not_applicable",
    "exception_queue": "no",
    "reconciliation_cadence": "none",
    "credential_owner": "person",
}
_DRAFT_NOTE = "Draft: check the type and pii, and set writer to this_flow if the flow writes it."


def draft_contract(export: Path, flow_id: str) -> dict[str, Rows]:
    """Return rows by seed name. They contain no cell of `export`, and every field is read-only."""
    with read_table(export, expected_headers={*_HUBSPOT_IDS, "id"}) as (table, connection):
        sample = connection.execute(f"{table.sql} limit {SAMPLE_ROW_COUNT}").fetchall()
    _require_header(export, table.headers)
    system = _detect_system(table.columns, sample)
    has_person_columns = any(
        _PERSON_COLUMN.search(_split_header_words(header)) for header in table.headers
    )
    flow = {"flow_id": flow_id, "destination_system": system, "destination_object": "to_do"}
    fields: Rows = []
    for index, header in enumerate(table.headers):
        values = [text for row in sample if (text := (row[index] or "").strip())]
        words = _split_header_words(header)
        is_personal = (
            _PERSONAL_NAME.search(words)
            or (has_person_columns and words == "name")
            or any(map(_PERSONAL_VALUE.search, values))
        )
        name = _build_field_name(
            header, existing_names=[field["destination_field"] for field in fields]
        )
        fields.append(
            flow
            | {
                "destination_field": name,
                "export_header": "" if name == header else header,
                "owner": system,
                "writer": "read_only",
                "type": _infer_type(set(words.split()), values),
                "pii": "yes" if is_personal else "no",
                "notes": _DRAFT_NOTE,
            }
        )
    return {"flow_inventory": [flow | _FLOW_DEFAULTS], "field_map": fields}


def _require_header(export: Path, headers: Sequence[str]) -> None:
    """Raise if the header is a record, whose values would be copied into committed files."""
    for column_number, cell in enumerate(map(str.strip, headers), start=1):
        if (
            _PERSONAL_VALUE.search(cell)
            or _NUMBER_OR_TIME.fullmatch(cell)
            or _SALESFORCE_ID.fullmatch(cell)
        ):
            raise InputError(
                f"{export}: the first row looks like a record, since column {column_number} has a "
                "data value as its header. Export the file with a header row, or name that column."
            )


def _detect_system(columns: Sequence[str], sample: Sequence[Sequence[str | None]]) -> str:
    if any(name.endswith("__c") or name == "isdeleted" for name in columns):
        return "salesforce"
    if _HUBSPOT_IDS & set(columns):
        return "hubspot"
    # A report's headers are labels, so only the ID format identifies the system.
    for cells in zip(*sample, strict=True):
        if all(_SALESFORCE_ID.fullmatch(cell or "") for cell in cells):
            return "salesforce"
    return "to_do"


def _split_header_words(header: str) -> str:
    """Convert `BillingPostalCode` or `billing_postal_code__c` to `billing postal code`."""
    separated_words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header.removesuffix("__c"))
    return " ".join(re.findall(r"[^\W_]+", separated_words.lower()))


def _build_field_name(header: str, existing_names: Sequence[str]) -> str:
    """Return an API name unchanged, and convert a label to snake case."""
    name = header if header.isidentifier() else "_".join(re.findall(r"\w+", header.lower()))
    return (
        name
        if name and name.lower() not in map(str.lower, existing_names)
        else normalize_header(header)
    )


def _infer_type(words: set[str], values: Sequence[str]) -> str:
    if words & _ID_WORDS:
        return "id"
    if not values or words & _CODE_WORDS:
        return "string"
    for field_type, pattern in _PATTERNS_BY_TYPE.items():
        if all(len(value) < 50 and re.fullmatch(pattern, value) for value in values):
            return (
                "currency"
                if field_type in ("integer", "number") and words & _CURRENCY_WORDS
                else field_type
            )
    return "string"
