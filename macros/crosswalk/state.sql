{#
    The columns of the crosswalk's state table, in format 2. Runs only append to it, so no engine can lose
    a row to a killed run. docs/crosswalk.md describes it. Change a column only with the version.
#}
{% macro get_crosswalk_columns() %}
    {% set text, timestamp = sync_contracts.get_string_type(), sync_contracts.get_timestamp_type() %}
    {{ return({
        'format_version': 'integer',
        'source_system': text,
        'destination_system': text,
        'entity': text,
        'match_key': text,
        'source_id': text,
        'revision': 'bigint',
        'destination_id': text,
        'status': text,
        'is_seen': 'boolean',
        'failures': 'bigint',
        'first_seen': timestamp,
        'last_verified': timestamp,
        'changed_at': timestamp,
        'secret_fingerprint': text,
        'restored_at': timestamp,
        'restored_by': text,
        'restored_ids': text,
    }) }}
{% endmacro %}

{% macro get_crosswalk_format_version() %}{{ return(2) }}{% endmacro %}

{# Returns the columns that identify one crosswalk among all flows', each with its column in the inventory. #}
{% macro get_crosswalk_scope_columns() %}
    {{ return({
        'source_system': 'source_system', 'destination_system': 'destination_system', 'entity': 'destination_object', 'match_key': 'match_key',
    }) }}
{% endmacro %}

{#
    A select of each key's current row, among those that satisfy `condition`. A match that persists adds no row:
    while it `is_seen`, it was last verified by the latest export, which adds one row with no source_id.
    `source_id` is SQL for the key, for a caller that hashes it.
#}
{% macro select_current_links(condition='true', source_id='source_id') -%}
    {%- set scope = sync_contracts.get_crosswalk_scope_columns() | join(', ') -%}
    select
        {%- for column in sync_contracts.get_crosswalk_columns() if column not in ('source_id', 'last_verified') %}
        {{ column }},
        {%- endfor %}
        link_key as source_id,
        greatest(last_verified, case when is_seen then scope_verified_at end) as last_verified
    from (
        select
            *,
            row_number() over (partition by link_key, {{ scope }} order by revision desc, {{ sync_contracts.get_status_rank('status') }}) as revision_rank
        from (
            select
                *,
                {{ source_id }} as link_key,
                max(case when source_id is null then last_verified end) over (partition by {{ scope }}) as scope_verified_at
            from {{ sync_contracts.get_state_relation('crosswalk') }}
            where {{ condition }}
        ) as revisions
        where source_id is not null
    ) as ranked_revisions
    where revision_rank = 1
{%- endmacro %}

{# Returns the statuses by precedence. If rows conflict for a key, the status that most strictly blocks a create takes precedence. #}
{% macro get_crosswalk_statuses() %}
    {{ return(['deleted', 'pending', 'pending_removal', 'ambiguous', 'matched', 'merged', 'restored', 'unmatched']) }}
{% endmacro %}

{% macro get_status_rank(status) -%}
    case {{ status }}{% for name in sync_contracts.get_crosswalk_statuses() %} when '{{ name }}' then {{ loop.index }}{% endfor %} end
{%- endmacro %}

{# The post-hook that appends the stage link_changes to the state table, in one statement. #}
{% macro save_link_changes() %}
    {%- if execute and 'link_changes' in sync_contracts.list_stage_names() -%}
        {%- set columns = sync_contracts.get_crosswalk_columns() | join(', ') -%}
        insert into {{ sync_contracts.get_state_relation('crosswalk') }} ({{ columns }})
        select {{ columns }} from {{ sync_contracts.get_stage_table('link_changes') }}
    {%- endif -%}
{% endmacro %}
