-- A row of the vendor_facts input overrides the default row with the same fact, tool and system.
{% set columns = ['fact', 'tool', 'system', 'value'] %}

with default_facts as (
    select
        fact,
        coalesce(tool, '') as tool,
        coalesce(system, '') as system,
        value
    from {{ ref('sync_contracts', 'sync_ref_vendor_facts') }}
),

input_rows as (
    {{ sync_contracts.read_input('vendor_facts', columns, required=columns) }}
),

user_facts as (
    select
        lower(fact) as fact,
        coalesce({{ sync_contracts.normalize_tool_name('tool') }}, '') as tool,
        coalesce(lower(system), '') as system,
        value
    from input_rows
),

facts as (
    select * from user_facts
    union all
    select default_facts.* from default_facts
    left join user_facts
        on
            default_facts.fact = user_facts.fact
            and default_facts.tool = user_facts.tool
            and default_facts.system = user_facts.system
    where user_facts.fact is null
),

-- Each value is validated against its fact's format, so that a typo cannot disable a rule.
parsed_facts as (
    select
        fact,
        tool,
        system,
        case
            when fact = 'removal_trap' then value
            when fact = 'blanks' and lower(value) in ('sent', 'ignored') then lower(value)
            when fact = 'ids_ignore_case' and lower(value) in ('yes', 'true') then 'yes'
            when fact = 'ids_ignore_case' and lower(value) in ('no', 'false') then 'no'
            when fact = 'next_retirement_on' or fact like 'api_version_%_ends_on'
                then {{ sync_contracts.cast_to_string(sync_contracts.parse_date('value')) }}
            when fact = 'api_version_months' then {{ sync_contracts.regex_extract('value', '^([0-9]{1,3})(?:[.]0)?$') }}
            when fact like 'max%' or fact like '%retired_api_version'
                then {{ sync_contracts.regex_extract("replace(value, ',', '')", '^([0-9]{1,9})(?:[.]0)?$') }}
        end as value
    from facts
),

fact_names as (
    select distinct fact from default_facts
)

select
    parsed_facts.*,
    parsed_facts.value is not null and fact_names.fact is not null as is_valid
from parsed_facts
left join fact_names on parsed_facts.fact = fact_names.fact
