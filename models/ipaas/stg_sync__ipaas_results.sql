with seed as (
    {{ sync_contracts.read_input(
        'ipaas_results',
        columns=[
            'flow_id', 'file', 'rule_id', 'row_type', 'examined', 'skipped', 'reason', 'code', 'severity', 'subject',
            'field', 'expected', 'actual', 'message', 'checked_on', 'contract_hash', 'format_version',
        ],
        required=['rule_id', 'row_type', 'severity', 'checked_on', 'format_version'],
    ) }}
)

select
    lower(flow_id) as flow_id,
    file,
    rule_id,
    row_type,
    cast({{ sync_contracts.regex_extract('examined', '^([0-9]{1,9})$') }} as integer) as examined,
    -- Format 1 has no such column.
    coalesce(cast({{ sync_contracts.regex_extract('skipped', '^([0-9]{1,9})$') }} as integer), 0) as skipped,
    reason,
    code,
    severity,
    subject,
    field,
    expected,
    actual,
    message,
    {{ sync_contracts.parse_date('checked_on') }} as checked_on,
    contract_hash,
    coalesce(
        format_version in ('1', '2')
        and (row_type in ('check', 'not_applicable') or (row_type = 'finding' and severity in ('FAIL', 'WARN'))),
        false
    ) as is_readable
from seed
