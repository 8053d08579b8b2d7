-- Compares the CRM with billing. Set `expected` and `destination` to your own tables.
{{ sync_contracts.readback(
    'billing_to_crm',
    expected=ref('sample_billing_accounts'),
    destination=ref('sample_crm_companies'),
    key='billing_account_id',
    dest_id='record_id'
) }}
