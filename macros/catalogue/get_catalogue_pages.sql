{# Selects the flow_id and fingerprint of each exposure that `sync-contracts catalogue` generated. #}
{% macro get_catalogue_pages() %}
    select {{ sync_contracts.quote_literal(none) }} as flow_id, {{ sync_contracts.quote_literal(none) }} as fingerprint
    where false
    {%- for exposure in (graph.exposures.values() if execute else []) if exposure.config.meta.sync_contracts_fingerprint %}
    {{ 'union all values' if loop.first else ',' }} (
        {{- sync_contracts.quote_literal(exposure.label) }}, {{ sync_contracts.quote_literal(exposure.config.meta.sync_contracts_fingerprint) -}}
    )
    {%- endfor %}
{% endmacro %}
