-- The vendor facts for each flow. The row with the longest matching tool, then system, takes precedence.
{{ config(materialized='table') }}

{% set numeric_facts = [
    'max_unique_keys', 'max_batch_size', 'max_bulk_batch_size', 'max_calls_per_minute', 'max_calls_per_day',
    'retired_api_version', 'next_retired_api_version', 'api_version_months',
] %}
{# These destinations use the same version formats as the CRMs, so api_version may not refer to source_system. #}
{% set similar_version_pattern = (
    'meta|facebook|instagram|whatsapp|google.?ads|microsoft|dynamics|workday|shopify|monday'
) %}

with matched_facts as (
    select
        flows.row_id,
        flows.tool,
        {{ sync_contracts.regex_extract('flows.api_version', '^v?([0-9])(?:[.]0+)?$') }} as version_number,
        facts.fact,
        facts.value,
        row_number() over (
            partition by flows.row_id, facts.fact
            order by
                length(facts.tool) desc, length(facts.system) desc, {{ sync_contracts.collate_binary('facts.value') }}
        ) as specificity_rank
    from {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows
    left join {{ ref('sync_contracts', 'stg_sync__vendor_facts').render() }} as facts
        on
            (facts.tool = '' or position(facts.tool in flows.tool) > 0)
            and (
                facts.system = ''
                or position(facts.system in flows.destination_system) > 0
                or (
                    (facts.fact like '%api_version%' or facts.fact = 'next_retirement_on')
                    -- Many vendors have a v1 to v4, so such a version is attributed only to the destination.
                    and facts.fact not like '%ends_on'
                    and position(facts.system in flows.source_system) > 0
                    and not {{ sync_contracts.matches_regex('flows.destination_system', similar_version_pattern) }}
                )
            )
)

select
    row_id,
    {% for fact in numeric_facts %}
        cast(max(case when fact = '{{ fact }}' then value end) as integer) as {{ fact }},
    {% endfor %}
    cast(max(case when fact = 'next_retirement_on' then value end) as date) as next_retirement_on,
    cast(
        max(case when fact = 'api_version_' || version_number || '_ends_on' then value end) as date
    ) as api_version_ends_on,
    max(case when fact = 'ids_ignore_case' then value end) = 'yes' as ids_ignore_case,
    max(case when fact = 'removal_trap' and lower(value) != 'none' then value end) as removal_trap,
    max(case when fact = 'blanks' then value end) as blanks,
    case
        when tool is null then 'tool is blank in flow_inventory.'
        else 'What this tool does with blanks is not known: pass a blank_value test, or add it to vendor_facts.'
    end as unknown_blanks_reason
from matched_facts
where specificity_rank = 1
group by row_id, tool
