{# A hook that raises if the state table `name` has a format_version above `version`, which this release would misread. #}
{% macro raise_if_newer_format(name, version) %}
    {{- sync_contracts.raise_if_rows_exist(
        "select 'sync_store__" ~ name ~ " was written by a later release. Upgrade the package.' as message from "
        ~ sync_contracts.get_state_relation(name) ~ ' where format_version > ' ~ version
    ) -}}
{% endmacro %}
