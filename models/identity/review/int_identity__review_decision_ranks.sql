{{ config(enabled=sync_contracts.is_identity_enabled()) }}

-- Exposes the tie-break order of int_identity__decisions, for decisions that no build has read yet.
{% for decision in sync_contracts.get_decision_types() %}
    select
        '{{ decision }}' as decision,
        {{ loop.index }} as tie_break_rank
    {% if not loop.last %}union all{% endif %}
{% endfor %}
