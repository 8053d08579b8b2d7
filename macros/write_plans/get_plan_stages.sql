{# Each stage's file in stages/ describes its output columns. #}
{% macro get_plan_stages() %}
    {{ return([
        {'name': 'planned_cells'},
        {'name': 'planned_keys'},
        {'name': 'similar_keys'},
        {'name': 'key_actions'},
        {'name': 'held_actions'},
        {'name': 'released_actions', 'is_streamed': true},
        {'name': 'plan_rows', 'is_streamed': true},
        {'name': 'resolved_rows', 'is_streamed': true},
    ]) }}
{% endmacro %}
