{# The pre-hook of the first model that reads the crosswalk. It creates the state table, or migrates it to the current format. #}
{% macro prepare_crosswalk_state() %}
    {% if not execute %}{{ return('') }}{% endif %}
    {% set relation, columns = sync_contracts.get_state_relation('crosswalk'), sync_contracts.get_crosswalk_columns() %}
    {% set version = sync_contracts.get_crosswalk_format_version() %}
    {% do run_query(sync_contracts.create_state_table('crosswalk', columns)) %}
    {% if sync_contracts.has_rows(relation, 'format_version > ' ~ version) %}
        {{ sync_contracts.raise_error('sync_store__crosswalk was written by a later release: its format_version is above ' ~ version ~ '. Upgrade the package.') }}
    {% endif %}
    {% set existing_names = adapter.get_columns_in_relation(relation) | map(attribute='name') | map('lower') | list %}
    {% for name, type in columns.items() if name not in existing_names %}
        {% do run_query('alter table ' ~ relation ~ ' add column ' ~ name ~ ' ' ~ type) %}
    {% endfor %}
    {% do sync_contracts.raise_if_secret_differs(relation, 'sync_store__crosswalk') %}
    {% set marked_rows = sync_contracts._select_rows_to_hash(relation) %}
    {% if sync_contracts.has_rows('(' ~ marked_rows ~ ')', 'needs_hashing or format_version < ' ~ version) %}
        {% for statement in sync_contracts.rewrite_table(relation, sync_contracts._select_migrated_rows(marked_rows, columns, version)) %}{% do run_query(statement) %}{% endfor %}
    {% endif %}
    {{ return('') }}
{% endmacro %}

{#
    The state table with `needs_hashing`, which is true for format 1's unsalted MD5, and for a plain key
    that was stored before its field was marked personal.
#}
{% macro _select_rows_to_hash(relation) -%}
    {%- set scope = sync_contracts.get_crosswalk_scope_columns() -%}
    select
        links.*,
        coalesce(
            not {{ sync_contracts.is_hashed_source_id('links.source_id', 'hash') }}
            and coalesce(personal_fields.destination_field, hashed_scopes.match_key) is not null,
            false
        ) as needs_hashing
    from {{ relation }} as links
    left join (select distinct destination_field from {{ ref('sync_contracts', 'stg_sync__fields') }} where pii) as personal_fields
        on links.match_key = personal_fields.destination_field
    left join (
        select distinct {{ scope | join(', ') }} from {{ relation }} where {{ sync_contracts.is_hashed_source_id('source_id') }}
        union
        select {{ scope.values() | join(', ') }} from ({{ sync_contracts.select_distinct_flows() }}) as flows where {{ sync_contracts._has_personal_model_key() }}
    ) as hashed_scopes
        on {% for column in scope %}links.{{ column }} = hashed_scopes.{{ column }}{{ ' and ' if not loop.last }}{% endfor %}
{%- endmacro %}

{# Returns the key options of a read-back or plan, for its `meta`. The migration runs before that model, so it reads them from the graph. #}
{% macro describe_model_key(key, options) %}
    {{ return({'columns': [key, options.get('dest_key')] | select('string') | list, 'is_email': true if options.get('email_keys') else false}) }}
{% endmacro %}

{# SQL that is true for a row of `flows` if a model of that flow has personal keys, whether or not its key column is named like match_key. #}
{% macro _has_personal_model_key() -%}
    false
    {%- for node in graph.nodes.values() if node.resource_type == 'model' and node.config.meta.get('sync_contracts_flow') and node.config.meta.get('sync_contracts_key') %}
    {%- set model_key, names = node.config.meta.sync_contracts_key, [] %}
    {%- for name in model_key.columns %}{% do names.append(sync_contracts.normalize_column_name(name)) %}{% endfor %}
    or (flows.flow_id = {{ sync_contracts.quote_literal(node.config.meta.sync_contracts_flow | trim | lower) }} and ({{ model_key.is_email | lower }} or exists (
        select 1 from {{ ref('sync_contracts', 'stg_sync__fields') }}
        where pii and (
            {%- for column in ('destination_field', 'export_header') %}
            {{ 'or' if not loop.first }} {{ sync_contracts.is_one_of('replace(replace(lower(' ~ column ~ "), '_', ''), ' ', '')", names) }}
            {%- endfor %}
        )
    )))
    {%- endfor %}
{%- endmacro %}

{% macro _select_migrated_rows(marked_rows, columns, version) -%}
    {%- set secret = sync_contracts.get_hash_secret(is_dependency=false) -%}
    {%- set migrated = {
        'format_version': version,
        'source_id': 'case when needs_hashing then ' ~ sync_contracts.hash_source_id('source_id', secret) ~ ' else source_id end',
        'secret_fingerprint': 'case when needs_hashing then ' ~ sync_contracts.compute_secret_fingerprint(secret) ~ ' else secret_fingerprint end',
    } -%}
    select {% for name in columns %}{{ migrated.get(name, name) }} as {{ name }}{{ ', ' if not loop.last }}{% endfor %}
    from ({{ marked_rows }}) as marked_rows
{%- endmacro %}
