{# A select of each action that a flow has approvals for, with the max_count of those that are valid today. #}
{% macro select_approvals(flow_id) -%}
    {%- set columns = ['flow_id', 'action', 'max_count', 'approver', 'expires_on'] -%}
    {%- set rows = sync_contracts.read_input('approvals', columns, required=columns) -%}
    {%- set count_digits = sync_contracts.regex_replace('max_count', '[.,]0{1,2}$|[^0-9]', '') -%}
    {%- set action -%}
        case
            when {{ sync_contracts.matches_regex('lower(action)', '^(remov|delete|archive|exit_audience|clear_fields)') }} then 'remove'
            else {{ sync_contracts.regex_replace('lower(action)', 's$', '') }}
        end
    {%- endset -%}
    select
        {{ action }} as action,
        {%- if sync_contracts.has_input('approvals') %}
        max(case
            when {{ sync_contracts.matches_regex('max_count', "^([0-9]{1,15}|[0-9]{1,3}([,. '\u00a0][0-9]{3}){1,4})([.,]0{1,2})?$") }}
                and {{ sync_contracts.nullif_null_word('approver') }} is not null
                and {{ sync_contracts.parse_date('expires_on') }} >= cast({{ sync_contracts.get_current_timestamp() }} as date)
                then cast({{ count_digits }} as bigint)
        end) as max_count
        {%- else %}
        cast(null as bigint) as max_count
        {%- endif %}
    from ({{ rows }}) as approvals
    where lower(flow_id) = {{ sync_contracts.quote_literal(flow_id | trim | lower) }}
    group by 1
{%- endmacro %}
