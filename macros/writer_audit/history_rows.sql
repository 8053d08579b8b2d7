{# The `value` of a change for which the CRM kept none. A null `value` is a cleared field. #}
{% macro get_unrecorded_value() %}{{ return("'[not recorded]'") }}{% endmacro %}

{# The output columns, from the subquery `rows` if there is one. `expressions` replaces some of them. #}
{% macro select_history_columns(expressions, rows=none) -%}
    select
        {%- for column in [
            'destination_system', 'object', 'record_id', 'field', 'value', 'changed_at', 'source_type', 'source_id', 'user_id',
        ] %}
        {{ sync_contracts.cast_to_string(expressions.get(column, column if rows else 'null')) }} as {{ column }}{{ ',' if not loop.last }}
        {%- endfor %}
    {% if rows %}from ({{ rows }}) as history_rows{% endif %}
{%- endmacro %}

{#
    The rows of `table` with a column for each role. A retired row is dropped only if a current row
    has the same change: Fivetran retires every revision but a property's latest, and dlt retires the
    revisions that HubSpot no longer returns, so dropping them all would hide writers.
#}
{% macro select_history_rows(table, columns, markers) -%}
    {%- set rows -%}
        select
            {%- for role in [
                'destination_system', 'object', 'record_id', 'field', 'value', 'old_value', 'data_type', 'changed_at',
                'source_type', 'source_id', 'source_label', 'user_id',
            ] %}
            nullif({{ sync_contracts.cast_to_string(columns.get(role, 'null')) }}, '') as {{ role }},
            {%- endfor %}
            {{ sync_contracts.is_retired_row(markers) }} as is_retired
        from {{ table.relation }}
    {%- endset -%}
    {%- if markers.active_flag or markers.retired_at -%}
        select *
        from (
            select
                *,
                min(case when is_retired then 1 else 0 end) over (
                    partition by object, record_id, field, changed_at, source_type, source_id, user_id
                ) = 0 as has_current_row
            from ({{ rows }}) as table_rows
        ) as versions
        where not (is_retired and has_current_row)
    {%- else -%}
        {{ rows }}
    {%- endif -%}
{%- endmacro %}

{#
    A change to a lookup has one row of names and one of IDs, under Owner and not OwnerId. The row of
    names is dropped only where its row of IDs exists. Without DataType, such a pair identifies a lookup.
#}
{% macro select_salesforce_history(changes, has_old_value) -%}
    {%- set id_pattern = '^[0-9A-Za-z]{5}0[0-9A-Za-z]{9}([A-Z0-5]{3})?$' -%}
    {%- set is_rule = "lower(field) in ('ownerassignment', 'ownerescalated')" -%}
    {%- set rows -%}
        select *
        from (
            select
                *,
                max(case when has_id_row and (data_type is not null or id_flag = 0) then 1 else 0 end)
                    over (partition by field) = 1 as is_lookup
            from (
                select *, max(id_flag) over (partition by record_id, field, changed_at, user_id) = 1 as has_id_row
                from (
                    select
                        *,
                        case
                            when lower(data_type) = 'entityid' then 1
                            when data_type is null and {{ sync_contracts.matches_regex('coalesce(value, old_value)', id_pattern) }} then 1
                            else 0
                        end as id_flag
                    from ({{ changes }}) as changes
                ) as typed_rows
            ) as paired_rows
        ) as lookup_rows
        where id_flag = 1 or not has_id_row
    {%- endset -%}
    {%- set api_name -%}
        case
            {%- for history_name, name in sync_contracts.get_salesforce_history_names().items() %}
            when lower(field) = '{{ history_name }}' then '{{ name }}'
            {%- endfor %}
            when is_lookup and right(lower(field), 3) != '__c' and right(lower(field), 2) != 'id' then field || 'Id'
            else field
        end
    {%- endset -%}
    {#- Without OldValue, only DataType distinguishes a cleared field from one whose values are not kept. #}
    {%- set is_unrecorded = 'old_value is null' if has_old_value
        else "lower(data_type) in ('stringplusclob', 'htmlstringplusclob', 'multienum', 'encryptedtext')" -%}
    {{ sync_contracts.select_history_columns({
        'field': api_name,
        'value': 'case when value is null and ' ~ is_unrecorded ~ ' then ' ~ sync_contracts.get_unrecorded_value() ~ ' else value end',
        'source_type': 'case when ' ~ is_rule ~ " then 'ASSIGNMENT_RULE' else 'USER' end",
        'source_id': 'case when not ' ~ is_rule ~ ' then user_id end',
        'user_id': 'case when not ' ~ is_rule ~ ' then user_id end',
    }, rows) }}
{%- endmacro %}
