{#
    A call block that binds `name` to `value`, evaluated once. Without it, each step of a parser would inline the
    previous expression several times.
#}
{% macro let(name, value) %}
    {{ return(adapter.dispatch('let', 'sync_contracts')(name, value, caller().split('\n') | map('trim') | select | join('\n'))) }}
{% endmacro %}

{% macro default__let(name, value, body) -%}
    (select {{ body }} from (select {{ value }} as {{ name }} offset 0) as with_{{ name }})
{%- endmacro %}

{% macro duckdb__let(name, value, body) -%}
    list_transform([{{ value }}], lambda {{ name }}: {{ body }})[1]
{%- endmacro %}

{% macro spark__let(name, value, body) -%}
    transform(array({{ value }}), {{ name }} -> {{ body }})[0]
{%- endmacro %}
