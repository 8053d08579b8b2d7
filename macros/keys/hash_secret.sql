{# Returns SQL that reads the hash secret, so that no statement contains it as a literal. The commands set
    the var hash_secret_sql. A hook passes is_dependency=false, and its model must declare the dependency. #}
{% macro get_hash_secret(is_dependency=true) %}
    {% set sql = sync_contracts.get_config_var('hash_secret_sql') %}
    {% if sql %}{{ return(sql) }}{% endif %}
    {% if is_dependency %}{% do ref('sync_contracts', 'int_sync__hash_key') %}{% endif %}
    {#- Under --empty, a ref has no rows, and a hash of a null secret would erase the key. #}
    {{ return('(select min(secret) from ' ~ sync_contracts.get_state_relation('hash_key') ~ ')') }}
{% endmacro %}

{# SQL for the keyed hash of `text`, as 32 hexadecimal digits. #}
{% macro compute_keyed_hash(text, secret) -%}
    md5({{ secret }} || md5({{ secret }} || {{ text }}))
{%- endmacro %}
