{#
    Returns a predicate that is true if EQ01 measures the age of `finding`: a FAIL, or a record that awaits
    manual action. Other warnings are advisory, and may stay open indefinitely.
#}
{% macro is_exception(finding) -%}
    (
        {{ finding }}.rule_id != 'EQ01'
        and (
            {{ finding }}.severity = 'FAIL' or {{ finding }}.rule_id = 'WP01'
            or {{ finding }}.code in ('BLANK_FLAGGED', 'UNKNOWN_ENUM')
        )
    )
{%- endmacro %}
