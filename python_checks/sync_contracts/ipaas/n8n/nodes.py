"""Parses an n8n node into a step."""

import re

from sync_contracts.ipaas.effects import (
    LOCAL_ACTION,
    UNKNOWN_ACTION,
    build_word_set,
    classify_app_operation,
    resolve_system,
)
from sync_contracts.ipaas.graph import Action, RequestParameter, Retry, Step
from sync_contracts.ipaas.http import classify_http_request, parse_query_parameters
from sync_contracts.ipaas.n8n import catalogue
from sync_contracts.ipaas.n8n.node_types import CONDITION_NODE_TYPES, NodeType, resolve_node_type
from sync_contracts.ipaas.sql import classify_sql
from sync_contracts.ipaas.values import (
    JsonObject,
    JsonPath,
    coerce_number,
    coerce_object,
    coerce_string,
    extract_pairs,
    get_nested_value,
    iterate_strings,
    serialize_json,
)

MAX_ATTEMPTS = 5
MAX_WAIT_MS = 5000
# The parameter keys for headers and query strings in all versions of the HTTP node and tool.
_HEADER_KEYS = build_word_set(
    "headerParameters headerParametersUi headerParametersJson jsonHeaders parametersHeaders"
)
_QUERY_KEYS = build_word_set(
    "queryParameters queryParametersUi queryParametersJson jsonQuery parametersQuery"
)
_HTTP_CALL_MARKERS = ("helpers.httpRequest", "helpers.request", "fetch(", "axios", "requests.")
_FILTER_KEY = re.compile(r"filter|where|condition|query|search|domain|email|jql|^q$", re.IGNORECASE)
_ITEM_REFERENCE = re.compile(r"\$json|\$\(|\$node|\$input|\$fromAI")
_STATE_STORE_APPS = ("redis", "dataTable")


def parse_node(node: JsonObject, json_path: JsonPath) -> Step:
    node_type = resolve_node_type(coerce_string(node.get("type")))
    parameters = node.get("parameters")
    step = Step(
        coerce_string(node.get("name")),
        node_type.app,
        node_type.action,
        coerce_object(parameters),
        json_path,
    )
    if type(parameters) is not dict:
        step.has_parameters = False
        if node_type.family != "fixed":
            system, is_crm = resolve_system(node_type.app)
            _set_action(
                step, Action("unknown", system, is_crm=is_crm, is_opaque=node_type.family != "app")
            )
    elif node_type.family == "app":
        _read_app(step, node_type, coerce_number(node.get("typeVersion")))
    elif node_type.family == "request":
        _read_request(step)
    elif node_type.family == "code":
        _set_action(step, UNKNOWN_ACTION if _has_http_call(parameters) else LOCAL_ACTION)
    if node_type.trigger:
        step.trigger = node_type.trigger
        if node_type.trigger == "webhook" and step.has_parameters:
            _read_webhook(step)
    elif node_type.app in CONDITION_NODE_TYPES:
        step.is_conditional = True
        step.condition = step.config
    elif node_type.app == "respondToWebhook":
        step.sends_response = True
    elif node_type.app == "removeDuplicates":
        step.reads_deduplication_state = (
            step.config.get("operation") == "removeItemsSeenInPreviousExecutions"
        )
    if node.get("retryOnFail") is True:
        step.retry = _parse_retry(node)
    return step


def _set_action(step: Step, action: Action) -> None:
    step.action = action
    step.effect = action.effect


def _has_http_call(parameters: JsonObject) -> bool:
    code = serialize_json(parameters)
    return any(call in code for call in _HTTP_CALL_MARKERS)


def _parse_retry(node: JsonObject) -> Retry:
    """Parse the retry settings of `node`. n8n clamps them, and treats 0 as the default."""
    requested_attempts, requested_wait_ms = (
        coerce_number(node.get("maxTries")),
        coerce_number(node.get("waitBetweenTries")),
    )
    attempts = int(min(MAX_ATTEMPTS, max(2, requested_attempts or 3)))
    return Retry(
        attempts,
        min(MAX_WAIT_MS, max(0, requested_wait_ms or 1000)),
        requested_attempts,
        requested_wait_ms,
    )


def _read_webhook(step: Step) -> None:
    parameters = step.config
    ip_allowlist = get_nested_value(parameters, "options", "ipWhitelist") or get_nested_value(
        parameters, "options", "ipAllowlist"
    )
    step.is_unauthenticated = (
        parameters.get("authentication") or "none"
    ) == "none" and not ip_allowlist
    if parameters.get("responseMode") == "lastNode":
        step.response_mode = "last_node"
    elif parameters.get("responseMode") == "responseNode":
        step.response_mode = "response_node"


def _read_app(step: Step, node_type: NodeType, version: float | None) -> None:
    parameters = step.config
    defaults = catalogue.get_defaults(node_type.app if node_type.is_built_in else "", version)
    resource = coerce_string(parameters.get("resource")) or defaults["resource"]
    operations = defaults["operations"]
    operation = coerce_string(parameters.get("operation")) or operations.get(resource, "")
    if node_type.app == "discord" and (
        not operations or parameters.get("authentication") == "webhook"
    ):
        operation = "send"
    if operation == "executeQuery":
        statement = coerce_string(parameters.get("query") or parameters.get("sqlQuery"))
        _set_action(step, classify_sql(node_type.app, statement))
    elif "{{" in operation or node_type.app == "executeWorkflow":
        _set_action(step, classify_app_operation(node_type.app, "", resource))
    else:
        if resource == "customObject":
            resource = coerce_string(parameters.get("customObject")) or resource
        _set_action(step, classify_app_operation(node_type.app, operation, resource))
    if step.effect != "read" and not operation.startswith("row"):
        return
    step.reads_deduplication_state = node_type.app in _STATE_STORE_APPS
    listed_resource = "customObject" if "customObject" in parameters else resource
    limit = defaults["limits"].get(f"{listed_resource}.{operation}")
    has_default_limit = (
        limit and not parameters.get("returnAll") and parameters.get("limit", limit) == limit
    )
    if (
        has_default_limit
        and "comment" not in resource.lower()
        and not _is_single_item_lookup(parameters)
    ):
        step.default_limit = limit


def _is_single_item_lookup(parameters: JsonObject) -> bool:
    """Return whether a filter references the current item, which makes truncation harmless."""
    groups = (parameters, parameters.get("options"), parameters.get("additionalFields"))
    return any(
        _ITEM_REFERENCE.search(text)
        for group in groups
        for name, value in coerce_object(group).items()
        if _FILTER_KEY.search(name)
        for _, text in iterate_strings(value)
    )


def _read_request(step: Step) -> None:
    parameters = step.config
    url = coerce_string(parameters.get("url") or parameters.get("endpoint"))
    method = parameters.get("method") or parameters.get("requestMethod")
    method = coerce_string(method or parameters.get("httpRequestMethod")) or "GET"
    if step.kind == "graphql":
        method = "POST" if "mutation" in coerce_string(parameters.get("query")) else "GET"
    credential = coerce_string(parameters.get("nodeCredentialType"))
    app = credential and re.sub(r"(?:OAuth2|Developer)?(?:Api|AppToken)$", "", credential)
    _set_action(step, classify_http_request(method, url, app, parameters))
    request_parameters = parse_query_parameters(url)
    is_sent = parameters.get("sendHeaders") is not False
    for key, value in parameters.items():
        if key in _HEADER_KEYS:
            request_parameters += [
                RequestParameter("header", *pair, is_sent) for pair in extract_request_pairs(value)
            ]
        elif key in _QUERY_KEYS:
            request_parameters += [
                RequestParameter("query parameter", *pair) for pair in extract_request_pairs(value)
            ]
    step.request_parameters = request_parameters
    if options := parameters.get("options"):
        never_error = get_nested_value(options, "response", "response", "neverError")
        step.ignores_status = bool(never_error or get_nested_value(options, "ignoreResponseCode"))


def extract_request_pairs(value: object) -> list[tuple[str, str]]:
    """Return the (name, value) pairs in `value`. The wrapper key depends on the node version."""
    wrapper = coerce_object(value)
    lists = (wrapper[key] for key in ("parameters", "parameter", "values") if key in wrapper)
    return extract_pairs(next(lists, value))
