with flows as (
    {{ sync_contracts.select_distinct_flows() }}
),

entries as (
    select
        flows.flow_id,
        'flow' as part,
        '' as item,
        cells.column_name as name,
        cells.cell as value
    from {{ ref('sync_contracts', 'stg_sync__flow_cells').render() }} as cells
    inner join flows on cells.row_id = flows.row_id

    union all

    select
        fields.flow_id,
        'field' as part,
        concat_ws('.', fields.destination_system, fields.destination_object, fields.destination_field) as item,
        cells.column_name as name,
        cells.cell as value
    from {{ ref('sync_contracts', 'stg_sync__field_cells').render() }} as cells
    inner join {{ ref('sync_contracts', 'stg_sync__fields').render() }} as fields on cells.row_id = fields.row_id

    union all

    select
        flow_id,
        'export' as part,
        concat_ws(' ', severity, rule_id) as item,
        coalesce(subject, '') as name,
        message as value
    from {{ ref('sync_contracts', 'sync_ipaas_results') }}
    where row_type = 'finding'
    {% for column in ['examined', 'skipped', 'reason'] %}
        union all

        -- Read from the seed, because sync_ipaas_results depends on the date and would change the fingerprint.
        select
            flow_id,
            'coverage' as part,
            concat_ws(' ', rule_id, file) as item,
            '{{ column }}' as name,
            {{ sync_contracts.cast_to_string(column) }} as value
        from {{ ref('sync_contracts', 'stg_sync__ipaas_results') }}
        where row_type = 'check'
    {% endfor %}
    {% for name, flow_id in sync_contracts.get_flow_models().items() %}
        union all

        select
            {{ sync_contracts.quote_literal(flow_id) }} as flow_id,
            'model' as part,
            {{ sync_contracts.quote_literal(name) }} as item,
            'name' as name,
            {{ sync_contracts.quote_literal(name) }} as value
    {% endfor %}
),

fingerprints as (
    select
        flow_id,
        md5({{ sync_contracts.aggregate_strings('concat_ws(chr(31), part, item, name, value)') }}) as fingerprint
    from entries
    where value is not null
    group by flow_id
    having count(case when part = 'flow' then 1 end) > 0
)

-- Email addresses are redacted, because the pages are committed and are copied to dbt's manifest.
select
    entries.flow_id,
    entries.part,
    {{ sync_contracts.redact_emails('entries.item') }} as item,
    entries.name,
    {{ sync_contracts.redact_emails('entries.value') }} as value,
    fingerprints.fingerprint
from entries
inner join fingerprints on entries.flow_id = fingerprints.flow_id
where entries.value is not null
