"""Rules for workflows with a webhook trigger."""

import re

from sync_contracts.ipaas.effects import ACTIVITY_TYPES
from sync_contracts.ipaas.graph import (
    Action,
    Branches,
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

_PAGE_RESPONSE = re.compile(
    r'text/html|<!doctype html|<html|"respondWith":"redirect"', re.IGNORECASE
)


def _get_webhooks_if_writing(workflow: Workflow) -> list[Step]:
    """Return the webhooks of a flow that may write, and the nodes without parameters."""
    if not (workflow.writes or workflow.unknown_effect_steps):
        return workflow.steps_without_parameters
    # n8n authenticates and responds to app-registered webhooks itself. Make does not.
    trigger_types = ("webhook", "hook") if workflow.platform == "Make" else ("webhook",)
    webhooks = [
        step
        for step in workflow.triggers
        if step.trigger in trigger_types or step.response_mode != "immediate"
    ]
    return webhooks + workflow.steps_without_parameters


@define_rule(
    "IX06",
    "A webhook is open to anyone",
    when="An n8n webhook with no authentication, IP list or signature check reaches a write."
    " FAIL: the write is to a CRM. WARN: any other. A check counts if it compares a signature or"
    " a secret, and a mismatch does not reach the write. NOT CHECKED where that cannot be"
    " followed, and in Make, whose blueprint does not hold a webhook's protection.",
    why="Whoever learns the URL can create or change records, under the integration's name.",
    fix="Turn on the webhook's authentication, list the sender's IP addresses, or verify its"
    " signature before the first write.",
    bad="Webhook, then HubSpot: create or update a contact.",
    good="The same, with Header Auth on the webhook.",
    scope=_get_webhooks_if_writing,
)
def check_webhook_authentication(workflow: Workflow) -> RuleResults:
    if workflow.platform == "Make":
        yield SkipReason("A Make blueprint does not hold a webhook's authentication or IP list.")
    if workflow.steps_without_parameters:
        yield skip_missing_parameters(workflow.steps_without_parameters)
    unauthenticated_triggers = [step for step in workflow.triggers if step.is_unauthenticated]
    if not unauthenticated_triggers:
        return
    exposed_crm_writes = _find_unguarded_paths(
        [step for step in workflow.writes if step.action.is_crm]
    )
    exposed_writes = _find_unguarded_paths(
        [step for step in workflow.writes if step.effect != "send"]
    )
    # Messages sent only on an error or a rejected request do not count as exposed writes.
    sends = [
        step for step in workflow.writes if step.effect == "send" and not step.is_in_error_handler
    ]
    exposed_writes = _find_unguarded_paths(sends, exclude_rejection_only=True) | exposed_writes
    exposed_unknown_steps = _find_unguarded_paths(
        [step for step in workflow.unknown_effect_steps if step.has_parameters]
    )
    uncertain_guards = [step for step in workflow.steps if step.guard and not step.guard.is_certain]
    possibly_exposed_writes = (
        _find_unguarded_paths(
            workflow.writes + workflow.unknown_effect_steps,
            exclude_rejection_only=True,
            include_uncertain_guards=False,
        )
        if uncertain_guards
        else {}
    )
    for webhook in unauthenticated_triggers:
        if write := exposed_crm_writes.get(webhook) or exposed_writes.get(webhook):
            yield build_violation(
                "FAIL" if write.action.is_crm else "WARN",
                webhook,
                f'lets anyone who has its URL run "{write.name}": turn on its authentication, list'
                " the sender's IP addresses or verify a signature.",
            )
        elif webhook in exposed_unknown_steps:
            yield skip_unknown_effect([exposed_unknown_steps[webhook]])._replace(steps=[webhook])
        elif webhook in possibly_exposed_writes:
            yield SkipReason(
                f"The export does not show whether {format_step_names(uncertain_guards)} rejects"
                " unauthenticated requests.",
                [webhook],
            )


def _find_unguarded_paths(
    writes: list[Step],
    *,
    exclude_rejection_only: bool = False,
    include_uncertain_guards: bool = True,
) -> dict[Step, Step]:
    """Map each step with an unauthenticated path to one of `writes` to the nearest such write.

    `exclude_rejection_only` ignores writes reachable only from a guard's rejection branch.
    `include_uncertain_guards` treats a guard with `is_certain` false as effective.
    """
    write_by_step = {write: write for write in writes}
    queue = list(writes)
    for step in queue:
        for predecessor in step.predecessors:
            guard = predecessor.guard
            branches: Branches = ()
            if guard and (include_uncertain_guards or guard.is_certain):
                branches = guard.branches if exclude_rejection_only else guard.rejection_branches
            if predecessor not in write_by_step and all(
                any(step in write_by_step for step in branch) for branch in branches
            ):
                write_by_step[predecessor] = write_by_step[step]
                queue.append(predecessor)
    return write_by_step


@define_rule(
    "IX07",
    "A webhook is answered late",
    when="A webhook flow that writes calls another system before it answers the sender. FAIL: it"
    " creates a record first, or it waits for a Respond node that it cannot reach. WARN: any"
    " other call comes first. NOT CHECKED if the answer is a web page or a redirect and the"
    " webhook is not seen to be protected: a visitor needs the answer.",
    why="A sender that waits too long takes the delivery for failed and sends it again, while the"
    " first run is still writing.",
    fix="Answer as soon as the request is verified, and do the work afterwards.",
    bad="Webhook, then Salesforce: create a lead, then Respond to Webhook.",
    good="Webhook, then Respond to Webhook, then Salesforce: create a lead.",
    scope=_get_webhooks_if_writing,
)
def check_late_response(workflow: Workflow) -> RuleResults:
    if workflow.steps_without_parameters:
        yield skip_missing_parameters(workflow.steps_without_parameters)
    deferred_webhooks = [step for step in workflow.triggers if step.response_mode != "immediate"]
    if not deferred_webhooks:
        return
    writes, possible_writes = (
        find_upstream(workflow.writes),
        find_upstream(workflow.unknown_effect_steps),
    )
    response_steps = [step for step in workflow.steps if step.sends_response]
    response_ancestors = find_upstream(response_steps)
    non_page_ancestors = find_upstream(step for step in response_steps if not _is_page(step))
    calls = [
        step for step in workflow.steps if step.effect != "local" and not step.is_in_error_handler
    ]
    blocking_steps = _find_steps_before_response(workflow, {*response_steps, *response_ancestors})
    first_calls = {
        "last_node": _find_calls_before_response(calls),
        "response_node": _find_calls_before_response(
            [step for step in calls if step in blocking_steps]
        ),
    }
    for webhook in deferred_webhooks:
        creates, other_calls = first_calls[webhook.response_mode]
        if webhook not in writes:
            if webhook in possible_writes and possible_writes[webhook].has_parameters:
                yield skip_unknown_effect([possible_writes[webhook]])._replace(steps=[webhook])
        elif webhook.response_mode == "response_node" and webhook not in response_ancestors:
            yield build_violation(
                "FAIL",
                webhook,
                "answers through a Respond node that it never reaches, so the sender gets no"
                " success and sends again: connect one, or respond immediately.",
                "NEVER_ANSWERS",
            )
        elif call := creates.get(webhook) or other_calls.get(webhook):
            is_page_response = _is_page(webhook) or (
                webhook.response_mode == "response_node" and webhook not in non_page_ancestors
            )
            if is_page_response and (webhook.is_unauthenticated or workflow.platform == "Make"):
                yield SkipReason(
                    f'"{webhook.name}" answers late with a page or a redirect, and the export does'
                    " not show whether a person or a program calls it.",
                    [webhook],
                )
                continue
            yield build_violation(
                "FAIL" if call.effect == "create" else "WARN",
                webhook,
                f'answers only after "{call.name}", so a sender that times out sends again and the'
                " writes run twice: answer first, then do the work.",
                "ANSWERS_LATE",
            )


def _is_page(step: Step) -> bool:
    return bool(_PAGE_RESPONSE.search(serialize_json(step.config)))


def _find_steps_before_response(workflow: Workflow, response_path: set[Step]) -> set[Step]:
    """Return `response_path` plus the steps of all branches that complete before it."""
    earlier_branches: set[Step] = set()
    for first, second in reversed(workflow.run_order):
        if first in response_path:
            continue
        if second in response_path or second in earlier_branches:
            earlier_branches.add(first)
    return response_path | earlier_branches | set(find_downstream(earlier_branches))


def _find_calls_before_response(calls: list[Step]) -> tuple[dict[Step, Step], dict[Step, Step]]:
    def is_before_response(step: Step) -> bool:
        return not step.sends_response

    creates = (step for step in calls if step.effect == "create")
    return find_upstream(creates, is_before_response), find_upstream(calls, is_before_response)


def _get_creates_if_webhook(workflow: Workflow) -> list[Step]:
    if not [step for step in workflow.triggers if step.trigger in ("webhook", "hook")]:
        return []
    creates = [
        step
        for step in workflow.writes
        if step.effect == "create" and step.action.record_type not in ACTIVITY_TYPES
    ]
    return creates + [step for step in workflow.unknown_effect_steps if step.action.is_crm]


@define_rule(
    "IX11",
    "Two runs can both create the record",
    when="WARN: a webhook flow looks a record up and then creates it in the same system, and its"
    " runs can overlap. They always can in n8n, and in Make unless it processes data in order.",
    why="Two deliveries close together both find nothing, and both create. A CRM's search also"
    " lags behind its writes.",
    fix="Upsert on a key that the destination keeps unique. In Make, sequential processing also"
    " closes the gap between runs.",
    bad="Webhook, search Salesforce for the lead, and create it if there is none.",
    good="Webhook, then upsert the lead on a unique external ID.",
    scope=_get_creates_if_webhook,
)
def check_lookup_race(workflow: Workflow) -> RuleResults:
    webhooks = [step for step in workflow.triggers if step.trigger in ("webhook", "hook")]
    if not webhooks or workflow.allows_concurrent_runs is False:
        return
    creates = [
        step
        for step in workflow.writes
        if step.effect == "create" and step.action.record_type not in ACTIVITY_TYPES
    ]
    if skipped_steps := [step for step in workflow.unknown_effect_steps if step.action.is_crm]:
        yield skip_unknown_effect(skipped_steps)
    if not creates:
        return
    reachable_steps = find_downstream(webhooks)
    dependents_by_action: dict[Action, dict[Step, Step]] = {}
    for step in creates:
        action = step.action
        if action not in dependents_by_action:
            lookups = [
                read
                for read in reachable_steps
                if read.is_possible_lookup(action) and not read.is_tool
            ]
            dependents_by_action[action] = _find_dependent_steps(
                lookups, is_crm_target=action.is_crm
            )
        if step not in dependents_by_action[action]:
            continue
        if workflow.allows_concurrent_runs is None:
            yield SkipReason(
                "The export does not say whether the scenario's runs can overlap.", [step]
            )
        else:
            yield build_violation(
                "WARN",
                step,
                f'creates what "{dependents_by_action[action][step].name}" did not find, and two'
                " runs at once"
                " both find nothing: upsert on a unique key.",
            )


def _find_dependent_steps(lookups: list[Step], *, is_crm_target: bool) -> dict[Step, Step]:
    """Return the steps that depend on `lookups`. Outside a CRM, the path needs a condition."""
    lookup_by_step = find_downstream(lookups)
    if is_crm_target:
        return lookup_by_step
    conditions = {step: lookup for step, lookup in lookup_by_step.items() if step.is_conditional}
    return {
        step: conditions[origin] for step, origin in find_downstream(conditions).items()
    } | conditions
