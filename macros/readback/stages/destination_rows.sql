{# The destination's export_records. A record that matches by a secondary address has that address as its `key`. #}
{% macro select_destination_rows(pipeline, stages) -%}
    select
        {{ 'coalesce(matches.address, records.key)' if stages.secondary_matches else 'records.key' }} as key,
        {%- for column in sync_contracts.list_value_columns(pipeline, 'destination') %}
        records.{{ column }},
        {%- endfor %}
        records.record_id,
        records.survivor_id,
        records.state
    from {{ stages.destination_records }} as records
    {%- if stages.secondary_matches %}
    left join (select * from {{ stages.secondary_matches }} as matches where is_match) as matches
        on coalesce(records.key, '') = matches.primary_key and records.secondary_emails = matches.secondary_emails
    {%- endif %}
{%- endmacro %}
