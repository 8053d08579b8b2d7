{# A pre-hook for a model whose hooks modify its inputs. As a view, its rows would change when the hooks run. #}
{% macro require_table_materialization() %}
    {%- if execute and not sync_contracts.is_table(model) -%}
        {{ sync_contracts.raise_materialization_error(model, 'table') }}
    {%- endif -%}
{% endmacro %}
