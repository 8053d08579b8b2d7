{#-
    The state table identity_comparisons stores the per-field comparison levels of each pair that can affect a score.
-#}
{% macro get_comparison_columns() %}
    {% set string_type = sync_contracts.get_string_type() %}
    {% set columns = {
        'entity': string_type, 'left_key': string_type, 'right_key': string_type, 'name_verdict': string_type,
        'name_extra': string_type, 'name_bits': 'integer', 'batch': 'integer',
    } %}
    {% for field in sync_contracts.get_supporting_fields() %}
        {% do columns.update({field ~ '_verdict': string_type, field ~ '_bits': 'integer'}) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}


{#-
    Whether the record in `key_column` changed or was deleted after the comparison. Callers test each side separately:
    Postgres runs `not exists ... or not exists ...` as subplans, which are quadratic once they exceed work_mem.
-#}
{% macro is_outdated_comparison(table_alias, key_column) -%}
    {{ table_alias }}.batch <= {{ sync_contracts.render_last_completed_batch() }} and not exists (
        select 1 from {{ sync_contracts.get_state_relation('identity_features') }} as current_features
        where current_features.record_key = {{ table_alias }}.{{ key_column }}
            and current_features.batch <= {{ sync_contracts.render_last_completed_batch() }}
    )
{%- endmacro %}


{% macro delete_outdated_comparisons(key_column) %}
    {{- sync_contracts.delete_rows(
        sync_contracts.get_state_relation('identity_comparisons'),
        sync_contracts.is_outdated_comparison('known', key_column)
    ) -}}
{% endmacro %}
