{#-
    Whether two normalized names can belong to one person: they differ only in word order or spacing, in a missing
    middle name or in an initial, or one is only the first or last name. False if either is null.
-#}
{% macro are_names_compatible(left_name, right_name) -%}
    coalesce(
        replace({{ left_name }}, ' ', '') = replace({{ right_name }}, ' ', '')
        or {{ sync_contracts._is_short_form(left_name, right_name) }}
        or {{ sync_contracts._is_short_form(right_name, left_name) }},
        false
    )
{%- endmacro %}


{% macro _is_short_form(short_name, full_name) -%}
    {%- set short_first = "split_part(" ~ short_name ~ ", ' ', 1)" -%}
    {%- set short_last = "split_part(" ~ short_name ~ ", ' ', -1)" -%}
    {%- set full_first = "split_part(" ~ full_name ~ ", ' ', 1)" -%}
    {%- set full_last = "split_part(" ~ full_name ~ ", ' ', -1)" -%}
    case
        when {{ short_name }} not like '% %' then {{ short_name }} in ({{ full_first }}, {{ full_last }})
        when {{ short_first }} = {{ full_last }} and {{ short_last }} = {{ full_first }}
            then {{ sync_contracts._extract_middle_name(short_name) }}
                in ('', {{ sync_contracts._extract_middle_name(full_name) }})
        when {{ short_first }} != {{ full_first }} and {{ short_last }} != {{ full_last }} then false
        when {{ short_last }} in ('jr', 'sr', 'ii', 'iii')
            and split_part({{ short_name }}, ' ', -2) != split_part({{ full_name }}, ' ', -2)
            then false
        when {{ short_first }} != {{ full_first }}
            and {{ sync_contracts.is_one_of(full_first, sync_contracts.read_word_list('titles')) }} then false
        when length({{ short_last }}) = 1 and left({{ full_last }}, 1) != {{ short_last }} then false
        {#- Builds a LIKE pattern that requires each word or initial of short_name in order: ' a% % de % wit '. #}
        else ' ' || replace({{ full_name }}, ' ', '  ') || ' ' like {{ sync_contracts.regex_replace(
            "' ' || replace(" ~ short_name ~ ", ' ', ' % ') || ' '", ' ([^ %]) ', ' \\1% '
        ) }}
    end
{%- endmacro %}


{% macro _extract_middle_name(name) -%}
    {{ sync_contracts.regex_replace(name, '^[^ ]+|[^ ]+$| ', '') }}
{%- endmacro %}
