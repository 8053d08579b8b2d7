{#
    The only wide join: one narrow row for each pair, each unpaired row, and each expected-absent key.

    key                             exactly as written
    is_expected, is_absent          which input the key comes from
    is_pending, is_overdue          see expected_rows
    state, record_id, survivor_id   see export_records; null without a destination row
    has_values                      under clear_fields, whether the record still has an owned value
    cell_values                     the values of both sides, or null if no later stage needs them: the expected
                                    values by position, the actual ones, and then a pair for each unit column
#}
{% macro select_joined_rows(pipeline, stages) -%}
    with expected as (
        select expected_rows.*, case when repeated_keys.key is null then coalesce(expected_rows.key, '') else '' end as join_key
        from {{ stages.expected_rows }} as expected_rows
        left join {{ stages.repeated_keys }} as repeated_keys on expected_rows.key = repeated_keys.key
    ),

    tested as (
        select
            coalesce(expected.key, destination.key) as key,
            expected.join_key is not null as is_expected,
            expected.join_key is not null and destination.state is not null as is_pair,
            coalesce(expected.is_pending, false) as is_pending,
            coalesce(expected.is_overdue, false) as is_overdue,
            destination.state,
            destination.record_id,
            destination.survivor_id,
            {%- for field in pipeline.fields %}
            {%- for side in ('expected', 'destination') %}
            {{ side }}.value_{{ field.position }} as {{ side }}_{{ field.position }},
            {%- if field.unit_columns %}
            {{ side }}.unit_{{ field.position }} as {{ side }}_unit_{{ field.position }},
            {%- endif %}
            {%- endfor %}
            {{ sync_contracts.is_fast_path_column_match(field) }} as is_match_{{ field.position }},
            {%- endfor %}
            {{ sync_contracts._has_owned_values(pipeline) }} as has_values
        from expected
        full join {{ stages.destination_rows }} as destination
            on expected.join_key = case when destination.state = 'live' then destination.key end
    )

    select
        key, is_expected, false as is_absent, is_pending, is_overdue, state, record_id, survivor_id, has_values,
        case
            when is_pair{% for field in pipeline.fields if not field.is_version_only %} and is_match_{{ field.position }}{% endfor %} then null
            {#- An unpaired row may still match another form of its Salesforce ID. #}
            when {{ 'true' if pipeline.is_plan else 'is_pair or length(key) in (15, 18)' }} then {{ sync_contracts._build_cell_values(pipeline) }}
        end as cell_values
    from tested
    {%- if pipeline.absent %}

    union all

    select {{ sync_contracts.render_key(pipeline, pipeline.absent.key) }}, false, true, false, false, null, null, null, false, null
    from {{ sync_contracts.render_input_rows(pipeline.absent) }}
    {%- endif %}
{%- endmacro %}

{# A blank value is empty. A value that passed the fast path is null, except in a plan, which sends whole rows. #}
{% macro _build_cell_values(pipeline) %}
    {% set items = [] %}
    {% for side in ('expected', 'destination') %}
        {% for field in pipeline.fields %}
            {% set text = 'coalesce(' ~ sync_contracts.cast_column_to_string(field[side], side ~ '_' ~ field.position) ~ ", '')" %}
            {% do items.append(text if pipeline.is_plan else 'case when is_pair and is_match_' ~ field.position ~ ' then null else ' ~ text ~ ' end') %}
        {% endfor %}
    {% endfor %}
    {% for field in pipeline.fields if field.unit_columns %}
        {% do items.extend(['expected_unit_' ~ field.position, 'destination_unit_' ~ field.position]) %}
    {% endfor %}
    {{ return(sync_contracts.build_array(items or [sync_contracts.cast_to_string('null')])) }}
{% endmacro %}

{% macro _has_owned_values(pipeline) -%}
    {%- if pipeline.flow.removal_policy == 'clear_fields' and pipeline.fields -%}
        coalesce(expected.join_key is null and (
            {%- for field in pipeline.fields %}
            {%- set text = sync_contracts.cast_column_to_string(field.destination, 'destination.value_' ~ field.position) %}
            {{ 'or' if not loop.first }} {{ sync_contracts.is_nonblank(text) }}
            {%- if field.get('cleared_value') %} and lower({{ text }}) != {{ sync_contracts.quote_literal(field.cleared_value) }}{% endif %}
            {%- endfor %}
        ), false)
    {%- else -%}
        true
    {%- endif -%}
{%- endmacro %}
