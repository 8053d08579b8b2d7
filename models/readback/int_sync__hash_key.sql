-- The warehouse generates the secret once, so that it appears in no compiled file or log.
{{ config(
    materialized='view',
    pre_hook=[
        "{{ sync_contracts.create_state_table('hash_key', {'secret': sync_contracts.get_string_type(), 'format_version': 'integer'}) }}",
        "insert into {{ sync_contracts.get_state_relation('hash_key') }} select {{ sync_contracts.generate_random_text() }}, 1
        where not exists (select 1 from {{ sync_contracts.get_state_relation('hash_key') }})",
    ],
) }}

select secret from {{ sync_contracts.get_state_relation('hash_key') }}
