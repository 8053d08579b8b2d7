{#
    Selects a CRM table from any loader, as trimmed strings. Returns no rows if `name` is none.

    columns         maps each output column to its candidate field names, in order of preference
    required        the output columns that the table must have
    key_columns     the output columns that identify a record. Only the newest version is kept. Tied versions
                    that differ are all kept, so that IR03 reports them. Rows with a null first key are all kept
    keeps_retired   true for a history table, in which a retired row is an earlier value

    Adds is_deleted, modified_at, loaded_at, survivor_id, converted_id and merged_ids from the table's marker columns.
#}
{% macro select_loaded_rows(name, columns, required=[], key_columns=[], keeps_retired=false) -%}
    {%- set table = sync_contracts.describe_table(sync_contracts.get_identity_relation(name)) if name else none -%}
    {%- set is_readable = table and table.columns -%}
    {%- set markers = sync_contracts.find_marker_columns(table) if is_readable else {} -%}
    {%- set values = {} -%}
    {%- for alias, field_names in columns.items() -%}
        {%- set column = sync_contracts._find_first_column(table, field_names, alias in required) if is_readable else none -%}
        {#- A lifecycle row's key hashes its timestamp string, so an instant column must keep the engine's default string format. #}
        {%- do values.update({alias: sync_contracts.trim_to_null(
            column.sql if column and column.family == 'instant' else sync_contracts.cast_column_to_string(column)
        )}) -%}
    {%- endfor -%}
    {%- do values.update(sync_contracts._get_marker_values(markers)) -%}
    {%- set quoted_names = [] -%}
    {%- for alias in values %}{% do quoted_names.append(sync_contracts.quote_identifier(alias)) %}{% endfor -%}
    {%- set key_values = [] -%}
    {%- for alias in key_columns %}{% do key_values.append(values[alias]) %}{% endfor -%}
    {%- set date_order = sync_contracts.quote_literal(sync_contracts.get_config_var('identity_date_order')) -%}
    {%- set version_order = sync_contracts.get_version_order(markers, date_order) if is_readable and key_columns else [] -%}
    {%- set crm_time_count = markers.modified_at | length if version_order else 0 -%}
    {%- set partition_clause = 'partition by ' ~ key_columns | join(', ') -%}

    {%- set loaded_rows -%}
        select * from (
            select
                {%- for alias, value in values.items() %}
                {{ value }} as {{ sync_contracts.quote_identifier(alias) }},
                {%- endfor %}
                {#- Parsing timestamps is slow, so sort keys are computed only for records with several versions. #}
                {%- for expression in version_order %}
                case when count(*) over (partition by {{ key_values | join(', ') }}) > 1 then {{ expression }} end as version_{{ loop.index }},
                {%- endfor %}
                {{ sync_contracts.is_deleted_row(markers) if is_readable else 'false' }} as is_deleted
            {% if is_readable %}from {{ table.relation }}{% endif %}
            {% if is_readable and not keeps_retired %}where not {{ sync_contracts.is_retired_row(markers) }}{% endif %}
            {{ sync_contracts.render_optimization_fence() }}
        ) as loaded_rows
        where coalesce({{ quoted_names | join(', ') }}) is not null
    {%- endset -%}

    {%- if not version_order -%}
        {{ loaded_rows }}
    {%- else -%}
        select distinct {{ quoted_names | join(', ') }}, is_deleted
        from (
            select
                *,
                rank() over (
                    {{ partition_clause }} order by
                    {%- for _ in version_order %}
                    {{ 'sort_time_' if loop.index <= crm_time_count else 'version_' }}{{ loop.index }} desc nulls last{{ ',' if not loop.last }}
                    {%- endfor %}
                ) as version_rank
            from (
                select
                    *
                    {#- A loader's deletion row can have a null CRM timestamp. It takes the record's maximum, so the loader's order breaks the tie. #}
                    {%- for index in range(1, crm_time_count + 1) %},
                    coalesce(version_{{ index }}, case when is_deleted then max(version_{{ index }}) over ({{ partition_clause }}) end) as sort_time_{{ index }}
                    {%- endfor %}
                from ({{ loaded_rows }}) as versions
            ) as dated_versions
        ) as ranked_versions
        where
            version_rank = 1 or {{ key_columns[0] }} is null
            {#- A version with an invalid modified_at may be the newest, so it is kept for IR02 to report. #}
            {%- if crm_time_count %}
            or (modified_at is not null{% for index in range(1, crm_time_count + 1) %} and version_{{ index }} is null{% endfor %})
            {%- endif %}
    {%- endif -%}
{%- endmacro %}

{% macro _find_first_column(table, field_names, is_required) %}
    {% for field_name in field_names %}
        {% set column = sync_contracts.find_column(table, field_name) %}
        {% if column %}{{ return(column) }}{% endif %}
    {% endfor %}
    {% if is_required %}
        {{ sync_contracts.raise_error(
            table.label ~ ' has no column ' ~ field_names | join(' or ') ~ '. Add it, or correct sync_contracts_identity_sources.'
        ) }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}

{# Maps each marker output column to SQL. loaded_at prefers the last listed column, which increases with every load. #}
{% macro _get_marker_values(markers) %}
    {% set expressions_by_role = {} %}
    {% for role in ('modified_at', 'loaded_at', 'merged_ids') %}
        {% do expressions_by_role.update({role: [sync_contracts.cast_to_string('null')]}) %}
        {% for column in markers.get(role, []) %}
            {% do expressions_by_role[role].append(sync_contracts.trim_to_null(sync_contracts.cast_column_to_string(column))) %}
        {% endfor %}
    {% endfor %}
    {{ return({
        'modified_at': 'coalesce(' ~ expressions_by_role.modified_at | join(', ') ~ ')',
        'loaded_at': 'coalesce(' ~ expressions_by_role.loaded_at | reverse | join(', ') ~ ')',
        'merged_ids': "nullif(concat_ws(';', " ~ expressions_by_role.merged_ids | join(', ') ~ "), '')",
        'survivor_id': sync_contracts.parse_reference_column(markers.get('survivor_id', [])),
        'converted_id': sync_contracts.parse_reference_column(markers.get('converted_id', [])),
    }) }}
{% endmacro %}
