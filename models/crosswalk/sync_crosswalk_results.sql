-- XW01 and XW05, which need no export. Each read-back reports XW02 to XW04.
with flows as (
    {{ sync_contracts.select_distinct_flows() }}
),

stored_links as (
    select
        flows.flow_id,
        links.*
    from {{ ref('sync_contracts', 'sync_crosswalk').render() }} as links
    inner join flows
        on
            links.source_system = flows.source_system and links.destination_system = flows.destination_system
            and links.entity = flows.destination_object and links.match_key = flows.match_key
),

-- A generated row in the user's file is obsolete once the state table has its key.
user_links as (
    select
        links.*,
        coalesce(plain_links.source_id, hashed_links.source_id) is not null as is_stored
    from {{ ref('sync_contracts', 'stg_sync__crosswalk').render() }} as links
    left join stored_links as plain_links
        on links.flow_id = plain_links.flow_id and links.source_id = plain_links.source_id
    left join stored_links as hashed_links
        on links.flow_id = hashed_links.flow_id and links.hashed_id = hashed_links.source_id
    where links.status = 'matched'
),

matches as (
    select
        flow_id,
        concat_ws(chr(31), 'user', source_system, destination_system, entity, environment) as link_scope,
        coalesce(source_account, '') || ':' || source_id as source_key,
        case when is_personal then coalesce(destination_id, '[hidden]') else source_id end as subject,
        destination_id,
        last_verified
    from user_links
    where not (is_generated and is_chosen and is_stored)

    union all

    select
        flow_id,
        'stored' as link_scope,
        source_id as source_key,
        case
            when {{ sync_contracts.is_hashed_source_id('source_id') }} then coalesce(destination_id, '[hidden]')
            else source_id
        end as subject,
        destination_id,
        coalesce(last_verified, changed_at) as last_verified
    from stored_links
    where status = 'matched'
),

identified_links as (
    select
        *,
        {{ sync_contracts.normalize_record_id('destination_id') }} as normalized_id
    from matches
    where destination_id is not null
),

conflicts as (
    select
        flow_id,
        'one_source_many_records' as cause,
        min(subject) as subject,
        min(destination_id) || ', ' || max(destination_id) as conflicting_ids
    from identified_links
    group by flow_id, link_scope, source_key
    having min(normalized_id) != max(normalized_id)

    union all

    select
        flow_id,
        'one_record_many_sources' as cause,
        min(destination_id) as subject,
        min(subject) || ', ' || max(subject) as conflicting_ids
    from identified_links
    group by flow_id, link_scope, normalized_id
    having min(source_key) != max(source_key)
),

flow_counts as (
    select
        flows.flow_id,
        flows.reconciliation_cadence,
        {{ sync_contracts.get_cadence_days('flows.reconciliation_cadence') }} as cadence_days,
        count(matches.flow_id) as matched_count,
        count(matches.destination_id) as identified_count,
        count(distinct case
            when
                matches.last_verified is null
                or {{ sync_contracts.get_minutes_since('matches.last_verified') }}
                > 1440 * {{ sync_contracts.get_cadence_days('flows.reconciliation_cadence') }}
                then matches.subject
        end) as stale_count
    from flows
    left join matches on flows.flow_id = matches.flow_id
    {% if sync_contracts.get_config_var('audited_flow') %}
        where flows.flow_id = {{ sync_contracts.quote_literal(sync_contracts.get_config_var('audited_flow')) }}
    {% endif %}
    group by flows.flow_id, flows.reconciliation_cadence
)

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'XW01'", severity="'FAIL'", flow_id='flow_id', subject='subject', cause='min(cause)', actual='min(conflicting_ids)',
        message="case min(cause)
            when 'one_source_many_records' then 'This source ID is matched to several records: merge them, and keep one row.'
            else 'This record is matched to several source IDs, whose values overwrite each other: keep one.'
        end",
    ) }}
from conflicts
where flow_id is null or flow_id in (select flow_counts.flow_id from flow_counts)
group by flow_id, subject

union all

select
    {{ sync_contracts.render_finding_columns(
        rule_id="'XW05'", severity="'WARN'", flow_id='flow_id', subject='flow_id', actual='stale_count',
        message=sync_contracts.format_count('stale_count', 'matched row') ~ " || ' of the crosswalk had no readable '
            || 'last_verified within the ' || reconciliation_cadence
            || ' cadence: read the flow back from a whole export.'",
    ) }}
from flow_counts
where stale_count > 0 and cadence_days is not null

union all

select
    {{ sync_contracts.render_check_columns(
        'rules.rule_id', "case when rules.rule_id = 'XW01' then flow_counts.identified_count else flow_counts.matched_count end", 'flow_counts.flow_id',
        reason="case
            when flow_counts.matched_count = 0 then 'The crosswalk has no matched row of this flow.'
            when rules.rule_id = 'XW05' and flow_counts.cadence_days is null then 'The inventory gives no reconciliation cadence.'
        end",
    ) }}
from flow_counts
cross join (values ('XW01'), ('XW05')) as rules (rule_id)

union all

select
    {{ sync_contracts.render_check_columns(
        'rules.rule_id', '0', 'flow_counts.flow_id', reason="'No read-back of this flow ran with record IDs.'",
    ) }}
from flow_counts
cross join (values ('XW02'), ('XW03'), ('XW04')) as rules (rule_id)
where
    not exists (
        select 1 from {{ ref('sync_contracts', 'sync_readback_results').render() }} as readbacks
        where readbacks.flow_id = flow_counts.flow_id and readbacks.rule_id = 'XW02'
    )

union all

select
    {{ sync_contracts.render_check_columns(
        'rules.rule_id', '0',
        reason="'Some rows of the crosswalk have systems or an entity that no flow in the inventory has.'",
    ) }}
from (values ('XW02'), ('XW03'), ('XW04'), ('XW05')) as rules (rule_id)
where exists (
    select 1 from {{ ref('sync_contracts', 'stg_sync__crosswalk').render() }} as links
    where links.flow_id is null
)
