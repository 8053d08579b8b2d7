{# Returns the rows of the `feeds` input. They are queried at compile time, because each names a relation. #}
{% macro get_registered_feeds() %}
    {% set columns = ['name', 'kind', 'relation', 'timestamp_column', 'finished_column', 'window', 'writer', 'owner'] %}
    {% set query = sync_contracts.read_input('feeds', columns, ['name', 'kind', 'relation', 'timestamp_column', 'window', 'writer']) %}
    {% set feeds = [] %}
    {% for row in (run_query(query).rows if sync_contracts.is_building() and sync_contracts.has_input('feeds') else []) %}
        {% set feed = {} %}
        {% for column in columns %}{% do feed.update({column: row[loop.index0] | string if row[loop.index0] is not none else none}) %}{% endfor %}
        {% do feeds.append(feed) %}
    {% endfor %}
    {{ return(feeds) }}
{% endmacro %}

{# Converts `text` such as `90 minutes`, `12h` or `7 days` to minutes. Returns none if it has no unit. #}
{% macro parse_window_minutes(text) %}
    {% set window_match = modules.re.fullmatch('([0-9]{1,6}(?:[.][0-9]+)?) ?(m|min|minute|h|hr|hour|d|day|w|week)s?', (text or '') | lower) %}
    {{ return(window_match.group(1) | float * {'m': 1, 'h': 60, 'd': 1440, 'w': 10080}[window_match.group(2)[0]] if window_match else none) }}
{% endmacro %}
