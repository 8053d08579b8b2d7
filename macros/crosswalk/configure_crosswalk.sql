{# Returns whether this run stores a crosswalk. A dbt project always does, and a command does if --crosswalk is set. #}
{% macro is_crosswalk_enabled() %}
    {{ return(not sync_contracts.get_config_var('parts') or 'crosswalk' in sync_contracts.get_config_var('inputs')) }}
{% endmacro %}

{#
    Sets and returns `pipeline.crosswalk`, if the inventory has every scope column of the flow:

    user_relation  the user-supplied crosswalk
    scope          SQL for each scope column's value, and `scope_condition` to select by them
    hashes_keys    whether its keys are stored as hashes
    results        the input with a load's results, or none
#}
{% macro configure_crosswalk(pipeline, results=none) %}
    {% if not sync_contracts.is_crosswalk_enabled() %}{{ return(none) }}{% endif %}
    {% set user_relation = ref('sync_contracts', 'stg_sync__crosswalk') %}
    {% if not pipeline %}{{ return(none) }}{% endif %}
    {% set scope, conditions = {}, [] %}
    {% for column, inventory_column in sync_contracts.get_crosswalk_scope_columns().items() %}
        {% if not pipeline.flow.get(inventory_column) %}{{ return(none) }}{% endif %}
        {% do scope.update({column: sync_contracts.quote_literal(pipeline.flow[inventory_column])}) %}
        {% do conditions.append(column ~ ' = ' ~ scope[column]) %}
    {% endfor %}
    {#- Keys stay hashed after a field stops being marked personal, or its tombstones would no longer match. #}
    {% set has_hashes = conditions | join(' and ') ~ ' and ' ~ sync_contracts.is_hashed_source_id('source_id') %}
    {% set hashes_keys = pipeline.hides_keys or sync_contracts.has_rows(user_relation, has_hashes) or sync_contracts.has_rows(sync_contracts.get_state_relation('crosswalk'), has_hashes) %}
    {% if hashes_keys %}{% do sync_contracts.require_durable_secret() %}{% endif %}
    {% do pipeline.update({'crosswalk': {
        'user_relation': user_relation, 'scope': scope, 'scope_condition': conditions | join(' and '), 'hashes_keys': hashes_keys,
        'results': results and sync_contracts._describe_load_results(pipeline, results),
    }}) %}
    {{ return(pipeline.crosswalk) }}
{% endmacro %}

{# Bulk API results have sf__Id and sf__Error, and Data Loader's have ID and ERROR. Those of a delete job have no key. #}
{% macro _describe_load_results(pipeline, relation) %}
    {% set key_names = [sync_contracts.get_key_field_name(pipeline), pipeline.destination.key.name, pipeline.expected.key.name] %}
    {% set table = sync_contracts.describe_input(relation, {'listed': pipeline.destination.listed}, key_names, is_key_required=false) %}
    {% for role in ('id', 'error') %}
        {% set expressions = [] %}
        {% for name in ('sf__' ~ role, role) if name in table.columns %}
            {% do expressions.append(sync_contracts.trim_to_null(sync_contracts.cast_column_to_string(sync_contracts.get_table_column(table, name)))) %}
        {% endfor %}
        {% do table.update({role: expressions and 'coalesce(' ~ expressions | join(', ') ~ ', null)'}) %}
    {% endfor %}
    {% if not (table.id or table.error) %}
        {{ sync_contracts.raise_error(table.label ~ " has no column sf__Id, sf__Error or id. Pass the results that the load job returned.") }}
    {% endif %}
    {% set field_names = table.columns | reject('in', sync_contracts._get_outcome_column_names()) | list %}
    {% if field_names and not table.key %}{% do sync_contracts.require_input_column(table, key_names[0], 'the key') %}{% endif %}
    {{ return(table) }}
{% endmacro %}

{# Returns the columns that a loader adds to its results. Any other column is a field of the upload. #}
{% macro _get_outcome_column_names() %}
    {{ return(['id', 'error', 'sf__id', 'sf__error', 'sf__created', 'status', 'success']) }}
{% endmacro %}

{# Returns the API name of the key's field: the inventory's match_key, unless the export's key column is another field. #}
{% macro get_key_field_name(pipeline) %}
    {% set match_key, key = pipeline.flow.match_key_as_written, pipeline.destination.key %}
    {% set is_declared = match_key and (sync_contracts.find_input_column(pipeline.destination, match_key) == key or pipeline.get('is_key_a_label')) %}
    {{ return(match_key if is_declared else sync_contracts.strip_property_prefix(key.header)) }}
{% endmacro %}

{# SQL for `key` as this flow's crosswalk stores it. #}
{% macro render_link_key(pipeline, key) %}
    {{ return(sync_contracts.hash_source_id(key, pipeline.secret) if pipeline.crosswalk.hashes_keys else key) }}
{% endmacro %}

{# SQL that is true for an ID of Stripe's test mode, such as cs_test_a1. #}
{% macro is_test_id(id) -%}
    case when position('_test_' in {{ id }}) > 0 then {{ sync_contracts.matches_regex(id, '^[a-z]{2,8}_test_') }} else false end
{%- endmacro %}

{# Returns the name of the user's crosswalk in messages. #}
{% macro get_crosswalk_label() %}
    {% set relation = sync_contracts.get_input_relation('crosswalk') %}
    {{ return(sync_contracts.get_relation_label(relation) if relation is not none else '') }}
{% endmacro %}
