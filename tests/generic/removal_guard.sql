{#
    For a mirrored audience: fails if `model` is empty, or if mirroring it would remove more than 10% or 1,000
    of the keys in `destination`. An approval for `flow_id` raises the limit.
#}
{% test removal_guard(model, column_name, destination, dest_key=none, flow_id='') %}
    {%- set approvals = sync_contracts.select_approvals(flow_id) -%}
    {%- if sync_contracts.is_building() and not flags.EMPTY -%}
        {%- set table = sync_contracts.describe_export(destination, {'listed': {}}, [dest_key or column_name], none, []) -%}
        {%- do table.update({'has_repeated_ids': table.version_id is not none}) -%}
        {%- set pipeline = {
            'stages': {}, 'is_streamed': true, 'destination': table, 'fields': [], 'watched': [], 'scope': [], 'date_order': none,
        } -%}
        {%- do sync_contracts.run_stages(pipeline, sync_contracts.get_export_stages('destination')) -%}
        with members as (
            select distinct {{ sync_contracts.normalize_record_id('key') }} as normalized_key
            from (select {{ sync_contracts.nullif_blank(sync_contracts.cast_to_string(column_name)) }} as key from {{ model }}) as keyed_rows
            where key is not null
        ),

        live_records as (
            select {{ sync_contracts.normalize_record_id('key') }} as normalized_key
            from {{ pipeline.stages.destination_records }} as records
            where state = 'live' and key is not null
        ),

        {#- A test runs without the session settings that forbid nested loops, and a set operation needs no join. #}
        counts as (
            select
                coalesce(sum(live_count), 0) as live_records,
                coalesce(sum(case when member_count = 0 then live_count end), 0) as removals,
                coalesce(sum(member_count), 0) as member_count
            from (
                select sum(is_live) as live_count, sum(1 - is_live) as member_count
                from (select normalized_key, 1 as is_live from live_records union all select normalized_key, 0 from members) as all_keys
                group by normalized_key
            ) as key_counts
        )

        select 'R10' as rule_id, live_records, removals
        from counts
        where
            member_count = 0
            -- An empty destination may be a failed export, in which case no removal was checked.
            or live_records = 0
            or (
                {{ sync_contracts.exceeds_removal_limit('removals', 'live_records') }}
                and removals > coalesce((select max(max_count) from ({{ approvals }}) as approvals where action = 'remove'), 0)
            )
    {%- else -%}
        select 1 from {{ model }}, {{ destination }} where false
    {%- endif -%}
{% endtest %}
