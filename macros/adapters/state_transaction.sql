{# Starts the transaction of a `dbt run-operation` that writes the state tables in `relations`. Spark has no transactions. #}
{% macro begin_state_transaction(relations) %}{{ return(adapter.dispatch('begin_state_transaction', 'sync_contracts')(relations)) }}{% endmacro %}

{% macro default__begin_state_transaction(relations) %}
    {% call statement(auto_begin=true) %}select 1{% endcall %}
{% endmacro %}

{# dbt-postgres starts no transaction in an operation. The locks keep a concurrent build from appending the same revision. #}
{% macro postgres__begin_state_transaction(relations) %}
    {% do run_query('begin; ' ~ sync_contracts.tune_session()) %}
    {% for relation in relations if adapter.get_columns_in_relation(relation) %}
        {% do run_query(sync_contracts.lock_table(relation)) %}
    {% endfor %}
{% endmacro %}

{% macro commit_state_transaction() %}{{ return(adapter.dispatch('commit_state_transaction', 'sync_contracts')()) }}{% endmacro %}
{% macro default__commit_state_transaction() %}{% do adapter.commit() %}{% endmacro %}
{% macro postgres__commit_state_transaction() %}{% do run_query('commit') %}{% endmacro %}

{# Blocks other writers of `relation` until the transaction ends, so that two runs cannot both pass a guard. #}
{% macro lock_table(relation) %}{{ return(adapter.dispatch('lock_table', 'sync_contracts')(relation)) }}{% endmacro %}
{% macro default__lock_table(relation) %}{% endmacro %}
{% macro postgres__lock_table(relation) %}lock table {{ relation }} in exclusive mode{% endmacro %}
