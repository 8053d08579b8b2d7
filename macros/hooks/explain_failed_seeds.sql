{# Logs the cause of each contract seed in `results` that failed to load, because dbt's error omits it. #}
{% macro explain_failed_seeds(results) %}
    {% set seed_ids = sync_contracts.get_text_seeds() | map(attribute='unique_id') | list if execute else [] %}
    {% for result in results if result.status == 'error' and result.node.unique_id in seed_ids %}
        {% set file = result.node.original_file_path %}
        {% do log(
            '\nsync_contracts: ' ~ file ~ ' ' ~ sync_contracts._describe_seed_error(result.message or '')
            ~ '. Run `sync-contracts tidy ' ~ file ~ '`, which rewrites the file or reports the invalid row.\n',
            info=true,
        ) %}
    {% endfor %}
    {{ return('') }}
{% endmacro %}

{% macro _describe_seed_error(message) %}
    {% set row_length_match = modules.re.search('Row ([0-9]+) has ([0-9]+) values, but Table only has ([0-9]+) columns', message) %}
    {% if not row_length_match %}
        {{ return('could not be loaded: dbt requires a header row, and the same number of cells in every row') }}
    {% endif %}
    {% set row, cell_count, header_cell_count = row_length_match.groups() | map('int') | list %}
    {% if header_cell_count > 2 %}
        {{ return('has more cells on row ' ~ (row + 2) ~ ' than in its first row: check for a title row or an unquoted comma') }}
    {% elif row < 3 and cell_count > 5 %}
        {{ return('has a title row above its header') }}
    {% endif %}
    {{ return('is separated by semicolons or tabs, and dbt reads commas') }}
{% endmacro %}
