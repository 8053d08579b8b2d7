{#
    Returns the relation of the input `name`, or none. The default is the user's seed of that name. The var
    sync_contracts_inputs overrides it with a model, source_name.table_name, or false. A model matches by name
    only with the prefix `sync_`, because a host's `approvals` model may be unrelated.
#}
{% macro get_input_relation(name) %}
    {% set configured_input = sync_contracts.get_config_var('inputs').get(name) %}
    {% if configured_input is sameas false %}
        {{ return(none) }}
    {% elif configured_input and '.' in configured_input %}
        {{ return(source(configured_input.split('.')[0], configured_input.split('.')[1])) }}
    {% elif configured_input %}
        {{ return(ref(project_name, configured_input)) }}
    {% elif not execute %}
        {# An unqualified ref resolves to the user's node if it exists, and otherwise to the placeholder model. #}
        {{ return(ref(name)) }}
    {% endif %}
    {% set node = graph.nodes.get('seed.' ~ project_name ~ '.' ~ name)
        or (name.startswith('sync_') and graph.nodes.get('model.' ~ project_name ~ '.' ~ name)) %}
    {% if not node %}
        {{ return(none) }}
    {% endif %}
    {{ return(ref(name) if node.unique_id in model.depends_on.nodes else sync_contracts._get_unlinked_relation(node)) }}
{% endmacro %}

{#
    The DAG edge points to the placeholder model if the seed was added after a partial parse, and always under
    the Fusion parser, which searches the package first. `node` is still usable if it is a selected seed and
    the build has one thread, because it is then loaded first.
#}
{% macro _get_unlinked_relation(node) %}
    {% set is_loaded_first = node.resource_type == 'seed' and node.unique_id in selected_resources
        and (invocation_args_dict.get('threads') or target.threads) == 1 %}
    {% if sync_contracts.is_building() and not is_loaded_first %}
        {{ sync_contracts.raise_error(
            'dbt has not linked ' ~ node.original_file_path ~ ' to the package. Add `' ~ node.name ~ ': ' ~ node.name
            ~ '` to the var sync_contracts_inputs in dbt_project.yml.'
        ) }}
    {% endif %}
    {{ return(api.Relation.create(node.database, node.schema, node.alias)) }}
{% endmacro %}

{% macro has_input(name) %}
    {{ return(sync_contracts.get_input_relation(name) is not none) }}
{% endmacro %}
