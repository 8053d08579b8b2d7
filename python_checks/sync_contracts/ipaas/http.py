"""Classifies an HTTP request's effect from its method and URL."""

import re

from sync_contracts.ipaas.effects import resolve_record_type, resolve_system
from sync_contracts.ipaas.graph import Action, Effect, RequestParameter
from sync_contracts.ipaas.values import EXPRESSION, JsonObject, serialize_json

_EXPRESSION = re.compile(EXPRESSION, re.DOTALL)
_EFFECT_BY_METHOD: dict[str, Effect] = {
    "GET": "read",
    "HEAD": "read",
    "OPTIONS": "read",
    "PUT": "update",
    "PATCH": "update",
    "DELETE": "delete",
}
_CRM_HOST = re.compile(
    r"(?:^|\.)(?:(?P<hubspot>hubapi|hubspot)|(?P<salesforce>salesforce|force)"
    r"|(?P<pipedrive>pipedrive)|(?P<zoho>zohoapis)|(?P<highlevel>leadconnectorhq|gohighlevel)"
    r"|(?P<close>close)|(?P<attio>attio)|(?P<copper>copper)|(?P<agilecrm>agilecrm)"
    r"|(?P<microsoftdynamicscrm>crm\d*\.dynamics))\.\w+$"
)
_CRM_PATH = re.compile(
    r"(?P<salesforce>/services/data/)|(?P<hubspot>/crm/(?:v\d/objects|objects/\d{4}-))"
)
# Read-only services: language models, speech, translation, search and scraping.
_READ_ONLY_HOST = re.compile(
    r"(?:^|\.)(?:(?:openai|openai\.azure|anthropic|groq|deepseek|cohere|deepl|deepgram|tavily"
    r"|serpapi|brightdata|scrapingbee|dropcontact|clearbit)\.com"
    r"|(?:openrouter|perplexity|mistral|cohere|together|x|jina|wit|exa)\.ai"
    r"|(?:generativelanguage|(?:[\w*-]+-)?aiplatform)\.googleapis\.com|together\.xyz"
    r"|huggingface\.co|(?:elevenlabs|dropcontact)\.io|(?:serper|firecrawl)\.dev)(?::\d+)?$"
    r"|(?:^|\.)ollama(?:[.:]|$)|:11434$"
)
_READ_ONLY_PATH = re.compile(
    r"[/:.]_?(?:completions|embeddings|(?:stream)?generatecontent|search|query|coql|scroll|lookup"
    r"|recommend|scrape|enrich|transcriptions|batch/read|batchget|runreport"
    r"|(?:(?:get|generate|auth|\w{0,20}access|refresh)[_-]?)?token|login|createsession)"
    r"(?:\.json)?/?$|[:.]search[a-z]+$|/search\.\w+$|/parameterizedsearch$"
    r"|/search/|/oauth2?/|/reports/detailed|/points/recommend/|run-sync-get-dataset-items"
    r"|token_(?:endpoint|url)",
)
_MEMBERSHIP_PATH = re.compile(
    r"/lists/(?:[^/]+/){1,2}(?:memberships|add|remove)\b|/[\d*]+/(?:tags|followers)\b"
)
# Group 1 captures the object name and group 2 the path suffix.
_RECORD_ENDPOINTS = {
    "hubspot": re.compile(
        r"(?:/crm(?:-objects)?/(?:v\d/objects|objects/(?:[\d-]+(?:beta)?|\*))"
        r"|^/(?:contacts|companies|deals)/v\d(?=/(?:contact|companies|deal)\b))/([\w-]+|\*)(.*)"
    ),
    "salesforce": re.compile(r"/(?:sobjects|composite/tree)(?:/(\w+|\*)|$)(.*)"),
}
_GENERIC_COLLECTION_PATH = re.compile(r"/v\d+/(\w+)()$")
_POST_EFFECT_BY_SUFFIX: dict[str, Effect] = {
    "": "create",
    "/batch/create": "create",
    "/batch/update": "update",
    "/batch/archive": "delete",
    "/gdpr-delete": "delete",
}
_RECORD_PATH_SUFFIXES = {
    "hubspot": r"(?:/batch/\w+|/(?!merge$)[^/]+"
    r"|(?:/createorupdate)?/(?:vid|email)/[^/]+(?:/profile)?)?",
    "salesforce": r"(?:/[^/]+){0,2}",
}
_TYPE_IN_BODY = (
    r"""attributes[\\"']*\s*:\s*\{(?:\\n|[\s\\"'])*type[\\"']*\s*:[\s\\"']*([^\\"',]*)"""
)


def classify_http_request(method: str, url: str, app: str, config: JsonObject) -> Action:
    """Classify a request. `app` is the fallback system name if `url` does not identify a CRM."""
    normalized_url = url.removeprefix("=").strip().lower()
    host, _, path = (
        _EXPRESSION.sub("*", normalized_url).partition("?")[0].split("://", 1)[-1].partition("/")
    )
    if host.endswith("*") and host.rstrip("*").rpartition(".")[2].isalpha() and "." in host:
        host, path = host.rstrip("*"), f"*/{path}"
    path = "/" + path.rstrip("/")
    crm_match = _CRM_HOST.search(host) or _CRM_PATH.search(path)
    system, is_crm = resolve_system(crm_match.lastgroup or "") if crm_match else resolve_system(app)
    effect = _EFFECT_BY_METHOD.get(method.strip().upper(), "post")
    is_read_only = effect == "post" and bool(
        _READ_ONLY_PATH.search(path if path != "/" else normalized_url)
        or (path.endswith(("graphql", "graphql.json")) and _is_graphql_query(config))
    )
    if is_crm:
        return _classify_crm_request(effect, system, path, url, config, is_read_only=is_read_only)
    if is_read_only or (effect == "post" and _READ_ONLY_HOST.search(host)):
        effect = "read"
    # A dynamic subdomain still identifies the service, so only the domain is tested.
    domain = "".join(host.split(".")[-2:])
    is_dynamic_host = not system and (not domain or "*" in domain or "{" in domain)
    return Action(effect, system or host, is_opaque=is_dynamic_host)


def _classify_crm_request(
    effect: Effect, system: str, path: str, url: str, config: JsonObject, *, is_read_only: bool
) -> Action:
    """Classify a CRM request by `path`, which resolves a POST to a specific effect."""
    match = _RECORD_ENDPOINTS.get(system, _GENERIC_COLLECTION_PATH).search(path)
    record_type, path_suffix = match.groups("") if match else ("", "")
    segments = path.split("/")
    is_collection = system == "salesforce" and "/composite/sobjects" in path
    if is_collection and not record_type:
        record_types = set(re.findall(_TYPE_IN_BODY, serialize_json(config)))
        record_type = record_types.pop() if len(record_types) == 1 else ""
    elif is_collection and effect == "post":
        # With an object's name, this endpoint retrieves records by their IDs.
        effect = "read"
    action = Action(effect, system, resolve_record_type(record_type), True)
    # A custom object's name, such as Search, can match _READ_ONLY_PATH.
    ends_with_object_name = match and system in _RECORD_ENDPOINTS and not path_suffix
    if effect == "read" or (is_read_only and not ends_with_object_name):
        is_search = any(
            segment.endswith("search") or segment.startswith("search") for segment in segments
        )
        return action._replace(effect="read", verb="search" if is_search else "")
    if "associations" in segments or "crm-associations" in segments:
        return action._replace(effect="update", record_type="association")
    if _MEMBERSHIP_PATH.search(path):
        return action._replace(effect="update", verb="membership")
    if effect == "post" and ("createorupdate" in segments or path.endswith("/upsert")):
        effect = "upsert"
    elif effect == "post" and match:
        effect = _POST_EFFECT_BY_SUFFIX.get(path_suffix, effect)
    elif (
        system == "salesforce"
        and effect == "update"
        and path_suffix.count("/") == 2 - is_collection
    ):
        is_update_only = path_suffix.split("/")[1] == "id" or "updateonly=true" in url.lower()
        effect = "update" if is_update_only else "upsert"
    is_record_endpoint = system not in _RECORD_ENDPOINTS or (
        match
        and "/composite/tree/" not in path
        and re.fullmatch(_RECORD_PATH_SUFFIXES[system], path_suffix)
    )
    return action._replace(effect=effect, is_opaque=not is_record_endpoint)


def _is_graphql_query(config: JsonObject) -> bool:
    text = serialize_json(config)
    return "mutation" not in text and bool(re.search(r"\bquery\b.{0,200}?(?<!\{)\{(?!\{)", text))


def parse_query_parameters(url: str) -> list[RequestParameter]:
    """Return the parameters in the query string of `url`."""
    if "?" not in url:
        return []
    query = _EXPRESSION.sub("{{}}", url).partition("?")[2].partition("#")[0]
    pairs = (pair.partition("=") for pair in query.split("&"))
    return [RequestParameter("query parameter", name, value) for name, _, value in pairs]
