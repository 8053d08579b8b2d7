"""Detects secrets and email addresses, and redacts them from output."""

import re
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from typing import Literal

from sync_contracts.ipaas.effects import build_word_set, split_words
from sync_contracts.ipaas.graph import RequestParameter, SecretIndex, Workflow

REDACTED = "[hidden]"
_MIN_SECRET_LENGTH = 6
"""Redacting a shorter value would also replace substrings of ordinary words."""
EMAIL_PATTERN = r"(?<![\w.+%-])[\w.+%-]++@(?!\dx\.)(?:[\w-]++\.)+[^\W\d_]{2,}"
# Must match a superset of the macro redact_emails, or a finding's ID would differ in dbt.
_EMAIL_REDACTION_PATTERN = (
    r"[^@ ,;<>()]{1,200}(?:@|%40)[^@ ,;<>()]{1,200}\.[^@ ,;<>().\d][^@ ,;<>()]+"
)

# An API key has a fixed prefix or a long random substring. A URL slug has neither.
_NOT_URL_SLUG = (
    r"(?=(?:proj|svcacct|ant-api\d\d)-[a-z_-]{0,100}+[A-Z0-9]|YOUR"
    r"|[\w-]{0,100}?(?=[A-Za-z0-9][a-z]{0,14}+[A-Z0-9])[A-Za-z0-9]{16})"
)

# Each format is (label, space-separated prefixes, regex for the remainder).
_TOKEN_FORMATS = (
    ("a HubSpot token", "pat-", r"[a-z]{2}\d-[\w-]{20,}"),
    ("a Salesforce session ID", "00D", r"\w{12,15}![\w.]{30,}"),
    ("a Stripe key", "sk_live_ sk_test_ rk_live_ rk_test_ whsec_", r"\w{16,}"),
    ("a language model's API key", "sk- pplx- gsk_", rf"{_NOT_URL_SLUG}[\w-]{{20,}}"),
    ("a Slack token", "xoxb- xoxp- xoxa- xoxr- xoxs- xapp-", r"\d[\w-]{10,}"),
    ("a Slack webhook URL", "hooks.slack.com/services/", r"T[A-Z0-9]{6,}/B[A-Z0-9]{6,}/\w{20,}"),
    ("a GitHub token", "ghp_ gho_ ghu_ ghs_ ghr_ github_pat_", r"\w{30,}"),
    ("a GitLab token", "glpat-", r"[\w-]{20,}"),
    ("an AWS access key", "AKIA ASIA", r"[A-Z2-7]{16}\b"),
    ("a Google API key", "AIza", r"[\w-]{35,}"),
    ("a SendGrid key", "SG.", r"[\w-]{16,}\.[\w-]{16,}"),
    ("a Shopify token", "shpat_ shpss_ shpca_", r"\w{32,}"),
    ("a Notion token", "ntn_ secret_", r"[A-Za-z0-9]{43,}"),
    ("an Apify token", "apify_api_", r"\w{30,}"),
    ("a Hugging Face token", "hf_", r"[A-Za-z0-9]{30,}"),
    ("a Telegram bot token", ":AA", r"(?<=\d{8}:AA)[\w-]{33,}"),
    ("a JSON web token", "eyJ", r"[\w-]{10,2000}+\.eyJ[\w-]{10,}+\.[\w-]{10,}"),
    ("a private key", "PRIVATE", r" KEY-----[\s\\nr]*+[A-Za-z0-9+/]{20}[\w\s\\+/=]*"),
)
_SECRET_WORDS = build_word_set(
    "authorization auth token secret password passwd pwd apikey hapikey apitoken accesstoken"
    " authtoken authkey secretkey accesskey bearer credential credentials passphrase passcode jwt"
)
_SECRET_KEY_QUALIFIERS = build_word_set(
    "api access secret subscription auth rapidapi private license master app application consumer"
    " functions client service admin developer user account signing webhook shared security"
    " encryption session integration hubspot salesforce"
)
_PUBLIC_TOKEN_QUALIFIERS = build_word_set(
    "page next nextpage sync continuation pagination cursor max idempotency"
)
_PUBLIC_KEY_QUALIFIERS = _PUBLIC_TOKEN_QUALIFIERS | build_word_set(
    "public publishable site cache sort partition row primary foreign object file record item"
    " project issue space dedupe dedup deduplication retry request correlation start websocket"
)
_FLAG_VALUES = build_word_set("true false yes no 0 1 none null include omit basic")
_SECRET_SUFFIX = r"(?<=[a-z])(secret|token|password|passphrase|apikey)$"
_RANDOM_STRING = r"(?=[\w+/%-]{0,100}?\d)(?=[\w+/%-]{0,100}?[A-Za-z])[\w+/%-]{16}"


def _build_word_boundary(prefix: str) -> str:
    """Return a lookbehind that requires a word boundary before `prefix`.

    It prevents `sk-` from matching in `task-`. A JSON escape or %20 counts as a boundary.
    """
    literal = re.escape(prefix)
    if not prefix[0].isalnum():
        return ""
    return rf"(?:(?<![A-Za-z0-9]{literal})|(?<=\\[nrt]{literal})|(?<=%20{literal}))"


@cache
def _compile_token_patterns() -> list[tuple[str, re.Pattern[str]]]:
    return [
        (label, re.compile(f"(?:{'|'.join(prefix_patterns)}){suffix_pattern}", re.ASCII))
        for label, prefixes, suffix_pattern in _TOKEN_FORMATS
        for prefix_patterns in [
            [re.escape(item) + _build_word_boundary(item) for item in prefixes.split()]
        ]
    ]


@cache
def _compile_prefilters() -> list[re.Pattern[bytes]]:
    """Compile one prefilter regex for each anchor character in the token prefixes.

    A regex that starts with a literal is searched ten times faster than an alternation.
    """
    by_anchor: dict[str, list[tuple[str, str, str]]] = {}
    for _, prefixes, suffix_pattern in _TOKEN_FORMATS:
        for prefix in prefixes.split():
            anchor = next(character for character in "_JG-AD/" if character in prefix)
            head, _, tail = prefix.rpartition(anchor)
            by_anchor.setdefault(anchor, []).append((head, tail, suffix_pattern))
    prefilters = []
    for anchor, formats in by_anchor.items():
        preceding = {head[-1:] for head, _, _ in formats}
        # A one-character lookbehind rejects most anchor occurrences early.
        lookbehind = f"(?<=[{re.escape(''.join(preceding))}].)" if all(preceding) else ""
        alternatives = (
            f"(?<={re.escape(head)}.){re.escape(tail)}{suffix_pattern}"
            for head, tail, suffix_pattern in formats
        )
        prefilters.append(re.compile(f"{anchor}{lookbehind}(?:{'|'.join(alternatives)})".encode()))
    return prefilters


def find_tokens(text: bytes) -> dict[str, str]:
    """Map each token of a recognized format in `text` to its label."""
    for prefilter in _compile_prefilters():
        if prefilter.search(text):
            matches = (
                (pattern.findall(text.decode()), label)
                for label, pattern in _compile_token_patterns()
            )
            return {token: label for tokens, label in matches for token in tokens}
    return {}


@cache
def _classify_parameter_name(name: str) -> Literal["always", "if random", "never"]:
    """Return when the value of the parameter `name` counts as a secret."""
    parts = [item for word in split_words(name) for item in re.split(_SECRET_SUFFIX, word) if item]
    # Strip version and wrapper suffixes, as in api_key_v2.
    while parts and parts[-1] in ("v", "value", "header"):
        parts.pop()
    *preceding, last_word = parts or [""]
    qualifier = preceding[-1] if preceding else ""
    if last_word == "key" and (not preceding or qualifier in _SECRET_KEY_QUALIFIERS):
        return "always"
    if last_word in _SECRET_WORDS:
        return "never" if qualifier in _PUBLIC_TOKEN_QUALIFIERS else "always"
    if (
        last_word.endswith("key")
        and (qualifier if last_word == "key" else last_word[:-3]) not in _PUBLIC_KEY_QUALIFIERS
    ):
        return "if random"
    return "if random" if last_word in ("cookie", "pass", "sig") else "never"


def is_literal_secret(parameter: RequestParameter) -> bool:
    if (
        "{{" in parameter.value
        or (secret_class := _classify_parameter_name(parameter.name)) == "never"
    ):
        return False
    value = parameter.value.removeprefix("=").strip()
    if secret_class == "if random":
        return bool(
            re.search(
                rf"{_RANDOM_STRING}|(?i:\byour[ _-]|(?:session|token|sid)\w{{0,20}}=\w)", value
            )
        )
    return bool(value) and value.lower() not in _FLAG_VALUES


def redact_text(text: str, secrets: SecretIndex) -> str:
    """Redact `secrets` and email addresses in `text`, and replace non-printable characters."""
    if secrets:
        prefix_set = {text[offset : offset + _MIN_SECRET_LENGTH] for offset in range(len(text))}
        matched_secrets = [
            item for start in prefix_set for item in secrets.get(start, ()) if item in text
        ]
        # Replace the longest first, because one secret may be a substring of another.
        for secret in sorted(matched_secrets, key=lambda item: (-len(item), item)):
            text = text.replace(secret, REDACTED)
    if not text.isprintable():
        text = "".join(character if character.isprintable() else " " for character in text)
    # Repeat, because a replacement can form a new match: a@b.com@c.com gives [hidden]@c.com.
    while "@" in text or "%40" in text:
        text, replacement_count = re.subn(_EMAIL_REDACTION_PATTERN, REDACTED, text)
        if not replacement_count:
            break
    return text.strip()


def redact_external_text(text: str) -> str:
    """Redact tokens and email addresses in `text` that has no workflow, such as a path."""
    encoded_text = text.encode(errors="replace")
    return redact_text(encoded_text.decode(), _index_by_prefix(find_tokens(encoded_text)))


def redact_path(path: str) -> str:
    """Redact `path`. A hash suffix keeps distinct paths distinct."""
    if redact_external_text(path) == path:
        return path
    return re.sub(r"[^/\\]+", lambda name: _redact_path_segment(name[0]), path)


def _redact_path_segment(name: str) -> str:
    # Strip the extension, so that deals@v2.json does not match as an email address.
    stem = name[:-5] if name.lower().endswith(".json") else name
    if (redacted_stem := redact_external_text(stem)) == stem:
        return name
    digest = sha256(name.encode(errors="backslashreplace")).hexdigest()[:8]
    return f"{redacted_stem}-{digest}{name[len(stem) :]}"


def collect_secrets(workflow: Workflow) -> SecretIndex:
    request_parameters = [
        parameter
        for step in workflow.steps + workflow.inactive_steps
        for parameter in step.request_parameters
    ]
    # Take the last word to drop an authentication scheme such as Bearer.
    literal_secrets = [
        parameter.value.removeprefix("=").split()[-1]
        for parameter in request_parameters
        if is_literal_secret(parameter)
    ]
    return _index_by_prefix([*workflow.tokens, *literal_secrets])


def _index_by_prefix(secrets: Iterable[str]) -> SecretIndex:
    index: dict[str, set[str]] = {}
    for secret in secrets:
        if len(secret) >= _MIN_SECRET_LENGTH:
            index.setdefault(secret[:_MIN_SECRET_LENGTH], set()).add(secret)
    return index
