{#
    Matches and compares a pipeline's inputs, and sets `pipeline.counts`. Read-backs and write plans share it.

    The join first assumes that no record ID repeats and that both inputs write a value in the same
    format, which saves a pass over each. It runs again if the data disproves either assumption.
#}
{% macro compare_records(pipeline) %}
    {% do sync_contracts.run_stages(pipeline, sync_contracts.get_join_stages()) %}
    {% set destination = pipeline.destination %}
    {% if destination.id and not destination.has_repeated_ids
        and sync_contracts.has_repeated_ids(pipeline.stages.joined_rows, sync_contracts.nullif_blank('record_id'), "state != 'old_version'") %}
        {% do destination.update({'has_repeated_ids': true}) %}
        {{ return(sync_contracts.compare_records(pipeline)) }}
    {% endif %}
    {% do sync_contracts.run_stages(pipeline, sync_contracts.get_matching_stages(pipeline)) %}
    {% if sync_contracts.detect_formats(pipeline) %}{{ return(sync_contracts.compare_records(pipeline)) }}{% endif %}
    {% do sync_contracts.run_stages(pipeline, sync_contracts.get_comparison_stages()) %}

    {% set counts = {} %}
    {% for name, value in sync_contracts.fetch_rows('select * from ' ~ pipeline.stages.row_counts ~ ' as row_counts')[0].items() %}
        {% do counts.update({name: value | int}) %}
    {% endfor %}
    {% do pipeline.update({'counts': counts}) %}
    {% do sync_contracts._validate_counts(pipeline, counts) %}
    {% for side in ('destination', 'baseline') %}{% do sync_contracts.raise_if_versions_conflict(pipeline, side) %}{% endfor %}
{% endmacro %}

{% macro _validate_counts(pipeline, counts) %}
    {% set advice = ' holds email addresses, and findings show it. Use an ID instead, or set '
        ~ sync_contracts.format_option_name('email_keys') ~ ' to match addresses and hide them.' %}
    {% for side in ('absent', 'destination', 'expected') if counts['emails_in_' ~ side] %}
        {{ sync_contracts.raise_stage_error(pipeline[side].label ~ ': the key ' ~ pipeline[side].key.name ~ advice) }}
    {% endfor %}
    {% if counts.emails_in_record_id %}
        {{ sync_contracts.raise_stage_error(pipeline.destination.label ~ ': the record ID ' ~ pipeline.destination.id.name ~ advice) }}
    {% endif %}
    {% if counts.expected_keyed == 0 and counts.absent_rows == counts.absent_blank_key %}
        {{ sync_contracts.raise_stage_error(
            pipeline.expected.label ~ ' is empty: no row has a value in ' ~ pipeline.expected.key.name
            ~ '. Check the query or export that produces it.'
        ) }}
    {% endif %}
{% endmacro %}
