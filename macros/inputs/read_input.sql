{# Selects `columns` of the input `name` as trimmed text. Returns no rows if the input does not exist. #}
{% macro read_input(name, columns, required=[], ids=[]) %}
    {{- sync_contracts.read_relation(sync_contracts.get_input_relation(name), columns, required, ids) -}}
{% endmacro %}

{#
    Selects `columns` of `relation`. Blank cells and missing columns are null, and empty rows are dropped.
    Raises if a column in `required` is missing, or if type inference may have changed a column in `ids`.
#}
{% macro read_relation(relation, columns, required=[], ids=[]) %}
    {%- set actual_columns = sync_contracts.get_columns(relation) if relation is not none else {} -%}
    {%- if actual_columns %}{% do sync_contracts._require_columns(relation, actual_columns, required) %}{% endif -%}
    {%- for name in columns if name not in actual_columns -%}
        {%- do sync_contracts.raise_if_header_repeated(relation, actual_columns, name) -%}
    {%- endfor -%}
    {%- for name in ids if name in actual_columns -%}
        {%- do sync_contracts.raise_if_type_guessed(relation, sync_contracts.describe_column(actual_columns[name])) -%}
    {%- endfor -%}
    select * from (
        select
            {%- for column in columns %}
            {{ sync_contracts.trim_to_null(sync_contracts.quote_identifier(actual_columns[column].name)) if column in actual_columns else sync_contracts.cast_to_string('null') }}
                as {{ sync_contracts.quote_identifier(column) }}{{ ',' if not loop.last }}
            {%- endfor %}
        {% if actual_columns %}from {{ relation }}{% endif %}
    ) as cells
    where coalesce(
        {%- for column in columns %}{{ sync_contracts.quote_identifier(column) }}, {% endfor -%}
        null) is not null
{% endmacro %}

{# `load` and `tidy` add a suffix to a duplicate header, so the column `name` would otherwise appear missing. #}
{% macro raise_if_header_repeated(relation, columns, name) %}
    {% if name ~ '__repeat_1' in columns %}
        {{ sync_contracts.raise_error(
            sync_contracts.get_relation_label(relation) ~ ' had the header ' ~ name ~ ' more than once, and that column is used. '
            ~ 'Rename the correct one of ' ~ name ~ '__repeat_1, ' ~ name ~ '__repeat_2, ... to ' ~ name ~ '.'
        ) }}
    {% endif %}
{% endmacro %}

{% macro _require_columns(relation, actual_columns, required) %}
    {% set missing_columns = required | reject('in', actual_columns) | list %}
    {% if not missing_columns %}{{ return(none) }}{% endif %}
    {% set label = sync_contracts.get_relation_label(relation) %}
    {% set header = actual_columns.values() | map(attribute='name') | join(',') %}
    {% set tidy_hint = ' Rewrite it with `sync-contracts tidy ' ~ label ~ '`.' if label.endswith('.csv') else '' %}
    {% if missing_columns | length > 8 and (missing_columns | length < required | length or not tidy_hint) %}
        {{ sync_contracts.raise_error(
            label ~ ' has no column ' ~ missing_columns[:8] | join(', ') ~ ', and lacks ' ~ (missing_columns | length - 8)
            ~ ' more. Check the file path. `sync-contracts init` writes a template with every column.'
        ) }}
    {% elif missing_columns | length < required | length or not tidy_hint %}
        {{ sync_contracts.raise_error(label ~ ' has no column ' ~ missing_columns | join(', ') ~ '. Add it, or rename the equivalent column.') }}
    {% elif ';' in header or '\t' in header %}
        {{ sync_contracts.raise_error(label ~ ' is separated by ' ~ ('semicolons' if ';' in header else 'tabs') ~ ', and dbt reads commas.' ~ tidy_hint) }}
    {% else %}
        {{ sync_contracts.raise_error(label ~ ' does not start with its header (' ~ required[:3] | join(', ') ~ '): is there a title row above it?' ~ tidy_hint) }}
    {% endif %}
{% endmacro %}
