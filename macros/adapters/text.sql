{# Trims spaces, tabs, line breaks and no-break spaces. The built-in trim functions differ between engines. #}
{% macro trim_text(value) %}
    {% set spaces = "' ' || chr(9) || chr(10) || chr(13) || chr(160)" %}
    {{ return(adapter.dispatch('trim_text', 'sync_contracts')(value, spaces)) }}
{% endmacro %}

{% macro default__trim_text(value, spaces) %}btrim({{ value }}, {{ spaces }}){% endmacro %}

{# DuckDB rebuilds the character set for each row, so a column is trimmed only if it starts or ends outside printable ASCII. #}
{% macro duckdb__trim_text(value, spaces) -%}
    {%- if modules.re.fullmatch('(cast\\()?[\\w".]+( as \\w+\\))?', value | trim) -%}
        case when {{ sync_contracts.starts_in_range(value, '!', '~') }} and ({{ value }})[-1] between '!' and '~' then {{ value }} else trim({{ value }}, {{ spaces }}) end
    {%- else -%}
        trim({{ value }}, {{ spaces }})
    {%- endif -%}
{%- endmacro %}

{# Text that sorts and compares by code point, whatever the database's locale. #}
{% macro collate_binary(value) %}{{ return(adapter.dispatch('collate_binary', 'sync_contracts')(value)) }}{% endmacro %}
{% macro default__collate_binary(value) %}{{ value }}{% endmacro %}
{% macro postgres__collate_binary(value) %}({{ value }}) collate "C"{% endmacro %}

{# An aggregate: the distinct values, sorted and joined. #}
{% macro aggregate_strings(value, separator=', ') %}
    {{ return(adapter.dispatch('aggregate_strings', 'sync_contracts')(value, sync_contracts.quote_literal(separator))) }}
{% endmacro %}

{% macro default__aggregate_strings(value, separator) -%}
    {%- set ordered = sync_contracts.collate_binary(value) -%}
    string_agg(distinct {{ ordered }}, {{ separator }} order by {{ ordered }})
{%- endmacro %}

{% macro spark__aggregate_strings(value, separator) -%}
    nullif(array_join(array_sort(collect_set({{ value }})), {{ separator }}), '')
{%- endmacro %}

{# A select-list item that returns one row for each part of `value` between occurrences of `separator`. #}
{% macro split_to_rows(value, separator) %}
    {{ return(adapter.dispatch('split_to_rows', 'sync_contracts')(value, separator)) }}
{% endmacro %}

{% macro default__split_to_rows(value, separator) -%}
    unnest(string_to_array({{ value }}, {{ sync_contracts.quote_literal(separator) }}))
{%- endmacro %}

{% macro spark__split_to_rows(value, separator) -%}
    explode(split({{ value }}, {{ sync_contracts.quote_literal('\\Q' ~ separator ~ '\\E') }}))
{%- endmacro %}
