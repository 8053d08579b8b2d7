-- A record that does not exist yet has no destination ID to match on.
select
    'ID03' as rule_id,
    'WARN' as severity,
    flow_id,
    flow_id as subject,
    'match_key_kind' as field,
    'Only the creator of a record knows its destination ID, so a lost answer creates it again: '
    || 'match on the source''s ID, or keep a crosswalk.' as message
from {{ ref('sync_contracts', 'stg_sync__flows') }}
where match_key_kind = 'destination_id' and creates_records
