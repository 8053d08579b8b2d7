-- One row for each flow and test case. It is empty without a test plan, so that no rule reports missing tests.
{{ config(materialized='table') }}

with cases as (
    select {{ sync_contracts.split_to_rows('allowed_values', '|') }} as test_case
    from {{ ref('sync_contracts', 'sync_ref_columns') }}
    where file = 'test_plan' and column_name = 'case'
),

fields as (
    select
        flow_id,
        bool_or(writer = 'this_flow' and type in ('enum', 'multi_enum')) as writes_enum,
        bool_or(writer = 'this_flow' and type in ('date', 'datetime')) as writes_date,
        bool_or(writer = 'this_flow' and type = 'currency') as writes_currency,
        bool_or(direction = 'two_way' or other_writers is not null) as has_multiple_writers
    from {{ ref('sync_contracts', 'stg_sync__fields') }}
    group by flow_id
),

test_results as (
    select
        flow_id,
        test_case,
        bool_or(coalesce(status, '') not in ('planned', 'blocked')) as has_run,
        bool_or(status = 'pass') as has_passed
    from {{ ref('sync_contracts', 'stg_sync__tests') }}
    group by flow_id, test_case
)

select
    flows.row_id,
    flows.flow_id,
    cases.test_case,
    coalesce(case
        when cases.test_case in ('happy_path', 'replay', 'blank_value', 'non_owned_preserved', 'no_match', 'readback')
            then flows.method not in ('file', 'mcp')
        when cases.test_case in ('concurrent_create', 'timeout_after_write') then flows.creates_records
        when cases.test_case = 'ambiguous_match' then not coalesce(flows.destination_unique, false)
        when cases.test_case = 'key_format' then flows.match_key_kind in ('source_id', 'destination_id', 'composite')
        when cases.test_case = 'out_of_order' then flows.trigger = 'event'
        when cases.test_case in ('bad_signature', 'slow_ack') then flows.inbound_webhook
        when cases.test_case = 'unknown_enum' then fields.writes_enum
        when cases.test_case = 'date_boundary' then fields.writes_date
        when cases.test_case = 'currency' then fields.writes_currency
        when cases.test_case = 'conflict_loop' then fields.has_multiple_writers
        when cases.test_case in ('removal', 'empty_source') then flows.removal_policy not in ('none', 'not_applicable')
        when cases.test_case = 'partial_batch' then flows.batch_size > 1
        when cases.test_case in ('merge', 'rate_limit', 'auth_expired', 'rollback') then flows.tier = 1
    end, false) as required,
    coalesce(test_results.has_run, false) as has_run,
    coalesce(test_results.has_passed, false) as has_passed
from {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows
cross join cases
left join fields on flows.flow_id = fields.flow_id
left join test_results on flows.flow_id = test_results.flow_id and cases.test_case = test_results.test_case
where flows.flow_id is not null and exists (select any_test.flow_id from test_results as any_test)
