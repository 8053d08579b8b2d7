{#
    Renders the placeholder model of an optional input, because a ref to a missing node is a parse error.
    Placeholders are disabled in the example project, which defines every input.
#}
{% macro render_placeholder_model() %}
    {{- config(enabled=not sync_contracts.is_example_project(), alias='sync_stand_in__' ~ model.name) -}}
    select 1 as absent
{% endmacro %}
