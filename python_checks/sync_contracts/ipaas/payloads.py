"""Extracts the names of the CRM fields that a request body sets."""

import re

import orjson

from sync_contracts.ipaas.graph import Payload
from sync_contracts.ipaas.values import EXPRESSION, coerce_string, filter_objects

DYNAMIC_PAYLOAD = Payload(is_complete=False)
_METADATA_KEYS = ("attributes", "Id", "id", "ID")
_STRING_OR_EXPRESSION = re.compile(
    rf'"(?:{EXPRESSION}|[^"\\]|\\.)*+"?|{EXPRESSION}', flags=re.DOTALL
)


def parse_body(template: str) -> object:
    """Parse `template` as JSON with placeholders for expressions. Return None if invalid."""

    def replace_expression(match: re.Match[str]) -> str:
        if match[0].startswith('"'):
            return re.sub(EXPRESSION, "{{}}", match[0], flags=re.DOTALL)
        return '"{{}}"'

    try:
        return orjson.loads(
            _STRING_OR_EXPRESSION.sub(replace_expression, template.removeprefix("="))
        )
    except orjson.JSONDecodeError:
        return None


def extract_body_fields(system: str, body: object) -> Payload:
    """Return the fields of a single-record or batch request to HubSpot or Salesforce."""
    if type(body) is not dict:
        return DYNAMIC_PAYLOAD
    batch = body.get("inputs" if system == "hubspot" else "records", [body])
    if type(batch) is not list or len(filter_objects(batch)) < len(batch):
        return DYNAMIC_PAYLOAD
    if system == "hubspot":
        return merge_payloads([extract_field_names(record.get("properties")) for record in batch])
    names = [name for record in batch for name in record if name not in _METADATA_KEYS]
    return extract_field_names(dict.fromkeys(names))


def extract_field_names(value: object) -> Payload:
    """Return the field names in `value`: an object's keys, or the names in a list of objects."""
    if type(value) is dict:
        names = list(value)
    elif type(value) is list:
        keys = ("property", "fieldId", "key", "name")
        names = [
            next((coerce_string(entry[key]) for key in keys if key in entry), "")
            if type(entry) is dict
            else ""
            for entry in value
        ]
    else:
        return DYNAMIC_PAYLOAD
    static_names = [name.removeprefix("=") for name in names if name and "{{" not in name]
    return Payload(static_names, is_complete=len(static_names) == len(names))


def merge_payloads(payloads: list[Payload]) -> Payload:
    fields = [name for payload in payloads for name in payload.fields]
    return Payload(fields, all(payload.is_complete for payload in payloads))
