"""Classifies the effect of a SQL statement that may contain n8n or Make expressions."""

import re
from functools import cache
from typing import TYPE_CHECKING

from sync_contracts.ipaas.effects import resolve_system
from sync_contracts.ipaas.graph import Action, Effect
from sync_contracts.ipaas.values import EXPRESSION

if TYPE_CHECKING:
    from sqlglot.tokens import Tokenizer

_EFFECT_BY_KEYWORD: dict[str, Effect] = {
    "insert": "create",
    "merge": "upsert",
    "delete": "delete",
    "truncate": "delete",
    "update": "update",
}
_WRITE_STATEMENT = (
    r"(?i)\b(?:(insert)\s+(?:ignore\s+)?into|(merge)\s+into|(delete)\s+from|(truncate)\s"
    r"|(update)\s+\S+\s+(?:\w+\s+){0,2}set)\b"
)
_WRITE_KEYWORD = rf"(?i)\b(?:{'|'.join(_EFFECT_BY_KEYWORD)})\b"
_READ_KEYWORD = r"(?i)\b(?:select|show|describe)\s"
_CONFLICT_CLAUSE = r"(?i)on\s+conflict|on\s+duplicate\s+key|insert\s+ignore"
_DYNAMIC_SQL_KEYWORD = r"(?i)\b(?:exec|execute|prepare|sp_executesql|dblink\w*)\b"
_COMMENT_OR_QUOTE = r"""--|/\*|[#'"`]"""
_BACKSLASH_ESCAPE_SYSTEMS = ("mysql", "snowflake", "googlebigquery")
_HASH_COMMENT_SYSTEMS = ("mysql", "googlebigquery")


def classify_sql(app: str, statement: str) -> Action:
    system, _ = resolve_system(app)
    # Fast path that avoids importing sqlglot: a SELECT with no write keyword anywhere.
    if re.match(r"(?i)=?\s*select\s", statement) and not re.search(_WRITE_KEYWORD, statement):
        return Action("read", system)
    code = _strip_comments_and_literals(statement, system)
    # Dynamic SQL executes string literals, so they must be searched too.
    if re.search(_DYNAMIC_SQL_KEYWORD, code):
        code = statement
    if write_match := re.search(_WRITE_STATEMENT, code):
        keyword = "".join(filter(None, write_match.groups())).lower()
        is_upsert = keyword == "insert" and re.search(_CONFLICT_CLAUSE, code)
        return Action("upsert" if is_upsert else _EFFECT_BY_KEYWORD[keyword], system)
    return Action("read" if re.search(_READ_KEYWORD, code) else "unknown", system)


def _strip_comments_and_literals(statement: str, system: str) -> str:
    """Remove comments and empty all quoted tokens. Expressions stay, as they may generate SQL."""
    # The mask has the same length, so token offsets are valid in `statement`.
    masked_statement = re.sub(
        EXPRESSION, lambda match: "_" * len(match[0]), statement, flags=re.DOTALL
    )
    if not re.search(_COMMENT_OR_QUOTE, masked_statement):
        return statement

    from sqlglot.errors import TokenError
    from sqlglot.tokenizer_core import TokenType

    try:
        tokens = _create_tokenizer(system).tokenize(masked_statement)
    except TokenError:
        # An unterminated literal or comment: search all the text, so that no write is missed.
        return statement
    fragments = []
    offset = 0
    for token in tokens:
        if token.start > offset:
            fragments.append(" ")
        offset = token.end + 1
        is_quoted = token.token_type in (TokenType.STRING, TokenType.NATIONAL_STRING)
        fragments.append("''" if is_quoted else statement[token.start : offset])
    return "".join(fragments) + " "


@cache
def _create_tokenizer(system: str) -> Tokenizer:
    """Create a tokenizer for the comment and escape syntax of `system`.

    sqlglot's dialect tokenizers return a `$$` block, and the text after a command such as DO or
    EXPLAIN, as one string token, which would conceal the writes in it.
    """
    from sqlglot.tokens import Tokenizer

    line_comments = ["--", "#"] if system in _HASH_COMMENT_SYSTEMS else ["--"]
    settings = {
        "QUOTES": ["'", '"', "`"],
        "IDENTIFIERS": [],
        "STRING_ESCAPES": ["\\"] if system in _BACKSLASH_ESCAPE_SYSTEMS else [],
        "COMMENTS": [*line_comments, ("/*", "*/")],
        "NESTED_COMMENTS": False,
        "COMMANDS": set(),
        "TOKENS_PRECEDING_HINT": set(),
    }
    tokenizer_class: type[Tokenizer] = type("StatementTokenizer", (Tokenizer,), settings)
    return tokenizer_class()
