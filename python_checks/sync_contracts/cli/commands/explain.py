"""`sync-contracts explain`: print the documentation of a rule, test case or column."""

import difflib
import re
import shutil
import textwrap
from collections.abc import Iterator, Mapping

import click

from sync_contracts.common.errors import InputError
from sync_contracts.project.scaffold.seeds import read_column_reference
from sync_contracts.rules.registry import Case, Rule, load_rules

MAX_LINE_LENGTH = 100
_REQUIREMENT_LABELS = {
    "yes": "required",
    "no": "optional",
    "when_written": "required if the flow writes it",
}


@click.command()
@click.argument("name", metavar="[RULE]", required=False)
def command(name: str | None) -> None:
    """Describe a rule, and how to fix its findings.

    RULE is an ID such as ID01, a read-back's code such as KEY_MANGLED, a test case such as
    key_format, or a contract's file or column such as field_map or blank_policy. Without it,
    list the rules.
    """
    rules = load_rules()
    cases = {case: definition for rule in rules.values() for case, definition in rule.cases.items()}
    columns, codes = read_column_reference(), _index_rules_by_code(rules)
    if name is None:
        lines = (f"{rule.id:<5} {rule.title}" for rule in rules.values())
        click.echo("\n".join(lines))
    elif rule := rules.get(name.strip().upper()):
        click.echo("\n".join(_format_rule(rule)))
    elif case := cases.get(name.strip().lower()):
        click.echo("\n".join(_format_case(name.strip().lower(), case)))
    elif matching_columns := [
        c for c in columns if name.strip().lower() in (c["file"], c["column_name"])
    ]:
        click.echo("\n\n".join("\n".join(_format_column(column)) for column in matching_columns))
    elif rule_ids := codes.get(name.strip().upper()):
        click.echo("\n\n".join("\n".join(_format_rule(rules[rule_id])) for rule_id in rule_ids))
    else:
        column_names = (column["column_name"] for column in columns)
        names = {
            candidate.lower(): candidate for candidate in (*rules, *cases, *column_names, *codes)
        }
        suggestions = [names[match] for match in difflib.get_close_matches(name.lower(), names)]
        hint = f" Did you mean {' or '.join(suggestions)}?" if suggestions else ""
        raise InputError(
            f"There is no rule {name}.{hint} A finding starts with its rule's ID, such as IX05, "
            "and `sync-contracts explain` lists them all."
        )


def _index_rules_by_code(rules: Mapping[str, Rule]) -> dict[str, list[str]]:
    """Return the rule IDs for each finding code, parsed from the parentheses in `rule.when`."""
    codes: dict[str, list[str]] = {}
    for rule in rules.values():
        for code in dict.fromkeys(re.findall(r"\(([A-Z_]{4,})\)", rule.when)):
            codes.setdefault(code, []).append(rule.id)
    return codes


def _format_column(column: Mapping[str, str]) -> Iterator[str]:
    title = click.style(f"{column['file']}.{column['column_name']}", bold=True)
    yield f"{title} ({_REQUIREMENT_LABELS[column['required']]})"
    yield _wrap_text(column["description"])
    if values := "yes|no" if column["kind"] == "yes_no" else column["allowed_values"]:
        yield _wrap_text(values.replace("|", ", "), "One of: ")


def _format_rule(rule: Rule) -> Iterator[str]:
    yield click.style(f"{rule.id}: {rule.title}", bold=True)
    for heading, text in (("When", rule.when), ("Why", rule.why), ("Fix", rule.fix)):
        yield from (_format_heading(heading), _wrap_text(text))
    for heading, example in (("Reported", rule.bad), ("Put right", rule.good)):
        if example:
            yield from (_format_heading(heading), textwrap.indent(example.strip(), "  "))
    if rule.questions:
        yield _format_heading("Questions")
        yield from (_wrap_text(question, "- ") for question in rule.questions)
    for name, case in rule.cases.items():
        yield ""
        yield from _format_case(name, case)


def _format_case(name: str, case: Case) -> Iterator[str]:
    yield click.style(name, bold=True)
    yield _wrap_text(case.do, "Do:  ")
    yield _wrap_text(case.see, "See: ")


def _format_heading(text: str) -> str:
    return "\n" + click.style(text, bold=True)


def _wrap_text(text: str, label: str = "") -> str:
    width = min(shutil.get_terminal_size().columns, MAX_LINE_LENGTH)
    indent = " " * (2 + len(label))
    return textwrap.fill(text, width, initial_indent=f"  {label}", subsequent_indent=indent)
