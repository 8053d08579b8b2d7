"""Renders the rule reference, which `make docs` writes to docs/rules.md."""

import re
from collections.abc import Iterator

from sync_contracts.rules.registry import Rule, load_rules

INTRODUCTION = """\
# Rules

`make docs` writes this page from the rules themselves, and `sync-contracts explain RULE` prints one
of them. A rule whose input is absent, blank or invalid is NOT CHECKED, and never PASS.
"""


def render_rule_reference() -> str:
    lines = [INTRODUCTION, "| Rule | Fault |", "|---|---|"]
    lines += [
        f"| [{rule.id}](#{rule.id.lower()}) | {_escape_markdown(rule.title)} |"
        for rule in load_rules().values()
    ]
    for rule in load_rules().values():
        lines += _render_rule_section(rule)
    return "\n".join(lines)


def _render_rule_section(rule: Rule) -> Iterator[str]:
    yield f"\n## {rule.id}\n\n**{_escape_markdown(rule.title)}.** {_escape_markdown(rule.when)}\n"
    texts_by_label = {
        "Why": rule.why,
        "Fix": rule.fix,
        "Reported": rule.bad,
        "Put right": rule.good,
    }
    yield from (
        f"- **{label}:** {_escape_markdown(text)}" for label, text in texts_by_label.items() if text
    )
    if rule.questions:
        yield "- **Questions:**"
        yield from (f"  - {_escape_markdown(question)}" for question in rule.questions)
    if rule.cases:
        yield "\n| Case | Do | See |\n|---|---|---|"
        for name, case in rule.cases.items():
            yield f"| `{name}` | {_escape_markdown(case.do)} | {_escape_markdown(case.see)} |"


def _escape_markdown(text: str) -> str:
    """Escape Markdown syntax characters in `text`, except inside code spans."""
    return re.sub(r"(`[^`]*`)|[*<|]|\b_", lambda match: match[1] or f"\\{match[0]}", text)


if __name__ == "__main__":
    print(render_rule_reference())
