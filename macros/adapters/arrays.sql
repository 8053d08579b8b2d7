{# Returns a text array of the SQL expressions in `items`. #}
{% macro build_array(items) %}{{ return(adapter.dispatch('build_array', 'sync_contracts')(items | join(', '))) }}{% endmacro %}
{% macro default__build_array(items) %}array[{{ items }}]{% endmacro %}
{% macro spark__build_array(items) %}array({{ items }}){% endmacro %}

{# Returns the element of `array` at the 1-based `index`, or null for a null index. #}
{% macro get_array_item(array, index) %}{{ return(adapter.dispatch('get_array_item', 'sync_contracts')(array, index)) }}{% endmacro %}
{% macro default__get_array_item(array, index) %}{{ array }}[{{ index }}]{% endmacro %}
{% macro spark__get_array_item(array, index) %}element_at({{ array }}, {{ index }}){% endmacro %}

{#
    Returns the semicolon-separated list `value` with its members trimmed, deduplicated and sorted, and blanks removed.
    `member_sql` maps each `_member` to its replacement, or to null to drop it.
#}
{% macro normalize_members(value, member_sql='_member') %}
    {{ return(adapter.dispatch('normalize_members', 'sync_contracts')(value, sync_contracts.trim_text('_part'), member_sql)) }}
{% endmacro %}

{% macro default__normalize_members(value, trimmed_part, member_sql) -%}
    coalesce((
        select {{ sync_contracts.aggregate_strings(member_sql, ';') }}
        from (select {{ trimmed_part }} as _member from unnest(string_to_array({{ value }}, ';')) as _part) as members
        where _member != ''
    ), '')
{%- endmacro %}

{% macro duckdb__normalize_members(value, trimmed_part, member_sql) -%}
    coalesce(list_aggregate(list_sort(list_distinct(list_transform(
        list_transform(string_split({{ value }}, ';'), lambda _part: {{ trimmed_part }}),
        lambda _member: case when _member != '' then {{ member_sql }} end
    ))), 'string_agg', ';'), '')
{%- endmacro %}

{% macro spark__normalize_members(value, trimmed_part, member_sql) -%}
    coalesce(array_join(array_sort(array_distinct(transform(
        transform(split({{ value }}, ';'), _part -> {{ trimmed_part }}),
        _member -> case when _member != '' then {{ member_sql }} end
    ))), ';'), '')
{%- endmacro %}

{# Whether two semicolon-separated lists have identical members in any order. Faster than normalize_members. #}
{% macro has_same_members(left, right) %}{{ return(adapter.dispatch('has_same_members', 'sync_contracts')(left, right)) }}{% endmacro %}

{% macro default__has_same_members(left, right) -%}
    (string_to_array({{ left }}, ';') @> string_to_array({{ right }}, ';')
    and string_to_array({{ left }}, ';') <@ string_to_array({{ right }}, ';'))
{%- endmacro %}

{% macro spark__has_same_members(left, right) -%}
    (array_sort(split({{ left }}, ';')) = array_sort(split({{ right }}, ';')))
{%- endmacro %}
