"""Classifies a step's effect from its app and operation names."""

import re
from functools import cache

from sync_contracts.ipaas.graph import Action, Effect

LOCAL_ACTION = Action("local")
UNKNOWN_ACTION = Action("unknown")


def build_word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


_VERBS_BY_EFFECT: dict[Effect, str] = {
    "create": "create add insert append upload duplicate clone copy book submit make new push"
    " replicate incr increment",
    "update": "update edit replace set change move rename mark modify patch enable disable close"
    " complete reopen resolve assign activate deactivate lock unlock share pin unpin subscribe"
    " unsubscribe resubscribe join leave kick link unlink cancel void pause resume stop approve"
    " disapprove merge restore unarchive untrash unpublish react like mute transition associate",
    "upsert": "upsert identify save",
    "delete": "delete remove archive trash clear drop purge truncate erase",
    "send": "send post publish reply notify invite reinvite resend forward answer track retweet"
    " broadcast",
    "read": "get list search find read lookup look query select download fetch retrieve watch"
    " filter exist exists count check enrich verify validate analyze detect extract translate"
    " transcribe predict scrape parse convert transform generate aggregate info keys"
    " history replies members member me stats statistics status report availability available"
    " metadata export iterate feeder weather forecast finder verifier autocomplete preview llen",
}
_EFFECT_BY_VERB = {
    verb: effect for effect, verbs in _VERBS_BY_EFFECT.items() for verb in verbs.split()
}
_MESSAGE_NOUNS = build_word_set("message sms mms email mail tweet notification push reply call")
# Adding or removing a membership is idempotent and deletes no record.
_MEMBERSHIP_NOUNS = build_word_set(
    "label tag list group role segment campaign reaction star audience membership"
)
_CRM_NAMES = build_word_set(
    "hubspot salesforce pipedrive zoho copper keap salesmate affinity highlevel close attio"
    " freshsales insightly capsule nutshell bitrix24"
)
# Language model, search and enrichment services are read-only for every operation.
_READ_ONLY_APP = re.compile(
    r"openai|anthropic|gemini|perplexity|mistral|groq|openrouter|deepseek|cohere|ollama|jinaai"
    r"|huggingface|elevenlabs|^ai(?:localagent|agent|tools)|^xai|deepl|serpapi|tavily|firecrawl"
    r"|clearbit|dropcontact|^hunter|uplead|uproc|mindee|brandfetch|openweathermap|^weather"
    r"|rssfeedread|^rss$|hackernews|coingecko|quickchart|openthesaurus|n8ntrainingcustomerdata"
)
# CRM activity types are append-only, so creating one needs no lookup.
ACTIVITY_TYPES = build_word_set(
    "note task engagement activity call meeting email comment file attachment document event"
    " association communication"
)
_CRM_RECORD_TYPES = ACTIVITY_TYPES | build_word_set(
    "contact company deal ticket lead account opportunity case person organization product"
)
_HUBSPOT_TYPES = {
    "0-1": "contact",
    "0-2": "company",
    "0-3": "deal",
    "0-5": "ticket",
    "0-7": "product",
    "0-8": "lineitem",
    "0-14": "quote",
    "0-18": "communication",
    "0-27": "task",
    "0-46": "note",
    "0-47": "meeting",
    "0-48": "call",
    "0-49": "email",
    "0-136": "lead",
}
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


def split_words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def normalize_name(name: str) -> str:
    """Lowercase `name` and drop separators, so `Google Sheets` equals `google-sheets`."""
    return re.sub(r"[\W_]", "", name).lower()


def singularize_name(name: str) -> str:
    name = normalize_name(name)
    if name.endswith("ies"):
        return name[:-3] + "y"
    return name if name.endswith(("ss", "us")) else name.removesuffix("s")


def resolve_record_type(name: str) -> str:
    """Return the record type for an object name or HubSpot type ID; "" for an expression."""
    return "" if "{{" in name else _HUBSPOT_TYPES.get(name) or singularize_name(name)


@cache
def resolve_system(app: str) -> tuple[str, bool]:
    """Return the normalized system name of `app`, and whether it is a CRM."""
    name = normalize_name(app)
    vendor = re.sub(r"crm$", "", name)
    return (vendor, True) if vendor in _CRM_NAMES else (name, "crm" in name)


@cache
def classify_app_operation(app: str, operation: str, resource: str = "") -> Action:
    """Classify `operation` by its first verb, then refine the effect by the verb's object."""
    system, is_crm = resolve_system(app)
    if not is_crm and _READ_ONLY_APP.search(system):
        return Action("read", system)
    operation_words = split_words(operation)
    verbs = [word for word in operation_words if word in _EFFECT_BY_VERB]
    if not verbs:
        return Action("unknown", system, singularize_name(resource), is_crm)
    verb = verbs[0]
    effect, verb_index = _EFFECT_BY_VERB[verb], operation_words.index(verb)
    nouns = [
        singularize_name(word)
        for word in operation_words[verb_index + 1 :]
        or operation_words[:verb_index]
        or split_words(resource)
    ]
    last_noun = nouns[-1] if nouns else ""
    # createOrUpdate is an upsert. In createAnUpdate, "update" is a noun.
    is_update = ("update" in verbs or "replace" in verbs) and "an" not in operation_words
    if is_update and verb != "find" and {"create", "add", "append", "insert"}.intersection(verbs):
        effect = "upsert"
    elif (system, effect, last_noun) == ("mautic", "create", "contact"):
        # Mautic updates the contact that already has the email address.
        effect = "upsert"
    elif last_noun in _MEMBERSHIP_NOUNS and (
        verb in ("add", "remove")
        or (verb == "delete" and ("from" in operation_words or last_noun == "membership"))
    ):
        return Action("update", system, last_noun, is_crm, "membership")
    elif effect == "create" and last_noun in _MESSAGE_NOUNS and not is_crm and "draft" not in nouns:
        effect = "send"
    elif verb == "find" and is_update:
        effect = "update"
    crm_record_type = next((noun for noun in nouns if noun in _CRM_RECORD_TYPES), "")
    record_type = (
        crm_record_type
        if crm_record_type in ACTIVITY_TYPES or not resource
        else singularize_name(resource)
    )
    return Action(effect, system, record_type, is_crm, verb)
