"""Prints a command's findings and checks to the terminal."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import click

from sync_contracts.common.outcome import Check, Outcome

STATUS_COLORS = {"FAIL": "red", "WARN": "yellow", "WAIVED": "cyan", "PASS": "green"}
MAX_LISTED_NAMES = 4
MAX_VALUE_LENGTH = 60
MAX_LINE_LENGTH = 96

type FindingExample = tuple[str | None, str | None, str | None, str | None, str | None, str]
"""A finding's flow, subject, field, expected value, actual value and message."""


@dataclass(frozen=True)
class FindingGroup:
    """The findings that share a rule and a cause."""

    severity: str
    waived: bool
    rule_id: str
    code: str
    cause: str | None
    count: int
    examples: Sequence[FindingExample]


def print_report(outcome: Outcome, groups: Iterable[FindingGroup]) -> None:
    counts = dict(outcome.summary)
    check_counts = ", ".join(
        f"{count:,} {status}" for status, count in counts.pop("checks").items() if count
    )
    findings = _format_count(counts.pop("findings"), "finding")
    is_partial = outcome.status != "NOT CHECKED" and any(check.skipped for check in outcome.checks)
    status_text = _style_status(outcome.status) + (" with skipped rows" if is_partial else "")
    click.echo(f"{status_text}: {findings} (checks: {check_counts or 'none'})")
    for group in groups:
        _print_group(group)
    _print_counts(counts)
    _print_coverage(outcome.checks)
    _print_unchecked_reasons(outcome.checks)


def _print_coverage(checks: Iterable[Check]) -> None:
    """Print each rule's totals. Checks of one code or field are omitted: they count rows twice."""
    examined: Counter[str] = Counter()
    skipped: Counter[str] = Counter()
    for check in checks:
        if check.code is None and check.field is None and (check.examined or check.skipped):
            examined[check.rule_id] += check.examined
            skipped[check.rule_id] += check.skipped
    lines: list[str] = []
    for rule_id, row_count in examined.items():
        suffix = f" ({skipped[rule_id]:,} skipped)" if skipped[rule_id] else ""
        entry = f"{rule_id}: {row_count:,}{suffix}"
        if lines and len(lines[-1]) + len(entry) < MAX_LINE_LENGTH:
            lines[-1] += f"   {entry}"
        else:
            lines.append(f"  {entry}")
    if lines:
        click.echo("\n".join(["\nExamined", *lines]))


def _print_unchecked_reasons(checks: Iterable[Check]) -> None:
    checks_by_reason: defaultdict[str, list[Check]] = defaultdict(list)
    for check in checks:
        if check.reason:
            checks_by_reason[check.reason].append(check)
    if checks_by_reason:
        click.echo("\nNot checked")
    for reason, group in checks_by_reason.items():
        skipped: Counter[str] = Counter()
        for check in group:
            has_own_code = check.code not in (None, check.rule_id)
            label = f"{check.rule_id} {check.code}" if has_own_code else check.rule_id
            skipped[label] += check.skipped
        names = [name for check in group if (name := check.field or check.flow_id or check.file)]
        qualifier = "up to " if len(set(skipped.values())) > 1 else ""
        suffix = f" ({qualifier}{max(skipped.values()):,} skipped)" if skipped.total() else ""
        click.echo(
            escape_unprintable(f"  {', '.join(skipped)}{_format_names(names)}: {reason}{suffix}")
        )


def escape_unprintable(text: str) -> str:
    """Escape control characters, because a cell may contain newlines or terminal escapes."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def _print_group(group: FindingGroup) -> None:
    cause = None if (group.cause or "").upper() == group.code else group.cause
    title = " ".join(dict.fromkeys(filter(None, (group.rule_id, group.code, cause))))
    label = _style_status("WAIVED" if group.waived else group.severity)
    click.echo(f"\n{label} {title}: {_format_count(group.count, 'finding')}")
    locations_by_message: defaultdict[str, list[str]] = defaultdict(list)
    for flow_id, subject, field, expected, actual, message in sorted(group.examples, key=str):
        location = " / ".join(dict.fromkeys(filter(None, (flow_id, subject, field))))
        locations_by_message[message].append(location + _format_difference(expected, actual))
    for message, locations in locations_by_message.items():
        for location in locations:
            click.echo(f"  {escape_unprintable(location)}")
        click.secho(f"    {escape_unprintable(message)}", dim=True)
    if omitted_count := group.count - len(group.examples):
        click.echo(f"  and {omitted_count:,} more; --json lists them all")


def _print_counts(counts: Mapping[str, int]) -> None:
    """Print counts, with those that sum to a total (such as `expected_rows`) on its line."""
    remaining_counts = {
        name: total for name, total in counts.items() if total or name.endswith("_rows")
    }
    lines = []
    for total_name in [name for name in remaining_counts if name.endswith("_rows")][::-1]:
        prefix = total_name.removesuffix("rows")
        parts = {
            name: total
            for name, total in remaining_counts.items()
            if name.startswith(prefix) and name != total_name
        }
        if sum(parts.values()) == remaining_counts[total_name]:
            sorted_names = sorted(parts, key=parts.__getitem__, reverse=True)
            formatted_parts = [
                f"{remaining_counts.pop(name):,} {_format_count_name(name.removeprefix(prefix))}"
                for name in sorted_names
            ]
            lines.append(
                (
                    remaining_counts.pop(total_name),
                    f"{_format_count_name(total_name)}: {', '.join(formatted_parts) or 'none'}",
                )
            )
    lines += [(total, _format_count_name(name)) for name, total in remaining_counts.items()]
    if lines:
        click.echo("\nCounted")
    width = max((len(f"{total:,}") for total, _ in lines), default=0)
    for total, text in lines:
        click.echo(f"  {total:>{width},} {escape_unprintable(text)}")


def _format_count_name(name: str) -> str:
    return name if " " in name else name.replace("_", " ")


def _format_difference(expected: str | None, actual: str | None) -> str:
    if expected is None and actual is None:
        return ""
    if expected is None:
        return f": found {_format_value(actual)}"
    return f": expected {_format_value(expected)}, found {_format_value(actual)}"


def _format_value(text: str | None) -> str:
    if text is None:
        return "a blank"
    return f'"{text}"' if len(text) <= MAX_VALUE_LENGTH else f'"{text[:MAX_VALUE_LENGTH]}..."'


def _format_names(names: Sequence[str]) -> str:
    distinct_names = list(dict.fromkeys(names))
    suffix = (
        f" and {len(distinct_names) - MAX_LISTED_NAMES:,} more"
        if len(distinct_names) > MAX_LISTED_NAMES
        else ""
    )
    return f" ({', '.join(distinct_names[:MAX_LISTED_NAMES])}{suffix})" if distinct_names else ""


def _style_status(status: str) -> str:
    return click.style(status, fg=STATUS_COLORS.get(status), bold=True)


def _format_count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
