{{ config(post_hook='{{ sync_contracts.raise_error_rows() }}') }}
{% set max_age_days = sync_contracts.get_config_var('ipaas_max_age_days') %}
{% set checked_at = 'cast(seed.checked_on as ' ~ sync_contracts.get_timestamp_type() ~ ')' %}
{% set age_minutes = sync_contracts.get_minutes_since(checked_at) %}
{% set is_expired = 'seed.checked_on is null or ' ~ age_minutes ~ ' > ' ~ (max_age_days | int + 1) * 24 * 60 %}

-- dbt cannot read an export, so `sync-contracts ipaas` runs these rules and writes the results to a seed.
with seed as (
    select * from {{ ref('sync_contracts', 'stg_sync__ipaas_results') }}
),

contracts as (
    select * from {{ ref('sync_contracts', 'int_sync__ipaas_contracts') }}
),

rules as (
    select {{ sync_contracts.split_to_rows(
        "'IX01 IX02 IX03 IX04 IX05 IX06 IX07 IX08 IX09 IX10 IX11 IX12 IX13 IX14 IX20 IX21 IX22 IX23'", ' '
    ) }} as rule_id
),

current_hashes as (
    select distinct
        flow_id,
        terms_hash,
        fields_hash
    from contracts
),

-- A stale check cannot PASS. Its findings are retained, because no later run shows that they were fixed.
evaluations as (
    select
        seed.rule_id,
        seed.flow_id,
        seed.file,
        seed.row_type,
        coalesce(seed.examined, 0) as examined,
        seed.skipped,
        seed.reason,
        case
            when {{ is_expired if max_age_days else 'false' }}
                then
                    'The export was last checked more than {{ max_age_days | int }} days ago: '
                    || 'export it again and refresh the seed.'
            when seed.contract_hash is not null and current_hashes.flow_id is null
                then 'The contract has changed since the export was checked: refresh the seed.'
        end as stale_reason
    from seed
    left join current_hashes
        on
            seed.flow_id = current_hashes.flow_id
            and seed.contract_hash in (current_hashes.terms_hash, current_hashes.fields_hash)
    where seed.row_type in ('check', 'not_applicable')
),

missing_checks as (
    select distinct
        contracts.flow_id,
        rules.rule_id
    from contracts
    cross join rules
    left join evaluations on contracts.flow_id = evaluations.flow_id and rules.rule_id = evaluations.rule_id
    where contracts.method = 'ipaas' and evaluations.rule_id is null
)

select
    {{ sync_contracts.render_finding_columns(
        rule_id='rule_id', code='code', severity='severity', flow_id='flow_id', subject='subject', field='field',
        expected='expected', actual='actual', message='message', file='file',
    ) }}
from seed
where row_type = 'finding'

union all

-- A stale not_applicable row also becomes NOT CHECKED, because the rule may apply now.
select
    {{ sync_contracts.render_check_columns(
        'rule_id', flow_id='flow_id', file='file', reason='coalesce(stale_reason, reason)',
        examined='case when stale_reason is null then examined else 0 end',
        skipped='case when stale_reason is null then skipped else skipped + examined end',
    ) }}
from evaluations
where row_type = 'check' or stale_reason is not null

union all

select {{ sync_contracts.render_not_applicable_columns('rule_id', flow_id='flow_id', file='file') }}
from evaluations
where row_type = 'not_applicable' and stale_reason is null

union all

select
    {{ sync_contracts.render_check_columns(
        'rule_id', '0', flow_id='flow_id',
        reason="'No export has been checked for this flow: run sync-contracts ipaas with --inventory, --flow '
            || 'and --write-seed.'",
    ) }}
from missing_checks

union all

select
    {{ sync_contracts.render_error_columns(
        "'Seed ipaas_results has an invalid format_version, row_type or severity: rewrite it with --write-seed.'"
    ) }}
where exists (
    select 1 from seed
    where not seed.is_readable
)
