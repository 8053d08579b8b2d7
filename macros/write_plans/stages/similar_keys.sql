{#
    Each `key` with no live record that may be an altered copy of another such key, which was deleted or is
    being created. Omitted if the plan has no key to create.
#}
{% macro select_similar_keys(pipeline, stages) -%}
    {%- if pipeline.flow.creates_records and pipeline.counts.expected_missing -%}
    select key from (
        select key, count(*) over (partition by normalized_key) as key_count
        from (
            select key, {{ sync_contracts.normalize_key('coalesce(key, link_key)') }} as normalized_key
            from {{ stages.link_statuses }} as link_statuses
            where
                status = 'missing'
                or (status in ('not_live', 'removed') and (next_status != 'unmatched' or missing_cause is not null or status = 'removed'))
                or (status is null and next_status not in ('unmatched', 'restored'))
        ) as normalized_keys
    ) as counted_keys
    where key_count > 1 and key is not null
    {%- endif -%}
{%- endmacro %}
