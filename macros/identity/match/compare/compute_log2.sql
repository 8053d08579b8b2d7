{% macro compute_log2(number) -%}
    (ln(cast({{ number }} as {{ sync_contracts.get_float_type() }})) * 1.442695)
{%- endmacro %}
