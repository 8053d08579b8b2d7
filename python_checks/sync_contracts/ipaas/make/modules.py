"""Parses a Make module into a step."""

import re

from sync_contracts.ipaas.effects import (
    LOCAL_ACTION,
    UNKNOWN_ACTION,
    build_word_set,
    classify_app_operation,
    resolve_record_type,
)
from sync_contracts.ipaas.graph import Action, Payload, RequestParameter, Retry, Step
from sync_contracts.ipaas.http import classify_http_request, parse_query_parameters
from sync_contracts.ipaas.payloads import (
    DYNAMIC_PAYLOAD,
    extract_body_fields,
    extract_field_names,
    merge_payloads,
    parse_body,
)
from sync_contracts.ipaas.sql import classify_sql
from sync_contracts.ipaas.values import (
    JsonObject,
    JsonPath,
    coerce_number,
    coerce_object,
    coerce_string,
    extract_pairs,
    filter_objects,
    get_nested_value,
    iterate_strings,
)

_LOCAL_APPS = build_word_set(
    "builtin gateway util json regexp placeholder xml csv math markdown archive image crypto"
)
_API_CALL = re.compile(r"api_?call", re.IGNORECASE)
_SEARCH_VERBS = ("search", "list", "filter", "find", "query")
# The default limit in Make's editor and in its app development guidelines.
_DEFAULT_LIMIT = 10
_KEY_REFERENCE = re.compile(r"\{\{[^{}]{0,100}?\d\.[^{}]{0,100}?(?:mail|id|domain|key|phone)", re.I)
_RECORD_TYPE_KEYS = ("sObject", "objectType", "object")
_FIELD_GROUPS = ("properties", "fields", "customFields", "data", "values")
_OPTION_KEYS = build_word_set(
    "id record recordId objectId contactId companyId dealId ticketId externalId externalIdField"
    " externalIdValue propertyGroups associations parseCustomFields swapPrimaryEmail"
).union(_RECORD_TYPE_KEYS, _FIELD_GROUPS)


def parse_module(module: JsonObject, json_path: JsonPath) -> Step:
    kind = coerce_string(module.get("module"))
    config = {**coerce_object(module.get("parameters")), **coerce_object(module.get("mapper"))}
    name = coerce_string(
        get_nested_value(module, "metadata", "designer", "name") or module.get("label")
    ).strip()
    name = name or f"{kind} #{get_module_id(module)}"
    step = Step(name, kind, _classify_module(kind, config), config, (*json_path, "module"))
    step.is_conditional = (
        bool(get_nested_value(module, "filter", "conditions")) or kind == "builtin:BasicIfElse"
    )
    step.condition = get_nested_value(module, "filter", "conditions")
    step.sends_response = kind == "gateway:WebhookRespond"
    step.reads_deduplication_state = kind.startswith("datastore:") and step.effect == "read"
    if not step.sends_response:
        step.request_parameters = _extract_request_parameters(config)
    step.ignores_status = is_disabled(config.get("stopOnHttpError", config.get("handleErrors")))
    if step.action.verb in _SEARCH_VERBS and step.effect == "read":
        _read_limit(step, module)
    return step


def get_module_id(module: JsonObject) -> str:
    """Return the module's ID in the format that expressions use."""
    number = coerce_number(module.get("id"))
    return coerce_string(module.get("id")) if number is None else str(int(number))


def is_disabled(value: object) -> bool:
    return value is False or coerce_string(value).strip("{} ").lower() == "false"


def _is_request(kind: str) -> bool:
    return kind.startswith("http:") or bool(_API_CALL.search(kind))


def _classify_module(kind: str, config: JsonObject) -> Action:
    app, _, operation = kind.partition(":")
    if app in _LOCAL_APPS:
        return LOCAL_ACTION
    if app == "scenario-service":
        return UNKNOWN_ACTION if "call" in operation.lower() else LOCAL_ACTION
    if _is_request(kind):
        method, url = coerce_string(config.get("method")) or "GET", coerce_string(config.get("url"))
        if classify_app_operation(app, "").effect == "read":
            method = "GET"
        return classify_http_request(method, url, "" if app == "http" else app, config)
    if app in ("postgres", "mysql", "mssql", "snowflake") and "query" in operation.lower():
        return classify_sql(app, coerce_string(config.get("command") or config.get("query")))
    if operation.startswith(("Trigger", "on")):
        operation = "watch"
    action = classify_app_operation(app, operation)
    record_type = next(
        (coerce_string(config[key]) for key in _RECORD_TYPE_KEYS if key in config), ""
    )
    resolved_type = resolve_record_type(record_type)
    return action._replace(record_type=resolved_type) if resolved_type else action


def _extract_request_parameters(config: JsonObject) -> list[RequestParameter]:
    query = extract_pairs(config.get("qs")) + extract_pairs(config.get("queryParameters"))
    return [
        *(RequestParameter("header", *pair) for pair in extract_pairs(config.get("headers"))),
        *(RequestParameter("query parameter", *pair) for pair in query),
        *parse_query_parameters(coerce_string(config.get("url"))),
    ]


def _read_limit(step: Step, module: JsonObject) -> None:
    if any(_KEY_REFERENCE.search(text) for _, text in iterate_strings(step.config)):
        return
    key = next((key for key in ("maxResults", "maxRecords") if key in step.config), "limit")
    parameter_specs = filter_objects(get_nested_value(module, "metadata", "expect"))
    default = next(
        (item.get("default") for item in parameter_specs if item.get("name") == key), None
    )
    limit = step.config.get(key, default)
    if limit in (None, ""):
        step.is_limit_unknown = True
    elif coerce_number(limit) == (coerce_number(default) or _DEFAULT_LIMIT):
        step.default_limit = coerce_number(limit)


def parse_retry(directive: Step) -> Retry | None:
    """Parse a Break directive. `count` excludes the first attempt.

    If `retry` is an expression, it is assumed to be true.
    """
    retry = directive.config.get("retry", "count" in directive.config)
    retry_count = coerce_number(str(directive.config.get("count")).strip("{}"))
    if not retry or is_disabled(retry) or retry_count == 0:
        return None
    return Retry(None if retry_count is None else int(retry_count) + 1)


def extract_payload(step: Step) -> Payload:
    config = step.config
    if _is_request(step.kind):
        body = config.get("jsonStringBodyContent") or config.get("data") or config.get("body")
        parsed_body = body if type(body) is dict else parse_body(coerce_string(body))
        return extract_body_fields(step.action.system, parsed_body)
    groups = [extract_field_names(config[key]) for key in _FIELD_GROUPS if config.get(key)]
    # Older modules store CRM fields and module options at the same level.
    top_level_keys = [key for key in config if key not in _OPTION_KEYS and not key.startswith("_")]
    fields = [key for key in top_level_keys if key != "account"]
    if not groups:
        return Payload(fields) if top_level_keys else DYNAMIC_PAYLOAD
    # If a field group exists, a top-level camelCase key may be a module option.
    unambiguous_fields = [
        key for key in fields if key.islower() or key[:1].isupper() or key.endswith("__c")
    ]
    return merge_payloads(
        [*groups, Payload(unambiguous_fields, is_complete=unambiguous_fields == fields)]
    )
