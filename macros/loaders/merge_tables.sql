{#
    Returns a table of merges as {relation, survivor_id, merged_id}, with SQL for both IDs. In Fivetran's,
    deal_id or canonical_vid is the survivor. Pipedrive sends an event for each of the two records.
#}
{% macro describe_merge_table(relation) %}
    {% set columns = {} %}
    {% for name, column in sync_contracts.get_columns(relation).items() %}
        {% do columns.update({name: sync_contracts.cast_column_to_string(sync_contracts.describe_column(column))}) %}
    {% endfor %}
    {% set name_pairs = [('canonical_vid', 'vid_to_merge')] %}
    {% for name in columns %}{% do name_pairs.append((name, 'merged_' ~ name)) %}{% endfor %}
    {% for survivor_name, merged_name in name_pairs if survivor_name in columns and merged_name in columns %}
        {{ return({'relation': relation, 'survivor_id': columns[survivor_name], 'merged_id': columns[merged_name]}) }}
    {% endfor %}
    {% for id in ('entity_id', 'id') if id in columns and ('merged_to_id' in columns or 'merged_from_id' in columns) %}
        {% set table = {'relation': relation} %}
        {% for role, name in {'survivor_id': 'merged_to_id', 'merged_id': 'merged_from_id'}.items() %}
            {% do table.update({role: 'coalesce(' ~ sync_contracts.trim_to_null(columns.get(name, 'null')) ~ ', ' ~ sync_contracts.trim_to_null(columns[id]) ~ ')'}) %}
        {% endfor %}
        {{ return(table) }}
    {% endfor %}
    {{ sync_contracts.raise_error(sync_contracts.get_relation_label(relation) ~ ' has no survivor_name and merged_name ID columns. Add a pair such as deal_id and merged_deal_id.') }}
{% endmacro %}
