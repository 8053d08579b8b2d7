{#
    SQL for the 18-character form of a Salesforce ID, from its 15-character form or its 18-character form
    in any letter case. The result is null for any other `value`, and for an inconsistent checksum suffix.
#}
{% macro salesforce_id_18(value) -%}
    {%- set alphabet = "'ABCDEFGHIJKLMNOPQRSTUVWXYZ012345'" -%}
    {%- call sync_contracts.let('_id', value) -%}
        case
            when {{ sync_contracts.matches_regex('_id', '^[0-9A-Za-z]{15}$') }} then _id
                {%- for chunk_index in range(3) %}
                || substr({{ alphabet }}, 1
                    {%- for bit_index in range(5) %}
                    + case when ascii(substr(_id, {{ 5 * chunk_index + bit_index + 1 }}, 1)) between 65 and 90 then {{ 2 ** bit_index }} else 0 end
                    {%- endfor %}, 1)
                {%- endfor %}
            when {{ sync_contracts.matches_regex('_id', '^[0-9A-Za-z]{15}[0-5A-Za-z]{3}$') }} then
                {#- If the suffix marks a digit as upper case, the concatenation is null. #}
                {%- for chunk_index in range(3) %}
                {% call sync_contracts.let('_bits', 'position(upper(substr(_id, ' ~ (16 + chunk_index) ~ ', 1)) in ' ~ alphabet ~ ') - 1') -%}
                    {%- for bit_index in range(5) %}
                    {%- set character = 'substr(_id, ' ~ (5 * chunk_index + bit_index + 1) ~ ', 1)' %}
                    case when _bits & {{ 2 ** bit_index }} = 0 then lower({{ character }})
                        when ascii({{ character }}) > 57 then upper({{ character }}) end{{ ' ||' if not loop.last }}
                    {%- endfor %}
                {%- endcall %} ||
                {%- endfor %} upper(right(_id, 3))
        end
    {%- endcall -%}
{%- endmacro %}
