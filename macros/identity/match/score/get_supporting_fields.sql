{#- Maps each compared field other than the name to the feature column that is used for its term frequency. -#}
{% macro get_supporting_fields() %}
    {{ return({
        'domain': 'domain_label', 'email': 'clean_email', 'phone': 'clean_phone', 'street': 'street_name',
        'city': 'clean_city', 'postal_code': 'clean_postal_code', 'country': 'clean_country',
    }) }}
{% endmacro %}
