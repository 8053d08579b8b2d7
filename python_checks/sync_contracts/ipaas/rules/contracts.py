"""Rules that compare an export with its flow's contract."""

import re

from sync_contracts.ipaas.contract import Contract
from sync_contracts.ipaas.effects import (
    ACTIVITY_TYPES,
    build_word_set,
    normalize_name,
    resolve_record_type,
)
from sync_contracts.ipaas.graph import AUTOMATIC_TRIGGERS, Step, Workflow
from sync_contracts.ipaas.n8n.schedules import compute_max_interval_minutes
from sync_contracts.ipaas.rules.rule import (
    RuleResults,
    SkipReason,
    build_violation,
    define_rule,
    format_step_names,
)
from sync_contracts.ipaas.secrets import redact_text

# Polling satisfies an event contract, because many apps have no push trigger.
_COMPATIBLE_TRIGGERS = {
    "event": ("webhook", "hook", "event", "poll"),
    "schedule": ("schedule", "poll", "unstated"),
    "manual": ("manual", "unstated"),
    "file": ("manual", "unstated", "schedule", "poll", "event"),
}
_MAPPED_CRMS = ("hubspot", "salesforce")
_ARBITRARY_EFFECT_APPS = build_word_set(
    "executeworkflow toolworkflow executecommand code ssh awslambda mcpclient mcpclienttool"
    " mcpregistryclienttool"
)
_TRIGGER_DESCRIPTIONS = {
    "webhook": "a webhook",
    "hook": "a webhook",
    "event": "an event",
    "poll": "a poll",
    "schedule": "a schedule",
    "unstated": "a schedule or by hand",
    "manual": "by hand",
}


def _skip_invalid_column(column: str) -> SkipReason:
    return SkipReason(f"The contract's {column} is blank or not valid.")


def _get_retried_steps(workflow: Workflow, _contract: Contract) -> list[Step]:
    return [step for step in workflow.steps if step.retry]


@define_rule(
    "IX20",
    "The export retries more than its contract admits",
    when="FAIL: a step makes more attempts than retry_layers gives the layer that is named after"
    " the platform or, with no such layer, all layers together.",
    why="Retry layers multiply. The contract's retry rules hold only if it lists the real ones.",
    fix="Lower the step's tries, or correct retry_layers. Attempts count the first try, so a Make"
    " Break with 3 retries is make:4.",
    bad="retry_layers is n8n:3, and a node has 5 tries.",
    good="retry_layers is n8n:5.",
    scope=_get_retried_steps,
)
def check_contract_retries(workflow: Workflow, contract: Contract) -> RuleResults:
    platform = workflow.platform.lower()
    platform_attempts = [
        attempts for name, attempts in contract.retry_layers if platform in name.lower()
    ]
    max_attempts = max(platform_attempts, default=contract.retry_attempts)
    if max_attempts is None or contract.retry_attempts is None:
        yield _skip_invalid_column("retry_layers")
        return
    skipped_steps = []
    for step in workflow.steps:
        if step.retry is None:
            continue
        attempts = step.retry.attempts
        if (attempts or 2) > max_attempts:
            yield build_violation(
                "FAIL",
                step,
                f"makes {attempts or 'several'} attempts, and the contract admits {max_attempts}:"
                " retry less, or correct retry_layers.",
                field="retry_layers",
                expected=str(max_attempts),
                actual=str(attempts or "several"),
            )
        elif attempts is None:
            skipped_steps.append(step)
    if skipped_steps:
        yield SkipReason(
            f"The number of retries of {format_step_names(skipped_steps)} is set at run time.",
            skipped_steps,
        )


def _get_restricted_writes(workflow: Workflow, contract: Contract) -> list[Step]:
    if contract.creates_records and contract.removal_policy == "delete":
        return []
    destination_steps, uncertain_steps = _partition_destination_writes(workflow, contract)
    return destination_steps + uncertain_steps


@define_rule(
    "IX21",
    "The export creates or deletes against its contract",
    when="FAIL: a step creates or upserts records in the destination and creates_records is no,"
    " or deletes them and removal_policy is not delete. NOT CHECKED where a step's effect, or"
    " whether it acts on the destination's records, is not known.",
    why="The rules on unique keys and removals were judged on what the contract says. A flow that"
    " does more has passed them without cause.",
    fix="Make the step an update, or correct the contract and lint it again.",
    bad="creates_records is no, and a step upserts contacts.",
    good="creates_records is no, and the step updates contacts that it has found.",
    scope=_get_restricted_writes,
)
def check_contract_effects(workflow: Workflow, contract: Contract) -> RuleResults:
    steps, uncertain_steps = _partition_destination_writes(workflow, contract)
    removal_policy = contract.removal_policy
    for step in steps:
        if step.effect in ("create", "upsert") and contract.creates_records is False:
            yield build_violation(
                "FAIL",
                step,
                "can create records, and the contract says that the flow creates none: only"
                " update, or correct creates_records.",
                "CREATES",
                field="creates_records",
                expected="no",
                actual="yes",
            )
        elif step.effect == "delete" and removal_policy not in (None, "delete", step.action.verb):
            yield build_violation(
                "FAIL",
                step,
                f"deletes records, and the contract's removal policy is {removal_policy}: remove"
                " the step,"
                " or correct removal_policy.",
                "DELETES",
                field="removal_policy",
                expected=str(removal_policy),
                actual="delete",
            )
    if contract.creates_records is None:
        yield _skip_invalid_column("creates_records")
    if removal_policy is None:
        yield _skip_invalid_column("removal_policy")
    skipped_steps = [
        step
        for step in uncertain_steps
        if (step.effect != "delete" and not contract.creates_records)
        or (step.effect in ("delete", "post", "unknown") and removal_policy != "delete")
    ]
    if skipped_steps:
        yield SkipReason(
            f"The export does not show whether {format_step_names(skipped_steps)} creates or"
            " deletes records.",
            skipped_steps,
        )


def _partition_destination_writes(
    workflow: Workflow, contract: Contract
) -> tuple[list[Step], list[Step]]:
    """Return the steps that write to the destination, and those that possibly do.

    Writes to other systems, such as logs, are excluded if a destination step is identified.
    """
    system = normalize_name(contract.destination_system or "")
    record_type = resolve_record_type(contract.destination_object or "")

    def is_destination(step: Step) -> bool:
        return _is_same_system(step.action.system, system)

    steps = [
        step
        for step in workflow.writes + workflow.unknown_effect_steps
        if not (step.action.is_crm and step.action.record_type in ACTIVITY_TYPES - {record_type})
    ]
    has_destination_step = any(map(is_destination, steps))
    destination_steps, uncertain_steps = [], []
    for step in steps:
        targets_destination = is_destination(step) or step.action.is_crm
        # A Salesforce PATCH can be an upsert.
        is_ambiguous = step.action.is_opaque and step.effect not in ("create", "upsert")
        if (
            is_ambiguous
            or step.effect == "unknown"
            or (targets_destination and step.effect == "post")
        ):
            uncertain_steps.append(step)
        elif targets_destination:
            destination_steps.append(step)
        elif not has_destination_step and step.effect not in ("update", "send"):
            uncertain_steps.append(step)
    return destination_steps, uncertain_steps


def _is_same_system(app: str, contract_system: str) -> bool:
    app = normalize_name(app)
    return bool(app and contract_system) and (app in contract_system or contract_system in app)


def _get_starting_steps(workflow: Workflow, _contract: Contract) -> list[Step]:
    return workflow.triggers or workflow.steps[:1]


@define_rule(
    "IX22",
    "The export starts differently from its contract",
    when="WARN: a trigger disagrees with the contract's trigger or inbound_webhook, or the longest"
    " gap in an n8n schedule is above freshness_target_minutes. A Make blueprint holds no"
    " schedule.",
    why="The trigger decides which tests and webhook rules the contract needs, and a slow schedule"
    " misses the freshness target however well it runs.",
    fix="Change the trigger or the schedule, or correct the contract.",
    bad="freshness_target_minutes is 60, and the workflow runs once a day.",
    good="The workflow runs every 30 minutes.",
    scope=_get_starting_steps,
)
def check_contract_trigger(workflow: Workflow, contract: Contract) -> RuleResults:
    automatic_triggers = [step for step in workflow.triggers if step.trigger in AUTOMATIC_TRIGGERS]
    # Ignore a manual trigger if an automatic one exists: it is usually there for testing.
    triggers = automatic_triggers or [
        step for step in workflow.triggers if step.trigger == "manual"
    ]
    if not triggers or (
        not automatic_triggers and any(step.trigger == "called" for step in workflow.triggers)
    ):
        yield SkipReason("The export does not show what starts it.")
        return
    yield from _check_trigger_type(triggers, contract)
    yield from _check_inbound_webhook(triggers, contract)
    yield from _check_schedule(workflow, triggers, contract)


def _check_trigger_type(triggers: list[Step], contract: Contract) -> RuleResults:
    if contract.trigger not in _COMPATIBLE_TRIGGERS:
        yield _skip_invalid_column("trigger")
        return
    for step in triggers:
        if step.trigger not in _COMPATIBLE_TRIGGERS[contract.trigger]:
            description = _TRIGGER_DESCRIPTIONS[str(step.trigger)]
            yield build_violation(
                "WARN",
                step,
                "starts the flow"
                f" {description if description.startswith('by') else 'on ' + description}, and the"
                f" contract's trigger is {contract.trigger}: correct one of them.",
                "TRIGGER",
                field="trigger",
                expected=contract.trigger,
                actual=description,
            )


def _check_inbound_webhook(triggers: list[Step], contract: Contract) -> RuleResults:
    webhooks = [step for step in triggers if step.trigger in ("webhook", "hook")]
    if contract.inbound_webhook is None:
        yield _skip_invalid_column("inbound_webhook")
    elif contract.inbound_webhook != bool(webhooks):
        expected, actual = ("no", "yes") if webhooks else ("yes", "no")
        yield build_violation(
            "WARN",
            (webhooks or triggers)[0],
            f"is {'' if webhooks else 'not '}a webhook, and the contract's inbound_webhook is"
            f" {expected}: correct one of them.",
            "INBOUND_WEBHOOK",
            field="inbound_webhook",
            expected=expected,
            actual=actual,
        )


def _check_schedule(workflow: Workflow, triggers: list[Step], contract: Contract) -> RuleResults:
    scheduled_triggers = [
        step for step in triggers if step.trigger in ("schedule", "poll", "unstated")
    ]
    # If an event trigger exists, the schedule is a backfill and does not determine latency.
    if len(scheduled_triggers) < len(triggers) or contract.trigger == "manual":
        return
    target_minutes = contract.freshness_minutes
    if workflow.platform == "Make":
        yield SkipReason("A Make blueprint holds no schedule to compare with the freshness target.")
    elif target_minutes is None:
        yield _skip_invalid_column("freshness_target_minutes")
    elif (interval_minutes := compute_max_interval_minutes(scheduled_triggers)) is None:
        yield SkipReason(
            f"The schedule of {format_step_names(scheduled_triggers)} cannot be read from the"
            " export.",
            scheduled_triggers,
        )
    elif interval_minutes > target_minutes:
        yield build_violation(
            "WARN",
            scheduled_triggers[0],
            f"leaves up to {interval_minutes:,.0f} minutes between runs, and the freshness target"
            " is"
            f" {target_minutes:,g}: run it more often, or correct the target.",
            "SLOW_SCHEDULE",
            field="freshness_target_minutes",
            expected=f"{target_minutes:.10g}",
            actual=f"{interval_minutes:.10g}",
        )


def _get_field_writes(workflow: Workflow, contract: Contract) -> list[Step]:
    return [
        step
        for step in workflow.writes + workflow.unknown_effect_steps
        if step.action.system in _MAPPED_CRMS
        and step.effect != "delete"
        and step.action.verb != "membership"
        and step.action.record_type
        not in ACTIVITY_TYPES - {resolve_record_type(contract.destination_object or "")}
    ]


def _get_possible_field_writes(workflow: Workflow, contract: Contract) -> list[Step]:
    steps = _get_field_writes(workflow, contract)
    steps += filter(_may_set_fields, workflow.writes + workflow.unknown_effect_steps)
    # If the contract writes to one of these CRMs and no step is seen to, any step may do it.
    destination = normalize_name(contract.destination_system or "")
    is_expected = not destination or any(crm_name in destination for crm_name in _MAPPED_CRMS)
    return steps or (workflow.steps if is_expected else [])


@define_rule(
    "IX23",
    "The export sets a field that is not its own",
    when="FAIL: a step sets a HubSpot or Salesforce field that the field map does not list as"
    " written by this flow. The flow's match key is left out. NOT CHECKED where the payload or"
    " the URL is built at run time, or the request is not to a known endpoint for records.",
    why="Ownership was agreed field by field. A field that the map does not show escapes that"
    " review and the read-back, and may overwrite its real owner's value.",
    fix="Take the field out of the step, or add it to the field map with writer this_flow.",
    bad="A step sets lifecyclestage, which the map lists as read_only.",
    good="The step sets only the fields that the map gives this flow.",
    scope=_get_possible_field_writes,
)
def check_unmapped_fields(workflow: Workflow, contract: Contract) -> RuleResults:
    if contract.written_fields is None:
        yield SkipReason("No field map was given: add --field-map.")
        return
    steps = _get_field_writes(workflow, contract)
    if not steps:
        yield SkipReason("No step is seen to set fields in HubSpot or Salesforce.")
    skipped_steps = []
    for step in steps:
        system, record_type = step.action.system, step.action.record_type
        mapped_fields = [
            field.name.lower()
            for field in contract.written_fields
            if _is_same_system(system, normalize_name(field.system))
            and record_type in ("", resolve_record_type(field.record_type))
        ]
        # The field map may use an object's name where the request uses its type ID.
        if step.action.is_opaque or (not mapped_fields and re.match(r"p?\d", record_type)):
            skipped_steps.append(step)
            continue
        allowed_fields = {(contract.match_key or "").lower(), *mapped_fields}
        payload = workflow.extract_payload(step)
        for name in dict.fromkeys(
            redact_text(field_name, workflow.secrets) for field_name in payload.fields
        ):
            if name.lower() not in allowed_fields:
                yield build_violation(
                    "FAIL",
                    step,
                    f"sets {name}, which the field map does not list as written by this flow:"
                    " take it out, or add it to the map.",
                    field=name,
                )
        if not (payload.is_complete and record_type) or step.effect == "unknown":
            skipped_steps.append(step)
    if skipped_steps:
        yield SkipReason(
            f"The payload of {format_step_names(skipped_steps)} is built at run time, or is not"
            " known.",
            skipped_steps,
        )
    if opaque_steps := [
        step for step in workflow.writes + workflow.unknown_effect_steps if _may_set_fields(step)
    ]:
        yield SkipReason(
            f"The export does not show whether {format_step_names(opaque_steps)} sets a CRM's"
            " fields.",
            opaque_steps,
        )


def _may_set_fields(step: Step) -> bool:
    """Return whether `step` could call HubSpot or Salesforce despite its classification."""
    system = step.action.system
    if system in _MAPPED_CRMS or step.effect == "delete":
        return False
    if step.action.is_opaque or any(crm_name in system for crm_name in _MAPPED_CRMS):
        return True
    return step.effect == "unknown" and (not system or system in _ARBITRARY_EFFECT_APPS)
