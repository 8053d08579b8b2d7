-- For each rule and flow: whether the rule applies, the row count in its scope, and the skipped row count.
-- A row whose predicate is null stays in scope only if a cell that the rule reads is invalid.
{% set rules = sync_contracts.get_lint_rules() %}
{% set row_sources = {'field': ('field_map', 'stg_sync__fields'), 'test': ('test_plan', 'stg_sync__tests')} %}

with rule_inputs as (
    select rule_rows.* from (
        values
        {% for rule_id, rule in rules.items() %}
            (
                '{{ rule_id }}', '{{ rule.get("per", "flow") }}',
                '{{ row_sources.get(rule.get("per"), [""])[0] }}',
                '{{ rule.get("flow_inventory", []) | join(" ") }}',
                '{{ rule.get("field_map", []) | join(" ") }}',
                '{{ rule.get("test_plan", []) | join(" ") }}'
            ){{ ',' if not loop.last }}
        {% endfor %}
    ) as rule_rows (rule_id, per, row_file, flow_columns, field_columns, test_columns)
),

file_rows as (
    select
        flow_id,
        'flow' as kind
    from {{ ref('sync_contracts', 'stg_sync__flows') }}
    union all
    select
        flow_id,
        'field' as kind
    from {{ ref('sync_contracts', 'stg_sync__fields') }}
    union all
    select
        flow_id,
        'test' as kind
    from {{ ref('sync_contracts', 'stg_sync__tests') }}
),

flow_row_counts as (
    select
        coalesce(flow_id, '') as flow_id,
        count(*) as all_rows,
        count(case when kind = 'field' then 1 end) as fields,
        count(case when kind = 'test' then 1 end) as tests
    from file_rows
    group by coalesce(flow_id, '')
),

file_row_counts as (
    select
        sum(fields) as fields,
        sum(tests) as tests
    from flow_row_counts
),

-- An invalid cell in the rule's row_file affects only its row. One in another file affects the flow (row_id 0).
cell_errors as (
    select
        rule_inputs.rule_id,
        coalesce(cells.flow_id, '') as flow_id,
        case when cells.file = rule_inputs.row_file then cells.row_id else 0 end as row_id,
        cells.column_name || ' is ' || case when cells.cell is null then 'blank' else 'invalid' end
        || ' in ' || cells.file || '.' as reason
    from {{ ref('sync_contracts', 'int_sync__invalid_cells').render() }} as cells
    inner join rule_inputs
        on position(' ' || cells.column_name || ' ' in ' ' || case cells.file
            when 'flow_inventory' then rule_inputs.flow_columns
            when 'field_map' then rule_inputs.field_columns
            else rule_inputs.test_columns
        end || ' ') > 0
),

error_reasons as (
    select
        rule_id,
        flow_id,
        row_id,
        min({{ sync_contracts.collate_binary('reason') }}) as reason
    from cell_errors
    group by rule_id, flow_id, row_id
),

required_cases as (
    select
        row_id,
        -- Null rather than false, because an invalid cell may determine whether a case is required.
        case when bool_or(required) then true end as has_required_cases
    from {{ ref('sync_contracts', 'int_sync__flow_cases') }}
    group by row_id
),

flow_predicates as (
    select
        rule_inputs.rule_id,
        coalesce(flows.flow_id, '') as flow_id,
        case rule_inputs.rule_id
            {% for rule_id, rule in rules.items() if 'for_flows' in rule %}
                when '{{ rule_id }}' then ({{ rule.for_flows }})
            {% endfor %}
            else true
        end as is_in_scope
    from {{ ref('sync_contracts', 'stg_sync__flows').render() }} as flows
    left join {{ ref('sync_contracts', 'int_sync__flow_facts').render() }} as facts on flows.row_id = facts.row_id
    left join required_cases on flows.row_id = required_cases.row_id
    cross join rule_inputs
),

flow_scopes as (
    select
        rule_id,
        flow_id,
        count(case when is_in_scope then 1 end) as matching_count,
        count(case when coalesce(is_in_scope, true) then 1 end) as possible_count
    from flow_predicates
    group by rule_id, flow_id
),

row_predicates as (
    {% for per, (file, model_name) in row_sources.items() %}
        select
            rule_inputs.rule_id,
            coalesce(staged_rows.flow_id, '') as flow_id,
            staged_rows.row_id,
            case rule_inputs.rule_id
                {% for rule_id, rule in rules.items() if 'for_rows' in rule and rule.per == per %}
                    when '{{ rule_id }}' then ({{ rule.for_rows }})
                {% endfor %}
                else true
            end as is_in_scope
        from {{ ref('sync_contracts', model_name).render() }} as staged_rows
        cross join rule_inputs
        where rule_inputs.row_file = '{{ file }}'
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

row_scopes as (
    select
        row_predicates.rule_id,
        row_predicates.flow_id,
        count(*) as row_count,
        count(error_reasons.reason) as invalid_count,
        min(error_reasons.reason) as reason
    from row_predicates
    left join error_reasons
        on row_predicates.rule_id = error_reasons.rule_id and row_predicates.row_id = error_reasons.row_id
    where coalesce(row_predicates.is_in_scope, error_reasons.reason is not null)
    group by row_predicates.rule_id, row_predicates.flow_id
),

checks as (
    select
        flow_scopes.rule_id,
        nullif(flow_scopes.flow_id, '') as flow_id,
        flow_scopes.matching_count,
        flow_scopes.possible_count,
        case rule_inputs.per
            when 'flow' then flow_scopes.possible_count
            when 'row' then flow_row_counts.all_rows
            else coalesce(row_scopes.row_count, 0)
        end as row_count,
        coalesce(row_scopes.invalid_count, 0) as invalid_count,
        case
            when rule_inputs.field_columns != '' and file_row_counts.fields = 0
                then 'There is no field map, or it has no rows.'
            when rule_inputs.test_columns != '' and file_row_counts.tests = 0
                then 'There is no test plan, or it has no rows.'
            when rule_inputs.per = 'field' and flow_row_counts.fields = 0 then 'The field map has no rows for the flow.'
            when rule_inputs.per = 'test' and flow_row_counts.tests = 0 then 'The test plan has no rows for the flow.'
        end as absence_reason,
        coalesce(
            error_reasons.reason, case when flow_scopes.flow_id = '' then 'flow_id is blank in flow_inventory.' end
        ) as flow_reason,
        row_scopes.reason as row_reason
    from flow_scopes
    inner join rule_inputs on flow_scopes.rule_id = rule_inputs.rule_id
    inner join flow_row_counts on flow_scopes.flow_id = flow_row_counts.flow_id
    cross join file_row_counts
    left join row_scopes on flow_scopes.rule_id = row_scopes.rule_id and flow_scopes.flow_id = row_scopes.flow_id
    left join error_reasons
        on
            flow_scopes.rule_id = error_reasons.rule_id and flow_scopes.flow_id = error_reasons.flow_id
            and error_reasons.row_id = 0
)

select
    rule_id,
    flow_id,
    possible_count > 0 and (
        absence_reason is not null or (row_count > 0 and (matching_count > 0 or flow_reason is not null))
    ) as is_applicable,
    row_count,
    case when coalesce(absence_reason, flow_reason) is null then invalid_count else row_count end as skipped,
    coalesce(absence_reason, flow_reason, row_reason) as reason
from checks
