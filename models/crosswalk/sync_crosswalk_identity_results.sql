{{ config(enabled=sync_contracts.is_identity_enabled()) }}

-- XW01 and XW02 where the identity map contradicts a crosswalk.
-- The map may lack a record, so this model emits no check rows.
with flows as (
    {{ sync_contracts.select_distinct_flows() }}
),

matches as (
    select
        flow_id,
        source_system,
        source_id,
        destination_system,
        destination_id,
        entity,
        case when is_personal then destination_id else source_id end as subject,
        true as is_user_supplied
    from {{ ref('sync_contracts', 'stg_sync__crosswalk').render() }}
    where status = 'matched' and not is_generated and not is_test

    union all

    select
        flows.flow_id,
        links.source_system,
        links.source_id,
        links.destination_system,
        links.destination_id,
        links.entity,
        links.source_id as subject,
        false as is_user_supplied
    from {{ ref('sync_contracts', 'sync_crosswalk').render() }} as links
    inner join flows
        on
            links.source_system = flows.source_system and links.destination_system = flows.destination_system
            and links.entity = flows.destination_object and links.match_key = flows.match_key
    where links.status = 'matched'
),

links as (
    select
        *,
        {{ sync_contracts.normalize_entity('entity') }} as entity_type,
        {{ sync_contracts.normalize_record_id('source_id') }} as source_key,
        {{ sync_contracts.normalize_record_id('destination_id') }} as target_key
    from matches
    where destination_id is not null
),

identity_rows as (
    select
        entity as entity_type,
        source_system,
        source_id,
        canonical_id,
        status,
        {{ sync_contracts.normalize_record_id('source_id') }} as normalized_id
    from {{ ref('sync_contracts', 'identity_map').render() }}
    where not {{ sync_contracts.is_test_environment('environment') }} and exists (select 1 from matches)
),

-- A crosswalk has no destination account, so an ID that occurs in two accounts is excluded.
records as (
    select
        entity_type,
        source_system,
        normalized_id,
        min(source_id) as source_id,
        min(canonical_id) as canonical_id,
        min(status) as status
    from identity_rows
    group by entity_type, source_system, normalized_id
    having count(*) = 1
),

live_records as (
    select
        canonical_id,
        source_system,
        min({{ sync_contracts.collate_binary('source_id') }}) as source_id
    from records
    where status = 'linked'
    group by canonical_id, source_system
),

violations as (
    select
        'XW01' as rule_id,
        links.flow_id,
        links.subject,
        'identity_disagrees' as cause,
        links.destination_id || ', ' || linked_records.source_id as actual,
        'The crosswalk matches this source ID to ' || links.destination_id || ', and the identity map to '
        || linked_records.source_id || ': merge the two records, or correct the wrong link.' as message
    from links
    inner join records as sources
        on
            links.entity_type = sources.entity_type and links.source_system = sources.source_system
            and links.source_key = sources.normalized_id
    inner join live_records as linked_records
        on
            sources.canonical_id = linked_records.canonical_id
            and links.destination_system = linked_records.source_system
    inner join records as targets
        on
            links.entity_type = targets.entity_type and links.destination_system = targets.source_system
            and links.target_key = targets.normalized_id
    where
        sources.status = 'linked' and targets.status = 'linked' and sources.canonical_id != targets.canonical_id
        and links.source_system != links.destination_system

    union all

    select
        'XW02' as rule_id,
        links.flow_id,
        links.subject,
        case when targets.status = 'merged' then 'merged' else 'deleted' end as cause,
        survivors.source_id as actual,
        {{ sync_contracts.format_ended_record_message('survivors.source_id') }} as message
    from links
    inner join records as targets
        on
            links.entity_type = targets.entity_type and links.destination_system = targets.source_system
            and links.target_key = targets.normalized_id
    left join live_records as survivors
        on
            targets.status = 'merged' and targets.canonical_id = survivors.canonical_id
            and targets.source_system = survivors.source_system
    where links.is_user_supplied and targets.status in ('merged', 'deleted')
),

reported_findings as (
    {% for model_name in ('sync_crosswalk_results', 'sync_readback_results', 'sync_plan_results') %}
        select
            rule_id,
            flow_id,
            subject
        from {{ ref('sync_contracts', model_name).render() }}
        where row_type = 'finding' and rule_id in ('XW01', 'XW02')
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    {{ sync_contracts.render_finding_columns(
        rule_id='violations.rule_id', severity="'FAIL'", flow_id='violations.flow_id', subject='violations.subject',
        cause='min(violations.cause)', actual='min(violations.actual)', message='min(violations.message)',
    ) }}
from violations
left join reported_findings
    on
        violations.rule_id = reported_findings.rule_id and violations.subject = reported_findings.subject
        and coalesce(violations.flow_id, '') = coalesce(reported_findings.flow_id, '')
where reported_findings.rule_id is null
group by violations.rule_id, violations.flow_id, violations.subject
