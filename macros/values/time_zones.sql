{#
    Returns the time zone that `text` names as {name, offset_seconds}, or none. Local time is the
    time in the IANA zone `name` plus `offset_seconds`, so a fixed offset has the name UTC.
#}
{% macro parse_time_zone(text) %}
    {% set normalized = text | lower | replace(' ', '_') %}
    {% set offset_match = modules.re.fullmatch(sync_contracts.get_utc_offset_pattern(), normalized) %}
    {% if offset_match %}
        {% set seconds = (offset_match.group(2) or 0) | int * 3600 + (offset_match.group(3) or 0) | int * 60 %}
        {{ return({'name': 'UTC', 'offset_seconds': -seconds if offset_match.group(1) == '-' else seconds}) }}
    {% endif %}
    {% set name = sync_contracts.get_time_zone_names().get(normalized) %}
    {{ return(name and {'name': name, 'offset_seconds': 0}) }}
{% endmacro %}

{# Matches UTC and a fixed offset from it, in lower case. Its groups are the sign, the hours and the minutes. #}
{% macro get_utc_offset_pattern() %}
    {{ return('utc|gmt|z|(?:utc|gmt)?_?([-+])(0?[0-9]|1[0-4])(?::?([0-5][0-9]))?') }}
{% endmacro %}

{#
    Returns each IANA name, in lower case, mapped to a name that all engines interpret identically.
    Postgres reads CET as a fixed offset and Java lacks EST, so a name with no region maps to its IANA link.
#}
{% macro get_time_zone_names() %}
    {% set names = {
        'cet': 'Europe/Brussels', 'met': 'Europe/Brussels', 'eet': 'Europe/Athens', 'wet': 'Europe/Lisbon',
        'est': 'America/Panama', 'mst': 'America/Phoenix', 'hst': 'Pacific/Honolulu', 'est5edt': 'America/New_York',
        'cst6cdt': 'America/Chicago', 'mst7mdt': 'America/Denver', 'pst8pdt': 'America/Los_Angeles',
        'cuba': 'America/Havana', 'egypt': 'Africa/Cairo', 'eire': 'Europe/Dublin', 'gb': 'Europe/London',
        'gb-eire': 'Europe/London', 'hongkong': 'Asia/Hong_Kong', 'iceland': 'Atlantic/Reykjavik', 'iran': 'Asia/Tehran',
        'israel': 'Asia/Jerusalem', 'jamaica': 'America/Jamaica', 'japan': 'Asia/Tokyo', 'kwajalein': 'Pacific/Kwajalein',
        'libya': 'Africa/Tripoli', 'navajo': 'America/Denver', 'nz': 'Pacific/Auckland', 'nz-chat': 'Pacific/Chatham',
        'poland': 'Europe/Warsaw', 'portugal': 'Europe/Lisbon', 'prc': 'Asia/Shanghai', 'roc': 'Asia/Taipei',
        'rok': 'Asia/Seoul', 'singapore': 'Asia/Singapore', 'turkey': 'Europe/Istanbul', 'w-su': 'Europe/Moscow',
        'gmt0': 'UTC', 'greenwich': 'UTC', 'uct': 'UTC', 'universal': 'UTC', 'zulu': 'UTC',
    } %}
    {% for name in modules.pytz.all_timezones if '/' in name %}{% do names.update({name.lower(): name}) %}{% endfor %}
    {{ return(names) }}
{% endmacro %}
