"""The registry of IX rules. Each runs on the workflow graph, so it covers both platforms."""

from sync_contracts.ipaas.rules import (
    contracts,
    failures,
    leaks,
    records,
    references,
    retries,
    webhooks,
)
from sync_contracts.ipaas.rules.rule import Rule

EXPORT_RULES = (
    retries.check_non_idempotent_retry,
    failures.check_suppressed_error,
    retries.check_retry_settings,
    failures.check_failure_reporting,
    leaks.check_literal_secret,
    webhooks.check_webhook_authentication,
    webhooks.check_late_response,
    records.check_create_without_lookup,
    references.check_broken_reference,
    failures.check_ignored_http_status,
    webhooks.check_lookup_race,
    records.check_truncated_read,
    leaks.check_personal_data,
    records.check_agent_writes,
)
CONTRACT_RULES = (
    contracts.check_contract_retries,
    contracts.check_contract_effects,
    contracts.check_contract_trigger,
    contracts.check_unmapped_fields,
)
RULES: dict[str, Rule] = {rule.id: rule for rule in (*EXPORT_RULES, *CONTRACT_RULES)}
