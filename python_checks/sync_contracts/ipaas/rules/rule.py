"""The rule definition and its result types."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from sync_contracts.ipaas.graph import Step, Workflow
from sync_contracts.ipaas.values import JsonPath

MAX_LISTED_NAMES = 5


class Violation(NamedTuple):
    severity: Literal["FAIL", "WARN"]
    subject: str
    json_path: JsonPath
    message: str
    code: str | None = None
    field: str | None = None
    expected: str | None = None
    actual: str | None = None


class SkipReason(NamedTuple):
    """The reason why a rule could not evaluate some steps. It prevents a PASS."""

    reason: str
    steps: Sequence[Step] = ()
    """The steps that were skipped. Empty means every step in the rule's scope."""


type RuleResults = Iterable[Violation | SkipReason]


class Rule(NamedTuple):
    id: str
    title: str
    when: str
    why: str
    fix: str
    bad: str
    """An example that the rule reports."""
    good: str
    """The corrected version of `bad`."""
    scope: Callable[..., Sequence[Step]]
    """Takes the arguments of `check`. If it returns no steps, the rule is not applicable."""
    check: Callable[..., RuleResults]


def define_rule(
    rule_id: str,
    title: str,
    *,
    when: str,
    why: str,
    fix: str,
    bad: str,
    good: str,
    scope: Callable[..., Sequence[Step]],
) -> Callable[[Callable[..., RuleResults]], Rule]:
    return lambda check: Rule(rule_id, title, when, why, fix, bad, good, scope, check)


def get_all_steps(workflow: Workflow) -> Sequence[Step]:
    return workflow.steps


def build_violation(
    severity: Literal["FAIL", "WARN"],
    step: Step,
    message: str,
    code: str | None = None,
    **details: str,
) -> Violation:
    """Build a violation for `step`. The quoted step name is prepended to `message`."""
    return Violation(
        severity, step.name, step.json_path, f'"{step.name}" {message}', code, **details
    )


def format_step_names(steps: Sequence[Step]) -> str:
    names = ", ".join(f'"{step.name}"' for step in steps[:MAX_LISTED_NAMES])
    return names + (
        f" and {len(steps) - MAX_LISTED_NAMES} more" if len(steps) > MAX_LISTED_NAMES else ""
    )


def skip_missing_parameters(steps: Sequence[Step]) -> SkipReason:
    return SkipReason(f"The export leaves out the parameters of {format_step_names(steps)}.", steps)


def skip_unknown_effect(steps: Sequence[Step]) -> SkipReason:
    return SkipReason(
        f"The export does not show whether {format_step_names(steps)} writes anything.", steps
    )
