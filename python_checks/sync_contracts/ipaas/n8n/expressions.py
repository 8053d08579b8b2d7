"""Extracts the source code from an n8n node's expressions and code parameters."""

import re
from collections.abc import Iterator

from sync_contracts.ipaas.graph import Step
from sync_contracts.ipaas.n8n.node_types import CODE_NODE_TYPES
from sync_contracts.ipaas.values import EXPRESSION_BODY, iterate_strings

_COMMENT = re.compile(r"^[ \t]*(?://|#).*|/\*(?:(?!/\*|\*/)[\s\S])*+\*/", re.MULTILINE)
_EXPRESSION = re.compile(r"\{\{(" + EXPRESSION_BODY + ")", re.DOTALL)


def extract_code(step: Step) -> Iterator[str]:
    for _, text in iterate_strings(step.config):
        if step.kind in CODE_NODE_TYPES:
            # In a Code node, {{ }} is string content and not an expression.
            yield _EXPRESSION.sub("", _COMMENT.sub("", text))
        elif text.startswith("="):
            yield from _EXPRESSION.findall(text)
