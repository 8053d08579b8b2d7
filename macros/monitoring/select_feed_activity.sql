{# Selects one row for `feed`: its idle time and pending row count, or the reason that it cannot be checked. #}
{% macro select_feed_activity(feed) %}
    {%- set node = sync_contracts._find_node(feed.relation or '') -%}
    {%- set relation = sync_contracts._get_feed_relation(feed.relation or '', node) -%}
    {%- set columns_by_name = sync_contracts.match_column_names(relation) -%}
    {%- set timestamp_column = columns_by_name.get(sync_contracts.normalize_header(feed.timestamp_column or '').replace('_', '')) -%}
    {%- set finished_column = columns_by_name.get(sync_contracts.normalize_header(feed.finished_column or '').replace('_', '')) -%}
    {%- set window = sync_contracts.parse_window_minutes(feed.window) -%}
    {%- set kind = (feed.kind or '') | lower -%}
    {%- set unchecked_reason = 'Its kind is neither feed nor queue.' if kind not in ('feed', 'queue')
        else 'Its window needs a number and a unit, such as 12 hours or 7 days.' if not window
        else 'Its relation is not in the warehouse. Name a model, source_name.table or schema.table.' if not columns_by_name
        else 'Its relation has no such timestamp_column.' if not timestamp_column
        else 'Its relation has no such finished_column.' if feed.finished_column and not finished_column
        else none -%}
    select
        {{ sync_contracts.quote_literal(feed.name or feed.relation) }} as name,
        {{ sync_contracts.quote_literal('FR03' if kind == 'queue' else 'FR02') }} as rule_id,
        {{ sync_contracts.quote_literal(feed.owner) }} as owner,
        {{ 'true' if (feed.writer or 'none') | lower != 'none' else 'false' }} as has_writer,
        {{ sync_contracts.quote_literal(sync_contracts._list_consumers(node) | join(', ') or none) }} as consumers,
        cast({{ window or 'null' }} as {{ sync_contracts.get_float_type() }}) as window_minutes,
        coalesce(
            {{ sync_contracts.quote_literal(unchecked_reason) }},
            case
                when unreadable_count > 0 then 'Its times are invalid or can be read two ways.'
                when future_count > 0 and coalesce({{ sync_contracts.get_minutes_since('last_activity_at') }} > {{ window or 0 }}, true)
                    then 'Its only times within the window are in the future. Write them in UTC, or with an offset.'
            end
        ) as unchecked_reason,
        pending,
        {{ sync_contracts.get_minutes_since('last_activity_at') }} as idle_minutes
    from ({{ sync_contracts._select_activity(none if unchecked_reason else relation, timestamp_column, finished_column) }}) as activity
{% endmacro %}

{#
    A timestamp up to 5 minutes in the future is accepted as clock skew. One up to a day ahead may be a local
    time, and does not count as activity. A later one is a sentinel such as 9999-12-31, so a row with that
    value in `finished_column` is pending.
#}
{% macro _select_activity(relation, timestamp_column, finished_column) %}
    {%- set skew_limit = sync_contracts.add_seconds(sync_contracts.get_current_timestamp(), 300) -%}
    {%- set zone_limit = sync_contracts.add_seconds(sync_contracts.get_current_timestamp(), 86400) -%}
    {%- if relation is none -%}
        select 0 as pending, 0 as unreadable_count, 0 as future_count, cast(null as {{ sync_contracts.get_timestamp_type() }}) as last_activity_at
    {%- else -%}
        select
            coalesce(sum(case when is_finished_column and (raw_timestamp is null or parsed_at > {{ zone_limit }}) then row_count end), 0) as pending,
            count(case when raw_timestamp is not null and parsed_at is null then 1 end) as unreadable_count,
            count(case when parsed_at > {{ skew_limit }} and parsed_at <= {{ zone_limit }} then 1 end) as future_count,
            max(case when parsed_at <= {{ skew_limit }} then parsed_at end) as last_activity_at
        from (
            select *, {{ sync_contracts.parse_timestamp('raw_timestamp') }} as parsed_at
            from (
                select nullif({{ timestamp_column }}, '') as raw_timestamp, false as is_finished_column, count(*) as row_count
                from {{ relation }}
                group by 1
                union all
                select finished_at, true, count(*)
                from (select nullif({{ finished_column or sync_contracts.cast_to_string('null') }}, '') as finished_at from {{ relation }}) as finish_times
                group by 1
            ) as times
        ) as parsed
    {%- endif -%}
{% endmacro %}

{% macro _find_node(name) %}
    {% for node in graph.sources.values() if (node.source_name ~ '.' ~ node.name) | lower == name | lower %}
        {{ return(node) }}
    {% endfor %}
    {% for node in graph.nodes.values() if node.resource_type in ('model', 'seed', 'snapshot') and node.name | lower == name | lower %}
        {{ return(node) }}
    {% endfor %}
    {% for node in graph.sources.values() | list + graph.nodes.values() | list if node.relation_name %}
        {% if (node.schema ~ '.' ~ (node.get('identifier') or node.get('alias'))) | lower == name | lower %}{{ return(node) }}{% endif %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}

{% macro _get_feed_relation(name, node) %}
    {% if node %}
        {{ return(adapter.get_relation(node.database, node.schema, node.get('identifier') or node.alias)) }}
    {% elif modules.re.fullmatch('([A-Za-z0-9_]+[.])?[A-Za-z0-9_]+', name) %}
        {% set parts = ([target.schema] + name.lower().split('.'))[-2:] %}
        {{ return(adapter.get_relation(this.database, parts[0], parts[1])) }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}

{#
    Returns the names of the models, snapshots and exposures downstream of `node`, excluding this package's
    reports.
#}
{% macro _list_consumers(node) %}
    {% set visited_ids = [node.unique_id] if node else [] %}
    {% set children = {} %}
    {% for child in graph.nodes.values() | list + graph.exposures.values() | list
        if child.resource_type in ('model', 'snapshot', 'exposure') and child.name != model.name %}
        {% for parent in child.depends_on.nodes %}{% do children.setdefault(parent, []).append(child) %}{% endfor %}
    {% endfor %}
    {% set names = [] %}
    {# Breadth-first traversal: the loop appends to visited_ids while it iterates. #}
    {% for node_id in visited_ids %}
        {% for child in children.get(node_id, []) if child.unique_id not in visited_ids
            and (child.package_name != 'sync_contracts' or 'example' in child.fqn) %}
            {% do visited_ids.append(child.unique_id) %}
            {% do names.append(child.name) %}
        {% endfor %}
    {% endfor %}
    {{ return(names | sort) }}
{% endmacro %}
