{# Maps each field of a golden record to its Salesforce and HubSpot field names. #}
{% macro get_identity_fields() %}
    {{ return({
        'name': ['name', 'firstname', 'lastname'],
        'domain': ['domain', 'website'],
        'email': ['email'],
        'phone': ['phone'],
        'street': ['street', 'billingstreet', 'mailingstreet', 'address'],
        'city': ['city', 'billingcity', 'mailingcity'],
        'postal_code': ['postalcode', 'billingpostalcode', 'mailingpostalcode', 'zip'],
        'country': ['country', 'billingcountry', 'mailingcountry'],
    }) }}
{% endmacro %}
