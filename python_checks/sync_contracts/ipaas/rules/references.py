"""The rule for connections and expressions that reference missing steps."""

from sync_contracts.ipaas.graph import DanglingConnection, Workflow
from sync_contracts.ipaas.rules.rule import (
    RuleResults,
    Violation,
    build_violation,
    define_rule,
    get_all_steps,
)
from sync_contracts.ipaas.secrets import redact_text


@define_rule(
    "IX09",
    "A reference is broken",
    when="FAIL: an n8n connection names a node that is not in the workflow. WARN: it only comes"
    " from such a node, into one that has another input; or an expression reads from a node or"
    " module that is not there.",
    why="A step was removed or renamed. What came after it no longer runs, or runs with blanks"
    " where its data should be.",
    fix="Connect the step again, or point the expression at the step that took its place.",
    bad="An expression reads $('Find contact'), and the node is now called Search contacts.",
    good="The expression reads $('Search contacts').",
    scope=get_all_steps,
)
def check_broken_reference(workflow: Workflow) -> RuleResults:
    first_connections: dict[str, DanglingConnection] = {}
    for connection in workflow.dangling_connections:
        first_connections.setdefault(connection.missing_name, connection)
    blocking_names = {
        connection.missing_name
        for connection in workflow.dangling_connections
        if not (connection.target_step and connection.target_step.predecessors)
    }
    for connection in first_connections.values():
        subject, missing_name = (
            redact_text(connection.subject, workflow.secrets),
            redact_text(connection.missing_name, workflow.secrets),
        )
        message = (
            f'"{subject}" is connected to "{missing_name}", which is not in the workflow: connect'
            " it"
            " again, or remove the connection."
        )
        violation = Violation(
            "WARN",
            subject,
            connection.json_path,
            message,
            "MISSING_CONNECTION",
            actual=missing_name,
        )
        yield (
            violation._replace(severity="FAIL")
            if connection.missing_name in blocking_names
            else violation
        )
    for step in workflow.steps:
        if step.broken_references:
            missing_name = ", ".join(
                f'"{redact_text(name, workflow.secrets)}"' for name in step.broken_references
            )
            yield build_violation(
                "WARN",
                step,
                f"reads from {missing_name}, which is not there: point it at the right step.",
                "MISSING_REFERENCE",
            )
