{#
    The rows of export_versions, if record IDs repeat, with:

    is_superseded  a newer row, or an equal one, has the same record ID
    is_conflict    it is one of several newest rows that differ
#}
{% macro select_ranked_versions(pipeline, stages, side) -%}
    {%- set table = pipeline[side] -%}
    {%- if table.has_repeated_ids -%}
    {%- set orders = range(1, sync_contracts.get_version_order(table.markers) | length + 1) -%}
    {%- set record = 'partition by group_id' -%}
    with grouped as (
        select
            *,
            case when row_state != 'old_version' then {{ sync_contracts.collate_binary(sync_contracts.nullif_blank('version_id')) }} end as group_id,
            {{ sync_contracts.collate_binary(sync_contracts._concatenate_compared_columns(pipeline, side)) }} as content
        from {{ stages[side ~ '_versions'] }} as versions
    ),

    {#- A loader's deletion row may lack the CRM's time, so a column orders a record only if each of its rows has a value. #}
    ordered as (
        select
            *
            {%- for index in orders %},
            case when count(order_{{ index }}) over ({{ record }}) = count(*) over ({{ record }}) then order_{{ index }} end as usable_order_{{ index }}
            {%- endfor %}
        from grouped
    ),

    ranked as (
        select
            *,
            {%- set newest_first %}{% for index in orders %}usable_order_{{ index }} desc, {% endfor %}{% endset %}
            rank() over ({{ record }} order by {{ newest_first }} group_id) as version_rank,
            row_number() over ({{ record }} order by {{ newest_first }} content) as version_number
        from ordered
    )

    select
        *,
        group_id is not null and version_number > 1 as is_superseded,
        group_id is not null and version_rank = 1
        and content != min(case when version_rank = 1 then content end) over ({{ record }}) as is_conflict
    from ranked
    {%- endif -%}
{%- endmacro %}

{% macro _concatenate_compared_columns(pipeline, side) %}
    {% set texts = ['key', 'row_state', 'master_id', 'converted_id', 'secondary_emails'] %}
    {% for field in pipeline.fields + pipeline.watched if field.get(side) %}
        {% do texts.append(sync_contracts.cast_column_to_string(field[side], 'value_' ~ field.position)) %}
        {% if side in field.get('unit_columns', {}) %}{% do texts.append('unit_' ~ field.position) %}{% endif %}
    {% endfor %}
    {#- Postgres allows a function 100 arguments. #}
    {% set batches = [] %}
    {% for batch in texts | batch(50) %}{% do batches.append('concat_ws(chr(31), coalesce(' ~ batch | join(", ''), coalesce(") ~ ", ''))") %}{% endfor %}
    {{ return('concat_ws(chr(31), ' ~ batches | join(', ') ~ ')') }}
{% endmacro %}

{# Returns whether the non-null values of the SQL expression `id` repeat among the rows of `relation` that meet `condition`. #}
{% macro has_repeated_ids(relation, id, condition='true') %}
    {% set repeats %}
        (select 1 as is_repeated from {{ relation }} as candidates where {{ condition }} group by {{ id }} having count({{ id }}) > 1)
    {% endset %}
    {{ return(sync_contracts.has_rows(repeats)) }}
{% endmacro %}

{% macro raise_if_versions_conflict(pipeline, side) %}
    {% set ranked = pipeline.stages.get(side ~ '_ranked_versions') %}
    {% if not ranked %}{{ return(none) }}{% endif %}
    {% set count, example = run_query('select count(distinct group_id), min(group_id) from ' ~ ranked ~ ' as ranked where is_conflict').rows[0] %}
    {% if count %}
        {% set table = pipeline[side] %}
        {% set is_hidden = pipeline.hides_ids or pipeline.hides_values or '@' in example or (pipeline.hides_keys and table.version_id == table.key) %}
        {{ sync_contracts.raise_stage_error(
            table.label ~ ': the record ID ' ~ table.version_id.name ~ ' repeats with different values, for ' ~ count | int ~ ' of its IDs'
            ~ ('' if is_hidden else ', such as ' ~ example) ~ ', and no timestamp shows which row is newest. '
            ~ 'Export one row for each record, with its ID as text, or include the last-modified time.'
        ) }}
    {% endif %}
{% endmacro %}
