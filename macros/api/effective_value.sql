{#
    The override while it is active, else the calculated value. The arguments are SQL. An override
    is active through its last day in UTC; one with no expiry stays active.
#}
{% macro effective_value(calculated, override, expires_on) -%}
    {%- set expiry = sync_contracts.trim_to_null(expires_on) -%}
    case
        when {{ sync_contracts.trim_to_null(override) }} is null then {{ calculated }}
        when {{ expiry }} is null then {{ override }}
        when {{ sync_contracts.parse_date(expiry) }} >= cast({{ sync_contracts.get_current_timestamp() }} as date) then {{ override }}
        else {{ calculated }}
    end
{%- endmacro %}
