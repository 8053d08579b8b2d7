{#-
    Increment this when normalization, comparison or a sync_ref_match seed changes, to recompute all stored features.
-#}
{% macro get_matcher_version() %}{{ return(2) }}{% endmacro %}
