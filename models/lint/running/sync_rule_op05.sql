-- Vendors retire API versions: Salesforce by number, and HubSpot by number or some months after a dated release.
with versions as (
    select
        flows.flow_id,
        flows.method,
        flows.api_version,
        facts.retired_api_version,
        facts.next_retired_api_version,
        facts.next_retirement_on,
        facts.api_version_ends_on,
        cast(
            {{ sync_contracts.regex_extract('flows.api_version', '^v?([7-9]|[1-9][0-9]{1,2})(?:[.]0+)?$') }} as integer
        ) as version_number,
        cast({{ sync_contracts.regex_extract('flows.api_version', '^v?(20[0-9]{2})-[01][0-9]$') }} as integer) * 12
        + cast({{ sync_contracts.regex_extract('flows.api_version', '-(0[1-9]|1[0-2])$') }} as integer) - 1
        + facts.api_version_months as end_month,
        cast({{ sync_contracts.get_current_timestamp() }} as date) as today
    from {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows
    inner join {{ ref('sync_contracts', 'int_sync__flow_facts').render() }} as facts on flows.row_id = facts.row_id
),

end_dates as (
    select
        *,
        case
            when api_version_ends_on is not null then api_version_ends_on
            when version_number <= retired_api_version then today
            when version_number <= next_retired_api_version then next_retirement_on
            else make_date(cast(floor(end_month / 12.0) as integer), end_month % 12 + 1, 1)
        end as ends_on
    from versions
)

select
    'OP05' as rule_id,
    case
        when ends_on <= today then 'FAIL'
        when ends_on is not null or (api_version is null and method = 'custom') then 'WARN'
        else 'NOT CHECKED'
    end as severity,
    flow_id,
    flow_id as subject,
    'api_version' as field,
    case
        when ends_on <= today then 'This API version is past its end, so calls may fail: move to a current one.'
        when ends_on is not null
            then
                'This API version ends on ' || {{ sync_contracts.cast_to_string('ends_on') }}
                || ': move to a current one.'
        when api_version is not null then 'No end is known for this api_version.'
        when method = 'custom' then 'State the API version that the code calls, or its end will come unannounced.'
        else 'api_version is blank in flow_inventory.'
    end as message
from end_dates
where ends_on <= today + 180 or (ends_on is null and not coalesce(version_number > next_retired_api_version, false))
