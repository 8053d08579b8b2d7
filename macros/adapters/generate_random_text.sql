{# Returns 122 random bits, as a UUID, from the engine's secure generator. #}
{% macro generate_random_text() %}{{ return(adapter.dispatch('generate_random_text', 'sync_contracts')()) }}{% endmacro %}
{% macro default__generate_random_text() %}cast(gen_random_uuid() as text){% endmacro %}
{% macro spark__generate_random_text() %}uuid(){% endmacro %}
