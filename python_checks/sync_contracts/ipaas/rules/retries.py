"""Rules for non-idempotent and ineffective retries."""

import re

from sync_contracts.ipaas.graph import Retry, Step, Workflow
from sync_contracts.ipaas.rules.rule import (
    RuleResults,
    SkipReason,
    build_violation,
    define_rule,
    skip_missing_parameters,
    skip_unknown_effect,
)

MIN_WAIT_MS = 1000
CRM_RATE_WINDOW_MS = 10_000
_DUPLICATE_DESCRIPTIONS = {
    "create": "creates the record again",
    "send": "sends the message again",
    "post": "posts the request again",
}
_IDEMPOTENCY_HEADER = re.compile(r"idempoten|paypal-request-id|retry-key", re.IGNORECASE)
# Expressions are re-evaluated on each attempt, so a time-based or random key is not idempotent.
_NONDETERMINISTIC_EXPRESSION = re.compile(
    r"\{\{[^}]{0,200}?(?:\$now|Date(?:Time)?\.now|new Date\(\)|random(?:UUID)?\("
    r"|(?<![\w.`])(?:uuid|now|timestamp|random)\b)"
)


def _get_possible_writes(workflow: Workflow) -> list[Step]:
    return workflow.writes + workflow.unknown_effect_steps + workflow.steps_without_parameters


@define_rule(
    "IX01",
    "A retry repeats a write",
    when="A step that is retried (n8n's Retry On Fail, Make's Break) has no idempotency key"
    " header, or one that changes with each try. FAIL: it creates a record. WARN: it sends a"
    " message or makes a POST of unknown effect.",
    why="A timeout does not say whether the write landed, so the retry may make a second record."
    " n8n also reruns every input item, including those that succeeded.",
    fix="Upsert on a unique key, send an idempotency key made of the record's own ID, or turn the"
    " retry off.",
    bad="HubSpot: create a deal, with Retry On Fail.",
    good="HubSpot: create or update a contact, with Retry On Fail.",
    scope=_get_possible_writes,
)
def check_non_idempotent_retry(workflow: Workflow) -> RuleResults:
    for step in workflow.writes:
        if step.retry and step.effect in _DUPLICATE_DESCRIPTIONS and not _has_idempotency_key(step):
            is_create = step.effect == "create"
            advice = "upsert on a unique key" if is_create else "send an idempotency key"
            yield build_violation(
                "FAIL" if is_create else "WARN",
                step,
                f"is retried, and a retry after a timeout {_DUPLICATE_DESCRIPTIONS[step.effect]}:"
                f" {advice}, or"
                " turn the retry off.",
            )
    if workflow.steps_without_parameters:
        yield skip_missing_parameters(workflow.steps_without_parameters)
    if workflow.unknown_effect_steps and (
        skipped_steps := [
            step for step in workflow.unknown_effect_steps if step.retry and step.has_parameters
        ]
    ):
        yield skip_unknown_effect(skipped_steps)


def _has_idempotency_key(step: Step) -> bool:
    return any(
        parameter.location == "header"
        and parameter.is_sent
        and _IDEMPOTENCY_HEADER.search(parameter.name)
        and parameter.value.strip("= ")
        and not _NONDETERMINISTIC_EXPRESSION.search(parameter.value)
        for parameter in step.request_parameters
    )


def _get_retried_steps(workflow: Workflow) -> list[Step]:
    return [step for step in workflow.steps if step.retry or step.has_break_handler]


@define_rule(
    "IX03",
    "A retry cannot work",
    when="WARN (n8n): a node asks for more than 5 tries or a wait above 5,000 ms, waits less than"
    " a second, or makes all its tries on a CRM within 10 seconds. FAIL (Make): a Break handler"
    " in a scenario that does not store incomplete executions.",
    why="The flow's owner counts on a retry that does not happen. n8n cuts larger values down"
    " without a word, a rate limit outlasts quick tries, and Break has nowhere to keep the run.",
    fix="In n8n, use 4 or 5 tries, 5,000 ms apart; for longer waits, loop through a Wait node. In"
    " Make, turn on Store incomplete executions.",
    bad="A HubSpot node with Retry On Fail at its default: 3 tries, 1,000 ms apart.",
    good="The same node with 4 tries, 5,000 ms apart.",
    scope=_get_retried_steps,
)
def check_retry_settings(workflow: Workflow) -> RuleResults:
    for step in workflow.steps:
        if step.has_break_handler and workflow.settings_path is None:
            yield SkipReason("The export holds no scenario settings.", [step])
        elif step.has_break_handler and not workflow.stores_failed_runs:
            yield build_violation(
                "FAIL",
                step,
                "has a Break handler, but the scenario does not store incomplete executions, so"
                " nothing is kept to retry: turn that setting on.",
                "BREAK_WITHOUT_QUEUE",
            )
        elif step.retry and (
            settings_error := _validate_retry(step.retry, is_crm_target=step.action.is_crm)
        ):
            yield build_violation("WARN", step, settings_error[1], settings_error[0])


def _validate_retry(retry: Retry, *, is_crm_target: bool) -> tuple[str, str] | None:
    attempts, wait_ms, requested_attempts, requested_wait_ms = retry
    if attempts is None or wait_ms is None:
        return None
    if (requested_attempts or 0) > attempts or (requested_wait_ms or 0) > wait_ms:
        return "PAST_CAP", (
            f"asks for more than n8n allows, and gets {attempts} tries {wait_ms:,.0f} ms apart: for"
            " more, loop through a Wait node."
        )
    if requested_wait_ms is not None and requested_wait_ms < MIN_WAIT_MS:
        return "SHORT_WAIT", (
            f"asks for {requested_wait_ms:,.0f} ms between tries, too short for a fault to pass:"
            " wait"
            " several seconds."
        )
    if is_crm_target and (attempts - 1) * wait_ms < CRM_RATE_WINDOW_MS:
        return "INSIDE_RATE_WINDOW", (
            f"makes all {attempts} tries within {(attempts - 1) * wait_ms / 1000:g} s, so a CRM's"
            " 10 s rate limit refuses every one: use 4 or 5 tries, 5,000 ms apart."
        )
    return None
