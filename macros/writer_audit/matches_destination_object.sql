{# Returns a predicate that is true if a row of `history` has the destination system and object of `contract`. #}
{% macro matches_destination_object(history, contract) -%}
    {{ history }}.object = {{ sync_contracts.normalize_object_name(contract ~ '.destination_object') }}
    and position(coalesce({{ history }}.destination_system, '') in {{ contract }}.destination_system) > 0
{%- endmacro %}
