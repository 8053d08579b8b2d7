{% macro was_seed_value_changed(relation, seed, column, pattern) %}
    {{ return(adapter.dispatch('was_seed_value_changed', 'sync_contracts')(relation, seed, column, pattern)) }}
{% endmacro %}

{# Whether loading `seed` changed the text of a cell in `column` that matches `pattern`. None if the engine cannot read the file. #}
{% macro default__was_seed_value_changed(relation, seed, column, pattern) %}
    {{ return(none if run_query('select 1 from ' ~ relation ~ ' where ' ~ column.sql ~ ' is not null limit 1') | length else false) }}
{% endmacro %}

{% macro duckdb__was_seed_value_changed(relation, seed, column, pattern) %}
    {% set changed_rows %}
        select 1
        from read_csv(
            {{ sync_contracts.quote_literal(seed.root_path ~ '/' ~ seed.original_file_path) }},
            header = true, all_varchar = true, null_padding = true, delim = {{ sync_contracts.quote_literal(seed.config.delimiter) }}, quote = '"'
        )
        where trim({{ column.sql }}) != {{ sync_contracts.cast_column_to_string(column, 'try_cast(' ~ column.sql ~ ' as ' ~ column.dtype ~ ')') }}
            and {{ sync_contracts.matches_regex(column.sql, pattern) }}
        limit 1
    {% endset %}
    {{ return(run_query(changed_rows) | length > 0) }}
{% endmacro %}
