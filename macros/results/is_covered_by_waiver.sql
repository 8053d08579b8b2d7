{#
    Returns the join condition for waivers with a subject if `has_subject`, otherwise for those without.
    Callers join once for each value, because a combined condition has no equality on subject and needs a
    nested loop. Record keys are compared case-sensitively, and flow and field names case-insensitively.
#}
{% macro is_covered_by_waiver(waiver, finding, has_subject) -%}
    {{ waiver }}.rule_id = {{ finding }}.rule_id
    and ({{ waiver }}.flow_id is null or {{ waiver }}.flow_id = lower({{ finding }}.flow_id))
    and ({{ waiver }}.field is null or {{ waiver }}.field = lower({{ finding }}.field))
    {%- if has_subject %}
    and lower({{ waiver }}.subject) = lower({{ finding }}.subject)
    and ({{ waiver }}.subject = {{ finding }}.subject or not {{ waiver }}.subject_is_key)
    {%- else %}
    and {{ waiver }}.subject is null
    {%- endif %}
{%- endmacro %}

{% macro build_waiver_key(waiver) -%}
    concat_ws(
        chr(31), {{ waiver }}.rule_id,
        coalesce({{ waiver }}.flow_id, ''), coalesce({{ waiver }}.subject, ''), coalesce({{ waiver }}.field, '')
    )
{%- endmacro %}
