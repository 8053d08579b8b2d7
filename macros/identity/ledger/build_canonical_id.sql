{# A record mints at most one ID, so a hash of `record_key` is unique across runs. #}
{% macro build_canonical_id(entity, record_key) -%}
    case {{ entity }} when 'company' then 'co_' when 'person' then 'pe_' else 'ca_' end || left(md5({{ record_key }}), 20)
{%- endmacro %}
