{# Maps a plural or CRM object name in `entity_name` to company, person or campaign. Any other value is only lowercased. #}
{% macro normalize_entity(entity_name) -%}
    case
        when lower({{ entity_name }}) in ('companies', 'account', 'accounts', 'organization', 'organisation') then 'company'
        when lower({{ entity_name }}) in ('people', 'contact', 'contacts', 'lead', 'leads') then 'person'
        when lower({{ entity_name }}) = 'campaigns' then 'campaign'
        else lower({{ entity_name }})
    end
{%- endmacro %}
