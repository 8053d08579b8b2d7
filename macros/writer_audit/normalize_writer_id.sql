{#
    Normalizes `source_id` to a stable writer ID. A workflow's source ID is unique to one enrolment, so it
    becomes null. An email address becomes a keyed hash, so that it is never stored.
#}
{% macro normalize_writer_id(source_id) -%}
    case
        when {{ source_id }} like '%enrollmentId:%' or {{ source_id }} = '*' then null
        when {{ source_id }} like '%@%' then 'address:' || substr({{ sync_contracts.compute_keyed_hash('lower(' ~ source_id ~ ')', sync_contracts.get_hash_secret()) }}, 1, 10)
        else {{ source_id }}
    end
{%- endmacro %}

{% macro format_writer_label(source_type, source_id) -%}
    coalesce({{ source_type }}, 'UNKNOWN') || coalesce(' ' || {{ source_id }}, '')
{%- endmacro %}
