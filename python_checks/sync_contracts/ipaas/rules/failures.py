"""Rules for suppressed and unreported errors."""

from sync_contracts.ipaas.graph import (
    AUTOMATIC_TRIGGERS,
    RECORD_WRITE_EFFECTS,
    WRITE_EFFECTS,
    Step,
    Workflow,
    find_downstream,
    find_upstream,
)
from sync_contracts.ipaas.rules.rule import (
    RuleResults,
    SkipReason,
    Violation,
    build_violation,
    define_rule,
    format_step_names,
    get_all_steps,
    skip_missing_parameters,
    skip_unknown_effect,
)


def _get_steps_if_writing(workflow: Workflow) -> list[Step]:
    return workflow.steps if workflow.writes or workflow.unknown_effect_steps else []


@define_rule(
    "IX02",
    "An error is swallowed",
    when="In n8n, a node continues after an error that nothing after it checks, or its error"
    " output is wired to nothing. In Make, an error handler drops the error (Ignore, Resume,"
    " Commit or no directive) and tells no one. FAIL: the step writes a record. WARN: it is"
    " another write, or its output reaches one.",
    why="The run shows as a success while a record is lost, or while the next step writes an"
    " error message in place of data.",
    fix="Send the error to a queue or an alert, or let the run fail.",
    bad="Salesforce: update an account, with On Error set to Continue.",
    good="The same node with its error output wired to a Slack message.",
    scope=_get_steps_if_writing,
)
def check_suppressed_error(workflow: Workflow) -> RuleResults:
    suppressing_steps = [
        step
        for step in workflow.steps
        if step.error_suppression and not _is_idempotent_directory_create(step)
    ]
    if not suppressing_steps:
        return
    downstream_writes = find_upstream(workflow.writes)
    possible_writes = find_upstream(
        step for step in workflow.unknown_effect_steps if not step.is_in_error_handler
    )
    advice = "send the error to a queue or an alert, or let the run fail."
    skipped_steps = []
    for step in suppressing_steps:
        if step.possible_error_reporters:
            if (
                step.effect not in ("read", "local")
                or step in downstream_writes
                or step in possible_writes
            ):
                yield SkipReason(
                    "The export does not show whether"
                    f" {format_step_names(step.possible_error_reporters)} reports the error.",
                    [step],
                )
        elif step.effect in RECORD_WRITE_EFFECTS:
            yield build_violation(
                "FAIL", step, f"{step.error_suppression}, so a failed write is lost: {advice}"
            )
        elif step.effect in WRITE_EFFECTS:
            yield build_violation(
                "WARN", step, f"{step.error_suppression}, so a failed call is lost: {advice}"
            )
        elif step in downstream_writes:
            consequence = f'"{downstream_writes[step].name}" gets wrong data or none'
            yield build_violation(
                "WARN", step, f"{step.error_suppression}, so {consequence}: {advice}"
            )
        elif step.effect == "unknown":
            skipped_steps.append(step)
        elif step in possible_writes:
            skipped_steps.append(possible_writes[step])
    if skipped_steps:
        yield skip_unknown_effect(list(dict.fromkeys(skipped_steps)))


def _is_idempotent_directory_create(step: Step) -> bool:
    """In path-based storage, ignoring an "already exists" error on mkdir is intentional."""
    action = step.action
    return (action.verb, action.record_type) == (
        "create",
        "folder",
    ) and action.system != "googledrive"


@define_rule(
    "IX04",
    "A failure goes unseen",
    when="FAIL: n8n saves no failed executions, or Make may discard incomplete executions"
    " (dataloss and dlq both on). WARN: an n8n workflow starts by itself and writes a record or"
    " posts, with no error workflow and no Error Trigger; or a Make scenario has a write with no"
    " error handler and does not store incomplete executions.",
    why="A run that nobody started has nobody watching it. If it is not kept, its records cannot"
    " be sent again either.",
    fix="In n8n, save failed executions and name an error workflow. In Make, store incomplete"
    " executions and leave data loss off.",
    bad="A scheduled workflow updates Salesforce, and its settings name no error workflow.",
    good="The same workflow with an error workflow that alerts its owner.",
    scope=get_all_steps,
)
def check_failure_reporting(workflow: Workflow) -> RuleResults:
    json_path = workflow.settings_path
    if json_path is None:
        yield SkipReason("The export holds no settings.")
        return
    is_n8n = workflow.platform == "n8n"
    if workflow.discards_failures:
        message = (
            "Failed executions are not saved, so nobody can see or rerun them: save them in the"
            " workflow's settings."
            if is_n8n
            else "Data loss is allowed, so a failed run is thrown away when it cannot be stored:"
            " turn that setting off."
        )
        setting = "saveDataErrorExecution" if is_n8n else "dataloss"
        yield Violation("FAIL", workflow.name, (*json_path, setting), message, "FAILURES_DISCARDED")
        return
    # A tool's error is returned to its agent and does not fail the run.
    steps = [step for step in workflow.writes + workflow.unknown_effect_steps if not step.is_tool]
    if not steps or (workflow.alerts_on_failure if is_n8n else workflow.stores_failed_runs):
        return
    if is_n8n:
        reachable_steps = find_downstream(
            step for step in workflow.triggers if step.trigger in AUTOMATIC_TRIGGERS
        )
        steps = [step for step in steps if step.effect != "send" and step in reachable_steps]
    else:
        steps = [
            step for step in steps if not step.has_error_handler and not step.is_in_error_handler
        ]
    writes = [step for step in steps if step.effect != "unknown"]
    if writes and is_n8n:
        message = (
            f"The workflow runs unattended and nobody is told when {format_step_names(writes)}"
            " fails: name"
            " an error workflow in its settings."
        )
        yield Violation("WARN", workflow.name, json_path, message, "NO_ALERT")
    elif writes:
        message = (
            f"A run in which {format_step_names(writes)} fails is not kept, so it cannot be"
            " finished later:"
            " turn on Store incomplete executions, or add an error handler."
        )
        yield Violation("WARN", workflow.name, (*json_path, "dlq"), message, "NO_QUEUE")
    elif steps:
        yield skip_unknown_effect(steps)


def _get_writing_requests(workflow: Workflow) -> list[Step]:
    steps = workflow.writes + workflow.unknown_effect_steps + workflow.steps_without_parameters
    return [step for step in steps if step.ignores_status or "http" in step.kind]


@define_rule(
    "IX10",
    "An HTTP error counts as success",
    when="WARN: a request that writes is set not to fail on an error status, and no later step"
    " reads its status.",
    why="A 400 or a 429 then looks like a write that landed. Nothing is retried and no one is"
    " told.",
    fix="Let the request fail, or branch on its status code.",
    bad="A POST with Never Error, and nothing after it.",
    good="The same request, followed by an If on statusCode.",
    scope=_get_writing_requests,
)
def check_ignored_http_status(workflow: Workflow) -> RuleResults:
    for step in workflow.writes:
        if step.ignores_status:
            yield build_violation(
                "WARN",
                step,
                "takes an error status for success, and no later step reads the status: let it"
                " fail, or branch on the status code.",
            )
    if workflow.steps_without_parameters and (
        skipped_steps := [
            step for step in workflow.steps_without_parameters if "httpRequest" in step.kind
        ]
    ):
        yield skip_missing_parameters(skipped_steps)
