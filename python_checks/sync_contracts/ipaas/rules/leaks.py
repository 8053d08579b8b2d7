"""Rules for secrets and personal data in an export."""

import re

from sync_contracts.ipaas.graph import Step, Workflow
from sync_contracts.ipaas.rules.rule import (
    RuleResults,
    SkipReason,
    Violation,
    build_violation,
    define_rule,
    skip_missing_parameters,
)
from sync_contracts.ipaas.secrets import EMAIL_PATTERN, find_tokens, is_literal_secret, redact_text
from sync_contracts.ipaas.values import serialize_json

_REVOKE_ADVICE = "revoke it, and keep the new one in a credential or connection."


def _get_exported_steps(workflow: Workflow) -> list[Step]:
    return workflow.steps + workflow.inactive_steps


@define_rule(
    "IX05",
    "A secret is written in the export",
    when="FAIL: a header or query entry with a secret's name holds a value and no expression, or"
    " a token of a known format stands anywhere in the file. A placeholder counts, because"
    " whoever uses the flow types the real key over it.",
    why="Exports get committed, pasted into tickets and shared as templates. Whoever reads one"
    " then has the key.",
    fix="Revoke the key. Keep the new one in an n8n credential or a Make connection.",
    bad="An HTTP request with the header Authorization set to Bearer and a token.",
    good="The same request with a Header Auth credential.",
    scope=_get_exported_steps,
)
def check_literal_secret(workflow: Workflow) -> RuleResults:
    unattributed_tokens = dict(workflow.tokens)
    reported_keys: set[object] = set()
    for step in workflow.steps + workflow.inactive_steps:
        if not (step.request_parameters or workflow.tokens):
            continue
        tokens = find_tokens(serialize_json(step.config).encode()) if workflow.tokens else {}
        for token in tokens:
            unattributed_tokens.pop(token, None)
        for parameter in filter(is_literal_secret, step.request_parameters):
            tokens = {
                token: label for token, label in tokens.items() if token not in parameter.value
            }
            # Deduplicate, because the draft and the active version may contain the same node.
            if (step.name, parameter.name) not in reported_keys:
                reported_keys.add((step.name, parameter.name))
                name = redact_text(parameter.name, workflow.secrets)
                message = (
                    f"has a secret typed into its {parameter.location} {name}: {_REVOKE_ADVICE}"
                )
                yield build_violation("FAIL", step, message, "SECRET_IN_REQUEST", field=name)
        if tokens and step.name not in reported_keys:
            reported_keys.add(step.name)
            yield build_violation(
                "FAIL",
                step,
                f"holds {_format_token_labels(tokens)}: {_REVOKE_ADVICE}",
                "KNOWN_TOKEN",
            )
    if unattributed_tokens:
        labels = _format_token_labels(unattributed_tokens)
        message = f"The export holds {labels} in its notes or saved data: {_REVOKE_ADVICE}"
        yield Violation("FAIL", workflow.name, workflow.json_path, message, "TOKEN_IN_EXPORT")
    if workflow.secrets_stripped:
        yield SkipReason(
            "n8n's MCP server strips secrets from what it returns: check the download."
        )
    if workflow.steps_without_parameters:
        yield skip_missing_parameters(workflow.steps_without_parameters)


def _format_token_labels(tokens: dict[str, str]) -> str:
    return " and ".join(dict.fromkeys(tokens.values()))


@define_rule(
    "IX13",
    "Personal data is in the export",
    when="WARN: there are email addresses in n8n's pinned or static data, or in the labels and"
    " samples that Make saves with a blueprint.",
    why="Data pinned while testing is usually a real customer's, and it goes wherever the file"
    " goes.",
    fix="Unpin the data, or remove the labels and samples from the file, before it is shared.",
    bad="A Webhook node with a real sign-up pinned to it.",
    good="The same workflow, downloaded with nothing pinned.",
    scope=_get_exported_steps,
)
def check_personal_data(workflow: Workflow) -> RuleResults:
    for stored_data in workflow.stored_data:
        text = serialize_json(stored_data.data)
        if "@" in text and (email_count := len(set(re.findall(EMAIL_PATTERN, text)))):
            subject = redact_text(stored_data.subject, workflow.secrets)
            email_description = (
                "an email address" if email_count == 1 else f"{email_count:,} email addresses"
            )
            message = (
                f'"{subject}" has {email_description} in {stored_data.container}: remove that data'
                " before the"
                " file is shared."
            )
            yield Violation("WARN", subject, stored_data.json_path, message)
