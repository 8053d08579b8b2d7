{#- Returns the entries of `list_name` in the seed sync_ref_match_words. -#}
{% macro read_word_list(list_name) %}
    {% set rows = sync_contracts._read_list_rows('sync_ref_match_words', ['word'], list_name) %}
    {{ return(rows | map(attribute=0) | list) }}
{% endmacro %}


{#- Returns the (alias, standard) rows of `list_name` in the seed sync_ref_match_aliases. -#}
{% macro read_aliases(list_name) %}
    {{ return(sync_contracts._read_list_rows('sync_ref_match_aliases', ['alias', 'standard'], list_name)) }}
{% endmacro %}


{#-
    The lists are queried at render time and inlined, because several are parts of a regex, which must be a constant.
    The seed may not exist while dbt parses or compiles, so those commands get one dummy row.
    An empty list raises: the features computed from it would be stored, and a role mailbox would link two persons.
-#}
{% macro _read_list_rows(seed_name, columns, list_name) %}
    {% set seed = ref('sync_contracts', seed_name).render() %}
    {% set dummy_rows = [['not_loaded'] * (columns | length)] %}
    {% if not sync_contracts.is_building() %}{{ return(dummy_rows) }}{% endif %}
    {% set column_list = columns | join(', ') %}
    {% set rows = run_query(
        'select ' ~ column_list ~ ' from ' ~ seed ~ " where list_name = '" ~ list_name ~ "' order by " ~ column_list
    ).rows | list %}
    {% if not rows and not flags.EMPTY %}
        {{ sync_contracts.raise_error(
            'The seed ' ~ seed_name ~ " has no rows with list_name '" ~ list_name ~ "'."
            ~ " Run: dbt seed --select " ~ seed_name
        ) }}
    {% endif %}
    {{ return(rows or dummy_rows) }}
{% endmacro %}
