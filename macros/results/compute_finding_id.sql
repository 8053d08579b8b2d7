{# The hash excludes expected and actual values, so that a finding's ID is stable between runs. #}
{% macro compute_finding_id() -%}
    md5(concat_ws(
        chr(31), rule_id, code,
        coalesce(flow_id, ''), coalesce(subject, ''), coalesce(field, ''), coalesce(file, '')
    ))
{%- endmacro %}
