{#
    A rule_id may belong to a rule outside this run, so it is validated only by format and against the lint
    registry.
#}
{% set lint_ids = sync_contracts.get_lint_rules() | list %}
{% set quoted_ids = "'" ~ lint_ids | join("', '") ~ "'" %}
{% set lint_families = lint_ids | map('truncate', 2, true, '', 0) | unique | join('|') %}

with cells as (
    {{ sync_contracts.read_input(
        'waivers',
        columns=['rule_id', 'flow_id', 'subject', 'field', 'reason', 'approver', 'expires_on'],
        required=['rule_id', 'reason', 'approver', 'expires_on'],
    ) }}
),

waivers as (
    select
        upper(rule_id) as rule_id,
        lower({{ sync_contracts.nullif_null_word('flow_id') }}) as flow_id,
        subject,
        coalesce({{ sync_contracts.matches_regex('upper(rule_id)', '^(R[0-9]|WP|XW|IR)') }}, false) as subject_is_key,
        lower({{ sync_contracts.nullif_null_word('field') }}) as field,
        {{ sync_contracts.nullif_null_word('reason') }} as reason,
        {{ sync_contracts.nullif_null_word('approver') }} as approver,
        expires_on as expires_on_text,
        {{ sync_contracts.parse_date('expires_on') }} as expires_on
    from cells
)

select
    rule_id,
    flow_id,
    -- A record key can be any text, including `null`.
    case when subject_is_key then subject else {{ sync_contracts.nullif_null_word('subject') }} end as subject,
    field,
    reason,
    approver,
    expires_on,
    subject_is_key,
    case
        when rule_id is null then 'names no rule'
        when
            not {{ sync_contracts.matches_regex('rule_id', '^([A-Z]{2}[0-9]{2}|R[1-9][0-9]?)$') }}
            or (
                {{ sync_contracts.matches_regex('rule_id', '^(' ~ lint_families ~ ')') }}
                and rule_id not in ({{ quoted_ids }})
            )
            then 'names a rule that does not exist'
        when reason is null then 'gives no reason'
        when approver is null then 'has no approver'
        when expires_on_text is null then 'has no expiry'
        when expires_on is null then 'has an expiry that is no date, or can be read two ways (write YYYY-MM-DD)'
        when expires_on < cast({{ sync_contracts.get_current_timestamp() }} as date) then 'has expired'
    end as invalid_reason
from waivers
