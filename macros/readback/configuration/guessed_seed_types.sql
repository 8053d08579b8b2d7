{# dbt infers a seed's column types, so two seeds that both lost their leading zeros or their offsets would compare as equal. #}
{% macro check_guessed_seed_types(pipeline) %}
    {% for name in ('expected', 'destination', 'absent') if pipeline[name] and sync_contracts.get_seed_node(pipeline[name].relation) %}
        {% set table = pipeline[name] %}
        {% if sync_contracts.has_guessed_type(table.relation, table.key) %}
            {% do sync_contracts.add_unchecked(pipeline.unchecked, 'R8', sync_contracts.format_guessed_type_error(table.relation, table.key)) %}
        {% endif %}
        {% for field in pipeline.fields if pipeline.contract.has_map and field.get(name) and field.type not in (none, 'boolean') %}
            {% set column = field[name] %}
            {% if not field.format_kind %}
                {% set lossy_pattern = '.' %}
            {% elif field.format_kind == 'date_order' and column.dtype.startswith('timestamp') %}
                {% set is_utc = field.zone.name == 'UTC' and not field.zone.offset_seconds %}
                {% set lossy_pattern = ':[0-9.]+ ?' ~ ('[-+][0-9:]*[1-9]' if is_utc else '[-+ZU]') %}
            {% endif %}
            {% if lossy_pattern and sync_contracts.has_guessed_type(table.relation, column, lossy_pattern) %}
                {% do sync_contracts.add_unchecked(pipeline.unchecked, 'R4', sync_contracts.format_guessed_type_error(table.relation, column), field.name, is_partial=true) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
{% endmacro %}
