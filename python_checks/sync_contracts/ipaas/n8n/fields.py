"""Extracts the names of the CRM fields that an n8n node sets."""

from sync_contracts.ipaas.graph import Payload, Step
from sync_contracts.ipaas.n8n import catalogue
from sync_contracts.ipaas.n8n.nodes import extract_request_pairs
from sync_contracts.ipaas.payloads import (
    DYNAMIC_PAYLOAD,
    extract_body_fields,
    extract_field_names,
    merge_payloads,
    parse_body,
)
from sync_contracts.ipaas.values import JsonObject, coerce_object, coerce_string, get_nested_value

_CUSTOM_FIELD_KEYS = {
    "customPropertiesUi": "customPropertiesValues",
    "customFieldsUi": "customFieldsValues",
}


def extract_payload(step: Step) -> Payload:
    if step.kind == step.action.system:
        return _extract_node_fields(step)
    return extract_body_fields(step.action.system, _extract_body(step.config))


def _extract_node_fields(step: Step) -> Payload:
    """Map node parameters to CRM field names: HubSpot's `postalCode` sets `zip`."""
    parameters = step.config
    resource = "customObject" if "customObject" in parameters else step.action.record_type
    field_by_parameter = catalogue.CRM_FIELDS.get(f"{step.kind}.{resource}")
    if field_by_parameter is None:
        return DYNAMIC_PAYLOAD
    payloads = [
        Payload([field_by_parameter[name] for name in parameters if name in field_by_parameter])
    ]
    collections = [parameters.get(key, {}) for key in ("additionalFields", "updateFields")]
    if not all(type(collection) is dict for collection in collections):
        payloads.append(DYNAMIC_PAYLOAD)
    field_parameters = {name: parameters[name] for name in _CUSTOM_FIELD_KEYS if name in parameters}
    for collection in collections:
        field_parameters |= coerce_object(collection)
    for name, value in field_parameters.items():
        if name in _CUSTOM_FIELD_KEYS:
            payloads.append(
                extract_field_names(
                    get_nested_value(value, _CUSTOM_FIELD_KEYS[name]) if value else []
                )
            )
        elif name in field_by_parameter:
            payloads.append(Payload([field_by_parameter[name]]))
        elif not name.startswith("associated"):
            payloads.append(DYNAMIC_PAYLOAD)
    return merge_payloads(payloads)


def _extract_body(parameters: JsonObject) -> object:
    for key in ("jsonBody", "bodyParametersJson", "body"):
        if body := parameters.get(key):
            return body if type(body) is dict else parse_body(coerce_string(body))
    pairs = extract_request_pairs(
        parameters.get("bodyParameters") or parameters.get("bodyParametersUi")
    )
    return dict(pairs) or None
