{#- The state table identity_features stores the normalized values of each live record. -#}
{% macro get_feature_columns() %}
    {% set string_type = sync_contracts.get_string_type() %}
    {% set columns = {
        'record_key': string_type, 'content_hash': string_type, 'entity': string_type, 'is_test': 'boolean',
        'matcher_version': 'integer', 'batch': 'integer', 'name_letters': 'integer', 'is_role_mailbox': 'boolean',
    } %}
    {% for name in [
        'clean_name', 'clean_domain', 'domain_label', 'clean_email', 'clean_phone', 'house_number', 'street_name',
        'clean_city', 'clean_postal_code', 'clean_country',
    ] %}
        {% do columns.update({name: string_type}) %}
    {% endfor %}
    {% for word_index in sync_contracts.get_name_word_indexes() %}
        {% do columns.update({'word_' ~ word_index: string_type}) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}


{% macro is_current_feature(feature_alias, record_alias) -%}
    {%- for column in ['record_key', 'content_hash', 'entity', 'is_test'] -%}
        {{ feature_alias }}.{{ column }} = {{ record_alias }}.{{ column }} and {% endfor -%}
    {{ feature_alias }}.matcher_version = {{ sync_contracts.get_matcher_version() }}
{%- endmacro %}


{#- Deletes the features that match no row of `records`. This also removes the values of erased records. -#}
{% macro delete_outdated_features(records) %}
    {{- sync_contracts.delete_rows(
        sync_contracts.get_state_relation('identity_features'),
        'not exists (select 1 from ' ~ records ~ ' as records where '
        ~ sync_contracts.is_current_feature('known', 'records') ~ ')'
    ) -}}
{% endmacro %}
