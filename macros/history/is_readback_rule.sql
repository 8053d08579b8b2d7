{# Returns a predicate that is true if only a read-back checks `rule_id`. Write plans also check R10 and R11. #}
{% macro is_readback_rule(rule_id) -%}
    {{ rule_id }} in ('R1', 'R2', 'R3', 'R4', 'R5', 'R6', 'R7', 'R8', 'R9')
{%- endmacro %}
