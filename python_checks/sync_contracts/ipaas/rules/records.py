"""Rules for writes that duplicate or omit records."""

import re

from sync_contracts.ipaas.effects import ACTIVITY_TYPES
from sync_contracts.ipaas.graph import (
    RECORD_WRITE_EFFECTS,
    Action,
    Step,
    Workflow,
    find_downstream,
    find_upstream,
)
from sync_contracts.ipaas.rules.rule import (
    RuleResults,
    SkipReason,
    build_violation,
    define_rule,
    format_step_names,
    skip_missing_parameters,
    skip_unknown_effect,
)
from sync_contracts.ipaas.values import serialize_json

_AMBIGUOUS_EFFECTS = ("post", "unknown")
_STORED_ID_PATTERN = r"(?i)\b(?:external|crm|sfdc|salesforce|hubspot|pipedrive|zoho)[ _]?id\b"


def _get_crm_creates(workflow: Workflow) -> list[Step]:
    return [
        step
        for step in workflow.writes
        if step.effect == "create"
        and step.action.is_crm
        and step.action.record_type not in ACTIVITY_TYPES
    ] + [step for step in workflow.unknown_effect_steps if step.action.is_crm]


@define_rule(
    "IX08",
    "A CRM record is created blindly",
    when="WARN: a step creates a CRM record, and no step before it looks for one in that CRM or"
    " in a store of what was already sent, or tests for a saved ID such as external_id. Notes,"
    " tasks and other activities are left out.",
    why="Each repeated event, and each rerun, makes another copy of the record.",
    fix="Upsert on a unique key, or search for the record first.",
    bad="Typeform, then Pipedrive: create an organization.",
    good="Typeform, search Pipedrive for the organization, and create it if there is none.",
    scope=_get_crm_creates,
)
def check_create_without_lookup(workflow: Workflow) -> RuleResults:
    steps_after_lookup: dict[Action, dict[Step, Step]] = {}
    for step in workflow.writes:
        action = step.action
        if not action.is_crm or step.effect != "create" or action.record_type in ACTIVITY_TYPES:
            continue
        if action not in steps_after_lookup:
            lookups = (
                candidate
                for candidate in workflow.steps
                if _checks_stored_id(candidate) or candidate.is_possible_lookup(action)
            )
            steps_after_lookup[action] = find_downstream(lookups)
        if step not in steps_after_lookup[action] and not _checks_stored_id(step):
            yield build_violation(
                "WARN",
                step,
                "creates a CRM record without looking for it first, so each repeat makes a"
                " duplicate: upsert on a unique key, or search first.",
            )
    if workflow.unknown_effect_steps and (
        skipped_steps := [step for step in workflow.unknown_effect_steps if step.action.is_crm]
    ):
        yield skip_unknown_effect(skipped_steps)


def _checks_stored_id(step: Step) -> bool:
    """Return whether `step` checks a stored CRM ID or deduplication state, replacing a lookup."""
    return step.reads_deduplication_state or bool(
        step.condition and re.search(_STORED_ID_PATTERN, serialize_json(step.condition))
    )


def _get_reads_if_writing(workflow: Workflow) -> list[Step]:
    if not (workflow.writes or workflow.unknown_effect_steps):
        return []
    return [
        step
        for step in workflow.steps
        if (step.effect == "read" and not step.trigger)
        or step.default_limit
        or step.is_limit_unknown
        or not step.has_parameters
    ]


@define_rule(
    "IX12",
    "A list is cut short",
    when="WARN: a step that gets many records is left at its default limit, and feeds a step that"
    " writes records. A search for the current item's own match is left out.",
    why="It works until there are more records than the limit. From then on the rest are never"
    " synced, and no run fails.",
    fix="Turn on Return All, or set a limit that the data cannot reach.",
    bad="HubSpot: get many contacts, then Salesforce: upsert a contact.",
    good="The same, with Return All on.",
    scope=_get_reads_if_writing,
)
def check_truncated_read(workflow: Workflow) -> RuleResults:
    if not (workflow.writes or workflow.unknown_effect_steps):
        return
    list_steps = [
        step
        for step in workflow.steps
        if step.default_limit or step.is_limit_unknown or not step.has_parameters
    ]
    if not list_steps:
        return
    downstream_writes = find_upstream(
        step for step in workflow.writes if step.effect in RECORD_WRITE_EFFECTS
    )
    write_sources = [step for step in list_steps if step in downstream_writes and not step.is_tool]
    for step in write_sources:
        if step.default_limit:
            yield build_violation(
                "WARN",
                step,
                f"stops at its default limit of {step.default_limit:g}, so the rest never reach"
                f' "{downstream_writes[step].name}": return all records, or raise the limit.',
            )
    if skipped_steps := [step for step in write_sources if step.is_limit_unknown]:
        yield SkipReason(
            f"The export does not show the limit of {format_step_names(skipped_steps)}.",
            skipped_steps,
        )
    if skipped_steps := [
        step for step in write_sources if not step.has_parameters and step.effect == "unknown"
    ]:
        yield skip_missing_parameters(skipped_steps)
    possible_writes = find_upstream(
        step
        for step in workflow.writes + workflow.unknown_effect_steps
        if step.effect in _AMBIGUOUS_EFFECTS
    )
    limited_steps = (step for step in list_steps if step.effect != "local" and not step.is_tool)
    if skipped_steps := [
        step for step in limited_steps if step in possible_writes and step not in downstream_writes
    ]:
        step_names = format_step_names(
            list(dict.fromkeys(possible_writes[step] for step in skipped_steps))
        )
        yield SkipReason(
            f"The export does not show whether {step_names} writes records.", skipped_steps
        )


def _get_agent_tools(workflow: Workflow) -> list[Step]:
    return [step for step in workflow.steps if step.is_tool]


@define_rule(
    "IX14",
    "An agent can write",
    when="WARN: a tool of an AI agent writes to a CRM, or deletes anything.",
    why="The model decides when to call the tool and with which values, and whoever writes the"
    " text that it reads can steer it.",
    fix="Give the agent tools that only read. Have it propose the change, and let a person or a"
    " fixed rule apply it.",
    bad="An agent with a HubSpot tool that updates deals.",
    good="An agent with a HubSpot tool that searches deals.",
    scope=_get_agent_tools,
)
def check_agent_writes(workflow: Workflow) -> RuleResults:
    for step in workflow.writes:
        if step.is_tool and (step.action.is_crm or step.effect == "delete"):
            capability = "delete records" if step.effect == "delete" else "write to the CRM"
            yield build_violation(
                "WARN",
                step,
                f"lets an agent {capability} on its own: put a person's approval before it, or give"
                " the agent a tool that only reads.",
            )
    if workflow.unknown_effect_steps and (
        skipped_steps := [step for step in workflow.unknown_effect_steps if step.is_tool]
    ):
        yield skip_unknown_effect(skipped_steps)
