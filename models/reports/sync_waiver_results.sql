-- WV01. An unused waiver is reported, because it would suppress a future finding.
{% set keyless_rule_pattern = '^(' ~ sync_contracts.get_lint_rules() | join('|') ~ '|MP0[1-7]|IX[0-9]{2})$' %}

with waivers as (
    select distinct
        rule_id,
        flow_id,
        subject,
        field,
        subject_is_key,
        invalid_reason
    from {{ ref('sync_contracts', 'stg_sync__waivers') }}
),

checks as (
    select
        rule_id,
        lower(flow_id) as flow_id,
        count(case when field is null and code is null then reason end) = 0
        and bool_or(row_type = 'not_applicable' or coalesce(examined, 0) > 0) as has_run
    from {{ ref('sync_contracts', 'int_sync__results') }}
    where row_type in ('check', 'not_applicable')
    group by rule_id, lower(flow_id), file
),

completed_checks as (
    select distinct
        rule_id,
        flow_id
    from checks
    where has_run
),

-- Only a run that includes the lint checks every flow_id, so only that run can identify an unknown one.
unknown_flows as (
    select distinct waivers.flow_id
    from waivers
    left join checks on waivers.flow_id = checks.flow_id
    where checks.rule_id is null and exists (
        select 1 from checks as lint
        where lint.rule_id = 'CT01'
    )
),

matched_waivers as (
    {% for has_subject in [true, false] %}
        select {{ sync_contracts.build_waiver_key('waivers') }} as waiver_key
        from waivers
        inner join {{ ref('sync_contracts', 'int_sync__results').render() }} as findings
            on {{ sync_contracts.is_covered_by_waiver('waivers', 'findings', has_subject) }}
        where findings.row_type = 'finding'
        {{ 'union' if not loop.last }}
    {% endfor %}
),

checked_waivers as (
    select distinct {{ sync_contracts.build_waiver_key('waivers') }} as waiver_key
    from waivers
    left join unknown_flows on waivers.flow_id = unknown_flows.flow_id
    inner join completed_checks on waivers.rule_id = completed_checks.rule_id
    where waivers.flow_id is null or waivers.flow_id = completed_checks.flow_id or unknown_flows.flow_id is not null
),

unchecked_waivers as (
    select distinct {{ sync_contracts.build_waiver_key('waivers') }} as waiver_key
    from waivers
    inner join checks on waivers.rule_id = checks.rule_id
    where not checks.has_run and (waivers.flow_id is null or waivers.flow_id = checks.flow_id)
),

waiver_statuses as (
    select
        waivers.flow_id,
        waivers.field,
        -- Any other rule's subject may be a personal key, so it is replaced by its ordinal in the partition.
        concat_ws(' ', coalesce(waivers.rule_id, '(no rule)'), case
            when waivers.subject is null or {{ sync_contracts.matches_regex('waivers.rule_id', keyless_rule_pattern) }}
                then waivers.subject
            else '[hidden] ' || count(waivers.subject) over (
                partition by waivers.rule_id, waivers.flow_id, waivers.field
                order by {{ sync_contracts.collate_binary('waivers.subject') }}
            )
        end) as subject,
        min(case
            when waivers.invalid_reason is not null then waivers.invalid_reason
            when checked_waivers.waiver_key is not null and matched_waivers.waiver_key is null then 'matches no finding'
        end) as invalid_reason,
        bool_or(unchecked_waivers.waiver_key is not null and matched_waivers.waiver_key is null) as is_unverified
    from waivers
    left join matched_waivers on matched_waivers.waiver_key = {{ sync_contracts.build_waiver_key('waivers') }}
    left join checked_waivers on checked_waivers.waiver_key = {{ sync_contracts.build_waiver_key('waivers') }}
    left join unchecked_waivers on unchecked_waivers.waiver_key = {{ sync_contracts.build_waiver_key('waivers') }}
    group by waivers.rule_id, waivers.flow_id, waivers.subject, waivers.field
)

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'WV01'", severity="'WARN'", flow_id='flow_id', subject='subject', field='field',
        message="'This waiver ' || invalid_reason || ', so it has no effect: correct it or remove it.'",
    ) }}
from waiver_statuses
where invalid_reason is not null

union all

select
    {{ sync_contracts.render_check_columns(
        "'WV01'", flow_id='flow_id',
        examined='count(case when invalid_reason is not null or not is_unverified then 1 end)',
        skipped='count(case when invalid_reason is null and is_unverified then 1 end)',
        skip_reason="'The rule of a waiver was not checked, so the waiver may match no finding.'",
    ) }}
from waiver_statuses
group by waiver_statuses.flow_id
