{% macro is_test_environment(environment) -%}
    coalesce({{ sync_contracts.matches_regex(
        environment,
        '(^|[^a])test|sandbox|sbx|stag|stg|develop|scratch|preview|(non|pre).?prod|^false$|(^|[^a-z])(dev|qa|uat|demo)|(dev|qa|uat|demo)([^a-z]|$)',
    ) }}, false)
{%- endmacro %}
