{# The valid values of `decision`, in order of precedence between decisions with the same `decided_at`. #}
{% macro get_decision_types() %}
    {{ return(['erase', 'reject', 'unmerge', 'undo', 'new', 'accept']) }}
{% endmacro %}
