{# SQL for `column` (from describe_column) as a JSON object. It is null for any other value, and never raises. #}
{% macro try_parse_json_object(column) %}{{ return(adapter.dispatch('try_parse_json_object', 'sync_contracts')(column)) }}{% endmacro %}

{% macro duckdb__try_parse_json_object(column) -%}
    {%- set text = sync_contracts.cast_to_string('to_json(' ~ column.sql ~ ')' if column.dtype.startswith(('struct', 'map')) else column.sql) -%}
    case when json_valid({{ text }}) and {{ sync_contracts.matches_regex(text, '^\\s*[{]') }} then {{ text }} end
{%- endmacro %}

{# Postgres 15 has no JSON cast that returns null, so text is validated by reducing it to one token. #}
{% macro postgres__try_parse_json_object(column) -%}
    {%- if column.dtype in ('json', 'jsonb') -%}
        case when jsonb_typeof(cast({{ column.sql }} as jsonb)) = 'object' then cast({{ column.sql }} as jsonb) end
    {%- else -%}
        {%- set text, hex = sync_contracts.cast_to_string(column.sql), '[0-9a-fA-F]' -%}
        {%- set unicode = '[dD][89abAB]' ~ hex ~ '{2}\\\\u[dD][c-fC-F]' ~ hex ~ '{2}|(?!0000|[dD][89a-fA-F])' ~ hex ~ '{4}' -%}
        {%- set state = namespace(tokens='translate(' ~ text ~ ", '§¤', 'xx')") -%}
        {%- for pattern, token in [
            ('"(?:[^"\\\\\\x01-\\x1f]|\\\\(?:["\\\\/bfnrt]|u(?:' ~ unicode ~ ')))*"', '§'),
            ('true|false|null|-?(?:0|[1-9][0-9]*)(?:[.][0-9]+)?(?:[eE][-+]?[0-9]{1,3})?', '¤'),
            ('[ \\t\\r\\n]+', ''),
        ] + [('[{](?:§:[§¤](?:,§:[§¤])*)?[}]|\\[(?:[§¤](?:,[§¤])*)?\\]', '¤')] * 8 -%}
            {%- set state.tokens = sync_contracts.regex_replace(state.tokens, pattern, token) -%}
        {%- endfor -%}
        case when {{ sync_contracts.matches_regex(text, '^\\s*[{]') }} and {{ state.tokens }} = '¤' then cast({{ text }} as jsonb) end
    {%- endif -%}
{%- endmacro %}

{% macro spark__try_parse_json_object(column) -%}
    {%- set text = 'to_json(' ~ column.sql ~ ')' if column.dtype.startswith(('struct', 'map')) else sync_contracts.cast_to_string(column.sql) -%}
    case when json_object_keys({{ text }}) is not null then {{ text }} end
{%- endmacro %}

{# A select of the distinct keys of `object`, a result of try_parse_json_object, in `relation`. #}
{% macro select_json_keys(object, relation) -%}
    select distinct json_key from (
        select {{ adapter.dispatch('explode_json_keys', 'sync_contracts')(object) }} as json_key from {{ relation }}
    ) as json_keys
{%- endmacro %}

{% macro duckdb__explode_json_keys(object) %}unnest(json_keys({{ object }})){% endmacro %}
{% macro postgres__explode_json_keys(object) %}jsonb_object_keys({{ object }}){% endmacro %}
{% macro spark__explode_json_keys(object) %}explode(json_object_keys({{ object }})){% endmacro %}

{# SQL for the member `key` of `object` as text. HubSpot's legacy API nests a property's value under "value". #}
{% macro extract_json_text(object, key) %}{{ return(adapter.dispatch('extract_json_text', 'sync_contracts')(object, key)) }}{% endmacro %}

{% macro duckdb__extract_json_text(object, key) -%}
    {%- call sync_contracts.let('_member', 'json_extract(' ~ object ~ ', ' ~ sync_contracts.quote_literal('/' ~ key.replace('~', '~0').replace('/', '~1')) ~ ')') -%}
        json_extract_string(_member, case when json_exists(_member, '$.value') then '$.value' else '$' end)
    {%- endcall -%}
{%- endmacro %}

{% macro postgres__extract_json_text(object, key) -%}
    {%- call sync_contracts.let('_member', '(' ~ object ~ ') -> ' ~ sync_contracts.quote_literal(key)) -%}
        coalesce(_member -> 'value', _member) #>> '{}'
    {%- endcall -%}
{%- endmacro %}

{% macro spark__extract_json_text(object, key) -%}
    {%- call sync_contracts.let('_member', 'try_element_at(from_json(' ~ object ~ ", 'map<string, string>'), " ~ sync_contracts.quote_literal(key) ~ ')') -%}
        case when array_contains(json_object_keys(_member), 'value') then get_json_object(_member, '$.value') else _member end
    {%- endcall -%}
{%- endmacro %}
