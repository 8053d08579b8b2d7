-- A test result is verifiable only with evidence and a unique test_id.
with tests as (
    select
        *,
        count(test_id) over (partition by lower(test_id)) as id_count
    from {{ ref('sync_contracts', 'stg_sync__tests') }}
)

select
    'TP04' as rule_id,
    'WARN' as severity,
    flow_id,
    test_name as subject,
    'evidence' as field,
    'Nobody can check this pass: add a record ID, or a link to the run.' as message
from tests
where status = 'pass' and evidence is null

union all

select
    'TP04' as rule_id,
    'WARN' as severity,
    flow_id,
    test_name as subject,
    'test_id' as field,
    'Several tests share this ID, so a result can be taken for another''s: give each its own.' as message
from tests
where id_count > 1
